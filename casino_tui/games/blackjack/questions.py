"""Blackjack's questions: a day's close hands, and a mistake in other cards. This loads NumPy."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import combinations_with_replacement, islice
from random import Random

from casino_tui.cards import PACK, Card, Pile, full_shoe
from casino_tui.games.blackjack import BlackjackRules, Move
from casino_tui.games.blackjack.chart import PLACES, Row, row_of
from casino_tui.games.blackjack.coach import Advice, Decision, advise, chart_move, ruling
from casino_tui.games.blackjack.engine import action_values
from casino_tui.games.blackjack.rules import DECK_CHOICES, DOUBLES, MOST_HANDS, score
from casino_tui.rounds import Ruling
from casino_tui.rounds.accuracy import Mark
from casino_tui.rounds.questions import (
    DAILY_STAKE,
    LEAST_LEAD,
    MOST_LEAD,
    STAKE,
    Cards,
    QuestionMaker,
    fixed_deals,
)
from casino_tui.words import listed

_DAILY_RULES, _HANDS_IN_A_DAY, _MOST_WITH_ONE_ANSWER = BlackjackRules(), 6, 2

Points = tuple[int, ...]


@dataclass(frozen=True)
class BlackjackQuestion:
    """A hand to play, from a full shoe."""

    game = "blackjack"
    hand: Cards
    up: Card
    advice: Advice

    @property
    def rules(self) -> BlackjackRules:
        """The table's."""
        return self.advice.decision.rules

    def answers(self) -> Iterable[Move]:
        """The moves that have a value."""
        return self.advice.values

    def mark(self, answer: Move) -> Mark:
        """By the exact values."""
        best = self.advice.best
        return Mark(answer is best, self.advice.worth(best) - self.advice.worth(answer))

    def ruling(self, answer: Move) -> Ruling:
        """The chart's move is no mistake."""
        return ruling(replace(self.advice.decision, stake=STAKE), answer)

    def as_json(self) -> dict[str, object]:
        """The cards and the moves."""
        hand = [card.code for card in self.hand]
        return {"hand": hand, "up": self.up.code, "moves": self.advice.decision.moves}

    def as_words(self) -> tuple[str, str]:
        """The cards and the moves."""
        moves = listed(self.advice.decision.moves, "or")
        return f"{Pile(self.hand)} against {self.up}", f"{moves.capitalize()}?"


def _close_hands(day: str) -> Iterator[BlackjackQuestion]:
    """No row of the chart comes twice. The chart and the exact values agree on each."""
    rows, answers = set(), Counter[Move]()
    for first, second, up in fixed_deals(f"{day} blackjack", 3):
        points = first.points, second.points
        if score(sum(points), 1 in points)[0] == 21:
            continue
        values = action_values(_DAILY_RULES, points, up.points)
        best, rival, *_ = sorted(values, key=values.__getitem__, reverse=True)
        is_close = LEAST_LEAD <= values[best] - values[rival] <= MOST_LEAD
        if not is_close or answers[best] == _MOST_WITH_ONE_ANSWER:
            continue
        decision = replace(_fresh_decision(_DAILY_RULES, points, up.points), stake=DAILY_STAKE)
        if decision.row not in rows and chart_move(decision) is best:
            rows.add(decision.row)
            answers[best] += 1
            yield BlackjackQuestion((first, second), up, advise(decision))


def _in_other_cards(stored_rules: str, mistake: Ruling, rng: Random) -> BlackjackQuestion:
    rules = blackjack_rules(stored_rules)
    if mistake.situation == "insurance":
        hand = (1, 10) if "even money" in mistake.habit else tuple(rng.sample(range(2, 11), 2))
        decision = replace(_fresh_decision(rules, hand, 1), moves=(Move.INSURE, Move.DECLINE))
    else:
        row, up = PLACES[mistake.situation]
        choices = [_fresh_decision(rules, hand, up) for hand in _hands_of(row, rng)]
        decision = _with_the_answer(choices, Move(mistake.best))
    pack = Pile(PACK)
    pack.shuffle(rng)
    by_points = pack.group(lambda card: card.points)
    *cards, up_card = (by_points[points].draw() for points in (*decision.hand, decision.up))
    return BlackjackQuestion(tuple(cards), up_card, advise(decision))


def _hands_of(row: Row, rng: Random) -> Iterator[Points]:
    """Those of two cards, and then those of three, which can neither double nor surrender."""
    for size in (2, 3):
        hands = [
            hand
            for hand in combinations_with_replacement(range(1, 11), size)
            if score(sum(hand), 1 in hand)[0] < 21 and row_of(hand) == row
        ]
        yield from rng.sample(hands, len(hands))


def _with_the_answer(choices: Sequence[Decision], best: Move) -> Decision:
    """One on which the chart and the exact values agree.

    A move that was best only for the cards then left is no lesson, so the chart's stands in for it.
    """
    for answer in (best, chart_move(choices[0])):
        for decision in choices:
            if chart_move(decision) is answer and advise(decision).best is answer:
                return decision
    return choices[0]


def blackjack_rules(words: str) -> BlackjackRules:
    """The rules that a round was stored with, from their words."""

    def part(pattern: str, usual: object) -> str:
        found = re.search(pattern, words)
        return found[1] if found else str(usual)

    rules = BlackjackRules(
        decks=int(part(r"(\d+) deck", "")),
        hits_soft_17="hits soft 17" in words,
        payout=Fraction(part(r"pays (\d to [1-9])", "").replace(" to ", "/")),
        double_after_split="no double after split" not in words,
        surrender="late surrender" in words,
        double=part(r"double (\d+-\d+)", "any"),
        split_hands=int(part(r"split to ([2-4])", MOST_HANDS)),
        resplit_aces="resplit aces" in words,
        hole_card="no hole card" not in words,
        penetration=int(part(r"(\d\d)% dealt", BlackjackRules().penetration)),
    )
    if str(rules) != words or rules.decks not in DECK_CHOICES or rules.double not in DOUBLES:
        raise ValueError(words)
    return rules


def _fresh_decision(rules: BlackjackRules, hand: Points, up: int) -> Decision:
    """The choice on a hand that was not split, with no other card gone from the shoe."""
    seen = [*hand, up]
    unseen = tuple(n - seen.count(card) for card, n in enumerate(full_shoe(rules.decks), 1))
    return Decision("", rules, hand, up, unseen, tuple(rules.moves(hand)), STAKE)


QUESTIONS = QuestionMaker(lambda day: islice(_close_hands(day), _HANDS_IN_A_DAY), _in_other_cards)
