"""A round's deal as text for the history, and playing it again from that text.

A deal is JSON with no spaces: `[seats, moves, setup]`. A seat is its name, its balance in cents,
1 for a computer, and each spot with its dollars. The setup is the game's own: rules and cards.

    [[["Ivy",100000,0,"banker",25]],[],["classic","9S 2D KH 3C"]]
"""

import json
from collections.abc import Callable, Sequence
from enum import Enum
from functools import cache
from itertools import count
from typing import Any

from casino_tui.errors import Refusal
from casino_tui.money import Money
from casino_tui.play.ledger import FinishedRound, NoLedger
from casino_tui.play.review import Mistake
from casino_tui.play.runner import Runner
from casino_tui.player import Player, name_key
from casino_tui.rounds import Entrant, Game, GameInfo, Stake
from casino_tui.rounds.stakes import Policy
from casino_tui.store import read_barrel


def write_deal(finished: FinishedRound) -> str:
    """All that it takes to play a round again, or nothing if its game gave no steps to keep."""
    if (deals := finished.info.deals) is None or not finished.steps:
        return ""
    setup = deals().describe(finished.game, finished.steps, _standard_cards(finished.info))
    seats = [
        [
            entrant.player.name,
            entrant.player.balance.cents,
            int(entrant.policy is not None),
            *(part for stake in entrant.stakes for part in (stake.spot, stake.amount.cents // 100)),
        ]
        for entrant in finished.entrants
    ]
    moves = [move.value if isinstance(move, Enum) else move for move in finished.moves]
    return json.dumps([seats, moves, setup], separators=(",", ":"), ensure_ascii=False)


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
        game = info.deals().rebuild(setup, _standard_cards(info))
        moves = map(info.deals().read_move, written)
        runner = Runner(info, game, NoLedger())
        runner.deal([_entrant(seat, lambda view, legal: next(moves)) for seat in seats])
        while runner.finished is None and not until(str(game.actor)):
            runner.act(next(moves))
    except (ValueError, TypeError, LookupError, AttributeError, StopIteration, Refusal):
        raise Refusal("This round's deal is damaged, so it cannot be played again.") from None
    return runner, game


def _entrant(seat: Sequence[Any], policy: Policy) -> Entrant:
    name, cents, is_computer, *bets = seat
    stakes = map(Stake, bets[::2], map(Money.dollars, bets[1::2]))
    return Entrant(Player(name, Money(cents)), tuple(stakes), policy if is_computer else None)


def _standard_cards(info: GameInfo) -> Sequence[Any]:
    """A game without playing cards writes a card of the standard barrel as its place there."""
    return () if info.packs else _standard_barrel()


_standard_barrel = cache(read_barrel)
