"""Measure every speed target against a bare Textual app: `python -m scripts.benchmark`."""

import compileall
import os
import subprocess
import sys
import sysconfig
from collections.abc import Callable, Iterator
from functools import partial
from itertools import combinations_with_replacement, pairwise, product
from pathlib import Path
from random import Random
from statistics import median, quantiles

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # As the command line sets it.

import psutil

import casino_tui
from casino_tui.cards import PACK
from casino_tui.games.blackjack import BlackjackRules, engine
from casino_tui.games.blackjack.computer import played_by_the_chart
from casino_tui.games.blackjack.counting import indices
from casino_tui.games.blackjack.shoes import Strategy
from casino_tui.games.punto_banco import CASINO, PuntoBancoGame, Side
from casino_tui.games.punto_banco.odds import exact_odds
from casino_tui.games.punto_banco.rules import pair_edge
from casino_tui.games.video_poker import PAYTABLES
from casino_tui.games.video_poker.holds import hold_values
from casino_tui.learn.planner import planner
from casino_tui.play.simulation import in_batches
from casino_tui.store import History, PlayerRepository
from scripts.benchmark_history import big_pages, million_rounds, recording_time
from scripts.benchmark_holdem import holdem_rows
from scripts.benchmark_learning import looking_back
from scripts.benchmark_my_mistakes import my_mistakes
from scripts.benchmark_tournaments import first_bet, tournament_maths
from scripts.benchmark_trip import trip_rows
from scripts.measuring import (
    BARE,
    Row,
    animated_round,
    casino,
    key_time,
    launch_time,
    launches,
    player_file,
    running,
    timed,
)
from scripts.slow_link import help_over_a_slow_link
from scripts.stage import backstage

PARTS = (
    "playing",
    "motion",
    "odds",
    "counting",
    "poker",
    "holdem",
    "tournaments",
    "history",
    "review",
    "million",
)
"""The benchmark's methods. Name some on the command line to run only those."""


class Benchmark:
    """Each method gives some rows. Two things that are compared are measured by turns."""

    def __init__(self) -> None:
        self.small = player_file("small.txt", 10)
        table = "play", "punto-banco", "P0"
        with (
            running(BARE, "first paint") as bare,
            running(casino(self.small, *table), "Welcome") as few,
            running(casino(player_file("many.txt", 10_000), *table), "Welcome") as many,
        ):
            for terminal in (few, many):
                key_time(terminal, "b\r", "Play again")
            keys = [[key_time(each, " ") for each in (bare, few, many)] for _ in range(60)]
        self.repaint, self._round, self._round_of_many = map(median, zip(*keys, strict=True))

    def repaints(self, what: str, seconds: float, limit: float) -> Row:
        """A row in repaints."""
        return what, seconds / self.repaint, limit, "repaints", f"{seconds * 1000:.1f} ms"

    def playing(self) -> Iterator[Row]:
        """The launch, a round, and what a long evening costs."""
        yield launches(
            "Launch to main menu",
            partial(launch_time, casino(self.small), "Blackjack"),
            1.3,
            turns=41,
        )
        yield self.repaints("Key to a dealt, saved and drawn round, all flushed", self._round, 5)
        ratio, raw = self._round_of_many / self._round, f"{self._round_of_many * 1000:.1f} ms"
        yield "The same with 10,000 players", ratio, 1.5, "times that with 10", raw
        huge = player_file("huge.txt", 100_000)
        yield launches("Loading 100,000 players", lambda: timed(lambda: PlayerRepository(huge)), 3)

        with running(casino(self.small, "play", "punto-banco", "P1"), "Welcome") as terminal:
            process, history, memory = (
                psutil.Process(terminal.process.pid),
                History(self.small, read_only=True),
                [],
            )
            key_time(terminal, "b\r", "Play again")
            for played in range(20, 2001, 20):
                terminal.send(" " * (played - len(history.rounds.wins("P1"))))
                terminal.wait_until(lambda n=played: len(history.rounds.wins("P1")) == n)
                memory.append(process.memory_info().rss / 2**20)
            yield (
                "Memory after 2,000 rounds",
                memory[-1] - memory[1],
                15,
                "MB above that after 40",
                f"{memory[-1]:.0f} MB",
            )
            while terminal.read(1):
                pass
            yield "CPU when idle", process.cpu_percent(interval=5), 1, "%", "over 5 s"

    def motion(self) -> Iterator[Row]:
        """Animated rounds at 120 by 40, in true colour. Each figure is that of the worse table."""
        gaps, costs, sizes = [], [], []
        for game, keys in (("punto-banco", "b\r"), ("blackjack", "\r")):
            command = [
                each for each in casino(self.small, "play", game, "P0") if each != "--no-animation"
            ]
            with running([*command, "--seed", "2"], "Welcome", (120, 40)) as terminal:
                process = psutil.Process(terminal.process.pid)
                rounds = []
                for number in range(12):
                    cpu = sum(process.cpu_times()[:2])
                    times, size = animated_round(terminal, " " if number else keys)
                    spent = sum(process.cpu_times()[:2]) - cpu
                    rounds.append((times, size, spent / sum(map(len, times))))
            runs = [run for times, _, _ in rounds for run in times]
            gaps.append(quantiles([b - a for run in runs for a, b in pairwise(run)], n=10))
            sizes.append(max(size for _, size, _ in rounds))
            costs.append(median(cost for _, _, cost in rounds))
        gap = max(gaps, key=lambda tenths: tenths[4])
        raw = f"nine in ten within {gap[8] * 1000:.0f} ms"
        yield "Time between frames while a card moves", gap[4] * 1000, 33, "ms", raw
        yield self.repaints("CPU for one such frame", max(costs), 3)
        yield "Bytes for one animated round", max(sizes) / 1000, 500, "KB", "the most of 24 rounds"
        yield help_over_a_slow_link(self.small)

    def odds(self) -> Iterator[Row]:
        """The two engines and the simulator."""
        game, rules = PuntoBancoGame(CASINO, Random(1)), BlackjackRules()
        shoes = iter([(game.deal(), game.next_shoe)[1] for _ in range(51)])

        def every_price() -> None:
            odds = exact_odds(CASINO, next(shoes))
            for side in (Side.PLAYER, Side.BANKER):
                odds.house_edge(side), odds.dragon_edge(side), pair_edge(PACK * 8)

        yield self.repaints(
            "Punto Banco's exact odds, side bets included", timed(every_price, 51), 2
        )

        def decision(hand: tuple[int, ...], up: int) -> float:
            return timed(lambda: engine.action_values(rules, hand, up))

        edge = launches(
            "A six-deck house edge", lambda: timed(lambda: engine.house_edge(rules)), 1.2
        )
        hands = product(combinations_with_replacement(range(1, 11), 2), range(1, 11))
        times = {(hand, up): decision(hand, up) for hand, up in hands}
        worst = max(times, key=times.__getitem__)
        yield self.repaints("A Blackjack decision's values, the median", median(times.values()), 2)
        yield launches("The same, the worst split", lambda: decision(*worst), 1)
        yield edge
        plan = played_by_the_chart(rules, shuffle_every_round=False)
        batch = in_batches(plan, 10_000, seed=1).add_up
        yield launches("10,000 simulated Blackjack rounds, on each core", partial(timed, batch), 1)

    def counting(self) -> Iterator[Row]:
        """The indices, and the planner's two simulators."""
        whole = self._whole_command("odds", "indices")
        yield launches("All the indices of a table", whole, 3)
        rules = BlackjackRules()
        batch = planner.in_batches(Strategy.of(rules, indices(rules)), 1_000_000, seed=1).add_up
        yield launches(
            "1,000,000 simulated rounds of counting, on each core", partial(timed, batch), 1
        )
        yield from trip_rows(self._whole_command)

    def poker(self) -> Iterator[Row]:
        """One deal's holds, and a whole pay table."""
        rng, deuces = Random(1), PAYTABLES["deuces"]
        holds = timed(lambda: hold_values(deuces, tuple(rng.sample(PACK, 5))), 101)
        yield self.repaints("The 32 holds of a video poker deal", holds, 3)
        whole = self._whole_command("odds", "video-poker", "--paytable", "deuces")
        yield launches("A video poker pay table's return", whole, 10, turns=3)

    def holdem(self) -> Iterator[Row]:
        """Sitting down, the rivals, the equities and the simulator."""
        yield from holdem_rows(self.small, self.repaints)

    def tournaments(self) -> Iterator[Row]:
        """The rivals, the chances, the coach and the simulator."""
        yield first_bet(self.small)
        yield from tournament_maths(self.repaints)

    def history(self) -> Iterator[Row]:
        """Recording, and the two big pages."""
        huge = player_file("huge.txt", 100_000)
        yield self.repaints("Recording a round, medals included", recording_time(huge), 1)
        yield from big_pages(huge)
        yield from my_mistakes(self.repaints)

    def review(self) -> Iterator[Row]:
        """Reviews and replays."""
        yield from looking_back(self.repaints)

    def million(self) -> Iterator[Row]:
        """The longest history."""
        yield from million_rounds()

    def _whole_command(self, *arguments: str) -> Callable[[], float]:
        command = casino(self.small, *arguments)
        return partial(
            timed, lambda: subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
        )


def main() -> int:
    """Print the table as Markdown. The status is 1 if any row is over its limit."""
    missed = False
    # As pip does. Uncompiled libraries would double a launch, and so flatter every ratio to it.
    for folder in (Path(casino_tui.__file__).parent, sysconfig.get_path("purelib")):
        compileall.compile_dir(folder, quiet=2)
    with backstage():
        benchmark = Benchmark()
        print(f"A repaint is {benchmark.repaint * 1000:.1f} ms.\n")
        print("| What | Measured | At most | Raw |\n|---|---|---|---|")
        for part in sys.argv[1:] or PARTS:
            for what, figure, limit, unit, raw in getattr(benchmark, part)():
                one = {"launches": "1 launch", "repaints": "1 repaint", "%": "1%"}.get(unit)
                target = one if one and limit == 1 else f"{limit:g} {unit}"
                missed |= figure > limit
                measured = f"{figure:.2f}{' (over)' if figure > limit else ''}"
                print(
                    f"| {what} | {measured} | {target} | {raw} |",
                    flush=True,
                )
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
