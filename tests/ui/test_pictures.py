"""The art: its contrast, its cards and chips, and what is sent to draw it."""

from functools import cache
from itertools import product
from random import Random

import pyte
import pytest
from rich.cells import cell_len
from rich.color import ColorSystem
from textual.events import Key

from casino_tui.cards import Card, Rank, Suit
from casino_tui.store.options import TABLE_OPTIONS
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.look import Depth, Look
from casino_tui.ui.kit.painter import changes
from casino_tui.ui.table.card_faces import SIZES, card_picture
from casino_tui.ui.table.cards import fan, narrowest
from casino_tui.ui.table.chips import chips_in
from scripts.picture import canvas_of, colours_of
from scripts.scenes import SCENES
from tests.support import D, casino

THEMES = next(option.choices for option in TABLE_OPTIONS if option.name == "theme")
PACK = [Card(rank, suit) for rank, suit in product(Rank, Suit)]
ORNAMENT = set(" ▀▄█▌▎░─│╭╮╰╯━┃┏┓┗┛·")
ASCII_ORNAMENT = set("-|+=#.:'")
# Blocks, box drawing and these are in DejaVu, Menlo, Cascadia and Fira alike.
COMMON_GLYPHS = ORNAMENT | set("♠♥♦♣•●○◦▸◂↑↓…▒★✓李娜")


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
    """The themes and depths in which an ink has too little contrast."""
    return [
        (theme, depth.name, *ink[:2], round(ratio, 1))
        for theme, depth in product(THEMES, Depth)
        if (ratio := contrast(Look(theme, depth=depth).style(ink))) < (4.5, 3, 3)[depth - 1]
    ]


@pytest.mark.parametrize("name", SCENES)
async def test_every_screen_has_help_contrast_common_glyphs_and_an_ascii_form(name):
    scene, cells = SCENES[name], set()

    def drawn(*, ascii):
        user.app.casino.options.override("ascii", ascii)
        user.app.redraw()
        return canvas_of(user.app).picture().rows

    async with casino(*scene.arguments, players=scene.players, seed=scene.seed) as user:
        await user.type(scene.keys)
        for size in ((80, 24), (101, 31), (120, 40), (200, 60)):
            await user.resize(*size)
            rows = ["".join(char for char, _ in row) for row in drawn(ascii=True)]
            assert [cell_len(row) for row in rows] == [size[0]] * size[1]
            assert {char for row in rows for char in row if not char.isascii()} <= set("李娜")
            cells.update(*drawn(ascii="--ascii" in scene.arguments))
        user.app.post_message(Key("f1", None))
        assert ("Everywhere" in await user.type("")) is (name != "help")
    assert {char for char, _ in cells if not char.isascii()} <= COMMON_GLYPHS
    ornament = ORNAMENT | (ASCII_ORNAMENT if "--ascii" in scene.arguments else set())
    inks = {ink for char, ink in cells if char and char not in ornament}
    assert [where for ink in inks for where in faint_in(ink)] == []


@pytest.mark.parametrize("outlines", [False, True])
@pytest.mark.parametrize("size", SIZES)
def test_no_two_cards_look_alike_however_little_of_them_shows(size, outlines):
    for showing in range(4, size.width + 1):
        pictures = (card_picture(c, size, Look(ascii=outlines), showing % size.width) for c in PACK)
        strips = {tuple(tuple(row[:showing]) for row in each.rows) for each in pictures}
        assert len(strips) == len(PACK), showing


@pytest.mark.parametrize("size", SIZES)
def test_a_hand_stays_in_its_room_and_every_rank_is_clear_of_the_next_card(size):
    rng = Random(1)
    for count, spare in product(range(2, 12), range(0, 40, 3)):
        cards = rng.sample(PACK, count)
        width = narrowest(cards, size) + spare
        columns = fan(cards, size, width)
        assert columns[0] >= 0 and columns[-1] + size.width < width
        for card, x, next_x in zip(cards, columns, columns[1:], strict=False):
            assert next_x - x >= len(card.rank.symbol) + 2


def test_a_stack_adds_up_to_its_amount_and_a_large_one_is_tall():
    assert chips_in(D(1639), 20) == [1000, 500, 100, 25, 5, 5, 1, 1, 1, 1]
    assert chips_in(D(10**12), 3) == [1000] * 3
    assert chips_in(D(1000), 20) == [500, 100, 100, 100, 100, 100]


def test_sending_the_changes_shows_what_sending_everything_would():
    def shown(*codes):
        screen = pyte.Screen(40, 12)
        pyte.Stream(screen).feed("".join(codes))
        cells = (screen.buffer[y][x] for y in range(12) for x in range(40))
        return [(c.data, c.bg, c.bold, c.data.strip() and c.fg) for c in cells]

    def scribble():
        canvas = Canvas(40, 12, Look())
        for _ in range(4):
            x, y = rng.randrange(-3, 40), rng.randrange(-3, 12)
            canvas.paste(x, y, card_picture(rng.choice([None, *PACK]), SIZES[3], Look()))
            words, ink = rng.choice(["李娜 x", "Ivy"]), rng.choice(["gold bold", "ink on chip"])
            canvas.write(rng.randrange(40), rng.randrange(12), words, ink)
        return canvas

    rng, blank = Random(1), Canvas(40, 12, Look(), "floor")
    for _ in range(30):
        first, second = scribble(), scribble()
        steps = (
            changes(*pair, ColorSystem.TRUECOLOR) for pair in ((blank, first), (first, second))
        )
        assert shown(*steps) == shown(changes(blank, second, ColorSystem.TRUECOLOR))
        assert changes(second, second, ColorSystem.TRUECOLOR) == ""
