"""The bet at a tournament's prompt, and the panels that say where it would leave the bettor."""

from collections.abc import Sequence
from functools import partial

from humanize import ordinal

from casino_tui.money import ZERO, Money
from casino_tui.play.seats import Wager, read_dollars
from casino_tui.tournament.screens.art import Panel
from casino_tui.tournament.settings import GAMES, LEAST_BET, chips_words
from casino_tui.tournament.view import View
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.kit.text import Line, Span, joined
from casino_tui.ui.table.bet_entry import BetEntry, Bettor

_FIRST_BET = Wager(Money.dollars(100))


class ChipEntry(BetEntry):
    """One person's bet on one hand. If it `is_hidden`, the screen shows nothing of it."""

    step = LEAST_BET

    def __init__(
        self, view: View, seat: int, last_bet: Wager | None = None, *, is_hidden: bool = False
    ) -> None:
        me = view.seats[seat]
        super().__init__(lambda: Bettor(me.name, me.most_bet), GAMES[view.game].sides)
        self._view, self.seat, self.is_hidden = view, seat, is_hidden
        self.least = me.within_limits(0)
        self._others = [other for other in view.order if other != seat]
        last_bet = last_bet or _FIRST_BET
        side = last_bet.side or next(iter(view.sides), None)
        self.begin(Wager(me.within_limits(last_bet.amount.whole_dollars), side))

    @property
    def shown(self) -> Wager | None:
        """The bet for the felt, unless it is secret or could not be made."""
        is_allowed = self.least <= self.wager.amount <= self._most
        return self.wager if is_allowed and not self.is_hidden else None

    def confirmed(self) -> Wager:
        """The bet to make."""
        self.field.offer()  # If it is refused, the next digit replaces it.
        return self.wager

    def commands(self) -> list[Command]:
        """The most, the steps and the sides."""
        sides = (Command(s[0], s.title(), partial(setattr, self, "side", s)) for s in self._sides)
        most = Command("m", "Max", partial(self.field.offer, self._most), in_bar=not self._sides)
        return [most, *self._step_keys(), *sides]

    def take(self, key: str) -> bool:
        """Type the amount. One that cannot be seen cannot be edited, only taken back whole."""
        if self.is_hidden and len(key) > 1:
            if erases := key.endswith(("backspace", "delete", "ctrl+u", "ctrl+w")):
                self.clear()
            return erases
        return super().take(key)

    def panels(self) -> list[Panel]:
        """Where each way that the hand can end would leave the bettor."""
        if self.is_hidden:
            return []
        if self._sides:
            return [self._if_a_side_wins(side) for side in self._sides]
        return [self._if_you("win", "lose", "good", 1), self._if_you("lose", "win", "bad", -1)]

    def _if_a_side_wins(self, side: str) -> Panel:
        chips = self._view.with_bet(self.seat, self.shown).if_it_wins(side)
        title = "If they tie" if side == "tie" else f"If {side.title()} wins"
        lines = [[self._place(chips), Span(self._so_far, "dim")]]
        return Panel(title, side, chips[self.seat], lines, side[0], is_lit=side == self.side)

    def _if_you(self, mine: str, opposite: str, ink: str, sign: int) -> Panel:
        view = self._view.with_bet(self.seat, self.shown)
        if_alike = view.chips_after(lambda at, bet: bet.amount * sign)
        if_not = view.chips_after(lambda at, bet: bet.amount * (sign if at == self.seat else -sign))
        lines = [
            [self._place(if_alike), Span(f"{self._so_far} if they {mine} too", "dim")],
            [self._place(if_not), Span(f"{self._so_far} if they {opposite}", "dim")],
        ]
        if not any(each.bet for each in self._view.seats):
            lines = [[self._place(if_alike), Span(" before the others bet", "dim")]]
        return Panel(f"If you {mine}", ink, if_alike[self.seat], lines)

    def _place(self, chips: Sequence[Money]) -> Span:
        """A seat whose bet is not known keeps its chips. At a stop, a tick is for its goal."""
        own, goal = chips[self.seat], self._view.goal_of(self.seat)
        place = 1 + sum(chips[other] > own for other in self._others)
        is_enough = place <= goal.places and own >= goal.chips
        tick = "✓ " * (is_enough and self._view.stop is not None)
        return Span(tick + ordinal(place), "gold bold" if is_enough else "text bold")

    @property
    def _so_far(self) -> str:
        return "" if all(self._view.seats[at].bet for at in self._others) else " so far"

    # Where chips are worded differently from money.

    @property
    def _limits(self) -> str:
        return f"{chips_words(self.least)} to {chips_words(self._most)}"

    def _after_the_amount(self) -> Line:
        side = self._side_words(None if self.is_hidden else self.side)
        return joined([side, Span(f"({self._limits})", "dim")], " ")

    def _amount(self, typed: str) -> Money:
        return read_dollars(typed) or ZERO

    def _amount_words(self) -> str:
        return "secret" if self.is_hidden and self.field.text != "0" else self.field.text[-12:]

    def _can_clear(self) -> bool:
        return bool(self._chosen)

    def _too_much(self, amount: Money) -> str:
        return f"The most that you can bet is {chips_words(self._most)}."
