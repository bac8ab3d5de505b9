"""The course's questions, and then its stages with their drills and pass marks.

A drill is some topics, each of which can make a fresh question.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from hashlib import sha256
from itertools import islice
from math import ceil
from random import Random
from typing import NamedTuple

from casino_tui.cards import PACK, Card
from casino_tui.games.blackjack import BlackjackHand, BlackjackRules, Move
from casino_tui.games.blackjack.chart import ROWS, UP_CARDS, Place, Row, row_of
from casino_tui.games.blackjack.counting import Index, count_of, counted_move, indices
from casino_tui.games.blackjack.engine import chart_column
from casino_tui.games.blackjack.reasons import rule_of_thumb
from casino_tui.learn.planner.figures import Ramp, units_at
from casino_tui.learn.strategy import cell_at, cell_name, deal_hand, hand_words, places_of
from casino_tui.rounds.questions import Cards
from casino_tui.words import counted, signed

Answer = Move | Fraction | int

_HELD_BACK = 5
"""From a deck that is counted down, which would otherwise always come to 0."""
_TRUE_COUNTS = range(-4, 8)


class Setting(NamedTuple):
    """All that questions are made from."""

    rules: BlackjackRules
    ramp: Ramp
    rng: Random


class QuizItem(NamedTuple):
    """What is asked, what is shown with it, and why the answer is right."""

    words: str
    answer: Answer
    reason: str
    moves: tuple[Move, ...] = ()
    """To choose from. Without any, the answer is a number."""
    hand: Cards = ()
    up: Card | None = None
    true_count: int | None = None
    flashes: tuple[Cards, ...] = ()
    """Shown one after another, before it is asked."""
    running_count: int | None = None
    """That which is given: before any flashes."""
    cards_left: int = 0
    """In the shoe. The rest lie in the tray."""


Topics = Mapping[str, Callable[[], QuizItem]]
"""By the name under which misses are kept. One with no name keeps none."""


def basic_strategy(setting: Setting) -> Topics:
    """Each cell of the chart."""
    rules = setting.rules

    def ask(place: Place) -> QuizItem:
        row, up = place
        ranking = chart_column(rules, up)[row].ranking
        moves = tuple(move for move in Move if move in ranking)
        reason = rule_of_thumb(rules, row, up)
        hand, up_card = deal_hand(place, setting.rng)
        return QuizItem(hand_words(place), ranking[0], reason, moves, hand, up_card)

    return {cell_at(rules, place): partial(ask, place) for place in places_of()}


def single_cards(setting: Setting) -> Topics:
    """Ten, one at a time."""
    return _runs(setting, lambda cards: [(card,) for card in cards[:10]])


def pairs_of_cards(setting: Setting) -> Topics:
    """Six pairs."""
    return _runs(setting, lambda cards: list(zip(cards[:6], cards[6:12], strict=True)))


def whole_hands(setting: Setting) -> Topics:
    """Four hands, each drawn to 17 or to five cards."""

    def hands(cards: Sequence[Card]) -> list[Cards]:
        pack, dealt = iter(cards), []
        for _ in range(4):
            hand = tuple(islice(pack, 2))
            while len(hand) < 5 and BlackjackHand(hand).total < 17:
                hand += (next(pack),)
            dealt.append(hand)
        return dealt

    return _runs(setting, hands)


def a_whole_deck(setting: Setting) -> Topics:
    """All but a few cards."""

    def ask() -> QuizItem:
        cards = setting.rng.sample(PACK, len(PACK))
        held, shown = cards[:_HELD_BACK], cards[_HELD_BACK:]
        count = count_of(shown)
        reason = (
            f"A whole deck counts 0. Those held back count {signed(-count)}, "
            f"so the rest count {signed(count)}."
        )
        flashes = tuple((card,) for card in shown)
        words = "What is the running count?"
        return QuizItem(words, count, reason, hand=tuple(held), flashes=flashes)

    return {"": ask}


def decks_left(setting: Setting) -> Topics:
    """Each half deck of the shoe, give or take a few cards."""
    decks = setting.rules.decks

    def ask(halves: int) -> QuizItem:
        left = min(26 * halves + setting.rng.randint(-4, 4), 52 * decks)
        used = _decks_words(2 * decks - halves)
        reason = f"With about {used} of {decks} in the tray, that leaves {halves / 2:g}."
        words = f"Of {counted(decks, 'deck')}, how many are left, to the nearest half?"
        return QuizItem(words, Fraction(halves, 2), reason, cards_left=left)

    return {f"{n / 2:g} of {decks} decks left": partial(ask, n) for n in range(1, 2 * decks + 1)}


def true_counts(setting: Setting) -> Topics:
    """Twelve of them, equally often."""

    def ask(count: int) -> QuizItem:
        running, halves, sum_words = _division(setting, count)
        words = "What is the true count, rounded down?"
        reason = f"{sum_words}."
        return QuizItem(words, count, reason, running_count=running, cards_left=26 * halves)

    return {f"true count {signed(count)}": partial(ask, count) for count in _TRUE_COUNTS}


def index_plays(setting: Setting) -> Topics:
    """Each index, at a count close to it on either side."""
    return {
        f"index {cell_name((each.row, each.up)) if each.row else 'insurance'}"
        f" = {each.play} {each.index}": partial(_index_question, setting, each)
        for each in indices(setting.rules)
    }


def bets(setting: Setting) -> Topics:
    """Each step of the ramp, and a count beyond each end."""

    def ask(count: int) -> QuizItem:
        running, halves, sum_words = _division(setting, count)
        units = units_at(setting.ramp, count)
        reason = f"{sum_words}, where your ramp bets {units}."
        words = "How many units do you bet?"
        return QuizItem(words, units, reason, running_count=running, cards_left=26 * halves)

    return {f"bet at {signed(n)}": partial(ask, n) for n in range(-1, len(setting.ramp) + 1)}


def _decks_words(halves: int) -> str:
    """`1 deck`, `2.5 decks`."""
    return "1 deck" if halves == 2 else f"{halves / 2:g} decks"


def _runs(setting: Setting, grouped: Callable[[Sequence[Card]], list[Cards]]) -> Topics:
    def ask() -> QuizItem:
        flashes = tuple(grouped(setting.rng.sample(PACK, len(PACK))))
        start, added = setting.rng.randint(-5, 5), sum(map(count_of, flashes))
        count = start + added
        reason = f"From {signed(start)}, cards that count {signed(added)} make {signed(count)}."
        words = "What is the running count?"
        return QuizItem(words, count, reason, flashes=flashes, running_count=start)

    return {"": ask}


def _division(setting: Setting, true_count: int) -> tuple[int, int, str]:
    """A running count and the half decks left that round down to a true count, and the sum."""
    # Half a deck only ever gives even counts.
    halves = setting.rng.randint(1 + true_count % 2, max(2 * setting.rules.decks - 1, 2))
    running = setting.rng.randrange(*(ceil(n * halves / 2) for n in (true_count, true_count + 1)))
    exact = Fraction(2 * running, halves)
    rounding = f"{signed(exact)}, which rounds down to " if exact != true_count else ""
    words = f"{signed(running)} divided by {_decks_words(halves)} is {rounding}{signed(true_count)}"
    return running, halves, words


def _index_question(setting: Setting, index: Index) -> QuizItem:
    rules, rng, row = setting.rules, setting.rng, index.row
    count = index.index + rng.choice((-2, -1, -1, 0, 0, 1))
    place = row or Row("hard", rng.randint(12, 19)), index.up
    hand, up = deal_hand(place, rng)
    moves = [Move.INSURE, Move.DECLINE]
    if row:
        moves = [move for move in Move if move in chart_column(rules, index.up)[row].ranking]
        is_moot = counted_move(rules, row, index.up, moves, count) is Move.SURRENDER
        if is_moot and index.play is not Move.SURRENDER:
            hand, moves = _three_cards(row, up, rng), [Move.STAND, Move.HIT]
    answer = counted_move(rules, row, index.up, moves, count)
    words = f"True count {signed(count)}. {hand_words(place) if row else 'Insurance?'}"
    reason = f"The rule is to {index}. The count is {signed(count)}, so {answer}."
    if len(hand) > 2:
        reason += " On your first two cards you would surrender."
    return QuizItem(words, answer, reason, tuple(moves), hand, up, true_count=count)


def _three_cards(row: Row, up: Card, rng: Random) -> Cards:
    """A hand that has been hit, and so can no longer surrender."""
    others = [card for card in PACK if card != up]
    while True:
        hand = tuple(rng.sample(others, 3))
        if BlackjackHand(hand).total < 21 and row_of(tuple(card.points for card in hand)) == row:
            return hand


def _chart(rules: BlackjackRules) -> object:
    return [chart_column(rules, up)[row].ranking[0].value for up in UP_CARDS for row in ROWS]


def _indices(rules: BlackjackRules) -> object:
    return [str(each) for each in indices(rules)]


@dataclass(frozen=True)
class Drill:
    """Some questions, and the mark that passes them."""

    id: str
    title: str
    topics: Callable[[Setting], Topics] | None
    """The test has none: it is played, and is as long as the shoe."""
    length: int
    percent: int
    seconds: float
    each: str = "an answer"
    """What the seconds are for."""
    depends_on: Callable[[BlackjackRules], object] = lambda rules: None

    @property
    def mark(self) -> str:
        """Such as `19 of 20, at 5 s an answer`."""
        needed = -(-self.length * self.percent // 100)
        right = f"{needed} of {self.length}" if self.length else f"{self.percent}%"
        return f"{right}, at {self.seconds:g} s {self.each}"

    def counted(self, seconds: float) -> float:
        """An answer's time, cut short so that one interruption does not fail a long drill."""
        return min(seconds, 10 * self.seconds)

    def is_passed(self, correct: int, asked: int, seconds: float) -> bool:
        """Whether a result meets the mark in both accuracy and pace."""
        return 100 * correct >= self.percent * asked and seconds <= self.seconds

    def answers_at(self, rules: BlackjackRules) -> str:
        """A digest that two tables share if their right answers are the same. It can be slow."""
        return sha256(repr(self.depends_on(rules)).encode()).hexdigest()[:12]


class CourseStage(NamedTuple):
    """A lesson, and the drills that pass it."""

    id: str
    title: str
    drills: tuple[Drill, ...]


def _stage(drill: Drill) -> CourseStage:
    return CourseStage(drill.id, drill.title, (drill,))


COUNTDOWN = Drill("deck", "A deck, against the clock", a_whole_deck, 2, 100, 30, "a deck")
TEST = Drill(
    "test",
    "The test",
    None,
    length=0,
    percent=90,
    seconds=6,
    depends_on=lambda rules: (rules.decks, _chart(rules), _indices(rules)),
)
STAGES = (
    _stage(Drill("strategy", "Basic strategy", basic_strategy, 40, 95, 3, "a hand", _chart)),
    CourseStage(
        "running-count",
        "The running count",
        (
            Drill("cards", "Single cards", single_cards, 5, 100, 1, "a card"),
            Drill("pairs", "Pairs", pairs_of_cards, 5, 100, 0.8, "a card"),
            Drill("hands", "Whole hands", whole_hands, 5, 100, 0.8, "a card"),
            COUNTDOWN,
        ),
    ),
    _stage(Drill("decks", "Decks left", decks_left, 12, 90, 4, depends_on=lambda r: r.decks)),
    _stage(Drill("true-count", "The true count", true_counts, 20, 90, 5)),
    _stage(Drill("indices", "Index plays", index_plays, 30, 90, 4, "a hand", _indices)),
    _stage(Drill("bets", "Betting by the count", bets, 15, 90, 5)),
    _stage(TEST),
)
EVERY_DRILL = [drill for stage in STAGES for drill in stage.drills]
