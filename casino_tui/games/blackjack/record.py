"""What the history keeps of a round: the deal that plays it again, and its medals.

A deal holds the rules, the cards dealt, and what the shoe held before. A recorded split and a
second hand read `8♠ 3♦ | 8♥ 9♣; A♠ K♦, Dealer …`.
"""

from collections.abc import Sequence
from dataclasses import asdict
from fractions import Fraction
from random import Random
from typing import Any

from casino_tui.cards import Card, Counts, Deck, points_in
from casino_tui.games.blackjack.game import BlackjackGame
from casino_tui.games.blackjack.hand import TableView
from casino_tui.games.blackjack.rules import BlackjackRules, Move
from casino_tui.rounds import Feat, Medal, Step
from casino_tui.rounds.info import Deals

_USUAL_RULES = asdict(BlackjackRules())


class _StoredShoe(Deck):
    """It deals the stored cards, out of a shoe with as many of each value as there were."""

    def __init__(self, packs: int, held: Counts, to_deal: Sequence[Card]) -> None:
        super().__init__(Random(0), packs)
        self._to_deal = list(to_deal)
        wanted, everything, self._cards = list(held), self._cards, []
        for card in everything:
            wanted[card.points - 1] -= 1
            (self._cards if wanted[card.points - 1] >= 0 else self.discards).append(card)

    def deal(self) -> Card:
        """Deal as any shoe does, and then exchange that card for the stored one."""
        drawn = super().deal()
        if not self._to_deal:  # A round that was left open has gone past the shoe's last card.
            return drawn
        card = self._to_deal.pop(0)
        self._cards.append(drawn)
        self._cards.remove(next(each for each in self._cards if each.points == card.points))
        self.on_table[-1] = card
        return card


def _describe(game: BlackjackGame, steps: Sequence[Step[TableView]]) -> object:
    rules = asdict(game.rules).items()
    unusual = {k: str(v) if k == "payout" else v for k, v in rules if v != _USUAL_RULES[k]}
    cards = [*game.shoe.on_table, *(game.shoe if game.actor else ())]
    held = list(steps[0].view.unseen)
    held[cards[0].points - 1] += 1  # The first step had already dealt it.
    return [unusual, " ".join(card.code for card in cards), held]


def _rebuild(setup: Any) -> BlackjackGame:
    unusual, cards, held = setup
    payout = Fraction(unusual.get("payout", _USUAL_RULES["payout"]))
    game = BlackjackGame(BlackjackRules(**unusual | {"payout": payout}), Random(0))
    game.shoe = _StoredShoe(game.rules.decks, held, Card.parse_all(cards))
    return game


def _computers_move(game: BlackjackGame) -> Move:
    from casino_tui.games.blackjack.computer import by_the_chart  # It loads NumPy.

    return by_the_chart(game.rules, game.view(), game.legal_moves())


DEALS = Deals(_describe, _rebuild, Move, _computers_move)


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
    Feat(Medal("blackjack", "Natural", "Be dealt a blackjack"), _shows_blackjack),
    Feat(Medal("five-cards", "Charlie", "Hold five cards and not bust"), _shows_five_cards),
    Feat(Medal("sevens", "Sevens", "Make 21 with three sevens"), _shows_three_sevens),
)
