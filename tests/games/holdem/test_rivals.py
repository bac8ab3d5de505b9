"""The rivals: that they cannot cheat, how they play, and how well."""

import json
import tomllib
from pathlib import Path
from random import Random

import numpy as np
import pytest

from casino_tui.cards import PACK
from casino_tui.cast import CAST, STYLES
from casino_tui.cli import main
from casino_tui.games.holdem import remarks
from casino_tui.games.holdem.ranking import hole_index
from casino_tui.games.holdem.remarks import TableTalk
from casino_tui.games.holdem.rivals.manners import MANNERS, YARDSTICKS
from casino_tui.games.holdem.rivals.reads import Notebook
from casino_tui.games.holdem.rivals.strategy import rivals_move, strategy, true_range
from casino_tui.games.holdem.simulation import hands_between, in_batches
from casino_tui.games.holdem.starting_hands import KIND_OF, push_or_fold
from casino_tui.games.holdem.view import Read
from tests.games.holdem.hands import CALL, FOLD, cards, dealt, play

MIXED = ["shark", "tactician", "wild", "copycat", "lurker", "chaser"]
TO_THE_RIVER = "2C 3C 2D 3D KH 9H 7C 4S JD"


def share(game, style, kind):
    """Of all hands, those that make a kind of move."""
    chances = strategy(game.view(), style)
    return sum(each.mean() for move, each in chances.items() if move is kind or kind is type(move))


def test_every_style_has_a_manner_whose_words_fit():
    assert list(MANNERS) == list(STYLES)
    assert all(len(each.tag) <= 8 and len(each.line) <= 65 for each in MANNERS.values())


@pytest.mark.parametrize("seed", range(6))
def test_no_rival_sees_a_hidden_card_or_the_deck(seed):
    """Each decision is made again, in a hand in which every card that it cannot see is another."""
    rng, game, moves = Random(seed), dealt([200] * 6, styles=MIXED, seed=seed), []
    order = list(game.every_card())
    while decide := rivals_move(game):
        view = game.view()
        seen = {*game.hole(view.position.seat), *view.board}
        others = iter(rng.sample([card for card in PACK if card not in seen], 52 - len(seen)))
        deal = " ".join((card if card in seen else next(others)).code for card in order)
        twin = dealt([200] * 6, deal, MIXED, seed=seed)
        play(twin, *moves)
        assert list(twin.every_card()) != order
        assert rivals_move(twin).args == decide.args
        moves.append(decide())
        assert rivals_move(twin)() == moves[-1]
        game.act(moves[-1])


@pytest.mark.parametrize("seed", range(12))
def test_every_hands_chances_add_up_and_only_allowed_moves_have_any(seed):
    rng = Random(seed)
    styles = rng.choices([*MANNERS], k=rng.randint(2, 6))
    game = dealt([rng.choice([1, 3, 9, 20, 45, 200]) for _ in styles], styles=styles, seed=seed)
    while game.actor:
        for style in rng.sample([*MANNERS, *YARDSTICKS], 4):
            chances = strategy(game.view(), style)
            assert np.allclose(sum(chances.values()), 1)
            assert min(each.min() for each in chances.values()) >= 0
            assert not any(game.refusal(move) for move, each in chances.items() if each.any())
            assert game.view().position.owed or not chances.get(FOLD, np.zeros(1)).any()
        game.act(rng.choice([CALL, CALL, rivals_move(game)(), *game.legal_moves()[1:3]]))


def test_the_yardsticks_are_exactly_what_their_names_say():
    game = dealt([200, 200, 200])
    assert [[*strategy(game.view(), style)] for style in YARDSTICKS] == [[CALL], [7], [200]]
    game.act(200)
    assert [[*strategy(game.view(), style)] for style in YARDSTICKS] == [[CALL]] * 3


@pytest.mark.parametrize("blinds", [3, 7, 10])
def test_a_short_shark_plays_the_equilibrium_of_all_in_or_fold(blinds):
    game, solved = dealt([10 * blinds, 900], big_blind=10), push_or_fold(blinds)
    chances = strategy(game.view(), "shark")
    assert list(chances) == [FOLD, 900]
    assert (chances[900] == solved.pushes[KIND_OF]).all()
    game.act(900)
    assert (strategy(game.view(), "shark")[CALL] == solved.calls[KIND_OF]).all()


def test_a_shark_heeds_its_seat_and_the_price():
    game = dealt([200] * 6)
    early = share(game, "shark", int)
    play(game, FOLD, FOLD, FOLD)
    assert share(game, "shark", int) > 2 * early

    def folds_to(bet):
        game = dealt([200, 200], TO_THE_RIVER)
        play(game, 6, *[CALL] * 5, bet)
        return share(game, "shark", FOLD)

    assert folds_to(3) + 0.15 < folds_to(24)


def test_the_styles_differ_as_their_words_say():
    game = dealt([200, 200], TO_THE_RIVER)
    play(game, 6, *[CALL] * 6)
    nothing = hole_index(cards("5C 3H"))
    bluffs = {s: 1 - strategy(game.view(), s)[CALL][nothing] for s in ("steady", "wild")}
    assert (bluffs["steady"], bluffs["wild"]) == (0, pytest.approx(1, abs=0.3))
    game.act(8)
    folds = [share(game, style, FOLD) for style in ("copycat", "shark", "tactician")]
    assert folds == sorted(folds)
    assert folds[0] + 0.1 < folds[2]


def test_a_shark_notices_someone_who_keeps_going_all_in():
    def calls_after(hands):
        notebook = Notebook({"A": Read(), "B": Read()})
        for _ in range(hands + 1):
            game = dealt([200, 200], reads=[*notebook.reads.values()])
            game.act(200)
            calls = share(game, "shark", CALL)
            game.act(FOLD)
            notebook.note(game.view())
        return calls

    assert calls_after(0) < 0.08 < 0.25 < calls_after(15)


def test_a_rivals_range_follows_from_its_way_of_playing():
    game = dealt([200] * 6, styles=MIXED)
    chances = strategy(game.view(), "wild")
    amount = next(move for move in chances if isinstance(move, int))
    game.act(amount)
    assert true_range(game.view(), 2) == pytest.approx(chances[amount], abs=1e-5)


def test_every_rival_has_short_plain_remarks_of_their_own():
    lines = tomllib.loads(Path(remarks.__file__).with_suffix(".toml").read_text(encoding="utf-8"))
    assert list(lines) == [character.name for character in CAST]
    said = [line for occasions in lines.values() for each in occasions.values() for line in each]
    assert len(set(said)) == len(said)
    assert all(line.isascii() and len(line) <= 56 for line in said)


def test_a_remark_follows_what_happened_and_is_not_made_twice():
    game = dealt([200, 200], "AS 7C AH 2D 7H 7D 9C JD 3H", ["shark", None])
    play(game, 200, CALL)
    view = game.view()
    view = view._replace(seats=(view.seats[0]._replace(name="Finn"), view.seats[1]))
    talk = TableTalk(Random(1))
    lines = tomllib.loads(Path(remarks.__file__).with_suffix(".toml").read_text(encoding="utf-8"))
    said = {talk.after(view, {0: 0.12, 1: 0.88}).words for _ in range(3)}
    assert said == set(lines["Finn"]["lucky"])


def test_the_simulator_gives_the_same_on_any_number_of_cores(capsys, monkeypatch):
    monkeypatch.setattr("casino_tui.games.holdem.simulation.EVENING", 20)
    answers = []
    for jobs in "12":
        command = "simulate holdem --styles Shark,shover --hands 40 --seed 3 --json --jobs"
        assert main([*command.split(), jobs]) == 0
        answers.append(json.loads(capsys.readouterr().out))
    assert answers[0] == answers[1]
    assert list(answers[0]) == ["hands", "big_blinds_per_100", "standard_error"]
    assert (answers[0]["hands"], sum(answers[0]["big_blinds_per_100"])) == (40, 0)


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ("simulate holdem --styles shark", "2 to 6 styles, not 1"),
        ("simulate holdem --styles " + ",".join(["wild"] * 7), "2 to 6 styles, not 7"),
        ("simulate holdem --styles shark,whale", "no style 'whale'"),
        ("simulate holdem --styles shark,wild --hands 0", "whole number from 1"),
        ("play holdem Ivy --rivals bully", "No rival has the style 'bully'"),
        ("play holdem Ivy --rivals 6", "takes 0 to 5"),
        ("play holdem Ivy --rivals 0", "for 2 to 6 players"),
        ("play holdem Ivy Teo --rivals 5", "for 2 to 6 players"),
        ("play holdem A B C D E F G", "At most 6"),
        ("play blackjack Ivy --rivals 2", "Blackjack has no rivals"),
        ("tournament holdem A B C D E F G", "at most 6 seats"),
        ("tournament holdem Ivy --knockout", "neither knockouts nor"),
        ("simulate tournament --game holdem --styles shark,wild", "invalid choice"),
    ],
)
def test_bad_arguments_get_one_clear_line(command, words, capsys):
    assert main(command.split()) == 2
    [line] = capsys.readouterr().err.splitlines()
    assert words in line


def lead(styles, hands):
    """The first style's winnings, in standard errors."""
    won = in_batches(styles, hands, seed=1).add_up(jobs=1)
    return won.big_blinds_per_100[0] / won.standard_error[0]


@pytest.mark.soak
@pytest.mark.parametrize("yardstick", YARDSTICKS)
def test_the_shark_beats_each_yardstick(yardstick):
    assert lead(["shark", yardstick], 1500 if yardstick == "shover" else 600) > 3


@pytest.mark.soak
@pytest.mark.parametrize("style", [s for s in STYLES if STYLES[s].level != "easy"][:-1])
def test_no_medium_or_strong_style_loses_to_a_yardstick(style):
    assert all(lead([style, each], 300 if each == "caller" else 900) > 0 for each in YARDSTICKS)


@pytest.mark.soak
def test_the_shark_plays_about_a_quarter_of_its_hands_at_six_seats():
    played = [
        any(
            a.paid and not a.position.street and view.seats[a.position.seat].name == "0"
            for a in view.actions
        )
        for view in hands_between(MIXED, 500, Random(1))
    ]
    assert 0.18 < np.mean(played) < 0.30
