"""Other ways into a run: a friend's code, the Tour of the day, and a past run."""

from collections.abc import Callable, Sequence

from humanize import ordinal

from casino_tui.errors import Refusal
from casino_tui.tour.codes import code_of, how_far, line_to_share, marks_of, run_from
from casino_tui.tour.record import ranking_of
from casino_tui.tour.run import Run
from casino_tui.tour.saves import SavedTour
from casino_tui.tour.screens import HEADING, HELP, wording
from casino_tui.tour.venues import LEVELS
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.columns import draw_columns
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.kit.fields import Field
from casino_tui.ui.kit.lists import ListCursor, ListKind
from casino_tui.ui.kit.screen import CasinoScreen
from casino_tui.ui.kit.text import Line, Span
from casino_tui.ui.table.names import named


def copy_the_line(screen: CasinoScreen, name: str, run: Run) -> None:
    """To the clipboard, and to what is printed at exit."""
    line = screen.casino.to_share[f"{name}'s Tour"] = line_to_share(run)
    screen.app.copy_to_clipboard(screen.app.look().glyphs(line))
    screen.notice = "Copied, if your terminal allows it. The line is also printed at exit."


class CodeScreen(CasinoScreen):
    """What is refused stays in the field, to be mended."""

    heading, help_pages, takes_text = HEADING, HELP, True

    def __init__(self, then: Callable[[Run], object]) -> None:
        super().__init__()
        self._then, self._field = then, Field()

    def commands(self) -> list[Command]:
        """Enter takes the code."""
        return [Command("enter", "Use this code", self._submit), *super().commands()]

    def take(self, key: str) -> bool:
        """Type in the field."""
        self.notice = ""
        return self._field.take(key)

    def notices(self) -> list[Line]:
        """Why no run was found."""
        return [Span(self.notice, "bad bold")]

    def draw(self, canvas: Canvas) -> None:
        """What a code is, and the field."""
        inside = canvas.middle(68, 8).board("A friend's code")
        inside.centre(1, "Every run ends on a line with a code. Type the code, or paste")
        inside.centre(2, "the whole line, and you get the same route and the same cards.")
        inside.centre(4, self._field.line(50))

    def _submit(self) -> None:
        try:
            run = run_from(self._field.text)
        except Refusal as refusal:  # A complaint would stop a paste, whose code may be yet to come.
            self.notice = str(refusal)
        else:
            self._then(run)


class DayScreen(CasinoScreen):
    """Today's ranking, and the way to one's own go."""

    heading, help_pages = "The Tour of the day", HELP

    def __init__(self, tour: SavedTour, start: Callable[[Run], object]) -> None:
        super().__init__()
        self._player, self._start, self._today = tour.name, start, self.casino.cashier.today()
        self._run = Run.of_the_day(self._today)
        self._ranking = ranking_of(self.casino.cashier, self._today)
        self._has_played = any(run.seed == self._run.seed for run in tour.progress.runs)
        self._scroller = ListCursor(lambda: len(self._ranking), ListKind.TEXT)

    def commands(self) -> list[Command]:
        """Only the first go is ranked."""
        label = "Play it again, unranked" if self._has_played else "Play it"
        run = Run.new(0, self._run.seed) if self._has_played else self._run
        start = Command("enter", label, lambda: self._start(run))
        return [start, *self._scroller.unlisted(), *super().commands()]

    def details(self) -> tuple[Line, Line]:
        """The date, and who is here."""
        return named(self, self._player, str(self._today))

    def notices(self) -> list[Line]:
        """How it is ranked."""
        return [
            "Today everyone has the same route, favours and cards. Your first go is ranked: by "
            "the stops that you pass, then by fewest failures, and then by chips."
        ]

    def draw(self, canvas: Canvas) -> None:
        """A row for each who has finished."""
        page = canvas.middle(70, max(len(self._ranking), 1) + 8)
        page.headline(0, "TODAY", "logo3")
        inside = page.part(0, 4).board("The ranking")
        rows: list[list[Line]] = []
        for rank, name, run in self._ranking:
            place = Span(ordinal(rank), "gold bold" if rank == 1 else "text")
            rows.append([place, name, how_far(run), marks_of(run)])
        first = self._scroller.first_in_view(inside.height - 2)
        draw_columns(inside.part(0, 1, height=inside.height - 2), rows[first:], "<@<<")
        inside.centre(1, "" if rows else "Nobody has finished it yet.", "dim")


class PastRunsScreen(CasinoScreen):
    """The latest is first."""

    heading, help_pages = "Past runs", HELP

    def __init__(self, name: str, runs: Sequence[Run], again: Callable[[Run], object]) -> None:
        super().__init__()
        self._player, self._runs, self._again = name, runs, again
        self._cursor = ListCursor(lambda: len(runs), ListKind.LONG)

    def commands(self) -> list[Command]:
        """Copy one's line, or play it again."""
        run = self._runs[self._cursor.index]
        return [
            Command("enter", "Play again", lambda: self._again(run_from(code_of(run)))),
            Command("c", "Copy the line", lambda: copy_the_line(self, self._player, run)),
            *self._cursor.commands(),
            *super().commands(),
        ]

    def details(self) -> tuple[Line, Line]:
        """Whose they are."""
        return named(self, self._player, "")

    def notices(self) -> list[Line]:
        """The selected run's favours, and its line."""
        run = self._runs[self._cursor.index]
        return [self.notice or wording.favours(run), Span(line_to_share(run), "gold bold")]

    def draw(self, canvas: Canvas) -> None:
        """A row for each."""
        inside = canvas.middle(72, len(self._runs) + 2).board()
        first = self._cursor.first_in_view(inside.height)
        selected, rows = self._cursor.index - first, []
        for at, run in enumerate(self._runs[first : first + inside.height]):
            which = f"{'▸' if at == selected else ' '} {run.day or LEVELS[run.level].name}"
            rows.append([which, how_far(run), marks_of(run), code_of(run)])
        select = self._cursor.select
        draw_columns(inside, rows, "*<<<", selected=selected, choose=lambda at: select(first + at))
