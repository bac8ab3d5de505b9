"""What is on the Blackjack felt, and the words that both of its layouts use."""

from collections.abc import Sequence
from dataclasses import dataclass

from casino_tui.cards import Card
from casino_tui.games.blackjack import BlackjackRules
from casino_tui.games.blackjack.views import HandView, SeatView
from casino_tui.money import Money
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.text import Line, Span, cut, joined, net_span


@dataclass(frozen=True)
class Spot:
    """One seat, as it is shown."""

    seat: SeatView
    balance: Money
    in_play: int | None = None
    """The hand whose turn it is."""


@dataclass(frozen=True)
class Scene:
    """Everything on the felt."""

    rules: BlackjackRules
    dealer: HandView
    hole_is_hidden: bool
    spots: Sequence[Spot]
    cards_left: int
    recent: Sequence[Sequence[Line]]
    """The latest rounds, newest first, for the side panel."""

    @property
    def dealer_cards(self) -> list[Card | None]:
        """The dealer's cards, with None for the hidden one."""
        return [*self.dealer.cards, *([None] if self.hole_is_hidden else [])]


def draw_rules(canvas: Canvas, rules: BlackjackRules) -> None:
    """The rules, printed across the felt."""
    soft_17 = f"{'hits' if rules.hits_soft_17 else 'stands on'} soft 17"
    clauses = [
        f"Blackjack pays {rules.payout_words}",
        f"Dealer {soft_17}",
        "Double after split" if rules.double_after_split else "No double after split",
        "Late surrender" if rules.surrender else "No surrender",
    ]
    words = f" {' · '.join(clauses)} "
    for long, short in (
        (" to ", ":"),
        ("Late s", "S"),
        (f"Dealer {soft_17}", soft_17.capitalize()),
    ):
        if len(words) > canvas.width:
            words = words.strip().replace(long, short)
    canvas.stamp(0, 0, "─" * canvas.width if words.startswith(" ") else "", "line")
    canvas.centre(0, words, "dim")


def dealer_label(scene: Scene) -> Line:
    """What can be seen of the dealer's total."""
    dealer = scene.dealer
    if len(dealer.cards) == 1:
        status = f"shows {'an ace' if dealer.cards[0].points == 1 else dealer.total}"
    else:
        status = f"busts with {dealer.total}" if dealer.total > 21 else dealer.status
    return joined([Span("DEALER", "text bold"), status])


def name_of(spot: Spot, width: int, *, indent: bool = False) -> list[Span]:
    """A seat's name, marked on its turn."""
    name = cut(spot.seat.name, width - 2)
    if spot.in_play is None:
        return [Span(("  " if indent else "") + name)]
    return [Span(f"▸ {name}", "gold bold")]


def status_of(hand: HandView, in_play: bool) -> Span:
    """A hand's total or result, marked while it is in play."""
    if in_play and hand.cards:
        return Span(f" ▸ {hand.status} ", "ink bold on chip")
    return Span(hand.status, "text bold" if hand.cards else "dim")


def stake_of(hand: HandView) -> Line:
    """A hand's stake, if it has one."""
    return Span(str(hand.stake), "gold") if hand.stake else ""


def net_of(hand: HandView) -> Line:
    """What a hand won or lost, once it is paid."""
    return net_span(hand.net) if hand.net else ""


def insurance_of(seat: SeatView, *, short: bool) -> list[Span]:
    """A seat's insurance, or what that came to."""
    if not seat.insurance:
        return []
    amount = (
        net_span(seat.insurance_net) if seat.insurance_net else Span(str(seat.insurance), "gold")
    )
    return [Span("ins. " if short else " insurance ", "dim"), amount]
