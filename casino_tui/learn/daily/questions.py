"""A day's ten close decisions, under the default rules. This loads NumPy.

They must be the same for everyone and for good, so they are drawn from SHA-256 of the date:
`random`'s methods may change from one Python to the next.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from functools import lru_cache
from hashlib import sha256
from itertools import count, islice

from casino_tui.cards import Card
from casino_tui.cards.card import PACK, count_points, full_shoe
from casino_tui.games.blackjack import BlackjackRules, Move
from casino_tui.games.blackjack.coach import Advice, Decision, advise, chart_move
from casino_tui.games.blackjack.engine import action_values
from casino_tui.games.blackjack.rules import score
from casino_tui.games.video_poker import PAYTABLES, Hold
from casino_tui.games.video_poker.coach import judge
from casino_tui.games.video_poker.holds import hold_values
from casino_tui.games.video_poker.rules import HAND_SIZE
from casino_tui.games.video_poker.wording import hold_words
from casino_tui.money import Money
from casino_tui.store.history.daily import DAILY_QUESTIONS, Mark

RULES, PAYTABLE, STAKE = BlackjackRules(), PAYTABLES["jacks-9-6"], Money.dollars(100)
BLACKJACK_HANDS = 6
# For each dollar, the best play leads by enough to matter, and too little to be obvious.
_LEAST_LEAD, _MOST_LEAD = 0.005, 0.06
_MOST_LEAD_AT_A_FORK = 0.35
"""Between holds that keep different cards, such as a low pair and four to a flush."""
_MOST_WITH_ONE_ANSWER = 2

Cards = tuple[Card, ...]


@dataclass(frozen=True)
class BlackjackQuestion:
    """A first decision, from a full shoe."""

    hand: Cards
    up: Card
    advice: Advice

    def mark(self, move: Move) -> Mark:
        """Judge an answer. Its cost is the difference of the two values as they are shown."""
        best = self.advice.best
        return Mark(move is best, self.advice.worth(best) - self.advice.worth(move))


@dataclass(frozen=True)
class PokerQuestion:
    """Five cards to hold from."""

    hand: Cards

    def mark(self, hold: Hold) -> Mark:
        """Judge an answer."""
        judgement = judge(PAYTABLE, self.hand, hold)
        chosen, best = (STAKE.estimate(float(each.value)) for each in judgement)
        return Mark(judgement.is_right, best - chosen)


Question = BlackjackQuestion | PokerQuestion


@lru_cache(maxsize=32)
def questions_for(day: date) -> tuple[Question, ...]:
    """Blackjack's, and then video poker's."""
    return (
        *islice(_blackjack(day), BLACKJACK_HANDS),
        *islice(_poker(day), DAILY_QUESTIONS - BLACKJACK_HANDS),
    )


def _deals(seed: str, size: int) -> Iterator[Cards]:
    for number in count():
        digest = int.from_bytes(sha256(f"{seed} {number}".encode()).digest(), "big")
        pack, cards = sorted(PACK, key=lambda card: card.code), []
        for _ in range(size):
            digest, place = divmod(digest, len(pack))
            cards.append(pack.pop(place))
        yield tuple(cards)


def _blackjack(day: date) -> Iterator[BlackjackQuestion]:
    """No row of the chart comes twice. The chart and the exact values agree on each."""
    rows, answers = set(), Counter[Move]()
    for first, second, up in _deals(f"{day} blackjack", 3):
        points = first.points, second.points
        if score(sum(points), 1 in points)[0] == 21:
            continue
        values = action_values(RULES, points, up.points)
        best, rival, *_ = sorted(values, key=values.__getitem__, reverse=True)
        is_close = _LEAST_LEAD <= values[best] - values[rival] <= _MOST_LEAD
        if not is_close or answers[best] == _MOST_WITH_ONE_ANSWER:
            continue
        seen = zip(full_shoe(RULES.decks), count_points([first, second, up]), strict=True)
        unseen, moves = tuple(a - b for a, b in seen), tuple(m for m in Move if m in values)
        decision = Decision("", RULES, points, up.points, unseen, moves, STAKE)
        if decision.row not in rows and chart_move(decision) is best:
            rows.add(decision.row)
            answers[best] += 1
            yield BlackjackQuestion((first, second), up, advise(decision))


def _poker(day: date) -> Iterator[PokerQuestion]:
    """No kind of hold is the answer twice."""
    answers = set()
    for cards in _deals(f"{day} video poker", HAND_SIZE):
        best, rival, *_ = hold_values(PAYTABLE, cards)
        is_a_fork = best.hold & rival.hold not in (best.hold, rival.hold)
        most = _MOST_LEAD_AT_A_FORK if is_a_fork else _MOST_LEAD
        kind = hold_words(PAYTABLE, best.cards)
        if _LEAST_LEAD <= best.value - rival.value <= most and kind not in answers:
            answers.add(kind)
            yield PokerQuestion(cards)
