"""Many copies of one tournament side by side in NumPy, by the rules of `Standing.after`.

An array's axes are the seat, the bet that is being tried, and the copy. Chips are in cents and
bets in whole chips. A seat that is out has no chips.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from casino_tui.rounds.info import Payoff
from casino_tui.tournament.perks import SeatHand, changes
from casino_tui.tournament.settings import FINALISTS, GAMES, LEAST_BET, tournament_rules
from casino_tui.tournament.view import View

BANKER, PLAYER, TIE = range(3)
"""In an array, a side is its place among the view's. A game that has none uses the first."""
Array = NDArray[Any]
Rng = np.random.Generator
Bet = tuple[Array | int, Array | int]
"""The amount and the side, in every copy."""
LEAST = LEAST_BET.whole_dollars


class BettingRule(NamedTuple):
    """How a seat bets. The amount is brought within its limits afterwards."""

    bet: Callable[["Copies", int, Rng], Bet]
    watches: Callable[["Copies"], bool] = lambda tables: False
    """Whether it goes by the earlier bets of this hand, and so must wait for its turn."""


def payoffs(view: View) -> Sequence[Payoff]:
    """Every ending that pays the sides differently, from a full shoe."""
    return tournament_rules(view.game).payoffs(dict(view.rules))


def deal(view: View, seats: int, rounds: int, rng: Rng) -> Array:
    """The cents that a chip wins, by purse or side, seat and round, as `Copies.nets` takes them."""
    if games_own := tournament_rules(view.game).deal:
        return as_steps(games_own(dict(view.rules), seats, rounds, rng, view.stop is not None))
    chances = [float(each.chance) for each in payoffs(view)]
    return every_ending(view).take(rng.choice(len(chances), rounds, p=chances), axis=2)


def every_ending(view: View) -> Array:
    """At a game with sides, one round for each of its `payoffs`."""
    return as_steps(np.array([each.pays for each in payoffs(view)], np.int16).T[:, None])


def as_steps(nets: Array) -> Array:
    """Each purse or side as its difference from the one before. Adding is faster than choosing."""
    return np.ascontiguousarray(np.diff(nets, axis=0, prepend=np.int16(0)))


class Copies:
    """`take_bets` and then `settle` play a hand in every copy."""

    has_turn: Array | np.bool_
    """The copies in which the seat that is being asked must bet now."""
    _top_two: tuple[Array, Array] | None

    def __init__(self, view: View, copies: int, tried: int = 1) -> None:
        self.view, self.hand, self.shape = view, view.hand, (tried, copies)
        self.chips = np.empty((len(view.seats), tried, copies), np.int32)
        self.chips[:] = [[[seat.chips.cents * seat.is_in]] for seat in view.seats]
        self.button = np.full(self.shape, view.button, np.uint8)
        self.kinds: dict[int, tuple[Array, ...]] = {}
        """By a person's seat, what kind of bettor they are in each copy."""
        # NumPy finds the lesser of two arrays much faster than of an array and a number.
        self._limits = np.empty_like(self.chips)
        self._limits[:] = [[[seat.limit.whole_dollars]] for seat in view.seats]
        self._forms: list[Array | int] = [seat.form for seat in view.seats]
        self._have_lost: list[Array | bool] = [seat.has_lost for seat in view.seats]
        self._race_won = np.zeros(self.chips.shape if view.stop else 0, bool)
        self._clear()

    @property
    def hands_left(self) -> int:
        """Counting this one. Each hand of a play-off is a last hand."""
        return max(self.view.hands - self.hand, 0) + 1

    @property
    def least(self) -> int:
        """The least bet in this hand."""
        rising = self.view.stop.least_bets if self.view.stop else ()
        return rising[self.hand - 1] if self.hand <= len(rising) else LEAST

    def lead(self, seat: int) -> Array:
        """How far a seat is ahead of the best of the others. Behind, this is negative."""
        if self._top_two is None:
            first, second = self.chips[0], np.zeros(self.shape, np.int32)
            for chips in self.chips[1:]:
                second = np.maximum(second, np.minimum(first, chips))
                first = np.maximum(first, chips)
            self._top_two = first + second, second
        both, second = self._top_two
        lead: Array = self.chips[seat] - both + np.maximum(self.chips[seat], second)
        return lead

    def most_bet(self, seat: int) -> Array:
        """Nothing, for a seat that is out."""
        most: Array = np.minimum(self.chips[seat] // 100, self._limits[seat])
        return most

    def take_bets(self, habits: Sequence[BettingRule], made: Mapping[int, Bet], rng: Rng) -> None:
        """Every seat bets by its habit, but for those whose bets are given."""
        seats = sorted(self.view.order)
        is_secret = self.view.is_secret_in(self.hand)
        watchers = [s for s in seats if s not in made and habits[s].watches(self) and not is_secret]
        for seat in seats:
            if seat not in watchers:
                self._place(seat, made.get(seat) or habits[seat].bet(self, seat, rng))
        # The button differs from copy to copy, so go round twice: from it, and then up to it.
        for is_from_the_button in (True, False) if watchers else ():
            for seat in seats:
                self.has_turn = (self.button <= seat) == is_from_the_button
                if self.has_turn.any():
                    if seat in watchers:
                        self._place(seat, habits[seat].bet(self, seat, rng))
                    self.show(seat)
        self.has_turn = np.True_

    def show(self, seat: int) -> None:
        """Let later seats see this one's bet, in the copies where it has the turn."""
        self.shown[seat] += self.bets[seat] * self.has_turn
        is_new = self.has_turn & (self.bets[seat] > 0)
        self.last_bet += (self.bets[seat] - self.last_bet) * is_new
        self.last_side += (self.sides[seat] - self.last_side) * is_new

    def nets(self, rounds: Array) -> Array:
        """What each seat wins or loses, if each copy is dealt one of these rounds."""
        rounds = rounds[:, : len(self.chips), None]
        pays = np.broadcast_to(rounds[0], self.chips.shape).copy()
        for step, difference in enumerate(rounds[1:], 1):
            if self.view.sides:
                pays += difference * (self.sides >= step)
            else:
                pays += difference * (self.chips >= self.bets * (100 * (step + 1)))
        if self.view.stop and not self.view.sides:
            is_long = pays & 1
            return self.with_the_perks(self.bets * (pays - is_long), is_long > 0)
        nets: Array = self.bets * pays
        return self.with_the_perks(nets) if self.view.stop else nets

    def with_the_perks(self, nets: Array, is_long: Array | None = None) -> Array:
        """The nets of a stop's hand, from those by the game's own rules."""
        seats = [
            SeatHand(
                self.view.perks_of(at, self.hand),
                self.chips[at],
                100 * self.bets[at],
                nets[at],
                self._forms[at],
                self._have_lost[at],
                is_long is not None and is_long[at],
            )
            for at in range(len(nets))
        ]
        bent = nets.copy()
        for at, _, change in changes(seats, self.hand, self.view.hands):
            bent[at] += change
        for at, seat in enumerate(seats):
            if seat.perks:
                self._forms[at] = seat.form_after
                self._have_lost[at] = seat.has_lost | (seat.net < 0)
        return bent

    def settle(self, nets: Array) -> None:
        """Pay, put out the broke and the knocked out, and move the button."""
        before, chips, played, stop = self.chips, self.chips + nets, self.hand, self.view.stop
        self.hand += 1
        chips *= chips >= 100 * (1 if GAMES[self.view.game].has_rivals else self.least)
        if not (has_anyone := chips.any(axis=0)).all():
            began = before[:, ~has_anyone]
            chips[:, ~has_anyone] = began * (began == began.max(axis=0))
        seats = np.arange(len(chips), dtype=np.uint8)[:, None, None]
        for _ in range(self.view.knockouts.count(played)):
            later = (seats + len(chips) - self.button) % len(chips)
            merit = (chips.astype(np.int64) << 32) + (before * 8 - later)
            merit += (chips == 0) * 2**62
            chips *= (merit > merit.min(axis=0)) | ((chips > 0).sum(axis=0) <= FINALISTS)
        still_in = np.bitwise_or.reduce((chips > 0) * (1 << seats), axis=0)
        if stop and stop.bets_last_from and self.hand >= stop.bets_last_from:
            self.button = np.where(chips[stop.seat] > 0, np.uint8(stop.seat), self.button)
        if stop and stop.goal.is_race:
            is_first = chips >= np.maximum(chips.max(axis=0), stop.goal.chips.cents)
            self._race_won |= is_first & ~self._race_won.any(axis=0)
        self.button = _next_buttons().take(still_in * np.uint16(8) + self.button)
        self.chips = chips
        self._clear()

    def shares(self) -> Array:
        """Each seat's part of the win. Those who share the top have equal hopes of a play-off.

        The player at a stop has 1 for meeting its goal, and so has any seat that wins its race.
        """
        chips, stop = self.chips, self.view.stop
        leads = chips == chips.max(axis=0)
        shares: Array = leads / leads.sum(axis=0, dtype=np.uint8).astype(np.float32)
        if stop:
            own, is_alone = chips[stop.seat], (chips > 0).sum(axis=0) == 1
            if stop.goal.is_race:
                shares[:] = self._race_won | (leads & is_alone & ~self._race_won.any(axis=0))
            else:
                is_placed = (own > 0) & ((chips > own).sum(axis=0) < stop.goal.places)
                shares[stop.seat] = is_placed & ((own >= stop.goal.chips.cents) | is_alone)
        return shares

    def _place(self, seat: int, bet: Bet) -> None:
        amount, side = bet
        amount = np.minimum(np.maximum(amount, self.least, dtype=np.int32), self.most_bet(seat))
        if self.has_turn.ndim:
            amount, side = amount * self.has_turn, np.multiply(side, self.has_turn)
        self.bets[seat] += amount
        if self.view.sides:
            self.sides[seat] += side

    def _clear(self) -> None:
        self.bets, self.shown = np.zeros((2, *self.chips.shape), np.int32)
        self.sides = np.zeros(self.chips.shape, np.int8)
        self.last_bet = np.zeros(self.shape, np.int32)
        self.last_side = np.zeros(self.shape, np.int8)
        self.has_turn = np.True_
        self._top_two = None


def nth_most(by_seat: Array, nth: int) -> Array:
    """In each copy. With so few seats, this is much quicker than sorting."""
    best = [np.zeros_like(by_seat[0])] * nth
    for each in by_seat:
        for at in range(nth):
            best[at], each = np.maximum(best[at], each), np.minimum(best[at], each)
    found: Array = best[-1]
    return found


@cache
def _next_buttons() -> Array:
    """By the seats that are in, as bits, and the button: the next seat that is in."""
    buttons = np.zeros((128, 8), np.uint8)
    for still_in in range(1, 128):
        seats = [seat for seat in range(7) if still_in >> seat & 1]
        buttons[still_in] = [next((s for s in seats if s > at), seats[0]) for at in range(8)]
    return buttons
