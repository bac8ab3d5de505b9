"""The reasons in words."""

from casino_tui.games.punto_banco.rules import Reason, Side


def explained(side: Side, reason: Reason, opening: int, player_third: int | None) -> str:
    """Why a hand drew or stood on its two-card total."""
    if reason is Reason.NATURAL:
        return f"Natural {opening}: nobody draws"
    if reason is Reason.FACED_A_NATURAL:
        return "Stood against a natural"
    did = f"{'Drew' if reason is Reason.DREW else 'Stood'} on {opening}"
    if side is Side.PLAYER and reason is Reason.DREW:
        return f"{did}, as always on 0 to 5"
    if side is Side.PLAYER:
        return f"{did}: draws only on 0 to 5"
    if player_third is None:
        return f"{did}, as Player stood"
    return f"{did} against a third card of {player_third}"


def verdict(winner: Side, high: int, low: int) -> str:
    """Such as `Banker wins 9 to 7`."""
    return f"A tie at {high}" if winner is Side.TIE else f"{winner.title()} wins {high} to {low}"
