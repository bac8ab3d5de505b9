"""What every game in the catalogue promises, under random options, stakes and moves."""

from collections import Counter
from random import Random

import pytest

from casino_tui import catalogue
from casino_tui.errors import Refusal
from casino_tui.games.barrel.barrel_file import read_barrel
from casino_tui.money import ZERO, Money
from casino_tui.player import Player
from casino_tui.rounds import Dealt, Entrant, Paid, Setup, Stake
from tests.support import D, quick_and_soak

every_game = pytest.mark.parametrize("info", catalogue.infos(), ids=lambda info: info.id)
betting_games = pytest.mark.parametrize(
    "info", [info for info in catalogue.infos() if info.spots], ids=lambda info: info.id
)


def new_game(info, rng):
    choices = {option.name: rng.choice(option.choices) for option in info.options}
    return info.new_game(Setup(choices, rng, own_cards=read_barrel()))


def entrants(info, game, rng):
    """Each has so little to spare that doubling, splitting and insuring are often refused."""
    # Against rivals there must be a second seat, and each has just one stack.
    for number in range(rng.choice(info.seats[:3]) + info.has_rivals):
        spots = rng.choices(info.spots, k=rng.randint(1, 2 - info.has_rivals)) if info.spots else []
        spots += [spot for spot in info.extra_spots(game) if rng.random() < 0.25]
        stakes = tuple(Stake(spot.id, D(rng.randint(1, 20))) for spot in spots)
        balance = Money.sum(stake.amount for stake in stakes) + D(rng.choice([0, 5, 20, 100]))
        yield Entrant(Player(f"P{number}", balance), stakes)


def state(game):
    return game.view(), game.actor, game.results, list(game.every_card())


@every_game
@pytest.mark.parametrize("rounds", quick_and_soak(12, 40))
@pytest.mark.parametrize("seed", range(6))
def test_random_play(info, seed, rounds):
    rng = Random(seed)
    game = new_game(info, rng)
    cards, moves_seen = Counter(game.every_card()), set()
    for _ in range(rounds):
        seats = list(entrants(info, game, rng))
        game.shuffle_if_due()
        steps = game.start(seats)
        for _ in range(200):
            assert Counter(game.every_card()) == cards
            legal, before = game.legal_moves(), state(game)
            moves_seen.update(legal)
            # Poker lists only its usual amounts, and allows those between them too.
            for move in moves_seen - {*legal, *getattr(game.view(), "raises_to", ())}:
                assert game.refusal(move)
                with pytest.raises(Refusal):
                    game.act(move)
                assert state(game) == before
            if game.actor is None:
                break
            assert game.results is None
            assert game.parting_move() in legal
            assert not any(map(game.refusal, legal))
            steps += game.act(rng.choice(legal))

        assert (game.actor, game.legal_moves(), steps[-1].view) == (None, [], game.view())
        assert [r.outcome.name for r in game.results] == [seat.player.name for seat in seats]
        for seat, result in zip(seats, game.results, strict=True):
            assert seat.player.balance + result.outcome.net >= ZERO
            assert Money.sum(bet.net for bet in result.bets) == result.outcome.net
            if info.has_rivals:
                assert result.bets[0].amount == result.risked <= seat.stakes[0].amount
            else:
                assert Counter(seat.stakes) <= Counter(Stake(b.spot, b.amount) for b in result.bets)
        events = [step.event for step in steps]
        paid = [event.net for event in events if isinstance(event, Paid)]
        assert paid == [bet.net for result in game.results for bet in result.bets]
        assert Counter(e.card for e in events if isinstance(e, Dealt) and e.card) <= cards
        assert any(isinstance(event, Dealt) for event in events)


@betting_games
def test_an_accounts_stakes_are_checked_as_a_sum(info):
    game = new_game(info, Random(1))
    before, spot = state(game), info.spots[0].id
    for seats in (
        [Entrant(Player("Ivy"), (Stake(spot, D(60)), Stake(spot, D(41))))],
        [Entrant(Player(name), (Stake(spot, D(100)),)) for name in ("Ivy", "IVY")],
    ):
        with pytest.raises(Refusal, match="the most is \\$100"):
            game.start(seats)
    assert state(game) == before


@every_game
def test_a_spot_that_the_game_lacks_is_refused(info):
    seats = [Entrant(Player(name), (Stake("red", D(1)),)) for name in "AB"]
    with pytest.raises(Refusal, match="no bet on 'red'"):
        new_game(info, Random(1)).start(seats)
