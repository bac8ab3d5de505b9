"""The Trainer's strategy drill: hands from the chart, with missed ones coming back."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from casino_tui.cards import PACK, Card, Pile
from casino_tui.errors import Refusal
from casino_tui.games.blackjack import BlackjackRules, Move
from casino_tui.games.blackjack.chart import ROWS, UP_CARDS, Place, Row, hands_in
from casino_tui.games.blackjack.coach import chart_column, habit_of
from casino_tui.games.blackjack.info import BLACKJACK
from casino_tui.learn.history import Learning
from casino_tui.learn.tallies import SHARE_OF_MISSED, note_answer, owed_after, owed_for
from casino_tui.money import Money
from casino_tui.rounds import Ruling
from casino_tui.rounds.accuracy import Accuracy
from casino_tui.rounds.questions import STAKE

_PLACES = {f"{row} v {up}": (row, up) for row in ROWS for up in UP_CARDS}
"""By the words in which a ruling gives its situation."""


class TableRecord(NamedTuple):
    """A learner's latest decisions at the table, under whatever rules they were made."""

    accuracy: Accuracy
    owed: dict[Place, int]
    """For each cell that came up, the right plays that it takes to make up for its mistakes."""


def table_record(learning: Learning) -> TableRecord:
    """Once a drill has asked a cell again, its answer stands for the mistakes before it."""
    drilled: dict[str, int] = {}
    for cell, round_id in learning.last_drilled().items():
        name = cell.partition(" = ")[0]
        drilled[name] = max(round_id, drilled.get(name, 0))
    plays, gone_over = learning.table_plays(BLACKJACK.id), learning.gone_over()
    owed: dict[Place, int] = {}
    for play in plays:
        if place := _PLACES.get(play.situation):
            is_open = play.situation not in gone_over
            is_open &= play.round_id > drilled.get(cell_name(place), 0)
            owed[place] = owed_after(owed.get(place, 0), is_right=play.is_right) if is_open else 0
    return TableRecord(Accuracy(sum(play.is_right for play in plays), len(plays)), owed)


KINDS = ("hard", "soft", "pair")


def cell_name(place: Place) -> str:
    """A cell as the history stores it, such as `hard 16 v 10`."""
    (kind, number), up = place
    return f"{kind} {number} v {up}"


def cell_at(rules: BlackjackRules, place: Place) -> str:
    """The name with the move after it, where that is not the default table's, to keep it apart."""
    row, up = place
    move, usual = (chart_column(each, up)[row].ranking[0] for each in (rules, BlackjackRules()))
    return cell_name(place) + (f" = {move}" if move is not usual else "")


def places_of(kinds: Sequence[str] = KINDS) -> list[Place]:
    """The cells that can be dealt. Hard 20 is only ever a pair of tens."""
    rows = [row for row in ROWS if row.kind in kinds and row != Row("hard", 20)]
    return [(row, up) for row in rows for up in UP_CARDS]


def deal_hand(place: Place, rng: Random) -> tuple[tuple[Card, ...], Card]:
    """Two cards and an up card that lie in a cell."""
    pack = Pile(PACK)
    pack.shuffle(rng)
    by_points = pack.group(lambda card: card.points)
    hand = [by_points[points].draw() for points in rng.choice(hands_in(place[0]))]
    rng.shuffle(hand)
    return tuple(hand), by_points[place[1]].draw()


@dataclass(frozen=True)
class ChartQuestion:
    """One hand to play."""

    place: Place
    hand: tuple[Card, ...]
    up: Card


@dataclass(frozen=True)
class Answer:
    """A move, judged by the chart."""

    question: ChartQuestion
    move: Move
    best: Move
    cost: Money
    """What the move loses on average against the best, on a bet of `STAKE`."""

    @property
    def is_right(self) -> bool:
        """Whether the move is the chart's."""
        return self.move is self.best


def note_error(learning: Learning, rules: BlackjackRules, place: Place, move: Move) -> None:
    """Add a move that is not the chart's to the learner's errors."""
    best, cost = _judged(rules, place, move)
    row, up = place
    ruling = Ruling(f"{row} v {up}", move.value, best.value, cost, habit_of(row, up, move))
    learning.add_error(BLACKJACK.id, str(rules), ruling)


def _judged(rules: BlackjackRules, place: Place, move: Move) -> tuple[Move, Money]:
    """The chart's move, and what this one loses beside it."""
    row, up = place
    cell = chart_column(rules, up)[row]
    best = cell.ranking[0]
    return best, STAKE.estimate(cell.values[best] - cell.values[move])


class StrategyDrill:
    """Deals hands of some kinds, judges the answers and keeps the tally."""

    def __init__(
        self, rules: BlackjackRules, kinds: tuple[str, ...], learning: Learning, rng: Random
    ) -> None:
        self.rules, self.learning, self._rng = rules, learning, rng
        self._places = places_of(kinds)
        self.tallies = learning.tallies()
        self._owed_at_the_table = table_record(learning).owed
        self.accuracy = Accuracy()
        self.streak = 0
        self.question = self._ask(None)

    def refusal(self, move: Move) -> str | None:
        """Why a move is not allowed on this hand, or None if it is."""
        if move is Move.SPLIT and self.question.place[0].kind != "pair":
            return "Only two cards of equal value can be split."
        return self.rules.refusal(move, [card.points for card in self.question.hand])

    def answer(self, move: Move) -> Answer:
        """Judge a move, and deal the next hand."""
        if reason := self.refusal(move):
            raise Refusal(reason)
        place = self.question.place
        answer = Answer(self.question, move, *_judged(self.rules, place, move))
        if not answer.is_right:
            note_error(self.learning, self.rules, place, move)
        self._owed_at_the_table.pop(place, None)
        name = cell_at(self.rules, place)
        note_answer(self.learning, self.tallies, name, is_right=answer.is_right)
        self.accuracy = self.accuracy.after(answer.is_right)
        self.streak = self.streak + 1 if answer.is_right else 0
        self.question = self._ask(place)
        return answer

    def _ask(self, last: Place | None) -> ChartQuestion:
        places = [place for place in self._places if place != last]
        # Only a cell that was missed needs the chart, which may not be ready yet.
        missed = {name.partition(" = ")[0] for name, each in self.tallies.items() if each.owed > 0}
        owed = [
            self._owed_at_the_table.get(place, 0)
            + (
                owed_for(self.tallies, cell_at(self.rules, place))
                if cell_name(place) in missed
                else 0
            )
            for place in places
        ]
        revisit = any(owed) and self._rng.random() < SHARE_OF_MISSED
        [place] = self._rng.choices(places, owed if revisit else None)
        return ChartQuestion(place, *deal_hand(place, self._rng))
