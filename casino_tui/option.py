"""An option, declared once: this gives its flag, its check and its row on the Options page."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

Choice = str | int | bool
Choices = Mapping[str, Choice]
"""A value for each option, by name."""


class Option(NamedTuple):
    """One setting with a few choices."""

    name: str
    """As the options file has it. The flag is the same with hyphens."""
    label: str
    choices: tuple[Choice, ...]
    default: Choice
    flag_help: str = ""
    """What `--help` says of its flag. Without this, it has none."""

    @property
    def flag(self) -> str:
        """Such as `--punto-rules`."""
        return f"--{self.name.replace('_', '-')}"

    @property
    def is_range(self) -> bool:
        """Whether its choices are too many numbers to list."""
        return len(self.choices) > 8

    def read(self, given: object) -> Choice | None:
        """The choice that a stored or typed value means, in any letter case, if there is one."""
        wanted = str(given).strip().lower()
        for choice in self.choices:
            if wanted in (str(choice).lower(), choice_words(choice)):
                return choice
        return None


def choice_words(choice: Choice) -> str:
    """A choice as a person reads it."""
    if isinstance(choice, bool):
        return "yes" if choice else "no"
    return str(choice)


def defaults(options: Iterable[Option]) -> dict[str, Choice]:
    """Each option's default, by name."""
    return {option.name: option.default for option in options}
