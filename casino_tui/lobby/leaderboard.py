"""Everyone in order, by wins, by balance or by accuracy."""

from bisect import bisect_left
from collections.abc import Mapping

from casino_tui.player import Player, name_key
from casino_tui.rounds.accuracy import Accuracy

ENOUGH_DECISIONS = 100


class Leaderboard:
    """The players in one order, narrowed by a filter. Ranks are always among everyone.

    With `accuracies`, it has only those who have made enough decisions, and goes by that.
    """

    def __init__(
        self,
        players: Mapping[str, Player],
        by_balance: bool = False,
        accuracies: Mapping[str, Accuracy] | None = None,
    ) -> None:
        self._players = dict(players)
        self._behind: dict[str, float]
        """The scores, negated, so that the best sorts first and equals stay in file order."""
        if by_balance:
            self._behind = {key: -player.balance.cents for key, player in players.items()}
        elif accuracies is None:
            self._behind = {key: -player.wins for key, player in players.items()}
        else:
            enough = (each for each in accuracies.items() if each[1].made >= ENOUGH_DECISIONS)
            self._behind = {key: -own.right / own.made for key, own in enough if key in players}
        self._order = sorted(self._behind, key=self._behind.__getitem__)
        self._shown = self._order

    def filter(self, typed: str) -> None:
        """Show only the names that contain this."""
        wanted = name_key(typed)
        self._shown = [key for key in self._order if wanted in key] if wanted else self._order

    def page(self, start: int, size: int) -> list[tuple[int, Player]]:
        """Some of the rows shown, each with its rank. Equal scores have equal ranks."""
        behind = self._behind.__getitem__
        keys = self._shown[start : start + size]
        return [
            (1 + bisect_left(self._order, behind(k), key=behind), self._players[k]) for k in keys
        ]

    def __len__(self) -> int:
        return len(self._shown)
