"""The best bets, how a choice compares with them, and why, in words that the numbers bear out."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Generic, NamedTuple, TypeVar

import numpy as np

from casino_tui.money import Money
from casino_tui.play.seats import Wager
from casino_tui.rounds.info import Payoff
from casino_tui.tournament.estimates.chances import (
    CHECKING,
    CHOOSING,
    Candidate,
    as_numbers,
    as_wager,
    candidates,
    rng_for,
    sampling_error,
    trial,
)
from casino_tui.tournament.estimates.copies import BANKER, TIE, Array, payoffs
from casino_tui.tournament.settings import LEAST_BET, chips_words
from casino_tui.tournament.view import ContestantView, View
from casino_tui.words import listed, points

ORDINARY_BET = 100
_HEAT_WORK, _FINAL_WORK, _CHECK_WORK = 2_000_000, 3_000_000, 2_500_000
_ADVISED, _FINALISTS = 3, 12
_CLEARLY = 3
"""A mistake gives away more than so many sampling errors."""
_TRIFLE = 1
"""It is also more than so many points down, which allows for what is assumed of the others."""
_AS_GOOD = 0.001


ChoiceT = TypeVar("ChoiceT")


class Tip(NamedTuple, Generic[ChoiceT]):
    """A bet or a move, the chance of winning the tournament that it leaves, and why."""

    choice: ChoiceT
    chance: float
    reason: str


class Rating(NamedTuple, Generic[ChoiceT]):
    """How a choice compares with the best one."""

    chance: float
    best: Tip[ChoiceT]
    given_away: float
    error: float
    """The sampling error of `given_away`. Moves are not sampled, and have none."""
    gain: float
    """How much better it was than a bet of 100, or than the chart's move."""
    aim: str = "to win"

    @property
    def points_down(self) -> int:
        """How far the figure that is shown is below the best one's."""
        return points(self.best.chance) - points(self.chance)

    @property
    def is_near_the_best(self) -> bool:
        """Whether the figures themselves show that it is good enough."""
        return self.points_down <= _TRIFLE

    @property
    def is_mistake(self) -> bool:
        """Whether it clearly gave something away."""
        is_clear = self.given_away > _CLEARLY * self.error
        return is_clear and not self.is_near_the_best


def best_bets(view: View, seat: int) -> list[Tip[Wager]]:
    """Up to three bets that really differ, best first."""
    best = [(as_wager(view, *bet), chance) for bet, chance in _best_bets(view, seat)]
    return [Tip(wager, chance, bet_reason(view, seat, wager)) for wager, chance in best]


def rate_bet(view: View, seat: int, wager: Wager) -> Rating[Wager]:
    """The best bet is judged on other cards than chose it, so its luck there does not count."""
    made, best = as_numbers(view, wager), _best_bets(view, seat)[0][0]
    ordinary = view.seats[seat].within_limits(ORDINARY_BET).whole_dollars, BANKER
    rng = rng_for(view, CHECKING)
    shares = trial(view, seat, [made, best, ordinary], _CHECK_WORK, rng, CHECKING)
    chance, best_chance, ordinary_chance = shares.mean(axis=1, dtype=np.float64).tolist()
    if best_chance < chance:
        best, best_chance = made, chance
    given_away, error = best_chance - chance, sampling_error(shares[1] - shares[0])
    better = as_wager(view, *best)
    advice = Tip(better, best_chance, better_bet_reason(view, seat, better, wager))
    return Rating(chance, advice, given_away, error, chance - ordinary_chance, view.aim)


@lru_cache(maxsize=16)
def _best_bets(view: View, seat: int) -> list[tuple[Candidate, float]]:
    rng, is_late = rng_for(view, CHOOSING), view.hands - view.hand < 2
    rivals = len(view.seats) if view.is_last_hand else 2 if is_late else 1
    grains = (1, 10) if is_late else (10,)
    step = 50 if is_late else 100
    bets = sorted({bet for grain in grains for bet in candidates(view, seat, step, rivals, grain)})
    # Several kinds of bet go to the final, and not only the near copies of one.
    heat = trial(view, seat, bets, _HEAT_WORK, rng)
    kinds = _distinct(view, seat, bets, heat, _ADVISED + 1)
    leaders = np.argsort(-heat.sum(axis=1), kind="stable").tolist()
    bets = [bets[at] for at in list(dict.fromkeys(kinds + leaders))[:_FINALISTS]]
    final = trial(view, seat, bets, _FINAL_WORK, rng)
    chances = final.mean(axis=1, dtype=np.float64).tolist()
    chosen = [(bets[at], chances[at]) for at in _distinct(view, seat, bets, final, _ADVISED)]
    return sorted(chosen, key=lambda each: -each[1])


def _distinct(
    view: View, seat: int, bets: Sequence[Candidate], shares: Array, count: int
) -> list[int]:
    """The places of the best bets that are far apart. The roundest stands for its equals."""
    chances, most = shares.mean(axis=1), view.seats[seat].most_bet.whole_dollars
    left, chosen = list(range(len(bets))), list[int]()

    def roundness(at: int) -> tuple[bool, bool, float]:
        amount = bets[at][0]
        return (
            amount in (view.seats[seat].least.whole_dollars, most) or amount % 50 == 0,
            amount % 10 == 0,
            chances[at],
        )

    while left and len(chosen) < count:
        best = max(left, key=chances.__getitem__)
        equals = [at for at in left if chances[best] - chances[at] <= _AS_GOOD]
        chosen.append(max(equals, key=roundness))
        amount, side = bets[chosen[-1]]
        left = [at for at in left if bets[at][1] != side or abs(bets[at][0] - amount) > most // 7]
    return chosen


def bet_reason(view: View, seat: int, wager: Wager) -> str:
    """A bet that cannot be seen yet is taken at its worst, so what is promised holds."""
    if view.stop:
        return _either_way(*view.win_and_loss(seat, wager))
    me = view.seats[seat]
    others = [view.seats[other] for other in view.order if other != seat]
    if reason := (_by_sides if view.sides else _by_hands)(view, me, others, wager):
        return reason
    top, lost = max(other.chips for other in others), me.chips - wager.amount
    won = _after_a_win(view, seat, wager)
    if wager.amount == LEAST_BET:
        return "it keeps your chips, and lets the others take the risks"
    enough = "more than anyone has now"
    if lost > top:
        return f"a loss leaves {chips_words(lost)}, {enough}"
    if me.chips <= top < won:
        return f"a win makes {chips_words(won)}, {enough}"
    return _either_way(won, lost)


def _either_way(won: Money, lost: Money) -> str:
    return f"a win makes {chips_words(won)}, and a loss leaves {chips_words(lost)}"


def better_bet_reason(view: View, seat: int, better: Wager, made: Wager) -> str:
    """A reason that would hold for the bet that was made explains nothing."""
    reason, chips = bet_reason(view, seat, better), view.seats[seat].chips
    if view.stop or better.amount == made.amount or reason != bet_reason(view, seat, made):
        return reason
    if better.amount < made.amount:
        kept, own = (chips_words(chips - each.amount) for each in (better, made))
        return f"a loss leaves {kept}, and not {own}"
    won, own = (chips_words(_after_a_win(view, seat, each)) for each in (better, made))
    return f"a win makes {won}, and not {own}"


def _after_a_win(view: View, seat: int, wager: Wager) -> Money:
    side = as_numbers(view, wager)[1]
    wins = [each.pays[side] for each in payoffs(view) if each.winner == wager.side]
    pays = min(wins) if wager.side else 100
    return view.seats[seat].chips + Money(wager.amount.whole_dollars * pays)


def _by_hands(
    view: View, me: ContestantView, others: list[ContestantView], wager: Wager
) -> str | None:
    """Wins and losses here are ordinary ones, with no double, split or blackjack."""
    won, lost = me.chips + wager.amount, me.chips - wager.amount
    high = max(o.chips + (o.bet.amount if o.bet else o.most_bet) for o in others)
    low = max(o.chips - (o.bet.amount if o.bet else LEAST_BET) for o in others)
    top, everyone = max(each.chips for each in others), "both" if len(others) == 1 else "all"
    ahead = "stay ahead" if me.chips > top else "go ahead"
    is_safe = "an ordinary win cannot catch you"
    if lost > high:
        return f"even if you lose, {is_safe}"
    if won > high:
        return f"if you {everyone} win, you {ahead}"
    if lost > low and lost >= LEAST_BET:
        return f"if you {everyone} lose, you {ahead}"
    if won + wager.amount > high and lost >= wager.amount and won <= top:
        return f"if you double and win, {is_safe}"
    return None


def _by_sides(
    view: View, me: ContestantView, others: list[ContestantView], wager: Wager
) -> str | None:
    def after(seat: ContestantView, bet: Wager | None, ending: Payoff) -> Money:
        if bet is None:  # Tie is too rare a bet to allow for.
            return seat.chips + Money(seat.most_bet.whole_dollars * max(ending.pays[:2]))
        amount, side = as_numbers(view, bet)
        return seat.chips + Money(amount * ending.pays[side])

    fails = {
        ending.winner
        for ending in payoffs(view)
        if after(me, wager, ending) <= max(after(o, o.bet, ending) for o in others)
    }
    sides = [side.title() for side in view.sides[:2] if side not in fails]
    ahead = "you are ahead"
    if sides:
        return f"{'whether' if sides[1:] else 'if'} {listed(sides, 'or')} wins, {ahead}"
    tie = view.sides[TIE]
    if wager.side == tie and tie not in fails and all(each.bet for each in others):
        return f"if it is a tie, {ahead}"
    return None
