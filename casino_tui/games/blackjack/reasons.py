"""Why the chart says what it does, and when the count overrules it. This loads NumPy."""

from collections.abc import Callable, Collection, Sequence
from math import floor

import numpy as np

from casino_tui.cards.card import full_shoe
from casino_tui.games.blackjack.chart import ROWS, UP_CARDS, Row
from casino_tui.games.blackjack.coach import Advice, Decision, chart_move
from casino_tui.games.blackjack.counting import shown_true_count
from casino_tui.games.blackjack.dealer_odds import dealer_odds
from casino_tui.games.blackjack.engine import chart_column
from casino_tui.games.blackjack.hand_values import POINTS
from casino_tui.games.blackjack.indices import counted_move, indices_for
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
        hands = f"soft {_span(alike)}" if row.kind == "soft" else _span(alike)
    against = "anything" if len(ups) == len(UP_CARDS) else _span(ups)
    verb = "Stand on" if move is Move.STAND else move.title()
    return f"{verb} {hands} against {against}: {_reason(rules, row, up, moves)}."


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
    return f"The index: {applying[-1]}, and the true count {verb} {signed(shown)}."


def lesson(advice: Advice, move: Move) -> str:
    """What to learn from a move: the index if it applies, and else after a mistake the rule."""
    decision = advice.decision
    if (note := index_note(decision, is_past=True)) or not advice.is_mistake(move):
        return note
    rules, row, up = decision.rules, decision.row, decision.up
    if advice.best is not advice.by_the_chart:
        return ""
    if row is None:
        tens = decision.unseen[9] / sum(decision.unseen)
        return f"Decline it: it needs a third of the cards to be tens, and {tens:.0%} are."
    return rule_of_thumb(rules, row, up, decision.moves)


def _reason(rules: BlackjackRules, row: Row, up: int, moves: Collection[Move]) -> str:
    cell = chart_column(rules, up)[row]
    move, rival, *_ = (each for each in cell.ranking if each in moves)
    busts, card = f"{dealer_busts(rules, up):.0%}", up_card(up)
    if row.kind == "hard" and 12 <= row.number <= 16 and move is Move.STAND:
        return f"the dealer busts {busts} from {card}"
    if row.kind == "hard" and 12 <= row.number <= 16 and move is Move.HIT:
        return f"the dealer busts only {busts} from {card}"
    return f"it averages {cell.values[move]:+.1%}, and {rival} {cell.values[rival]:+.1%}"


def _run(values: Sequence[int], at: int, belongs: Callable[[int], bool]) -> Sequence[int]:
    """The unbroken stretch of values round one that all belong."""
    low = high = at
    while low and belongs(values[low - 1]):
        low -= 1
    while high + 1 < len(values) and belongs(values[high + 1]):
        high += 1
    return values[low : high + 1]


def _span(values: Sequence[int]) -> str:
    return " to ".join("ace" if n == 1 else str(n) for n in dict.fromkeys((values[0], values[-1])))
