"""Renaming and removing an account, in the player file and the history together.

The player file changes first and in one step, so whenever this is killed, no balance is at risk.
"""

from casino_tui.errors import FileError, Refusal
from casino_tui.play.cashier import Cashier
from casino_tui.play.party import Party
from casino_tui.player import Player, name_key, new_player
from casino_tui.store import PlayerRepository
from casino_tui.store.player_file import PlayerFile


def no_such_player(repository: PlayerRepository, name: str) -> FileError:
    """The error for a name that is not there, with near matches."""
    near = ", ".join(player.name for player in repository.near(name)) if name.strip() else ""
    return FileError(
        f"There is no player named {name}." + (f" Did you mean: {near}?" if near else "")
    )


def check_new_name(players: PlayerRepository, player: Player, typed: str) -> str:
    """The name as it would be saved, if this player may have it."""
    name = new_player(typed).name
    if (holder := players.find(name)) and name_key(holder.name) != name_key(player.name):
        raise Refusal(f"{holder.name} is another account. Choose a name that is free.")
    if not holder and (obstacle := players.obstacle(Player(name))):
        raise Refusal(f"{name} cannot be used: {obstacle}.")
    return name


def rename(cashier: Cashier, party: Party, old: str, new: str) -> Player:
    """Rename a row or, if that was already done by hand, only bring the history along."""
    players, history = cashier.players, cashier.history
    players.refresh()
    if not (players.find(old) or (players.find(new) and history.has_record(old))):
        raise no_such_player(players, old)
    old = found.name if (found := players.find(old)) else old

    def edit(file: PlayerFile) -> PlayerFile:
        if player := players.find(old):
            name = check_new_name(players, player, new)
            file = file.renamed(player, name)
        elif renamed_by_hand := players.find(new):
            name = renamed_by_hand.name
            if history.renames().get(name_key(old)) != name and history.played_meanwhile(name, old):
                raise Refusal(f"{name} is another account: it was played while {old}'s was.")
        else:
            raise no_such_player(players, old)
        history.announce_rename(old, name, is_new_name=player is not None)
        return file

    players.rewrite(edit)
    renamed = players.account(new)
    history.hand_over(old, renamed.name)
    for others in (cashier.tonight, party):
        others.rename(old, renamed.name)
    return renamed


def remove(cashier: Cashier, party: Party, name: str) -> None:
    """Take a row out of the player file, and then its rounds out of the history."""
    players = cashier.players
    players.refresh()
    if not (found := players.find(name)):
        raise no_such_player(players, name)
    players.rewrite(lambda file: file.without(now) if (now := players.find(name)) else file)
    cashier.history.forget(found.name)
    for others in (cashier.tonight, party):
        others.rename(found.name, None)
