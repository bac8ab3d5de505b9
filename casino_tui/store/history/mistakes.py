"""Each player's mistakes, added up by kind, and the day on which each is next to be practised."""

import sqlite3
from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from casino_tui.money import ZERO, Money
from casino_tui.rounds import Ruling
from casino_tui.store.history.directory import Directory
from casino_tui.store.history.keys import Keys

DAILY = "daily"
"""The `game` of a wrong answer to the Daily Ten, until its hand has been worked out again."""
LATEST_ROUNDS = 1000
"""Only these count for a rate, so that a habit that was dropped stops counting."""
_TRAVEL = 1
"""A journey west can put the date back by this many days, with no clock being wrong."""

_COLUMNS = """game, rules, topic, best, situation, habit, times, cost_cents,
              practice_times, practice_cents, made_on, due_on"""
_ONE = "player_key = ? AND game = ? AND rules = ? AND topic = ? AND best = ?"
_ADD = f"""
    INSERT INTO mistakes (player_key, {_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
    ON CONFLICT (player_key, game, rules, topic, best) DO UPDATE SET
        situation = excluded.situation,
        habit = excluded.habit,
        times = times + excluded.times,
        cost_cents = cost_cents + excluded.cost_cents,
        practice_times = practice_times + excluded.practice_times,
        practice_cents = practice_cents + excluded.practice_cents,
        made_on = max(made_on, excluded.made_on),
        due_on = coalesce(min(due_on, excluded.due_on), due_on, excluded.due_on),
        has_relapsed = stability IS NOT NULL"""
_ORDINAL = "CAST(julianday({}) - julianday('0000-12-31') AS INTEGER)"
_READ = f"""
    SELECT game, rules, topic, best, situation, habit, times, CAST(cost_cents AS INTEGER),
           practice_times, CAST(practice_cents AS INTEGER), ifnull({_ORDINAL.format("made_on")}, 1),
           {_ORDINAL.format("due_on")}, stability, difficulty, {_ORDINAL.format("answered_on")},
           has_relapsed
    FROM mistakes"""
_SHAPE = [*[str] * 6, *[int] * 5, int | None, float | None, float | None, int | None, int]


class MistakeKind(NamedTuple):
    """What mistakes share if they are to be learned as one."""

    game: str
    rules: str
    topic: str
    best: str

    @classmethod
    def of(cls, game: str, rules: str, ruling: Ruling) -> "MistakeKind":
        """Under the ruling's topic, if it has one, or else its situation."""
        return cls(game, rules, ruling.topic or ruling.situation, ruling.best)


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


class MistakeRate(NamedTuple):
    """Some rounds, their bets, and what the mistakes in them cost."""

    rounds: int = 0
    bet: Money = ZERO
    cost: Money = ZERO

    @property
    def per_dollar(self) -> float:
        """The cost for each dollar that was bet."""
        return self.cost.cents / self.bet.cents if self.bet else 0.0


class Mistakes:
    """The totals change with each round, so the list of them reads no rounds."""

    def __init__(self, keys: Keys) -> None:
        self._keys = keys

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

    def rate(self, name: str, game: str, spots: Sequence[str]) -> MistakeRate:
        """Over the bets on these spots. Rounds from before decisions were kept are left out."""
        sql = f"""WITH latest AS (SELECT id FROM rounds WHERE player_key = ? AND game = ?
                                  ORDER BY id DESC LIMIT {LATEST_ROUNDS})
                  SELECT count(DISTINCT round_id), total(amount_cents),
                         (SELECT total(cost_cents) FROM decisions WHERE round_id IN latest)
                  FROM bets WHERE round_id IN latest AND spot IN ({",".join("?" * len(spots))})"""
        for rounds, bet, cost in self._keys.rows([int, float, float], sql, name, game, *spots):
            return MistakeRate(rounds, Money(round(bet)), Money(round(cost)))
        return MistakeRate()

    def gather(self) -> None:
        """An earlier release's file has its mistakes added up by the first write, so make one."""
        if self._keys.read(lambda database, _: _is_a_stand_in(database)):
            self._keys.write(lambda database, directory: None)

    def add_from_practice(
        self, name: str, game: str, rules: str, ruling: Ruling, day: date
    ) -> None:
        """Add a wrong answer in a drill."""
        row = _practice_row(game, rules, ruling, day)
        self._keys.execute(_ADD, name, *row)

    def work_out(
        self, name: str, daily: MistakeRecord, game: str, rules: str, ruling: Ruling
    ) -> None:
        """Exchange a wrong answer to the Daily Ten for the mistake that it was."""

        def exchange(database: sqlite3.Connection, directory: Directory) -> None:
            key = directory.key_of(name)
            # Another terminal may have been quicker.
            if database.execute(f"DELETE FROM mistakes WHERE {_ONE}", (key, *daily.kind)).rowcount:
                database.execute(_ADD, (key, *_practice_row(game, rules, ruling, daily.made_on)))

        self._keys.write(exchange)

    def schedule(self, name: str, kind: MistakeKind, memory: Memory, due_on: date | None) -> None:
        """Keep what an answer has shown. With no day, the mistake is learned."""
        sql = f"""UPDATE mistakes SET stability = ?, difficulty = ?, answered_on = ?, due_on = ?,
                  made_on = min(made_on, ?3), has_relapsed = 0 WHERE {_ONE}"""
        days = memory.answered_on.isoformat(), due_on and due_on.isoformat()
        values = memory.stability, memory.difficulty, *days
        self._keys.write(
            lambda database, now: database.execute(sql, (*values, now.key_of(name), *kind))
        )

    def forget(self, name: str, kind: MistakeKind) -> None:
        """Take one off the list. The rounds in which it was made stay as they are."""
        self._keys.execute(f"DELETE FROM mistakes WHERE {_ONE}", name, *kind)

    def clear_practice(self, name: str) -> None:
        """Keep only what was done at the tables, as if it had never been practised."""
        self._keys.execute("DELETE FROM mistakes WHERE player_key = ? AND times = 0", name)
        sql = """UPDATE mistakes SET practice_times = 0, practice_cents = 0, due_on = made_on,
                 stability = NULL, difficulty = NULL, answered_on = NULL, has_relapsed = 0
                 WHERE player_key = ?"""
        self._keys.execute(sql, name)


def add_mistakes(
    database: sqlite3.Connection,
    key: str,
    game: str,
    rules: str,
    rulings: Sequence[Ruling],
    day: date,
) -> None:
    """Count in the mistakes of one round. Each is due at once, even if it had been learned."""
    for ruling in rulings:
        if not ruling.is_right:
            example, days = (ruling.situation, ruling.habit), [day.isoformat()] * 2
            kind = MistakeKind.of(game, rules, ruling)
            database.execute(_ADD, (key, *kind, *example, 1, ruling.cost.cents, 0, 0, *days))


def add_daily_mistake(
    database: sqlite3.Connection, key: str, day: date, place: int, cost: Money
) -> None:
    """Count in a wrong answer to the Daily Ten, whose day and place are all that name its hand."""
    kind, days = MistakeKind(DAILY, day.isoformat(), str(place), ""), [day.isoformat()] * 2
    database.execute(_ADD, (key, *kind, "", "", 0, 0, 1, cost.cents, *days))


def move_mistakes(database: sqlite3.Connection, source: str, target: str) -> None:
    """Add one account's mistakes to another's. Those that only one has keep their schedule."""
    sql = "UPDATE OR IGNORE mistakes SET player_key = ? WHERE player_key = ?"
    database.execute(sql, (target, source))
    shared = f"SELECT ?, {_COLUMNS} FROM mistakes WHERE player_key = ?"
    database.executemany(_ADD, database.execute(shared, (target, source)).fetchall())
    database.execute("DELETE FROM mistakes WHERE player_key = ?", (source,))


def _is_a_stand_in(database: sqlite3.Connection) -> bool:
    sql = "SELECT 1 FROM sqlite_temp_master WHERE name = 'mistakes'"
    return database.execute(sql).fetchone() is not None


def _practice_row(game: str, rules: str, ruling: Ruling, day: date) -> tuple[object, ...]:
    kind, days = MistakeKind.of(game, rules, ruling), [day.isoformat()] * 2
    return *kind, ruling.situation, ruling.habit, 0, 0, 1, ruling.cost.cents, *days
