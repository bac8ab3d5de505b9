"""What every game answers: who is in a round with what at stake, its steps, and its results."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from enum import Enum
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from casino_tui.errors import Refusal
from casino_tui.money import LARGEST_AMOUNT, ZERO, Money
from casino_tui.player import BEST_PAYOFF, Outcome, Player, check_bet, name_key

Policy = Callable[[Any, Sequence[Any]], Any]
"""A computer player: from a game's view and the legal moves, to one of them."""

ALL_IN_LUCK = "all-in luck"
"""A second line of a result at poker, which sets apart what the cards did after an all-in."""


class Spot(NamedTuple):
    """A place on the felt that takes a stake."""

    id: str
    best_payoff: int = BEST_PAYOFF
    """The most that a dollar here can win, so that no balance outgrows the player file."""
    title: str = ""
    pays: str = ""
    """The rest of a sentence that begins with the title, for a spot beside the main bet."""
    takes_a_seat: bool = False
    """Whether a stake here is dealt a hand of its own."""


@dataclass(frozen=True)
class Stake:
    """An amount on a spot."""

    spot: str
    amount: Money


class Entrant(NamedTuple):
    """A seat in a round: an account or, with a `policy`, a computer that has none."""

    player: Player
    stakes: tuple[Stake, ...] = ()
    policy: Policy | None = None


@dataclass(frozen=True)
class BetLine:
    """One bet, and what it won or lost."""

    spot: str
    amount: Money
    net: Money
    house_edge: float = 0.0
    """The share of it that was lost on average. The dealer fills this in."""


class Result(NamedTuple):
    """One account's round."""

    outcome: Outcome
    cards: str
    bets: tuple[BetLine, ...] = ()
    remark: str = ""
    """Why it ended so, for someone who has not seen it."""
    came_first: bool = False
    """In a game of players against each other, whether this one won it."""
    risked: Money | None = None
    """What went into the pot, at a game whose stake is only the most that could have."""


def check_stakes(entrants: Iterable[Entrant], spots: Sequence[Spot]) -> None:
    """Refuse an unknown spot, and stakes that an account cannot make all together."""
    payoffs = {spot.id: spot.best_payoff for spot in spots}
    bets, could_win = [], dict[str, Money]()
    for entrant in entrants:
        player, key = entrant.player, name_key(entrant.player.name)
        for stake in entrant.stakes:
            if stake.spot not in payoffs:
                raise Refusal(f"This game takes no bet on '{stake.spot}'.")
            bets.append((player, stake.amount))
            could_win[key] = could_win.get(key, ZERO) + stake.amount * payoffs[stake.spot]
    check_bets(bets)
    for player, _ in bets:
        if player.balance + could_win[name_key(player.name)] > LARGEST_AMOUNT:
            raise Refusal("That could win more than an account can hold. Bet less.")


def check_bets(bets: Sequence[tuple[Player, Money]]) -> None:
    """Refuse a bad bet, or several by one account that come to more than it can stake."""
    for player, amount in bets:
        check_bet(player, amount)
    if len(bets) == 1:
        return
    staked: dict[str, Money] = {}
    for player, amount in bets:
        key = name_key(player.name)
        staked[key] = staked.get(key, ZERO) + amount
        if staked[key] > player.largest_bet:
            raise Refusal(
                f"{player.name}'s bets come to {staked[key]}, and the most is {player.largest_bet}."
            )


def by_account(nets: Sequence[tuple[Player, Money]]) -> tuple[Outcome, ...]:
    """One outcome for each account, however many bets it made, in the order of their first."""
    if len(nets) == 1:  # A simulation's every round.
        player, net = nets[0]
        return (Outcome(player.name, net, net.cents > 0),)
    totals: dict[str, tuple[str, Money]] = {}
    for player, net in nets:
        name, so_far = totals.get(name_key(player.name), (player.name, ZERO))
        totals[name_key(name)] = name, so_far + net
    return tuple(Outcome(name, net, net > ZERO) for name, net in totals.values())


Holder = int | str
"""A seat's number, or the name of one of the house's hands."""

ViewT = TypeVar("ViewT")


@dataclass(frozen=True)
class Dealt:
    """A card was dealt. None is one face down."""

    to: Holder
    card: Hashable | None


@dataclass(frozen=True)
class Turned:
    """A card was turned face up."""

    holder: Holder
    card: Hashable


@dataclass(frozen=True)
class Moved:
    """A seat made one of its game's moves."""

    seat: int
    move: Any


@dataclass(frozen=True)
class Judged:
    """The rules said something of a hand, for one of its game's reasons."""

    holder: Holder
    reason: Enum


@dataclass(frozen=True)
class Paid:
    """A stake was paid, returned or, with a negative net, lost."""

    seat: int
    spot: str
    net: Money


@dataclass(frozen=True)
class TurnPassed:
    """The game waits for this seat. None is for nobody."""

    to: int | None


Event = Dealt | Turned | Moved | Judged | Paid | TurnPassed


@dataclass(frozen=True)
class Step(Generic[ViewT]):
    """An event, and the table as everyone could see it afterwards."""

    event: Event
    view: ViewT


MoveT = TypeVar("MoveT")


class Game(Protocol[MoveT, ViewT]):
    """Round after round from one set of cards. What it refuses, with `Refusal`, changes nothing."""

    @property
    def terms(self) -> str:
        """The rules in a line, for the history."""

    @property
    def actor(self) -> str | None:
        """The name of whoever must decide, while a round is open."""

    @property
    def results(self) -> tuple[Result, ...] | None:
        """One for each entrant's name, once the round is decided."""

    def shuffle_if_due(self) -> bool:
        """Between rounds, shuffle if the rules call for it, and say whether they did."""

    def house_edge(self, spot: str) -> float:
        """The share of a stake on this spot that the next round loses on average."""

    def start(self, entrants: Sequence[Entrant]) -> list[Step[ViewT]]:
        """Open a round, and play it as far as the first decision."""

    def legal_moves(self) -> list[MoveT]:
        """The moves that are allowed now."""

    def refusal(self, move: MoveT) -> str | None:
        """Why a move is not allowed now, or None if it is."""

    def act(self, move: MoveT) -> list[Step[ViewT]]:
        """Make a move, and play on as far as the next decision."""

    def parting_move(self) -> MoveT:
        """The move to make for someone who leaves in mid-round."""

    def view(self) -> ViewT:
        """The table as the players see it now."""

    def every_card(self) -> Iterable[Hashable]:
        """All its cards, wherever they lie."""
