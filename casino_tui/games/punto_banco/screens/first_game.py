"""The lesson at the Punto Banco table."""

from collections.abc import Callable
from pathlib import Path

from casino_tui.games.punto_banco import PuntoBancoGame, Side
from casino_tui.games.punto_banco.info import PUNTO_BANCO
from casino_tui.games.punto_banco.screens import HELP
from casino_tui.games.punto_banco.screens.art import lay_table
from casino_tui.games.punto_banco.screens.scene import (
    KIDNEY,
    Felt,
    PuntoBancoPlace,
    PuntoBancoScene,
)
from casino_tui.play.seats import Wager
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.room import Shape
from casino_tui.ui.table.first_game import BET, FirstGameScreen, Page
from casino_tui.ui.table.motion import Layout, Manner
from casino_tui.ui.table.moving import Shot

_COMMISSION = (
    "so Banker wins, and so do you.",
    "so you win: $9.50, as the casino keeps 5% of a Banker win, called commission.",
)
"""The lesson's words for a win on Banker, and what replaces them where commission is taken."""


class PuntoBancoLesson(FirstGameScreen[PuntoBancoGame, PuntoBancoScene]):
    """Five rounds under the table's own rules: the two hands, the values, a third card, a tie."""

    help_pages = HELP

    def __init__(self) -> None:
        lesson = Path(__file__).with_suffix(".txt")
        super().__init__(PUNTO_BANCO, self.casino.options.choices, lesson)
        self._felt = Felt(self.sitting.game)
        self._side: Side | None = None
        if self.sitting.game.rules.banker_pays < 1:
            self.pages = [p._replace(words=p.words.replace(*_COMMISSION)) for p in self.pages]

    def play(self, page: Page, then: Callable[[], object]) -> None:
        """Deal, or pick a side."""
        if page.cards:
            steps = self.deal(self._side)
            result = Shot(self._felt.result(steps), 2, Manner.PAY)
            self.film([*self._felt.shots(steps), result], then)
        else:
            self._felt.clear()
            self._side = next(side for side in Side if side[0] == page.key)
            then()

    def table_shape(self) -> Shape:
        """The table's own."""
        return KIDNEY

    def scene(self) -> PuntoBancoScene:
        """The round as far as it has been shown, or the bet."""
        seat = PuntoBancoPlace(self.guest, Wager(BET, self._side))
        return self._felt.scene([seat], None if self._felt.hands.player.cards else self._side)

    def lay_out(self, canvas: Canvas, scene: PuntoBancoScene) -> Layout:
        """The table."""
        return lay_table(canvas, scene)
