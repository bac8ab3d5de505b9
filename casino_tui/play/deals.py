"""A round's deal as text for the history, and playing it again from that text.

A deal is JSON with no spaces: `[seats, moves, setup]`. A seat is its name, its balance in cents,
1 for a computer, and each spot with its dollars. The setup is the game's own: rules and cards.
A move is a word, a raise's amount, the held cards as bits, or the place of a card that is swapped.

    [[["Ivy",100000,0,"banker",25]],[],["classic","9S 2D KH 3C"]]
"""

import json
from collections.abc import Callable, Mapping, Sequence
from enum import Enum
from itertools import count
from typing import Any

from casino_tui.errors import Refusal
from casino_tui.money import Money
from casino_tui.play.ledger import FinishedRound, Ledger, NoLedger, OpenRound
from casino_tui.play.review import Mistake
from casino_tui.play.runner import Runner
from casino_tui.play.seats import computer_names
from casino_tui.player import Player, name_key
from casino_tui.rounds import Entrant, Game, GameInfo, Stake
from casino_tui.rounds.game import Policy
from casino_tui.store.history.unfinished import GameLog

_UNPLAYABLE = ValueError, TypeError, LookupError, AttributeError, StopIteration, Refusal


def write_deal(finished: FinishedRound) -> str:
    """All that it takes to play a round again, or nothing if its game gave no steps to keep."""
    if finished.info.deals is None or not finished.steps:
        return ""
    seats = [[each.player.name, *_seat(each)] for each in finished.entrants]
    return _text([seats, _values(finished.moves), _setup(finished)])


def log_of(played: OpenRound, *next_move: object) -> GameLog:
    """An open round, for the keeper. Its seats have no names."""
    setup = _text([[_seat(each) for each in played.entrants], _setup(played)])
    return GameLog(played.info.id, setup, _text(_values([*played.moves, *next_move])))


def play_out(info: GameInfo, log: GameLog, names: Mapping[int, str], ledger: Ledger) -> None:
    """Play an open round again as far as it got, and finish it as if its players had left."""
    try:
        assert info.deals is not None
        deals, (seats, setup) = info.deals, json.loads(log.setup)
        game = deals.rebuild(setup)
        moves = list(map(deals.read_move, reversed(json.loads(log.moves))))

        def policy(view: object, legal: object) -> object:
            return moves.pop() if moves else deals.computers_move(game)

        runner, others = Runner(info, game, ledger), computer_names(names.values())
        named = ([names.get(at) or next(others), *seat] for at, seat in enumerate(seats))
        runner.deal([_entrant(seat, policy) for seat in named])
        while moves:
            runner.act(moves.pop())
        runner.play_out()
    except _UNPLAYABLE:
        raise Refusal("The round does not play again.") from None


def replay(info: GameInfo, deal: str) -> FinishedRound:
    """Play a stored round again, for nothing. Its steps are those that the players saw."""
    finished = _play(info, deal, until=lambda actor: False)[0].finished
    assert finished is not None
    return finished


def game_at(mistake: Mistake) -> Game[Any, Any]:
    """A new game that has been played as far as a mistake, and waits for that decision."""
    past, made = mistake.round, count()

    def is_the_one(actor: str) -> bool:
        return name_key(actor) == name_key(past.name) and next(made) == mistake.place

    return _play(past.info, past.deal, until=is_the_one)[1]


def _play(info: GameInfo, deal: str, until: Callable[[str], bool]) -> tuple[Runner, Game[Any, Any]]:
    """`until` is asked before each person's decision, with their name."""
    if not deal or info.deals is None:
        raise Refusal("This round was played before deals were kept.")
    try:
        seats, written, setup = json.loads(deal)
        game = info.deals.rebuild(setup)
        moves = map(info.deals.read_move, written)
        runner = Runner(info, game, NoLedger())
        runner.deal([_entrant(seat, lambda view, legal: next(moves)) for seat in seats])
        while runner.finished is None and not until(str(game.actor)):
            runner.act(next(moves))
    except _UNPLAYABLE:
        raise Refusal("This round's deal is damaged, so it cannot be played again.") from None
    return runner, game


def _seat(entrant: Entrant) -> list[object]:
    bets = (part for stake in entrant.stakes for part in (stake.spot, stake.amount.cents // 100))
    return [entrant.player.balance.cents, int(entrant.policy is not None), *bets]


def _setup(played: OpenRound | FinishedRound) -> object:
    assert played.info.deals is not None
    return played.info.deals.describe(played.game, played.steps)


def _values(moves: Sequence[object]) -> list[object]:
    return [move.value if isinstance(move, Enum) else move for move in moves]


def _text(value: object) -> str:
    return json.dumps(value, separators=(",", ":"), ensure_ascii=False)


def _entrant(seat: Sequence[Any], policy: Policy) -> Entrant:
    name, cents, is_computer, *bets = seat
    stakes = map(Stake, bets[::2], map(Money.dollars, bets[1::2]))
    return Entrant(Player(name, Money(cents)), tuple(stakes), policy if is_computer else None)
