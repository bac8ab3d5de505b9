"""One decision: what each move is worth to every hand, and so how often a rival makes it.

It looks one move ahead, at how the others would answer. What follows that is a rule of thumb.
"""

from collections.abc import Callable, Sequence
from math import exp, prod
from typing import NamedTuple

import numpy as np

from casino_tui.games.holdem.ranking import Floats
from casino_tui.games.holdem.rivals.manners import MANNERS, Leanings
from casino_tui.games.holdem.rivals.ranges import ANY_HAND, board_of, range_of, within
from casino_tui.games.holdem.rivals.reads import expected, usual
from casino_tui.games.holdem.starting_hands import strengths
from casino_tui.games.holdem.view import Action, HoldemMove, HoldemView, Play, Position, Street

SHORT_STACK = 10
"""With no more big blinds than this, a sound player goes all in or folds."""
_COMMITTED = 0.42
"""A raise of more than this share of a stack might as well be all of it."""
_DOUBT = 0.15
_SIZES = {Street.FLOP: 0.55, Street.TURN: 0.7, Street.RIVER: 0.75}
_TO_COME = {Street.PREFLOP: 1.0, Street.FLOP: 0.9, Street.TURN: 0.6, Street.RIVER: 0.0}

_BLINDS_FOR_STRENGTH = 20
"""What a starting hand is worth in big blinds, for each 1 by which its strength is enough."""

Strategy = dict[HoldemMove, Floats]
"""For each move, how often each of the 1,326 starting hands makes it."""


class _Reply(NamedTuple):
    """How one seat would answer a raise."""

    stays: float
    raises: float
    weights: Floats
    """Its hands that would stay, weighing `stays` in all."""
    adds: int


class Reckoning:
    """The position whose turn it is, as a rival of one manner sees it."""

    def __init__(
        self,
        view: HoldemView,
        manner: Leanings,
        true_range: Callable[[HoldemView, int], Floats] | None = None,
    ) -> None:
        """`true_range` is for a manner that knows the cast."""
        position = view.turn
        self._view, self._position, self._manner = view, position, manner
        self._board, self._own = board_of(view.board), view.seats[position.seat]
        self._others = [at for at in view.still_in if at != position.seat]
        self._ranges = {}
        for at in self._others:
            if true_range and manner.knows_the_cast and view.seats[at].style in MANNERS:
                weights = true_range(view, at)
            else:
                weights = range_of(view, at, manner.notices)
            weights = weights**manner.wary * self._board.is_free
            self._ranges[at] = weights / weights.sum()
        deepest = max(view.seats[at].stack + view.seats[at].bet for at in self._others)
        self._most = min(self._own.stack + self._own.bet, deepest)
        """The largest bet that could be matched."""

    @property
    def opening_share(self) -> float:
        """The share of its best hands that it plays before anyone has raised."""
        manner, reads = self._manner, [self._view.seats[at].read for at in self._others]
        # It steals from those who give up, and is wary of those who always raise again.
        ease = sum(max(r.folds_to_raises, -100) for r in reads) / len(reads)
        ease -= max(max(r.raises_again for r in reads) - 100, 0) * 0.8
        share = usual(self._position).raises * exp(manner.notices * ease / 500)
        return float(1 - (1 - min(share * (0.85 if self._is_short else 1), 0.95)) ** manner.hands)

    def first_in(self) -> Strategy:
        """Before anyone has raised, it plays a share of its best hands that goes by its seat."""
        places, (playing, amount) = self._board.places(ANY_HAND), self._opening()
        plays = within(places, playing) if self._position.owed else ANY_HAND
        raises = within(places, self.opening_share * (1 - self._manner.limps))
        return {
            Play.FOLD: 1 - np.maximum(plays, raises),
            Play.CALL: np.maximum(plays - raises, 0),
            amount: raises,
        }

    def worths_first_in(self) -> Strategy:
        """There, a hand gains more on folding the further it is inside that share."""
        position, (playing, amount) = self._position, self._opening()
        to_raise, to_play = (
            _BLINDS_FOR_STRENGTH * (strengths() - np.quantile(strengths(), 1 - share))
            for share in (self.opening_share, playing)
        )
        # A hand far outside it loses no more than a part of what it puts in.
        raises = np.maximum(to_raise, -0.4 * amount / position.big_blind)
        calls = np.clip(to_play, -0.6 * position.owed / position.big_blind, 0) - 0.01
        calls += 0.55 * np.maximum(raises, 0)
        cheap_flop = np.clip(to_play, 0, 0.3) * (playing > self.opening_share)
        worths: Strategy = {Play.CALL: calls + cheap_flop, amount: raises + cheap_flop}
        return {move: position.big_blind * worth for move, worth in worths.items()}

    def worths(self) -> Strategy:
        """What a call and a raise gain on folding anywhere else, with no leanings."""
        position = self._position
        call, equity, _ = self._worth_of_a_call(self._view.pot_for(position.seat, position.owed))
        worths: Strategy = {Play.CALL: call}
        if self._view.raises_to:
            amount = self._rounded(self._amount())
            # A bluff rests wholly on a guess of who will fold, so a large one must gain clearly.
            doubt = (
                _DOUBT * (min(amount, self._most) - position.bet) * np.clip(4 - 6 * equity, 0, 1)
            )
            worths[amount] = self.worth_of_a_raise(amount) - doubt * bool(position.owed)
        return worths

    @property
    def _is_short(self) -> bool:
        return self._most <= (SHORT_STACK + 2) * self._view.big_blind

    def _opening(self) -> tuple[float, int]:
        """The share of hands that at least call, and the amount of a first raise."""
        position, playing = self._position, self.opening_share
        callers = position.others - position.later
        if not position.owed:
            playing = 1
        elif callers and not self._is_short:
            playing = min(playing * (3.5 if position.bet else 1.6), 0.95)
        elif position.bet and position.dealt_in > 2 and not self._is_short:
            playing = min(playing * 1.3, 0.95)  # The small blind calls at half price.
        is_a_blind = position.seat < 2 < position.dealt_in
        blinds = 2.5 + callers + (self._manner.size > 0.8) + is_a_blind / 2
        amount = self._most if self._is_short else round(blinds * position.big_blind)
        return playing, self._rounded(amount)

    def by_worth(self) -> Strategy:
        """It mixes the moves that seem to be worth about the most."""
        position, manner = self._position, self._manner
        pot = self._view.pot_for(position.seat, position.owed)
        call, equity, promise = self._worth_of_a_call(pot)
        # Its leanings matter less as the price comes to all that it has.
        lean = pot * (1 - 0.6 * position.owed / (self._most - position.bet or 1))
        is_weak = np.clip((0.55 - equity) / 0.15, 0, 1)
        is_a_draw = np.clip((promise - equity**2) / 0.08, 0, 1) * is_weak
        worths: Strategy = {Play.CALL: call}
        if position.owed:
            sunk = self._own.put_in / position.pot * (2 + position.street) / 5
            sticks = manner.calls + manner.stubborn * sunk + manner.draws * is_a_draw
            worths = {Play.FOLD: 0 * call, Play.CALL: call + lean * sticks * _could_win(equity)}
        if self._view.raises_to:
            amount = self._rounded(self._amount())
            urge = manner.bets + manner.bluffs * is_weak
            urge = np.minimum(urge, urge / (1 + 2 * position.raises))  # Or raises would never end.
            worths[amount] = self.worth_of_a_raise(amount) + lean * urge
        table = np.array([*worths.values()]) / (manner.whim * (position.pot + position.owed) / 2)
        table = np.exp(table - table.max(0))
        table[table < 0.03] = 0  # A slip that is plainly bad is never made.
        chances = dict(zip(worths, table / table.sum(0), strict=True))
        if self._view.raises_to and position.street is not Street.RIVER:
            held_back = chances[amount] * manner.traps * (equity > 0.78)
            chances[amount] -= held_back
            chances[Play.CALL] += held_back
        return chances

    def _worth_of_a_call(self, pot: int) -> tuple[Floats, Floats, Floats]:
        """With the equity that it rests on, and its promise."""
        view, position = self._view, self._position
        level = max(seat.bet for seat in view.seats)
        # Those who have yet to answer the bet count as far as they are likely to stay.
        replies = [self._reply(at, level, position.owed) for at in self._others]
        count = sum(reply.stays for reply in replies)
        equity, promise = self._against(replies, count)
        final = pot + sum(reply.stays * reply.adds for reply in replies)
        worth = self._realised(equity, promise, final, position.bet + position.owed) * final
        unraised = prod(1 - reply.raises for reply in replies)
        squeezed = (1 - unraised) * (1 - equity) * worth / 2 if position.owed else 0
        return worth - squeezed - position.owed, equity, promise

    def worth_of_a_raise(self, amount: int) -> Floats:
        """By how often all would fold, and how it would fare against the hands that stay."""
        position = self._position
        amount = min(amount, self._most)
        cost = amount - position.bet
        replies = [self._reply(at, amount, cost) for at in self._others]
        all_fold = prod(1 - reply.stays for reply in replies)
        count = sum(reply.stays for reply in replies) / (1 - all_fold)
        equity, promise = self._against(replies, count)
        added = sum(reply.stays * reply.adds for reply in replies) / (1 - all_fold)
        pot = self._view.pot_for(position.seat, cost) + added
        worth = self._realised(equity, promise, pot, amount) * pot - cost
        raised = (1 - prod(1 - reply.raises for reply in replies)) / (1 - all_fold)
        if raised:
            more = min(2.5 * amount, self._most - amount)
            # The fewer of their hands raise again, the better those are.
            fights = equity ** (1 / max(raised, 0.15) ** 0.45) * (pot + 2 * more) - more
            worth += raised * (np.maximum(fights, 0) - cost - worth)
        # Someone who has been betting will often bet again if it is checked to them.
        leads_out = 0.12 * position.pot * (position.lead < 0 and not position.owed)
        return all_fold * position.pot + (1 - all_fold) * worth - leads_out

    def _reply(self, at: int, level: int, cost: int) -> _Reply:
        """How a seat would answer if it had to bring its bet up to this level."""
        position, seat = self._position, self._view.seats[at]
        adds, weights = min(level - seat.bet, seat.stack), self._ranges[at]
        if adds <= 0:
            return _Reply(1, 0, weights, 0)
        is_a_raise = cost > position.owed
        # The pot is counted afresh, as an imagined position's own already lacks what it cannot win.
        pot = sum(each.put_in for each in self._view.seats) + cost
        faced = position._replace(
            seat=at,
            pot=pot - (level - seat.bet - adds),
            bet=seat.bet,
            owed=adds,
            raises=position.raises + is_a_raise,
            later=int(at != (position.dealt_in > 2)),
        )
        can_raise = adds < seat.stack and level < self._most
        theirs = MANNERS.get(seat.style or "")
        # Two who each knew the other's answer would never finish thinking.
        if is_a_raise and self._manner.knows_the_cast and theirs and not theirs.knows_the_cast:
            imagined = self._after_raising(level, faced, can_raise=can_raise)
            answers = Reckoning(imagined, theirs).by_worth()
            staying = weights * (1.0001 - answers[Play.FOLD])
            raising = sum(weights @ each for move, each in answers.items() if isinstance(move, int))
            return _Reply(min(staying.sum(), 1), raising, staying, adds)
        raises, folds = expected(faced, seat.read, self._manner.notices)
        stays = 1 - (1 - raises) * folds
        if position.street is Street.PREFLOP:  # Nobody folds the very best hands.
            stays = max(stays, float(weights @ (self._board.places(ANY_HAND) < 0.035)))
        weights = weights * (0.02 + within(self._board.places(weights), stays))
        return _Reply(stays, raises * can_raise, weights * stays / weights.sum(), adds)

    def _after_raising(self, level: int, faced: Position, *, can_raise: bool) -> HoldemView:
        """The table that another seat would then see, if it were the next to act."""
        view, own, cost = self._view, self._own, level - self._own.bet
        view = view.with_seat(
            self._position.seat, stack=own.stack - cost, bet=level, put_in=own.put_in + cost
        )
        action = Action(self._position, level, cost == own.stack, view.raises_to)
        most = view.seats[faced.seat].stack + faced.bet
        least = min(2 * level - own.bet - self._position.owed, most)
        return view._replace(
            actions=(*view.actions, action),
            position=faced._replace(lead=0),
            raises_to=range(least, most + 1) if can_raise else range(0),
        )

    def _against(self, replies: Sequence[_Reply], count: float) -> tuple[Floats, Floats]:
        """Equity and promise against so many players, each with all of these hands together."""
        equity, promise = self._board.against(np.sum([reply.weights for reply in replies], 0))
        if count <= 1:
            return equity, promise
        if self._position.street is Street.RIVER:
            kept = equity ** (count - 1)
        else:
            kept = 1 / (equity + count ** (1.2 if self._view.board else 1) * (1 - equity))
        return equity * kept, promise * kept

    def _realised(self, equity: Floats, promise: Floats, pot: float, level: int) -> Floats:
        """The share of the pot that a hand is worth while more bets may come.

        Strong hands gain by those, and weak ones are often driven out before they can win.
        """
        position = self._position
        depth = _TO_COME[position.street] * min((self._most - level) / pot / 2.5, 1)
        is_a_raise = level > position.bet + position.owed
        edge: Floats | float = 0 if position.seat > max(self._others) else -0.1
        # Whoever raised last can bet the flop, and whoever called must then answer that bet.
        if position.street is Street.PREFLOP and is_a_raise:
            edge += 0.1
        elif position.street is Street.PREFLOP:
            edge -= 0.1 if position.raises > 1 else 0.03 * position.later**0.5
        elif position.street is Street.FLOP and position.owed and not is_a_raise:
            edge -= 0.2 * (1 - equity)
        return equity + depth * (0.8 * promise + (edge - 0.5) * equity)

    def _amount(self) -> int:
        position, size = self._position, self._manner.size
        if position.street is Street.PREFLOP:
            return position.raise_by(size or (0.6 if position.raises > 1 else 1.1))
        if not size:
            folds = min(self._view.seats[at].read.folds_to_bets for at in self._others)
            size = _SIZES[position.street] * (1 + max(-folds - 100, 0) / 200)
        return position.raise_by(size)

    def _rounded(self, amount: int) -> int:
        """An amount that a person might name, and that is allowed."""
        view, position = self._view, self._position
        room = _COMMITTED * (self._most - position.bet) + (position.pot / 4 if view.board else 0)
        if amount - position.bet > room:
            return view.allowed(self._most)
        step = max(view.big_blind // 2, 1)
        return view.allowed(round(amount / step) * step)


def _could_win(equity: Floats) -> Floats:
    """Even a rival who loves to call gives up a hand that beats nothing."""
    return np.clip(equity / 0.12, 0.15, 1)
