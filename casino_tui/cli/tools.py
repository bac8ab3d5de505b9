"""Every command and its flags. A game's row and the Trainer bring their own."""

import argparse
from collections.abc import Iterator
from datetime import date

from casino_tui import catalogue
from casino_tui.learn.planner.figures import TOOLS
from casino_tui.rounds.info import JOBS, Argument, Tool, how_many

LAUNCH = "cli.launch:launch"
_TOURNAMENT_GAMES = tuple(catalogue.tournament_games())
_BETTING_GAMES = tuple(
    game for game in _TOURNAMENT_GAMES if not catalogue.find(game).info.has_rivals
)


def _switch(flag: str, about: str) -> Argument:
    return Argument(flag, about, action="store_true")


_USUAL = "default: %(default)s"
_SIMULATION = (
    how_many("--rounds", 100_000),
    JOBS,
    _switch("--shuffle-every-round", "as the exact odds assume"),
)
_FORMAT = (
    _switch("--knockout", "after some hands, the fewest chips are out"),
    _switch("--secret-last-bet", "the last bets are made unseen"),
)
_TOURNAMENT = (
    Argument("game", "which game", choices=_TOURNAMENT_GAMES),
    Argument("--hands", "1 to 50; default: 10, or at poker no limit", "N", read=int),
    Argument("--rivals", "default: enough for four seats, or six at poker", "N|STYLE,..."),
    *_FORMAT,
)
_LAST_HAND = (
    Argument("game", "which game", choices=_BETTING_GAMES),
    Argument("--chips", "each seat's, its bet included", "1000,900", required=True),
    Argument("--bets", "each seat's", "200,400", required=True),
    Argument("--sides", "each seat's, at a game that has sides", "banker,player"),
)
_EVENTS = (
    Argument("--styles", "one for each seat", "shark,steady", required=True),
    how_many("--events", 10_000),
    Argument("--game", _USUAL, choices=_BETTING_GAMES, default=_BETTING_GAMES[0]),
    Argument("--hands", _USUAL, "N", default=10, read=int),
    *_FORMAT,
    JOBS,
)
_RUNS = (
    Argument("--style", f"who takes the player's seat; {_USUAL}", default="shark"),
    how_many("--runs", 100),
    Argument("--level", f"which Tour; {_USUAL}", "1..3", default=1, most=3),
    JOBS,
)
_TOURNAMENT_TOOLS = (
    Tool(
        "odds tournament",
        "each seat's chance on a tournament's last hand",
        "tournament.command:odds_tournament",
        _LAST_HAND,
    ),
    Tool(
        "simulate tournament",
        "play tournaments between styles of betting",
        "tournament.command:simulate_tournament",
        _EVENTS,
    ),
    Tool(
        "simulate tour",
        "play whole runs of the Tour with a style of betting",
        "tour.command:simulate_tour",
        _RUNS,
    ),
)


def every_tool() -> Iterator[Tool]:
    """Every command, in the order of the help. One with nothing to run is a group of others."""
    games = Argument("game", "which game", choices=tuple(info.id for info in catalogue.infos()))
    rivals = Argument("--rivals", "at poker; default: a full table", "N|STYLE,...")
    name, csv = Argument("name", "a player"), _switch("--csv", "print CSV")
    day = Argument("--date", "default: today", "YYYY-MM-DD", read=_date)
    names = Argument("old", "its name now"), Argument("new", "its next name")
    yes = _switch("--yes", "do not ask")
    yield from (
        Tool("play", "open the app at a game", LAUNCH, (games, rivals)),
        Tool("tournament", "open the app at a tournament", LAUNCH, _TOURNAMENT),
        Tool("players", "list every player", "cli.players:players"),
        Tool("top", "list all who share the most wins", "cli.players:top"),
        Tool("player", "show one player's profile", "cli.profile:player", (name,)),
        Tool(
            "trophies",
            "list one player's tournaments, and their Tour",
            "cli.profile:trophies",
            (name,),
        ),
        Tool("history", "list one player's rounds", "cli.history:history", (name, csv)),
        Tool("mistakes", "list one player's mistakes", "learn.mistakes.command:mistakes", (name,)),
        Tool("daily", "print the Daily Ten's questions", "learn.daily.command:daily", (day,)),
        Tool(
            "rename", "give an account and its history another name", "cli.accounts:rename", names
        ),
        Tool("remove", "delete an account and its history", "cli.accounts:remove", (name, yes)),
        Tool("odds", "compute exact odds", ""),
        Tool("simulate", "play many rounds", ""),
    )
    for info in catalogue.infos():
        if odds := info.odds:
            yield Tool(f"odds {info.id}", odds.about, "cli.games:odds", odds.arguments)
        if plan := info.simulation:
            arguments = *plan.arguments, *_SIMULATION
            yield Tool(f"simulate {info.id}", plan.about, "cli.games:simulate", arguments)
        yield from info.tools
    yield from TOOLS
    yield from _TOURNAMENT_TOOLS


def _date(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise argparse.ArgumentTypeError("give a date such as 2026-05-01") from None
