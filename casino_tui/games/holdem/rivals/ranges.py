"""A range is a weight for each of the 1,326 starting hands: how likely a seat is to hold it."""

from functools import lru_cache
from random import Random

import numpy as np

from casino_tui.cards import Card
from casino_tui.games.holdem import starting_hands
from casino_tui.games.holdem.ranking import HOLES, Floats, Ints, is_free_of, numbers, worths
from casino_tui.games.holdem.rivals.reads import expected, rarity, usual
from casino_tui.games.holdem.view import Action, HoldemView, Read, Street

ANY_HAND: Floats = np.ones(len(HOLES))
_BLUFFS = {Street.PREFLOP: 0.2, Street.FLOP: 0.36, Street.TURN: 0.3, Street.RIVER: 0.24}
"""The share of a sound player's bets that are made with a weak hand. It is half that for the first
raise before the flop, and for any raise after it."""
_PLAYED_SLOWLY = 0.15


class SharedCards:
    """How all the starting hands fare, with these shared cards."""

    def __init__(self, cards: tuple[Card, ...]) -> None:
        known = numbers(cards)
        self.street = Street(len(cards))
        if cards:
            self.is_free = is_free_of(known)
            self._rank_the_hands(worths(np.array(_run_outs(known), np.int32)))
            _, strength = self.against(ANY_HAND)
        else:
            self.is_free = ANY_HAND > 0
            strength = starting_hands.strengths()
        _, self._step_of = np.unique(-strength.round(4), return_inverse=True)

    def against(self, weights: Floats) -> tuple[Floats, Floats]:
        """Each hand's equity against a range, and the mean of its square over the boards to come.

        The second is higher for a hand that will be either very good or worthless, and so is easy
        to play. Neither allows for the hand's own cards being missing from the range.
        """
        if self.street is Street.PREFLOP:
            equity = starting_hands.equity_against(weights)
            return equity, equity * (equity + 0.35 * starting_hands.PLAYS_WELL - 0.12)
        rows, levels = self._shape
        held = np.bincount(self._levels.ravel(), np.tile(weights, rows), rows * levels)
        held = held.reshape(rows, levels)
        held[:, 0] = 0
        up_to = held.cumsum(1)
        beaten = (up_to - held / 2) / np.maximum(up_to[:, -1:], 1e-30)
        wins = beaten.astype(np.float32).take(self._levels)
        return wins.sum(0) / self._boards, np.einsum("ij,ij->j", wins, wins) / self._boards

    def places(self, weights: Floats) -> Floats:
        """Each hand's place in a range, from 0 for the strongest to 1 for the weakest."""
        held = np.bincount(self._step_of, weights * self.is_free)
        up_to = held.cumsum()
        places: Floats = ((up_to - held / 2) / up_to[-1])[self._step_of]
        return places

    def _rank_the_hands(self, worth: Ints) -> None:
        """Number the different worths on each board. Level 0 is for hands that cannot be there."""
        rows = np.arange(len(worth))[:, None]
        # Each worth carries its place in its last bits, since sorting is far quicker than argsort.
        in_order = np.sort(
            worth.astype(np.int64) << 17 | np.arange(worth.size).reshape(worth.shape)
        )
        steps = (np.diff(in_order >> 17, prepend=0) > 0).cumsum(1)
        self._shape = len(worth), int(steps[:, -1].max()) + 1
        self._levels = np.empty_like(steps)
        self._levels.ravel()[in_order & (1 << 17) - 1] = steps + self._shape[1] * rows
        self._boards = np.maximum((worth > 0).sum(0), 1).astype(np.float64)


board_of = lru_cache(maxsize=8)(SharedCards)


def _run_outs(known: list[int]) -> list[list[int]]:
    """Every last card or, from a flop, a sample in which each card comes twice."""
    left = [card for card in range(52) if card not in known]
    if len(known) > Street.FLOP:
        return [[*known, card] for card in left] if len(known) == Street.TURN else [known]
    dice = Random(sum(1 << card for card in known))
    left.sort(key=lambda _: dice.random())
    return [[*known, left[at - 1], card] for at, card in enumerate(left)]


def within(places: Floats, share: float) -> Floats:
    """How surely each hand is among that share of the strongest. The edge is soft."""
    edge = 0.004 + 0.16 * share * (1 - share)
    return 0.5 + 0.5 * np.tanh((share - places) / edge)


def range_of(view: HoldemView, seat: int, notices: float) -> Floats:
    """What a seat may hold, if it acts with its better hands as often as it has been seen to."""
    return _after(view.actions_of(seat), view.board, view.seats[seat].read, notices)


def _after(
    actions: tuple[Action, ...], cards: tuple[Card, ...], read: Read, notices: float
) -> Floats:
    if not actions:
        return ANY_HAND
    return _narrowed(actions, cards[: actions[-1].position.street], read, notices)


@lru_cache(maxsize=128)
def _narrowed(
    actions: tuple[Action, ...], cards: tuple[Card, ...], read: Read, notices: float
) -> Floats:
    """Bayes' rule, for the last of the actions."""
    before, action = _after(actions[:-1], cards, read, notices), actions[-1]
    position, is_raise = action.position, isinstance(action.move, int)
    places, (raises, folds) = board_of(cards).places(before), expected(position, read, notices)
    # Everybody is dealt as many good hands, so it is in their bluffs that players differ.
    bluffs = _BLUFFS[position.street] / (2 if bool(position.raises) == bool(cards) else 1)
    for_value = min(raises * 0.95, usual(position).raises * (1 - bluffs))
    if is_raise:
        share = rarity(action, read, notices)
        raises, for_value = raises * share, for_value * share
    good = (1 - _PLAYED_SLOWLY) * within(places, for_value)
    mean = (1 - _PLAYED_SLOWLY) * for_value
    raising = good + (1 - good) * (raises - mean) / (1 - mean)
    if is_raise:
        return before * raising
    staying = 0.02 + within(places, 1 - folds * (1 - raises)) if position.owed else 1
    return before * staying * (1 - raising if action.raises_to else 1)
