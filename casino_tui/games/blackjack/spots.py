"""What can be bet on."""

from casino_tui.games.blackjack.side_bets import PERFECT_PAIRS, TWENTY_ONE_PLUS_3
from casino_tui.rounds import Spot

HAND, INSURANCE = "hand", "insurance"
SPOTS = (Spot(HAND),)
_ITS_OWN = "is dealt and played as a seat of its own."
EXTRA_SPOTS = (
    Spot("second-hand", title="Second hand", pays=_ITS_OWN, takes_a_seat=True),
    Spot("third-hand", title="Third hand", pays=_ITS_OWN, takes_a_seat=True),
    Spot(
        PERFECT_PAIRS,
        best_payoff=25,
        title="Perfect Pairs",
        pays="pays 25, 12 or 6 to 1 if your first two cards are a pair of one suit, of one colour, "
        "or mixed.",
    ),
    Spot(
        TWENTY_ONE_PLUS_3,
        best_payoff=100,
        title="21+3",
        pays="is on your two cards and the dealer's: suited trips pay 100 to 1, a straight flush "
        "40, trips 30, a straight 10 and a flush 5.",
    ),
)
