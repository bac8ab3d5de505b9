"""Why the chart says what it does, and when the count overrules it. This loads NumPy."""

from collections.abc import Callable, Collection, Sequence
from math import floor

import numpy as np

from casino_tui.cards import full_shoe
from casino_tui.games.blackjack.chart import ROWS, UP_CARDS, Row
from casino_tui.games.blackjack.coach import Advice, Decision, chart_move
from casino_tui.games.blackjack.counting import counted_move, indices_for, shown_true_count
from casino_tui.games.blackjack.engine import chart_column
from casino_tui.games.blackjack.hand_values import POINTS, dealer_odds
from casino_tui.games.blackjack.rules import BlackjackRules, Move
from casino_tui.words import signed, up_card


def rule_of_thumb(
    rules: BlackjackRules, row: Row, up: int, moves: Collection[Move] = tuple(Move)
) -> str:
    """The block of the chart that a cell lies in, and the reason for its move."""

    def move_at(row: Row, up: int) -> Move:
        return next(move for move in chart_column(rules, up)[row].ranking if move in moves)

    def ups_of(row: Row) -> Sequence[int]:
        return _run(UP_CARDS, UP_CARDS.index(up), lambda other: move_at(row, other) is move)

    move = move_at(row, up)
    ups, hands = ups_of(row), str(row)
    if row.kind != "pair":
        totals = [each.number for each in ROWS if each.kind == row.kind]
        alike = _run(
            totals,
            totals.index(row.number),
            lambda n: move_at(Row(row.kind, n), up) is move and ups_of(Row(row.kind, n)) == ups,
        )
        hands = _span(alike)
        if len(alike) > 1 and alike[0] == totals[0] and row.kind == "hard":
            hands = f"{alike[-1]} or less"
        elif len(alike) > 1 and alike[-1] == totals[-1]:
            hands = f"{alike[0]} or more"
        hands = f"soft {hands}" if row.kind == "soft" else hands
    verb, reason = "stand on" if move is Move.STAND else move.value, _reason(row, up, move)
    if len(ups) == len(UP_CARDS):
        return f"Always {verb} {hands}: {reason}."
    return f"{verb.capitalize()} {hands} when the dealer shows {_span(ups)}: {reason}."


def dealer_busts(rules: BlackjackRules, up: int) -> float:
    """The chance of that from a fresh shoe, if there is no blackjack."""
    shoe = (np.array(full_shoe(rules.decks)) - (up == POINTS))[:, None]
    dealer = dealer_odds(up, rules.hits_soft_17)
    return 1 - float(dealer.standing(shoe).sum() / dealer.no_blackjack(shoe)[0])


def index_note(decision: Decision, *, is_past: bool = False) -> str:
    """The index that changes the chart's play at this count, if one does.

    Once the move `is_past`, the table shows a later count.
    """
    rules, row, up = decision.rules, decision.row, decision.up
    shown = shown_true_count(decision.unseen)
    count = floor(shown)
    plays = chart_move(decision), counted_move(rules, row, up, decision.moves, count)
    applying = [each for each in indices_for(rules, row, up) if each.play in plays]
    if plays[0] is plays[1] or not applying:
        return ""
    verb = "was" if is_past else "is"
    return f"Counters {applying[-1]}, and the true count {verb} {signed(shown)}."


def why_best(advice: Advice) -> str:
    """The reason for the best move, with no figures."""
    decision = advice.decision
    if advice.best is not advice.by_the_chart:
        chart = decision.label(advice.by_the_chart)
        return f"{chart} is usually best, but not with the cards that are left."
    if decision.row is None:
        return "The dealer has a blackjack too seldom for the offer to pay."
    return rule_of_thumb(decision.rules, decision.row, decision.up, decision.moves)


def _reason(row: Row, up: int, move: Move) -> str:
    is_soft, total = row.kind == "soft", row.number * (2 if row.kind == "pair" else 1)
    if move is Move.SURRENDER:
        return "you would lose so often that half the bet is worth keeping"
    if move is Move.SPLIT:
        special = {1: "each ace starts a strong hand", 8: "16 is the worst total there is"}
        return special.get(row.number, "the two cards do better apart")
    if move is Move.DOUBLE:
        return "the dealer is weak, and you cannot bust" if is_soft else "one card is likely to win"
    if is_soft or (row.kind == "pair" and row.number == 1):
        return "one card cannot bust you" if move is Move.HIT else "that is already a good total"
    if move is Move.HIT:
        return "you cannot bust" if total <= 11 else "standing loses more often than hitting does"
    if total >= 17:
        return "another card would usually bust you"
    return f"the dealer often busts from {up_card(up)}, so take no risk"


def _run(values: Sequence[int], at: int, belongs: Callable[[int], bool]) -> Sequence[int]:
    """The unbroken stretch of values round one that all belong."""
    low = high = at
    while low and belongs(values[low - 1]):
        low -= 1
    while high + 1 < len(values) and belongs(values[high + 1]):
        high += 1
    return values[low : high + 1]


def _span(values: Sequence[int]) -> str:
    ends = ("ace" if n == 1 else str(n) for n in dict.fromkeys((values[0], values[-1])))
    return (" or " if len(values) == 2 else " to ").join(ends)
