"""Everyone in order, by wins or by balance."""

from bisect import bisect_left
from collections.abc import Mapping

from casino_tui.player import Player, name_key


class Leaderboard:
    """The players in one order, narrowed by a filter. Ranks are always among everyone."""

    def __init__(self, players: Mapping[str, Player], by_balance: bool = False) -> None:
        self.by_balance = by_balance
        self._players = dict(players)
        self._behind = {key: self._score(player) for key, player in players.items()}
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

    def _score(self, player: Player) -> int:
        """Negated, so that the best sorts first and equals stay in file order."""
        return -player.balance.cents if self.by_balance else -player.wins
