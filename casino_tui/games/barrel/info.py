"""The Gift Card Barrel's description."""

from __future__ import annotations

from typing import TYPE_CHECKING

from casino_tui.games.barrel.feats import FEATS
from casino_tui.games.barrel.gift_card import FEWEST_PARTICIPANTS, MOST_PARTICIPANTS
from casino_tui.rounds import GameInfo, Setup
from casino_tui.rounds.info import Deals

if TYPE_CHECKING:
    from casino_tui.games.barrel.game import BarrelGame


def new_game(setup: Setup) -> BarrelGame:
    """A barrel of the casino's gift cards."""
    from casino_tui.games.barrel.game import BarrelGame

    return BarrelGame(setup.own_cards, setup.rng, setup.stacked)


def _deals() -> Deals:
    from casino_tui.games.barrel.deals import DEALS

    return DEALS


BARREL = GameInfo(
    id="barrel",
    title="Gift Card Barrel",
    key="g",
    menu_label="Gift Card Barrel",
    tagline="A party game for no money",
    about="The Gift Card Barrel, a party game for two to eight. Computers fill the empty seats.",
    seats=range(FEWEST_PARTICIPANTS, MOST_PARTICIPANTS + 1),
    new_game=new_game,
    feats=FEATS,
    deals=_deals,
)
