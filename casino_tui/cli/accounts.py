"""`rename` and `remove`: the only subcommands that change the player file."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime

from casino_tui.cli.output import print_json, warn
from casino_tui.cli.parser import Flags
from casino_tui.cli.players import account_json, load_players
from casino_tui.errors import Refusal
from casino_tui.play import accounts
from casino_tui.play.cashier import Cashier
from casino_tui.player import Player, printable
from casino_tui.store import History
from casino_tui.words import counted


def rename(flags: Flags) -> int:
    """Give an account, and its history, another name."""
    with _cashier(flags) as cashier:
        player = accounts.rename(cashier, flags.old, flags.new)
    return _report(flags, player, f"{flags.old.strip()} is now {player.name}.")


def remove(flags: Flags) -> int:
    """Delete an account and its history, once that is confirmed."""
    with _cashier(flags) as cashier:
        player = accounts.player_named(cashier.players, flags.name)
        if not flags.yes and not _is_confirmed(player):
            warn("Nothing was removed.")
            return 1
        accounts.remove(cashier, player.name)
        cashier.history.accounts.delete_removed()
    return _report(flags, player, f"{player.name} is removed.")


@contextmanager
def _cashier(flags: Flags) -> Iterator[Cashier]:
    players = load_players(flags)
    history = History(players.path)
    try:
        yield Cashier(players, history, datetime.now)
    finally:
        if history.notice:
            warn(history.notice)
        history.close()
    if history.failure:
        warn(f"{history.failure} What is left to do there will be done at the next launch.")


def _is_confirmed(player: Player) -> bool:
    if not (sys.stdin and sys.stdin.isatty()):
        raise Refusal("With no terminal to ask on, remove needs --yes.")
    what = f"{player.name} ({player.balance}, {counted(player.wins, 'win')}) and their history"
    print(printable(f"Remove {what}? [y/N] "), end="", file=sys.stderr, flush=True)
    return sys.stdin.readline().strip().lower() in ("y", "yes")


def _report(flags: Flags, player: Player, words: str) -> int:
    if "json" in flags:
        print_json(account_json(player))
    else:
        print(printable(words))
    return 0
