"""Measure how often each Barrel rule bites: `python -m scripts.barrel_odds [FILE]`."""

import sys
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from random import Random

from casino_tui.games.barrel import Barrel, Fate, GameMaster, GiftCard, Participant
from casino_tui.games.barrel.barrel_file import read_barrel
from casino_tui.games.barrel.odds import computer_move


def measure(cards: Sequence[GiftCard], games: int, players: int = 4) -> dict[str, float]:
    """The share of hands, and of games, with each ending when computers play."""
    rng = Random(1)
    hands: Counter[str] = Counter()
    winners: Counter[int] = Counter()
    for _ in range(games):
        barrel = Barrel(cards)
        barrel.shuffle(rng)
        master = GameMaster(barrel, [Participant(str(seat), True) for seat in range(players)])
        dealt = master.deal()[3 * players - 1].view.participants
        while master.turn is not None:
            master.play(computer_move(master.view()))
        for first, last in zip(dealt, master.view().participants, strict=True):
            hands["hands out at the limit"] += last.fate is Fate.OVER_THE_LIMIT
            for feature in ("company", "value", "category"):
                hands[f"hands dealt a repeated {feature}"] += feature in first.repeats
                stayed = last.fate is not Fate.OVER_THE_LIMIT
                hands[f"hands ending on a repeated {feature}"] += stayed and feature in last.repeats
        winners[len(master.winners)] += 1
    shares = {name: count / (games * players) for name, count in hands.items()}
    return shares | {"games with no winner": winners[0] / games}


if __name__ == "__main__":
    for name, share in measure(read_barrel(*map(Path, sys.argv[1:2])), games=20_000).items():
        print(f"{share:6.1%}  {name}")
