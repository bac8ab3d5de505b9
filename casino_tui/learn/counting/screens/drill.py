"""The Trainer's counting drill."""

from casino_tui.games.blackjack.info import rules_for
from casino_tui.learn.counting.drill import CARDS_IN_A_RUN, CountingDrill
from casino_tui.learn.counting.screens.parts import (
    TAGS,
    Flashes,
    NumberField,
    draw_counted,
    draw_flash,
    pace_keys,
)
from casino_tui.learn.learner import LearnerSettings, learning_at
from casino_tui.learn.screens import HELP
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.kit.screen import CasinoScreen
from casino_tui.ui.kit.text import Line, Span
from casino_tui.ui.table.names import named, who_key
from casino_tui.words import counted, signed


class CountingScreen(CasinoScreen):
    """Cards one at a time, at the learner's own pace, and then the question."""

    heading, help_pages = "Counting drill", HELP

    def __init__(self, asks_true_count: bool) -> None:
        super().__init__()
        self._begin(asks_true_count)

    def _begin(self, asks_true_count: bool) -> None:
        rules = rules_for(self.casino.options.choices)
        self._drill = CountingDrill(rules, asks_true_count, self.casino.rng)
        self._settings = LearnerSettings(learning_at(self.casino))
        self._run = Flashes(self, (), None)
        self._verdict: Span | None = None
        self._field = NumberField()

    def commands(self) -> list[Command]:
        """Dealing or answering, and the pace."""
        if self._is_dealing:
            step = Command(" ", "Next card", self._run.step)
        elif self._is_asking:
            step = Command("enter", "Answer", self._answer, commits=True)
        else:
            step = Command("enter", "Deal", self._deal, also=(" ",))
        keys = [step, *pace_keys(self._settings.change_pace)]
        if not (self._is_dealing or self._is_asking):
            keys.append(who_key(self, lambda: self._begin(self._drill.asks_true_count)))
        return [*keys, *super().commands()]

    def take(self, key: str) -> bool:
        """Type the count."""
        self._run.make_way_for(key)
        return self._is_asking and self._field.take(key)

    def accepted(self) -> str:
        """What an answer looks like, or the other keys."""
        return self._field.accepted if self._is_asking else super().accepted()

    def details(self) -> tuple[Line, Line]:
        """The shoe, the pace and the score."""
        drill = self._drill
        about = f"{counted(drill.shoe.packs, 'deck')} · {self._settings.pace():g} s a card"
        score = f"Accuracy {drill.accuracy}" if drill.accuracy.made else ""
        return named(self, self._settings.learning.name, about, score)

    def notices(self) -> list[Line]:
        """The verdict, or where the count stands."""
        drill = self._drill
        if self._verdict:
            words = f"The running count is {signed(drill.running)}."
            if drill.asks_true_count:
                true = signed(drill.running / drill.decks_left)
                words += f" Divided by {self._decks_left}, the true count is {true}."
            return [[self._verdict, words]]
        if not self._run.groups or drill.is_fresh:
            return [self._meaning, "The cards have just been shuffled, so count from 0."]
        return [f"These cards are counted on from {signed(drill.count_before)}."]

    def prompt(self) -> Line:
        """The question."""
        if self._is_dealing:
            return Span(f"Card {self._run.at + 1} of {CARDS_IN_A_RUN}", "dim")
        if not self._is_asking:
            return f"Press Enter for {CARDS_IN_A_RUN} cards."
        if self._drill.asks_true_count:
            return [f"{self._decks_left} are left. What is the true count? ", *self._field.line(9)]
        return ["What is the running count? ", *self._field.line(9)]

    def draw(self, canvas: Canvas) -> None:
        """One card; after an answer, the whole run with what each card counts."""
        canvas.centre(1, TAGS, "dim")
        if self._verdict is None:
            draw_flash(canvas.part(0, 2), self._run.showing, self._run.at)
        else:
            draw_counted(canvas.part(0, 2), self._run.groups)

    @property
    def _meaning(self) -> str:
        if self._drill.asks_true_count:
            return "The true count is the sum of the cards seen, divided by the decks left."
        return "The running count is the sum of what the cards count, as shown above."

    @property
    def _is_dealing(self) -> bool:
        return bool(self._run.showing)

    @property
    def _is_asking(self) -> bool:
        return bool(self._run.groups) and not self._is_dealing and self._verdict is None

    @property
    def _decks_left(self) -> str:
        return f"{float(self._drill.decks_left):.1f} decks"

    def _deal(self) -> None:
        cards = [(card,) for card in self._drill.deal()]
        self._run, self._verdict = Flashes(self, cards, self._settings.pace), None

    def _answer(self) -> None:
        is_right = self._drill.check(int(self._field.read()))
        self._verdict = Span("Right. ", "good bold") if is_right else Span("Wrong. ", "bad bold")
