"""Hold'em on the screen."""

from pathlib import Path

_HERE = Path(__file__).parent
PLAYING_HELP, GLOSSARY = _HERE / "help.txt", _HERE / "glossary.txt"
HELP = PLAYING_HELP, _HERE / "cash.txt", GLOSSARY
