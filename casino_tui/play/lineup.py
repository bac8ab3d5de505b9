"""Who the casino knows to be here, so that nobody has to type their name twice."""

from collections.abc import Iterable, Sequence
from functools import cached_property

from casino_tui.player import Player, name_key
from casino_tui.store import History, PlayerRepository

_COMPUTER_SEATS, _AT_THE_KEYBOARD = "computer seats", "at the keyboard"


class Lineup:
    """The people who last sat down together, and anyone who has given their name since.

    It outlives a sitting, and a run of the program. A screen that needs to know who is at the
    keyboard asks `people` or `at_the_keyboard`.
    """

    def __init__(self, history: History, players: PlayerRepository) -> None:
        self._accounts, self._players = history.accounts, players
        self.is_here = False
        """Whether the lineup has played since the launch, and is not only remembered."""
        self.before_this_sitting: list[str] = []
        self.last_game = ""
        """The id of the game that was last opened since the launch."""

    @cached_property
    def names(self) -> list[str]:
        """The people's names, in the order of their seats."""
        return self._accounts.party()

    def people(self) -> list[Player]:
        """The accounts of those who are taken to be here. One that is gone is left out."""
        are_friends_here = self.is_here and len(self.names) > 1
        names = [self._introduced] if self._introduced and not are_friends_here else self.names
        return list(dict.fromkeys(filter(None, map(self._account_of, names))))

    def at_the_keyboard(self) -> Player | None:
        """Whoever has given their name since the last game, or else played it alone."""
        if self._introduced:
            return self._account_of(self._introduced)
        people = self.people()
        return people[0] if len(people) == 1 else None

    def introduce(self, player: Player) -> None:
        """Take note of a name that is given away from the games, as for the Daily Ten.

        Friends who have played together since the launch are still all here.
        """
        self._keep_introduced(player.name)
        if not self.names:
            self._keep([player.name])

    def gather(self, players: Iterable[Player]) -> None:
        """These are now the lineup, unless there are none. Their broke friends look on."""
        names = [player.name for player in players]
        if not names:
            return
        if self.is_here and set(names) & set(self.names):
            names = self.with_the_broke(names)
        if set(names) != set(self.names):
            self._keep_computer_seats([])
        self._seat(names)

    def gather_for_a_free_game(self, seats: Sequence[Player | None]) -> None:
        """Exactly these are now the lineup, if any is a person. None is a computer."""
        if names := [player.name for player in seats if player]:
            self._keep_computer_seats([at for at, player in enumerate(seats) if not player])
            self._seat(names)

    def with_the_broke(self, names: Sequence[str]) -> list[str]:
        """These, and those of the lineup who have no seat for want of money."""
        absent = (name for name in self.names if name not in names)
        broke = [name for name in absent if (p := self._players.find(name)) and p.is_broke]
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
        if name_key(self._introduced) == name_key(old):
            self._keep_introduced(new or "")

    def _account_of(self, name: str) -> Player | None:
        """Another terminal may have renamed it."""
        name = self._players.account(name).name
        if player := self._players.find(name):
            return player
        return self._players.find(self._accounts.former_names().get(name_key(name), ""))

    def _seat(self, names: list[str]) -> None:
        self._keep(names)
        self._keep_introduced("")
        self.is_here = True

    @cached_property
    def _introduced(self) -> str:
        """A name that was given away from the games, since the last of them."""
        return self._accounts.settings().get(_AT_THE_KEYBOARD, "")

    def _keep_introduced(self, name: str) -> None:
        if name or self._introduced:
            self._accounts.keep_setting(_AT_THE_KEYBOARD, name)
        self._introduced = name

    @cached_property
    def _computer_seats(self) -> list[int]:
        kept = self._accounts.settings().get(_COMPUTER_SEATS, "")
        return [int(digit) for digit in kept if digit.isdecimal()]

    def _keep_computer_seats(self, seats: list[int]) -> None:
        if seats != self._computer_seats:
            self._accounts.keep_setting(_COMPUTER_SEATS, ",".join(map(str, seats)))
        self._computer_seats = seats

    def _keep(self, names: list[str]) -> None:
        if names != self.names:
            self._accounts.keep_party(names)
        self.names = names
