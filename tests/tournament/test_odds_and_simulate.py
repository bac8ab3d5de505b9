"""`odds tournament` and `simulate tournament`."""

import json

import pytest

from casino_tui.cli import main
from casino_tui.games.punto_banco import CASINO, Side
from casino_tui.games.punto_banco.odds import exact_odds

ODDS = "odds tournament blackjack --chips "
PUNTO = "odds tournament punto-banco --chips 1000,900 --bets 200,400"
SIMULATE = "simulate tournament --game punto-banco --seed 1 --styles "


@pytest.fixture
def run(capsys):
    return lambda command: (main(command.split()), *capsys.readouterr())


def test_punto_banco_is_exact(run):
    player = exact_odds(CASINO).probability(Side.PLAYER)
    _, out, _ = run(f"{PUNTO} --sides banker,Player --json")
    assert json.loads(out) == {"chances": [float(1 - player), float(player)]}
    assert "400 on Player" in run(f"{PUNTO} --sides banker,player")[1]


def test_equal_tops_share_and_the_rules_count(run):
    level = "odds tournament punto-banco --chips 900,900,900 --bets 50,50,50 --sides tie,tie,tie"
    assert json.loads(run(f"{level} --json")[1]) == {"chances": [1 / 3] * 3}
    close = f"{PUNTO.replace('200,400', '310,400')} --sides banker,banker --json"
    assert json.loads(run(close)[1]) == {"chances": [1, 0]}
    close = close.replace("310", "298")
    assert run(close)[1] != run(f"{close} --punto-rules no-commission")[1]


def test_a_simulation_is_the_same_on_any_number_of_cores(run):
    command = f"{SIMULATE}steady,wild,chaser,lurker --events 4,100 --knockout --secret-last-bet"
    one, two = (json.loads(run(f"{command} --json --jobs {jobs}")[1]) for jobs in (1, 2))
    assert one == two
    assert (one["events"], len(one["wins"]), sum(one["wins"])) == (4100, 4, pytest.approx(1))
    assert 0.007 < one["standard_error"] < 0.008
    assert "4,100 tournaments of 10 hands" in run(f"{command} --jobs 1")[1]


def test_an_interrupted_simulation_says_how_far_it_came(run, monkeypatch):
    def first_batch_only(play, starts, jobs):
        yield play(0)
        raise KeyboardInterrupt

    monkeypatch.setattr("casino_tui.play.simulation.run_batches", first_batch_only)
    status, out, err = run(f"{SIMULATE}steady,wild")
    assert (status, out) == (130, "")
    assert "Stopped after 2,000 events, with wins of " in err


@pytest.mark.parametrize(
    ("command", "words"),
    [
        (f"{ODDS}1000,900 --bets 200", "--chips lists 2 and --bets lists 1"),
        (f"{ODDS}1000,90 --bets 200,100", "Seat 2 bets 100, but has only 90 chips"),
        (f"{ODDS}1000,900 --bets 501,100", "from 10 to 500"),
        (f"{ODDS}1000,900 --bets 10.5,100", "whole number"),
        (f"{ODDS}1,000,900 --bets 200,400", "commas only between them"),
        (f"{ODDS}1000,lots --bets 200,400", "--chips takes amounts"),
        (f"{ODDS}1000 --bets 200", "seats 2 to 7, not 1"),
        (f"{ODDS}{'900,' * 8} --bets {'10,' * 8}", "seats 2 to 7, not 8"),
        (f"{ODDS}1000,900 --bets 200,400 --sides tie,tie", "--sides is for Punto Banco"),
        (PUNTO, "needs --sides"),
        (f"{PUNTO} --sides banker,dealer", "banker, player or tie"),
        (f"{PUNTO} --sides banker", "--sides lists 1"),
        (f"{SIMULATE}shark,whale", "no style 'whale'"),
        (f"{SIMULATE}{'wild,' * 8}", "seats 2 to 7, not 8"),
        (f"{SIMULATE}wild,wild --hands 51", "1 to 50 hands"),
        (f"{SIMULATE}wild,wild --events 0", "--events"),
    ],
)
def test_wrong_usage_gets_one_clear_line(run, command, words):
    status, out, err = run(command)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert words in err
