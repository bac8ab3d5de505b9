"""What a newcomer is told during a first round."""

from casino_tui.games.blackjack import Move, TableView
from casino_tui.games.blackjack.coach import Decision
from casino_tui.play.betting import Phase
from casino_tui.ui.table.captions import EDGE_IN_WORDS


def explain(phase: Phase, view: TableView, decision: Decision | None) -> list[str]:
    """A line or two about the step that is showing."""
    if phase is Phase.BETTING:
        return [f"Type a bet, then Enter. {EDGE_IN_WORDS}"]
    if phase is Phase.OVER:
        return ["The total nearer to 21 wins, and an equal one returns the bet.", EDGE_IN_WORDS]
    if decision and decision.is_insurance:
        return ["This is a bet that the dealer has blackjack. It is usually a poor one."]
    if decision and Move.HIT not in decision.moves:
        return ["A split ace gets one card, but P splits two aces again."]
    if decision:
        is_soft = 1 in decision.hand and sum(decision.hand) <= 11
        soft = ["Soft means that your ace counts 11, and drops to 1 if it must."] if is_soft else []
        return ["H takes a card and S keeps these; over 21 loses. A asks the coach.", *soft]
    if len(view.dealer.cards) > 1:
        return ["The dealer has no choice, and must draw to 17."]
    return ["Faces count 10, and an ace 11 or 1."]
