"""Standings: a podium over a row for each player."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from casino_tui.play.sitting import Sitting
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.columns import draw_columns, table_width
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.kit.lists import ListCursor, ListKind
from casino_tui.ui.kit.pixels import enlarged, lettering, sprite
from casino_tui.ui.kit.screen import CasinoScreen
from casino_tui.ui.kit.text import (
    Line,
    Span,
    cut_name,
    joined,
    key_hint,
    net_span,
    wrapped,
)
from casino_tui.ui.table.chips import FURNITURE
from casino_tui.ui.table.offer import offer_of, review_key

_LEAST_ROWS = 9
_METALS = {1: ("crown", "logo0"), 2: ("silver", "white"), 3: ("hair", "skin")}
_MOST_STEPS = 8


class Place(NamedTuple):
    """One player in some standings."""

    rank: int
    name: str
    score: Line
    figures: Sequence[Line] = ()


def _draw_podium(canvas: Canvas, standings: Sequence[Place]) -> None:
    """Fill the canvas. Those who share a rank stand equally high."""
    best = [place for place in standings if place.rank in _METALS]
    if (more := len(best) - _MOST_STEPS + 1) > 1:
        best[-more:] = [Place(best[-more].rank, f"{more} more", "")]
    best = [*best[1::2][::-1], *best[::2]]  # The best stands in the middle.
    width = min(canvas.width // max(len(best) + 1, 4), 28)
    canvas = canvas.middle(width * len(best), canvas.height)
    scale = 2 if canvas.height >= 20 else 1
    for place, (rank, name, score, _) in enumerate(best):
        step = canvas.part(place * width, 0, width)
        rows = 3 * scale + 1 + (3 - rank) * (1 + (canvas.height > 16))
        top = canvas.height - rows
        draw_step(step.part(0, top), rank, scale)
        step.centre(
            top - 2,
            cut_name(name, width - 1),
            "gold bold" if rank == 1 else "text bold",
        )
        step.centre(top - 1, score)
        if rank == 1:
            _draw_cup(step.part(0, 0, width, top - 2))


def draw_step(canvas: Canvas, rank: int, scale: int) -> None:
    """Fill the canvas with the step for first, second or third place."""
    if canvas.look.outlines:
        canvas.frame(ink="gold", heavy=rank == 1).centre(0, str(rank), "gold bold")
        return
    metal, shine = _METALS[rank]
    canvas.fill(f"ink on {metal}")
    canvas.block(0, 0, canvas.width, 1, shine)
    figure = enlarged(lettering(str(rank), "ink", 5), scale)
    canvas.pixels((canvas.width - len(figure[0])) // 2, 2, figure)


def _draw_cup(canvas: Canvas) -> None:
    cup = sprite(FURNITURE, "cup" if canvas.height >= 4 else "crown", "crown", "brass")
    if canvas.look.outlines or len(cup) > 2 * canvas.height:
        canvas.centre(canvas.height - 1, "★ ★ ★", "gold")
    else:
        canvas.pixels((canvas.width - len(cup[0])) // 2, 2 * canvas.height - len(cup), cup)


class Board(NamedTuple):
    """Who has won, the headings from the score's on, and the players, best first."""

    headline: str
    headings: Sequence[str]
    places: Sequence[Place]


class BoardScreen(CasinoScreen):
    """Any standings."""

    def __init__(self) -> None:
        super().__init__()
        self._scroller = ListCursor(lambda: len(self.board().places), ListKind.TEXT)

    def board(self) -> Board:
        """What to show."""
        raise NotImplementedError

    def scrolling(self) -> list[Command]:
        """The keys for a list that is too long."""
        return self._scroller.unlisted()

    def draw(self, canvas: Canvas) -> None:
        """The podium, and a row for each player."""
        headline, more_headings, places = self.board()
        headings = ["", "Player", *more_headings]
        rows: list[list[Line]] = [
            [
                Span(f"{'★ ' if rank == 1 else ''}{rank}", "gold bold"),
                Span(name, "gold bold" if rank == 1 else "text"),
                score,
                *figures,
            ]
            for rank, name, score, figures in places
        ]
        width = max(table_width([headings, *rows]) + 4, min(canvas.width // 4, 28) * 3, 64)
        winner = wrapped(headline, canvas.width - 2)
        table = min(len(rows) + 3, max(canvas.height - len(winner) - _LEAST_ROWS, 6))
        podium = min(canvas.height - len(winner) - table, 22)
        gap = int(podium > _LEAST_ROWS + 4)
        canvas = canvas.middle(canvas.width, len(winner) + podium + table)
        for y, line in enumerate(winner):
            canvas.centre(y, line, "gold bold")
        _draw_podium(canvas.part(0, len(winner) + gap, None, podium - gap), places)
        frame = canvas.part(0, len(winner) + podium).middle(width, table)
        inside = frame.board("Standings", "gold")
        first = self._scroller.first_in_view(inside.height - 1)
        draw_columns(inside, rows[first:], ">@" + ">" * len(more_headings), headings)
        if first + inside.height - 1 < len(rows):
            frame.right(table - 1, Span(" ↓ more ", "gold bold", "down"))


class PartingScreen(BoardScreen):
    """The standings of a visit that is ending. A game's key takes everyone to that game."""

    def people(self) -> Sequence[str]:
        """The names of the people who are still here."""
        raise NotImplementedError

    def go_home(self) -> None:
        """End the visit."""
        self.app.go_home()

    def tonight(self, name: str) -> Line:
        """Someone's net at all games since launch."""
        return net_span(self.casino.cashier.tonight.of(name).net)

    def commands(self) -> list[Command]:
        """On to the main menu or another game, or back while anyone has a seat."""
        people, (*games, tonight) = self.people(), self._ways_on()
        return [
            Command("enter", "Main menu", self.go_home),
            Command("escape", "Back", self.app.back)
            if people
            else Command("escape", "", self.go_home),
            *(each._replace(label="") for each in games),
            tonight,
            *self.scrolling(),
        ]

    def notices(self) -> list[Line]:
        """The games' keys, which would crowd the key bar."""
        *games, _ = (
            _unbroken(key_hint(c.key, c.label)) for c in self._ways_on() if c.label and c.in_bar
        )
        lead = Span("Next:" if len(self.people()) > 1 else "", "dim")
        return [joined([lead, *games])]

    def _ways_on(self) -> list[Command]:
        return self.app.ways_on(self.people(), self.go_home)


def _unbroken(hint: list[Span]) -> list[Span]:
    """With no-break spaces, so that a key stays on the same row as its label."""
    return [replace(span, text=span.text.replace(" ", "\xa0")) for span in hint]


class StandingsScreen(PartingScreen):
    """Everyone who played at a table, ranked by what they won or lost there."""

    def __init__(self, sitting: Sitting[Any], help_pages: Sequence[Path]) -> None:
        super().__init__()
        self.heading, self.help_pages = sitting.title, help_pages
        self._sitting = sitting

    def people(self) -> Sequence[str]:
        """The names of the people who have not given up their seats."""
        return [guest.name for guest in self._sitting.seated]

    def go_home(self) -> None:
        """With the offer of a restart for those who went broke."""
        self.app.go_home(self._sitting.went_broke)

    def commands(self) -> list[Command]:
        """The ways on, and the review if there were mistakes."""
        mistakes = self.casino.mistakes
        review = [review_key(partial(self.app.open_review, mistakes))] if mistakes else []
        return [*super().commands(), *review]

    def notices(self) -> list[Line]:
        """How a round ended that was left in the middle, the review, and the games' keys."""
        parting = self._sitting.parting_round.strip()
        return [parting, offer_of(self.casino.mistakes), *super().notices()]

    def board(self) -> Board:
        """This table's figures, and beside them tonight's."""
        is_judged = self._sitting.info.judge is not None
        places = [
            Place(
                rank,
                guest.name,
                net_span(guest.net),
                [
                    Span(str(guest.player.balance), "gold"),
                    f"{guest.rounds:,}",
                    *([str(guest.accuracy)] if is_judged else []),
                    self.tonight(guest.name),
                ],
            )
            for rank, guest in self._sitting.standings()
        ]
        headings = ["Net", "Balance", "Rounds", *(["Accuracy"] if is_judged else []), "Tonight"]
        return Board(self._sitting.summary(), headings, places)
