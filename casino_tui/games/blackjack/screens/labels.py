"""The words that all layouts of the Blackjack table use."""

from collections.abc import Sequence
from typing import NamedTuple

from casino_tui.cards import Rank
from casino_tui.games.blackjack.bets import EXTRA_SPOTS, HAND
from casino_tui.games.blackjack.rules import Holding, Verdict
from casino_tui.games.blackjack.screens.scene import BlackjackPlace
from casino_tui.games.blackjack.views import HandView, SeatView
from casino_tui.money import ZERO, Money
from casino_tui.ui.kit.text import Line, Span, cut_name, fitting, joined, net_span

GOAL = "Get nearer to 21 than the dealer, without going over"
_RANK_NAMES = {Rank.ACE: "ace", Rank.JACK: "jack", Rank.QUEEN: "queen", Rank.KING: "king"}
_SHORT_TITLES = {"Perfect Pairs": "Pairs", "Insurance": "ins."}
_SAY_THEIR_TOTAL = (Verdict.HIGHER, Verdict.LOWER, Verdict.PUSH)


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
        return fitting(width, f"{pair} ({total})", pair, f"two {pair.split()[-1]}", str(total))
    if hand.holding is Holding.BUST:
        return fitting(width, f"Bust with {total}", f"Bust {total}")
    if hand.holding is Holding.BLACKJACK:
        return fitting(width, status, "Blackjack")
    if hand.holding is Holding.SURRENDERED:
        return fitting(width, f"Surrendered {total}", f"Gave up {total}")
    if hand.net is None or hand.holding is Holding.EVEN_MONEY:
        return status
    brief = f"{total} {'wins' if hand.net > ZERO else 'loses' if hand.net else 'ties'}"
    full = status if hand.verdict in _SAY_THEIR_TOTAL else f"{total}, {status.lower()}"
    return fitting(width, full, brief)


def name_of(spot: BlackjackPlace, width: int, *, indent: bool = False) -> Span:
    """A seat's name, marked on its turn."""
    if spot.in_play is None:
        return Span(
            f"  {cut_name(spot.seat.name, width - 2)}"
            if indent
            else cut_name(spot.seat.name, width)
        )
    return Span(f"▸ {cut_name(spot.seat.name, width - 2)}", "gold bold")


def balance_of(spot: BlackjackPlace) -> Span:
    """What a seat has or, where that is not to be shown, what it is."""
    if spot.balance is None:
        return Span("computer", "dim")
    if spot.seat.spot != HAND:
        return Span(f"hand {2 if spot.seat.spot.startswith('second') else 3}", "dim")
    return Span(str(spot.balance), "gold")


class Extra(NamedTuple):
    """A side bet or insurance."""

    title: str
    amount: Money
    net: Money | None
    made: str = ""


def extras_of(seat: SeatView) -> list[Extra]:
    """All that a seat has staked beside its hands."""
    titles = {spot.id: spot.title for spot in EXTRA_SPOTS}
    extras = [Extra(titles[b.spot], b.amount, b.net, b.made or "") for b in seat.side_bets]
    if seat.insurance:
        extras.append(Extra("Insurance", seat.insurance, seat.insurance_net))
    return extras


def extras_words(spot: BlackjackPlace) -> Line:
    """Each one's stake or, once it is decided, what it came to. Before the deal, their sum."""
    if spot.extras:
        return Span(str(spot.extras), "gold")
    figures = (
        Span(str(each.amount), "gold") if each.net is None else net_span(each.net)
        for each in extras_of(spot.seat)
    )
    return joined(figures, " ")


def net_of(hands: Sequence[HandView], extras: Sequence[Extra]) -> Line:
    """What some hands and the bets beside them came to, once the hands are decided."""
    nets = [hand.net for hand in hands if hand.net is not None]
    return net_span(Money.sum([*nets, *(each.net or ZERO for each in extras)])) if nets else ""


def extras_under_a_hand(spot: BlackjackPlace) -> Line:
    """One is named, with its figure. Several are counted, as a line under the felt names each."""
    match extras_of(spot.seat):
        case [only]:
            title = _SHORT_TITLES.get(only.title, only.title)
            return joined([Span(title, "dim"), extras_words(spot)], " ")
        case [_, *others] if spot.seat.net is None:
            return Span(f"{len(others) + 1} side bets", "dim")
    return ""
