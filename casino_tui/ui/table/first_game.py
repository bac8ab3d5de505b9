"""A first game: prepared hands for no money, with a word on each step.

A lesson is a text file. Each line is `key | what the key does | what is said before it`. After
`enter` may come the cards that it deals.
"""

from collections.abc import Callable
from pathlib import Path
from random import Random
from typing import Any, Generic, NamedTuple

from casino_tui.cards import Card
from casino_tui.money import Money
from casino_tui.option import Choices
from casino_tui.play.ledger import ChipLedger
from casino_tui.play.seats import Wager
from casino_tui.play.sitting import GameT, Sitting
from casino_tui.player import Player
from casino_tui.rounds import GameInfo, Setup, Step
from casino_tui.ui.kit.commands import Command, key_name
from casino_tui.ui.kit.text import Line, Span
from casino_tui.ui.table.moving import MovingScreen, SceneT

KEY = "f"
BET, _CHIPS = Money.dollars(10), Money.dollars(100)


class Page(NamedTuple):
    """What is said, and the key that goes on from there."""

    key: str
    label: str
    words: str
    cards: list[Card]


def read_lesson(path: Path) -> list[Page]:
    """A lesson's pages, in order."""
    pages = []
    for line in filter(None, path.read_text(encoding="utf-8").splitlines()):
        keys, label, words = line.split(" | ")
        key, _, cards = keys.partition(" ")
        pages.append(Page(" " if key == "space" else key, label, words, Card.parse_all(cards)))
    return pages


class PagedScreen(MovingScreen[SceneT]):
    """One key goes on from each page. A game adds its drawing, and how to show what a key does."""

    def __init__(self, title: str, lesson: Path) -> None:
        super().__init__()
        self.heading, self.pages = f"A first game of {title}", read_lesson(lesson)
        self._at, self._is_showing = 0, False

    def play(self, page: Page, then: Callable[[], object]) -> None:
        """Do what a page's key does, show it, and call `then`."""
        raise NotImplementedError

    def turn_the_page(self) -> None:
        """What a key did has been shown."""
        self._at, self._is_showing = self._at + 1, False

    def commands(self) -> list[Command]:
        """The page's key, and the way out."""
        is_last = self._at == len(self.pages) - 1
        leave = Command("escape", "Back to the table", self.app.back, in_bar=not is_last)
        if self._is_showing:
            return [leave]
        page = self.pages[self._at]
        also = ("enter",) if page.key == " " else ()  # Space only reads on, and Enter may as well.
        return [Command(page.key, page.label, self._go_on, also, commits=True), leave]

    def accepted(self) -> str:
        """The one key that goes on."""
        page = self.pages[self._at]
        return f"In this lesson, press {key_name(page.key)} now. Esc goes back to the table."

    def details(self) -> tuple[Line, Line]:
        """How far the lesson is."""
        deals = [bool(page.cards) for page in self.pages]
        dealt = sum(deals[: self._at + self._is_showing])
        return f"hand {max(dealt, 1)} of {sum(deals)}", Span("For no money", "dim")

    def notices(self) -> list[Line]:
        """What the page says, once the cards are still."""
        return [] if self._is_showing else [Span(self.pages[self._at].words, "gold")]

    def prompt(self) -> Line:
        """The key to press."""
        if self._is_showing:
            return Span("Dealing", "dim")
        key, label = self.pages[self._at][:2]
        what = Span(f" to {label[0].lower()}{label[1:]}.", "", key)
        return [Span("Press ", "", key), Span(key_name(key), "gold bold", key), what]

    def _go_on(self) -> None:
        if self._at == len(self.pages) - 1:
            self.app.back()
        else:
            self._is_showing = True
            self.play(self.pages[self._at], self.turn_the_page)


class FirstGameScreen(PagedScreen[SceneT], Generic[GameT, SceneT]):
    """The lesson of a game against the house, in which every hand has the same bet."""

    def __init__(self, info: GameInfo, choices: Choices, lesson: Path) -> None:
        super().__init__(info.title, lesson)
        cards = [card for page in self.pages for card in page.cards]
        # Its own shuffle, so that a lesson changes no seeded deal at the table.
        game: Any = info.new_game(Setup(choices, Random(0), cards))
        self.sitting: Sitting[GameT] = Sitting(info, game, ChipLedger(_CHIPS))
        self.sitting.seat([Player("You")])
        self.guest = self.sitting.seated[0]
        """As it is shown: the chips change only once the result is on the felt."""

    def deal(self, side: str | None = None) -> list[Step[Any]]:
        """Bet, and deal the next prepared hand."""
        self.sitting.open_betting()
        self.sitting.place(Wager(BET, side))
        return self.sitting.start_round()

    def turn_the_page(self) -> None:
        """The chips may now change."""
        super().turn_the_page()
        self.guest = self.sitting.seated[0]

    def details(self) -> tuple[Line, Line]:
        """With the practice chips."""
        chips = [Span("Practice chips ", "dim"), Span(str(self.guest.player.balance), "gold bold")]
        return super().details()[0], chips
