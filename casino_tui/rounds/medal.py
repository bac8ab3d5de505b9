"""Something to aim for. None depends on the size of a bet."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from casino_tui.rounds.stakes import Result


class Medal(NamedTuple):
    """A title of up to ten characters, and what to do for it."""

    id: str
    title: str
    task: str
    need: int = 1
    """How many of something it takes."""


class Feat(NamedTuple):
    """A medal for something that happens in one round of a game."""

    medal: Medal
    is_in: Callable[[str], bool]
    """Judges a round of which only the text of its cards is known. It must say no quickly."""
    needs_a_win: bool = False
    happened: Callable[[Any, Result], bool] | None = None
    """Judges a round that was just played, from the game itself and one player's result."""
    is_void: Callable[[str, str], bool] | None = None
    """Whether, under a round's rules, the cards that `is_in` accepts do not count after all."""

    def is_earned(self, game: Any, result: Result) -> bool:
        """Whether a player did this in the round that the game has just decided."""
        if self.happened is None:
            return self.is_in_any([(result.cards, game.terms, result.outcome.won)])
        return (result.outcome.won or not self.needs_a_win) and self.happened(game, result)

    def is_in_any(self, rounds: Iterable[tuple[str, str, bool]]) -> bool:
        """Whether any recorded round shows this. Each is its cards, its rules and if it was won."""
        is_in, is_void, needs_a_win = self.is_in, self.is_void, self.needs_a_win
        return any(
            not (is_void and is_void(cards, rules))
            for cards, rules, won in rounds
            if (won or not needs_a_win) and is_in(cards)
        )


class Award(NamedTuple):
    """A medal that has just been won."""

    name: str
    medal: Medal
