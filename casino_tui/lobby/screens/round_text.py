"""A round that cannot be replayed, as text."""

from casino_tui import catalogue
from casino_tui.lobby.screens import SEARCH_HELP
from casino_tui.store import Entry
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.kit.screen import CasinoScreen
from casino_tui.ui.kit.scroller import Scroller
from casino_tui.ui.kit.text import Line, Span, net_span, wrapped

_WIDTH, _LABEL = 76, 10


class RoundTextScreen(CasinoScreen):
    """All that its record holds. `why` says why there is no replay."""

    heading, help_pages = "Round", SEARCH_HELP
    has_prompt = False

    def __init__(self, entry: Entry, why: str) -> None:
        super().__init__()
        self._entry, self.notice, self._scroller = entry, why, Scroller()
        self._rows: list[Line] = [
            [Span(("" if index else label).ljust(_LABEL), "dim"), *row]
            for label, words in _facts(entry)
            for index, row in enumerate(wrapped(words, _WIDTH - _LABEL - 4))
        ]

    def commands(self) -> list[Command]:
        """Back to the list."""
        scrolling = self._scroller.commands(len(self._rows))
        back = Command("escape", "Back", self.app.back, also=("enter", " "))
        return [back, *(Command(each.key, "", each.action, each.also) for each in scrolling)]

    def draw(self, canvas: Canvas) -> None:
        """A row for each fact."""
        box = canvas.middle(_WIDTH, len(self._rows) + 2)
        inside = box.frame(catalogue.title_of(self._entry.game), "gold")
        first = self._scroller.first_in_view(len(self._rows), inside.height)
        for y, row in enumerate(self._rows[first:][: inside.height]):
            inside.write(0, y, row)


def _facts(entry: Entry) -> list[tuple[str, Line]]:
    bets = ", ".join(f"{bet.spot} {bet.amount} ({bet.net.signed()})" for bet in entry.bets)
    facts: list[tuple[str, Line]] = [
        ("Time", f"{entry.time:%Y-%m-%d %H:%M}"),
        ("Rules", entry.rules),
        ("Bet", bets if len(entry.bets) > 1 else entry.bet_words),
        ("Cards", entry.cards),
    ]
    for each in entry.decisions:
        cost = f"The best was {each.best}, by {each.cost or 'under a cent'} on average."
        verdict = Span("Right.", "good") if each.is_right else Span(f"A mistake. {cost}", "bad")
        facts.append(("Choice", [f"{each.situation}: {each.chosen}. ", verdict]))
    facts.append(("Result", net_span(entry.net) if entry.bet else "A win" if entry.won else ""))
    facts.append(("Balance", Span(str(entry.balance), "gold")))
    return [(label, words) for label, words in facts if words]
