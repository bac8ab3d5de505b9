"""What can be bet on."""

from casino_tui.games.blackjack.side_bets import PERFECT_PAIRS, TWENTY_ONE_PLUS_3
from casino_tui.rounds import Spot

HAND, INSURANCE = "hand", "insurance"
SPOTS = (Spot(HAND),)
_ITS_OWN = "is one more hand for you, with its own cards and its own bet."
EXTRA_SPOTS = (
    Spot("second-hand", title="Second hand", pays=_ITS_OWN, takes_a_seat=True),
    Spot("third-hand", title="Third hand", pays=_ITS_OWN, takes_a_seat=True),
    Spot(
        PERFECT_PAIRS,
        best_payoff=25,
        title="Perfect Pairs",
        pays="is a side bet that your first two cards are a pair. It pays 6 to 1, or 12 if they "
        "have one colour, or 25 if they have one suit.",
    ),
    Spot(
        TWENTY_ONE_PLUS_3,
        best_payoff=100,
        title="21+3",
        pays="is a side bet on your two cards and the dealer's one. One suit pays 5 to 1, a run "
        "10, three of a rank 30, a run of one suit 40, three the same 100.",
    ),
)
