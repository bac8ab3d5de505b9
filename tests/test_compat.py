"""What only earlier releases' callers use still works, and nothing else uses it."""

import re
from datetime import date
from pathlib import Path

from casino_tui.lazy import ReleasedMethod
from casino_tui.rounds import Ruling
from casino_tui.store import Entry, History
from casino_tui.store.skill_record import Mark
from casino_tui.store.trainer_record import Attempt
from tests.support import NOON, D, cashier, saved, write

PACKAGE = Path(__file__).parents[1] / "casino_tui"


def test_nothing_in_the_package_calls_a_released_method_of_the_history():
    names = [name for name, each in vars(History).items() if isinstance(each, ReleasedMethod)]
    call = re.compile(
        rf"(?<!store\.)history\.({'|'.join(names)})\b[^.]|(skill|trainer)_record import"
    )
    assert call.search("history.tallies()")
    sources = PACKAGE.rglob("*.py")
    assert [path.name for path in sources if call.search(path.read_text(encoding="utf-8"))] == []


def test_the_released_way_to_rename_and_forget():
    desk, day = cashier("Ann,100,0\n"), date(2026, 5, 1)
    history, decisions = desk.history, (Ruling("", "hit", "hit"),)
    desk.sit_down([desk.admit("Ann")])
    history.record(
        [Entry(NOON, "Ann", "toy", "", D(5), "", "A♠", D(5), D(105), True, 0, (), decisions)]
    )
    history.add_daily_mark("Ann", day, 0, Mark(True, D(0)))
    history.add_attempt(Attempt("test", "", 1, 1, 1, passed=True))
    history.credit_attempts("Ann")

    history.announce_rename("Ann", "Anna", is_new_name=True)
    write("Anna,100,0\n")
    desk.players.refresh()
    assert (history.renames(), desk.players.account("Ann").name) == ({"ann": "Anna"}, "Anna")
    history.hand_over("Ann", "Anna")
    assert (history.course("Anna"), history.first_balance("Anna")) == ([(10500, 1)], [10000])
    assert (history.cards_of("Anna", "toy", won=True), history.verdicts("Anna")) == ({"A♠"}, "1")
    assert (len(history.daily_marks("Anna", day)), history.drills_passed("Anna")) == (1, {"test"})
    assert (list(history.accuracies()), history.has_played("Ann")) == (["anna"], False)

    history.forget("Anna")
    assert (history.has_record("Anna"), len(history.attempts())) == (False, 1)
    assert list(saved()) == ["Anna"]
