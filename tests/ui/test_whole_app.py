"""Promises that hold on every screen."""

import pytest

from casino_tui.ui.kit.drawing import Drawing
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


async def test_no_color_draws_no_colour(monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    async with casino("play", "punto-banco", "Teo") as user:
        assert "╭───────╮" in await user.type("b\n")
        styles = {s.style for strip in user.app.screen._compositor.render_strips() for s in strip}
        assert not any(style.color or style.bgcolor for style in styles)
        assert any(style.reverse for style in styles)


async def test_a_screen_that_is_covered_is_not_drawn():
    async with casino() as user:
        menu = user.app.front.query_one(Drawing)
        await user.type("s")
        before = menu.canvas
        await user.pilot.resize_terminal(100, 30)
        assert (menu.canvas is before, user.app.showing is canvas_of(user.app)) == (True, True)
