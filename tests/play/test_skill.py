"""What decisions cost, and medals."""

from datetime import date, timedelta
from random import Random

import pytest

from casino_tui import catalogue
from casino_tui.cards import Card
from casino_tui.games.blackjack import Move
from casino_tui.games.video_poker import Hold
from casino_tui.learn.counting.stages import STAGES
from casino_tui.learn.daily.history import Daily
from casino_tui.learn.history import Attempt
from casino_tui.learn.learner import DRILLS
from casino_tui.lobby.leaderboard import Leaderboard
from casino_tui.lobby.profile import Profile, in_reach, medals_of
from casino_tui.money import ZERO, Money
from casino_tui.option import defaults
from casino_tui.play import accounts
from casino_tui.play.seats import Wager
from casino_tui.rounds import Ruling, Setup
from casino_tui.rounds.accuracy import Mark
from casino_tui.store import Entry
from tests.support import NOON, D, cashier, for_money, share

TODAY = NOON.date()
RIGHT, WRONG = Ruling("", "hit", "hit"), Ruling("", "stand", "hit", D(1), "stand on 12")


def play(till, game, cards, *moves):
    info = catalogue.find(game).info
    setup = Setup(defaults(catalogue.options()), Random(1), Card.parse_all(cards))
    table = for_money(till, info, info.new_game(setup))
    table.seat([till.admit("Ivy")])
    table.place(Wager(D(100)))
    table.start_round()
    for move in moves:
        table.act(move)
    table.leave()
    return Profile.of(till.players.find("Ivy"), till.players, till.history, till.today())


def decide(till, name, *rulings):
    till.history.rounds.record([Entry(NOON, name, "blackjack", decisions=rulings)])


def won(till, name="Ivy"):
    medals = medals_of(till.history, name, TODAY)
    return {each.medal.id for each in medals if each.is_won}


def test_the_net_is_the_edge_the_mistakes_and_luck():
    till = cashier()
    play(till, "blackjack", "TS TD 6H 9C", Move.STAND)
    play(till, "blackjack", "TS 6D TH 9C", Move.STAND)
    profile = play(till, "video-poker", "KH QH 7S JH 7D", Hold(0b10100))
    assert profile.habits == [
        ("keep a low pair", "3 to a royal", 1, Money(7092), "video-poker"),
        ("stand on 16 against a ten", "surrender", 1, Money(410), "blackjack"),
    ]
    assert (profile.verdicts, profile.mistakes) == ("010", Money(7502))
    assert profile.net == profile.expected_net - profile.mistakes + profile.luck


def test_a_hand_that_is_played_out_on_leaving_is_no_decision():
    assert play(cashier(), "blackjack", "2S TD 3H 9C 4D", Move.HIT).verdicts == "1"


def test_only_those_with_enough_decisions_are_ranked_by_accuracy():
    till = cashier()
    for name, right, wrong in (("Ivy", 99, 0), ("Teo", 90, 10), ("Oz", 190, 10), ("Gone", 200, 0)):
        decide(till, name, *[RIGHT] * right, *[WRONG] * wrong)
    board = Leaderboard(
        till.players.by_key(), accuracies=till.history.skill.accuracies_at("blackjack")
    )
    assert [(rank, player.name) for rank, player in board.page(0, 9)] == [(1, "Oz"), (2, "Teo")]


@pytest.mark.parametrize(
    ("game", "cards", "is_win", "medals"),
    [
        ("punto-banco", "Player 4♠ 4♥, Banker 10♦ 8♠", False, {"dead-heat"}),
        ("punto-banco", "Player 4♠ 4♥, Banker K♦ 9♠", True, {"le-grand"}),
        ("punto-banco", "Player 4♠ 4♥, Banker K♦ 9♠", False, set()),
        ("punto-banco", "Player 4♠ K♥ 4♦, Banker K♦ 2♠ 7♠", True, set()),
        ("punto-banco", "Player 4♠ K♥ 6♦, Banker K♦ 10♠ J♠", False, {"zero-all"}),
        ("blackjack", "10♠ A♥, Dealer A♦ K♣", False, {"blackjack"}),
        ("blackjack", "A♠ K♥ | A♦ 9♣, Dealer A♦ K♣", True, set()),
        ("blackjack", "Q♥ 9♣; K♠ A♥, Dealer 9♦ 8♣", True, {"blackjack"}),
        ("blackjack", "2♠ 3♥ 4♦ A♣ K♠, Dealer 10♦ 9♦", True, {"five-cards"}),
        ("blackjack", "2♠ 3♥ 4♦ 3♣ K♠, Dealer 2♦ 2♣ 2♥ 2♠ 9♦", False, set()),
        ("blackjack", "9♠ 9♥ | 7♠ 7♥ 7♦, Dealer 6♦ K♣ 5♥", False, {"sevens"}),
        ("blackjack", "7♠ 7♥, Dealer 7♦ K♣", False, set()),
        ("video-poker", "2♣ 10♠ 10♥ 10♦ 10♣, from 2♣ 3♣ 4♣ 5♣ 6♣", True, {"quads"}),
        ("video-poker", "2♣ A♣ 4♣ 5♣ 3♣, from 2♣ 9♠ 9♥ 9♦ 9♣", True, {"straight-flush"}),
        ("video-poker", "K♥ Q♥ A♥ J♥ 10♥, from K♥ Q♥ 7♠ J♥ 7♦", True, {"royal"}),
        ("video-poker", "K♥ Q♥ A♥ J♥ 2♥, from K♥ Q♥ 7♠ J♥ 7♦", True, set()),
        ("barrel", "A $25 (X), B $1,025 (Y), C $10 (Z)", True, {"barrel"}),
        ("barrel", "A $25.50 (X), B $64.50 (Y), C $10 (Z)", True, {"barrel", "bargain"}),
        *((game, "", False, set()) for game in ("punto-banco", "blackjack", "video-poker")),
    ],
)
def test_a_stored_round_earns_its_medals(game, cards, is_win, medals):
    till = cashier()
    till.history.rounds.record([Entry(NOON, "Ivy", game, cards=cards, won=is_win)])
    assert won(till) == medals


def test_a_medal_is_awarded_once_and_a_run_carries_over_from_game_to_game():
    till = cashier()
    decide(till, "Ivy", WRONG, *[RIGHT] * 19)
    for _ in range(2):
        play(till, "video-poker", "7S 7H 7D 7C 2S", Hold(0b1111))
    assert [award.medal.id for award in till.awards] == ["quads", "steady"]
    assert won(till) == {"quads", "steady"}


def finish_days(till, name, *days_ago):
    for ago in days_ago:
        for place in range(10):
            Daily(till.history).add_mark(name, TODAY - timedelta(ago), place, Mark(place > 0, ZERO))


def test_a_week_must_be_unbroken_and_the_nearest_medal_is_next():
    till = cashier()
    finish_days(till, "Ivy", 1, 2, 3, 4, 5, 6, 8)
    decide(till, "Ivy", *[RIGHT] * 19)
    first, second, *_ = in_reach(medals_of(till.history, "Ivy", TODAY))
    assert [(each.medal.id, each.have) for each in (first, second)] == [
        ("steady", 19),
        ("perfect-ten", 9),
    ]
    assert won(till) == {"day-one"}
    finish_days(till, "Ivy", 7)
    assert won(till) == {"day-one", "full-week"}


def test_medals_follow_a_rename_and_never_pass_to_a_new_holder_of_a_name():
    till, medals = cashier(), {"day-one", "steady", "graduate"}
    finish_days(till, "Ivy", 0)
    finish_days(till, "Pia", 0)
    decide(till, "Ivy", *[RIGHT] * 20)
    share(till.history, "attempts", "ivy", *Attempt("test", "", 1, 1, 1, passed=True))
    accounts.rename(till, "Ivy", "Iris")
    till.sit_down([till.admit("Pia")])
    assert (won(till, "Iris"), won(till, "Ivy"), won(till, "Pia")) == (medals, set(), set())
    accounts.remove(till, "Iris")
    assert not till.history.accounts.has_record("Iris")


def test_every_medal_has_its_own_id_a_title_that_fits_and_a_drill_that_exists():
    medals = [each.medal for each in medals_of(cashier().history, "", date.max)]
    assert len({medal.id for medal in medals}) == len(medals) == 31  # As the manual says.
    assert max(len(medal.title) for medal in medals) <= 9
    assert set(DRILLS) <= {drill.id for stage in STAGES for drill in stage.drills}
