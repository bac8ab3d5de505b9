"""The Barrel's medals. A recorded game's cards read `Noodle Comet $25 (Dining), …`."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from casino_tui.money import Money
from casino_tui.rounds import Feat, Medal, Result

if TYPE_CHECKING:  # The menu loads this, and has no use for the game.
    from casino_tui.games.barrel.game import BarrelGame

_VALUE = r" \$(\d[\d,]*)(?:\.(\d\d))? \("
_BARGAIN = 100


def _held_a_bargain(game: BarrelGame, result: Result) -> bool:
    theirs = (each for each in game.view().participants if each.name == result.outcome.name)
    return any(each.total <= Money.dollars(_BARGAIN) for each in theirs)


def _shows_a_bargain(cards: str) -> bool:
    values = [
        int(whole.replace(",", "") + (cents or "00")) for whole, cents in re.findall(_VALUE, cards)
    ]
    return 0 < sum(values) <= 100 * _BARGAIN


FEATS = (
    Feat(
        Medal("barrel", "Gifted", "Beat other people"),
        bool,
        needs_a_win=True,
        happened=lambda *_: True,
    ),
    Feat(
        Medal("bargain", "Bargain", f"Beat other people with ${_BARGAIN} or less"),
        _shows_a_bargain,
        needs_a_win=True,
        happened=_held_a_bargain,
    ),
)
