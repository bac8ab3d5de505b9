"""The chances hand by hand, and how good each person's bets were, worked out in the background."""

from __future__ import annotations

from asyncio import Future
from collections.abc import Callable
from functools import lru_cache, partial
from typing import TYPE_CHECKING, Any

from casino_tui.play.seats import Wager
from casino_tui.tournament.event import Tournament, view_of
from casino_tui.tournament.settings import Settings
from casino_tui.tournament.standing import Standing
from casino_tui.tournament.view import View
from casino_tui.ui.kit.host import Host

if TYPE_CHECKING:  # It loads NumPy, which the first bet must not wait for.
    from casino_tui.tournament.estimates.coach import BetAdvice, Rating


class Analysis:
    """`catch_up` asks for whatever is missing. Each answer appears here when it is ready."""

    def __init__(self, app: Host, tournament: Tournament) -> None:
        self._app, self.tournament = app, tournament
        self.chances: dict[int, tuple[float, ...]] = {}
        """Each seat's, by the number of hands that had been played."""
        self.to_go_on: dict[int, float] = {}
        """The same for the person's going on, in a run of the Tour."""
        self.ratings: dict[tuple[int, int], Rating[BetAdvice]] = {}
        """Of the people's bets, by the hand's number and the seat."""
        self._asked: dict[object, Future[Any]] = {}

    @property
    def is_complete(self) -> bool:
        """Whether all that was asked for has come."""
        return len(self.chances) + len(self.to_go_on) + len(self.ratings) == len(self._asked)

    def catch_up(self) -> None:
        """The latest chances come first, as the table waits for those."""
        tournament, settings = self.tournament, self.tournament.settings
        for standing in reversed(
            [tournament.hands[0].before, *filter(None, (h.after for h in tournament.hands))]
        ):
            played, winner = standing.hands_played, standing.winner
            work: Callable[[], tuple[float, ...]] = partial(_chances, view_of(settings, standing))
            if winner is not None:
                work = partial(
                    tuple, [float(seat == winner) for seat in range(len(settings.seats))]
                )
            self._ask(played, work, self.chances)
        now = tournament.standing
        if settings.going_on > 1 and now.hands_played and now.winner is None:
            for seat in set(settings.people) & set(now.order):
                going_on = partial(_chance_to_go_on, view_of(settings, now), seat)
                self._ask(now.hands_played, going_on, self.to_go_on)
        for hand in tournament.hands:
            for seat in set(hand.bets) & set(settings.people):
                rate = partial(rating_of, hand.seen[seat], seat, hand.bets[seat])
                self._ask((hand.number, seat), rate, self.ratings)

    def stop(self) -> None:
        """Drop the work that nobody is waiting for."""
        for work in self._asked.values():
            work.cancel()

    def _ask(self, key: Any, work: Callable[[], Any], answers: dict[Any, Any]) -> None:
        if (question := (id(answers), key)) not in self._asked:
            keep = partial(answers.__setitem__, key)
            self._asked[question] = self._app.think(work, keep, long=True)


def warm_up(app: Host, settings: Settings) -> None:
    """Load the arithmetic and its tables while the players are still choosing."""

    def work() -> None:
        from casino_tui.tournament.estimates import chances

        chances.warm_up(view_of(settings, Standing.at_the_start(settings)))

    app.think(work, lambda _: None, long=True)


def _chances(view: View) -> tuple[float, ...]:
    from casino_tui.tournament.estimates.chances import chances

    return chances(view)


def _chance_to_go_on(view: View, seat: int) -> float:
    from casino_tui.tournament.estimates.chances import chance_to_go_on

    return chance_to_go_on(view, seat)


@lru_cache(maxsize=128)
def rating_of(view: View, seat: int, bet: Wager) -> Rating[BetAdvice]:
    """The coach's judgement of a bet. It is remembered, as the Tour asks again."""
    from casino_tui.tournament.estimates.two_aims import rate_bet

    return rate_bet(view, seat, bet)
