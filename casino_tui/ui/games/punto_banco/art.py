"""The Punto Banco table."""

from collections.abc import Sequence
from dataclasses import dataclass

from casino_tui.games.punto_banco import Roads, Side
from casino_tui.games.punto_banco.game import HandView, TableView
from casino_tui.games.punto_banco.odds import Odds
from casino_tui.money import Money
from casino_tui.play.table import Guest, Wager
from casino_tui.ui.games.punto_banco.roads import BOARD_HEIGHT, draw_big_road, draw_roads
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.columns import draw_columns, table_width
from casino_tui.ui.kit.text import Line, Span, joined, net_span
from casino_tui.ui.table.cards import CardSize, draw_hand, size_within
from casino_tui.ui.table.panels import PANEL_FROM_WIDTH, draw_latest

_ROUND_THE_CARDS = 7  # Rows for the hands' names and reasons, the boxes and the small print.


@dataclass(frozen=True)
class Spot:
    """One seat, as it is shown."""

    guest: Guest
    wager: Wager | None
    note: str
    net: Money | None
    is_turn: bool


@dataclass(frozen=True)
class Scene:
    """Everything on the felt."""

    hands: TableView
    winner: Side | None
    odds: Odds
    roads: Roads
    spots: Sequence[Spot]
    picked: Side | None
    recent: Sequence[Sequence[Line]]
    """The latest rounds, newest first, for the side panel."""


def draw_table(canvas: Canvas, scene: Scene) -> None:
    """Lay the table out for the room that there is."""
    felt = canvas.part(1, 0, canvas.width - 2)
    has_panel = canvas.width >= PANEL_FROM_WIDTH and felt.height >= 25
    lists_seats = len(scene.spots) > 1 and not has_panel
    boards = 2 * BOARD_HEIGHT + 1 if felt.height >= 33 + (8 if lists_seats else 0) else BOARD_HEIGHT
    seats_above_roads = lists_seats and felt.height >= 20 + len(scene.spots)
    below = boards + seats_above_roads * (len(scene.spots) + 1)

    # Under a long notice the small print goes first, and never a seat.
    least = min(12, felt.height - len(scene.spots)) if lists_seats else 12
    top = felt.part(0, 0, felt.width, max(felt.height - below, least))
    bottom = felt.part(0, top.height)
    if has_panel:
        width = max(top.width // 4, 36)
        _draw_panel(top.part(top.width - width, 1, width, top.height - 2), scene)
        top = top.part(0, 0, top.width - width)
    _draw_play(top, scene)

    if not lists_seats:
        draw_roads(bottom, scene.roads)
        return
    rows = [_seat_row(spot) for spot in scene.spots]
    width = max(table_width(rows) + 4, 44)
    if seats_above_roads:
        draw_roads(bottom.part(0, len(rows) + 1), scene.roads)
    elif bottom.width - width >= 20:
        draw_big_road(bottom.part(width + 3, 0), scene.roads)
        bottom = bottom.part(0, 0, width)
    draw_columns(bottom, rows, "*><>")


def _draw_play(canvas: Canvas, scene: Scene) -> None:
    half = canvas.width // 2
    size = size_within(half // 3, canvas.height - _ROUND_THE_CARDS)
    gap = min(max(canvas.height - _ROUND_THE_CARDS - size.height, 0) // 2, 2)
    canvas = canvas.middle(canvas.width, size.height + _ROUND_THE_CARDS + gap)
    hands = (Side.PLAYER, scene.hands.player), (Side.BANKER, scene.hands.banker)
    for index, (side, hand) in enumerate(hands):
        _draw_side(canvas.part(index * half, 0, half), side, hand, scene.winner, size)

    width = min(canvas.width // 3, 36)
    boxes = canvas.middle(3 * width, canvas.height).part(0, size.height + 2 + gap)
    for index, side in enumerate(Side):
        _draw_box(boxes.part(index * width, 0, width, 4), side, scene)
    tie = "returns" if scene.odds.rules.tie_returns_bets else "loses"
    boxes.centre(4, f"A tie {tie} Player and Banker bets", "dim")


def _draw_side(
    canvas: Canvas, side: Side, hand: HandView, winner: Side | None, size: CardSize
) -> None:
    total = Span(f" {hand.total} ", "ink bold on paper") if hand.cards else ""
    verdict = {side: " WINS ", Side.TIE: " TIE "}.get(winner, "") if winner else ""
    name = Span(side.upper(), f"{side} bold")
    canvas.centre(0, joined([name, total, Span(verdict, "ink bold on chip")], " "))
    draw_hand(canvas.part(2, 1, canvas.width - 4), hand.cards, size)
    canvas.centre(size.height + 1, hand.reason)


def _draw_box(canvas: Canvas, side: Side, scene: Scene) -> None:
    staked = Money.sum(s.wager.amount for s in scene.spots if s.wager and s.wager.side is side)
    chosen = side is scene.picked or (scene.picked is None and bool(staked))
    title = [Span(side[0].upper(), "gold bold"), Span(f" {side.title()}", f"{side} bold")]
    inside = canvas.frame(title, "gold" if chosen else "line", heavy=chosen)
    canvas.on_click(side[0])
    if staked:
        room = canvas.part(12, 0, canvas.width - 14, 1)
        room.right(0, f" {staked} ", "ink bold on chip")
    odds = scene.odds
    pays = Span(f"{float(odds.rules.pays(side)):g} to 1", "text bold")
    inside.centre(0, [Span("pays ", "dim"), pays])
    chance, edge = float(odds.probability(side)), float(odds.house_edge(side))
    inside.centre(1, [f"{chance:.2%}", Span("  edge ", "dim"), f"{edge:.2%}"])


def _seat_row(spot: Spot) -> list[Line]:
    name = Span(spot.guest.name, "gold bold" if spot.is_turn else "text bold")
    wager = spot.wager
    bet: Line = Span(spot.note, "dim")
    if wager and wager.side:
        bet = [f"{wager.amount} ", Span(wager.side.title(), wager.side)]
    return [
        [Span("▸ " if spot.is_turn else "  ", "gold"), name],
        Span(str(spot.guest.player.balance), "gold"),
        bet,
        "" if spot.net is None else net_span(spot.net),
    ]


def _draw_panel(canvas: Canvas, scene: Scene) -> None:
    if len(scene.spots) > 1:
        height = min(2 * len(scene.spots) + 2, canvas.height)
        inside = canvas.part(0, 0, canvas.width, height).frame("Seats")
        for index, spot in enumerate(scene.spots):
            name, balance, bet, net = _seat_row(spot)
            inside.write(0, 2 * index, name)
            inside.write(2, 2 * index + 1, joined([balance, bet]))
            inside.right(2 * index + 1, net)
        canvas = canvas.part(0, height)
    if canvas.height >= 4:
        draw_latest(canvas, scene.recent)
