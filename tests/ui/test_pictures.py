"""The art: its cards and chips, and what is sent to draw it."""

from itertools import product
from random import Random

import pytest
from rich.color import ColorSystem

from casino_tui.cards import Card, Rank, Suit
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.look import Look
from casino_tui.ui.kit.painter import changes
from casino_tui.ui.table.cards import SIZES, card_picture, fan, narrowest
from casino_tui.ui.table.chips import chips_in, stack_picture
from tests.support import D
from tests.ui.painting import meant, painted

PACK = [Card(rank, suit) for rank, suit in product(Rank, Suit)]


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


@pytest.mark.parametrize(("width", "rows"), [(5, 2), (5, 3), (7, 2), (7, 3), (7, 6), (11, 7)])
def test_a_stack_shows_its_largest_chip_on_top_and_is_never_cut_off(width, rows):
    picture = stack_picture(D(141), width, rows, Look())
    top = next(row for row in picture.rows if any(ink.ground or char != " " for char, ink in row))
    assert "hundred" in {role for _, ink in top for role in ink[:2]}
    assert not top[0][1].ground, "A chip that fits has a round corner."


def test_sending_the_changes_shows_what_was_drawn():
    def scribble():
        canvas = Canvas(40, 12, Look())
        for _ in range(4):
            x, y = rng.randrange(-3, 40), rng.randrange(-3, 12)
            canvas.paste(x, y, card_picture(rng.choice([None, *PACK]), SIZES[3], Look()))
            words, ink = rng.choice(["李娜 x", "Ivy"]), rng.choice(["gold bold", "ink on chip"])
            canvas.write(rng.randrange(40), rng.randrange(12), words, ink)
        return canvas

    rng = Random(1)
    for _ in range(30):
        first, second = scribble(), scribble()
        assert painted(first, second) == meant(second)
        assert changes(second, second, ColorSystem.TRUECOLOR) == []
