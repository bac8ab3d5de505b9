"""The Barrel's medals. A game's cards read `Noodle Comet $25 (Dining), …`."""

import re

from casino_tui.rounds import Feat, Medal

_VALUE = r" \$(\d[\d,]*)(?:\.(\d\d))? \("
_BARGAIN = 100


def _is_a_bargain(cards: str) -> bool:
    values = [
        int(whole.replace(",", "") + (cents or "00")) for whole, cents in re.findall(_VALUE, cards)
    ]
    return 0 < sum(values) <= 100 * _BARGAIN


FEATS = (
    Feat(Medal("barrel", "Gifted", "Beat other people"), bool, needs_a_win=True),
    Feat(
        Medal("bargain", "Bargain", f"Beat other people with ${_BARGAIN} or less"),
        _is_a_bargain,
        needs_a_win=True,
    ),
)
