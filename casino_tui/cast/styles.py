"""The ways in which a rival can play, in words. `habits` and `choices` play them."""

from typing import NamedTuple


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
