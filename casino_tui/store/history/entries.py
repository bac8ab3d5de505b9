"""A round's rows in the history, and the running totals that change in the same transaction."""

import sqlite3
from dataclasses import dataclass
from datetime import datetime

from casino_tui.money import ZERO, Money
from casino_tui.rounds import BetLine, Ruling
from casino_tui.store.history.damage import checked
from casino_tui.store.history.mistakes import add_mistakes, move_mistakes
from casino_tui.store.history.schema import ADD_TO_DAY, KIND_OF_SITUATION, longest_run

RESTART = "restart"
_ROUND = [int, *[str] * 5, int, str, str, int, int, int, float, str]
_BET, _DECISION = [int, int, str, int, int, float], [int, int, str, str, str, str, int, str]


@dataclass(frozen=True)
class Entry:
    """One player's part in one round. With `game` set to `restart`, a restart."""

    time: datetime
    player: str
    game: str
    rules: str = ""
    bet: Money = ZERO
    bet_on: str = ""
    cards: str = ""
    net: Money = ZERO
    balance: Money = ZERO
    won: bool = False
    house_edge: float = 0.0
    """Of all that was bet, so an average if there were several bets."""
    bets: tuple[BetLine, ...] = ()
    """Empty in a round that the first schema recorded."""
    decisions: tuple[Ruling, ...] = ()
    deal: str = ""
    """What it takes to play the round again. Empty in a round from before deals were kept."""

    @property
    def bet_words(self) -> str:
        """Such as `$25 Banker`, `$30 on 2 spots` or `$10`; nothing if there was no bet."""
        if self.bet_on and len(self.bets) > 1:
            return f"{self.bet} on {len(self.bets)} spots"
        return f"{self.bet} {self.bet_on.title()}".strip() if self.bet else ""


def insert(database: sqlite3.Connection, key: str, entry: Entry) -> int:
    """Add an entry's rows under an account's key, and return the round's id."""
    round_id = _insert(
        database,
        "rounds",
        player_key=key,
        time=entry.time.isoformat(timespec="seconds"),
        player=entry.player,
        game=entry.game,
        rules=entry.rules,
        bet_cents=entry.bet.cents,
        bet_on=entry.bet_on,
        cards=entry.cards,
        net_cents=entry.net.cents,
        balance_cents=entry.balance.cents,
        won=entry.won,
        house_edge=entry.house_edge,
        deal=entry.deal,
    )
    for place, bet in enumerate(entry.bets):
        _insert(
            database,
            "bets",
            round_id=round_id,
            place=place,
            spot=bet.spot,
            amount_cents=bet.amount.cents,
            net_cents=bet.net.cents,
            house_edge=bet.house_edge,
        )
    for place, ruling in enumerate(entry.decisions):
        _insert(
            database,
            "decisions",
            round_id=round_id,
            place=place,
            player_key=key,
            situation=ruling.situation,
            chosen=ruling.chosen,
            best=ruling.best,
            cost_cents=ruling.cost.cents,
            habit=ruling.habit,
        )
    return round_id


def _insert(database: sqlite3.Connection, table: str, **row: object) -> int:
    sql = f"INSERT INTO {table} ({', '.join(row)}) VALUES ({', '.join('?' * len(row))})"
    return database.execute(sql, tuple(row.values())).lastrowid or 0


def select(
    database: sqlite3.Connection, name: str | None, which: str, *values: object
) -> list[tuple[int, Entry]]:
    """The entries that a WHERE clause picks, each with its id. A `name` replaces the stored one."""
    cursor = database.cursor()
    cursor.row_factory = sqlite3.Row
    rounds = checked(_ROUND, cursor.execute(f"SELECT * FROM rounds WHERE {which}", values))
    has_deals = any(column[0] == "deal" for column in cursor.description)
    bets: dict[int, list[BetLine]] = {}
    rulings: dict[int, list[Ruling]] = {}
    theirs = f"round_id IN (SELECT id FROM rounds WHERE {which}) ORDER BY round_id, place"
    for row in checked(_BET, cursor.execute(f"SELECT * FROM bets WHERE {theirs}", values)):
        amounts = Money(row["amount_cents"]), Money(row["net_cents"])
        bet = BetLine(row["spot"], *amounts, row["house_edge"])
        bets.setdefault(row["round_id"], []).append(bet)
    for row in checked(
        _DECISION, cursor.execute(f"SELECT * FROM decisions WHERE {theirs}", values)
    ):
        cost = Money(row["cost_cents"])
        ruling = Ruling(row["situation"], row["chosen"], row["best"], cost, row["habit"])
        rulings.setdefault(row["round_id"], []).append(ruling)
    return [
        (
            row["id"],
            Entry(
                time=datetime.fromisoformat(row["time"]),
                player=name or row["player"],
                game=row["game"],
                rules=row["rules"],
                bet=Money(row["bet_cents"]),
                bet_on=row["bet_on"],
                cards=row["cards"],
                net=Money(row["net_cents"]),
                balance=Money(row["balance_cents"]),
                won=bool(row["won"]),
                house_edge=row["house_edge"],
                bets=tuple(bets.get(row["id"], ())),
                decisions=tuple(rulings.get(row["id"], ())),
                deal=row["deal"] if has_deals else "",
            ),
        )
        for row in rounds
    ]


VERDICTS = """SELECT coalesce(group_concat(habit = '', ''), '') FROM
              (SELECT habit FROM decisions WHERE player_key = ? ORDER BY round_id, place)"""
"""A character for each of an account's decisions, oldest first: 1 if right, and 0 if not."""

# SQLite's `min` and `max` of two values are null if either is.
_ADD_TO_GAME = """
    INSERT INTO game_totals VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)
    ON CONFLICT (player_key, game) DO UPDATE SET
        rounds = rounds + excluded.rounds,
        won = won + excluded.won,
        net_cents = net_cents + excluded.net_cents,
        expected_cents = expected_cents + excluded.expected_cents,
        best_net_cents = max(best_net_cents, excluded.best_net_cents),
        first_unjudged = coalesce(
            min(first_unjudged, excluded.first_unjudged), first_unjudged, excluded.first_unjudged
        ),
        last_unjudged = coalesce(
            max(last_unjudged, excluded.last_unjudged), last_unjudged, excluded.last_unjudged
        )"""
# Without a `WHERE`, SQLite would take the `ON` for a join's.
_ADD_DECISION = f"""INSERT INTO skill_days SELECT ?, ?, ?, {KIND_OF_SITUATION}, 1, ?
                    FROM (SELECT ? AS situation) WHERE true {ADD_TO_DAY}"""


def add_round(database: sqlite3.Connection, key: str, entry: Entry, unjudged: int | None) -> None:
    """Count in one entry. `unjudged` is its id, if nobody has judged it for medals."""
    net, expected = entry.net.cents, -entry.bet.cents * entry.house_edge
    row = key, entry.game, 1, entry.won, net, expected, net, unjudged, unjudged
    database.execute(_ADD_TO_GAME, row)
    _add_verdicts(database, key, "".join(str(int(each.is_right)) for each in entry.decisions))
    day = entry.time.date().isoformat()
    decisions = ((key, day, entry.game, d.is_right, d.situation) for d in entry.decisions)
    database.executemany(_ADD_DECISION, decisions)
    add_mistakes(database, key, entry.game, entry.rules, entry.decisions, entry.time.date())


def move_totals(database: sqlite3.Connection, source: str, target: str) -> None:
    """Add one account's totals to another's, as if its rounds came last. Its rounds move next."""
    sql = """SELECT ?, game, rounds, won, net_cents, expected_cents, best_net_cents,
             first_unjudged, last_unjudged FROM game_totals WHERE player_key = ?"""
    database.executemany(_ADD_TO_GAME, database.execute(sql, (target, source)).fetchall())
    _add_verdicts(database, target, database.execute(VERDICTS, (source,)).fetchone()[0])
    move_mistakes(database, source, target)
    sql = f"""INSERT INTO skill_days SELECT ?, day, game, kind, made, correct
              FROM skill_days WHERE player_key = ? {ADD_TO_DAY}"""
    database.execute(sql, (target, source))
    for table in ("game_totals", "skill_totals", "skill_days"):
        database.execute(f"DELETE FROM {table} WHERE player_key = ?", (source,))


def _add_verdicts(database: sqlite3.Connection, key: str, verdicts: str) -> None:
    if not verdicts:
        return
    sql = "SELECT made, correct, run, best_run FROM skill_totals WHERE player_key = ?"
    made, correct, run, best_run = (checked([int] * 4, database.execute(sql, (key,))) or [[0] * 4])[
        0
    ]
    first, mistake, _ = verdicts.partition("0")
    best_run = max(best_run, run + len(first), longest_run(verdicts))
    run = len(verdicts.rpartition("0")[2]) if mistake else run + len(verdicts)
    row = key, made + len(verdicts), correct + verdicts.count("1"), run, best_run
    database.execute("REPLACE INTO skill_totals VALUES (?, ?, ?, ?, ?)", row)
