"""Video poker on the screen."""

from pathlib import Path

HELP = (Path(__file__).with_name("help.txt"),)
