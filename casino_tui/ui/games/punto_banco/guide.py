"""What a newcomer is told during a first round."""

from casino_tui.games.punto_banco import Side
from casino_tui.games.punto_banco.game import HandView, TableView
from casino_tui.play.betting import Phase
from casino_tui.ui.table.captions import EDGE_IN_WORDS


def explain(phase: Phase, hands: TableView, face_down: Side | None) -> list[str]:
    """A line or two about the step that is showing."""
    if phase is Phase.BETTING:
        return [f"Pick P, B or T. {EDGE_IN_WORDS}"]
    if phase is Phase.OVER:
        return [f"Player {_sum(hands.player)}. Banker {_sum(hands.banker)}.", EDGE_IN_WORDS]
    if len(hands.player.cards) + len(hands.banker.cards) + bool(face_down) > 4:
        return ["Fixed rules, and nobody's choice, give a low hand a third card."]
    return ["Two cards each. An ace counts 1, and tens and faces count 0."]


def _sum(hand: HandView) -> str:
    values = [card.points % 10 for card in hand.cards]
    only_the_last_digit = f", which counts {hand.total}" if sum(values) > 9 else ""
    return f"{'+'.join(map(str, values))} = {sum(values)}{only_the_last_digit}"
