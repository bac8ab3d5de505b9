"""The Gift Card Barrel, a party game for no money."""

from typing import TYPE_CHECKING

from casino_tui.lazy import on_first_use

if TYPE_CHECKING:
    from casino_tui.games.barrel.computer import computer_move
    from casino_tui.games.barrel.gift_card import Barrel, GiftCard
    from casino_tui.games.barrel.master import GameMaster, Move
    from casino_tui.games.barrel.participant import Fate, Participant, ParticipantView, TableView
else:
    __getattr__, __dir__ = on_first_use(__name__, "gift_card", "participant", "master", "computer")

__all__ = [
    "Barrel",
    "Fate",
    "GameMaster",
    "GiftCard",
    "Move",
    "Participant",
    "ParticipantView",
    "TableView",
    "computer_move",
]
