"""What play at the Blackjack table says of each cell of the chart."""

from typing import NamedTuple

from casino_tui.games.blackjack.chart import ROWS, UP_CARDS, Place
from casino_tui.learn.tallies import cell_name, owed_after
from casino_tui.rounds.accuracy import Accuracy
from casino_tui.store.history.learning import Learning

_PLACES = {f"{row} v {up}": (row, up) for row in ROWS for up in UP_CARDS}
"""By the words in which a ruling gives its situation."""


class TableRecord(NamedTuple):
    """A learner's latest decisions at the table, under whatever rules they were made."""

    accuracy: Accuracy
    owed: dict[Place, int]
    """For each cell that came up, the right plays that it takes to make up for its mistakes."""


def table_record(learning: Learning) -> TableRecord:
    """Once a drill has asked a cell again, its answer stands for the mistakes before it."""
    drilled: dict[str, int] = {}
    for cell, round_id in learning.last_drilled().items():
        name = cell.partition(" = ")[0]
        drilled[name] = max(round_id, drilled.get(name, 0))
    plays, gone_over, owed = learning.table_plays(), learning.gone_over(), dict[Place, int]()
    for play in plays:
        if place := _PLACES.get(play.situation):
            is_open = play.situation not in gone_over
            is_open &= play.round_id > drilled.get(cell_name(place), 0)
            owed[place] = owed_after(owed.get(place, 0), is_right=play.is_right) if is_open else 0
    return TableRecord(Accuracy(sum(play.is_right for play in plays), len(plays)), owed)
