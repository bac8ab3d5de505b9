"""Chips, bets and chances in words."""

from casino_tui.money import ZERO, Money
from casino_tui.play.seats import Wager
from casino_tui.tournament.settings import FINALISTS, Settings, chips_words
from casino_tui.tournament.standing import Standing
from casino_tui.ui.kit.text import Span


def percent(chance: float) -> str:
    """Only a certainty is 100%, and only no chance at all is 0%."""
    return f"{chance:.0%}" if chance in (0, 1) else f"{min(max(chance, 0.01), 0.99):.0%}"


def estimate(chance: float) -> str:
    """An estimate assumes how everyone will bet, so it never calls the tournament decided."""
    return {0.0: "<1%", 1.0: ">99%"}.get(chance, percent(chance))


def aim_words(places: int) -> str:
    """What a chance of finishing in the top so many is a chance of."""
    return "to win" if places == 1 else "to go on"


def bet_words(bet: Wager) -> str:
    """Such as `310`, or `310 on Banker`."""
    return chips_words(bet.amount) + (f" on {bet.side.title()}" if bet.side else "")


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
    hands = dict.fromkeys(hand for hand in settings.knockouts if hand > standing.hands_played)
    numbers = ", ".join(map(str, hands)) if len(standing.order) > FINALISTS else ""
    several, secret = "s" if len(hands) > 1 else "", settings.secret_last_bet
    full = f"Knockout after hand{several} {numbers}", "The last bet is secret"
    brief = f"Knockout after {numbers}", "Secret last bet"
    wordings = (
        " · ".join(filter(None, [out if numbers else "", bet if secret else ""]))
        for out, bet in (full, brief)
    )
    return [*wordings, brief[0] if numbers else ""]
