"""The Gift Card Barrel's description."""

from collections.abc import Sequence

from casino_tui.errors import Refusal
from casino_tui.games.barrel.barrel_file import gift_cards, read_barrel, room_for
from casino_tui.games.barrel.game import BarrelGame
from casino_tui.games.barrel.record import DEALS, FEATS
from casino_tui.games.barrel.rules import FEWEST_PARTICIPANTS, MOST_PARTICIPANTS, GiftCard
from casino_tui.rounds import GameInfo, Setup
from casino_tui.rounds.info import OwnCards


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
    feats=FEATS,
    deals=DEALS,
)
