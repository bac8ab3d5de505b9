"""A stored mistake as a new question: the same choice, in other cards. This loads NumPy."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import combinations_with_replacement
from random import Random

from casino_tui.cards import Card, Pile, Suit
from casino_tui.cards.card import PACK, full_shoe
from casino_tui.errors import Refusal
from casino_tui.games.blackjack import BlackjackRules, Move
from casino_tui.games.blackjack.chart import ROWS, UP_CARDS, Row, row_of
from casino_tui.games.blackjack.coach import Advice, Decision, advise, chart_move
from casino_tui.games.blackjack.rules import DECK_CHOICES, DOUBLES, MOST_HANDS, score
from casino_tui.games.video_poker import PAYTABLES, PayTable
from casino_tui.games.video_poker.coach import ruling
from casino_tui.games.video_poker.holds import hold_values
from casino_tui.games.video_poker.wording import habit_words, hold_words
from casino_tui.learn.strategy.drill import STAKE
from casino_tui.store.history.mistakes import MistakeRecord

_TRIES = 12
"""At changing a card of a poker hand. Each costs the values of 32 holds."""
_PLACES = {f"{row} v {up}": (row, up) for row in ROWS for up in UP_CARDS}

Cards = tuple[Card, ...]
Points = tuple[int, ...]


@dataclass(frozen=True)
class MistakeAtBlackjack:
    """A hand to play, from a full shoe."""

    cards: Cards
    up: Card
    advice: Advice


@dataclass(frozen=True)
class PokerHand:
    """Five cards to hold from."""

    cards: Cards
    paytable: PayTable


def in_other_cards(mistake: MistakeRecord, rng: Random) -> MistakeAtBlackjack | PokerHand:
    """Deal the choice again, under the rules that it was made under."""
    try:
        if mistake.game == "video-poker":
            return _poker_hand(mistake, rng)
        return _blackjack_hand(mistake, rng)
    except (LookupError, ValueError):
        raise Refusal("Its cards or its rules cannot be read.") from None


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


def fresh_decision(rules: BlackjackRules, hand: Points, up: int) -> Decision:
    """The choice on a hand that was not split, with no other card gone from the shoe."""
    seen = [*hand, up]
    unseen = tuple(n - seen.count(card) for card, n in enumerate(full_shoe(rules.decks), 1))
    is_first = len(hand) == 2
    allowed = {
        Move.STAND: True,
        Move.HIT: True,
        Move.DOUBLE: is_first and rules.may_double(*score(sum(hand), 1 in hand)),
        Move.SPLIT: is_first and hand[0] == hand[1],
        Move.SURRENDER: is_first and rules.surrender,
    }
    moves = tuple(move for move, is_allowed in allowed.items() if is_allowed)
    return Decision("", rules, hand, up, unseen, moves, STAKE)


def _blackjack_hand(mistake: MistakeRecord, rng: Random) -> MistakeAtBlackjack:
    rules = blackjack_rules(mistake.rules)
    if mistake.situation == "insurance":
        hand = (1, 10) if "even money" in mistake.habit else tuple(rng.sample(range(2, 11), 2))
        unseen, moves = fresh_decision(rules, hand, 1).unseen, (Move.INSURE, Move.DECLINE)
        decision = Decision("", rules, hand, 1, unseen, moves, STAKE)
    else:
        row, up = _PLACES[mistake.situation]
        choices = [fresh_decision(rules, hand, up) for hand in _hands_of(row, rng)]
        decision = _with_the_answer(choices, Move(mistake.best))
    pack = Pile(PACK)
    pack.shuffle(rng)
    by_points = pack.group(lambda card: card.points)
    *cards, up_card = (by_points[points].draw() for points in (*decision.hand, decision.up))
    return MistakeAtBlackjack(tuple(cards), up_card, advise(decision))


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


def _poker_hand(mistake: MistakeRecord, rng: Random) -> PokerHand:
    paytable = {str(each): each for each in PAYTABLES.values()}[mistake.rules]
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
    return PokerHand(tuple(Card(card.rank, next_suit[card.suit]) for card in shuffled), paytable)


def _with_another_rank(cards: Cards, rng: Random) -> Cards:
    """All the cards of one rank change together, so that a pair stays a pair."""
    held = {card.rank for card in cards}
    old = rng.choice(cards).rank
    new = rng.choice([card for card in PACK if card.rank not in held]).rank
    return tuple(Card(new, card.suit) if card.rank is old else card for card in cards)


def _tempts_the_same_way(paytable: PayTable, cards: Cards, mistake: MistakeRecord) -> bool:
    """Whether the same kind of hold is best, and the same mistake can be made."""
    best, *others = hold_values(paytable, cards)
    habit = habit_words(mistake.habit, mistake.best)  # An older round has older words.
    return hold_words(paytable, best.cards) == mistake.best and any(
        ruling(paytable, cards, other.hold, STAKE).habit == habit for other in others
    )
