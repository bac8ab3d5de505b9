"""The machine's questions: a day's close hands, and a mistake in other cards. This loads NumPy."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from random import Random

from casino_tui.cards import PACK, Card, Pile, Suit
from casino_tui.games.video_poker import PAYTABLES, Hold, PayTable
from casino_tui.games.video_poker.coach import judge, ruling
from casino_tui.games.video_poker.holds import hold_values
from casino_tui.games.video_poker.rules import HAND_SIZE
from casino_tui.games.video_poker.wording import habit_words, hold_words, plain_habit
from casino_tui.money import Money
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

_DAILY_PAYTABLE, _HANDS_IN_A_DAY = PAYTABLES["jacks-9-6"], 4
_MOST_LEAD_AT_A_FORK = 0.35
"""Between holds that keep different cards, such as a low pair and four to a flush."""
_TRIES = 12
"""At changing a card of a hand. Each costs the values of 32 holds."""


@dataclass(frozen=True)
class HoldQuestion:
    """Five cards to hold from."""

    game = "video-poker"
    hand: Cards
    rules: PayTable
    stake: Money = STAKE

    def answers(self) -> Iterable[Hold]:
        """All 32, the best first."""
        return [each.hold for each in hold_values(self.rules, self.hand)]

    def mark(self, answer: Hold) -> Mark:
        """Any hold that pays as much as the best is right."""
        judgement = judge(self.rules, self.hand, answer)
        chosen, best = (self.stake.estimate(float(each.value)) for each in judgement)
        return Mark(judgement.is_right, best - chosen)

    def ruling(self, answer: Hold) -> Ruling:
        """As at the machine."""
        return ruling(self.rules, self.hand, answer, STAKE)

    def as_json(self) -> dict[str, object]:
        """The cards."""
        return {"hand": [card.code for card in self.hand]}

    def as_words(self) -> tuple[str, str]:
        """The cards."""
        return str(Pile(self.hand)), "Which do you hold?"


def _close_hands(day: str) -> Iterator[HoldQuestion]:
    """No kind of hold is the answer twice."""
    answers = set()
    for cards in fixed_deals(f"{day} video poker", HAND_SIZE):
        best, rival, *_ = hold_values(_DAILY_PAYTABLE, cards)
        is_a_fork = best.hold & rival.hold not in (best.hold, rival.hold)
        most = _MOST_LEAD_AT_A_FORK if is_a_fork else MOST_LEAD
        kind = hold_words(_DAILY_PAYTABLE, best.cards)
        if LEAST_LEAD <= best.value - rival.value <= most and kind not in answers:
            answers.add(kind)
            yield HoldQuestion(cards, _DAILY_PAYTABLE, DAILY_STAKE)


def _in_other_cards(stored_rules: str, mistake: Ruling, rng: Random) -> HoldQuestion:
    paytable = {str(each): each for each in PAYTABLES.values()}[stored_rules]
    cards = tuple(Card.parse_all(mistake.situation))
    hold_values(paytable, cards)  # It refuses anything but five different cards.
    for _ in range(_TRIES):
        other = _with_another_rank(cards, rng)
        if _tempts_the_same_way(paytable, other, mistake):
            cards = other
            break
    # Every suit changes. Suits are all alike, so the values do not.
    suits = rng.sample(list(Suit), len(Suit))
    next_suit = dict(zip(suits, [*suits[1:], suits[0]], strict=True))
    shuffled = rng.sample(cards, len(cards))
    return HoldQuestion(tuple(Card(card.rank, next_suit[card.suit]) for card in shuffled), paytable)


def _with_another_rank(cards: Cards, rng: Random) -> Cards:
    """All the cards of one rank change together, so that a pair stays a pair."""
    held = {card.rank for card in cards}
    old = rng.choice(cards).rank
    new = rng.choice([card for card in PACK if card.rank not in held]).rank
    return tuple(Card(new, card.suit) if card.rank is old else card for card in cards)


def _tempts_the_same_way(paytable: PayTable, cards: Cards, mistake: Ruling) -> bool:
    """Whether the same kind of hold is best, and the same mistake can be made."""
    best, *others = hold_values(paytable, cards)
    habit = habit_words(mistake.habit, mistake.best)  # An older round has older words.
    return hold_words(paytable, best.cards) == mistake.best and any(
        ruling(paytable, cards, other.hold, STAKE).habit == habit for other in others
    )


def _mistake_words(stored_habit: str, best: str) -> str:
    habit, better = plain_habit(stored_habit, best)
    # One wrong hold may stand in for many right ones, and each of those is a mistake of its own.
    return habit if habit.startswith(("broke", "keep the wrong")) else f"{habit}, not {better}"


QUESTIONS = QuestionMaker(
    lambda day: islice(_close_hands(day), _HANDS_IN_A_DAY), _in_other_cards, _mistake_words
)
