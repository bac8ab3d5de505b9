"""A crowded Blackjack table: the dealer and the hand in play as cards, and all hands in columns."""

from collections.abc import Sequence

from casino_tui.games.blackjack.rules import Verdict
from casino_tui.games.blackjack.screens.labels import (
    GOAL,
    balance_of,
    dealer_status,
    extras_of,
    extras_words,
    name_of,
    net_of,
    status_words,
)
from casino_tui.games.blackjack.screens.scene import BlackjackPlace, BlackjackScene
from casino_tui.games.blackjack.views import HandView
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.columns import draw_columns, table_width
from casino_tui.ui.kit.look import Look
from casino_tui.ui.kit.text import Line, Span, cut_name, fitting, joined, spans, width_of
from casino_tui.ui.table.cards import (
    SHOE,
    SIZES,
    TINY,
    TRAY,
    CardSize,
    card_spans,
    lay_hand,
    narrowest,
    size_within,
)
from casino_tui.ui.table.chips import (
    draw_whole_rack,
)
from casino_tui.ui.table.moments import Ribbon
from casino_tui.ui.table.motion import Layout
from casino_tui.words import counted

_HEADINGS = ["  Player", "Balance", "Bet", "Cards", "Total", "Extra", "Result"]
_ALIGN = "@>>*<>>"
_CARDS = _HEADINGS.index("Cards")
_ROWS_FOR_SPLITS, _TAG_WIDTH = 4, 14


def lay_list(
    layout: Layout, canvas: Canvas, scene: BlackjackScene, sizes: tuple[CardSize, CardSize] | None
) -> None:
    """The columns at the near side, and the cards in the room that is left.

    `sizes` are those that the dealer's and the players' cards had, if the round began as cards.
    """
    canvas = canvas.middle(min(canvas.width, 130), canvas.height)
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
    dealer, keys = scene.dealer_cards, [("dealer", n) for n in range(len(scene.dealer_cards))]
    label = joined([Span("DEALER", "text bold"), dealer_status(scene.dealer)])
    if canvas.height <= size.height:
        canvas.centre(0, joined([label, card_spans(dealer, canvas.look)]))
        return
    theirs = canvas.part(0, 0, max(canvas.width * 2 // 7 + 1, narrowest(dealer, size)))
    theirs = theirs.middle(theirs.width, size.height + 1)
    theirs.centre(0, label)
    lay_hand(layout, theirs.part(0, 1), dealer, size, keys)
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
    width = min(table_width([headings, *shown]) + 12, canvas.width)
    draw_columns(
        canvas.middle(max(width, min(56, canvas.width)), canvas.height),
        shown,
        "".join(_ALIGN[c] for c in used),
        headings,
    )


def _ranks(hand: HandView) -> str:
    return " ".join(card.rank.symbol for card in hand.cards)


def _cards(hand: HandView, width: int, look: Look) -> Line:
    ranks, count = _ranks(hand), len(hand.cards)
    return fitting(width, card_spans(hand.cards, look), ranks, counted(count, "card"), "many")


def _total(hand: HandView, in_play: bool, width: int) -> Span:
    words = str(status_words(hand, 10 if width < 100 else 22))
    if hand.verdict is Verdict.BLACKJACK:
        return Span(words, "gold bold")
    return Span(
        words, "ink bold on chip" if in_play and hand.cards else "" if hand.cards else "dim"
    )


def _stake(hands: Sequence[HandView]) -> Line:
    stake = sum((hand.stake for hand in hands[1:]), hands[0].stake)
    return Span(str(stake), "gold") if stake else ""
