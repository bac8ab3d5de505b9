"""A quoted value may run over several lines, and a stray quote takes no other line with it."""

import pytest

from casino_tui.errors import FileError, Refusal
from casino_tui.games.barrel.barrel_file import read_barrel
from casino_tui.player import Outcome, Player
from casino_tui.store import PlayerRepository
from tests.support import D, cashier, save_round, saved, write

ENDS = pytest.mark.parametrize("end", ["\n", "\r\n", "\r"], ids=repr)


def play(path, *names):
    """Each of these wins $1, and the file's text is returned."""
    players = PlayerRepository(path)
    players.sign_in(players.find(name) or Player(name, D(100)) for name in names)
    save_round(players, [Outcome(name, D(1), True) for name in names])
    return path.read_bytes().decode()


def problems(path):
    return [str(problem) for problem in PlayerRepository(path).file.problems]


@ENDS
@pytest.mark.parametrize("header", ["", "Name,Balance,Wins\n"])
@pytest.mark.parametrize("name", ['"Ann\nLee"', '"Ann\n\nLee"', '"Ann ""A""\nMay\nLee"'])
def test_a_name_with_a_line_break_is_one_bad_row_that_a_save_leaves_alone(name, header, end):
    text = f"{header}Bo,5,0\n{name},100,3\nCy,7,0\nDi,x,0\n".replace("\n", end)
    path, first = write(text), 2 + bool(header)
    assert list(saved()) == ["Bo", "Cy"]
    assert problems(path) == [
        f"line {first}: the name has a line break in it",
        f"line {text.count(end)}: the balance 'x' is not a number",
    ]
    expected = text.replace("Bo,5,0", "Bo,6,1").replace("Cy,7,0", "Cy,8,1") + f"Lee,101,1{end}"
    assert play(path, "Bo", "Cy", "Lee") == expected


def test_nobody_gets_a_fresh_account_under_the_broken_name():
    with pytest.raises(Refusal, match="line 1: the name has a line break"):
        cashier('"Ann\nLee",100,3\n').admit("Ann Lee")


@ENDS
@pytest.mark.parametrize("last_end", ["", "\n"])
def test_a_line_break_in_a_heading_or_a_note_is_read_and_kept(end, last_end):
    text = 'Name;Balance;"Number\nof wins";Notes\nBo;5;0;\nAnn;9;2;"likes\nbaccarat"'
    path = write((text + last_end).replace("\n", end))
    assert (saved(), problems(path)) == ({"Bo": ("5", 0), "Ann": ("9", 2)}, [])
    expected = text.replace("9;2", "10;3") + "\nCy;101;1;\n"
    assert play(path, "Ann", "Cy") == expected.replace("\n", end)


@pytest.mark.parametrize(
    ("rest", "names"),
    [
        ("Bo,5,0,\nCy,7,0,\n", ["Bo", "Cy"]),
        ('Bo,5,0,\n"Vale, Teo",7,0,\n', ["Bo", "Vale, Teo"]),
        ('Bo,5,0,\nCy,7,0,6 ft 2"\n', ["Bo", "Cy"]),
        ('Bo,5,0,6 ft 2"\n', ["Bo"]),
        ('Bo,5,0,"two\nlines"\n', ["Bo"]),
    ],
)
@pytest.mark.parametrize("stray", ['"Ann,9,2,', 'Ann,"9,2,', 'Ann,9,2,"new'])
def test_an_unclosed_quote_swallows_no_row_after_it(stray, rest, names):
    text = f"Name,Balance,Wins,Notes\n{stray}\n{rest}"
    path = write(text)
    assert (list(saved()), problems(path)) == (names, ["line 2: a quote is not closed"])
    assert f"\n{stray}\nBo,6,1," in play(path, "Bo", "Di")
    assert list(saved()) == [*names, "Di"]


def test_a_barrel_names_the_line_break():
    with pytest.raises(FileError, match="line 2: the company has a line break"):
        read_barrel(write('Food,Pies,5\nFood,"Noodle\nComet",25\n'))
