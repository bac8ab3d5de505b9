"""The Gift Card Barrel, a party game for no money."""

from casino_tui.games.barrel.computer import computer_move
from casino_tui.games.barrel.gift_card import Barrel, GiftCard
from casino_tui.games.barrel.master import BarrelMove, GameMaster
from casino_tui.games.barrel.participant import BarrelView, Fate, Participant, ParticipantView

__all__ = [
    "Barrel",
    "BarrelMove",
    "BarrelView",
    "Fate",
    "GameMaster",
    "GiftCard",
    "Participant",
    "ParticipantView",
    "computer_move",
]
