"""The user's options, kept as TOML in their config folder."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from casino_tui.errors import FileError
from casino_tui.option import Choice, Choices, Option, defaults
from casino_tui.store.files import decode, explained, name_for_damaged, read_bytes, replace_file
from casino_tui.store.location import own_file


def default_options_path() -> Path | None:
    """The options file in the user's config folder, if they have one."""
    return own_file("config", "options.toml")


class OptionsFile:
    """The stored options, and the flags that override some of them for this run."""

    def __init__(
        self, path: Path | None, flags: Mapping[str, Any], declared: Sequence[Option]
    ) -> None:
        self.path = path
        self.flags = dict(flags)
        self.problem: str | None = None
        """What was wrong with the file, if anything."""
        self._declared = {option.name: option for option in declared}
        stored = self._usable(self._load(path) if path else {})
        known = {name: value for name, value in stored.items() if name in self._declared}
        self.choices: dict[str, Choice] = defaults(declared) | known | self.flags
        """Every option's value for this run."""

    def override(self, name: str, value: Any) -> None:
        """Set one option for this run alone, as a flag does."""
        self.flags[name] = self.choices[name] = value

    def change(self, changes: Choices) -> str:
        """Set some options and store them. This returns any trouble, in words."""
        self.flags = {name: value for name, value in self.flags.items() if name not in changes}
        self.choices |= changes
        try:
            return self._store(changes)
        except FileError as error:
            return f"{error} The change holds for this run."

    def _store(self, changes: Choices) -> str:
        import tomli_w

        if self.path is None:
            raise FileError("There is no home folder to keep the options in.")
        data, notice = read_bytes(self.path), ""
        with explained("save", self.path):
            try:
                stored = self._usable(_parse(self.path, data))
            except FileError:
                stored, aside = {}, self.path.rename(name_for_damaged(self.path))
                notice = f"The damaged {self.path.name} is set aside as {aside.name}."
            self.path.parent.mkdir(parents=True, exist_ok=True)
            text = tomli_w.dumps(defaults(self._declared.values()) | stored | dict(changes))
            replace_file(self.path, text.encode())
        self.problem = None
        return notice

    def _load(self, path: Path) -> dict[str, Any]:
        try:
            stored = _parse(path, read_bytes(path))
        except FileError as error:
            self.problem = f"{path.name} is damaged, so the defaults apply: {error}"
            return {}
        faults, usable = [], self._usable(stored)
        if invalid := [name for name in stored if name not in usable]:
            faults.append(f"has a bad value for {', '.join(invalid)}, so the default applies")
        if unknown := [name for name in stored if name not in self._declared]:
            names = (f"[{name}]" if isinstance(stored[name], dict) else name for name in unknown)
            faults.append(f"has no use for {', '.join(names)[:200]}")
        self.problem = f"{path.name} {', and '.join(faults)}." if faults else None
        return stored

    def _usable(self, stored: Mapping[str, Any]) -> dict[str, Any]:
        """The good values, and any that only a newer version knows."""
        read = {
            name: self._declared[name].read(value) if name in self._declared else value
            for name, value in stored.items()
        }
        return {name: value for name, value in read.items() if value is not None}


def _parse(path: Path, data: bytes | None) -> dict[str, Any]:
    if not data:
        return {}
    import tomllib

    try:
        return tomllib.loads(decode(path, data))
    except (ValueError, RecursionError) as error:
        raise FileError(str(error)) from None
