"""Write down what a release promises: `python -m scripts.pin_release > tests/data/release-X.json`.

`tests/test_release.py` holds every later version to each such file.
"""

import contextlib
import io
import json
import re
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

from casino_tui import catalogue
from casino_tui.cli import main
from casino_tui.games import barrel, blackjack, punto_banco, video_poker
from casino_tui.games.barrel.odds import computer_move
from casino_tui.money import Money
from casino_tui.play.cashier import Cashier
from casino_tui.play.casino import Casino
from casino_tui.play.seats import Computer, Wager, with_computers
from casino_tui.player import Player
from casino_tui.rounds import Entrant, Stake
from casino_tui.store import History, OptionsFile, PlayerRepository
from casino_tui.tour.codes import run_from
from casino_tui.tournament.driving import TournamentRequest, played_out, settings_for
from casino_tui.tournament.event import Tournament

COMMANDS = [
    "players",
    "top",
    "player Ivy",
    "history Ivy",
    "odds punto-banco",
    "odds blackjack --decks 1",
    "odds blackjack --hand 8,8 --up T",
    "simulate punto-banco --bet tie --rounds 500 --seed 1",
    "simulate blackjack --decks 1 --rounds 500 --seed 1",
    "daily --date 2026-05-01",
    "odds indices --decks 1",
    "odds punto-banco --side-bets",
    "odds blackjack --side-bets",
    "odds video-poker",
    "odds video-poker --hand AS,KS,QS,JS,9H",
    "simulate video-poker --rounds 500 --seed 1",
    "simulate counting --decks 1 --rounds 20000 --seed 1",
    "mistakes Ivy",
    "trophies Ivy",
    "odds tournament punto-banco --chips 1000,900 --bets 200,400 --sides banker,player",
    "simulate tournament --styles steady,chaser --game punto-banco --events 100",
    "simulate tour --style steady --runs 1",
    "simulate trip --bankroll 100 --bet 10 --hours 1",
]


def _printed(command: str) -> str:
    with contextlib.redirect_stdout(io.StringIO()) as output, contextlib.suppress(SystemExit):
        main(command.split())
    return output.getvalue()


def flags() -> dict[str, list[str]]:
    """For each command, the flags and choices that its help lists."""
    commands = ["", "play", "tournament", *(command.split(" --")[0] for command in COMMANDS)]
    found = {}
    for command in commands:
        text = _printed(f"{command} --help")
        choices = ",".join(re.findall(r"\{([^}]+)\}", text)).split(",")
        found[command] = sorted({*re.findall(r"--[a-z][a-z0-9-]+[a-z0-9]", text), *choices})
    return found


def evening(path: Path, seed: int) -> list[str]:
    """Play the first three games until they shuffle, and tell of every round."""
    cashier = Cashier(PlayerRepository(path), History(path), lambda: datetime.now(UTC))
    options = OptionsFile(None, {}, catalogue.options())
    casino = Casino(cashier, options, Random(seed))
    people = [cashier.admit(name) for name in ("Ivy", "Teo")]

    table = casino.open_sitting(catalogue.find("punto-banco").info)
    table.seat(people)
    for _ in range(12):
        table.open_betting()
        for side in (punto_banco.Side.BANKER, punto_banco.Side.TIE):
            table.place(Wager(Money.dollars(1), side))
        table.start_round()
    told = [casino.leave()]

    shoe = casino.open_sitting(catalogue.find("blackjack").info)
    shoe.seat(people)
    for _ in range(45):
        shoe.open_betting()
        for _ in people:
            shoe.place(Wager(Money.dollars(1)))
        shoe.start_round()
        while shoe.game.turn:
            liked = blackjack.Move.SPLIT, blackjack.Move.DOUBLE, blackjack.Move.INSURE
            moves = shoe.game.legal_moves()
            shoe.act(next((move for move in liked if move in moves), moves[0]))
        told.append(str([hand.status for seat in shoe.game.view().seats for hand in seat.hands]))
    told.append(casino.leave())

    party = casino.open_sitting(catalogue.find("barrel").info)
    party.seat(with_computers([*people, None], Computer(computer_move)))
    for _ in range(3):
        steps = party.start_round()
        while party.game.actor:
            steps += party.act(barrel.BarrelMove.SWITCH_SECOND)
        told += [step.view.news for step in steps if step.view.news]
        told += [each.reason for each in steps[-1].view.participants]
    told.append(casino.leave())

    entries = cashier.history.rounds.entries("Ivy")
    cashier.keeper.close()
    return told + [f"{e.game} {e.rules} {e.bet_words} {e.cards} {e.net}" for e in entries]


def machine(seed: int) -> list[str]:
    """Some hands of video poker, each drawn to its first two cards."""
    game = video_poker.VideoPokerGame(video_poker.PAYTABLES["jacks-9-6"], Random(seed))
    told = []
    for _ in range(5):
        game.start([Entrant(Player("Ivy"), (Stake("hand", Money.dollars(1)),))])
        game.act(video_poker.Hold(0b11))
        told.append(f"{game.results[0].cards} {game.results[0].outcome.net}")
    return told


def tournament(game: str) -> list[str]:
    """Everyone's chips after each hand of a seeded tournament between plain styles."""
    plan = TournamentRequest(game, (), 6, ("steady", "lurker", "chaser", "steady"), True, False)
    event = Tournament(settings_for(plan, 1, {}, has_coach=False))
    event.make_again(played_out(event))
    return [" ".join(map(str, hand.after.chips)) for hand in event.hands if hand.after]


def tour(code: str) -> list[str]:
    """Who a friend's code seats at each stop, and the seed of its shoes."""
    run = run_from(code)
    stops = (run.settings("Ivy", at, stop) for stop, pair in enumerate(run.route) for at in pair)
    return [f"{each.seed}: {' '.join(seat.name for seat in each.seats)}" for each in stops]


def _fields(value: object, path: str = "") -> Iterator[str]:
    if isinstance(value, dict):
        for name, each in value.items():
            yield from _fields(each, f"{path}.{name}")
    elif isinstance(value, list):
        for each in value:
            yield from _fields(each, f"{path}[]")
    else:
        yield f"{path}: {'number' if type(value) in (int, float) else type(value).__name__}"


def promises() -> dict[str, Any]:
    """All of it, for the version that is imported."""
    with TemporaryDirectory() as folder:
        paths = {seed: Path(folder, f"{seed}.txt") for seed in (1, 2)}
        deals = {str(seed): evening(path, seed) for seed, path in paths.items()}
        with contextlib.chdir(folder):
            printed = {c: json.loads(_printed(f"{c} --json --players 1.txt")) for c in COMMANDS}
    deals["video poker"] = machine(1)
    deals |= {f"tournament {game}": tournament(game) for game in ("blackjack", "punto-banco")}
    deals["tour"] = tour("000-1ZB-TB9")
    for command, value in printed.items():
        if "--seed" in command:
            deals[command] = [f"{value.get('house_edge', value.get('win_per_100')):.9f}"]
        elif "--date" in command:
            deals[command] = [" ".join([*each["hand"], each.get("up", "")]) for each in value]
    return {
        "flags": flags(),
        "json": {command: sorted({*_fields(value)}) for command, value in printed.items()},
        "deals": deals,
    }


if __name__ == "__main__":
    lines = (
        f'"{part}": {{\n'
        + ",\n".join(f" {json.dumps(k)}: {json.dumps(v, ensure_ascii=False)}" for k, v in rows)
        + "\n}"
        for part, rows in ((part, rows.items()) for part, rows in promises().items())
    )
    print("{" + ",\n".join(lines) + "}")
