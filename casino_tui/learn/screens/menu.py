"""The Trainer's menu."""

from collections.abc import Callable
from functools import partial

from casino_tui import catalogue
from casino_tui.cards import Card
from casino_tui.learn.counting.course import Course, reports_of
from casino_tui.learn.counting.screens.course import CourseScreen
from casino_tui.learn.counting.screens.drill import CountingScreen
from casino_tui.learn.counting.stages import STAGES, CourseStage
from casino_tui.learn.holds import HOLD_CELLS
from casino_tui.learn.last_hands.puzzles import PUZZLE_GAMES
from casino_tui.learn.last_hands.screens import LastHandsScreen
from casino_tui.learn.learner import (
    awarding_medals,
    learning_at,
    shared_record_on_offer,
    welcome_the_learner,
)
from casino_tui.learn.mistakes.history import Mistakes
from casino_tui.learn.mistakes.screens import MistakesScreen
from casino_tui.learn.planner.screens.trip import TripScreen
from casino_tui.learn.screens import HELP, key_or_w, whose_record
from casino_tui.learn.screens.holds import HoldDrillScreen
from casino_tui.learn.screens.strategy import (
    RecordScreen,
    StrategyScreen,
    count_weak_cells,
    how_it_went,
    on_the_chart,
    prepare_the_rules,
)
from casino_tui.learn.strategy import table_record, table_words
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.kit.lists import Menu
from casino_tui.ui.kit.removal import RemovalScreen
from casino_tui.ui.kit.screen import CasinoScreen
from casino_tui.ui.kit.text import Line, Span, Target, joined, key_hint, width_of
from casino_tui.ui.table import tables
from casino_tui.ui.table.cards import draw_hand, size_within
from casino_tui.ui.table.names import named
from casino_tui.words import counted, listed

_WIDTH = 72
_HANDS = {"m": "AS 7H", "l": "2C 5H 8S KD AS", "d": "JH QH KH 7S 7D", "o": "AH KH", "n": "KC AD"}
"""The cards that stand over the menu while a row is selected."""


class TrainerScreen(CasinoScreen):
    """A few subjects, each of which opens on what to do next. Narrower drills have their keys."""

    heading, help_pages = "Trainer", HELP

    def __init__(self) -> None:
        super().__init__()
        key, trip = self._key_to, partial(TripScreen, self._take_the_rules)
        rows = [
            (key("x", "My mistakes", MistakesScreen), "The hands that you got wrong"),
            (key("m", "Strategy", StrategyScreen), "The best play for a Blackjack hand"),
            (key("l", "Counting", CourseScreen), "Keep track of the cards that are left"),
            (key("d", "Video poker", HoldDrillScreen), "Which cards to keep"),
            (key("o", "Hold'em", _poker_drill), "When to play, to call and to go all in"),
            (key("u", "Last hands", LastHandsScreen), "The bet that wins a tournament"),
            (key("n", "Planner", trip), "What a trip to a casino would cost"),
            (key("v", "Your record", self._record), "The hands that you know, and miss"),
        ]
        self._keys = [command.key for command, _ in rows]
        # Enter has always opened the strategy drill.
        self._menu = Menu(rows, selected=self._keys.index("m"))
        self._shortcuts = {
            "m": [
                key("h", "Hands with no ace as 11", partial(StrategyScreen, ["hard"])),
                key("s", "With an ace as 11", partial(StrategyScreen, ["soft"])),
                key("p", "Pairs", partial(StrategyScreen, ["pair"])),
            ],
            "l": [
                key("r", "Running count drill", partial(CountingScreen, asks_true_count=False)),
                key("t", "True count drill", partial(CountingScreen, asks_true_count=True)),
            ],
            "v": [Command("c", "Clear the record", self._ask_to_clear, in_bar=False)],
        }
        """By the key of the row that they belong to."""
        self._next_steps: dict[str, Line] = {}
        self._take_the_rules()
        self._take_the_learner()
        self.each_new_day(self._find_the_next_steps)

    def commands(self) -> list[Command]:
        """The rows, their shortcuts, the choices of a table and a learner, and the way back."""
        starts = [
            Command("y", "Start from the earlier record", self._take_the_offer, in_bar=False),
            Command("f", "Start fresh", self._ask_to_start_fresh, in_bar=False),
        ]
        return [
            *self._menu.commands(),
            *(command for commands in self._shortcuts.values() for command in commands),
            *(starts if self._offer else []),
            Command(tables.KEY, "Change the rules", self._compare),
            key_or_w(self, self.on_screen_resume, in_bar=True)._replace(label="Player"),
            Command("escape", "Back", self.app.back),
        ]

    def accepted(self) -> str:
        """The menu's keys."""
        return self._menu.accepted

    def notices(self) -> list[Line]:
        """Any news, the offer of the earlier record, or else the selected row's shortcuts."""
        if self._offer and not self.notice:
            keys = joined([key_hint("y", "Start from it"), key_hint("f", "Start fresh")], "   ")
            return [f"Everyone here used to share one record, with {self._offer}.", keys]
        shortcuts = self._shortcuts.get(self._keys[self._menu.selected])
        if self.notice or self.complaint or not shortcuts:
            return [self.notice]
        hints = (key_hint(each.key, each.label) for each in shortcuts)
        return [joined([Span("Also:", "dim"), *hints], "   ")]

    def draw(self, canvas: Canvas) -> None:
        """Some cards for the selected subject, over two lines for each."""
        rows = len(self._keys)
        step = 3 if 3 * rows - 1 <= canvas.height else 2
        margin = int(canvas.height >= 3 * rows + 16)
        height = step * (rows - 1) + 4 + 2 * margin
        size = size_within(canvas.width // 5, canvas.height - height - 2 * margin)
        top = size.height + margin if size.height + height <= canvas.height else 0
        page = canvas.middle(canvas.width, top + height)
        if top:
            hand = _HANDS.get(self._keys[self._menu.selected], "TS 6H")
            draw_hand(page, Card.parse_all(hand), size)
        board = page.part(0, top).middle(_WIDTH, height)
        board.fill("text on shade")
        inside = board.frame() if board.height == height else board.part(2, 0, _WIDTH - 4)
        for index, key in enumerate(self._keys):
            row = inside.part(0, margin + index * step, height=2)
            self._menu.draw_row(row.part(0, 0, height=1), index)
            row.write(self._menu.notes_at, 1, self._next_steps.get(key, ""), "gold")
            row.on_click(key)

    def on_screen_resume(self) -> None:
        """A drill may have changed what comes next."""
        self._take_the_learner()
        self._find_the_next_steps()
        self.redraw()

    def details(self) -> tuple[Line, Line]:
        """The table that is drilled, and whose record is kept."""
        table = table_words(self.casino.options.choices).capitalize()
        whose = whose_record(self._learning)
        has_room = self.size.width > len(table) + width_of(whose) + 36
        return named(self, whose, table, Span("No money at stake" * has_room, "dim"))

    def press(self, key: Target) -> None:
        """News lasts until the next key."""
        self.notice = ""
        super().press(key)

    def _take_the_rules(self, trouble: str = "") -> None:
        self.stop_thinking()
        self._rules, self.complaint = prepare_the_rules(self), trouble

    def _take_the_learner(self) -> None:
        self._learning = welcome_the_learner(self.casino)
        self._offer = shared_record_on_offer(self.casino, self._learning)

    def _find_the_next_steps(self) -> None:
        def name(stage: CourseStage | None) -> None:
            self._next_steps["l"] = (
                f"Next: stage {STAGES.index(stage) + 1} of {len(STAGES)}, {stage.title.lower()}"
                if stage
                else "You have passed every stage"
            )

        learning = learning_at(self.casino)
        tallies = learning.tallies()
        chart, table = on_the_chart(tallies), table_record(learning)
        hands = count_weak_cells(chart, table)
        holds = sum(each.owed > 0 for cell, each in tallies.items() if cell.startswith(HOLD_CELLS))
        cashier = self.casino.cashier
        due = Mistakes(cashier.history).count_due(learning.name, cashier.today())
        puzzles = listed([info.title for info in PUZZLE_GAMES], "or")
        self._next_steps |= {
            "x": f"Next: {counted(due, 'mistake')} to practise" if due else "Nothing is due today",
            "m": _to_go_over(hands, "Next: a mix of every kind of hand"),
            "d": _to_go_over(holds, "Next: hands where the choice is close"),
            "o": "Next: hands where the choice is close",
            "u": f"Next: a puzzle at {puzzles}",
            "n": "And what counting cards would win there",
            "v": how_it_went(chart, table),
        }
        course = Course(self._rules, learning, self.casino.rng)
        self.think(course.find_next_stage, name)

    def _compare(self) -> None:
        game = next(info for info in catalogue.infos() if info.tables)
        self.app.open(tables.TablesScreen(game, self._take_the_rules))

    def _key_to(self, key: str, label: str, screen: Callable[[], CasinoScreen]) -> Command:
        return Command(key, label, lambda: self.app.open(screen()), in_bar=False)

    def _record(self) -> RecordScreen:
        return RecordScreen(self._rules, learning_at(self.casino))

    def _take_the_offer(self) -> None:
        with awarding_medals(self.casino, self._learning.name):
            self._learning.start_from_the_shared()
        self._tell("The earlier record is now part of yours. It stays whole for the others.")

    def _ask_to_start_fresh(self) -> None:
        question = "Go on without the earlier record? It will not be offered to you again."
        self.confirm(question, "Start fresh", "Not now", self._start_fresh)

    def _start_fresh(self) -> None:
        self._learning.start_fresh()
        self._tell("You go on without the earlier record. It stays whole for the others.")

    def _ask_to_clear(self) -> None:
        question = (
            f"Forget every answer in {self._learning.name or 'the guest'}'s record, and its "
            "progress in the course? Nobody else's record changes."
        )
        self.app.open(RemovalScreen(self, question, "Clear it", "Keep it", self._clear))

    def _clear(self) -> None:
        self._learning.clear()
        reports_of(self.casino, self._learning).clear()
        self._tell("The record is cleared. Medals are kept.")

    def _tell(self, news: str) -> None:
        self.notice = news
        self.on_screen_resume()


def _poker_drill() -> CasinoScreen:
    from casino_tui.learn.screens.poker import PokerDrillScreen  # Only poker loads pokerkit.

    return PokerDrillScreen()


def _to_go_over(missed: int, otherwise: str) -> str:
    return f"Next: new hands, and {missed:,} that you missed" if missed else otherwise
