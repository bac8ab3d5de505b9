"""How each style bets. A rival at the table and its copies in the futures use the same rule."""

import numpy as np

from casino_tui.tournament.estimates.copies import (
    BANKER,
    LEAST,
    PLAYER,
    TIE,
    Bet,
    BettingRule,
    Copies,
    Rng,
    nth_most,
)
from casino_tui.tournament.perks import Perk
from casino_tui.tournament.settings import STARTING_CHIPS
from casino_tui.tournament.view import View

_CLOSING_HANDS = 10
"""The rule of thumb waits until so many are left."""
_MARGIN = 150
"""The lead that it then bets for, for each other seat that is in. Both were found by trial."""
_PASSING = 100
"""By how much the player at a stop bets to pass a rival, before the last hand."""
_KINDS = np.array(
    [
        (10, 50, 0),
        (10, 150, 0),
        (50, 150, 0),
        (50, 300, 0),
        (100, 300, 0),
        (10, 500, 0),
        (10, 500, 0),
        (200, 500, 0),
        (400, 500, 0),
        (10, 100, 1),
        (50, 300, 3),
    ],
    np.int32,
).T
"""A kind of person: its least and most bet, and for how many last hands it goes by the rule of
thumb instead."""
_LIKINGS = np.array([8, 32, 32, 56], np.int32)
"""Of 64 bets, a person puts so many on Player, one on Tie and the rest on Banker."""


def _timid(tables: Copies, seat: int, rng: Rng) -> Bet:
    return 5 * rng.integers(2, 7, tables.shape[1], np.int32), BANKER


def _steady(tables: Copies, seat: int, rng: Rng) -> Bet:
    return 100, BANKER


def _copycat(tables: Copies, seat: int, rng: Rng) -> Bet:
    own_idea = 10 * rng.integers(5, 16, tables.shape[1], np.int32)
    if tables.hand > tables.view.hands:  # Copying could keep a play-off level for ever.
        return own_idea, BANKER
    return tables.last_bet + own_idea * (tables.last_bet == 0), tables.last_side


def _doubler(tables: Copies, seat: int, rng: Rng) -> Bet:
    """Betting its losses and 50 more makes 50, 100, 200 and 400 in a losing run."""
    return 50 + np.maximum(STARTING_CHIPS.cents - tables.chips[seat], 0) // 100, BANKER


def _wild(tables: Copies, seat: int, rng: Rng) -> Bet:
    return rng.integers(10, 501, tables.shape[1], np.int32), BANKER


def _lurker(tables: Copies, seat: int, rng: Rng) -> Bet:
    if tables.hands_left > 1:
        return 10, BANKER
    return 10 + np.int32(490) * (tables.lead(seat) <= 0), BANKER


def _chaser(tables: Copies, seat: int, rng: Rng) -> Bet:
    return 50 + np.maximum(-tables.lead(seat), 0) // 100, BANKER


def _rule_of_thumb(tables: Copies, seat: int, rng: Rng) -> Bet:
    """Bet for a good lead, and then sit on it. In a long tournament, wait first."""
    if tables.hands_left == 1:
        return _last_bet(tables, seat, rng)
    knockouts = tables.view.knockouts
    if tables.hands_left > _CLOSING_HANDS and tables.hand not in knockouts:
        return LEAST, BANKER
    lead = tables.lead(seat)
    if tables.hands_left > _CLOSING_HANDS:  # Only the lowest stack need act, to pass the next.
        others = np.delete(tables.chips, seat, axis=0)
        lead = tables.chips[seat] - (others + np.int32(2**30) * (others == 0)).min(axis=0)
    is_behind = lead <= 0
    margin = _MARGIN * ((tables.chips > 0).sum(axis=0, dtype=np.int32) - 1)
    return (margin - lead // 100) * is_behind, is_behind.view(np.int8)


def _last_bet(tables: Copies, seat: int, rng: Rng) -> Bet:
    """Ahead, cover everyone's win. Behind, bet the most, or hold back if only that can work."""
    chips, most, is_ahead = tables.chips[seat], tables.most_bet(seat), tables.lead(seat) > 0
    high, low, top, their_side = np.zeros((4, *tables.shape), np.int32)
    for other in tables.view.order:
        if other != seat:
            theirs, shown = tables.chips[other], tables.shown[other]
            bet = 100 * (shown + tables.most_bet(other) * (shown == 0))
            # A bet that cannot be seen is taken at its worst: the most won, and nothing lost.
            high, low = np.maximum(high, theirs + bet), np.maximum(low, theirs - 100 * shown)
            if tables.view.sides:
                threat = theirs + bet * is_ahead
                their_side += (tables.sides[other] * (shown > 0) - their_side) * (threat > top)
                top = np.maximum(top, threat)
    cover = (high - chips) // 100 + 1
    if tables.view.sides:
        # The leader goes with the nearest threat, and the others against the leader.
        side = np.where(is_ahead, their_side == PLAYER, their_side != PLAYER)
        is_guess = (tables.lead(seat) == 0) & (tables.last_bet == 0)
        side ^= is_guess & (rng.random(tables.shape[1]) < 0.5)
        return np.where(is_ahead, cover, most), side.view(np.int8)
    holds_back = (cover > most) & (chips - 100 * LEAST > low)
    return cover * is_ahead + most * ~(is_ahead | holds_back), BANKER


def _for_the_goal(tables: Copies, seat: int, rng: Rng) -> Bet:
    """Bet what the goal still needs, and the most when a favour makes this hand a good one."""
    view, chips, most = tables.view, tables.chips[seat], tables.most_bet(seat)
    goal, perks = view.goal_of(seat), view.perks_of(seat, tables.hand)
    others, shown = (np.delete(each, seat, axis=0) for each in (tables.chips, tables.shown))
    place = min(goal.places, len(others))
    is_behind = chips < np.maximum(nth_most(others, place), goal.chips.cents)
    # A bet that cannot be seen is taken to be twice the least.
    if_they_win = (others + 100 * np.where(shown, shown, np.int32(2 * tables.least))) * (others > 0)
    wanted = nth_most(if_they_win, place) + 100 * _PASSING * (tables.hands_left > 1)
    lacking = (np.maximum(wanted, goal.chips.cents) - chips) // 100 + 1
    is_free = Perk.UMBRELLA in perks or (Perk.EARLY in perks and tables.hand == 1)
    # Behind, go against the last bet that can be seen. Ahead, go with it.
    side = (tables.last_side == PLAYER) ^ (is_behind & (tables.last_bet > 0))
    return (most if is_free else lacking), side.view(np.int8)


def _person(tables: Copies, seat: int, rng: Rng) -> Bet:
    """In each copy a person is one of the kinds, and stays so to the end."""
    copies = tables.shape[1]
    if seat not in tables.kinds:
        kinds = _KINDS.take(rng.integers(_KINDS.shape[1], size=copies), axis=1)
        tables.kinds[seat] = *kinds, rng.choice(_LIKINGS, copies)
    least, most, closing, liking = tables.kinds[seat]
    # One draw gives both the amount and the side, as drawing is the slow part.
    draw = rng.integers(2**16, size=copies, dtype=np.int32)
    amount, whim = least + ((most - least + 1) * draw >> 16), draw & 63
    side = (whim < liking).view(np.int8) + (whim == 63) * np.int8(TIE)
    if tables.hands_left > _KINDS[2].max():
        return amount, side
    plans, (planned, planned_side) = closing >= tables.hands_left, _rule_of_thumb(tables, seat, rng)
    return amount + (planned - amount) * plans, side + (planned_side - side) * plans


RULE_OF_THUMB = BettingRule(_rule_of_thumb, lambda tables: tables.hands_left == 1)
FOR_THE_GOAL = BettingRule(_for_the_goal, lambda tables: True)
_PERSON = BettingRule(_person, RULE_OF_THUMB.watches)
HABITS = {
    "timid": BettingRule(_timid),
    "steady": BettingRule(_steady),
    "copycat": BettingRule(_copycat, lambda tables: True),
    "doubler": BettingRule(_doubler),
    "wild": BettingRule(_wild),
    "lurker": BettingRule(_lurker),
    "chaser": BettingRule(_chaser),
    "tactician": RULE_OF_THUMB,
}


def habits_of(view: View, advised: int | None = None) -> list[BettingRule]:
    """What each seat is expected to do. A person who is `advised`, or at a stop, bets well."""
    habits = [HABITS.get(s.style, RULE_OF_THUMB) if s.style else _PERSON for s in view.seats]
    if advised is not None and habits[advised] is _PERSON:
        habits[advised] = RULE_OF_THUMB
    if view.stop and view.seats[view.stop.seat].style not in HABITS:
        habits[view.stop.seat] = FOR_THE_GOAL
    return habits
