"""One run of the Tour: its favours, its tries so far, and the code that shares it."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from random import Random
from typing import NamedTuple

from casino_tui.cast import characters
from casino_tui.cast.characters import Contestant
from casino_tui.errors import Refusal
from casino_tui.money import Money
from casino_tui.store.history.unfinished import GameLog
from casino_tui.tour.stops import HANDICAPS, LEVELS, STOPS
from casino_tui.tournament.event import Tournament
from casino_tui.tournament.record import log_of, played_again
from casino_tui.tournament.settings import MOST_BET, Advantage, Settings, chips_words

HEAD_START, HIGHER_LIMIT = Money.dollars(150), Money.dollars(300)


class FavourKind(StrEnum):
    """The values are stored."""

    HEAD_START = "head start"
    LAST_WORD = "last word"
    HIGHER_LIMIT = "higher limit"
    TICKET = "ticket"


class Favour(NamedTuple):
    """It holds for every try at one stop. A ticket is for any."""

    kind: FavourKind
    stop: int | None = None

    @property
    def title(self) -> str:
        """Its name."""
        return {
            FavourKind.HEAD_START: "A head start",
            FavourKind.LAST_WORD: "The last word",
            FavourKind.HIGHER_LIMIT: "A higher limit",
            FavourKind.TICKET: "A spare ticket",
        }[self.kind]

    @property
    def words(self) -> str:
        """What it does, in a sentence."""
        where = "" if self.stop is None else f"At {STOPS[self.stop].name}"
        return {
            FavourKind.HEAD_START: f"{where}, start with {chips_words(HEAD_START)} more chips.",
            FavourKind.LAST_WORD: f"{where}, bet last on the last hand.",
            FavourKind.HIGHER_LIMIT: (
                f"{where}, your highest bet goes up by {chips_words(HIGHER_LIMIT)}."
            ),
            FavourKind.TICKET: "Survive one more failure, at any stop.",
        }[self.kind]


_WORTH_HAVING = {
    "steamer": (FavourKind.HEAD_START,),
    "saloon": (FavourKind.HEAD_START, FavourKind.HIGHER_LIMIT, FavourKind.LAST_WORD),
    "train": (FavourKind.HEAD_START, FavourKind.LAST_WORD),
    "ball": (FavourKind.HEAD_START, FavourKind.HIGHER_LIMIT),
    "studio": (FavourKind.HEAD_START, FavourKind.HIGHER_LIMIT, FavourKind.LAST_WORD),
}
"""The others were measured to gain a point or less."""


def _favours_for(stop: int) -> list[Favour]:
    """Those that can be offered for a stop."""
    return [Favour(kind, stop) for kind in _WORTH_HAVING.get(STOPS[stop].id, ())]


def _advantage_from(favours: Iterable[Favour], stop: int, seat: int, handicap: Money) -> Advantage:
    """What these favours come to, for the player in a seat at a stop. Two of a kind add up."""
    kinds = [favour.kind for favour in favours if favour.stop == stop]
    return Advantage(
        seat,
        HEAD_START * kinds.count(FavourKind.HEAD_START) - handicap,
        MOST_BET + HIGHER_LIMIT * kinds.count(FavourKind.HIGHER_LIMIT),
        FavourKind.LAST_WORD in kinds,
    )


TICKETS, _OFFERS = 3, 3
_TICKET_CHANCE = 0.3
_FINAL = len(STOPS) - 1
_GOOD_TWICE = (
    Favour(FavourKind.HEAD_START, _FINAL),
    Favour(FavourKind.HIGHER_LIMIT, _FINAL),
    Favour(FavourKind.TICKET),
)
"""These are offered again when too few others are left."""
_TIDY = 0.015
"""Bets that give away no more than this much chance each, on average, earn a stop's third star."""


class Try(NamedTuple):
    """One tournament at one stop, once it is over."""

    stop: int
    place: int
    beaten: tuple[str, ...] = ()
    lost_to: tuple[str, ...] = ()
    """The rivals who came behind the player, and those who came ahead."""
    log: tuple[int, str, str] | None = None
    """The player's seat, the setup and the moves, kept only until the bets have been judged."""
    given_away: float | None = None
    """The chance that the player's bets gave away, on average for each."""

    @property
    def went_on(self) -> bool:
        """Whether the place was good enough."""
        return self.place <= STOPS[self.stop].going_on

    @property
    def stars(self) -> tuple[bool, bool, bool]:
        """For going on, for winning, and for betting well."""
        return (
            self.went_on,
            self.place == 1,
            self.given_away is not None and self.given_away <= _TIDY,
        )


def players_seat(settings: Settings) -> int:
    """In a stop's tournament, even when a simulation has put a computer there."""
    assert settings.advantage is not None
    return settings.advantage.seat


def played_by(style: str | None, settings: Settings) -> Settings:
    """A stop's tournament, with a style in the player's seat."""
    seats, seat = list(settings.seats), players_seat(settings)
    seats[seat] = seats[seat]._replace(style=style)
    return replace(settings, seats=tuple(seats))


@dataclass(frozen=True)
class Run:
    """The level and the seed decide the rivals, the favours on offer and every shoe."""

    level: int
    seed: int
    tries: tuple[Try, ...] = ()
    favours: tuple[Favour, ...] = ()
    was_given_up: bool = False

    @property
    def stop(self) -> int:
        """The stop to play next. After the final is won, this is past the last."""
        return sum(each.went_on for each in self.tries)

    @property
    def tickets(self) -> int:
        """Each failure costs one, and the run is lost with the last."""
        spare = sum(favour.kind is FavourKind.TICKET for favour in self.favours)
        return TICKETS + spare - (len(self.tries) - self.stop)

    @property
    def is_won(self) -> bool:
        """Whether the final was won."""
        return self.stop == len(STOPS)

    @property
    def is_over(self) -> bool:
        """Won, lost or given up."""
        return self.is_won or not self.tickets or self.was_given_up

    @property
    def offers(self) -> list[Favour]:
        """The favours to pick from, after a stop that was won. Otherwise there are none."""
        if self.is_over or len(self.favours) >= sum(each.place == 1 for each in self.tries):
            return []
        rng = Random(f"{self.seed} favours {self.stop}")
        later = [each for stop in range(self.stop, len(STOPS)) for each in _favours_for(stop)]
        pool = [each for each in later if each not in self.favours]
        rng.shuffle(pool)
        if (
            Favour(FavourKind.TICKET) not in self.favours
        ):  # With more, a good player could hardly lose.
            pool.insert(
                0 if rng.random() < _TICKET_CHANCE else len(pool), Favour(FavourKind.TICKET)
            )
        # Different kinds come first, as they make the more interesting choice.
        one_of_each = {favour.kind: favour for favour in pool}.values()
        return list(dict.fromkeys([*one_of_each, *pool, *_GOOD_TWICE]))[:_OFFERS]

    def picking(self, favour: Favour) -> "Run":
        """The run with a favour that was on offer."""
        if favour not in self.offers:
            raise Refusal("That favour is not on offer.")
        return replace(self, favours=(*self.favours, favour))

    def rivals(self, stop: int, name: str) -> list[Contestant]:
        """Those at a stop, none of whom has the player's name. They are the same at each try."""
        rng = Random(f"{self.seed} rivals {stop}")
        styles = [rng.choice(seat.split("/")) for seat in STOPS[stop].rivals[self.level].split()]
        return characters.pick(styles, [name], rng)

    def settings(self, name: str, stop: int | None = None) -> Settings:
        """The next try at a stop, which is the present one unless another is named."""
        index = self.stop if stop is None else stop
        at, earlier = STOPS[index], sum(each.stop == index for each in self.tries)
        rng = Random(f"{self.seed} try {index} {earlier}")
        seats = [Contestant(name), *self.rivals(index, name)]
        rng.shuffle(seats)
        seat = seats.index(Contestant(name))
        return Settings(
            at.game,
            tuple(seats),
            rng.getrandbits(32),
            at.hands,
            at.knockout,
            at.secret_last_bet,
            at.rules,
            advantage=_advantage_from(self.favours, index, seat, HANDICAPS[self.level]),
            going_on=at.going_on,
        )

    def after(self, tournament: Tournament) -> "Run":
        """The run once the present stop's tournament is over."""
        seat, places = players_seat(tournament.settings), tournament.standing.places
        names = [each.name for each in tournament.settings.seats]
        beaten = tuple(name for name, own in zip(names, places, strict=True) if own > places[seat])
        ahead = tuple(name for name, own in zip(names, places, strict=True) if own < places[seat])
        log = log_of(tournament)
        played = Try(self.stop, places[seat], beaten, ahead, (seat, log.setup, log.moves))
        return replace(self, tries=(*self.tries, played))

    def played_again(self, number: int, name: str) -> Tournament:
        """A try whose bets have not been judged."""
        log = self.tries[number].log
        assert log is not None
        seat, setup, moves = log
        return played_again(GameLog(setup=setup, moves=moves), {seat: name})

    def judged(self, number: int, given_away: float) -> "Run":
        """The run once a try's bets have been judged."""
        tries = list(self.tries)
        tries[number] = tries[number]._replace(log=None, given_away=given_away)
        return replace(self, tries=tuple(tries))


SEED_BITS = 28
_DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
"""Douglas Crockford's base 32, which leaves out the letters that are taken for digits."""
_LOOK_ALIKES = str.maketrans("OIL", "011", " -")
_LENGTH, _CHECKED = 8, 1021
"""A code is a multiple of this prime, which one wrong character or one swap cannot leave it."""


def code_of(run: Run) -> str:
    """Such as `7KQ4-M2XD`."""
    number = (run.level << SEED_BITS | run.seed) << 10
    number += -number % _CHECKED
    digits = "".join(_DIGITS[number >> 5 * place & 31] for place in reversed(range(_LENGTH)))
    return f"{digits[:4]}-{digits[4:]}"


def run_from(code: str) -> Run:
    """A new run. Case, spaces and the hyphen do not matter."""
    digits = code.upper().translate(_LOOK_ALIKES)
    if len(digits) != _LENGTH or not set(digits) <= set(_DIGITS):
        raise Refusal("A code has eight letters and digits, in two groups of four.")
    number = sum(_DIGITS.index(digit) << 5 * place for place, digit in enumerate(digits[::-1]))
    level, seed = divmod(number >> 10, 1 << SEED_BITS)
    if number % _CHECKED or level >= len(LEVELS):
        raise Refusal("That is not a Tour's code. Check it for a mistyped character.")
    return Run(level, seed)


def line_to_share(run: Run) -> str:
    """A mark for each try: a star for a win, a tick for going on and an x for a failure."""
    marks = "".join("★" if t.place == 1 else "✓" if t.went_on else "x" for t in run.tries)
    result = "champion" if run.is_won else f"stop {run.stop + 1} of {len(STOPS)}"
    return " ".join(f"casino-tui {LEVELS[run.level]}: {result} {marks} code {code_of(run)}".split())
