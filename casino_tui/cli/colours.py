"""Putting right what the environment says about colour, before Textual reads it."""

from collections.abc import MutableMapping

_TRUE_COLOUR_TERMINALS = {"alacritty", "contour", "foot", "ghostty", "kitty", "rio", "wezterm"}


def correct_colour_variables(environment: MutableMapping[str, str]) -> None:
    """Drop an empty `NO_COLOR`, and restore a `COLORTERM` that ssh or sudo did not pass on."""
    if environment.get("NO_COLOR") == "":  # By its standard, only a value turns colour off.
        del environment["NO_COLOR"]
    words = set(environment.get("TERM", "").split("-"))
    if not environment.get("COLORTERM") and words & {*_TRUE_COLOUR_TERMINALS, "direct"}:
        environment["COLORTERM"] = "truecolor"
