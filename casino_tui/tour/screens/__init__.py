"""The screens of the Tour."""

from pathlib import Path

HEADING, HELP = "The Tour", (Path(__file__).with_name("help.txt"),)
