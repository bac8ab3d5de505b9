"""The Trainer's strategy drill: hands from the chart, with missed ones coming back."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import NamedTuple

from casino_tui.cards import PACK, Card, Pile
from casino_tui.errors import Refusal
from casino_tui.games.blackjack import BlackjackRules, Move
from casino_tui.games.blackjack.chart import PLACES, ROWS, UP_CARDS, Place, Row, hands_in
from casino_tui.games.blackjack.coach import chart_column, habit_of
from casino_tui.games.blackjack.info import BLACKJACK, TABLES
from casino_tui.learn.history import Learning, Tally
from casino_tui.learn.learner import TalliedDrill, owed_after, owed_for
from casino_tui.option import Choices
from casino_tui.rounds import Ruling
from casino_tui.rounds.accuracy import Accuracy
from casino_tui.rounds.questions import STAKE, Cards


class TableRecord(NamedTuple):
    """A learner's latest decisions at the table, under whatever rules they were made."""

    accuracy: Accuracy
    owed: dict[Place, int]
    """For each cell that came up, the right plays that it takes to make up for its mistakes."""


def table_record(learning: Learning) -> TableRecord:
    """Once a drill has asked a cell again, its answer stands for the mistakes before it."""
    drilled: dict[str, int] = {}
    for cell, round_id in learning.last_drilled().items():
        name = at_any_table(cell)
        drilled[name] = max(round_id, drilled.get(name, 0))
    plays, gone_over = learning.table_plays(BLACKJACK.id), learning.gone_over()
    owed: dict[Place, int] = {}
    for play in plays:
        if place := PLACES.get(play.situation):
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


def at_any_table(cell: str) -> str:
    """A cell's name without any move after it."""
    return cell.partition(" = ")[0]


def missed_cells(tallies: Mapping[str, Tally]) -> set[str]:
    """The names of those that still need right answers at some table."""
    return {at_any_table(cell) for cell, tally in tallies.items() if tally.owed > 0}


def table_words(choices: Choices) -> str:
    """Such as `the house table`."""
    name = TABLES.name_of(choices)
    return f"the {name} table" if name else "your own rules"


def hand_words(place: Place) -> str:
    """Such as `Hard 16 against 10.`"""
    row, up = place
    return f"{str(row).capitalize()} against {'an ace' if up == 1 else up}."


def places_of(kinds: Sequence[str] = KINDS) -> list[Place]:
    """The cells that can be dealt. Hard 20 is only ever a pair of tens."""
    rows = [row for row in ROWS if row.kind in kinds and row != Row("hard", 20)]
    return [(row, up) for row in rows for up in UP_CARDS]


def deal_hand(place: Place, rng: Random) -> tuple[Cards, Card]:
    """Two cards and an up card that lie in a cell."""
    pack = Pile(PACK)
    pack.shuffle(rng)
    by_points = pack.group(lambda card: card.points)
    hand = [by_points[points].draw() for points in rng.choice(hands_in(place[0]))]
    rng.shuffle(hand)
    return tuple(hand), by_points[place[1]].draw()


def rule_on(learning: Learning, rules: BlackjackRules, place: Place, move: Move) -> Ruling:
    """Judge a move by the chart, on a bet of `STAKE`. A wrong one joins the learner's errors."""
    row, up = place
    cell = chart_column(rules, up)[row]
    best = cell.ranking[0]
    ruling = Ruling(f"{row} v {up}", move.value, best.value)
    if move is not best:
        cost = STAKE.estimate(cell.values[best] - cell.values[move])
        ruling = ruling._replace(cost=cost, habit=habit_of(row, up, move))
        learning.add_error(BLACKJACK.id, str(rules), ruling)
    return ruling


class ChartQuestion(NamedTuple):
    """One hand to play."""

    place: Place
    hand: Cards
    up: Card


class StrategyDrill(TalliedDrill):
    """Deals hands of some kinds, judges the answers and keeps the tally."""

    def __init__(
        self, rules: BlackjackRules, kinds: Sequence[str], learning: Learning, rng: Random
    ) -> None:
        super().__init__(learning, rng)
        self.rules, self._places = rules, places_of(kinds)
        self._owed_at_the_table = table_record(learning).owed
        self.question = self._ask(None)

    def refusal(self, move: Move) -> str | None:
        """Why a move is not allowed on this hand, or None if it is."""
        if move is Move.SPLIT and self.question.place[0].kind != "pair":
            return "Only two cards of equal value can be split."
        return self.rules.refusal(move, [card.points for card in self.question.hand])

    def answer(self, move: Move) -> Ruling:
        """Judge a move, and deal the next hand."""
        if reason := self.refusal(move):
            raise Refusal(reason)
        place = self.question.place
        ruling = rule_on(self.learning, self.rules, place, move)
        self._owed_at_the_table.pop(place, None)
        self.note(cell_at(self.rules, place), is_right=ruling.is_right)
        self.question = self._ask(place)
        return ruling

    def _ask(self, last: Place | None) -> ChartQuestion:
        places, missed = [each for each in self._places if each != last], missed_cells(self.tallies)
        owed = [self._owed_at_the_table.get(place, 0) for place in places]
        for index, place in enumerate(places):
            if cell_name(place) in missed:  # Only these need the chart, which may not be ready yet.
                owed[index] += owed_for(self.tallies, cell_at(self.rules, place))
        [place] = self.rng.choices(places, owed if self.revisits(owed) else None)
        return ChartQuestion(place, *deal_hand(place, self.rng))
