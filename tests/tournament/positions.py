"""Positions for the tests of rivals, chances and the coach."""

from dataclasses import replace

from casino_tui.cards import Card
from casino_tui.cast import Contestant
from casino_tui.play.seats import Wager
from casino_tui.tournament.event import Tournament
from casino_tui.tournament.settings import Settings
from casino_tui.tournament.standing import Standing, view_of
from tests.support import D


def seated(styles, game="blackjack", seed=1, cards="", **more):
    seats = tuple(Contestant(f"P{at}", style) for at, style in enumerate(styles))
    return Settings(game, seats, seed, stacked=tuple(Card.parse_all(cards)), **more)


def position(chips, bets=(), hand=10, styles=None, button=0, **more):
    """A view in which a seat with no chips is out. A bet is an amount, or one with its side."""
    settings = seated(styles or [None] * len(chips), **more)
    view = view_of(settings, Standing.at_the_start(settings))
    seats = [
        seat._replace(chips=D(own), is_in=own > 0)
        for seat, own in zip(view.seats, chips, strict=True)
    ]
    for at, bet in enumerate(bets):
        if bet:
            amount, side = bet if isinstance(bet, tuple) else (bet, None)
            seats[at] = seats[at]._replace(has_bet=True, bet=Wager(D(amount), side))
    return view._replace(seats=tuple(seats), hand=hand, button=button)


def dealt(chips, bets, cards, hands=1, **more):
    """A real hand of Blackjack, at its first decision."""
    tournament = Tournament(seated([None] * len(chips), cards=cards, hands=hands, **more))
    tournament.standing = replace(tournament.standing, chips=tuple(map(D, chips)))
    for bet in bets:
        tournament.bet(Wager(D(bet)))
    return tournament


def at_a_move(tournament):
    """All that a rival or the coach is given."""
    seat, game = tournament.actor, tournament.game
    return tournament.view(seat), seat, game.view(), game.legal_moves()
