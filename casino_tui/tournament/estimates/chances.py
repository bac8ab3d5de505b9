"""Each seat's chance of winning the tournament."""

from casino_tui.tournament.estimates import rollouts as futures
from casino_tui.tournament.view import View

ASSUMPTIONS = (
    "The chances are estimates. The rest of the tournament is played at least 12,000 times with "
    "other cards, and the wins are counted. In those games each rival bets in its own style, and "
    "each person is given one of many ways of betting, from timid to bold. At Blackjack everyone "
    "plays by the chart. A secret bet is guessed in the same way, and a tie for first place is "
    "shared. In trials among many kinds of player, seats won about as often as they were shown: "
    "on average within six in a hundred. Someone who bets well has a better chance than their "
    "seat shows. The coach assumes that you will, so its figures are often higher."
)
_FEWEST_FUTURES = 12_000
_WORK = 600_000


def warm_up(view: View) -> None:
    """Deal the rounds that these rules need, so that the first estimate does not have to."""
    for stock in (futures.CHOOSING, futures.CHECKING):
        futures.stock_of_rounds(view, stock)


def chance_to_go_on(view: View, seat: int) -> float:
    """For a seat that is still in."""
    view = view.aiming_to_go_on()
    rng = futures.rng_for(view, futures.CHOOSING)
    return float(futures.win_shares(view, _FEWEST_FUTURES, rng)[seat])


def chances(view: View) -> tuple[float, ...]:
    """By seat, from between hands or with some bets made. The same view gives the same answer."""
    if len(view.order) == 1:
        return tuple(float(seat.is_in) for seat in view.seats)
    count = max(futures.futures_for(view, _WORK), _FEWEST_FUTURES)
    shares = futures.win_shares(view, count, futures.rng_for(view, futures.CHOOSING))
    return tuple((shares / shares.sum()).tolist())
