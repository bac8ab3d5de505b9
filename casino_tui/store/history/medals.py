"""The medals that were won by the feat of one round."""

import sqlite3
from collections.abc import Iterable, Sequence

from casino_tui.rounds import Feat
from casino_tui.store.history.damage import checked
from casino_tui.store.history.keys import Directory, Keys


class Medals:
    """A round is judged as it is played. One from before that was done is judged once, later."""

    def __init__(self, keys: Keys) -> None:
        self._keys = keys

    def won(self, name: str, game: str, feats: Sequence[Feat]) -> set[str]:
        """The ids of the medals that a player has won for these feats of one game."""
        sql = "SELECT medal FROM medals WHERE player_key = ? AND game = ?"
        found = self._judge_old_rounds(name, game, feats) if feats else set()
        return found | {medal for (medal,) in self._keys.rows([str], sql, name, game)}

    def _judge_old_rounds(self, name: str, game: str, feats: Sequence[Feat]) -> set[str]:
        def judge(
            database: sqlite3.Connection, directory: Directory
        ) -> tuple[str, int, set[str]] | None:
            key = directory.key_of(name)
            sql = """SELECT first_unjudged, last_unjudged FROM game_totals
                     WHERE player_key = ? AND game = ? AND first_unjudged IS NOT NULL"""
            span = database.execute(sql, (key, game)).fetchone()
            return (key, span[1], _earned(database, key, game, span, feats)) if span else None

        judged = self._keys.read(judge)
        if judged is None:
            return set()
        key, last, medals = judged

        def keep(database: sqlite3.Connection, _: Directory) -> None:
            sql = """UPDATE game_totals SET first_unjudged = NULL, last_unjudged = NULL
                     WHERE player_key = ? AND game = ? AND last_unjudged = ?"""
            if database.execute(sql, (key, game, last)).rowcount:
                add_medals(database, key, game, medals)

        self._keys.write(keep)
        return medals


def add_medals(database: sqlite3.Connection, key: str, game: str, medals: Iterable[str]) -> None:
    """Give an account those of these medals that it lacks."""
    for medal in medals:
        database.execute("INSERT OR IGNORE INTO medals VALUES (?, ?, ?)", (key, game, medal))


def _earned(
    database: sqlite3.Connection, key: str, game: str, span: tuple[int, int], feats: Sequence[Feat]
) -> set[str]:
    # The index picks the rounds, and they are then read in the order in which they lie on disk.
    sql = """SELECT cards, rules, won FROM rounds WHERE id IN (
                 SELECT id FROM rounds INDEXED BY totals
                 WHERE player_key = ? AND game = ? AND id BETWEEN ? AND ? AND won >= ?)"""
    only_wins = all(feat.needs_a_win for feat in feats)
    cursor, earned = database.execute(sql, (key, game, *span, only_wins)), set[str]()
    while len(earned) < len(feats) and (rounds := checked([str, str, int], cursor.fetchmany(2000))):
        earned |= {
            feat.medal.id
            for feat in feats
            if feat.medal.id not in earned and feat.is_in_any(rounds)
        }
    cursor.close()
    return earned
