"""Promises that hold on every screen."""

import re
from functools import cache
from itertools import product

import pytest
from rich.cells import cell_len
from syrupy.extensions.single_file import SingleFileSnapshotExtension, WriteMode
from textual.events import Key

from casino_tui.catalogue import FELT, TABLE_OPTIONS
from casino_tui.games.holdem.rooms import ROOMS
from casino_tui.ui.kit.commands import MOST_HINTS
from casino_tui.ui.kit.drawing import Drawing
from casino_tui.ui.kit.look import Depth, Look
from casino_tui.ui.kit.screen import HelpScreen
from scripts.picture import canvas_of, colours_of, svg
from scripts.scenes import SCENES
from tests.support import casino, few_and_soak
from tests.ui.painting import meant, painted

THEMES = next(option.choices for option in TABLE_OPTIONS if option.name == "theme")
POKER_ROOMS = tuple(room.id for room in ROOMS)
CLOTHS = "", *FELT.choices[1:], *POKER_ROOMS
ORNAMENT = set(" ▀▄█▌▎░─│╭╮╰╯━┃┏┓┗┛·")
ASCII_ORNAMENT = set("-|+=#.:'")
# Blocks, box drawing and these are in DejaVu, Menlo, Cascadia and Fira alike.
COMMON_GLYPHS = ORNAMENT | set("♠♥♦♣•●○◦▸◂↑↓…▒★✓李娜")
SNAPSHOT_SIZES, OTHER_SIZES = [(80, 24), (120, 40)], [(101, 31), (200, 60)]


class Picture(SingleFileSnapshotExtension):
    """One SVG for each scene and size."""

    _file_extension, _write_mode = "svg", WriteMode.TEXT


def contrast(style):
    """As the Web Content Accessibility Guidelines define it."""

    def light(colour):
        shares = (each / 255 for each in colour)
        r, g, b = (s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares)
        return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05

    darker, lighter = sorted(map(light, colours_of(style)))
    return lighter / darker


@cache
def faint_in(ink):
    """The themes, felts and depths in which an ink has too little contrast."""
    return [
        (theme, cloth, depth.name, *ink[:2], round(ratio, 1))
        for theme, cloth, depth in product(THEMES, CLOTHS, Depth)
        if (ratio := contrast(Look(theme, depth=depth, cloth=cloth).style(ink)))
        < (4.5, 3, 3)[depth - 1]
    ]


def opened(scene):
    return casino(*scene.arguments, players=scene.players, seed=scene.seed, runs=scene.runs)


@pytest.mark.parametrize("name", SCENES)
async def test_scene(name, snapshot):
    changed = []
    async with opened(SCENES[name]) as user:
        await user.type(SCENES[name].keys)
        for width, height in SNAPSHOT_SIZES:
            await user.resize(width, height)
            expected = snapshot(name=f"{width}x{height}", extension_class=Picture)
            changed += [] if svg(canvas_of(user.app)) == expected else [(width, height)]
    assert changed == [], "Look at the new picture, and accept it with --snapshot-update."


@pytest.mark.parametrize("name", few_and_soak(SCENES, every=12))
async def test_its_painting_contrast_glyphs_ascii_and_help(name):
    scene, cells = SCENES[name], set()
    is_ascii = "--ascii" in scene.arguments

    def drawn(*, ascii):
        user.app.casino.options.override("ascii", ascii)
        user.app.redraw()
        return canvas_of(user.app)

    async with opened(scene) as user:
        before = canvas_of(user.app)
        await user.type(scene.keys)
        assert len(user.app.front.hinted_commands()) <= MOST_HINTS
        for width, height in (*SNAPSHOT_SIZES, *OTHER_SIZES):
            await user.resize(width, height)
            canvas = canvas_of(user.app)
            assert re.search(r"  (\?|F1) Help $", "".join(canvas.chars[-1])), "The keys do not fit."
            cells.update(*map(zip, canvas.chars, canvas.inks))
            if (width, height) in SNAPSHOT_SIZES:
                # As in the app, a frame of the same size and look is sent as its changes.
                is_alike = (before.width, before.look) == (width, canvas.look)
                frames = (before, canvas) if is_alike else (canvas,)
                assert painted(*frames) == meant(canvas)
            rows = list(map("".join, drawn(ascii=True).chars))
            assert [cell_len(row) for row in rows] == [width] * height
            assert {char for row in rows for char in row if not char.isascii()} <= set("李娜")
            user.app.casino.options.override("ascii", is_ascii)
        user.app.post_message(Key("f1", None))
        await user.type("")
        assert isinstance(user.app.front, HelpScreen) is not name.startswith("help")
    assert {char for char, _ in cells if not char.isascii()} <= COMMON_GLYPHS
    ornament = ORNAMENT | (ASCII_ORNAMENT if is_ascii else set())
    inks = {ink for char, ink in cells if char and char not in ornament}
    assert [where for ink in inks for where in faint_in(ink)] == []


async def test_a_window_that_is_too_small(snapshot):
    async with casino(size=(50, 12)) as user:
        assert svg(canvas_of(user.app)) == snapshot(extension_class=Picture)


async def test_no_color_draws_no_colour(monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    async with casino("play", "punto-banco", "Teo") as user:
        assert "╭───────╮" in await user.type("b\n")
        cells = [cell for row in painted(canvas_of(user.app)) for cell in row]
        assert {cell.fg for cell in cells} | {cell.bg for cell in cells} == {"default"}
        assert any(cell.reverse for cell in cells)


async def test_a_screen_that_is_covered_is_not_drawn():
    async with casino() as user:
        menu = user.app.front.query_one(Drawing)
        await user.type("s")
        before = menu.canvas
        await user.pilot.resize_terminal(100, 30)
        assert (menu.canvas is before, user.app.showing is canvas_of(user.app)) == (True, True)
