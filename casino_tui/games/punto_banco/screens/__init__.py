"""Punto Banco on the screen."""

from pathlib import Path

from casino_tui.ui.table import BETTING_HELP, GLOSSARY

_HERE = Path(__file__).parent
HELP = (_HERE / "help.txt", BETTING_HELP, _HERE / "glossary.txt", GLOSSARY)
