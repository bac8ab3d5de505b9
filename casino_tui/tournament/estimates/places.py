"""Futures in which a lower place than first is enough, as it is at most stops of the Tour."""

import numpy as np

from casino_tui.tournament.estimates.chart_rounds import Array
from casino_tui.tournament.estimates.copies import Copies
from casino_tui.tournament.view import View


class PlacedTables(Copies):
    """Tables that also remember who went out when, which decides the lower places."""

    def __init__(self, view: View, copies: int, tried: int = 1) -> None:
        super().__init__(view, copies, tried)
        self._merit = np.zeros(self.chips.shape, np.int64)

    def settle(self, nets: Array) -> None:
        """A seat's merit is the last hand that it began, and the chips that it began it with."""
        self._merit = self._merits()
        super().settle(nets)

    def shares(self) -> Array:
        """1 for each seat that has one of the places aimed at, and 0 for the others.

        Seats that were out before these futures began are not told apart, and get 0.
        """
        merit = self._merits()
        is_placed: Array = merit >= np.maximum(nth_most(merit, self.view.aim), 1)
        return is_placed.astype(np.float32)

    def _merits(self) -> Array:
        still_in = (self.hand << 32) + self.chips.astype(np.int64)
        return np.where(self.chips > 0, still_in, self._merit)


def tables_for(view: View, copies: int, tried: int = 1) -> Copies:
    """Tables whose `shares` count what the view aims at."""
    return (PlacedTables if view.aim > 1 else Copies)(view, copies, tried)


def nth_most(by_seat: Array, nth: int) -> Array:
    """In each copy. With so few seats, this is much quicker than sorting."""
    best = [np.zeros_like(by_seat[0])] * nth
    for each in by_seat:
        for at in range(nth):
            best[at], each = np.maximum(best[at], each), np.minimum(best[at], each)
    found: Array = best[-1]
    return found
