"""How a sitting went, in a sentence."""

from collections.abc import Iterable, Sequence

from casino_tui.money import ZERO
from casino_tui.play.seats import Guest
from casino_tui.rounds import GameInfo, Result
from casino_tui.words import counted, listed


def summed_up(standings: Sequence[tuple[int, Guest]], info: GameInfo) -> str:
    """For one player their figures, and for several the winner."""
    best = [guest for rank, guest in standings if rank == 1]
    if not best:
        return ""
    first, names = best[0], listed([guest.name for guest in best])
    if not info.spots:
        verb = "each won" if len(best) > 1 else "won"
        games = counted(first.rounds, f"{info.id.title()} game")
        return f"{names} {verb} {first.firsts} of {games}." if first.firsts else ""
    if len(standings) > 1:
        verb = "wins" if len(best) == 1 else "share the win"
        how = " with the smallest loss" if first.net < ZERO else ""
        return f"{names} {verb} at {info.title}{how}: {first.net.signed()}."
    change = f"{'won' if first.net > ZERO else 'lost'} {abs(first.net)}"
    return (
        f"{first.name} {change if first.net else 'broke even'} in "
        f"{counted(first.rounds, 'round')} of {info.title}, and has {first.player.balance}."
    )


def in_words(results: Iterable[Result]) -> str:
    """What one round came to, for people who have not seen it."""
    return "; ".join(f"{r.outcome.name} {r.outcome.net.signed()} ({r.remark})" for r in results)
