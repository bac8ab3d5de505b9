"""Looking through the accounts."""

from collections.abc import Mapping
from difflib import get_close_matches
from itertools import islice

from casino_tui.player import Player, name_key


class Roster:
    """The searches that need only the accounts, wherever those are kept."""

    def by_key(self) -> Mapping[str, Player]:
        """Every player, under `name_key`."""
        raise NotImplementedError

    def all(self) -> list[Player]:
        """Every player, in file order."""
        return list(self.by_key().values())

    def top(self) -> list[Player]:
        """All who share the most wins; nobody while nobody has one."""
        players = self.by_key().values()
        most = max((player.wins for player in players), default=0)
        return [player for player in players if player.wins == most > 0]

    def starting_with(self, typed: str) -> Player | None:
        """The first player whose name begins like this."""
        start = name_key(typed) + (" " if typed.endswith(" ") else "")
        return next((p for key, p in self.by_key().items() if key.startswith(start)), None)

    def near(self, name: str, most: int = 5) -> list[Player]:
        """Players whose names are a slip away from this one, or contain it."""
        wanted, players = name_key(name), self.by_key()
        # Comparing spellings is slow, so a huge file offers only its likeliest names.
        likely = (k for k in players if k[0] in wanted[:2] or k[-1] == wanted[-1:])
        keys = get_close_matches(wanted, list(islice(likely, 3000)), most)
        keys += islice((key for key in players if wanted in key and key not in keys), most)
        return [players[key] for key in keys[:most]]
