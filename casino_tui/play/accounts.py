"""Renaming and removing an account, in the player file and the history together.

The history notes the change, the player file changes in one step, and the history then follows.
Whatever cuts that short, the next run finishes the change or finds that it never took place.
"""

from collections.abc import Callable

from casino_tui.errors import FileError, Refusal
from casino_tui.play.cashier import Cashier
from casino_tui.player import Player, name_key, new_player
from casino_tui.store import PlayerRepository
from casino_tui.store.player_file import PlayerFile


def no_such_player(repository: PlayerRepository, name: str) -> FileError:
    """The error for a name that is not there, with near matches."""
    near = ", ".join(player.name for player in repository.near(name)) if name.strip() else ""
    return FileError(
        f"There is no player named {name}." + (f" Did you mean: {near}?" if near else "")
    )


def player_named(repository: PlayerRepository, name: str) -> Player:
    """The account with this name. This raises `FileError` if there is none."""
    if player := repository.find(name):
        return player
    raise no_such_player(repository, name)


def check_new_name(players: PlayerRepository, player: Player, typed: str) -> str:
    """The name as it would be saved, if this player may have it."""
    name = new_player(typed).name
    if (holder := players.find(name)) and name_key(holder.name) != name_key(player.name):
        raise Refusal(f"{holder.name} is another account. Choose a name that is free.")
    if not holder and (obstacle := players.file.obstacle(Player(name))):
        raise Refusal(f"{name} cannot be used: {obstacle}.")
    return name


def rename(cashier: Cashier, old: str, new: str) -> Player:
    """Rename a row or, if that was already done by hand, only bring the history along."""
    players, history = cashier.players, cashier.history
    players.refresh()
    is_half_done = history.accounts.has_record(old) or history.accounts.is_unfinished()
    cashier.finish_renames()
    if found := players.find(old):
        old = found.name
    elif not (is_half_done and (renamed := players.find(new))):
        raise no_such_player(players, old)
    elif history.accounts.former_names().get(name_key(old)) == renamed.name:
        return renamed  # It was cut short, and has just been finished.

    def edit(file: PlayerFile) -> PlayerFile:
        if player := players.find(old):
            name = check_new_name(players, player, new)
            edited = file.renamed(player, name)
            history.accounts.begin(file, player.name, name)
            return edited
        renamed_by_hand = players.find(new)
        if not (renamed_by_hand and history.accounts.has_record(old)):
            raise no_such_player(players, old)
        name = renamed_by_hand.name
        if history.rounds.played_meanwhile(name, old):
            raise Refusal(f"{name} is another account: it was played while {old}'s was.")
        history.accounts.hand_over_now(old, name)
        return file

    _change(cashier, edit)
    renamed = players.find(new) or new_player(new)
    cashier.lineup.rename(old, renamed.name)
    return renamed


def remove(cashier: Cashier, name: str) -> None:
    """Take a row out of the player file, and its rounds out of the history.

    A long history is hidden at once, and deleted little by little.
    """
    players = cashier.players
    players.refresh()
    found = player_named(players, name)

    def edit(file: PlayerFile) -> PlayerFile:
        if players.find(name) != found:
            raise Refusal(f"{found.name} has just changed in another terminal. Try again.")
        edited = file.without(found)
        cashier.history.accounts.begin(file, found.name, None)
        return edited

    _change(cashier, edit)
    cashier.tonight.drop(found.name)
    cashier.lineup.rename(found.name, None)


def _change(cashier: Cashier, edit: Callable[[PlayerFile], PlayerFile]) -> None:
    try:
        cashier.players.rewrite(edit)
    finally:
        cashier.finish_renames()
