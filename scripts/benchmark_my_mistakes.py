"""The benchmark's row for My mistakes."""

from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import replace
from random import Random
from statistics import median

from casino_tui.games.blackjack import BlackjackRules
from casino_tui.games.blackjack.chart import ROWS, UP_CARDS
from casino_tui.money import Money
from casino_tui.rounds import Ruling
from casino_tui.store import Entry, History
from scripts.benchmark_history import entry
from scripts.measuring import Row, casino, key_time, player_file, running

_TABLES = [str(BlackjackRules(decks=decks)) for decks in (2, 6, 8)]


def _round_with_a_slip(number: int) -> Entry:
    """One round in ten has a mistake, so that every cell is missed under three sets of rules."""
    rng = Random(number)
    row, up = rng.choice(ROWS), rng.choice(UP_CARDS)
    habit = "" if number % 10 else f"stand on {row} against {up}"
    ruling = Ruling(f"{row} v {up}", "stand", "hit", Money(rng.randrange(500)), habit)
    return replace(entry(number), game="blackjack", rules=rng.choice(_TABLES), decisions=(ruling,))


def my_mistakes(repaints: Callable[[str, float, float], Row]) -> Iterator[Row]:
    """From X on the Trainer's menu to the list."""
    players, times = player_file("mistakes.txt", 10), []
    with closing(History(players)) as history:
        history.rounds.record(map(_round_with_a_slip, range(100_000)))
        history.accounts.keep_party(["P0"])
    with running(casino(players), "Blackjack") as terminal:
        key_time(terminal, "t", "Planner")
        for _ in range(9):
            while terminal.read(0.5):  # So that X is not taken for part of a name.
                pass
            times.append(key_time(terminal, "x", "Help", to_the_last_byte=False))
            assert terminal.has_sent("Those that are due")
            while terminal.read(0.2):
                pass
            key_time(terminal, "\x1b", "Planner")
    yield repaints("Opening My mistakes, with 100,000 rounds behind it", median(times), 10)
