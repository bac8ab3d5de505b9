"""A last hand with one bet to find: what every answer is worth, and which puzzle comes next.

Tables are drawn at random until one has a clear answer of the wanted kind.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from enum import Enum
from functools import cache, partial
from itertools import product
from random import Random
from typing import NamedTuple

import numpy as np

from casino_tui.cast import CAST
from casino_tui.learn.history import Learning
from casino_tui.learn.learner import TalliedDrill, owed_for
from casino_tui.money import Money
from casino_tui.play.seats import Wager
from casino_tui.tournament.estimates.chances import (
    CHOOSING,
    MOST_FUTURES,
    bets_made,
    stock_of_rounds,
)
from casino_tui.tournament.estimates.copies import (
    BANKER,
    TIE,
    Array,
    Copies,
    every_ending,
    payoffs,
)
from casino_tui.tournament.estimates.habits import habits_of
from casino_tui.tournament.settings import (
    GAMES,
    LEAST_BET,
    MOST_BET,
    chips_words,
    rules_from,
    tournament_rules,
)
from casino_tui.tournament.view import ContestantView, View
from casino_tui.words import points

LEAST = LEAST_BET.whole_dollars
AS_GOOD = 2
"""A bet that is shown no more points than this below the best is one of the best."""

Chances = Mapping[str | None, Sequence[float]]
"""The chance to win with each bet from the least to the most, by side or else under None."""
LATE_BETS = {
    "steady": "always bets 100{on}",
    "copycat": "will copy your bet",
    "lurker": "will bet 10{on} if leading, or else the most",
}
"""The styles that may bet after the learner, because their bet can be foreseen."""


class PuzzleKind(Enum):
    """The idea that solves a puzzle. Its name is stored in the learner's tally."""

    COVER = "Cover their win"
    SURVIVE = "Survive their loss"
    HOLD_BACK = "Hold back"
    OTHER_SIDE = "Take the other side"
    TIE = "Back the tie"
    DOUBLE = "Leave room to double"


class BestRange(NamedTuple):
    """The best bets: every amount from `low` to `high`, on one side."""

    side: str | None
    low: int
    high: int


class Puzzle(NamedTuple):
    """The table as the learner sees it, and the solution."""

    view: View
    seat: int
    kind: PuzzleKind
    chances: Chances
    best: BestRange
    reasons: Sequence[str]
    """Why the best range begins and ends where it does."""

    @property
    def best_chance(self) -> float:
        """The highest chance that any bet leaves."""
        return max(self.chances[self.best.side])

    def chance_with(self, bet: Wager) -> float:
        """The chance to win that a legal bet leaves."""
        return self.chances[bet.side][bet.amount.whole_dollars - LEAST]

    def given_up(self, bet: Wager) -> int:
        """How many points that is below the best."""
        return points(self.best_chance) - points(self.chance_with(bet))

    def is_solved_by(self, bet: Wager) -> bool:
        """Whether a bet is in the best range."""
        side, low, high = self.best
        return bet.side == side and low <= bet.amount.whole_dollars <= high


class HandEndings(NamedTuple):
    """How some bets fare. The first three arrays are by seat, bet and ending."""

    pays: Array
    """The cents that each chip of a seat's bet wins or loses."""
    chips: Array
    """The cents that a seat is left with."""
    shares: Array
    """A seat's part of the win."""
    weights: Array
    """The chance of each ending."""


def _play_out(view: View, seat: int, side: str | None, amounts: Sequence[int]) -> HandEndings:
    """A seat that has yet to bet follows its habit, which must leave nothing to chance."""
    rounds, weights = _distinct_rounds(view._replace(seats=()), len(view.seats))
    tables = Copies(view, len(weights), len(amounts))
    place = np.array(view.sides.index(side) if side else BANKER, np.int8)
    made = bets_made(view) | {seat: (np.array(amounts, np.int32)[:, None], place)}
    tables.take_bets(habits_of(view), made, np.random.default_rng(0))
    nets = tables.nets(rounds)
    pays, chips = nets // tables.bets, tables.chips + nets
    tables.settle(nets)
    return HandEndings(pays, chips, tables.shares(), weights)


def _chances_of(view: View, seat: int, amounts: Sequence[int]) -> Chances:
    """Exact at a game with sides. Any other uses the coach's rounds, where all play well."""
    chances: dict[str | None, list[float]] = {}
    for side in view.sides or (None,):
        endings = _play_out(view, seat, side, amounts)
        chances[side] = (endings.shares[seat] * endings.weights).sum(axis=1).round(9).tolist()
    return chances


@cache
def _distinct_rounds(view: View, seats: int) -> tuple[Array, Array]:
    """Rounds that pay everyone alike count as one, so that every bet can be tried quickly."""
    if view.sides:
        return every_ending(view), np.array([float(each.chance) for each in payoffs(view)])
    stock = stock_of_rounds(view, CHOOSING)[:, :seats, :MOST_FUTURES]
    counts = Counter(map(tuple, stock.reshape(-1, MOST_FUTURES).T.tolist()))
    rounds = np.array(list(counts), np.int16).T.reshape(len(stock), seats, -1)
    return np.ascontiguousarray(rounds), np.array(list(counts.values())) / MOST_FUTURES


_WIN, _LOSS, _DOUBLED_WIN = 100, -100, 200
"""The cents that a chip wins, at a game without sides."""
_RESULTS = {
    _DOUBLED_WIN: ("double and win", "doubles and wins"),
    150: ("get a blackjack", "gets a blackjack"),
    _WIN: ("win", "wins"),
    0: ("tie with the dealer", "ties with the dealer"),
    -50: ("surrender", "surrenders"),
    _LOSS: ("lose", "loses"),
    -200: ("double and lose", "doubles and loses"),
}


class Edge(NamedTuple):
    """One end of the best range."""

    words: str
    rival: int
    """The seat that would be ahead just beyond it."""
    pays: int
    """The cents that each of the learner's chips wins in the ending that decides it."""
    their_pays: int
    """The same, for the rival."""


def _edge_at(view: View, seat: int, side: str | None, bet: int, beyond: int) -> Edge | None:
    """What `bet` wins and `beyond` does not, unless that cannot be said simply."""
    pays, chips, shares, weights = _play_out(view, seat, side, [bet, beyond])
    lost = (shares[seat, 0] - shares[seat, 1]) * weights
    rivals = [other for other in view.order if other != seat]
    alike = defaultdict[tuple[int, int, int], list[int]](list)
    for ending in (lost > 0).nonzero()[0].tolist():
        rival = rivals[chips[rivals, 1, ending].argmax()]
        alike[rival, int(pays[seat, 0, ending]), int(pays[rival, 0, ending])].append(ending)
    if not alike:
        return None
    (rival, mine, theirs), [ending, *_] = max(alike.items(), key=lambda each: lost[each[1]].sum())
    limit = f"Bet at {'least' if beyond < bet else 'most'} {bet}"
    if mine != pays[seat, 1, ending]:
        words = f"{limit}, so that you keep enough chips to double or split."
        return Edge(words, rival, mine, theirs)
    own, other = (Money(int(chips[each, 0, ending])) for each in (seat, rival))
    name = view.seats[rival].name
    event = _winner(view, ending) if view.sides else _results(name, mine, theirs)
    if own <= other or not event:
        return None
    totals = f"you have {chips_words(own)} to {name}'s {chips_words(other)}"
    return Edge(f"{limit}: if {event}, {totals}.", rival, mine, theirs)


def _winner(view: View, ending: int) -> str:
    return f"{payoffs(view)[ending].winner.title()} wins"


def _results(name: str, mine: int, theirs: int) -> str:
    if not {mine, theirs} <= _RESULTS.keys():
        return ""
    if mine == theirs:
        return f"you both {_RESULTS[mine][0]}"
    return f"you {_RESULTS[mine][0]}, and {name} {_RESULTS[theirs][1]}"


_CLEARLY, _CLEAR_SHARE = 0.04, 1 / 6
"""An ordinary bet gives up this much of the chance to win, or this share of a slim chance."""
_ORDINARY, _ROUGHLY = 100, 25
_NARROWEST, _SLIMMEST_CHANCE = 15, 0.15
_EARLY_STYLES = "wild", "doubler", "chaser", "tactician", "shark"
"""Rivals from whom any bet is in character."""


def make_puzzle(game: str, kind: PuzzleKind, rng: Random) -> Puzzle:
    """The game and the kind are a pair from `TOPICS`."""
    while True:
        view, seat = _draw_a_table(game, kind, rng)
        if _is_promising(view, seat, kind) and (puzzle := solve(view, seat, kind)):
            return puzzle


def solve(view: View, seat: int, kind: PuzzleKind) -> Puzzle | None:
    """The puzzle at a table, if one range of bets is clearly best, and for this kind of reason."""
    most = view.seats[seat].most_bet.whole_dollars
    amounts = range(LEAST, most + 1)
    chances = _chances_of(view, seat, amounts)
    best = _clear_best(chances, amounts, kind)
    # One chip beyond an edge may only share the lead, so look two beyond it.
    edges = _edges_of(view, seat, best, kind, beyond=2) if best else []
    if best is None or not edges or best.high - best.low < _NARROWEST:
        return None
    return Puzzle(view, seat, kind, chances, best, [edge.words for edge in edges])


def _is_promising(view: View, seat: int, kind: PuzzleKind) -> bool:
    """A quick look at a few bets, which turns most tables down."""
    most = view.seats[seat].most_bet.whole_dollars
    amounts = sorted({*range(_ROUGHLY + 1, most, _ROUGHLY), LEAST, _ORDINARY, most})
    best = _clear_best(_chances_of(view, seat, amounts), amounts, kind)
    return best is not None and bool(_edges_of(view, seat, best, kind, beyond=_ROUGHLY))


def _clear_best(chances: Chances, amounts: Sequence[int], kind: PuzzleKind) -> BestRange | None:
    """Nothing, if the best bets lie in several ranges or an ordinary bet is nearly as good."""
    top = max(map(max, chances.values()))
    by_bet = {
        (side, bet): chance
        for side, row in chances.items()
        for bet, chance in zip(amounts, row, strict=True)
    }
    enough = points(top) - AS_GOOD
    best = [bet for bet, chance in by_bet.items() if points(chance) >= enough]
    (side, low), (_, high) = best[0], best[-1]
    if best != [(side, bet) for bet in amounts if low <= bet <= high] or top < _SLIMMEST_CHANCE:
        return None
    ordinary = set(product(chances, (LEAST, _ORDINARY, amounts[-1])))
    if kind is PuzzleKind.OTHER_SIDE:  # There it is the side that matters, and no bet is too large.
        ordinary.remove((side, amounts[-1]))
    if kind is PuzzleKind.HOLD_BACK:  # There the idea is to keep chips, and no bet is too small.
        ordinary.remove((side, LEAST))
    usual = max(by_bet[bet] for bet in ordinary)
    is_clear = points(usual) < enough and top - usual >= min(_CLEARLY, _CLEAR_SHARE * top)
    return BestRange(side, low, high) if is_clear else None


def _edges_of(view: View, seat: int, best: BestRange, kind: PuzzleKind, beyond: int) -> list[Edge]:
    """None at all, unless each can be explained and they make a puzzle of this kind."""
    most = view.seats[seat].most_bet.whole_dollars
    low = _edge_at(view, seat, best.side, best.low, max(best.low - beyond, LEAST))
    high = _edge_at(view, seat, best.side, best.high, min(best.high + beyond, most))
    if (low is None and best.low > LEAST) or (high is None and best.high < most):
        return []
    is_of_the_kind = _kind_of(view, seat, best, low, high) is kind
    return [edge for edge in (low, high) if edge and is_of_the_kind]


def _kind_of(
    view: View, seat: int, best: BestRange, low: Edge | None, high: Edge | None
) -> PuzzleKind | None:
    is_behind = view.seats[seat].chips < max(each.chips for each in view.seats)
    if best.side and best.side == view.sides[TIE]:
        return PuzzleKind.TIE
    if view.sides:
        if low and low.their_pays > 0:
            return PuzzleKind.COVER
        return PuzzleKind.OTHER_SIDE if is_behind else None
    if high and high.pays == _DOUBLED_WIN:
        return PuzzleKind.DOUBLE
    covers = low is not None and low.pays == low.their_pays == _WIN
    if high and high.pays == high.their_pays == _LOSS:
        if is_behind and best.low < _ORDINARY:
            return PuzzleKind.HOLD_BACK
        # It is not enough here to watch one rival's win.
        if not is_behind and low and (low.rival != high.rival or not covers):
            return PuzzleKind.SURVIVE
    return PuzzleKind.COVER if covers else None


def _draw_a_table(game: str, kind: PuzzleKind, rng: Random) -> tuple[View, int]:
    """The seats in the order in which they bet, and the learner's place among them."""
    count = 3 if kind is PuzzleKind.SURVIVE else rng.choice((2, 2, 3, 3, 4))
    has_a_late_bet = count > 2 and rng.random() < 0.3
    early = rng.sample([c for c in CAST if c.style in _EARLY_STYLES], count - 1 - has_a_late_bet)
    late = rng.sample([c for c in CAST if c.style in LATE_BETS], has_a_late_bet)

    top = rng.randrange(950, 1300, 5) if kind is PuzzleKind.DOUBLE else rng.randrange(900, 1800, 5)
    stacks = [top - gap for gap in sorted([0, *rng.sample(range(20, 420, 5), count - 1)])]
    leads = kind is PuzzleKind.SURVIVE or (kind is PuzzleKind.COVER and rng.random() < 0.7)
    own = stacks.pop(0 if leads else 1)
    rng.shuffle(stacks)

    seats = [
        ContestantView(rival.name, rival.style, Money.dollars(chips))
        for rival, chips in zip([*early, *late], stacks, strict=True)
    ]
    for at, rival in enumerate(seats[: len(early)]):
        amount = rival.within_limits(rng.randrange(50, MOST_BET.whole_dollars + 50, 10))
        side = rng.choice(sides[:TIE]) if (sides := tournament_rules(game).sides) else None
        seats[at] = rival._replace(has_bet=True, bet=Wager(amount, side))
    seats.insert(len(early), ContestantView("You", None, Money.dollars(own)))
    return View(game, tuple(rules_from(GAMES[game], {}).items()), 1, 1, tuple(seats)), len(early)


Topic = tuple[str, PuzzleKind]
"""A game, and a kind of puzzle that comes up in it."""

PUZZLE_GAMES = [info for info in GAMES.values() if not info.has_rivals]
"""Those with a bet before the deal."""
_WITH_SIDES = PuzzleKind.COVER, PuzzleKind.OTHER_SIDE, PuzzleKind.TIE
_WITH_PLAYS = PuzzleKind.COVER, PuzzleKind.SURVIVE, PuzzleKind.HOLD_BACK, PuzzleKind.DOUBLE
TOPICS: list[Topic] = [
    (info.id, kind)
    for info in PUZZLE_GAMES
    for kind in (_WITH_SIDES if info.sides else _WITH_PLAYS)
]


class LastHandDrill(TalliedDrill):
    """Takes every topic in turn, in a shuffled order, and brings back those that were missed."""

    def __init__(self, learning: Learning, rng: Random) -> None:
        super().__init__(learning, rng)
        self._waiting: list[Topic] = []
        self._topic: Topic | None = None

    def plan_a_puzzle(self) -> Callable[[], Puzzle]:
        """The slow work of making the next one. It shares nothing, so any thread may do it."""
        self._topic = self._next_topic()
        return partial(make_puzzle, *self._topic, Random(self.rng.getrandbits(64)))

    def answer(self, puzzle: Puzzle, bet: Wager) -> None:
        """Add a legal bet to the score and to the learner's tally."""
        self.note(_cell_of(puzzle.view.game, puzzle.kind), is_right=puzzle.is_solved_by(bet))

    def _next_topic(self) -> Topic:
        if self._topic is None:
            # The odds of sides are ready at once. Another game's rounds are dealt meanwhile.
            first = self.rng.choice([each for each in TOPICS if GAMES[each[0]].sides])
            self._waiting = self._shuffled_without(first)
            return first
        others = [each for each in TOPICS if each != self._topic]
        owed = [owed_for(self.tallies, _cell_of(*each)) for each in others]
        if self.revisits(owed):
            [topic] = self.rng.choices(others, owed)
            self._waiting = [each for each in self._waiting if each != topic]
            return topic
        self._waiting = self._waiting or self._shuffled_without(self._topic)
        return self._waiting.pop()

    def _shuffled_without(self, topic: Topic) -> list[Topic]:
        return self.rng.sample([each for each in TOPICS if each != topic], len(TOPICS) - 1)


def _cell_of(game: str, kind: PuzzleKind) -> str:
    return f"last hand {game}: {kind.name.lower()}"
