"""What the history holds, and how that maps to its rows."""

import sqlite3
from dataclasses import dataclass
from datetime import datetime

from casino_tui.money import ZERO, Money
from casino_tui.rounds import BetLine, Ruling
from casino_tui.store.history.damage import checked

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
