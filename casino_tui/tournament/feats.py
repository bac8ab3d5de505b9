"""Which medals the winner of a tournament has earned."""

from casino_tui.play.medals import CHAMPION, COMEBACK, FULL_TABLE, HARPOON, SURVIVOR
from casino_tui.rounds import Medal
from casino_tui.tournament.event import Tournament
from casino_tui.tournament.settings import SEATS
from casino_tui.tournament.standing import Exit, Standing


def winners_medals(tournament: Tournament, winner: int) -> list[Medal]:
    """Every medal that this win is good for, also those that the winner has already."""
    settings, outs = tournament.settings, tournament.standing.out
    second_half = (hand.before for hand in tournament.hands[settings.hands // 2 :])
    earned = {
        CHAMPION: True,
        COMEBACK: any(_is_last(winner, standing) for standing in second_half),
        SURVIVOR: any(out and out.reason is Exit.KNOCKED_OUT for out in outs),
        FULL_TABLE: len(settings.seats) == SEATS[-1],
        HARPOON: any(seat.style == "shark" for seat in settings.seats),
    }
    return [medal for medal, is_earned in earned.items() if is_earned]


def _is_last(seat: int, standing: Standing) -> bool:
    others = (standing.chips[other] for other in standing.order if other != seat)
    return standing.chips[seat] < min(others)
