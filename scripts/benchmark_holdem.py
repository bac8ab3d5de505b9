"""The benchmark's rows for Hold'em."""

import subprocess
from collections import deque
from collections.abc import Callable, Iterator
from functools import partial
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from random import Random
from statistics import median, quantiles

import psutil

from casino_tui.cards import PACK
from casino_tui.cast import Contestant
from casino_tui.games.holdem.equity import equities, range_equities
from casino_tui.games.holdem.game import HoldemGame, entrant
from casino_tui.games.holdem.info import HOLDEM
from casino_tui.games.holdem.notation import read_cards, read_range
from casino_tui.games.holdem.phh import as_phh
from casino_tui.games.holdem.rivals import ranges, strategy
from casino_tui.games.holdem.rivals.manners import YARDSTICKS
from casino_tui.games.holdem.rivals.reads import Notebook
from casino_tui.games.holdem.rivals.strategy import rivals_move
from casino_tui.games.holdem.screens.coach import advice
from casino_tui.games.holdem.screens.ranges import _read_the_opponents
from casino_tui.games.holdem.simulation import in_batches
from casino_tui.games.holdem.view import Unit
from casino_tui.play.ledger import NoLedger
from casino_tui.play.runner import Runner
from scripts.measuring import Row, casino, key_time, launches, running, timed

_TABLE = "shark", "copycat", "wild", "chaser", "steady", "tactician"
_EVERY_HAND = "22+," + ",".join(f"{high}2+" for high in "3456789TJQKA")


def _sitting_down(players: Path) -> Iterator[Row]:
    memory = []

    def once() -> float:
        with running(casino(players, "--seed", "2"), "Blackjack") as terminal:
            seconds = key_time(terminal, "hP0\r\r", "You have", to_the_last_byte=False)
            memory.append(psutil.Process(terminal.process.pid).memory_info().rss / 2**20)
            return seconds

    yield launches("Sitting down at Hold'em, to the first decision", once, 2)
    yield "Memory there", max(memory), 200, "MB", "the most of any turn"


def _turns(hands: int, written: list[str] | None = None) -> Iterator[HoldemGame]:
    """Each turn of some hands among the cast. Each hand is added to `written`, as PHH."""
    rng, notebook = Random(1), Notebook()
    game, seats = HoldemGame(rng), [Contestant(style, style) for style in _TABLE]
    for number in range(hands):
        game.arrangement = notebook.arrange(2, seats, number)
        runner = Runner(HOLDEM, game, NoLedger())
        runner.deal([entrant(seat.name, 200) for seat in seats])
        while decide := rivals_move(game):
            yield game
            runner.act(decide())
        if written is not None and runner.finished:
            written.append(as_phh(number, runner.finished, _TABLE[0], _TABLE[0]))
        notebook.note(game.view())
        seats.append(seats.pop(0))


def _advice_times(hands: int) -> list[float]:
    """With nothing worked out beforehand, which the table would have."""
    times = []
    for game in _turns(hands):
        view, hole = game.view(), game.hole(game.view().turn.seat)
        for cached in (strategy._strategy, ranges._narrowed, ranges.board_of):
            cached.cache_clear()
        advising = timed(partial(advice, view, hole, Unit.DOLLARS))
        times.append(advising + timed(partial(_read_the_opponents, view, hole)))
    return times


def _range_time(first: str, second: str, board: str = "") -> float:
    hands, cards = [read_range(first), read_range(second)], read_cards(board)
    return timed(partial(range_equities, hands, cards, 0))


def _beside_eval7(row: Row, first: str, second: str, board: str = "") -> Row:
    """It has no exact count, so it samples a million deals, which is good to about 0.001."""
    if not find_spec("eval7"):
        return *row[:4], f"{row[4]}; eval7 is not installed"
    eval7 = import_module("eval7")
    own, other = (eval7.HandRange(_EVERY_HAND if t == "any" else t) for t in (first, second))
    cards = [eval7.Card(each) for each in board.split()]
    seconds = timed(partial(eval7.py_all_hands_vs_range, own, other, cards, 10**6 // len(own)))
    return *row[:4], f"{row[4]}; eval7, {seconds * 1000:.0f} ms"


def _reviewing() -> Row:
    """The whole command, on 2,000 hands that are ten copies of 200."""
    written: list[str] = []
    deque(_turns(200, written), 0)
    text = (f"[{at}]{hand.partition(']')[2]}" for at, hand in enumerate(written * 10))
    Path("hands.phhs").write_text("\n".join(text), encoding="utf-8")
    command = casino(Path("none"), "review", "hands.phhs", "--player", _TABLE[0], "--jobs", "1")
    once = partial(timed, partial(subprocess.run, command, capture_output=True, check=True))
    return launches("`review` of 2,000 hands, on each core", once, 300, turns=1)


def holdem_rows(players: Path, repaints: Callable[[str, float, float], Row]) -> Iterator[Row]:
    """Sitting down, the rivals, the equities, the coach and the simulator."""
    yield from _sitting_down(players)
    slow = quantiles((timed(rivals_move(game)) for game in _turns(100)), n=100)[-1]
    yield repaints("A Hold'em rival's action at a table of six, 99 times in 100", slow, 15)
    rng = Random(1)
    for words, count, limit in (
        ("Exact equity of two known hands", 2, 1),
        ("The same for three", 3, 5),
    ):
        deals = (rng.sample(PACK, 2 * count) for _ in range(51))
        hands = [list(zip(cards[::2], cards[1::2], strict=True)) for cards in deals]
        row = repaints(words, median(timed(partial(equities, each)) for each in hands), limit)
        yield _beside_eval7(row, "AsKs", "QhQd") if count == 2 else row
    seconds = median(_range_time("any", "any") for _ in range(7))
    yield _beside_eval7(repaints("The same for the two widest ranges", seconds, 10), "any", "any")
    flop = "any", "any", "2c 4c 5h"
    row = launches("The same on a flop", partial(_range_time, *flop), 1)
    yield _beside_eval7(row, *flop)
    what = "The poker coach's advice with the ranges, the slowest of 30 hands"
    yield launches(what, lambda: max(_advice_times(30)), 1, turns=1)
    yield _reviewing()

    def slowest() -> float:
        return max(timed(in_batches(["shark", each], 1000, 1).add_up) for each in YARDSTICKS)

    what = "1,000 simulated hands of a shark against a yardstick, on each core"
    yield launches(what, slowest, 60, turns=1)
