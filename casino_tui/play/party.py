"""The people who are playing together, from one table to the next and from one run to the next."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import cached_property

from casino_tui.errors import Refusal
from casino_tui.play.door import Door
from casino_tui.player import Player, name_key
from casino_tui.store import History


class Party:
    """Remembers who last sat down together: in the history, if it is given one."""

    def __init__(self, history: History | None = None) -> None:
        self._history = history
        self.before_this_visit: list[str] = []

    @cached_property
    def names(self) -> list[str]:
        """In the order of their seats."""
        return self._history.party() if self._history else []

    def gather(self, players: Iterable[Player]) -> None:
        """These are now the party, unless there are none."""
        self._keep([player.name for player in players] or self.names)

    def rename(self, old: str, new: str | None) -> None:
        """Follow an account to its new name or, with None, drop it."""
        names = (new if name_key(name) == name_key(old) else name for name in self.names)
        self._keep(list(filter(None, names)))

    def returning(
        self, door: Door, beside: Sequence[str], *, to_bet: bool, joining: bool = False
    ) -> list[Player]:
        """Those who may sit `beside` these. For `joining` a table, the party before its own."""
        names = self.before_this_visit if joining else self.names
        if not names:
            raise Refusal("Up brings back the last game's people, but nobody has played yet.")
        players = []
        for name in names:
            with suppress(Refusal):
                player = door.admit(name, beside, to_bet=to_bet)
                if door.players.find(name):  # An account that is gone does not come back as new.
                    players.append(player)
        if not players:
            raise Refusal("The last game's people are already seated, or cannot play.")
        return players

    def _keep(self, names: list[str]) -> None:
        if names != self.names and self._history:
            self._history.keep_party(names)
        self.names = names
