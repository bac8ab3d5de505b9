"""The flags and subcommands."""

import argparse
import os
from collections.abc import Callable, Sequence
from copy import copy
from datetime import date
from pathlib import Path
from typing import Any, NoReturn

from casino_tui import __version__, catalogue
from casino_tui.errors import Refusal
from casino_tui.option import Choice, Choices, Option, defaults
from casino_tui.rounds import GameInfo, Subcommand
from casino_tui.store import find_player_file

MOST_ROUNDS, MOST_JOBS = 10**10, 256
_LAUNCH, _BLACKJACK_TOOL = "cli.launch:launch", {"rules_of": "blackjack"}
_POKER = "games.holdem.command"
_TOURNAMENT_GAMES = tuple(catalogue.tournament_games())
_BETTING_GAMES = tuple(
    game for game in _TOURNAMENT_GAMES if not catalogue.find(game).info.has_rivals
)
Flags = argparse.Namespace
"""What was parsed. A shared option that was not given is absent."""


class _Parser(argparse.ArgumentParser):
    def __init__(self, **settings: Any) -> None:
        # An abbreviation that works today would break when a flag is added.
        super().__init__(allow_abbrev=False, **settings)

    def error(self, message: str) -> NoReturn:
        raise Refusal(f"{message} (see {self.prog} --help)")


def parse(arguments: Sequence[str] | None) -> Flags:
    """Read the command line. `run` names the command's function, which is loaded only if run."""
    shared = _shared_options()
    menu = Flags(run=_LAUNCH, game=None, names=[], rivals=None, is_tournament=False)
    flags, extra = shared.parse_known_args(arguments, copy(menu))
    if not extra:
        return flags
    parser = _Parser(
        prog="casino-tui",
        description="A card casino for the terminal. With no command, it opens the main menu.",
        parents=[shared],
    )
    _add_commands(parser, shared)
    flags, extra = parser.parse_known_args(arguments, menu)
    # argparse gives up on a list of names once an option has come between them.
    if flags.run == _LAUNCH and flags.game:
        flags.names = flags.names + [word for word in extra if not word.startswith("-")]
        extra = [word for word in extra if word.startswith("-")]
    if extra:
        parser.error(f"unrecognized arguments: {' '.join(extra)}")
    return flags


def _add_commands(parser: argparse.ArgumentParser, shared: argparse.ArgumentParser) -> None:
    def add(group: Any, name: str, about: str, run: str, **settings: object) -> Any:
        command = group.add_parser(name, help=about, description=about, parents=[shared])
        command.set_defaults(run=run, **settings)
        return command

    commands = parser.add_subparsers(title="commands", metavar="COMMAND", dest="command")
    play = add(commands, "play", "open the app at a game", _LAUNCH)
    play.add_argument("game", choices=[info.id for info in catalogue.infos()])
    play.add_argument("names", nargs="*", default=[], metavar="NAME", help="the people to seat")
    play.add_argument("--rivals", metavar="N|STYLE,...", help="at poker; default: a full table")
    _add_tournament_flags(add(commands, "tournament", "open the app at a tournament", _LAUNCH))

    add(commands, "players", "list every player", "cli.players:players")
    add(commands, "top", "list all who share the most wins", "cli.players:top")
    for name, about, run in (
        ("player", "show one player's profile", "cli.profile:player"),
        ("trophies", "list one player's tournaments, and their Tour", "cli.profile:trophies"),
        ("history", "list one player's rounds", "cli.history:history"),
        ("mistakes", "list one player's mistakes", "learn.mistakes.command:mistakes"),
    ):
        add(commands, name, about, run).add_argument("name")
    commands.choices["history"].add_argument("--csv", action="store_true", help="print CSV")
    about, as_phh = "print their hands of Hold'em as PHH", f"{_POKER}:history_as_phh"
    commands.choices["history"].add_argument(
        "--phh", dest="run", action="store_const", const=as_phh, help=about
    )
    about = "go over a file of Hold'em hands with the coach"
    _add_review_flags(add(commands, "review", about, f"{_POKER}:review_a_file"))
    daily = add(commands, "daily", "print the Daily Ten's questions", "learn.daily.command:daily")
    daily.add_argument("--date", type=_date, metavar="YYYY-MM-DD", help="default: today")
    about = "give an account and its history another name"
    rename = add(commands, "rename", about, "cli.accounts:rename")
    rename.add_argument("old")
    rename.add_argument("new")
    remove = add(commands, "remove", "delete an account and its history", "cli.accounts:remove")
    remove.add_argument("name")
    remove.add_argument("--yes", action="store_true", help="do not ask")

    odds, simulate = (
        add(commands, name, about, "").add_subparsers(required=True, dest="game")
        for name, about in (("odds", "compute exact odds"), ("simulate", "play many rounds"))
    )
    for info in catalogue.infos():
        if info.odds:
            _add_arguments(add(odds, info.id, info.odds.about, "cli.games:odds"), info.odds)
        if info.simulation:
            command = add(simulate, info.id, info.simulation.about, "cli.games:simulate")
            _add_simulation_flags(_add_arguments(command, info.simulation))

    counting, trip, tools = "learn.counting.command", "learn.planner.command", _BLACKJACK_TOOL
    add(odds, "indices", "Blackjack's Hi-Lo indices", f"{counting}:odds_indices", **tools)
    about = "count cards at Blackjack, with Hi-Lo"
    _add_counting_flags(add(simulate, "counting", about, f"{counting}:simulate_counting", **tools))
    about = "how some hours at a Blackjack table may end"
    _add_trip_flags(add(simulate, "trip", about, f"{trip}:simulate_trip", **tools))
    about = "each seat's chance on a tournament's last hand"
    _add_last_hand_flags(add(odds, "tournament", about, "tournament.command:odds_tournament"))
    about = "play tournaments between styles of betting"
    _add_event_flags(add(simulate, "tournament", about, "tournament.command:simulate_tournament"))
    about = "play Hold'em between styles"
    _add_poker_flags(add(simulate, "holdem", about, f"{_POKER}:simulate_holdem"))
    about = "the chances of hands and ranges at Hold'em"
    _add_equity_flags(add(odds, "holdem", about, f"{_POKER}:odds_holdem"))
    about = "play whole runs of the Tour with a style of betting"
    _add_tour_flags(add(simulate, "tour", about, "tour.command:simulate_tour"))


def _add_arguments(command: Any, subcommand: Subcommand[Any]) -> Any:
    for each in subcommand.arguments:
        if each.is_switch:
            command.add_argument(each.flag, help=each.help, action="store_true")
            continue
        command.add_argument(
            each.flag,
            help=each.help,
            metavar=each.metavar,
            type=str.lower if each.choices else str,
            choices=each.choices,
            required=each.required,
        )
    return command


def _shared_options() -> argparse.ArgumentParser:
    # Suppressed defaults let an option stand on either side of a subcommand.
    shared = _Parser(prog="casino-tui", add_help=False, argument_default=argparse.SUPPRESS)
    add = shared.add_argument
    add("--players", metavar="FILE", help="the player file; also CASINO_TUI_PLAYERS")
    add("--seed", type=int, metavar="N", help="the same seed and keys give the same cards")
    add("--deal", metavar='"AS TH"', help="cards for the top of the first deck; needs --players")
    add("--barrel", type=_path, metavar="FILE", help="your own gift cards: category,company,value")
    add("--no-animation", dest="speed", action="store_const", const="off", help="deal at once")
    add("--ascii", action="store_true", help="draw with ASCII only")
    add("--json", action="store_true", help="print JSON instead of a table")
    add("--version", action="version", version=f"casino-tui {__version__}")
    rules = shared.add_argument_group("rules")
    tables = [name for info in catalogue.infos() if info.tables for name in info.tables.by_name]
    about = "a set of rules, which other flags then adjust"
    rules.add_argument("--table", type=str.lower, choices=tables, help=about)
    for option in catalogue.options():
        if option.flag_help:
            rules.add_argument(option.flag, help=option.flag_help, **_how_to_read(option))
    return shared


def _how_to_read(option: Option) -> dict[str, Any]:
    if isinstance(option.default, bool):
        return {"action": argparse.BooleanOptionalAction}
    if option.is_range:
        least, most = int(option.choices[0]), int(option.choices[-1])
        return {"type": _count(most, least), "metavar": f"{least}..{most}"}
    return {
        "type": int if isinstance(option.default, int) else str.lower,
        "choices": option.choices,
    }


def _add_tournament_flags(command: argparse.ArgumentParser) -> None:
    command.set_defaults(is_tournament=True)
    add = command.add_argument
    add("game", choices=_TOURNAMENT_GAMES)
    add("names", nargs="*", default=[], metavar="NAME", help="the people who play")
    add("--hands", type=int, metavar="N", help="1 to 50; default: 10, or at poker no limit")
    add("--rivals", metavar="N|STYLE,...", help="default: enough for four seats, or six at poker")
    add("--knockout", action="store_true", help="after some hands, the fewest chips are out")
    add("--secret-last-bet", action="store_true", help="the last bets are made unseen")


def _add_last_hand_flags(command: argparse.ArgumentParser) -> None:
    add = command.add_argument
    add("game", choices=_BETTING_GAMES)
    add("--chips", required=True, metavar="1000,900", help="each seat's, its bet included")
    add("--bets", required=True, metavar="200,400", help="each seat's")
    add("--sides", metavar="banker,player", help="each seat's, at Punto Banco")


def _add_event_flags(command: argparse.ArgumentParser) -> None:
    add, usual = command.add_argument, "default: %(default)s"
    add("--styles", required=True, metavar="shark,steady", help="one for each seat")
    add("--events", type=_count(MOST_ROUNDS), default=10_000, metavar="N", help=usual)
    add("--game", choices=_BETTING_GAMES, default=_BETTING_GAMES[0], help=usual)
    add("--hands", type=int, default=10, metavar="N", help=usual)
    add("--knockout", action="store_true", help="the lowest stack is out after certain hands")
    add("--secret-last-bet", action="store_true", help="the last bets are made unseen")
    _add_jobs(command)


def _add_poker_flags(command: argparse.ArgumentParser) -> None:
    add, usual = command.add_argument, "default: %(default)s"
    add("--styles", required=True, metavar="shark,bully", help="one for each of 2 to 6 seats")
    add("--hands", type=_count(MOST_ROUNDS), default=3000, metavar="N", help=usual)
    _add_jobs(command)


def _add_equity_flags(command: argparse.ArgumentParser) -> None:
    add, about = command.add_argument, "two cards, a range such as QQ+,AKs, or any; 2 to 6 times"
    add("--hand", action="append", default=[], metavar="AsKs", help=about)
    add("--board", metavar="2c4c5h", help="the shared cards so far")
    add("--push-fold", type=float, metavar="N", help="all in or fold, with 1 to 20 big blinds")


def _add_review_flags(command: argparse.ArgumentParser) -> None:
    command.add_argument("file", type=_path, metavar="FILE", help="a .phh or .phhs file")
    command.add_argument("--player", required=True, metavar="NAME", help="whose hands")
    _add_jobs(command)


def _add_tour_flags(command: argparse.ArgumentParser) -> None:
    add = command.add_argument
    add("--style", default="shark", help="who takes the player's seat; default: %(default)s")
    add("--runs", type=_count(MOST_ROUNDS), default=100, metavar="N", help="default: %(default)s")
    add("--level", type=int, choices=(1, 2, 3), default=1, help="which Tour; default: 1")
    _add_jobs(command)


def _add_rounds_and_jobs(command: argparse.ArgumentParser, rounds: int) -> None:
    add = command.add_argument
    add(
        "--rounds",
        type=_count(MOST_ROUNDS),
        default=rounds,
        metavar="N",
        help=f"default: {rounds:,}",
    )
    _add_jobs(command)


def _add_jobs(command: argparse.ArgumentParser) -> None:
    about = "cores to use; default: every core"
    command.add_argument("--jobs", type=_count(MOST_JOBS), metavar="N", help=about)


def _add_simulation_flags(command: argparse.ArgumentParser) -> None:
    _add_rounds_and_jobs(command, 100_000)
    command.add_argument(
        "--shuffle-every-round", action="store_true", help="as the exact odds assume"
    )


def _add_counting_flags(command: argparse.ArgumentParser) -> None:
    from casino_tui.learn.planner.figures import USUAL_BANKROLL, USUAL_RAMP, USUAL_ROUNDS

    _add_rounds_and_jobs(command, USUAL_ROUNDS)
    add, switch = command.add_argument, argparse.BooleanOptionalAction
    add("--ramp", default=USUAL_RAMP, help="units bet at true counts of 0 or less, 1, 2 and so on")
    add("--indices", action=switch, default=True, help="leave the chart where the count says so")
    add("--bankroll", default=USUAL_BANKROLL, metavar="UNITS", help=f"default: {USUAL_BANKROLL}")


def _add_trip_flags(command: argparse.ArgumentParser) -> None:
    from casino_tui.learn.planner.figures import USUAL_ROUNDS_PER_HOUR

    add = command.add_argument
    add("--bankroll", required=True, metavar="DOLLARS", help="the money that you take")
    add("--bet", required=True, metavar="DOLLARS", help="your bet on every round")
    add("--hours", required=True, help="how long you play, such as 4 or 2.5")
    pace, about = USUAL_ROUNDS_PER_HOUR, "default: %(default)s"
    add("--rounds-per-hour", type=_count(10_000), default=pace, metavar="N", help=about)


def _count(most: int, least: int = 1) -> Callable[[str], int]:
    def read(text: str) -> int:
        digits = text.replace(",", "").replace("_", "")
        if not digits.isdecimal() or len(digits) > 20 or not least <= int(digits) <= most:
            raise argparse.ArgumentTypeError(f"give a whole number from {least} to {most:,}")
        return int(digits)

    return read


def _date(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise argparse.ArgumentTypeError("give a date such as 2026-05-01") from None


def option_flags(flags: Flags) -> dict[str, Any]:
    """The options that flags set: those of a table, and over them the single ones."""
    given, chosen = vars(flags), dict[str, Any]()
    for info in catalogue.infos():
        chosen |= dict(_table(info, flags))
    return chosen | {
        each.name: given[each.name] for each in catalogue.options() if each.name in given
    }


def _table(info: GameInfo, flags: Flags) -> Choices:
    return info.tables.by_name.get(vars(flags).get("table", ""), {}) if info.tables else {}


def choices_from(flags: Flags) -> dict[str, Choice]:
    """The rules for a command that prints. Stored options stay out, so a script is repeatable."""
    return defaults(catalogue.options()) | option_flags(flags)


def idle_flags(flags: Flags) -> list[str]:
    """A warning for each rule flag that has no bearing on what was asked for."""
    if flags.run == _LAUNCH and not flags.game:
        return []
    asked = catalogue.title_of(flags.game) if flags.game else f"'{flags.command}'"
    return [
        f"{flag} is a rule of {info.title}, and does not apply to {asked}."
        for info in catalogue.infos()
        if info.id != vars(flags).get("rules_of", flags.game)
        for flag in [
            *(["--table"] if _table(info, flags) else []),
            *(option.flag for option in info.options if option.name in flags),
        ]
    ]


def player_file(flags: Flags) -> Path:
    """The player file that was named, or else the usual one."""
    named = getattr(flags, "players", None)
    if named == "":
        raise Refusal("--players needs the name of a file.")
    named = named or os.environ.get("CASINO_TUI_PLAYERS")
    return _path(named) if named else find_player_file(Path())


def _path(text: str) -> Path:
    # A shell leaves the ~ in --players=~/file, and Path.expanduser raises on a name like ~file.
    return Path(os.path.expanduser(text))  # noqa: PTH111
