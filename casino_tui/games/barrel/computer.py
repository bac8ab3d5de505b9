"""The computer player. It is given only a view, so it knows no more than a person does."""

from collections.abc import Sequence

from casino_tui.games.barrel.gift_card import clashes
from casino_tui.games.barrel.master import BarrelMove
from casino_tui.games.barrel.participant import BarrelView
from casino_tui.money import Money

# Above this, a leader expects to be overtaken by those who still have their turn.
_SAFE_LEAD = Money.dollars(900)


def computer_move(table: BarrelView) -> BarrelMove:
    """Mend a clash first, then chase the lowest total by giving up the dearest card."""
    assert table.focus is not None
    me = table.participants[table.focus]
    marks = clashes(me.cards)
    if me.repeats:
        return BarrelMove(max(range(len(marks)), key=lambda i: (len(marks[i]), me.cards[i].value)))

    rivals = [each for each in table.participants if not each.fate and not each.repeats]
    behind = any(rival.total < me.total for rival in rivals)
    others_to_come = bool(table.still_to_play)
    if behind or (others_to_come and me.switches_left > 1 and me.total > _SAFE_LEAD):
        return BarrelMove(max(range(len(marks)), key=lambda i: me.cards[i].value))
    return BarrelMove.KEEP


def computer_policy(table: BarrelView, moves: Sequence[BarrelMove]) -> BarrelMove:
    """`computer_move` as a seat's policy. On a turn, every move is legal."""
    return computer_move(table)
