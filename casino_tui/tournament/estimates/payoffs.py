"""Punto Banco's few endings, with the exact chance of each and what it pays."""

from collections import Counter
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from casino_tui.games.punto_banco.info import rules_for
from casino_tui.games.punto_banco.odds import exact_odds
from casino_tui.games.punto_banco.rules import PuntoBancoRules, Side
from casino_tui.tournament.view import View

SIDES = Side.BANKER, Side.PLAYER, Side.TIE
"""In an array, a side is its place here. Blackjack has no sides, and uses the first."""
BANKER, PLAYER, TIE = range(3)


class Payoff(NamedTuple):
    """One way for a round to end."""

    winner: Side
    pays: tuple[int, ...]
    """For each side, the cents that a chip on it wins or loses."""
    chance: Fraction


def has_sides(view: View) -> bool:
    """Whether a bet goes on Banker, Player or Tie."""
    return view.game == "punto-banco"


def payoffs(view: View) -> list[Payoff]:
    """Every ending that pays differently, from a full shoe."""
    return _payoffs(rules_for(dict(view.rules)))


@cache
def _payoffs(rules: PuntoBancoRules) -> list[Payoff]:
    deals = Counter[tuple[Side, tuple[int, ...]]]()
    for end, count in exact_odds(rules).endings.items():
        pays = tuple(int(100 * rules.payoff(side, end.winner, end.banker)) for side in SIDES)
        deals[end.winner, pays] += count
    return [Payoff(*ending, Fraction(count, deals.total())) for ending, count in deals.items()]
