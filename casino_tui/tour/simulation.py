"""Whole runs of the Tour, with a style in the player's seat.

The shark picks its venues and favours by their chances, and uses the favours that have a key.
Any other style picks at random, and presses no key.
"""

from dataclasses import dataclass, replace
from enum import Enum
from functools import partial
from math import prod, sqrt
from operator import add
from random import Random

from casino_tui.games.blackjack import BlackjackGame, Move
from casino_tui.games.blackjack.hand import BlackjackHand
from casino_tui.games.holdem.hands import height
from casino_tui.play.seats import Wager
from casino_tui.play.simulation import Batches
from casino_tui.tour.run import SEED_BITS, Run, stop_of
from casino_tui.tour.venues import STOPS
from casino_tui.tournament.driving import rivals_turns, tournament_of
from casino_tui.tournament.estimates.chances import chances_from
from casino_tui.tournament.event import Tournament
from casino_tui.tournament.perks import RIDE_ON_A_BET, Perk
from casino_tui.tournament.poker import PokerTournament
from casino_tui.tournament.rivals import SHARK
from casino_tui.tournament.settings import Settings
from casino_tui.tournament.standing import view_of

_PLAYER, _FUTURES, _WORTH_A_FAVOUR = "Player", 1500, 300
_NOT_IN_THE_CHANCES = Perk.PEEK, Perk.SWAP, Perk.SECOND_LOOK
"""In picking, each of these is taken to be as good as a head start."""


@dataclass(frozen=True)
class RunCounts:
    """Sums over runs."""

    got_to: tuple[int, ...] = (0,) * (STOPS + 1)
    """How many got so far. The last figure is those that won the final."""
    hands: int = 0
    bets: int = 0
    least_bets: int = 0

    def __add__(self, other: "RunCounts") -> "RunCounts":
        sums = self.hands + other.hands, self.bets + other.bets, self.least_bets + other.least_bets
        return RunCounts(tuple(map(add, self.got_to, other.got_to)), *sums)

    @property
    def runs(self) -> int:
        """Every run reaches the first stop."""
        return self.got_to[0]

    @property
    def shares(self) -> list[float]:
        """The same, as shares of the runs."""
        return [count / self.runs for count in self.got_to]


def in_batches(style: str, level: int, runs: int, seed: int) -> Batches[RunCounts]:
    """So many runs, of which each is a batch."""
    return Batches(partial(_count_a_run, style, level), runs, 1, seed)


def _count_a_run(style: str, level: int, _: int, rng: Random) -> RunCounts:
    run, stops = play_a_run(style, Run.new(level, rng.getrandbits(SEED_BITS)))
    are_least = [
        hand.bets[seat].amount <= hand.seen[seat].seats[seat].least
        for stop in stops
        for hand in stop.hands
        if (seat := stop_of(stop.settings).seat) in hand.seen
    ]
    got_to = tuple(int(at <= run.stop) for at in range(STOPS + 1))
    return RunCounts(got_to, sum(len(stop.hands) for stop in stops), len(are_least), sum(are_least))


def play_a_run(style: str, run: Run) -> tuple[Run, list[Tournament]]:
    """To its end, with each of its tries."""
    rng, stops = Random(f"{run.seed} {style}"), []
    while not run.is_over:
        if offers := run.offers:
            best = max(offers, key=partial(_prospects, run)) if style == SHARK else None
            run = run.picking(best or rng.choice(offers))
        choices = [played_by(style, run.settings(_PLAYER, venue)) for venue in run.route[run.stop]]
        chosen = max(choices, key=_chance) if style == SHARK else rng.choice(choices)
        stops.append(play_a_stop(chosen))
        run = run.after(stops[-1])
    return run, stops


def played_by(style: str, settings: Settings) -> Settings:
    """A stop, with a style in the player's seat."""
    seats, seat = list(settings.seats), stop_of(settings).seat
    seats[seat] = seats[seat]._replace(style=style)
    return replace(settings, seats=tuple(seats))


def play_a_stop(settings: Settings) -> Tournament:
    """To its end, with a rival in every seat."""
    stop, seat = tournament_of(settings), stop_of(settings).seat
    for decide in rivals_turns(stop):
        is_the_shark = stop.actor == seat and settings.seats[seat].style == SHARK
        stop.make((_with_favours(stop, seat) if is_the_shark else None) or decide())
    return stop


def _chance(settings: Settings) -> float:
    return float(chances_from(view_of(settings), _FUTURES)[stop_of(settings).seat])


def _prospects(run: Run, favour: Perk) -> float:
    """Roughly, the chance of finishing with it. Only the next stop and the final are tried."""
    like = Perk.HEAD_START if favour in _NOT_IN_THE_CHANCES else favour
    run = replace(run, favours=(*run.favours, like))
    chances = (
        max(_chance(run.settings(_PLAYER, venue, stop)) for venue in run.route[stop])
        for stop in {run.stop, STOPS - 1}
    )
    return prod(chances) * sqrt(run.tickets)


def _with_favours(stop: Tournament, seat: int) -> Wager | Enum | None:
    """A favour to use, or a choice that a peek has made plain. These are rules of thumb."""
    view, hand = stop.view(seat), stop.hand
    me, can_use = view.seats[seat], [perk for perk in Perk if not stop.why_not(perk)]
    is_behind = me.chips < max(view.goal_of(seat).chips, *(each.chips for each in view.seats))
    if riding := [perk for perk in can_use if perk in RIDE_ON_A_BET and is_behind]:
        return riding[0]
    if isinstance(stop, PokerTournament):
        high = max(height(card.rank) for card in stop.game.hole(stop.game.view().turn.seat))
        return Perk.SWAP if Perk.SWAP in can_use and high > 9 else None
    if isinstance(game := stop.game, BlackjackGame):
        is_big = me.bet and (me.bet.amount.whole_dollars >= _WORTH_A_FAVOUR or view.is_last_hand)
        can_use = [perk for perk in can_use if is_big or perk is Perk.SECOND_LOOK]
        return _at_blackjack(stop, game, can_use) if game.turn else None
    if Perk.PEEK in can_use and is_behind:
        return Perk.PEEK
    if hand.peeked and not 4 <= (player := sum(c.points for c in hand.peeked[::2]) % 10) <= 7:
        return Wager(me.most_bet, "player" if player > 7 else "banker")
    return None


def _at_blackjack(stop: Tournament, game: BlackjackGame, can_use: list[Perk]) -> Enum | None:
    if game.offering_insurance:
        return None
    hand, up, moves = game.hand, game.dealer[0].points, game.legal_moves()
    makes_21 = hand.total - hand[-1].points in (10, 20) and not hand.is_soft and hand.total < 20
    is_strong = hand.total > 18 + (up in (1, 10)) or (9 < hand.total < 12 and 1 < up < 10)
    is_strong |= stop.hand.number == stop.settings.hands
    if Perk.SECOND_LOOK in can_use and (is_strong or (makes_21 and Perk.SWAP in can_use)):
        return Perk.SECOND_LOOK
    if Perk.SWAP in can_use and makes_21:
        return Perk.SWAP
    if Perk.PEEK in can_use and 9 <= hand.total <= 16:
        return Perk.PEEK
    if not (to_come := stop.to_come):
        return None
    totals = [BlackjackHand([*hand, *to_come[:count]]).total for count in (1, 2, 3)]
    if 19 <= totals[0] <= 21 and Move.DOUBLE in moves:
        return Move.DOUBLE
    if any(max(hand.total, 16) < total <= 21 for total in totals) and Move.HIT in moves:
        return Move.HIT
    return Move.STAND if totals[0] > 21 else None
