"""Who draws, who wins and what each bet pays. Play and odds both follow this module."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from fractions import Fraction
from math import comb
from typing import NamedTuple

from casino_tui.cards import Card
from casino_tui.rounds import Spot
from casino_tui.words import counted


class Side(StrEnum):
    """What can be bet on, and how a round can end."""

    PLAYER = "player"
    BANKER = "banker"
    TIE = "tie"


@dataclass(frozen=True)
class PuntoBancoRules:
    """What differs between tables. The drawing rules never do."""

    name: str
    decks: int
    banker_pays: Fraction
    tie_pays: Fraction
    tie_returns_bets: bool
    shuffle_below: int
    """Shuffle between rounds once fewer cards are left. At 0 the deck is dealt to its end."""
    banker_six_pays: Fraction | None = None
    """What Banker pays when it wins with a 6, if that is different."""
    side_bets: bool = False

    def pays(self, side: Side) -> Fraction:
        """What a winning bet on this side earns on top of the stake."""
        return {Side.BANKER: self.banker_pays, Side.TIE: self.tie_pays}.get(side, Fraction(1))

    def payoff(self, side: Side, winner: Side, banker_total: int | None = None) -> Fraction:
        """What each dollar on `side` gains or loses."""
        if side is winner is Side.BANKER and banker_total == 6 and self.banker_six_pays:
            return self.banker_six_pays
        if side is winner:
            return self.pays(side)
        return Fraction(0 if winner is Side.TIE and self.tie_returns_bets else -1)

    def __str__(self) -> str:
        return f"{self.name.capitalize()} rules, {counted(self.decks, 'deck')}"


CLASSIC = PuntoBancoRules("classic", 1, Fraction(1), Fraction(5), False, shuffle_below=0)
CASINO = PuntoBancoRules("casino", 8, Fraction(95, 100), Fraction(8), True, 16, side_bets=True)
NO_COMMISSION = replace(
    CASINO, name="no-commission", banker_pays=Fraction(1), banker_six_pays=Fraction(1, 2)
)
RULES_BY_NAME = {rules.name: rules for rules in (CLASSIC, CASINO, NO_COMMISSION)}

# Banker's highest drawing total, by the value of Player's third card (None: Player stood).
_BANKER_DRAWS_UP_TO = {None: 5, 0: 3, 1: 3, 2: 4, 3: 4, 4: 5, 5: 5, 6: 6, 7: 6, 8: 2, 9: 3}


def is_natural(total: int) -> bool:
    """Whether a two-card total ends the round at once."""
    return total >= 8


def player_draws(player: int, banker: int) -> bool:
    """Whether Player takes a third card, given both two-card totals."""
    return player <= 5 and not is_natural(banker)


def banker_draws(player: int, banker: int, player_third: int | None) -> bool:
    """Whether Banker takes a third card, given both two-card totals and Player's third card."""
    return banker <= _BANKER_DRAWS_UP_TO[player_third] and not is_natural(player)


class Ending(NamedTuple):
    """All that a main bet or a Dragon depends on."""

    player: int
    banker: int
    is_natural: bool

    @property
    def winner(self) -> Side:
        """The result."""
        if self.player == self.banker:
            return Side.TIE
        return Side.PLAYER if self.player > self.banker else Side.BANKER


SPOTS = tuple(Spot(side.value) for side in Side)
"""The main bets."""

PAIR_PAYS = 11
_DRAGON_PAYS = {4: 1, 5: 2, 6: 4, 7: 6, 8: 10, 9: 30}


class SideSpot(StrEnum):
    """What can be bet on beside a side."""

    PLAYER_PAIR = "player-pair"
    BANKER_PAIR = "banker-pair"
    PLAYER_DRAGON = "player-dragon"
    BANKER_DRAGON = "banker-dragon"

    @property
    def side(self) -> Side:
        """The hand that it is on."""
        return Side(self.partition("-")[0])

    @property
    def is_pair(self) -> bool:
        """Whether it is a pair, and not a Dragon."""
        return self.endswith("pair")

    @property
    def spot(self) -> Spot:
        """Its place on the felt."""
        hand, title = self.side.title(), self.replace("-", " ").title()
        if self.is_pair:
            pays = f"pays {PAIR_PAYS} to 1 if {hand}'s first two cards are of one rank."
            return Spot(self.value, PAIR_PAYS, title, pays)
        pays = (
            f"pays 1 to 1 if {hand} wins with a natural, or else 1, 2, 4, 6, 10 or 30 for a win by "
            "4 to 9 points. A tie of naturals returns it."
        )
        return Spot(self.value, max(_DRAGON_PAYS.values()), title, pays)


def dragon_payoff(side: Side, ending: Ending) -> int:
    """What each dollar on a side's Dragon gains or loses."""
    lead = (ending.player - ending.banker) * (1 if side is Side.PLAYER else -1)
    if ending.is_natural:
        return (lead > 0) - (lead < 0)
    return _DRAGON_PAYS.get(lead, -1)


def pair_chance(cards: Iterable[Card]) -> Fraction:
    """The chance that two of these cards are of one rank."""
    ranks = Counter(card.rank for card in cards)
    return Fraction(sum(comb(n, 2) for n in ranks.values()), comb(ranks.total(), 2))


def pair_edge(cards: Iterable[Card]) -> Fraction:
    """The share of a bet on a pair that is lost on average."""
    return 1 - (PAIR_PAYS + 1) * pair_chance(cards)
