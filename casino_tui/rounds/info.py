"""How a game describes itself to the menu, the options and the command line."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from random import Random
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

from casino_tui.errors import Refusal
from casino_tui.money import ZERO, Money
from casino_tui.option import Choices, Option
from casino_tui.rounds.accuracy import Ruling
from casino_tui.rounds.game import Game, Result, Spot

if TYPE_CHECKING:
    from casino_tui.rounds.questions import QuestionMaker

AnswerT = TypeVar("AnswerT")
Given = Mapping[str, Any]
"""A command's arguments by name. One that was left out is None."""


class Setup(NamedTuple):
    """All that a game is opened with."""

    choices: Choices
    rng: Random
    stacked: Sequence[Any] = ()
    """Cards to be dealt first."""
    own_cards: Sequence[Any] = ()
    """For a game that does not use playing cards: those of `--barrel`, if it was given."""


class Report(NamedTuple):
    """A command's answer, as JSON and as a table. A column that starts with `>` is set right."""

    json: object
    title: str
    columns: Sequence[str]
    rows: Iterable[Sequence[object]]
    notes: Sequence[str] = ()
    """Lines to go under the table."""


class Simulation(NamedTuple):
    """A way of playing, to be simulated in other processes."""

    title: str
    """The game, the way and the rules."""
    nets: Callable[[int, Random], Iterator[Money]]
    """What each of so many rounds at a $1 bet wins or loses."""


class Argument(NamedTuple):
    """A flag of one command or, without dashes, a word that it needs."""

    flag: str
    help: str
    metavar: str | None = None
    choices: tuple[str, ...] | None = None
    required: bool = False
    action: Any = None
    """One of argparse's, such as `store_true`."""
    default: object = None
    read: Callable[[str], object] = str
    most: int = 0
    """For a whole number from 1 up, in place of `read`."""


def how_many(flag: str, usual: int) -> Argument:
    """The flag that gives a simulation's length."""
    return Argument(flag, f"default: {usual:,}", "N", default=usual, most=10**10)


JOBS = Argument("--jobs", "cores to use; default: every core", "N", most=256)


class Tool(NamedTuple):
    """A command of a feature's own. Its function is loaded only if it is run."""

    name: str
    """As it is typed. One that ends in a flag runs in place of the command before it."""
    about: str
    run: str
    """Such as `tour.command:simulate_tour`."""
    arguments: tuple[Argument, ...] = ()
    rules_of: str | None = None
    """The game whose rule flags apply, if the name does not say."""


class Subcommand(NamedTuple, Generic[AnswerT]):
    """A game's part of `odds` or of `simulate`."""

    about: str
    answer: Callable[[Choices, Given], AnswerT]
    arguments: tuple[Argument, ...] = ()


COACH = Option("coach", "Coach", ("off", "review", "hints"), "review")
"""One setting for every game that has a coach."""

SHOE = Argument(
    "--shoe", "ten numbers: the aces, 2s to 9s and ten-values left before the round", "COUNTS"
)


SIDE_BETS = Argument(
    "--side-bets", "the side bets' house edges, from a fresh shoe", action="store_true"
)


def side_bet_report(title: str, edges: Mapping[Spot, Fraction], given: Given) -> Report:
    """The answer to `--side-bets`."""
    if others := [name for name in ("shoe", "hand", "up") if given.get(name) is not None]:
        raise Refusal(f"--side-bets is for a fresh shoe, so it does not go with --{others[0]}.")
    rows = [(spot.title, f"{float(edge):.4%}") for spot, edge in edges.items()]
    figures = {spot.id: float(edge) for spot, edge in edges.items()}
    return Report({"house_edge": figures}, title, ["Side bet", ">House edge"], rows)


class RuleSets(NamedTuple):
    """A game's usual sets of rules. Each sets the same options."""

    by_name: Mapping[str, Choices]
    describe: Callable[[Choices], str]
    """How one differs from the first."""
    house_edge: Callable[[Choices], float]
    """It may take a second."""

    def name_of(self, choices: Choices) -> str | None:
        """The table that has just these rules, if one has."""
        alike = (name for name, own in self.by_name.items() if own.items() <= choices.items())
        return next(alike, None)


class Deals(NamedTuple):
    """How a game's rounds are stored, so that they can be played again exactly."""

    describe: Callable[[Any, Sequence[Any]], Any]
    """From a game and its round's steps, to its rules and cards as JSON. While a round is open,
    the cards include those that are still to come."""
    rebuild: Callable[[Any], Game[Any, Any]]
    """From that JSON, to a new game that will deal the same cards."""
    read_move: Callable[[Any], Any]
    """From a move's value, to the move."""
    computers_move: Callable[[Any], Any] = lambda game: game.parting_move()
    """What a computer does next, in a round that was left open."""


class OwnCards(NamedTuple):
    """What the command line asks of a game that does not use playing cards."""

    read: Callable[[Any, Callable[[str], object]], Sequence[Any]]
    """From a file's path and whom to warn, to its cards. Without any, a game has its usual ones."""
    pick: Callable[[Sequence[Any], Sequence[str]], Sequence[Any]]
    """From those cards and the words of `--deal`, to the cards that they name."""
    room_for: Callable[[Sequence[Any]], int]
    """How many can play with those cards."""


class Payoff(NamedTuple):
    """One way for a round to end, at a game with sides."""

    winner: str
    pays: tuple[int, ...]
    """For each side, the cents that a chip on it wins or loses."""
    chance: Fraction


class TournamentRules(NamedTuple):
    """How a game is played in a tournament. Its moves are read by its `Deals`."""

    table: Callable[[Choices], object]
    """From the options to the table, which prints as its rules."""
    adapt: Callable[[Choices], Choices] = dict
    """From the options to those of a tournament, for a game that leaves some of its rules out."""
    deal: Callable[[Choices, int, int, Any, bool], Any] | None = None
    """At a game without `sides`, many rounds at once for the estimates. It takes the seats, the
    rounds, NumPy's generator and whether to mark long hands."""
    sides: Sequence[str] = ()
    """The usual one, its opposite, and a long shot."""
    payoffs: Callable[[Choices], Sequence[Payoff]] = lambda choices: ()
    """Every ending that pays the `sides` differently, from a full shoe."""
    payoff: Callable[[Choices, str, str], Fraction] | None = None
    """At a game with `sides`, what a chip on one side gains or loses when some side wins."""
    big_blinds: Sequence[int] = ()
    """At a game with blinds, those of each hand in turn. The last goes on for ever. Such a game has
    no bet before the deal, and is played until one seat has all the chips."""
    style_words: Callable[[str], str] | None = None
    """How a rival of some style plays, if that is not told by how it bets."""


class Medal(NamedTuple):
    """A title of up to ten characters, and what to do for it. None depends on a bet's size."""

    id: str
    title: str
    task: str
    need: int = 1
    """How many of something it takes."""


class Feat(NamedTuple):
    """A medal for something that happens in one round of a game."""

    medal: Medal
    is_in: Callable[[str], bool]
    """Judges a round of which only the text of its cards is known. It must say no quickly."""
    needs_a_win: bool = False
    happened: Callable[[Any, Result], bool] | None = None
    """Judges a round that was just played, from the game itself and one player's result."""
    is_void: Callable[[str, str], bool] | None = None
    """Whether, under a round's rules, the cards that `is_in` accepts do not count after all."""

    def is_earned(self, game: Any, result: Result) -> bool:
        """Whether a player did this in the round that the game has just decided."""
        if self.happened is None:
            return self.is_in_any([(result.cards, game.terms, result.outcome.won)])
        return (result.outcome.won or not self.needs_a_win) and self.happened(game, result)

    def is_in_any(self, rounds: Iterable[tuple[str, str, bool]]) -> bool:
        """Whether any recorded round shows this. Each is its cards, its rules and if it was won."""
        is_in, is_void, needs_a_win = self.is_in, self.is_void, self.needs_a_win
        return any(
            not (is_void and is_void(cards, rules))
            for cards, rules, won in rounds
            if (won or not needs_a_win) and is_in(cards)
        )


class Milestone(NamedTuple):
    """Something of a game that opens at some balance."""

    title: str
    needs: Money


class GameInfo(NamedTuple):
    """A game's description. Its functions import what is slow to load only when called."""

    id: str
    title: str
    key: str
    """On the main menu, whose own keys are C, D, E, I, J, K, O, R, S, T, U, W and Y."""
    menu_label: str
    tagline: str
    about: str
    """A sentence for the menu's help."""
    seats: range
    new_game: Callable[[Setup], Game[Any, Any]]
    packs: Callable[[Choices], int] | None = None
    """How many packs of playing cards it uses."""
    own_cards: OwnCards | None = None
    """In place of `packs`."""
    spots: tuple[Spot, ...] = ()
    """The main bet. With none a game is free; with several, its screen has keys to pick one."""
    extra_spots: Callable[[Any], Sequence[Spot]] = lambda game: ()
    """What a game's rules offer beside the main bet, in the order that Tab takes."""
    extra_stake: Callable[[Any, Any], Money] = lambda game, move: ZERO
    """What a legal move adds to the stake of whoever makes it."""
    options: tuple[Option, ...] = ()
    tables: RuleSets | None = None
    price: Callable[[Choices], str] | None = None
    """The house edge of some choices, in words. It may take a second."""
    odds: Subcommand[Report] | None = None
    simulation: Subcommand[Simulation] | None = None
    tools: tuple[Tool, ...] = ()
    judge: Callable[[Any, Any], Callable[[], Ruling] | None] | None = None
    """From the game and a move about to be made, to the work of ruling on it, if it is judged."""
    decision_kinds: Mapping[str, str] = {}
    """The title of each kind of decision that has its own accuracy. With none, the game has one."""
    has_rivals: bool = False
    """Whether it is played against the other seats, and not against the house. Then it has no
    house edge, and its table brings each rival's move, worked out off the main thread."""
    next_milestone: Callable[[Money], Milestone | None] = lambda balance: None
    feats: tuple[Feat, ...] = ()
    """The medals that one round can win."""
    tournament: TournamentRules | None = None
    deals: Deals | None = None
    """Without this, the game's rounds cannot be played again."""
    questions: Callable[[], "QuestionMaker"] | None = None
    """It loads what the Daily Ten and My mistakes ask. A game with a `judge` needs it."""
    in_a_sentence: str = ""
    """Its title in the middle of a sentence, if that differs."""
    habit_words: Callable[[str, str], tuple[str, str]] | None = None
    """Puts a stored mistake and its better move into plain words. Other games' pass unchanged."""

    @property
    def sides(self) -> list[str]:
        """The spots to choose from for the main bet, if there is a choice."""
        return [spot.id for spot in self.spots] if len(self.spots) > 1 else []
