"""The manual's examples run, its links lead somewhere, and its figures are the program's."""

import doctest
import re
import shlex
from importlib import import_module
from pathlib import Path

import pytest

from casino_tui.cli import main
from casino_tui.games.barrel.barrel_file import read_barrel
from casino_tui.games.blackjack import BlackjackRules
from casino_tui.games.blackjack.house_edges import full_shoe_edge
from casino_tui.games.blackjack.info import TABLES
from casino_tui.games.blackjack.rules import DECK_CHOICES, PAYOUTS
from casino_tui.games.punto_banco import Side
from casino_tui.games.punto_banco.odds import exact_odds
from casino_tui.games.punto_banco.rules import RULES_BY_NAME
from casino_tui.games.video_poker import PAYTABLES
from tests.support import saved, write

ROOT = Path(__file__).parents[1]
PAGES = {
    path: path.read_text(encoding="utf-8")
    for path in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
}
COMMANDS = re.findall(
    r"^\$ casino-tui (.*)\n((?:[^$`].*\n)*)", "\n".join(PAGES.values()), re.MULTILINE
)


@pytest.mark.parametrize(("command", "shown"), COMMANDS, ids=[command for command, _ in COMMANDS])
def test_a_command_prints_what_the_manual_shows(command, shown, capsys, monkeypatch):
    monkeypatch.chdir(ROOT)
    assert main(shlex.split(command)) == 0
    printed = capsys.readouterr().out
    assert doctest.OutputChecker().check_output(shown, printed, doctest.ELLIPSIS), printed


def test_the_python_examples():
    results = [doctest.testfile(str(ROOT / "docs/architecture.md"), False, encoding="utf-8")]
    for module in ("money", "cards"):
        results.append(doctest.testmod(import_module(f"casino_tui.{module}")))
    assert all(result.attempted and not result.failed for result in results)


def test_the_example_files():
    def example(page):
        return PAGES[ROOT / "docs" / page].split("```\n")[1]

    write(example("player-file.md"))
    assert saved() == {"Khosro": ("100", 21), "Teo": ("1639.50", 18)}
    assert str(read_barrel(write(example("data.md") * 5))[1]) == "Albatrossa Air $1,250 (Travel)"


def test_the_stated_house_edges():
    page = PAGES[ROOT / "docs/odds.md"]
    for rules in RULES_BY_NAME.values():
        assert " | ".join(f"{float(exact_odds(rules).house_edge(s)):.2%}" for s in Side) in page
    for name, choices in TABLES.by_name.items():
        assert re.search(rf"`{name}` \|.*\| {TABLES.house_edge(choices):.2%} ", page)
    assert all(f"`{name}` | {t.perfect_return:.2%}" in page for name, t in PAYTABLES.items())
    columns = [
        (False, "3:2", True),
        (False, "3:2", False),
        (True, "3:2", False),
        (True, "6:5", False),
    ]
    for decks in DECK_CHOICES:
        edges = (
            full_shoe_edge(BlackjackRules(decks, h, PAYOUTS[p], True, s)) for h, p, s in columns
        )
        assert f"| {decks} | " + " | ".join(f"{edge:.2%}" for edge in edges) in page


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links(page):
    links = re.findall(r"\]\(([^)#]+)", PAGES[page])
    assert [link for link in links if not (page.parent / link).exists()] == []
