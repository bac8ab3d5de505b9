"""`daily`."""

from datetime import datetime

from casino_tui.cards import Pile
from casino_tui.cli.output import print_json, print_table
from casino_tui.cli.parser import Flags
from casino_tui.learn.daily.questions import BlackjackQuestion, Question, questions_for
from casino_tui.words import listed


def daily(flags: Flags) -> int:
    """A day's questions, without the answers."""
    day = flags.date or datetime.now().astimezone().date()
    questions = questions_for(day)
    if "json" in flags:
        print_json([_as_json(each) for each in questions])
    else:
        rows = [(number, *_as_row(each)) for number, each in enumerate(questions, 1)]
        print_table(flags, f"The Daily Ten, {day}", [">", "Game", "Cards", "Question"], rows)
    return 0


def _as_json(question: Question) -> dict[str, object]:
    hand = [card.code for card in question.hand]
    if not isinstance(question, BlackjackQuestion):
        return {"game": "video-poker", "hand": hand}
    moves = question.advice.decision.moves
    return {"game": "blackjack", "hand": hand, "up": question.up.code, "moves": moves}


def _as_row(question: Question) -> tuple[str, str, str]:
    hand = Pile(question.hand)
    if not isinstance(question, BlackjackQuestion):
        return "Video Poker", str(hand), "Which do you hold?"
    moves = listed(question.advice.decision.moves, "or")
    return "Blackjack", f"{hand} against {question.up}", f"{moves.capitalize()}?"
