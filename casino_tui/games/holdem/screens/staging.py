"""Showing a hand: its steps as shots, and the scene as far as they have been played."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from casino_tui.cards import Card
from casino_tui.cast import Contestant
from casino_tui.games.holdem.equity import equities
from casino_tui.games.holdem.game import BOARD, Happening
from casino_tui.games.holdem.hands import made_hand
from casino_tui.games.holdem.rivals.manners import MANNERS
from casino_tui.games.holdem.screens import wording
from casino_tui.games.holdem.screens.art import HoldemScene, SeatShown
from casino_tui.games.holdem.view import HoldemView, Play, Street, Unit
from casino_tui.rounds import Dealt, Judged, Moved, Step, Turned
from casino_tui.ui.kit.text import Line, Span
from casino_tui.ui.table.motion import Manner
from casino_tui.ui.table.moving import Shot
from casino_tui.ui.table.portraits import Mood, seat_colour
from casino_tui.words import percent

BIG_POT = 15
"""In big blinds. To win or lose this much shows on a face."""
Chances = Mapping[int, Mapping[int, float]]
"""By the size of the board, each seat's share of the pot on average, once all hands are up."""


def all_in_chances(steps: Sequence[Step[HoldemView]]) -> Chances:
    """It may take a hundredth of a second."""
    chances = {}
    for view in (step.view for step in steps if _is_all_in(step.view)):
        if len(view.board) in (0, 3, 4) and len(view.board) not in chances:
            holes = [[*filter(None, view.seats[at].cards)] for at in view.still_in]
            shares = equities(holes, view.board)
            chances[len(view.board)] = dict(zip(view.still_in, shares, strict=True))
    return chances


def _is_all_in(view: HoldemView) -> bool:
    hands = [view.seats[at].cards for at in view.still_in]
    return len(view.board) < Street.RIVER and all(len(hand) == 2 and all(hand) for hand in hands)


class HandShown:
    """A hand as far as it has been shown."""

    def __init__(self, unit: Unit = Unit.DOLLARS) -> None:
        self.unit, self.view, self.number = unit, HoldemView(), 0
        self.words = ""
        """What has just happened."""
        self.chances: Chances = {}

    @property
    def is_over(self) -> bool:
        """Whether the pots have been awarded."""
        return bool(self.view.awarded)

    def clear(self) -> None:
        """Take the last hand off the felt."""
        self.view, self.words = HoldemView(), ""

    def seat_of(self, name: str) -> int | None:
        """Where someone is in this hand, if they are."""
        return next((at for at, seat in enumerate(self.view.seats) if seat.name == name), None)

    def shots(self, steps: Sequence[Step[HoldemView]], chances: Chances) -> Iterator[Shot]:
        """A shot for each step that shows anything. The next turn is the caller's to show."""
        for step in steps:
            event, view = step.event, step.view
            show = partial(self._show, view, chances)
            match event:
                case Judged(reason=Happening.BLINDS_POSTED):
                    yield Shot(partial(self._begin, view), 1.5, Manner.MOVE)
                case Dealt(to) if to == BOARD:
                    is_last = len(view.board) >= Street.FLOP
                    words = f"The {Street(max(len(view.board), Street.FLOP)).name.lower()}."
                    if len(view.board) - 1 in chances and len(view.board) == Street.RIVER:
                        yield Shot(partial(show, words), 4, Manner.DEAL, rest=3)
                    else:
                        rest = 6 if len(view.board) in chances else 1.5 * is_last
                        yield Shot(partial(show, words), 1.2, rest=rest)
                case Dealt():
                    yield Shot(partial(show, None), 0.45)
                case Moved(move=move):
                    words = wording.action_words(view, view.actions[-1], self.unit)
                    rest = 1.5 if isinstance(move, int) else 0 if move is Play.FOLD else 0.7
                    yield Shot(partial(show, words), 1, Manner.MOVE, rest)
                case Judged(reason=Happening.BETS_GATHERED):
                    yield Shot(partial(show, None), 1.5, Manner.DEAL)
                case Turned(int(seat)):
                    held = wording.holding([*filter(None, view.seats[seat].cards)], view.board)
                    words = f"{wording.name_of(view, seat)} has {held}."
                    yield Shot(partial(show, words), 1.5, rest=6 if _is_all_in(view) else 2)
                case Judged(int(seat)):
                    words = f"{wording.name_of(view, seat)} is beaten, and does not show."
                    yield Shot(partial(show, words), 1, Manner.MOVE, 1)
                case Judged():
                    yield Shot(partial(show, ""), 2.5, Manner.PAY)

    def scene(
        self, chairs: Sequence[tuple[Contestant, int]], near: str, hole: Sequence[Card] = ()
    ) -> HoldemScene:
        """The `chairs` are in the table's order, each with its stack between hands.

        The seat that is `near` is drawn large, with its `hole` face up if that is given.
        """
        view, seats = self.view, []
        for index, (who, stack) in enumerate(chairs):
            tag = MANNERS[who.style].tag if who.style else ""
            seat = SeatShown(who, seat_colour(index), stack, tag)
            if (at := self.seat_of(who.name)) is not None:
                seat = self._in_the_hand(seat, at, hole if who.name == near else ())
            elif not stack:
                seat = seat._replace(mood=Mood.OUT, note="out")
            seats.append(seat)
        first = next((at for at, each in enumerate(seats) if each.who.name == near), 0)
        lit = (
            card
            for pot in view.awarded[:1]
            for at in pot.seats
            if all(cards := view.seats[at].cards)
            for card in made_hand([*filter(None, cards)], view.board).cards
        )
        return HoldemScene(
            seats[first:] + seats[:first],
            self.unit,
            self.number,
            view.board,
            sum(pot.amount for pot in view.pots),
            wording.pot_wordings(view, self.unit),
            frozenset(lit),
        )

    def _in_the_hand(self, shown: SeatShown, at: int, hole: Sequence[Card]) -> SeatShown:
        view, seat = self.view, self.view.seats[at]
        mood = Mood.CALM if seat.is_in else Mood.OUT
        if self.is_over and abs(net := seat.won - seat.put_in) >= BIG_POT * view.big_blind:
            mood = Mood.GLAD if net > 0 else Mood.GLUM
        chance = self.chances.get(len(view.board), {}).get(at) if _is_all_in(view) else None
        caption, up = "", [*filter(None, seat.cards)]
        if chance is not None:
            caption = f"{percent(chance)} to win"
        elif up and len(view.board) == Street.RIVER:
            caption = made_hand(up, view.board).kind
        return shown._replace(
            stack=seat.stack,
            note=self._note(at) or shown.note,
            mood=mood,
            cards=hole[: len(seat.cards)] if hole and seat.is_in else hole or seat.cards,
            bet=seat.bet,
            won=seat.won,
            caption=caption,
            has_button=at == len(view.seats) - 1,
            is_turn=view.position is not None and view.position.seat == at,
        )

    def _note(self, at: int) -> Line:
        view, seat = self.view, self.view.seats[at]
        own = view.actions_of(at)
        if not seat.is_in:
            return "folded" if at in view.folded else "beaten"
        if self.is_over:
            return Span("wins", "good bold") if seat.won else "beaten"
        if not seat.stack:
            return Span("ALL IN", "bad bold")
        if own and own[-1].position.street == len(view.board):
            is_raise = isinstance(own[-1].move, int)
            return Span(wording.verb(own[-1]), "gold bold" if is_raise else "text")
        return "blind" if seat.bet and not own else ""

    def _begin(self, view: HoldemView) -> None:
        self.number += 1
        self._show(view, {}, wording.blinds_words(view, self.unit))

    def _show(self, view: HoldemView, chances: Chances, words: str | None) -> None:
        self.view, self.chances = view, chances
        self.words = self.words if words is None else words
