"""What is asked and told at the Blackjack table."""

from collections.abc import Callable

from casino_tui.games.blackjack import Move, TableView
from casino_tui.games.blackjack.coach import Decision
from casino_tui.games.blackjack.rules import Holding, Verdict
from casino_tui.games.blackjack.screens.labels import pair_words
from casino_tui.money import ZERO, Money
from casino_tui.ui.kit.text import Line, Span, cut_name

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
        pair, up = pair_words(seat.hands[hand]), "ace" if decision.up == 1 else decision.up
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
            "Split": Move.SPLIT in decision.moves,
            "Soft" if is_soft else "Hard": True,
            "Double": Move.DOUBLE in decision.moves,
            "Surrender": Move.SURRENDER in decision.moves,
        }
    return [term for term, does in applies.items() if does]
