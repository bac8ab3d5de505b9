"""The bet at a tournament's prompt, and the panels that say where it would leave the bettor."""

from functools import partial

from casino_tui.errors import Refusal
from casino_tui.games.punto_banco import Side
from casino_tui.money import ZERO, Money
from casino_tui.play.seats import Wager, read_dollars
from casino_tui.tournament import outlook
from casino_tui.tournament.screens.scene import Panel
from casino_tui.tournament.settings import GAMES, LEAST_BET, chips_words
from casino_tui.tournament.view import View
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.kit.fields import BetField
from casino_tui.ui.kit.text import Line, Span, cut_name, joined, width_of
from casino_tui.words import ordinal

FIRST_BET = Wager(Money.dollars(100), Side.BANKER)
_STEPS = {"up": 10, "down": -10, "pageup": 100, "pagedown": -100}


class ChipEntry:
    """One person's bet on one hand. If it `is_hidden`, the screen shows nothing of it."""

    def __init__(self, view: View, seat: int, last_bet: Wager, *, is_hidden: bool) -> None:
        self._view, self.seat, self.is_hidden = view, seat, is_hidden
        self._has_sides = len(GAMES[view.game].spots) > 1
        self._me, self._side = view.seats[seat], last_bet.side if self._has_sides else None
        self._field = BetField()
        self._field.offer(self._me.within_limits(last_bet.amount.whole_dollars))
        self._is_chosen = False

    @property
    def wager(self) -> Wager:
        """As it stands. What cannot be read is a bet of nothing, which will be refused."""
        return Wager(read_dollars(self._field.text) or ZERO, self._side)

    @property
    def shown(self) -> Wager | None:
        """The bet for the felt, unless it is secret or could not be made."""
        wager = self.wager
        is_allowed = LEAST_BET <= wager.amount <= self._me.most_bet
        return wager if is_allowed and not self.is_hidden else None

    @property
    def accepted(self) -> str:
        """What a bet takes."""
        sides = "Press P, B or T to pick a side. " if self._has_sides else ""
        return f"{sides}Type a bet from {self._limits}, then press Enter."

    def confirmed(self) -> Wager:
        """The bet to make."""
        self._field.offer()  # If it is refused, the next digit replaces it.
        return self.wager

    def commands(self) -> list[Command]:
        """The most, the steps and the sides."""
        steps = (Command(key, "", partial(self._step, by)) for key, by in _STEPS.items())
        sides = (
            Command(side[0], side.title(), partial(setattr, self, "_side", side))
            for side in Side
            if self._has_sides
        )
        most = partial(self._field.offer, self._me.most_bet)
        return [Command("m", "Max", most, in_bar=not self._has_sides), *steps, *sides]

    def take(self, key: str) -> bool:
        """Type the amount. One that cannot be seen cannot be edited, only taken back whole."""
        if self.is_hidden and len(key) > 1:
            if erases := key.endswith(("backspace", "delete", "ctrl+u", "ctrl+w")):
                self._choose(ZERO)
            return erases
        taken = self._field.take(key)
        self._is_chosen |= taken
        return taken

    def add_chip(self, chips: int) -> None:
        """Put one more chip on. The first replaces what is offered."""
        amount = (self.wager.amount if self._is_chosen else ZERO) + Money.dollars(chips)
        if amount > self._me.most_bet:
            raise Refusal(f"The most that you can bet is {chips_words(self._me.most_bet)}.")
        self._choose(amount)

    def prompt(self, width: int) -> Line:
        """Whose bet it is, the amount, the side and the limits."""
        typed = "secret" if self.is_hidden and self._field.text != "0" else self._field.text[-12:]
        amount = [
            Span("↓ ", "gold", "down"),
            Span(f" {typed}", "ink bold on chip", part="amount"),
            Span(" " if self._field.is_offer else "_", "ink bold on chip", part="cursor"),
            Span(" ↑", "gold", "up"),
        ]
        clear = Span(
            " Clear" if self._is_chosen else "", "dim", Command.click(partial(self._choose, ZERO))
        )
        limits = Span(f"({self._limits})", "dim")
        bet = [Span(", your bet: "), *joined([amount, self._side_words(), limits, clear], " ")]
        return [Span(cut_name(self._me.name, width - width_of(bet) - 2), "gold bold"), *bet]

    def panels(self) -> list[Panel]:
        """Where each way that the hand can end would leave the bettor."""
        if self.is_hidden:
            return []
        bet = self.shown or Wager(ZERO)
        if self._has_sides:
            return [
                Panel(
                    "If they tie" if side is Side.TIE else f"If {side.title()} wins",
                    side,
                    outcome.chips,
                    [[_place(outcome.place), Span(self._so_far, "dim")]],
                    side[0],
                    is_lit=side == self._side,
                )
                for side, outcome in outlook.at_punto_banco(self._view, self.seat, bet).items()
            ]
        outcomes = outlook.at_blackjack(self._view, self.seat, bet.amount)
        ways = ("win", "lose", "good"), ("lose", "win", "bad")
        return [
            Panel(f"If you {mine}", ink, outcome.chips, self._places(outcome, mine, opposite))
            for outcome, (mine, opposite, ink) in zip(outcomes, ways, strict=True)
        ]

    @property
    def _limits(self) -> str:
        return f"{chips_words(LEAST_BET)} to {chips_words(self._me.most_bet)}"

    @property
    def _so_far(self) -> str:
        others = (self._view.seats[seat] for seat in self._view.order if seat != self.seat)
        return "" if all(each.bet for each in others) else " so far"

    def _places(self, outcome: outlook.Landing, mine: str, opposite: str) -> list[Line]:
        if not any(each.bet for each in self._view.seats) or outcome.place_if_opposite is None:
            return [[_place(outcome.place), Span(" before the others bet", "dim")]]
        return [
            [_place(outcome.place), Span(f"{self._so_far} if they {mine} too", "dim")],
            [_place(outcome.place_if_opposite), Span(f"{self._so_far} if they {opposite}", "dim")],
        ]

    def _side_words(self) -> Line:
        if not self._has_sides:
            return ""
        if self._side and not self.is_hidden:
            return ["on ", Span(self._side.title(), f"{self._side} bold")]
        keys = [[Span(s[0].upper(), "gold bold", s[0]), Span(s[1:], "", s[0])] for s in Side]
        return ["on ", *joined(keys[:2], ", "), " or ", *keys[2], "?"]

    def _choose(self, amount: Money) -> None:
        self._field.offer(amount)
        self._is_chosen = True

    def _step(self, chips: int) -> None:
        self._choose(self._me.within_limits(self.wager.amount.whole_dollars + chips))


def _place(place: int) -> Span:
    return Span(ordinal(place), "gold bold" if place == 1 else "text bold")
