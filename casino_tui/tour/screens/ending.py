"""The podium after a stop, and the end of a run: a ceremony, or else what beat the player."""

from collections.abc import Callable
from datetime import date
from random import Random

from humanize import ordinal

from casino_tui.cast import Banter, Occasion, character_named
from casino_tui.player import name_key
from casino_tui.tour.codes import line_to_share
from casino_tui.tour.history import TITLES
from casino_tui.tour.record import ranking_of
from casino_tui.tour.run import Run, Try, stop_of, venue_of
from casino_tui.tour.screens import HEADING, HELP, wording
from casino_tui.tour.screens.art import SCENERY_ROWS, draw_scenery
from casino_tui.tour.screens.cabinet import draw_cup
from casino_tui.tour.screens.runs import copy_the_line
from casino_tui.tour.venues import LEVELS, VENUES
from casino_tui.tournament.screens.coach import Analysis
from casino_tui.tournament.screens.ending import EndingScreen, worst_bets
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.columns import draw_columns
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.kit.help_page import lay_out, read_help
from casino_tui.ui.kit.playback import Cue
from casino_tui.ui.kit.screen import CasinoScreen
from casino_tui.ui.kit.text import Line, Span, cut_name, fitting, joined, key_hint, wrapped
from casino_tui.ui.table import portraits
from casino_tui.ui.table.moments import RIBBON_ROWS, Moment, Ribbon, draw_moment
from casino_tui.ui.table.portraits import Mood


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


_BEATS_OF_CONFETTI = 14


class RunEndScreen(CasinoScreen):
    """`run` is asked afresh, since the last stars may still be being judged."""

    heading, help_pages = HEADING, HELP

    def __init__(
        self,
        run: Callable[[], Run],
        name: str,
        to_the_map: Callable[[], object],
        again: Callable[[], object],
    ) -> None:
        super().__init__()
        self._run, self._player, self._to_the_map, self._again = run, name, to_the_map, again
        self._line = self.casino.to_share[f"{name}'s Tour"] = line_to_share(run())
        last = run().tries[-1] if run().tries else Try(0, 0, went_on=False)
        self.cloth = VENUES[last.venue].id
        self._rival = next(iter(last.beaten if run().is_won else last.lost_to), "")
        occasion = Occasion.OUT if run().is_won else Occasion.WON
        self._remark = Banter(Random(run().seed)).remark(self._rival, occasion)
        self._rank = self._rank_today()
        if run().is_won:
            self.playback.add([Cue(self.beat * _BEATS_OF_CONFETTI, lambda: None, moves=True)])

    def commands(self) -> list[Command]:
        """Another run, sharing, and the ways back."""
        is_won = self._run().is_won
        enter = ("The map", self._to_the_map) if is_won else ("Another run", self._again)
        return [
            Command("enter", *enter, commits=True),
            Command("m", "" if is_won else "The map", self._to_the_map),
            Command("c", "Copy the line", lambda: copy_the_line(self, self._player, self._run())),
            Command("escape", "Main menu", self.app.go_home),
        ]

    def details(self) -> tuple[Line, Line]:
        """Which Tour it was, and any place in the day's ranking."""
        return LEVELS[self._run().level].name, Span(self._rank, "gold bold")

    def notices(self) -> list[Line]:
        """What has opened or else the favours, and the line to share."""
        run, news = self._run(), wording.favours(self._run())
        if run.is_won and run.level + 1 < len(LEVELS):
            news = f"The {LEVELS[run.level + 1].name} is now open. It has harder rules."
        return [self.notice or news, Span(self._line, "gold bold")]

    def draw(self, canvas: Canvas) -> None:
        """Before the scenery of the last stop, if there is room for that."""
        if rows := SCENERY_ROWS * ((canvas.height >= 30) + (canvas.height >= 46)):
            draw_scenery(canvas.part(0, 0, height=rows), self.cloth)
        (self._draw_ceremony if self._run().is_won else self._draw_defeat)(canvas.part(0, rows))

    def _draw_ceremony(self, canvas: Canvas) -> None:
        run, is_roomy = self._run(), canvas.height >= 27
        face = portraits.MEDIUM if is_roomy else portraits.SMALL
        own = portraits.LARGE if is_roomy else portraits.MEDIUM
        height = RIBBON_ROWS + own.height + face.height + 8 + 2 * is_roomy
        page = canvas.middle(canvas.width, height)
        stage = page.part(0, RIBBON_ROWS + 1).middle(own.width + 18, page.height - RIBBON_ROWS - 1)
        stage.paste(0, 0, portraits.portrait(self._player, False, own, canvas.look, Mood.GLAD))
        draw_cup(stage.part(own.width + 2, 0, 16, own.height), run.level)
        y = RIBBON_ROWS + own.height + 1
        page.plate(y, Span(f"{cut_name(self._player, 30)}, {TITLES[run.level]}", "gold bold"))
        met = [name for each in run.tries[::-1] for name in (*each.lost_to, *each.beaten)]
        cast = [*filter(character_named, dict.fromkeys(met))][: canvas.width // (face.width + 2)]
        row = page.part(0, y + 2).middle((face.width + 2) * len(cast), page.height - y - 2)
        for at, name in enumerate(cast):
            seat = row.part(at * (face.width + 2), 0, face.width + 2)
            mood = Mood.GLUM if name == self._rival else Mood.GLAD
            seat.paste(1, 0, portraits.portrait(name, True, face, canvas.look, mood))
            seat.centre(face.height, name)
        page.plate(y + face.height + 4, self._words_of_the_rival())
        sparks = "crown", "logo0", "five", "white", "purple", "quarter"
        moment = Moment("CHAMPION", "crown", sparks, "ink")
        ribbon = Ribbon(moment, page.part(0, 0, height=RIBBON_ROWS))
        draw_moment(canvas, ribbon, self.playback.progress)

    def _draw_defeat(self, canvas: Canvas) -> None:
        run, face = self._run(), portraits.MEDIUM
        rows = [*map(_row, run.tries)][-(canvas.height - 12) :]
        page = canvas.middle(min(canvas.width, 74), len(rows) + 12)
        page.headline(0, "RUN OVER", "logo3")
        inside = page.part(0, 4).board()
        words = inside.part((face.width + 2) * bool(self._rival), 1)
        if self._rival:
            inside.paste(0, 0, portraits.portrait(self._rival, True, face, canvas.look, Mood.GLAD))
        why = "You gave it up." if run.was_given_up else run.tries[-1].why
        lines = Span(why, "text bold"), self._words_of_the_rival()
        for y, row in enumerate(row for line in lines for row in wrapped(line, words.width)):
            words.write(0, y, row)
        draw_columns(inside.part(0, face.height + 1), rows, "*<><<")

    def _words_of_the_rival(self) -> Line:
        name = Span(f"{self._rival}: ", "gold bold")
        return [name, Span(f'"{self._remark}"', "dim")] if self._remark else ""

    def _rank_today(self) -> str:
        if not (day := self._run().day):
            return ""
        ranking = ranking_of(self.casino.cashier, date.fromisoformat(day))
        own = (rank for rank, name, _ in ranking if name_key(name) == name_key(self._player))
        return next((f"{ordinal(rank)} of {len(ranking)} for {day}" for rank in own), "")


def _row(played: Try) -> list[Line]:
    return [
        VENUES[played.venue].name,
        ordinal(played.place),
        f"{played.chips:,}",
        Span("went on", "good") if played.went_on else Span("lost a ticket", "bad"),
        wording.star_marks(played.stars),
    ]
