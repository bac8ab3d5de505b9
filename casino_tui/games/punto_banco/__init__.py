"""Punto Banco. The exact odds are in `odds`, which loads NumPy."""

from casino_tui.games.punto_banco.game import PuntoBancoGame, PuntoBancoHand, Round
from casino_tui.games.punto_banco.rules import CASINO, CLASSIC, PuntoBancoRules, Side

__all__ = [
    "CASINO",
    "CLASSIC",
    "PuntoBancoGame",
    "PuntoBancoHand",
    "PuntoBancoRules",
    "Round",
    "Side",
]
