"""A bet at the prompt, for money or for chips: typed, stepped or made of chips."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from casino_tui.errors import Refusal
from casino_tui.money import ONE_DOLLAR, ZERO, Money
from casino_tui.play.seats import Wager, read_dollars
from casino_tui.rounds import Spot, Stake
from casino_tui.ui.kit.commands import MOST_HINTS, Command
from casino_tui.ui.kit.fields import BetField
from casino_tui.ui.kit.text import Line, Span, cut_name, joined, width_of
from casino_tui.ui.table.moving import MovingScreen, SceneT
from casino_tui.words import listed

_STEPS = {"up": 1, "down": -1, "pageup": 10, "pagedown": -10}


class Bettor(NamedTuple):
    """Who is to bet, and what they may."""

    name: str
    most: Money
    """On all the spots together."""
    spots: Sequence[Spot] = ()
    """Those beside the main bet."""


class BetEntry:
    """An amount for each spot. It asks for the `bettor` each time, as a balance can change."""

    least = step = ONE_DOLLAR
    """The smallest main bet, and what an arrow changes it by."""

    def __init__(self, bettor: Callable[[], Bettor], sides: Sequence[str]) -> None:
        self._bettor, self._sides = bettor, sides
        self.field = BetField()
        self.side: str | None = None
        """Where the main bet would go, at a game that has a choice."""
        self.at = 0
        """The amount in the field: 0 is the main bet, and the extra spots follow."""
        self._typed = [""]
        self._chosen: set[int] = set()
        """The spots whose amounts the bettor has set. Elsewhere a first chip replaces the offer."""

    @property
    def spots(self) -> Sequence[Spot]:
        """The spots beside the main bet."""
        return self._bettor().spots

    @property
    def spot(self) -> Spot | None:
        """The one that is being typed, unless that is the main bet."""
        return self.spots[self.at - 1] if self.at else None

    @property
    def wager(self) -> Wager:
        """What would be staked now, leaving out whatever is no bet."""
        main, *extras = map(self._amount, self._texts())
        stakes = (Stake(spot.id, n) for spot, n in zip(self.spots, extras, strict=True) if n)
        return Wager(main, self.side, tuple(stakes))

    @property
    def as_typed(self) -> Wager:
        """What cannot be read goes on as a bet of nothing, to be refused."""
        main, *texts = self._texts()
        stakes = [
            Stake(spot.id, read_dollars(text) or ZERO)
            for spot, text in zip(self.spots, texts, strict=True)
            if read_dollars(text.removeprefix("$") or "0") != ZERO
        ]
        return Wager(read_dollars(main) or ZERO, self.side, tuple(stakes))

    @property
    def accepted(self) -> str:
        """What a bet takes."""
        keys = [side[0].upper() for side in self._sides]
        sides = f"Press {listed(keys, 'or')} to pick a side. " if keys else ""
        return f"{sides}Type a bet from {self._limits}, then press Enter."

    def begin(self, offer: Wager) -> None:
        """Offer a bet."""
        extras = {stake.spot: stake.amount for stake in offer.extras}
        amounts = offer.amount, *(extras.get(spot.id, ZERO) for spot in self.spots)
        self._typed, self.at, self.side = [amount.plain() for amount in amounts], 0, offer.side
        self._chosen.clear()
        self.field.offer(offer.amount)

    def offer_again(self) -> None:
        """The bet was refused, so the next digit or chip replaces the amount."""
        self.field.offer()
        self._chosen.discard(self.at)

    def move_to(self, at: int) -> None:
        """Turn to another spot."""
        if at != self.at:
            self._typed, self.at = self._texts(), at % len(self._typed)
            self.field.set(self._typed[self.at])
            self.field.offer()

    def add_chip(self, dollars: int) -> None:
        """Put one more chip on the spot. The first replaces what is offered."""
        so_far = self._amount(self.field.text) if self.at in self._chosen else ZERO
        amount = so_far + Money.dollars(dollars)
        if amount > self._most:
            raise Refusal(self._too_much(amount))
        self._choose(amount)

    def clear(self) -> None:
        """Take the chips off the spot."""
        self._choose(ZERO)

    def commands(self) -> list[Command]:
        """The maximum, the steps and the other spots."""
        tabs = (
            Command("tab", "More bets" if self.spots else "", partial(self._tab, 1), in_bar=False),
            Command("shift+tab", "", partial(self._tab, -1)),
        )
        return [Command("m", "Max", self._bet_the_most, sets_bet=True), *self._step_keys(), *tabs]

    def take(self, key: str) -> bool:
        """Type the amount."""
        taken = self.field.take(key)
        if taken:
            self._chosen.add(self.at)
        return taken

    def prompt(self, width: int) -> Line:
        """Whose bet it is, the amount, the main bet's side, and the sum of all."""
        amount = [
            Span("↓ ", "gold", "down"),
            Span(f" {self._amount_words()}", "ink bold on chip", part="amount"),
            Span(" " if self.field.is_offer else "_", "ink bold on chip", part="cursor"),
            Span(" ↑", "gold", "up"),
        ]
        wager, spot = self.wager, self.spot
        in_all = Span(f"({wager.total} in all)" if wager.extras else "", "dim")
        clear = Span(" Clear" if self._can_clear() else "", "dim", Command.click(self.clear))
        bet = [
            Span(f", your bet on {spot.title}: " if spot else ", your bet: "),
            *joined([amount, "" if spot else self._after_the_amount(), in_all, clear], " "),
        ]
        return [Span(cut_name(self._bettor().name, width - width_of(bet) - 2), "gold bold"), *bet]

    @property
    def _most(self) -> Money:
        """What the other spots leave for this one, and on the main spot the least bet."""
        others = self.wager.total - self._amount(self.field.text)
        return max(self._bettor().most - others, ZERO if self.at else self.least)

    @property
    def _limits(self) -> str:
        return f"{self.least} to {self._bettor().most}"

    def _after_the_amount(self) -> Line:
        return self._side_words(self.side)

    def _side_words(self, side: str | None) -> Line:
        """The side or, with none, how to pick one."""
        if not self._sides:
            return ""
        if side:
            return ["on ", Span(side.title(), f"{side} bold")]
        keys = [[Span(s[0].upper(), "gold bold", s[0]), Span(s[1:], "", s[0])] for s in self._sides]
        return ["on ", *joined(keys[:-1], ", "), " or ", *keys[-1], "?"]

    def _amount_words(self) -> str:
        typed = self.field.text.removeprefix("$")[-18:]
        return f"${int(typed):,}" if self.field.is_offer and typed.isdecimal() else f"${typed}"

    def _can_clear(self) -> bool:
        return bool(self._amount(self.field.text) and (self.at or self.at in self._chosen))

    def _too_much(self, amount: Money) -> str:
        most = f"the most that you can bet here is {self._most}"
        return f"That chip would make {amount}, and {most}. M bets it all."

    def _texts(self) -> list[str]:
        return [self.field.text if at == self.at else text for at, text in enumerate(self._typed)]

    def _amount(self, typed: str) -> Money:
        """What is on a spot, or nothing if that is not a bet that could be made."""
        amount = read_dollars(typed) or ZERO
        return amount if amount <= self._bettor().most else ZERO

    def _choose(self, amount: Money) -> None:
        self.field.offer(amount)
        self._chosen.add(self.at)

    def _bet_the_most(self) -> None:
        self.field.offer(self._most)
        self._chosen.discard(self.at)

    def _tab(self, by: int) -> None:
        if not self.spots:
            raise Refusal("These rules have no extra bets.")
        self.move_to(self.at + by)

    def _step_keys(self) -> list[Command]:
        return [Command(key, "", partial(self._step, self.step * n)) for key, n in _STEPS.items()]

    def _step(self, by: Money) -> None:
        stepped = (read_dollars(self.field.text) or ZERO) + by
        amount = min(max(stepped, self.least), self._most)
        is_taken_off = self.at and self._amount(self.field.text) <= -by
        self._choose(ZERO if is_taken_off else amount)


class BettingScreen(MovingScreen[SceneT]):
    """A screen on which bets are typed."""

    @property
    def guards_against_repeats(self) -> bool:
        """With animation off every key acts at a table, so that a script can play."""
        return bool(self.beat)

    def takes_wheel(self, over: str) -> bool:
        """The wheel works only over the amount, so that a stray scroll changes no bet."""
        return over in ("amount", "cursor")

    def hinted_commands(self) -> list[Command]:
        """The first few that fit, and the way out, unless five moves and the coach fill the bar."""
        hinted = super().hinted_commands()
        ways_out = [each for each in hinted if "escape" in (each.key, *each.also)]
        others = [each for each in hinted if each not in ways_out]
        if sum(each.commits for each in others) == MOST_HINTS - 1 < len(others):
            return others[:MOST_HINTS]
        return [*others[: MOST_HINTS - len(ways_out)], *ways_out]
