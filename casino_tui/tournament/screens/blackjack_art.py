"""The cards of a Blackjack tournament: each seat's over its plate, or else the hand in play."""

from collections.abc import Sequence

from casino_tui.cards import Card
from casino_tui.games.blackjack.rules import cut_card
from casino_tui.games.blackjack.screens.art import lay_dealer
from casino_tui.games.blackjack.screens.scene import BlackjackPlace, BlackjackScene
from casino_tui.games.blackjack.screens.wording import dealer_status, status_words
from casino_tui.tournament.screens.scene import BlackjackCards
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.text import Span, cut_name, joined
from casino_tui.ui.table.cards import (
    SHOE,
    SIZES,
    TINY,
    TRAY,
    CardSize,
    lay_hand,
    narrowest,
    size_within,
)
from casino_tui.ui.table.furniture import Shoe
from casino_tui.ui.table.motion import Layout

_A_LONG_HAND = Card.parse_all("2S 3S 4S")
"""A seat is given cards of its own if it has room for these."""


def lay_blackjack(
    layout: Layout, stage: Canvas, columns: Sequence[Canvas], cards: BlackjackCards, stack_rows: int
) -> tuple[Canvas, bool]:
    """Returns a ribbon's place, and whether the last rows are left for the bets' chips."""
    rules, table, seats = cards
    turn = dict([table.turn] if table.turn else [])
    spots = [BlackjackPlace(seat, None, turn.get(index)) for index, seat in enumerate(table.seats)]
    shoe = Shoe(52 * rules.decks, table.cards_left, cut_card(rules.decks, rules.penetration))
    scene = BlackjackScene(
        rules, table.dealer, table.hole_is_hidden, spots, shoe, ("", ""), None, False, None
    )
    fits = (
        size
        for size in SIZES[:-1]
        if narrowest(_A_LONG_HAND, size) <= columns[0].width + 1 and 2 * size.height < stage.height
    )
    if (size := next(fits, None)) is None:
        _lay_side_by_side(layout, stage.part(0, 0, height=stage.height - 1), scene)
        return stage.part(0, stage.height - 1), False
    has_stacks = stage.height > 2 * size.height + stack_rows
    top = stage.height - size.height - stack_rows * has_stacks
    dealer = size_within(2 * size.width, min(top - 1, size.height + 3))
    lay_dealer(layout, stage.part(1, 0, stage.width - 2, dealer.height), scene, dealer)
    for spot, seat in zip(spots, seats, strict=True):
        # A wide seat keeps its cards apart from its neighbour's. A narrow one needs every column.
        column = columns[seat]
        margin = 2 if column.width > narrowest(_A_LONG_HAND, size) + 4 else 0
        width = column.width + 1 - 2 * margin
        _lay_hands(layout, column.part(margin, top, width, size.height), spot, size)
    return stage.part(0, dealer.height, height=top - dealer.height), has_stacks


def _lay_hands(layout: Layout, canvas: Canvas, spot: BlackjackPlace, size: CardSize) -> None:
    """All of a seat's hands, or else the one in play, or its last cards. The plate has the rest."""
    hands = dict(enumerate(spot.seat.hands))
    if sum(narrowest(hand.cards, size) for hand in hands.values()) > canvas.width:
        shown = len(hands) - 1 if spot.in_play is None else spot.in_play
        hands = {shown: hands[shown]}
    spare, x = canvas.width - sum(narrowest(hand.cards, size) for hand in hands.values()), 0
    for index, hand in hands.items():
        width, hidden = narrowest(hand.cards, size) + spare // len(hands), 0
        while narrowest(hand.cards[hidden:], size) > width:
            hidden += 1
        keys = spot.card_keys(index)[hidden:]
        lay_hand(layout, canvas.part(x, 0, width), hand.cards[hidden:], size, keys)
        x += width


def _lay_side_by_side(layout: Layout, canvas: Canvas, scene: BlackjackScene) -> None:
    layout.mark(SHOE, canvas.part(canvas.width - 2, 0, 2, 4))
    layout.mark(TRAY, canvas.part(0, 0, 2, 4))
    size = (
        size_within(canvas.width // 6, canvas.height - 1) if canvas.height > TINY.height else TINY
    )
    canvas = canvas.middle(min(canvas.width, 8 * size.width), size.height + 1)
    in_play = [(spot, spot.in_play) for spot in scene.spots if spot.in_play is not None]
    half = canvas.width // 2
    theirs = canvas.part(0, 0, half) if in_play else canvas.middle(half, canvas.height)
    theirs.centre(
        0,
        joined(
            [Span("DEALER", "text bold"), dealer_status(scene.dealer) if scene.dealer.cards else ""]
        ),
    )
    dealer = scene.dealer_cards
    lay_hand(layout, theirs.part(0, 1), dealer, size, [("dealer", n) for n in range(len(dealer))])
    for spot, index in in_play:
        hand, mine = spot.seat.hands[index], canvas.part(half, 0)
        name = Span(cut_name(spot.seat.name, half - 16), "gold bold")
        mine.centre(0, joined([name, status_words(hand, 14)]))
        _lay_hands(layout, mine.part(0, 1), spot, size)
