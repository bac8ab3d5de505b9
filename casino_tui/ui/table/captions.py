"""What is said of the people at a table."""

from collections.abc import Sequence
from dataclasses import replace

from casino_tui.money import ZERO, Money
from casino_tui.play.seats import Guest
from casino_tui.player import Player
from casino_tui.ui.kit.text import Line, Span, cut_name, joined, width_of
from casino_tui.words import counted, listed


def who(names: Sequence[str]) -> str:
    """Some names, or their number if they would fill more than a line."""
    if len(names) == 1 or width_of(listed(names)) < 70:
        return listed(names)
    return f"{len(names)} players"


def account_line(guests: Sequence[Guest], room: int) -> Line:
    """For the heading: a lone player's account, or the size of the group."""
    if len(guests) != 1:
        return Span(counted(len(guests), "player"), "dim")
    player = guests[0].player
    figures = joined([Span(str(player.balance), "gold bold"), counted(player.wins, "win")])
    return joined([Span(cut_name(player.name, room - width_of(figures) - 2), "text bold"), figures])


def your_result(net: Money) -> Span:
    """What a round means for a lone player."""
    if net > ZERO:
        return Span(f" You win {net}.", "good bold")
    return Span(f" You lose {-net}.", "bad bold") if net else Span(" You break even.")


def on_the_way(before: Sequence[Guest], after: Sequence[Guest], share: float) -> list[Guest]:
    """The guests, with each balance counted that share of the way to its new figure."""
    still_to_go, guests = 100 - round(100 * share), []
    for old, guest in zip(before, after, strict=True):
        dollars = (guest.player.balance - old.player.balance).cents // 100
        balance = guest.player.balance - Money.dollars(dollars * still_to_go // 100)
        guests.append(replace(guest, player=replace(guest.player, balance=balance)))
    return guests


def who_left(unseated: Sequence[Player]) -> str:
    """That some players had too little to go on."""
    gone = who([f"{player.name} ({player.balance})" for player in unseated])
    return f"{gone} cannot bet and left the table. Press J to let them restart and rejoin."
