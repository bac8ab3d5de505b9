"""Reading a run that version 1.2 stored.

It kept only a stop's decisions, so the stop is dealt again here from the seed, as it was then.
"""

from dataclasses import replace
from random import Random
from typing import Any

from casino_tui.cast import Contestant, pick_rivals
from casino_tui.money import Money
from casino_tui.tour.run import Run, Try
from casino_tui.tour.venues import STOPS, VENUES
from casino_tui.tournament.event import Tournament
from casino_tui.tournament.perks import Perk
from casino_tui.tournament.settings import MOST_BET, Advantage, Goal, Settings, StopRules

_HANDS, _PLACES, _TRAIN, _BALL = (6, 12, 8, 15, 5, 20), (2, 2, 1, 4, 2, 1), 3, 4
_RIVALS = (
    ("timid/doubler wild", "lurker/doubler chaser/wild", "tactician chaser/lurker"),
    (
        "timid wild/doubler lurker",
        "timid/copycat lurker/doubler chaser/wild",
        "timid/doubler chaser/lurker shark",
    ),
    ("tactician", "tactician/shark", "shark"),
    (
        "timid steady steady/chaser copycat lurker doubler",
        "timid steady/copycat doubler lurker steady/chaser tactician",
        "timid steady/copycat lurker doubler tactician shark",
    ),
    (
        "timid lurker/copycat doubler",
        "timid/copycat doubler/chaser tactician",
        "lurker/doubler wild/chaser shark",
    ),
    (
        "lurker chaser wild tactician shark",
        "lurker chaser/wild tactician shark shark",
        "chaser/lurker tactician shark shark shark",
    ),
)
"""By the stop, and then the level."""


def from_1_2(log: dict[str, Any], name: str) -> tuple[Run, Tournament | None]:
    """The run, and any stop that was under way. Its favours now hold for every stop to come."""
    kinds = [kind for kind, _ in log["favours"]]
    favours = tuple(Perk(kind) for kind in kinds if kind != "ticket")
    tickets = 3 + kinds.count("ticket")
    run = Run(log["level"], log["seed"], tickets, (), favours, was_given_up=log["was_given_up"])
    for stop, place, beaten, lost_to, decisions, given_away in log["tries"]:
        each = Try(stop, place, place <= _PLACES[stop], tuple(beaten), tuple(lost_to))
        if decisions:  # Its bets have yet to be judged.
            played = run.after(Tournament(_settings(run, log["favours"], name), decisions))
            each = each._replace(log=played.tries[-1].log)
        run = replace(run, tries=(*run.tries, each._replace(given_away=given_away)))
    decisions, is_owed = log["decisions"], len(kinds) < sum(t.place == 1 for t in run.tries)
    has_begun = decisions is not None or run.is_over or not all(t.went_on for t in run.tries[-1:])
    run = replace(run, picked_at=run.stop - is_owed, stops_of_1_2=min(run.stop + has_begun, STOPS))
    if decisions is None:
        return run, None
    return run, Tournament(_settings(run, log["favours"], name), decisions)


def _settings(run: Run, favours: list[list[Any]], name: str) -> Settings:
    stop, rng = run.stop, Random(f"{run.seed} rivals {run.stop}")
    styles = [rng.choice(seat.split("/")) for seat in _RIVALS[stop][run.level].split()]
    seats = [Contestant(name), *pick_rivals(styles, [name], rng)]
    rng = Random(f"{run.seed} try {stop} {sum(each.venue == stop for each in run.tries)}")
    rng.shuffle(seats)
    kinds = [kind for kind, where in favours if where == stop]
    own = Advantage(
        Money.dollars(150 * kinds.count(Perk.HEAD_START) - 50 * run.level),
        MOST_BET + Money.dollars(300 * kinds.count(Perk.HIGHER_LIMIT)),
    )
    rules = StopRules(
        VENUES[stop].id,
        seats.index(Contestant(name)),
        Goal(_PLACES[stop]),
        tuple(Advantage() if each.style else own for each in seats),
        bets_last_from=_HANDS[stop] if Perk.LAST_WORD in kinds else None,
        is_from_1_2=True,
    )
    venue, twists = VENUES[stop], (stop == _TRAIN, stop == _BALL)
    return Settings(
        venue.game,
        tuple(seats),
        rng.getrandbits(32),
        _HANDS[stop],
        *twists,
        venue.rules,
        stop=rules,
    )
