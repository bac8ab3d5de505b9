"""The Daily Ten on the screen: the way in, the questions, the result and the calendar."""

from calendar import day_abbr, monthcalendar, monthrange
from collections.abc import Callable
from datetime import date, timedelta
from functools import partial
from pathlib import Path
from typing import Any

from casino_tui import catalogue
from casino_tui.errors import Refusal
from casino_tui.learn.daily.history import Daily, PlayedDay, streak
from casino_tui.learn.daily.questions import DailyTen, questions_for
from casino_tui.player import Player, name_key
from casino_tui.store.history.schema import DAILY_QUESTIONS
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.columns import draw_columns
from casino_tui.ui.kit.commands import MOST_HINTS, Command
from casino_tui.ui.kit.host import Host
from casino_tui.ui.kit.screen import CasinoScreen
from casino_tui.ui.kit.text import Line, Span, joined
from casino_tui.ui.table.names import WhoScreen, close_down_to, named, who_key
from casino_tui.ui.table.questions import PoseScreen, draw_marks
from casino_tui.words import counted

_HEADING, _HELP = "The Daily Ten", (Path(__file__).with_name("help.txt"),)


def enter(app: Host, *, is_for_another: bool = False) -> None:
    """Ask for a name, while the day's questions are worked out."""
    app.think(partial(questions_for, app.casino.cashier.today()))
    question, begin = "Who takes today's ten?", partial(_begin, app)
    app.open(WhoScreen(_HEADING, _HELP, question, begin, is_for_another=is_for_another))


def _begin(app: Host, player: Player, day: date | None = None) -> None:
    """The date is read again, since midnight may have passed at the name prompt."""
    today = app.casino.cashier.today()
    day = day or today
    daily = DailyTen(app.casino.cashier, player, day, is_past=day < today)
    if daily.is_over:
        news = "" if daily.is_past else "You have had today's ten. There are new ones at midnight."
        app.open(DailyResultScreen(daily, news))
    else:
        app.open(DailyScreen(daily, lambda _: app.open(DailyResultScreen(daily))))


def _hand_over(app: Host) -> None:
    """To today's ten of whoever has just been named."""
    close_down_to(app, 1)
    if player := app.casino.lineup.at_the_keyboard():
        _begin(app, player)


def _leave_for_the_calendar(app: Host, daily: DailyTen) -> None:
    """It opens on the earlier day that was just left, or else on yesterday."""
    close_down_to(app, 1)
    players = app.casino.cashier.players
    players.refresh()  # Another terminal may have renamed them.
    day = daily.day if daily.is_past else daily.day - timedelta(1)
    app.open(CalendarScreen(players.account(daily.player.name), day))


class DailyResultScreen(CasinoScreen):
    """The score, the streak, the day's ranking and the line to share."""

    heading, help_pages = _HEADING, _HELP

    def __init__(self, daily: DailyTen, news: str = "") -> None:
        super().__init__()
        self._daily, self.notice = daily, news
        self._streak, self._ranking = daily.streak(), daily.ranking()
        self._line, self._is_late = daily.line_to_share(), daily.is_late
        if not daily.is_past:
            self.casino.to_share[daily.player.name] = self._line

    def commands(self) -> list[Command]:
        """Sharing, practice, the calendar, or the next player."""
        copy, again = Command("c", "Copy", self._copy), Command("a", "Practise", self._practise)
        who = who_key(self, partial(_hand_over, self.app))
        calendar = partial(_leave_for_the_calendar, self.app, self._daily)
        if self._daily.is_past:
            return [Command("enter", "Calendar", calendar, also=("escape", "e")), copy, again, who]
        return [
            Command("enter", "Main menu", self.app.back, also=("escape",)),
            copy,
            Command("n", "Next player", self._next_player),
            again,
            Command("e", "Earlier days", calendar),
            who,
        ]

    def details(self) -> tuple[Line, Line]:
        """The day, and whose result it is."""
        return named(self, self._daily.player.name, str(self._daily.day))

    def notices(self) -> list[Line]:
        """Any news, and the line to share."""
        return [Span(self.notice, "gold"), Span(self._line, "text", "c")]

    def draw(self, canvas: Canvas) -> None:
        """The score in large print, a tile for each answer, and the ranking."""
        times, score = 1 + (canvas.height >= 30), self._daily.score
        tiles = 3 * times + 2
        figures = tiles + 4
        height = figures + 1 + times + min(len(self._ranking), 10) + 3
        page = canvas.middle(canvas.width, height)
        page.headline(1, f"{score.right} OF {DAILY_QUESTIONS}", "gold", times=times)
        self._draw_tiles(page.part(0, tiles, height=3), 3 + 2 * times)
        facts = {"Given up by mistakes": str(score.given_up)}
        facts |= {"Played": "late"} if self._is_late else {"Streak": counted(self._streak, "day")}
        pairs = ([Span(f"{name} ", "dim"), Span(fact, "text bold")] for name, fact in facts.items())
        page.centre(figures, joined(pairs, "      "))
        place = page.part(0, figures + 1 + times).middle(59, page.height)
        self._draw_ranking(place.board("On the day" if self._daily.is_past else "Today", "gold"))

    def _draw_tiles(self, canvas: Canvas, width: int) -> None:
        row = canvas.middle((width + 1) * DAILY_QUESTIONS - 1, canvas.height)
        for place, mark in enumerate(self._daily.marks):
            tile = row.part(place * (width + 1), 0, width)
            if canvas.look.outlines:
                tile.frame(ink="good" if mark.is_right else "bad")
            else:
                tile.fill("ink on quarter" if mark.is_right else "white on red")
            ink = "text" if canvas.look.outlines else "ink" if mark.is_right else "white"
            tile.centre(tile.height // 2, "✓" if mark.is_right else "x", f"{ink} bold")

    def _draw_ranking(self, canvas: Canvas) -> None:
        """The player's own row is always among those shown."""
        own, ranking = name_key(self._daily.player.name), self._ranking
        if not ranking:
            canvas.centre(0, "Nobody finished these ten on their day.", "dim")
            return
        below = [each for each in ranking[canvas.height - 1 :] if name_key(each[1]) == own]
        rows = [
            [
                Span(str(cell), "gold bold" if name_key(name) == own else "text")
                for cell in (rank, name, *score)
            ]
            for rank, name, score in [*ranking[: canvas.height - 1 - len(below)], *below]
        ]
        draw_columns(canvas, rows, ">@>>", ["", "Player", "Right", "Given up"])

    def _copy(self) -> None:
        self.app.copy_to_clipboard(self.app.look().glyphs(self._line))
        self.notice = "Copied, if your terminal allows it."
        if not self._daily.is_past:
            self.notice += " The line is also printed at exit."

    def _next_player(self) -> None:
        self.app.back()
        enter(self.app, is_for_another=True)

    def _practise(self) -> None:
        def tell(practice: DailyTen) -> None:
            self.notice = f"In practice you had {practice.score.right} of {DAILY_QUESTIONS}."

        cashier, daily = self.casino.cashier, self._daily
        again = DailyTen(cashier, daily.player, daily.day, is_practice=True, is_past=daily.is_past)
        self.app.open(DailyScreen(again, tell))


class DailyScreen(PoseScreen):
    """An answer, its exact values, and on to the next."""

    heading, help_pages = _HEADING, _HELP

    def __init__(self, daily: DailyTen, then: Callable[[DailyTen], object]) -> None:
        super().__init__()
        self._daily, self._then, self._questions = daily, then, questions_for(daily.day)
        self._ask()
        if daily.is_practice:
            self.notice = "This is practice, and does not count."
        elif daily.is_past:
            self.notice = "This is an earlier day's ten, so it counts for no streak or ranking."
        elif daily.marks:
            self.notice = "You go on from where you left."
        else:
            self.notice = "Find the best play in ten hands, for no money. Your first answers count."

    def other_keys(self) -> list[Command]:
        """The calendar, the next player and the way out."""
        keys = [] if self.is_answered else self.answer_keys()
        has_room = sum(each.in_bar for each in keys) + 2 <= MOST_HINTS
        calendar = partial(_leave_for_the_calendar, self.app, self._daily)
        return [
            Command("e", "Earlier days", calendar, in_bar=has_room),
            who_key(self, partial(_hand_over, self.app)),
            Command("escape", "Leave", self._leave),
        ]

    def details(self) -> tuple[Line, Line]:
        """The day and the number, and whose go it is."""
        place = f"{self._daily.day} · {self._place + 1} of {DAILY_QUESTIONS}"
        return named(self, self._daily.player.name, place)

    def instructions(self) -> list[Line]:
        """What this go counts for."""
        games = [question.game for question in self._questions]
        is_new = games.index(games[self._place]) == self._place
        return [Span(self.notice, "dim"), Span(self.pose.welcome * is_new, "dim")]

    def verdict(self) -> Line:
        """Right, or what was given up."""
        if self._mark.is_right:
            return [Span("Right.", "good bold"), " Press Enter."]
        words = f" {self._answered} gives up {self._mark.cost} on average. Press Enter."
        return [Span("Not the best.", "bad bold"), words]

    def explanation(self) -> list[Line]:
        """The exact values."""
        return self.pose.values()

    def room_for_the_table(self, canvas: Canvas) -> Canvas:
        """Under the marks so far."""
        return draw_marks(canvas, [mark.is_right for mark in self._daily.marks], DAILY_QUESTIONS)

    def answer(self, given: Any) -> None:
        """Mark it, and keep the mark."""
        self._mark, self._answered = self._question.mark(given), self.pose.name_of(given)
        self._daily.answer(self._mark)
        self.is_answered, self.onward = True, "Result" if self._daily.is_over else "Next hand"
        if self._daily.marks[-1] != self._mark:
            self.complaint = "You answered this in another terminal, and that answer stands."
        is_todays = not (self._daily.is_practice or self._daily.is_past)
        if self._daily.is_over and is_todays:  # Also for a Ctrl+C from here.
            self.casino.to_share[self._daily.player.name] = self._daily.line_to_share()

    def go_on(self) -> None:
        """To the next hand, or the result."""
        if self._daily.is_over:
            self.app.back()
            self._then(self._daily)
        else:
            self._ask()

    def _ask(self) -> None:
        self._place, self.is_answered, self.notice = len(self._daily.marks), False, ""
        self._question = self._questions[self._place]
        self.pose = catalogue.pose(self._question.game)(self._question)

    def _leave(self) -> None:
        if self._daily.is_over:
            self.go_on()
        elif self._daily.is_past and not self._daily.is_practice:
            _leave_for_the_calendar(self.app, self._daily)
        else:
            self.app.back()


_WEEK, _MOST_WEEKS = 7, 6
_REST = 0.2  # Seconds on one day, after which its questions are worked out in the background.
_NOT_YET = "That day has not come yet. There are ten new hands at each midnight."


class CalendarScreen(CasinoScreen):
    """One month. It closes before a day is played, and Esc goes to today."""

    heading, help_pages = _HEADING, _HELP

    def __init__(self, player: Player, day: date) -> None:
        super().__init__()
        self._player, self._day, self._record = player, day, Daily(self.casino.cashier.history)
        self._played = self._record.days_of(player.name)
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
            who_key(self, partial(_hand_over, self.app)),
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
        self._today = self.casino.cashier.today()
        self._streak = streak(self._record.scores_of(self._player.name), self._today)

    def _open(self, day: date) -> None:
        if day > self.casino.cashier.today():
            raise Refusal(_NOT_YET)
        self.app.back()
        _begin(self.app, self._player, day)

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
            self.stop_thinking()
            self.think(partial(questions_for, day))


def _score_words(played: PlayedDay) -> str:
    if not played.is_finished:
        return "begun"
    return f"{played.score.right}/{DAILY_QUESTIONS}" + (" late" if played.is_late else "")
