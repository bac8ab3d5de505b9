"""The ways in which a rival can play, in words. Tournaments and poker each play them their way."""

from typing import NamedTuple

from casino_tui.errors import Refusal
from casino_tui.words import listed


class Style(NamedTuple):
    """How a rival plays, and whether that is `easy`, `medium` or `strong`."""

    line: str
    level: str


STYLES: dict[str, Style] = {
    "timid": Style("Makes tiny bets, and hopes that the others go broke.", "easy"),
    "steady": Style("Bets 100 on every hand, while the chips last.", "easy"),
    "copycat": Style("Copies the last bet on show, or else bets 50 to 150.", "easy"),
    "doubler": Style("Bets 50, plus enough to get back to 1,000 chips.", "easy"),
    "wild": Style("Bets anything from 10 to 500, on a whim.", "medium"),
    "lurker": Style("Bets 10 until the last hand, and then 500 unless ahead.", "medium"),
    "chaser": Style("Bets 50, plus the gap to the leader.", "medium"),
    "tactician": Style("Bets for a lead in the last ten hands, then guards it.", "strong"),
    "shark": Style("Bets for a lead, and works out the odds near the end.", "strong"),
}
"""From easy to strong."""


def read_rivals(typed: str, most: int) -> tuple[str | None, ...]:
    """A number of rivals, or their styles, parted by commas or spaces. None is any style."""
    words = typed.lower().replace(",", " ").split()
    if len(words) == 1 and words[0] in map(str, range(most + 1)):
        return (None,) * int(words[0])
    if not words or not words[0][0].isalpha():
        raise Refusal(f"--rivals takes 0 to {most}, or styles such as shark,wild.")
    for word in words:
        if word not in STYLES:
            raise Refusal(f"No rival has the style '{word}'. Choose {listed([*STYLES], 'or')}.")
    return tuple(words)
