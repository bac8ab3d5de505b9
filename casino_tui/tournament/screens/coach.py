"""The coach at a tournament. It thinks off the main thread, so it never delays a key."""

from __future__ import annotations

from asyncio import Future
from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from typing import TYPE_CHECKING, Any

from casino_tui import catalogue
from casino_tui.play.seats import Wager
from casino_tui.tournament.event import Stage, Tournament
from casino_tui.tournament.screens.wording import bet_words
from casino_tui.tournament.settings import Settings
from casino_tui.tournament.standing import view_of
from casino_tui.tournament.view import View
from casino_tui.ui.kit.host import Host
from casino_tui.ui.kit.screen import CasinoScreen
from casino_tui.ui.kit.text import Line, Span, cut_name, joined
from casino_tui.ui.table.tournament import OpenMove
from casino_tui.words import percent, points

if TYPE_CHECKING:  # It loads NumPy, which the first bet must not wait for.
    from casino_tui.tournament.estimates.coach import Rating


class Analysis:
    """`catch_up` asks for whatever is missing. Each answer appears here when it is ready."""

    def __init__(self, app: Host, tournament: Tournament) -> None:
        self._app, self.tournament = app, tournament
        self.chances: dict[int, tuple[float, ...]] = {}
        """Each seat's, by the number of hands that had been played."""
        self.ratings: dict[tuple[int, int], Rating[Wager]] = {}
        """Of the people's bets, by the hand's number and the seat."""
        self._asked: dict[object, Future[Any]] = {}

    @property
    def is_complete(self) -> bool:
        """Whether all that was asked for has come."""
        return all(key in self.chances or key in self.ratings for key in self._asked)

    def catch_up(self) -> None:
        """The latest chances come first, as the table waits for those."""
        tournament, settings = self.tournament, self.tournament.settings
        for standing in reversed(tournament.standings):
            played, winner = standing.hands_played, standing.winner
            if winner is not None:
                won = [float(seat == winner) for seat in range(len(settings.seats))]
                if settings.stop:
                    won[settings.stop.seat] = float(standing.meets_the_goal(settings.stop))
                self.chances[played] = tuple(won)
            elif settings.has_blinds and not settings.stop:
                self.chances[played] = standing.shares
            else:
                self._ask(played, partial(_chances, view_of(settings, standing)), self.chances)
        for hand in tournament.hands:
            for seat in hand.rated_bets & set(settings.people):
                rate = partial(rating_of, hand.seen[seat], seat, hand.bets[seat])
                self._ask((hand.number, seat), rate, self.ratings)

    def stop(self) -> None:
        """Drop the work that nobody is waiting for."""
        for work in self._asked.values():
            work.cancel()

    def _ask(self, key: Any, work: Callable[[], Any], answers: dict[Any, Any]) -> None:
        if key not in self._asked:
            self._asked[key] = self._app.think(work, partial(answers.__setitem__, key), long=True)


def warm_up(app: Host, settings: Settings) -> None:
    """Load the arithmetic and its tables while the players are still choosing."""

    def work() -> None:
        from casino_tui.tournament.estimates import chances

        chances.warm_up(view_of(settings))

    app.think(work, lambda _: None, long=True)


def _chances(view: View) -> tuple[float, ...]:
    from casino_tui.tournament.estimates.chances import chances

    return chances(view)


@lru_cache(maxsize=128)
def rating_of(view: View, seat: int, bet: Wager) -> Rating[Wager]:
    """The coach's judgement of a bet. It is remembered, as the Tour asks again."""
    from casino_tui.tournament.estimates.coach import rate_bet

    return rate_bet(view, seat, bet)


_COACH = Span("Coach", "gold bold")
_COSTLY = 5


class TournamentVoice:
    """Its advice on the decision that is open, and its review of a person's last choice."""

    def __init__(self, screen: CasinoScreen, analysis: Analysis) -> None:
        self._screen, self._analysis, self._tournament = screen, analysis, analysis.tournament
        self.advice: list[Line] = []
        """What was asked for."""
        self._move_review = ""
        self._last_bet: tuple[int, int] | None = None
        """The hand and the seat of the last bet that a person made."""

    def ask(self, decision: OpenMove | None) -> None:
        """Work out the best choices for the person whose turn it is: this move, or else a bet."""
        if not self.advice:
            self.advice = [[_COACH, Span(" is thinking…", "dim")]]
            work = _advice(self._tournament, decision)
            self._screen.think(work, partial(setattr, self, "advice"))

    def hush(self) -> None:
        """Take back the advice, as its decision has been made."""
        self._screen.stop_thinking()
        self.advice = []

    def new_hand(self) -> None:
        """Forget the last hand's review."""
        self._last_bet, self._move_review = None, ""

    def has_bet(self, seat: int) -> None:
        """A person has bet. The analysis rates it."""
        self._last_bet = self._tournament.hand.number, seat

    def will_move(self, move: Any) -> None:
        """Review a person's move on a last hand. Call this before it is made."""
        self._last_bet = None  # Its review has had its time.
        tournament, seat = self._tournament, self._tournament.actor
        view, game = tournament.view(seat), tournament.game
        table, moves = game.view(), game.legal_moves()
        if seat is None or not view.is_last_hand or move not in moves or tournament.hand.peeked:
            return
        whose = self._whose(seat)

        def review() -> str:
            rating = catalogue.tactics(view.game).rate_move(view, seat, table, moves, move)
            better = f"{rating.best.choice.title()} was better: {rating.best.reason}."
            return f"{whose}{better} {_cost(rating)}" if _is_worth_a_word(rating) else ""

        def take(words: str) -> None:
            if tournament.hand.number == view.hand:
                self._move_review = words or self._move_review

        self._screen.app.think(review, take)  # Not the screen's own, which `hush` drops.

    def review(self, *, of_bets: bool) -> list[Line]:
        """What a move gave away or, `of_bets`, also a bet, if that was clearly something."""
        words, tournament = self._move_review, self._tournament
        is_secret = tournament.stage is Stage.BETTING and tournament.view().is_secret
        if of_bets and not words and self._last_bet and not is_secret:
            rating = self._analysis.ratings.get(self._last_bet)
            if rating and _is_worth_a_word(rating):
                best, whose = rating.best, self._whose(self._last_bet[1])
                better = f"{bet_words(best.choice)} was a better bet: {best.reason}."
                words = f"{whose}{better} {_cost(rating)}"
        return [[_COACH, f": {words}"]] if words else []

    def _whose(self, seat: int) -> str:
        settings = self._tournament.settings
        return f"{cut_name(settings.seats[seat].name, 12)}, " if len(settings.people) > 1 else ""


def _advice(tournament: Tournament, decision: OpenMove | None) -> Callable[[], list[Line]]:
    """The work of advising, on a frozen copy of what the seat can see."""
    seat, game = tournament.actor, tournament.game
    assert seat is not None
    view = tournament.view(seat)

    def on_the_bet() -> list[Line]:
        from casino_tui.tournament.estimates.coach import best_bets

        bets = best_bets(view, seat)
        choices = [(f"Bet {bet_words(each.choice)}", each.chance) for each in bets]
        return _lines(bets[0].reason, choices)

    if decision is None:
        return on_the_bet
    table, moves = game.view(), game.legal_moves()

    def on_the_cards() -> list[Line]:
        best = catalogue.tactics(view.game).best_moves(view, seat, table, moves)
        choices = [(decision.label(each.choice), each.chance) for each in best[:3]]
        return _lines(best[0].reason, choices)

    if view.is_last_hand:
        return on_the_cards
    return lambda: [[_COACH, f": {decision.usual_advice()}"]]


def _lines(reason: str, choices: Sequence[tuple[str, float]]) -> list[Line]:
    each = (f"{words.removeprefix('Bet ')}: {percent(chance)}" for words, chance in choices)
    chances = [Span(words, "text" if index else "good bold") for index, words in enumerate(each)]
    return [
        [_COACH, f": {choices[0][0]}: {reason}."],
        joined([Span("Your chance with", "dim"), *chances], "   "),
    ]


def _is_worth_a_word(rating: Rating[Any]) -> bool:
    """A coach who spoke of every point would drown the game."""
    return rating.is_mistake and rating.points_down >= min(_COSTLY, points(rating.best.chance) / 4)


def _cost(rating: Rating[Any]) -> str:
    best, made = percent(rating.best.chance), percent(rating.chance)
    return f"Its chance {rating.aim} was {best}, and yours {made}."
