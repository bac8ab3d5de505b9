"""One tournament, played a decision at a time.

It treats people and rivals alike, and asks neither: whoever runs it brings each decision. Every
decision is written down, so the settings, that list and the cards are all that a save needs.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from random import Random
from typing import Any, cast

from casino_tui.cards import Card, FixedRandom, Rank
from casino_tui.errors import Refusal
from casino_tui.money import Money
from casino_tui.play.ledger import NoLedger
from casino_tui.play.runner import Runner
from casino_tui.play.seats import Wager
from casino_tui.player import Player
from casino_tui.rounds import Dealt, Entrant, Game, Result, Setup, Step
from casino_tui.rounds.accuracy import Ruling
from casino_tui.tournament.perks import (
    LONG_HAND,
    ONCE_A_STOP,
    PEEKED,
    RIDE_ON_A_BET,
    Perk,
    changes,
)
from casino_tui.tournament.settings import Settings, chips_words
from casino_tui.tournament.standing import Standing, view_of
from casino_tui.tournament.view import View

Decision = str | int | list[Any]
"""As JSON can hold it: a move such as `"hit"` or `60`, a bet such as `[100, "banker"]`,
or a favour such as `["use", "peek"]`."""
DEAL: Decision = []
"""At a game with blinds, this stands in the place of a hand's bets."""
_USE = "use"


class Stage(Enum):
    """What a tournament waits for."""

    BETTING = auto()
    PLAYING = auto()
    BETWEEN_HANDS = auto()
    OVER = auto()


@dataclass(eq=False)
class TournamentHand:
    """One hand, as far as it has been played."""

    number: int
    before: Standing
    bets: dict[int, Wager] = field(default_factory=dict)
    """By seat, in the order in which they were made."""
    seen: dict[int, View] = field(default_factory=dict)
    """What each seat could see as it bet."""
    rulings: list[Callable[[], Ruling]] = field(default_factory=list)
    """At a stop with no bets to rate, the work of judging each of the player's moves."""
    nets: dict[int, Money] = field(default_factory=dict)
    after: Standing | None = None
    dealt: list[Card] = field(default_factory=list)
    """In order, with any that lies face down."""
    used: list[Perk] = field(default_factory=list)
    """The favours that the player has used by a key."""
    peeked: list[Card] = field(default_factory=list)
    changes: list[tuple[int, Perk, Money]] = field(default_factory=list)
    """What perks have added to a seat's net. The `nets` include it."""

    @property
    def was_covered(self) -> bool:
        """Whether it used up something that makes good a loss."""
        return Perk.UMBRELLA in self.used or any(p is Perk.FORGIVEN for _, p, _ in self.changes)

    @property
    def rated_bets(self) -> set[int]:
        """The seats whose bets the coach can judge: it knows of no peek."""
        return set() if Perk.PEEK in self.used else set(self.seen)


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

    @property
    def standings(self) -> list[Standing]:
        """At the start, and after each hand that is paid."""
        return [self.hands[0].before, *(hand.after for hand in self.hands if hand.after)]

    def make_again(self, decisions: Iterable[Decision]) -> None:
        """Make decisions that were written down, going on from hand to hand as they need."""
        for decision in decisions:
            if self.stage is Stage.BETWEEN_HANDS:
                self.next_hand()
            if not isinstance(decision, list):
                assert self.settings.info.deals is not None
                self.move(self.settings.info.deals.read_move(decision))
            elif decision[:1] == [_USE]:
                self.use(Perk(decision[1]))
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

    @property
    def people_are_out(self) -> bool:
        """Whether only rivals are left."""
        return not set(self.settings.people) & set(self.standing.order)

    def view(self, seat: int | None = None) -> View:
        """What a seat can see now or, with None, what everyone can.

        Between hands, this is the table as the next hand will find it.
        """
        bets, used = ({}, []) if self.hand.after else (self.hand.bets, self.hand.used)
        view = view_of(self.settings, self.standing)
        is_hidden = view.is_secret and self.stage is Stage.BETTING
        seats = (
            each._replace(
                has_bet=at in bets,
                bet=None if is_hidden and at != seat else bets.get(at),
                riding=tuple(perk for perk in each.perks if perk in used),
            )
            for at, each in enumerate(view.seats)
        )
        return view._replace(seats=tuple(seats))

    @property
    def to_come(self) -> list[Card]:
        """The cards that the player has peeked at, and that are yet to be dealt."""
        return self._order[len(self._holders) : self._peeked_to]

    def random_for(self, purpose: str) -> Random:
        """Randomness for one purpose at this decision, which nothing else draws on."""
        return Random(f"{self.settings.seed} {purpose} {len(self.decisions)}")

    def bet(self, wager: Wager) -> list[Step[Any]]:
        """Take the actor's bet. The last bet of a hand deals it, and returns the steps so far."""
        if self.stage is not Stage.BETTING or (seat := self.actor) is None:
            raise Refusal("It is not the time to bet.")
        seen = self.view(seat)
        least, most = seen.seats[seat].least, seen.seats[seat].most_bet
        least = min(least, most)  # If all went broke together, some play on with what they had.
        if wager.extras or wager.amount.cents % 100 or not least <= wager.amount <= most:
            limits = f"{chips_words(least)} to {chips_words(most)}"
            raise Refusal(f"A bet is a whole number of chips, from {limits}.")
        self._runner.check(self._player(seat), wager)
        side = str(wager.side) if self.settings.info.sides else None
        self.hand.bets[seat], self.hand.seen[seat] = Wager(wager.amount, side), seen
        self.decisions.append([wager.amount.whole_dollars, side])
        if len(self.hand.bets) < len(self.standing.order):
            return []
        return self._after(self._deal())

    def move(self, move: Enum | int) -> list[Step[Any]]:
        """Make the actor's move, and return the steps as far as the next decision."""
        if self.stage is not Stage.PLAYING:
            raise Refusal("No hand is in play.")
        actor, steps = self.actor, self._runner.act(move)
        self._moves.append((actor, move))
        self.decisions.append(move.value if isinstance(move, Enum) else move)
        return self._after(steps)

    def why_not(self, perk: Perk) -> str:
        """Why the actor cannot use a favour now. It is empty if they can."""
        seat, info = self.actor, self.settings.info
        if seat is None or not self.settings.stop or seat != self.settings.stop.seat:
            return "You can use a favour when it is your turn."
        if perk not in ONCE_A_STOP or perk not in self.settings.advantage_of(seat).perks:
            return "That favour does nothing at this game."
        if perk in (*self.standing.used, *self.hand.used):
            return "That favour has had its one use at this stop."
        if perk in RIDE_ON_A_BET:
            return "Use that favour before you bet." if self._has_acted(seat) else ""
        if self.stage is Stage.BETTING and not info.sides:
            return "Use that favour once you have your cards."
        if perk is Perk.SWAP and self._order[self._card_to_swap(seat)].rank is Rank.ACE:
            return "That card is an ace already."
        if perk is Perk.SWAP and not self._next_ace():
            return "All the aces have been dealt."
        if perk is Perk.SECOND_LOOK and len(self._cards_of(seat)) > 2:
            return "Use that favour before you take a card."
        return ""

    def use(self, perk: Perk) -> list[Step[Any]]:
        """Use a favour. If it changes a card, a step shows the table as it now is."""
        if words := self.why_not(perk):
            raise Refusal(words)
        seat, hand, count = self.actor, self.hand, len(self._holders)
        assert seat is not None
        self.decisions.append([_USE, perk.value])
        hand.used.append(perk)
        if perk is Perk.PEEK:
            hand.peeked, self._peeked_to = self._order[count : count + PEEKED], count + PEEKED
        if perk is not Perk.SWAP:
            return []
        self._order[self._card_to_swap(seat)] = self._order.pop(self._next_ace())
        # The hand is played again with that one change, so no game need know of favours.
        self._open_the_game(self._order)
        steps = self._deal()
        for actor, move in self._moves:
            if self.actor != actor:  # The new card has brought an offer that the old one did not.
                steps += self._runner.act(self.game.parting_move())
            steps += self._runner.act(move)
        self._after(steps)
        return [Step(Dealt(self._place_of(seat), None), steps[-1].view)]

    def make(self, choice: Wager | Enum | int) -> list[Step[Any]]:
        """Take a bet, a move or a favour."""
        if isinstance(choice, Perk):
            return self.use(choice)
        return self.bet(choice) if isinstance(choice, Wager) else self.move(choice)

    def next_hand(self) -> None:
        """Shuffle a full shoe, and take bets."""
        if self.stage is not Stage.BETWEEN_HANDS:
            raise Refusal("It is not the time for the next hand.")
        self._begin_hand()

    def _bet_again(self, decision: list[Any]) -> None:
        self.bet(Wager(Money.dollars(decision[0]), decision[1]))

    def _begin_hand(self) -> None:
        number = self.standing.hands_played + 1
        dealt = self._dealt_before[number - 1] if number <= len(self._dealt_before) else ()
        self.hands.append(TournamentHand(number, self.standing))
        self._open_the_game([*dealt, *self._stacked[len(dealt) :]])
        self._shoe = cast("list[Card]", list(self.game.every_card()))
        self._order = list(self._shoe)
        """The same, once a favour has changed a card."""
        self._moves: list[tuple[int | None, Enum | int]] = []
        self._peeked_to = 0

    def _open_the_game(self, on_top: Sequence[Card]) -> None:
        settings = self.settings
        source = FixedRandom if settings.stop and not settings.stop.is_from_1_2 else Random
        shuffle = source(f"{settings.seed} shoe {self.hand.number}")
        self.game: Game[Any, Any] = settings.info.new_game(Setup(settings.rules, shuffle, on_top))
        # The standing holds the chips, since going out is more than adding up.
        self._runner = Runner(settings.info, self.game, NoLedger())
        self._holders: list[object] = []
        """Who was dealt each card."""

    def _deal(self) -> list[Step[Any]]:
        spots, bets = self.settings.info.spots, self.hand.bets.items()
        return self._runner.deal([Entrant(self._player(at), bet.stakes(spots)) for at, bet in bets])

    def _player(self, seat: int) -> Player:
        return Player(self.settings.seats[seat].name, self.standing.chips[seat])

    def _place_of(self, seat: int) -> int:
        return self.hand.before.order.index(seat)

    def _cards_of(self, seat: int) -> list[int]:
        """Their places in the order of the deal."""
        place = self._place_of(seat)
        return [at for at, holder in enumerate(self._holders) if holder == place]

    def _card_to_swap(self, seat: int) -> int:
        return self._cards_of(seat)[-1]

    def _next_ace(self) -> int:
        """Not one that was peeked at, or the peek would have lied."""
        to_come = range(max(len(self._holders), self._peeked_to), len(self._order))
        return next((at for at in to_come if self._order[at].rank is Rank.ACE), 0)

    def _has_acted(self, seat: int) -> bool:
        return seat in self.hand.bets

    def _after(self, steps: list[Step[Any]]) -> list[Step[Any]]:
        self._holders += (step.event.to for step in steps if isinstance(step.event, Dealt))
        count = len(self._holders)
        self.hand.dealt = self._shoe[:count]
        if finished := self._runner.finished:
            results = {result.outcome.name: result for result in finished.results}
            own = {at: results[self.settings.seats[at].name] for at in self.hand.bets}
            self.hand.nets = {at: result.outcome.net for at, result in own.items()}
            standing = self._with_the_perks(own) if self.settings.stop else self.standing
            self.hand.after = self.standing = standing.after(self.hand.nets, self.settings)
            del self._stacked[:count]
        return steps

    def _with_the_perks(self, results: Mapping[int, Result]) -> Standing:
        """Change the hand's nets, and return the standing with what the perks must remember."""
        hand, view = self.hand, self.view()
        bets = {at: each.bets[0].amount for at, each in results.items()}
        long = [at for at in results if len(self._cards_of(at)) >= LONG_HAND]
        seats = view.hands_of(bets, hand.nets, long)
        for at, perk, cents in changes(seats, hand.number, self.settings.hands):
            if cents:
                hand.nets[at] += Money(cents)
                hand.changes.append((at, perk, Money(cents)))
        return replace(
            self.standing,
            forms=tuple(each.form_after for each in seats),
            have_lost=self.standing.have_lost | {at for at, s in enumerate(seats) if s.net < 0},
            used=self.standing.used | {*hand.used},
        )
