"""Playing the cards of a Blackjack tournament, to win the tournament and not the hand."""
