"""Punto Banco at a tournament's table."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from casino_tui.games.punto_banco import PuntoBancoGame
from casino_tui.games.punto_banco.screens import HELP
from casino_tui.games.punto_banco.screens.art import lay_hands
from casino_tui.games.punto_banco.screens.scene import Felt, PuntoBancoScene, verdict
from casino_tui.rounds import Step
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.table.cards import size_within
from casino_tui.ui.table.motion import Layout
from casino_tui.ui.table.moving import Shot
from casino_tui.ui.table.tournament import STACK_ROWS, CardRoom, TournamentDealer


class PuntoBancoDealer(TournamentDealer[PuntoBancoGame]):
    """The two hands, which the last bet deals to their end."""

    help_pages = HELP
    goal = "Which hand will end nearer to 9, Player or Banker?"
    _felt: Felt | None = None

    @property
    def shown(self) -> "_TwoHands | None":
        """What lies on the felt."""
        felt = self._felt
        return _TwoHands(felt.scene([])) if felt and felt.hands.player.cards else None

    @property
    def verdict(self) -> str:
        """How the hand ended, in words."""
        return verdict(self._felt.hands) if self._felt else ""

    def shots(self, steps: Sequence[Step[Any]]) -> tuple[list[Shot], Callable[[], object]]:
        """The whole deal, and then its result."""
        self._felt = Felt(self.game)
        return self._felt.shots(steps), self._felt.result(steps)


@dataclass(frozen=True)
class _TwoHands:
    scene: PuntoBancoScene

    def of_seat(self, seat: int) -> None:
        return None

    def lay(self, layout: Layout, room: CardRoom) -> tuple[Canvas, bool]:
        canvas = room.canvas.part(0, 0, height=room.canvas.height - STACK_ROWS * room.has_stacks)
        size = size_within(canvas.width // 7 + 1, canvas.height - 3)
        top = max((canvas.height - size.height - 6) // 2, 0)
        lay_hands(layout, canvas.part(1, top, canvas.width - 2, size.height + 2), self.scene, size)
        return canvas.part(0, top + size.height + 2), room.has_stacks
