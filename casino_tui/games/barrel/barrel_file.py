"""Barrel files: rows of `category,company,value`."""

from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path

from casino_tui.errors import FileError, Refusal
from casino_tui.games.barrel.rules import CARDS_EACH, FEWEST_PARTICIPANTS, Barrel, GiftCard
from casino_tui.money import ZERO
from casino_tui.store.files import decode, read_bytes
from casino_tui.store.numbers import parse_amount
from casino_tui.store.rows import Heading, Problem, Sheet

DEFAULT_BARREL = Path(__file__).with_name("default_barrel.csv")


def read_barrel(
    path: Path = DEFAULT_BARREL, tell: Callable[[str], object] = lambda notice: None
) -> tuple[GiftCard, ...]:
    """A file's gift cards, in its order. The first bad row raises `FileError`.

    `tell` hears of any heading that was taken for a column without naming it.
    """
    data = read_bytes(path)
    if data is None:
        raise FileError(f"There is no barrel file at {path}.")
    cards, sheet = [], Sheet(decode(path, data), _HEADINGS, _parse_card)
    for notice in sheet.layout.notices:
        tell(f"In {path.name}, {notice}.")
    for _, row in sheet.rows():
        if not isinstance(row, Problem):
            cards.append(row)
        elif row.needs_mending:
            raise FileError(f"{path.name}, {row}.")
    if len(cards) < (needed := FEWEST_PARTICIPANTS * CARDS_EACH):
        raise FileError(
            f"A barrel needs {CARDS_EACH} cards for each participant, so at least {needed}; "
            f"{path.name} has {len(cards)}."
        )
    return tuple(cards)


standard_barrel = cache(read_barrel)


def gift_cards(own: Sequence[GiftCard]) -> Sequence[GiftCard]:
    """The player's own cards or, if they gave none, the standard ones."""
    return own or standard_barrel()


def room_for(own: Sequence[GiftCard]) -> int:
    """How many can play with those."""
    return Barrel(gift_cards(own)).room_for


def _parse_card(category: str, company: str, value: str, separator: str) -> GiftCard:
    if not category or not company:
        raise Refusal(f"the {'company' if category else 'category'} is empty")
    try:
        amount = parse_amount(value, separator)
    except Refusal as cause:
        raise Refusal(f"the value {cause}") from None
    if amount <= ZERO:
        raise Refusal(f"the value must be above $0, not {amount}")
    return GiftCard(category, company, amount)


_HEADINGS = (
    Heading("category", ("type",)),
    Heading("company", ("brand", "store")),
    Heading("value", ("amount", "valueusd"), never="quantity|count|number|code|pin"),
)
