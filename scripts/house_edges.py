"""Write the table of Blackjack house edges from the engine: `python -m scripts.house_edges`."""

from concurrent.futures import ProcessPoolExecutor
from itertools import product
from pathlib import Path

from casino_tui.games.blackjack.engine import house_edge
from casino_tui.games.blackjack.rules import DECK_CHOICES, PAYOUTS, BlackjackRules

TARGET = Path(__file__).parents[1] / "casino_tui/games/blackjack/house_edges.py"
TEMPLATE = '''\
"""The engine's house edge for every rule set, written by `scripts/house_edges.py`.

Each takes a second or so to compute, and the options screen and the history need them at once.
"""

from casino_tui.games.blackjack.rules import BlackjackRules


def full_shoe_edge(rules: BlackjackRules) -> float:
    """What `engine.house_edge(rules)` gives, without the wait."""
    key = rules.decks, rules.hits_soft_17, rules.double_after_split, rules.surrender
    return _EDGES[key][0 if rules.offers_even_money else 1]


# (decks, dealer hits soft 17, double after split, surrender): (at 3 to 2, at 6 to 5)
_EDGES = {{
{rows}}}
'''


def row(key: tuple[int, bool, bool, bool]) -> str:
    """One line of the table."""
    decks, hits, das, surrender = key
    edges = (house_edge(BlackjackRules(decks, hits, p, das, surrender)) for p in PAYOUTS.values())
    return f"    {key}: ({', '.join(f'{edge:.10f}' for edge in edges)}),\n"


if __name__ == "__main__":
    with ProcessPoolExecutor() as pool:
        rows = pool.map(row, product(DECK_CHOICES, *[(False, True)] * 3))
        TARGET.write_text(TEMPLATE.format(rows="".join(rows)), encoding="utf-8")
