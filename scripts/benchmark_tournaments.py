"""The benchmark's rows for a tournament's rivals, chances, coach and simulator."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import count
from pathlib import Path
from random import Random

from casino_tui.cards import Card
from casino_tui.cast import Contestant
from casino_tui.money import Money
from casino_tui.play.seats import Wager
from casino_tui.tournament.blackjack.moves import best_moves
from casino_tui.tournament.estimates import coach
from casino_tui.tournament.estimates.chances import chances, warm_up
from casino_tui.tournament.event import Tournament
from casino_tui.tournament.rivals import choose_bet
from casino_tui.tournament.settings import Settings
from casino_tui.tournament.simulation import in_batches
from casino_tui.tournament.view import View
from scripts.measuring import Row, casino, key_time, launches, running, timed

FULL_TABLE = "shark", None, "tactician", "copycat", "chaser", "wild", "lurker"


def seated(styles: tuple[str | None, ...], hands: int = 10, cards: str = "") -> Settings:
    """A tournament of Blackjack."""
    seats = tuple(Contestant(f"P{at}", style) for at, style in enumerate(styles))
    return Settings("blackjack", seats, 1, hands, stacked=tuple(Card.parse_all(cards)))


def position(hand: int, seed: int) -> View:
    """Seven uneven stacks. Each seed gives others, so that no answer is remembered."""
    view, rng = Tournament(seated(FULL_TABLE)).view(), Random(seed)
    seats = (seat._replace(chips=Money.dollars(rng.randint(600, 1500))) for seat in view.seats)
    return view._replace(hand=hand, seats=tuple(seats))


def first_bet(players: Path) -> Row:
    """From a fresh menu, through the set-up in one burst of keys, with a rival to bet first."""

    def once() -> float:
        with running(casino(players, "--seed", "2"), "Blackjack") as terminal:
            return key_time(terminal, "c\r", "your bet", to_the_last_byte=False)

    return launches("Starting a tournament, to the first bet", once, 1)


def tournament_maths(repaints: Callable[[str, float, float], Row]) -> Iterator[Row]:
    """Each decision is timed at a full table, on whichever of the ten hands takes longest."""
    seeds = count()
    warm_up(position(1, 0))

    def slowest(work: Callable[[View], object], times: int) -> float:
        def once(hand: int) -> None:
            work(position(hand, next(seeds)))

        return max(timed(partial(once, hand), times) for hand in range(1, 11))

    bet = slowest(lambda view: choose_bet("shark", view, 0, Random(1)), 9)
    yield repaints("A rival's bet", bet, 5)
    yield repaints("The chances of seven seats", slowest(chances, 9), 10)
    advice = partial(slowest, lambda view: coach.best_bets(view, 1), 1)
    yield launches("The tournament coach's best bets", advice, 1, turns=3)

    pairs = Tournament(seated(FULL_TABLE, 1, "8S 2S 3S 4S 6S 7S 9S AD 8H 2H 3H 4H 6H 7H 9H 5D"))
    for amount in range(100, 450, 50):
        pairs.bet(Wager(Money.dollars(amount)))
    seen = pairs.view(0), 0, pairs.game.view(), pairs.game.legal_moves()
    yield launches("Its last-hand play", lambda: timed(lambda: best_moves(*seen)), 1)

    for what, first, events, limit in (
        ("100,000 simulated tournaments of plain styles", "chaser", 100_000, 10),
        ("1,000 with a shark", "shark", 1000, 100),
    ):
        run = in_batches(seated((first, "steady", "wild", "lurker")), events).add_up
        yield launches(f"{what}, on each core", partial(timed, run), limit, turns=3)
