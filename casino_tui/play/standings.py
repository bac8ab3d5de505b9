"""How a visit to a table went."""

from collections.abc import Sequence

from casino_tui.money import ZERO
from casino_tui.play.guest import Guest
from casino_tui.words import counted, listed


def summed_up(standings: Sequence[tuple[int, Guest]], title: str) -> str:
    """For one player their figures, and for several the winner."""
    best = [guest for rank, guest in standings if rank == 1]
    if not best:
        return ""
    first = best[0]
    if len(standings) > 1:
        verb = "wins" if len(best) == 1 else "share the win"
        how = " with the smallest loss" if first.net < ZERO else ""
        names = listed([guest.name for guest in best])
        return f"{names} {verb} at {title}{how}: {first.net.signed()}."
    change = f"{'won' if first.net > ZERO else 'lost'} {abs(first.net)}"
    return (
        f"{first.name} {change if first.net else 'broke even'} in "
        f"{counted(first.rounds, 'round')} of {title}, and has {first.player.balance}."
    )
