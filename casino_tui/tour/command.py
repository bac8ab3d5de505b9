"""`simulate tour`, and the Tour's part of `trophies`."""

from casino_tui.cast import STYLES
from casino_tui.cli.games import seed_of, watched
from casino_tui.cli.parser import Flags
from casino_tui.errors import Refusal
from casino_tui.rounds import Report
from casino_tui.tour.codes import code_of
from casino_tui.tour.record import TourProgress
from casino_tui.tour.venues import LEVELS, VENUES
from casino_tui.words import counted


def simulate_tour(flags: Flags) -> Report:
    """How far a style gets."""
    style = flags.style.lower()
    if style not in STYLES:
        raise Refusal(f"There is no style '{style}'. Choose from {', '.join(STYLES)}.")
    from casino_tui.tour.simulation import in_batches

    seed, level = seed_of(flags), flags.level - 1
    tally = watched(
        flags,
        in_batches(style, level, flags.runs, seed).add_up,
        lambda tally: f"{tally.shares[-1]:.1%} finished",
        unit="runs",
    )
    *reached, finished = tally.shares
    hands, least_bets = tally.hands / tally.runs, tally.least_bets / tally.bets
    shares = {"finished": finished, "reached": reached}
    figures = {"runs": tally.runs, **shares, "hands": hands, "least_bets": least_bets}
    rows = [(stop, f"{share:.1%}") for stop, share in enumerate(reached, 1)]
    notes = (
        f"Of {counted(tally.runs, 'run')}, {finished:.1%} won the final.",
        f"A run had {hands:.1f} hands on average, and {least_bets:.0%} of bets were the least.",
    )
    title = f"The {LEVELS[level].name}, played by {style}"
    return Report(figures, title, ["Stop", ">Reached"], rows, notes)


def progress_json(progress: TourProgress) -> dict[str, object]:
    """The stars, the trophies and the runs."""
    levels = [
        {
            "name": each.name,
            "open": level < progress.levels_open,
            "finished": progress.times_finished(level),
            "stars": [sum(progress.stars(level, stop)) for stop in range(len(VENUES))],
        }
        for level, each in enumerate(LEVELS)
    ]
    runs = [
        {
            "level": run.level + 1,
            "code": code_of(run),
            "stops_passed": run.stop,
            "finished": run.is_won,
            "over": run.is_over,
        }
        for run in progress.runs
    ]
    trophies = [stop.name for at, stop in enumerate(VENUES) if progress.has_won(at)]
    return {"levels": levels, "trophies": trophies, "runs": runs}


def progress_lines(progress: TourProgress) -> list[str]:
    """A line for each level that has been played."""
    lines = []
    for level in sorted({run.level for run in progress.runs}):
        stars = sum(sum(progress.stars(level, stop)) for stop in range(len(VENUES)))
        runs = counted(sum(run.level == level for run in progress.runs), "run")
        finished = f"finished {progress.times_finished(level)} of {runs}"
        lines.append(f"{LEVELS[level].name}: {finished}, with {stars} of {3 * len(VENUES)} stars.")
    return lines
