"""The course: its stages, their drills and the pass marks."""

from collections.abc import Callable
from dataclasses import dataclass
from hashlib import sha256

from casino_tui.games.blackjack import BlackjackRules
from casino_tui.games.blackjack.chart import ROWS, UP_CARDS
from casino_tui.games.blackjack.counting import indices
from casino_tui.games.blackjack.engine import chart_column
from casino_tui.learn.counting import questions
from casino_tui.learn.counting.questions import Setting, Topics


def _chart(rules: BlackjackRules) -> object:
    return [chart_column(rules, up)[row].ranking[0].value for up in UP_CARDS for row in ROWS]


def _indices(rules: BlackjackRules) -> object:
    return [str(each) for each in indices(rules)]


@dataclass(frozen=True)
class Drill:
    """Some questions, and the mark that passes them."""

    id: str
    title: str
    topics: Callable[[Setting], Topics] | None
    """The test has none: it is played, and is as long as the shoe."""
    length: int
    percent: int
    seconds: float
    each: str = "an answer"
    """What the seconds are for."""
    depends_on: Callable[[BlackjackRules], object] = lambda rules: None

    @property
    def mark(self) -> str:
        """Such as `19 of 20, at 5 s an answer`."""
        needed = -(-self.length * self.percent // 100)
        right = f"{needed} of {self.length}" if self.length else f"{self.percent}%"
        return f"{right}, at {self.seconds:g} s {self.each}"

    def counted(self, seconds: float) -> float:
        """An answer's time, cut short so that one interruption does not fail a long drill."""
        return min(seconds, 10 * self.seconds)

    def is_passed(self, correct: int, asked: int, seconds: float) -> bool:
        """Whether a result meets the mark in both accuracy and pace."""
        return 100 * correct >= self.percent * asked and seconds <= self.seconds

    def answers_at(self, rules: BlackjackRules) -> str:
        """A digest that two tables share if their right answers are the same. It can be slow."""
        return sha256(repr(self.depends_on(rules)).encode()).hexdigest()[:12]


@dataclass(frozen=True)
class CourseStage:
    """A lesson, and the drills that pass it."""

    id: str
    title: str
    drills: tuple[Drill, ...]


def _stage(drill: Drill) -> CourseStage:
    return CourseStage(drill.id, drill.title, (drill,))


COUNTDOWN = Drill("deck", "A deck, against the clock", questions.a_whole_deck, 2, 100, 30, "a deck")
TEST = Drill(
    "test",
    "The test",
    None,
    length=0,
    percent=90,
    seconds=6,
    depends_on=lambda rules: (rules.decks, _chart(rules), _indices(rules)),
)
STAGES = (
    _stage(
        Drill("strategy", "Basic strategy", questions.basic_strategy, 40, 95, 3, "a hand", _chart)
    ),
    CourseStage(
        "running-count",
        "The running count",
        (
            Drill("cards", "Single cards", questions.single_cards, 5, 100, 1, "a card"),
            Drill("pairs", "Pairs", questions.pairs_of_cards, 5, 100, 0.8, "a card"),
            Drill("hands", "Whole hands", questions.whole_hands, 5, 100, 0.8, "a card"),
            COUNTDOWN,
        ),
    ),
    _stage(
        Drill("decks", "Decks left", questions.decks_left, 12, 90, 4, depends_on=lambda r: r.decks)
    ),
    _stage(Drill("true-count", "The true count", questions.true_counts, 20, 90, 5)),
    _stage(Drill("indices", "Index plays", questions.index_plays, 30, 90, 4, "a hand", _indices)),
    _stage(Drill("bets", "Betting by the count", questions.bets, 15, 90, 5)),
    _stage(TEST),
)
