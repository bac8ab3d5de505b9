"""Hold'em on the screen."""

from pathlib import Path

_HERE = Path(__file__).parent
PLAYING_HELP, COACH_HELP, GLOSSARY = (_HERE / f"{n}.txt" for n in ("help", "coach", "glossary"))
HELP = PLAYING_HELP, _HERE / "cash.txt", COACH_HELP, GLOSSARY
