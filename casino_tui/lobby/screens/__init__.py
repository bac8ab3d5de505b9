"""The main menu, and the pages that belong to no game."""

from pathlib import Path

SEARCH_HELP = (Path(__file__).with_name("search.txt"),)
