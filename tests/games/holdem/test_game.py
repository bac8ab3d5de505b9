"""The rules of a hand."""

import random
from random import Random

import pytest

from casino_tui.cast import Contestant
from casino_tui.errors import Refusal
from casino_tui.games.holdem.game import BOARD, Arrangement, HoldemGame, entrant
from casino_tui.games.holdem.info import feats_of
from casino_tui.games.holdem.view import Pot
from casino_tui.rounds import Dealt, Turned
from tests.games.holdem.hands import CALL, FOLD, cards, dealt, nets, play

THREE = "AS KS QS AH KH QH 2C 7D 9C 3D 4H"


def test_the_cards_go_round_from_the_small_blind_and_none_is_burnt():
    game = dealt([100] * 3, THREE)
    assert [game.hole(at) for at in range(3)] == [tuple(cards(f"{r}S {r}H")) for r in "AKQ"]
    assert ([seat.bet for seat in game.view().seats], game.actor) == ([1, 2, 0], "C")
    play(game, *[CALL] * 12)
    assert list(game.view().board) == cards("2C 7D 9C 3D 4H")
    assert nets(game) == [4, -2, -2]


def test_with_two_the_button_posts_the_small_blind_and_acts_first_only_before_the_flop():
    game = dealt([100, 100], "AS KS AH KH")
    assert ([seat.bet for seat in game.view().seats], game.actor) == ([2, 1], "B")
    assert game.hole(1) == tuple(cards("AS AH"))
    play(game, CALL, CALL)
    assert (len(game.view().board), game.actor) == (3, "A")


@pytest.mark.parametrize("amount", [0, 2, 3, 101, -4])
def test_an_amount_that_is_not_allowed_says_which_are_and_changes_nothing(amount):
    game = dealt([100] * 3)
    before = game.view()
    with pytest.raises(Refusal, match=r"raise to any whole amount from \$4 up to \$100"):
        game.act(amount)
    assert game.view() == before


def test_an_all_in_for_less_than_a_full_raise_does_not_reopen_the_betting():
    game = dealt([100, 14, 100])
    play(game, 10, CALL, 14)
    for name in "CA":
        assert (game.actor, game.legal_moves()) == (name, [FOLD, CALL])
        assert "less than a full raise" in game.refusal(40)
        game.act(CALL)


def test_an_all_in_for_a_full_raise_does():
    game = dealt([100, 18, 100])
    play(game, 10, CALL, 18)
    assert game.view().raises_to == range(26, 101)


def test_side_pots_go_to_those_who_paid_into_them_and_an_unmatched_bet_comes_back():
    game = dealt([20, 50, 100], THREE)
    steps = play(game, 100, CALL, CALL)
    first_card = next(at for at, s in enumerate(steps) if isinstance(s.event, Dealt))
    assert steps[first_card].view.pots == (Pot(60, (0, 1, 2)), Pot(60, (1, 2)))
    assert sum(isinstance(step.event, Turned) for step in steps[:first_card]) == 3
    assert nets(game) == [40, 10, -50]
    assert [str(result.risked) for result in game.results] == ["$20", "$50", "$50"]


def test_what_is_left_over_from_a_shared_pot_goes_to_the_first_winner_after_the_button():
    game = dealt([100] * 3, "2C 3C 4C 2D 3D 4D AS KS QS JS TS")
    play(game, CALL, FOLD, *[CALL] * 7)
    assert nets(game) == [-1, 1, 0]
    assert [result.outcome.won for result in game.results] == [False, True, False]


def test_a_person_need_not_show_a_beaten_hand_and_a_rival_does():
    game = dealt([100] * 3, THREE, styles=[None, None, "steady"])
    steps = play(game, *[CALL] * 12)
    assert [step.event.holder for step in steps if isinstance(step.event, Turned)] == [0, 2]
    assert game.results[1].remark == "lost with a pair of kings"


def test_the_last_who_could_bet_cannot_fold_a_side_pot_away():
    game = dealt([100, 100, 10])
    play(game, 10, 30, CALL, FOLD)
    assert game.actor is None or game.legal_moves() == [CALL]
    play(game, *[CALL] * (game.actor is not None))
    assert sum(nets(game)) == 0


def test_the_global_random_decides_nothing():
    def hand(seed):
        random.seed(seed)
        game = dealt([100] * 4)
        return play(game, 100, CALL, CALL, CALL)

    assert hand(1) == hand(2)


@pytest.mark.soak
@pytest.mark.parametrize("hands", [4000])
def test_no_chip_is_ever_made_or_lost_and_no_view_shows_a_hidden_card(hands):
    rng = Random(hands)
    for seed in range(hands):
        stacks = [rng.choice([1, 2, 3, 7, 25, 60, 200]) for _ in range(rng.randint(2, 6))]
        game = dealt(stacks, big_blind=rng.choice([2, 10]), seed=seed)
        steps, asked = game.opening, []
        while game.actor:
            view = game.view()
            asked.append(view._replace(pots=()))
            assert [view.before(at) for at in range(len(view.actions))] == asked[:-1]
            odd = [rng.choice(view.raises_to)] if view.raises_to else []
            steps += game.act(rng.choice([CALL, CALL, *game.legal_moves(), *odd]))
        turned = set()
        for step in steps:
            seats = step.view.seats
            on_the_table = sum(pot.amount for pot in step.view.pots) + sum(s.bet for s in seats)
            assert sum(seat.stack for seat in seats) + on_the_table == sum(stacks)
            assert min(seat.stack for seat in seats) >= 0
            turned |= {step.event.holder} if isinstance(step.event, Turned) else set()
            assert {at for at, seat in enumerate(seats) if any(seat.cards)} <= turned
            assert (
                not isinstance(step.event, Dealt) or step.event.to == BOARD or not step.event.card
            )
        assert [a + b for a, b in zip(stacks, nets(game), strict=True)] == [s.stack for s in seats]
        assert sum(pot.amount for pot in game.view().awarded) == sum(s.won for s in seats)


@pytest.mark.parametrize(
    ("deal", "moves", "big_blind", "feats"),
    [
        ("7S KS 2H KH AC 9D 4C JD 3H", [*[CALL] * 7, 6, FOLD], 2, {"bluff"}),
        ("7S KS 7H KH AC 9D 4C JD 3H", [*[CALL] * 7, 6, FOLD], 2, set()),
        ("7S KS 7H QH AC 9D 4C JD 3H", [*[CALL] * 6, 6, CALL], 2, {"hero"}),
        ("7S KS 7H QH 7C 9D 9C JD 3H", [1000, CALL], 2, {"boat", "stack"}),
        ("7S KS 7H QH AC 9D 4C JD 3H", [CALL] * 8, 200, {"aquarium"}),
    ],
)
def test_the_medals(deal, moves, big_blind, feats):
    game = dealt([1000, 1000], deal, ["shark", None], big_blind)
    play(game, *moves)
    assert feats_of(game, "B") == feats


def test_turns_and_results_go_by_the_entrants_names_as_a_kept_hand_has_none_for_its_rivals():
    game = HoldemGame(Random(1))
    game.arrangement = Arrangement(2, [None, Contestant("Polly", "copycat")])
    game.start([entrant("Ivy", 100), entrant("Computer", 100)])
    assert (game.actor, game.view().seats[1].name) == ("Computer", "Polly")
    game.act(FOLD)
    assert [result.outcome.name for result in game.results] == ["Ivy", "Computer"]
