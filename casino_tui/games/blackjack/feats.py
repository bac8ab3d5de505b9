"""Blackjack's medals. A recorded split and a second hand read `8♠ 3♦ | 8♥ 9♣; A♠ K♦, Dealer …`."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from casino_tui.cards.card import points_in
from casino_tui.player import name_key
from casino_tui.rounds import Feat, Medal, Result

if TYPE_CHECKING:  # The menu loads this, and has no use for the game.
    from casino_tui.games.blackjack.game import BlackjackGame
    from casino_tui.games.blackjack.hand import BlackjackHand


def _any_hand(test: Callable[[BlackjackHand], bool], game: BlackjackGame, result: Result) -> bool:
    key = name_key(result.outcome.name)
    seats = (seat for seat in game.seats if name_key(seat.player.name) == key)
    return any(test(hand) for seat in seats for hand in seat.hands)


def _hands(cards: str) -> list[str]:
    return cards.partition(",")[0].replace("; ", " | ").split(" | ")


def _shows_blackjack(cards: str) -> bool:
    if "A" not in cards:
        return False
    return any(sorted(points_in(seat)) == [1, 10] for seat in cards.partition(",")[0].split("; "))


def _shows_five_cards(cards: str) -> bool:
    if cards.partition(",")[0].count(" ") < 4:
        return False
    return any(len(hand) >= 5 and sum(hand) <= 21 for hand in map(points_in, _hands(cards)))


def _shows_three_sevens(cards: str) -> bool:
    return cards.count("7") >= 3 and [7, 7, 7] in map(points_in, _hands(cards))


FEATS = (
    Feat(
        Medal("blackjack", "Natural", "Be dealt a blackjack"),
        _shows_blackjack,
        happened=partial(_any_hand, lambda hand: hand.is_blackjack),
    ),
    Feat(
        Medal("five-cards", "Charlie", "Hold five cards and not bust"),
        _shows_five_cards,
        happened=partial(_any_hand, lambda hand: len(hand) >= 5 and hand.total <= 21),
    ),
    Feat(
        Medal("sevens", "Sevens", "Make 21 with three sevens"),
        _shows_three_sevens,
        happened=partial(_any_hand, lambda hand: [card.points for card in hand] == [7, 7, 7]),
    ),
)
