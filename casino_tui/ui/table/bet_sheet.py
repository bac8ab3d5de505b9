"""A round's bets, one by one: the side bets in a line, and all of them on a page of their own."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from casino_tui.money import ZERO, Money
from casino_tui.rounds import Result, Spot
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.columns import draw_columns
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.kit.lists import ListCursor, ListKind
from casino_tui.ui.kit.screen import CasinoScreen
from casino_tui.ui.kit.text import Line, Span, cut_name, joined, net_span, wrapped

KEY = "i"


class NamedBet(NamedTuple):
    """One bet of a round. Its net is None until the result has been shown."""

    owner: str
    title: str
    amount: Money
    net: Money | None
    is_side_bet: bool


def bets_of(results: Sequence[Result], extra_spots: Sequence[Spot]) -> list[NamedBet]:
    """Every bet of a decided round. A person's first is their main bet."""
    titles = {spot.id: spot.title for spot in extra_spots}
    hands = {spot.id for spot in extra_spots if spot.takes_a_seat}
    return [
        NamedBet(
            result.outcome.name,
            titles.get(bet.spot, bet.spot.title()),
            bet.amount,
            bet.net,
            is_side_bet=place > 0 and bet.spot not in hands,
        )
        for result in results
        for place, bet in enumerate(result.bets)
    ]


def side_bets_line(bets: Sequence[NamedBet], width: int, *, named: bool) -> Line:
    """As many as fit in one row, the largest wins first, and how many more there are."""
    side_bets = sorted((bet for bet in bets if bet.is_side_bet), key=lambda bet: -(bet.net or ZERO))
    told = []
    for bet in side_bets:
        whose = f"{cut_name(bet.owner, 10)}: " if named else ""
        net = "" if bet.net is None else net_span(bet.net)
        told.append(joined([f"{whose}{bet.title} {bet.amount}", net], " "))
    for shown in range(len(told), 0, -1):
        line = joined([*told[:shown], _how_many_more(side_bets[shown:])])
        if len(wrapped(line, width)) == 1:
            return line
    return _how_many_more(side_bets)


def _how_many_more(bets: Sequence[NamedBet]) -> Line:
    if not bets or bets[0].net is None:
        return Span(f"and {len(bets)} more" if bets else "", "dim")
    words = Span(f"and {len(bets)} more (", "dim", KEY)
    return [words, Span(KEY.upper(), "gold bold", KEY), Span(" lists all)", "dim", KEY)]


class BetSheetScreen(CasinoScreen):
    """Every bet of the last round, with what it won or lost."""

    heading = "This round's bets"

    def __init__(self, bets: Sequence[NamedBet], help_pages: Sequence[Path]) -> None:
        super().__init__()
        self._bets, self.help_pages = bets, help_pages
        self._scroller = ListCursor(lambda: len(bets), ListKind.TEXT)

    def commands(self) -> list[Command]:
        """Scrolling, and the way back."""
        back = Command("escape", "Back", self.app.back, also=("enter", KEY))
        return [*self._scroller.commands(), back]

    def draw(self, canvas: Canvas) -> None:
        """A row for each bet."""
        panel = canvas.middle(72, len(self._bets) + 3)
        inside = panel.board()
        first = self._scroller.first_in_view(inside.height - 1)
        rows: list[list[Line]] = [
            [bet.owner, bet.title, Span(str(bet.amount), "gold"), net_span(bet.net or ZERO)]
            for bet in self._bets[first:]
        ]
        draw_columns(inside, rows, "@<>>", ["Player", "Bet on", "Stake", "Result"])
        if len(rows) >= inside.height:
            panel.right(panel.height - 1, Span(" ↓ more ", "gold bold", "pagedown"))
