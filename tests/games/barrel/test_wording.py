"""The odds of a switch, in words."""

from casino_tui.games.barrel.odds import SwitchOdds
from casino_tui.games.barrel.screens.wording import odds_words


def test_a_chance_is_never_rounded_to_a_certainty():
    assert odds_words(SwitchOdds(999, 1, 1000)) == ("Swap: 99% no match,", "1% to lead")
    assert odds_words(SwitchOdds(8, 0, 8)) == ("Swap: 100% no match,", "0% to lead")
