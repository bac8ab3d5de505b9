"""The move that a rival makes, and the one that the coach advises on a last hand."""

from collections.abc import Sequence
from functools import partial
from random import Random

import numpy as np

from casino_tui.games.blackjack import BlackjackGame, Move, TableView
from casino_tui.games.blackjack.bets import HAND
from casino_tui.games.blackjack.computer import by_the_chart
from casino_tui.games.blackjack.info import rules_for
from casino_tui.money import Money
from casino_tui.player import Player
from casino_tui.rounds import Entrant, Stake
from casino_tui.tournament.blackjack.prospects import earlier_hand_chances, last_hand_chances
from casino_tui.tournament.estimates.chances import futures_for
from casino_tui.tournament.estimates.coach import Rating, Tip
from casino_tui.tournament.rivals import SHARK
from casino_tui.tournament.view import View
from casino_tui.words import points

_CARD_HORIZON = 3
"""With more hands left than this, leaving the chart gains next to nothing."""
_CARD_WORK, _FEWEST_FUTURES = 20_000, 500
_BIG_BET = Money.dollars(100)
_ROUNDING, _SAMPLING = 1e-9, 0.003
_CERTAIN = 1e-9
"""A chance this near to 0 or 1 differs from it only by rounding."""


def choose_move(
    style: str, view: View, seat: int, table: TableView, moves: Sequence[Move], rng: Random
) -> Move:
    """By the chart, but a shark plays to win the tournament and not the hand."""
    usual = _usual(view, table, moves)
    if style != SHARK or not plays_to_win(view, seat):
        return usual
    if view.is_last_hand:
        return _ranked(last_hand_chances(view, table, moves), usual)[0]
    if usual in (Move.SPLIT, Move.DECLINE) or len(table.seats[view.order.index(seat)].hands) > 1:
        return usual
    moves = [move for move in moves if move is not Move.SPLIT]
    futures = max(futures_for(view, _CARD_WORK), _FEWEST_FUTURES)
    generator = np.random.default_rng(rng.getrandbits(64))
    chances = earlier_hand_chances(view, table, moves, futures, generator)
    return _ranked(chances, usual, margin=_SAMPLING)[0]


def plays_to_win(view: View, seat: int) -> bool:
    """Whether so much rides on a shark's cards that it may leave the chart."""
    bet = view.seats[seat].bet
    is_big = bet is not None and bet.amount >= _BIG_BET
    # Before the last hand, its look ahead would leave a stop's perks out.
    return view.is_last_hand or (is_big and view.hands_left <= _CARD_HORIZON and not view.stop)


def _ranked(chances: dict[Move, float], usual: Move, margin: float = _ROUNDING) -> list[Move]:
    """The moves, best first. Another must beat the chart's by the margin."""
    return sorted(chances, key=lambda move: -chances[move] - margin * (move is usual))


def nets_of_a_hand(view: View, rng: Random) -> Sequence[int]:
    """The cents that each rival wins, from the button on, at a real table."""
    game = BlackjackGame(rules_for(dict(view.rules)), rng, watched=False)
    seats = [view.seats[at] for at in view.order]
    game.start(
        [Entrant(Player(s.name, s.chips), (Stake(HAND, s.bet.amount),)) for s in seats if s.bet]
    )
    while game.turn:
        at = view.order[game.turn[0]]
        style = str(view.seats[at].style)
        game.act(choose_move(style, view, at, game.view(), game.legal_moves(), rng))
    return [outcome.net.cents for outcome in game.result or ()]


def best_moves(view: View, seat: int, table: TableView, moves: Sequence[Move]) -> list[Tip[Move]]:
    """Every legal move on a last hand, best first."""
    chances, usual = last_hand_chances(view, table, moves), _usual(view, table, moves)
    reason = partial(move_reason, chances=chances, usual=usual, is_a_stop=bool(view.stop))
    return [Tip(move, chances[move], reason(move)) for move in _ranked(chances, usual)]


def rate_move(
    view: View, seat: int, table: TableView, moves: Sequence[Move], move: Move
) -> Rating[Move]:
    """For a move on a last hand."""
    advice = best_moves(view, seat, table, moves)
    chances = {each.choice: each.chance for each in advice}
    given_away = max(advice[0].chance - chances[move], 0.0)
    gain = chances[move] - chances[_usual(view, table, moves)]
    return Rating(chances[move], advice[0], given_away, 0.0, gain, view.aim)


def _usual(view: View, table: TableView, moves: Sequence[Move]) -> Move:
    return by_the_chart(rules_for(dict(view.rules)), table, moves)


_DOING = {
    Move.STAND: "standing",
    Move.HIT: "hitting",
    Move.DOUBLE: "doubling",
    Move.SPLIT: "splitting",
    Move.SURRENDER: "surrendering",
    Move.INSURE: "insuring",
    Move.DECLINE: "declining",
}


def move_reason(
    move: Move, chances: dict[Move, float], usual: Move, *, is_a_stop: bool = False
) -> str:
    """`usual` is the chart's move."""
    chance, best, doing = chances[move], max(chances.values()), _DOING[move]
    win, wins = ("meet the goal", "meets the goal") if is_a_stop else ("win", "wins")
    if best < _CERTAIN:
        return f"no move can {win} now"
    if chance < _CERTAIN:
        return f"{doing} cannot {win}"
    if chance > 1 - _CERTAIN:
        return f"{doing} is sure to {win}"
    if chance < best - _CERTAIN:
        return f"{doing} {wins} less often"
    if move is usual:
        return "the chart's move is also best for the tournament"
    if chances[usual] < _CERTAIN:
        return f"{_DOING[usual]} cannot {win}, but {doing} can"
    if points(chances[usual]) == points(best):
        return f"{doing} is as good as {_DOING[usual]}"
    return f"{doing} {wins} more often here than {_DOING[usual]}"
