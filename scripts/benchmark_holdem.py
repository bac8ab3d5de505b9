"""The benchmark's rows for Hold'em."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from random import Random
from statistics import median, quantiles

import psutil

from casino_tui.cards.card import PACK
from casino_tui.cast.characters import Contestant
from casino_tui.games.holdem.equity import equities
from casino_tui.games.holdem.game import HoldemGame, entrant
from casino_tui.games.holdem.rivals.manners import YARDSTICKS
from casino_tui.games.holdem.rivals.turns import Notebook, rivals_move
from casino_tui.games.holdem.simulation import simulate
from scripts.measuring import Row, casino, key_time, launches, running, timed

_TABLE = "shark", "copycat", "wild", "chaser", "steady", "tactician"


def _sitting_down(players: Path) -> Iterator[Row]:
    memory = []

    def once() -> float:
        with running(casino(players, "--seed", "2"), "Blackjack") as terminal:
            seconds = key_time(terminal, "hP0\r\r", "You have", to_the_last_byte=False)
            memory.append(psutil.Process(terminal.process.pid).memory_info().rss / 2**20)
            return seconds

    yield launches("Sitting down at Hold'em, to the first decision", once, 2)
    yield "Memory there", max(memory), 200, "MB", "the most of any turn"


def _action_times(hands: int) -> list[float]:
    rng, times = Random(1), []
    game, notebook = HoldemGame(rng), Notebook()
    seats = [Contestant(style, style) for style in _TABLE]
    for number in range(hands):
        game.arrangement = notebook.arrange(2, seats, number)
        game.start([entrant(seat.name, 200) for seat in seats])
        while decide := rivals_move(game):
            times.append(timed(lambda: game.act(decide())))
        notebook.note(game.view())
        seats.append(seats.pop(0))
    return times


def holdem_rows(players: Path, repaints: Callable[[str, float, float], Row]) -> Iterator[Row]:
    """Sitting down, the rivals, the chances of an all-in, and the simulator."""
    yield from _sitting_down(players)
    slow = quantiles(_action_times(100), n=100)[-1]
    yield repaints("A Hold'em rival's action at a table of six, 99 times in 100", slow, 15)
    rng = Random(1)
    for words, count, limit in (
        ("Exact equity of two known hands", 2, 1),
        ("The same for three", 3, 5),
    ):
        deals = (rng.sample(PACK, 2 * count) for _ in range(51))
        hands = [list(zip(cards[::2], cards[1::2], strict=True)) for cards in deals]
        yield repaints(words, median(timed(partial(equities, each)) for each in hands), limit)

    def slowest() -> float:
        return max(timed(partial(simulate, ["shark", each], 1000, 1)) for each in YARDSTICKS)

    what = "1,000 simulated hands of a shark against a yardstick, on each core"
    yield launches(what, slowest, 60, turns=1)
