"""Promises that hold on every screen."""

import pytest
from rich.cells import cell_len

from scripts.picture import canvas_of, svg
from scripts.scenes import SCENES
from scripts.stage import stage, type_keys
from tests.support import casino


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
