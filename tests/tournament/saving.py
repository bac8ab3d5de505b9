"""What the tests of saved tournaments share."""

import sqlite3
from contextlib import closing
from pathlib import Path
from random import Random

from casino_tui.cards import Card
from casino_tui.cast import Contestant
from casino_tui.play.cashier import Cashier
from casino_tui.play.casino import Casino
from casino_tui.play.seats import Wager
from casino_tui.store import History, PlayerRepository
from casino_tui.tournament.event import Stage, Tournament
from casino_tui.tournament.history import Tournaments
from casino_tui.tournament.saves import Saves
from casino_tui.tournament.settings import Settings
from tests.support import NOON, D

PLAYERS = "Ivy,100,3\nTeo,0,1\n"
HISTORY = "CasinoInfo.txt.history.db"
PLAYER_WINS = "9S 2H KD 3C "
IVY, TEO, VERA = Contestant("Ivy"), Contestant("Teo"), Contestant("Vera", "shark")


def terminal(path=Path("CasinoInfo.txt")):
    return Casino(Cashier(PlayerRepository(path), History(path), lambda: NOON), None, Random(1))


def punto(*seats, hands=1, **more):
    cards = tuple(Card.parse_all(PLAYER_WINS * 2))
    return Tournament(Settings("punto-banco", seats, 5, hands, stacked=cards, **more))


def play_hand(save, winner=0, bet=100):
    """Only one seat backs Player, which wins."""
    tournament = save.tournament
    if tournament.stage is Stage.BETWEEN_HANDS:
        tournament.next_hand()
    while tournament.stage is Stage.BETTING:
        tournament.bet(Wager(D(bet), "player" if tournament.actor == winner else "banker"))
        save.write()


def decide(tournament):
    """One decision for whoever is to make it, the same every time."""
    if tournament.stage is Stage.BETWEEN_HANDS:
        tournament.next_hand()
    if tournament.stage is Stage.BETTING:
        seat = tournament.actor
        tournament.bet(Wager(D(100 + 10 * seat), ("player", "banker")[seat % 2]))
    else:
        tournament.move(tournament.game.parting_move())


def placings(casino, name):
    return [(p.place, p.of, p.chips) for p in Tournaments(casino.cashier.history).placings(name)]


def rows(sql):
    with closing(sqlite3.connect(HISTORY)) as database, database:
        database.execute("PRAGMA journal_mode = TRUNCATE")  # Windows cannot delete an open journal.
        return database.execute(sql).fetchall()


def resume(casino):
    return Saves(casino).resume(Saves(casino).suspended()[0])
