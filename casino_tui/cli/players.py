"""`players`, `top` and `player`."""

from collections.abc import Sequence
from datetime import datetime

from casino_tui import catalogue
from casino_tui.cli.output import print_json, print_table, warn
from casino_tui.cli.parser import Flags, player_file
from casino_tui.play.accounts import no_such_player
from casino_tui.play.medals import medals_of
from casino_tui.play.profile import Profile
from casino_tui.player import Player
from casino_tui.store import History, PlayerRepository
from casino_tui.words import counted


def load_players(flags: Flags) -> PlayerRepository:
    """Read the player file, and report the rows that were not loaded."""
    repository = PlayerRepository(player_file(flags))
    for problem in repository.problems:
        warn(f"{repository.path.name}, {problem}.")
    for notice in repository.notices:
        warn(notice)
    return repository


def players(flags: Flags) -> int:
    """Every player, in file order."""
    return _list(flags, "Players", load_players(flags).all(), "There are no players yet.")


def top(flags: Flags) -> int:
    """All who share the most wins."""
    return _list(flags, "Most wins", load_players(flags).top(), "Nobody has won a round yet.")


def player(flags: Flags) -> int:
    """One player's profile."""
    repository = load_players(flags)
    found = repository.find(flags.name)
    if found is None:
        raise no_such_player(repository, flags.name)
    history = History(repository.path, read_only=True)
    profile = Profile.of(found, repository, history)
    medals = medals_of(history, found.name, catalogue.infos(), datetime.now().astimezone().date())
    won = [each.medal for each in medals if each.is_won]
    history.close()
    if history.failure:
        warn(history.failure)
    games = {game: profile.games[game] for game in catalogue.in_order(profile.games)}

    if "json" in flags:
        figures = "rank", "rounds", "net", "expected_net", "luck", "biggest_win", "longest_streak"
        print_json(
            account_json(found)
            | {name: getattr(profile, name) for name in figures}
            | {"restarts": profile.restarts}
            | {"games": {game: record._asdict() for game, record in games.items()}}
            | {"mistakes": profile.mistakes, "accuracy": profile.accuracy.share}
            | {"decisions": profile.accuracy.made, "medals": [medal.id for medal in won]}
        )
        return 0
    rows = {
        "Balance": found.balance,
        "Wins": f"{found.wins:,}",
        "Rank": f"{profile.rank:,} of {profile.players:,}",
    }
    for game, record in games.items():
        rows[catalogue.title_of(game)] = (
            f"{record.net.signed()} in {counted(record.rounds, 'round')}"
        )
    if profile.rounds:
        rows |= {
            "Biggest win": profile.biggest_win,
            "Longest streak": profile.longest_streak,
            "Actual net": profile.net.signed(),
            "House edge predicts": profile.expected_net.signed(),
            "Mistakes": (-profile.mistakes).signed(),
            "Luck": profile.luck.signed(),
        }
    if profile.accuracy.made:
        rows["Accuracy"] = profile.accuracy
    if won:
        rows["Medals"] = ", ".join(medal.title for medal in won)
    print_table(flags, found.name, ["", ">"], rows.items())
    return 0


def account_json(player: Player) -> dict[str, object]:
    """An account's fields."""
    return {"name": player.name, "balance": player.balance, "wins": player.wins}


def _list(flags: Flags, title: str, players: Sequence[Player], if_none: str) -> int:
    if "json" in flags:
        print_json([account_json(player) for player in players])
    elif players:
        rows = ((player.name, player.balance, f"{player.wins:,}") for player in players)
        print_table(flags, title, ["Name", ">Balance", ">Wins"], rows)
    else:
        print(if_none)
    return 0
