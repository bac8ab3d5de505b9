"""The Punto Banco table."""

from collections.abc import Sequence
from functools import partial

from casino_tui.games.punto_banco import PuntoBancoGame, Roads, Round, Side
from casino_tui.games.punto_banco.game import TableView
from casino_tui.games.punto_banco.info import PUNTO_BANCO
from casino_tui.play.betting import Phase
from casino_tui.play.game_table import GameTable
from casino_tui.player import Player, name_key
from casino_tui.ui.games.punto_banco import HELP
from casino_tui.ui.games.punto_banco.art import Scene, Spot, draw_table
from casino_tui.ui.games.punto_banco.roads_screen import RoadsScreen
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.kit.host import Host
from casino_tui.ui.kit.text import Line, Span
from casino_tui.ui.table.captions import account_line
from casino_tui.ui.table.names import SignInScreen
from casino_tui.ui.table.screen import TableScreen
from casino_tui.words import counted


def enter(app: Host, names: Sequence[str]) -> None:
    """Seat the named players, or ask for a name."""

    def sit(players: Sequence[Player], news: str = "") -> None:
        PuntoBancoScreen(app.casino.open_table(PUNTO_BANCO)).start(players, news)

    if names:
        sit(*app.casino.cashier.admit_all(names))
    else:
        app.open(SignInScreen(PUNTO_BANCO, HELP, lambda player: sit([player])))


class PuntoBancoScreen(TableScreen[PuntoBancoGame]):
    """Pick a side and an amount, and watch the deal."""

    help_pages = HELP

    def __init__(self, table: GameTable[PuntoBancoGame]) -> None:
        super().__init__(table)
        self._hands = TableView()
        self._round: Round | None = None
        self._look_at_the_shoe()

    def prepare(self, *, shuffled: bool) -> None:
        """Tell of a shuffle."""
        if shuffled:
            self.notice = "The shoe is shuffled, and the roads are cleared."
            self._look_at_the_shoe()

    @property
    def _side(self) -> Side | None:
        return Side(self.betting.side) if self.betting.side else None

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
        self.table.start_round()
        played, self._round = self.game.round, None
        assert played is not None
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
        return (
            "P, B or T picks the side. " if self.phase is Phase.BETTING else ""
        ) + super().accepted()

    def details(self) -> tuple[Line, Line]:
        """The rules, the cards left and the account."""
        rules = self.game.rules
        about = f"{rules.name.title()} · {counted(rules.decks, 'deck')} · {self._cards_left} left"
        return about, account_line(self.guests, self.app.size.width - len(about) - 17)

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
        self.betting.side = side

    def _show(self, hands: TableView) -> None:
        self._hands = hands

    def _finish(self, played: Round) -> None:
        self._round = played
        if played.shuffled:
            self.notice = "The deck ran out, so it was restored and shuffled."
        self._look_at_the_shoe()
        self.show_result()

    def _look_at_the_shoe(self) -> None:
        """Only between rounds, so that the odds and the roads give no result away."""
        game = self.game
        self._odds, self._roads = game.odds(), Roads(game.winners)
        self._cards_left = len(game.deck)

    def _view_roads(self) -> None:
        self.app.open(RoadsScreen(self._roads))
