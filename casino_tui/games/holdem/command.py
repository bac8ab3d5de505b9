"""`simulate holdem`."""

from casino_tui.cli.games import jobs_of, seed_of, watched
from casino_tui.cli.output import print_json, print_table
from casino_tui.cli.parser import Flags
from casino_tui.errors import Refusal
from casino_tui.games.holdem.rivals.manners import MANNERS, YARDSTICKS
from casino_tui.games.holdem.view import MOST_SEATS
from casino_tui.words import counted, listed


def simulate_holdem(flags: Flags) -> int:
    """What each style wins or loses against the others."""
    lines = {style: manner.line for style, manner in MANNERS.items()} | YARDSTICKS
    styles = flags.styles.lower().replace(",", " ").split()
    for style in styles:
        if style not in lines:
            raise Refusal(f"There is no style '{style}'. Choose {listed([*lines], 'or')}.")
    if not 2 <= len(styles) <= MOST_SEATS:
        raise Refusal(f"--styles takes 2 to {MOST_SEATS} styles, not {len(styles)}.")

    from casino_tui.games.holdem.simulation import simulate

    won = watched(
        flags,
        lambda report: simulate(styles, flags.hands, seed_of(flags), jobs_of(flags), report),
        lambda won: listed([f"{rate:+.0f}" for rate in won.big_blinds_per_100]) + " in 100 hands",
        unit="hands",
    )
    if won is None:
        return 1
    if "json" in flags:
        fields = "hands", "big_blinds_per_100", "standard_error"
        print_json({name: getattr(won, name) for name in fields})
        return 0
    figures = zip(styles, won.big_blinds_per_100, won.standard_error, strict=True)
    rows = [(style, f"{rate:+.1f}", f"{error:.1f}", lines[style]) for style, rate, error in figures]
    columns = ["Style", ">Big blinds in 100 hands", ">Standard error", "How it plays"]
    title = f"Hold'em: {counted(won.hands, 'hand')}, each with 100 big blinds afresh"
    print_table(flags, title, columns, rows)
    return 0
