"""What bends a seat's winnings at a stop of the Tour: its favours, and the venue's twist.

The same few lines pay one real hand and thousands of imagined ones, so they use only arithmetic
that works alike on numbers and on NumPy's arrays. Amounts are in cents.
"""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from typing import Any, NamedTuple

from casino_tui.money import Money


class Perk(StrEnum):
    """The values are stored. They act in this order, each on what the earlier ones have left."""

    PUSH = "push"
    SECOND_LOOK = "second look"
    LONG = "long"
    DOUBLES = "doubles"
    STREAK = "streak"
    BOUNCE = "bounce"
    EARLY = "early"
    FINALE = "finale"
    LONE = "lone"
    UNDERDOG = "underdog"
    ROLLER = "roller"
    LAST_WORD = "last word"
    BARGAIN = "bargain"
    COIN = "coin"
    LOAN = "loan"
    UMBRELLA = "umbrella"
    FORGIVEN = "forgiven"
    PICKPOCKET = "pickpocket"
    BOUNTY = "bounty"
    # These change the cards or the table, and so no winnings by themselves.
    PEEK = "peek"
    SWAP = "swap"
    HEAD_START = "head start"
    HIGHER_LIMIT = "higher limit"
    ROPE = "rope"


RIDE_ON_A_BET = Perk.COIN, Perk.UMBRELLA
"""Each is put on one hand of a stop: when its owner says, or else on the last."""
ONCE_A_STOP = *RIDE_ON_A_BET, Perk.PEEK, Perk.SWAP, Perk.SECOND_LOOK
LONG_HAND, BIG_BET, SECOND_LOOK_PAYS, PEEKED = 4, 500, 800, 3
TAKINGS = {Perk.PICKPOCKET: 40, Perk.BOUNTY: 200}
"""The chips that a winner takes from another seat."""
_QUARTERS_MORE = {
    Perk.LONG: 12,
    Perk.DOUBLES: 8,
    Perk.STREAK: 4,
    Perk.BOUNCE: 3,
    Perk.EARLY: 4,
    Perk.FINALE: 4,
    Perk.LONE: 4,
    Perk.UNDERDOG: 2,
    Perk.ROLLER: 1,
    Perk.LAST_WORD: 1,
    Perk.BARGAIN: 2,
    Perk.COIN: 4,
}
"""What each adds to a win, when it applies."""


class SeatHand(NamedTuple):
    """One seat's part in a hand, by the game's own rules. A seat that is out has no chips."""

    perks: Sequence[Perk]
    chips: Any
    bet: Any
    net: Any
    form: Any = 0
    """1 if it won the hand before, and -1 if it lost that."""
    has_lost: Any = False
    is_long: Any = False
    """Whether it took `LONG_HAND` cards or more."""

    @property
    def has_won(self) -> Any:
        """With `PUSH`, to break even on a bet is to win."""
        return (self.net > 0) | ((self.net == 0) & (self.bet > 0) & (Perk.PUSH in self.perks))

    @property
    def form_after(self) -> Any:
        """Its `form` in the next hand."""
        return 1 * self.has_won - 1 * (self.net < 0)


def changes(seats: Sequence[SeatHand], hand: int, hands: int) -> Iterator[tuple[int, Perk, Any]]:
    """Each change to a seat's net, in whole chips, with the perk that makes it. It may be 0."""
    nets = [each.net for each in seats]
    for at, own in enumerate(seats):
        others = [*seats[:at], *seats[at + 1 :]]
        for perk in own.perks:
            if perk in _QUARTERS_MORE:
                applies = (nets[at] > 0) & _applies(perk, own, others, hand, hands)
                change = nets[at] * applies * _QUARTERS_MORE[perk] // 400 * 100
            elif perk is Perk.PUSH:
                change = own.bet * (own.net == 0)
            elif perk is Perk.SECOND_LOOK:
                change = 100 * SECOND_LOOK_PAYS * (nets[at] > 0)
            elif perk is Perk.LOAN:
                change = -_least(-nets[at] * (nets[at] < 0) // 400 * 100, own.chips + nets[at])
            elif perk in (Perk.UMBRELLA, Perk.FORGIVEN):
                is_covered = (own.has_lost == 0) | (perk is Perk.UMBRELLA)
                change = -nets[at] * ((nets[at] < 0) & is_covered)
            else:
                continue
            nets[at] = nets[at] + change
            yield at, perk, change
    for at, own in enumerate(seats):
        for perk in (each for each in own.perks if each in TAKINGS):
            for other in (other for other in range(len(seats)) if other != at):
                pays = own.has_won & ((seats[other].net < 0) | (perk is Perk.PICKPOCKET))
                taken = pays * _least(seats[other].chips + nets[other], 100 * TAKINGS[perk])
                nets[at], nets[other] = nets[at] + taken, nets[other] - taken
                yield at, perk, taken
                yield other, perk, -taken


def most_made_of(win: Money, perks: Sequence[Perk], rivals: int) -> Money:
    """The most that these perks could make of a win."""
    win += Money.dollars(SECOND_LOOK_PAYS * (Perk.SECOND_LOOK in perks))
    for perk in perks:
        win += Money(win.cents * _QUARTERS_MORE.get(perk, 0) // 4)
    return win + Money.dollars(2 * rivals * sum(TAKINGS.get(perk, 0) for perk in perks))


def _applies(perk: Perk, own: SeatHand, others: Sequence[SeatHand], hand: int, hands: int) -> Any:
    match perk:
        case Perk.LONG:
            return own.is_long
        case Perk.DOUBLES:
            return own.net > own.bet
        case Perk.STREAK | Perk.BOUNCE:
            return own.form == (1 if perk is Perk.STREAK else -1)
        case Perk.EARLY | Perk.FINALE:
            return hand == (1 if perk is Perk.EARLY else hands)
        case Perk.LONE:
            return sum(1 * (each.net > 0) for each in others) == 0
        case Perk.UNDERDOG:
            return sum(1 * ((each.chips > 0) & (each.chips <= own.chips)) for each in others) == 0
        case Perk.LAST_WORD:
            return sum(1 * (each.bet >= own.bet) for each in others) == 0
        case Perk.ROLLER:
            return own.bet >= 100 * BIG_BET
    return True


def _least(one: Any, other: Any) -> Any:
    return one - (one - other) * (one > other)
