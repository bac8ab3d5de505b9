"""What computer players are called."""

from collections.abc import Iterable, Iterator

from casino_tui.player import name_key

_NAMES = ("Abacus", "Bleep", "Cog", "Dynamo", "Echo", "Fuse", "Gizmo", "Hex")


def computer_names(people: Iterable[str]) -> Iterator[str]:
    """Names that none of these people has."""
    taken = set(map(name_key, people))
    return (name for name in _NAMES if name_key(name) not in taken)
