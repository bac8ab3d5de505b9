"""The words of the Blackjack table: its labels, and what it asks and tells."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from casino_tui.cards import Rank
from casino_tui.games.blackjack import Move, TableView
from casino_tui.games.blackjack.bets import EXTRA_SPOTS, HAND
from casino_tui.games.blackjack.coach import Decision
from casino_tui.games.blackjack.hand import HandView, Holding, SeatView, Verdict
from casino_tui.games.blackjack.screens.scene import BlackjackPlace
from casino_tui.money import ZERO, Money
from casino_tui.ui.kit.text import Line, Span, cut_name, fitting, joined, net_span

GOAL = "Get nearer to 21 than the dealer, without going over"
_RANK_NAMES = {Rank.ACE: "ace", Rank.JACK: "jack", Rank.QUEEN: "queen", Rank.KING: "king"}
_SAY_THEIR_TOTAL = (Verdict.HIGHER, Verdict.LOWER, Verdict.PUSH)


def dealer_status(dealer: HandView) -> str:
    """What can be seen of the dealer's total."""
    if len(dealer.cards) == 1:
        return f"shows {'an ace' if dealer.cards[0].points == 1 else dealer.total}"
    return f"busts with {dealer.total}" if dealer.total > 21 else dealer.status


def _pair_words(hand: HandView) -> str:
    """Such as `pair of 8s`, for an open hand that is one."""
    ranks = [card.rank for card in hand.cards]
    is_open = hand.verdict is None and hand.holding is not Holding.SURRENDERED
    if len(ranks) != 2 or ranks[0] != ranks[1] or not is_open:
        return ""
    return f"pair of {_RANK_NAMES.get(ranks[0], ranks[0].symbol)}s"


def status_words(hand: HandView, width: int) -> Line:
    """A hand's total, with as much as fits of what it is or how it ended."""
    total, status = hand.total, hand.status
    if len(hand.cards) == 1:
        return str(total)
    if pair := _pair_words(hand):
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
    name = cut_name(spot.seat.name, width - 2)
    if spot.in_play is not None:
        return Span(f"▸ {name}", "gold bold")
    return Span(f"  {name}" if indent else cut_name(spot.seat.name, width))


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


_VERDICTS = {
    Verdict.EVEN_MONEY: "You took even money",
    Verdict.BLACKJACKS_TIE: "You both have a blackjack",
    Verdict.DEALER_BLACKJACK: "The dealer has a blackjack",
    Verdict.SURRENDERED: "You surrendered",
    Verdict.BUST: "You bust with {mine}",
    Verdict.DEALER_BUST: "The dealer busts with {theirs}",
    Verdict.HIGHER: "Your {mine} beats the dealer's {theirs}",
    Verdict.LOWER: "Your {mine} loses to the dealer's {theirs}",
    Verdict.PUSH: "You both have {mine}, a push",
}


def question(
    decision: Decision, view: TableView, width: int, words_for: Callable[[Money], str] = str
) -> Line:
    """The decision that is open. `words_for` writes an amount."""
    assert view.turn is not None
    seat, hand = view.seats[view.turn[0]], view.turn[1]
    has_several = sum(each.name == seat.name for each in view.seats) > 1
    spot = "first hand" if seat.spot == "hand" else seat.spot.replace("-", " ")
    which = f", {spot}" if has_several else ""
    if decision.is_even_money:
        words = f"{which}, take even money, {words_for(decision.stake)}, for your blackjack?"
    elif decision.is_insurance:
        words = f"{which}, insurance for {words_for(decision.insurance_price)}? It pays 2 to 1."
    else:
        if len(seat.hands) > 1:
            which += f", {'split' if has_several else 'hand'} {hand + 1} of {len(seat.hands)}"
        pair, up = _pair_words(seat.hands[hand]), "ace" if decision.up == 1 else decision.up
        mine = f"{which}: {f'a {pair}' if pair else seat.hands[hand].status}"
        words = f"{mine} against the dealer's {up}. Your move?"
        if len(words) + min(len(decision.name), 12) >= width:
            words = f"{mine} against {'an ace' if decision.up == 1 else up}. Your move?"
    return [Span(cut_name(decision.name, width - len(words) - 1), "gold bold"), words]


def verdict(view: TableView, lone_name: str | None, words_for: Callable[[Money], str] = str) -> str:
    """How a lone player's hand ended, if they have one, or else how the dealer's did."""
    own, theirs = [seat for seat in view.seats if seat.name == lone_name], view.dealer.total
    if len(own) == 1 and len(own[0].hands) == 1:
        [hand], net = own[0].hands, own[0].insurance_net
        if net:  # There is no room for more.
            outcome = "wins" if net > ZERO else "loses"
            return f"{hand.status}. Insurance {outcome} {words_for(abs(net))}"
        assert hand.verdict is not None
        return _VERDICTS.get(hand.verdict, hand.status).format(mine=hand.total, theirs=theirs)
    if view.dealer.holding is Holding.BLACKJACK:
        return "The dealer has a blackjack"
    return f"The dealer {'busts with' if theirs > 21 else 'has'} {theirs}"


def terms_in_view(view: TableView, decision: Decision | None) -> list[str]:
    """The glossary's words for the decision that is open, or else for the round that is over."""
    if decision is None:
        hands = [view.dealer, *(hand for seat in view.seats for hand in seat.hands)]
        applies = {
            "Blackjack": any(hand.holding is Holding.BLACKJACK for hand in hands),
            "Bust": any(hand.total > 21 for hand in hands),
            "Push": any(hand.verdict is Verdict.PUSH for hand in hands),
        }
    elif decision.is_insurance:
        applies = {"Even money" if decision.is_even_money else "Insurance": True}
    else:
        is_soft = 1 in decision.hand and sum(decision.hand) <= 11
        applies = {
            "Hit and stand": True,
            "Split": Move.SPLIT in decision.moves and 10 not in decision.hand,  # Do not tempt.
            "Soft" if is_soft else "Hard": True,
            "Double": Move.DOUBLE in decision.moves,
            "Surrender": Move.SURRENDER in decision.moves,
        }
    return [term for term, does in applies.items() if does]
