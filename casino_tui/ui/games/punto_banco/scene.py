"""What is on the Punto Banco felt."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from casino_tui.games.punto_banco import Roads, Side
from casino_tui.games.punto_banco.game import TableView
from casino_tui.games.punto_banco.odds import Odds
from casino_tui.money import Money
from casino_tui.play.table import Guest, Wager
from casino_tui.ui.table.furniture import Shoe
from casino_tui.ui.table.moments import Moment


@dataclass(frozen=True)
class Spot:
    """One seat, as it is shown."""

    guest: Guest
    wager: Wager | None
    note: str
    net: Money | None
    is_turn: bool


@dataclass(frozen=True)
class Scene:
    """Everything on the felt."""

    hands: TableView
    face_down: Side | None
    """The hand that has one more card, which is still to be squeezed."""
    winner: Side | None
    odds: Odds
    roads: Roads
    spots: Sequence[Spot]
    picked: Side | None
    shoe: Shoe
    add_chip: Callable[[int], object] | None
    """What a click on the rack does, while bets are taken."""
    moment: Moment | None
