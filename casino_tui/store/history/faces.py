"""The faces that people have chosen."""

from casino_tui.store.history.keys import Keys


class Faces:
    """Each is a few digits, which only the portraits can read."""

    def __init__(self, keys: Keys) -> None:
        self._keys = keys

    def chosen(self) -> frozenset[tuple[str, str]]:
        """Each with the `name_key` of its owner's name."""
        sql = "SELECT player_key, value FROM own_settings WHERE name = 'face'"
        return frozenset(
            (name, face) for name, [face] in self._keys.rows_by_name([str], sql).items()
        )

    def keep(self, name: str, face: str) -> None:
        """In place of any that they had."""
        self._keys.execute("REPLACE INTO own_settings VALUES (?, 'face', ?)", name, face)
