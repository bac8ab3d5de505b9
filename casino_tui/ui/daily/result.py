"""The way into the Daily Ten, and its result."""

from functools import partial

from casino_tui.player import Player, name_key
from casino_tui.store.history.daily import DAILY_QUESTIONS
from casino_tui.training.daily import DailyTen
from casino_tui.training.daily_questions import questions_for
from casino_tui.ui.daily import HEADING, HELP
from casino_tui.ui.daily.questions import QuestionScreen
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.columns import draw_columns
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.kit.host import Host
from casino_tui.ui.kit.screen import CasinoScreen
from casino_tui.ui.kit.text import Line, Span, joined
from casino_tui.ui.table.names import WhoScreen
from casino_tui.words import counted


def enter(app: Host, *, is_for_another: bool = False) -> None:
    """Ask for a name, while the day's questions are worked out."""
    app.think(partial(questions_for, app.casino.cashier.today()), id)
    question, begin = "Who takes today's ten?", partial(_begin, app)
    app.open(WhoScreen(HEADING, HELP, question, begin, is_for_another=is_for_another))


def _begin(app: Host, player: Player) -> None:
    """The date is read again, since midnight may have passed at the name prompt."""
    daily = DailyTen(app.casino.cashier, player, app.casino.cashier.today())
    if daily.is_over:
        app.open(
            DailyResultScreen(daily, "You have had today's ten. There are new ones at midnight.")
        )
    else:
        app.open(QuestionScreen(daily, lambda _: app.open(DailyResultScreen(daily))))


class DailyResultScreen(CasinoScreen):
    """The score, the streak, today's ranking and the line to share."""

    heading, help_pages, has_prompt = HEADING, HELP, False

    def __init__(self, daily: DailyTen, news: str = "") -> None:
        super().__init__()
        self._daily, self.notice = daily, news
        self._streak, self._ranking = daily.streak(), daily.ranking()
        self._line = self.casino.to_share[daily.player.name] = daily.line_to_share()

    def commands(self) -> list[Command]:
        """Sharing, practice, or the next player."""
        return [
            Command("enter", "Main menu", self.app.back, also=("escape",)),
            Command("c", "Copy result", self._copy),
            Command("n", "Next player", self._next_player),
            Command("a", "Practise again", self._practise),
        ]

    def details(self) -> tuple[Line, Line]:
        """The day, and whose result it is."""
        return str(self._daily.day), self._daily.player.name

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
        facts = {
            "Given up by mistakes": str(score.given_up),
            "Streak": counted(self._streak, "day"),
        }
        pairs = ([Span(f"{name} ", "dim"), Span(fact, "text bold")] for name, fact in facts.items())
        page.centre(figures, joined(pairs, "      "))
        board = page.part(0, figures + 1 + times).middle(59, page.height)
        board.fill("text on shade")
        self._draw_ranking(board.frame("Today", "gold"))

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
        below = [each for each in ranking[canvas.height - 1 :] if name_key(each[1]) == own]
        rows = [
            [
                Span(str(cell), "gold bold" if name_key(name) == own else "text")
                for cell in (rank, name, *score)
            ]
            for rank, name, score in [*ranking[: canvas.height - 1 - len(below)], *below]
        ]
        draw_columns(canvas, rows, ">*>>", ["", "Player", "Right", "Given up"])

    def _copy(self) -> None:
        self.app.copy_to_clipboard(self.app.look().glyphs(self._line))
        self.notice = "Copied, if your terminal allows it. The line is also printed at exit."

    def _next_player(self) -> None:
        self.app.back()
        enter(self.app, is_for_another=True)

    def _practise(self) -> None:
        def tell(practice: DailyTen) -> None:
            self.notice = f"In practice you had {practice.score.right} of {DAILY_QUESTIONS}."

        daily = DailyTen(self.casino.cashier, self._daily.player, self._daily.day, is_practice=True)
        self.app.open(QuestionScreen(daily, tell))
