"""The Blackjack table: the dealer's side, the print on the cloth, and the seats round the arc."""

from collections.abc import Sequence
from typing import NamedTuple

from casino_tui.games.blackjack import BlackjackRules
from casino_tui.games.blackjack.hand import HandView, Verdict
from casino_tui.games.blackjack.screens.scene import BlackjackPlace, BlackjackScene
from casino_tui.games.blackjack.screens.seats import (
    BESIDE_A_LONE_HAND,
    LEAST_HAND_WIDTH,
    foot_rows,
    lay_lone_hand,
    lay_seat,
    roomy_width,
)
from casino_tui.games.blackjack.screens.wording import (
    GOAL,
    balance_of,
    dealer_status,
    extras_of,
    extras_words,
    name_of,
    net_of,
    status_words,
)
from casino_tui.money import Money
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.columns import draw_columns, table_width
from casino_tui.ui.kit.look import Look
from casino_tui.ui.kit.room import Shape, inside_the_rail
from casino_tui.ui.kit.text import Line, Span, cut_name, fitting, joined, spans, width_of
from casino_tui.ui.table.cards import (
    BIG,
    HUGE,
    SHOE,
    SIZES,
    SMALL,
    TINY,
    TRAY,
    CardSize,
    card_spans,
    fan,
    lay_hand,
    narrowest,
    size_within,
)
from casino_tui.ui.table.chips import SPOT_WIDTH, draw_rack, draw_whole_rack, mark_places
from casino_tui.ui.table.furniture import draw_shoe, draw_tray
from casino_tui.ui.table.moments import Ribbon
from casino_tui.ui.table.motion import Layout
from casino_tui.words import counted

HALF_MOON, FULL_TABLE = Shape(0.2, 0.44), Shape(0.07, 0.16)
_ALWAYS_DRAWN = 4
"""So many seats get cards even if their names must be cut short."""


class _Plan(NamedTuple):
    dealer: CardSize
    seats: CardSize
    foot: int
    """The rows under a seat's cards."""


def lay_table(canvas: Canvas, scene: BlackjackScene) -> Layout:
    """The richest layout that fits."""
    layout = Layout()
    if not scene.spots:
        return layout
    mark_places(layout, canvas)
    canvas = inside_the_rail(canvas)
    plan = _plan(scene.spots, canvas.width, canvas.height)
    if plan is None or not _has_room(scene.spots, plan.seats, canvas.width):
        _lay_list(layout, canvas, scene, plan and (plan.dealer, plan.seats))
        return layout
    foot = 1 if _is_lone_hand(scene.spots) else plan.foot
    spare = canvas.height - plan.dealer.height - plan.seats.height - foot
    above = min(max(spare - 4, 0), 2)
    cloth = min(spare - above, 7)
    above += (spare - above - cloth) // 2
    lay_dealer(layout, canvas.part(0, above, canvas.width, plan.dealer.height), scene, plan.dealer)
    near = canvas.part(0, above + plan.dealer.height)
    if _is_lone_hand(scene.spots):
        lay_lone_hand(layout, near.part(0, cloth), scene, plan.seats)
        clear = near.width
    else:
        clear = _lay_seats(layout, near, scene, plan, cloth)
    middle = near.part((near.width - clear) // 2, 0, clear, cloth)
    if scene.moment:
        layout.ribbon = Ribbon(scene.moment, near.part(0, 0, near.width, cloth))
    elif (
        scene.is_bare
        and scene.rack
        and not _is_lone_hand(scene.spots)
        and (cloth > 2 or scene.rules == BlackjackRules())
    ):
        # A group's rack has the goal's place by the dealer. Unusual rules matter more than it.
        middle.centre(0, fitting(middle.width, GOAL, GOAL.partition(",")[0]), "text bold")
        print_rules(middle.part(0, 1), scene.rules)
    else:
        print_rules(middle, scene.rules)
    return layout


def _is_lone_hand(spots: Sequence[BlackjackPlace]) -> bool:
    return len(spots) == len(spots[0].seat.hands) == 1


def _plan(spots: Sequence[BlackjackPlace], width: int, height: int) -> _Plan | None:
    """The cards' sizes go by the seats alone, so that no hit or split changes them."""
    is_crowd, is_lone = len(spots) > _ALWAYS_DRAWN, len(spots) == 1
    for size in SIZES[:-1] if is_crowd else SIZES:
        needs = (roomy_width(spot, size, 1, whole_name=is_crowd) for spot in spots)
        if sum(needs) > width - (2 * BESIDE_A_LONE_HAND if is_lone else 0):
            continue
        foot = foot_rows(size, named=not is_lone)
        cloth = 6 if size is HUGE else 4 if size.height >= BIG.height else 1
        room = height - size.height - (max(foot, cloth + 1) if is_lone else foot + cloth)
        # The dealer's cards are as large as the players', or a step either way if that fits better.
        step = SIZES.index(size)
        for dealer in SIZES[max(step - (not is_lone or size is TINY), 0) : step + 2]:
            if dealer.height <= room and (dealer is not TINY or size in (SMALL, TINY)):
                return _Plan(dealer, size, foot)
    return None


def _has_room(spots: Sequence[BlackjackPlace], size: CardSize, width: int) -> bool:
    needs = sum(map(sum, _hand_widths(spots, size, width)))
    return needs <= width - (2 * BESIDE_A_LONE_HAND if _is_lone_hand(spots) else 0)


def _hand_widths(spots: Sequence[BlackjackPlace], size: CardSize, width: int) -> list[list[int]]:
    """Each hand's, with room for a hit or two if the table has that much."""
    roomy, tight = [], []
    for spot in spots:
        needs = [narrowest(hand.cards, size) for hand in spot.seat.hands]
        wanted = roomy_width(spot, size, len(needs), whole_name=len(spots) > _ALWAYS_DRAWN)
        roomy.append([max(need, wanted) for need in needs])
        tight.append([max(need, LEAST_HAND_WIDTH) for need in needs])
    return roomy if sum(map(sum, roomy)) <= width else tight


def lay_dealer(layout: Layout, canvas: Canvas, scene: BlackjackScene, size: CardSize) -> None:
    """The dealer's side: the tray, the shoe, and between them the cards or the chips."""
    rows = min(max(canvas.height * 2 // 3 + 1, 5), canvas.height, 8)
    margin, top = canvas.width // 60, max((canvas.height - rows - 1) // 2, 0)
    width = min(canvas.width // 6 + 1, 26)
    rack, is_lone = scene.rack, _is_lone_hand(scene.spots)
    middle = canvas.part(
        margin + width, 0, canvas.width - 2 * (margin + width), canvas.height - is_lone
    )
    if rack and not is_lone and rack.is_in_use and middle.width < 2 * SPOT_WIDTH:
        draw_whole_rack(canvas, rack)  # The extra spots need the room of the shoe and the tray.
        return
    draw_tray(layout, canvas.part(margin, top, rows + 3, rows), scene.shoe)
    shoe = canvas.part(canvas.width - margin - width, top, width)
    draw_shoe(layout, shoe.part(0, 0, width, rows - 1), scene.shoe)
    brief = fitting(width, " ".join(scene.price), scene.price[1])
    for y, words in enumerate(scene.price if shoe.height > rows else [brief], rows - 1):
        shoe.centre(y, words, "dim")
    if rack and is_lone:
        draw_rack(middle, rack.add_chip)
    elif rack:
        draw_whole_rack(middle, rack, scene.main_edge)
    if scene.is_bare:
        if is_lone or not rack:
            canvas.centre(canvas.height - 1, GOAL, "text bold")
        return
    cards = scene.dealer_cards
    # The label needs its room on the left, and the shoe on the right.
    left, right = margin + rows + 17, margin + width + 1
    centred = canvas.width - 2 * max(left, right)
    if narrowest(cards, size) <= centred:
        hand = canvas.middle(centred, canvas.height)
    else:
        hand = canvas.part(left, 0, min(narrowest(cards, size), canvas.width - left - right))
    lay_hand(layout, hand, cards, size, scene.dealer_keys)
    left = hand.origin.x - canvas.origin.x + fan(cards, size, hand.width)[0]
    label = canvas.part(0, (size.height - 2) // 2, left - 1)
    label.right(0, "DEALER", "text bold")
    label.right(1, dealer_status(scene.dealer))


def _lay_seats(
    layout: Layout, canvas: Canvas, scene: BlackjackScene, plan: _Plan, cloth: int
) -> int:
    """Spread the seats out, the outer ones higher. Returns the clear width between those."""
    count, needs = len(scene.spots), _hand_widths(scene.spots, plan.seats, canvas.width)
    hands, spare = sum(map(len, needs)), canvas.width - sum(map(sum, needs))
    fullest = 2 * plan.seats.width + (3 if count > 2 else plan.seats.width)
    widths = [[max(min(w + spare // hands, fullest), w) for w in each] for each in needs]
    gap = min((canvas.width - sum(map(sum, widths))) // count, 16)
    x = (canvas.width - sum(map(sum, widths)) - gap * (count - 1)) // 2
    clear = canvas.width
    for index, (spot, own) in enumerate(zip(scene.spots, widths, strict=True)):
        between = canvas.width - 2 * min(x + sum(own), canvas.width - x)
        outwards = abs(2 * index / (count - 1) - 1) if count > 2 else 0
        lift = round(outwards**2 * min(cloth - 1, 4)) if cloth > 2 and between >= 38 else 0
        clear = min(clear, between) if lift else clear
        seat = canvas.part(x, cloth - lift, sum(own), plan.seats.height + plan.foot)
        lay_seat(layout, seat, spot, plan.seats, own, scene)
        x += sum(own) + gap
    return clear


def print_rules(canvas: Canvas, rules: BlackjackRules) -> None:
    """What a blackjack pays and what the dealer must do, and then any rule that is unusual."""
    payout = Span(f"BLACKJACK PAYS {rules.payout_words.upper()}", "gold bold")
    clauses = [
        "dealer hits soft 17" if rules.hits_soft_17 else "dealer stands on 17",
        *rules.further_clauses,
        *([] if rules.double_after_split else ["no double after split"]),
        *([] if rules.surrender else ["no surrender"]),
    ]
    is_brief = canvas.height < 2
    rows = [[Span(payout.text, "gold")]] if is_brief else [[]]
    width = min(canvas.width, 76 if canvas.height < 3 else 60)
    for clause in clauses:
        longer = joined([rows[-1], clause.capitalize()], " · ")
        if width_of(longer) <= width:
            rows[-1] = longer
        elif len(rows) < canvas.height - 1:
            rows.append([Span(clause.capitalize())])
    heading = fitting(canvas.width, Span(" ".join(payout.text), payout.ink), payout)
    lines: Sequence[Line] = rows if is_brief else [heading, *rows]
    for y, line in enumerate(lines, (canvas.height - len(lines)) // 2):
        canvas.centre(y, line, "dim")


_HEADINGS = ["  Player", "Balance", "Bet", "Cards", "Total", "Extra", "Result"]
_ALIGN = "@>>*<>>"
_CARDS = _HEADINGS.index("Cards")
_ROWS_FOR_SPLITS, _TAG_WIDTH = 4, 14


def _lay_list(
    layout: Layout, canvas: Canvas, scene: BlackjackScene, sizes: tuple[CardSize, CardSize] | None
) -> None:
    """The columns at the near side, and the cards in the room that is left.

    `sizes` are those that the dealer's and the players' cards had, if the round began as cards.
    """
    canvas = canvas.middle(130, canvas.height)
    seats, hands = len(scene.spots), sum(len(spot.seat.hands) for spot in scene.spots)
    usual = size_within(canvas.width // 6, canvas.height - seats - 1 - _ROWS_FOR_SPLITS)
    dealers, players = sizes or (usual, usual)
    # A seat's hands share a row, sooner than the cards shrink.
    each_hand = hands < canvas.height - max(dealers.height + 1, players.height)
    above = max(canvas.height - (hands if each_hand else seats) - 1, 0)
    layout.mark(SHOE, canvas.part(canvas.width - 2, 0, 2, 4))
    layout.mark(TRAY, canvas.part(0, 0, 2, 4))
    if scene.rack:
        canvas.centre(0, GOAL, "text bold")
        top = canvas.part(0, 1, canvas.width, above - 1)
        draw_whole_rack(top, scene.rack, scene.main_edge, with_main=True)  # A list has no rings.
    elif not scene.is_bare:
        _lay_cards(layout, canvas.part(0, 0, canvas.width, above), scene, dealers, players)
    board = canvas.part(0, above)
    board.fill("text on shade")
    _draw_rows(board, scene.spots, each_hand)


def _lay_cards(
    layout: Layout, canvas: Canvas, scene: BlackjackScene, size: CardSize, players_size: CardSize
) -> None:
    dealer = scene.dealer_cards
    label = joined([Span("DEALER", "text bold"), dealer_status(scene.dealer)])
    if canvas.height <= size.height:
        canvas.centre(0, joined([label, card_spans(dealer, canvas.look)]))
        return
    theirs = canvas.part(0, 0, max(canvas.width * 2 // 7 + 1, narrowest(dealer, size)))
    theirs = theirs.middle(theirs.width, size.height + 1)
    theirs.centre(0, label)
    lay_hand(layout, theirs.part(0, 1), dealer, size, scene.dealer_keys)
    mine = canvas.part(theirs.width + 1, 0)
    if scene.moment:
        layout.ribbon = Ribbon(scene.moment, mine)
    for spot in scene.spots:
        if spot.in_play is not None:
            _lay_hand_in_play(layout, mine.part(0, 1), spot, spot.in_play, players_size)


def _lay_hand_in_play(
    layout: Layout, canvas: Canvas, spot: BlackjackPlace, index: int, size: CardSize
) -> None:
    hand, room = spot.seat.hands[index], canvas.width - _TAG_WIDTH
    # Only a hand of ten cards or so has no room at its own size.
    smaller = SIZES[SIZES.index(size) :]
    size = next((each for each in smaller if narrowest(hand.cards, each) <= room), TINY)
    width = max(
        min(room, max(len(hand.cards), 2) * (size.width + 1) + 1), narrowest(hand.cards, size)
    )
    place = canvas.middle(width + _TAG_WIDTH, size.height)
    lay_hand(layout, place.part(0, 0, width), hand.cards, size, spot.card_keys(index))
    label = place.part(width, (size.height - 2) // 2)
    label.write(0, 0, Span(cut_name(spot.seat.name, label.width), "gold bold"))
    label.write(0, 1, f" ▸ {status_words(hand, _TAG_WIDTH - 4)} ", "ink bold on chip")


def _draw_rows(canvas: Canvas, spots: Sequence[BlackjackPlace], each_hand: bool) -> None:
    rows: list[list[Line]] = []
    hands: list[HandView | None] = []
    for spot in spots:
        seat = spot.seat
        who: list[Line] = [name_of(spot, 32, indent=True), balance_of(spot)]
        if each_hand or len(seat.hands) == 1:
            for index, hand in enumerate(seat.hands):
                first: list[Line] = ["", ""] if index else who
                insured = "" if index else extras_words(spot)
                total = _total(hand, index == spot.in_play, canvas.width)
                net = net_of([hand], [] if index else extras_of(seat))
                rows.append([*first, _stake([hand]), "", total, insured, net])
                hands.append(hand)
        else:
            totals = " ".join(str(hand.total) for hand in seat.hands)
            net = net_of(seat.hands, extras_of(seat))
            rows.append([*who, _stake(seat.hands), "", totals, extras_words(spot), net])
            hands.append(None)

    has_cards = any(hand.cards for spot in spots for hand in spot.seat.hands)
    used = [c for c in range(len(_HEADINGS)) if c == _CARDS or any(width_of(r[c]) for r in rows)]
    headings = [_HEADINGS[c] if has_cards or c not in (_CARDS, _CARDS + 1) else "" for c in used]
    room = canvas.width - table_width([headings, *([row[c] for c in used] for row in rows)]) + 5
    # Long names give way sooner than the cards do.
    least = max((len(_ranks(hand)) for hand in hands if hand and len(hand.cards) < 5), default=0)
    names, room = max(width_of(row[0]) for row in rows) - max(least - room, 0), max(room, least)
    for row, each in zip(rows, hands, strict=True):
        row[0] = [Span(cut_name(span.text, max(names, 8)), span.ink) for span in spans(row[0])]
        row[_CARDS] = _cards(each, room, canvas.look) if each else "split"
    shown = [[row[c] for c in used] for row in rows]
    table = canvas.middle(max(table_width([headings, *shown]) + 12, 56), canvas.height)
    draw_columns(table, shown, "".join(_ALIGN[c] for c in used), headings)


def _ranks(hand: HandView) -> str:
    return " ".join(card.rank.symbol for card in hand.cards)


def _cards(hand: HandView, width: int, look: Look) -> Line:
    ranks, count = _ranks(hand), len(hand.cards)
    return fitting(width, card_spans(hand.cards, look), ranks, counted(count, "card"), "many")


def _total(hand: HandView, in_play: bool, width: int) -> Span:
    words = str(status_words(hand, 10 if width < 100 else 22))
    if hand.verdict is Verdict.BLACKJACK:
        return Span(words, "gold bold")
    if not hand.cards:
        return Span(words, "dim")
    return Span(words, "ink bold on chip" if in_play else "")


def _stake(hands: Sequence[HandView]) -> Line:
    stake = Money.sum(hand.stake for hand in hands)
    return Span(str(stake), "gold") if stake else ""
