"""What is on the Blackjack felt, and the words that all of its layouts use."""

from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass

from casino_tui.cards import Card, Rank
from casino_tui.games.blackjack import BlackjackRules
from casino_tui.games.blackjack.rules import Holding, Verdict
from casino_tui.games.blackjack.views import HandView, SeatView
from casino_tui.money import ZERO, Money
from casino_tui.ui.kit.text import Line, Span, cut, fitting, net_span
from casino_tui.ui.table.furniture import Shoe
from casino_tui.ui.table.moments import Moment

_RANK_NAMES = {Rank.ACE: "ace", Rank.JACK: "jack", Rank.QUEEN: "queen", Rank.KING: "king"}
_SAY_THEIR_TOTAL = (Verdict.HIGHER, Verdict.LOWER, Verdict.PUSH)


@dataclass(frozen=True)
class Spot:
    """One seat, as it is shown."""

    seat: SeatView
    balance: Money
    in_play: int | None = None
    """The hand whose turn it is."""

    def card_keys(self, hand: int) -> list[Hashable]:
        """What tells a hand's cards from all others, also once a split has moved one."""
        hands, seen, keys = self.seat.hands, Counter[Card](), {}
        places = [(h, c) for h, each in enumerate(hands) for c in range(len(each.cards))]
        for h, c in sorted(places, key=lambda place: place[1] > 0):
            card = hands[h].cards[c]
            keys[h, c] = self.seat.name, card, seen[card]
            seen[card] += 1
        return [keys[hand, c] for c in range(len(hands[hand].cards))]


@dataclass(frozen=True)
class Scene:
    """Everything on the felt."""

    rules: BlackjackRules
    dealer: HandView
    hole_is_hidden: bool
    spots: Sequence[Spot]
    shoe: Shoe
    add_chip: Callable[[int], object] | None
    """What a click on the rack does, while bets are taken."""
    moment: Moment | None

    @property
    def dealer_cards(self) -> list[Card | None]:
        """The dealer's cards, with None for the hidden one."""
        return [*self.dealer.cards, *([None] if self.hole_is_hidden else [])]


def dealer_status(dealer: HandView) -> str:
    """What can be seen of the dealer's total."""
    if len(dealer.cards) == 1:
        return f"shows {'an ace' if dealer.cards[0].points == 1 else dealer.total}"
    return f"busts with {dealer.total}" if dealer.total > 21 else dealer.status


def pair_words(hand: HandView) -> str:
    """Such as `pair of 8s`, for an open hand that is one."""
    ranks, is_open = [card.rank for card in hand.cards], hand.verdict is None
    if len(ranks) != 2 or ranks[0] != ranks[1] or not is_open:
        return ""
    if hand.holding is Holding.SURRENDERED:
        return ""
    return f"pair of {_RANK_NAMES.get(ranks[0], ranks[0].symbol)}s"


def status_words(hand: HandView, width: int) -> Line:
    """A hand's total, with as much as fits of what it is or how it ended."""
    total, status = hand.total, hand.status
    if len(hand.cards) == 1:
        return str(total)
    if pair := pair_words(hand):
        return fitting(width, f"{pair} ({total})", pair, f"pair {total}")
    if hand.holding is Holding.BUST:
        return fitting(width, f"Bust with {total}", f"Bust {total}")
    if hand.holding is Holding.BLACKJACK:
        return fitting(width, status, "Blackjack")
    if hand.holding is Holding.SURRENDERED:
        return fitting(width, f"Surrendered {total}", f"Gave up {total}")
    if hand.net is None or hand.holding is Holding.EVEN_MONEY:
        return status
    brief = f"{total} {'wins' if hand.net > ZERO else 'loses' if hand.net else 'pushes'}"
    full = status if hand.verdict in _SAY_THEIR_TOTAL else f"{total}, {status.lower()}"
    return fitting(width, full, brief)


def name_of(spot: Spot, width: int, *, indent: bool = False) -> Span:
    """A seat's name, marked on its turn."""
    if spot.in_play is None:
        return Span(f"  {cut(spot.seat.name, width - 2)}" if indent else cut(spot.seat.name, width))
    return Span(f"▸ {cut(spot.seat.name, width - 2)}", "gold bold")


def insurance_of(seat: SeatView) -> Line:
    """A seat's insurance, or what that came to."""
    if seat.insurance_net:
        return net_span(seat.insurance_net)
    return Span(str(seat.insurance), "gold") if seat.insurance else ""
