"""Why a kind of hold is worth making."""

from collections.abc import Sequence

from casino_tui.cards import Card
from casino_tui.games.video_poker.rules import PayTable
from casino_tui.games.video_poker.wording import hold_words

# The first that matches a hold's words applies.
_REASONS = {
    "a made ": "These five cards already pay, and no draw is worth giving that up.",
    "five new cards": "No card here is worth keeping, so five new ones give the best chance.",
    "to a royal": "A royal flush is rare, but it pays so much that it is worth the try.",
    "to a straight flush": "These can become a flush, a straight, or both at once.",
    "to a flush": "The draw only has to match the suit to make a flush.",
    "open straight": "More than one rank of card will finish this straight.",
    "inside straight": "Only one rank fills the straight, but nothing else here does better.",
    "deuce": "A wild card can be any card, so it makes the most of the new ones.",
    "four of a kind": "Four of a kind already pays well, and the draw cannot spoil it.",
    "three of a kind": "Three of a kind already pays, and it can become four of a kind.",
    "two pair": "Two pairs need only one card to become a full house.",
    "high pair": "A high pair already gets the bet back, and three new cards can add to it.",
    "pair": "This pair pays nothing yet, but it can become three of a kind or more.",
    "high card": "A jack or higher needs only one match to get the bet back.",
}


def why_hold(paytable: PayTable, best: Sequence[Card]) -> str:
    """The reason for a best hold, with no figures."""
    words = hold_words(paytable, best)
    reasons = (reason for kind, reason in _REASONS.items() if kind in words)
    return next(reasons, "These cards leave the best chances for the draw.")
