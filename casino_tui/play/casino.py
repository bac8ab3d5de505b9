"""One run of the casino: its files, its randomness, and the visit that is open."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random
from typing import TYPE_CHECKING, Any

from casino_tui.cards import Card
from casino_tui.errors import Refusal
from casino_tui.games.barrel import GiftCard
from casino_tui.play.cashier import Cashier
from casino_tui.play.party import Party
from casino_tui.player import Player
from casino_tui.rounds import Entrant, GameInfo, Setup
from casino_tui.store import OptionsFile

if TYPE_CHECKING:  # The menu has no use for these, so only their own methods load them.
    from casino_tui.play.barrel_party import BarrelParty
    from casino_tui.play.blackjack_table import BlackjackTable
    from casino_tui.play.game_table import GameTable
    from casino_tui.play.match import Match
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
    visit: Table | Match[Any] | None = field(default=None, init=False)
    party: Party = field(init=False)
    to_share: dict[str, str] = field(default_factory=dict, init=False)
    """Each player's line from the Daily Ten, to print at exit."""
    course_reports: list[Any] = field(default_factory=list, init=False)
    """The Trainer's reports since the launch, oldest first, for it to open again."""

    def __post_init__(self) -> None:
        self.party = Party(self.cashier.history, self.cashier.players)

    def open_table(self, info: GameInfo) -> GameTable[Any]:
        """An empty table for a betting game, with freshly shuffled cards."""
        from casino_tui.play.game_table import GameTable

        self.visit = table = GameTable(self.cashier, info, self._new_game(info))
        self.party.before_this_visit = self.party.names
        return table

    def change_rules(self, table: GameTable[Any]) -> None:
        """Between rounds, give a table fresh cards and the rules that the options have now."""
        table.change_game(self._new_game(table.info))

    def open_match(self, info: GameInfo, entrants: Sequence[Entrant]) -> Match[Any]:
        """A match at a free game."""
        from casino_tui.play.match import Match

        self.visit = match = Match(self.cashier, info, self._new_game(info), entrants)
        self.party.gather_for_a_match([None if each.policy else each.player for each in entrants])
        return match

    def leave(self) -> str:
        """End the open visit, if there is one, and say how it went."""
        visit, self.visit = self.visit, None
        return visit.leave() if visit else ""

    def _new_game(self, info: GameInfo) -> Any:
        stacked = self.stacked_cards if info.packs else self.stacked_gift_cards
        try:
            game = info.new_game(Setup(self.options.choices, self.rng, stacked, self.gift_cards))
        except Refusal as refusal:
            raise Refusal(f"--deal does not fit this table. {refusal}") from None
        if info.packs:
            self.stacked_cards = ()
        else:
            self.stacked_gift_cards = ()
        return game

    # The first release's ways in, which name their games. A new game needs none.

    def open_punto_banco(self) -> PuntoBancoTable:
        """An empty table with a freshly shuffled deck."""
        from casino_tui.games.punto_banco.info import PUNTO_BANCO
        from casino_tui.play.punto_banco_table import PuntoBancoTable

        self.visit = table = PuntoBancoTable(self.cashier, self._new_game(PUNTO_BANCO))
        return table

    def open_blackjack(self) -> BlackjackTable:
        """An empty table with a freshly shuffled shoe."""
        from casino_tui.games.blackjack.info import BLACKJACK
        from casino_tui.play.blackjack_table import BlackjackTable

        self.visit = table = BlackjackTable(self.cashier, self._new_game(BLACKJACK))
        return table

    def open_barrel(self, seats: Sequence[Player | None]) -> BarrelParty:
        """A party for these seats, of which None is a computer player."""
        from casino_tui.play.barrel_party import BarrelParty

        stacked, self.stacked_gift_cards = self.stacked_gift_cards, ()
        self.visit = party = BarrelParty(self.cashier, self.gift_cards, self.rng, seats, stacked)
        return party
