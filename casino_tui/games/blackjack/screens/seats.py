"""One seat at the Blackjack table: its cards, its total, its chips and its name."""

from collections.abc import Sequence
from dataclasses import replace

from casino_tui.games.blackjack.hand import HandView
from casino_tui.games.blackjack.screens.scene import BlackjackPlace, BlackjackScene
from casino_tui.games.blackjack.screens.wording import (
    balance_of,
    extras_of,
    extras_words,
    name_of,
    net_of,
    status_words,
)
from casino_tui.money import ZERO
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.text import Line, Span, fitting, joined, net_span, spans, width_of
from casino_tui.ui.table.cards import BIG, HUGE, SMALL, CardSize, lay_hand, narrowest
from casino_tui.ui.table.chips import HOUSE, MORE_BETS, SPOT_WIDTH, Rack, draw_extra_spot, lay_stack
from casino_tui.ui.table.furniture import draw_ring
from casino_tui.ui.table.motion import Layout

BESIDE_A_LONE_HAND = 13
_SEAT_WIDTH, LEAST_HAND_WIDTH = 15, 11
_SHORT_TITLES = {"Perfect Pairs": "Pairs", "Insurance": "ins."}


def foot_rows(size: CardSize, *, named: bool) -> int:
    """The rows under a hand: its total, its chips and perhaps a name."""
    return 1 + (4 if size is HUGE else 3 if size.height >= BIG.height else 2) + named


def roomy_width(spot: BlackjackPlace, size: CardSize, hands: int, *, whole_name: bool) -> int:
    """What each of a seat's hands needs before any hit, if it has so many."""
    width = size.width + 2 + max(size.width // 2, 3) * (2 if hands == 1 else 1)
    if size.height > SMALL.height:
        width = max(width, size.width * 3 // 2 + 3)
    width = max(width, _SEAT_WIDTH if hands == 1 else LEAST_HAND_WIDTH)
    return max(width, (width_of(spot.seat.name) + 4) // hands) if whole_name else width


def lay_seat(
    layout: Layout,
    canvas: Canvas,
    spot: BlackjackPlace,
    size: CardSize,
    widths: Sequence[int],
    scene: BlackjackScene,
) -> None:
    """A seat's hands side by side, each over its total and its chips."""
    is_named, x = len(scene.spots) > 1, 0
    for index, (hand, width) in enumerate(zip(spot.seat.hands, widths, strict=True)):
        place = canvas.part(x, 0, width, canvas.height - is_named)
        x += width
        if scene.is_bare:
            _lay_ring(layout, place, spot, scene.rack)
            continue
        cards = place.middle(max(width - 1, narrowest(hand.cards, size)), place.height)
        lay_hand(layout, cards, hand.cards, size, spot.card_keys(index))
        _draw_total(place.part(0, size.height), hand, index == spot.in_play)
        _lay_bet(layout, place.part(0, size.height + 1), spot, index)
    if is_named:
        _draw_name(canvas.part(0, canvas.height - 1), spot)


def lay_lone_hand(layout: Layout, canvas: Canvas, scene: BlackjackScene, size: CardSize) -> None:
    """One hand in the middle, with its bet to the left and what that won to the right."""
    [spot] = scene.spots
    [hand] = spot.seat.hands
    canvas = canvas.part(0, 0, canvas.width, size.height + 1)
    if scene.is_bare:
        ring = canvas.middle(23, canvas.height)
        _lay_ring(layout, ring, replace(spot, extras=ZERO), scene.rack)
        _draw_beside_the_ring(canvas, scene)
        return
    roomy = min(max(len(hand.cards), 3) * (size.width + 1), canvas.width - 4 * size.height - 4)
    width = max(roomy, narrowest(hand.cards, size))
    lay_hand(layout, canvas.middle(width, canvas.height), hand.cards, size, spot.card_keys(0))
    _draw_total(canvas.part(0, size.height), hand, spot.in_play == 0)
    side = (canvas.width - width) // 2
    room = min(side - 2, 21)
    left, right = (canvas.part(x, 0, room) for x in (side - room - 1, side + width + 1))
    _lay_ring(layout, left, spot, None)
    won, ring = max(hand.net or ZERO, ZERO), _ring_in(right)
    if extras_of(spot.seat):
        _lay_extras(layout, canvas.part(side + width, 0, side), spot)
        if won:
            stack = _stack_in(_ring_in(left))
            lay_stack(layout, stack, (spot.key, "won", 0), hand.stake + won, HOUSE)
    elif won:
        lay_stack(layout, _stack_in(ring), (spot.key, "won", 0), won, HOUSE)
        right.centre(ring.origin.y - right.origin.y + ring.height, net_span(won))


def _draw_beside_the_ring(canvas: Canvas, scene: BlackjackScene) -> None:
    """The extra spots while they are in use, and otherwise the main bet's edge and the mark."""
    rack, middle, y = scene.rack, canvas.width // 2, (canvas.height - 1) // 2
    clear = _ring_in(canvas.middle(23, canvas.height)).width // 2 + 3
    left, right = (
        canvas.part(x, 0, SPOT_WIDTH) for x in (middle - clear - SPOT_WIDTH, middle + clear)
    )
    if rack and rack.is_in_use:
        for index, extra in enumerate(rack.extras):
            side = right if index > 1 else left
            draw_extra_spot(side.part(0, y - 1 + index % 2 * 2, height=1), extra)
    elif rack:
        left.part(0, 0, left.width - 1).right(y, scene.main_edge, "dim")
        right.part(0, 0, 17).plate(y, MORE_BETS)


def _lay_extras(layout: Layout, canvas: Canvas, spot: BlackjackPlace) -> None:
    """The side bets and the insurance, each with a small stack."""
    extras = extras_of(spot.seat)
    step = 3 if canvas.height > 3 * len(extras) else 2
    canvas = canvas.middle(canvas.width, step * len(extras))
    figures = [
        joined([Span(str(e.amount), "gold bold"), net_span(e.net) if e.net else ""], " ")
        for e in extras
    ]
    stack = 6 if max(13, *map(width_of, figures)) + 6 < canvas.width else 0
    for index, extra in enumerate(extras):
        row, net = canvas.part(0, index * step, canvas.width, 2), extra.net or ZERO
        place, key = row.part(0, 0, 5), (spot.key, extra.title)
        if stack and net >= ZERO:
            lay_stack(layout, place, key, extra.amount)
        if stack and net > ZERO:
            lay_stack(layout, place, (*key, "won"), extra.amount + net, HOUSE)
        title = extra.made.capitalize() if net > ZERO and extra.made else extra.title
        row.write(stack, 0, title, "dim")
        row.write(stack, 1, figures[index])


def _ring_in(canvas: Canvas) -> Canvas:
    """Where a betting ring lies, with a row for words under it."""
    rows = min(canvas.height - 2, 9, (canvas.width - 2) // 2)
    return canvas.part(
        (canvas.width - 2 * rows - 1) // 2, (canvas.height - rows) // 2, 2 * rows + 1, rows
    )


def _stack_in(ring: Canvas) -> Canvas:
    """Where a stack stands in a ring. A tall one rises out of it."""
    width = 11 if ring.height >= 8 else 7 if ring.height >= 5 else 5
    foot = (ring.height + (4 if width == 11 else 3 if width == 7 else 1)) // 2
    return ring.part((ring.width - width) // 2, 0, width, foot)


def _lay_ring(layout: Layout, canvas: Canvas, spot: BlackjackPlace, rack: Rack | None) -> None:
    """The betting spot, the stake in it, and the amount under it."""
    hand = spot.seat.hands[0]
    ring = _ring_in(canvas)
    is_chosen = rack and spot.in_play is not None
    if rack and is_chosen:
        ring.on_click(rack.main.choose)
        is_chosen = not any(extra.is_chosen for extra in rack.extras)
    draw_ring(ring, "gold" if is_chosen else "line")
    if hand.stake and not (hand.net and hand.net < ZERO):
        lay_stack(layout, _stack_in(ring), (spot.key, "bet", 0), hand.stake)
    words = _stake_words(hand, canvas.width) if hand.stake else Span(hand.status, "dim")
    if hand.net and hand.net < ZERO:
        ring.centre((ring.height - 1) // 2, net_span(hand.net))
    if spot.extras:
        more = Span(f" +{spot.extras}", "gold")
        words = fitting(
            canvas.width, [*spans(words), more], [Span(str(hand.stake), "gold bold"), more]
        )
    canvas.centre(ring.origin.y - canvas.origin.y + ring.height, words)


def _stake_words(hand: HandView, width: int) -> Line:
    stake = Span(str(hand.stake), "gold bold")
    return fitting(width, [Span("bet ", "dim"), stake], stake)


def _draw_total(canvas: Canvas, hand: HandView, in_play: bool) -> None:
    if not hand.cards:
        canvas.centre(0, hand.status, "dim")
    elif in_play:
        words = status_words(hand, canvas.width - 4)
        has_room = width_of(words) + 4 <= canvas.width
        canvas.centre(0, f" ▸ {words} " if has_room else f"▸{words}", "ink bold on chip")
    else:
        canvas.plate(0, Span(str(status_words(hand, canvas.width - 2)), "text bold"))


def _lay_bet(layout: Layout, canvas: Canvas, spot: BlackjackPlace, index: int) -> None:
    """A stack, and beside it the stake and what came of it."""
    hand = spot.seat.hands[index]
    if not hand.stake:
        return
    stack = 7 if canvas.height > 2 else 5
    lines = [_outcome(spot, index, canvas.width), _stake_words(hand, canvas.width - stack - 2)]
    words = max(map(width_of, lines))
    if stack + 1 + words > canvas.width:
        for y, line in enumerate(lines):
            canvas.centre(y, line)
        return
    # The stack keeps its place when the words change.
    left = min(max((canvas.width - stack - 9) // 2, 0), canvas.width - stack - 1 - words)
    place = canvas.part(left, 0, stack)
    kept = hand.stake + min(hand.net or ZERO, ZERO)
    if kept:
        lay_stack(layout, place, (spot.key, "bet", index), kept)
    if hand.net and hand.net > ZERO:
        lay_stack(layout, place, (spot.key, "won", index), hand.stake + hand.net, HOUSE)
    for y, line in enumerate(lines, canvas.height - 2 - (canvas.height > 2)):
        canvas.write(left + stack + 1, y, line)


def _outcome(spot: BlackjackPlace, index: int, width: int) -> Line:
    """A first hand's figures take in the bets beside it: apart if they fit, or else as one sum."""
    hand, extras = spot.seat.hands[index], extras_of(spot.seat)
    own: Line = net_span(hand.net) if hand.net else ""
    if index or not extras:
        return own
    apart = joined([own, _extras_under_a_hand(spot)], " ")
    if hand.net is None:
        return fitting(width, apart, "")
    net, label = net_of([hand], extras), "in all" if len(spot.seat.hands) == 1 else "with side bets"
    wordings = joined([net, Span(label, "dim")], " "), net
    return fitting(width, *([apart] if len(extras) == 1 else []), *wordings)


def _extras_under_a_hand(spot: BlackjackPlace) -> Line:
    """One is named, with its figure. Several are counted, as a line under the felt names each."""
    extras = extras_of(spot.seat)
    if len(extras) > 1:
        return Span(f"{len(extras)} side bets", "dim") if spot.seat.net is None else ""
    title = _SHORT_TITLES.get(extras[0].title, extras[0].title)
    return joined([Span(title, "dim"), extras_words(spot)], " ")


def _draw_name(canvas: Canvas, spot: BlackjackPlace) -> None:
    balance, name = balance_of(spot), name_of(spot, canvas.width - 1)
    has = Span(" has " if balance.ink == "gold" else ", ", "dim")
    wordings: list[Line] = [[name, has, balance], [name, " ", balance], name]
    canvas.centre(0, fitting(canvas.width - 1, *wordings))
