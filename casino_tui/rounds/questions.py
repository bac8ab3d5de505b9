"""Decisions that are only asked about: what the Daily Ten and My mistakes need of a game."""

from collections.abc import Callable, Iterable, Iterator
from hashlib import sha256
from itertools import count
from random import Random
from typing import Any, NamedTuple, Protocol

from casino_tui.cards import PACK, Card
from casino_tui.money import Money
from casino_tui.rounds.accuracy import Mark, Ruling

STAKE, DAILY_STAKE = Money.dollars(10), Money.dollars(100)
"""The bets on which a wrong answer's cost is told: in a drill, and in the Daily Ten."""
LEAST_LEAD, MOST_LEAD = 0.005, 0.06
"""For each dollar, a close decision's best play leads by enough to matter, and is not obvious."""

Cards = tuple[Card, ...]


class Question(Protocol):
    """One decision. An answer is one of its game's moves."""

    @property
    def game(self) -> str:
        """The game's id."""

    @property
    def rules(self) -> object:
        """As a string, they are the words that a round is stored with."""

    def answers(self) -> Iterable[Any]:
        """All that are legal."""

    def ruling(self, answer: Any) -> Ruling:
        """As the coach would rule at the table, on a bet of `STAKE`."""


class DailyQuestion(Question, Protocol):
    """One that has a single right answer, and so can be among the Daily Ten."""

    def mark(self, answer: Any) -> Mark:
        """Only the best is right. The cost is the difference of the two values as shown."""

    def as_json(self) -> dict[str, object]:
        """Without the answer."""

    def as_words(self) -> tuple[str, str]:
        """The cards, and what is asked."""


class QuestionMaker(NamedTuple):
    """How a game's questions are made."""

    daily: Callable[[str], Iterable[DailyQuestion]]
    """From an ISO date, to the game's share of that day's ten."""
    again: Callable[[str, Ruling, Random], Question]
    """From stored rules and a mistake, to the same choice in other cards. What cannot be read is
    a `LookupError` or a `ValueError`."""
    mistake_words: Callable[[str, str], str] = lambda habit, best: habit
    """From a stored habit and the better move, to what follows "You" in a list of mistakes."""


def fixed_deals(seed: str, size: int) -> Iterator[Cards]:
    """The same for everyone and for good: `random` may change from one Python to the next."""
    for number in count():
        digest = int.from_bytes(sha256(f"{seed} {number}".encode()).digest(), "big")
        pack, cards = sorted(PACK, key=lambda card: card.code), []
        for _ in range(size):
            digest, place = divmod(digest, len(pack))
            cards.append(pack.pop(place))
        yield tuple(cards)
