"""Money, in whole cents."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction

__all__ = ["Money"]


@dataclass(frozen=True, order=True, slots=True)
class Money:
    """An exact amount of play dollars.

    >>> str(Money.dollars(1250) + Money(50))
    '$1,250.50'
    """

    cents: int = 0

    @classmethod
    def dollars(cls, dollars: int) -> Money:
        """A whole number of dollars."""
        return cls(dollars * 100)

    @classmethod
    def sum(cls, amounts: Iterable[Money]) -> Money:
        """The total of some amounts."""
        return cls(sum([amount.cents for amount in amounts]))

    @property
    def whole_dollars(self) -> int:
        """The dollars in this amount, rounded down."""
        return self.cents // 100

    def __add__(self, other: Money) -> Money:
        return Money(self.cents + other.cents)

    def __sub__(self, other: Money) -> Money:
        return Money(self.cents - other.cents)

    def __neg__(self) -> Money:
        return Money(-self.cents)

    def __abs__(self) -> Money:
        return Money(abs(self.cents))

    def __bool__(self) -> bool:
        return self.cents != 0

    def __mul__(self, factor: int | Fraction) -> Money:
        cents, remainder = divmod(self.cents * factor.numerator, factor.denominator)
        if remainder:
            raise ArithmeticError(f"{self} times {factor} is not a whole number of cents")
        return Money(cents)

    def estimate(self, share: float) -> Money:
        """This amount times an average, to the nearest cent. For advice, never for payouts."""
        return Money(round(self.cents * Fraction(share)))

    def plain(self) -> str:
        """As a file holds it: `100` or `-102.50`."""
        return str(self).replace("$", "").replace(",", "")

    def signed(self) -> str:
        """As a gain or a loss: `+$5`, `-$5` or `$0`."""
        return f"+{self}" if self.cents > 0 else str(self)

    def __str__(self) -> str:
        dollars, cents = divmod(abs(self.cents), 100)
        sign = "-" if self.cents < 0 else ""
        return f"{sign}${dollars:,}.{cents:02}" if cents else f"{sign}${dollars:,}"


ZERO = Money(0)
ONE_DOLLAR = Money.dollars(1)
# Fifteen digits of cents: the most that every JSON reader and spreadsheet holds exactly.
LARGEST_AMOUNT = Money(10**15 - 1)
