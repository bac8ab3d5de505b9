"""The computer rivals: their styles, who they are and what they say, which is in `cast.toml`.

Tournaments and poker each play a style in their own way.
"""

import tomllib
from collections.abc import Iterable, Mapping, Sequence
from enum import Enum, auto
from pathlib import Path
from random import Random
from typing import NamedTuple

from casino_tui.errors import Refusal
from casino_tui.player import name_key
from casino_tui.words import listed


class Style(NamedTuple):
    """How a rival plays, and whether that is `easy`, `medium` or `strong`."""

    line: str
    level: str


STYLES: dict[str, Style] = {
    "timid": Style("Makes tiny bets, and hopes that the others go broke.", "easy"),
    "steady": Style("Bets 100 on every hand, while the chips last.", "easy"),
    "copycat": Style("Copies the last bet on show, or else bets 50 to 150.", "easy"),
    "doubler": Style("Bets 50, plus enough to get back to 1,000 chips.", "easy"),
    "wild": Style("Bets anything from 10 to 500, on a whim.", "medium"),
    "lurker": Style("Bets 10 until the last hand, and then 500 unless ahead.", "medium"),
    "chaser": Style("Bets 50, plus the gap to the leader.", "medium"),
    "tactician": Style("Bets for a lead in the last ten hands, then guards it.", "strong"),
    "shark": Style("Bets for a lead, and works out the odds near the end.", "strong"),
}
"""From easy to strong."""


def read_rivals(typed: str, most: int) -> tuple[str | None, ...]:
    """A number of rivals, or their styles, parted by commas or spaces. None is any style."""
    words = typed.lower().replace(",", " ").split()
    if len(words) == 1 and words[0] in map(str, range(most + 1)):
        return (None,) * int(words[0])
    if not words or not words[0][0].isalpha():
        raise Refusal(f"--rivals takes 0 to {most}, or styles such as shark,wild.")
    for word in words:
        if word not in STYLES:
            raise Refusal(f"No rival has the style '{word}'. Choose {listed([*STYLES], 'or')}.")
    return tuple(words)


class Contestant(NamedTuple):
    """A person or, with a `style`, a computer rival."""

    name: str
    style: str | None = None


class Occasion(Enum):
    """When a rival has something to say. The last two greet someone who was met before."""

    GREETING = auto()
    BIG_BET = auto()
    WON_BIG = auto()
    LOST_BIG = auto()
    TOOK_THE_LEAD = auto()
    LOST_THE_LEAD = auto()
    LAST_HAND = auto()
    OUT = auto()
    WON = auto()
    BEAT_YOU_BEFORE = auto()
    LOST_TO_YOU_BEFORE = auto()


class Character(NamedTuple):
    """A rival, with the style that they play unless they are lent another."""

    id: str
    name: str
    style: str
    about: str
    remarks: Mapping[Occasion, tuple[str, ...]]


def _read_cast() -> tuple[Character, ...]:
    tables = tomllib.loads(Path(__file__).with_name("cast.toml").read_text(encoding="utf-8"))
    return tuple(
        Character(
            name_key(name),
            name,
            table["style"],
            table["about"],
            {occasion: tuple(table[occasion.name.lower()]) for occasion in Occasion},
        )
        for name, table in tables.items()
    )


CAST = _read_cast()
_BY_ID = {character.id: character for character in CAST}


def character_named(name: str) -> Character | None:
    """The character who has this name, in any spelling of it."""
    return _BY_ID.get(name_key(name))


def pick_rivals(
    styles: Sequence[str | None], taken: Iterable[str], rng: Random
) -> list[Contestant]:
    """A different rival for each style, with none of the `taken` names. None is any style."""
    taken_keys = set(map(name_key, taken))
    free = [character for character in CAST if character.id not in taken_keys]
    if len(free) < len(styles):
        raise Refusal(f"There are not enough rivals to fill {len(styles)} seats.")
    rng.shuffle(free)
    # Each style gets its own characters first, so that none is lent out while it is wanted.
    chosen: dict[int, Character] = {}
    for seat, style in enumerate(styles):
        if own := next((character for character in free if character.style == style), None):
            chosen[seat] = own
            free.remove(own)
    rivals = []
    for seat, style in enumerate(styles):
        character = chosen.get(seat) or free.pop()
        rivals.append(Contestant(character.name, style or character.style))
    return rivals


class Banter:
    """The remarks at one table, none of which is made twice."""

    def __init__(self, rng: Random) -> None:
        self._rng = rng
        self._said: set[str] = set()

    def remark(self, name: str, occasion: Occasion) -> str:
        """Something new for a rival to say, or "" if they have nothing left."""
        character = character_named(name)
        return self.any_unsaid(character.remarks[occasion] if character else ())

    def any_unsaid(self, lines: Iterable[str]) -> str:
        """One of these that is new, or "" if none is."""
        if not (unsaid := [line for line in lines if line not in self._said]):
            return ""
        line = self._rng.choice(unsaid)
        self._said.add(line)
        return line
