"""What keeping and switching can do for the hand whose turn it is, and what a computer picks.

All of it goes by a view, so a computer knows no more than a person does.
"""

from collections.abc import Sequence
from typing import NamedTuple

from casino_tui.games.barrel.game import BarrelMove
from casino_tui.games.barrel.rules import BarrelView, GiftCard, ParticipantView, clashes
from casino_tui.money import Money


class SwitchOdds(NamedTuple):
    """Of the cards in the barrel, how many leave a hand with no repeat, and how many the lead."""

    qualifies: int
    leads: int
    out_of: int


def switch_odds(table: BarrelView, barrel: Sequence[GiftCard]) -> list[SwitchOdds]:
    """For each card in focus. To lead is to be no higher than any hand that qualifies now."""
    assert table.focus is not None
    me, odds = table.participants[table.focus], []
    rivals = [each.total for each in table.participants if each is not me and _qualifies(each)]
    for place in range(len(me.cards)):
        hands = (
            me._replace(cards=(*me.cards[:place], new, *me.cards[place + 1 :])) for new in barrel
        )
        totals = [hand.total for hand in hands if _qualifies(hand)]
        leads = sum(total <= min(rivals, default=total) for total in totals)
        odds.append(SwitchOdds(len(totals), leads, len(barrel)))
    return odds


def unbeatable(table: BarrelView) -> ParticipantView | None:
    """The lowest hand that is finished and qualifies, if it is below the one in focus."""
    assert table.focus is not None
    open_seats = (table.focus, *table.still_to_play)
    finished = (each for seat, each in enumerate(table.participants) if seat not in open_seats)
    best = min(filter(_qualifies, finished), key=lambda each: each.total, default=None)
    return best if best and best.total < table.participants[table.focus].total else None


def _qualifies(participant: ParticipantView) -> bool:
    return not participant.fate and not participant.repeats


# Above this, a leader expects to be overtaken by those who still have their turn.
_SAFE_LEAD = Money.dollars(900)


def computer_move(table: BarrelView, moves: Sequence[BarrelMove] = ()) -> BarrelMove:
    """Mend a clash first, then chase the lowest total by giving up the dearest card.

    This is a seat's policy. On a turn every move is legal, so it has no need of the `moves`.
    """
    assert table.focus is not None
    me = table.participants[table.focus]
    marks = clashes(me.cards)
    if me.repeats:
        return BarrelMove(max(range(len(marks)), key=lambda i: (len(marks[i]), me.cards[i].value)))

    behind = any(each.total < me.total for each in filter(_qualifies, table.participants))
    others_to_come = bool(table.still_to_play)
    if behind or (others_to_come and me.switches_left > 1 and me.total > _SAFE_LEAD):
        return BarrelMove(max(range(len(marks)), key=lambda i: me.cards[i].value))
    return BarrelMove.KEEP
