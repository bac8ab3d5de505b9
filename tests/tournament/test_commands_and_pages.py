"""`tournament` and `trophies`, and where the lobby shows results."""

import json
import subprocess
import sys
from unittest.mock import Mock

import pytest

from casino_tui.cli import main
from casino_tui.cli.launch import _say_goodbye
from casino_tui.tournament.driving import TournamentRequest
from casino_tui.tournament.saves import Saves
from scripts.stage import Scene, stage
from tests.support import casino, write
from tests.tournament.saving import IVY, PLAYERS, TEO, VERA, play_hand, punto, terminal


def with_results(friends):
    saves = Saves(friends)
    play_hand(saves.start(punto(IVY, TEO, VERA)), winner=1)
    play_hand(saves.start(punto(TEO, IVY)), bet=15)
    unfinished = saves.start(punto(IVY, TEO, hands=5))
    play_hand(unfinished)
    unfinished.give_up()


@pytest.mark.parametrize(
    ("typed", "plan"),
    [
        ("blackjack", TournamentRequest("blackjack", (), 10, None, False, False)),
        (
            "punto-banco Ivy --rivals 0 Oz --hands 3 --secret-last-bet",
            TournamentRequest("punto-banco", ("Ivy", "Oz"), 3, (), False, True),
        ),
        (
            "blackjack --rivals 2 --knockout",
            TournamentRequest("blackjack", (), 10, (None, None), True, False),
        ),
        (
            "punto-banco Al --rivals Shark,wild, --deal AS,AS",
            TournamentRequest("punto-banco", ("Al",), 10, ("shark", "wild"), False, False),
        ),
    ],
)
def test_the_app_is_handed_the_plan(typed, plan):
    menu = Mock()
    stage(Scene("", ["tournament", *typed.split()])).opening(menu)
    menu.open_tournament.assert_called_once_with(plan)


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("blackjack Ivy --rivals 0", "at least two people"),
        ("blackjack --rivals 0", "at least two people"),
        ("blackjack A B --rivals 6", "at most 7 seats, too few for 2 people and 6 rivals."),
        ("blackjack A B C D E F G H", "at most 7 seats, too few for 8 people."),
        ("blackjack --rivals 7", "takes 0 to 6"),
        ("blackjack --rivals=-1", "takes 0 to 6"),
        ("blackjack --rivals wild,whale", "'whale'. Choose"),
        ("blackjack Ivy IVY", "Each name can sit once"),
        ("blackjack --hands 0", "1 to 50 hands"),
        ("blackjack --hands 1 --knockout", "at least two"),
        ("barrel", "invalid choice"),
    ],
)
def test_bad_input_gets_one_line_and_changes_nothing(capsys, typed, words):
    path = write(PLAYERS)
    assert main(["tournament", *typed.split(), "--players", str(path)]) == 2
    [line] = capsys.readouterr().err.splitlines()
    assert words in line
    assert path.read_text() == PLAYERS


def test_trophies_and_the_lines_at_exit(capsys):
    file = ["--players", str(write(PLAYERS))]
    assert main(["trophies", "ivy", *file]) == 0
    assert capsys.readouterr().out == "Ivy has not finished a tournament yet.\n"
    with_results(friends := terminal())
    friends.cashier.history.close()
    _say_goodbye("", friends.cashier)
    assert capsys.readouterr().out.splitlines()[:2] == [
        "Teo wins the night: 2 tournaments won.",
        "  1. Teo $0 (won 2 of 2 tournaments)",
    ]
    assert main(["trophies", "Teo", "--json", *file]) == 0
    when = {"time": "2026-05-01T12:00:00+00:00", "game": "punto-banco"}
    printed = json.loads(capsys.readouterr().out)
    assert printed.pop("tour")["runs"] == []
    assert printed == {
        "tournaments": [
            when | {"hands": 1, "place": 1, "of": 3, "chips": 1100},
            when | {"hands": 1, "place": 1, "of": 2, "chips": 1015},
            when | {"hands": 5, "place": 2, "of": 2, "chips": 900},
        ]
    }
    assert main(["trophies", "Tea", *file]) == 1
    program = "import sys; from casino_tui.cli import main; main(sys.argv[1:]); print(*sys.modules)"
    command = [sys.executable, "-c", program, "trophies", "Teo", *file]
    printed = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    assert "2nd of 2, given up" in printed
    assert not {"numpy", "textual"} & set(printed.split())


async def test_tonight_and_the_profile_show_tournaments():
    async with casino(players=PLAYERS) as app:
        assert "No tournaments yet" in await app.type("snTeo\n·t")
        with_results(app.app.casino)
        app.app.casino.cashier.awards.clear()
        await app.type("\n·w")
        assert "Teo 2 won $0" in app.words
        await app.type("\n·snTeo\n·\t·\t·\t")
        assert "Won 2 of 3 tournaments" in app.words
        assert app.words.index("2nd of 2, given up 900") < app.words.index("1st of 3 ★ 1,100")


async def test_a_long_list_of_tournaments_scrolls_to_the_oldest():
    async with casino(players=PLAYERS) as app:
        for bet in range(10, 24):
            play_hand(Saves(app.app.casino).start(punto(IVY, VERA)), winner=1, bet=bet)
        assert "2nd of 2 990" not in " ".join((await app.type("snIvy\n·t")).split())
        await app.type("↓↓↓↓↓")
        assert "2nd of 2 990" in app.words
