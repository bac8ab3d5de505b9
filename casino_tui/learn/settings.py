"""What the learner has chosen. It is kept in the history file."""

from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from casino_tui.errors import Refusal
from casino_tui.learn.planner.ramp import USUAL_BANKROLL, USUAL_RAMP, Ramp, read_bankroll, read_ramp
from casino_tui.store.history.learning import Learning

T = TypeVar("T")
_PACES = 3.0, 2.0, 1.5, 1.0, 0.75, 0.5, 0.3
_USUAL_PACE = 1.0


class LearnerSettings:
    """The pace of cards, the ramp and the bankroll. A stored value that is bad is the default."""

    def __init__(self, learning: Learning) -> None:
        self._learning, self._kept = learning, learning.settings()
        self.learner = learning.name

    @property
    def pace(self) -> float:
        """The seconds for which a card is shown."""
        return self.pace_for(_USUAL_PACE)

    def pace_for(self, mark: float) -> float:
        """The pace that was chosen or, until one is, the slowest that meets a drill's mark."""
        chosen = (pace for pace in _PACES if str(pace) == self._kept.get("pace"))
        return next(chosen, max(pace for pace in _PACES if pace <= mark))

    def change_pace(self, steps: int, mark: float = _USUAL_PACE) -> None:
        """Go faster or, with negative steps, slower."""
        at = min(max(_PACES.index(self.pace_for(mark)) + steps, 0), len(_PACES) - 1)
        self._keep("pace", str(_PACES[at]))

    @property
    def ramp(self) -> Ramp:
        """The units bet at each true count."""
        return self._read("ramp", read_ramp, USUAL_RAMP)

    @ramp.setter
    def ramp(self, ramp: Ramp) -> None:
        self._keep("ramp", ",".join(map(str, ramp)))

    @property
    def bankroll(self) -> int:
        """In units."""
        return self._read("bankroll", read_bankroll, USUAL_BANKROLL)

    @bankroll.setter
    def bankroll(self, units: int) -> None:
        self._keep("bankroll", str(units))

    def _read(self, name: str, read: Callable[[str], T], usual: str) -> T:
        with suppress(Refusal):
            return read(self._kept.get(name, usual))
        return read(usual)

    def _keep(self, name: str, value: str) -> None:
        self._kept[name] = value
        self._learning.keep_setting(name, value)
