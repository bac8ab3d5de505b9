"""Cards and piles: the layer under every game."""

from casino_tui.cards.card import Card, Rank, Suit
from casino_tui.cards.pile import Deck, Hand, Pile

__all__ = ["Card", "Deck", "Hand", "Pile", "Rank", "Suit"]
