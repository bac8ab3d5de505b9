"""A tournament as text, and back again."""

import json
from collections.abc import Mapping
from dataclasses import replace
from datetime import datetime
from itertools import count
from zlib import crc32

from casino_tui.cards import Card
from casino_tui.errors import Refusal
from casino_tui.player import LONGEST_NAME, name_key
from casino_tui.store.history.tournaments import Stored
from casino_tui.tournament.event import Tournament
from casino_tui.tournament.settings import Contestant, Settings

STAND_IN = Contestant("Stand-in", "steady")
"""Plays on for a person who was removed."""


class Damaged(Exception):
    """What was stored does not play again."""


def stored(id: str, state: str, time: datetime, tournament: Tournament) -> Stored:
    """A tournament's row. People's names are kept apart, so that a removal leaves none behind."""
    settings = tournament.settings
    fields = vars(settings) | {
        "seats": [seat if seat.style else None for seat in settings.seats],
        "stacked": [card.code for card in settings.stacked],
    }
    texts = [json.dumps(each, separators=(",", ":")) for each in (fields, tournament.decisions)]
    return Stored(
        id,
        state,
        time.isoformat(timespec="seconds"),
        settings.game,
        tournament.standing.hands_played + (tournament.standing.winner is None),
        settings.hands,
        len(settings.seats),
        settings=texts[0],
        decisions=texts[1],
        checksum=_checksum(*texts),
    )


def played_again(row: Stored, names: Mapping[int, str]) -> Tournament:
    """The tournament at its last decision, with these people in these seats."""
    try:
        if row.checksum != _checksum(row.settings, row.decisions):
            raise Damaged
        fields = json.loads(row.settings)
        seats = [Contestant(*seat) if seat else Contestant("") for seat in fields.pop("seats")]
        stacked = tuple(map(Card.parse, fields.pop("stacked")))
        settings = Settings(seats=_seated(seats, names), stacked=stacked, **fields)
        return Tournament(settings, json.loads(row.decisions))
    except (Refusal, ValueError, TypeError, LookupError, AttributeError) as error:
        raise Damaged from error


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


def _checksum(settings: str, decisions: str) -> int:
    """A changed digit would often play again without a fault, as another tournament."""
    return crc32(f"{settings}\n{decisions}".encode())
