"""The tournament that the command line asks for."""

from typing import NamedTuple


class Plan(NamedTuple):
    """Without `names`, it is only what the set-up screen starts from."""

    game: str
    names: tuple[str, ...]
    hands: int
    rivals: tuple[str | None, ...] | None
    """Each is a style, or None for any. None as a whole fills the table to four."""
    knockout: bool
    secret_last_bet: bool
