"""The amount at the bet prompt: typed, stepped or made of chips."""

from functools import partial

from casino_tui.play.betting import Betting
from casino_tui.play.guest import Guest
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.kit.fields import BetField
from casino_tui.ui.kit.text import Line, Span, cut, joined, width_of

_CHIPS = {1: "ink on paper", 5: "white on red", 25: "white on blue", 100: "white on ink"}
_STEPS = {"up": 1, "down": -1, "pageup": 10, "pagedown": -10}


class BetEntry:
    """The bettor's amount. Setting it on purpose ends any doubt about it."""

    def __init__(self, betting: Betting) -> None:
        self._betting = betting
        self.field = BetField()

    def commands(self) -> list[Command]:
        """The maximum, and the steps."""
        steps = (Command(key, "", partial(self._step, by)) for key, by in _STEPS.items())
        return [Command("m", "Max", self._offer_most), *steps]

    def take(self, key: str) -> bool:
        """Type the amount."""
        taken = self.field.take(key)
        if taken and key.isdecimal():
            self._betting.is_in_doubt = False
        return taken

    def prompt(self, after: Line, width: int) -> Line:
        """Whose bet it is, the amount, some words `after` it and, if they fit, the chips."""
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
        line = [Span(name, "gold bold"), Span(", your bet: "), *bet]
        chips = joined(
            (
                Span(f" ${n} ", ink, Command.click(partial(self._offer, n)))
                for n, ink in _CHIPS.items()
            ),
            " ",
        )
        fits = width_of([*line, *chips]) + 5 <= width
        return joined([line, chips], "   ") if fits else line

    @property
    def _bettor(self) -> Guest:
        assert self._betting.table.bettor is not None
        return self._betting.table.bettor

    def _offer_most(self) -> None:
        self.field.offer(self._bettor.player.largest_bet)

    def _offer(self, dollars: int) -> None:
        self._betting.is_in_doubt = False
        self.field.offer(self._bettor.stepped("", dollars))

    def _step(self, dollars: int) -> None:
        self._betting.is_in_doubt = False
        self.field.offer(self._bettor.stepped(self.field.text, dollars))
