"""A decision as the history keeps it."""

from casino_tui.games.blackjack.chart import Row
from casino_tui.games.blackjack.coach import Decision, advise, chart_move
from casino_tui.games.blackjack.rules import Move
from casino_tui.rounds import Ruling
from casino_tui.words import up_card


def ruling(decision: Decision, move: Move) -> Ruling:
    """As the coach sees it: the chart's move or an index's is no mistake. This loads NumPy."""
    situation = f"{decision.row} v {decision.up}" if decision.row else "insurance"
    if move is chart_move(decision) or not (advice := advise(decision)).is_mistake(move):
        return Ruling(situation, move.value, move.value)
    return Ruling(
        situation, move.value, advice.best.value, advice.cost(move), _habit(decision, move)
    )


def _habit(decision: Decision, move: Move) -> str:
    if decision.row is None:
        return "take even money" if decision.is_even_money else "take insurance"
    return habit_of(decision.row, decision.up, move)


def habit_of(row: Row, up: int, move: Move) -> str:
    """A wrong move in words, such as `stand on 16 against a 10`."""
    verb = "stand on" if move is Move.STAND else move.value
    return f"{verb} {str(row).removeprefix('hard ')} against {up_card(up)}"
