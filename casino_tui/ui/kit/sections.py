"""The form of the art's data files: `[titles]`, each over rows of words. `#` starts a comment."""

from functools import cache
from pathlib import Path


@cache
def read_sections(path: Path) -> dict[str, list[list[str]]]:
    """The rows under each title."""
    sections: dict[str, list[list[str]]] = {}
    for line in path.read_text(encoding="utf-8").splitlines():
        if line.startswith("["):
            rows = sections[line.strip("[]")] = []
        elif line and not line.startswith("#"):
            rows.append(line.split())
    return sections
