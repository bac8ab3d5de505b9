"""One tournament, played a decision at a time.

It treats people and rivals alike, and asks neither: whoever runs it brings each decision. Every
decision is written down, so the settings, that list and the cards are all that a save needs.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from random import Random
from typing import Any, cast

from casino_tui.cards import Card
from casino_tui.errors import Refusal
from casino_tui.money import Money
from casino_tui.play.ledger import NoLedger
from casino_tui.play.runner import Runner
from casino_tui.play.seats import Wager
from casino_tui.player import Player
from casino_tui.rounds import Dealt, Entrant, Game, Setup, Step
from casino_tui.tournament.settings import (
    FINALISTS,
    LEAST_BET,
    STARTING_CHIPS,
    UNTIL_ONE_IS_LEFT,
    Settings,
    chips_words,
)
from casino_tui.tournament.view import ContestantView, View


class Exit(Enum):
    """Why a seat plays no further hand."""

    BROKE = auto()
    KNOCKED_OUT = auto()
    BEHIND = auto()
    """It did not have the most chips after the last hand, or after one of a play-off."""


@dataclass(frozen=True)
class Out:
    """When and why a seat went out, and the chips by which it ranks among those who did so too."""

    hand: int
    reason: Exit
    ranks_by: Money


@dataclass(frozen=True)
class Standing:
    """Everyone's chips between two hands."""

    chips: tuple[Money, ...]
    out: tuple[Out | None, ...]
    hands_played: int = 0
    button: int = 0

    @classmethod
    def at_the_start(cls, settings: Settings) -> "Standing":
        """Equal chips but for a head start, and the button at the first seat."""
        seats = range(len(settings.seats))
        chips = tuple(STARTING_CHIPS + settings.advantage_of(seat).head_start for seat in seats)
        return cls(chips, (None,) * len(chips))

    @property
    def order(self) -> list[int]:
        """The seats that are in, from the button on."""
        count = len(self.chips)
        from_the_button = ((self.button + step) % count for step in range(count))
        return [seat for seat in from_the_button if not self.out[seat]]

    @property
    def winner(self) -> int | None:
        """The last seat that is in, once there is only one."""
        return order[0] if len(order := self.order) == 1 else None

    @property
    def places(self) -> list[int]:
        """Each seat's place, from 1. Equals share one."""
        merits = [
            (out.hand, out.reason is Exit.BEHIND, out.ranks_by)
            if out
            else (self.hands_played + 1, True, chips)
            for chips, out in zip(self.chips, self.out, strict=True)
        ]
        return [1 + sum(other > merit for other in merits) for merit in merits]

    def after(self, nets: Mapping[int, Money], settings: Settings) -> "Standing":
        """The standing once each seat that is in has won or lost this much."""
        hand, order, before = self.hands_played + 1, self.order, self.chips
        chips, out = list(before), list(self.out)
        for seat in order:
            chips[seat] += nets[seat]
        left = [seat for seat in order if chips[seat] >= settings.least_chips]
        if not left:  # Someone must win, so those who began with the most do not go out.
            most = max(before[seat] for seat in order)
            left = [seat for seat in order if before[seat] == most]
            for seat in left if len(left) > 1 else ():
                chips[seat] = before[seat]
        for seat in set(order) - set(left):
            out[seat] = Out(hand, Exit.BROKE, before[seat])
        for _ in range(settings.knockouts.count(hand)):
            if len(left) > FINALISTS:
                lowest = min(reversed(left), key=lambda seat: (chips[seat], before[seat]))
                out[lowest] = Out(hand, Exit.KNOCKED_OUT, before[lowest])
                left.remove(lowest)
        if hand >= settings.hands > UNTIL_ONE_IS_LEFT:
            most = max(chips[seat] for seat in left)
            for seat in (seat for seat in left if chips[seat] < most):
                out[seat] = Out(hand, Exit.BEHIND, chips[seat])
        last_word = settings.last_word if hand + 1 == settings.hands else None
        bets_last = self.button if last_word is None or out[last_word] else last_word
        passed = Standing(tuple(chips), tuple(out), hand, (bets_last + 1) % len(chips))
        return replace(passed, button=passed.order[0])


Decision = str | int | list[Any]
"""As JSON can hold it: a move such as `"hit"` or `60`, or a bet such as `[100, "banker"]`."""


class Stage(Enum):
    """What a tournament waits for."""

    BETTING = auto()
    PLAYING = auto()
    BETWEEN_HANDS = auto()
    OVER = auto()


@dataclass
class TournamentHand:
    """One hand, as far as it has been played."""

    number: int
    before: Standing
    bets: dict[int, Wager] = field(default_factory=dict)
    """By seat, in the order in which they were made."""
    seen: dict[int, View] = field(default_factory=dict)
    """What each seat could see as it bet."""
    nets: dict[int, Money] = field(default_factory=dict)
    after: Standing | None = None
    dealt: list[Card] = field(default_factory=list)
    """In order, with any that lies face down."""


class Tournament:
    """`bet`, `move` and `next_hand` take it on. Each refuses what is not allowed now."""

    def __init__(
        self,
        settings: Settings,
        decisions: Iterable[Decision] = (),
        dealt: Sequence[Sequence[Card]] = (),
    ) -> None:
        """Start, and make again any decisions that were made before, on each hand's cards."""
        self._dealt_before = dealt
        self.settings = settings
        self.decisions: list[Decision] = []
        self.hands: list[TournamentHand] = []
        self.standing = Standing.at_the_start(settings)
        self._stacked = list(settings.stacked)
        self._begin_hand()
        self.make_again(decisions)

    @property
    def dealt(self) -> list[list[Card]]:
        """Each hand's cards so far. Python does not promise that a seed always gives them."""
        return [hand.dealt for hand in self.hands]

    def make_again(self, decisions: Iterable[Decision]) -> None:
        """Make decisions that were written down, going on from hand to hand as they need."""
        for decision in decisions:
            if self.stage is Stage.BETWEEN_HANDS:
                self.next_hand()
            if not isinstance(decision, list):
                assert self.settings.info.deals is not None
                self.move(self.settings.info.deals.read_move(decision))
            else:
                self._bet_again(decision)

    @property
    def hand(self) -> TournamentHand:
        """The hand that is being played, or that has just been."""
        return self.hands[-1]

    @property
    def stage(self) -> Stage:
        """What it waits for."""
        if self.hand.after:
            return Stage.BETWEEN_HANDS if self.standing.winner is None else Stage.OVER
        return Stage.PLAYING if self.game.actor else Stage.BETTING

    @property
    def actor(self) -> int | None:
        """The seat that must bet or move now."""
        if self.stage is Stage.BETTING:
            return self.standing.order[len(self.hand.bets)]
        names = [seat.name for seat in self.settings.seats]
        return names.index(self.game.actor) if self.game.actor else None

    def view(self, seat: int | None = None) -> View:
        """What a seat can see now or, with None, what everyone can.

        Between hands, this is the table as the next hand will find it.
        """
        bets = {} if self.hand.after else self.hand.bets
        view = view_of(self.settings, self.standing)
        is_hidden = view.is_secret and self.stage is Stage.BETTING
        seats = (
            each._replace(
                has_bet=at in bets, bet=None if is_hidden and at != seat else bets.get(at)
            )
            for at, each in enumerate(view.seats)
        )
        return view._replace(seats=tuple(seats))

    def random_for(self, purpose: str) -> Random:
        """Randomness for one purpose at this decision, which nothing else draws on."""
        return Random(f"{self.settings.seed} {purpose} {len(self.decisions)}")

    def bet(self, wager: Wager) -> list[Step[Any]]:
        """Take the actor's bet. The last bet of a hand deals it, and returns the steps so far."""
        if self.stage is not Stage.BETTING or (seat := self.actor) is None:
            raise Refusal("It is not the time to bet.")
        seen = self.view(seat)
        most = seen.seats[seat].most_bet
        if wager.extras or wager.amount.cents % 100 or not LEAST_BET <= wager.amount <= most:
            limits = f"{chips_words(LEAST_BET)} to {chips_words(most)}"
            raise Refusal(f"A bet is a whole number of chips, from {limits}.")
        self._runner.check(self._player(seat), wager)
        side = str(wager.side) if self.settings.info.sides else None
        self.hand.bets[seat], self.hand.seen[seat] = Wager(wager.amount, side), seen
        self.decisions.append([wager.amount.whole_dollars, side])
        if len(self.hand.bets) < len(self.standing.order):
            return []
        spots, bets = self.settings.info.spots, self.hand.bets.items()
        entrants = [Entrant(self._player(at), bet.stakes(spots)) for at, bet in bets]
        return self._after(self._runner.deal(entrants))

    def move(self, move: Enum | int) -> list[Step[Any]]:
        """Make the actor's move, and return the steps as far as the next decision."""
        if self.stage is not Stage.PLAYING:
            raise Refusal("No hand is in play.")
        steps = self._runner.act(move)
        self.decisions.append(move.value if isinstance(move, Enum) else move)
        return self._after(steps)

    def make(self, choice: Wager | Enum | int) -> list[Step[Any]]:
        """Take a bet or a move."""
        return self.bet(choice) if isinstance(choice, Wager) else self.move(choice)

    def next_hand(self) -> None:
        """Shuffle a full shoe, and take bets."""
        if self.stage is not Stage.BETWEEN_HANDS:
            raise Refusal("It is not the time for the next hand.")
        self._begin_hand()

    def _bet_again(self, decision: list[Any]) -> None:
        self.bet(Wager(Money.dollars(decision[0]), decision[1]))

    def _begin_hand(self) -> None:
        settings, number = self.settings, self.standing.hands_played + 1
        shuffle = Random(f"{settings.seed} shoe {number}")
        dealt = self._dealt_before[number - 1] if number <= len(self._dealt_before) else ()
        on_top = [*dealt, *self._stacked[len(dealt) :]]
        self.game: Game[Any, Any] = settings.info.new_game(Setup(settings.rules, shuffle, on_top))
        self._shoe = cast("list[Card]", list(self.game.every_card()))
        # The standing holds the chips, since going out is more than adding up.
        self._runner = Runner(settings.info, self.game, NoLedger())
        self.hands.append(TournamentHand(number, self.standing))

    def _player(self, seat: int) -> Player:
        return Player(self.settings.seats[seat].name, self.standing.chips[seat])

    def _after(self, steps: list[Step[Any]]) -> list[Step[Any]]:
        count = len(self.hand.dealt) + sum(isinstance(step.event, Dealt) for step in steps)
        self.hand.dealt = self._shoe[:count]
        if finished := self._runner.finished:
            nets = {result.outcome.name: result.outcome.net for result in finished.results}
            self.hand.nets = {at: nets[self.settings.seats[at].name] for at in self.hand.bets}
            self.hand.after = self.standing = self.standing.after(self.hand.nets, self.settings)
            del self._stacked[:count]
        return steps


def view_of(settings: Settings, standing: Standing) -> View:
    """The table before any bet of the hand that follows a standing."""
    seats: Sequence[ContestantView] = [
        ContestantView(
            name,
            style,
            standing.chips[at],
            not standing.out[at],
            limit=settings.advantage_of(at).limit,
        )
        for at, (name, style) in enumerate(settings.seats)
    ]
    return View(
        settings.game,
        tuple(settings.rules.items()),
        standing.hands_played + 1,
        settings.hands,
        tuple(seats),
        standing.button,
        settings.knockouts,
        settings.secret_last_bet,
        settings.last_word,
        settings.going_on,
    )
