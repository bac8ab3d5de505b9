"""The user's options, kept as TOML in their config folder."""

import tomllib
from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any

from casino_tui.errors import FileError
from casino_tui.games.blackjack.rules import DECK_CHOICES, PAYOUTS, BlackjackRules
from casino_tui.games.punto_banco.rules import RULES_BY_NAME, PuntoBancoRules
from casino_tui.store.files import decode, explained, read_bytes, replacing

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


def default_options_path() -> Path:
    """The options file in the user's config folder."""
    from platformdirs import user_config_path

    return user_config_path("casino-tui", appauthor=False) / "options.toml"


class OptionsFile:
    """The stored options, and the flags that override some of them for this run."""

    def __init__(self, path: Path, flags: Mapping[str, Any] | None = None) -> None:
        self.path = path
        self.flags = dict(flags or {})
        self.problem: str | None = None
        """What was wrong with the file, if anything."""
        known = {name: value for name, value in self._read().items() if name in CHOICES}
        self.current = replace(Options(), **known | self.flags)

    def change(self, name: str, value: Any) -> None:
        """Set one option and store it. If `FileError` is raised, it still holds for this run."""
        import tomli_w

        self.flags.pop(name, None)
        self.current = replace(self.current, **{name: value})
        text = tomli_w.dumps(asdict(Options()) | self._read() | {name: value})
        with explained("save", self.path):
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with replacing(self.path, text.encode()):
                self.problem = None

    def _read(self) -> dict[str, Any]:
        """The file's valid options, and any that only a newer version knows."""
        try:
            stored = tomllib.loads(decode(self.path, read_bytes(self.path) or b""))
        except (FileError, ValueError, RecursionError) as error:
            self.problem = f"{self.path.name} is damaged, so the defaults apply: {error}"
            return {}
        invalid = [name for name, value in stored.items() if not _is_valid(name, value)]
        if invalid:
            names = ", ".join(invalid)
            self.problem = f"{self.path.name} has a bad value for {names}, so the default applies."
        return {name: value for name, value in stored.items() if name not in invalid}


def _is_valid(name: str, value: object) -> bool:
    # The type matters too, since Python holds that True equals 1.
    return name not in CHOICES or any((type(c), c) == (type(value), value) for c in CHOICES[name])
