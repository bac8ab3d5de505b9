"""A profile's first page, and the screen on which a face is changed."""

from functools import partial

from casino_tui import catalogue
from casino_tui.lobby.next_thing import milestones
from casino_tui.lobby.profile import Profile, in_reach
from casino_tui.lobby.screens import SEARCH_HELP
from casino_tui.lobby.screens.profile_art import medals_won, next_medal
from casino_tui.play.medals import MedalProgress
from casino_tui.tour.record import TourProgress
from casino_tui.tour.screens.cabinet import draw_prizes
from casino_tui.tour.venues import VENUES
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.kit.lists import ListCursor, draw_list_row
from casino_tui.ui.kit.screen import CasinoScreen
from casino_tui.ui.kit.text import Line, Span, cut_name
from casino_tui.ui.table import portraits
from casino_tui.ui.table.portraits import FEATURES, LARGE, Mood

_FACTS_ROWS, _SHELF_ROWS, _GOAL_ROWS = LARGE.height + 2, 6, 4


def draw_about(
    canvas: Canvas, profile: Profile, title: str, medals: list[MedalProgress], tour: TourProgress
) -> None:
    """The face and the figures, the shelf, and what is next."""
    player = profile.player
    facts = {
        "Balance": str(player.balance),
        "Wins": f"{player.wins:,}, for rank {profile.rank:,} of {profile.players:,}",
        "Medals": medals_won(medals),
        "Trophies": f"{sum(map(tour.has_won, range(len(VENUES))))} of {len(VENUES)}",
    }
    rooms = milestones(player.balance, {info.id for info in catalogue.infos()})
    goals = [*(each.news for each in rooms), *map(next_medal, in_reach(medals))]
    gap = int(canvas.height >= 30)
    page = canvas.middle(78 + 14 * gap, _FACTS_ROWS + _SHELF_ROWS + _GOAL_ROWS + 3 * gap)
    card, name = page.part(0, 0, height=_FACTS_ROWS).board(), player.name
    card.paste(1, 0, portraits.portrait(name, False, LARGE, canvas.look, Mood.GLAD))
    words = card.part(LARGE.width + 4, 0)
    words.write(0, 0, cut_name(name, words.width), "gold bold")
    no_title = Span("No title yet. Winning the Tour gives one.", "dim")
    words.write(0, 1, Span(f"★ {title}", "gold") if title else no_title)
    for y, (label, figure) in enumerate(facts.items(), 3):
        words.write(0, y, [Span(label.ljust(14), "dim"), Span(figure, "text bold")])
    draw_prizes(page.part(0, _FACTS_ROWS + gap, height=_SHELF_ROWS + gap), tour)
    board = page.part(0, page.height - _GOAL_ROWS).board("Next")
    for y, goal in enumerate(goals[:2]):
        board.write(0, y, goal)


class FaceScreen(CasinoScreen):
    """Nothing is kept until Enter."""

    heading, help_pages = "Face", SEARCH_HELP

    def __init__(self, name: str) -> None:
        super().__init__()
        self._player, self._face = name, list(portraits.face_of(name, self.app.look()))
        self._cursor = ListCursor(lambda: len(FEATURES))

    def commands(self) -> list[Command]:
        """Pick a feature, and change it."""
        return [
            *self._cursor.commands(),
            Command("left", "", partial(self._change, self._cursor.index, -1)),
            Command("right", "Change", partial(self._change, self._cursor.index, 1), (" ",)),
            Command("enter", "Keep it", self._keep),
            Command("escape", "Cancel", self.app.back),
        ]

    def details(self) -> tuple[Line, Line]:
        """Whose it is."""
        return self._player, ""

    def draw(self, canvas: Canvas) -> None:
        """The face beside its features."""
        inside = canvas.middle(56, LARGE.height + 4).board()
        inside.paste(2, 1, portraits.person(tuple(self._face), LARGE, canvas.look, Mood.GLAD))
        for at, (feature, choices) in enumerate(FEATURES.items()):
            row = inside.part(LARGE.width + 8, 1 + 2 * at, 26, 1)
            words = f"{feature:9}◂ {choices[self._face[at]]:^8} ▸"
            draw_list_row(row, words, at == self._cursor.index)
            row.on_click(Command.click(partial(self._change, at, 1)))

    def _change(self, at: int, by: int) -> None:
        self._cursor.select(at)
        self._face[at] = (self._face[at] + by) % len([*FEATURES.values()][at])

    def _keep(self) -> None:
        self.casino.cashier.history.accounts.keep_face(self._player, "".join(map(str, self._face)))
        self.app.back()
