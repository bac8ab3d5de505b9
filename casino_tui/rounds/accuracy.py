"""How well someone decides."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True)
class Accuracy:
    """How many decisions were no mistake."""

    right: int = 0
    made: int = 0

    def after(self, right: bool) -> Accuracy:
        """With one more decision."""
        return Accuracy(self.right + right, self.made + 1)

    def __str__(self) -> str:
        return (
            f"{100 * self.right // self.made}% ({self.right} of {self.made})" if self.made else "-"
        )
