"""The Trainer's strategy drill, and the learner's record on the chart."""

from collections.abc import Mapping, Sequence
from functools import partial
from itertools import product

from casino_tui.games.blackjack import BlackjackRules, Move
from casino_tui.games.blackjack.chart import ROWS, UP_CARDS, Place
from casino_tui.games.blackjack.coach import chart_column
from casino_tui.games.blackjack.info import rules_for
from casino_tui.games.blackjack.reasons import rule_of_thumb
from casino_tui.games.blackjack.screens.art import HALF_MOON, lay_table
from casino_tui.games.blackjack.screens.chart import MARKED, ChartScreen
from casino_tui.games.blackjack.screens.coach_voice import MOVE_KEYS
from casino_tui.games.blackjack.screens.scene import posed
from casino_tui.learn import strategy
from casino_tui.learn.history import LATEST_PLAYS, Learning, Tally
from casino_tui.learn.learner import learning_at
from casino_tui.learn.screens import HELP, key_to_the_menu
from casino_tui.learn.strategy import KINDS, ChartQuestion, StrategyDrill, TableRecord, cell_name
from casino_tui.rounds import Ruling
from casino_tui.rounds.accuracy import Accuracy
from casino_tui.rounds.questions import STAKE
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.kit.screen import CasinoScreen
from casino_tui.ui.kit.text import Line, Span, fitting, width_of
from casino_tui.ui.table.cards import card_spans
from casino_tui.ui.table.names import named, who_key
from casino_tui.ui.table.questions import QuestionScreen

_PLAYS = Move.HIT, Move.STAND, Move.DOUBLE, Move.SPLIT, Move.SURRENDER


def prepare_the_rules(screen: CasinoScreen) -> BlackjackRules:
    """Those of the options. Their charts are made ready, so that an answer is judged at once."""
    rules = rules_for(screen.casino.options.choices)
    for each, up in product((rules, BlackjackRules()), UP_CARDS):
        screen.think(partial(chart_column, each, up))
    return rules


class StrategyScreen(QuestionScreen):
    """One hand after another, each judged by the chart. A miss stays until it has been read."""

    shape = HALF_MOON
    heading, help_pages = "Strategy drill", HELP
    idle_keys = tuple(MOVE_KEYS[move] for move in _PLAYS)
    _asked: ChartQuestion
    _ruling: Ruling

    def __init__(self, kinds: Sequence[str] = KINDS) -> None:
        super().__init__()
        self._rules, self._kinds = rules_for(self.casino.options.choices), kinds
        self._begin()

    def answer_keys(self) -> list[Command]:
        """Every move's key, so that each can say why not. Only those allowed are listed."""
        labels = {move: "" if self._drill.refusal(move) else move.title() for move in _PLAYS}
        return [
            Command(MOVE_KEYS[move], label, partial(self._answer, move), commits=True)
            for move, label in labels.items()
        ]

    def other_keys(self) -> list[Command]:
        """The chart, another player and the end."""
        has_room = self.is_answered or any(map(self._drill.refusal, _PLAYS))
        chart = Command("v", "Chart", self._show_the_chart, in_bar=has_room)
        return [chart, who_key(self, self._begin), Command("escape", "Finish", self._finish)]

    def details(self) -> tuple[Line, Line]:
        """The score so far, and whose it is."""
        return named(self, self._drill.learning.name, "", self._drill.score)

    def question(self) -> Line:
        """The hand to play."""
        return [Span(strategy.hand_words(self._drill.question.place), "gold bold"), " Your move?"]

    def instructions(self) -> list[Line]:
        """What to do at first, and then each right answer."""
        if not self._drill.accuracy.made:
            words = "Choose the best play for each hand. V shows them all, on a chart."
            return [Span(words, "dim")]
        if not self._ruling.is_right:
            return []
        look, best = self.app.look(), self._ruling.best.title()
        hand, up = card_spans(self._asked.hand, look), card_spans([self._asked.up], look)
        return [[Span("Right. ", "good bold"), *hand, " against ", *up, f": {best}."]]

    def verdict(self) -> Line:
        """What the miss costs."""
        move, loss = self._ruling.chosen.title(), self._ruling.cost or "under a cent"
        cost = f"{move} costs {loss} on average, on a {STAKE} bet. "
        return [cost, Span("Press Enter.", "gold bold")]

    def explanation(self) -> list[Line]:
        """The best move, and a rule to remember it by."""
        best = Span(f"{self._ruling.best.title()} is best. ", "gold bold")
        reason = rule_of_thumb(self._rules, *self._question.place)
        return [[Span("Wrong. ", "bad bold"), best, reason]]

    def go_on(self) -> None:
        """Show the hand that the drill has dealt."""
        self.is_answered = False

    def draw(self, canvas: Canvas) -> None:
        """The dealer's up card, and the hand."""
        question = self._question
        scene = posed(self._rules, question.hand, question.up, STAKE, ("", ""))
        lay_table(canvas, scene).draw(canvas)

    @property
    def _question(self) -> ChartQuestion:
        return self._asked if self.is_answered else self._drill.question

    def _begin(self) -> None:
        learning = learning_at(self.casino)
        self._drill = StrategyDrill(self._rules, self._kinds, learning, self.casino.rng)
        self.is_answered = False

    def _show_the_chart(self) -> None:
        place = self._question.place if self.is_answered else None
        self.app.open(ChartScreen(self._rules, place))

    def _answer(self, move: Move) -> None:
        self._asked, self._ruling = self._drill.question, self._drill.answer(move)
        self.is_answered = not self._ruling.is_right

    def _finish(self) -> None:
        drill = self._drill
        self.app.back()
        if drill.accuracy.made:
            self.app.open(RecordScreen(drill.rules, drill.learning, f"Accuracy {drill.accuracy}"))


def on_the_chart(tallies: Mapping[str, Tally]) -> dict[str, Tally]:
    """The tallies of Blackjack hands, without those of the other drills."""
    cells = {cell_name((row, up)) for row in ROWS for up in UP_CARDS}
    return {cell: each for cell, each in tallies.items() if strategy.at_any_table(cell) in cells}


def count_weak_cells(tallies: Mapping[str, Tally], table: TableRecord) -> int:
    """How many hands will come back, for a miss in a drill or at the table."""
    drilled = strategy.missed_cells(tallies)
    return len(drilled | {cell_name(place) for place, owed in table.owed.items() if owed})


def how_it_went(tallies: Mapping[str, Tally], table: TableRecord, width: int = 48) -> Line:
    """The share that was right in drills, and the share at the table, as fully as fits."""
    asked = sum(tally.asked for tally in tallies.values())
    drills = Accuracy(asked - sum(tally.missed for tally in tallies.values()), asked)
    where = "At the table lately" if table.accuracy.made == LATEST_PLAYS else "At the table"
    places = {"Drills": drills, where: table.accuracy}
    shares = {f"{k}: {100 * v.right // v.made}%": v for k, v in places.items() if v.made}
    return fitting(
        width,
        "   ".join(f"{k} ({v.right:,} of {v.made:,})" for k, v in shares.items()) or "No hands yet",
        "   ".join(f"{words} of {each.made:,}" for words, each in shares.items()),
        "   ".join(shares),
    )


class RecordScreen(ChartScreen):
    """The chart, marked with one learner's answers in drills and plays at the table."""

    def __init__(self, rules: BlackjackRules, learning: Learning, headline: str = "") -> None:
        super().__init__(rules)
        self.heading, self._headline, self._learner = "Your record", headline, learning.name
        self._tallies = on_the_chart(learning.tallies())
        self._table = strategy.table_record(learning)

    def commands(self) -> list[Command]:
        """The chart's keys, and another learner."""
        return [key_to_the_menu(self), *super().commands()]

    def details(self) -> tuple[Line, Line]:
        """Any drill's accuracy, how it has gone in all, and for whom."""
        rest = f" {self.heading}  {self._headline}   {self._learner or 'Guest'}      "
        in_all = how_it_went(self._tallies, self._table, self.size.width - width_of(rest))
        return named(self, self._learner, Span(self._headline, "text bold"), in_all)

    def footnote(self) -> Line:
        """What the marks mean."""
        return [
            Span(" ! ", MARKED),
            " missed, and will come back   ✓ known   ",
            Span("unmarked: not met yet", "dim"),
        ]

    def mark(self, place: Place) -> tuple[str, str | None]:
        """Weak, known or not met yet."""
        tally = self._tallies.get(strategy.cell_at(self._rules, place), Tally())
        if tally.owed > 0 or self._table.owed.get(place):
            return "!", MARKED
        return ("✓", None) if tally.asked or place in self._table.owed else ("", "dim on shade")
