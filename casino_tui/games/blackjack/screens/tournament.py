"""Blackjack at a tournament's table: each seat's cards over its plate, or the hand in play."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from casino_tui.cards import Card
from casino_tui.games.blackjack import BlackjackGame, BlackjackRules, TableView
from casino_tui.games.blackjack.coach import Decision, advise
from casino_tui.games.blackjack.hand import Holding, SeatView
from casino_tui.games.blackjack.screens import HELP
from casino_tui.games.blackjack.screens.art import lay_dealer, print_rules
from casino_tui.games.blackjack.screens.coach_voice import move_keys
from casino_tui.games.blackjack.screens.scene import (
    BlackjackPlace,
    BlackjackScene,
    before_the_deal,
    shoe_of,
    shots_of,
)
from casino_tui.games.blackjack.screens.wording import (
    dealer_status,
    question,
    status_words,
    terms_in_view,
    verdict,
)
from casino_tui.money import Money
from casino_tui.rounds import Step
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.look import Look
from casino_tui.ui.kit.text import Line, Span, cut_name, fitting, joined
from casino_tui.ui.table.cards import (
    SHOE,
    SIZES,
    TINY,
    TRAY,
    CardSize,
    lay_hand,
    narrowest,
    paper_spans,
    size_within,
)
from casino_tui.ui.table.motion import Layout, Manner
from casino_tui.ui.table.moving import Shot
from casino_tui.ui.table.tournament import (
    STACK_ROWS,
    CardRoom,
    OpenMove,
    SeatCards,
    TournamentDealer,
)

_A_LONG_HAND = Card.parse_all("2S 3S 4S")
"""A seat is given cards of its own if it has room for these."""


class BlackjackDealer(TournamentDealer[BlackjackGame]):
    """Deals as far as each decision."""

    help_pages = HELP

    def __init__(self, game: BlackjackGame, *others: Any) -> None:
        super().__init__(game, *others)
        self._table = game.view() if game.turn else None  # It may have been suspended here.

    @property
    def shown(self) -> "_DealtTable | None":
        """What lies on the felt."""
        return _DealtTable(self.game.rules, self._table, self.seats) if self._table else None

    @property
    def verdict(self) -> str:
        """How the hand ended, in words."""
        return verdict(self._table, self.lone_name, self.words_for) if self._table else ""

    def shots(self, steps: Sequence[Step[Any]]) -> tuple[list[Shot], Callable[[], object]]:
        """The first steps begin by clearing the felt."""
        show = partial(setattr, self, "_table")
        shots = shots_of(steps, show)
        if not self._table:
            shots.insert(0, Shot(partial(show, before_the_deal(steps[0].view)), 0, Manner.MOVE))
        return shots, partial(show, steps[-1].view)

    def open_move(self) -> OpenMove:
        """The decision of the hand in play."""
        decision = Decision.at(self.game)
        return OpenMove(
            partial(move_keys, decision),
            partial(question, decision, self.game.view(), words_for=self.words_for),
            decision.label,
            partial(_by_the_chart, decision),
            terms_in_view(self.game.view(), decision),
        )


def _by_the_chart(decision: Decision) -> str:
    # It loads NumPy, which the first bet must not wait for.
    from casino_tui.games.blackjack.reasons import why_best

    advice = advise(decision)
    return f"{decision.label(advice.best)}. {why_best(advice)}"


@dataclass(frozen=True)
class _DealtTable:
    rules: BlackjackRules
    table: TableView
    seats: Sequence[int]

    def of_seat(self, seat: int) -> SeatCards | None:
        if seat not in self.seats:
            return None
        own = self.table.seats[self.seats.index(seat)]
        stake = Money.sum(hand.stake for hand in own.hands) + own.insurance
        totals = " ".join(str(hand.total) for hand in own.hands)
        return SeatCards(stake, _status(own), totals)

    def lay(self, layout: Layout, room: CardRoom) -> tuple[Canvas, bool]:
        free, has_stacks = _lay_cards(layout, room.canvas, room.columns, self)
        if free.height > 2 and not room.has_ribbon:
            print_rules(free, self.rules)
        return free, has_stacks


def _slips(seat: SeatView, look: Look) -> list[Line]:
    """A seat's cards on paper, for one that is too narrow for more. The fullest comes first."""
    cards = [card for hand in seat.hands for card in hand.cards]
    slips = [span for span in paper_spans(cards, look) if span.text.strip()]
    full = [replace(slip, text=slip.text.strip()) for slip in slips]
    ranks = [replace(slip, text=card.rank.symbol) for slip, card in zip(slips, cards, strict=True)]
    return [joined(slips, " "), joined(full, " "), joined(ranks, " "), ranks]


def _status(seat: SeatView) -> list[Line]:
    first, *others = seat.hands
    if others:
        totals = [str(hand.total) for hand in seat.hands]
        return [" | ".join(totals), " ".join(totals)]
    brief = "gave up" if first.holding is Holding.SURRENDERED else str(first.total)
    return [status_words(first, 14), status_words(first, 9), brief] if first.cards else [""]


def _lay_cards(
    layout: Layout, stage: Canvas, columns: Sequence[Canvas], cards: _DealtTable
) -> tuple[Canvas, bool]:
    rules, table, seats = cards.rules, cards.table, cards.seats
    turn = dict([table.turn] if table.turn else [])
    spots = [BlackjackPlace(seat, None, turn.get(index)) for index, seat in enumerate(table.seats)]
    shoe = shoe_of(rules, table.cards_left)
    scene = BlackjackScene(rules, table.dealer, table.hole_is_hidden, spots, shoe)
    fits = (
        size
        for size in SIZES[:-1]
        if narrowest(_A_LONG_HAND, size) <= columns[0].width + 1 and 2 * size.height < stage.height
    )
    if (size := next(fits, None)) is None:
        _lay_side_by_side(layout, stage.part(0, 0, height=stage.height - 1), scene)
        for own, seat in zip(table.seats, seats, strict=True):
            column = columns[seat]
            column.centre(column.height - 1, fitting(column.width, *_slips(own, stage.look)))
        return stage.part(0, stage.height - 1), False
    has_stacks = stage.height > 2 * size.height + STACK_ROWS
    top = stage.height - size.height - STACK_ROWS * has_stacks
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
    """All of a seat's hands, or else the one in play. A long one gets smaller cards, or slips."""

    def spare(size: CardSize) -> int:
        return canvas.width - sum(narrowest(hand.cards, size) for hand in hands.values())

    hands, foot = dict(enumerate(spot.seat.hands)), size.height
    if spare(size) < 0:
        shown = len(hands) - 1 if spot.in_play is None else spot.in_play
        hands = {shown: hands[shown]}
    size, x = next((each for each in SIZES[SIZES.index(size) :] if spare(each) >= 0), TINY), 0
    if spare(size) < 0:
        slips = _slips(spot.seat._replace(hands=tuple(hands.values())), canvas.look)
        canvas.centre(foot - 1, fitting(canvas.width, *slips))
        return
    for index, hand in hands.items():
        width = narrowest(hand.cards, size) + spare(size) // len(hands)
        place = canvas.part(x, foot - size.height, width)
        lay_hand(layout, place, hand.cards, size, spot.card_keys(index))
        x += width


def _lay_side_by_side(layout: Layout, canvas: Canvas, scene: BlackjackScene) -> None:
    layout.mark(SHOE, canvas.part(canvas.width - 2, 0, 2, 4))
    layout.mark(TRAY, canvas.part(0, 0, 2, 4))
    size = size_within(canvas.width // 6, canvas.height - 1)
    canvas = canvas.middle(8 * size.width, size.height + 1)
    in_play = [(spot, spot.in_play) for spot in scene.spots if spot.in_play is not None]
    half = canvas.width // 2
    theirs = canvas.part(0, 0, half) if in_play else canvas.middle(half, canvas.height)
    theirs.centre(0, joined([Span("DEALER", "text bold"), dealer_status(scene.dealer)]))
    lay_hand(layout, theirs.part(0, 1), scene.dealer_cards, size, scene.dealer_keys)
    for spot, index in in_play:
        hand, mine = spot.seat.hands[index], canvas.part(half, 0)
        name = Span(cut_name(spot.seat.name, half - 16), "gold bold")
        mine.centre(0, joined([name, status_words(hand, 14)]))
        _lay_hands(layout, mine.part(0, 1), spot, size)
