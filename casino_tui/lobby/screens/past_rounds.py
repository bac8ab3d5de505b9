"""A profile's list of rounds: scrolling it, narrowing it down, and opening one."""

from collections.abc import Sequence
from datetime import date
from functools import partial

from casino_tui import catalogue
from casino_tui.errors import Refusal
from casino_tui.lobby.profile import Profile
from casino_tui.lobby.screens import SEARCH_HELP
from casino_tui.play.review import PastRound
from casino_tui.rounds.accuracy import in_words
from casino_tui.store import Entry
from casino_tui.store.history import RESTART
from casino_tui.store.history.rounds import RoundFilter
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.columns import draw_columns
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.kit.host import Host
from casino_tui.ui.kit.lists import ListCursor, ListKind
from casino_tui.ui.kit.screen import CasinoScreen
from casino_tui.ui.kit.text import Line, Span, net_span, wrapped

_TITLES = {
    RoundFilter.ALL: "Latest rounds",
    RoundFilter.MISTAKES: "Mistakes",
    RoundFilter.WINS: "Biggest wins",
}
_MISTAKE = Span("?", "bad bold")


class PastRounds:
    """One of the rounds is selected."""

    def __init__(self, app: Host, profile: Profile) -> None:
        self._app, self._name = app, profile.player.name
        self._games: Sequence[str | None] = [None, *catalogue.in_order(profile.games)]
        self._today = app.casino.cashier.today()
        self._list(RoundFilter.ALL, None)

    def load_the_replays(self) -> None:
        """Off the main thread, so that the first round to be opened need not wait for NumPy."""
        for listing in catalogue.GAMES:
            if listing.replay and listing.info.id in self._games:
                self._app.think(partial(listing.load, listing.replay), long=True)

    def needs_the_page(self, rows: int) -> bool:
        """Whether the list is filtered, or scrolled past a box of so many rows."""
        is_filtered = self._kind is not RoundFilter.ALL or self._game is not None
        return is_filtered or self._scroller.index >= rows

    def commands(self) -> list[Command]:
        """F and G are named for what they would show next."""
        kinds = list(RoundFilter)
        kind = kinds[(kinds.index(self._kind) + 1) % len(kinds)]
        game = self._games[(self._games.index(self._game) + 1) % len(self._games)]
        moves = self._scroller.commands()
        return [
            *(each._replace(in_bar=False) for each in moves),
            Command("o", "Open", self._open_the_selected, (" ", "right")),
            Command("f", _TITLES[kind], partial(self._list, kind, self._game)),
            Command("g", _game_words(game), partial(self._list, self._kind, game)),
        ]

    def draw(self, canvas: Canvas) -> None:
        """The rows that are in view, in a frame."""
        game = f" at {_game_words(self._game)}" if self._game else ""
        inside, count = canvas.frame(_TITLES[self._kind] + game), len(self._rounds)
        first = self._scroller.first_in_view(inside.height)
        entries = self._rounds.rows(first, inside.height)
        if not entries:
            inside.centre(inside.height // 2, "There are none.", "dim")
            return
        chosen = self._scroller.index - first
        rows = [_row(entry, self._today, inside.width >= 100) for entry in entries]
        inside.point_at(0, chosen)
        draw_columns(
            inside,
            rows,
            "<<*>>",
            selected=chosen,
            choose=lambda index: self._open(entries[index], first + index),
        )
        edge = canvas.part(2, canvas.height - 1, canvas.width - 4)
        edge.right(0, f" {self._scroller.index + 1:,} of {count:,} ", "dim")
        if any(map(_has_a_mistake, entries)):
            edge.write(0, 0, [" ", _MISTAKE, " marks a mistake "], "dim")

    def _list(self, kind: RoundFilter, game: str | None) -> None:
        self._kind, self._game = kind, game
        self._scroller = ListCursor(lambda: len(self._rounds), ListKind.LONG)
        self._rounds = self._app.casino.cashier.history.rounds.listed(self._name, kind, game)

    def _open_the_selected(self) -> None:
        if not (entries := self._rounds.rows(self._scroller.index, 1)):
            raise Refusal("There is no round here to open.")
        self._open(entries[0], self._scroller.index)

    def _open(self, entry: Entry, position: int) -> None:
        """On its table if it can be, and otherwise as text."""
        self._scroller.index, why = position, ""
        listing = next((each for each in catalogue.GAMES if each.info.id == entry.game), None)
        if listing and listing.replay:
            past = PastRound(listing.info, entry.player, entry.deal, entry.decisions)
            try:
                self._app.open(listing.load(listing.replay)(past))
                return
            except Refusal as refusal:
                why = str(refusal)
        self._app.open(RoundTextScreen(entry, why))


def _game_words(game: str | None) -> str:
    return catalogue.title_of(game) if game else "All games"


def _has_a_mistake(entry: Entry) -> bool:
    return not all(ruling.is_right for ruling in entry.decisions)


def _row(entry: Entry, today: date, wide: bool) -> list[Line]:
    mark = _MISTAKE if _has_a_mistake(entry) else " "
    brief = " %H:%M" if entry.time.date() == today else " %b %d"
    time = [mark, Span(entry.time.strftime(" %Y-%m-%d %H:%M" if wide else brief), "dim")]
    balance = Span(str(entry.balance), "gold")
    if entry.game == RESTART:
        return [time, "Restart", "", "", balance]
    # A hand of poker that was folded at once has no bet, though its game is for money.
    is_for_money = any(info.spots for info in catalogue.infos() if info.id == entry.game)
    title = catalogue.title_of(entry.game) if entry.bet or is_for_money else entry.game.title()
    bet = entry.bet_words
    what = f"{title} {bet}" if wide else bet if entry.bet_on else f"{bet} {title}".strip()
    result = net_span(entry.net) if entry.bet else Span("win", "good bold") if entry.won else ""
    return [time, what, entry.cards, result, balance]


_WIDTH, _LABEL = 76, 10


class RoundTextScreen(CasinoScreen):
    """All that its record holds. `why` says why there is no replay."""

    heading, help_pages = "Round", SEARCH_HELP

    def __init__(self, entry: Entry, why: str) -> None:
        super().__init__()
        self._entry, self.notice = entry, why
        self._scroller = ListCursor(lambda: len(self._rows), ListKind.TEXT)
        self._rows: list[Line] = [
            [Span(("" if index else label).ljust(_LABEL), "dim"), *row]
            for label, words in _facts(entry)
            for index, row in enumerate(wrapped(words, _WIDTH - _LABEL - 4))
        ]

    def commands(self) -> list[Command]:
        """Back to the list."""
        back = Command("escape", "Back", self.app.back, also=("enter", " "))
        return [back, *self._scroller.unlisted()]

    def draw(self, canvas: Canvas) -> None:
        """A row for each fact."""
        box = canvas.middle(_WIDTH, len(self._rows) + 2)
        inside = box.frame(catalogue.title_of(self._entry.game), "gold")
        first = self._scroller.first_in_view(inside.height)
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
        facts.append(("Choice", [f"{in_words(each.situation)}: {each.chosen}. ", verdict]))
    facts.append(("Result", net_span(entry.net) if entry.bet else "A win" if entry.won else ""))
    facts.append(("Balance", Span(str(entry.balance), "gold")))
    return [(label, words) for label, words in facts if words]
