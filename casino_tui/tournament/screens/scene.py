"""What is on a tournament's felt."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from casino_tui.games.blackjack import BlackjackRules, TableView
from casino_tui.games.punto_banco.screens.scene import PuntoBancoScene as PuntoBancoScene
from casino_tui.money import ZERO, Money
from casino_tui.tournament.screens.portraits import Mood
from casino_tui.ui.kit.text import Line, Target
from casino_tui.ui.table.moments import Moment


@dataclass(frozen=True)
class Plate:
    """One seat, as it is shown. Each line comes in several wordings, the fullest first."""

    seat: int
    name: str
    is_rival: bool
    place: int
    chips: Money
    has_button: bool
    is_turn: bool
    mood: Mood
    lines: Sequence[Sequence[Line]]
    """Three: the bet, and two about the hand or the seat's chance."""
    stake: Money = ZERO
    """The chips that it has on the felt."""
    net: Money = ZERO
    ranks: Sequence[Line] = ()
    """Wordings of the cards in its Blackjack hands."""


class Panel(NamedTuple):
    """One way in which the hand can end, and where that would leave the bettor."""

    title: str
    ink: str
    chips: Money
    places: Sequence[Line]
    target: Target | None = None
    is_lit: bool = False


class BlackjackCards(NamedTuple):
    """A hand of Blackjack, as far as it has been shown."""

    rules: BlackjackRules
    table: TableView
    seats: Sequence[int]
    """The tournament's seat for each of the table's."""


@dataclass(frozen=True)
class TournamentScene:
    """Everything on the felt."""

    plates: Sequence[Plate]
    cards: BlackjackCards | PuntoBancoScene | None
    panels: Sequence[Panel] = ()
    add_chip: Callable[[int], object] | None = None
    title: str = ""
    """What stands on the felt while rivals bet."""
    moment: Moment | None = None
