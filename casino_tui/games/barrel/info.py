"""The Gift Card Barrel's description."""

from casino_tui.games.barrel.game import BarrelGame
from casino_tui.games.barrel.record import DEALS, FEATS
from casino_tui.games.barrel.rules import FEWEST_PARTICIPANTS, MOST_PARTICIPANTS
from casino_tui.rounds import GameInfo, Setup


def new_game(setup: Setup) -> BarrelGame:
    """A barrel of the casino's gift cards."""
    return BarrelGame(setup.own_cards, setup.rng, setup.stacked)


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
    deals=DEALS,
)
