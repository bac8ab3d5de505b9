"""What a rival bets and plays. It is given only what a person in its seat could see."""

from collections.abc import Sequence
from random import Random

import numpy as np

from casino_tui.games.blackjack.computer import by_the_chart
from casino_tui.games.blackjack.info import rules_for
from casino_tui.games.blackjack.rules import Move
from casino_tui.games.blackjack.views import TableView
from casino_tui.money import Money
from casino_tui.play.seats import Wager
from casino_tui.tournament.estimates.card_play import earlier_hand_chances, last_hand_chances
from casino_tui.tournament.estimates.copies import BettingRule, Copies, Rng, has_sides
from casino_tui.tournament.estimates.rollouts import (
    Candidate,
    as_numbers,
    as_wager,
    candidates,
    futures_for,
    hands_left,
    sampling_error,
    trial,
)
from casino_tui.tournament.rivals.habits import HABITS, RULE_OF_THUMB, habits_of
from casino_tui.tournament.view import View

SHARK = "shark"
_HORIZON = 4
"""With more hands left than this, bets differ by less than a quick look ahead can measure."""
_WORK = 120_000
_CHALLENGERS = 3
_CARD_HORIZON = 3
"""With more hands left than this, leaving the chart gains next to nothing."""
_CARD_WORK, _FEWEST_FUTURES = 20_000, 500
_BIG_BET = Money.dollars(100)
_ROUNDING, _SAMPLING = 1e-9, 0.003


def choose_bet(style: str, view: View, seat: int, rng: Random) -> Wager:
    """The bet of a rival whose turn it is."""
    generator = np.random.default_rng(rng.getrandbits(64))
    if style == SHARK and looks_ahead(view):
        return as_wager(view, *best_bet(view, seat, generator))
    habit = HABITS.get(style) or habits_of(view, advised=seat)[seat]
    habit = RULE_OF_THUMB if _could_stay_level(view) else habit
    return as_wager(view, *habitual_bet(habit, view, seat, generator))


def _could_stay_level(view: View) -> bool:
    """In a Punto Banco play-off with no person in it, habits that bet alike would never part."""
    are_all_rivals = all(view.seats[seat].style for seat in view.order)
    return view.hand > view.hands and has_sides(view) and are_all_rivals


def choose_move(
    style: str, view: View, seat: int, table: TableView, moves: Sequence[Move], rng: Random
) -> Move:
    """By the chart, but a shark plays to win the tournament and not the hand."""
    usual = by_the_chart(rules_for(dict(view.rules)), table, moves)
    if style != SHARK or not plays_to_win(view, seat):
        return usual
    if view.is_last_hand:
        return ranked(last_hand_chances(view, table, moves), usual)[0]
    if usual in (Move.SPLIT, Move.DECLINE) or len(table.seats[view.order.index(seat)].hands) > 1:
        return usual
    moves = [move for move in moves if move is not Move.SPLIT]
    futures = max(futures_for(view, _CARD_WORK), _FEWEST_FUTURES)
    generator = np.random.default_rng(rng.getrandbits(64))
    chances = earlier_hand_chances(view, table, moves, futures, generator)
    return ranked(chances, usual, margin=_SAMPLING)[0]


def plays_to_win(view: View, seat: int) -> bool:
    """Whether so much rides on a shark's cards that it may leave the chart."""
    bet = view.seats[seat].bet
    is_big = bet is not None and bet.amount >= _BIG_BET
    # Before the last hand, its look ahead would leave a stop's perks out.
    return view.is_last_hand or (is_big and hands_left(view) <= _CARD_HORIZON and not view.stop)


def ranked(chances: dict[Move, float], usual: Move, margin: float = _ROUNDING) -> list[Move]:
    """The moves, best first. Another must beat the chart's by the margin."""
    return sorted(chances, key=lambda move: -chances[move] - margin * (move is usual))


def looks_ahead(view: View) -> bool:
    """Whether a shark tries bets out now, or goes by the rule of thumb."""
    if view.hand > view.hands and has_sides(view):
        return False  # Copying is the best bet there, so two sharks would stay level for ever.
    return hands_left(view) <= _HORIZON or view.stop is not None


def best_bet(view: View, seat: int, rng: Rng) -> Candidate:
    """The best bets of a short heat challenge the rule of thumb, which wins a close final."""
    usual, left = habitual_bet(habits_of(view)[seat], view, seat, rng), hands_left(view)
    rivals = {1: 2, 2: 2, 3: 1}.get(left, 0)
    bets = [bet for bet in candidates(view, seat, 125, rivals) if bet != usual]
    if len(bets) > _CHALLENGERS:
        wins = trial(view, seat, bets, _WORK, rng).sum(axis=1)
        bets = [bets[at] for at in np.argsort(-wins, kind="stable")[:_CHALLENGERS]]
    bets.insert(0, usual)
    shares = trial(view, seat, bets, _WORK, rng)
    return bets[np.argmax([gain.mean() - sampling_error(gain) / 2 for gain in shares - shares[0]])]


def habitual_bet(habit: BettingRule, view: View, seat: int, rng: Rng) -> Candidate:
    """What a habit bets at this one table."""
    tables = Copies(view, copies=1)
    for other in view.order:
        if (bet := view.seats[other].bet) and not view.is_secret:
            tables.bets[other], tables.sides[other] = as_numbers(bet)
            tables.show(other)
    amount, side = (int(np.asarray(each).item()) for each in habit.bet(tables, seat, rng))
    return view.seats[seat].within_limits(amount).whole_dollars, side
