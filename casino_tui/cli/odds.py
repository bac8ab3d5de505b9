"""`odds`."""

from casino_tui.cards import Card, Rank
from casino_tui.cards.card import Counts, words
from casino_tui.cli.output import print_json, print_table
from casino_tui.cli.parser import Flags, rules_from
from casino_tui.errors import Refusal
from casino_tui.games.blackjack.engine import action_values, house_edge
from casino_tui.games.punto_banco import Side
from casino_tui.games.punto_banco.odds import exact_odds

MOST_CARDS = 8 * 52


def punto_banco(flags: Flags) -> int:
    """Each bet's chance and house edge."""
    rules = rules_from(flags).punto_banco
    odds = exact_odds(rules, _shoe(flags))
    chances = {side: float(odds.probability(side)) for side in Side}
    edges = {side: float(odds.house_edge(side)) for side in Side}
    if "json" in flags:
        print_json({"probability": chances, "house_edge": edges})
        return 0
    rows = [
        (
            side.title(),
            f"{float(rules.pays(side)):g} to 1",
            f"{chances[side]:.4%}",
            f"{edges[side]:.4%}",
        )
        for side in Side
    ]
    title = f"Punto Banco: {rules}{_from_these(flags)}"
    print_table(flags, title, ["Bet", ">Pays", ">Chance", ">House edge"], rows)
    return 0


def blackjack(flags: Flags) -> int:
    """The house edge, or the value of each move for one hand."""
    rules, shoe = rules_from(flags).blackjack, _shoe(flags)
    title = f"Blackjack: {rules}{_from_these(flags)}"
    if flags.hand is None and flags.up is None:
        edge = house_edge(rules, shoe)
        if "json" in flags:
            print_json({"house_edge": edge})
        else:
            print_table(flags, title, ["", ">"], [("House edge", f"{edge:.4%}")])
        return 0

    if flags.hand is None or flags.up is None or len(words(flags.up)) != 1:
        raise Refusal('Give a hand and one up card, as in --hand "T 6" --up T.')
    hand, [up] = _points(flags.hand), _points(flags.up)
    values = action_values(rules, hand, up, shoe)
    best = max(values, key=values.__getitem__)
    if "json" in flags:
        print_json({"ev": values, "best": best})
    else:
        ranked = sorted(values, key=values.__getitem__, reverse=True)
        rows = [(move.title(), f"{values[move]:+.6f}", "best" * (move is best)) for move in ranked]
        print_table(flags, title, ["Move", ">Value of each $1 bet", ""], rows)
    return 0


def _points(text: str) -> list[int]:
    """Ranks, with or without their suits."""
    return [
        Card.parse(word).points
        if len(word) > 1 and not word.isdecimal()
        else Rank.parse(word).points
        for word in words(text)
    ]


def _shoe(flags: Flags) -> Counts | None:
    if flags.shoe is None:
        return None
    counts = words(flags.shoe)
    if len(counts) != 10 or not all(count.isdecimal() and len(count) < 20 for count in counts):
        raise Refusal("--shoe takes ten whole numbers: the aces, 2s to 9s and ten-values left.")
    shoe = tuple(map(int, counts))
    if not 0 < sum(shoe) <= MOST_CARDS:
        raise Refusal(f"A shoe holds 1 to {MOST_CARDS} cards; this one has {sum(shoe):,}.")
    return shoe


def _from_these(flags: Flags) -> str:
    shoe = _shoe(flags)
    return f"; {sum(shoe)} cards left" if shoe else ""
