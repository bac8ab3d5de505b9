"""The review of a tournament: the bets that gave away the most chance, to be made again."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from casino_tui.errors import Refusal
from casino_tui.money import ZERO
from casino_tui.tournament.screens import wording
from casino_tui.tournament.screens.art import SHAPE, Shown, TournamentScene, lay_table, plates_of
from casino_tui.tournament.screens.bet_entry import ChipEntry
from casino_tui.tournament.screens.coach import Analysis, rating_of
from casino_tui.tournament.screens.wording import bet_words, hand_words, verdict
from casino_tui.tournament.settings import chips_words
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.kit.room import Shape
from casino_tui.ui.kit.text import Line, Span, joined
from casino_tui.ui.table.motion import Layout
from casino_tui.ui.table.offer import offer
from casino_tui.ui.table.questions import marked
from casino_tui.ui.table.review import THINKING, ReviewScreen
from casino_tui.words import counted, percent, points

if TYPE_CHECKING:  # It loads NumPy, which the first bet must not wait for.
    from casino_tui.tournament.estimates.coach import BetAdvice, Rating

_MOST_FOR_EACH = 3


def worst_bets(analysis: Analysis) -> list[tuple[int, int]]:
    """Each person's few worst, as the hand's number and the seat, once all have been rated."""
    if not analysis.is_complete:
        return []
    ratings, worst = analysis.ratings, list[tuple[int, int]]()
    for hand, seat in sorted(ratings, key=lambda bet: -ratings[bet].given_away):
        if ratings[hand, seat].is_mistake and sum(at == seat for _, at in worst) < _MOST_FOR_EACH:
            worst.append((hand, seat))
    return worst


def offer_of(analysis: Analysis) -> Line:
    """The podium's line, if any bet was a clear mistake."""
    if not (worst := worst_bets(analysis)):
        return ""
    count = sum(rating.is_mistake for rating in analysis.ratings.values())
    what = f"{len(worst)} of them" if count > len(worst) else "them" if count > 1 else "it"
    aim = min(analysis.ratings[bet].aim for bet in worst)
    return offer(f"{counted(count, 'bet')} gave away some chance {aim}", what)


class BetReviewScreen(ReviewScreen[TournamentScene]):
    """The table as that seat saw it, with its bet still to make."""

    def __init__(self, analysis: Analysis) -> None:
        self._analysis, self._bets = analysis, worst_bets(analysis)
        self._settings = settings = analysis.tournament.settings
        whose = [settings.seats[seat].name for _, seat in self._bets]
        super().__init__("", whose, is_group=len(settings.people) > 1)
        self.help_pages, self.cloth = wording.help_pages(settings.game), self.app.look().cloth

    def pose(self) -> None:
        """The bet that is offered is the usual first one, so that it gives nothing away."""
        number, self._seat = self._bets[self.at]
        self._hand = self._analysis.tournament.hands[number - 1]
        self._view = self._hand.seen[self._seat]
        self._entry = ChipEntry(self._view, self._seat)
        self._ratings: list[Rating[BetAdvice]] = []
        """Of the second try, once it is worked out."""

    def answer_keys(self) -> list[Command]:
        """The table's."""
        return [Command("enter", "Bet", self._answer, commits=True), *self._entry.commands()]

    def take(self, key: str) -> bool:
        """Type the amount."""
        return not self.is_answered and self._entry.take(key)

    def how_to_answer(self) -> str:
        """What a bet takes."""
        return self._entry.accepted

    def help_rows(self) -> list[Line]:
        """A review's keys, and the tournament's help."""
        return [
            *self.review_help(),
            *wording.help_rows(self._settings.game, self._settings.seats),
        ]

    def details(self) -> tuple[Line, Line]:
        """The hand, and which mistake this is."""
        return hand_words(self._hand.number, self._settings), super().details()[1]

    def question(self) -> Line:
        """As at the table."""
        return self._entry.prompt(self.app.size.width)

    def verdict(self) -> Line:
        """On the second try."""
        if not self._ratings:
            return THINKING
        tried = self._ratings[0]
        return marked(is_right=not tried.is_mistake, words=verdict(self._entry.wager, tried))

    def explanation(self) -> list[Line]:
        """The best bet beside the one that was made, the reason, and what happened."""
        rating = self._analysis.ratings[self._hand.number, self._seat]
        best, made, net = rating.best, self._hand.bets[self._seat], self._hand.nets[self._seat]
        for tried in self._ratings:  # A second try can beat every bet that the coach thought of.
            if points(tried.chance) > points(best.chance):
                best = tried.best
        chances: list[Line] = [
            Span(f"The chance {rating.aim} with", "dim"),
            Span(f"{bet_words(best.wager)}: {percent(best.chance)} (best)", "good bold"),
            f"{bet_words(made)}: {percent(rating.chance)}",
        ]
        result = "broke even."
        if net > ZERO:
            result = f"won {chips_words(net)}. The wrong bet won this time, by luck."
        elif net:
            too = " The right bet would have lost too." if best.wager.side == made.side else ""
            result = f"lost {chips_words(-net)}.{too}"
        return [
            joined(chances, "   "),
            f"{bet_words(best.wager)} is best: {best.reason}.",
            f"{self.who} bet {bet_words(made)}, and {result}",
        ]

    def table_shape(self) -> Shape:
        """As at the table."""
        return SHAPE

    def scene(self) -> TournamentScene:
        """The seats, with the bet that is being typed."""
        entry, before = self._entry, self._hand.before
        shown = Shown(self._view.with_bet(self._seat, entry.shown), before, turn=self._seat)
        plates = plates_of(shown, None, self._analysis.chances.get(before.hands_played))
        if self.is_answered:
            return TournamentScene(plates, None, title=wording.title(self._view))
        return TournamentScene(
            plates, None, entry.panels(), entry.add_chip, wording.title(self._view)
        )

    def lay_out(self, canvas: Canvas, scene: TournamentScene) -> Layout:
        """The stage and the seats."""
        return lay_table(canvas, scene)

    def _answer(self) -> None:
        bet = self._entry.confirmed()
        if self._entry.shown is None:
            raise Refusal(self._entry.accepted)
        self.is_answered = True
        self.app.think(partial(rating_of, self._view, self._seat, bet), self._ratings.append)
