"""Everyone's chips between two hands, who is out, and when it is all over."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import Enum, auto

from casino_tui.money import ONE_DOLLAR, ZERO, Money
from casino_tui.tournament.perks import Perk, most_made_of
from casino_tui.tournament.settings import (
    FINALISTS,
    STARTING_CHIPS,
    UNTIL_ONE_IS_LEFT,
    Settings,
    StopRules,
)
from casino_tui.tournament.view import ContestantView, View

_BEST_SIDE = 8
"""What a Tie pays."""


class Exit(Enum):
    """Why a seat plays no further hand."""

    BROKE = auto()
    KNOCKED_OUT = auto()
    BEHIND = auto()
    """It did not have the most chips at the end, or after a hand of a play-off."""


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
    forms: tuple[int, ...] = ()
    """At a stop, 1 for each seat that won the last hand, and -1 for each that lost it."""
    have_lost: frozenset[int] = frozenset()
    used: frozenset[Perk] = frozenset()
    """The player's favours that have had their one use."""

    @classmethod
    def at_the_start(cls, settings: Settings) -> "Standing":
        """Equal chips but for a head start. The first seat has the button, unless it is placed."""
        seats = range(len(settings.seats))
        chips = tuple(STARTING_CHIPS + settings.advantage_of(seat).head_start for seat in seats)
        last = settings.last_word(1)
        button = 0 if last is None else (last + 1) % len(chips)
        return cls(chips, (None,) * len(chips), button=button)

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

    @property
    def shares(self) -> tuple[float, ...]:
        """Of the chips that are in. Among equals at poker, these are the chances to win."""
        chips = [0 if out else own.cents for own, out in zip(self.chips, self.out, strict=True)]
        return tuple(own / sum(chips) for own in chips)

    def put_out(self, seat: int) -> Out | None:
        """How a seat went out, unless it is in or only came behind at the end."""
        out = self.out[seat]
        return out if out and out.reason is not Exit.BEHIND else None

    def after(self, nets: Mapping[int, Money], settings: Settings) -> "Standing":
        """The standing once each seat that is in has won or lost this much."""
        hand, order, before = self.hands_played + 1, self.order, self.chips
        chips, out = list(before), list(self.out)
        for seat in order:
            chips[seat] += nets[seat]
        left = [seat for seat in order if chips[seat] >= settings.least_bet(hand + 1)]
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
        stop = settings.stop
        if stop and not stop.is_from_1_2:
            if hand == settings.hands or _is_decided(settings, hand, {s: chips[s] for s in left}):
                # There is no play-off, and a tie goes to the player.
                left.remove(max(left, key=lambda seat: (chips[seat], seat == stop.seat)))
                for seat in left:
                    out[seat] = Out(hand, Exit.BEHIND, chips[seat])
        elif hand >= settings.hands > UNTIL_ONE_IS_LEFT:
            most = max(chips[seat] for seat in left)
            for seat in (seat for seat in left if chips[seat] < most):
                out[seat] = Out(hand, Exit.BEHIND, chips[seat])
        last_word = settings.last_word(hand + 1) if hand < settings.hands else None
        bets_last = self.button if last_word is None or out[last_word] else last_word
        button = (bets_last + 1) % len(chips)
        passed = replace(self, chips=tuple(chips), out=tuple(out), hands_played=hand, button=button)
        return replace(passed, button=passed.order[0])

    def meets_the_goal(self, stop: StopRules) -> bool:
        """Once a stop is over. A seat that is out never does, and one that is left alone always."""
        still_in = [at for at in range(len(self.out)) if not self.put_out(at)]
        has_enough = self.chips[stop.seat] >= stop.goal.chips or len(still_in) == 1
        is_in = stop.seat in still_in or stop.is_from_1_2  # That was promised a place, in or out.
        return is_in and self.places[stop.seat] <= stop.goal.places and has_enough


def _is_decided(settings: Settings, hand: int, chips: Mapping[int, Money]) -> bool:
    """From the chips of the seats that are still in, after a hand that is not the last."""
    stop = settings.stop
    assert stop is not None
    if stop.seat not in chips or len(chips) == 1:
        return True
    if stop.goal.is_race:
        return max(chips.values()) >= stop.goal.chips or _is_hopeless(settings, stop, hand, chips)
    return _is_safe(settings, stop, hand, chips) or _is_hopeless(settings, stop, hand, chips)


def _is_safe(settings: Settings, stop: StopRules, hand: int, chips: Mapping[int, Money]) -> bool:
    """Whether the player could lose the least bet on every hand while each rival won its highest.

    Rivals' doubles and splits are left out, except on a last hand that pays double.
    """
    rivals = {seat: each for seat, each in chips.items() if seat != stop.seat}
    losses = Money.dollars(sum(stop.least_bets[hand:]))
    if Perk.LOAN in stop.advantages[stop.seat].perks:
        losses += Money(losses.cents // 4)
    if settings.has_blinds:  # One rival may win all that the others have.
        rivals = dict.fromkeys(rivals, Money.sum(rivals.values()) + losses)
    for _ in range(0 if settings.has_blinds else settings.hands - hand):
        rivals = {at: own + min(own, stop.advantages[at].limit) for at, own in rivals.items()}
    for at in (at for at in rivals if Perk.FINALE in stop.advantages[at].perks):
        rivals[at] += stop.advantages[at].limit * 3
    left = chips[stop.seat] - losses
    could_pass = sum(each > left for each in rivals.values())
    if could_pass and settings.knockouts_ahead(hand + 1, len(chips)):
        return False
    return could_pass < stop.goal.places and left >= max(stop.goal.chips, ONE_DOLLAR)


def _is_hopeless(
    settings: Settings, stop: StopRules, hand: int, chips: Mapping[int, Money]
) -> bool:
    """Whether the player would fail though each hand paid its best, and rivals lost their most."""
    if settings.has_blinds:  # Any stack can double a few times.
        return False
    own, mine, left = stop.advantages[stop.seat], chips[stop.seat], settings.hands - hand
    for _ in range(left):
        if settings.info.sides:
            best = min(mine, own.limit) * _BEST_SIDE
        else:
            best = mine + Money(mine.cents // 2)
        mine += most_made_of(best, own.perks, len(chips) - 1)
    rivals = [
        each - stop.advantages[at].limit * left for at, each in chips.items() if at != stop.seat
    ]
    is_short = mine < stop.goal.chips and max(rivals) > ZERO  # The last one in goes on.
    return is_short or sum(each > mine for each in rivals) >= stop.goal.places


def view_of(settings: Settings, standing: Standing | None = None) -> View:
    """The table before any bet of the hand that follows a standing, or else of the first."""
    standing = standing or Standing.at_the_start(settings)
    hand = standing.hands_played + 1
    seats = (
        ContestantView(
            name,
            style,
            standing.chips[at],
            not standing.out[at],
            limit=settings.advantage_of(at).limit,
            least=settings.least_bet(hand),
            perks=tuple(p for p in settings.advantage_of(at).perks if p not in standing.used),
            form=standing.forms[at] if standing.forms else 0,
            has_lost=at in standing.have_lost,
        )
        for at, (name, style) in enumerate(settings.seats)
    )
    return View(
        settings.game,
        tuple(settings.rules.items()),
        hand,
        settings.hands,
        tuple(seats),
        standing.button,
        settings.knockouts,
        settings.secret_last_bet,
        settings.stop,
    )
