"""Getting a tournament going, and the rivals' part in it. Asking a rival loads NumPy."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from enum import Enum
from functools import partial
from random import Random
from typing import NamedTuple

from casino_tui import catalogue
from casino_tui.cards import Card, Deck
from casino_tui.cast import STYLES, Contestant, pick_rivals
from casino_tui.errors import Refusal
from casino_tui.option import Choices
from casino_tui.play.seats import Wager
from casino_tui.tournament.event import DEAL, Decision, Stage, Tournament
from casino_tui.tournament.settings import SEATS, Settings, seats_at, usual_seats
from casino_tui.words import counted, listed


class TournamentRequest(NamedTuple):
    """Without `names`, it is only what the set-up screen starts from."""

    game: str
    names: tuple[str, ...]
    hands: int
    rivals: tuple[str | None, ...] | None
    """Each is a style, or None for any. None as a whole fills the table to four."""
    knockout: bool
    secret_last_bet: bool

    @property
    def styles(self) -> tuple[str | None, ...]:
        """One for each rival."""
        free_seats = usual_seats(self.game) - max(len(self.names), 1)
        return (None,) * free_seats if self.rivals is None else self.rivals

    def check(self) -> None:
        """Refuse what could not be played. The names themselves are the cashier's to judge."""
        people, rivals = max(len(self.names), 1), len(self.styles)
        if people + rivals < SEATS[0]:
            raise Refusal("With no rivals, a tournament needs the names of at least two people.")
        if people + rivals > (most := seats_at(self.game)[-1]):
            who = [f"{people} people" if people > 1 else "a person"]
            who += [counted(rivals, "rival")] if rivals else []
            raise Refusal(f"A tournament has at most {most} seats, too few for {listed(who)}.")
        seats = tuple(Contestant(str(seat)) for seat in range(people + rivals))
        Settings(self.game, seats, 0, self.hands, self.knockout, self.secret_last_bet)


MIXED = "medium", "strong", "easy"
"""The levels of the rivals whose style nobody has chosen, in turn."""


def styles_for(levels: Sequence[str], count: int, rng: Random) -> tuple[str, ...]:
    """So many styles, of these levels in turn, and all different as far as there are enough."""
    styles: list[str] = []
    for index in range(count):
        level = [
            name for name, style in STYLES.items() if style.level == levels[index % len(levels)]
        ]
        styles.append(rng.choice([name for name in level if name not in styles] or level))
    return tuple(styles)


def rivals_for(plan: TournamentRequest, seed: int) -> list[Contestant]:
    """The rivals that a plan and a seed give."""
    rng = Random(f"{seed} rivals")
    spare = iter(styles_for(MIXED, len(plan.styles), rng))
    return pick_rivals([style or next(spare) for style in plan.styles], plan.names, rng)


def settings_for(
    plan: TournamentRequest,
    seed: int,
    choices: Choices,
    stacked: Sequence[Card] = (),
    *,
    has_coach: bool,
) -> Settings:
    """Draw the seats. With stacked cards, they stay in order, the people first."""
    seats = [*map(Contestant, plan.names), *rivals_for(plan, seed)]
    if not stacked:
        Random(f"{seed} seats").shuffle(seats)
    settings = Settings(
        plan.game,
        tuple(seats),
        seed,
        plan.hands,
        plan.knockout,
        plan.secret_last_bet,
        choices,
        tuple(stacked),
        has_coach,
    )
    assert settings.info.packs is not None
    try:
        Deck(Random(0), settings.info.packs(settings.rules)).move_to_top(stacked)
    except Refusal as refusal:
        raise Refusal(f"--deal does not fit this table. {refusal}") from None
    return settings


def tournament_of(
    settings: Settings, decisions: Iterable[Decision] = (), dealt: Sequence[Sequence[Card]] = ()
) -> Tournament:
    """A tournament of the kind that its game has. Only one with blinds loads pokerkit."""
    if not settings.has_blinds:
        return Tournament(settings, decisions, dealt)
    from casino_tui.tournament.poker import PokerTournament

    return PokerTournament(settings, decisions, dealt)


def rematch_of(settings: Settings, seed: int) -> Settings:
    """The same people and rivals, in seats that are drawn afresh."""
    seats = list(settings.seats)
    Random(f"{seed} seats").shuffle(seats)
    return replace(settings, seats=tuple(seats), seed=seed, stacked=())


def rivals_choice(tournament: Tournament) -> Callable[[], Wager | Enum] | None:
    """If it is a rival's turn, the work of deciding. It is given only what its seat can see."""
    if (seat := tournament.actor) is None or not (style := tournament.settings.seats[seat].style):
        return None
    view, game, info = tournament.view(seat), tournament.game, tournament.settings.info
    if info.has_rivals and info.deals:
        return partial(info.deals.computers_move, game)
    cards = (game.view(), game.legal_moves()) if tournament.stage is Stage.PLAYING else None
    source = partial(Random, tournament.random_for("rival").getrandbits(64))

    def decide() -> Wager | Enum:
        from casino_tui.tournament.rivals import choose_bet

        if cards:
            move: Enum = catalogue.tactics(info.id).choose_move(style, view, seat, *cards, source())
            return move
        return choose_bet(style, view, seat, source())

    return decide


def rivals_turns(tournament: Tournament) -> Iterator[Callable[[], Wager | Enum]]:
    """The work of each decision to come, if only rivals are left. The caller makes each in turn."""
    while tournament.stage is not Stage.OVER:
        if tournament.stage is Stage.BETWEEN_HANDS:
            tournament.next_hand()
        elif tournament.stage is Stage.BETTING and tournament.settings.has_blinds:
            tournament.make_again([DEAL])
        else:
            decide = rivals_choice(tournament)
            assert decide is not None
            yield decide


def played_out(
    tournament: Tournament, is_wanted: Callable[[], bool] = lambda: True
) -> list[Decision]:
    """The decisions that finish it, for as long as they are wanted. It stays as it is."""
    copy = tournament_of(tournament.settings, tournament.decisions, tournament.dealt)
    for decide in rivals_turns(copy):
        if not is_wanted():
            break
        copy.make(decide())
    return copy.decisions[len(tournament.decisions) :]
