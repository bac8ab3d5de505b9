"""The flags of `odds tournament`, `simulate tournament` and `simulate tour`."""

import argparse
from collections.abc import Callable

_GAMES = "blackjack", "punto-banco"
_USUAL_EVENTS = 10_000


def add_odds_flags(command: argparse.ArgumentParser) -> None:
    """A last hand is a list of chips, of bets and perhaps of sides."""
    command.set_defaults(command="odds tournament")
    add = command.add_argument
    add("game", choices=_GAMES)
    add("--chips", required=True, metavar="1000,900", help="each seat's, its bet included")
    add("--bets", required=True, metavar="200,400", help="each seat's")
    add("--sides", metavar="banker,player", help="each seat's, at Punto Banco")


def add_tour_flags(command: argparse.ArgumentParser, count: Callable[[str], int]) -> None:
    """`count` reads a whole number."""
    command.set_defaults(command="simulate tour")
    add = command.add_argument
    add("--style", default="shark", help="who takes the player's seat; default: %(default)s")
    add("--runs", type=count, default=100, metavar="N", help="default: %(default)s")
    add("--level", type=int, choices=(1, 2, 3), default=1, help="which Tour; default: 1")


def add_simulation_flags(command: argparse.ArgumentParser, count: Callable[[str], int]) -> None:
    """`count` reads a whole number."""
    command.set_defaults(command="simulate tournament")
    add = command.add_argument
    add("--styles", required=True, metavar="shark,steady", help="one for each seat")
    add("--events", type=count, default=_USUAL_EVENTS, metavar="N", help="default: %(default)s")
    add("--game", choices=_GAMES, default=_GAMES[0], help="default: %(default)s")
    add("--hands", type=int, default=10, metavar="N", help="default: %(default)s")
    add("--knockout", action="store_true", help="the lowest stack is out after certain hands")
    add("--secret-last-bet", action="store_true", help="the last bets are made unseen")
