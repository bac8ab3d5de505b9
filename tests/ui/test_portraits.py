from itertools import product

import pytest

from casino_tui.cast import CAST
from casino_tui.ui.kit.look import Depth, Ink, Look, palette
from casino_tui.ui.table.portraits import (
    FEATURES,
    LARGE,
    MEDIUM,
    SMALL,
    Mood,
    face_of,
    person,
    portrait,
    seat_colour,
)
from tests.ui.test_scenes import THEMES, faint_in

SIZES = (SMALL, MEDIUM, LARGE)
LOOKS = (Look(), Look(ascii=True))


def cells(picture):
    return tuple(cell for row in picture.rows for cell in row)


@pytest.mark.parametrize(("size", "look"), list(product(SIZES, LOOKS)))
def test_every_rival_in_every_mood_fills_the_size_and_is_like_no_other(size, look):
    pictures = [portrait(each.name, True, size, look, mood) for each in CAST for mood in Mood]
    assert {(picture.width, picture.height) for picture in pictures} == {size}
    assert len(set(map(cells, pictures))) == len(pictures)
    roles = {role for picture in pictures for _, ink in cells(picture) for role in ink[:2]}
    assert roles - {""} <= set(palette("emerald", Depth.TRUE))
    if look.ascii:
        assert all(char.isascii() for picture in pictures for char, _ in cells(picture))


@pytest.mark.parametrize(("size", "look"), list(product(SIZES, LOOKS)))
def test_each_feature_changes_a_persons_face(size, look):
    plain = (0, 0, 0, 0)
    for at, (feature, choices) in enumerate(FEATURES.items()):
        faces = [(*plain[:at], each, *plain[at + 1 :]) for each in range(len(choices))]
        pictures = [person(face, size, look) for face in faces]
        assert {(each.width, each.height) for each in pictures} == {size}
        is_colour_alone = look.outlines and feature in ("Skin", "Colour")
        assert len(set(map(cells, pictures))) == (1 if is_colour_alone else len(choices))


def test_a_face_is_drawn_from_the_name_until_one_is_chosen():
    names = ["Agnes", "Max", "Émile", "李", "7up", "ßen", "[b]"]
    assert len({face_of(name, Look()) for name in names}) == len(names)
    assert face_of("max", Look()) == face_of("Max", Look(faces=frozenset({("max", "x")})))
    assert face_of("Max", Look(faces=frozenset({("max", "2763")}))) == (2, 7, 6, 3)
    agnes, rival = (portrait("Agnes", each, SMALL, Look(), colour="seat3") for each in (0, 1))
    assert cells(agnes) != cells(rival) and any("seat3" in ink for _, ink in cells(agnes))


def test_a_rival_who_is_out_is_grey():
    for character, size in product(CAST, SIZES):
        for char, ink in cells(portrait(character.name, True, size, Look(), Mood.OUT)):
            shown = (ink.ground,) if char == " " else ink[:2]
            assert all(role.startswith("ash") for role in shown if role)


def test_seat_colours_are_distinct_and_readable_in_every_theme():
    roles = [seat_colour(index) for index in range(7)]
    inks = [Ink(role, ground) for role in roles for ground in ("shade", "felt")]
    assert [fault for ink in inks for fault in faint_in(ink)] == []
    for theme, depth in product(THEMES, Depth):
        assert len({palette(theme, depth)[role] for role in roles}) == 7
