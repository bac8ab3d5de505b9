"""Making a puzzle: tables are drawn at random until one has a clear answer of the wanted kind."""

from collections.abc import Sequence
from itertools import product
from random import Random

from casino_tui.learn.last_hands.drill import LATE_BETS
from casino_tui.learn.last_hands.edges import DOUBLED_WIN, LOSS, WIN, Edge, edge_at
from casino_tui.learn.last_hands.endings import chances_of
from casino_tui.learn.last_hands.puzzle import (
    AS_GOOD,
    LEAST,
    BestRange,
    Chances,
    Puzzle,
    PuzzleKind,
)
from casino_tui.money import Money
from casino_tui.play.seats import Wager
from casino_tui.tournament.estimates.copies import BANKER, PLAYER, SIDES, TIE, has_sides
from casino_tui.tournament.rivals.cast import CAST
from casino_tui.tournament.settings import GAMES, MOST_BET, points, rules_from
from casino_tui.tournament.view import ContestantView, View

_CLEARLY, _CLEAR_SHARE = 0.04, 1 / 6
"""An ordinary bet gives up this much of the chance to win, or this share of a slim chance."""
_ORDINARY, _ROUGHLY = 100, 25
_NARROWEST, _SLIMMEST_CHANCE = 15, 0.15
_EARLY_STYLES = "wild", "doubler", "chaser", "tactician", "shark"
"""Rivals from whom any bet is in character."""


def make_puzzle(game: str, kind: PuzzleKind, rng: Random) -> Puzzle:
    """The game and the kind are a pair from `drill.TOPICS`."""
    while True:
        view, seat = _draw_a_table(game, kind, rng)
        if _is_promising(view, seat, kind) and (puzzle := solve(view, seat, kind)):
            return puzzle


def solve(view: View, seat: int, kind: PuzzleKind) -> Puzzle | None:
    """The puzzle at a table, if one range of bets is clearly best, and for this kind of reason."""
    most = view.seats[seat].most_bet.whole_dollars
    amounts = range(LEAST, most + 1)
    chances = chances_of(view, seat, amounts)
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
    best = _clear_best(chances_of(view, seat, amounts), amounts, kind)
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
    low = edge_at(view, seat, best.side, best.low, max(best.low - beyond, LEAST))
    high = edge_at(view, seat, best.side, best.high, min(best.high + beyond, most))
    if (low is None and best.low > LEAST) or (high is None and best.high < most):
        return []
    is_of_the_kind = _kind_of(view, seat, best, low, high) is kind
    return [edge for edge in (low, high) if edge and is_of_the_kind]


def _kind_of(
    view: View, seat: int, best: BestRange, low: Edge | None, high: Edge | None
) -> PuzzleKind | None:
    is_behind = view.seats[seat].chips < max(each.chips for each in view.seats)
    if best.side == SIDES[TIE]:
        return PuzzleKind.TIE
    if has_sides(view):
        if low and low.their_pays > 0:
            return PuzzleKind.COVER
        return PuzzleKind.OTHER_SIDE if is_behind else None
    if high and high.pays == DOUBLED_WIN:
        return PuzzleKind.DOUBLE
    covers = low is not None and low.pays == low.their_pays == WIN
    if high and high.pays == high.their_pays == LOSS:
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
        side = SIDES[rng.choice((BANKER, PLAYER))] if len(GAMES[game].spots) > 1 else None
        seats[at] = rival._replace(has_bet=True, bet=Wager(amount, side))
    seats.insert(len(early), ContestantView("You", None, Money.dollars(own)))
    return View(game, tuple(rules_from(GAMES[game], {}).items()), 1, 1, tuple(seats)), len(early)
