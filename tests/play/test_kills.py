"""The program is killed at every write of a game, and each result is found exactly once."""

import os
import signal
import sqlite3
import sys
from contextlib import chdir, closing
from itertools import count
from pathlib import Path
from random import Random

import pytest

from casino_tui import catalogue
from casino_tui.games.holdem.cash_table import CashTable
from casino_tui.games.holdem.game import HoldemGame
from casino_tui.games.holdem.info import HOLDEM
from casino_tui.games.holdem.rivals.reads import Notebook
from casino_tui.games.holdem.rivals.strategy import rivals_move
from casino_tui.money import ZERO
from casino_tui.option import defaults
from casino_tui.play.seats import Wager
from casino_tui.player import Outcome
from casino_tui.rounds import Setup
from casino_tui.tour.record import progress_of
from casino_tui.tour.run import Run
from casino_tui.tour.saves import SavedTour
from casino_tui.tournament.event import Stage, Tournament
from casino_tui.tournament.saves import Saves
from casino_tui.tournament.settings import Settings
from tests.support import D, few_and_soak, for_money, posix_only, save_round, saved, write
from tests.tournament.saving import IVY, TEO, decide, placings, resume, rows, terminal

pytestmark = [posix_only, pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")]
SEEDS = pytest.mark.parametrize("seed", few_and_soak([1, 2, 3, 4], every=4))


def die_at(write_number):
    """A write is a commit, a flush, or opening, renaming or deleting a file."""
    writes, transactions, connect, fsync = count(), [], sqlite3.connect, os.fsync

    def step():
        if next(writes) == write_number:
            os.kill(os.getpid(), signal.SIGKILL)

    def audit(event, details):
        opens = event == "open" and details[2] & (os.O_WRONLY | os.O_RDWR)
        if opens or event in ("os.rename", "os.remove"):
            step()

    def traced(*arguments, **options):
        database = connect(*arguments, **options)
        database.set_trace_callback(trace)
        return database

    def trace(sql):
        if sql.startswith("BEGIN"):
            transactions.append(sql)
        if sql in ("BEGIN IMMEDIATE", "COMMIT") and transactions[-1] == "BEGIN IMMEDIATE":
            step()

    sqlite3.connect, os.fsync = traced, lambda descriptor: step() or fsync(descriptor)
    sys.addaudithook(audit)


def each_kill(program):
    """Run it in a new folder for each write, and give what it had shown when it was killed there.

    The last run is not killed.
    """
    for number in count():
        (folder := Path(str(number))).mkdir()
        with chdir(folder):
            write("Ivy,100,3\nTeo,100,1\n")
            reader, writer = os.pipe()
            if (child := os.fork()) == 0:
                status = 1
                try:
                    die_at(number)
                    casino = terminal()
                    program(
                        casino, lambda shown, pipe=writer: os.write(pipe, f"{shown}\n".encode())
                    )
                    casino.cashier.keeper.told()
                    casino.cashier.keeper.close()
                    status = 0
                finally:
                    os._exit(status)
            os.close(writer)
            with os.fdopen(reader) as pipe:
                shown = pipe.read().splitlines()
            status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
            assert status in (0, -signal.SIGKILL)
            yield shown
        if status == 0:
            assert number > 10  # The writes were seen.
            return


def launch():
    """It is done twice, after a win at another table that must not be taken for this game's."""
    news = []
    for is_first in (True, False):
        casino = terminal()
        with closing(casino.cashier.keeper) as keeper:
            if is_first:
                save_round(casino.cashier.players, [Outcome("Teo", ZERO, won=True)])
            casino.catch_up(catalogue.infos())
            keeper.told()
        news.append(casino.news)
    assert news[1] == ""
    assert not list(Path().glob(".*draft*"))
    return news[0]


def sitting_at(casino, game, seed):
    info = catalogue.find(game).info
    setup = Setup(defaults(info.options), Random(seed))
    sitting = for_money(casino.cashier, info, info.new_game(setup))
    sitting.seat([casino.cashier.admit(name) for name in ("Ivy", "Teo")[: info.seats[-1]]])
    while sitting.bettor:
        sitting.place(Wager(D(20), "player"))
    return sitting


def play_round(casino, game, seed, show, most_moves=99):
    sitting, rng = sitting_at(casino, game, seed), Random(seed)
    sitting.start_round()
    for moves in range(most_moves + 1):
        show(moves)
        if not sitting.game.actor or moves == most_moves:
            break
        sitting.act(rng.choice(sitting.game.legal_moves()))
    if sitting.game.actor:
        sitting.leave()
    else:
        show("the result")


def books():
    return saved(), rows("SELECT player, cards, net_cents, balance_cents, deal FROM rounds")


@SEEDS
@pytest.mark.parametrize("game", ["blackjack", "video-poker", "punto-banco"])
def test_a_round_for_money(game, seed):
    def if_left_after(moves):
        (folder := Path(f"left after {moves}")).mkdir()
        with chdir(folder):
            write("Ivy,100,3\nTeo,100,2\n")
            casino = terminal()
            with closing(casino.cashier.keeper):
                play_round(casino, game, seed, id, moves)
            return books()

    endings = [if_left_after(moves) for moves in range(9)]
    for shown in each_kill(lambda casino, show: play_round(casino, game, seed, show)):
        news = launch()
        if not shown and not news:  # No card was shown, so it need not count.
            assert saved() == {"Ivy": ("100", 3), "Teo": ("100", 2)}
            continue
        # A move that was saved and not yet shown counts too.
        moves = max(len([each for each in shown if each.isdecimal()]) - 1, 0)
        assert books() in endings[moves : moves + 2]
        assert "the result" in shown or "ended while you were away: Ivy" in news
        assert rows("SELECT * FROM unfinished") == []


def play_poker(casino, seed, show, most_moves=99):
    rng, choices = Random(seed), Random(seed)
    sitting = for_money(casino.cashier, HOLDEM, game := HoldemGame(rng))
    table = CashTable(sitting, rng, Notebook(), ["copycat"])
    table.open([casino.cashier.admit(name) for name in ("Ivy", "Teo")])
    table.deal()
    for moves in range(most_moves + 1):
        show(moves)
        if not game.actor or moves == most_moves:
            break
        decide = rivals_move(game)
        sitting.act(decide() if decide else choices.choice(game.legal_moves()[1:]))
    sitting.leave()


@pytest.mark.soak
@pytest.mark.parametrize("seed", [1, 2])
def test_a_hand_of_poker_ends_as_if_its_people_had_left(seed):
    def results():
        return saved(), rows("SELECT player, cards, bet_cents, net_cents FROM rounds")

    def if_left_after(moves):
        (folder := Path(f"left after {moves}")).mkdir()
        with chdir(folder):
            write("Ivy,100,3\nTeo,100,2\n")
            casino = terminal()
            with closing(casino.cashier.keeper):
                play_poker(casino, seed, id, moves)
            return results()

    endings = [if_left_after(moves) for moves in range(20)]
    for shown in each_kill(lambda casino, show: play_poker(casino, seed, show)):
        if launch() or shown:
            moves = max(len(shown) - 1, 0)
            assert results() in endings[moves : moves + 2]
        else:
            assert saved() == {"Ivy": ("100", 3), "Teo": ("100", 2)}


def play_on(save, show):
    while save.tournament.stage is not Stage.OVER:
        decide(save.tournament)
        save.write()
        show(len(save.tournament.decisions))
    return save.tournament


@SEEDS
@pytest.mark.parametrize("game", ["blackjack", "punto-banco"])
@pytest.mark.soak
def test_a_tournament(game, seed):
    settings = Settings(game, (IVY, TEO), seed, hands=2)
    whole = Tournament(settings)
    while whole.stage is not Stage.OVER:
        decide(whole)
    wins = [3 + (whole.standing.winner == 0), 2 + (whole.standing.winner == 1)]

    def program(casino, show):
        play_on(Saves(casino).start(Tournament(settings)), show)

    for shown in each_kill(program):
        news, casino = launch(), terminal()
        with closing(casino.cashier.keeper):
            if Saves(casino).suspended():
                save = resume(casino)
                assert len(save.tournament.decisions) - len(shown) in (0, 1)
                play_on(save, id)
            elif not shown:
                continue
            else:
                assert len(shown) == len(whole.decisions) or "won the tournament" in news
            assert saved() == {"Ivy": ("100", wins[0]), "Teo": ("100", wins[1])}
            assert placings(casino, "Ivy") == [
                (whole.standing.places[0], 2, whole.standing.chips[0])
            ]


@SEEDS
@pytest.mark.soak
def test_a_stop_of_the_tour(seed):
    whole = Tournament(Run.new(0, seed).settings("Ivy", 0))
    while whole.stage is not Stage.OVER:
        decide(whole)

    def program(casino, show):
        traveller = SavedTour(casino.cashier, "Ivy")
        traveller.set_out(Run.new(0, seed))
        play_on(traveller.play(0), show)

    for shown in each_kill(program):
        news, casino = launch(), terminal()
        with closing(casino.cashier.keeper):
            traveller = SavedTour(casino.cashier, "Ivy")
            if traveller.run is None:
                assert not shown
                continue
            if traveller.run.tries:
                assert len(shown) == len(whole.decisions) or "Ivy came" in news
            else:
                leg = traveller.play(0)
                assert len(leg.tournament.decisions) - len(shown) in (0, 1)
                play_on(leg, id)
            assert progress_of(casino.cashier.history, "Ivy").runs == [
                Run.new(0, seed).after(whole)
            ]
