"""What `Casino` and `CasinoApp` had in earlier releases. Each `self` is one of those."""

from collections.abc import Sequence
from typing import Any, TypeVar

from casino_tui.compat.matches import BarrelParty, Match
from casino_tui.compat.tables import BlackjackTable, GameTable, PuntoBancoTable
from casino_tui.games.blackjack.info import BLACKJACK
from casino_tui.games.punto_banco.info import PUNTO_BANCO
from casino_tui.play import Casino
from casino_tui.player import Player
from casino_tui.rounds import Entrant, GameInfo

T = TypeVar("T")


def open_table(self: Casino, info: GameInfo) -> GameTable[Any]:
    """An empty table for a betting game, with freshly shuffled cards."""
    self.lineup.before_this_sitting = self.lineup.names
    return _opened(self, GameTable(self.cashier, info, self._new_game(info)))


def open_match(self: Casino, info: GameInfo, entrants: Sequence[Entrant]) -> Match[Any]:
    """A match at a free game."""
    match = _opened(self, Match(self.cashier, info, self._new_game(info), entrants))
    self.lineup.gather_for_a_free_game([None if each.policy else each.player for each in entrants])
    return match


def open_punto_banco(self: Casino) -> PuntoBancoTable:
    """An empty table with a freshly shuffled deck."""
    return _opened(self, PuntoBancoTable(self.cashier, self._new_game(PUNTO_BANCO)))


def open_blackjack(self: Casino) -> BlackjackTable:
    """An empty table with a freshly shuffled shoe."""
    return _opened(self, BlackjackTable(self.cashier, self._new_game(BLACKJACK)))


def open_barrel(self: Casino, seats: Sequence[Player | None]) -> BarrelParty:
    """A party for these seats, of which None is a computer player."""
    stacked, self.stacked_gift_cards = self.stacked_gift_cards, ()
    return _opened(self, BarrelParty(self.cashier, self.gift_cards, self.rng, seats, stacked))


def _opened(casino: Any, visit: T) -> T:
    casino.visit = visit
    return visit


party = property(lambda self: self.lineup, lambda self, new: setattr(self, "lineup", new))
last_party = property(
    lambda app: app.casino.lineup.names, lambda app, new: setattr(app.casino.lineup, "names", new)
)
