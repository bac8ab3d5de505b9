"""Where the player file is when nobody says."""

import sys
from contextlib import suppress
from pathlib import Path
from typing import Literal

from platformdirs import user_config_path, user_data_path

from casino_tui.errors import FileError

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

    if own := own_file("data", FILE_NAME):
        return own
    raise FileError("There is no home folder to keep the player file in. Use --players FILE.")


def own_file(kind: Literal["data", "config"], name: str) -> Path | None:
    """A file in the casino's folder under the user's home, unless they have no home."""
    folder = own_folder(kind)
    if folder and sys.platform == "darwin":
        # Before 4.6, platformdirs ignored XDG_DATA_HOME and XDG_CONFIG_HOME on macOS.
        with suppress(OSError, RuntimeError):
            earlier = Path.home() / "Library/Application Support/casino-tui" / name
            if earlier.exists() and not (folder / name).exists():
                return earlier
    return folder / name if folder else None


def own_folder(kind: Literal["data", "config"]) -> Path | None:
    """The casino's folder under the user's home, unless they have no home."""
    find = user_data_path if kind == "data" else user_config_path
    with suppress(RuntimeError, KeyError):
        if (folder := find("casino-tui", appauthor=False)).is_absolute():  # Not a bare `~`.
            return folder
    return None


def _squeezed(name: str) -> str:
    return name.lower().replace(" ", "")
