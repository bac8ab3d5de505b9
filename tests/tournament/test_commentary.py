"""What is said during a tournament."""

import pytest

from casino_tui.play.seats import Wager
from casino_tui.tournament.commentary import Commentary
from casino_tui.tournament.driving import TournamentRequest, played_out, settings_for
from casino_tui.tournament.event import Tournament
from casino_tui.tournament.screens.wording import what_is_to_come
from tests.support import D
from tests.tournament.positions import seated

STYLES = "wild", "chaser", "doubler", "steady", "lurker"


def comments(tournament):
    said = Commentary(tournament)
    return [
        comment
        for hand in tournament.hands
        for comment in (
            said.before(hand),
            *(said.on_a_bet(hand, seat) for seat in hand.bets),
            *([said.after(hand)] if hand.after else []),
        )
    ]


def finished(seed):
    settings = settings_for(
        TournamentRequest("punto-banco", (), 20, STYLES, True, False), seed, {}, has_coach=True
    )
    return Tournament(settings, played_out(Tournament(settings)))


@pytest.mark.parametrize("seed", range(4))
def test_no_remark_is_made_twice_and_the_winner_is_announced(seed):
    tournament = finished(seed)
    said = comments(tournament)
    remarks = [each.remark for each in said if each.remark]
    assert len(remarks) == len(set(remarks)) > 4
    winner = tournament.settings.seats[tournament.standing.winner].name
    assert (said[-1].headline, said[-1].news.split(" wins")[0]) == ("CHAMPION", winner)


def test_a_suspended_tournament_has_said_the_same_so_far():
    whole = finished(1)
    part = comments(Tournament(whole.settings, whole.decisions[:12]))
    assert part == comments(whole)[: len(part)]


@pytest.mark.parametrize(
    ("first", "second", "news"),
    [
        (
            (10, 10, 10, 10),
            (50, 50, 10, 10),
            "P2 is knocked out. In a tie, whoever bet later goes.",
        ),
        (
            (10, 20, 10, 10),
            (40, 50, 10, 10),
            "P1 is knocked out. In a tie, whoever had fewer before goes.",
        ),
        ((10, 10, 10, 10), (50, 10, 10, 10), "P1 is knocked out."),
    ],
)
def test_a_knockout_says_how_a_tie_was_settled(first, second, news):
    """Every bet loses. The second hand's bets begin with the second seat."""
    settings = seated([None] * 4, "punto-banco", cards="9S 2D KH 3C " * 2, hands=4, knockout=True)
    tournament = Tournament(settings)
    for bets in (first, second):
        if tournament.hand.after:
            tournament.next_hand()
        for amount in bets:
            tournament.bet(Wager(D(amount), "banker"))
    assert Commentary(tournament).after(tournament.hand).news == news


@pytest.mark.parametrize(
    ("seats", "warning", "heading", "news"),
    [
        (4, "Whoever has the fewest chips after this hand is", "1", "P3 is"),
        (5, "The 2 seats with the fewest chips after this hand are", "1 (2 out)", "P3 and P4 are"),
    ],
)
def test_a_knockout_is_announced_for_as_many_as_go(seats, warning, heading, news):
    settings = seated([None] * seats, "punto-banco", cards="9S 2D KH 3C", hands=2, knockout=True)
    tournament = Tournament(settings)
    assert what_is_to_come(settings, tournament.standing)[0] == f"Knockout after hand {heading}"
    for seat in range(seats):
        tournament.bet(Wager(D(10 + seat), "banker"))
    before, *_, after = comments(tournament)
    assert (before.news, after.news) == (f"{warning} knocked out.", f"{news} knocked out.")


def test_a_knockout_that_is_no_longer_needed_is_not_announced():
    settings = seated([None] * 7, hands=3, knockout=True)
    ahead = [settings.knockouts_ahead(1, still_in) for still_in in (7, 5, 3, 2)]
    assert ahead == [[1, 1, 1, 2], [1, 1], [], []]
