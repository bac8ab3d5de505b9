"""One run of the Tour: its route, its favours and its tries so far.

All that a seed decides comes from `FixedRandom`, so that a code gives the same run on any Python.
"""

from collections import Counter
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property
from typing import NamedTuple

from casino_tui.cards import FixedRandom
from casino_tui.cast import CAST, Contestant
from casino_tui.errors import Refusal
from casino_tui.money import Money
from casino_tui.player import name_key
from casino_tui.store.history.unfinished import GameLog
from casino_tui.tour.favours import FAVOURS, ROPE_LIMIT, advantage_from
from casino_tui.tour.venues import FINAL, LEVELS, STOPS, VENUES
from casino_tui.tournament.event import Tournament
from casino_tui.tournament.perks import ONCE_A_STOP, Perk
from casino_tui.tournament.record import log_of, played_again
from casino_tui.tournament.settings import GAMES, Goal, Settings, StopRules, chips_words
from casino_tui.tournament.standing import Exit
from casino_tui.words import listed

SEED_BITS, _OFFERS = 28, 3
_LEAST_BET, _RISE = 20, 20
"""The least bet starts at this, and rises by so much with each hand and with each stop."""
_TIDY = 0.015
"""Bets that give away no more than this much chance each, on average, earn a stop's third star."""
_STYLES = {character.name: character.style for character in CAST}


class Try(NamedTuple):
    """One go at a stop, once it is over."""

    venue: int
    place: int
    went_on: bool
    beaten: tuple[str, ...] = ()
    lost_to: tuple[str, ...] = ()
    """The rivals who came behind the player, and those who came ahead, each from the best."""
    chips: int = 0
    why: str = ""
    """What beat the player, if anything did."""
    log: tuple[int, str, str] | None = None
    """The player's seat, the setup and the moves, kept only until the bets have been judged."""
    given_away: float | None = None
    """The chance that the player's bets gave away, on average for each."""

    @property
    def has_won(self) -> bool:
        """Whether the player went on, and in first place."""
        return self.went_on and self.place == 1

    @property
    def stars(self) -> tuple[bool, bool, bool]:
        """For going on, for winning, and for playing well."""
        return self.went_on, self.has_won, self.given_away is not None and self.given_away <= _TIDY


def stop_of(settings: Settings) -> StopRules:
    """Those of a tournament that is known to be a stop."""
    assert settings.stop is not None
    return settings.stop


def venue_of(settings: Settings) -> int:
    """Where a stop is played."""
    return [each.id for each in VENUES].index(stop_of(settings).venue)


@dataclass(frozen=True)
class Run:
    """The level and the seed decide the route, the rivals, the favours on offer and every shoe."""

    level: int
    seed: int
    tickets_given: int
    tries: tuple[Try, ...] = ()
    favours: tuple[Perk, ...] = ()
    picked_at: int = 0
    """The stop before which the last favour was picked."""
    was_given_up: bool = False
    day: str = ""
    """The date, if it counts in the ranking for that day."""
    stops_of_1_2: int | None = None
    """If that version began it, how many of its six fixed stops it had come to."""

    @classmethod
    def new(cls, level: int, seed: int) -> "Run":
        """With the level's tickets."""
        return cls(level, seed, LEVELS[level].tickets)

    @classmethod
    def of_the_day(cls, day: date) -> "Run":
        """The same for everyone."""
        seed = int(FixedRandom(f"Tour of {day}").random() * 2**SEED_BITS)
        return replace(cls.new(0, seed), day=day.isoformat())

    @property
    def title(self) -> str:
        """The day's, or else the level's."""
        return f"Tour of {self.day}" if self.day else LEVELS[self.level].name

    @property
    def stop(self) -> int:
        """The stop to play next, from 0. After the final is won, this is past the last."""
        return sum(each.went_on for each in self.tries)

    @property
    def tickets(self) -> int:
        """Each failure costs one, and the run is lost with the last."""
        return self.tickets_given - (len(self.tries) - self.stop) - (Perk.BARGAIN in self.favours)

    @property
    def is_won(self) -> bool:
        """Whether the final was won."""
        return self.stop == STOPS

    @property
    def is_over(self) -> bool:
        """Won, lost or given up."""
        return self.is_won or not self.tickets or self.was_given_up

    @cached_property
    def route(self) -> tuple[tuple[int, ...], ...]:
        """The venues to choose from at each stop. A pair never has one game twice."""
        fixed = [(at,) for at in range(min(self.stops_of_1_2 or 1, FINAL))]
        rng = FixedRandom(f"{self.seed} route")
        others = [at for at in range(len(VENUES)) if at != FINAL and (at,) not in fixed]
        while True:
            rng.shuffle(others)
            pairs = [*zip(others[::2], others[1::2], strict=False)][: STOPS - 1 - len(fixed)]
            if all(VENUES[one].game != VENUES[other].game for one, other in pairs):
                return *fixed, *pairs, (FINAL,)

    @property
    def offers(self) -> list[Perk]:
        """The favours to pick from, after a stop that was passed. Otherwise there are none."""
        if self.is_over or self.picked_at >= self.stop:
            return []
        pool = list(FAVOURS)
        FixedRandom(f"{self.seed} favours {self.stop}").shuffle(pool)
        is_affordable = self.tickets > 1
        left_out = self.favours if is_affordable else (*self.favours, Perk.BARGAIN)
        return [perk for perk in pool if perk not in left_out][:_OFFERS]

    def picking(self, favour: Perk) -> "Run":
        """The run with a favour that was on offer."""
        if favour not in self.offers:
            raise Refusal("That favour is not on offer.")
        return replace(self, favours=(*self.favours, favour), picked_at=self.stop)

    @property
    def nemesis(self) -> str:
        """Whoever has troubled the player most: by beating them, and then by coming close."""
        trouble = Counter[str]()
        for number, each in enumerate(t for t in self.tries if t.venue != FINAL):
            for name in each.lost_to:
                trouble[name] += (200 if each.went_on else 300) + number
            for name in () if each.lost_to else each.beaten[:1]:
                trouble[name] += 100 + number
        of_the_cast = (name for name, _ in trouble.most_common() if name in _STYLES)
        return next(of_the_cast, VENUES[FINAL].regulars)

    def rivals(self, venue: int, name: str) -> list[Contestant]:
        """They are the same at each try. Someone who has the player's name gives way to another."""
        rng = FixedRandom(f"{self.seed} rivals {venue}")
        names = [rng.choice(seat.split("/")) for seat in VENUES[venue].regulars.split()]
        rivals = [Contestant(each, _STYLES[each]) for each in names]
        if venue == FINAL:  # Whoever it is has been studying the player.
            rivals = [Contestant(self.nemesis, "shark")]
        taken = {name_key(name), *(name_key(each.name) for each in rivals)}
        understudy = next(character.name for character in CAST if character.id not in taken)
        return [
            r._replace(name=understudy) if name_key(r.name) == name_key(name) else r for r in rivals
        ]

    def settings(self, name: str, venue: int, stop: int | None = None) -> Settings:
        """The next try at a venue, as the present stop unless another is named."""
        at, level, stop = VENUES[venue], LEVELS[self.level], self.stop if stop is None else stop
        rng = FixedRandom(f"{self.seed} try {venue} {sum(t.venue == venue for t in self.tries)}")
        seats = [Contestant(name), *self.rivals(venue, name)]
        rng.shuffle(seats)
        chips, lead = (
            Money.dollars(each[min(max(stop - 1, 0), len(each) - 1)])
            for each in (at.chips, at.lead)
        )
        lent = [perk for perk in at.you_have if perk not in ONCE_A_STOP or perk not in self.favours]
        own = advantage_from([*self.favours, *lent, *at.everyone_has], at.game)
        least_bets = tuple(_LEAST_BET + _RISE * (stop + hand) for hand in range(at.hands))
        theirs = advantage_from([*level.rivals_have, *at.everyone_has], at.game)
        if Perk.ROPE in own.perks:
            theirs = theirs._replace(limit=Money.dollars(ROPE_LIMIT))
        rules = StopRules(
            at.id,
            seats.index(Contestant(name)),
            Goal(at.places, chips, at.is_race),
            tuple(theirs._replace(head_start=lead) if each.style else own for each in seats),
            at.big_blinds or least_bets,
            1 if Perk.LAST_WORD in own.perks else None,
            at.all_secret,
        )
        is_secret = level.secret_last_bet and not GAMES[at.game].has_rivals
        seed = int(rng.random() * 2**32)
        return Settings(
            at.game, tuple(seats), seed, at.hands, at.knockout, is_secret, at.rules, stop=rules
        )

    def after(self, tournament: Tournament) -> "Run":
        """The run once the present stop is over."""
        settings, standing, log = tournament.settings, tournament.standing, log_of(tournament)
        stop, places = stop_of(settings), standing.places
        in_order = sorted(zip(places, (each.name for each in settings.seats), strict=True))
        beaten = tuple(name for place, name in in_order if place > places[stop.seat])
        ahead = tuple(name for place, name in in_order if place < places[stop.seat])
        went_on = standing.meets_the_goal(stop)
        played = Try(
            venue_of(settings),
            places[stop.seat],
            went_on,
            beaten,
            ahead,
            standing.chips[stop.seat].whole_dollars,
            "" if went_on else _what_beat_them(tournament),
            (stop.seat, log.setup, log.moves),
        )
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


def _what_beat_them(tournament: Tournament) -> str:
    settings, standing = tournament.settings, tournament.standing
    stop, chips = stop_of(settings), standing.chips
    own, out = chips[stop.seat], standing.out[stop.seat]
    ahead = sorted((at for at in range(len(chips)) if chips[at] > own), key=chips.__getitem__)[::-1]
    names = [settings.seats[at].name for at in ahead]
    if out and out.reason is Exit.KNOCKED_OUT:
        return f"You had the fewest chips after hand {out.hand}, and were knocked out."
    if out and out.reason is Exit.BROKE:
        loss = chips_words(-tournament.hands[out.hand - 1].nets[stop.seat])
        left = "nothing" if settings.has_blinds or not own else "less than the least bet"
        return f"Hand {out.hand} cost you {loss} chips, and left you with {left}."
    if stop.goal.is_race and ahead and chips[ahead[0]] >= stop.goal.chips:
        return f"{names[0]} got to {chips_words(stop.goal.chips)} chips first."
    if len(ahead) >= stop.goal.places and not stop.goal.is_race:
        gap = chips_words(max(chips[ahead[stop.goal.places - 1]], stop.goal.chips) - own)
        return f"{listed(names[: stop.goal.places])} beat you, and you needed {gap} more chips."
    short, needed = chips_words(stop.goal.chips - own), chips_words(stop.goal.chips)
    return f"You ended {short} short of {needed} chips."
