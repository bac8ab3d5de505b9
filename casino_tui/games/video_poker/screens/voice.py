"""What the coach says of holds, at the machine and in the drill."""

from collections.abc import Callable
from functools import partial

from casino_tui.cards import Card
from casino_tui.games.video_poker import Hold, PayTable
from casino_tui.games.video_poker.coach import Judgement
from casino_tui.games.video_poker.holds import HoldValue, hold_values
from casino_tui.games.video_poker.wording import hold_words, plainly
from casino_tui.money import Money
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.kit.look import Look
from casino_tui.ui.kit.text import Line, Span, width_of
from casino_tui.ui.table.cards import card_spans

_SHOWN = 3


def hold_keys(toggle: Callable[[Hold], object]) -> list[Command]:
    """1 to 5."""
    return [
        Command(str(n), f"Hold or release card {n}", partial(toggle, card), in_bar=False)
        for n, card in enumerate(Hold, 1)
    ]


def best_holds(
    paytable: PayTable,
    cards: tuple[Card, ...],
    bet: Money,
    look: Look,
    own: HoldValue | None = None,
    shown: int = _SHOWN,
) -> list[Line]:
    """The best few, in columns: their cards, what they draw to, and what they pay on average."""
    values = hold_values(paytable, cards)[:shown]
    if own and own not in values:
        values[-1] = own
    rows = [
        (
            card_spans(each.cards, look),
            plainly(hold_words(paytable, each.cards)),
            str(bet.estimate(float(each.value))),
        )
        for each in values
    ]
    widths = [max(map(width_of, column)) for column in zip(*rows, strict=True)]
    lines: list[Line] = []
    for each, (kept, words, worth) in zip(values, rows, strict=True):
        is_best = each.value == values[0].value
        tag = "(best)" if is_best else "(yours)" if each == own else ""
        rest = f"{words:<{widths[1]}}  averages {worth:>{widths[2]}} {tag:7}"
        gap = " " * (widths[0] - width_of(kept) + 2)
        lines.append(
            [*kept, Span((gap + rest).replace(" ", "\xa0"), "good bold" if is_best else "")]
        )
    return lines


def described(paytable: PayTable, value: HoldValue, look: Look) -> list[Span]:
    """A hold's cards and its kind."""
    words = plainly(hold_words(paytable, value.cards))
    return [*card_spans(value.cards, look), Span(f", {words}")] if value.cards else [Span(words)]


def review(paytable: PayTable, judgement: Judgement, bet: Money, look: Look) -> list[Span]:
    """After a mistake: the better hold, and the cost."""
    cost = judgement.cost(bet) or "under a cent"
    better = described(paytable, judgement.best, look)
    advice = "It was better to hold " if judgement.best.cards else "It was better to take "
    return [Span(advice), *better, Span(f". On average your choice pays {cost} less.")]
