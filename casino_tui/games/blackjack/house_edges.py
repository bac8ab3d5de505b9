"""A fresh shoe's house edge: stored for the commonest rules, and otherwise computed once.

`scripts/house_edges.py` writes the table. Computing takes up to a second, so screens ask for an
edge off the main thread.
"""

from dataclasses import replace
from threading import Lock

from casino_tui.games.blackjack.rules import PAYOUTS, BlackjackRules

_computed: dict[BlackjackRules, float] = {}
_computing = Lock()


def known_edge(rules: BlackjackRules) -> float | None:
    """The edge, if it can be had without a wait."""
    key = rules.decks, rules.hits_soft_17, rules.double_after_split, rules.surrender
    stored = dict(zip(PAYOUTS.values(), _EDGES.get(key, ()), strict=False))
    if rules.payout in stored and not rules.further_clauses:
        return stored[rules.payout]
    return _computed.get(replace(rules, penetration=75))


def full_shoe_edge(rules: BlackjackRules) -> float:
    """What `engine.house_edge(rules)` gives."""
    if (edge := known_edge(rules)) is not None:
        return edge
    from casino_tui.games.blackjack.engine import house_edge

    with _computing:  # Whoever asks meanwhile waits for this answer, and does not start afresh.
        if (edge := known_edge(rules)) is None:
            edge = _computed[replace(rules, penetration=75)] = house_edge(rules)
    return edge


# (decks, dealer hits soft 17, double after split, surrender): (at 3 to 2, at 6 to 5)
_EDGES = {
    (1, False, False, False): (-0.0004125158, 0.0135352172),
    (1, False, False, True): (-0.0006329958, 0.0133147371),
    (1, False, True, False): (-0.0018193431, 0.0121283899),
    (1, False, True, True): (-0.0020398231, 0.0119079098),
    (1, True, False, False): (0.0015213915, 0.0154691244),
    (1, True, False, True): (0.0011412916, 0.0150890245),
    (1, True, True, False): (0.0000873473, 0.0140350803),
    (1, True, True, True): (-0.0002927526, 0.0136549804),
    (2, False, False, False): (0.0032116334, 0.0169466202),
    (2, False, False, True): (0.0027000969, 0.0164350837),
    (2, False, True, False): (0.0017885991, 0.0155235859),
    (2, False, True, True): (0.0012770625, 0.0150120494),
    (2, True, False, False): (0.0052542013, 0.0189891881),
    (2, True, False, True): (0.0045924408, 0.0183274276),
    (2, True, True, False): (0.0038044508, 0.0175394376),
    (2, True, True, True): (0.0031428324, 0.0168778193),
    (4, False, False, False): (0.0048941544, 0.0185252994),
    (4, False, False, True): (0.0042265063, 0.0178576513),
    (4, False, True, False): (0.0034748882, 0.0171060333),
    (4, False, True, True): (0.0028072401, 0.0164383851),
    (4, True, False, False): (0.0070193281, 0.0206504732),
    (4, True, False, True): (0.0061974791, 0.0198286242),
    (4, True, True, False): (0.0055719415, 0.0192030865),
    (4, True, True, True): (0.0047510742, 0.0183822193),
    (6, False, False, False): (0.0054456516, 0.0190425479),
    (6, False, False, True): (0.0047196296, 0.0183165259),
    (6, False, True, False): (0.0040287024, 0.0176255987),
    (6, False, True, True): (0.0033026804, 0.0168995767),
    (6, True, False, False): (0.0075984850, 0.0211953813),
    (6, True, False, True): (0.0067158339, 0.0203127302),
    (6, True, True, False): (0.0061538912, 0.0197507875),
    (6, True, True, True): (0.0052719155, 0.0188688118),
    (8, False, False, False): (0.0057209916, 0.0193008312),
    (8, False, False, True): (0.0049628137, 0.0185426533),
    (8, False, True, False): (0.0043058063, 0.0178856459),
    (8, False, True, True): (0.0035476284, 0.0171274680),
    (8, True, False, False): (0.0078881166, 0.0214679562),
    (8, True, False, True): (0.0069720779, 0.0205519175),
    (8, True, True, False): (0.0064455385, 0.0200253781),
    (8, True, True, True): (0.0055300188, 0.0191098584),
}
