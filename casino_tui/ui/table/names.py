"""Asking for a name: for one seat, or to look someone up."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from heapq import nlargest
from pathlib import Path

from casino_tui.errors import Refusal
from casino_tui.player import STARTING_BALANCE, Player, new_player
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.columns import draw_columns
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.kit.fields import NameField
from casino_tui.ui.kit.screen import CasinoScreen
from casino_tui.ui.kit.text import Line, Span, fitting, key_hint
from casino_tui.ui.table.cards import draw_hand, size_within
from casino_tui.words import counted

_PANEL_WIDTH, _QUESTION_HEIGHT, _LISTED, _REGULARS = 68, 5, 8, 5


class NameScreen(CasinoScreen):
    """A name field, and below it some players to click on."""

    takes_text = True
    has_prompt = False
    question = "What is your name?"
    go_on = "Sit down"
    if_unknown = f"This would be a new account, with {STARTING_BALANCE}"

    def __init__(self) -> None:
        super().__init__()
        players = self.casino.cashier.players
        players.refresh()
        self.field = NameField(players)
        self.beside: list[str] = []
        """The names of the people who already have a seat."""
        self._best = nlargest(_REGULARS + _LISTED, players.by_key().values(), key=lambda p: p.wins)
        self._near: tuple[str, list[Player]] = "", []

    def submit(self, typed: str) -> None:
        """Act on a name."""
        raise NotImplementedError

    def seated(self) -> list[list[Line]]:
        """A row for each seat that has been filled here."""
        return []

    def bring_back(self) -> None:
        """Up, when no regular is picked."""
        self._pick(-1)

    def commands(self) -> list[Command]:
        """Enter takes exactly what was typed."""
        is_picking = self.field.text in (player.name for player in self._regulars[1:])
        return [
            Command("enter", self.go_on, lambda: self.submit(self.field.text)),
            Command("tab", "Complete", self._complete),
            Command("down", "", partial(self._pick, 1)),
            Command(
                "up", self.up_label(), partial(self._pick, -1) if is_picking else self.bring_back
            ),
            Command("escape", "Back", self.app.back),
        ]

    def up_label(self) -> str:
        """What the key bar says of Up."""
        return ""

    def take(self, key: str) -> bool:
        """Type in the field."""
        return self.field.take(key)

    def accepted(self) -> str:
        """What a name field takes."""
        return "Type a name and press Enter, or press Esc to go back."

    def draw(self, canvas: Canvas) -> None:
        """A few cards, the question and the list."""
        seated, regulars = self.seated(), self._regular_rows()
        size = size_within(_PANEL_WIDTH // 4, canvas.height - _QUESTION_HEIGHT - _LISTED - 2)
        page = canvas.middle(_PANEL_WIDTH, size.height + _QUESTION_HEIGHT + _LISTED + 2)
        if not (seated or regulars):
            page = page.part(0, 3)
        draw_hand(page.middle(4 * size.width, page.height), [None] * 4, size)
        inside = page.part(0, size.height, page.width, _QUESTION_HEIGHT).frame(
            self.question, "gold"
        )
        inside.centre(
            1, self.field.line(inside.width, self.field.suggestion[len(self.field.text) :])
        )
        inside.centre(2, self._mark())
        lists = page.part(0, size.height + _QUESTION_HEIGHT)
        if seated:
            width = lists.width - (22 if regulars else 0)
            draw_columns(lists.part(0, 0, width, len(seated) + 2).frame("Seated"), seated, "*>>")
            lists, regulars = lists.part(width, 0), [row[:1] for row in regulars]
        if regulars:
            inside = lists.part(0, 0, lists.width, len(regulars) + 2).frame("↓ Regulars")
            draw_columns(inside, regulars, "*>>")

    @property
    def _regulars(self) -> list[Player]:
        return [player for player in self._best if player.name not in self.beside][:_REGULARS]

    def _regular_rows(self) -> list[list[Line]]:
        rows: list[list[Line]] = []
        for player in self._regulars:
            choose = Command.click(partial(self.submit, player.name))
            is_picked = player.name == self.field.text
            name = Span(
                ("▸ " if is_picked else "") + player.name,
                "gold bold" if is_picked else "text",
                choose,
            )
            rows.append([name, *account_cells(player)])
        return rows

    def _pick(self, step: int) -> None:
        names = [player.name for player in self._regulars]
        if not names:
            raise Refusal("There are no regulars to pick from.")
        at = names.index(self.field.text) if self.field.text in names else min(-step, 0)
        self.field.set(names[(at + step) % len(names)])

    def _slip_for(self) -> Player | None:
        """The known name that a new one is close to. Finding it is slow, so it is kept."""
        players, typed = self.casino.cashier.players, self.field.text
        if len(typed.strip()) < 3 or players.find(typed) or self.field.suggestion:
            return None
        if self._near[0] != typed:
            self._near = typed, players.near(typed)
        return next((player for player in self._near[1] if player.name not in self.beside), None)

    def _complete(self) -> None:
        if meant := self._slip_for():
            self.field.set(meant.name)
        else:
            self.field.take("tab")

    def _mark(self) -> Line:
        players, typed = self.casino.cashier.players, self.field.text
        if player := players.find(typed):
            return Span(f"Known here: {player.balance}, {counted(player.wins, 'win')}", "good")
        with suppress(Refusal):
            new_player(typed)
            if players.unreadable_row(typed):
                return ""
            if meant := self._slip_for():
                hint = key_hint("tab", f"takes {meant.name}")
                return fitting(
                    _PANEL_WIDTH - 4,
                    [Span("This would be a new account. ", "gold"), *hint],
                    [Span("A new account. ", "gold"), *hint],
                )
            return Span(self.if_unknown, "gold")
        return ""


def account_cells(player: Player) -> list[Line]:
    """A balance and a number of wins, as two columns."""
    return [Span(str(player.balance), "gold"), Span(counted(player.wins, "win"), "dim")]


class WhoScreen(NameScreen):
    """Asks for one account, known or new, where no money is needed."""

    go_on = "Go on"

    def __init__(
        self,
        heading: str,
        help_pages: Sequence[Path],
        question: str,
        then: Callable[[Player], object],
    ) -> None:
        super().__init__()
        self.heading, self.help_pages, self.question = heading, help_pages, question
        self._then = then

    def submit(self, typed: str) -> None:
        """Save the account if it is new."""
        player = self.casino.cashier.admit(typed, to_bet=False)
        self.casino.cashier.sit_down([player])
        self.app.back()
        self._then(player)
