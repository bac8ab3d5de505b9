"""The Daily Ten's screens."""

from pathlib import Path

HEADING, HELP = "The Daily Ten", (Path(__file__).with_name("help.txt"),)
