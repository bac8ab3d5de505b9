"""No clock or deal runs while the player cannot see it."""

import pytest
from textual.events import Key

from casino_tui.ui.kit import process
from casino_tui.ui.kit.clock import PausableClock
from scripts.stage import WoundClock
from tests.support import casino


async def behind_the_help(user, monkeypatch):
    await user.type("?")
    await user.wait(60)
    await user.type("\x1b")


async def in_a_small_window(user, monkeypatch):
    await user.resize(40, 10)
    await user.wait(60)
    await user.resize(80, 24)


async def suspended(user, monkeypatch):
    monkeypatch.setattr(process, "suspend", lambda app: setattr(app.clock, "time", 60))
    user.app.post_message(Key("ctrl+z", None))
    await user.wait(0)


@pytest.mark.parametrize("away", [behind_the_help, in_a_small_window, suspended])
async def test_a_paced_drill_goes_on_from_the_card_that_was_showing(away, monkeypatch):
    async with casino() as user:
        await user.type("tr\n")
        assert "Card 1 of" in await user.wait(0.1)
        await away(user, monkeypatch)
        assert "Card 1 of" in await user.wait(0.1)
        assert user.app.front.clock.now() == pytest.approx(0.2)
        assert "Card 1 of" not in await user.wait(3)


async def test_a_deal_waits_for_a_window_that_is_too_small():
    async with casino("play", "punto-banco", "Teo", animated=True) as user:
        await user.type("b\n")
        await in_a_small_window(user, None)
        assert "Dealing" in user.text
        assert "Play again?" in await user.wait(3)


def test_an_alarm_keeps_what_was_left_of_its_wait():
    wound, rung = WoundClock(), []
    clock = PausableClock(wound)
    clock.after(5, lambda: rung.append("kept"))
    cancelled = clock.after(5, lambda: rung.append("cancelled"))
    wound.time = 2
    clock.pause()
    cancelled.cancel()
    wound.time = 100
    clock.resume()
    [alarm] = [each for each in wound.alarms if each.action]
    alarm.action()
    assert (alarm.due, clock.now(), rung) == (103, 2, ["kept"])
