"""The medals' emblems, and the case that holds them."""

from itertools import product

import pytest

from casino_tui.lobby.profile import medals_of
from casino_tui.lobby.screens.profile_art import draw_medals
from casino_tui.play.medals import MedalProgress
from casino_tui.rounds.info import Medal
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.ceremony import LARGE_MEDAL, SMALL_MEDAL, draw_medal
from casino_tui.ui.kit.look import Look
from tests.support import casino


async def test_no_two_medals_look_alike_won_or_not():
    async with casino() as user:
        cashier = user.app.casino.cashier
        medals = medals_of(cashier.history, "Ivy", cashier.today())
    ids = [*(each.medal.id for each in medals), "one-with-no-emblem"]
    for size, ascii, is_won in product((SMALL_MEDAL, LARGE_MEDAL), (False, True), (False, True)):
        pictures = set()
        for medal_id in ids:
            canvas = Canvas(*size, Look(ascii=ascii))
            draw_medal(canvas, medal_id, "five", is_won=is_won)
            pictures.add(str(canvas.picture().rows))
        assert len(pictures) == len(ids)


@pytest.mark.parametrize("size", [(80, 20), (120, 36)])
def test_the_case_scrolls_to_the_chosen_medal_and_says_what_is_out_of_view(size):
    medals = [
        MedalProgress(Medal(f"m{n}", f"Medal {n:02}", "Win"), "Tour", False) for n in range(30)
    ]

    def shown(chosen):
        canvas = Canvas(*size, Look())
        draw_medals(canvas, medals, chosen, id)
        return "\n".join(map("".join, canvas.chars))

    assert all(each.medal.title in shown(index) for index, each in enumerate(medals))
    assert "↓ 9 more below" in shown(0) and "above" not in shown(0)
    assert "↑ 14 more above" in shown(29) and "below" not in shown(29)
