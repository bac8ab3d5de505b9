"""People: their names, their accounts and what a round does to them."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, TypeVar

from casino_tui.errors import Refusal
from casino_tui.money import LARGEST_AMOUNT, ONE_DOLLAR, Money

__all__ = ["Outcome", "Player"]

STARTING_BALANCE = Money.dollars(100)
LONGEST_NAME = 30
BEST_PAYOFF = 8  # A tie under Casino rules, or four doubled Blackjack hands.

# Control codes, line breaks, the marks that reverse a line's direction, and undecodable bytes.
_CONTROL = "[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]"
# What takes no room or leaves no mark: Unicode's default ignorable characters, and blank Braille.
_INVISIBLE = (
    "\xad\u034f\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200b-\u200f\u2060-\u2065\u206a-\u206f"
    "\u2800\u3164\ufe00-\ufe0f\ufeff\uffa0\U0001bca0-\U0001bca3\U0001d173-\U0001d17a"
    "\U000e0000-\U000e0fff"
)
# Those of them that shape the character before: joiners, variation selectors and a flag's tags.
_SHAPING = "\u180b-\u180f\u200c\u200d\ufe00-\ufe0f\U000e0020-\U000e01ef"


@dataclass(frozen=True, slots=True)
class Player:
    """A person's account, which serves every game."""

    name: str
    balance: Money = STARTING_BALANCE
    wins: int = 0

    @property
    def is_broke(self) -> bool:
        """Whether there is too little left for the smallest bet."""
        return self.balance < ONE_DOLLAR

    @property
    def largest_bet(self) -> Money:
        """Every whole dollar, unless a win could then outgrow what the player file holds."""
        return Money(max(_most_cents(self), 0) // 100 * 100)


@dataclass(frozen=True, slots=True)
class Outcome:
    """What one finished round of any game means for one player."""

    name: str
    net: Money
    won: bool


def name_key(name: str) -> str:
    """What all spellings of one name share, whatever their case, spacing and Unicode form."""
    if name.isascii():
        return " ".join(name.lower().split())
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKD", name).casefold())
    return " ".join(folded.casefold().split())


def visible(key: str) -> str:
    """A name key without its invisible characters. Names that share this look the same."""
    return key if key.isascii() else name_key(re.sub(f"[{_INVISIBLE}]", "", key))


def _without_idle_characters(name: str) -> str:
    """A name less the invisible characters that shape nothing, as a paste may bring along."""
    name = re.sub(f"(?![{_SHAPING}])[{_INVISIBLE}]", "", name)
    return re.sub(f"(?<![^\\x00-\\x7f])[{_SHAPING}]+(?!\u20e3)", "", name)  # A keycap is an emoji.


def new_player(typed: str) -> Player:
    """A fresh account, if the name is fit for one."""
    name = _without_idle_characters(typed).strip()
    length = len(unicodedata.normalize("NFC", name))
    if not name and typed.strip():
        raise Refusal("A name cannot be invisible.")
    if not name:
        raise Refusal(f"Type a name of 1 to {LONGEST_NAME} characters.")
    if length > LONGEST_NAME:
        raise Refusal(f"A name has 1 to {LONGEST_NAME} characters; this one has {length}.")
    if re.search(_CONTROL, name):
        raise Refusal("A name cannot hold control characters.")
    if "\ufffd" in name:
        raise Refusal(
            "A letter did not arrive as UTF-8. Set the terminal to UTF-8, or leave it out."
        )
    if not name[0].isalnum():
        raise Refusal("A name starts with a letter or a digit.")
    return Player(name)


def check_bet(player: Player, amount: Money) -> None:
    """Refuse what is not a whole number of dollars that the player can stake."""
    if amount.cents % 100 or not 0 < amount.cents <= _most_cents(player):
        raise bad_bet(player)


def _most_cents(player: Player) -> int:
    balance = player.balance.cents
    return min(balance, (LARGEST_AMOUNT.cents - balance) // BEST_PAYOFF)


def bad_bet(player: Player) -> Refusal:
    """The refusal that says which bets a player can make."""
    if player.is_broke:
        return Refusal(f"{player.name} has {player.balance}, and the smallest bet is $1.")
    if not player.largest_bet:
        return Refusal(f"{player.name} has broken the bank: no balance can be any larger.")
    return Refusal(f"A bet is a whole number of dollars, from $1 to {player.largest_bet}.")


def printable(text: str) -> str:
    """Text from a file or an argument, with whatever could steer a terminal made harmless."""
    return text if text.isprintable() else re.sub(_CONTROL, "?", text)


T = TypeVar("T")


def ranked(people: Iterable[T], merit: Callable[[T], Any]) -> list[tuple[int, T]]:
    """Best first, with their ranks. Equals have equal rank, and keep their order."""
    ranks: dict[object, int] = {}
    in_order = enumerate(sorted(people, key=merit, reverse=True), 1)
    return [(ranks.setdefault(merit(each), place), each) for place, each in in_order]
