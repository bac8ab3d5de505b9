"""The bets that are worth trying, and their trial."""

from collections.abc import Iterator, Sequence

import numpy as np

from casino_tui.tournament.estimates.chart_rounds import Array
from casino_tui.tournament.estimates.copies import LEAST, Rng
from casino_tui.tournament.estimates.payoffs import BANKER, PLAYER, TIE, has_sides, payoffs
from casino_tui.tournament.estimates.rollouts import CHOOSING, as_numbers, futures_for, try_bets
from casino_tui.tournament.view import View

Candidate = tuple[int, int]
"""An amount and a side."""
_FEWEST_FUTURES = 100


def candidates(view: View, seat: int, step: int, rivals: int, grain: int = 1) -> list[Candidate]:
    """Round amounts `step` apart, and those that just beat one of the few rivals to beat.

    With a `grain` of 10, the second kind are rounded to tens on their safe side.
    """
    most, found = view.seats[seat].most_bet.whole_dollars, set[Candidate]()
    others = [other for other in view.order if other != seat]
    others.sort(key=lambda other: -view.seats[other].chips.cents)
    sides = [BANKER, PLAYER] if has_sides(view) else [BANKER]
    for side in [*sides, TIE] if has_sides(view) and view.hands - view.hand < 2 else sides:
        amounts = [LEAST, most, *(range(step, most, step) if side != TIE else ())]
        for other in others[max(view.aim - rivals, 0) :][:rivals]:
            amounts += _just_enough(view, seat, side, other, grain)
        found |= {(amount, side) for amount in amounts if LEAST <= amount <= most}
    return sorted(found)


def _just_enough(view: View, seat: int, side: int, other: int, grain: int) -> Iterator[int]:
    """The least that wins enough to pass another seat, and the most that can be lost above it."""
    them = view.seats[other]
    lead = view.seats[seat].chips.cents - them.chips.cents
    likely = [(LEAST, BANKER), (them.most_bet.whole_dollars, BANKER)]
    for bet, their_side in [as_numbers(them.bet)] if them.bet else likely:
        if has_sides(view):
            endings = [(each.pays[side], each.pays[their_side]) for each in payoffs(view)]
        elif view.is_last_hand:
            endings = [(100, 100), (100, 0), (100, 200), (200, 100), (-100, -100), (-100, 0)]
            endings += [(100, 150), (-100, 100), (-50, -100)]
        else:
            endings = [(100, 100), (-100, -100)]
        for mine, theirs in endings:
            ahead = lead - bet * theirs
            if mine > 0:
                yield (-ahead // (mine * grain) + 1) * grain
            elif mine < 0:
                yield (ahead - 1) // (-mine * grain) * grain


def trial(
    view: View, seat: int, bets: Sequence[Candidate], work: int, rng: Rng, stock: int = CHOOSING
) -> Array:
    """The seat's shares of the win, by bet and future, from as many futures as the work allows."""
    count = max(futures_for(view, work, len(bets)), _FEWEST_FUTURES)
    return try_bets(view, seat, bets, count, rng, stock)


def sampling_error(differences: Array) -> float:
    """The standard error of the average difference between two bets' shares."""
    return float(differences.std(ddof=1, dtype=np.float64) / np.sqrt(len(differences)))
