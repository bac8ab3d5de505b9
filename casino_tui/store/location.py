"""Where the player file is when nobody says."""

from contextlib import suppress
from pathlib import Path

FILE_NAME = "CasinoInfo.txt"


def find_player_file(folder: Path) -> Path:
    """An existing file in `folder/res` or `folder`, a checkout's, or the user's own."""
    for place in (folder / "res", folder):
        with suppress(OSError):
            alike = [p for p in place.iterdir() if _squeezed(p.name) == _squeezed(FILE_NAME)]
            if files := [path for path in alike if path.is_file()]:
                return min(files, key=lambda path: (path.name != FILE_NAME, path.name))
    with suppress(OSError):
        if (folder / "res" / "CasinoInfo.example.txt").exists():
            return folder / "res" / FILE_NAME

    from platformdirs import user_data_path

    return user_data_path("casino-tui", appauthor=False) / FILE_NAME


def _squeezed(name: str) -> str:
    return name.lower().replace(" ", "")
