"""The user's options, kept as TOML in their config folder."""

import tomllib
from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any

from casino_tui.errors import FileError
from casino_tui.games.blackjack.rules import DECK_CHOICES, PAYOUTS, BlackjackRules
from casino_tui.games.punto_banco.rules import RULES_BY_NAME, PuntoBancoRules
from casino_tui.store.files import decode, explained, read_bytes, replace_file, set_aside
from casino_tui.store.location import own_folder

Choice = str | int | bool

CHOICES: dict[str, tuple[Choice, ...]] = {
    "punto_rules": tuple(RULES_BY_NAME),
    "decks": DECK_CHOICES,
    "soft17": ("stand", "hit"),
    "payout": tuple(PAYOUTS),
    "das": (True, False),
    "surrender": (True, False),
    "coach": ("off", "review", "hints"),
    "speed": ("off", "fast", "normal", "slow"),
    "theme": ("emerald", "sapphire", "burgundy", "ivory"),
    "four_colour": (False, True),
    "ascii": (False, True),
}


@dataclass(frozen=True)
class Options:
    """Every option, under the name that the file and the flags use for it."""

    punto_rules: str = "classic"
    decks: int = 6
    soft17: str = "stand"
    payout: str = "3:2"
    das: bool = True
    surrender: bool = True
    coach: str = "off"
    speed: str = "normal"
    theme: str = "emerald"
    four_colour: bool = False
    ascii: bool = False

    @property
    def punto_banco(self) -> PuntoBancoRules:
        """The rules of the Punto Banco table."""
        return RULES_BY_NAME[self.punto_rules]

    @property
    def blackjack(self) -> BlackjackRules:
        """The rules of the Blackjack table."""
        hits = self.soft17 == "hit"
        return BlackjackRules(self.decks, hits, PAYOUTS[self.payout], self.das, self.surrender)


def default_options_path() -> Path | None:
    """The options file in the user's config folder, if they have one."""
    folder = own_folder("config")
    return folder / "options.toml" if folder else None


class OptionsFile:
    """The stored options, and the flags that override some of them for this run."""

    def __init__(self, path: Path | None, flags: Mapping[str, Any] | None = None) -> None:
        self.path = path
        self.flags = dict(flags or {})
        self.problem: str | None = None
        """What was wrong with the file, if anything."""
        self.notice: str | None = None
        """That the last change set a damaged file aside."""
        stored = self._load(path) if path else {}
        known = {name: value for name, value in _valid(stored).items() if name in CHOICES}
        self.current = replace(Options(), **known | self.flags)

    def override(self, name: str, value: Any) -> None:
        """Set one option for this run alone, as a flag does."""
        self.flags[name] = value
        self.current = replace(self.current, **{name: value})

    def change(self, name: str, value: Any) -> None:
        """Set one option and store it. If `FileError` is raised, it still holds for this run."""
        import tomli_w

        self.flags.pop(name, None)
        self.current = replace(self.current, **{name: value})
        self.notice = None
        if self.path is None:
            raise FileError("There is no home folder to keep the options in.")
        data = read_bytes(self.path)
        with explained("save", self.path):
            try:
                stored = _valid(_parse(self.path, data))
            except FileError:
                stored, aside = {}, set_aside(self.path)
                self.notice = f"The damaged {self.path.name} is set aside as {aside.name}."
            self.path.parent.mkdir(parents=True, exist_ok=True)
            text = tomli_w.dumps(asdict(Options()) | stored | {name: value})
            replace_file(self.path, text.encode())
        self.problem = None

    def _load(self, path: Path) -> dict[str, Any]:
        try:
            stored = _parse(path, read_bytes(path))
        except FileError as error:
            self.problem = f"{path.name} is damaged, so the defaults apply: {error}"
            return {}
        faults = []
        if invalid := [name for name in stored if not _is_valid(name, stored[name])]:
            faults.append(f"has a bad value for {', '.join(invalid)}, so the default applies")
        if unknown := [name for name in stored if name not in CHOICES]:
            names = (f"[{name}]" if isinstance(stored[name], dict) else name for name in unknown)
            faults.append(f"has no use for {', '.join(names)[:200]}")
        self.problem = f"{path.name} {', and '.join(faults)}." if faults else None
        return stored


def _parse(path: Path, data: bytes | None) -> dict[str, Any]:
    try:
        return tomllib.loads(decode(path, data or b""))
    except (ValueError, RecursionError) as error:
        raise FileError(str(error)) from None


def _valid(stored: Mapping[str, Any]) -> dict[str, Any]:
    """The good values, and any that only a newer version knows."""
    return {name: value for name, value in stored.items() if _is_valid(name, value)}


def _is_valid(name: str, value: object) -> bool:
    # The type matters too, since Python holds that True equals 1.
    return name not in CHOICES or any((type(c), c) == (type(value), value) for c in CHOICES[name])
