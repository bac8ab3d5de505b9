"""The Gift Card Barrel, a party game for no money."""

from casino_tui.games.barrel.game import BarrelMove, GameMaster
from casino_tui.games.barrel.rules import (
    Barrel,
    BarrelView,
    Fate,
    GiftCard,
    Participant,
    ParticipantView,
)

__all__ = [
    "Barrel",
    "BarrelMove",
    "BarrelView",
    "Fate",
    "GameMaster",
    "GiftCard",
    "Participant",
    "ParticipantView",
]
