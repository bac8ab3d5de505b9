"""Promises that hold on every screen."""

from random import Random

import pytest
from rich.cells import cell_len

from casino_tui.money import Money
from casino_tui.player import STARTING_BALANCE
from casino_tui.store import PlayerRepository
from scripts.picture import canvas_of, svg
from scripts.scenes import SCENES
from scripts.stage import PLAYERS, stage, type_keys
from tests.support import casino, write


def staged(scene):
    """Rich's export of a table in pixels is some 400 KB, so the snapshots use our own."""
    app = stage(scene)
    app.export_screenshot = lambda **_: svg(canvas_of(app))
    return app


@pytest.mark.parametrize("size", [(80, 24), (120, 40)], ids=["80x24", "120x40"])
@pytest.mark.parametrize("name", SCENES)
def test_snapshot(name, size, snap_compare):
    scene = SCENES[name]
    assert snap_compare(
        staged(scene), terminal_size=size, run_before=lambda pilot: type_keys(pilot, scene.keys)
    )


def test_snapshot_of_a_window_that_is_too_small(snap_compare):
    assert snap_compare(staged(SCENES["menu"]), terminal_size=(50, 12))


@pytest.mark.parametrize("name", SCENES)
async def test_every_screen_has_help_and_can_be_drawn_in_ascii_at_any_size(name):
    scene = SCENES[name]
    async with casino(*scene.arguments, "--ascii", players=scene.players, seed=scene.seed) as user:
        await user.type(scene.keys)
        for size in ((80, 24), (101, 31), (200, 60)):
            await user.pilot.resize_terminal(*size)
            rows = (await user.type("")).splitlines()
            assert [cell_len(row) for row in rows] == [size[0]] * size[1]
            assert {char for row in rows for char in row if not char.isascii()} <= set("李娜")
        await user.pilot.press("f1")
        assert ("Everywhere" in user.text) is (name != "help")


async def test_no_color_draws_no_colour(monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    async with casino("play", "punto-banco", "Teo") as user:
        assert "╭───────╮" in await user.type("b\n")
        styles = {s.style for strip in user.app.screen._compositor.render_strips() for s in strip}
        assert not any(style.color or style.bgcolor for style in styles)
        assert any(style.reverse for style in styles)


KEYS = [
    *"pbtpbhhssdprynnkkjolmacv123559 ?gx李",
    *"\n" * 9,
    *"\x1b\t\b↑↓←→",
    "Ivy\n",
    "Oz\n",
    "Teo\n\n",
    "3\n",
]
SIZES = [(80, 24), (80, 24), (81, 33), (120, 40), (200, 60), (116, 24), (40, 10)]


@pytest.mark.parametrize("seed", range(8))
async def test_random_keys_clicks_and_resizes_never_crash_or_lose_a_cent(seed):
    rng = Random(seed)
    start = {player.name: player for player in PlayerRepository(write(PLAYERS)).all()}
    game = ["punto-banco", "blackjack", "barrel", "video-poker"][seed // 2]
    people = ["Khosro"] if game == "video-poker" else ["Khosro", "Mara"]
    flags = "--decks", "1", "--punto-rules", "casino", "--computers", str(seed % 2)
    async with casino("play", game, *people, *flags, seed=seed, animated=seed % 2) as user:
        user.app.close_up = lambda: None  # A stray E would end the test early.
        for _ in range(70):
            if (
                user.app.casino.visit is None and rng.random() < 0.3
            ):  # This seats, but plays nothing.
                user.app.go_home()
                user.app.front.attempt(
                    lambda: user.app.front.open_game(game, ["Khosro", "Ivy"][: len(people)])
                )
                await user.app.finish_screen_changes()
            await user.type("".join(rng.choices(KEYS, k=8)))
            if seed % 2:
                await user.wait(rng.choice([0.05, 0.2]))
            await user.click_at(*map(rng.randrange, user.app.size))
            if rng.random() < 0.15 or user.app.front.is_too_small:
                await user.pilot.resize_terminal(*rng.choice(SIZES))
        await user.type("")
        history, rounds = user.app.casino.cashier.history, 0
        for player in PlayerRepository(user.app.casino.cashier.players.path).all():
            before = start.get(player.name)
            balance, wins = (before.balance, before.wins) if before else (STARTING_BALANCE, 0)
            for entry in history.entries(player.name):
                balance = STARTING_BALANCE if entry.game == "restart" else balance + entry.net
                wins += entry.won
                rounds += 1 if entry.game == game else 0
                assert entry.balance == balance >= Money(0)
            assert (player.balance, player.wins) == (balance, wins)
        assert rounds, "The random keys played no round."
