"""Who is in, who is out, and in which place: the rules between one hand and the next."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import Enum, auto

from casino_tui.money import Money
from casino_tui.tournament.settings import FINALISTS, LEAST_BET, STARTING_CHIPS, Settings


class Exit(Enum):
    """Why a seat plays no further hand."""

    BROKE = auto()
    KNOCKED_OUT = auto()
    BEHIND = auto()
    """It did not have the most chips after the last hand, or after one of a play-off."""


@dataclass(frozen=True)
class Out:
    """When and why a seat went out, and the chips by which it ranks among those who did so too."""

    hand: int
    reason: Exit
    ranks_by: Money


@dataclass(frozen=True)
class Standing:
    """Everyone's chips between two hands."""

    chips: tuple[Money, ...]
    out: tuple[Out | None, ...]
    hands_played: int = 0
    button: int = 0

    @classmethod
    def at_the_start(cls, settings: Settings) -> "Standing":
        """Equal chips but for a head start, and the button at the first seat."""
        seats = range(len(settings.seats))
        chips = tuple(STARTING_CHIPS + settings.advantage_of(seat).head_start for seat in seats)
        return cls(chips, (None,) * len(chips))

    @property
    def order(self) -> list[int]:
        """The seats that are in, from the button on."""
        count = len(self.chips)
        from_the_button = ((self.button + step) % count for step in range(count))
        return [seat for seat in from_the_button if not self.out[seat]]

    @property
    def winner(self) -> int | None:
        """The last seat that is in, once there is only one."""
        return order[0] if len(order := self.order) == 1 else None

    @property
    def places(self) -> list[int]:
        """Each seat's place, from 1. Equals share one."""
        merits = [
            (out.hand, out.reason is Exit.BEHIND, out.ranks_by)
            if out
            else (self.hands_played + 1, True, chips)
            for chips, out in zip(self.chips, self.out, strict=True)
        ]
        return [1 + sum(other > merit for other in merits) for merit in merits]

    def after(self, nets: Mapping[int, Money], settings: Settings) -> "Standing":
        """The standing once each seat that is in has won or lost this much."""
        hand, order, before = self.hands_played + 1, self.order, self.chips
        chips, out = list(before), list(self.out)
        for seat in order:
            chips[seat] += nets[seat]
        left = [seat for seat in order if chips[seat] >= LEAST_BET]
        if not left:  # Someone must win, so those who began with the most do not go out.
            most = max(before[seat] for seat in order)
            left = [seat for seat in order if before[seat] == most]
            for seat in left if len(left) > 1 else ():
                chips[seat] = before[seat]
        for seat in set(order) - set(left):
            out[seat] = Out(hand, Exit.BROKE, before[seat])
        for _ in range(settings.knockouts.count(hand)):
            if len(left) > FINALISTS:
                lowest = min(reversed(left), key=lambda seat: (chips[seat], before[seat]))
                out[lowest] = Out(hand, Exit.KNOCKED_OUT, before[lowest])
                left.remove(lowest)
        if hand >= settings.hands:
            most = max(chips[seat] for seat in left)
            for seat in (seat for seat in left if chips[seat] < most):
                out[seat] = Out(hand, Exit.BEHIND, chips[seat])
        last_word = settings.last_word if hand + 1 == settings.hands else None
        bets_last = self.button if last_word is None or out[last_word] else last_word
        passed = Standing(tuple(chips), tuple(out), hand, (bets_last + 1) % len(chips))
        return replace(passed, button=passed.order[0])
