"""A trip to a Blackjack table, and its numbers as people type them."""

import re
from dataclasses import dataclass
from fractions import Fraction

from casino_tui.errors import Refusal
from casino_tui.money import Money

USUAL_ROUNDS_PER_HOUR = 70
MOST_HOURS, MOST_ROUNDS = 200, 20_000
MOST_MONEY = Money.dollars(10**9)
_HOUR_WORDS = "one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905
_NUMBER = r"(\d{1,12}|\d{1,3}(,\d{3}){1,3})(\.\d{0,6})?|\.\d{1,6}"


@dataclass(frozen=True)
class Trip:
    """The same bet on every round, until the time is up or the bet cannot be paid."""

    bankroll: Money = Money.dollars(600)  # noqa: RUF009
    bet: Money = Money.dollars(15)  # noqa: RUF009
    hours: Fraction = Fraction(4)
    rounds_per_hour: int = USUAL_ROUNDS_PER_HOUR

    def __post_init__(self) -> None:
        if self.bet > self.bankroll:
            raise Refusal(f"A bet of {self.bet} is more than the {self.bankroll} that you take.")
        if self.rounds < 1:
            raise Refusal(f"At {self.rounds_per_hour:,} an hour, that is no time for one round.")
        if self.rounds > MOST_ROUNDS:
            raise Refusal(f"That is {self.rounds:,} rounds, and the most is {MOST_ROUNDS:,}.")

    @property
    def rounds(self) -> int:
        """The whole rounds that there is time for."""
        return int(self.hours * self.rounds_per_hour)

    @property
    def hours_in_words(self) -> str:
        """Such as `four`, `2.5` or `20`."""
        if self.hours.denominator == 1 and self.hours <= len(_HOUR_WORDS):
            return _HOUR_WORDS[int(self.hours) - 1]
        return f"{float(self.hours):g}"

    def __str__(self) -> str:
        hours = f"{self.hours_in_words} hour{'' if self.hours == 1 else 's'}"
        return f"{self.bankroll} at a {self.bet} table for {hours}"


def read_money_taken(typed: str) -> Money:
    """Such as `600`, `$1,250.50` or `2k`."""
    cents = 100 * _dollars(typed)
    if cents.denominator != 1 or not 100 <= cents <= MOST_MONEY.cents:
        raise Refusal(f"The bankroll, the money that you take, is from $1 to {MOST_MONEY}.")
    return Money(int(cents))


def read_bet(typed: str) -> Money:
    """Whole dollars, as at the tables, so that every payout is whole cents."""
    dollars = _dollars(typed)
    if dollars.denominator != 1 or not 1 <= dollars <= MOST_MONEY.whole_dollars:
        raise Refusal("The bet is a whole number of dollars, from $1 to the money that you take.")
    return Money.dollars(int(dollars))


def read_hours(typed: str) -> Fraction:
    """Such as `4`, `2.5` or `four hours`."""
    text = re.sub(r"\s*(hours?|hrs?|h)$", "", typed.strip().lower())
    hours = Fraction(_HOUR_WORDS.index(text) + 1) if text in _HOUR_WORDS else _number(text)
    if not 0 < hours <= MOST_HOURS:
        raise Refusal(f"The hours are a number such as 4 or 2.5, above 0 and up to {MOST_HOURS}.")
    return hours


def _dollars(typed: str) -> Fraction:
    text = re.sub(r"^\$\s*|\s*(\$|dollars?)$", "", typed.strip().lower())
    return _number(text.removesuffix("k").rstrip()) * (1000 if text.endswith("k") else 1)


def _number(text: str) -> Fraction:
    """What is no number reads as 0, which every reader refuses."""
    return Fraction(text.replace(",", "") if re.fullmatch(_NUMBER, text) else 0)
