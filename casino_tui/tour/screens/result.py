"""The podium after a stop."""

from collections.abc import Callable

from casino_tui.tour.run import Run, stop_of, venue_of
from casino_tui.tour.screens import HELP, wording
from casino_tui.tour.venues import VENUES
from casino_tui.tournament.screens.coach import Analysis
from casino_tui.tournament.screens.ending import EndingScreen
from casino_tui.tournament.screens.review import worst_bets
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.kit.help_page import lay_out, read_help
from casino_tui.ui.kit.text import Line, Span, fitting, joined, key_hint


class StopEndingScreen(EndingScreen):
    """With what the result means for the run. Practice has no `run`."""

    def __init__(
        self, analysis: Analysis, run: Callable[[], Run] | None, go_on: Callable[[], object]
    ) -> None:
        super().__init__(analysis, {}, go_on)
        self._run, self._go_on, venue = run, go_on, VENUES[venue_of(self._settings)]
        self.heading, self.cloth = venue.name if run else f"Practice: {venue.sign}", venue.id

    def commands(self) -> list[Command]:
        """On with the run, in place of a rematch."""
        others = (each for each in super().commands() if each.key not in ("r", "enter"))
        return [Command("enter", "Go on", self._go_on, (" ", "escape")), *others]

    def help_rows(self) -> list[Line]:
        """The Tour's."""
        return list(lay_out(read_help(HELP)))

    def details(self) -> tuple[Line, Line]:
        """The tickets that are left."""
        return "", wording.tickets(self._run()) if self._run else ""

    def notices(self) -> list[Line]:
        """The verdict, and the stars."""
        offer = key_hint("i", "Review your bets") if worst_bets(self._analysis) else ""
        if self._run is None:
            is_met = self._standing.meets_the_goal(stop_of(self._settings))
            return [f"In a run, that would {'go on' if is_met else 'cost a ticket'}.", offer]
        run = self._run()
        played = run.tries[-1]
        verdict: Line
        if run.is_won:
            verdict = Span("You have won the final, and the Tour!", "gold bold")
        elif played.went_on:
            prize = " First place also wins this venue's felt and trophy." * played.has_won
            verdict = Span(f"You go on.{prize}", "good bold")
        else:
            cost = "That costs a ticket." if run.tickets else "That was your last ticket."
            wordings = f"{played.why} {cost}", played.why
            verdict = fitting(self.app.size.width - 4, *(Span(w, "bad bold") for w in wordings))
        third = None if played.given_away is None else played.stars[2]
        return [verdict, joined([wording.stars([*played.stars[:2], third]), offer], "      ")]
