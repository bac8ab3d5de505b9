"""Themes. Art names its colours by role, and a `Look` turns the roles into terminal styles."""

from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from rich.style import Style


def _palette(text: str) -> dict[str, str]:
    return dict(pair.split("=") for pair in text.split())


_CARDS = _palette("""
    paper=#fbf8f0 ink=#1b1b1f red=#cc1f2d blue=#1559c7 green=#127a35 edge=#b9b4a8 white=#ffffff
    hue0=#c2410c hue1=#1d63c4 hue2=#7c3aed hue3=#be2f7a hue4=#0e8a8a hue5=#85591e hue6=#4f8a10
    hue7=#52607a logo0=#fff0b3 logo1=#ffe07a logo2=#f7c948 logo3=#e8ad2c logo4=#d4931c
""")
_DARK = _CARDS | _palette("""
    text=#f3f1e7 gold=#f7c948 good=#9af0a0 bad=#ffa396 player=#8cc4ff banker=#ff9a8f tie=#9af0a0
    chip=#f7c948 back=#a3202e pattern=#e2737c
""")
THEMES = {
    "emerald": _DARK | _palette("felt=#0b572e shade=#083f22 rail=#24150e line=#3f8a5e dim=#a9cdb5"),
    "sapphire": _DARK
    | _palette("felt=#122e66 shade=#0c2049 rail=#0b0f1c line=#4a6aad dim=#adbfe3"),
    "burgundy": _DARK
    | _palette("felt=#5c1424 shade=#420d19 rail=#1c0d0d line=#9e4a5b dim=#dbb0b8")
    | _palette("back=#1d4f9e pattern=#7ea6e6"),
    "ivory": _CARDS
    | _palette("""
        felt=#e3dac3 shade=#f0ead9 rail=#cdbf9c line=#a2946e dim=#5f5640 text=#262218 gold=#7d5200
        good=#12662c bad=#b01624 player=#1450b4 banker=#b01624 tie=#12662c chip=#f2c037
        paper=#ffffff back=#1d4f9e pattern=#7ea6e6
        logo0=#b8860b logo1=#a87608 logo2=#986805 logo3=#885a03 logo4=#784d00
    """),
}

# With 16 colours the nearest match makes felt and text alike, so these are picked by eye.
_BASIC = _palette("""
    felt=black shade=black rail=blue text=bright_white dim=white gold=bright_yellow
    good=bright_green bad=bright_red player=bright_cyan banker=bright_red tie=bright_green
    chip=bright_yellow paper=bright_white ink=black red=red blue=blue green=green edge=white
    white=bright_white back=red pattern=bright_white hue0=red hue1=blue hue2=magenta
    hue3=bright_red hue4=cyan hue5=yellow hue6=green hue7=bright_black logo0=bright_yellow
    logo1=bright_yellow logo2=bright_yellow logo3=yellow logo4=yellow
""")
_BASIC_THEMES = {
    "emerald": _BASIC | _palette("line=green"),
    "sapphire": _BASIC | _palette("line=bright_blue"),
    "burgundy": _BASIC | _palette("line=red back=blue"),
    "ivory": _BASIC
    | _palette("""
        felt=white shade=white rail=bright_white line=bright_black text=black dim=black gold=blue
        good=blue bad=red player=blue banker=red tie=black back=blue edge=bright_black
        logo0=red logo1=red logo2=red logo3=red logo4=red
    """),
}

_TO_ASCII = str.maketrans(
    "♠♥♦♣─│╭╮╰╯━┃┏┓┗┛·•●○▸◂↑↓…░▒█▄▀▁▂▃▅▆▇★✓",
    "SHDC-|++++=#####.**o><^v~:%#.'___=##*+",
)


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


@dataclass(frozen=True)
class Look:
    """The theme and what the terminal can show."""

    theme: str = "emerald"
    four_colour: bool = False
    ascii: bool = False
    basic_colours: bool = False
    no_colour: bool = False

    @property
    def outlines(self) -> bool:
        """Whether cards are drawn with lines, as solid blocks need Unicode and colour."""
        return self.ascii or self.no_colour

    def glyphs(self, text: str) -> str:
        """Text with the art's symbols in a form that the terminal is allowed."""
        return text.translate(_TO_ASCII) if self.ascii else text

    def style(self, ink: Ink) -> Style:
        """The terminal style of an ink."""
        return _style(self, ink)


@cache
def _style(look: Look, ink: Ink) -> Style:
    effects = Style.parse(ink.effects or "none")
    if look.no_colour:
        highlighted = ink.ground == "chip" or ink.ground.startswith("hue")
        return Style(reverse=highlighted or None) + effects
    palette = (_BASIC_THEMES if look.basic_colours else THEMES)[look.theme]
    return Style(color=palette[ink.colour], bgcolor=palette[ink.ground]) + effects
