"""The rules and odds of each game, with no screen, no files, no clock and no global randomness."""

__all__ = ["barrel", "blackjack", "punto_banco", "video_poker"]
