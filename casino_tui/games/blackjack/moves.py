"""Which moves a hand may make."""

from casino_tui.games.blackjack.hand import BlackjackHand, Seat
from casino_tui.games.blackjack.rules import BlackjackRules, Move

# Looking a member up on its enum is slow enough to show in a simulation.
STAND = Move.STAND
HIT = Move.HIT
DOUBLE = Move.DOUBLE
SPLIT = Move.SPLIT
SURRENDER = Move.SURRENDER
INSURE = Move.INSURE
DECLINE = Move.DECLINE


def why_not(move: Move, seat: Seat, hand: BlackjackHand, rules: BlackjackRules) -> str | None:
    """Why the hand in play may not make a move, or None if it may."""
    if move is STAND:
        return None
    if hand.from_split and hand[0].points == 1 and (move is HIT or move is DOUBLE):
        return "A split ace gets one card."
    if move is HIT:
        return None
    if move is DOUBLE:
        if len(hand) > 2:
            return "Only a hand's first two cards can be doubled."
        if hand.from_split and not rules.double_after_split:
            return "This table allows no double after a split."
        if not rules.may_double(hand.total, hand.is_soft):
            return f"This table doubles only on hard {rules.double.replace('-', ' to ')}."
        return _shortfall("Doubling", seat)
    if move is SPLIT:
        if not hand.is_pair:
            return "Only two cards of equal value can be split."
        if len(seat.hands) == rules.split_hands:
            return f"{('Two', 'Three', 'Four')[rules.split_hands - 2]} hands is the most."
        if hand.from_split and hand[0].points == 1 and not rules.resplit_aces:
            return "This table splits aces only once."
        return _shortfall("Splitting", seat)
    if move is SURRENDER:
        if not rules.surrender:
            return "This table has no surrender."
        if hand.from_split:
            return "A split hand cannot be surrendered."
        return "Surrender is only the first decision." if len(hand) > 2 else None
    return "Insurance is not on offer."


def _shortfall(action: str, seat: Seat) -> str | None:
    missing = seat.bet - seat.spare
    return f"{action} needs {missing} more." if missing.cents > 0 else None
