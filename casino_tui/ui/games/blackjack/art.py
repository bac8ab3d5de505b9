"""The Blackjack table, with everyone's cards drawn when there is room."""

from collections.abc import Iterator, Sequence
from math import ceil

from casino_tui.games.blackjack.house_edges import full_shoe_edge
from casino_tui.games.blackjack.rules import cut_card
from casino_tui.ui.games.blackjack.labels import (
    Scene,
    Spot,
    dealer_label,
    draw_rules,
    insurance_of,
    name_of,
    net_of,
    stake_of,
    status_of,
)
from casino_tui.ui.games.blackjack.listing import draw_list
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.columns import draw_columns
from casino_tui.ui.kit.text import Span, joined, width_of
from casino_tui.ui.table.cards import SIZES, CardSize, draw_hand, narrowest
from casino_tui.ui.table.panels import PANEL_FROM_WIDTH, draw_latest

_HAND_WIDTH, _SPLIT_HAND_WIDTH = 23, 16


def draw_table(canvas: Canvas, scene: Scene) -> None:
    """Draw the richest layout that fits."""
    canvas = canvas.part(1, 0, canvas.width - 2)
    for size in SIZES:
        most_rows = (canvas.height - size.height - 2) // _seat_height(scene, size)
        for rows in _arrangements(scene.spots, size, canvas.width):
            if len(rows) <= most_rows:
                _draw_everyone(canvas, scene, size, rows)
                return
    draw_list(canvas, scene)


def _seat_height(scene: Scene, size: CardSize) -> int:
    """Its cards, its total, its stake and, unless the heading has it, its name."""
    return size.height + 2 + (1 if len(scene.spots) > 1 else 0)


def _hand_widths(spot: Spot, size: CardSize) -> list[int]:
    hands = spot.seat.hands
    if len(hands) > 1:
        return [max(narrowest(len(hand.cards), size) + 1, _SPLIT_HAND_WIDTH) for hand in hands]
    # Room for four cards from the start, so that a hit seldom changes the layout.
    cards = max(narrowest(max(len(hands[0].cards), 4), size), 2 * size.width + 3)
    return [max(cards + 1, _HAND_WIDTH, min(width_of(spot.seat.name), 30) + 3)]


def _arrangements(spots: Sequence[Spot], size: CardSize, width: int) -> Iterator[list[list[Spot]]]:
    """Ways to fill rows with the seats in order, from the fewest and most even rows."""
    for row_count in range(1, len(spots) + 1):
        rows: list[list[Spot]] = [[]]
        used = 0
        for spot in spots:
            needs = sum(_hand_widths(spot, size))
            if needs > width:
                return
            if used + needs > width or len(rows[-1]) == ceil(len(spots) / row_count):
                rows.append([])
                used = 0
            rows[-1].append(spot)
            used += needs
        if len(rows) <= row_count:
            yield rows


def _draw_everyone(canvas: Canvas, scene: Scene, size: CardSize, rows: list[list[Spot]]) -> None:
    row_height = _seat_height(scene, size)
    needed = size.height + 2 + len(rows) * row_height
    gap = min((canvas.height - needed) // (len(rows) + 1), 3)
    canvas = canvas.middle(canvas.width, needed + gap * (len(rows) + 1))
    canvas.centre(0, dealer_label(scene))
    panel = canvas.width // 4 if canvas.width + 2 >= PANEL_FROM_WIDTH else 0
    draw_hand(canvas.part(panel, 1, canvas.width - 2 * panel), scene.dealer_cards, size)
    if panel:
        _draw_shoe(canvas.part(0, 1, panel, size.height).frame("The shoe"), scene)
        draw_latest(canvas.part(canvas.width - panel, 1, panel, size.height), scene.recent)
    y = size.height + 1 + gap
    draw_rules(canvas.part(0, y), scene.rules)
    for index, row in enumerate(rows):
        widths = [_hand_widths(spot, size) for spot in row]
        spare = (canvas.width - sum(map(sum, widths))) // sum(map(len, widths))
        x, top = 0, y + 1 + gap + index * (row_height + gap)
        for spot, hand_widths in zip(row, widths, strict=True):
            grown = [width + spare for width in hand_widths]
            _draw_seat(canvas.part(x, top, sum(grown), row_height), spot, size, grown)
            x += sum(grown)


def _draw_shoe(canvas: Canvas, scene: Scene) -> None:
    """How far the shoe is from its cut card, and what these rules cost."""
    full, step = 52 * scene.rules.decks, 1 + (1 if canvas.height >= 7 else 0)
    canvas, cut = canvas.middle(canvas.width, 2 * step + 1), cut_card(scene.rules.decks)
    filled = ceil(canvas.width * min(scene.cards_left, full) / full)
    canvas.stamp(0, 0, "░" * canvas.width, "line")
    canvas.stamp(0, 0, "█" * filled, "paper")
    canvas.stamp(canvas.width * cut // full, 0, "│", "ink on chip")
    rows = [
        ["Until the shuffle", str(max(scene.cards_left - cut, 0))],
        *[["", ""]] * (step - 1),
    ]
    rows.append(["House edge", f"{full_shoe_edge(scene.rules):.2%}"])
    draw_columns(canvas.part(0, step), rows, "*>")


def _draw_seat(canvas: Canvas, spot: Spot, size: CardSize, widths: list[int]) -> None:
    seat, balance = spot.seat, Span(str(spot.balance), "gold")
    title = joined([name_of(spot, canvas.width - 1), balance])
    crowded = width_of(title) >= canvas.width
    top = canvas.height - size.height - 2
    if top:
        canvas.centre(0, name_of(spot, canvas.width - 1) if crowded else title)
    x = 0
    for index, (hand, width) in enumerate(zip(seat.hands, widths, strict=True)):
        place = canvas.part(x, top, width)
        draw_hand(
            place.part(0, 0, width - 1 + (1 if width == canvas.width else 0)), hand.cards, size
        )
        place.centre(size.height, status_of(hand, index == spot.in_play))
        extra = insurance_of(seat, short=width < 34) or (
            [Span(" has ", "dim"), balance] if crowded else ""
        )
        bet = Span("bet" if hand.stake else "", "dim")
        money = [stake_of(hand), net_of(hand), "" if index else extra]
        fits = width_of(joined([bet, *money], " ")) < width
        place.centre(size.height + 1, joined([bet, *money] if fits else money, " "))
        x += width
