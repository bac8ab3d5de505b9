"""Adding a tournament's win to the player file exactly once, whatever is killed when.

The count of wins cannot show whether one was added, as other terminals add their own. So the new
player file is drafted under a name that only this win uses, the history notes that the draft is
there, and then the draft takes the file's place in one step. A noted draft that is gone was used.
"""

from functools import partial
from pathlib import Path

from casino_tui.errors import FileError
from casino_tui.player import Player
from casino_tui.store import History, PlayerRepository
from casino_tui.store.history.claims import file_tag


def pay_owed_wins(players: PlayerRepository, history: History) -> None:
    """Add every win that is owed. This raises `FileError`, and it is safe to try again."""
    target = players.path.resolve()
    for id in history.owed_wins.all():
        draft = target.with_name(f".{target.name}.win-{file_tag(id)}")
        note_the_draft = partial(history.owed_wins.note_draft, id, is_drafted=True)
        if players.add_win(partial(_winner, players, history, id, draft), draft, note_the_draft):
            history.owed_wins.strike_off(id)


def _winner(players: PlayerRepository, history: History, id: str, draft: Path) -> Player | None:
    """Who is still owed this win. It is asked under the player file's lock."""
    owed, directory = history.owed_wins.all().get(id), history.accounts.directory()
    if owed is None or directory is None:
        return None
    if owed.is_drafted and not draft.exists():
        history.owed_wins.strike_off(id)
        return None
    if owed.is_drafted:
        history.owed_wins.note_draft(id, is_drafted=False)
    draft.unlink(missing_ok=True)
    name = directory.name_key_of(owed.key)
    if name and (row := players.unreadable_row(name)):
        raise FileError(f"A row cannot be read: {players.path.name}, {row}.")
    if (winner := players.find(name) if name else None) is None:  # The account is gone.
        history.owed_wins.strike_off(id)
    return winner
