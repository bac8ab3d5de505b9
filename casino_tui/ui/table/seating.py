"""Asking for a name for each of several seats."""

from collections.abc import Callable, Sequence
from pathlib import Path

from casino_tui.errors import Refusal
from casino_tui.player import Player
from casino_tui.rounds import GameInfo
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.kit.text import Line, Span
from casino_tui.ui.table.names import SignInScreen, account_cells


class SeatingScreen(SignInScreen):
    """A name for each seat, until there is no more room or no more name."""

    def __init__(
        self, info: GameInfo, help_pages: Sequence[Path], start: Callable[[list[Player]], object]
    ) -> None:
        super().__init__(info, help_pages, self.add)
        self.seats: list[Player | None] = []
        self.most, self._to_bet = info.seats[-1], bool(info.spots)
        self._start = start
        self._ask()

    def add(self, player: Player | None) -> None:
        """Fill the next seat, and go on if it was the last."""
        self.seats.append(player)
        self._ask()
        if len(self.seats) == self.most:
            self.start()

    def start(self) -> None:
        """Go to the game."""
        self._start([player for player in self.seats if player])

    def submit(self, typed: str) -> None:
        """Seat a player; an empty field goes to the table."""
        if self.seats and not typed.strip():
            self.start()
        elif len(self.seats) == self.most:
            raise Refusal(f"All {self.most} seats are taken. Enter on an empty field goes on.")
        else:
            super().submit(typed)

    def bring_back(self) -> None:
        """Seat those of the last game who can sit."""
        players = self.casino.party.returning(self.casino.cashier, self.beside, to_bet=self._to_bet)
        self.seats += players[: self.most - len(self.seats)]
        self._ask()

    def commands(self) -> list[Command]:
        """Also Up for the last game's people, and Esc to take back a name."""
        *commands, back = super().commands()
        if self.seats:
            back = Command("escape", "Remove the last", self._remove_last)
        return [
            *commands,
            Command("up", "Last game's people" if self.casino.party.names else "", self.bring_back),
            back,
        ]

    def listing(self) -> tuple[str, list[list[Line]]]:
        """Those who are seated, once anyone is."""
        if not self.seats:
            return super().listing()
        return "Seated", [
            [f"{number}  {player.name}", *account_cells(player)]
            if player
            else [[f"{number}  ", Span("a computer player", "dim")], "", ""]
            for number, player in enumerate(self.seats, 1)
        ]

    def _remove_last(self) -> None:
        self.seats.pop()
        self._ask()

    def _ask(self) -> None:
        self.beside = [player.name for player in self.seats if player]
        self.question = self.next_question()

    def next_question(self) -> str:
        """What to ask for the next seat."""
        self.go_on = "Next" if self.seats else "Sit down"
        if len(self.seats) == self.most:
            return "The table is full. Press Enter to play"
        then = " Or just Enter, to play" if self.seats else ""
        return f"Who takes seat {len(self.seats) + 1}?{then}"
