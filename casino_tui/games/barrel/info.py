"""The Gift Card Barrel's description, its stored deals and its medals.

A deal holds who went first, the barrel's size, and the cards drawn. A card of the standard barrel
is its place there. Any other is written out in full. A recorded game's cards read `Noodle Comet $25
(Dining), …`.
"""

import re
from collections.abc import Sequence
from random import Random
from typing import Any

from casino_tui.errors import Refusal
from casino_tui.games.barrel.barrel_file import gift_cards, read_barrel, room_for, standard_barrel
from casino_tui.games.barrel.game import BarrelGame, BarrelMove
from casino_tui.games.barrel.rules import (
    FEWEST_PARTICIPANTS,
    MOST_PARTICIPANTS,
    BarrelView,
    GiftCard,
)
from casino_tui.money import Money
from casino_tui.rounds import Dealt, Feat, GameInfo, Medal, Moved, Result, Setup, Step
from casino_tui.rounds.info import Deals, OwnCards


def new_game(setup: Setup) -> BarrelGame:
    """A barrel of the casino's gift cards."""
    return BarrelGame(gift_cards(setup.own_cards), setup.rng, setup.stacked)


def _pick(own: Sequence[GiftCard], items: Sequence[str]) -> list[GiftCard]:
    barrel = gift_cards(own)
    numbers = [int(item) if item.isdecimal() and len(item) < 10 else 0 for item in items]
    if len(set(numbers)) < len(numbers) or not all(1 <= n <= len(barrel) for n in numbers):
        raise Refusal(
            f"For the Barrel, --deal takes card numbers from 1 to {len(barrel)}, each once."
        )
    return [barrel[number - 1] for number in numbers]


def _write_deal(game: BarrelGame, steps: Sequence[Step[BarrelView]]) -> object:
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


def _read_deal(setup: Any) -> BarrelGame:
    (first, size, cards), standard = setup, standard_barrel()
    drawn = [
        standard[card] if isinstance(card, int) else GiftCard(card[0], card[1], Money(card[2]))
        for card in cards
    ]
    never_drawn = drawn[:1] * (size - len(drawn))
    return BarrelGame(drawn + never_drawn, Random(0), drawn, first=first)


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


_FEATS = (
    Feat(Medal("barrel", "Gifted", "Beat other people"), bool, needs_a_win=True),
    Feat(
        Medal("bargain", "Bargain", f"Beat other people with ${_BARGAIN} or less"),
        _shows_a_bargain,
        needs_a_win=True,
        happened=_held_a_bargain,
    ),
)


BARREL = GameInfo(
    id="barrel",
    title="Gift Card Barrel",
    key="g",
    menu_label="Gift Card Barrel",
    tagline="A party game for no money",
    about="The Gift Card Barrel, a party game for two to eight. Computers fill the empty seats.",
    seats=range(FEWEST_PARTICIPANTS, MOST_PARTICIPANTS + 1),
    new_game=new_game,
    own_cards=OwnCards(read_barrel, _pick, room_for),
    feats=_FEATS,
    deals=Deals(_write_deal, _read_deal, BarrelMove),
)
