"""Reading the command line: the flags that all commands share, and then those of `tools.py`."""

import argparse
import os
from collections.abc import Callable, Sequence
from copy import copy
from pathlib import Path
from typing import Any, NoReturn

from casino_tui import __version__, catalogue
from casino_tui.cli.tools import LAUNCH, every_tool
from casino_tui.errors import Refusal
from casino_tui.option import Choice, Choices, Option, defaults
from casino_tui.rounds import GameInfo
from casino_tui.rounds.info import Argument
from casino_tui.store import find_player_file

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
    menu = Flags(run=LAUNCH, game=None, names=[], rivals=None, is_tournament=False)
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
    if flags.run == LAUNCH and flags.game:
        flags.names = flags.names + [word for word in extra if not word.startswith("-")]
        extra = [word for word in extra if word.startswith("-")]
    if extra:
        parser.error(f"unrecognized arguments: {' '.join(extra)}")
    return flags


def _add_commands(parser: argparse.ArgumentParser, shared: argparse.ArgumentParser) -> None:
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", dest="command")
    groups = {"": commands}
    for tool in every_tool():
        group, _, name = tool.name.rpartition(" ")
        if name.startswith("--"):
            add = commands.choices[group].add_argument
            add(name, dest="run", action="store_const", const=tool.run, help=tool.about)
            continue
        command = groups[group].add_parser(
            name, help=tool.about, description=tool.about, parents=[shared]
        )
        command.set_defaults(run=tool.run, is_tournament=tool.name == "tournament")
        if tool.rules_of:
            command.set_defaults(rules_of=tool.rules_of)
        for argument in tool.arguments:
            command.add_argument(argument.flag, **_settings_of(argument))
        if not tool.run:
            groups[name] = command.add_subparsers(required=True, dest="game")
        if tool.run == LAUNCH:
            command.add_argument("names", nargs="*", default=[], metavar="NAME", help="who plays")


def _settings_of(argument: Argument) -> dict[str, Any]:
    settings = {"help": argument.help, "action": argument.action}
    if argument.default is not None:
        settings["default"] = argument.default
    if argument.required:
        settings["required"] = True
    if argument.action in (None, "append"):
        read = _count(argument.most) if argument.most else argument.read
        settings |= {"type": str.lower if argument.choices else read, "choices": argument.choices}
        settings["metavar"] = argument.metavar
    return settings


def _shared_options() -> argparse.ArgumentParser:
    # Suppressed defaults let an option stand on either side of a subcommand.
    shared = _Parser(prog="casino-tui", add_help=False, argument_default=argparse.SUPPRESS)
    add = shared.add_argument
    add("--players", metavar="FILE", help="the player file; also CASINO_TUI_PLAYERS")
    add("--seed", type=int, metavar="N", help="the same seed and keys give the same cards")
    add("--deal", metavar='"AS TH"', help="cards for the top of the first deck; needs --players")
    add(
        "--barrel",
        type=named_file,
        metavar="FILE",
        help="your own gift cards: category,company,value",
    )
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


def _count(most: int, least: int = 1) -> Callable[[str], int]:
    def read(text: str) -> int:
        digits = text.replace(",", "").replace("_", "")
        if not digits.isdecimal() or len(digits) > 20 or not least <= int(digits) <= most:
            raise argparse.ArgumentTypeError(f"give a whole number from {least} to {most:,}")
        return int(digits)

    return read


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
    if flags.run == LAUNCH and not flags.game:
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
    return named_file(named) if named else find_player_file(Path())


def named_file(text: str) -> Path:
    """A file as it was typed."""
    # A shell leaves the ~ in --players=~/file, and Path.expanduser raises on a name like ~file.
    return Path(os.path.expanduser(text))  # noqa: PTH111
