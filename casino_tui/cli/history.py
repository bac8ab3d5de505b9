"""`history`."""

import csv
import io
import json
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from itertools import starmap
from json.encoder import encode_basestring_ascii as quoted

from casino_tui import catalogue
from casino_tui.cli.output import json_dollars, print_json_list, print_table
from casino_tui.cli.parser import Flags
from casino_tui.cli.players import load_players, reading_history
from casino_tui.errors import FileError, Refusal
from casino_tui.money import Money
from casino_tui.play.accounts import no_such_player
from casino_tui.player import printable
from casino_tui.store import Entry
from casino_tui.store.history.rounds import PlainBet, PlainRound, Rounds

_FIELDS = "time", "player", "game", "rules", "bet", "bet_on", "cards", "net", "balance", "won"


def history(flags: Flags) -> int:
    """One player's rounds, oldest first."""
    if flags.csv and "json" in flags:
        raise Refusal("Choose one of --json and --csv.")
    with recorded_rounds(flags) as (rounds, name):
        if "json" in flags:
            _print_json(rounds.export(name, with_bets=True))
        elif flags.csv:
            _print_csv(played for played, _ in rounds.export(name, with_bets=False))
        elif rounds.has_played(name):
            columns = ["Time", "Game", "Bet", "Cards", ">Net", ">Balance"]
            rows = map(_table_row, rounds.stream(name))
            print_table(flags, f"History of {name}", columns, rows, streams=True)
        else:
            print(f"{printable(name)} has no recorded rounds yet.")
    return 0


@contextmanager
def recorded_rounds(flags: Flags) -> Iterator[tuple[Rounds, str]]:
    """The rounds, and a player's own spelling of their name, even if their row is gone."""
    repository = load_players(flags)
    with reading_history(repository) as file:
        player = repository.find(flags.name)
        latest = file.rounds.entries(player.name if player else flags.name, latest=1)
        if file.failure:
            raise FileError(file.failure)
        if player is None and not latest:
            raise no_such_player(repository, flags.name)
        yield file.rounds, player.name if player else latest[0].player


def _print_csv(rounds: Iterable[PlainRound]) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    sys.stdout.write("\N{BYTE ORDER MARK}")  # Without it, Excel does not read the file as UTF-8.
    writer = csv.writer(sys.stdout, lineterminator="\n")
    writer.writerow(_FIELDS)
    # Most values come again and again.
    text, dollars = lru_cache(1000)(_csv_text), lru_cache(1000)(lambda c: Money(c).plain())
    writer.writerows(
        (
            _csv_text(time),
            text(player),
            text(game),
            text(rules),
            dollars(bet),
            text(bet_on),
            _csv_text(cards),
            dollars(net),
            dollars(balance),
            "true" if won else "false",
        )
        for time, player, game, rules, bet, bet_on, cards, net, balance, won in rounds
    )


def _csv_text(value: object) -> str:
    text = printable(str(value))
    # A spreadsheet runs a cell that starts like a formula, unless an apostrophe makes it text.
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text


def _print_json(rounds: Iterable[tuple[PlainRound, list[PlainBet]]]) -> None:
    """Most values come again and again, so each is encoded once."""
    encode = json.JSONEncoder().encode
    text, dollars = lru_cache(1000)(encode), lru_cache(1000)(lambda c: str(json_dollars(c)))

    @lru_cache(1000)
    def one_bet(spot: str, amount: int, net: int, edge: float) -> str:
        amounts = {"amount": json_dollars(amount), "net": json_dollars(net)}
        return encode({"spot": spot, **amounts, "house_edge": edge})

    objects = (
        f'{{"time": {quoted(time)}, "player": {text(player)}, "game": {text(game)}, '
        f'"rules": {text(rules)}, "bet": {dollars(bet)}, "bet_on": {text(bet_on)}, '
        f'"cards": {quoted(cards)}, "net": {dollars(net)}, "balance": {dollars(balance)}, '
        f'"won": {"true" if won else "false"}, "bets": [{", ".join(starmap(one_bet, bets))}]}}'
        for (time, player, game, rules, bet, bet_on, cards, net, balance, won), bets in rounds
    )
    print_json_list(objects)


def _table_row(entry: Entry) -> list[object]:
    each_bet = ", ".join(f"{bet.spot} {bet.amount} {bet.net.signed()}" for bet in entry.bets)
    return [
        f"{entry.time:%Y-%m-%d %H:%M}",
        catalogue.title_of(entry.game),
        each_bet if sum(bool(bet.amount) for bet in entry.bets) > 1 else entry.bet_words,
        entry.cards,
        entry.net.signed(),
        entry.balance,
    ]
