"""How any drill brings back what was missed."""

from collections.abc import Mapping

from casino_tui.learn.history import Learning, Tally

SHARE_OF_MISSED = 0.4
"""Of the questions, while any right answers are owed."""
_OWED_FOR_A_MISS = 2


def owed_after(owed: int, *, is_right: bool) -> int:
    """The right answers that a cell needs after one more answer."""
    return max(owed - 1, 0) if is_right else max(owed, 0) + _OWED_FOR_A_MISS


def note_answer(
    learning: Learning, tallies: dict[str, Tally], cell: str, *, is_right: bool
) -> None:
    """Add an answer to a cell's tally, here and in the history."""
    before, missed = tallies.get(cell, Tally()), int(not is_right)
    owed = owed_after(before.owed, is_right=is_right)
    tallies[cell] = Tally(before.asked + 1, before.missed + missed, owed)
    learning.add_to_tally(cell, Tally(1, missed, owed - before.owed))


def owed_for(tallies: Mapping[str, Tally], cell: str) -> int:
    """The right answers that a cell still needs."""
    return max(tallies.get(cell, Tally()).owed, 0)
