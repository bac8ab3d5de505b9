"""A tournament in words: chips, bets and chances, the ribbons and the news, and the help."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from casino_tui import catalogue
from casino_tui.cast import Contestant
from casino_tui.money import ZERO, Money
from casino_tui.play.seats import Wager
from casino_tui.tournament.commentary import Comment
from casino_tui.tournament.settings import GAMES, Settings, chips_words, style_words
from casino_tui.tournament.standing import Standing
from casino_tui.tournament.view import View
from casino_tui.ui.kit.help_page import lay_out, read_help
from casino_tui.ui.kit.pixels import lettering
from casino_tui.ui.kit.text import Line, Span
from casino_tui.ui.table.captions import rivals_help
from casino_tui.ui.table.moments import Moment
from casino_tui.ui.table.portraits import seat_colour
from casino_tui.words import noun_for, percent

if TYPE_CHECKING:  # It loads NumPy, which the first bet must not wait for.
    from casino_tui.tournament.estimates.coach import Rating


def estimate(chance: float) -> str:
    """An estimate assumes how everyone will bet, so it never calls the tournament decided."""
    return {0.0: "<1%", 1.0: ">99%"}.get(chance, percent(chance))


def bet_words(bet: Wager) -> str:
    """Such as `310`, or `310 on Banker`."""
    return chips_words(bet.amount) + (f" on {bet.side.title()}" if bet.side else "")


def verdict(bet: Wager, rating: Rating[Wager]) -> str:
    """What a bet leaves and, if it is right though it shows less than the best, why."""
    words, chance, aim = bet_words(bet), percent(rating.chance), rating.aim
    if rating.is_mistake or rating.is_near_the_best:
        return f"A bet of {words} makes the chance {aim} {chance}."
    return f"{words} leaves {chance} {aim}, too close to the best to call."


def net_chips(net: Money) -> Span:
    """A gain or a loss, with its sign."""
    if not net:
        return Span("no change", "dim")
    return Span(net.signed().replace("$", ""), "good bold" if net > ZERO else "bad bold")


def hand_words(number: int, settings: Settings) -> str:
    """Such as `Hand 8 of 10`."""
    return f"Hand {number} of {settings.hands}" if number <= settings.hands else "Play-off"


def what_is_to_come(settings: Settings, standing: Standing) -> list[str]:
    """The knockouts and the secret bet that lie ahead, from the fullest wording to the briefest."""
    hands = Counter(settings.knockouts_ahead(standing.hands_played + 1, len(standing.order)))
    numbers = ", ".join(f"{hand} ({n} out)" if n > 1 else str(hand) for hand, n in hands.items())
    secret = settings.secret_last_bet
    full = f"Knockout after {noun_for(len(hands), 'hand')} {numbers}", "The last bet is secret"
    brief = f"Knockout after {numbers}", "Secret last bet"
    wordings = (
        " · ".join(filter(None, [out if numbers else "", bet if secret else ""]))
        for out, bet in (full, brief)
    )
    return [*wordings, brief[0] if numbers else ""]


HELP = Path(__file__).with_name("help.txt")
_WIDEST_WORDS = 62
_GOLD = "crown", "logo0", "brass"
_CHAMPION = Moment("CHAMPION", "crown", (*_GOLD, "five", "white", "purple"), letters="ink")
_MOMENTS = (
    Moment("NEW LEADER", "blue", ("white", "crown", "blue")),
    Moment("ALL IN", "red", ("five", "white", "crown")),
    Moment("KNOCKOUT", "ink", ("five", "silver", "white")),
    Moment("LAST HAND", "ink", _GOLD, letters="crown"),
    Moment("PLAY OFF", "ink", _GOLD, letters="crown"),
    Moment("THE BETS", "hue2", ("purple", "white", "crown")),
    Moment("YOU GO ON", "green", (*_GOLD, "quarter", "white")),
    Moment("STOP LOST", "ink", ("silver", "slate")),
    _CHAMPION,
)


def moment_of(comment: Comment, settings: Settings, winner: int | None) -> Moment | None:
    """The ribbon for a comment's headline, if it has one. A loser is told who won."""
    moment = next((moment for moment in _MOMENTS if moment.title == comment.headline), None)
    if moment is not _CHAMPION or winner is None or list(settings.people) == [winner]:
        return moment
    words = f"{settings.seats[winner].name} wins".upper()
    # The large letters are only A to Z and the figures.
    fits = re.fullmatch("[A-Z0-9 ]+", words) and len(lettering(words, "ink")[0]) <= _WIDEST_WORDS
    return _CHAMPION._replace(title=words if fits else "THE END")


def title(view: View) -> str:
    """What stands on the felt while the rivals bet."""
    if view.hand > view.hands:
        return "PLAY OFF"
    return "LAST HAND" if view.is_last_hand else f"HAND {view.hand}"


def lines(comment: Comment, settings: Settings) -> list[Line]:
    """The news, and under it what a rival or the announcer says to that."""
    if not comment.speaker:
        return [comment.news, Span(comment.remark, "dim")]
    seat = [seat.name for seat in settings.seats].index(comment.speaker)
    speaker = Span(comment.speaker, f"{seat_colour(seat)} bold")
    return [comment.news, [speaker, Span(f': "{comment.remark}"', "dim")]]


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
    if GAMES[game].has_rivals:
        return [HELP.with_name("poker_in_brief.txt")]
    return [
        HELP,
        HELP.with_name("glossary.txt"),
        *(page for page in catalogue.dealer(game).help_pages if page.name == "glossary.txt"),
    ]


def help_rows(game: str, seats: Sequence[Contestant]) -> list[Line]:
    """Those pages, with the rivals at this table and how the chances are worked out."""
    rivals = rivals_help(seats, partial(style_words, game))
    if GAMES[game].has_rivals:
        from casino_tui.tournament.screens import poker

        return poker.help_rows(rivals)
    from casino_tui.tournament.estimates.chances import ASSUMPTIONS

    text = read_help(help_pages(game)).replace("{rivals}", rivals)
    return list(lay_out(text.replace("{assumptions}", ASSUMPTIONS)))
