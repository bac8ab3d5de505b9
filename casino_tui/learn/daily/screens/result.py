"""The way into the Daily Ten, and its result."""

from datetime import date, timedelta
from functools import partial

from casino_tui.learn.daily.questions import DailyTen, questions_for
from casino_tui.learn.daily.screens import HEADING, HELP
from casino_tui.learn.daily.screens.past_days import CalendarScreen
from casino_tui.learn.daily.screens.questions import DailyScreen
from casino_tui.player import Player, name_key
from casino_tui.store.history.daily import DAILY_QUESTIONS
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.columns import draw_columns
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.kit.host import Host
from casino_tui.ui.kit.screen import CasinoScreen
from casino_tui.ui.kit.text import Line, Span, joined
from casino_tui.ui.table.names import WhoScreen, close_down_to, named, who_key
from casino_tui.words import counted


def enter(app: Host, *, is_for_another: bool = False) -> None:
    """Ask for a name, while the day's questions are worked out."""
    app.think(partial(questions_for, app.casino.cashier.today()), id)
    question, begin = "Who takes today's ten?", partial(_begin, app)
    app.open(WhoScreen(HEADING, HELP, question, begin, is_for_another=is_for_another))


def _begin(app: Host, player: Player, day: date | None = None) -> None:
    """The date is read again, since midnight may have passed at the name prompt."""
    today = app.casino.cashier.today()
    day = day or today
    daily = DailyTen(app.casino.cashier, player, day, is_past=day < today)
    if daily.is_over:
        news = "" if daily.is_past else "You have had today's ten. There are new ones at midnight."
        app.open(DailyResultScreen(daily, news))
    else:
        calendar = partial(_open_calendar, app, daily)
        hand_over = partial(_hand_over, app)
        app.open(
            DailyScreen(daily, lambda _: app.open(DailyResultScreen(daily)), calendar, hand_over)
        )


def _hand_over(app: Host) -> None:
    """To today's ten of whoever has just been named."""
    close_down_to(app, 1)
    if player := app.casino.lineup.at_the_keyboard():
        _begin(app, player)


def _open_calendar(app: Host, daily: DailyTen) -> None:
    """It opens on the earlier day that was just left, or else on yesterday."""
    players = app.casino.cashier.players
    players.refresh()  # Another terminal may have renamed them.
    player = players.account(daily.player.name)
    day = daily.day if daily.is_past else daily.day - timedelta(1)
    app.open(CalendarScreen(player, day, partial(_begin, app, player), partial(_hand_over, app)))


class DailyResultScreen(CasinoScreen):
    """The score, the streak, the day's ranking and the line to share."""

    heading, help_pages, has_prompt = HEADING, HELP, False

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
        if self._daily.is_past:
            back = Command("enter", "Calendar", self._leave_for_the_calendar, also=("escape", "e"))
            return [back, copy, again, who]
        return [
            Command("enter", "Main menu", self.app.back, also=("escape",)),
            copy,
            Command("n", "Next player", self._next_player),
            again,
            Command("e", "Earlier days", self._leave_for_the_calendar),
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
        board = page.part(0, figures + 1 + times).middle(59, page.height)
        board.fill("text on shade")
        self._draw_ranking(board.frame("On the day" if self._daily.is_past else "Today", "gold"))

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

    def _leave_for_the_calendar(self) -> None:
        self.app.back()
        _open_calendar(self.app, self._daily)

    def _next_player(self) -> None:
        self.app.back()
        enter(self.app, is_for_another=True)

    def _practise(self) -> None:
        def tell(practice: DailyTen) -> None:
            self.notice = f"In practice you had {practice.score.right} of {DAILY_QUESTIONS}."

        daily = DailyTen(self.casino.cashier, self._daily.player, self._daily.day, is_practice=True)
        self.app.open(
            DailyScreen(daily, tell, self._leave_for_the_calendar, partial(_hand_over, self.app))
        )
