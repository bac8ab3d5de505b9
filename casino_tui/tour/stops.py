"""The six stops: what is played at each, against whom, and the idea that it teaches."""

from collections.abc import Callable
from typing import NamedTuple

from casino_tui.games.blackjack.info import BLACKJACK, TABLES
from casino_tui.games.punto_banco.info import PUNTO_BANCO
from casino_tui.money import Money
from casino_tui.option import Choices
from casino_tui.tournament.view import View

LEVELS = "Local Tour", "National Tour", "Grand Tour"
"""Finishing one opens the next."""
HANDICAPS = Money.dollars(0), Money.dollars(50), Money.dollars(100)
"""How far behind the rivals the player starts each stop, by the level.

Strong rivals are not enough: they play to win and often go broke, which helps the player go on.
"""


class Idea(NamedTuple):
    """Something that tournament players know."""

    lesson: str
    """The sentence that introduces it."""
    pointer: str
    """What the coach says when it comes up."""
    comes_up: Callable[[View, int], bool]
    """From what a seat can see as it must decide, and that seat."""


class Stop(NamedTuple):
    """One tournament of the Tour."""

    id: str
    name: str
    game: str
    rules: Choices
    rules_words: str
    hands: int
    rivals: tuple[str, str, str]
    """For each level, a word for each rival's seat. `a/b` is one of those styles, by the run."""
    idea: Idea
    knockout: bool = False
    secret_last_bet: bool = False

    @property
    def seats(self) -> int:
        """With the player's."""
        return 1 + len(self.rivals[0].split())

    @property
    def going_on(self) -> int:
        """How many places go on: the top half, but only the winner of the final."""
        return 1 if self is STOPS[-1] else (self.seats + 1) // 2


def _gap(view: View, seat: int) -> int:
    """How many chips a seat is ahead of the best of the others. Behind, this is negative."""
    best = max(view.seats[other].chips for other in view.order if other != seat)
    return (view.seats[seat].chips - best).cents // 100


def _is_betting(view: View, seat: int) -> bool:
    return not view.seats[seat].has_bet


def _has_a_gap(view: View, seat: int) -> bool:
    return _is_betting(view, seat) and view.hands - view.hand < 3 and abs(_gap(view, seat)) >= 100


def _sees_the_field(view: View, seat: int) -> bool:
    return _has_a_gap(view, seat) and any(each.bet for each in view.seats)


def _makes_the_last_bet(view: View, seat: int) -> bool:
    return _is_betting(view, seat) and view.is_last_hand


def _makes_a_close_last_bet(view: View, seat: int) -> bool:
    most = view.seats[seat].most_bet.whole_dollars
    return _makes_the_last_bet(view, seat) and abs(_gap(view, seat)) < most


def _nears_the_last_hand(view: View, seat: int) -> bool:
    return _is_betting(view, seat) and view.hand == view.hands - 1


def _needs_more_than_a_win(view: View, seat: int) -> bool:
    me = view.seats[seat]
    if not (view.is_last_hand and me.bet and me.chips >= me.bet.amount + me.bet.amount):
        return False
    others = (view.seats[other] for other in view.order if other != seat)
    return any(o.bet and o.chips + o.bet.amount > me.chips + me.bet.amount for o in others)


STOPS = (
    Stop(
        "kitchen",
        "Nan's Kitchen",
        BLACKJACK.id,
        TABLES.by_name["house"],
        "the usual rules",
        6,
        ("timid/doubler wild", "lurker/doubler chaser/wild", "tactician chaser/lurker"),
        Idea(
            "Only the gap counts: to lose 10 while the others lose 300 is a good hand.",
            "If you lead, bet small. If you trail, bet well over the gap.",
            _has_a_gap,
        ),
    ),
    Stop(
        "steamer",
        "The Paddle Steamer",
        PUNTO_BANCO.id,
        {"punto_rules": "casino"},
        "Casino rules",
        12,
        (
            "timid wild/doubler lurker",
            "timid/copycat lurker/doubler chaser/wild",
            "timid/doubler chaser/lurker shark",
        ),
        Idea(
            "Near the end, bet with the others to keep a lead, or against them to catch up.",
            "If you lead, copy their bets. If you trail, bet big on the other side.",
            _sees_the_field,
        ),
    ),
    Stop(
        "saloon",
        "Two Chairs Saloon",
        BLACKJACK.id,
        TABLES.by_name["single-deck"],
        "one deck, doubling only on 10 or 11",
        8,
        ("tactician", "tactician/shark", "shark"),
        Idea(
            "Bet enough to lead if you both win, or little enough to lead if you both lose.",
            "You will likely both win or both lose. Can one bet lead either way?",
            _makes_a_close_last_bet,
        ),
    ),
    Stop(
        "train",
        "The Night Train",
        BLACKJACK.id,
        TABLES.by_name["european"],
        "no hole card and no surrender",
        15,
        (
            "timid steady steady/chaser copycat lurker doubler",
            "timid steady/copycat doubler lurker steady/chaser tactician",
            "timid steady/copycat lurker doubler tactician shark",
        ),
        Idea(
            "If you will bet early on the last hand, get your lead before it comes.",
            "The button moves on once more. If you will bet early next hand, make your move now.",
            _nears_the_last_hand,
        ),
        knockout=True,
    ),
    Stop(
        "ball",
        "The Masked Ball",
        PUNTO_BANCO.id,
        {"punto_rules": "no-commission"},
        "no-commission rules",
        5,
        (
            "timid lurker/copycat doubler",
            "timid/copycat doubler/chaser tactician",
            "lurker/doubler wild/chaser shark",
        ),
        Idea(
            "When the last bets are secret, work out each rival's bet from their habits.",
            "Press ? to recall how each rival bets. Most of them back Banker.",
            _makes_the_last_bet,
        ),
        secret_last_bet=True,
    ),
    Stop(
        "studio",
        "Studio Nine",
        BLACKJACK.id,
        TABLES.by_name["strip"],
        "the dealer hits soft 17",
        20,
        (
            "lurker chaser wild tactician shark",
            "lurker chaser/wild tactician shark shark",
            "chaser/lurker tactician shark shark shark",
        ),
        Idea(
            "When an ordinary win is not enough, double, even if the chart says not to.",
            "If they win too, a plain win leaves you behind. Would a double do?",
            _needs_more_than_a_win,
        ),
    ),
)
