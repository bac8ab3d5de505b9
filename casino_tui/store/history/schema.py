"""The history's tables, and the way to them from every earlier version.

An older file is read as it is. The first write migrates it, in one transaction that rewrites no
round. A `player_key` is explained in `keys.py`, and a guest's is empty. `place` is an order.

rounds            A player's part in a round. `bet_cents` was staked before the deal, or at Hold'em
                  went into the pot. In `cards`, a bar parts the hands of a split, and a semicolon
                  those bet on separately. `house_edge` is the average on all that was staked.
                  `deal` is described in `play/deals.py`, and is empty before version 3.
bets              A bet of a round. At Hold'em the spots are `pot` and, with no amount,
                  `all-in luck`.
decisions         A choice. `habit` is a mistake in words, or empty. A mistake at Hold'em has JSON
                  after a bar in its `situation`, to deal it again.
daily, late_days  An answer to the Daily Ten, and a day that had an answer after its date.
own_tallies       A question of a drill. `owed` is the right answers that it still needs. A `cell`
                  ends in its answer, as in ` = hit`, if the rules make that differ from the usual.
own_attempts      A finished drill of the course. `answers` is a digest of the table's right ones.
own_settings      A learner's choice, or their `face`.
trainer, attempts, settings
                  The same three, as everyone shared them before version 3. They are never copied or
                  cleared, but added to the record of a learner whose `start` is `shared`.
                  `settings` also has the Barrel's computer seats, and who is at the keyboard.
party             One of the last people to sit down together.
accounts          An account that was renamed or closed. Its states are in `keys.py`.
account_change    A rename or, with no new name, a removal that is under way.
renames           A name that was given up, while it is free. Its two keys are names in lower case.
medals            One won by a single round or, with the game `tournament`, by a tournament.
unfinished        A game that is not yet over, paid and told. Its `kind` is `round`, `tournament`,
                  `stop`, `ended` or `damaged`, and `claim` names its lock. `setup` and `moves` play
                  it again. Once it has ended it has `news` to tell, and the `draft` that pays it.
unfinished_seats  A person in one. `net_cents` is minus their stake until it ends.
tournaments, tournament_seats
                  One that is `finished` or `given up`, and a person in it.
tour_runs         A run that is `playing`, `over` or `damaged`, with the `stop` that is next.
game_totals, skill_totals, skill_days
                  Sums that change with each round. Rounds between `first_unjudged` and
                  `last_unjudged` are from before version 3, and have yet to be checked for medals.
mistakes          A kind of mistake. Its `topic` is the situation at Blackjack, and otherwise the
                  habit. `due_on` is null once it is learned. Until My mistakes is opened, a miss in
                  the Daily Ten has the game `daily`, its day as `rules` and its place as `topic`.
"""

import sqlite3
from itertools import chain
from zlib import crc32

from casino_tui.errors import FileError
from casino_tui.store.files import file_tag

DAILY_QUESTIONS = 10

# The running totals of a file that has none yet. A run is of right decisions in a row.
GAME_TOTALS = """
    SELECT player_key, game, count(*) AS rounds, sum(won) AS won, sum(net_cents) AS net_cents,
           -total(bet_cents * house_edge) AS expected_cents,
           CAST(max(net_cents) AS INTEGER) AS best_net_cents,
           0 AS first_unjudged, (SELECT max(id) FROM rounds) AS last_unjudged
    FROM rounds GROUP BY player_key, game"""
# Both the table and its index `skill` give a player's decisions in the order of play.
SKILL_TOTALS = """
    SELECT player_key, length(verdicts) AS made, length(replace(verdicts, '0', '')) AS correct,
           length(verdicts) - length(rtrim(verdicts, '1')) AS run,
           longest_run(verdicts) AS best_run
    FROM (SELECT player_key,
                 group_concat(CASE WHEN habit = '' THEN '1' ELSE '0' END, '') AS verdicts
          FROM decisions GROUP BY player_key)"""
KIND_OF_SITUATION = """
    CASE WHEN situation GLOB 'hard *' THEN 'hard'
    WHEN situation GLOB 'soft *' THEN 'soft' WHEN situation GLOB 'a pair *' THEN 'pairs'
    WHEN situation = 'insurance' THEN 'insurance' ELSE '' END"""
"""A decision's kind, by how its situation begins. It is empty for a game that has no kinds."""
ADD_TO_DAY = """ON CONFLICT (player_key, day, game, kind) DO UPDATE SET
                made = made + excluded.made, correct = correct + excluded.correct"""
# A row for each decision. Adding them up as they are inserted is quicker than a `GROUP BY`.
# The test of `round_id` makes SQLite read the table itself, and not by way of an index.
SKILL_DAYS = f"""
    SELECT decisions.player_key AS player_key, substr(time, 1, 10) AS day, game,
           {KIND_OF_SITUATION} AS kind, 1 AS made, habit = '' AS correct
    FROM decisions CROSS JOIN rounds WHERE id = round_id AND round_id > 0"""
# The mistakes of such a file, by kind. With `max`, SQLite takes the rest from the latest one.
TABLE_MISTAKES = """
    INSERT INTO mistakes (player_key, game, rules, topic, best, situation, habit, times, cost_cents,
                          made_on, due_on)
    SELECT player_key, game, rules, topic, best, situation, habit, times, cents, day, day
    FROM (SELECT decisions.player_key, game, rules, best, situation, habit, max(round_id),
                 CASE WHEN game = 'video-poker' THEN habit ELSE situation END AS topic,
                 count(*) AS times, total(cost_cents) AS cents, date(substr(time, 1, 10)) AS day
          FROM decisions CROSS JOIN rounds ON id = round_id
          WHERE habit != '' AND game IN ('blackjack', 'video-poker') AND day IS NOT NULL
          GROUP BY decisions.player_key, topic, best, game, rules)"""
DAILY_MISTAKES = """
    INSERT INTO mistakes (player_key, game, rules, topic, best, situation, habit, practice_times,
                          practice_cents, made_on, due_on)
    SELECT player_key, 'daily', day, place, '', '', '', 1, cost_cents, day, day
    FROM daily WHERE NOT is_right AND day = date(day) AND place BETWEEN 0 AND 9"""
_CHECKSUM_OF_NO_LOG = crc32(b"\n")
UNFINISHED = f"""
    SELECT tournaments.rowid AS place, id, 'tournament' AS kind, id AS claim, game,
           settings AS setup, decisions AS moves, hand, hands, checksum, '' AS news, '' AS draft
    FROM tournaments WHERE state = 'playing'
    UNION ALL
    SELECT tournaments.rowid, id, 'ended', id, game, '', '', 0, 0, {_CHECKSUM_OF_NO_LOG}, '',
           CASE WHEN is_drafted THEN 'win-' || file_tag(id) ELSE '' END
    FROM owed_wins JOIN tournaments ON id = tournament"""
# No account was kept with a seat, so it is the one that the player's rounds last showed.
UNFINISHED_SEATS = """
    SELECT *, file_tag(id || ' ' || seat || ' ' || name || ' ' || balance_cents || ' ' || wins
                       || ' 0 ' || won) AS checksum
    FROM (SELECT tournament AS id, seat, player_key, name,
                 ifnull((SELECT balance_cents FROM rounds WHERE player_key = seats.player_key
                         ORDER BY id DESC LIMIT 1), 10000) AS balance_cents,
                 (SELECT ifnull(sum(won), 0) FROM game_totals
                  WHERE player_key = seats.player_key) AS wins,
                 0 AS net_cents, place IS NOT NULL AS won
          FROM tournament_seats AS seats
          WHERE tournament IN (SELECT id FROM tournaments WHERE state = 'playing')
          OR (tournament, player_key) IN (SELECT tournament, player_key FROM owed_wins))"""
STAND_INS = {
    "game_totals": GAME_TOTALS,
    "skill_totals": SKILL_TOTALS,
    "skill_days": SKILL_DAYS,
    "unfinished": UNFINISHED,
    "unfinished_seats": UNFINISHED_SEATS,
}


# Each list takes a file from one version to the next. A released one never changes.
_MIGRATIONS = [
    [
        """CREATE TABLE rounds (
            id INTEGER PRIMARY KEY,
            player_key TEXT NOT NULL,
            time TEXT NOT NULL,
            player TEXT NOT NULL,
            game TEXT NOT NULL,
            rules TEXT NOT NULL,
            bet_cents INTEGER NOT NULL,
            bet_on TEXT NOT NULL,
            cards TEXT NOT NULL,
            net_cents INTEGER NOT NULL,
            balance_cents INTEGER NOT NULL,
            won INTEGER NOT NULL,
            house_edge REAL NOT NULL
        )""",
        "CREATE INDEX course ON rounds (player_key, id, balance_cents, won)",
        "CREATE INDEX totals ON rounds (player_key, game, won, net_cents, bet_cents, house_edge)",
        """CREATE TABLE trainer (
            cell TEXT PRIMARY KEY,
            asked INTEGER NOT NULL,
            missed INTEGER NOT NULL,
            owed INTEGER NOT NULL
        )""",
    ],
    # `rounds` keeps its columns, so a terminal that still runs version 1 can go on writing.
    # Without row ids, a row of these tables leaves `last_insert_rowid()` at its round.
    [
        """CREATE TABLE bets (
            round_id INTEGER NOT NULL REFERENCES rounds,
            place INTEGER NOT NULL,
            spot TEXT NOT NULL,
            amount_cents INTEGER NOT NULL,
            net_cents INTEGER NOT NULL,
            house_edge REAL NOT NULL,
            PRIMARY KEY (round_id, place)
        ) WITHOUT ROWID""",
        """CREATE TABLE decisions (
            round_id INTEGER NOT NULL REFERENCES rounds,
            place INTEGER NOT NULL,
            player_key TEXT NOT NULL,
            situation TEXT NOT NULL,
            chosen TEXT NOT NULL,
            best TEXT NOT NULL,
            cost_cents INTEGER NOT NULL,
            habit TEXT NOT NULL,
            PRIMARY KEY (round_id, place)
        ) WITHOUT ROWID""",
        "CREATE INDEX skill ON decisions (player_key, round_id, place, habit)",
        """CREATE INDEX habits ON decisions (player_key, habit, best, cost_cents)
            WHERE habit != '' """,
        """CREATE TABLE daily (
            player_key TEXT NOT NULL,
            day TEXT NOT NULL,
            place INTEGER NOT NULL,
            is_right INTEGER NOT NULL,
            cost_cents INTEGER NOT NULL,
            PRIMARY KEY (player_key, day, place)
        ) WITHOUT ROWID""",
        "CREATE TABLE party (place INTEGER PRIMARY KEY, name TEXT NOT NULL)",
        """CREATE TABLE renames (
            old_key TEXT PRIMARY KEY,
            new_key TEXT NOT NULL,
            new_name TEXT NOT NULL
        )""",
        """CREATE TABLE attempts (
            player_key TEXT NOT NULL,
            drill TEXT NOT NULL,
            answers TEXT NOT NULL,
            correct INTEGER NOT NULL,
            asked INTEGER NOT NULL,
            seconds REAL NOT NULL,
            passed INTEGER NOT NULL
        )""",
        "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
    ],
    # No round is rewritten: its `player_key` stays for good, and `accounts` has the name now.
    [
        "ALTER TABLE rounds ADD COLUMN deal TEXT NOT NULL DEFAULT ''",
        """CREATE TABLE accounts (
            player_key TEXT PRIMARY KEY,
            name TEXT NOT NULL,
            state TEXT NOT NULL
        ) WITHOUT ROWID""",
        """CREATE TABLE account_change (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            old_name TEXT NOT NULL,
            new_name TEXT
        )""",
        """CREATE TABLE medals (
            player_key TEXT NOT NULL,
            game TEXT NOT NULL,
            medal TEXT NOT NULL,
            PRIMARY KEY (player_key, game, medal)
        ) WITHOUT ROWID""",
        """CREATE TABLE game_totals (
            player_key TEXT NOT NULL,
            game TEXT NOT NULL,
            rounds INTEGER NOT NULL,
            won INTEGER NOT NULL,
            net_cents INTEGER NOT NULL,
            expected_cents REAL NOT NULL,
            best_net_cents INTEGER NOT NULL,
            first_unjudged INTEGER,
            last_unjudged INTEGER,
            PRIMARY KEY (player_key, game)
        ) WITHOUT ROWID""",
        f"INSERT INTO game_totals {GAME_TOTALS}",
        """CREATE TABLE skill_totals (
            player_key TEXT PRIMARY KEY,
            made INTEGER NOT NULL,
            correct INTEGER NOT NULL,
            run INTEGER NOT NULL,
            best_run INTEGER NOT NULL
        ) WITHOUT ROWID""",
        f"INSERT INTO skill_totals {SKILL_TOTALS}",
        """CREATE TABLE skill_days (
            player_key TEXT NOT NULL,
            day TEXT NOT NULL,
            game TEXT NOT NULL,
            kind TEXT NOT NULL,
            made INTEGER NOT NULL,
            correct INTEGER NOT NULL,
            PRIMARY KEY (player_key, day, game, kind)
        ) WITHOUT ROWID""",
        f"INSERT INTO skill_days {SKILL_DAYS} {ADD_TO_DAY}",
        """CREATE TABLE late_days (
            player_key TEXT NOT NULL,
            day TEXT NOT NULL,
            PRIMARY KEY (player_key, day)
        ) WITHOUT ROWID""",
        """CREATE TABLE mistakes (
            player_key TEXT NOT NULL,
            game TEXT NOT NULL,
            rules TEXT NOT NULL,
            topic TEXT NOT NULL,
            best TEXT NOT NULL,
            situation TEXT NOT NULL,
            habit TEXT NOT NULL,
            times INTEGER NOT NULL DEFAULT 0,
            cost_cents INTEGER NOT NULL DEFAULT 0,
            practice_times INTEGER NOT NULL DEFAULT 0,
            practice_cents INTEGER NOT NULL DEFAULT 0,
            made_on TEXT NOT NULL,
            due_on TEXT,
            stability REAL,
            difficulty REAL,
            answered_on TEXT,
            has_relapsed INTEGER NOT NULL DEFAULT 0,
            PRIMARY KEY (player_key, game, rules, topic, best)
        ) WITHOUT ROWID""",
        TABLE_MISTAKES,
        DAILY_MISTAKES,
        """CREATE TABLE own_tallies (
            player_key TEXT NOT NULL,
            cell TEXT NOT NULL,
            asked INTEGER NOT NULL,
            missed INTEGER NOT NULL,
            owed INTEGER NOT NULL,
            after_round INTEGER NOT NULL,
            PRIMARY KEY (player_key, cell)
        ) WITHOUT ROWID""",
        """CREATE TABLE own_attempts (
            player_key TEXT NOT NULL,
            drill TEXT NOT NULL,
            answers TEXT NOT NULL,
            correct INTEGER NOT NULL,
            asked INTEGER NOT NULL,
            seconds REAL NOT NULL,
            passed INTEGER NOT NULL
        )""",
        """CREATE TABLE own_settings (
            player_key TEXT NOT NULL,
            name TEXT NOT NULL,
            value TEXT NOT NULL,
            PRIMARY KEY (player_key, name)
        ) WITHOUT ROWID""",
        """CREATE TABLE tournaments (
            id TEXT PRIMARY KEY,
            state TEXT NOT NULL,
            time TEXT NOT NULL,
            game TEXT NOT NULL,
            hand INTEGER NOT NULL,
            hands INTEGER NOT NULL,
            seats INTEGER NOT NULL,
            settings TEXT NOT NULL,
            decisions TEXT NOT NULL,
            checksum INTEGER NOT NULL,
            people INTEGER NOT NULL
        )""",
        "CREATE INDEX suspended ON tournaments (state) WHERE state = 'playing'",
        """CREATE TABLE tournament_seats (
            tournament TEXT NOT NULL REFERENCES tournaments,
            seat INTEGER NOT NULL,
            player_key TEXT NOT NULL,
            name TEXT NOT NULL,
            place INTEGER,
            chips_cents INTEGER,
            PRIMARY KEY (tournament, seat)
        ) WITHOUT ROWID""",
        "CREATE INDEX placings ON tournament_seats (player_key)",
        """CREATE TABLE tour_runs (
            id TEXT PRIMARY KEY,
            player_key TEXT NOT NULL,
            time TEXT NOT NULL,
            state TEXT NOT NULL,
            stop INTEGER NOT NULL,
            stops_won TEXT NOT NULL,
            log TEXT NOT NULL,
            checksum INTEGER NOT NULL
        )""",
        "CREATE INDEX runs_of ON tour_runs (player_key)",
        """CREATE TABLE owed_wins (
            tournament TEXT PRIMARY KEY,
            player_key TEXT NOT NULL,
            is_drafted INTEGER NOT NULL
        ) WITHOUT ROWID""",
    ],
    # Suspended tournaments and owed wins join the rounds for money, in one pair of tables.
    [
        """CREATE TABLE unfinished (
            place INTEGER PRIMARY KEY,
            id TEXT NOT NULL UNIQUE,
            kind TEXT NOT NULL,
            claim TEXT NOT NULL,
            game TEXT NOT NULL,
            setup TEXT NOT NULL,
            moves TEXT NOT NULL,
            hand INTEGER NOT NULL,
            hands INTEGER NOT NULL,
            checksum INTEGER NOT NULL,
            news TEXT NOT NULL,
            draft TEXT NOT NULL
        )""",
        """CREATE TABLE unfinished_seats (
            id TEXT NOT NULL,
            seat INTEGER NOT NULL,
            player_key TEXT NOT NULL,
            name TEXT NOT NULL,
            balance_cents INTEGER NOT NULL,
            wins INTEGER NOT NULL,
            net_cents INTEGER NOT NULL,
            won INTEGER NOT NULL,
            checksum TEXT NOT NULL,
            PRIMARY KEY (id, seat)
        ) WITHOUT ROWID""",
        f"INSERT OR IGNORE INTO unfinished {UNFINISHED}",
        f"INSERT OR IGNORE INTO unfinished_seats {UNFINISHED_SEATS}",
        """DELETE FROM tournament_seats WHERE tournament IN
           (SELECT id FROM tournaments WHERE state = 'playing')""",
        "DELETE FROM tournaments WHERE state = 'playing'",
        "DROP INDEX suspended",
        "DROP TABLE owed_wins",
        # Their keys spell their names, until the removal's last step has been taken again.
        "UPDATE accounts SET state = 'removing' WHERE state = 'removed'",
    ],
]
SCHEMA_VERSION = len(_MIGRATIONS)


def version_of(database: sqlite3.Connection) -> int:
    """The file's version; 0 is a file with no tables yet. A newer one is refused."""
    version: int = database.execute("PRAGMA user_version").fetchone()[0]
    if version > SCHEMA_VERSION:
        raise FileError("a newer casino-tui wrote it, so it is left alone")
    return version


def migrate(database: sqlite3.Connection, to: int = SCHEMA_VERSION) -> None:
    """Bring the file up to date. The caller's transaction makes that all or nothing."""
    _drop_stand_ins(database)
    version = version_of(database)
    if version < to:
        _add_functions(database)
    for number, statements in enumerate(_MIGRATIONS[version:to], version + 1):
        for statement in statements:
            database.execute(statement)
        database.execute(f"PRAGMA user_version = {number}")


def add_stand_ins(database: sqlite3.Connection) -> None:
    """Let an older file answer today's queries, unchanged.

    The tables that it lacks are made in memory: as views where they follow from its own, and
    otherwise empty.
    """
    version = version_of(database)
    if database.execute("PRAGMA temp.user_version").fetchone()[0] == version:
        return
    _drop_stand_ins(database)
    _add_functions(database)
    for statement in chain.from_iterable(_MIGRATIONS[version:]):
        if statement.startswith("CREATE TABLE"):
            name = statement.split()[2]
            view = f"CREATE TEMP VIEW {name} AS {STAND_INS[name]}" if name in STAND_INS else None
            database.execute(view or statement.replace("TABLE", "TEMP TABLE", 1))
    database.execute(f"PRAGMA temp.user_version = {version}")


def longest_run(verdicts: str) -> int:
    """The most ones in a row, in a text of ones and zeros."""
    longest = 0
    start = verdicts.find("1")
    while start >= 0:
        end = verdicts.find("0", start)
        longest = (len(verdicts) if end < 0 else end) - start
        start = verdicts.find("1" * (longest + 1), start)
    return longest


def _add_functions(database: sqlite3.Connection) -> None:
    database.create_function("longest_run", 1, longest_run)
    database.create_function("file_tag", 1, file_tag)


def _drop_stand_ins(database: sqlite3.Connection) -> None:
    sql = "SELECT type, name FROM sqlite_temp_master WHERE name NOT LIKE 'sqlite%'"
    for kind, name in database.execute(sql).fetchall():
        database.execute(f"DROP {kind} temp.{name}")
        database.execute("PRAGMA temp.user_version = 0")
