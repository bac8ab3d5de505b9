"""Asking for several names: Blackjack's seats, and the Barrel's participants."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from casino_tui.errors import Refusal
from casino_tui.games.barrel import Barrel
from casino_tui.games.barrel.gift_card import CARDS_EACH, FEWEST_PARTICIPANTS, MOST_PARTICIPANTS
from casino_tui.play.cashier import GAME_TITLES
from casino_tui.play.table import MOST_SEATS
from casino_tui.player import Player
from casino_tui.ui.art.barrel import category_hues, draw_sample
from casino_tui.ui.art.canvas import Canvas
from casino_tui.ui.art.text import Line, Span
from casino_tui.ui.commands import Command
from casino_tui.ui.screens.base import CasinoScreen
from casino_tui.ui.screens.names import SignInScreen, account_cells
from casino_tui.ui.widgets.fields import Field


class SeatingScreen(SignInScreen):
    """A name for each of up to seven seats at a betting table."""

    def __init__(self, game: str, start: Callable[[list[Player]], object]) -> None:
        super().__init__(game, self.add)
        self.seats: list[Player | None] = []
        self.most = MOST_SEATS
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

    def admit(self, name: str) -> Player:
        """The account for one of the last game's people."""
        return self.casino.cashier.admit(name, self.beside)

    def bring_back(self) -> None:
        """Seat those of the last game who can sit."""
        if not self.app.last_party:
            raise Refusal("Up brings back the last game's people, but nobody has played yet.")
        for name in self.app.last_party:
            with suppress(Refusal):
                if len(self.seats) < self.most:
                    self.seats.append(self.admit(name))
                    self._ask()

    def commands(self) -> list[Command]:
        """Also Up for the last game's people, and Esc to take back a name."""
        *commands, back = super().commands()
        if self.seats:
            back = Command("escape", "Remove the last", self._remove_last)
        return [
            *commands,
            Command("up", "Last game's people" * bool(self.app.last_party), self.bring_back),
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
        then = " Or just Enter, to play" * bool(self.seats)
        return f"Who takes seat {len(self.seats) + 1}?{then}"


class ParticipantsScreen(SeatingScreen):
    """A name for each of the Barrel's participants. An empty one seats a computer."""

    def __init__(self, count: int, start: Callable[[Sequence[Player | None]], object]) -> None:
        super().__init__("barrel", lambda people: start(self.seats))
        self.most = count
        self.question = self.next_question()

    def next_question(self) -> str:
        """What to ask for the next participant."""
        self.go_on = "Next"
        return f"Name {len(self.seats) + 1} of {self.most}? Just Enter seats a computer"

    def admit(self, name: str) -> Player:
        """The Barrel is free, so the broke may play too."""
        return self.casino.cashier.admit(name, self.beside, to_bet=False)

    def submit(self, typed: str) -> None:
        """Seat a person or a computer."""
        player = self.admit(typed) if typed.strip() else None
        self.field.set("")
        self.add(player)

    def bring_back(self) -> None:
        """Seat the last game's people, and deal if that fills the seats."""
        super().bring_back()
        if len(self.seats) == self.most:
            self.start()


class HeadcountScreen(CasinoScreen):
    """How many will play the Barrel."""

    heading, help_topic = GAME_TITLES["barrel"], "barrel"
    has_prompt = False

    def __init__(self, start: Callable[[Sequence[Player | None]], object]) -> None:
        super().__init__()
        self._start = start
        self._field = Field("0123456789.-")
        self._most = Barrel(self.casino.gift_cards).room_for
        self._range = f"a number from {FEWEST_PARTICIPANTS} to {self._most}"
        if self._most == FEWEST_PARTICIPANTS:
            self._range = str(self._most)
        self._hues = category_hues(self.casino.gift_cards)
        if self._most < MOST_PARTICIPANTS:
            self.notice = (
                f"This barrel has {len(self.casino.gift_cards)} cards. Each participant needs "
                f"{CARDS_EACH}, so at most {self._most} can play."
            )

    def commands(self) -> list[Command]:
        """Enter takes the number."""
        commands = [Command("enter", "Next", self._submit), *super().commands()]
        if self.app.last_party:
            commands.insert(1, Command("up", "Last game's people", self._bring_back))
        return commands

    def take(self, key: str) -> bool:
        """Type in the field."""
        return self._field.take(key)

    def accepted(self) -> str:
        """The numbers that will do."""
        return f"Type {self._range}, then press Enter."

    def draw(self, canvas: Canvas) -> None:
        """Some cards, the game in brief, and the question."""
        height = 7 if canvas.height > 30 else 5
        page = canvas.middle(10 * height + 16, height + 11)
        draw_sample(page.part(0, 0, page.width, height), self.casino.gift_cards, self._hues)
        page.centre(height + 1, "Draw three gift cards, and switch up to two of them.")
        page.centre(height + 2, "The lowest total wins, if its cards have nothing in common.")
        question = f"How many participants? Type {self._range}"
        inside = page.part(0, height + 4).frame(question, "gold")
        inside.centre(1, self._field.line(9))
        counts = range(FEWEST_PARTICIPANTS, self._most + 1)
        choices = ((n, Command.click(partial(self._choose, n))) for n in counts)
        inside.centre(3, [Span(f"  {n}  ", "gold bold", choose) for n, choose in choices])

    def _submit(self) -> None:
        typed = self._field.text
        self._field.set("")
        if not typed.isdecimal() or not FEWEST_PARTICIPANTS <= int(typed) <= self._most:
            raise Refusal(self.accepted())
        self._choose(int(typed))

    def _choose(self, count: int) -> ParticipantsScreen:
        screen = ParticipantsScreen(count, self._start)
        self.app.open(screen)
        return screen

    def _bring_back(self) -> None:
        count = min(max(len(self.app.last_party), FEWEST_PARTICIPANTS), self._most)
        self._choose(count).bring_back()
