"""Write the table of Blackjack house edges from the engine: `python -m scripts.house_edges`."""

from concurrent.futures import ProcessPoolExecutor
from itertools import product
from pathlib import Path

from casino_tui.games.blackjack.engine import house_edge
from casino_tui.games.blackjack.rules import DECK_CHOICES, PAYOUTS, BlackjackRules

TARGET = Path(__file__).parents[1] / "casino_tui/games/blackjack/house_edges.py"
START = "_EDGES = {\n"


def row(key: tuple[int, bool, bool, bool]) -> str:
    """One line of the table."""
    decks, hits, das, surrender = key
    edges = (house_edge(BlackjackRules(decks, hits, p, das, surrender)) for p in PAYOUTS.values())
    return f"    {key}: ({', '.join(f'{edge:.10f}' for edge in edges)}),\n"


if __name__ == "__main__":
    with ProcessPoolExecutor() as pool:
        rows = pool.map(row, product(DECK_CHOICES, *[(False, True)] * 3))
        code = TARGET.read_text(encoding="utf-8").partition(START)[0]
        TARGET.write_text(f"{code}{START}{''.join(rows)}}}\n", encoding="utf-8")
