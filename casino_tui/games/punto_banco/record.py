"""What the history keeps of a round: the deal that plays it again, and its medals.

A deal holds the name of the rules, and the cards dealt. A recorded round's cards read `Player K♠ 4♥
3♣, Banker 2♦ A♠ 6♥`.
"""

from collections.abc import Sequence
from functools import partial
from random import Random
from typing import Any

from casino_tui.cards import Card, points_in
from casino_tui.games.punto_banco.game import PuntoBancoGame, PuntoBancoView
from casino_tui.games.punto_banco.rules import RULES_BY_NAME
from casino_tui.rounds import Dealt, Feat, Medal, Step
from casino_tui.rounds.info import Deals


def _describe(game: PuntoBancoGame, steps: Sequence[Step[PuntoBancoView]]) -> object:
    cards = (step.event.card for step in steps if isinstance(step.event, Dealt))
    return [game.rules.name, " ".join(card.code for card in cards if isinstance(card, Card))]


def _rebuild(setup: Any) -> PuntoBancoGame:
    rules, cards = setup
    game = PuntoBancoGame(RULES_BY_NAME[rules], Random(0))
    game.deck.move_to_top(Card.parse_all(cards))
    return game


DEALS = Deals(_describe, _rebuild, str)


def _ends_at(size: int, totals: set[tuple[int, int]], cards: str) -> bool:
    """Whether two hands of this size came to one of these pairs of totals."""
    if cards.count(" ") != 2 * size + 1:
        return False
    player, _, banker = cards.partition(",")
    return (sum(points_in(player)) % 10, sum(points_in(banker)) % 10) in totals


FEATS = (
    Feat(
        Medal("dead-heat", "Dead Heat", "See two naturals tie"),
        partial(_ends_at, 2, {(8, 8), (9, 9)}),
    ),
    Feat(
        Medal("le-grand", "Le Grand", "Win as a natural 9 beats an 8"),
        partial(_ends_at, 2, {(9, 8), (8, 9)}),
        needs_a_win=True,
    ),
    Feat(Medal("zero-all", "Zero All", "See both hands end on 0"), partial(_ends_at, 3, {(0, 0)})),
)
