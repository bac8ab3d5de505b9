"""The flags and subcommands."""

import argparse
import os
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NoReturn

from casino_tui import __version__
from casino_tui.errors import Refusal
from casino_tui.games.punto_banco import Side
from casino_tui.play.cashier import GAME_TITLES
from casino_tui.store import Options, find_player_file
from casino_tui.store.options import CHOICES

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
    """Read the command line. `run` names the module and function that carry it out."""
    shared = [_shared_options()]
    parser = _Parser(
        prog="casino-tui",
        description="A card casino for the terminal. With no command, it opens the main menu.",
        parents=shared,
    )
    parser.set_defaults(run="launch.launch", game=None, names=[])
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")

    def add(group: Any, name: str, run: str, about: str) -> argparse.ArgumentParser:
        command: argparse.ArgumentParser = group.add_parser(
            name, help=about, description=about, parents=shared
        )
        command.set_defaults(run=run)
        return command

    play = add(commands, "play", "launch.launch", "open the app at a game")
    play.add_argument("game", choices=GAME_TITLES)
    play.add_argument("names", nargs="*", default=[], metavar="NAME", help="the people to seat")

    add(commands, "players", "players.players", "list every player")
    add(commands, "top", "players.top", "list all who share the most wins")
    add(commands, "player", "players.player", "show one player's profile").add_argument("name")
    history = add(commands, "history", "history.history", "list one player's rounds")
    history.add_argument("name")
    history.add_argument("--csv", action="store_true", help="print CSV")

    odds = add(commands, "odds", "", "compute exact odds").add_subparsers(
        required=True, dest="game"
    )
    punto_odds = add(odds, "punto-banco", "odds.punto_banco", "each bet's chance and house edge")
    blackjack_odds = add(odds, "blackjack", "odds.blackjack", "the house edge, or a hand's values")
    blackjack_odds.add_argument("--hand", metavar='"T 6"', help="the player's cards")
    blackjack_odds.add_argument("--up", metavar="T", help="the dealer's up card")
    for command in (punto_odds, blackjack_odds):
        about = "ten numbers: the aces, 2s to 9s and ten-values left before the round"
        command.add_argument("--shoe", metavar="COUNTS", help=about)

    simulate = add(commands, "simulate", "", "play many rounds")
    games = simulate.add_subparsers(required=True, dest="game")
    punto = add(games, "punto-banco", "simulate.simulate", "always make the same bet")
    punto.add_argument(
        "--bet", required=True, type=str.lower, choices=[side.value for side in Side]
    )
    for command in (punto, add(games, "blackjack", "simulate.simulate", "play by the chart")):
        command.add_argument(
            "--rounds",
            type=_count(MOST_ROUNDS),
            default=100_000,
            metavar="N",
            help="default: 100,000",
        )
        command.add_argument(
            "--jobs", type=_count(MOST_JOBS), metavar="N", help="default: every core"
        )
        command.add_argument(
            "--shuffle-every-round", action="store_true", help="as the exact odds assume"
        )

    flags, extra = parser.parse_known_args(arguments)
    # argparse gives up on a list of names once an option has come between them.
    if flags.run == "launch.launch" and flags.game:
        flags.names = flags.names + [word for word in extra if not word.startswith("-")]
        extra = [word for word in extra if word.startswith("-")]
    if extra:
        parser.error(f"unrecognized arguments: {' '.join(extra)}")
    return flags


def _shared_options() -> argparse.ArgumentParser:
    # Suppressed defaults let an option stand on either side of a subcommand.
    shared = _Parser(add_help=False, argument_default=argparse.SUPPRESS)
    add, either = shared.add_argument, argparse.BooleanOptionalAction
    add("--players", metavar="FILE", help="the player file; also CASINO_TUI_PLAYERS")
    add("--seed", type=int, metavar="N", help="the same seed and keys give the same cards")
    add("--deal", metavar='"AS TH"', help="cards for the top of the first deck; needs --players")
    add("--barrel", type=_path, metavar="FILE", help="your own gift cards: category,company,value")
    add("--no-animation", dest="speed", action="store_const", const="off", help="deal at once")
    add("--ascii", action="store_true", help="draw with ASCII only")
    add("--json", action="store_true", help="print JSON instead of a table")
    add("--version", action="version", version=f"casino-tui {__version__}")
    add = shared.add_argument_group("rules").add_argument
    add("--punto-rules", type=str.lower, choices=CHOICES["punto_rules"], help="Punto Banco's rules")
    add("--decks", type=int, choices=CHOICES["decks"], help="decks in the Blackjack shoe")
    add("--soft17", type=str.lower, choices=CHOICES["soft17"], help="the dealer, on soft 17")
    add("--payout", choices=CHOICES["payout"], help="what a blackjack pays")
    add("--das", action=either, help="double after split")
    add("--surrender", action=either, help="late surrender")
    return shared


def _count(most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        digits = text.replace(",", "").replace("_", "")
        if not digits.isdecimal() or len(digits) > 20 or not 1 <= int(digits) <= most:
            raise argparse.ArgumentTypeError(f"give a whole number from 1 to {most:,}")
        return int(digits)

    return read


def option_flags(flags: Flags) -> dict[str, Any]:
    """The options that flags set."""
    return {name: value for name, value in vars(flags).items() if name in CHOICES}


def rules_from(flags: Flags) -> Options:
    """The rules for a command that prints. Stored options stay out, so a script is repeatable."""
    return Options(**option_flags(flags))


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
