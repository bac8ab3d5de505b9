"""A past hand of Hold'em, from the seat of the person whose hand it was."""

from collections.abc import Iterator
from typing import cast

from casino_tui.cast.characters import Contestant
from casino_tui.games.holdem.game import HoldemGame
from casino_tui.games.holdem.rooms import ROOMS
from casino_tui.games.holdem.screens import GLOSSARY, wording
from casino_tui.games.holdem.screens.art import SHAPE, HoldemScene, lay_table
from casino_tui.games.holdem.screens.staging import HandShown, all_in_chances
from casino_tui.player import name_key
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.room import Shape
from casino_tui.ui.kit.text import Line
from casino_tui.ui.table.motion import Layout
from casino_tui.ui.table.replay import Frame, ReplayScreen


class HoldemReplay(ReplayScreen[HoldemScene]):
    """It shows no card that they did not see."""

    help_pages = (GLOSSARY,)

    def frames(self) -> Iterator[Frame[HoldemScene]]:
        """The deal and the flop are a step each."""
        game, steps, shown = cast(HoldemGame, self.finished.game), self.finished.steps, HandShown()
        view, chances = game.view(), all_in_chances(steps)
        chairs = [(Contestant(seat.name, seat.style), 0) for seat in view.seats]
        names = [name_key(each.player.name) for each in self.finished.entrants]
        own = {
            at: game.hole(at) for at, name in enumerate(names) if name == name_key(self.past.name)
        }
        near, hole = next(((view.seats[at].name, cards) for at, cards in own.items()), ("", ()))
        self.cloth = next((room.id for room in ROOMS if room.big_blind == view.big_blind), "")
        self._verdict = wording.verdict(view, own, "$")
        for step in steps:
            for shot in shown.shots([step], chances):
                shot.change()
                is_dealing = any(seat.is_in and len(seat.cards) < 2 for seat in step.view.seats)
                if not is_dealing and len(step.view.board) not in (1, 2):
                    yield Frame(shown.scene(chairs, near, hole), shown.words)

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
