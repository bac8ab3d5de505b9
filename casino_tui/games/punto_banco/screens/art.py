"""The Punto Banco table: the two hands, the betting boxes, the Big Road and the seats."""

from collections.abc import Sequence
from functools import lru_cache

from casino_tui.games.punto_banco import Side
from casino_tui.games.punto_banco.game import SideView
from casino_tui.games.punto_banco.screens import roads
from casino_tui.games.punto_banco.screens.scene import PuntoBancoPlace, PuntoBancoScene, third_card
from casino_tui.money import ZERO, Money
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.columns import draw_columns, table_width
from casino_tui.ui.kit.pixels import CLEAR, Picture, lettering
from casino_tui.ui.kit.room import inside_the_rail
from casino_tui.ui.kit.text import Line, Span, fitting, joined, net_span, width_of
from casino_tui.ui.table.cards import TINY, CardSize, lay_hand, size_within
from casino_tui.ui.table.chips import (
    HOUSE,
    MORE_BETS,
    draw_rack,
    draw_whole_rack,
    lay_stack,
    mark_places,
)
from casino_tui.ui.table.furniture import draw_shoe, draw_tray
from casino_tui.ui.table.moments import Ribbon
from casino_tui.ui.table.motion import Layout

_GOAL = "Bet on the hand that will end nearer to 9"
_ROAD_WIDTH, _TITLE_ROWS = 21, 6


def lay_table(canvas: Canvas, scene: PuntoBancoScene) -> Layout:
    """Share the rows out: first to the seats, then to the boxes, the cards and the game's name."""
    layout, felt = Layout(), inside_the_rail(canvas)
    mark_places(layout, felt)
    seats = _seat_rows(scene.spots, felt.width)
    _draw_seats(felt.part(0, felt.height - seats), scene.spots)
    felt = felt.part(0, 0, felt.width, felt.height - seats)

    if felt.width >= 100 and felt.height >= _TITLE_ROWS + 25:
        _print_the_name(felt.part(0, 0, felt.width, _TITLE_ROWS))
        felt = felt.part(0, _TITLE_ROWS)
    boxes = max(min(felt.height - 9, 8 if felt.height < 26 or felt.width < 100 else 10), 4)
    size = size_within(felt.width // 7 + 1, felt.height - boxes - (3 if felt.height > 14 else 2))
    gap = max(felt.height - boxes - size.height - 2, 0)
    above = max((gap - 3) // 2, 0)
    far = felt.part(0, above, felt.width, min(size.height + 2, felt.height - boxes))
    between = felt.part(0, above + far.height, felt.width, min(gap - above, 4))
    near = felt.part(0, above + far.height + between.height, felt.width, boxes)
    if scene.rack or not scene.hands.player.cards:
        _lay_betting(layout, felt.part(0, above, height=far.height + between.height), scene, size)
    else:
        lay_hands(layout, far, scene, size)
    if scene.moment:
        room = between if between.height else far.part(0, far.height - 1)
        layout.ribbon = Ribbon(scene.moment, room, hangs=True)
    if boxes >= roads.BOARD_HEIGHT:
        width = max(_ROAD_WIDTH, near.width // 12 * 3)
        _draw_big_road(near.part(near.width - width, 0, width), scene)
        near = near.part(0, 0, near.width - width - 1)
    _lay_spots(layout, near.middle(min(near.width, max(14 * boxes, 72)), boxes), scene)
    return layout


def _print_the_name(canvas: Canvas) -> None:
    if canvas.look.outlines:
        canvas.centre(2, " ".join("PUNTO BANCO"), "gold bold")
    else:
        name = lettering("PUNTO BANCO", "logo3")
        canvas.pixels((canvas.width - len(name[0])) // 2, 3, name)


def _draw_big_road(canvas: Canvas, scene: PuntoBancoScene) -> None:
    roads.draw_big_road(canvas.part(0, 0, canvas.width, roads.BOARD_HEIGHT), scene.roads)
    if scene.roads.winners:
        canvas.centre(roads.BOARD_HEIGHT, roads.tally(scene.roads, canvas.width))
    else:
        canvas.centre(0, "Past winners", "chalk")


def _lay_furniture(
    layout: Layout, canvas: Canvas, scene: PuntoBancoScene, size: CardSize
) -> Canvas:
    """The tray and the shoe, on either side. Returns the room between them."""
    rows, width = min(max(size.height * 2 // 3 + 1, 4), 8), min(canvas.width // 7, 24)
    top = max((size.height + 2 - rows) // 2 - (size is TINY), 0)
    draw_tray(layout, canvas.part(0, top, rows + 3, rows), scene.shoe)
    draw_shoe(layout, canvas.part(canvas.width - width, top, width, rows - 1), scene.shoe)
    return canvas.middle(canvas.width - 2 * width - 2 * (canvas.width // 50), canvas.height)


def _lay_betting(layout: Layout, canvas: Canvas, scene: PuntoBancoScene, size: CardSize) -> None:
    rack = scene.rack
    if rack and rack.is_in_use:
        is_narrow = canvas.width < 100  # Then the side bets need the shoe's and the tray's room.
        draw_whole_rack(canvas if is_narrow else _lay_furniture(layout, canvas, scene, size), rack)
        return
    middle = _lay_furniture(layout, canvas, scene, size)
    if rack:
        chips = middle.part(0, 0, height=max(canvas.height - 3, 1))
        draw_rack(chips, rack.add_chip)
    if rack or not scene.roads.winners:
        more = MORE_BETS if rack and rack.extras else ""
        canvas.centre(canvas.height - 2, joined([Span(_GOAL, "text bold"), more], "    "))


def lay_hands(layout: Layout, canvas: Canvas, scene: PuntoBancoScene, size: CardSize) -> None:
    """Both hands between the tray and the shoe, each over its reason for a third card."""
    middle = _lay_furniture(layout, canvas, scene, size)
    half = min(middle.width // 2, 3 * size.width + 16)
    words = min(canvas.width // 2, max(half, 37))
    hands = (Side.PLAYER, scene.hands.player), (Side.BANKER, scene.hands.banker)
    for index, (side, hand) in enumerate(hands):
        place = middle.part(middle.width // 2 + (index - 1) * half, 0, half)
        cards = place.middle(min(half - 2, 3 * size.width + 3), place.height)
        _lay_hand(layout, cards, side, hand, scene, size)
        reason = third_card(side, scene.hands)
        line = canvas.part(canvas.width // 2 + (index - 1) * words, size.height + 1, words)
        (place.part(0, size.height + 1) if len(reason) < half else line).centre(0, reason, "dim")


def _lay_hand(
    layout: Layout,
    canvas: Canvas,
    side: Side,
    hand: SideView,
    scene: PuntoBancoScene,
    size: CardSize,
) -> None:
    total = Span(f" {hand.total} ", "ink bold on paper") if hand.cards else ""
    verdict = {side: " WINS ", Side.TIE: " TIE "}.get(scene.winner, "") if scene.winner else ""
    name = Span(side.upper(), f"{side} bold")
    canvas.centre(0, joined([name, total, Span(verdict, "ink bold on chip")], " "))
    cards = [*hand.cards, *([None] if scene.face_down is side else [])]
    lay_hand(layout, canvas.part(0, 1), cards, size, [(side, n) for n in range(len(cards))])


def _lay_spots(layout: Layout, canvas: Canvas, scene: PuntoBancoScene) -> None:
    """Player, Banker and Tie, side by side."""
    width = (canvas.width + 1) // len(Side)
    gap = 2 if width > 24 else 1
    for index, side in enumerate(Side):
        _lay_spot(layout, canvas.part(index * width, 0, width - gap), side, scene)


def _lay_spot(layout: Layout, canvas: Canvas, side: Side, scene: PuntoBancoScene) -> None:
    staked, net = scene.pot(side)
    canvas.on_click(side[0])
    title: Line = [Span(side[0].upper(), "gold bold"), Span(f" {side.title()}", f"{side} bold")]
    if side is scene.winner:
        title = fitting(
            canvas.width - (5 if canvas.look.outlines else 2),
            f"★ {side.title()} wins",
            f"★ {side.title()}",
        )
    elif side is scene.picked:
        title = f"▸ {side.title()}"
    inside = _draw_pad(canvas, side, title, is_lit=side in (scene.winner, scene.picked))

    odds = scene.odds
    pays = Span(f"{float(odds.rules.pays(side)):g} to 1", "text bold")
    chance, edge = f"{float(odds.probability(side)):.2%}", f"{float(odds.house_edge(side)):.2%}"
    lines: list[Line] = [
        [Span("pays ", "dim"), pays],
        [Span("chance ", "dim"), chance],
        [Span("edge ", "dim"), edge],
    ]
    if side is Side.BANKER and odds.rules.banker_six_pays:
        full = [Span("pays ", "dim"), pays, Span(", half on a 6")]
        lines[0] = fitting(inside.width, full, Span("1:1, half on 6", "text bold"))
    together: list[str | Span] = [Span("chance ", "dim"), chance, Span("  edge ", "dim"), edge]
    if inside.height < 5 or inside.width > 27:
        lines[1:] = [
            fitting(
                inside.width,
                together,
                [Span("wins ", "dim"), chance, Span(" edge ", "dim"), edge],
                lines[2],
            )
        ]
    for y, line in enumerate(lines):
        inside.centre(y, line)

    rest, name = inside.part(0, len(lines)), lettering(side.upper(), f"{side}_print")
    if staked and rest.height < 2:
        canvas.centre(canvas.height - 1, f" {staked} ", "ink bold on chip")
    elif staked:
        _lay_chips(layout, rest, side, staked, net)
    elif rest.height > 3 and rest.width > 27 and not canvas.look.outlines:
        rest.pixels((rest.width - len(name[0])) // 2, rest.height - 3, name)


def _draw_pad(canvas: Canvas, side: Side, title: Line, *, is_lit: bool) -> Canvas:
    """A patch of the side's colour with its title along the top. Returns the room under that."""
    if canvas.look.outlines:
        canvas.frame(title, "gold" if is_lit else side, heavy=is_lit)
        return canvas.part(1, 1, canvas.width - 2, canvas.height - 2)
    canvas.paste(0, 0, _pad(side, canvas.width, canvas.height))
    bar = canvas.part(0, 0, canvas.width, 1)
    bar.fill("ink on chip" if is_lit else "text on shade")
    bar.centre(0, title, "ink bold")
    return canvas.part(0, 1)


@lru_cache(maxsize=16)
def _pad(side: Side, width: int, height: int) -> Picture:
    row = [f"{side}_spot"] * width
    return Picture.of([*[row] * (2 * height - 1), [CLEAR, *row[2:], CLEAR]])


def _lay_chips(layout: Layout, canvas: Canvas, side: Side, staked: Money, net: Money) -> None:
    if canvas.height > 3:
        canvas = canvas.part(0, 0, canvas.width, canvas.height - 1)
    canvas = canvas.middle(canvas.width - 2 * (canvas.width > 14), canvas.height)
    stack = 11 if canvas.height > 5 else 7 if canvas.height > 2 else 5
    lines: list[Line] = [Span(str(staked), "gold bold"), net_span(net) if net else ""]
    words = max(map(width_of, lines))
    stack = stack if stack + 1 + words <= canvas.width else 5
    has_two = canvas.width >= 2 * stack + 14
    left = max(min((canvas.width - stack - 6) // 2, canvas.width - stack - 1 - words), 0)
    if stack + 1 + words > canvas.width:
        stack = left = 0
    elif net >= ZERO:
        lay_stack(layout, canvas.part(left, 0, stack), (side, "bet"), staked)
    if stack and net > ZERO:
        beside = has_two and left > stack
        place = canvas.part(left - (stack + 1) * beside, 0, stack)
        lay_stack(layout, place, (side, "won"), net if beside else staked + net, HOUSE)
    for y, line in enumerate(lines, max(canvas.height - 2 - (canvas.height > 4), 0)):
        canvas.write(left + stack + bool(stack), y, line)


_PLATE_ROWS = 3


def _seat_rows(spots: Sequence[PuntoBancoPlace], width: int) -> int:
    """The rows that the seats need. A lone player is in the heading."""
    if len(spots) < 2:
        return 0
    return _PLATE_ROWS if _have_plates(spots, width) else len(spots)


def _draw_seats(canvas: Canvas, spots: Sequence[PuntoBancoPlace]) -> None:
    """Each seat's name, balance, bet and result."""
    if len(spots) < 2:
        return
    if not _have_plates(spots, canvas.width):
        rows: list[list[Line]] = [
            [_name(spot, indent=True), _balance(spot, 30), _bet(spot, 30), _net(spot)]
            for spot in spots
        ]
        board = canvas.middle(max(table_width(rows) + 2, 70), canvas.height)
        board.fill("text on shade")
        draw_columns(board.part(0, 0, board.width - 1), rows, "@<<>")
        return
    width = min((canvas.width + 1) // len(spots), 26)
    row = canvas.middle(width * len(spots) - 1, canvas.height)
    for index, spot in enumerate(spots):
        plate = row.part(index * width, 0, width - 1)
        plate.fill("text on shade")
        plate.centre(0, _name(spot))
        plate.centre(1, _balance(spot, plate.width))
        plate.centre(2, _bet(spot, plate.width) if spot.net is None else _result(spot, plate.width))


def _have_plates(spots: Sequence[PuntoBancoPlace], width: int) -> bool:
    room = min((width + 1) // len(spots), 26) - 1
    widest = max(
        max(width_of(s.guest.name) + 2, len(str(s.guest.player.balance)) + 2) for s in spots
    )
    return widest <= room


def _name(spot: PuntoBancoPlace, *, indent: bool = False) -> Span:
    if spot.is_turn:
        return Span(f"▸ {spot.guest.name}", "gold bold")
    return Span("  " * indent + spot.guest.name, "text bold")


def _balance(spot: PuntoBancoPlace, width: int) -> Line:
    balance = Span(str(spot.guest.player.balance), "gold")
    return fitting(width, [Span("has ", "dim"), balance], balance)


def _bet(spot: PuntoBancoPlace, width: int) -> Line:
    wager = spot.wager
    if spot.is_turn or not wager or not wager.side:
        return Span(spot.note, "dim")
    side, more = wager.side.title(), f" +{wager.total - wager.amount}" if wager.extras else ""
    return fitting(
        width,
        *(
            [Span(f"{wager.amount} {on}"), Span(name, wager.side), Span(more)]
            for on, name in (("on ", side), ("", side), ("on ", side[0]), ("", side[0]))
        ),
        f"bets {wager.total}",
    )


def _result(spot: PuntoBancoPlace, width: int) -> Line:
    side = spot.wager.side if spot.wager and not spot.wager.extras else None
    names = (side.title(), side[0].upper()) if side else ()
    return fitting(
        width - 1, *([Span(f"{name} ", side or ""), _net(spot)] for name in names), _net(spot)
    )


def _net(spot: PuntoBancoPlace) -> Span | str:
    return "" if spot.net is None else net_span(spot.net)
