"""What macOS does differently, with its parts played by stand-ins."""

import errno
import os
import sys
from pathlib import Path

import pytest

from casino_tui.store import files, location
from casino_tui.store.options import default_options_path
from tests.support import posix_only

pytestmark = posix_only
FULL_SYNC = 51


@pytest.mark.parametrize("is_supported", [True, False])
def test_a_save_empties_the_drives_cache_or_else_does_what_it_can(monkeypatch, is_supported):
    import fcntl

    def control(descriptor, command):
        if not is_supported:
            raise OSError(errno.ENOTSUP, "Operation not supported")
        calls.append((command, path.exists()))

    calls, path = [], Path("players.txt")
    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setattr(fcntl, "F_FULLFSYNC", FULL_SYNC, raising=False)
    monkeypatch.setattr(fcntl, "fcntl", control)
    monkeypatch.setattr(os, "fsync", lambda _: calls.append(("fsync", path.exists())))
    files.replace_file(path, b"Ivy,1,0\n")
    how = FULL_SYNC if is_supported else "fsync"
    assert calls == [(how, False), (how, True)]  # The draft before the swap, and the folder after.


@pytest.mark.parametrize(
    ("find", "name"),
    [
        (lambda: location.find_player_file(Path("empty")), "CasinoInfo.txt"),
        (default_options_path, "options.toml"),
    ],
)
def test_a_file_from_before_the_xdg_folders_counted_is_still_found(monkeypatch, find, name):
    xdg, library = Path("xdg").absolute(), Path.home() / "Library/Application Support/casino-tui"
    monkeypatch.setattr(location, "own_folder", lambda kind: xdg)
    monkeypatch.setattr(sys, "platform", "darwin")
    assert find() == xdg / name
    for folder in (library, xdg):
        folder.mkdir(parents=True)
        (folder / name).touch()
        assert find() == folder / name
