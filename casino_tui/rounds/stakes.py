"""Who is in a round with what at stake, and what that came to."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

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
