"""The benchmark's rows for learning from past rounds."""

from collections.abc import Callable, Iterator
from contextlib import closing
from statistics import median

from casino_tui.store import History
from scripts.benchmark_history import entry
from scripts.measuring import Row, casino, key_time, player_file, running

_ROUNDS = (
    ("Blackjack", "blackjack", "TS 6D 6H TC KS", ("10\r", "h")),
    ("video poker", "video-poker", "8S 8H 3D 5C KS", ("10\r", "\r")),
    ("Punto Banco", "punto-banco", "9S 2D KH 3C", ("b10\r",)),
)
"""A round of each game: its deal, and its keys. Where there is a decision, it is a mistake."""


def looking_back(repaints: Callable[[str, float, float], Row]) -> Iterator[Row]:
    """Each is opened several times, after one more round on top of 100,000."""
    players = player_file("learner.txt", 10)
    with closing(History(players)) as history:
        history.rounds.record(map(entry, range(100_000)))

    for title, game, cards, keys in _ROUNDS:
        with running(casino(players, "play", game, "P0", "--deal", cards), "Welcome") as terminal:

            def opening(key: str, heading: str) -> float:
                times = []
                for _ in range(9):
                    times.append(key_time(terminal, key, "Help", to_the_last_byte=False))
                    assert terminal.has_sent(heading)
                    while terminal.read(0.2):
                        pass
                    key_time(terminal, "\x1b")
                return median(times)

            for key in (*keys, "n"):
                key_time(terminal, key)
                while terminal.read(1.2):  # Or the next key might count as a doubled one.
                    pass
            if len(keys) > 1:
                yield repaints(f"Opening a review of {title}", opening("i", "Mistake 1"), 10)
            key_time(terminal, "snP0\r", "Latest rounds")
            yield repaints(f"Opening a replay of {title}", opening("o", "Step 1"), 10)
