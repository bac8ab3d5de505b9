"""Each style's manner at poker: how it leans away from the move that it reckons best."""

from typing import NamedTuple


class Leanings(NamedTuple):
    """A lean is what a kind of move seems to be worth on top of its true worth, in pots."""

    tag: str
    """For its seat, in at most ten characters."""
    line: str
    hands: float = 1
    """How many starting hands it plays, beside a sound player."""
    limps: float = 0
    """The share of those with which it only calls the big blind."""
    calls: float = 0
    bets: float = 0
    bluffs: float = 0
    draws: float = 0
    """A lean towards staying in with a hand that needs another card."""
    stubborn: float = 0
    """A lean towards calling, which grows with its own share of the pot and with each card."""
    traps: float = 0.1
    """How often it only checks or calls with a very strong hand, until the last card."""
    size: float = 0
    """Its bet, in pots. Without one it goes by the round and by who would call."""
    whim: float = 0.05
    """Moves that are about this many pots apart are mixed."""
    notices: float = 1
    """How much it heeds what the others keep doing."""
    wary: float = 1
    """How much it reads into the others' bets. At 0 it thinks only of its own cards."""
    knows_the_cast: bool = False
    """Whether it knows how the other rivals play, as a regular would. People it has to learn."""


MANNERS = {
    "timid": Leanings(
        "timid",
        "Peeks at the flop, and folds to bets. A raise is a great hand.",
        hands=1.7, limps=0.85, calls=-0.14, bets=-0.2, bluffs=-0.4, size=0.4, notices=0.5, wary=0.6,
    ),
    "steady": Leanings(
        "honest",
        "Bets half the pot with a good hand, and never bluffs.",
        hands=2, limps=0.65, calls=0.06, bets=-0.06, bluffs=-1, traps=0, size=0.5, notices=0.6,
        wary=0.3,
    ),
    "copycat": Leanings(
        "caller",
        "Calls with almost anything, so do not try to bluff.",
        hands=2.8, limps=0.9, calls=0.2, bets=-0.2, bluffs=-0.3, size=0.5, notices=0.6, wary=0.3,
    ),
    "doubler": Leanings(
        "stubborn",
        "Makes small bets, and hates to fold once there is money in.",
        hands=2.1, limps=0.5, stubborn=0.5, bluffs=-0.1, size=0.34, notices=0.6, wary=0.35,
    ),
    "wild": Leanings(
        "wild",
        "Raises with all sorts, and bluffs big. Call more than feels safe.",
        hands=1.9, bets=0.05, bluffs=0.17, calls=0.02, traps=0, size=1, whim=0.1, notices=0.9,
        wary=0.75,
    ),
    "lurker": Leanings(
        "trapper",
        "Lies low with a great hand, and springs at the last card.",
        hands=0.85, limps=0.35, bluffs=-0.14, traps=0.85, size=0.9, notices=0.9,
    ),
    "chaser": Leanings(
        "chaser",
        "Overpays to chase straights and flushes, and bluffs on a miss.",
        hands=1.6, limps=0.35, draws=0.3, calls=0.03, bluffs=0.03, size=0.6, notices=0.9, wary=0.8,
    ),
    "tactician": Leanings(
        "careful",
        "Picks good hands and bets them, but is too ready to believe you.",
        hands=0.9, calls=-0.07, bluffs=0.03, notices=0.9,
    ),
    "shark": Leanings(
        "shark",
        "Weighs every price, mixes bluffs in, and learns your habits.",
        knows_the_cast=True,
    ),
}  # fmt: skip

YARDSTICKS = {
    "caller": "Always checks or calls.",
    "bully": "Always bets or raises the size of the pot.",
    "shover": "Always goes all in.",
}
"""What a person tries in the first five minutes. Only the simulator seats them."""
