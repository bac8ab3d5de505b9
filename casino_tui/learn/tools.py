"""The Trainer's commands. Each one's function is in the `command.py` of its folder."""

from argparse import BooleanOptionalAction

from casino_tui.games.blackjack.info import BLACKJACK
from casino_tui.learn.planner.figures import (
    USUAL_BANKROLL,
    USUAL_RAMP,
    USUAL_ROUNDS,
    USUAL_ROUNDS_PER_HOUR,
)
from casino_tui.rounds.info import JOBS, Argument, Tool, how_many

_COUNTING = (
    how_many("--rounds", USUAL_ROUNDS),
    JOBS,
    Argument("--ramp", "units bet at true counts of 0 or less, 1, 2 and so on", default=USUAL_RAMP),
    Argument(
        "--indices",
        "leave the chart where the count says so",
        action=BooleanOptionalAction,
        default=True,
    ),
    Argument("--bankroll", "default: %(default)s", "UNITS", default=USUAL_BANKROLL),
)
_TRIP = (
    Argument("--bankroll", "the money that you take", "DOLLARS", required=True),
    Argument("--bet", "your bet on every round", "DOLLARS", required=True),
    Argument("--hours", "how long you play, such as 4 or 2.5", required=True),
    how_many("--rounds-per-hour", USUAL_ROUNDS_PER_HOUR)._replace(most=10_000),
)
TOOLS = (
    Tool(
        "odds indices",
        "Blackjack's Hi-Lo indices",
        "learn.counting.command:odds_indices",
        rules_of=BLACKJACK.id,
    ),
    Tool(
        "simulate counting",
        "count cards at Blackjack, with Hi-Lo",
        "learn.counting.command:simulate_counting",
        _COUNTING,
        BLACKJACK.id,
    ),
    Tool(
        "simulate trip",
        "how some hours at a Blackjack table may end",
        "learn.planner.command:simulate_trip",
        _TRIP,
        BLACKJACK.id,
    ),
)
