"""The coach's review of the hands in a file."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

from casino_tui.errors import Refusal
from casino_tui.games.holdem.coach import judge, move_name, roughly
from casino_tui.games.holdem.phh import names_in, played_hand
from casino_tui.games.holdem.view import Unit
from casino_tui.money import Money
from casino_tui.play.simulation import run_batches
from casino_tui.player import name_key

_BATCH = 100
Table = tuple[str, Mapping[str, Any]]
"""A hand's name in its file, and its fields."""


class Choice(NamedTuple):
    """One decision, in the words of the JSON."""

    street: str
    chosen: str
    best: str
    cost: Money


class ReviewedHand(NamedTuple):
    """One player's part in a hand."""

    hand: str
    net: Money
    decisions: list[Choice]

    @property
    def cost(self) -> Money:
        """Of its clear mistakes, on average."""
        return Money.sum(each.cost for each in self.decisions)


class FileReview(NamedTuple):
    """As far as it has come, in the file's order."""

    reviewed: list[ReviewedHand]
    skipped: dict[str, str]
    """The cause, by the hand's name."""

    @property
    def hands(self) -> int:
        """How many have been looked at."""
        return len(self.reviewed) + len(self.skipped)


def sat_in(fields: Mapping[str, Any], name: str) -> bool:
    """Whether a hand has this player."""
    return name_key(name) in map(name_key, names_in(fields))


def review(
    tables: Sequence[Table],
    name: str,
    jobs: int = 1,
    progress: Callable[[FileReview], object] = lambda so_far: None,
) -> FileReview:
    """On up to `jobs` cores."""
    whole = FileReview([], {})
    batches = [tables[start : start + _BATCH] for start in range(0, len(tables), _BATCH)]
    for batch in run_batches(partial(_review_batch, name), batches, jobs):
        whole.reviewed.extend(batch.reviewed)
        whole.skipped.update(batch.skipped)
        progress(whole)
    return whole


def _review_batch(name: str, tables: Sequence[Table]) -> FileReview:
    batch = FileReview([], {})
    for title, fields in tables:
        try:
            hand = played_hand(fields, name)
        except Refusal as cause:
            batch.skipped[title] = str(cause)
            continue
        choices = []
        for _, view, move in hand.decisions():
            _, best, cost = judge(view, hand.hole, move)
            moves = move_name(view.turn, move), move_name(view.turn, best)
            choices.append(
                Choice(
                    view.turn.street.name.lower(), *moves, Unit.CENTS.money(cost and roughly(cost))
                )
            )
        batch.reviewed.append(ReviewedHand(title, hand.net, choices))
    return batch
