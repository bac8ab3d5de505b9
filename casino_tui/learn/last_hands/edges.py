"""Why a range of bets ends where it does: the likeliest ending that is lost just beyond it."""

from collections import defaultdict
from typing import NamedTuple

from casino_tui.learn.last_hands.endings import play_out
from casino_tui.money import Money
from casino_tui.tournament.estimates.copies import has_sides, payoffs
from casino_tui.tournament.settings import chips_words
from casino_tui.tournament.view import View

WIN, LOSS, DOUBLED_WIN = 100, -100, 200
"""The cents that a chip wins at Blackjack."""
_RESULTS = {
    DOUBLED_WIN: ("double and win", "doubles and wins"),
    150: ("get a blackjack", "gets a blackjack"),
    WIN: ("win", "wins"),
    0: ("tie with the dealer", "ties with the dealer"),
    -50: ("surrender", "surrenders"),
    LOSS: ("lose", "loses"),
    -200: ("double and lose", "doubles and loses"),
}


class Edge(NamedTuple):
    """One end of the best range."""

    words: str
    rival: int
    """The seat that would be ahead just beyond it."""
    pays: int
    """The cents that each of the learner's chips wins in the ending that decides it."""
    their_pays: int
    """The same, for the rival."""


def edge_at(view: View, seat: int, side: str | None, bet: int, beyond: int) -> Edge | None:
    """What `bet` wins and `beyond` does not, unless that cannot be said simply."""
    pays, chips, shares, weights = play_out(view, seat, side, [bet, beyond])
    lost = (shares[seat, 0] - shares[seat, 1]) * weights
    rivals = [other for other in view.order if other != seat]
    alike = defaultdict[tuple[int, int, int], list[int]](list)
    for ending in (lost > 0).nonzero()[0].tolist():
        rival = rivals[chips[rivals, 1, ending].argmax()]
        alike[rival, int(pays[seat, 0, ending]), int(pays[rival, 0, ending])].append(ending)
    if not alike:
        return None
    (rival, mine, theirs), [ending, *_] = max(alike.items(), key=lambda each: lost[each[1]].sum())
    limit = f"Bet at {'least' if beyond < bet else 'most'} {bet}"
    if mine != pays[seat, 1, ending]:
        return Edge(
            f"{limit}, so that you keep enough chips to double or split.", rival, mine, theirs
        )
    own, other = (Money(int(chips[each, 0, ending])) for each in (seat, rival))
    name = view.seats[rival].name
    event = _winner(view, ending) if has_sides(view) else _results(name, mine, theirs)
    if own <= other or not event:
        return None
    totals = f"you have {chips_words(own)} to {name}'s {chips_words(other)}"
    return Edge(f"{limit}: if {event}, {totals}.", rival, mine, theirs)


def _winner(view: View, ending: int) -> str:
    return f"{payoffs(view)[ending].winner.title()} wins"


def _results(name: str, mine: int, theirs: int) -> str:
    if not {mine, theirs} <= _RESULTS.keys():
        return ""
    if mine == theirs:
        return f"you both {_RESULTS[mine][0]}"
    return f"you {_RESULTS[mine][0]}, and {name} {_RESULTS[theirs][1]}"
