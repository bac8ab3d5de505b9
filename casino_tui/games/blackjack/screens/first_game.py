"""The lesson at the Blackjack table."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from casino_tui.games.blackjack import BlackjackGame, TableView
from casino_tui.games.blackjack.hand import HandView
from casino_tui.games.blackjack.info import BLACKJACK
from casino_tui.games.blackjack.screens import HELP
from casino_tui.games.blackjack.screens.art import HALF_MOON, lay_table
from casino_tui.games.blackjack.screens.coach_voice import MOVE_KEYS
from casino_tui.games.blackjack.screens.scene import (
    BlackjackScene,
    before_the_deal,
    playing_seats,
    shoe_of,
    shots_of,
    waiting_seat,
)
from casino_tui.play.seats import Wager
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.room import Shape
from casino_tui.ui.table.first_game import BET, FirstGameScreen, Page
from casino_tui.ui.table.motion import Layout, Manner
from casino_tui.ui.table.moving import Shot

_MOVES = {key: move for move, key in MOVE_KEYS.items()}


class BlackjackLesson(FirstGameScreen[BlackjackGame, BlackjackScene]):
    """Six hands under the usual rules: stand, hit, an ace, double, split and a blackjack."""

    help_pages = HELP

    def __init__(self) -> None:
        super().__init__(BLACKJACK, {}, Path(__file__).with_suffix(".txt"))
        self._view: TableView | None = None

    def play(self, page: Page, then: Callable[[], object]) -> None:
        """Deal, or make a move."""
        show = partial(setattr, self, "_view")
        steps = self.deal() if page.cards else self.sitting.act(_MOVES[page.key])
        sweep = [Shot(partial(show, before_the_deal(steps[0].view)), 1, Manner.MOVE)]
        last = Shot(partial(show, steps[-1].view), 0 if self.sitting.game.turn else 2, Manner.PAY)
        self.film([*(sweep if page.cards else ()), *shots_of(steps, show), last], then)

    def table_shape(self) -> Shape:
        """The table's own."""
        return HALF_MOON

    def scene(self) -> BlackjackScene:
        """The round as far as it has been shown, or the first bet."""
        view, rules = self._view, self.sitting.game.rules
        shoe = shoe_of(rules, 52 * rules.decks)
        if view is None:
            seat = waiting_seat(self.guest, Wager(BET), "", is_turn=True)
            return BlackjackScene(rules, HandView(), False, [seat], shoe, is_bare=True)
        seats = playing_seats(view, [self.guest])
        return BlackjackScene(rules, view.dealer, view.hole_is_hidden, seats, shoe)

    def lay_out(self, canvas: Canvas, scene: BlackjackScene) -> Layout:
        """The table."""
        return lay_table(canvas, scene)
