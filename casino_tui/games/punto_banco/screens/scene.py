"""What is on the Punto Banco felt."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from casino_tui.games.punto_banco import Side
from casino_tui.games.punto_banco.odds import Odds
from casino_tui.games.punto_banco.roads import Roads
from casino_tui.games.punto_banco.round import PuntoBancoView
from casino_tui.money import Money
from casino_tui.play.seats import Guest, Wager
from casino_tui.ui.table.chips import Rack
from casino_tui.ui.table.furniture import Shoe
from casino_tui.ui.table.moments import Moment


@dataclass(frozen=True)
class PuntoBancoPlace:
    """One seat, as it is shown."""

    guest: Guest
    wager: Wager | None
    note: str
    net: Money | None
    is_turn: bool


@dataclass(frozen=True)
class PuntoBancoScene:
    """Everything on the felt."""

    hands: PuntoBancoView
    face_down: Side | None
    """The hand that has one more card, which is still to be squeezed."""
    winner: Side | None
    odds: Odds
    roads: Roads
    spots: Sequence[PuntoBancoPlace]
    picked: Side | None
    shoe: Shoe
    rack: Rack | None
    pots: Mapping[str, tuple[Money, Money]]
    """By spot, all that is staked on it and what that has won or lost."""
    moment: Moment | None
