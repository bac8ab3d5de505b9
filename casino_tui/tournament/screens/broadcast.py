"""The ribbons, the words under the felt, and the help of a tournament."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path

from casino_tui import catalogue
from casino_tui.money import ZERO, Money
from casino_tui.tournament.commentary import Comment
from casino_tui.tournament.rivals.cast import character_named
from casino_tui.tournament.rivals.styles import STYLES
from casino_tui.tournament.screens.portraits import seat_colour
from casino_tui.tournament.settings import Contestant, Settings, chips_words
from casino_tui.tournament.view import View
from casino_tui.ui.kit.help_page import lay_out, read_help
from casino_tui.ui.kit.pixels import lettering
from casino_tui.ui.kit.text import Line, Span
from casino_tui.ui.table.moments import Moment

HELP = Path(__file__).with_name("help.txt")
_WIDEST_WORDS = 62
_GOLD = "crown", "logo0", "brass"
_MOMENTS = (
    Moment("NEW LEADER", "blue", ("white", "crown", "blue")),
    Moment("ALL IN", "red", ("five", "white", "crown")),
    Moment("KNOCKOUT", "ink", ("five", "silver", "white")),
    Moment("LAST HAND", "ink", _GOLD, letters="crown"),
    Moment("PLAY OFF", "ink", _GOLD, letters="crown"),
    Moment("THE BETS", "hue2", ("purple", "white", "crown")),
    Moment("CHAMPION", "crown", (*_GOLD, "five", "white", "purple"), letters="ink"),
)


def moment_of(comment: Comment, settings: Settings, winner: int | None) -> Moment | None:
    """The ribbon for a comment's headline, if it has one. A loser is told who won."""
    moment = next((moment for moment in _MOMENTS if moment.title == comment.headline), None)
    if moment is None or winner is None or list(settings.people) == [winner]:
        return moment
    words = f"{settings.seats[winner].name} wins".upper()
    # The large letters are only A to Z and the figures.
    fits = re.fullmatch("[A-Z0-9 ]+", words) and len(lettering(words, "ink")[0]) <= _WIDEST_WORDS
    return moment._replace(title=words if fits else "THE END")


def title(view: View) -> str:
    """What stands on the felt while the rivals bet."""
    if view.hand > view.hands:
        return "PLAY OFF"
    return "LAST HAND" if view.is_last_hand else f"HAND {view.hand}"


def lines(comment: Comment, settings: Settings) -> list[Line]:
    """The news, and under it what a rival says to that."""
    if not comment.remark:
        return [comment.news]
    seat = [seat.name for seat in settings.seats].index(comment.speaker)
    return [
        comment.news,
        [Span(comment.speaker, f"{seat_colour(seat)} bold"), Span(f': "{comment.remark}"', "dim")],
    ]


def result_line(verdict: str, nets: Mapping[int, Money], settings: Settings) -> Line:
    """How the hand ended, and for a lone player what that means."""
    line = [Span(f"{verdict}.", "text bold")]
    if len(settings.people) == 1 and (net := nets.get(settings.people[0])) is not None:
        words = f" You {'win' if net > ZERO else 'lose'} {chips_words(abs(net))}."
        ink = "good bold" if net > ZERO else "bad bold"
        line.append(Span(words, ink) if net else Span(" You keep your chips."))
    return line


def help_pages(game: str) -> Sequence[Path]:
    """The tournament's page, and the game's glossary."""
    return [
        HELP,
        *(page for page in catalogue.dealer(game).help_pages if page.name == "glossary.txt"),
    ]


def help_rows(game: str, seats: Sequence[Contestant]) -> list[Line]:
    """Those pages, with the rivals at this table and how the chances are worked out."""
    from casino_tui.tournament.estimates.chances import ASSUMPTIONS

    rivals = [f"{name} | {describe(name, style)}" for name, style in seats if style]
    text = read_help(help_pages(game))
    section = "\n".join(["# Your rivals", *rivals, "", ""]) if rivals else ""
    return list(lay_out(text.replace("{rivals}", section).replace("{assumptions}", ASSUMPTIONS)))


def describe(name: str, style: str) -> str:
    """Who a rival is, and how it plays."""
    character = character_named(name)
    return f"{character.about}. {STYLES[style].line}" if character else STYLES[style].line
