"""`odds blackjack`."""

from casino_tui.cards import Card, Rank
from casino_tui.cards.card import parse_shoe, words
from casino_tui.errors import Refusal
from casino_tui.games.blackjack.engine import action_values, house_edge
from casino_tui.games.blackjack.rules import BlackjackRules
from casino_tui.rounds import Report


def odds_report(
    rules: BlackjackRules, counts: str | None, hand: str | None, up: str | None
) -> Report:
    """The house edge, or the value of each move for one hand."""
    shoe = None if counts is None else parse_shoe(counts)
    title = f"Blackjack: {rules}" + (f"; {sum(shoe)} cards left" if shoe else "")
    if hand is None and up is None:
        edge = house_edge(rules, shoe)
        return Report({"house_edge": edge}, title, ["", ">"], [("House edge", f"{edge:.4%}")])
    if hand is None or up is None or len(words(up)) != 1:
        raise Refusal('Give a hand and one up card, as in --hand "T 6" --up T.')
    values = action_values(rules, _points(hand), _points(up)[0], shoe)
    ranked = sorted(values, key=values.__getitem__, reverse=True)
    rows = [(m.title(), f"{values[m]:+.6f}", "best" if m is ranked[0] else "") for m in ranked]
    columns = ["Move", ">Value of each $1 bet", ""]
    return Report({"ev": values, "best": ranked[0]}, title, columns, rows)


def _points(text: str) -> list[int]:
    """Ranks, with or without their suits."""
    return [
        Card.parse(word).points
        if len(word) > 1 and not word.isdecimal()
        else Rank.parse(word).points
        for word in words(text)
    ]
