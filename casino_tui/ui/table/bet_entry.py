"""The amount at the bet prompt: typed, stepped or made of chips."""

from functools import partial

from casino_tui.errors import Refusal
from casino_tui.money import ZERO, Money
from casino_tui.play.betting import Betting
from casino_tui.play.guest import Guest
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.kit.fields import BetField
from casino_tui.ui.kit.text import Line, Span, cut, joined, width_of

_STEPS = {"up": 1, "down": -1, "pageup": 10, "pagedown": -10}


class BetEntry:
    """The bettor's amount. Setting it on purpose ends any doubt about it."""

    def __init__(self, betting: Betting) -> None:
        self._betting = betting
        self.field = BetField()
        self._is_untouched = True

    @property
    def amount(self) -> Money:
        """What would be staked now; nothing if that is no bet."""
        try:
            return self._bettor.read_bet(self.field.text)
        except Refusal:
            return ZERO

    def offer(self, amount: Money | None = None) -> None:
        """Offer an amount, or else what is there. The first digit or chip replaces it."""
        self.field.offer(amount)
        self._is_untouched = True

    def add_chip(self, dollars: int) -> None:
        """Put one more chip on the bet."""
        if self._is_untouched:
            self.field.set("")
        self._step(dollars)

    def commands(self) -> list[Command]:
        """The maximum, and the steps."""
        steps = (Command(key, "", partial(self._step, by)) for key, by in _STEPS.items())
        return [Command("m", "Max", self._offer_most), *steps]

    def take(self, key: str) -> bool:
        """Type the amount."""
        taken = self.field.take(key)
        self._is_untouched &= not taken
        if taken and key.isdecimal():
            self._betting.is_in_doubt = False
        return taken

    def prompt(self, after: Line, width: int) -> Line:
        """Whose bet it is, the amount, and some words `after` it."""
        typed = self.field.text.removeprefix("$")[-18:]
        if self.field.is_offer and typed.isdecimal():
            typed = f"{int(typed):,}"
        amount = [
            Span("↓ ", "gold", "down"),
            Span(f" ${typed}", "ink bold on chip", part="amount"),
            Span(" " if self.field.is_offer else "_", "ink bold on chip", part="cursor"),
            Span(" ↑", "gold", "up"),
        ]
        bet = joined([amount, after], " ")
        name = cut(self._bettor.name, width - width_of(bet) - 14)
        return [Span(name, "gold bold"), Span(", your bet: "), *bet]

    @property
    def _bettor(self) -> Guest:
        assert self._betting.table.bettor is not None
        return self._betting.table.bettor

    def _offer_most(self) -> None:
        self.offer(self._bettor.player.largest_bet)

    def _step(self, dollars: int) -> None:
        self._betting.is_in_doubt = self._is_untouched = False
        self.field.offer(self._bettor.stepped(self.field.text, dollars))
