"""What one seat can see of a tournament. Rivals and the coach are given nothing else."""

from collections.abc import Callable, Container, Mapping, Sequence
from typing import NamedTuple

from casino_tui.money import ZERO, Money
from casino_tui.option import Choice
from casino_tui.play.seats import Wager
from casino_tui.tournament.perks import ONCE_A_STOP, RIDE_ON_A_BET, Perk, SeatHand, changes
from casino_tui.tournament.settings import (
    GAMES,
    LEAST_BET,
    MOST_BET,
    Goal,
    StopRules,
    tournament_rules,
)


class ContestantView(NamedTuple):
    """One seat, as everyone at the table knows it."""

    name: str
    style: str | None
    """A rival's, which is no secret. A person has none."""
    chips: Money
    """Before this hand, so its bet is still among them."""
    is_in: bool = True
    has_bet: bool = False
    bet: Wager | None = None
    """None until it is made, and while it is secret."""
    limit: Money = MOST_BET
    least: Money = LEAST_BET
    perks: tuple[Perk, ...] = ()
    """Those that act in this hand, or that it can still put on a later one."""
    riding: tuple[Perk, ...] = ()
    """Those of them that it has put on this hand."""
    form: int = 0
    has_lost: bool = False

    @property
    def most_bet(self) -> Money:
        """The largest bet that this seat can make."""
        return min(Money.dollars(self.chips.whole_dollars), self.limit)

    def within_limits(self, chips: int) -> Money:
        """The nearest bet to this that the seat can make."""
        return min(max(Money.dollars(chips), self.least), self.most_bet)


class View(NamedTuple):
    """A tournament at one moment. It has no cards, no shoe and no seed."""

    game: str
    rules: tuple[tuple[str, Choice], ...]
    """The game's options, as pairs, so that a view can be hashed."""
    hand: int
    """The number of the hand that is being played or is next, from 1."""
    hands: int
    """A hand past this number is a play-off between those who shared the top."""
    seats: tuple[ContestantView, ...]
    button: int = 0
    """The seat that bets first in this hand."""
    knockouts: tuple[int, ...] = ()
    """The hands after which the lowest stack is out, while more than three are in."""
    secret_last_bet: bool = False
    stop: StopRules | None = None

    def goal_of(self, seat: int) -> Goal:
        """The rivals at a stop play to come first, or to win its race."""
        stop = self.stop
        return stop.goal if stop and (seat == stop.seat or stop.goal.is_race) else Goal()

    @property
    def sides(self) -> Sequence[str]:
        """What a bet can go on, the usual one first, if the game has such a choice."""
        return tournament_rules(self.game).sides

    @property
    def hands_left(self) -> int:
        """Counting this one. Each hand of a play-off is a last hand."""
        return max(self.hands - self.hand, 0) + 1

    @property
    def aim(self) -> str:
        """What a person's chance is a chance of."""
        return "to go on" if self.stop else "to win"

    def perks_of(self, seat: int, hand: int) -> list[Perk]:
        """Those that act in a hand from this one on, if none is put on a hand between."""
        own = self.seats[seat]
        chosen = own.riding if hand == self.hand else ()
        left_over = [p for p in RIDE_ON_A_BET if p not in own.riding and hand == self.hands]
        return [p for p in own.perks if p not in ONCE_A_STOP or p in (*chosen, *left_over)]

    def hands_of(
        self, bets: Mapping[int, Money], nets: Mapping[int, Money], long: Container[int] = ()
    ) -> list[SeatHand]:
        """Each seat's part in this hand, if it ends so by the game's own rules."""
        return [
            SeatHand(
                self.perks_of(at, self.hand),
                seat.chips.cents * seat.is_in,
                bets.get(at, ZERO).cents,
                nets.get(at, ZERO).cents,
                seat.form,
                seat.has_lost,
                at in long,
            )
            for at, seat in enumerate(self.seats)
        ]

    def chips_after(self, net_of: Callable[[int, Wager], Money]) -> list[Money]:
        """Each seat's, perks and all, by what each seat's bet nets. One that is unseen is none."""
        bets = {at: seat.bet for at, seat in enumerate(self.seats) if seat.bet}
        nets = {at: net_of(at, bet) for at, bet in bets.items()}
        hands = self.hands_of({at: bet.amount for at, bet in bets.items()}, nets)
        cents = [each.chips + each.net for each in hands]
        for at, _, change in changes(hands, self.hand, self.hands):
            cents[at] += change
        return [*map(Money, cents)]

    def win_and_loss(self, seat: int, bet: Wager) -> tuple[Money, Money]:
        """A seat's chips if this bet wins, and if it loses. Without sides, all do alike."""
        view = self.with_bet(seat, bet)
        if bet.side is None:
            won = view.chips_after(lambda _, each: each.amount)
            return won[seat], view.chips_after(lambda _, each: -each.amount)[seat]
        other = next(side for side in GAMES[self.game].sides if side != bet.side)
        return view.if_it_wins(bet.side)[seat], view.if_it_wins(other)[seat]

    def if_it_wins(self, side: str) -> list[Money]:
        """Each seat's chips, at a game with sides."""
        payoff, rules = tournament_rules(self.game).payoff, dict(self.rules)
        assert payoff is not None
        return self.chips_after(lambda _, bet: bet.amount * payoff(rules, str(bet.side), side))

    def with_bet(self, seat: int, bet: Wager | None) -> "View":
        """The same table, with a bet that a seat is thinking of."""
        seats = list(self.seats)
        seats[seat] = seats[seat]._replace(bet=bet)
        return self._replace(seats=tuple(seats))

    @property
    def is_last_hand(self) -> bool:
        """Whether whoever leads after this hand has won."""
        return self.hand >= self.hands

    @property
    def is_secret(self) -> bool:
        """Whether this hand's bets are made unseen."""
        return self.is_secret_in(self.hand)

    def is_secret_in(self, hand: int) -> bool:
        """The same of any hand."""
        are_all_secret = self.stop is not None and self.stop.all_secret
        return are_all_secret or (self.secret_last_bet and hand >= self.hands)

    @property
    def order(self) -> list[int]:
        """The seats that are in, in the order in which they bet and play this hand."""
        count = len(self.seats)
        from_the_button = ((self.button + step) % count for step in range(count))
        return [seat for seat in from_the_button if self.seats[seat].is_in]
