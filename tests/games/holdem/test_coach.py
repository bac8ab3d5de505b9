"""The coach: true ranges, honest advice, and mistakes that come back."""

from functools import partial
from itertools import islice
from random import Random

import numpy as np
import pytest

from casino_tui.cards import PACK
from casino_tui.cast import Contestant
from casino_tui.games.holdem import coach
from casino_tui.games.holdem.equity import equities
from casino_tui.games.holdem.game import HoldemGame, entrant
from casino_tui.games.holdem.insight import make_up, may_hold, narrowings, outlook
from casino_tui.games.holdem.notation import read_range
from casino_tui.games.holdem.questions import PokerQuestion, in_other_cards
from casino_tui.games.holdem.ranking import HOLES, hole_at, hole_index
from casino_tui.games.holdem.rivals.manners import MANNERS
from casino_tui.games.holdem.rivals.reads import Notebook
from casino_tui.games.holdem.rivals.strategy import rivals_move
from casino_tui.games.holdem.screens.coach import advice, how_often
from casino_tui.games.holdem.starting_hands import KIND_OF
from casino_tui.games.holdem.view import Unit
from casino_tui.learn.poker import questions
from casino_tui.rounds import Ruling
from casino_tui.ui.kit.text import spans
from tests.games.holdem.hands import CALL, FOLD, cards, dealt, nets, play


def turns(hands, seats, seed=1):
    """Each turn of some hands among the cast."""
    rng, notebook = Random(seed), Notebook()
    game = HoldemGame(rng)
    for number in range(hands):
        table = [Contestant(style, style) for style in rng.sample([*MANNERS], seats)]
        game.arrangement = notebook.arrange(2, table, number)
        game.start([entrant(each.name, rng.choice([16, 90, 200])) for each in table])
        while decide := rivals_move(game):
            yield game
            game.act(decide())
        notebook.note(game.view())


def said(game):
    view = game.view()
    return "".join(
        span.text for span in spans(advice(view, game.hole(view.turn.seat), Unit.DOLLARS))
    )


def test_an_all_in_that_covers_two_short_stacks_is_judged():
    game = dealt([66, 103, 321, 321], "7C 8D KS 2H 3D 9H 7S 4C", ("wild", "steady", None, "timid"))
    assert coach.judge(game.view(), game.hole(2), 321).cost > 10


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("tables", [12, pytest.param(300, marks=pytest.mark.soak)])
def test_any_move_with_any_stacks_is_answered_and_judged(tables):
    for seed in range(tables):
        rng, notebook = Random(seed), Notebook()
        game, styles = HoldemGame(rng), [*MANNERS, "shark", "shark", None, None, None]
        table = [Contestant(f"P{at}", rng.choice(styles)) for at in range(rng.randint(2, 6))]
        for number in range(8):
            game.arrangement = notebook.arrange(2, table, number)
            stacks = [rng.choice([1, 3, 7, 20, 66, 103, 200, 321, 9000]) for _ in table]
            game.start([entrant(each.name, own) for each, own in zip(table, stacks, strict=True)])
            while game.actor:
                game.act((rivals_move(game) or partial(any_judged_move, game, rng))())
            notebook.note(game.view())
            assert sum(nets(game)) == 0


def any_judged_move(game, rng):
    view = game.view()
    raises = (
        [view.raises_to[0], rng.choice(view.raises_to), view.raises_to[-1]]
        if view.raises_to
        else []
    )
    moves = [CALL, *raises, *[FOLD] * bool(view.turn.owed)]
    for move in moves:
        cost = coach.judge(view, game.hole(view.turn.seat), move).cost
        assert 0 <= cost < 2 * sum(seat.stack + seat.put_in for seat in view.seats)
    assert said(game).endswith(".")
    return rng.choice(moves)


@pytest.mark.soak
@pytest.mark.parametrize("hands", [2500])
def test_a_hand_that_is_given_some_chance_is_held_that_often(hands):
    edges = [0, 0.004, 0.01, 0.02, 0.05, 0.2, 1]
    expected, held, groups = np.zeros(6), np.zeros(6), []
    last = {}
    for game in turns(hands, 3):
        view = game.view()
        if view.actions and (seat := view.actions[-1].position.seat) in view.still_in:
            # One look at each seat in a hand, since two would not be independent.
            last[game.arrangement.dice, seat] = view, game.hole(view.turn.seat), game.hole(seat)
    for (_, seat), (view, own, theirs) in last.items():
        chances = may_hold(view, seat, own)
        assert chances[hole_index(theirs)] > 1e-6
        by_kind = np.bincount(KIND_OF, chances)
        band = np.digitize(by_kind, edges[1:-1])
        expected += np.bincount(band, by_kind, 6)
        held[band[KIND_OF[hole_index(theirs)]]] += 1
        likeliest = np.argsort(-chances, kind="stable")
        tenth = likeliest[: np.searchsorted(chances[likeliest].cumsum(), 0.1) + 1]
        groups.append((chances[tenth].sum(), hole_index(theirs) in tenth))
    assert np.all(np.abs(held - expected) < 3.5 * np.sqrt(expected) + 1)
    given, came = np.mean(groups, 0)
    assert given == pytest.approx(0.1, abs=0.02)
    assert came == pytest.approx(given, abs=3.5 * (0.09 / len(groups)) ** 0.5)


def test_advice_never_depends_on_a_card_that_the_player_cannot_see():
    rng, seen = Random(2), set()
    for _ in range(4):
        a, b, c, d, turn, river = (
            c.code for c in rng.sample([c for c in PACK if c.code[0] in "3456JQ"], 6)
        )
        game = dealt(
            [200] * 3, f"{a} 9H {b} {c} 8H {d} KH 7H 2C {turn} {river}", ["wild", None, "shark"]
        )
        play(game, 6, CALL, CALL, 12)
        advice.cache_clear(), coach.worths_of.cache_clear(), outlook.cache_clear()
        ranges = [may_hold(game.view(), seat, game.hole(1)).tobytes() for seat in (0, 2)]
        seen.add((said(game), *ranges))
    assert len(seen) == 1


@pytest.mark.soak
def test_there_is_advice_at_every_turn_and_following_it_is_never_a_mistake():
    for game in turns(25, 4):
        view, hole = game.view(), game.hole(game.view().turn.seat)
        best = coach.best_move(view, hole)
        assert not game.refusal(best) and (view.turn.owed or best is not FOLD)
        assert PokerQuestion(view, hole).ruling(best).is_right
        assert len(said(game)) < 165


def test_a_call_that_ends_the_betting_is_judged_exactly():
    game = dealt([200, 200], "AS 8D KS 8C 2C 7D 9C JD 4H", [None, "steady"])
    play(game, CALL, CALL, CALL, CALL, CALL, CALL, CALL, 4)
    view, hole = game.view(), game.hole(0)
    chances = may_hold(view, 1, hole)
    equity = sum(
        chance * equities([hole, hole_at(at)], view.board)[0]
        for at, chance in enumerate(chances)
        if chance
    )
    assert coach.worths_for(view, hole)[CALL] == pytest.approx(12 * equity - 4)
    assert said(game).startswith("A call costs $4 to win $8, so you need to win one time in three.")


@pytest.mark.parametrize(
    ("hole", "move", "habit"),
    [
        ("7C 2D", 5, "play too many hands"),
        ("7C 2D", CALL, "play too many hands"),
        ("AC AD", FOLD, "fold good starting hands"),
        ("AC AD", CALL, "play strong starting hands meekly"),
        ("AC JD", 200, "bet too much"),
        ("KC TD", FOLD, ""),
        ("KC TD", 5, ""),
        ("AC AD", 7, ""),
    ],
)
def test_only_a_clear_mistake_is_called_one(hole, move, habit):
    ruling = PokerQuestion(dealt([200] * 6).view(), tuple(cards(hole))).ruling(move)
    assert (ruling.habit, bool(ruling.cost)) == (habit, bool(habit))


def test_a_range_narrows_and_leaves_out_the_cards_that_are_seen():
    game = dealt([200, 200], "AS 8D KS 8C 8H 7H 2C", [None, "steady"])
    play(game, 5, CALL, CALL, 5)
    steps = narrowings(game.view(), 1, game.hole(0))
    assert [len(step.board) for step in steps] == [0, 0, 3]
    sizes = [1 / (step.chances**2).sum() for step in steps]
    assert sizes[0] == pytest.approx(1225) and sizes == sorted(sizes, reverse=True)
    assert steps[-1].chances[[hole_index(cards(each)) for each in ("8D AS", "8H AS")]].sum() == 0


@pytest.mark.parametrize(
    ("hands", "board", "sort"),
    [
        ("QhJh", "Kh 7h 2c", "draws"),
        ("QhJh", "Kh 7h 2c 3s 3d", "draws that missed"),
        ("KQo,AA", "Kh 7d 2c", "top pairs"),
        ("A7s,88", "Kh 7d 2c 2d", "weaker pairs"),
        ("K7s,22", "Kh 7d 2c", "two pair or better"),
        ("AQo", "Kh 7d 7c", "nothing much"),
    ],
)
def test_what_a_range_amounts_to(hands, board, sort):
    taken = [not set(hole_at(at)) & set(cards(board)) for at in range(len(HOLES))]
    weights = read_range(hands) * np.array(taken, float)
    assert make_up(weights / weights.sum(), cards(board))[sort] == pytest.approx(1)


def test_the_cards_that_help_a_flush_draw_are_those_of_its_suit_that_do_not_pair_the_board():
    game = dealt([200, 200], "KD 5H QC 3H KH 9H JC", [None, "timid"])
    play(game, 5, CALL, CALL, 4)
    outs = outlook(game.view(), game.hole(0), (1,)).outs
    assert outs == cards("AH QH TH 8H 7H 6H 4H 2H")


@pytest.mark.parametrize(
    ("chance", "words"),
    [
        (0.2, "one time in five"),
        (0.66, "two times in three"),
        (0.05, "one time in 20"),
        (0, "hardly ever"),
    ],
)
def test_odds_in_words(chance, words):
    assert how_often(chance) == words


def test_the_drill_deals_its_three_kinds_and_each_mistake_comes_back_in_other_cards():
    rng, bests = Random(1), set()
    for number, (_, question) in enumerate(islice(questions(rng), 12)):
        view = question.view
        assert [coach.is_first_in(view), view.board, coach.solved_stack(view)][number % 3]
        wrong = [each for each in map(question.ruling, question.answers()) if not each.is_right]
        bests.add(wrong[0].best)
        again = in_other_cards(question.rules, wrong[0], rng)
        assert (again.hole, again.view.board) != (question.hole, view.board)
        assert not set(again.hole) & set(again.view.board)
        assert (wrong[0].habit, wrong[0].best) in [
            (each.habit, each.best) for each in map(again.ruling, again.answers())
        ]
    assert bests == {"fold", "call", "raise"}


@pytest.mark.parametrize(
    "spot", ["", "[]", '[2,[],[],""]', '[2,[[null,[],9],[null,[],9]],[77,1],"AS KS"]']
)
def test_a_damaged_spot_is_refused(spot):
    with pytest.raises((ValueError, LookupError)):
        in_other_cards("", Ruling(f"x | {spot}", "", "fold"), Random(1))
