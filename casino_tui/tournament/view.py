"""What one seat can see of a tournament. Rivals and the coach are given nothing else."""

from typing import NamedTuple

from casino_tui.money import ZERO, Money
from casino_tui.option import Choice
from casino_tui.play.seats import Wager
from casino_tui.tournament.settings import LEAST_BET, MOST_BET, tournament_rules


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

    @property
    def most_bet(self) -> Money:
        """The largest bet that this seat can make."""
        return min(Money.dollars(self.chips.whole_dollars), self.limit)

    def within_limits(self, chips: int) -> Money:
        """The nearest bet to this that the seat can make."""
        return min(max(Money.dollars(chips), LEAST_BET), self.most_bet)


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
    last_word: int | None = None
    """A seat that will bet last on the last hand, wherever the button would have been."""
    going_on: int = 1
    """How many places go on to the Tour's next stop."""
    aim: int = 1
    """Chances that are worked out from this view are of finishing in the top so many."""

    def aiming_to_go_on(self) -> "View":
        """The same table, for the chances of going on."""
        return self._replace(aim=self.going_on)

    def net_of(self, bet: Wager | None, winner: str) -> Money:
        """At a game with sides, what a bet gains or loses when one of them wins."""
        payoff = tournament_rules(self.game).payoff
        if payoff is None or bet is None or bet.side is None:
            return ZERO
        return bet.amount * payoff(dict(self.rules), bet.side, winner)

    @property
    def is_last_hand(self) -> bool:
        """Whether whoever leads after this hand has won."""
        return self.hand >= self.hands

    @property
    def is_secret(self) -> bool:
        """Whether this hand's bets are made unseen."""
        return self.secret_last_bet and self.is_last_hand

    @property
    def order(self) -> list[int]:
        """The seats that are in, in the order in which they bet and play this hand."""
        count = len(self.seats)
        from_the_button = ((self.button + step) % count for step in range(count))
        return [seat for seat in from_the_button if self.seats[seat].is_in]
