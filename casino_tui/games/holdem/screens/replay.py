"""A past hand of Hold'em, from the seat of the person whose hand it was."""

from collections.abc import Iterator, Sequence
from typing import cast

from casino_tui.cards import Card
from casino_tui.cast.characters import Contestant
from casino_tui.games.holdem.game import HoldemGame
from casino_tui.games.holdem.rooms import cloth_for
from casino_tui.games.holdem.screens import GLOSSARY, wording
from casino_tui.games.holdem.screens.art import SHAPE, HoldemScene, lay_table
from casino_tui.games.holdem.screens.staging import HandShown, all_in_chances
from casino_tui.games.holdem.view import MOST_SEATS, HoldemView, Unit
from casino_tui.player import name_key
from casino_tui.rounds import Moved, Ruling, Step
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.room import Shape
from casino_tui.ui.kit.text import Line
from casino_tui.ui.table.motion import Layout
from casino_tui.ui.table.replay import Frame, ReplayScreen


def frames_of(
    steps: Sequence[Step[HoldemView]], seat: int | None, hole: Sequence[Card], unit: Unit
) -> Iterator[tuple[int, Frame[HoldemScene]]]:
    """A whole hand from one seat, each frame with its step. The deal and the flop are one each.

    Of more than six seats, it shows this one and those that put in the most.
    """
    shown, chances, seats = HandShown(unit), all_in_chances(steps), steps[-1].view.seats
    involved = sorted(range(len(seats)), key=lambda at: (at != seat, -seats[at].put_in))
    chairs = [(Contestant(*seats[at][:2]), 0) for at in sorted(involved[:MOST_SEATS])]
    for number, step in enumerate(steps):
        for shot in shown.shots([step], chances):
            shot.change()
            is_dealing = any(each.is_in and len(each.cards) < 2 for each in step.view.seats)
            if not is_dealing and len(step.view.board) not in (1, 2):
                scene = shown.scene(chairs, "" if seat is None else seats[seat].name, hole)
                mover = seats[step.event.seat].name if isinstance(step.event, Moved) else ""
                yield number, Frame(scene, shown.words, mover)


class HoldemReplay(ReplayScreen[HoldemScene]):
    """It shows no card that they did not see."""

    help_pages = (GLOSSARY,)

    def frames(self) -> Iterator[Frame[HoldemScene]]:
        """From their own seat."""
        game, key = cast(HoldemGame, self.finished.game), name_key(self.past.name)
        view = game.view()
        seat = next((at for at, each in enumerate(view.seats) if name_key(each.name) == key), None)
        own = {} if seat is None else {seat: game.hole(seat)}
        self.cloth = cloth_for(view.big_blind)
        self._verdict = wording.verdict(view, own, Unit.DOLLARS)
        hole = next(iter(own.values()), ())
        return (frame for _, frame in frames_of(self.finished.steps, seat, hole, Unit.DOLLARS))

    def better_play(self, ruling: Ruling) -> str:
        """Such as `It was better to fold`."""
        return f"It was better to {ruling.best}"

    def right_play(self, ruling: Ruling) -> str:
        """A close choice is all right."""
        if ruling.chosen == ruling.best:
            return "The coach would have done the same."
        return f"That was all right. The coach would {ruling.best}, but it is close."

    def prompt(self) -> Line:
        """What happened in this step."""
        return super().prompt() or "The hand is over."

    def notices(self) -> list[Line]:
        """At the end, why the hand was won."""
        return super().notices() if super().prompt() else [self._verdict, *super().notices()]

    def table_shape(self) -> Shape:
        """As at the table."""
        return SHAPE

    def lay_out(self, canvas: Canvas, scene: HoldemScene) -> Layout:
        """The table."""
        return lay_table(canvas, scene)
