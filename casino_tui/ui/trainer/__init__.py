"""The Trainer's screens."""

from pathlib import Path

HELP = (Path(__file__).with_name("help.txt"),)
