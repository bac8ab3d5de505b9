"""Where the road and the stops lie on a map of some size."""

from math import cos, pi
from typing import NamedTuple

from casino_tui.tour.stops import STOPS


class Route(NamedTuple):
    """The road swings between near stops and far ones. Heights count pixels from the top."""

    width: int
    rows: int
    is_large: bool

    @property
    def landmark_height(self) -> int:
        """Every landmark has the same."""
        return 16 if self.is_large else 8

    @property
    def far(self) -> int:
        """The road's height at the second, fourth and sixth stops."""
        return max(self.landmark_height + 2, 2 * round(0.55 * self.rows))

    @property
    def near(self) -> int:
        """The road's height at the others."""
        return max(2 * (self.rows - max(self.rows // 7, 2)), self.far)

    @property
    def horizon(self) -> int:
        """Where the land begins."""
        return self.far - (6 if self.is_large else 3)

    def x(self, stop: float) -> int:
        """The column of a stop's middle, or of a place between two stops."""
        return round(self._margin + stop * self._spacing)

    def stop_at(self, x: int) -> float:
        """The reverse of `x`."""
        return (x - self._margin) / self._spacing

    def road(self, x: int) -> int:
        """The road's height in a column. It is level in front of each stop."""
        swing = min(max(1.7 * cos(pi * max(self.stop_at(x), 0)) + 0.45, -1), 1)
        return round(self.far + (self.near - self.far) * (swing + 1) / 2)

    @property
    def _margin(self) -> int:
        return max(self.width // 11, 7)

    @property
    def _spacing(self) -> float:
        return max(self.width - 1 - 2 * self._margin, 1) / (len(STOPS) - 1)
