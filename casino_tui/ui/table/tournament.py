"""What a game shows of a tournament's hand: its cards, their deal, and a person's move."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, ClassVar, Generic, NamedTuple, Protocol

from casino_tui.money import Money
from casino_tui.play.sitting import GameT
from casino_tui.rounds import Step
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.kit.text import Line
from casino_tui.ui.table.motion import Layout
from casino_tui.ui.table.moving import Shot

STACK_ROWS = 3
"""The chips that are bet take the last rows over the seats."""


class CardRoom(NamedTuple):
    """The felt beyond the seats."""

    canvas: Canvas
    columns: Sequence[Canvas]
    """The part of it that is over each seat."""
    has_stacks: bool
    """Whether it had room for the chips while the bets were made."""
    has_ribbon: bool


class SeatCards(NamedTuple):
    """What a seat's plate says of its own cards. Wordings come with the fullest first."""

    stake: Money
    status: Sequence[Line]
    totals: str
    """For beside its result."""


class CardsShown(Protocol):
    """A hand as far as it has been shown, frozen."""

    def of_seat(self, seat: int) -> SeatCards | None:
        """A seat's own cards, if it has any."""

    def lay(self, layout: Layout, room: CardRoom) -> tuple[Canvas, bool]:
        """Returns a ribbon's place, and whether the last rows are left for the chips."""


class OpenMove(NamedTuple):
    """The move that a person is to make. Another thread may call its functions."""

    keys: Callable[[Callable[[Any], object]], list[Command]]
    """From what makes a move."""
    question: Callable[[int], Line]
    """From the prompt's width."""
    label: Callable[[Any], str]
    usual_advice: Callable[[], str]
    """The best move at an ordinary table, and why."""
    terms: Sequence[str]
    """The glossary's words that a newcomer needs for it."""


class TournamentDealer(Generic[GameT]):
    """Shows one hand. Its cards are `shown` only as far as its shots have been played."""

    help_pages: ClassVar[Sequence[Path]]
    """The game's own, of which a tournament takes the glossaries."""
    goal: ClassVar[str] = ""
    """For a game that is decided as soon as the bets are made, what is being bet on."""

    def __init__(
        self,
        game: GameT,
        seats: Sequence[int],
        lone_name: str | None,
        words_for: Callable[[Money], str],
    ) -> None:
        """`seats` has the tournament's seat for each of the game's. `words_for` writes chips."""
        self.game, self.seats, self.lone_name, self.words_for = game, seats, lone_name, words_for

    @property
    def shown(self) -> CardsShown | None:
        """What lies on the felt."""
        raise NotImplementedError

    @property
    def verdict(self) -> str:
        """How the hand ended, in words."""
        raise NotImplementedError

    def shots(self, steps: Sequence[Step[Any]]) -> tuple[list[Shot], Callable[[], object]]:
        """The shots for some steps, and what shows the table as they leave it."""
        raise NotImplementedError

    def open_move(self) -> OpenMove:
        """The move that the game waits for, if it is one that has moves."""
        raise NotImplementedError
