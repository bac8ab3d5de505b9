"""Poker's questions: a ruling for the record, and the same mistake in other cards.

A mistake's situation ends in its spot, which is JSON: the big blind, each seat's rival, read and
stack, the moves with the mistake last, and the player's cards with the board. It names no person.
"""

import json
from dataclasses import dataclass
from math import inf
from random import Random

import numpy as np

from casino_tui.cards import PACK, Card, Suit, codes_of
from casino_tui.cast import Contestant
from casino_tui.errors import Refusal
from casino_tui.games.holdem import coach
from casino_tui.games.holdem.game import Arrangement, HoldemGame, entrant
from casino_tui.games.holdem.info import DEALS
from casino_tui.games.holdem.ranking import hole_at
from casino_tui.games.holdem.rivals.ranges import board_of, range_of
from casino_tui.games.holdem.view import YOU, HoldemMove, HoldemView, Read, Unit
from casino_tui.rounds import Ruling
from casino_tui.rounds.accuracy import SPOT_MARK
from casino_tui.rounds.questions import Cards

_CLOSEST = 50
"""A question's hand is one of so many, of the 1,326, for which the mistake costs the least."""
_HABITS = {
    "to stay": ("play too many hands", "call bets with too little"),
    "fold": ("fold good starting hands", "fold when you should stay in"),
    "raise": ("raise with poor starting hands", "bet or raise with too little"),
    "to wait": ("play strong starting hands meekly", "miss bets that would pay"),
}
"""Before the flop, and after it."""


@dataclass(frozen=True)
class PokerQuestion:
    """The table as the seat whose turn it is sees it."""

    game = "holdem"
    view: HoldemView
    hole: Cards

    @property
    def rules(self) -> str:
        """The blinds."""
        return self.view.terms

    def answers(self) -> list[HoldemMove]:
        """The coach's own, and all in."""
        return list(dict.fromkeys([*coach.worths_of(self.view), *self.view.raises_to[-1:]]))

    def ruling(self, answer: HoldemMove) -> Ruling:
        """Mistakes are learned by habit, since no situation comes again."""
        view, verdict = self.view, coach.judge(self.view, self.hole, answer)
        chosen, best = (coach.move_name(view.turn, move) for move in (answer, verdict.best))
        on = f"on {codes_of(view.board)}" if view.board else "before the flop"
        price = f", ${view.turn.owed:,} to call" if view.turn.owed else ""
        situation = f"{codes_of(self.hole)} {on}, ${view.turn.pot:,} in the pot{price}"
        if not verdict.cost:
            return Ruling(situation, chosen, best)
        if isinstance(answer, int) and isinstance(verdict.best, int):
            is_more = answer > verdict.best
            habit = "bet too much" if is_more else "bet too little"
            best = "bet less" if is_more else "bet more"
        elif best == "fold" and not (view.board and chosen == "raise"):
            habit = _HABITS["to stay"][bool(view.board)]
        else:
            habit = _HABITS.get(chosen, _HABITS["to wait"])[bool(view.board)]
        cost = Unit.DOLLARS.money(coach.roughly(verdict.cost))
        return Ruling(situation + SPOT_MARK + self._spot(answer), chosen, best, cost, habit, habit)

    def _spot(self, mistake: HoldemMove) -> str:
        view = self.view
        seats = [[s.style and [s.name, s.style], s.read, s.stack + s.put_in] for s in view.seats]
        moves = [getattr(m, "value", m) for m in (*(a.move for a in view.actions), mistake)]
        spot = [view.big_blind, seats, moves, codes_of([*self.hole, *view.board])]
        return json.dumps(spot, separators=(",", ":"))


def in_other_cards(stored_rules: str, mistake: Ruling, rng: Random) -> PokerQuestion:
    """The same betting in other suits, with another hand that would be as wrong to play so."""
    try:
        big_blind, seats, written, codes = json.loads(mistake.situation.partition(SPOT_MARK)[2])
        suits = rng.sample(list(Suit), len(Suit))
        first, second, *board = (Card(c.rank, suits[c.suit]) for c in Card.parse_all(codes))
        *moves, chosen = map(DEALS.read_move, written)
        rivals = [rival and Contestant(*rival) for rival, _, _ in seats]
        unseen = [card for card in PACK if card not in board][: 2 * len(seats)]
        game = HoldemGame(Random(0), [*unseen, *board])
        game.arrangement = Arrangement(big_blind, rivals, [Read(*read) for _, read, _ in seats])
        names = [rival.name if rival else f"Seat {at}" for at, rival in enumerate(rivals, 1)]
        game.start([entrant(name, seat[-1]) for name, seat in zip(names, seats, strict=True)])
        for move in moves:
            game.act(move)
        view = game.view().with_seat(game.view().turn.seat, name=YOU)
        best = coach.best_move(view, (first, second))
    except (TypeError, AssertionError, Refusal) as error:
        raise ValueError(error) from None
    return close_question(view, chosen, best, rng) or PokerQuestion(view, (first, second))


def close_question(
    view: HoldemView, tempting: HoldemMove, best: HoldemMove, rng: Random, most: float = inf
) -> PokerQuestion | None:
    """With a likely hand for which one move is best and the other is just a mistake, if any is.

    It costs no more than `most` times what a mistake must.
    """
    worths = coach.worths_of(view)
    cost = (worths[best] - coach.worth_of(view, tempting)) / coach.clear_cost(view, tempting, best)
    likely = range_of(view, view.turn.seat, 1) * board_of(view.board).is_free
    is_fit = (likely > likely.max() / 5) & (worths[best] == np.max([*worths.values()], 0))
    hands = np.flatnonzero(is_fit & (cost >= 1) & (cost <= most))
    closest = hands[np.argsort(cost[hands].round(3), kind="stable")][:_CLOSEST].tolist()
    for hole in map(hole_at, rng.sample(closest, min(len(closest), 3))):
        if (verdict := coach.judge(view, hole, tempting)).cost and verdict.best == best:
            return PokerQuestion(view, hole)
    return None
