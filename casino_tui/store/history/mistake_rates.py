"""What a player's mistakes have cost lately, beside what they bet."""

from collections.abc import Sequence
from typing import NamedTuple

from casino_tui.money import ZERO, Money
from casino_tui.store.history.keys import Keys

LATEST_ROUNDS = 1000


class MistakeRate(NamedTuple):
    """Some rounds, their bets, and what the mistakes in them cost."""

    rounds: int = 0
    bet: Money = ZERO
    cost: Money = ZERO

    @property
    def per_dollar(self) -> float:
        """The cost for each dollar that was bet."""
        return self.cost.cents / self.bet.cents if self.bet else 0.0


class MistakeRates:
    """Only the latest rounds count, so that a habit that was dropped stops counting."""

    def __init__(self, keys: Keys) -> None:
        self._keys = keys

    def of(self, name: str, game: str, spots: Sequence[str]) -> MistakeRate:
        """Over the bets on these spots. Rounds from before decisions were kept are left out."""
        sql = f"""WITH latest AS (SELECT id FROM rounds WHERE player_key = ? AND game = ?
                                  ORDER BY id DESC LIMIT {LATEST_ROUNDS})
                  SELECT count(DISTINCT round_id), total(amount_cents),
                         (SELECT total(cost_cents) FROM decisions WHERE round_id IN latest)
                  FROM bets WHERE round_id IN latest AND spot IN ({",".join("?" * len(spots))})"""
        for rounds, bet, cost in self._keys.rows([int, float, float], sql, name, game, *spots):
            return MistakeRate(rounds, Money(round(bet)), Money(round(cost)))
        return MistakeRate()
