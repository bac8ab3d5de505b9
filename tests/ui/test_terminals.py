"""Where terminals differ: the width of text, colours, the keyboard and the link's pace."""

import os
import re
from threading import Timer
from unicodedata import category

import pytest
from rich.cells import cell_len
from rich.color import ColorSystem
from textual.driver import Driver

from casino_tui.ui.kit import internals
from casino_tui.ui.kit.backlog import PATIENCE, Backlog
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.look import Look
from casino_tui.ui.kit.painter import changes, whole_row
from casino_tui.ui.kit.text import cut, width_of, wrapped
from scripts.stage import Scene, WoundClock, stage

NAMES = ["प्रिया", "தமிழ்", "李娜", "Zoe\u0308", "A👨‍👩‍👧", "A❤️", "A🇮🇳", "น้ำ", "a\xadb"]
MEASURES = {
    "as tmux": lambda char: 1 if category(char) == "Mc" else cell_len(char),
    "all narrow": lambda char: 0 if category(char)[0] in "MC" else 1,
    "all wide": lambda char: 1 if char.isascii() else 2,
}


def row_shown(codes, measure):
    """The one row of a terminal that measures each character in its own way."""
    cells, x = ["#"] * 40, 0
    for column, char in re.findall(r"\x1b\[1;(\d+)H|\x1b\[[\d;]*m|(.)", codes):
        if column:
            x = int(column) - 1
        elif char:
            width = measure(char)
            cells[x : x + width] = [char, ""][:width]
            cells[x - 1] += "" if width else char
            x += width
    return cells


def heading(name, balance):
    canvas = Canvas(40, 1, Look())
    canvas.write(2, 0, f"{name}  {balance}")
    return canvas


@pytest.mark.parametrize("measure", MEASURES.values(), ids=MEASURES)
@pytest.mark.parametrize("name", NAMES)
def test_what_follows_a_name_keeps_its_place_however_the_name_is_measured(name, measure):
    before, after, end = heading(name, "$1,000"), heading(name, "$990"), 2 + width_of(name)
    first = whole_row(before, 0, ColorSystem.TRUECOLOR)
    [second] = changes(before, after, ColorSystem.TRUECOLOR)
    for codes, canvas in ((first, before), (first + second, after)):
        cells = row_shown(codes, measure)
        assert (cells[end:], "#" in cells) == (canvas.chars[0][end:], False)


def test_vowel_signs_get_room_and_are_never_cut_from_their_letter():
    codes = whole_row(heading("प्रिया", "$990"), 0, ColorSystem.TRUECOLOR)
    assert "".join(row_shown(codes, MEASURES["as tmux"])).strip() == "प्रिया  $990"
    assert [cut("प्रिया", width) for width in (5, 4, 3, 1, 0)] == ["प्रिया", "प्रि…", "प्…", "…", ""]
    assert [row[-1].text for row in wrapped("प्रिया", 4)] == ["प्रि", "या"]


@pytest.mark.parametrize(
    ("variables", "colours"),
    [
        ({"TERM": "xterm-ghostty"}, "truecolor"),
        ({"TERM": "alacritty"}, "truecolor"),
        ({"TERM": "foot-extra"}, "truecolor"),
        ({"TERM": "xterm-kitty"}, "truecolor"),
        ({"TERM": "xterm-direct"}, "truecolor"),
        ({"TERM": "tmux-256color"}, "256"),
        ({"TERM": "xterm"}, "standard"),
    ],
    ids=str,
)
def test_a_terminal_is_known_by_its_name_when_ssh_drops_colorterm(variables, colours):
    os.environ.pop("COLORTERM", None)
    os.environ.update(variables)
    assert stage(Scene()).console.color_system == colours


@pytest.mark.parametrize(("value", "is_off"), [("", False), ("1", True), ("0", True)])
def test_only_a_no_color_with_a_value_turns_colour_off(value, is_off):
    os.environ["NO_COLOR"] = value
    assert stage(Scene()).look().no_colour is is_off


async def test_windows_is_not_asked_for_kitty_keys():
    class WindowsDriver(Driver):
        start_application_mode = stop_application_mode = disable_input = None

        def write(self, data):
            written.append(data)

    written, driver = [], internals.mended_driver(WindowsDriver)(stage(Scene()))
    for code in ("\x1b[?1049h", "\x1b[>1u", "text"):
        driver.write(code)
    assert written == ["\x1b[?1049h", "text"]


def link(round_trip, pace):
    """A backlog that has seen an empty frame and a whole screen cross a link."""
    clock = WoundClock()
    backlog = Backlog(clock.now)
    for size in (0, 20_000):
        backlog.sent(size)
        clock.time += round_trip + size / pace
        backlog.answered()
    return backlog, clock


@pytest.mark.parametrize("round_trip", [0.001, 0.2])
@pytest.mark.parametrize(("pace", "frames"), [(50_000, 1), (5_000_000, 11)])
def test_frames_queue_on_a_quick_link_however_long_and_not_on_a_slow_one(round_trip, pace, frames):
    backlog, _ = link(round_trip, pace)
    for _ in range(frames):
        assert not backlog.is_long
        backlog.sent(4000)
    assert backlog.is_long
    backlog.answered()
    assert not backlog.is_long


def test_a_lost_answer_or_a_silent_terminal_does_not_freeze_the_screen():
    backlog, clock = link(0.001, 50_000)
    silent = Backlog(clock.now)
    for each in (backlog, silent):
        each.sent(99_000)
    assert (backlog.is_long, silent.is_long) == (True, False)
    clock.time += PATIENCE + 0.1
    assert not backlog.is_long


def test_the_last_answer_is_not_left_for_the_shell():
    backlog, _ = link(0.001, 50_000)
    backlog.sent(10)
    answers = []
    Timer(0.02, lambda: (answers.append("late"), backlog.answered())).start()
    backlog.wait_for_answers()
    assert answers == ["late"]
