"""What is said at a table: of its people, and to a newcomer of the game's words."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from casino_tui.cast import Contestant, character_named
from casino_tui.money import ZERO, Money
from casino_tui.play.seats import Guest
from casino_tui.player import Player
from casino_tui.ui.kit.help_page import read_rows
from casino_tui.ui.kit.text import Line, Span, cut_name, joined, width_of
from casino_tui.words import counted, listed


def who(names: Sequence[str]) -> str:
    """Some names, or their number if they would fill more than a line."""
    if len(names) == 1 or width_of(listed(names)) < 70:
        return listed(names)
    return f"{len(names)} players"


def account_line(guests: Sequence[Guest], room: int) -> Line:
    """For the heading: a lone player's account, or the size of the group."""
    if len(guests) != 1:
        return Span(counted(len(guests), "player"), "dim")
    player = guests[0].player
    figures = joined([Span(str(player.balance), "gold bold"), counted(player.wins, "win")])
    return joined([Span(cut_name(player.name, room - width_of(figures) - 2), "text bold"), figures])


def your_result(net: Money) -> Span:
    """What a round means for a lone player."""
    if net > ZERO:
        return Span(f" You win {net}.", "good bold")
    return Span(f" You lose {-net}.", "bad bold") if net else Span(" You break even.")


def on_the_way(before: Sequence[Guest], after: Sequence[Guest], share: float) -> list[Guest]:
    """The guests, with each balance counted that share of the way to its new figure."""
    still_to_go, guests = 100 - round(100 * share), []
    for old, guest in zip(before, after, strict=True):
        dollars = (guest.player.balance - old.player.balance).cents // 100
        balance = guest.player.balance - Money.dollars(dollars * still_to_go // 100)
        guests.append(replace(guest, player=replace(guest.player, balance=balance)))
    return guests


def who_left(unseated: Sequence[Player]) -> str:
    """That some players had too little to go on."""
    gone = who([f"{player.name} ({player.balance})" for player in unseated])
    return f"{gone} cannot bet and left the table. Press J to let them restart and rejoin."


def rivals_help(seats: Sequence[Contestant], how_it_plays: Callable[[str], str]) -> str:
    """A section of the help: who each rival is, and how one of that style plays."""
    rows = []
    for name, style in seats:
        if style:
            about = f"{character.about}. " if (character := character_named(name)) else ""
            rows.append(f"{name} | {about}{how_it_plays(style)}")
    return "\n".join(["# Your rivals", *rows, "", ""]) if rows else ""


class Explainer:
    """The words come from the help's glossary, so that the two cannot disagree."""

    def __init__(self, help_pages: Sequence[Path]) -> None:
        self._pages = [page for page in help_pages if page.name == "glossary.txt"]
        self.is_on = False
        self._explained: set[str] = set()
        self._showing: str | None = None

    def explain(self, terms: Iterable[str]) -> list[str]:
        """The meaning of the first of these terms that is new. It stays until `move_on`."""
        wanted = list(terms) if self.is_on else []
        if self._showing not in wanted:
            self._showing = next((term for term in wanted if term not in self._explained), None)
        if self._showing is None:
            return []
        self._explained.add(term := self._showing)
        meaning = next(read_rows(page)[term] for page in self._pages if term in read_rows(page))
        names_itself = term.split()[0].lower() in meaning.lower().split()
        return [meaning if names_itself else f"{term}: {meaning[0].lower()}{meaning[1:]}"]

    def move_on(self) -> None:
        """The game has gone on, so the next term may have its turn."""
        self._showing = None
