"""The Gift Card Barrel, a party game for no money."""

from casino_tui.games.barrel.computer import computer_move
from casino_tui.games.barrel.gift_card import Barrel, GiftCard
from casino_tui.games.barrel.master import GameMaster, Move
from casino_tui.games.barrel.participant import Fate, Participant, ParticipantView, TableView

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
