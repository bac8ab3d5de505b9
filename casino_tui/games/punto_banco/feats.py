"""Punto Banco's medals. A round's cards read `Player K♠ 4♥ 3♣, Banker 2♦ A♠ 6♥`."""

from casino_tui.cards.card import points_in
from casino_tui.rounds import Feat, Medal


def _ends_at(cards: str, size: int, totals: list[int]) -> bool:
    """Whether two hands of this size come to these totals, the lower first."""
    if cards.count(" ") != 2 * size + 1:
        return False
    player, _, banker = cards.partition(",")
    total = sum(points_in(player)) % 10
    return total in totals and sorted((total, sum(points_in(banker)) % 10)) == totals


FEATS = (
    Feat(
        Medal("dead-heat", "Dead Heat", "See two naturals tie"),
        lambda cards: _ends_at(cards, 2, [8, 8]) or _ends_at(cards, 2, [9, 9]),
    ),
    Feat(
        Medal("le-grand", "Le Grand", "Win as a natural 9 beats an 8"),
        lambda cards: _ends_at(cards, 2, [8, 9]),
        needs_a_win=True,
    ),
    Feat(
        Medal("zero-all", "Zero All", "See both hands end on 0"),
        lambda cards: _ends_at(cards, 3, [0, 0]),
    ),
)
