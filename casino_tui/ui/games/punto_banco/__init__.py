"""Punto Banco on the screen."""

from pathlib import Path

from casino_tui.ui.table import BETTING_HELP

HELP = (Path(__file__).with_name("help.txt"), BETTING_HELP)
