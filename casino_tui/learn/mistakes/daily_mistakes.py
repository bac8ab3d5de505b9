"""What a wrong answer to the Daily Ten was, from its day, its place and its cost."""

from dataclasses import replace
from datetime import date

from casino_tui.games.blackjack import rulings
from casino_tui.games.video_poker import coach
from casino_tui.games.video_poker.holds import hold_values
from casino_tui.learn.daily.questions import PAYTABLE, RULES, BlackjackQuestion, questions_for
from casino_tui.learn.strategy.drill import STAKE
from casino_tui.rounds import Ruling
from casino_tui.store.history.mistakes import MistakeRecord


def work_out(daily: MistakeRecord) -> tuple[str, str, Ruling]:
    """Its game, its rules and its ruling, priced as a drill's is. This deals the day's ten again.

    The answer itself is not stored, so it is taken to be the wrong one that costs as much.
    """
    question = questions_for(date.fromisoformat(daily.rules))[int(daily.topic)]
    cents = daily.practice_cents
    if isinstance(question, BlackjackQuestion):
        moves = {move: question.mark(move) for move in question.advice.values}
        gaps = {move: abs(m.cost.cents - cents) for move, m in moves.items() if not m.is_right}
        decision = replace(question.advice.decision, stake=STAKE)
        return "blackjack", str(RULES), rulings.ruling(decision, min(gaps, key=gaps.__getitem__))
    holds = {each.hold: question.mark(each.hold) for each in hold_values(PAYTABLE, question.hand)}
    misses = {hold: abs(m.cost.cents - cents) for hold, m in holds.items() if not m.is_right}
    hold = min(misses, key=misses.__getitem__)
    return "video-poker", str(PAYTABLE), coach.ruling(PAYTABLE, question.hand, hold, STAKE)
