"""A tournament as text, and back again."""

import json
from collections.abc import Mapping
from dataclasses import replace
from itertools import count
from typing import Any

from casino_tui.cards import Card, codes_of
from casino_tui.cast import Contestant
from casino_tui.errors import Refusal
from casino_tui.money import Money
from casino_tui.player import LONGEST_NAME, name_key
from casino_tui.store.history.unfinished import GameLog
from casino_tui.tournament.driving import tournament_of
from casino_tui.tournament.event import Tournament
from casino_tui.tournament.perks import Perk
from casino_tui.tournament.settings import Advantage, Goal, Settings, StopRules

STAND_IN = Contestant("Stand-in", "steady")
"""Plays on for a person who was removed."""


class Damaged(Exception):
    """What was stored does not play again."""


def log_of(tournament: Tournament) -> GameLog:
    """People's names are kept apart, so that a removal leaves none behind."""
    settings, standing = tournament.settings, tournament.standing
    fields = vars(settings) | {
        "seats": [seat if seat.style else None for seat in settings.seats],
        "stacked": [card.code for card in settings.stacked],
        "dealt": [codes_of(cards) for cards in tournament.dealt],
    }
    setup, moves = (
        json.dumps(each, separators=(",", ":"), default=lambda chips: chips.cents)
        for each in (fields, tournament.decisions)
    )
    hand = standing.hands_played + (standing.winner is None)
    return GameLog(settings.game, setup, moves, hand, settings.hands)


def played_again(log: GameLog, names: Mapping[int, str]) -> Tournament:
    """The tournament at its last decision, with these people in these seats."""
    try:
        fields = json.loads(log.setup)
        seats = [Contestant(*seat) if seat else Contestant("") for seat in fields.pop("seats")]
        stacked = tuple(map(Card.parse, fields.pop("stacked")))
        # A save of schema 3 has no cards, so its shoes are shuffled again from the seed.
        dealt = [list(map(Card.parse, cards.split())) for cards in fields.pop("dealt", [])]
        for name in ("advantage", "going_on"):  # Schema 3 has these, and never used them here.
            fields.pop(name, None)
        fields["stop"] = _stop_rules(*fields["stop"]) if fields.get("stop") else None
        settings = Settings(seats=_seated(seats, names), stacked=stacked, **fields)
        return tournament_of(settings, json.loads(log.moves), dealt)
    except (Refusal, ValueError, TypeError, LookupError, AttributeError) as error:
        raise Damaged from error


def _stop_rules(venue: str, seat: int, goal: Any, advantages: Any, *rest: Any) -> StopRules:
    (places, chips, is_race), (least_bets, *rest_of_it) = goal, rest
    each = (Advantage(Money(a), Money(b), tuple(map(Perk, perks))) for a, b, perks in advantages)
    wanted = Goal(places, Money(chips), is_race)
    return StopRules(venue, seat, wanted, tuple(each), tuple(least_bets), *rest_of_it)


def with_people(settings: Settings, names: Mapping[int, str]) -> Settings:
    """The settings with these names in the people's seats, and a stand-in in any other."""
    return replace(settings, seats=_seated(list(settings.seats), names))


def _seated(seats: list[Contestant], names: Mapping[int, str]) -> tuple[Contestant, ...]:
    """A rival whose name a person has taken gets a number."""
    taken = set(map(name_key, names.values()))
    for at, seat in enumerate(seats):
        if at in names:
            seats[at] = Contestant(names[at])
            continue
        name, style = seat if seat.style else STAND_IN
        numbered = (f"{name[: LONGEST_NAME - 2]} {n}" if n > 1 else name for n in count(1))
        seats[at] = Contestant(next(n for n in numbered if name_key(n) not in taken), style)
        taken.add(name_key(seats[at].name))
    return tuple(seats)
