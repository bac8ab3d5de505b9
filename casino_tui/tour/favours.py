"""What a player may pick after winning a stop."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from casino_tui.money import Money
from casino_tui.tour.stops import STOPS
from casino_tui.tournament.settings import MOST_BET, Advantage, chips_words

HEAD_START, HIGHER_LIMIT = Money.dollars(150), Money.dollars(300)


class FavourKind(StrEnum):
    """The values are stored."""

    HEAD_START = "head start"
    LAST_WORD = "last word"
    HIGHER_LIMIT = "higher limit"
    TICKET = "ticket"


class Favour(NamedTuple):
    """It holds for every try at one stop. A ticket is for any."""

    kind: FavourKind
    stop: int | None = None

    @property
    def title(self) -> str:
        """Its name."""
        return {
            FavourKind.HEAD_START: "A head start",
            FavourKind.LAST_WORD: "The last word",
            FavourKind.HIGHER_LIMIT: "A higher limit",
            FavourKind.TICKET: "A spare ticket",
        }[self.kind]

    @property
    def words(self) -> str:
        """What it does, in a sentence."""
        where = "" if self.stop is None else f"At {STOPS[self.stop].name}"
        return {
            FavourKind.HEAD_START: f"{where}, start with {chips_words(HEAD_START)} more chips.",
            FavourKind.LAST_WORD: f"{where}, bet last on the last hand.",
            FavourKind.HIGHER_LIMIT: (
                f"{where}, your highest bet goes up by {chips_words(HIGHER_LIMIT)}."
            ),
            FavourKind.TICKET: "Survive one more failure, at any stop.",
        }[self.kind]


_WORTH_HAVING = {
    "steamer": (FavourKind.HEAD_START,),
    "saloon": (FavourKind.HEAD_START, FavourKind.HIGHER_LIMIT, FavourKind.LAST_WORD),
    "train": (FavourKind.HEAD_START, FavourKind.LAST_WORD),
    "ball": (FavourKind.HEAD_START, FavourKind.HIGHER_LIMIT),
    "studio": (FavourKind.HEAD_START, FavourKind.HIGHER_LIMIT, FavourKind.LAST_WORD),
}
"""The others were measured to gain a point or less."""


def favours_for(stop: int) -> list[Favour]:
    """Those that can be offered for a stop."""
    return [Favour(kind, stop) for kind in _WORTH_HAVING.get(STOPS[stop].id, ())]


def advantage_from(favours: Iterable[Favour], stop: int, seat: int, handicap: Money) -> Advantage:
    """What these favours come to, for the player in a seat at a stop. Two of a kind add up."""
    kinds = [favour.kind for favour in favours if favour.stop == stop]
    return Advantage(
        seat,
        HEAD_START * kinds.count(FavourKind.HEAD_START) - handicap,
        MOST_BET + HIGHER_LIMIT * kinds.count(FavourKind.HIGHER_LIMIT),
        FavourKind.LAST_WORD in kinds,
    )
