"""What the planner is given, as people type it: a bet ramp, a bankroll, a trip, and their flags."""

import re
from argparse import BooleanOptionalAction
from dataclasses import dataclass
from fractions import Fraction

from casino_tui.cards import words
from casino_tui.errors import Refusal
from casino_tui.games.blackjack.info import BLACKJACK
from casino_tui.money import Money
from casino_tui.rounds.info import JOBS, Argument, Tool, how_many
from casino_tui.words import noun_for

Ramp = tuple[int, ...]
"""The units bet at true counts of 0 or less, 1, 2 and so on, with the last for all above."""

USUAL_RAMP, USUAL_BANKROLL = "1,2,4,8,12", "500"
USUAL_ROUNDS = 20_000_000
_MOST_STEPS, MOST_UNITS, _LARGEST_BANKROLL = 20, 1000, 10**9
# A dash that touches only the number after it is a minus sign.
_BETWEEN_STEPS = r"(?<=\d)([-\N{EN DASH}/;:]| [-\N{EN DASH}/] )"
_GROUPED_DIGITS = r"\d{1,11}|\d{1,8}([, ]\d{2,3}){0,3}[, ]\d{3}"


def read_ramp(typed: str) -> Ramp:
    """Such as `1,2,4,8,12` or `1-2-4-8-12`."""
    if "$" in typed:
        raise Refusal(
            "A ramp is in units, not dollars. If your unit is $10, type 1,2,4 for $10, $20 and $40."
        )
    if spread := re.fullmatch(r"\s*(\d{1,4})\s*(?:[-\N{EN DASH}:]|to)\s*(\d{1,4})\s*", typed):
        raise Refusal(
            f"From {spread[1]} to {spread[2]} leaves out the bets between. "
            f"Type a bet for each true count, as in {USUAL_RAMP}."
        )
    steps = words(re.sub(_BETWEEN_STEPS, ",", typed))
    if part := next((step for step in steps if re.fullmatch(r"\d{0,4}\.\d{1,4}", step)), None):
        raise Refusal(f"A ramp has whole bets, and {part} is not one. Choose a smaller unit.")
    if "000" in steps:
        raise Refusal("In a ramp a comma starts the next bet, so type 1000 without one.")
    ramp = tuple(int(step) if step.isdecimal() and len(step) < 9 else -1 for step in steps)
    if not (any(ramp) and len(ramp) <= _MOST_STEPS and all(0 <= n <= MOST_UNITS for n in ramp)):
        raise Refusal(
            f"A ramp is up to {_MOST_STEPS} whole bets from 0 to {MOST_UNITS:,}, not all 0, "
            f"as in {USUAL_RAMP}."
        )
    return ramp


def read_bankroll(typed: str) -> int:
    """A number of units, such as `500`, `5,000 units` or `5k`."""
    if "$" in typed:
        raise Refusal(
            "A bankroll is in units, not dollars. If your unit is $10, type 500 for $5,000."
        )
    number, units = re.sub(r"\s*units?$", "", typed.strip().lower()), 0
    if thousands := re.fullmatch(r"(\d{1,7}(\.\d{1,3})?) ?k", number):
        units = int(1000 * Fraction(thousands[1]))
    elif re.fullmatch(_GROUPED_DIGITS, number):
        units = int(re.sub("[, ]", "", number))
    if not 1 <= units <= _LARGEST_BANKROLL:
        raise Refusal(f"A bankroll is a whole number of units, from 1 to {_LARGEST_BANKROLL:,}.")
    return units


def units_at(ramp: Ramp, true_count: int) -> int:
    """The bet at a true count that is rounded down."""
    return ramp[min(max(true_count, 0), len(ramp) - 1)]


USUAL_ROUNDS_PER_HOUR = 70
_MOST_HOURS, MOST_ROUNDS = 200, 20_000
_MOST_MONEY = Money.dollars(10**9)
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
        hours = f"{self.hours_in_words} {noun_for(self.hours, 'hour')}"
        return f"{self.bankroll} at a {self.bet} table for {hours}"


def read_money_taken(typed: str) -> Money:
    """Such as `600`, `$1,250.50` or `2k`."""
    cents = 100 * _dollars(typed)
    if cents.denominator != 1 or not 100 <= cents <= _MOST_MONEY.cents:
        raise Refusal(f"The bankroll, the money that you take, is from $1 to {_MOST_MONEY}.")
    return Money(int(cents))


def read_bet(typed: str) -> Money:
    """Whole dollars, as at the tables, so that every payout is whole cents."""
    dollars = _dollars(typed)
    if dollars.denominator != 1 or not 1 <= dollars <= _MOST_MONEY.whole_dollars:
        raise Refusal("The bet is a whole number of dollars, from $1 to the money that you take.")
    return Money.dollars(int(dollars))


def read_hours(typed: str) -> Fraction:
    """Such as `4`, `2.5` or `four hours`."""
    text = re.sub(r"\s*(hours?|hrs?|h)$", "", typed.strip().lower())
    hours = Fraction(_HOUR_WORDS.index(text) + 1) if text in _HOUR_WORDS else _number(text)
    if not 0 < hours <= _MOST_HOURS:
        raise Refusal(f"The hours are a number such as 4 or 2.5, above 0 and up to {_MOST_HOURS}.")
    return hours


def _dollars(typed: str) -> Fraction:
    text = re.sub(r"^\$\s*|\s*(\$|dollars?)$", "", typed.strip().lower())
    return _number(text.removesuffix("k").rstrip()) * (1000 if text.endswith("k") else 1)


def _number(text: str) -> Fraction:
    """What is no number reads as 0, which every reader refuses."""
    return Fraction(text.replace(",", "") if re.fullmatch(_NUMBER, text) else 0)


_COUNTING = (
    how_many("--rounds", USUAL_ROUNDS),
    JOBS,
    Argument("--ramp", "units bet at true counts of 0 or less, 1, 2 and so on", default=USUAL_RAMP),
    Argument(
        "--indices",
        "leave the chart where the count says so",
        action=BooleanOptionalAction,
        default=True,
    ),
    Argument("--bankroll", "default: %(default)s", "UNITS", default=USUAL_BANKROLL),
)
_TRIP = (
    Argument("--bankroll", "the money that you take", "DOLLARS", required=True),
    Argument("--bet", "your bet on every round", "DOLLARS", required=True),
    Argument("--hours", "how long you play, such as 4 or 2.5", required=True),
    how_many("--rounds-per-hour", USUAL_ROUNDS_PER_HOUR)._replace(most=10_000),
)
TOOLS = (
    Tool(
        "odds indices",
        "Blackjack's Hi-Lo indices",
        "learn.counting.command:odds_indices",
        rules_of=BLACKJACK.id,
    ),
    Tool(
        "simulate counting",
        "count cards at Blackjack, with Hi-Lo",
        "learn.counting.command:simulate_counting",
        _COUNTING,
        BLACKJACK.id,
    ),
    Tool(
        "simulate trip",
        "how some hours at a Blackjack table may end",
        "learn.planner.command:simulate_trip",
        _TRIP,
        BLACKJACK.id,
    ),
)
