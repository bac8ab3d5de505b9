from collections import Counter
from random import Random

import pytest

from casino_tui.cast import CAST, Banter, Occasion, character_named, pick_rivals
from casino_tui.errors import Refusal

STYLES = {"timid", "steady", "wild", "doubler", "copycat", "lurker", "chaser", "tactician", "shark"}
REUNIONS = (Occasion.BEAT_YOU_BEFORE, Occasion.LOST_TO_YOU_BEFORE)


def test_names_are_short_and_told_apart_by_two_letters():
    assert len({each.name[:2] for each in CAST}) == len(CAST) == 14
    assert all(each.name.isalpha() and len(each.name) <= 7 for each in CAST)
    assert all(0 < len(each.about) <= 50 for each in CAST)


def test_every_style_has_a_character_and_shark_has_three():
    counts = Counter(each.style for each in CAST)
    assert set(counts) == STYLES
    assert counts["shark"] == 3


def test_remarks_are_short_plain_and_all_different():
    lines = []
    for character in CAST:
        for occasion in Occasion:
            assert len(character.remarks[occasion]) in ((1,) if occasion in REUNIONS else (2, 3))
            lines += character.remarks[occasion]
    assert [line for line in lines if not (0 < len(line) <= 56 and line.isascii())] == []
    assert len(set(lines)) == len(lines)


def test_a_character_is_found_by_any_spelling():
    assert character_named(" AGNES ").name == "Agnes"
    assert character_named("Ivy") is None


@pytest.mark.parametrize("seed", range(20))
def test_a_style_gets_its_own_characters_before_any_is_lent(seed):
    styles = [None, "timid", "timid", "copycat", "shark", "shark"]
    rivals = pick_rivals(styles, ["FINN"], Random(seed))
    assert rivals == pick_rivals(styles, ["FINN"], Random(seed))
    assert len({rival.name for rival in rivals} - {"Finn"}) == 6
    assert [rival.style for rival in rivals] == [character_named(rivals[0].name).style, *styles[1:]]
    assert (rivals[1].name, rivals[3].name) == ("Ludo", "Polly")
    assert {rivals[4].name, rivals[5].name} == {"Agnes", "Imani"}


def test_anyone_can_be_picked():
    names = {pick_rivals([None], [], Random(seed))[0].name for seed in range(200)}
    assert names == {each.name for each in CAST}


def test_more_rivals_than_are_free_is_refused():
    with pytest.raises(Refusal, match="not enough rivals"):
        pick_rivals([None] * 14, ["Gus"], Random(1))


def test_banter_runs_out_and_never_repeats():
    banter = Banter(Random(1))
    for character in CAST:
        for occasion, lines in character.remarks.items():
            assert {banter.remark(character.name, occasion) for _ in lines} == set(lines)
            assert banter.remark(character.name, occasion) == ""
    assert banter.remark("Ivy", Occasion.GREETING) == ""
