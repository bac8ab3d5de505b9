"""What the prompt says at the Blackjack table."""

from casino_tui.games.blackjack import TableView
from casino_tui.games.blackjack.coach import Decision
from casino_tui.games.blackjack.rules import Holding
from casino_tui.money import ZERO
from casino_tui.ui.games.blackjack.labels import pair_words
from casino_tui.ui.kit.text import Line, Span, cut


def question(decision: Decision, view: TableView, width: int) -> Line:
    """The decision that is open."""
    assert view.turn is not None
    seat, hand = view.seats[view.turn[0]], view.turn[1]
    has_several = sum(each.name == seat.name for each in view.seats) > 1
    spot = "first hand" if seat.spot == "hand" else seat.spot.replace("-", " ")
    which = f", {spot}" if has_several else ""
    if decision.is_even_money:
        words = f"{which}, take even money, {decision.stake}, for your blackjack?"
    elif decision.is_insurance:
        words = f"{which}, insurance for {decision.insurance_price}? It pays 2 to 1."
    else:
        if len(seat.hands) > 1:
            which += f", {'split' if has_several else 'hand'} {hand + 1} of {len(seat.hands)}"
        pair, up = pair_words(seat.hands[hand]), "an ace" if decision.up == 1 else decision.up
        words = (
            f"{which}: {f'a {pair}' if pair else seat.hands[hand].status} against {up}. Your move?"
        )
    return [Span(cut(decision.name, width - len(words) - 1), "gold bold"), words]


def verdict(view: TableView, lone_name: str | None) -> str:
    """A lone player's reasons, if they have one hand, or else the dealer's result."""
    own = [seat for seat in view.seats if seat.name == lone_name]
    if len(own) == 1 and len(own[0].hands) == 1:
        net = own[0].insurance_net
        insurance = f". Insurance {'wins' if net > ZERO else 'loses'} {abs(net)}" if net else ""
        return own[0].hands[0].status + insurance
    if view.dealer.holding is Holding.BLACKJACK:
        return "Dealer has blackjack"
    return "Dealer busts" if view.dealer.total > 21 else f"Dealer has {view.dealer.total}"
