"""Cards and piles: the layer under every game."""

from casino_tui.cards.card import Card, Rank, Suit
from casino_tui.cards.deck import Deck
from casino_tui.cards.hand import Hand
from casino_tui.cards.pile import Pile

__all__ = ["Card", "Deck", "Hand", "Pile", "Rank", "Suit"]
