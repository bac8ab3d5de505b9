"""`trophies`."""

from casino_tui import catalogue
from casino_tui.cli.output import print_json, print_table
from casino_tui.cli.parser import Flags
from casino_tui.cli.players import load_players, reading_history
from casino_tui.play.accounts import no_such_player
from casino_tui.player import printable
from casino_tui.store.history.tournaments import Placing
from casino_tui.tour.command import progress_json, progress_lines
from casino_tui.tour.record import progress_of
from casino_tui.tournament.settings import chips_words


def trophies(flags: Flags) -> int:
    """One player's tournaments, oldest first, and how far they are on the Tour."""
    repository = load_players(flags)
    found = repository.find(flags.name)
    if found is None:
        raise no_such_player(repository, flags.name)
    with reading_history(repository) as history:
        placings = history.tournaments.placings(found.name)
        tour = progress_of(history, found.name)
    if "json" in flags:
        print_json({"tournaments": [_json(each) for each in placings], "tour": progress_json(tour)})
        return 0
    if placings:
        title = (
            f"{found.name}: won {sum(each.place == 1 for each in placings):,} of {len(placings):,}"
        )
        print_table(
            flags, title, ["Time", "Game", ">Hands", "Place", ">Chips"], map(_row, placings)
        )
    elif not tour.runs:
        print(printable(f"{found.name} has not finished a tournament yet."))
    for line in progress_lines(tour):
        print(line)
    return 0


def _json(placing: Placing) -> dict[str, object]:
    fields = {name: getattr(placing, name) for name in ("game", "hands", "place", "of", "chips")}
    return {"time": placing.time.isoformat()} | fields


def _row(placing: Placing) -> list[object]:
    time, title = placing.time.strftime("%Y-%m-%d %H:%M"), catalogue.title_of(placing.game)
    return [time, title, placing.hands, placing.place_words, chips_words(placing.chips)]
