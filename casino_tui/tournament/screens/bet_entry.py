"""The bet at a tournament's prompt, and the panels that say where it would leave the bettor."""

from collections.abc import Callable
from functools import partial

from casino_tui.money import ZERO, Money
from casino_tui.play.seats import Wager, read_dollars
from casino_tui.tournament.screens.art import Panel
from casino_tui.tournament.settings import GAMES, LEAST_BET, chips_words, tournament_rules
from casino_tui.tournament.view import View
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.kit.text import Line, Span, joined
from casino_tui.ui.table.bet_entry import BetEntry, Bettor
from casino_tui.words import listed, ordinal

_FIRST_BET = Wager(Money.dollars(100))


class ChipEntry(BetEntry):
    """One person's bet on one hand. If it `is_hidden`, the screen shows nothing of it."""

    least = LEAST_BET

    def __init__(
        self, view: View, seat: int, last_bet: Wager | None = None, *, is_hidden: bool = False
    ) -> None:
        me = view.seats[seat]
        super().__init__(lambda: Bettor(me.name, me.most_bet))
        self._view, self.seat, self.is_hidden = view, seat, is_hidden
        self._sides = GAMES[view.game].sides
        self._others = [view.seats[other] for other in view.order if other != seat]
        last_bet = last_bet or _FIRST_BET
        side = last_bet.side or tournament_rules(view.game).usual_side
        self.begin(Wager(me.within_limits(last_bet.amount.whole_dollars), side))

    @property
    def shown(self) -> Wager | None:
        """The bet for the felt, unless it is secret or could not be made."""
        is_allowed = LEAST_BET <= self.wager.amount <= self._most
        return self.wager if is_allowed and not self.is_hidden else None

    @property
    def accepted(self) -> str:
        """What a bet takes."""
        keys = [side[0].upper() for side in self._sides]
        sides = f"Press {listed(keys, 'or')} to pick a side. " if keys else ""
        return f"{sides}Type a bet from {self._limits}, then press Enter."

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
        chips = self._view.seats[self.seat].chips + self._view.net_of(self.shown, side)
        place = self._place(chips, lambda bet: self._view.net_of(bet, side))
        title = "If they tie" if side == "tie" else f"If {side.title()} wins"
        lines = [[place, Span(self._so_far, "dim")]]
        return Panel(title, side, chips, lines, side[0], is_lit=side == self.side)

    def _if_you(self, mine: str, opposite: str, ink: str, sign: int) -> Panel:
        chips = self._view.seats[self.seat].chips + (self.shown or Wager(ZERO)).amount * sign
        if_alike = self._place(chips, lambda bet: bet.amount * sign)
        if_not = self._place(chips, lambda bet: bet.amount * -sign)
        lines = [
            [if_alike, Span(f"{self._so_far} if they {mine} too", "dim")],
            [if_not, Span(f"{self._so_far} if they {opposite}", "dim")],
        ]
        if not any(each.bet for each in self._view.seats):
            lines = [[if_alike, Span(" before the others bet", "dim")]]
        return Panel(f"If you {mine}", ink, chips, lines)

    def _place(self, chips: Money, net_of: Callable[[Wager], Money]) -> Span:
        """A seat whose bet is not known keeps its chips."""
        others = (each.chips + (net_of(each.bet) if each.bet else ZERO) for each in self._others)
        place = 1 + sum(other > chips for other in others)
        return Span(ordinal(place), "gold bold" if place == 1 else "text bold")

    @property
    def _so_far(self) -> str:
        return "" if all(each.bet for each in self._others) else " so far"

    @property
    def _limits(self) -> str:
        return f"{chips_words(LEAST_BET)} to {chips_words(self._most)}"

    def _side_words(self) -> Line:
        if not self._sides:
            return ""
        if self.side and not self.is_hidden:
            return ["on ", Span(self.side.title(), f"{self.side} bold")]
        keys = [[Span(s[0].upper(), "gold bold", s[0]), Span(s[1:], "", s[0])] for s in self._sides]
        return ["on ", *joined(keys[:-1], ", "), " or ", *keys[-1], "?"]

    # Where chips are worded differently from money.

    def prompt(self, width: int, after: Line = "") -> Line:
        """With the side and the limits."""
        limits = Span(f"({self._limits})", "dim")
        return super().prompt(width, joined([self._side_words(), limits, after], " "))

    def _amount(self, typed: str) -> Money:
        return read_dollars(typed) or ZERO

    def _amount_words(self) -> str:
        return "secret" if self.is_hidden and self.field.text != "0" else self.field.text[-12:]

    def _can_clear(self) -> bool:
        return bool(self._chosen)

    def _too_much(self, amount: Money) -> str:
        return f"The most that you can bet is {chips_words(self._most)}."
