import errno
import sqlite3
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from casino_tui.cast import Contestant
from casino_tui.errors import FileError, Refusal
from casino_tui.games.blackjack import Move
from casino_tui.play import accounts
from casino_tui.play.seats import Wager
from casino_tui.tournament.event import Stage, Tournament
from casino_tui.tournament.history import Tournaments
from casino_tui.tournament.saves import Saves
from casino_tui.tournament.settings import Settings
from tests.support import D, posix_only, saved, write
from tests.tournament.saving import (
    HISTORY,
    IVY,
    PLAYERS,
    TEO,
    VERA,
    decide,
    placings,
    play_hand,
    punto,
    resume,
    rows,
    terminal,
)


@pytest.fixture
def terminals():
    write(PLAYERS)
    opened = []
    yield lambda: opened.append(terminal()) or opened[-1]
    for each in opened:
        each.cashier.keeper.close()


@pytest.fixture
def casino(terminals):
    return terminals()


def test_every_decision_of_blackjack_can_be_suspended_and_resumed(casino):
    settings = Settings("blackjack", (IVY, VERA, TEO), 9, 3, True, True, {"decks": 2}, (), False)
    save, unbroken = Saves(casino).start(Tournament(settings)), Tournament(settings)
    while True:
        for each in (save.tournament, unbroken):
            if each.stage is Stage.BETWEEN_HANDS:
                each.next_hand()
            if each.stage is Stage.BETTING:
                each.bet(Wager(D(50 + 10 * each.actor)))
            else:
                each.move(Move.STAND)
        save.close()
        if unbroken.stage is Stage.OVER:
            break
        save = resume(casino)
        assert save.tournament.settings == settings
        assert (save.tournament.view(), save.tournament.actor) == (unbroken.view(), unbroken.actor)
    standing = unbroken.standing
    assert placings(casino, "Teo") == [(standing.places[2], 3, standing.chips[2])]


def test_leaving_says_where_it_stands_and_the_last_played_is_first(casino):
    saves = Saves(casino)
    assert saves.suspended() == []
    casino.visit = first = saves.start(punto(IVY, TEO, hands=10))
    saves.start(Tournament(Settings("blackjack", (Contestant("Zed"), VERA), 1))).close()
    play_hand(first)
    assert casino.leave() == (
        "The tournament is suspended at hand 2 of 10. Press C on the main menu to go on."
    )
    lines = ["Punto Banco, hand 2 of 10: Ivy and Teo", "Blackjack, hand 1 of 10: Zed"]
    assert [each.line for each in saves.suspended()] == lines
    assert (saved()["Zed"], casino.lineup.names) == (("100", 0), ["Zed"])


def test_a_win_among_friends_is_recorded_once_and_moves_no_money(casino):
    save = Saves(casino).start(punto(IVY, Contestant("teo"), VERA))
    play_hand(save, winner=1)
    save.write()
    assert save.leave() == save.leave() == "Teo won the tournament with 1,100 chips."
    assert saved() == {"Ivy": ("100", 3), "Teo": ("0", 2)}
    assert placings(casino, "Teo") == [(1, 3, D(1100))]
    assert placings(casino, "Ivy") == [(2, 3, D(900))]
    assert casino.cashier.tonight.summary() == "Teo wins the night: 1 tournament won."
    assert [(a.name, a.medal.id) for a in casino.cashier.awards] == [
        ("Teo", "champion"),
        ("Teo", "harpoon"),
    ]
    casino.cashier.keeper.told()
    casino.cashier.keeper.close()
    assert rows("SELECT * FROM rounds") == rows("SELECT * FROM unfinished") == []
    assert Saves(casino).suspended() == list(Path().glob(".Casino*")) == []


def test_a_win_alone_earns_its_medals_once_but_no_win(casino):
    for _ in range(2):
        play_hand(Saves(casino).start(punto(IVY, Contestant("Bo", "wild"))))
    assert [award.medal.id for award in casino.cashier.awards] == ["champion"]
    assert (saved()["Ivy"], casino.cashier.tonight.standings()) == (("100", 3), [])


def test_the_medals_for_a_comeback_a_knockout_and_a_full_table(casino):
    rivals = [Contestant(f"R{n}", "steady") for n in range(6)]
    save = Saves(casino).start(punto(IVY, *rivals, hands=2, knockout=True))
    for bet in (20, 30, 40, 50, 60, 10, 10):  # All lose, and the four largest bets are out.
        save.tournament.bet(Wager(D(bet), "banker"))
    play_hand(save)
    earned = [award.medal.id for award in casino.cashier.awards]
    assert earned == ["champion", "comeback", "survivor", "full-table"]


def test_the_score_is_of_exactly_this_group(casino):
    saves, zed = Saves(casino), Contestant("Zed")
    for seats in [(IVY, TEO), (TEO, IVY, VERA), (IVY, TEO), (VERA, IVY, TEO), (IVY, TEO, zed)]:
        play_hand(saves.start(punto(*seats)))
    accounts.remove(casino.cashier, "Zed")
    past = Tournaments(casino.cashier.history)
    assert past.score(["Teo", "Ivy"]) == {"Teo": 1, "Ivy": 2}
    assert past.score(["Ivy"]) == {"Ivy": 0}


def test_giving_up_counts_only_once_a_card_was_shown(casino):
    saves = Saves(casino)
    save = saves.start(punto(IVY, VERA, TEO, hands=3))
    save.tournament.bet(Wager(D(10), "player"))
    save.close()
    assert "does not count" in saves.give_up(saves.suspended()[0])
    assert rows("SELECT * FROM tournaments") == rows("SELECT * FROM unfinished") == []
    save = saves.start(punto(IVY, VERA, TEO, hands=3))
    play_hand(save, bet=500)
    save.tournament.next_hand()
    for bet, side in ((10, "player"), (500, "banker"), (10, "player")):  # Teo goes broke.
        save.tournament.bet(Wager(D(bet), side))
    save.close()
    assert "comes last" in saves.give_up(saves.suspended()[0])
    assert placings(casino, "Ivy") == [(2, 3, D(1510))]
    assert placings(casino, "Teo") == [(3, 3, D(0))]
    assert (saves.suspended(), saved()["Ivy"]) == ([], ("100", 3))


def test_two_terminals_cannot_both_go_on(casino, terminals):
    save, other = Saves(casino).start(punto(IVY, TEO)), Saves(terminals())
    [seen] = other.suspended()
    assert seen.is_open_elsewhere
    for attempt in (other.resume, other.give_up):
        with pytest.raises(Refusal, match="open in another terminal"):
            attempt(seen)
    save.close()
    assert not other.suspended()[0].is_open_elsewhere
    play_hand(other.resume(seen))
    with pytest.raises(Refusal, match="has ended"):
        Saves(casino).resume(seen)
    assert saved()["Ivy"] == ("100", 4)


def test_a_rename_is_followed_while_suspended_and_in_play(casino, terminals):
    Saves(casino).start(punto(IVY, TEO, VERA)).close()
    other = terminals()
    accounts.rename(other.cashier, "Ivy", "Vera")
    save = resume(casino)
    assert [seat.name for seat in save.tournament.settings.seats] == ["Vera", "Teo", "Vera 2"]
    accounts.rename(other.cashier, "Teo", "Ivy")
    save.refresh()
    assert save.tournament.settings.seats[1] == IVY
    accounts.rename(other.cashier, "Vera", "Eve")
    play_hand(save)
    assert saved() == {"Eve": ("100", 4), "Ivy": ("0", 1)}
    assert placings(casino, "Eve") == [(1, 3, D(1100))]
    assert casino.cashier.tonight.of("Eve").tournaments_won == 1


def test_a_stand_in_plays_for_the_removed_until_nobody_is_left(casino):
    play_hand(Saves(casino).start(punto(IVY, TEO)))
    Saves(casino).start(punto(IVY, TEO)).close()
    accounts.remove(casino.cashier, "Ivy")
    casino.cashier.sit_down([casino.cashier.admit("Ivy")])
    save = resume(casino)
    assert save.tournament.settings.seats == (("Stand-in", "steady"), TEO)
    assert (placings(casino, "Ivy"), len(placings(casino, "Teo"))) == ([], 1)
    save.close()
    accounts.remove(casino.cashier, "Teo")
    for table in ("tournaments", "tournament_seats", "unfinished", "unfinished_seats"):
        assert rows(f"SELECT * FROM {table}") == []


def test_one_who_is_removed_in_play_does_not_come_back_by_winning(casino, terminals):
    save, other = Saves(casino).start(punto(IVY, TEO)), terminals()
    accounts.remove(other.cashier, "Ivy")
    play_hand(save)
    assert saved() == {"Teo": ("0", 1)}
    assert rows("SELECT name, place FROM tournament_seats") == [("Teo", 2)]


@pytest.mark.parametrize(
    "damage", ["moves = replace(moves, '100', '200')", "checksum = 1", "setup = ''"]
)
def test_a_damaged_save_is_set_aside(casino, damage):
    save = Saves(casino).start(punto(IVY, TEO, hands=2))
    play_hand(save)
    save.close()
    rows(f"UPDATE unfinished SET {damage}")
    with pytest.raises(Refusal, match=r"damaged.*set aside"):
        resume(casino)
    assert (Saves(casino).suspended(), rows("SELECT kind FROM unfinished")) == (
        [],
        [("damaged",)],
    )


def test_a_decision_that_cannot_be_saved_is_not_to_be_shown_and_is_gone_after_leaving(casino):
    save = Saves(casino).start(punto(IVY, TEO))
    save.tournament.bet(Wager(D(100), "player"))
    save.write()
    with closing(sqlite3.connect(HISTORY)) as database:
        database.execute("BEGIN IMMEDIATE")
        with pytest.raises(FileError, match="not available"):
            play_hand(save)
        assert "suspended at hand 1" in save.leave()
    assert (casino.cashier.keeper.has_failed, casino.cashier.awards) == (True, [])
    assert saved()["Ivy"] == ("100", 3)
    play_hand(resume(casino))
    assert (casino.cashier.keeper.has_failed, saved()["Ivy"]) == (False, ("100", 4))


def test_a_win_is_saved_though_the_history_never_works(casino):
    rows("PRAGMA user_version = 99")
    play_hand(Saves(casino).start(punto(IVY, TEO)))
    assert saved()["Ivy"] == ("100", 4)


def test_a_win_waits_for_a_player_file_that_cannot_be_saved(casino):
    save = Saves(casino).start(punto(IVY, TEO))
    Path("CasinoInfo.txt").chmod(0o444)
    play_hand(save)
    assert "read-only" in casino.cashier.players.failure
    Path("CasinoInfo.txt").chmod(0o644)
    save.close()
    assert (casino.cashier.players.failure, saved()["Ivy"]) == (None, ("100", 4))


@pytest.mark.parametrize("renames", ["Ivy>Zed", "Ivy>X Teo>Ivy X>Teo"])
@pytest.mark.parametrize("loss", ["deleted", "garbage", "an old copy"])
def test_the_winner_gets_the_win_though_the_history_is_lost_after_a_rename(casino, renames, loss):
    casino.lineup.gather([casino.cashier.admit("Ivy")])
    old_copy = Path(HISTORY).read_bytes()
    for step in renames.split():
        winner = accounts.rename(casino.cashier, *step.split(">")).name
    [loser] = set(saved()) - {winner}
    save = Saves(casino).start(punto(Contestant(winner), Contestant(loser), hands=2))
    play_hand(save)
    if loss == "deleted":
        Path(HISTORY).unlink()
    else:
        Path(HISTORY).write_bytes(old_copy if loss == "an old copy" else b"nonsense" * 999)
    play_hand(save)
    assert saved() == {winner: ("100", 4), loser: ("0", 1)}
    assert placings(casino, winner) == [(1, 2, D(1200))]


@pytest.mark.parametrize("edit", ["Teo,0,1\n", "Ivo,100,3\nTeo,0,1\n"])
def test_a_row_that_goes_while_it_is_suspended_comes_back_and_gets_its_win(terminals, edit):
    Saves(terminals()).start(punto(IVY, TEO)).close()
    write(edit)
    save = resume(terminals())
    assert "no row for Ivy" in save.news
    play_hand(save)
    assert saved()["Ivy"] == ("100", 4)


def test_a_row_that_breaks_while_it_is_suspended_must_be_mended_first(terminals):
    Saves(terminals()).start(punto(IVY, TEO)).close()
    write("Ivy,lots,3\nTeo,0,1\n")
    with pytest.raises(Refusal, match="Ivy's row cannot be read"):
        resume(terminals())
    write(PLAYERS)
    play_hand(resume(terminals()))
    assert saved()["Ivy"] == ("100", 4)


@pytest.mark.parametrize("game", ["punto-banco", "blackjack"])
def test_a_save_has_its_cards_whatever_shuffle_becomes(casino, game, monkeypatch):
    save = Saves(casino).start(Tournament(Settings(game, (IVY, TEO, VERA), 4)))
    while len(save.tournament.hands) < 4 or not save.tournament.hand.dealt:
        decide(save.tournament)
    save.close()
    monkeypatch.setattr(Random, "shuffle", lambda _, cards: cards.reverse())
    then, now = save.tournament, resume(casino).tournament
    assert (now.standing, now.dealt, now.actor) == (then.standing, then.dealt, then.actor)
    assert len(then.dealt[0]) >= 4


def test_a_moved_folder_is_not_made_again():
    Path("data").mkdir()
    write(PLAYERS, "data/CasinoInfo.txt")
    casino = terminal(Path("data/CasinoInfo.txt"))
    casino.cashier.players.refresh()
    Path("data").rename("moved")
    save = Saves(casino).start(punto(IVY, TEO, hands=2))
    play_hand(save)
    assert save.leave() == "The tournament could not be saved, so it cannot go on."
    casino.cashier.keeper.close()
    assert (Path("data").exists(), casino.cashier.keeper.has_failed) == (False, True)


@posix_only
def test_a_folder_without_locks_is_named_as_the_cause(casino, monkeypatch):
    def no_locks(*_):
        raise OSError(errno.ENOSYS, "Not supported")

    monkeypatch.setattr("fcntl.flock", no_locks)
    Saves(casino).start(punto(IVY, TEO)).close()
    with pytest.raises(Refusal, match="its folder cannot lock files"):
        resume(casino)
