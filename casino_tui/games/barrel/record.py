"""What the history keeps of a round: the deal that plays it again, and its medals.

A deal holds who went first, the barrel's size, and the cards drawn. A card of the standard barrel
is its place there. Any other is written out in full. A recorded game's cards read `Noodle Comet $25
(Dining), …`.
"""

import re
from collections.abc import Sequence
from random import Random
from typing import Any

from casino_tui.games.barrel.barrel_file import standard_barrel
from casino_tui.games.barrel.game import BarrelGame, BarrelMove
from casino_tui.games.barrel.rules import BarrelView, GiftCard
from casino_tui.money import Money
from casino_tui.rounds import Dealt, Feat, Medal, Moved, Result, Step
from casino_tui.rounds.info import Deals


def _describe(game: BarrelGame, steps: Sequence[Step[BarrelView]]) -> object:
    standard = standard_barrel()
    drawn: list[Any] = []
    for step in steps:
        if isinstance(event := step.event, Dealt):
            drawn.append(event.card)
        elif isinstance(event, Moved) and event.move is not BarrelMove.KEEP:
            drawn.append(step.view.participants[event.seat].cards[event.move.value])
    cards = [
        standard.index(card)
        if card in standard
        else [card.category, card.company, card.value.cents]
        for card in drawn
    ]
    return [steps[0].view.first, len(game.cards), cards]


def _rebuild(setup: Any) -> BarrelGame:
    (first, size, cards), standard = setup, standard_barrel()
    drawn = [
        standard[card] if isinstance(card, int) else GiftCard(card[0], card[1], Money(card[2]))
        for card in cards
    ]
    never_drawn = drawn[:1] * (size - len(drawn))
    return BarrelGame(drawn + never_drawn, Random(0), drawn, first=first)


DEALS = Deals(_describe, _rebuild, BarrelMove)


_VALUE = r" \$(\d[\d,]*)(?:\.(\d\d))? \("
_BARGAIN = 100


def _held_a_bargain(game: BarrelGame, result: Result) -> bool:
    """The text of the cards is the last resort, since a company's name could look like a value."""
    theirs = (each for each in game.view().participants if each.name == result.outcome.name)
    return any(each.total <= Money.dollars(_BARGAIN) for each in theirs)


def _shows_a_bargain(cards: str) -> bool:
    values = [
        int(whole.replace(",", "") + (cents or "00")) for whole, cents in re.findall(_VALUE, cards)
    ]
    return 0 < sum(values) <= 100 * _BARGAIN


FEATS = (
    Feat(Medal("barrel", "Gifted", "Beat other people"), bool, needs_a_win=True),
    Feat(
        Medal("bargain", "Bargain", f"Beat other people with ${_BARGAIN} or less"),
        _shows_a_bargain,
        needs_a_win=True,
        happened=_held_a_bargain,
    ),
)
