"""`players` and `top`."""

from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager

from casino_tui.cli.output import print_json, print_table, warn
from casino_tui.cli.parser import Flags, player_file
from casino_tui.errors import FileError
from casino_tui.player import Player
from casino_tui.store import History, PlayerRepository


def load_players(flags: Flags, *, only_faults: bool = False) -> PlayerRepository:
    """Read the player file, and report the rows that were not loaded, or just the faulty ones."""
    repository = PlayerRepository(player_file(flags))
    for problem in repository.file.problems:
        if problem.needs_mending or not only_faults:
            warn(f"{repository.path.name}, {problem}.")
    for notice in repository.file.notices:
        warn(notice)
    return repository


@contextmanager
def reading_history(repository: PlayerRepository) -> Iterator[History]:
    """The history, which stays unchanged. Afterwards, any failure to read it is a `FileError`."""
    with closing(History(repository.path, read_only=True)) as history:
        repository.follow(history.keys.directory)
        yield history
    if history.failure:
        raise FileError(history.failure)


def players(flags: Flags) -> int:
    """Every player, in file order."""
    return _list(flags, "Players", load_players(flags).all(), "There are no players yet.")


def top(flags: Flags) -> int:
    """All who share the most wins."""
    return _list(flags, "Most wins", load_players(flags).top(), "Nobody has won a round yet.")


def account_json(player: Player) -> dict[str, object]:
    """An account's fields."""
    return {"name": player.name, "balance": player.balance, "wins": player.wins}


def _list(flags: Flags, title: str, players: Sequence[Player], if_none: str) -> int:
    if "json" in flags:
        print_json([account_json(player) for player in players])
    elif players:
        rows = ((player.name, player.balance, f"{player.wins:,}") for player in players)
        print_table(flags, title, ["Name", ">Balance", ">Wins"], rows)
    else:
        print(if_none)
    return 0
