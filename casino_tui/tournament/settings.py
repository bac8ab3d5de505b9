"""All that is fixed when a tournament is set up."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from casino_tui import catalogue
from casino_tui.cards import Card
from casino_tui.cast import STYLES, Contestant
from casino_tui.errors import Refusal
from casino_tui.money import ONE_DOLLAR, ZERO, Money
from casino_tui.option import Choice, Choices, defaults
from casino_tui.player import name_key
from casino_tui.rounds import GameInfo
from casino_tui.rounds.info import TournamentRules
from casino_tui.tournament.perks import Perk
from casino_tui.words import listed

GAMES = catalogue.tournament_games()
STARTING_CHIPS, LEAST_BET, MOST_BET = (Money.dollars(chips) for chips in (1000, 10, 500))
"""Chips are counted as money is, so that payouts are exact, but they reach no account."""
SEATS, USUAL_SEATS = range(2, 8), 4
HANDS, USUAL_HANDS = range(1, 51), 10
UNTIL_ONE_IS_LEFT = 0
FINALISTS = 3
"""Knockouts leave at most so many to begin the last hand."""


class Advantage(NamedTuple):
    """What one seat has at a stop of the Tour."""

    head_start: Money = ZERO
    limit: Money = MOST_BET
    perks: tuple[Perk, ...] = ()
    """In their own order."""


class Goal(NamedTuple):
    """To be still in at the end, in the top so many places, and with so many chips."""

    places: int = 1
    chips: Money = ZERO
    is_race: bool = False
    """Whether it all ends as soon as any seat has those chips."""


class StopRules(NamedTuple):
    """How a stop of the Tour differs from a tournament."""

    venue: str
    seat: int
    """The player's. The goal is theirs, and the stop ends once that is decided."""
    goal: Goal
    advantages: tuple[Advantage, ...]
    least_bets: tuple[int, ...] = ()
    """For each hand. At a game with blinds, these are the big blinds."""
    bets_last_from: int | None = None
    """From this hand on, the button is placed so that the player bets last."""
    all_secret: bool = False
    is_from_1_2: bool = False
    """One that was dealt by that version is shuffled as it was, and played to its last hand."""


@dataclass(frozen=True)
class Settings:
    """With the decisions that were made, these give the same tournament every time."""

    game: str
    seats: tuple[Contestant, ...]
    """In the order in which they sit. The first has the button."""
    seed: int
    hands: int = USUAL_HANDS
    """At a game with blinds it can be `UNTIL_ONE_IS_LEFT`."""
    knockout: bool = False
    secret_last_bet: bool = False
    rules: Choices = field(default_factory=dict)
    """The game's options, as `rules_from` gives them. Any that is left out has its default."""
    stacked: tuple[Card, ...] = ()
    """Cards to be dealt first, which run on from hand to hand."""
    has_coach: bool = True
    stop: StopRules | None = None

    def __post_init__(self) -> None:
        if self.game not in GAMES:
            where = listed([f"at {info.title}" for info in GAMES.values()], "or")
            raise Refusal(f"A tournament is played {where}.")
        if len(self.seats) not in (seats := seats_at(self.game)):
            raise Refusal(f"A tournament seats {seats[0]} to {seats[-1]}, not {len(self.seats)}.")
        if self.has_blinds and (self.knockout or self.secret_last_bet):
            raise Refusal(f"{self.info.title} has neither knockouts nor a secret last bet.")
        if len({name_key(seat.name) for seat in self.seats}) < len(self.seats):
            raise Refusal("Each name can sit once.")
        if self.hands not in HANDS and self.hands != usual_hands(self.game):
            raise Refusal(f"A tournament lasts {HANDS[0]} to {HANDS[-1]} hands, not {self.hands}.")
        if self.knockout and self.hands == 1 and len(self.seats) > FINALISTS:
            raise Refusal("Knockouts come between hands, so they need at least two.")
        object.__setattr__(self, "rules", rules_from(self.info, self.rules))

    @property
    def info(self) -> GameInfo:
        """The game's description."""
        return GAMES[self.game]

    @property
    def has_blinds(self) -> bool:
        """Whether the game is one in which the seats play each other."""
        return self.info.has_rivals

    def least_bet(self, hand: int) -> Money:
        """A seat that has less than this is out."""
        if self.has_blinds:
            return ONE_DOLLAR
        rising = self.stop.least_bets if self.stop else ()
        return Money.dollars(rising[hand - 1]) if hand <= len(rising) else LEAST_BET

    @property
    def people(self) -> Sequence[int]:
        """The seats that people have."""
        return [index for index, seat in enumerate(self.seats) if seat.style is None]

    def advantage_of(self, seat: int) -> Advantage:
        """Outside the Tour, this is none at all."""
        return self.stop.advantages[seat] if self.stop else Advantage()

    def last_word(self, hand: int) -> int | None:
        """The seat that bets last in a hand, if that is arranged."""
        stop = self.stop
        return stop.seat if stop and stop.bets_last_from and hand >= stop.bets_last_from else None

    @property
    def knockouts(self) -> tuple[int, ...]:
        """The hands after which the lowest stack is out. A hand can be listed more than once."""
        return knockout_hands(len(self.seats), self.hands) if self.knockout else ()

    def knockouts_ahead(self, hand: int, still_in: int) -> list[int]:
        """Those from this hand on that are still needed, as a seat that goes broke saves one."""
        return [each for each in self.knockouts if each >= hand][: max(still_in - FINALISTS, 0)]


def seats_at(game: str) -> range:
    """How many can play a tournament of this game."""
    return range(SEATS[0], GAMES[game].seats[-1] + 1)


def usual_seats(game: str) -> int:
    """Unless the players choose otherwise, rivals fill the table to this."""
    return seats_at(game)[-1] if GAMES[game].has_rivals else USUAL_SEATS


def usual_hands(game: str) -> int:
    """How long it is, unless the players choose otherwise."""
    return UNTIL_ONE_IS_LEFT if GAMES[game].has_rivals else USUAL_HANDS


def style_words(game: str, style: str) -> str:
    """How a rival of this style plays this game."""
    own = tournament_rules(game).style_words
    return own(style) if own else STYLES[style].line


def knockout_hands(seats: int, hands: int) -> tuple[int, ...]:
    """As evenly spread as whole hands allow, and all before the last."""
    count = max(seats - FINALISTS, 0)
    return tuple(max(number * hands // (count + 1), 1) for number in range(1, count + 1))


def rules_from(info: GameInfo, choices: Choices) -> dict[str, Choice]:
    """The options that are this game's rules, as a tournament has them."""
    rules = {name: choices.get(name, usual) for name, usual in defaults(info.options).items()}
    return dict(tournament_rules(info.id).adapt(rules))


def tournament_rules(game: str) -> TournamentRules:
    """How one of `GAMES` is played in a tournament."""
    rules = GAMES[game].tournament
    assert rules is not None
    return rules


def chips_words(chips: Money) -> str:
    """An amount of chips, which has no dollar sign: `1,022.50`."""
    return str(chips).replace("$", "")
