"""The Daily Ten's calendar: each day's score, and the way to any earlier day."""

from asyncio import Future
from calendar import day_abbr, monthcalendar, monthrange
from collections.abc import Callable
from datetime import date
from functools import partial

from casino_tui.errors import Refusal
from casino_tui.learn.daily.questions import questions_for
from casino_tui.learn.daily.screens import HEADING, HELP
from casino_tui.play.medals import streak
from casino_tui.player import Player
from casino_tui.rounds.questions import Question
from casino_tui.store.history.daily import DAILY_QUESTIONS, PlayedDay
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.kit.screen import CasinoScreen
from casino_tui.ui.kit.text import Line, Span
from casino_tui.ui.table.names import named, who_key
from casino_tui.words import counted

_WEEK, _MOST_WEEKS = 7, 6
_REST = 0.2  # Seconds on one day, after which its questions are worked out in the background.
_NOT_YET = "That day has not come yet. There are ten new hands at each midnight."


class CalendarScreen(CasinoScreen):
    """One month. It closes before it hands a day to `play`, and Esc hands it today."""

    heading, help_pages, has_prompt = HEADING, HELP, False

    def __init__(
        self,
        player: Player,
        day: date,
        play: Callable[[date], object],
        hand_over: Callable[[], object],
    ) -> None:
        super().__init__()
        daily = self.casino.cashier.history.daily
        self._player, self._day, self._play, self._hand_over = player, day, play, hand_over
        self._preparing: Future[tuple[Question, ...]] | None = None
        self._played = daily.days_of(player.name)
        self._read_the_date()
        self.each_new_day(self._read_the_date)
        self.clock.after(_REST, partial(self._prepare, day))

    def commands(self) -> list[Command]:
        """Playing the chosen day, and moving by a day, a week or a month."""
        played = self._played.get(str(self._day))
        label = "Play" if not played else "Result" if played.is_finished else "Go on"
        return [
            Command("enter", label, partial(self._open, self._day), commits=True),
            Command("right", "Day", partial(self._move, 1)),
            Command("left", "", partial(self._move, -1)),
            Command("down", "Week", partial(self._move, _WEEK), in_bar=False),
            Command("up", "", partial(self._move, -_WEEK)),
            Command("p", "Prior month", partial(self._turn, -1), also=("pageup",)),
            Command("n", "Next month", partial(self._turn, 1), also=("pagedown",)),
            who_key(self, self._hand_over),
            Command("escape", "Today", lambda: self._open(self.casino.cashier.today())),
        ]

    def details(self) -> tuple[Line, Line]:
        """The streak, and whose it is."""
        return named(self, self._player.name, f"Streak: {counted(self._streak, 'day')}")

    def notices(self) -> list[Line]:
        """How the chosen day stands."""
        played, is_today = self._played.get(str(self._day)), self._day == self._today
        if played and played.is_finished:
            words = f"{played.score.right} of {DAILY_QUESTIONS}, {played.score.given_up} given up"
            words += ", played late." if played.is_late else "."
        else:
            words = f"{played.answered} answered." if played else "Not played."
            words += "" if is_today else " A late game counts for no streak or ranking."
        return [[Span("Today: " if is_today else f"{self._day}: ", "gold bold"), words]]

    def draw(self, canvas: Canvas) -> None:
        """The month's name, and a tile for each of its days."""
        across, down = min(canvas.width // _WEEK, 14), min((canvas.height - 1) // _MOST_WEEKS, 5)
        page = canvas.middle(across * _WEEK - 1, down * _MOST_WEEKS + 1)
        month = Span(f"{self._day:%B} {self._day.year}".center(16), "gold bold")
        page.centre(0, [Span(" ◂ ", "text", "p"), month, Span(" ▸ ", "text", "n")])
        for x, name in enumerate(day_abbr):
            page.part(x * across, 1, across - 1).centre(0, name, "dim")
        for y, week in enumerate(monthcalendar(self._day.year, self._day.month)):
            for x, number in enumerate(week):
                if number:
                    tile = page.part(x * across, 2 + y * down, across - 1, max(down - 1, 2))
                    self._draw_day(tile, self._day.replace(day=number))

    def _draw_day(self, tile: Canvas, day: date) -> None:
        top, played = (tile.height - 2) // 2, self._played.get(str(day))
        tile.on_click(Command.click(partial(self._open, day)))
        if day > self._today:
            tile.centre(top, str(day.day), "dim")
            return
        ink, ground = "text", "shade"
        if day == self._day:
            ink, ground = "ink", "chip"
        elif played and played.is_finished:
            ink, ground = ("white", "blue") if played.is_late else ("ink", "quarter")
        tile.fill(f"{ink} on {ground}")
        tile.centre(top, f"▸ {day.day} ◂" if day == self._day else str(day.day), ink)
        words = _score_words(played) if played else "today" if day == self._today else ""
        tile.centre(top + 1, words, f"{ink} bold")

    def _read_the_date(self) -> None:
        cashier = self.casino.cashier
        self._today = cashier.today()
        self._streak = streak(cashier.history.daily.scores_of(self._player.name), self._today)

    def _open(self, day: date) -> None:
        if day > self.casino.cashier.today():
            raise Refusal(_NOT_YET)
        self.app.back()
        self._play(day)

    def _move(self, days: int) -> None:
        self._choose(date.fromordinal(max(self._day.toordinal() + days, 1)))

    def _turn(self, months: int) -> None:
        year, month = divmod(max(12 * self._day.year + self._day.month - 1 + months, 12), 12)
        self._choose(date(year, month + 1, min(self._day.day, monthrange(year, month + 1)[1])))

    def _choose(self, day: date) -> None:
        """A step beyond today stops at today."""
        self._today = self.casino.cashier.today()
        if day > self._today == self._day:
            raise Refusal(_NOT_YET)
        self._day = min(day, self._today)
        self.clock.after(_REST, partial(self._prepare, self._day))

    def _prepare(self, day: date) -> None:
        """Finding a day's ten close hands takes about half a second, so it starts before Enter."""
        played = self._played.get(str(day))
        if day == self._day and not (played and played.is_finished):
            if self._preparing:
                self._preparing.cancel()
            self._preparing = self.app.think(partial(questions_for, day), id)


def _score_words(played: PlayedDay) -> str:
    if not played.is_finished:
        return "begun"
    return f"{played.score.right}/{DAILY_QUESTIONS}" + (" late" if played.is_late else "")
