"""`odds indices` and `simulate counting`."""

from casino_tui.cli.games import seed_of, watched
from casino_tui.cli.output import print_json, print_table
from casino_tui.cli.parser import Flags, choices_from
from casino_tui.games.blackjack.counting import indices
from casino_tui.games.blackjack.info import rules_for
from casino_tui.games.blackjack.shoes import Strategy
from casino_tui.learn.planner.figures import read_bankroll, read_ramp
from casino_tui.learn.planner.planner import in_batches
from casino_tui.rounds import Report

_SPELT = {1: "A", 10: "T"}


def odds_indices(flags: Flags) -> Report:
    """The true count from which each play is made."""
    rules, rows = rules_for(choices_from(flags)), []
    for each in indices(rules):
        row, up = each.row, _SPELT.get(each.up, str(each.up))
        hand = "any" if row is None else "pair T" if row.kind == "pair" else str(row)
        rows.append({"hand": hand, "up": up, "play": each.play, "index": each.index})
    columns = ["Hand", "Up card", "Play", ">From true count"]
    return Report(rows, f"Hi-Lo indices: {rules}", columns, [list(row.values()) for row in rows])


def simulate_counting(flags: Flags) -> int:
    """What a Hi-Lo counter wins and risks."""
    ramp, bankroll = read_ramp(flags.ramp), read_bankroll(flags.bankroll)
    rules = rules_for(choices_from(flags))
    strategy = Strategy.of(rules, indices(rules) if flags.indices else ())
    sums = watched(
        flags,
        in_batches(strategy, flags.rounds, seed_of(flags)).add_up,
        lambda sums: f"a win of {sums.outlook(ramp, bankroll).win_per_100:.2f} per hundred",
    )
    outlook = sums.outlook(ramp, bankroll)
    if "json" in flags:
        by_count = [each._asdict() for each in sums.by_true_count()]
        print_json({"rounds": sums.rounds, **outlook._asdict(), "by_true_count": by_count})
        return 0
    rows = {
        "Rounds": f"{sums.rounds:,}",
        "Units won per 100 rounds": f"{outlook.win_per_100:+.2f} +/- {outlook.standard_error:.2f}",
        "Deviation of one round": f"{outlook.deviation:.2f}",
        "Rounds to be likely ahead (N0)": f"{outlook.n0:,.0f}" if outlook.n0 else "never",
        "SCORE": f"{outlook.score:.1f}" if outlook.score else "none",
        f"Risk of ruin with {bankroll:,} units": f"{outlook.risk_of_ruin:.1%}",
    }
    print_table(flags, f"Hi-Lo, ramp {flags.ramp}: {rules}", ["", ">"], rows.items())
    ends = {-3: "-3 or less", 6: "6 or more"}
    counts = [
        (ends.get(n, n), f"{share:.2%}", f"{edge:+.2%}")
        for n, share, edge in sums.by_true_count(-3, 6)
    ]
    print_table(flags, "By true count", [">True count", ">Rounds", ">Player's edge"], counts)
    return 0
