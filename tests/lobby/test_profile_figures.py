"""A profile's pages show whole amounts, the lowest balance, and advice that agrees with itself."""

from itertools import combinations

import pytest

from casino_tui.cards import Card
from casino_tui.games.video_poker import PAYTABLES, Hold
from casino_tui.games.video_poker.coach import ruling
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.charts import draw_line
from casino_tui.ui.kit.look import Look
from tests.support import D, casino


def test_no_advice_on_two_pair_contradicts_another():
    advice = set()
    for paytable in PAYTABLES.values():
        for high, low in combinations("AKJ94", 2):
            cards = tuple(Card.parse_all(f"{high}S {high}H {low}D {low}C 7S"))
            rulings = (ruling(paytable, cards, Hold(hold), D(10)) for hold in (3, 15))
            advice |= {(each.habit, each.best) for each in rulings if not each.is_right}
    assert {each for each in advice if each[0].startswith("keep two pair")} == {
        ("keep two pair at Deuces Wild", "only one pair"),
        ("keep two pair at Double Double Bonus", "only the aces"),
    }


async def test_keeping_the_fifth_card_is_told_apart_from_two_pair():
    async with casino("play", "video-poker", "Ivy", "--deal", "KS KH 9D 9C 4S") as user:
        await user.type("10\n12345\nn……snIvy\n\t")
        assert "You keep all five cards (two pair) only the two pair" in user.words


async def test_large_amounts_are_shown_whole():
    players = "Ivy,900000000000,0\n"
    async with casino("play", "blackjack", "Ivy", "--deal", "TS TD 6H 9C", players=players) as user:
        rounds = await user.type("123456789012\nsn……snIvy\n")
        profile = user.app.front._profile
        for page in (rounds, await user.type("\t")):
            parts = profile.net, profile.expected_net, -profile.mistakes, profile.luck
            assert all(part.signed() in page for part in parts)


@pytest.mark.parametrize("at", [1, 137, 500, 998])
@pytest.mark.parametrize("peak", [150, 5000])
def test_the_chart_reaches_and_names_its_lowest_and_highest_values(at, peak):
    values = [100] * 1001
    values[at : at + 2] = 0, peak
    canvas = Canvas(36, 9, Look())
    draw_line(canvas, values, ("start", 100), "${}".format)
    rows = ["".join(row) for row in canvas.chars]
    assert [row.split()[0] for row in rows if "$" in row] == [f"${peak}", "$100", "$0"]
    assert ("╭" in rows[0], "╰" in rows[-1]) == (True, True)
