"""The chance that each bet leaves, as steps on a line from the least bet to the most."""

from itertools import groupby

from casino_tui.learn.last_hands.puzzle import LEAST, Puzzle
from casino_tui.play.seats import Wager
from casino_tui.tournament.screens.wording import percent
from casino_tui.ui.kit.canvas import Canvas

_ROWS_BELOW = 2


def draw_ranges(canvas: Canvas, puzzle: Puzzle, bet: Wager) -> None:
    """The best side's chart and, if the bet was on another side, that one's beside it."""
    sides = list(dict.fromkeys([puzzle.best.side, bet.side]))
    width = (canvas.width + 1) // len(sides)
    for index, side in enumerate(sides):
        board = canvas.part(index * width, 0, width - 1)
        board.fill("text on shade")
        title = f"Chance to win on {side.title()}" if side else "Chance to win with each bet"
        own = bet.amount.whole_dollars if side == bet.side else None
        _Chart(board.frame(title), puzzle, side).draw(own)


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
