"""The Tour's map, its felts and card backs, and the cabinet."""

from itertools import product

import pytest

from casino_tui.catalogue import FELT
from casino_tui.store.options import default_options_path
from casino_tui.tour.favours import FAVOURS
from casino_tui.tour.history import Tours
from casino_tui.tour.record import stored
from casino_tui.tour.run import Run, Try
from casino_tui.tour.screens.art import draw_icon, draw_map, draw_scenery
from casino_tui.tour.venues import VENUES
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.look import Depth, Ink, Look, palette
from casino_tui.ui.table.cards import LARGE, SMALL, card_picture
from scripts.picture import canvas_of
from tests.support import NOON, casino, write
from tests.ui.test_scenes import CLOTHS, POKER_ROOMS, faint_in

LOOKS = Look(), Look(ascii=True)
ROUTE = Run.new(0, 1).route
HALF_WAY = [pair[0] for pair in ROUTE[:3]]


def win(user, name, stops):
    run = Run(0, 1, 3, tuple(Try(stop, 1, True) for stop in range(stops)))
    row = stored(name, NOON, run)
    Tours(user.app.casino.cashier.history).keep(name, row)


def faint_text(canvas):
    cells = (cell for row in canvas.picture().rows for cell in row)
    return [
        where for ink in {ink for char, ink in cells if char not in " ▄"} for where in faint_in(ink)
    ]


def test_each_stop_and_poker_room_has_a_felt_and_a_back_of_its_own():
    assert FELT.choices[1:] == tuple(stop.id for stop in VENUES)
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


@pytest.mark.parametrize("size", [(76, 11), (80, 11), (99, 16), (110, 21), (196, 40)])
@pytest.mark.parametrize("look", LOOKS)
def test_the_map_names_every_venue_ahead_and_each_can_be_clicked(size, look):
    canvas, chosen = Canvas(*size, look), []
    draw_map(canvas, ROUTE, [], 0, chosen.append)
    rows = list(map("".join, canvas.chars))
    for venue in VENUES:
        (y,) = (y for y, row in enumerate(rows) if venue.sign in row)
        canvas.target_at(rows[y].index(venue.sign), y).action()
    assert chosen == [*range(len(VENUES))]
    assert "".join(rows).isascii() is look.ascii
    assert faint_text(canvas) == []


def test_the_road_is_lit_as_far_as_it_was_taken():
    canvas = Canvas(78, 11, Look())
    draw_map(canvas, ROUTE, HALF_WAY, 0, id)
    lit = [x for row in canvas.inks for x, ink in enumerate(row) if "path_lit" in ink]
    assert (min(lit), max(lit)) == (0, 37), "It ends where the road forks for the fourth stop."


@pytest.mark.parametrize(
    ("draw", "things"), [(draw_icon, FAVOURS), (draw_scenery, [venue.id for venue in VENUES])]
)
def test_each_favour_and_each_venue_has_a_picture_of_its_own(draw, things):
    canvases = {each: Canvas(40, 7, Look()) for each in things}
    for each, canvas in canvases.items():
        draw(canvas, each)
    assert len({str(canvas.picture().rows) for canvas in canvases.values()}) == len(things)


def test_each_twist_and_tip_fits_one_row():
    assert max(len(words) for venue in VENUES for words in (venue.twist, venue.tip)) <= 76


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
        assert "★ 12 of 30 ★ 0 of 30 ★ 0 of 30" in user.words.replace("▄", "")
        assert faint_text(canvas_of(user.app)) == []
        user.app.casino.options.override("ascii", True)
        user.app.redraw()
        assert "".join(user.text.splitlines()[1:-1]).count("?") == 6  # Four venues, two cups.
