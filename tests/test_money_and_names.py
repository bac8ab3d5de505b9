from fractions import Fraction

import pytest

from casino_tui.errors import Refusal
from casino_tui.money import LARGEST_AMOUNT, Money
from casino_tui.player import Player, check_bet, name_key, new_player, printable
from tests.support import D


@pytest.mark.parametrize(
    ("cents", "shown", "plain", "signed"),
    [
        (0, "$0", "0", "$0"),
        (10250, "$102.50", "102.50", "+$102.50"),
        (-5, "-$0.05", "-0.05", "-$0.05"),
        (123456700, "$1,234,567", "1234567", "+$1,234,567"),
    ],
)
def test_money_is_written_three_ways(cents, shown, plain, signed):
    amount = Money(cents)
    assert (str(amount), amount.plain(), amount.signed()) == (shown, plain, signed)


def test_money_is_exact_and_never_rounds():
    assert D(7) * Fraction(95, 100) == Money(665)
    assert Money.sum([D(1), Money(5), -Money(10)]) == D(1) - Money(5)
    with pytest.raises(ArithmeticError):
        Money(1) * Fraction(1, 2)


def test_an_estimate_is_to_the_nearest_cent():
    assert D(10).estimate(-0.53949) == Money(-539)


@pytest.mark.parametrize(
    ("one", "other"),
    [("Sir  Teo ", "sir teo"), ("Zoë", "ZOE\u0308"), ("Straße", "STRASSE"), ("a\xa0b", "A B")],
)
def test_spellings_of_one_name_match(one, other):
    assert name_key(one) == name_key(other)


def test_accents_still_tell_names_apart():
    assert name_key("Zoë") != name_key("Zoe")


@pytest.mark.parametrize("name", ["a[/]b", "O'Neil, Jr", "李娜", "7", "x" * 30, "e\u0301" * 30])
def test_a_new_account_keeps_its_name_and_has_100_dollars(name):
    assert new_player(f" {name} ") == Player(name, D(100), 0)


@pytest.mark.parametrize(
    ("name", "why"),
    [
        ("  ", "1 to 30"),
        ("x" * 31, "has 31"),
        ("=SUM(A1)", "starts with a letter"),
        ("a\x1b[2Jb", "control"),
        ("a\u202eb", "control"),
        ("\u3164", "invisible"),
        ("\u115f\u200b \uffa0", "invisible"),
        ("Ren\ufffd", "UTF-8"),
    ],
)
def test_an_unfit_name_is_refused_with_the_reason(name, why):
    with pytest.raises(Refusal, match=why):
        new_player(name)


@pytest.mark.parametrize(
    "name", ["می\u200cنا", "A 👩\u200d👩\u200d👧", "B ❤\ufe0f", "1\ufe0f\u20e3"]
)
def test_joiners_that_shape_a_name_stay_and_other_invisible_characters_go(name):
    assert new_player(f"\u200b{name}\u2060").name == name
    assert new_player("B\u200do\xadb\u3164").name == "Bob"


def test_control_characters_are_made_harmless():
    assert printable("a\x1b[31m\x9bb李") == "a?[31m?b李"


@pytest.mark.parametrize("cents", [0, -100, 150, 1100])
def test_a_bet_is_whole_dollars_up_to_the_balance(cents):
    player = Player("Ivy", Money(1099))
    check_bet(player, D(10))
    with pytest.raises(Refusal, match=r"from \$1 to \$10\."):
        check_bet(player, Money(cents))


def test_broke_is_under_one_dollar():
    assert [Player("Ivy", Money(cents)).is_broke for cents in (99, 100)] == [True, False]


def test_no_win_can_outgrow_the_player_file():
    player = Player("Ivy", D(9 * 10**12))
    assert D(10**11) < player.largest_bet
    assert player.balance + player.largest_bet * 8 <= LARGEST_AMOUNT
