"""Punto Banco. The exact odds are in `odds`, which loads NumPy."""

from typing import TYPE_CHECKING

from casino_tui.lazy import on_first_use

if TYPE_CHECKING:
    from casino_tui.games.punto_banco.game import Bet, PuntoBancoGame, PuntoBancoHand, Round
    from casino_tui.games.punto_banco.roads import Roads
    from casino_tui.games.punto_banco.rules import CASINO, CLASSIC, PuntoBancoRules, Side
else:
    __getattr__, __dir__ = on_first_use(__name__, "rules", "roads", "game")

__all__ = [
    "CASINO",
    "CLASSIC",
    "Bet",
    "PuntoBancoGame",
    "PuntoBancoHand",
    "PuntoBancoRules",
    "Roads",
    "Round",
    "Side",
]
