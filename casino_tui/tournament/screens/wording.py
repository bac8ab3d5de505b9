"""Chips, bets and chances in words."""

from __future__ import annotations

from collections import Counter
from typing import TYPE_CHECKING

from casino_tui.money import ZERO, Money
from casino_tui.play.seats import Wager
from casino_tui.tournament.event import Standing
from casino_tui.tournament.settings import Settings, chips_words, points
from casino_tui.ui.kit.text import Span

if TYPE_CHECKING:  # It loads NumPy, which the first bet must not wait for.
    from casino_tui.tournament.estimates.coach import BetAdvice, Rating


def percent(chance: float) -> str:
    """Only a certainty is 100%, and only no chance at all is 0%."""
    return f"{points(chance)}%"


def estimate(chance: float) -> str:
    """An estimate assumes how everyone will bet, so it never calls the tournament decided."""
    return {0.0: "<1%", 1.0: ">99%"}.get(chance, percent(chance))


def aim_words(places: int) -> str:
    """What a chance of finishing in the top so many is a chance of."""
    return "to win" if places == 1 else "to go on"


def bet_words(bet: Wager) -> str:
    """Such as `310`, or `310 on Banker`."""
    return chips_words(bet.amount) + (f" on {bet.side.title()}" if bet.side else "")


def verdict(bet: Wager, rating: Rating[BetAdvice]) -> str:
    """What a bet leaves and, if it is right though it shows less than the best, why."""
    words, chance, aim = bet_words(bet), percent(rating.chance), aim_words(rating.aim)
    if rating.is_mistake or rating.is_near_the_best:
        return f"A bet of {words} makes the chance {aim} {chance}."
    why = "but helps you to go on" if rating.is_a_fair_trade else "too close to the best to call"
    return f"{words} leaves {chance} {aim}, {why}."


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
    several, secret = "s" if len(hands) > 1 else "", settings.secret_last_bet
    full = f"Knockout after hand{several} {numbers}", "The last bet is secret"
    brief = f"Knockout after {numbers}", "Secret last bet"
    wordings = (
        " · ".join(filter(None, [out if numbers else "", bet if secret else ""]))
        for out, bet in (full, brief)
    )
    return [*wordings, brief[0] if numbers else ""]
