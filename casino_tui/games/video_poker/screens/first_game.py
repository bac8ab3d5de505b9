"""A first game of video poker."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from casino_tui.games.video_poker import Hold, MachineView, VideoPokerGame
from casino_tui.games.video_poker.info import PAYTABLE, VIDEO_POKER
from casino_tui.games.video_poker.screens import HELP
from casino_tui.games.video_poker.screens.art import MachineScene, lay_machine
from casino_tui.rounds import Dealt, Moved
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.text import Span
from casino_tui.ui.table.first_game import BET, FirstGameScreen, Page
from casino_tui.ui.table.motion import Layout
from casino_tui.ui.table.moving import Shot


class VideoPokerLesson(FirstGameScreen[VideoPokerGame, MachineScene]):
    """Three hands on the usual machine: a high pair, a draw to a flush, and a low pair."""

    help_pages = HELP

    def __init__(self) -> None:
        lesson = Path(__file__).with_suffix(".txt")
        super().__init__(VIDEO_POKER, {PAYTABLE.name: PAYTABLE.default}, lesson)
        self._view = MachineView(bet=BET)

    def play(self, page: Page, then: Callable[[], object]) -> None:
        """Deal, hold a card, or draw."""
        if page.key.isdecimal():
            self._view = self._view._replace(held=self._view.held | [*Hold][int(page.key) - 1])
            then()
            return
        if page.cards:  # The last hand's cards go back anywhere, so this one's are put on top.
            self.sitting.game.shuffle_if_due()
            self.sitting.game.deck.move_to_top(page.cards)
        steps = self.deal() if page.cards else self.sitting.act(self._view.held)
        views = [step.view for step in steps if isinstance(step.event, Dealt | Moved)]
        show = partial(setattr, self, "_view")
        self.film([Shot(partial(show, view), 0.55) for view in (*views, steps[-1].view)], then)

    def scene(self) -> MachineScene:
        """The hand as far as it has been shown."""
        game, view = self.sitting.game, self._view
        status = Span(view.verdict.upper(), "chip bold") if view.paid else f"Your bet is {BET}."
        return MachineScene(game.paytable, view, status, can_hold=game.actor is not None)

    def lay_out(self, canvas: Canvas, scene: MachineScene) -> Layout:
        """The machine."""
        return lay_machine(canvas, scene)
