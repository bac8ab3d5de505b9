"""The ways in which a rival can play, in words. `habits` and `rivals` play them."""

from typing import NamedTuple


class Style(NamedTuple):
    """How a rival plays, and whether that is `easy`, `medium` or `strong`."""

    line: str
    level: str


STYLES: dict[str, Style] = {
    "timid": Style("Makes tiny bets, and hopes that the others go broke.", "easy"),
    "steady": Style("Bets 100 on every hand, whatever happens.", "easy"),
    "copycat": Style("Copies the bet that was made just before.", "easy"),
    "doubler": Style("Doubles the bet after a loss, to win it all back.", "easy"),
    "wild": Style("Bets anything from 10 to 500, on a whim.", "medium"),
    "lurker": Style("Bets 10 until the last hand, and then pounces.", "medium"),
    "chaser": Style("Always bets just enough to pass the leader.", "medium"),
    "tactician": Style("Bets big to take the lead, and small to keep it.", "strong"),
    "shark": Style("Works out which bet gives it the best chance to win.", "strong"),
}
"""From easy to strong."""
