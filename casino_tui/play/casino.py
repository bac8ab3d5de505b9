"""One run of the casino: its files, its randomness, and the visit that is open."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random
from typing import TYPE_CHECKING

from casino_tui.cards import Card, Deck
from casino_tui.errors import Refusal
from casino_tui.games.barrel import GiftCard
from casino_tui.games.blackjack import BlackjackGame
from casino_tui.games.punto_banco import PuntoBancoGame
from casino_tui.play.cashier import Cashier
from casino_tui.player import Player
from casino_tui.store import OptionsFile

if TYPE_CHECKING:  # Each is imported when it is first opened, which keeps the launch quick.
    from casino_tui.play.barrel_party import BarrelParty
    from casino_tui.play.blackjack_table import BlackjackTable
    from casino_tui.play.punto_banco_table import PuntoBancoTable
    from casino_tui.play.table import Table


@dataclass
class Casino:
    """Opens one visit at a time. Every way out of it goes through `leave`."""

    cashier: Cashier
    options: OptionsFile
    rng: Random
    gift_cards: Sequence[GiftCard]
    stacked_cards: Sequence[Card] = ()
    """To go on top of the first table's deck."""
    stacked_gift_cards: Sequence[GiftCard] = ()
    """To go on top of the first barrel."""
    visit: Table | BarrelParty | None = field(default=None, init=False)

    def open_punto_banco(self) -> PuntoBancoTable:
        """An empty table with a freshly shuffled deck."""
        from casino_tui.play.punto_banco_table import PuntoBancoTable

        game = PuntoBancoGame(self.options.current.punto_banco, self.rng)
        self._stack(game.deck)
        self.visit = table = PuntoBancoTable(self.cashier, game)
        return table

    def open_blackjack(self) -> BlackjackTable:
        """An empty table with a freshly shuffled shoe."""
        from casino_tui.play.blackjack_table import BlackjackTable

        game = BlackjackGame(self.options.current.blackjack, self.rng)
        self._stack(game.shoe)
        self.visit = table = BlackjackTable(self.cashier, game)
        return table

    def open_barrel(self, seats: Sequence[Player | None]) -> BarrelParty:
        """A party for these seats, of which None is a computer player."""
        from casino_tui.play.barrel_party import BarrelParty

        stacked, self.stacked_gift_cards = self.stacked_gift_cards, ()
        self.visit = party = BarrelParty(self.cashier, self.gift_cards, self.rng, seats, stacked)
        return party

    def leave(self) -> str:
        """End the open visit, if there is one, and say how it went."""
        visit, self.visit = self.visit, None
        return visit.leave() if visit else ""

    def _stack(self, deck: Deck) -> None:
        try:
            deck.move_to_top(self.stacked_cards)
        except Refusal as refusal:
            raise Refusal(f"--deal does not fit this table. {refusal}") from None
        self.stacked_cards = ()
