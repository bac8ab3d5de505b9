"""The drill of Blackjack's basic strategy, and the record of it."""
