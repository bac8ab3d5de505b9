"""What the rivals say. It follows only from what everybody has seen, so it gives nothing away."""

import tomllib
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from random import Random
from typing import NamedTuple

from casino_tui.cast import Banter
from casino_tui.games.holdem.hands import made_hand
from casino_tui.games.holdem.view import HoldemView, PokerSeat, Street

_FAIR_POT, _BIG_POT = 6, 20
"""In big blinds that one seat has put in."""
_PLAIN_HABIT, _QUIET_HANDS = 130, 3


class Remark(NamedTuple):
    """Who speaks, and what they say."""

    name: str
    words: str


@cache
def _lines() -> dict[str, dict[str, list[str]]]:
    return tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))


class TableTalk:
    """The remarks of one visit, none of which is made twice."""

    def __init__(self, rng: Random) -> None:
        self._rng, self._banter = rng, Banter(rng)
        self._spoken_of, self._quiet_for = set[str](), 0

    def on_an_action(self, view: HoldemView) -> Remark | None:
        """A rival may speak as they raise all in."""
        action = view.actions[-1]
        if action.is_all_in and isinstance(action.move, int):
            return self._say(view.seats[action.position.seat], "all_in")
        return None

    def after(self, view: HoldemView, chances: Mapping[int, float]) -> Remark | None:
        """At most one remark on a hand that is over. The `chances` are as the cards were turned."""
        self._quiet_for += 1
        for seat, occasion, is_pressing in self._occasions(view, chances):
            if (is_pressing or self._quiet_for > _QUIET_HANDS) and (
                said := self._say(seat, occasion)
            ):
                self._quiet_for = 0
                return said
        return None

    def _occasions(
        self, view: HoldemView, chances: Mapping[int, float]
    ) -> Iterator[tuple[PokerSeat, str, bool]]:
        """The most remarkable first, each with whether it is worth breaking a short silence for."""
        seats = list(enumerate(view.seats))
        self._rng.shuffle(seats)
        for at, seat in seats:
            if at in chances and seat.won > seat.put_in and chances[at] < 0.35:
                yield seat, "lucky", True
            elif at in chances and not seat.won and chances[at] > 0.65:
                yield seat, "unlucky", True
        raises = [each.position for each in view.actions if isinstance(each.move, int)]
        for at, seat in seats:
            shown, blinds = [*filter(None, seat.cards)], seat.put_in / view.big_blind
            bet_last = raises and (raises[-1].seat, raises[-1].street) == (at, Street.RIVER)
            if shown and bet_last and not seat.won and not made_hand(shown, view.board).category:
                yield seat, "caught", True
            elif shown and blinds >= _BIG_POT and (seat.won > 1.5 * seat.put_in or not seat.won):
                yield seat, "won_big" if seat.won else "lost_big", True
        people = [seat for seat in view.seats if not seat.style]
        for habit in _habits(people[0]) if len(people) == 1 else ():
            for _, seat in seats if habit not in self._spoken_of else ():
                yield seat, habit, False
        for at, seat in seats:
            if seat.put_in >= _FAIR_POT * view.big_blind and not any(seat.cards):
                yield seat, "folded" if at in view.folded else "took_it", False

    def _say(self, seat: PokerSeat, occasion: str) -> Remark | None:
        lines = _lines().get(seat.name, {}).get(occasion, ()) if seat.style else ()
        if not (line := self._banter.any_unsaid(lines)):
            return None
        self._spoken_of.add(occasion)
        return Remark(seat.name, line)


def _habits(person: PokerSeat) -> list[str]:
    read = person.read
    figures = {
        "raises_a_lot": max(read.opens + read.raises_again, read.bets + read.raises_bets) / 1.5,
        "calls_a_lot": -read.folds_to_bets,
        "folds_a_lot": read.folds_to_bets,
    }
    return [habit for habit, figure in figures.items() if figure >= _PLAIN_HABIT]
