"""The Blackjack coach: what each move is worth, and whether a move was a mistake.

`advise` loads NumPy and takes time, so screens call it off the main thread.
"""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from math import floor

from casino_tui.cards import Counts
from casino_tui.errors import Refusal
from casino_tui.games.blackjack.chart import Column, Row, row_of
from casino_tui.games.blackjack.counting import counted_move, shown_true_count
from casino_tui.games.blackjack.game import BlackjackGame
from casino_tui.games.blackjack.hand import HALF
from casino_tui.games.blackjack.rules import MOST_HANDS, BlackjackRules, Move
from casino_tui.money import Money
from casino_tui.rounds import Ruling
from casino_tui.words import up_card

_EQUAL = 1e-9


@dataclass(frozen=True, slots=True)
class Decision:
    """All that a player can see when it is their move, and so never the hole card."""

    name: str
    rules: BlackjackRules
    hand: tuple[int, ...]
    up: int
    unseen: Counts
    moves: tuple[Move, ...]
    stake: Money
    from_split: bool = False
    most_hands: int = MOST_HANDS
    """How many hands this one could become, by the rules and by the money left."""

    @classmethod
    def at(cls, game: BlackjackGame) -> Decision:
        """The decision that is open in a game."""
        seat, hand, view = game.seat, game.hand, game.view()
        splits = min(game.rules.split_hands - len(seat.hands), seat.spare.cents // seat.bet.cents)
        return cls(
            name=seat.player.name,
            rules=game.rules,
            hand=tuple(card.points for card in hand),
            up=view.dealer.cards[0].points,
            unseen=view.unseen,
            moves=tuple(game.legal_moves()),
            stake=hand.stake,
            from_split=hand.from_split,
            most_hands=1 + splits,
        )

    @property
    def is_insurance(self) -> bool:
        """Whether this is the offer of insurance or even money."""
        return Move.INSURE in self.moves

    @property
    def is_even_money(self) -> bool:
        """Whether this is the offer of even money."""
        return self.is_insurance and sorted(self.hand) == [1, 10] and self.rules.offers_even_money

    @property
    def insurance_price(self) -> Money:
        """What insuring this hand costs."""
        return self.stake * HALF

    @property
    def row(self) -> Row | None:
        """This hand's row in the chart. Insurance has none."""
        return None if self.is_insurance else row_of(self.hand, Move.SPLIT in self.moves)

    def label(self, move: Move) -> str:
        """What a move is called in this decision."""
        return "Even money" if self.is_even_money and move is Move.INSURE else move.title()


@dataclass(frozen=True)
class Advice:
    """The coach's view of one decision."""

    decision: Decision
    values: Mapping[Move, float]
    """Each legal move's average gain per unit staked. Empty if too few cards are left to say."""
    by_the_chart: Move

    @property
    def best(self) -> Move:
        """The best move for the cards that are left. The chart's wins a dead heat."""
        best = max(self.values, key=self.values.__getitem__, default=self.by_the_chart)
        return best if self._cost(self.by_the_chart) > _EQUAL else self.by_the_chart

    def worth(self, move: Move) -> Money:
        """What a move wins or loses on average."""
        return self.decision.stake.estimate(self.values[move])

    def cost(self, move: Move) -> Money:
        """What a move loses on average beside the best one."""
        return self.decision.stake.estimate(self._cost(move))

    def is_mistake(self, move: Move) -> bool:
        """Whether a move is not the chart's, not the best for these cards, and not an index's."""
        if move is self.by_the_chart or (self.values and self._cost(move) <= _EQUAL):
            return False
        return move is not _index_move(self.decision)

    def remark(self) -> str:
        """What is to be said beside the values, if anything."""
        chart, best = self.decision.label(self.by_the_chart), self.decision.label(self.best)
        if not self.values:
            return f"Too few cards are left for exact values. The chart says {chart}."
        return f"The chart says {chart}; with these cards left, {best}." if chart != best else ""

    def _cost(self, move: Move) -> float:
        return max(self.values.values()) - self.values[move] if self.values else 0.0


@lru_cache(maxsize=16)
def advise(decision: Decision) -> Advice:
    """Value every legal move for the cards that are really left."""
    return Advice(decision, _values(decision), chart_move(decision))


def chart_column(rules: BlackjackRules, up: int) -> Column:
    """The chart against one up card. The engine, and so NumPy, is loaded on first use."""
    from casino_tui.games.blackjack import engine

    return engine.chart_column(rules, up)


def _values(decision: Decision) -> dict[Move, float]:
    if decision.is_insurance:
        ten = decision.unseen[9] / sum(decision.unseen)
        if decision.is_even_money:
            return {Move.INSURE: 1.0, Move.DECLINE: float(decision.rules.payout) * (1 - ten)}
        return {Move.INSURE: ten - (1 - ten) / 2, Move.DECLINE: 0.0}

    from casino_tui.games.blackjack.engine import action_values

    seen = [*decision.hand, decision.up]
    shoe = tuple(count + seen.count(card) for card, count in enumerate(decision.unseen, 1))
    with suppress(Refusal):
        values = action_values(
            decision.rules,
            decision.hand,
            decision.up,
            shoe,
            from_split=decision.from_split,
            most_hands=decision.most_hands,
        )
        return {move: values[move] for move in decision.moves}
    return {}


def chart_move(decision: Decision) -> Move:
    """The first of the chart's moves that is allowed."""
    if decision.row is None:
        return Move.DECLINE
    cell = chart_column(decision.rules, decision.up)[decision.row]
    return next(move for move in cell.ranking if move in decision.moves)


def _index_move(decision: Decision) -> Move:
    """What a counter plays at the true count that the table shows."""
    count = floor(shown_true_count(decision.unseen))
    return counted_move(decision.rules, decision.row, decision.up, decision.moves, count)


def ruling(decision: Decision, move: Move) -> Ruling:
    """As the coach sees it: the chart's move or an index's is no mistake. This loads NumPy."""
    situation = f"{decision.row} v {decision.up}" if decision.row else "insurance"
    if move is chart_move(decision) or not (advice := advise(decision)).is_mistake(move):
        return Ruling(situation, move.value, move.value)
    if decision.row is None:
        habit = "take even money" if decision.is_even_money else "take insurance"
    else:
        habit = habit_of(decision.row, decision.up, move)
    return Ruling(situation, move.value, advice.best.value, advice.cost(move), habit)


def habit_of(row: Row, up: int, move: Move) -> str:
    """A wrong move in words, such as `stand on 16 against a 10`."""
    verb = "stand on" if move is Move.STAND else move.value
    return f"{verb} {str(row).removeprefix('hard ')} against {up_card(up)}"
