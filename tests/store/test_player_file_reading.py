import os
from pathlib import Path

import pytest

from casino_tui.errors import FileError, Refusal
from casino_tui.games.barrel.barrel_file import read_barrel
from casino_tui.player import Outcome
from casino_tui.store import PlayerRepository, find_player_file
from tests.support import D, cashier, save_round, saved, write

TWO = {"Ana": ("1250.50", 3), "Bo Li": ("40", 0)}


@pytest.mark.parametrize(
    "content",
    [
        "Ana,1250.50,3\nBo Li,40,0\n",
        "Ana;1250,50;3\r\nBo Li;40;0",
        "Ana\t1,250.50\t3\rBo Li\t40\t0\r",
        "\n  Ana , 1250.5 , 3 ,\n,,\n \n Bo Li,40,0,,\n",
        '\ufeff"Ana","$1,250.50","3"\n "Bo Li" ,40,0\n"","",""\n',
        "Ana,$1,250.50,3\nBo Li,$40,0\n",
        "Friday's club\n\nWINS;Name;balance\n3;Ana;1.250,50\n0;Bo Li;40,00\n",
        "Club, 2026\n,Player,Notes,Balance ($),Number of wins\n,Ana,hi,1250.5,3\n,Bo Li,,40,0\n",
        "Full name,Total wins,Balance\nAna,3,1250.50\nBo Li,0,40\n",
        "Name,Victories,Balance\nAna,3,1250.50\nBo Li,0,40\n",
        "Ana,1.2505E3,3.0\nBo Li,39.99999999999999,0\n",
        "Ana;1 250,50;3\nBo Li;+40.;0\n",
    ],
)
def test_every_dialect_gives_the_same_players(content):
    assert PlayerRepository(write(content)).file.problems == []
    assert saved() == TWO


@pytest.mark.parametrize(
    ("text", "balance"),
    [
        ("-900", "-900"),
        ("-$5.5", "-5.50"),
        ("($5)", "-5"),
        ("$1,639", "1639"),
        ("1.234.567", "1234567"),
        ("0.125", "0.13"),
        ("1e-999999999", "0"),
        (",5", "0.50"),
    ],
)
def test_balances(text, balance):
    write(f"Ana;{text};0\n")
    assert saved() == {"Ana": (balance, 0)}


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("Cy;1.639;0", "could mean two amounts"),
        ("Cy;1,639;0", "could mean two amounts"),
        ("Cy;1,63,9;0", "not a number"),
        ("Cy;NaN;0", "not a number"),
        ("Cy;;0", "the balance is empty"),
        ("Cy;--5;0", "not a number"),
        ("Cy;1e999999999;0", "too large"),
        ("Cy;10000000000000;0", "too large"),
        ("Cy;" + "9" * 5000 + ";0", "too long"),
        ("Cy;5;-1", "wins '-1' is not a whole number"),
        ("Cy;5;1,5", "not a whole number"),
        ("Cy;5", "found 2"),
        ("Cy;5;1;2", "found 4"),
        ("Cy,5,1", "found 1"),
        ("Cy 5 1", "found 1"),
        ("Cy|5|1", "found 1"),
        ("Cy 5;1", "found 2"),
        ('"Cy;5;1', "quote is not closed"),
        ('Cy;"' + "x" * 200_000 + '";1', "limit of 10,000 characters"),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_row_is_reported_and_blocks_only_its_own_name(row, cause):
    desk = cashier(f"Ana;1250,50;3\n\n{row}\nBo Li;40;0\n")
    [problem] = desk.players.file.problems
    assert (problem.line, saved()) == (3, TWO)
    assert cause in problem.cause
    with pytest.raises(Refusal, match="line 3"):
        desk.admit("cy")
    assert [desk.admit(name).name for name in ("C", "5", "Cy Two")] == ["C", "5", "Cy Two"]


def test_a_decimal_comma_is_no_number_between_commas():
    assert "not a number" in PlayerRepository(write('Ana,"1.639,50",3\n')).file.problems[0].cause


def test_a_dollar_amount_that_could_be_two_values_is_reported():
    [problem] = PlayerRepository(write('Ana,$1,250\nBo,"$1",250\n')).file.problems
    assert ("'$1,250' could be one value or two" in problem.cause, saved()) == (
        True,
        {"Bo": ("1", 250)},
    )


def test_a_header_that_leaves_a_column_in_doubt_is_refused():
    with pytest.raises(FileError, match="line 1 names no 'wins' column"):
        PlayerRepository(write("Name,Games,Victories,Balance\nAna,9,3,40\n"))


@pytest.mark.parametrize(
    ("header", "why"),
    [
        ("Name,Starting balance,Current balance,Wins", "'Starting balance' and 'Current balance'"),
        ("Name,Balance,Wins,BALANCE", "'Balance' and 'BALANCE'"),
        ("Name,Cash,Money,Wins", "'Cash' and 'Money'"),
        ("First name,Last name,Balance,Wins", "'First name' and 'Last name'"),
        ("Name,Wins,Losses", "no 'balance' column"),
        ("Name,Wins,Buy-in", "no 'balance' column"),
        ("Name,Balance,Losses", "no 'wins' column"),
        ("Name,Balance,Games played", "no 'wins' column"),
        ("Name,Balance,Winnings", "no 'wins' column"),
        ("Name,Balance,Wins %", "no 'wins' column"),
        ("Email,Balance,Wins", "no 'name' column"),
        ("Name,Victories,Losses", "no 'balance' column"),
        ("Spieler,Wins,Guthaben", "no 'balance' column"),
    ],
)
def test_a_column_is_never_guessed(header, why):
    with pytest.raises(FileError, match=why):
        PlayerRepository(write(f"{header}\nAna,1,2,3\n"))


@pytest.mark.parametrize(
    ("header", "notices"),
    [
        ("Name,Bankroll,Wins", ["'Bankroll' is taken as the balance column"]),
        ("Name,Starting balance,Wins", ["'Starting balance' is taken as the balance column"]),
        ("Name,Balance,Wins,Nickname,Starting balance", []),
    ],
)
def test_a_heading_that_is_taken_on_trust_is_named(header, notices):
    players = PlayerRepository(write(f"{header}\nAna,40,3\n"))
    assert players.file.notices == [f"In CasinoInfo.txt, {notice}." for notice in notices]
    assert saved() == {"Ana": ("40", 3)}


def test_a_row_as_wide_as_its_header_is_not_ambiguous():
    write("Name,Buy-in,Balance,Wins\nMara,$20,100,1\nIvy,$1,250,5000,2\n")
    assert saved() == {"Mara": ("100", 1), "Ivy": ("5000", 2)}


@pytest.mark.parametrize("label", ["Total", "TOTALS:", "Grand total", "Sum"])
def test_a_row_of_totals_is_no_player_under_a_header_even_when_stale(label):
    desk = cashier(f"Name,Balance,Wins\nAna,1,1\n{label},999,9\nBo,2,2\n")
    assert (list(saved()), [problem.line for problem in desk.players.file.problems]) == (
        ["Ana", "Bo"],
        [3],
    )
    with pytest.raises(Refusal, match="row of totals"):
        desk.admit(label)
    assert cashier(f"{label},999,9\n").admit(label).wins == 9


@pytest.mark.parametrize("row", ["Total,3,3", "Total,3,", "TOTAL,3", "Sum,=SUM(B2:B3),3"])
def test_a_row_of_totals_needs_no_mending_even_with_cells_left_empty(row):
    problems = PlayerRepository(write(f"Name,Balance,Wins\nAna,3,3\n{row}\nBo,3,\n")).file.problems
    assert [(each.line, each.needs_mending) for each in problems] == [(3, False), (4, True)]


def test_a_barrel_may_end_with_a_row_of_totals():
    text = "Category,Company,Value\n" + "Food,Pies,5\n" * 10 + "Total,,50\n"
    assert len(read_barrel(write(text))) == 10


def test_a_line_past_the_limit_is_refused_alone_and_too_many_lines_together():
    desk = cashier("x" * 19_000_000 + ",1,1\n" + "y" * 9996 + ",1,1\n")
    assert list(map(str, desk.players.file.problems)) == [
        "line 1: it is longer than the limit of 10,000 characters"
    ]
    assert (len(desk.players.all()), desk.admit("Ana").name) == (1, "Ana")
    with pytest.raises(FileError, match="limit of 1,000,000 lines"):
        PlayerRepository(write("\r" * 1_000_001))


def test_names_that_look_the_same_are_one_account_and_old_rows_still_sign_in():
    desk = cashier("Bob,1,1\nBo\u200bb,2,2\nA\u2060nn,3,3\n\u3164,4,4\nمی\u200cنا,5,5\n")
    typed = "bob", "bo\u200bb", "B\u200dob", "Ann", "\u3164", "مینا"
    assert [desk.admit(name).wins for name in typed] == [1, 2, 1, 3, 4, 5]
    with pytest.raises(Refusal, match="already has a seat"):
        desk.admit("李\u200d娜", beside=["李娜"])


def test_the_first_row_of_a_name_counts():
    problems = PlayerRepository(write("Ana,1,1\n ANA,2,2\n")).file.problems
    assert (saved(), list(map(str, problems))) == (
        {"Ana": ("1", 1)},
        ["line 2: ANA is already on line 1"],
    )


def test_a_name_that_is_in_the_file_can_always_sign_in():
    assert cashier("=" + "x" * 40 + ",5,0\n").admit("=" + "X" * 40).balance.cents == 500


@pytest.mark.parametrize("encoding", ["latin-1", "utf-16"])
def test_what_is_not_utf_8_is_refused(encoding):
    with pytest.raises(FileError, match="save it as UTF-8"):
        PlayerRepository(write("Zoë,1,1\n".encode(encoding)))


def test_a_huge_file_a_folder_and_a_device_are_refused():
    with Path("big").open("wb") as file:
        file.truncate(20 * 2**20 + 1)
    for path, why in (("big", "limit of 20 MB"), (".", "a folder"), (os.devnull, "a device")):
        with pytest.raises(FileError, match=why):
            PlayerRepository(Path(path))


def test_100_000_players_load():
    players = PlayerRepository(write("".join(f"P{n},{n},{n % 7}\n" for n in range(100_000))))
    assert (len(players.all()), players.find("p99999").balance.cents) == (100_000, 9_999_900)


def test_top_near_and_starting_with():
    players = cashier().players
    assert [player.name for player in players.top()] == ["Khosro", "Ivy"]
    assert [player.name for player in players.near("Maro") + players.near("hos")] == [
        "Mara",
        "Khosro",
    ]
    assert players.starting_with("te").name == "Teo"
    assert PlayerRepository(write("Ana,5,0\n")).top() == []


def test_the_file_is_looked_for_in_order(tmp_path):
    assert find_player_file(tmp_path).is_relative_to(tmp_path / "home")
    (tmp_path / "res").mkdir()
    write("", "res/CasinoInfo.example.txt")
    assert find_player_file(tmp_path) == tmp_path / "res/CasinoInfo.txt"
    for name in ("casino info.TXT", "res/Casino Info.txt"):
        write("", name)
        assert find_player_file(tmp_path) == tmp_path / name


@pytest.mark.parametrize(
    "content",
    [
        "\ufeffsep=;\r\nAnn;100;1\r\n",
        '"sep=;"\nAnn;100;1\n',
        '"sep=";;\nAnn;100;1\n',
        "sep=;,,\nAnn,100,1\n",
        "SEP=\t\nAnn\t100\t1\n",
        "sep=|\nAnn|100|1\n",
        "sep=;\nName;Wins;Balance\nAnn;1;100\n",
        "Table 1,,\nAnn,100,1\n",
        "Column1;Column2;Column3\nAnn;100;1\n",
        '#TYPE System.Object\n"Ann","100","1"\n',
        '="Ann",="100","=""1"""\n',
        "Ann,'100,'1\n",
        ",,,,\n,,Ann,100,1\n",
    ],
)
def test_what_a_spreadsheet_adds_loads_quietly_and_stays(content):
    players = PlayerRepository(path := write(content))
    assert (saved(), players.file.problems) == ({"Ann": ("100", 1)}, [])
    save_round(players, [Outcome(name, D(5), True) for name in ("Ann", "Bo")])
    assert saved() == {"Ann": ("105", 2), "Bo": ("105", 1)}
    assert content.splitlines()[:-1] == path.read_bytes().decode().splitlines()[:-2]


def test_an_accountants_dash_is_nothing_and_a_new_row_takes_the_named_separator():
    write("Ann, $ -   ,1\n")
    assert saved() == {"Ann": ("0", 1)}
    players = PlayerRepository(path := write("sep=;\n"))
    save_round(players, [Outcome("Bo", D(5), True)])
    assert path.read_text() == "sep=;\nBo;105;1\n"
