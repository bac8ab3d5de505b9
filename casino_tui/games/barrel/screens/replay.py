"""A past game of the Barrel."""

from collections.abc import Iterator
from typing import cast

from casino_tui.games.barrel import BarrelView, Fate
from casino_tui.games.barrel.barrel_file import gift_cards
from casino_tui.games.barrel.game import BarrelGame
from casino_tui.games.barrel.screens import HELP, wording
from casino_tui.games.barrel.screens.art import COUNTER, BarrelScene, brands_of, lay_table
from casino_tui.rounds import Dealt
from casino_tui.ui.kit.text import Line, cut_name
from casino_tui.ui.table.replay import NAME_WIDTH, Frame, ReplayScreen
from casino_tui.words import listed


class BarrelReplay(ReplayScreen[BarrelScene]):
    """Each draw, swap and verdict is a step."""

    shape = COUNTER
    help_pages = HELP
    lay_out = staticmethod(lay_table)

    def frames(self) -> Iterator[Frame[BarrelScene]]:
        """Whoever a step is about is on the stage."""
        drawn = cast(BarrelGame, self.finished.game).cards
        brands, on_show = brands_of([*gift_cards(self.casino.own_cards), *drawn]), 0

        def scene(view: BarrelView) -> BarrelScene:
            return BarrelScene(view.participants, on_show, brands, (), {}, view.cards_left)

        for step in self.finished.steps:
            event, view = step.event, step.view
            if isinstance(event, Dealt):
                on_show = int(event.to)
                name = cut_name(view.participants[on_show].name, NAME_WIDTH)
                yield Frame(scene(view), f"{name} draws {event.card}.")
            elif view.news and view.focus is not None:
                on_show = view.focus
                yield Frame(scene(view), wording.news(view, "").strip() or view.news)
        end = self.finished.steps[-1].view
        winners = [each.name for each in end.participants if each.fate is Fate.WON]
        yield Frame(scene(end), f"The game goes to {listed(winners) if winners else 'nobody'}.")

    def prompt(self) -> Line:
        """The news of a swap can take two rows, so it stands with the notices."""
        return wording.GOAL

    def notices(self) -> list[Line]:
        """What happened in this step."""
        return [super().prompt()]
