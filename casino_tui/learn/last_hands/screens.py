"""The Trainer's Last hands: find the bet, and then see what every bet was worth."""

from dataclasses import replace
from itertools import groupby
from pathlib import Path

from casino_tui.errors import Refusal
from casino_tui.learn.last_hands.puzzles import LATE_BETS, LEAST, LastHandDrill, Puzzle
from casino_tui.learn.learner import learning_at
from casino_tui.money import ZERO
from casino_tui.play.seats import Wager
from casino_tui.tournament.screens.art import Plate, Shown, TournamentScene, lay_table, plates_of
from casino_tui.tournament.screens.bet_entry import ChipEntry
from casino_tui.tournament.screens.wording import bet_words
from casino_tui.tournament.settings import GAMES
from casino_tui.tournament.standing import Standing
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.kit.room import Shape
from casino_tui.ui.kit.text import Line, Span
from casino_tui.ui.table import portraits
from casino_tui.ui.table.names import named, who_key
from casino_tui.ui.table.questions import QuestionScreen, marked
from casino_tui.words import counted, percent

_CHART_WIDTH, _CHART_HEIGHT = 100, 18


class LastHandsScreen(QuestionScreen):
    """Every answer waits beside its chart. The next puzzle is made while this one is solved."""

    shape = Shape(0.04, 0.09)
    heading, help_pages = "Last hands", (Path(__file__).with_name("help.txt"),)
    onward = "Next puzzle"
    _entry: ChipEntry

    def __init__(self) -> None:
        super().__init__()
        self._drill = LastHandDrill(learning_at(self.casino), self.casino.rng)
        self._learner = self.casino.learner or "Guest"
        self.puzzle: Puzzle | None = None
        self._next: Puzzle | None = None
        self._make_another()

    def answer_keys(self) -> list[Command]:
        """The table's keys for a bet."""
        if not self.puzzle:
            return []
        return [Command("enter", "Bet", self._answer, commits=True), *self._entry.commands()]

    def other_keys(self) -> list[Command]:
        """Another player, and the way back."""
        return [who_key(self, self._start_again), *super().other_keys()]

    def take(self, key: str) -> bool:
        """Type the amount."""
        return self.takes_a_bet and self._entry.take(key)

    def how_to_answer(self) -> str:
        """What a bet takes."""
        return self._entry.accepted if self.puzzle else "The puzzle is not ready yet."

    @property
    def takes_a_bet(self) -> bool:
        """Until the puzzle is answered."""
        return self.puzzle is not None and not self.is_answered

    def details(self) -> tuple[Line, Line]:
        """The game, and the score."""
        drill = self._drill
        score = f"{drill.accuracy.right} of {drill.accuracy.made} right   streak {drill.streak}"
        game = GAMES[self.puzzle.view.game].title if self.puzzle else ""
        return named(self, self._learner, game, score if drill.accuracy.made else "")

    def instructions(self) -> list[Line]:
        """With what is known of anyone who bets later."""
        if not (puzzle := self.puzzle):
            return []
        last, sides = puzzle.view.seats[-1], puzzle.view.sides
        on = f" on {sides[0].title()}" if sides else ""
        late = LATE_BETS.get(last.style or "", "").format(on=on)
        return [
            "Whoever has the most chips after this hand wins. Find the best bet.",
            Span(f"{last.name} bets after you, and {late}." if late else "", "gold"),
        ]

    def question(self) -> Line:
        """The bet."""
        if not self.puzzle:
            return Span("Setting the table…", "dim")
        return self._entry.prompt(self.app.size.width)

    def verdict(self) -> Line:
        """The bet's chance, beside the best."""
        assert self.puzzle
        puzzle, bet = self.puzzle, self._entry.wager
        words = f"{bet_words(bet)} wins {percent(puzzle.chance_with(bet))} of the time"
        if points := puzzle.given_up(bet):
            words += f", {counted(points, 'point')} below the best"
        return marked(is_right=puzzle.is_solved_by(bet), words=f"{words}.")

    def explanation(self) -> list[Line]:
        """The best bets, and why."""
        puzzle = self.puzzle
        assert puzzle
        side, low, high = puzzle.best
        best = f"The best bets are {low} to {high}{f' on {side.title()}' if side else ''}."
        return [[Span(f"{puzzle.kind.value}. ", "gold bold"), best], *puzzle.reasons]

    def go_on(self) -> None:
        """To the next puzzle, which may not be ready yet."""
        self.puzzle, self._next, self.is_answered = self._next, None, False
        if self.puzzle:
            self._entry = ChipEntry(self.puzzle.view, self.puzzle.seat)
            self._make_another()

    def draw(self, canvas: Canvas) -> None:
        """The seats, under the chips to bet or else the chart."""
        if not (puzzle := self.puzzle):
            return
        entry, plates = self._entry, self._plates(puzzle)
        if not self.is_answered:
            scene = TournamentScene(plates, None, entry.panels(), entry.add_chip, "LAST HAND")
            lay_table(canvas, scene).draw(canvas)
            return
        scene = TournamentScene([replace(each, stake=ZERO) for each in plates], None)
        lay_table(canvas, scene).draw(canvas)
        seats = portraits.LARGE.height + 2 if canvas.height > 26 else portraits.MEDIUM.height
        stage = canvas.part(2, 0, canvas.width - 4, canvas.height - seats)
        _draw_ranges(stage.middle(_CHART_WIDTH, _CHART_HEIGHT), puzzle, entry.wager)

    def _plates(self, puzzle: Puzzle) -> list[Plate]:
        seats = list(puzzle.view.seats)
        seats[puzzle.seat] = seats[puzzle.seat]._replace(bet=self._entry.shown)
        standing = Standing(tuple(seat.chips for seat in seats), (None,) * len(seats))
        shown = Shown(puzzle.view._replace(seats=tuple(seats)), standing, turn=puzzle.seat)
        # A seat that has yet to bet would show its chance, which is the thing to find.
        return [
            plate if seat.bet else replace(plate, lines=plate.lines[:1])
            for plate, seat in zip(plates_of(shown, None, None), seats, strict=True)
        ]

    def _start_again(self) -> None:
        self.app.back()
        self.app.open(LastHandsScreen())

    def _make_another(self) -> None:
        self.think(self._drill.plan_a_puzzle(), self._receive, long=True)

    def _receive(self, puzzle: Puzzle) -> None:
        seats = list(puzzle.view.seats)
        seats[puzzle.seat] = seats[puzzle.seat]._replace(name=self._learner)
        self._next = puzzle._replace(view=puzzle.view._replace(seats=tuple(seats)))
        if self.puzzle is None:
            self.complaint = ""
            self.go_on()

    def _answer(self) -> None:
        bet = self._entry.confirmed()
        if self.puzzle is None or self._entry.shown is None:
            raise Refusal(self._entry.accepted)
        self._drill.answer(self.puzzle, bet)
        self.is_answered = True


_ROWS_BELOW = 2


def _draw_ranges(canvas: Canvas, puzzle: Puzzle, bet: Wager) -> None:
    """The best side's chart and, if the bet was on another side, that one's beside it."""
    sides = list(dict.fromkeys([puzzle.best.side, bet.side]))
    width = (canvas.width + 1) // len(sides)
    for index, side in enumerate(sides):
        title = f"Chance to win on {side.title()}" if side else "Chance to win with each bet"
        own = bet.amount.whole_dollars if side == bet.side else None
        _Chart(canvas.part(index * width, 0, width - 1).board(title), puzzle, side).draw(own)


class _Chart:
    """One side's bets. Each column stands for several of them."""

    def __init__(self, canvas: Canvas, puzzle: Puzzle, side: str | None) -> None:
        self._canvas, self._chances, self._top = canvas, puzzle.chances[side], puzzle.best_chance
        self._edges = [puzzle.best.low, puzzle.best.high] if side == puzzle.best.side else []
        self._floor = canvas.height - _ROWS_BELOW

    def draw(self, own: int | None) -> None:
        """The steps, the amounts under them, and the bet that was made."""
        x = 0
        for (is_best, figure), run in groupby(self._columns(), lambda c: (c[0], percent(c[1]))):
            chances = [chance for _, chance in run]
            self._draw_step(x, len(chances), chances[0], figure, is_best=is_best)
            x += len(chances)
        self._label_the_line()
        if own is not None:
            x, words = self._column_of(own), f"your {own}"
            fits = x + len(words) + 2 <= self._canvas.width
            start, mark = (x, f"↑ {words}") if fits else (x - len(words) - 1, f"{words} ↑")
            self._canvas.write(start, self._floor + 1, mark, "gold bold")

    def _column_of(self, bet: int) -> int:
        return (bet - LEAST) * self._canvas.width // len(self._chances)

    def _columns(self) -> list[tuple[bool, float]]:
        """Whether each is in the best range, which is drawn as one step, and its chance."""
        width, ends = self._canvas.width, [self._column_of(edge) for edge in self._edges]
        return [
            (True, self._top)
            if ends and ends[0] <= x <= ends[1]
            else (False, self._chances[(2 * x + 1) * len(self._chances) // (2 * width)])
            for x in range(width)
        ]

    def _draw_step(self, x: int, width: int, chance: float, figure: str, *, is_best: bool) -> None:
        canvas, tallest = self._canvas, 2 * (self._floor - 1)
        halves = tallest if is_best else min(round(tallest * chance / self._top), tallest - 1)
        ink, body = ("good", "█") if is_best else ("line", "░" if canvas.look.outlines else "█")
        rows = [body] * (halves // 2) + ["▄"] * (halves % 2) or ["─"]
        for up, char in enumerate(rows, 1):
            canvas.stamp(x, self._floor - up, char * width, ink)
        y, start = self._floor - len(rows) - 1, x + (width - len(figure)) // 2
        if is_best:
            canvas.write(min(start, canvas.width - len(figure)), 0, figure, "good bold")
        elif width > len(figure) + 1:
            canvas.write(start, y, figure, "dim")

    def _label_the_line(self) -> None:
        """The best range's edges come first, and the line's ends where there is still room."""
        canvas, most = self._canvas, LEAST + len(self._chances) - 1
        start, end = canvas.width, 0
        if self._edges:
            left, right = map(self._column_of, self._edges)
            low, high = map(str, self._edges)
            between = right + 1 - left - len(low) - len(high) - 2
            words = f"{low} {'─' * between if between > 2 else 'to'} {high}"
            start = min(max((left + right + 1 - len(words)) // 2, 0), canvas.width - len(words))
            end = canvas.write(start, self._floor, words, "good bold")
        if start > len(str(LEAST)):
            canvas.write(0, self._floor, str(LEAST), "dim")
        if end < canvas.width - len(str(most)):
            canvas.right(self._floor, str(most), "dim")
