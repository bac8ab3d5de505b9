"""`odds`."""

from casino_tui import catalogue
from casino_tui.cli.output import print_json, print_table
from casino_tui.cli.parser import Flags, choices_from


def odds(flags: Flags) -> int:
    """Print what a game has to say of its odds."""
    command = catalogue.find(flags.game).info.odds
    assert command is not None
    report = command.answer(choices_from(flags), vars(flags))
    if "json" in flags:
        print_json(report.json)
    else:
        print_table(flags, report.title, report.columns, report.rows)
    return 0
