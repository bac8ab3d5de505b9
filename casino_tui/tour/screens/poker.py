"""A stop at which Hold'em is played. Only this loads pokerkit."""

from collections.abc import Callable

from casino_tui.games.holdem.screens import COACH_HELP, GLOSSARY, PLAYING_HELP
from casino_tui.games.holdem.screens.art import HoldemScene
from casino_tui.tour.screens.table import NO_ADVICE, Dressing
from casino_tui.tournament.saves import Save
from casino_tui.tournament.screens.coach import Analysis
from casino_tui.tournament.screens.poker import PokerTournamentScreen
from casino_tui.tournament.screens.wording import estimate
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.kit.text import Line, Span


class PokerStopScreen(PokerTournamentScreen):
    """A few hands with short stacks, and a goal."""

    why_no_coach = NO_ADVICE

    def __init__(self, save: Save, at_the_end: Callable[[Analysis], object]) -> None:
        super().__init__(save, at_the_end)
        self._dressing = Dressing(save)
        self.heading, self.cloth = self._dressing.heading, self._dressing.venue.id
        self.analysis.catch_up()

    @property
    def has_a_coach(self) -> bool:
        """A run is a test."""
        return self._dressing.is_practice

    def hand_is_over(self) -> None:
        """The chance is worked out again."""
        super().hand_is_over()
        self.analysis.catch_up()

    def commands(self) -> list[Command]:
        """With the favours' keys."""
        return self._dressing.commands(super().commands(), self.use)

    def details(self) -> tuple[Line, Line]:
        """The hand and its big blind, and what it takes to go on."""
        hand, hands = self.tournament.hand.number, self.tournament.settings.hands
        blind = f", blind {self.tournament.big_blind(hand)}"
        goal = self._dressing.goal(self.app.size.width - len(self.heading) - 30)
        return [Span(f"Hand {hand} of {hands}", "text bold"), blind], goal

    def on_the_rail(self) -> Line:
        """The favours."""
        return self._dressing.rail(self.app.size.width, is_paid=not self.is_in_play)

    def result(self, extra: int = 0) -> list[Span]:
        """With what the favours added."""
        return super().result(sum(n.cents // 100 for n in self._dressing.acted().values()))

    def prompt(self) -> Line:
        """At the end, whether the goal is met."""
        standing = self.tournament.standing
        if self.is_in_play or standing.winner is None:
            return super().prompt()
        is_met = standing.meets_the_goal(self._dressing.rules)
        return [*self.result(), Span("You go on!" if is_met else "The stop is lost.", "gold bold")]

    def notices(self) -> list[Line]:
        """With what the favours have done and, at first, the twist and the tip."""
        lines, dressing = super().notices(), self._dressing
        if self.notice or self.coach.advice:
            return lines
        if news := dressing.news(self.app.look(), is_paid=not self.is_in_play):
            return [lines[0], news]
        if self.is_in_play and self.tournament.hand.number == 1 and not self.shown.view.board:
            return [dressing.opening, Span(dressing.venue.tip, "gold")]
        return lines

    def help_rows(self) -> list[Line]:
        """The stop, and the game."""
        return self._dressing.help_rows([PLAYING_HELP, *[COACH_HELP] * self.has_a_coach, GLOSSARY])

    def between_hands(self, scene: HoldemScene) -> HoldemScene:
        """The stacks have what the favours added, and the player's seat has its chance."""
        standing, seats = self.tournament.standing, self.tournament.settings.seats
        chips = dict(zip(seats, standing.chips, strict=True))
        near, *others = (seat._replace(stack=chips[seat.who].whole_dollars) for seat in scene.seats)
        chances = self.analysis.chances.get(standing.hands_played)
        if chances and standing.winner is None:
            figure = Span(estimate(chances[self._dressing.rules.seat]), "text bold")
            near = near._replace(note=[figure, Span(" go on", "dim")])
        return scene._replace(seats=[near, *others])

    def draw(self, canvas: Canvas) -> None:
        """The table, before the scenery."""
        super().draw(self._dressing.draw_scenery(canvas, 31 if canvas.height > 40 else 24))
