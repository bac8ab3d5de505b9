"""The Trainer's menu."""

from asyncio import Future
from collections.abc import Sequence
from functools import partial
from itertools import product

from casino_tui.games.blackjack import BlackjackRules
from casino_tui.games.blackjack.chart import UP_CARDS, Column
from casino_tui.games.blackjack.coach import chart_column
from casino_tui.games.blackjack.info import BLACKJACK, TABLES, rules_for
from casino_tui.training.settings import Settings
from casino_tui.training.strategy_drill import KINDS, StrategyDrill
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.kit.removal import RemovalScreen
from casino_tui.ui.kit.text import Line, Target
from casino_tui.ui.table import tables
from casino_tui.ui.table.menus import MenuScreen
from casino_tui.ui.trainer import HELP
from casino_tui.ui.trainer.counting import CountingScreen
from casino_tui.ui.trainer.course import CourseScreen
from casino_tui.ui.trainer.planner import PlannerScreen
from casino_tui.ui.trainer.record import RecordScreen
from casino_tui.ui.trainer.strategy import StrategyScreen


class TrainerScreen(MenuScreen):
    """The drills, and the record that they keep."""

    heading, help_pages = "Trainer", HELP

    def __init__(self, other_drills: Sequence[tuple[Command, str]] = ()) -> None:
        drill, count = self._drill, self._count
        rows = [
            (
                Command("m", "Mixed hands", partial(drill, *KINDS)),
                "Basic strategy: the whole chart",
            ),
            (Command("h", "Hard totals", partial(drill, "hard")), "No ace that counts 11"),
            (Command("s", "Soft totals", partial(drill, "soft")), "An ace that counts 11"),
            (Command("p", "Pairs", partial(drill, "pair")), "To split or not"),
            (Command("r", "Running count", partial(count, False)), "Counting: Hi-Lo, card by card"),
            (Command("t", "True count", partial(count, True)), "The count for each deck left"),
            (Command("v", "Your record", self._show_record), "The chart, with where you are weak"),
            (Command("c", "Clear the record", self._ask_to_clear), "Start afresh"),
            (Command(tables.KEY, "Go to a table", self._compare), "Other rules, by house edge"),
            *other_drills,
            (Command("l", "Learn to count", self._learn), "A course of seven stages"),
            (Command("n", "Planner", self._plan), "Is a table worth playing?"),
            (Command("b", "Back", self.app.back), "To the main menu"),
        ]
        super().__init__("AS 7H", rows)
        self._work: list[Future[Column]] = []
        self._take_the_rules()

    def details(self) -> tuple[Line, Line]:
        """The table that is drilled."""
        name = TABLES.name_of(self.casino.options.choices)
        return f"The {name} table" if name else "Your own rules", ""

    def press(self, key: Target) -> None:
        """News lasts until the next key."""
        self.notice = ""
        super().press(key)

    def on_unmount(self) -> None:
        """Stop working the chart out."""
        for column in self._work:
            column.cancel()

    def _take_the_rules(self, trouble: str = "") -> None:
        self.on_unmount()
        self._rules, self.complaint = rules_for(self.casino.options.choices), trouble
        # Have the charts ready, so that an answer is judged and filed at once.
        charts = product((self._rules, BlackjackRules()), UP_CARDS)
        self._work = [self.app.think(partial(chart_column, *each), id) for each in charts]

    def _compare(self) -> None:
        self.app.open(tables.TablesScreen(BLACKJACK, self._take_the_rules))

    def _learn(self) -> None:
        self.app.open(CourseScreen(self._rules, self.details()[0]))

    def _plan(self) -> None:
        self.app.open(PlannerScreen(Settings(self.casino.learning)))

    def _drill(self, *kinds: str) -> None:
        drill = StrategyDrill(self._rules, kinds, self.casino.learning, self.casino.rng)
        self.app.open(StrategyScreen(drill))

    def _count(self, asks_true_count: bool) -> None:
        self.app.open(CountingScreen(asks_true_count))

    def _show_record(self) -> None:
        self.app.open(RecordScreen(self._rules, self.casino.learning.tallies()))

    def _ask_to_clear(self) -> None:
        question = "Forget every answer to the Trainer, and the course's progress?"
        self.app.open(RemovalScreen(self, question, "Clear it", "Keep it", self._clear))

    def _clear(self) -> None:
        self.casino.learning.clear_tallies()
        self.casino.course_reports.clear()
        self.notice = "The record is cleared. Medals are kept."
