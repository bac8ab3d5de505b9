import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from casino_tui.errors import Refusal
from casino_tui.games.blackjack import Move
from casino_tui.play import accounts
from casino_tui.play.seats import Wager
from casino_tui.tournament.event import Stage, Tournament
from casino_tui.tournament.saves import Saves
from casino_tui.tournament.settings import Contestant, Settings
from tests.support import D, saved, write
from tests.tournament.saving import (
    HISTORY,
    IVY,
    PLAYERS,
    TEO,
    VERA,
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
        each.cashier.history.close()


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
    assert casino.cashier.history.tournaments.line() == ""
    casino.visit = first = saves.start(punto(IVY, TEO, hands=10))
    saves.start(Tournament(Settings("blackjack", (Contestant("Zed"), VERA), 1))).close()
    play_hand(first)
    assert casino.leave() == (
        "The tournament is suspended at hand 2 of 10. Press C on the main menu to go on."
    )
    lines = ["Punto Banco, hand 2 of 10: Ivy and Teo", "Blackjack, hand 1 of 10: Zed"]
    assert [each.line for each in saves.suspended()] == lines
    assert casino.cashier.history.tournaments.line() == lines[0]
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
    assert rows("SELECT * FROM rounds") == rows("SELECT * FROM owed_wins") == []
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
    accounts.remove(casino.cashier, casino.lineup, "Zed")
    assert saves.score(["Teo", "Ivy"]) == {"Teo": 1, "Ivy": 2}
    assert saves.score(["Ivy"]) == {"Ivy": 0}


def test_giving_up_counts_only_once_a_card_was_shown(casino):
    saves = Saves(casino)
    save = saves.start(punto(IVY, VERA, TEO, hands=3))
    save.tournament.bet(Wager(D(10), "player"))
    save.close()
    assert "does not count" in saves.give_up(saves.suspended()[0])
    assert rows("SELECT * FROM tournaments") == []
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
    accounts.rename(other.cashier, other.lineup, "Ivy", "Vera")
    save = resume(casino)
    assert [seat.name for seat in save.tournament.settings.seats] == ["Vera", "Teo", "Vera 2"]
    accounts.rename(other.cashier, other.lineup, "Teo", "Ivy")
    assert (save.refresh(), save.refresh()) == (True, False)
    assert save.tournament.settings.seats[1] == IVY
    accounts.rename(other.cashier, other.lineup, "Vera", "Eve")
    play_hand(save)
    assert saved() == {"Eve": ("100", 4), "Ivy": ("0", 1)}
    assert placings(casino, "Eve") == [(1, 3, D(1100))]
    assert casino.cashier.tonight.of("Eve").tournaments_won == 1


def test_a_stand_in_plays_for_the_removed_until_nobody_is_left(casino):
    play_hand(Saves(casino).start(punto(IVY, TEO)))
    Saves(casino).start(punto(IVY, TEO)).close()
    accounts.remove(casino.cashier, casino.lineup, "Ivy")
    casino.cashier.sit_down([casino.cashier.admit("Ivy")])
    save = resume(casino)
    assert save.tournament.settings.seats == (("Stand-in", "steady"), TEO)
    assert (placings(casino, "Ivy"), len(placings(casino, "Teo"))) == ([], 1)
    save.close()
    accounts.remove(casino.cashier, casino.lineup, "Teo")
    assert rows("SELECT * FROM tournaments") == rows("SELECT * FROM tournament_seats") == []


def test_one_who_is_removed_in_play_does_not_come_back_by_winning(casino, terminals):
    save, other = Saves(casino).start(punto(IVY, TEO)), terminals()
    accounts.remove(other.cashier, other.lineup, "Ivy")
    play_hand(save)
    assert saved() == {"Teo": ("0", 1)}
    assert rows("SELECT name, place FROM tournament_seats") == [("Teo", 2)]


@pytest.mark.parametrize(
    "damage", ["decisions = replace(decisions, '100', '200')", "settings = x'ff'", "settings = ''"]
)
def test_a_damaged_save_is_set_aside(casino, damage):
    save = Saves(casino).start(punto(IVY, TEO, hands=2))
    play_hand(save)
    save.close()
    rows(f"UPDATE tournaments SET {damage}")
    with pytest.raises(Refusal, match=r"damaged.*set aside"):
        resume(casino)
    assert (Saves(casino).suspended(), rows("SELECT state FROM tournaments")) == (
        [],
        [("damaged",)],
    )


def test_a_locked_history_is_told_and_keeps_the_claim_until_it_is_written(casino, terminals):
    save, other = Saves(casino).start(punto(IVY, TEO)), Saves(terminals())
    with closing(sqlite3.connect(HISTORY)) as database:
        database.execute("BEGIN IMMEDIATE")
        play_hand(save)
        assert "not available" in casino.cashier.history.failure
    assert other.suspended()[0].is_open_elsewhere
    assert saved()["Ivy"] == ("100", 3)
    save.close()
    assert (other.suspended(), saved()["Ivy"]) == ([], ("100", 4))


def test_a_win_is_saved_though_the_history_never_works(casino):
    rows("PRAGMA user_version = 99")
    play_hand(Saves(casino).start(punto(IVY, TEO)))
    assert saved()["Ivy"] == ("100", 4)


def test_a_win_waits_for_a_player_file_that_cannot_be_saved(casino):
    save = Saves(casino).start(punto(IVY, TEO))
    Path("CasinoInfo.txt").chmod(0o444)
    play_hand(save)
    assert "read-only. A tournament's win is kept" in casino.cashier.unpaid_win
    Path("CasinoInfo.txt").chmod(0o644)
    save.close()
    assert (casino.cashier.unpaid_win, saved()["Ivy"]) == ("", ("100", 4))
