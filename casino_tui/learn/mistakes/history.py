"""Each player's mistakes by kind, and the day on which each is next to be practised."""

import sqlite3
from datetime import date
from typing import NamedTuple

from casino_tui.money import Money
from casino_tui.rounds import Ruling
from casino_tui.store import History
from casino_tui.store.history.keys import for_account
from casino_tui.store.history.skill import ADD_MISTAKE, MistakeKind

DAILY = "daily"
"""The `game` of a wrong answer to the Daily Ten, until its hand has been worked out again."""
_TRAVEL = 1
"""A journey west can put the date back by this many days, with no clock being wrong."""

_ONE = "player_key = ?1 AND game = ?2 AND rules = ?3 AND topic = ?4 AND best = ?5"
_ORDINAL = "CAST(julianday({}) - julianday('0000-12-31') AS INTEGER)"
_READ = f"""
    SELECT game, rules, topic, best, situation, habit, times, CAST(cost_cents AS INTEGER),
           practice_times, CAST(practice_cents AS INTEGER), ifnull({_ORDINAL.format("made_on")}, 1),
           {_ORDINAL.format("due_on")}, stability, difficulty, {_ORDINAL.format("answered_on")},
           has_relapsed
    FROM mistakes"""
CLEAR_PRACTICE = (
    "DELETE FROM mistakes WHERE player_key = ? AND times = 0",
    """UPDATE mistakes SET practice_times = 0, practice_cents = 0, due_on = made_on,
       stability = NULL, difficulty = NULL, answered_on = NULL, has_relapsed = 0
       WHERE player_key = ?""",
)
"""They keep only what was done at the tables, as if it had never been practised."""
_SHAPE = [*[str] * 6, *[int] * 5, int | None, float | None, float | None, int | None, int]


class Memory(NamedTuple):
    """How well the right play is known, in the terms of the spacing rule."""

    stability: float
    difficulty: float
    answered_on: date


class MistakeRecord(NamedTuple):
    """One kind of mistake, as its row has it. A list may have thousands, and shows only a few.

    The situation and the habit are those of the last time. Days are ordinals.
    """

    game: str
    rules: str
    topic: str
    best: str
    situation: str
    habit: str
    times: int
    cost_cents: int
    """At the tables, as `times` is."""
    practice_times: int
    practice_cents: int
    made_day: int
    due_day: int | None
    """None once it is learned."""
    stability: float
    difficulty: float
    answered_day: int | None
    has_relapsed: bool
    """Whether it was made again since it was last answered."""

    @property
    def kind(self) -> MistakeKind:
        """What it is filed under."""
        return MistakeKind(self.game, self.rules, self.topic, self.best)

    @property
    def practice_cost(self) -> Money:
        """In drills and the Daily Ten."""
        return Money(self.practice_cents)

    @property
    def whole_cost(self) -> Money:
        """At the tables and in practice."""
        return Money(self.cost_cents + self.practice_cents)

    @property
    def made_on(self) -> date:
        """When it was last made."""
        return date.fromordinal(self.made_day)

    @property
    def due_on(self) -> date | None:
        """When it is next to be practised, unless it is learned."""
        return date.fromordinal(self.due_day) if self.due_day else None

    @property
    def memory(self) -> Memory | None:
        """None until it has been answered."""
        if self.answered_day is None:
            return None
        return Memory(self.stability, self.difficulty, date.fromordinal(self.answered_day))

    def is_due(self, today: date) -> bool:
        """Whether it is time to practise it, or a wrong clock has made its schedule worthless."""
        day = today.toordinal()
        is_ahead = max(self.made_day, self.answered_day or 0) > day + _TRAVEL
        return is_ahead or (self.due_day is not None and self.due_day <= day)


class Mistakes:
    """The totals change with each round, so the list of them reads no rounds."""

    def __init__(self, history: History) -> None:
        self._keys = history.keys

    def of(self, name: str) -> list[MistakeRecord]:
        """A player's mistakes, the costliest first."""
        sql = f"{_READ} WHERE player_key = ? ORDER BY cost_cents + practice_cents DESC"
        return list(map(MistakeRecord._make, self._keys.rows(_SHAPE, sql, name)))

    def count_due(self, name: str, today: date) -> int:
        """How many it is time to practise."""
        sql = f"""SELECT count(*) FROM mistakes WHERE player_key = ?1 AND (due_on <= ?2
                  OR date(max(made_on, ifnull(answered_on, ''))) > date(?2, '{_TRAVEL} days'))"""
        return sum(count for (count,) in self._keys.rows([int], sql, name, today.isoformat()))

    def kinds_of_habit(self, name: str, habit: str, best: str) -> set[MistakeKind]:
        """The kinds that a habit at the tables belongs to: one for each set of rules."""
        sql = """SELECT game, rules, situation FROM decisions JOIN rounds ON id = round_id
                 WHERE decisions.player_key = ? AND habit = ? AND habit != '' AND best = ?
                 GROUP BY game, rules"""
        rows = self._keys.rows([str] * 3, sql, name, habit, best)
        # A decision is stored without its topic, which is one of these two.
        made = {
            MistakeKind(game, rules, topic, best)
            for game, rules, at in rows
            for topic in (at, habit)
        }
        return made & {each.kind for each in self.of(name)}

    def gather(self) -> None:
        """An earlier release's file has its mistakes added up by the first write, so make one."""
        sql = "SELECT 1 FROM sqlite_temp_master WHERE name = 'mistakes'"
        if self._keys.read(lambda database, _: database.execute(sql).fetchone()):
            self._keys.write(lambda database, directory: None)

    def work_out(
        self, name: str, daily: MistakeRecord, game: str, rules: str, ruling: Ruling
    ) -> None:
        """Exchange a wrong answer to the Daily Ten for the mistake that it was."""

        def exchange(database: sqlite3.Connection, key: str) -> None:
            # Another terminal may have been quicker.
            if database.execute(f"DELETE FROM mistakes WHERE {_ONE}", (key, *daily.kind)).rowcount:
                add_from_practice(database, key, game, rules, ruling, daily.made_on)

        self._keys.write(for_account(name, exchange))

    def schedule(self, name: str, kind: MistakeKind, memory: Memory, due_on: date | None) -> None:
        """Keep what an answer has shown. With no day, the mistake is learned."""
        sql = f"""UPDATE mistakes SET stability = ?6, difficulty = ?7, answered_on = ?8,
                  due_on = ?9, made_on = min(made_on, ?8), has_relapsed = 0 WHERE {_ONE}"""
        days = memory.answered_on.isoformat(), due_on and due_on.isoformat()
        self._keys.execute(sql, name, *kind, memory.stability, memory.difficulty, *days)

    def forget(self, name: str, kind: MistakeKind) -> None:
        """Take one off the list. The rounds in which it was made stay as they are."""
        self._keys.execute(f"DELETE FROM mistakes WHERE {_ONE}", name, *kind)


def add_from_practice(
    database: sqlite3.Connection, key: str, game: str, rules: str, ruling: Ruling, day: date
) -> None:
    """Count in a wrong answer in a drill or the Daily Ten."""
    kind, example = MistakeKind.of(game, rules, ruling), (ruling.situation, ruling.habit)
    days = [day.isoformat()] * 2
    database.execute(ADD_MISTAKE, (key, *kind, *example, 0, 0, 1, ruling.cost.cents, *days))
