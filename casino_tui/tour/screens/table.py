"""A stop's table and its podium: a tournament's, on the stop's own felt."""

from collections.abc import Callable

from casino_tui.tour.saves import SavedTour
from casino_tui.tour.screens import wording
from casino_tui.tour.stops import STOPS, Stop
from casino_tui.tournament.commentary import Commentary
from casino_tui.tournament.saves import Save
from casino_tui.tournament.screens.coach import Analysis
from casino_tui.tournament.screens.ending import EndingScreen
from casino_tui.tournament.screens.review import worst_bets
from casino_tui.tournament.screens.screen import TournamentScreen
from casino_tui.tournament.screens.wording import what_is_to_come
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.kit.text import Line, Span, fitting, joined, key_hint
from casino_tui.words import counted, ordinal


class StopScreen(TournamentScreen):
    """With `met`, which is how the rivals last did against the player, it is part of a run."""

    def __init__(
        self,
        stop: Stop,
        met: dict[str, bool] | None,
        save: Save,
        at_the_end: Callable[[Analysis], object],
    ) -> None:
        super().__init__(save, at_the_end, Commentary(save.tournament, stop.idea.lesson, met))
        self.heading, self.cloth = stop.name, stop.id
        self._stop, self._is_in_a_run = stop, met is not None

    @property
    def why_no_advice(self) -> str:
        """A run is a test."""
        words = "In a run the coach speaks only afterwards. P on the map practises with it."
        return words if self._is_in_a_run else ""

    def details(self) -> tuple[Line, Line]:
        """The hand, what it takes to go on, and what lies ahead."""
        hand, _ = super().details()
        goal = Span(wording.goal(self._stop) if self._is_in_a_run else "Practice", "gold")
        ahead = what_is_to_come(self.settings, self.shown.standing)
        room = self.app.size.width - len(self.heading) - 22
        return hand, fitting(room, *(joined([goal, each], " · ") for each in ahead), goal)

    def prompt(self) -> Line:
        """After a hand, with the chance of going on. The seats show only that of winning."""
        line, standing = super().prompt(), self.shown.standing
        chance = self.analysis.to_go_on.get(standing.hands_played)
        if chance is None or self.shown.nets is None or self.is_skipping:
            return line
        ways = wording.chance_to_go_on(chance, is_sure=len(standing.order) <= self._stop.going_on)
        return fitting(self.app.size.width - 2, *(joined([line, way], " ") for way in ways), line)

    def notices(self) -> list[Line]:
        """The stop's idea when it comes up, and at the last bet the place that is enough."""
        seat, stop = self.tournament.actor, self._stop
        is_free = (self.entry or self.decision) and not (self.notice or self.voice.advice())
        if not is_free or seat is None:
            return super().notices()
        view = self.tournament.view(seat)
        lines: list[Line] = []
        if self._is_in_a_run and stop.going_on > 1 and self.entry and view.hand == view.hands:
            lines.append(Span(wording.place_that_is_enough(stop), "gold"))
        if stop.idea.comes_up(view, seat):
            lines.append([Span("Coach", "gold bold"), f": {stop.idea.pointer}"])
        return lines or super().notices()


class StopEndingScreen(EndingScreen):
    """The podium, with what the result means for the run."""

    def __init__(
        self, analysis: Analysis, traveller: SavedTour, go_on: Callable[[], object]
    ) -> None:
        super().__init__(analysis, {}, go_on)
        assert traveller.run is not None
        self._traveller, self._go_on = traveller, go_on
        self._stop = STOPS[traveller.run.tries[-1].stop]
        self.heading, self.cloth = self._stop.name, self._stop.id

    def commands(self) -> list[Command]:
        """On with the run, in place of a rematch."""
        others = (each for each in super().commands() if each.key not in ("r", "enter"))
        return [Command("enter", "Go on", self._go_on, (" ", "escape")), *others]

    def details(self) -> tuple[Line, Line]:
        """The tickets that are left."""
        assert self._traveller.run is not None
        return "", wording.tickets(self._traveller.run)

    def notices(self) -> list[Line]:
        """The verdict, and the stars."""
        run = self._traveller.run
        assert run is not None
        played, place = run.tries[-1], f"You came {ordinal(run.tries[-1].place)}"
        if run.is_won:
            verdict = Span("You have won the final, and the Tour!", "gold bold")
        elif played.place == 1:
            verdict = Span(
                "You win! That earns a favour, and this stop's felt and trophy.", "good bold"
            )
        elif played.went_on:
            verdict = Span(f"{place}, and go on to {STOPS[run.stop].name}.", "good bold")
        elif run.tickets:
            left = counted(run.tickets, "ticket")
            verdict = Span(f"{place}, which is not enough. You have {left} left.", "bad bold")
        else:
            verdict = Span(f"{place}, and that was your last ticket.", "bad bold")
        third = None if played.given_away is None else played.stars[2]
        offer = key_hint("i", "Review your bets") if worst_bets(self._analysis) else ""
        return [verdict, joined([wording.stars([*played.stars[:2], third]), offer], "      ")]
