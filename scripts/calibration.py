"""Compare the chances that are shown with who wins: `python -m scripts.calibration [EVENTS]`.

The people here are a test of the estimate, so never tune the estimate on them.
"""

import sys
from collections import defaultdict
from collections.abc import Callable, Iterator
from random import Random
from statistics import fmean
from typing import NamedTuple

from casino_tui.cast import STYLES, Contestant
from casino_tui.games.blackjack import Move
from casino_tui.play.seats import Wager
from casino_tui.tournament.blackjack.moves import choose_move
from casino_tui.tournament.driving import rivals_choice
from casino_tui.tournament.estimates.chances import chances
from casino_tui.tournament.event import Stage, Tournament
from casino_tui.tournament.screens.wording import estimate
from casino_tui.tournament.settings import GAMES, Settings

_GAMES = [game for game, info in GAMES.items() if not info.has_rivals]


class Sight(NamedTuple):
    """What a person goes by. `best` is the most chips that another seat has."""

    chips: int
    best: int
    hands_left: int
    unit: int
    last_bet: int
    last_net: int
    leaders_bet: int
    rng: Random


WAYS: dict[str, Callable[[Sight], int]] = {
    "whim": lambda s: s.rng.randint(50, 500),
    "round numbers": lambda s: s.rng.choice((50, 100, 100, 200, 250, 500)),
    "flat and small": lambda s: s.unit // 2,
    "flat": lambda s: 2 * s.unit,
    "a share of the chips": lambda s: s.chips * s.unit // 400,
    "bold": lambda s: 500,
    "double after a loss": lambda s: 2 * s.last_bet if s.last_net < 0 else s.unit,
    "double after a win": lambda s: 2 * s.last_bet if s.last_net > 0 else s.unit,
    "copy the leader": lambda s: s.leaders_bet or s.unit,
    "catch up": lambda s: max(s.best - s.chips, 0) + s.unit,
    "late dash": lambda s: 500 if s.hands_left <= 2 and s.chips <= s.best else s.unit,
    "guard a lead": lambda s: (s.chips - s.best) // 2 if s.chips > s.best else 3 * s.unit,
}


class Person(NamedTuple):
    """One way of betting, kept for a whole tournament."""

    way: str
    unit: int = 50
    sides: tuple[str, ...] = ("banker", "player")
    stands_on: int | None = None
    """At Blackjack. With None, the person plays by the chart."""

    def bet(self, event: Tournament, seat: int, rng: Random) -> Wager:
        """In a play-off everyone bets at whim, so that it ends."""
        view, past = event.view(seat), event.hands[-2:-1]
        leader = max((at for at in view.order if at != seat), key=lambda at: view.seats[at].chips)
        theirs = view.seats[leader].bet or (past[0].bets[leader] if past else None)
        sight = Sight(
            view.seats[seat].chips.whole_dollars,
            view.seats[leader].chips.whole_dollars,
            view.hands - view.hand + 1,
            self.unit,
            past[0].bets[seat].amount.whole_dollars if past else 0,
            past[0].nets[seat].cents if past else 0,
            theirs.amount.whole_dollars if theirs else 0,
            rng,
        )
        way = self.way if sight.hands_left > 0 else "whim"
        side = theirs.side if theirs and way == "copy the leader" else rng.choice(self.sides)
        amount = view.seats[seat].within_limits(WAYS[way](sight))
        return Wager(amount, side if view.game == "punto-banco" else None)

    def move(self, event: Tournament, seat: int, rng: Random) -> Move:
        """Someone who does not know the chart only hits or stands."""
        table, moves = event.game.view(), event.game.legal_moves()
        if self.stands_on is None or Move.HIT not in moves:
            return choose_move("steady", event.view(seat), seat, table, moves, rng)
        total = table.seats[table.turn[0]].hands[table.turn[1]].total
        return Move.HIT if total < self.stands_on else Move.STAND


Table = tuple[Settings, list[Person]]
_SIDES = ("banker",), ("player",), ("banker", "player"), ("banker", "player") * 4 + ("tie",)


def mixed(rng: Random) -> Table:
    """Two to seven seats with any ways of betting. At one table in three, some are rivals."""
    count, rivals = rng.randint(2, 7), rng.choice((0, 0, 0.6))
    styles = [
        rng.choice([*STYLES]) if at and rng.random() < rivals else None for at in range(count)
    ]
    rng.shuffle(styles)
    settings = Settings(
        rng.choice(_GAMES),
        tuple(Contestant(f"P{at}", style) for at, style in enumerate(styles)),
        rng.getrandbits(32),
        hands=rng.choice((3, 5, 5, 10, 10, 15)),
        knockout=rng.random() < 0.2,
        secret_last_bet=rng.random() < 0.2,
    )
    pick = rng.choice
    return settings, [
        Person(pick([*WAYS]), pick((20, 50, 100)), pick(_SIDES), pick((None, None, 15, 17)))
        for _ in styles
    ]


def at_whim(rng: Random) -> Table:
    """Four people who bet 50 to 500 for five hands, at Punto Banco on either side."""
    seats = tuple(Contestant(f"P{at}") for at in range(4))
    return Settings(rng.choice(_GAMES), seats, rng.getrandbits(32), 5), [Person("whim")] * 4


def play(settings: Settings, people: list[Person], rng: Random) -> Iterator[tuple[float, bool]]:
    """Each chance that a seat was shown after a hand, and whether that seat won."""
    event, shown = Tournament(settings), list[tuple[int, float]]()
    while event.stage is not Stage.OVER:
        if (seat := event.actor) is None:
            figures = chances(event.view())
            shown += [(at, figures[at]) for at in event.standing.order]
            event.next_hand()
        elif decide := rivals_choice(event):
            event.make(decide())
        else:
            choose = people[seat].bet if event.stage is Stage.BETTING else people[seat].move
            event.make(choose(event, seat, rng))
    return ((chance, at == event.standing.winner) for at, chance in shown)


class Row(NamedTuple):
    """How many chances were shown, their average, and how often those seats won."""

    times: int
    shown: float
    won: float


def measure(draw: Callable[[Random], Table], events: int, seed: int = 1) -> dict[str, Row]:
    """A row for each tenth of the chance, and two more for the slimmest chances."""
    rng, rows = Random(seed), defaultdict[str, list[tuple[float, bool]]](list)
    results = sorted(each for _ in range(events) for each in play(*draw(rng), rng))
    for chance, won in results:
        tenth = 10 * min(int(10 * chance), 9)
        names = ["`<1%`"] * (estimate(chance) == "<1%") + ["Under 1%"] * (chance < 0.01)
        for name in *names, f"{tenth}% to {tenth + 10}%":
            rows[name].append((chance, won))
    return {name: Row(len(row), *map(fmean, zip(*row, strict=True))) for name, row in rows.items()}


if __name__ == "__main__":
    for mix in mixed, at_whim:
        print(f"{mix.__doc__}\n\n| Chance | Times | Average | Won |\n|---|---|---|---|")
        for name, row in measure(mix, int(sys.argv[1]) if sys.argv[1:] else 2000).items():
            print(f"| {name} | {row.times:,} | {row.shown:.1%} | {row.won:.1%} |", flush=True)
        print()
