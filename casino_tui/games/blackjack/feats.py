"""Blackjack's medals. A split and a second hand read `8♠ 3♦ | 8♥ 9♣; A♠ K♦, Dealer 6♦ K♣ 5♥`."""

from casino_tui.cards.card import points_in
from casino_tui.rounds import Feat, Medal


def _hands(cards: str) -> list[str]:
    return cards.partition(",")[0].replace("; ", " | ").split(" | ")


def _has_blackjack(cards: str) -> bool:
    if "A" not in cards:
        return False
    return any(sorted(points_in(seat)) == [1, 10] for seat in cards.partition(",")[0].split("; "))


def _has_five_cards(cards: str) -> bool:
    if cards.partition(",")[0].count(" ") < 4:
        return False
    return any(len(hand) >= 5 and sum(hand) <= 21 for hand in map(points_in, _hands(cards)))


def _has_three_sevens(cards: str) -> bool:
    return cards.count("7") >= 3 and [7, 7, 7] in map(points_in, _hands(cards))


FEATS = (
    Feat(Medal("blackjack", "Natural", "Be dealt a blackjack"), _has_blackjack),
    Feat(
        Medal("five-cards", "Charlie", "Hold five cards and not bust"),
        _has_five_cards,
    ),
    Feat(Medal("sevens", "Sevens", "Make 21 with three sevens"), _has_three_sevens),
)
