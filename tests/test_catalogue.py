"""A new game needs its own code and one row, and nothing else."""

import subprocess
import sys

import pytest

from casino_tui import catalogue
from casino_tui.cli import main
from casino_tui.games.punto_banco.info import PUNTO_BANCO
from casino_tui.games.punto_banco.screens.screen import PuntoBancoScreen
from casino_tui.option import Option
from casino_tui.rounds import Report, Subcommand
from casino_tui.store.options import default_options_path
from tests.support import casino, options_file

KNOBS = [Option(f"knob_{n}", f"Knob {n}", ("low", "high"), "low", "a knob") for n in range(9)]
TOY = PUNTO_BANCO._replace(
    id="toy",
    title="Toy Town",
    key="y",
    menu_label="Play Toy Town",
    about="A game for a test.",
    options=tuple(KNOBS),
    odds=Subcommand("a knob", lambda choices, given: Report(choices["knob_8"], "", [], [])),
)


def enter(app, names):
    players = [app.casino.cashier.admit(name) for name in names or ["Teo"]]
    PuntoBancoScreen(app.casino.open_sitting(TOY)).start(players)


@pytest.fixture
def toy(monkeypatch):
    monkeypatch.setattr(
        catalogue,
        "GAMES",
        (*catalogue.GAMES, catalogue.GameRow(TOY, "tests", "test_catalogue:enter")),
    )


def test_ids_keys_and_option_names_are_each_used_once():
    keys = [*(info.key for info in catalogue.infos()), *"dejkorstw"]
    for names in (keys, [i.id for i in catalogue.infos()], [o.name for o in catalogue.options()]):
        assert len(set(names)) == len(names)


@pytest.mark.parametrize("row", catalogue.GAMES, ids=lambda row: row.info.id)
def test_a_row_names_the_screens_that_its_description_calls_for(row):
    info = row.info
    assert (bool(row.review), bool(row.pose)) == (bool(info.judge), bool(info.questions))
    assert bool(row.dealer) == bool(info.tournament and not info.has_rivals)
    for name in filter(None, (row.entrance, row.replay, row.review, row.pose, row.dealer)):
        assert row.load(name).__module__.startswith("casino_tui.")


@pytest.mark.parametrize("game", catalogue.tournament_games())
def test_a_tournament_with_moves_after_its_bets_has_tactics(game):
    row = catalogue.find(game)
    assert bool(row.tactics) == bool(row.dealer and row.info.judge)
    if row.tactics:
        needed = {"choose_move", "best_moves", "rate_move", "plays_to_win", "nets_of_a_hand"}
        assert needed <= set(vars(catalogue.tactics(game)))


def test_a_new_row_reaches_the_commands(toy, capsys):
    assert main(["odds", "toy", "--knob-8", "HIGH", "--json"]) == 0
    assert capsys.readouterr() == ('"high"\n', "")
    assert main(["odds", "toy", "--knob-8", "loud"]) == 2
    assert main(["simulate", "toy", "--bet", "tie", "--rounds", "9"]) == 0


async def test_a_new_row_reaches_the_menu_the_help_the_options_and_the_profile(toy):
    async with casino() as user:
        assert "Y  Play Toy Town" in user.text
        assert "A game for a test." in await user.type("?" + "↓" * 10)
        assert "of Toy Town" in await user.type("\x1byb\nn")
        assert "Toy Town" in await user.type("snTeo\n")
        screen = await user.type("\no")
        assert ("↓ more" in screen, "Knob 8" in screen) == (True, False)
        assert "▸ Knob 8" in await user.type("↓" * 21 + "→")
        screen = await user.type("↓" * 6)
        assert ("▸ ASCII" in screen, "↑ more" in screen, "↓ more" in screen) == (True, True, False)
    stored = options_file(default_options_path())
    assert (stored.choices["knob_8"], stored.problem) == ("high", None)
    async with casino("play", "toy", "Ivy") as user:
        assert "TOY TOWN" in user.text


@pytest.mark.parametrize(
    ("command", "warning"),
    [
        (
            "odds punto-banco --decks 8",
            "--decks is a rule of Blackjack, and does not apply to Punto",
        ),
        ("--punto-rules casino odds blackjack --hand T,6 --up T", "--punto-rules is a rule of"),
        ("simulate punto-banco --bet tie --rounds 1 --no-das", "--das is a rule of"),
        ("top --soft17 hit", "does not apply to 'top'"),
        ("odds punto-banco --punto-rules casino", ""),
    ],
)
def test_a_rule_flag_that_does_not_apply_is_named(command, warning, capsys):
    assert main(command.split()) == 0
    errors = capsys.readouterr().err
    assert (warning in errors, errors.count("\n")) == (True, 1 if warning else 0)


def test_the_main_menu_loads_no_screens_of_games_and_no_slow_library():
    code = "import sys, casino_tui.cli.launch, casino_tui.ui.app; print(*sys.modules)"
    run = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    loaded = set(run.stdout.split())
    assert not loaded & {"numpy", "fsrs", "pokerkit"}
    screens = {name for name in loaded if name.startswith("casino_tui") and ".screens." in name}
    assert screens == {"casino_tui.lobby.screens.main_menu"}
