"""Everyone's results at every game since the casino opened."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field

from casino_tui.money import ZERO, Money
from casino_tui.player import name_key, ranked
from casino_tui.store import Entry
from casino_tui.words import counted, listed


@dataclass
class NightResult:
    """One person's winnings since the launch. A restart is counted, but is no winnings."""

    name: str
    nets: dict[str, Money] = field(default_factory=dict)
    """What they won or lost at each betting game."""
    free_wins: Counter[str] = field(default_factory=Counter)
    """How often they won each game that is played for no money."""
    restarts: int = 0
    tournaments: int = 0
    """How many they have finished with a friend. Those against rivals alone are not counted."""
    tournaments_won: int = 0

    @property
    def net(self) -> Money:
        """What they won or lost at all games together."""
        return Money.sum(self.nets.values())

    @property
    def merit(self) -> tuple[int, Money, int]:
        """Tournaments won decide, then the net, and then the wins at free games."""
        return self.tournaments_won, self.net, self.free_wins.total()


class NightStandings:
    """The standings of the night."""

    def __init__(self) -> None:
        self._people: dict[str, NightResult] = {}

    def count_in(self, name: str, entry: Entry, *, is_free: bool) -> None:
        """Add one person's round."""
        result = self._result(name)
        if is_free:
            result.free_wins[entry.game] += entry.won
        else:
            result.nets[entry.game] = result.nets.get(entry.game, ZERO) + entry.net

    def count_tournament(self, name: str, *, won: bool) -> None:
        """Add one person's tournament among friends."""
        result = self._result(name)
        result.tournaments += 1
        result.tournaments_won += won

    def count_restart(self, name: str) -> None:
        """Note that someone started again."""
        self._result(name).restarts += 1

    def drop(self, name: str) -> None:
        """Take a removed account out of the standings."""
        self._people.pop(name_key(name), None)

    def follow(self, renames: Mapping[str, str]) -> None:
        """Apply new names, given by old `name_key`. They apply all at once, as two may swap."""
        people, self._people = self._people, {}
        for key, old in people.items():
            result = self._result(renames.get(key, old.name))
            for game, net in old.nets.items():
                result.nets[game] = result.nets.get(game, ZERO) + net
            result.free_wins.update(old.free_wins)
            result.restarts += old.restarts
            result.tournaments += old.tournaments
            result.tournaments_won += old.tournaments_won

    def of(self, name: str) -> NightResult:
        """One person's result, which is empty if they have not played."""
        return self._people.get(name_key(name), NightResult(name))

    def standings(self) -> list[tuple[int, NightResult]]:
        """All who have played, best first, with their rank. Equals have equal rank."""
        people = [p for p in self._people.values() if p.nets or p.free_wins or p.tournaments]
        return ranked(people, lambda each: each.merit)

    def summary(self) -> str:
        """The winner of the night or, for one person, their net."""
        standings = self.standings()
        best = [each for rank, each in standings if rank == 1]
        if len(standings) < 2:
            return "".join(f"{each.name} tonight: {each.net.signed()}." for each in best)
        verb = "wins" if len(best) == 1 else "share"
        won, net = best[0].tournaments_won, best[0].net.signed()
        figures = [f"{counted(won, 'tournament')} won" if won else net]
        figures += [net] if won and best[0].nets else []
        return f"{listed([each.name for each in best])} {verb} the night: {listed(figures)}."

    def _result(self, name: str) -> NightResult:
        return self._people.setdefault(name_key(name), NightResult(name))
