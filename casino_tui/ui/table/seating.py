"""The one way to sit down: a name for each seat, or the last game's people all at once."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from casino_tui.errors import Refusal
from casino_tui.play.cashier import Broke
from casino_tui.play.sitting import Sitting
from casino_tui.player import STARTING_BALANCE, Player
from casino_tui.rounds import GameInfo
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.kit.screen import CasinoScreen
from casino_tui.ui.kit.text import Line, Span
from casino_tui.ui.table.names import NameScreen, account_cells


class SeatingScreen(NameScreen):
    """A name for each seat, until there is no more room or no more name."""

    offer = "Press Enter to play as {}, or type another name"

    def __init__(
        self,
        info: GameInfo,
        help_pages: Sequence[Path],
        start: Callable[[list[Player]], object],
        *,
        one_will_do: bool = False,
        joining: Sequence[str] = (),
        room: int | None = None,
        expects_more: bool = False,
    ) -> None:
        """If `one_will_do`, a first name goes straight on. `joining` are those at the table."""
        super().__init__()
        self.heading, self.help_pages = info.title, help_pages
        self.seats: list[Player | None] = []
        self.most, self._to_bet = room or info.seats[-1], bool(info.spots)
        self._start, self._one_will_do, self._joining = start, one_will_do, joining
        self._expects_more = expects_more
        self._refused: Player | None = None
        self._followed: list[Player] = []
        self._ask()

    def add(self, player: Player | None) -> None:
        """Fill the next seat, and go on if no more are wanted."""
        self.seats.append(player)
        self._follow(player)
        self._ask()
        if len(self.seats) == self.most or (self._one_will_do and len(self.seats) == 1):
            self.start()

    def start(self) -> None:
        """Go to the game. If that is refused, the question stands."""
        self._take_present_names()
        try:
            self._start([player for player in self.seats if player])
        except Refusal:
            if self._one_will_do and len(self.seats) == 1:
                self._remove_last()
            raise

    def submit(self, typed: str) -> None:
        """Seat a player; an empty field goes to the table."""
        if self.seats and not typed.strip():
            self.start()
        elif len(self.seats) == self.most:
            raise Refusal(f"All {self.most} seats are taken. Clear the name, and press Enter.")
        elif player := self._admit(typed):
            self.add(player)

    def enter_label(self) -> str:
        """A name that has been typed takes a seat."""
        return "Sit down" if self.field.text.strip() else self.go_on

    def offered(self) -> list[Player]:
        """While nobody is seated, as many of those who are here as can sit."""
        if self.seats or self._joining:
            return []
        able = [player for player in self.known if not (self._to_bet and player.is_broke)]
        return able[: self.most] or self.known[:1]  # Someone who is broke is offered a restart.

    def take_the_offer(self) -> None:
        """Seat them and, unless more are expected, go straight to the game."""
        players = self.offered()
        if self._admit(players[0].name):
            self.seat_all(players)
            if not self._expects_more:
                self.start()

    def places(self) -> list[str | None]:
        """Those who are seated or, until anyone is or types, those whom Enter would seat."""
        waiting = [] if self.field.text else self.offered()
        seated = (player.name if player else "Computer" for player in (*self.seats, *waiting))
        names, seats = [*self._joining, *seated], len(self._joining) + self.most
        return [*names, *[None] * (seats - len(names))] if seats > 1 else []

    def bring_back(self) -> None:
        """Seat those of the last game who can sit."""
        players = self.casino.cashier.admit_returning(
            self.beside, to_bet=self._to_bet, joining=bool(self._joining)
        )
        if self.field.text in (player.name for player in players):
            self.field.set("")
        self.seat_all(players)

    def up_label(self) -> str:
        """Up is listed only if there is anyone to bring back."""
        lineup = self.casino.lineup
        last = lineup.before_this_sitting if self._joining else lineup.names
        return "Last game's people" if last else ""

    def commands(self) -> list[Command]:
        """Esc takes back a name, and Ctrl+R restarts someone who was just refused."""
        *commands, back = super().commands()
        if self.seats:
            back = Command("escape", "Undo a seat", self._remove_last)
        if refused := self._refused:
            commands.insert(1, Command("ctrl+r", "Restart", partial(self._restart, refused.name)))
        return [*commands, back]

    def seated(self) -> list[list[Line]]:
        """Each seat's number, name and account."""
        return [
            [f"{number}  {player.name}", *account_cells(player)]
            if player
            else [[f"{number}  ", Span("a computer player", "dim")], "", ""]
            for number, player in enumerate(self.seats, len(self._joining) + 1)
        ]

    def next_question(self) -> str:
        """What to ask for the next seat."""
        self.go_on = "Start" if self.seats else "Sit down"
        if len(self.seats) == self.most:
            return "The table is full. Press Enter to play"
        if self._one_will_do and not self.seats:
            return "Who is joining?" if self._joining else "What is your name?"
        then = " Or press Enter to start" if self.seats else ""
        return f"Who takes seat {len(self.beside) + 1}?{then}"

    def seat_all(self, players: Sequence[Player]) -> None:
        """Fill as many seats as there are for these."""
        self.seats += players[: self.most - len(self.seats)]
        for player in players:
            self._follow(player)
        self._ask()

    def _follow(self, player: Player | None) -> None:
        """Another terminal may rename an account while the other names are typed."""
        if player and self.casino.cashier.players.find(player.name):
            self.casino.cashier.players.sign_in([player])
            self._followed.append(player)

    def _take_present_names(self) -> None:
        players = self.casino.cashier.players
        players.refresh()
        now = players.take_present_names(player.name for player in self._followed)
        present = dict(zip(self._followed, now, strict=True))
        self.seats = [present.get(player, player) if player else None for player in self.seats]
        self._followed = now

    def _admit(self, typed: str) -> Player | None:
        """A broke player goes to the main menu, unless others are waiting."""
        self._refused = None
        try:
            player = self.casino.cashier.admit(typed, self.beside, to_bet=self._to_bet)
        except Broke as broke:
            if not self.beside:
                self.app.go_home([broke.player])
                return None
            self._refused = broke.player
            self.field.set("")
            raise Refusal(f"{broke} Ctrl+R restarts them with {STARTING_BALANCE}.") from None
        self.field.set("")
        return player

    def _restart(self, name: str) -> None:
        player = self.casino.cashier.restart(name)
        self.submit(player.name)
        assert isinstance(self.app.screen, CasinoScreen)
        self.app.screen.notice = f"{player.name} starts again with {player.balance}."

    def _remove_last(self) -> None:
        self.seats.pop()
        self._ask()

    def _ask(self) -> None:
        self.beside = [*self._joining, *(player.name for player in self.seats if player)]
        self.question = self.next_question()


def ask_who_joins(
    table: CasinoScreen, sitting: Sitting[Any], seat: Callable[[Sequence[Player]], object]
) -> None:
    """Ask for more players, unless there is no room, and then come back to the table."""

    def join(players: Sequence[Player]) -> None:
        seat(players)
        table.app.back()

    sitting.check_room()
    info, pages, here, room = sitting.info, table.help_pages, sitting.people, sitting.free_seats
    table.app.open(SeatingScreen(info, pages, join, one_will_do=True, joining=here, room=room))
