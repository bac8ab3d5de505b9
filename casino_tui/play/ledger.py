"""Ledgers: what each seat has to bet with, and where a round's results go.

The one that reaches the disk is in `account_ledger.py`. Those here know of no file.
"""

from collections.abc import Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import replace
from typing import Any, NamedTuple

from casino_tui.money import Money
from casino_tui.play.seats import Guest
from casino_tui.player import Player, name_key
from casino_tui.rounds import Entrant, Game, GameInfo, Result, Ruling, Step


class OpenRound(NamedTuple):
    """A round that waits for a person."""

    info: GameInfo
    game: Game[Any, Any]
    entrants: Sequence[Entrant]
    moves: list[object]
    steps: list[Step[Any]]


class FinishedRound(NamedTuple):
    """An `OpenRound` that has just been decided, and how."""

    info: GameInfo
    game: Game[Any, Any]
    entrants: Sequence[Entrant]
    moves: Sequence[object]
    """Everyone's, in the order in which they were made."""
    steps: Sequence[Step[Any]]
    results: Sequence[Result]
    rulings: Mapping[str, Sequence[Ruling]]
    """On each person's decisions, by the key of their name."""
    house_edges: Mapping[str, float]
    """Of each spot that was bet on, as it stood before the deal."""


class Ledger:
    """What a sitting is played for. Each kind fills in the parts that it needs."""

    keeps_records = False
    """Whether it wants rulings and house edges, which take time to work out."""

    def sit_down(self, guests: Sequence[Guest]) -> str:
        """Open an entry for each guest who has none, and return their welcome."""
        return ""

    def refresh(self) -> None:
        """Take in whatever has changed the balances from outside."""

    def look_up(self, guests: Sequence[Guest], *, renamed: bool = False) -> list[Player]:
        """What each guest has now. With `renamed`, under whatever name they have now."""
        return [guest.player for guest in guests]

    def shortfall(self, player: Player, amount: Money) -> str:
        """Why someone cannot stake so much, though their balance has it. Empty if they can."""
        return ""

    def staking(self, entrants: Sequence[Entrant]) -> AbstractContextManager[object]:
        """Refuse stakes that are no longer there, and guard them while the cards are dealt."""
        return nullcontext()

    def keep(self, played: OpenRound, move: object | None) -> None:
        """Take an open round before it is shown, and each move before it is made, or refuse."""

    def record(self, finished: FinishedRound) -> None:
        """Take a round's results, before anyone has seen them."""


class NoLedger(Ledger):
    """For practice and replays: everyone keeps the balance that they came with."""


class ChipLedger(Ledger):
    """Everyone starts with the same chips, which are won and lost only at this sitting."""

    def __init__(self, starting_chips: Money) -> None:
        self._starting_chips = starting_chips
        self._chips: dict[str, Money] = {}

    def sit_down(self, guests: Sequence[Guest]) -> str:
        """Hand out chips. Someone who sits down again has what they left with."""
        for guest in guests:
            self._chips.setdefault(guest.key, self._starting_chips)
        return ""

    def look_up(self, guests: Sequence[Guest], *, renamed: bool = False) -> list[Player]:
        """Each guest, with their chips for a balance."""
        return [replace(guest.player, balance=self._chips[guest.key]) for guest in guests]

    def record(self, finished: FinishedRound) -> None:
        """Pay and collect."""
        for outcome in (result.outcome for result in finished.results):
            if (key := name_key(outcome.name)) in self._chips:
                self._chips[key] += outcome.net
