"""The flags and subcommands."""

import argparse
import os
import sys
from collections.abc import Callable, Sequence
from datetime import date
from pathlib import Path
from typing import Any, NoReturn

from casino_tui import __version__, catalogue
from casino_tui.errors import Refusal
from casino_tui.learn.planner.ramp import USUAL_BANKROLL, USUAL_RAMP, USUAL_ROUNDS
from casino_tui.option import Choice, Choices, Option, defaults
from casino_tui.rounds import GameInfo, Subcommand
from casino_tui.store import find_player_file

BLACKJACK_TOOLS = "indices", "counting", "trip"
"""What `odds` and `simulate` take beside the games. All go by Blackjack's rules."""
MOST_ROUNDS, MOST_JOBS = 10**10, 256
Flags = argparse.Namespace
"""What was parsed. A shared option that was not given is absent."""


class _Parser(argparse.ArgumentParser):
    def __init__(self, **settings: Any) -> None:
        # An abbreviation that works today would break when a flag is added.
        super().__init__(allow_abbrev=False, **settings)

    def error(self, message: str) -> NoReturn:
        raise Refusal(f"{message} (see {self.prog} --help)")


def parse(arguments: Sequence[str] | None) -> Flags:
    """Read the command line. `command` is the subcommand, and `play` if there is none."""
    shared, typed = [_shared_options()], sys.argv[1:] if arguments is None else arguments
    parser = _Parser(
        prog="casino-tui",
        description="A card casino for the terminal. With no command, it opens the main menu.",
        parents=shared,
    )
    parser.set_defaults(game=None, names=[], is_tournament=False)
    if not {"-h", "--help"} & set(typed):
        flags, extra = parser.parse_known_args(arguments)
        if not extra:  # It is the main menu, whose launch should not wait for the commands.
            flags.command = "play"
            return flags
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", dest="command")

    def add(group: Any, name: str, about: str) -> argparse.ArgumentParser:
        # Giving every command all the options would show in the launch.
        command: argparse.ArgumentParser = group.add_parser(
            name, help=about, description=about, parents=shared if name in typed else []
        )
        return command

    play = add(commands, "play", "open the app at a game")
    play.add_argument("game", choices=[info.id for info in catalogue.infos()])
    play.add_argument("names", nargs="*", default=[], metavar="NAME", help="the people to seat")
    _add_tournament_flags(add(commands, "tournament", "open the app at a tournament"))

    add(commands, "players", "list every player")
    add(commands, "top", "list all who share the most wins")
    add(commands, "player", "show one player's profile").add_argument("name")
    add(commands, "trophies", "list one player's tournaments, and their Tour").add_argument("name")
    history = add(commands, "history", "list one player's rounds")
    history.add_argument("name")
    history.add_argument("--csv", action="store_true", help="print CSV")
    add(commands, "mistakes", "list one player's mistakes").add_argument("name")
    daily = add(commands, "daily", "print the Daily Ten's questions")
    daily.add_argument("--date", type=_date, metavar="YYYY-MM-DD", help="default: today")
    rename = add(commands, "rename", "give an account and its history another name")
    rename.add_argument("old")
    rename.add_argument("new")
    remove = add(commands, "remove", "delete an account and its history")
    remove.add_argument("name")
    remove.add_argument("--yes", action="store_true", help="do not ask")

    def add_game(group: Any, game: str, subcommand: Subcommand[Any]) -> argparse.ArgumentParser:
        command = add(group, game, subcommand.about)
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

    odds = add(commands, "odds", "compute exact odds")
    simulate = add(commands, "simulate", "play many rounds")
    if {"odds", "simulate"} & set(typed):  # Building these would show in the launch too.
        prices = odds.add_subparsers(required=True, dest="game")
        plans = simulate.add_subparsers(required=True, dest="game")
        for info in catalogue.infos():
            if info.odds:
                add_game(prices, info.id, info.odds)
            if info.simulation:
                _add_simulation_flags(add_game(plans, info.id, info.simulation))
        add(prices, "indices", "Blackjack's Hi-Lo indices")
        _add_counting_flags(add(plans, "counting", "count cards at Blackjack, with Hi-Lo"))
        _add_trip_flags(add(plans, "trip", "how some hours at a Blackjack table may end"))
        from casino_tui.tournament.flags import (
            add_odds_flags,
            add_simulation_flags,
            add_tour_flags,
        )

        add_odds_flags(add(prices, "tournament", "each seat's chance on a tournament's last hand"))
        events = add(plans, "tournament", "play tournaments between styles of betting")
        add_simulation_flags(events, _count(MOST_ROUNDS))
        _add_jobs(events)
        runs = add(plans, "tour", "play whole runs of the Tour with a style of betting")
        add_tour_flags(runs, _count(MOST_ROUNDS))
        _add_jobs(runs)

    flags, extra = parser.parse_known_args(arguments)
    flags.command = "play" if flags.is_tournament else flags.command or "play"
    # argparse gives up on a list of names once an option has come between them.
    if flags.command == "play" and flags.game:
        flags.names = flags.names + [word for word in extra if not word.startswith("-")]
        extra = [word for word in extra if word.startswith("-")]
    if extra:
        parser.error(f"unrecognized arguments: {' '.join(extra)}")
    return flags


def _shared_options() -> argparse.ArgumentParser:
    # Suppressed defaults let an option stand on either side of a subcommand.
    shared = _Parser(add_help=False, argument_default=argparse.SUPPRESS)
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
    add("game", choices=["blackjack", "punto-banco"])
    add("names", nargs="*", default=[], metavar="NAME", help="the people who play")
    add("--hands", type=int, metavar="N", help="1 to 50; default: 10")
    add("--rivals", metavar="N|STYLE,...", help="computer players; default: enough for four seats")
    add("--knockout", action="store_true", help="after some hands, the fewest chips are out")
    add("--secret-last-bet", action="store_true", help="the last bets are made unseen")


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
    _add_rounds_and_jobs(command, USUAL_ROUNDS)
    add, switch = command.add_argument, argparse.BooleanOptionalAction
    add("--ramp", default=USUAL_RAMP, help="units bet at true counts of 0 or less, 1, 2 and so on")
    add("--indices", action=switch, default=True, help="leave the chart where the count says so")
    add("--bankroll", default=USUAL_BANKROLL, metavar="UNITS", help=f"default: {USUAL_BANKROLL}")


def _add_trip_flags(command: argparse.ArgumentParser) -> None:
    from casino_tui.learn.planner.trip import USUAL_ROUNDS_PER_HOUR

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
    if flags.command == "play" and not flags.game:
        return []
    asked = catalogue.title_of(flags.game) if flags.game else f"'{flags.command}'"
    return [
        f"{flag} is a rule of {info.title}, and does not apply to {asked}."
        for info in catalogue.infos()
        if info.id != ("blackjack" if flags.game in BLACKJACK_TOOLS else flags.game)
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
