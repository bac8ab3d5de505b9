"""What all games have in common: stakes go in, steps and results come out."""

from casino_tui.rounds.accuracy import Ruling
from casino_tui.rounds.game import Dealt, Event, Game, Judged, Moved, Paid, Step, Turned, TurnPassed
from casino_tui.rounds.info import (
    Argument,
    GameInfo,
    Report,
    RuleSets,
    Setup,
    Simulation,
    Subcommand,
)
from casino_tui.rounds.medal import Feat, Medal
from casino_tui.rounds.stakes import BetLine, Entrant, Result, Spot, Stake

__all__ = [
    "Argument",
    "BetLine",
    "Dealt",
    "Entrant",
    "Event",
    "Feat",
    "Game",
    "GameInfo",
    "Judged",
    "Medal",
    "Moved",
    "Paid",
    "Report",
    "Result",
    "RuleSets",
    "Ruling",
    "Setup",
    "Simulation",
    "Spot",
    "Stake",
    "Step",
    "Subcommand",
    "TurnPassed",
    "Turned",
]
