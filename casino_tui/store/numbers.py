"""Amounts and counts as people and programs write them. What is ambiguous is refused."""

import re
from decimal import ROUND_HALF_UP, Decimal

from casino_tui.errors import Refusal
from casino_tui.money import LARGEST_AMOUNT, Money

LARGEST_COUNT = 10**15

# Few files need these patterns, so the launch does not compile them.
_SIGNED = r"(?P<before>[-+]?)\s*\$?\s*(?P<after>-?)(?P<number>.*?)\s*\$?"
_EITHER_MARK = r"[1-9]\d{0,2}[.,]\d{3}"
_NOTATIONS = {
    mark: (
        rf"(?P<whole>\d*|[1-9]\d{{0,2}}(?P<gap>[{gaps}'’\s])\d{{3}}(?:(?P=gap)\d{{3}})*)"
        rf"(?:[{mark}](?P<part>\d*))?(?P<power>[eE][-+]?\d+)?"
    )
    for mark, gaps in ((".", ","), (",", "."))
}


def parse_amount(text: str, separator: str) -> Money:
    """An amount of money, to the cent, from a file with this separator."""
    if text.isdecimal() and len(text) < 14:
        return Money(int(text) * 100)
    dollars, _, cents = text.partition(".")
    if len(cents) in (1, 2) and len(text) < 14 and (dollars + cents).isdecimal():
        return Money(int(dollars + cents.ljust(2, "0")))  # Most other rows, and much quicker.
    number, _ = _read_number(text, separator)
    amount = Money(int(number.quantize(Decimal("0.01"), ROUND_HALF_UP) * 100))
    if abs(amount) > LARGEST_AMOUNT:
        raise Refusal(f"{_quoted(text)} is too large")
    return amount


def parse_count(text: str, separator: str) -> int:
    """A whole number that is not negative."""
    if text.isdecimal() and len(text) < 16:
        return int(text)
    number, _ = _read_number(text, separator)
    if number < 0 or number % 1 or "$" in text:
        raise Refusal(f"{_quoted(text)} is not a whole number from 0 up")
    return int(number)


def decimal_mark(text: str, separator: str) -> str | None:
    """The decimal mark that a readable amount shows, if it shows one."""
    return _read_number(text, separator)[1]


def _read_number(text: str, separator: str) -> tuple[Decimal, str | None]:
    if not text:
        raise Refusal("is empty")
    if len(text) > 100:
        raise Refusal(f"{_quoted(text)} is too long for a number")
    # Spreadsheets write a typographic minus, an apostrophe before a number that is kept as text,
    # and accountants' brackets and dash for nothing.
    plain = re.sub(r"^\((.*)\)$", r"-\1", text.replace("−", "-").removeprefix("'"))
    plain = re.sub(r"^\$\s*-$", "0", plain)
    signed = re.fullmatch(_SIGNED, plain)
    assert signed is not None
    digits, sign = signed["number"], signed["before"] + signed["after"]
    groups_thousands = "," in digits and (separator == "," or "$" in text.rstrip("$"))
    if re.fullmatch(_EITHER_MARK, digits) and not groups_thousands:
        whole = digits.replace(",", "").replace(".", "")
        raise Refusal(
            f"{_quoted(text)} could mean two amounts: write {whole}, or only two decimals"
        )
    for mark in "." if separator == "," else ".,":
        found = re.fullmatch(_NOTATIONS[mark], digits)
        if found and (found["whole"] or found["part"]) and len(sign) < 2:
            whole, power = re.sub(r"\D", "", found["whole"]), found["power"] or "e0"
            exponent = max(min(int(power[1:]), 1000), -1000)
            number = Decimal(f"{sign}0{whole}.{found['part'] or 0}e{exponent}")
            if abs(number) > LARGEST_COUNT:
                raise Refusal(f"{_quoted(text)} is too large")
            return number, mark if mark in digits else None
    raise Refusal(f"{_quoted(text)} is not a number")


def _quoted(text: str) -> str:
    return f"'{text}'" if len(text) <= 24 else f"'{text[:21]}...'"
