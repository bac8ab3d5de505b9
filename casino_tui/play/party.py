"""The people who are playing together, from one table to the next."""

from collections.abc import Iterable, Sequence
from contextlib import suppress

from casino_tui.errors import Refusal
from casino_tui.play.door import Door
from casino_tui.player import Player


class Party:
    """Remembers who last sat down together."""

    def __init__(self) -> None:
        self.names: list[str] = []

    def gather(self, players: Iterable[Player]) -> None:
        """These are now the party, unless there are none."""
        self.names = [player.name for player in players] or self.names

    def returning(self, door: Door, beside: Sequence[str], *, to_bet: bool) -> list[Player]:
        """Those of them who may sit down `beside` these."""
        if not self.names:
            raise Refusal("Up brings back the last game's people, but nobody has played yet.")
        players = []
        for name in self.names:
            with suppress(Refusal):
                players.append(door.admit(name, beside, to_bet=to_bet))
        return players
