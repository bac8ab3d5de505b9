"""Themes. Art names its colours by role, and a `Look` turns the roles into terminal styles."""

from enum import IntEnum
from functools import cache
from pathlib import Path
from typing import NamedTuple

from rich.style import Style

_LIGHT_THEME = "ivory"
_TO_ASCII = str.maketrans(
    "♠♥♦♣─│╭╮╰╯━┃┏┓┗┛·•●○◦▸◂↑↓…░▒█▄▀▌★✓",
    "SHDC-|++++=|####.*@Oo><^v~:%#.'|*+",
)


class Depth(IntEnum):
    """How many colours a terminal has. Its value is the column of `palettes.txt`."""

    TRUE = 1
    INDEXED = 2
    BASIC = 3


class Ink(NamedTuple):
    """How one cell is painted. Colours are roles, such as `gold` or `felt`."""

    colour: str
    ground: str
    effects: str = ""


@cache
def mix(ink: str, ground: str) -> Ink:
    """Read an ink such as `gold bold` or `red on paper`. Without `on`, it keeps the ground."""
    front, _, own_ground = ink.partition(" on ")
    colour, _, effects = front.partition(" ")
    return Ink(colour, own_ground or ground, effects)


class Look(NamedTuple):
    """The theme and what the terminal can show."""

    theme: str = "emerald"
    four_colour: bool = False
    ascii: bool = False
    depth: Depth = Depth.TRUE
    no_colour: bool = False
    cloth: str = ""
    """The stop of the Tour whose felt and card back take the place of the theme's own."""
    faces: frozenset[tuple[str, str]] = frozenset()
    """Those that people have chosen, each with the `name_key` of its owner's name."""

    @property
    def outlines(self) -> bool:
        """Whether things are drawn with lines, as pixels need Unicode and colour."""
        return self.ascii or self.no_colour

    def glyphs(self, text: str) -> str:
        """Text with the art's symbols in a form that the terminal is allowed."""
        return text.translate(_TO_ASCII) if self.ascii else text

    @cache  # noqa: B019  There are few looks, so keeping them costs nothing.
    def style(self, ink: Ink) -> Style:
        """The terminal style of an ink."""
        effects = Style.parse(ink.effects or "none")
        if self.no_colour:
            return Style(reverse=ink.ground == "chip" or None) + effects
        colours = palette(self.theme, self.depth, self.cloth)
        if self.depth is Depth.BASIC and not colours[ink.colour].startswith("bright"):
            effects += Style(bold=False)  # Many terminals would show bold black as grey.
        return Style(color=colours[ink.colour], bgcolor=colours[ink.ground]) + effects


@cache
def palette(theme: str, depth: Depth, cloth: str = "") -> dict[str, str]:
    """Each role's colour, as Rich names it."""
    sections = read_sections(Path(__file__).with_name("palettes.txt"))
    form = "color({})" if depth is Depth.INDEXED else "{}"
    titles = ["every theme", theme]
    if cloth:
        titles += [f"{cloth} back", f"{cloth} {'light' if theme == _LIGHT_THEME else 'dark'}"]
    return {row[0]: form.format(row[depth]) for title in titles for row in sections[title]}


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
