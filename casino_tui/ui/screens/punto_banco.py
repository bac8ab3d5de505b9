"""The Punto Banco table, and the page with all its roads."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from casino_tui.games.punto_banco import Roads, Round, Side
from casino_tui.games.punto_banco.game import TableView
from casino_tui.money import Money
from casino_tui.play.punto_banco_table import PuntoBancoTable
from casino_tui.play.table import Guest, Wager
from casino_tui.player import Player, name_key
from casino_tui.ui.art.canvas import Canvas
from casino_tui.ui.art.columns import draw_columns
from casino_tui.ui.art.punto_banco import Scene, Spot, draw_table
from casino_tui.ui.art.roads import BOARD_HEIGHT, draw_roads
from casino_tui.ui.art.text import Line, Span
from casino_tui.ui.commands import Command
from casino_tui.ui.screens.base import CasinoScreen
from casino_tui.ui.screens.names import SignInScreen
from casino_tui.ui.screens.table import Phase, TableScreen
from casino_tui.words import counted

if TYPE_CHECKING:
    from casino_tui.ui.app import CasinoApp


def enter(app: CasinoApp, names: Sequence[str]) -> None:
    """Seat the named players, or ask for a name."""

    def sit(players: Sequence[Player], news: str = "") -> None:
        PuntoBancoScreen(app.casino.open_punto_banco()).start(players, news)

    if names:
        sit(*app.casino.cashier.admit_all(names))
    else:
        app.open(SignInScreen("punto-banco", lambda player: sit([player])))


class PuntoBancoScreen(TableScreen[PuntoBancoTable]):
    """Pick a side and an amount, and watch the deal."""

    def __init__(self, table: PuntoBancoTable) -> None:
        super().__init__(table)
        self._hands = TableView()
        self._round: Round | None = None
        self._side: Side | None = None
        self._look_at_the_shoe()

    def prepare(self) -> None:
        """Shuffle if it is time to."""
        if self.table.game.shuffle_if_due():
            self.notice = "The shoe is shuffled, and the roads are cleared."
            self._look_at_the_shoe()

    def greet_bettor(self, guest: Guest) -> None:
        """Offer the side that this guest last took."""
        self._side = guest.last_wager.side

    def wager(self, amount: Money) -> Wager:
        """The amount, on the side that is picked."""
        return Wager(amount, self._side)

    def bet_words(self) -> Line:
        """The side, or how to pick one."""
        if self._side is None:
            return [
                "on ",
                Span("P", "gold bold", "p"),
                ", ",
                Span("B", "gold bold", "b"),
                " or ",
                Span("T", "gold bold", "t"),
                "?",
            ]
        return ["on ", Span(self._side.title(), f"{self._side} bold")]

    def deal(self) -> None:
        """The round is decided and saved here; the rest is a replay."""
        played, self._round = self.table.deal(), None
        steps = [partial(self._show, view) for view in played.steps()]
        self.play_back(steps, partial(self._finish, played))

    def verdict(self) -> str:
        """Who won, and by what."""
        return self._round.verdict if self._round else ""

    def commands(self) -> list[Command]:
        """Also the sides and the roads."""
        commands = super().commands()
        if self.phase is Phase.BETTING:
            commands += [Command(side[0], "", partial(self._pick, side)) for side in Side]
        if commands:
            place = next(i for i, each in enumerate(commands) if "escape" in (each.key, *each.also))
            commands.insert(place, Command("v", "Roads", self._view_roads))
        return commands

    def accepted(self) -> str:
        """Also how to pick a side."""
        return "P, B or T picks the side. " * (self.phase is Phase.BETTING) + super().accepted()

    def details(self) -> tuple[Line, Line]:
        """The rules, the cards left and the account."""
        rules = self.table.game.rules
        about = f"{rules.name.title()} · {counted(rules.decks, 'deck')} · {self._cards_left} left"
        return about, self.account_line(self.app.size.width - len(about) - 17)

    def draw(self, canvas: Canvas) -> None:
        """The hands, the boxes, the roads and the seats."""
        nets = {name_key(o.name): o.net for o in self.outcomes if self.phase is Phase.OVER}
        bettor = self.table.bettor
        spots = [
            Spot(
                guest,
                self.table.wagers.get(guest.key),
                self.seat_note(guest),
                nets.get(guest.key),
                is_turn=bettor is not None and guest.key == bettor.key,
            )
            for guest in self.guests
        ]
        winner = self._round.winner if self._round else None
        picked = self._side if self.phase is Phase.BETTING else None
        scene = Scene(self._hands, winner, self._odds, self._roads, spots, picked, [*self.recent])
        draw_table(canvas, scene)

    def _pick(self, side: Side) -> None:
        self._side = side

    def _show(self, hands: TableView) -> None:
        self._hands = hands

    def _finish(self, played: Round) -> None:
        self._round = played
        if played.shuffled:
            self.notice = "The deck ran out, so it was restored and shuffled."
        self._look_at_the_shoe()
        self.show_result(played.outcomes)

    def _look_at_the_shoe(self) -> None:
        """Only between rounds, so that the odds and the roads give no result away."""
        game = self.table.game
        self._odds, self._roads = self.table.odds(), Roads(game.winners)
        self._cards_left = len(game.deck)

    def _view_roads(self) -> None:
        self.app.open(RoadsScreen(self._roads))


class RoadsScreen(CasinoScreen):
    """All five roads, with counts and streaks."""

    heading, help_topic = "The five roads", "roads"
    has_prompt = False

    def __init__(self, roads: Roads) -> None:
        super().__init__()
        self._roads = roads
        self.notice = "The roads record the past. They predict nothing."

    def commands(self) -> list[Command]:
        """Back to the table."""
        return [
            Command("escape", "Back", self.app.back, also=("v",)),
            Command("enter", "", self.app.back),
        ]

    def details(self) -> tuple[Line, Line]:
        """The number of rounds, and the streak that is running."""
        streak = ""
        for side, length in self._roads.streaks[-1:]:
            streak = f"Current streak: {side.title()}, {length}"
        return counted(len(self._roads.winners), "round"), streak

    def draw(self, canvas: Canvas) -> None:
        """The boards, and under them each side's figures."""
        boards = 2 * BOARD_HEIGHT + 1
        page = canvas.middle(canvas.width - 2, boards + 5)
        draw_roads(page.part(0, 0, page.width, boards), self._roads)
        winners = self._roads.winners
        rows: list[list[Line]] = [
            [
                Span(side.title(), f"{side} bold"),
                f"{winners.count(side):,}",
                f"{winners.count(side) / max(len(winners), 1):.0%}",
                "" if side is Side.TIE else str(self._roads.longest_streak(side)),
            ]
            for side in Side
        ]
        table = page.part(0, boards + 1).middle(42, 4)
        draw_columns(table, rows, "*>>>", ["", "Rounds", "Share", "Longest streak"])
