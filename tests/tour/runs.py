"""Runs and stops for the tests of the Tour."""

from dataclasses import replace

from casino_tui.cards import Card
from casino_tui.tour.run import Run, Try, stop_of
from casino_tui.tour.venues import VENUES
from casino_tui.tournament.driving import tournament_of

AT = {venue.id: at for at, venue in enumerate(VENUES)}


def run_of(marks, favours=(), level=0, seed=5, **more):
    """`*` is a win, `+` a place that goes on, and `x` a failure, each at the first venue."""
    run = replace(Run.new(level, seed), favours=tuple(favours), **more)
    for mark in marks:
        played = Try(run.route[run.stop][0], "*+x".index(mark) + 1, mark != "x", given_away=0.5)
        run = replace(run, tries=(*run.tries, played))
    return run


def stop_at(venue, cards="", favours=(), stop=1, **rules):
    """A stop at which the player sits first, and the test decides for every seat."""
    settings = run_of("", favours).settings("Ivy", AT[venue], stop)
    seat, old = stop_of(settings).seat, stop_of(settings)
    seats, advantages = (each[seat:] + each[:seat] for each in (settings.seats, old.advantages))
    new = old._replace(**{"seat": 0, "advantages": advantages} | rules)
    stacked = tuple(Card.parse_all(cards))
    return tournament_of(replace(settings, seats=seats, stop=new, stacked=stacked))
