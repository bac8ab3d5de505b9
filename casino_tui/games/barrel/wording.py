"""What happened, in words."""

from casino_tui.games.barrel.gift_card import TOTAL_LIMIT, GiftCard, clashes
from casino_tui.games.barrel.participant import Fate, ParticipantView
from casino_tui.money import Money


def fate_words(fate: Fate, hand: ParticipantView, lowest: Money) -> str:
    """Why a participant's game ended as it did, given the lowest total that qualified."""
    match fate:
        case Fate.WON:
            return "the lowest total"
        case Fate.OUTDONE:
            return f"{hand.total - lowest} above the lowest"
        case Fate.SAME_CATEGORY:
            return _repeat(hand, "category")
        case Fate.SAME_COMPANY_OR_VALUE:
            return _repeat(hand, "company") or _repeat(hand, "value")
        case Fate.OVER_THE_LIMIT:
            return f"{hand.total} is above {TOTAL_LIMIT}"


def switch_words(name: str, given_up: GiftCard, drawn: GiftCard) -> str:
    """The news of a switch."""
    return f"{name} switches {given_up.company} {given_up.value} for {drawn.company} {drawn.value}."


def _repeat(view: ParticipantView, feature: str) -> str:
    """Such as `two $250 cards`, or nothing if the feature is not repeated."""
    marked = zip(view.cards, clashes(view.cards), strict=True)
    alike = [getattr(card, feature) for card, shared in marked if feature in shared]
    return f"{'two' if len(alike) == 2 else 'three'} {alike[0]} cards" if alike else ""
