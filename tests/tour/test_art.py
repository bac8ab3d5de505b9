"""The Tour's map, its felts and card backs, and the cabinet."""

from itertools import product

import pytest

from casino_tui.catalogue import FELT
from casino_tui.store.options import default_options_path
from casino_tui.tour.history import Tours
from casino_tui.tour.record import stored
from casino_tui.tour.run import FavourKind, Run, Try
from casino_tui.tour.screens.favours import favour_icon
from casino_tui.tour.screens.map_art import Marker, draw_map
from casino_tui.tour.stops import STOPS
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.look import Depth, Ink, Look, palette
from casino_tui.ui.table.cards import LARGE, SMALL, card_picture
from scripts.picture import canvas_of
from tests.support import NOON, casino, write
from tests.ui.test_scenes import CLOTHS, POKER_ROOMS, faint_in

LOOKS = Look(), Look(ascii=True)
HALF_WAY = [Marker((n < 3, n < 2, False), n <= 3, n < 3) for n in range(len(STOPS))]


def win(user, name, stops):
    run = Run(0, 1, tuple(Try(stop, 1) for stop in range(stops)))
    row = stored(name, NOON, run)
    Tours(user.app.casino.cashier.history).keep(name, row)


def faint_text(canvas):
    cells = (cell for row in canvas.picture().rows for cell in row)
    return [
        where for ink in {ink for char, ink in cells if char not in " ▄"} for where in faint_in(ink)
    ]


def test_each_stop_and_poker_room_has_a_felt_and_a_back_of_its_own():
    assert FELT.choices[1:] == tuple(stop.id for stop in STOPS)
    for theme, depth in product(("emerald", "ivory"), (Depth.TRUE, Depth.INDEXED)):
        # There are too few dark shades among 256 colours for a room to differ from every stop.
        for cloths in (CLOTHS,) if depth is Depth.TRUE else (("", *FELT.choices[1:]), POKER_ROOMS):
            assert len({palette(theme, depth, cloth)["felt"] for cloth in cloths}) == len(cloths)
    for size, ascii in product((SMALL, LARGE), (False, True)):
        backs = (card_picture(None, size, Look(ascii=ascii, cloth=cloth)) for cloth in CLOTHS)
        assert len({str(back.rows) for back in backs}) == len(CLOTHS)


def test_text_can_be_read_on_every_felt():
    colours = "text", "dim", "gold", "good", "bad", "player", "banker", "tie"
    inks = [Ink(*each) for each in product(colours, ("felt_bright", "felt_dark", "shade"))]
    inks += [Ink(f"seat{n}", "shade") for n in range(7)] + [Ink("back", "paper")]
    assert [where for ink in inks for where in faint_in(ink) if where[1]] == []


@pytest.mark.parametrize("size", [(76, 9), (78, 11), (99, 16), (110, 17), (116, 22), (196, 40)])
@pytest.mark.parametrize("look", LOOKS)
def test_the_map_names_every_stop_and_each_can_be_clicked(size, look):
    for here in range(len(STOPS)):
        canvas, chosen = Canvas(*size, look), []
        draw_map(canvas, HALF_WAY, 1, here, chosen.append)
        rows = list(map("".join, canvas.chars))
        for stop in STOPS:
            (y,) = (y for y, row in enumerate(rows) if stop.name in row)
            canvas.target_at(rows[y].index(stop.name), y).action()
        (y,) = (y for y, row in enumerate(rows) if "You" in row)
        canvas.target_at(rows[y].index("You"), y).action()
        assert chosen == [*range(len(STOPS)), here]
    text = "".join(rows)
    assert (">The Paddle Steamer **.<" if look.ascii else "▸The Paddle Steamer ★★○◂") in text
    assert text.isascii() is look.ascii
    assert faint_text(canvas) == []


def test_the_road_is_lit_as_far_as_the_next_stop():
    canvas = Canvas(78, 11, Look())
    draw_map(canvas, HALF_WAY, 0, 3, id)
    lit = [x for row in canvas.inks for x, ink in enumerate(row) if "path_lit" in ink]
    token = next(row for row in map("".join, canvas.chars) if "You" in row).index("You")
    assert (min(lit), max(lit)) == (0, token)


@pytest.mark.parametrize("look", LOOKS)
def test_each_favour_has_an_icon_of_one_size(look):
    icons = [favour_icon(kind, look) for kind in FavourKind]
    assert {(icon.width, icon.height) for icon in icons} == {(13, 5)}
    assert len({str(icon.rows) for icon in icons}) == len(FavourKind)


async def test_only_a_felt_that_someone_here_has_won_is_offered_or_used():
    default_options_path().parent.mkdir(parents=True)
    write('felt = "steamer"\n', default_options_path())
    async with casino("play", "blackjack", "Ivy") as user:
        win(user, "Teo", 2)
        assert "Nobody here has won a felt" in await user.type("\x1bo↑↑↑→")
        assert ("[theme]" in user.text, canvas_of(user.app).look.cloth) == (True, "")
        win(user, "Ivy", 2)
        await user.type("\x1bo↑↑↑")
        assert "Felt theme kitchen [steamer] " in user.words
        assert ("saloon" in user.text, canvas_of(user.app).look.cloth) == (False, "steamer")
        await user.type("←")
        assert 'felt = "kitchen"' in default_options_path().read_text()
        user.app.front.cloth = "ball"
        await user.type("?")
        assert canvas_of(user.app).look.cloth == "ball"


async def test_the_cabinet_holds_what_was_won():
    async with casino() as user:
        win(user, "Ivy", 6)
        await user.type("snIvy\nc")
        assert "★ 12 of 18 ★ 0 of 18 ★ 0 of 18" in user.words.replace("▄", "")
        assert faint_text(canvas_of(user.app)) == []
        user.app.casino.options.override("ascii", True)
        user.app.redraw()
        assert "".join(user.text.splitlines()[1:-1]).count("?") == 2  # The two harder Tours' cups.
