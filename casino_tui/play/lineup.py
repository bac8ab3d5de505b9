"""The lineup: who last sat down together, so that they can be seated again without typing."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import cached_property

from casino_tui.errors import Refusal
from casino_tui.play.cashier import Cashier
from casino_tui.player import Player, name_key
from casino_tui.store import History, PlayerRepository

_COMPUTER_SEATS = "computer seats"


class Lineup:
    """It outlives a sitting and, if it is given a history, a run of the program."""

    def __init__(
        self, history: History | None = None, players: PlayerRepository | None = None
    ) -> None:
        """With the `players`, a friend who is too broke to sit at a table stays in the lineup."""
        self._history, self._players = history, players
        self._is_here = False
        """Whether the lineup has played since the launch, and is not only remembered."""
        self.before_this_sitting: list[str] = []

    @cached_property
    def names(self) -> list[str]:
        """The people's names, in the order of their seats."""
        return self._history.accounts.party() if self._history else []

    def gather(self, players: Iterable[Player]) -> None:
        """These are now the lineup, unless there are none. Their broke friends look on."""
        names = [player.name for player in players]
        if not names:
            return
        if self._is_here and set(names) & set(self.names):
            names = self.with_the_broke(names)
        if set(names) != set(self.names):
            self._keep_computer_seats([])
        self._keep(names)
        self._is_here = True

    def gather_for_a_free_game(self, seats: Sequence[Player | None]) -> None:
        """Exactly these are now the lineup, if any is a person. None is a computer."""
        if names := [player.name for player in seats if player]:
            self._keep_computer_seats([at for at, player in enumerate(seats) if not player])
            self._keep(names)
            self._is_here = True

    def with_the_broke(self, names: Sequence[str]) -> list[str]:
        """These, and those of the lineup who have no seat for want of money."""
        players = self._players
        absent = (name for name in self.names if name not in names)
        broke = [name for name in absent if players and (p := players.find(name)) and p.is_broke]
        everyone = [*names, *broke]
        return list(self.names) if broke and set(everyone) == set(self.names) else everyone

    def with_computers(self, names: Sequence[str], most: int) -> list[str]:
        """Up to `most` seats for a rematch. An empty name is where a computer last sat."""
        seats = list(names)
        if set(names) == set(self.names):
            for at in self._computer_seats[: max(most - len(seats), 0)]:
                seats.insert(at, "")
        return seats

    def rename(self, old: str, new: str | None) -> None:
        """Follow an account to its new name or, with None, drop it."""
        names = (new if name_key(name) == name_key(old) else name for name in self.names)
        self._keep(list(filter(None, names)))

    def returning(
        self, cashier: Cashier, beside: Sequence[str], *, to_bet: bool, joining: bool = False
    ) -> list[Player]:
        """The lineup's people who may sit `beside` these. If `joining`, the lineup before this."""
        names = self.before_this_sitting if joining else self.names
        if not names:
            raise Refusal("Up brings back the last game's people, but nobody has played yet.")
        players = []
        for name in names:
            with suppress(Refusal):
                player = cashier.admit(name, beside, to_bet=to_bet)
                if cashier.players.find(name):  # An account that is gone does not come back as new.
                    players.append(player)
        if not players:
            raise Refusal("The last game's people are already seated, or cannot play.")
        self._is_here = True
        return players

    @cached_property
    def _computer_seats(self) -> list[int]:
        kept = self._history.learning.settings().get(_COMPUTER_SEATS, "") if self._history else ""
        return [int(digit) for digit in kept if digit.isdecimal()]

    def _keep_computer_seats(self, seats: list[int]) -> None:
        if seats != self._computer_seats and self._history:
            self._history.learning.keep_setting(_COMPUTER_SEATS, ",".join(map(str, seats)))
        self._computer_seats = seats

    def _keep(self, names: list[str]) -> None:
        if names != self.names and self._history:
            self._history.accounts.keep_party(names)
        self.names = names
