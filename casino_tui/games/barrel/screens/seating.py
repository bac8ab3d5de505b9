"""Asking how many will play the Barrel, and who they are."""

from collections.abc import Callable, Sequence
from functools import partial

from casino_tui.errors import Refusal
from casino_tui.games.barrel.barrel_file import gift_cards, room_for
from casino_tui.games.barrel.info import BARREL
from casino_tui.games.barrel.rules import (
    CARDS_EACH,
    FEWEST_PARTICIPANTS,
    MOST_PARTICIPANTS,
    TOTAL_LIMIT,
)
from casino_tui.games.barrel.screens import HELP
from casino_tui.games.barrel.screens.art import brands_of, draw_sample
from casino_tui.games.barrel.screens.wording import GOAL
from casino_tui.player import Player
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.kit.fields import Field
from casino_tui.ui.kit.screen import CasinoScreen
from casino_tui.ui.kit.text import Line, Span
from casino_tui.ui.table.names import draw_title, name_the_offer
from casino_tui.ui.table.seating import SeatingScreen


class ParticipantsScreen(SeatingScreen):
    """A name for each of the Barrel's participants. An empty one seats a computer."""

    def __init__(self, count: int, start: Callable[[Sequence[Player | None]], object]) -> None:
        super().__init__(BARREL, HELP, lambda people: start(self.seats), room=count)

    def next_question(self) -> str:
        """What to ask for the next participant."""
        self.go_on = "Next"
        return f"Name {len(self.seats) + 1} of {self.most}? Just Enter seats a computer"

    def offered(self) -> list[Player]:
        """Nobody, since an empty name is a computer here. Up seats those who are known."""
        return []

    def hint(self) -> Line:
        """Whom Up would seat."""
        people = [each for each in self.known if each.name not in self.beside]
        return name_the_offer("Press Up to seat {}", people, "up") if people else ""

    def submit(self, typed: str) -> None:
        """Seat a person or a computer. The Barrel is free, so the broke may play too."""
        cashier = self.casino.cashier
        player = cashier.admit(typed, self.beside, to_bet=False) if typed.strip() else None
        self.field.set("")
        self.add(player)

    def bring_back(self) -> None:
        """Seat those who are known, and deal if that fills the seats."""
        if people := [each for each in self.known if each.name not in self.beside]:
            self.field.set("" if self.field.text in (p.name for p in people) else self.field.text)
            self.seat_all(people)
        else:
            super().bring_back()
        if len(self.seats) == self.most:
            self.start()


class HeadcountScreen(CasinoScreen):
    """How many will play the Barrel."""

    heading, help_pages = BARREL.title, HELP

    def __init__(self, start: Callable[[Sequence[Player | None]], object]) -> None:
        super().__init__()
        self._start = start
        self._field = Field()
        self._cards = gift_cards(self.casino.own_cards)
        self._most = room_for(self.casino.own_cards)
        self._range = f"a number from {FEWEST_PARTICIPANTS} to {self._most}"
        if self._most == FEWEST_PARTICIPANTS:
            self._range = str(self._most)
        self.casino.cashier.players.refresh()
        self._known = self.casino.lineup.people()[: self._most]
        self._brands = brands_of(self._cards)
        if self._most < MOST_PARTICIPANTS:
            self.notice = (
                f"This barrel has {len(self._cards)} cards. Each participant needs "
                f"{CARDS_EACH}, so at most {self._most} can play."
            )

    def commands(self) -> list[Command]:
        """Enter takes the number or, without one, seats those who are known."""
        commands = [Command("enter", "Next", self._submit), *super().commands()]
        if self.casino.lineup.names:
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
        is_large = canvas.height > 30 and canvas.width > 100
        height, top = (11, 8) if is_large else (9, 0)
        page = canvas.middle(canvas.width, top + height + 11)
        if is_large:
            draw_title(page, self.heading, 2)
        page = page.part(0, top).middle(3 * (3 * height - 3), height + 11)
        draw_sample(page.part(0, 0, page.width, height), self._cards, self._brands)
        page.centre(
            height + 1,
            f"Draw three cards: a total above {TOTAL_LIMIT} is out. Then swap up to two.",
        )
        page.centre(height + 2, GOAL)
        question = f"How many participants? Type {self._range}"
        inside = page.part(0, height + 4).middle(68, 7).board(question, "gold")
        inside.centre(1, self._field.line(9))
        counts = range(FEWEST_PARTICIPANTS, self._most + 1)
        choices = ((n, Command.click(partial(self._choose, n))) for n in counts)
        inside.centre(3, [Span(f"  {n}  ", "gold bold", choose) for n, choose in choices])
        if self._known and not self._field.text.strip():
            inside.centre(4, name_the_offer("Or just press Enter to play as {}", self._known))

    def _submit(self) -> None:
        typed = self._field.text.strip()
        self._field.set("")
        if not typed and self._known:
            self._seat(self.casino.lineup.people())
            return
        if not typed.isdecimal() or not FEWEST_PARTICIPANTS <= int(typed) <= self._most:
            raise Refusal(self.accepted())
        self._choose(int(typed))

    def _choose(self, count: int) -> ParticipantsScreen:
        screen = ParticipantsScreen(count, self._start)
        self.app.open(screen)
        return screen

    def _bring_back(self) -> None:
        self._seat(self.casino.cashier.admit_returning((), to_bet=False))

    def _seat(self, people: Sequence[Player]) -> None:
        """Deal to these and the last game's computers, or ask who joins someone who is alone."""
        lineup, people = self.casino.lineup, people[: self._most]
        by_name = {player.name: player for player in people}
        seats = [by_name.get(name) for name in lineup.with_computers([*by_name], self._most)]
        if len(seats) < FEWEST_PARTICIPANTS:
            self._choose(FEWEST_PARTICIPANTS).seat_all(people)
        else:
            self._start(seats)
