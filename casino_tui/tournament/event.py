"""One tournament, played a decision at a time.

It treats people and rivals alike, and asks neither: whoever runs it brings each decision. Every
decision is written down, so the settings, that list and the cards are all that a save needs.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from random import Random
from typing import Any, cast

from casino_tui.cards import Card
from casino_tui.errors import Refusal
from casino_tui.games.blackjack import Move
from casino_tui.money import Money
from casino_tui.play.ledger import NoLedger
from casino_tui.play.runner import Runner
from casino_tui.play.seats import Wager
from casino_tui.player import Player
from casino_tui.rounds import Dealt, Entrant, Game, Setup, Step
from casino_tui.tournament.settings import LEAST_BET, Settings, chips_words
from casino_tui.tournament.standing import Standing
from casino_tui.tournament.view import ContestantView, View

Decision = str | list[Any]
"""As JSON can hold it: a move such as `"hit"`, or a bet such as `[100, "banker"]`."""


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
            if isinstance(decision, str):
                self.move(Move(decision))
            else:
                self.bet(Wager(Money.dollars(decision[0]), decision[1]))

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
        side = str(wager.side) if len(self.settings.info.spots) > 1 else None
        self.hand.bets[seat], self.hand.seen[seat] = Wager(wager.amount, side), seen
        self.decisions.append([wager.amount.whole_dollars, side])
        if len(self.hand.bets) < len(self.standing.order):
            return []
        spots, bets = self.settings.info.spots, self.hand.bets.items()
        entrants = [Entrant(self._player(at), bet.stakes(spots)) for at, bet in bets]
        return self._after(self._runner.deal(entrants))

    def move(self, move: Move) -> list[Step[Any]]:
        """Make the actor's move, and return the steps as far as the next decision."""
        if self.stage is not Stage.PLAYING:
            raise Refusal("No hand is in play.")
        steps = self._runner.act(move)
        self.decisions.append(move.value)
        return self._after(steps)

    def make(self, choice: Wager | Move) -> list[Step[Any]]:
        """Take a bet or a move."""
        return self.bet(choice) if isinstance(choice, Wager) else self.move(choice)

    def next_hand(self) -> None:
        """Shuffle a full shoe, and take bets."""
        if self.stage is not Stage.BETWEEN_HANDS:
            raise Refusal("It is not the time for the next hand.")
        self._begin_hand()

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
