"""Each seat's chance of winning the tournament."""

from casino_tui.tournament import futures
from casino_tui.tournament.habits import HARD_TO_PREDICT, habits_of
from casino_tui.tournament.view import View

ASSUMPTIONS = (
    "The chances are estimates, good to about one point in a hundred. The rest of the tournament "
    "is played at least 12,000 times with other cards, and the wins are counted. In those games "
    "each rival bets in its own style. People and sharks are assumed to bet by a rule of thumb: "
    "big when behind, small when ahead, and on the last hand enough to keep a lead. In "
    "the seats' chances, a person who leads then bets only 10 one time in three. At "
    "Blackjack everyone plays by the chart. A secret bet is guessed in the same way, and a tie "
    "for first place is shared. So someone who plays better than that has a better chance than "
    "is shown."
)
_FEWEST_FUTURES = 12_000
_WORK = 600_000


def warm_up(view: View) -> None:
    """Deal the rounds that these rules need, so that the first estimate does not have to."""
    for stock in (futures.CHOOSING, futures.CHECKING):
        futures.stock_of_rounds(view, stock)


def chance_to_go_on(view: View, seat: int) -> float:
    """For a seat that is still in, and plays for that."""
    view = view.aiming_to_go_on()
    rng = futures.rng_for(view, futures.CHOOSING)
    return float(futures.win_shares(view, _FEWEST_FUTURES, rng)[seat])


def chances(view: View) -> tuple[float, ...]:
    """By seat, from between hands or with some bets made. The same view gives the same answer."""
    if len(view.order) == 1:
        return tuple(float(seat.is_in) for seat in view.seats)
    count = max(futures.futures_for(view, _WORK), _FEWEST_FUTURES)
    # Were a person sure to cover a rival's bet, that rival would be shown no chance at all.
    habits = habits_of(view, HARD_TO_PREDICT)
    shares = futures.win_shares(view, count, futures.rng_for(view, futures.CHOOSING), habits)
    return tuple((shares / shares.sum()).tolist())
