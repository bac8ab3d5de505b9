"""A hand of Hold'em as everybody at the table sees it. Amounts are whole numbers of a `Unit`."""

from enum import Enum, IntEnum, auto
from typing import Any, NamedTuple

from casino_tui.cards import Card
from casino_tui.money import Money

MOST_SEATS = 6
_USUAL_RAISES = 0.5, 0.75, 1
"""In pots."""
YOU = "You"
"""The learner's seat, in a hand that is only for practice."""


class Unit(Enum):
    """What a hand's amounts count. Only hands from a file are in cents."""

    DOLLARS = auto()
    CHIPS = auto()
    CENTS = auto()

    @property
    def sign(self) -> str:
        """What stands before an amount."""
        return "" if self is Unit.CHIPS else "$"

    def money(self, amount: float) -> Money:
        """To the nearest cent."""
        return Money(round(amount if self is Unit.CENTS else 100 * amount))

    def words(self, amount: int) -> str:
        """Such as `$1,250`."""
        return self.sign + str(self.money(amount)).removeprefix("$")


class Play(Enum):
    """The two moves that have no amount. A call of nothing is a check."""

    FOLD = "fold"
    CALL = "call"


HoldemMove = Play | int
"""A number is a bet, or a raise, to that much."""


class Street(IntEnum):
    """A round of betting, by the number of shared cards that are out."""

    PREFLOP = 0
    FLOP = 3
    TURN = 4
    RIVER = 5


class Read(NamedTuple):
    """What has been noticed of a player: how much more often than most they do each thing.

    Each is the logarithm of a ratio of odds, in hundredths. `reads.py` keeps them up to date.
    """

    opens: int = 0
    folds_first: int = 0
    raises_again: int = 0
    folds_to_raises: int = 0
    bets: int = 0
    raises_bets: int = 0
    folds_to_bets: int = 0
    overbets: int = 0
    hands: int = 0
    """How many hands they have been watched for."""


class Position(NamedTuple):
    """Where a seat stands as it is asked to act."""

    street: Street
    seat: int
    big_blind: int
    pot: int
    """With the bets that still lie before the seats."""
    bet: int
    """The seat's own, in this round of betting."""
    owed: int
    """What a call costs. It is never more than the seat has."""
    raises: int
    """The bets and raises so far in this round. The blinds are not among them."""
    others: int
    """How many other seats are still in."""
    later: int
    """How many of those come after this one in the order of the round."""
    lead: int
    """1 if this seat made the last bet or raise of the hand, -1 if a later seat did, or else 0."""
    dealt_in: int

    def raise_by(self, pots: float) -> int:
        """The amount of a raise by so many times what the pot would be after a call."""
        return self.bet + self.owed + round(pots * (self.pot + self.owed))


class Action(NamedTuple):
    """What a seat did, and where it stood."""

    position: Position
    move: HoldemMove
    is_all_in: bool
    raises_to: range
    """The amounts to which it could have bet or raised."""

    @property
    def paid(self) -> int:
        """What it added to the pot."""
        if isinstance(self.move, int):
            return self.move - self.position.bet
        return self.position.owed if self.move is Play.CALL else 0


class PokerSeat(NamedTuple):
    """One player in a hand."""

    name: str
    style: str | None
    """A rival's. A person has none."""
    read: Read
    stack: int
    bet: int = 0
    put_in: int = 0
    """In the whole hand, this round's bet included."""
    is_in: bool = True
    cards: tuple[Card | None, ...] = ()
    """None is a card face down."""
    won: int = 0
    """What it has been paid from the pots."""


class Pot(NamedTuple):
    """Some chips, and the seats that can win them or, once they are awarded, that have."""

    amount: int
    seats: tuple[int, ...]


class HoldemView(NamedTuple):
    """The seats begin after the button, so the last seat has it."""

    seats: tuple[PokerSeat, ...] = ()
    big_blind: int = 2
    board: tuple[Card, ...] = ()
    pots: tuple[Pot, ...] = ()
    """The main pot, and then any side pots."""
    awarded: tuple[Pot, ...] = ()
    actions: tuple[Action, ...] = ()
    position: Position | None = None
    """Of the seat whose turn it is."""
    raises_to: range = range(0)
    """The amounts to which that seat may bet or raise."""

    @property
    def still_in(self) -> list[int]:
        """The seats that have neither folded nor thrown a beaten hand away."""
        return [at for at, seat in enumerate(self.seats) if seat.is_in]

    @property
    def folded(self) -> set[int]:
        """The seats that have folded."""
        return {each.position.seat for each in self.actions if each.move is Play.FOLD}

    @property
    def turn(self) -> Position:
        """The `position`, where it is known to be somebody's turn."""
        assert self.position is not None
        return self.position

    @property
    def terms(self) -> str:
        """The rules in a line, for the history."""
        return f"No limit, blinds ${self.big_blind // 2:,} and ${self.big_blind:,}"

    @property
    def usual_raises(self) -> list[int]:
        """The nearest that are allowed, and last all in. Some may be the same."""
        if not self.raises_to:
            return []
        amounts = map(self.turn.raise_by, _USUAL_RAISES)
        return [*map(self.allowed, amounts), self.raises_to[-1]]

    def with_seat(self, at: int, **changes: Any) -> "HoldemView":
        """The same table, but for some fields of one seat."""
        seats = list(self.seats)
        seats[at] = seats[at]._replace(**changes)
        return self._replace(seats=tuple(seats))

    def actions_of(self, seat: int) -> tuple[Action, ...]:
        """What one seat has done."""
        return tuple(each for each in self.actions if each.position.seat == seat)

    def pot_for(self, seat: int, adds: int) -> int:
        """As much of the pot as a seat could win, once it has added so much."""
        own = self.seats[seat].put_in + adds
        return adds + sum(min(each.put_in, own) for each in self.seats)

    def allowed(self, amount: int) -> int:
        """The nearest bet or raise to this that may be made."""
        return min(max(amount, self.raises_to[0]), self.raises_to[-1])

    def before(self, count: int) -> "HoldemView":
        """An open hand as it stood when only so many actions had been made. It has no pots."""
        seats, position = list(self.seats), self.actions[count].position
        for action in reversed(self.actions[count:]):
            was, seat = action.position, seats[action.position.seat]
            paid = action.paid
            seats[was.seat] = seat._replace(
                stack=seat.stack + paid, put_in=seat.put_in - paid, is_in=True, cards=(None, None)
            )
        # Whoever is still in has matched all the bets of the earlier rounds.
        earlier = seats[position.seat].put_in - position.bet
        return HoldemView(
            tuple(seat._replace(bet=max(seat.put_in - earlier, 0)) for seat in seats),
            self.big_blind,
            self.board[: position.street],
            actions=self.actions[:count],
            position=position,
            raises_to=self.actions[count].raises_to,
        )
