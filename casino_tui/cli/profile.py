"""`player` and `trophies`."""

from datetime import datetime

from casino_tui import catalogue
from casino_tui.cli.output import print_json, print_table
from casino_tui.cli.parser import Flags
from casino_tui.cli.players import account_json, load_players, reading_history
from casino_tui.lobby.profile import Profile, by_kind, medals_of
from casino_tui.play.accounts import player_named
from casino_tui.player import printable
from casino_tui.rounds import Report
from casino_tui.store.history.skill import DayTally
from casino_tui.tour.command import progress_json, progress_lines
from casino_tui.tour.record import progress_of
from casino_tui.tournament.history import Placing, Tournaments
from casino_tui.tournament.settings import chips_words
from casino_tui.words import counted


def player(flags: Flags) -> Report:
    """One player's profile."""
    repository = load_players(flags)
    found = player_named(repository, flags.name)
    today = datetime.now().astimezone().date()
    with reading_history(repository) as history:
        profile = Profile.of(found, repository, history, today)
        medals = medals_of(history, found.name, today)
    won = [each.medal for each in medals if each.is_won]
    games = {game: profile.games[game] for game in catalogue.in_order(profile.games)}

    figures = "rank", "rounds", "net", "expected_net", "luck", "biggest_win", "longest_streak"
    # Programs rely on these three making up the net, so here poker is counted in.
    unexplained = profile.net - profile.expected_net + profile.mistakes
    fields = (
        account_json(found)
        | {name: getattr(profile, name) for name in figures}
        | {"luck": unexplained, "restarts": profile.restarts}
        | {"games": {game: record._asdict() for game, record in games.items()}}
        | {"mistakes": profile.mistakes, "accuracy": profile.accuracy.share}
        | {"decisions": profile.accuracy.made, "medals": [medal.id for medal in won]}
        | {"daily_streak": profile.daily_streak, "all_in_luck": profile.all_in_luck}
        | {"days": [_day_json(each) for each in profile.days]}
    )
    rows = {
        "Balance": found.balance,
        "Wins": f"{found.wins:,}",
        "Rank": f"{profile.rank:,} of {profile.players:,}",
    }
    for game, record in games.items():
        rounds = counted(record.rounds, "round")
        rows[catalogue.title_of(game)] = f"{record.net.signed()} in {rounds}"
    if profile.rounds:
        rows |= {
            "Biggest win": profile.biggest_win,
            "Longest streak": profile.longest_streak,
            "Actual net": profile.net.signed(),
            "House edge predicts": profile.expected_net.signed(),
            "Mistakes": (-profile.house_mistakes).signed(),
            "Luck": profile.luck.signed(),
        }
    if profile.against_rivals is not None:
        rows["Poker, all-in luck aside"] = (profile.against_rivals - profile.all_in_luck).signed()
        rows["Luck in all-ins"] = profile.all_in_luck.signed()
    for kind in by_kind(profile.days):
        rows[f"Accuracy: {kind.title}"] = kind.accuracy
    if profile.daily_streak:
        rows["Daily Ten streak"] = counted(profile.daily_streak, "day")
    if won:
        rows["Medals"] = ", ".join(medal.title for medal in won)
    return Report(fields, found.name, ["", ">"], rows.items())


def _day_json(tally: DayTally) -> dict[str, object]:
    which = {"date": str(tally.day), "game": tally.game, "kind": tally.kind or None}
    return {**which, "right": tally.accuracy.right, "decisions": tally.accuracy.made}


def trophies(flags: Flags) -> int:
    """One player's tournaments, oldest first, and how far they are on the Tour."""
    repository = load_players(flags)
    found = player_named(repository, flags.name)
    with reading_history(repository) as history:
        placings = Tournaments(history).placings(found.name)
        tour = progress_of(history, found.name)
    if "json" in flags:
        print_json({"tournaments": [_json(each) for each in placings], "tour": progress_json(tour)})
        return 0
    if placings:
        wins = sum(each.place == 1 for each in placings)
        title = f"{found.name}: won {wins:,} of {len(placings):,}"
        columns = ["Time", "Game", ">Hands", "Place", ">Chips"]
        print_table(flags, title, columns, map(_row, placings))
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
