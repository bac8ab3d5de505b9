"""Whole tournaments between rivals, many at a time and on freshly dealt cards."""

import math
from dataclasses import dataclass, replace
from functools import partial
from random import Random

import numpy as np

from casino_tui import catalogue
from casino_tui.money import Money
from casino_tui.play.simulation import Batches
from casino_tui.tournament import rivals
from casino_tui.tournament.estimates.chances import as_wager
from casino_tui.tournament.estimates.copies import Array, Bet, BettingRule, Copies, Rng, deal
from casino_tui.tournament.estimates.habits import RULE_OF_THUMB, habits_of
from casino_tui.tournament.settings import Settings
from casino_tui.tournament.standing import view_of
from casino_tui.tournament.view import View

_WHOLE_WIN = 420
"""Any number of seats up to seven can share this evenly."""


@dataclass(frozen=True)
class Wins:
    """Sums over tournaments. They are whole numbers, so their order cannot matter."""

    events: int
    parts: tuple[int, ...]
    """By seat, in 420ths of a win."""

    def __add__(self, other: "Wins") -> "Wins":
        parts = zip(self.parts, other.parts, strict=True)
        return Wins(self.events + other.events, tuple(map(sum, parts)))

    @property
    def shares(self) -> list[float]:
        """The share of the tournaments that each seat won."""
        return [part / (_WHOLE_WIN * self.events) for part in self.parts]

    @property
    def standard_error(self) -> float:
        """How far the least certain of the shares is likely to be from the truth."""
        return max(math.sqrt(share * (1 - share) / self.events) for share in self.shares)


def in_batches(settings: Settings, events: int) -> Batches[Wins]:
    """So many tournaments, with the seats drawn anew. Equal tops share the win."""
    styles = [str(seat.style) for seat in settings.seats]
    # A batch has one order of seats, which matters only to those who watch the bets.
    watchers = {"copycat", "tactician"}
    size = 20 if rivals.SHARK in styles else 100 if watchers & set(styles) else 2000
    return Batches(partial(_play_batch, settings), events, size, settings.seed)


def play_events(view: View, buttons: Array, rng: Rng) -> Copies:
    """Play from this view to the end of the last hand, once from each of these buttons."""
    tables = Copies(view, len(buttons))
    tables.button[:] = buttons
    styles = [seat.style for seat in view.seats]
    habits = [
        _SHARK if style == rivals.SHARK else habit
        for style, habit in zip(styles, habits_of(view), strict=True)
    ]
    rounds = deal(view, len(styles), len(buttons) * tables.hands_left, rng)
    for dealt in np.split(rounds, tables.hands_left, axis=2):
        tables.take_bets(habits, {}, rng)
        nets = tables.nets(dealt)
        if rivals.SHARK in styles and not view.sides:
            _let_sharks_play(tables, nets, Random(int(rng.integers(2**63))))
        tables.settle(nets)
    return tables


def _play_batch(settings: Settings, count: int, source: Random) -> Wins:
    rng = np.random.default_rng(source.getrandbits(128))
    seats = rng.permutation(len(settings.seats))
    drawn = replace(settings, seats=tuple(settings.seats[at] for at in seats))
    view = view_of(drawn)
    shares = play_events(view, rng.integers(len(seats), size=count), rng).shares()
    parts = np.rint(shares * _WHOLE_WIN).astype(np.int64).sum(axis=(1, 2))
    return Wins(count, tuple(parts[np.argsort(seats)].tolist()))


def _shark_bets(tables: Copies, seat: int, rng: Rng) -> Bet:
    if not rivals.looks_ahead(tables.view._replace(hand=tables.hand)):
        return RULE_OF_THUMB.bet(tables, seat, rng)
    amounts, sides = np.zeros((2, tables.shape[1]), np.int32)
    is_contested = (tables.chips > 0).sum(axis=0) > 1
    for copy in np.flatnonzero(tables.has_turn & (tables.chips[seat] > 0) & is_contested).tolist():
        amounts[copy], sides[copy] = rivals.best_bet(_view(tables, copy, tables.shown), seat, rng)
    return amounts, sides.astype(np.int8)


_SHARK = BettingRule(_shark_bets, lambda tables: True)


def _view(tables: Copies, copy: int, bets: Array) -> View:
    """One of the tournaments, with these bets in sight."""
    view = tables.view
    numbers = (each[:, 0, copy].tolist() for each in (tables.chips, bets, tables.sides))
    seats = tuple(
        seat._replace(
            chips=Money(chips),
            is_in=chips > 0,
            has_bet=bet > 0,
            bet=as_wager(view, bet, side) if bet else None,
        )
        for seat, chips, bet, side in zip(view.seats, *numbers, strict=True)
    )
    return view._replace(hand=tables.hand, seats=seats, button=int(tables.button[0, copy]))


def _let_sharks_play(tables: Copies, nets: Array, rng: Random) -> None:
    """Where a shark may leave the chart, the hand is played at the real table instead."""
    tactics = catalogue.tactics(tables.view.game)
    for copy in range(tables.shape[1]):
        view = _view(tables, copy, tables.bets)
        sharks = [at for at in view.order if view.seats[at].style == rivals.SHARK]
        if len(view.order) > 1 and any(tactics.plays_to_win(view, at) for at in sharks):
            nets[view.order, 0, copy] = tactics.nets_of_a_hand(view, rng)
