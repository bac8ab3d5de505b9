"""The Blackjack table as a list, for when the cards of all cannot be drawn."""

from collections.abc import Sequence

from casino_tui.games.blackjack.views import HandView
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
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.look import Look
from casino_tui.ui.kit.text import Span, joined, width_of
from casino_tui.ui.table.cards import SMALL, card_spans, draw_hand

_DIVIDER = Span(" │ ", "line")


def draw_list(canvas: Canvas, scene: Scene) -> None:
    """The dealer and the hand in play as cards, and a line or so for each seat."""
    draw_rules(canvas, scene.rules)
    canvas, pictures = canvas.part(0, 1), SMALL.height + 1
    lines = _seat_lines(scene.spots, canvas, detail=3)
    if len(lines) <= canvas.height - pictures:
        _draw_pictures(canvas, scene)
        top = pictures + (1 if len(lines) < canvas.height - pictures else 0)
    else:
        canvas.write(
            2, 0, joined([dealer_label(scene), card_spans(scene.dealer_cards, canvas.look)])
        )
        top = 1
        for detail in (2, 1, 0):
            if len(lines) > canvas.height - top:
                lines = _seat_lines(scene.spots, canvas, detail)
    for y, line in enumerate(lines, top):
        canvas.write(0, y, line)


def _draw_pictures(canvas: Canvas, scene: Scene) -> None:
    for spot in scene.spots:
        if spot.in_play is not None and (hand := spot.seat.hands[spot.in_play]).cards:
            mine, canvas = canvas.part(24, 0), canvas.part(0, 0, 24)
            which = f"hand {spot.in_play + 1} of {len(spot.seat.hands)}"
            about = joined([which if len(spot.seat.hands) > 1 else "", status_of(hand, True)], " ")
            mine.centre(0, joined([name_of(spot, mine.width - width_of(about) - 1), about], " "))
            draw_hand(mine.part(0, 1), hand.cards, SMALL)
    canvas.centre(0, dealer_label(scene))
    draw_hand(canvas.part(0, 1), scene.dealer_cards, SMALL)


def _seat_lines(spots: Sequence[Spot], canvas: Canvas, detail: int) -> list[list[Span]]:
    """Each seat's name and then its hands, which flow on to further lines."""
    names = min(max(width_of(spot.seat.name) for spot in spots), 30 if detail else 10) + 2
    balances = max(width_of(str(spot.balance)) for spot in spots)
    lines = []
    for spot in spots:
        name = name_of(spot, names, indent=True)
        balance = Span(f"{spot.balance!s:>{balances + 1 + names - width_of(name)}}  ", "gold")
        line, gap = [*name, balance], Span("")
        indent = " " * (width_of(line) if detail == 3 and names < 16 else 4)
        hands = [
            _hand_line(hand, index == spot.in_play, canvas.look, detail)
            for index, hand in enumerate(spot.seat.hands)
        ]
        for part in filter(None, [*hands, insurance_of(spot.seat, short=True)]):
            if detail and width_of([*line, gap, *part]) > canvas.width:
                lines.append(line)
                line, gap = [Span(indent[: canvas.width - width_of(part)])], Span("")
            line, gap = [*line, gap, *part], _DIVIDER
        lines.append(line)
    return lines


def _hand_line(hand: HandView, in_play: bool, look: Look, detail: int) -> list[Span]:
    """From `detail` 2 up everything is said, at 1 all but the cards, and at 0 just the figures."""
    if not detail and not in_play:
        return joined([str(hand.total), net_of(hand) or stake_of(hand)], " ")
    cards = card_spans(hand.cards, look) if detail > 1 or in_play else ""
    stake = stake_of(hand) if detail == 3 or not hand.net else ""
    return joined([stake, cards, status_of(hand, in_play), net_of(hand)], " ")
