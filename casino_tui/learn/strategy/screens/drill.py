"""The Trainer's strategy drill."""

from functools import partial

from casino_tui.games.blackjack import BlackjackRules, Move
from casino_tui.games.blackjack.reasons import rule_of_thumb
from casino_tui.games.blackjack.screens.art import HALF_MOON, lay_table
from casino_tui.games.blackjack.screens.chart import ChartScreen
from casino_tui.games.blackjack.screens.coach_voice import MOVE_KEYS
from casino_tui.games.blackjack.screens.scene import posed
from casino_tui.learn.screens import HELP
from casino_tui.learn.strategy.drill import STAKE, Answer, ChartQuestion, StrategyDrill
from casino_tui.learn.strategy.screens.record import RecordScreen
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.kit.room import Shape
from casino_tui.ui.kit.screen import CasinoScreen
from casino_tui.ui.kit.text import Line, Span
from casino_tui.ui.table.cards import card_spans
from casino_tui.ui.table.names import named, who_key

_PLAYS = Move.HIT, Move.STAND, Move.DOUBLE, Move.SPLIT, Move.SURRENDER


class StrategyScreen(CasinoScreen):
    """One hand after another, each judged by the chart. A miss stays until it has been read."""

    heading, help_pages = "Strategy drill", HELP

    def __init__(self, rules: BlackjackRules, kinds: tuple[str, ...]) -> None:
        super().__init__()
        self._rules, self._kinds = rules, kinds
        self._begin()

    def commands(self) -> list[Command]:
        """The moves or the way on, the chart and the end."""
        if self._is_missed:
            # A move that was meant for the next hand does nothing, since that hand is unseen.
            keys = [Command(MOVE_KEYS[m], "", lambda: None, commits=True) for m in _PLAYS]
            keys.append(Command("enter", "Next hand", self._go_on, also=(" ",), commits=True))
        else:
            keys = [
                Command(
                    MOVE_KEYS[m],
                    "" if self._drill.refusal(m) else m.title(),
                    partial(self._answer, m),
                    commits=True,
                )
                for m in _PLAYS
            ]
        has_room = sum(bool(key.label) for key in keys) < len(_PLAYS)
        chart = Command("v", "Chart", self._show_the_chart, in_bar=has_room)
        return [*keys, chart, who_key(self, self._begin), Command("escape", "Finish", self._finish)]

    def details(self) -> tuple[Line, Line]:
        """The score so far, and whose it is."""
        drill = self._drill
        score = f"Accuracy {drill.accuracy}   Streak {drill.streak}" if drill.accuracy.made else ""
        return named(self, drill.learning.name, "", score)

    def notices(self) -> list[Line]:
        """The verdict on the last answer."""
        if (last := self._last) is None:
            if self._drill.accuracy.made:
                return []
            return [
                Span("Choose the best play for each hand. V shows them all, on a chart.", "dim")
            ]
        look, question = self.app.look(), last.question
        if last.is_right:
            hand, up = card_spans(question.hand, look), card_spans([question.up], look)
            return [
                [Span("Right. ", "good bold"), *hand, " against ", *up, f": {last.best.title()}."]
            ]
        best = Span(f"{last.best.title()} is best. ", "gold bold")
        reason = rule_of_thumb(self._drill.rules, *question.place)
        return [[Span("Wrong. ", "bad bold"), best, reason]]

    def prompt(self) -> Line:
        """The hand to play, or what a miss costs and the way on."""
        if (last := self._last) and self._is_missed:
            loss = last.cost or "under a cent"
            cost = f"{last.move.title()} costs {loss} on average, on a {STAKE} bet. "
            return [cost, Span("Press Enter.", "gold bold")]
        row, up = self._drill.question.place
        against = "an ace" if up == 1 else up
        return [Span(f"{str(row).capitalize()} against {against}.", "gold bold"), " Your move?"]

    def table_shape(self) -> Shape:
        """Blackjack's."""
        return HALF_MOON

    def draw(self, canvas: Canvas) -> None:
        """The dealer's up card, and the hand."""
        question = self._question
        scene = posed(self._drill.rules, question.hand, question.up, STAKE, ("", ""))
        lay_table(canvas, scene).draw(canvas)

    @property
    def _is_missed(self) -> bool:
        return self._last is not None and not self._last.is_right

    @property
    def _question(self) -> ChartQuestion:
        return self._last.question if self._last and self._is_missed else self._drill.question

    def _begin(self) -> None:
        self._drill = StrategyDrill(self._rules, self._kinds, self.casino.learning, self.casino.rng)
        self._last: Answer | None = None

    def _go_on(self) -> None:
        self._last = None

    def _show_the_chart(self) -> None:
        place = self._question.place if self._is_missed else None
        self.app.open(ChartScreen(self._drill.rules, place))

    def _answer(self, move: Move) -> None:
        self._last = self._drill.answer(move)

    def _finish(self) -> None:
        drill = self._drill
        self.app.back()
        if drill.accuracy.made:
            self.app.open(RecordScreen(drill.rules, drill.learning, f"Accuracy {drill.accuracy}"))
