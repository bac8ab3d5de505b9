"""`simulate trip`."""

import secrets

from casino_tui.cli.output import warn
from casino_tui.cli.parser import Flags, choices_from
from casino_tui.games.blackjack.info import rules_for
from casino_tui.learn.planner import trip_odds
from casino_tui.learn.planner.figures import Trip, read_bet, read_hours, read_money_taken
from casino_tui.rounds import Report


def simulate_trip(flags: Flags) -> Report:
    """How some hours of flat bets at Blackjack may end."""
    bankroll, bet = read_money_taken(flags.bankroll), read_bet(flags.bet)
    trip = Trip(bankroll, bet, read_hours(flags.hours), flags.rounds_per_hour)
    if "penetration" in flags:
        warn("--penetration does not apply to a trip, whose rounds each come from a full shoe.")
    rules = rules_for(choices_from(flags))
    endings = trip_odds.simulate_trip(trip, rules, vars(flags).get("seed", secrets.randbits(64)))
    low, middle, high = map(endings.percentile, (5, 50, 95))
    figures = {
        "rounds": trip.rounds,
        "broke": round(endings.broke, 6),
        "ahead": round(endings.ahead, 6),
        "mean": endings.mean,
        "percentiles": {"5": low, "50": middle, "95": high},
    }
    rows = {
        "Rounds": f"{trip.rounds:,}",
        "Chance of going broke": f"{endings.broke:.1%}",
        "Chance of ending ahead": f"{endings.ahead:.1%}",
        "Average gain" if endings.mean > bankroll else "Average cost": abs(endings.cost),
        "Average closing bankroll": endings.mean,
        "1 trip in 20 ends with at most": low,
        "Half of all trips end with at most": middle,
        "1 trip in 20 ends with at least": high,
    }
    return Report(figures, f"{trip}: {rules}", ["", ">"], rows.items())
