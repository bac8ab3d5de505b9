"""Medals. Those for feats are stored as they are won, and the rest follow from the totals."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from casino_tui.player import name_key
from casino_tui.rounds import Game, GameInfo, Medal, Result, Ruling
from casino_tui.store import History

MEDAL_GAME = "tournament"
"""What the `medals` table has for the game of a tournament's medal."""
_RUNS = tuple(
    Medal(title.lower(), title, f"Make {need} right decisions in a row", need)
    for title, need in (("Steady", 20), ("Sharp", 100), ("Flawless", 500))
)
CHAMPION = Medal("champion", "Champion", "Win a tournament")
COMEBACK = Medal("comeback", "Comeback", "Win from last place in the second half")
SURVIVOR = Medal("survivor", "Survivor", "Win after a seat is knocked out")
FULL_TABLE = Medal("full-table", "Big Table", "Win a tournament of seven")
HARPOON = Medal("harpoon", "Harpoon", "Win against a shark, the strongest rival")


class Award(NamedTuple):
    """A medal that has just been won."""

    name: str
    medal: Medal


class MedalProgress(NamedTuple):
    """Where a player stands with one medal."""

    medal: Medal
    group: str
    is_won: bool
    have: int = 0
    """Of what it needs. For a run, this is the present one."""


def awards(
    name: str, before: Iterable[MedalProgress], after: Iterable[MedalProgress]
) -> list[Award]:
    """What was won in between."""
    pairs = zip(before, after, strict=True)
    return [Award(name, now.medal) for was, now in pairs if now.is_won and not was.is_won]


def tournament_medals(history: History, name: str) -> list[MedalProgress]:
    """Where a player stands with the medals for tournaments."""
    won = history.medals.won(name, MEDAL_GAME, ())
    medals = CHAMPION, COMEBACK, SURVIVOR, FULL_TABLE, HARPOON
    return [MedalProgress(medal, "Tournaments", medal.id in won) for medal in medals]


class MedalWatch:
    """Sees who wins a medal at one game. It reads a player's history once, and then keeps up."""

    def __init__(self, history: History, info: GameInfo) -> None:
        self._history, self._info = history, info
        self._held: dict[str, set[Medal]] = {}
        self._runs: dict[str, int] = {}

    def meet(self, name: str) -> None:
        """Read what someone has won, ahead of their first round."""
        self._key_of(name)

    def see(
        self, name: str, game: Game[Any, Any], result: Result, rulings: Iterable[Ruling]
    ) -> tuple[tuple[str, ...], list[Award]]:
        """Judge the round of the account with this name, before it is recorded.

        This returns the ids of the medals for its feats, and the medals that are new.
        """
        key = self._key_of(name)
        earned = [feat.medal for feat in self._info.feats if feat.is_earned(game, result)]
        feats = tuple(medal.id for medal in earned)
        for ruling in rulings:
            self._runs[key] = self._runs[key] + 1 if ruling.is_right else 0
            earned += [medal for medal in _RUNS if medal.need == self._runs[key]]
        new = [Award(name, medal) for medal in earned if medal not in self._held[key]]
        self._held[key].update(earned)
        return feats, new

    def _key_of(self, name: str) -> str:
        """The account's key, which a rename does not change. A new one's medals are read."""
        directory = self._history.keys.directory()
        key = directory.key_of(name) if directory else name_key(name)
        if key not in self._held:
            feats = [*feat_medals(self._history, name, self._info)]
            runs = run_medals(self._history, name)
            self._held[key] = {each.medal for each in (*runs, *feats) if each.is_won}
            self._runs[key] = runs[0].have
        return key


def run_medals(history: History, name: str) -> list[MedalProgress]:
    """Where a player stands with the medals for right decisions in a row."""
    now, best = history.skill.runs(name)
    return [MedalProgress(each, "At the tables", best >= each.need, now) for each in _RUNS]


def feat_medals(history: History, name: str, info: GameInfo) -> Iterator[MedalProgress]:
    """Which of one game's medals a player has won."""
    won = history.medals.won(name, info.id, info.feats)
    return (MedalProgress(feat.medal, info.title, feat.medal.id in won) for feat in info.feats)
