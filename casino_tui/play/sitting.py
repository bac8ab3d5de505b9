"""A sitting: some guests at one game, from sitting down to leaving."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import islice
from typing import Any, Generic, TypeVar

from casino_tui.errors import Refusal
from casino_tui.money import ZERO, Money
from casino_tui.play.ledger import Ledger
from casino_tui.play.runner import Runner
from casino_tui.play.seats import Fillers, Guest, Wager, computer_names
from casino_tui.player import Player, name_key, ranked
from casino_tui.rounds import Entrant, Game, GameInfo, Result, Spot, Step
from casino_tui.rounds.accuracy import Accuracy
from casino_tui.words import counted, listed

_A_FILLERS_MONEY = Money.dollars(1000)
GameT = TypeVar("GameT", bound=Game[Any, Any])


class Sitting(Generic[GameT]):
    """It keeps the seats, this round's bets and the standings, and has a `Runner` play each round.

    The `ledger` says what they play for. A free game is a sitting that takes no bets.
    """

    def __init__(
        self, info: GameInfo, game: GameT, ledger: Ledger, filled_by: Fillers | None = None
    ) -> None:
        self.info, self.filled_by, self._ledger = info, filled_by, ledger
        self.title, self.most_seats = info.title, info.seats[-1]
        self.wagers: dict[str, Wager | None] = {}
        """This round's bets so far, by `Guest.key`. None is sitting out."""
        self.results: Sequence[Result] = ()
        """The guests' parts in the last round that was decided."""
        self.rounds_played = 0
        self.parting_round = ""
        """How a round ended that was left in the middle."""
        self._guests: dict[str, Guest] = {}
        """Everyone who has sat here, also those who have since left."""
        self._seats: list[str] = []
        self.change_game(game)

    # The seats.

    @property
    def seated(self) -> list[Guest]:
        """The guests at the table now, in the order in which they bet."""
        return [self._guests[key] for key in self._seats]

    @property
    def people(self) -> list[str]:
        """The names of the people who are seated, leaving out the computers."""
        return [guest.name for guest in self.seated if not guest.computer]

    @property
    def free_seats(self) -> int:
        """How many are taken neither by a guest nor by an extra hand that has been bet on."""
        extra_hands = sum(map(self._extra_hands, self.wagers.values()))
        return self.most_seats - len(self._seats) - extra_hands

    @property
    def went_broke(self) -> list[Player]:
        """Everyone who has sat here and has too little left to bet."""
        return [guest.player for guest in self._guests.values() if guest.player.is_broke]

    def check_room(self) -> None:
        """Refuse if every seat is taken, by a guest or by an extra hand."""
        if len(self._seats) == self.most_seats:
            raise Refusal(f"All {self.most_seats} seats are taken.")
        if self.free_seats < 1:
            raise Refusal(f"All {self.most_seats} seats have a hand this round. Join in the next.")

    def seat(self, players: Sequence[Player | Guest]) -> str:
        """Seat more after the others, and return their welcome. A computer comes as a `Guest`.

        What each has to bet with comes from the ledger.
        """
        self._follow_the_ledger()
        guests = [each if isinstance(each, Guest) else Guest(each) for each in players]
        keys = self._seats + [guest.key for guest in guests]
        if len(set(keys)) < len(keys) or len(keys) > self.most_seats:
            raise Refusal(f"A table seats up to {self.most_seats}, each name once.")
        for guest in guests:
            earlier = self._guests.get(guest.key, guest)
            self._guests[guest.key] = replace(earlier, player=guest.player)
        self._seats = keys
        welcome = self._ledger.sit_down(guests)
        self._follow_the_ledger()
        self._take_computers_bets()
        return welcome

    def give_up_seat(self) -> Guest:
        """Let the guest whose turn it is to bet leave. They keep their place in the standings."""
        if (guest := self.bettor) is None:
            raise Refusal("Seats are given up between rounds.")
        self.unseat(guest)
        return guest

    def unseat(self, guest: Guest) -> None:
        """Between rounds, take a guest's seat."""
        self._seats.remove(guest.key)
        self._take_computers_bets()

    def unseat_the_broke(self) -> list[Player]:
        """Take the seats of those who are yet to bet and cannot, and say who they are."""
        broke = [g for g in self.seated if g.player.is_broke and g.key not in self.wagers]
        for guest in broke:
            self._seats.remove(guest.key)
        self._take_computers_bets()
        return [guest.player for guest in broke]

    def refresh(self) -> None:
        """Take in what other terminals and edits have done to the balances and the names."""
        self._ledger.refresh()
        self._follow_the_ledger()

    # The bets.

    @property
    def extra_spots(self) -> Sequence[Spot]:
        """What can be bet on beside the main bet."""
        return self.info.extra_spots(self.game)

    @property
    def bettor(self) -> Guest | None:
        """The guest whose turn it is to bet, until all have."""
        waiting = (guest for guest in self.seated if guest.key not in self.wagers)
        return next(waiting, None) if self.info.spots else None

    def open_betting(self) -> None:
        """Clear the bets."""
        self.wagers = {}
        self._take_computers_bets()

    def place(self, wager: Wager | None) -> None:
        """Take the bet of the guest whose turn it is, or None to sit out."""
        if (guest := self.bettor) is None:
            raise Refusal("Everyone has bet.")
        if wager:
            self._check(guest.player, wager)
            self._guests[guest.key] = replace(guest, last_wager=wager)
        self.wagers[guest.key] = wager
        self._take_computers_bets()

    def return_unaffordable_bets(self) -> list[Player]:
        """Look at the balances again, take back the bets that they do not cover, and say whose."""
        self.refresh()
        short = [
            guest
            for guest, wager in self._bets()
            if wager.total > guest.player.largest_bet
            or self._ledger.shortfall(guest.player, wager.total)
        ]
        for guest in short:
            del self.wagers[guest.key]
        return [guest.player for guest in short]

    # The rounds.

    @property
    def is_over(self) -> bool:
        """Whether nobody is left."""
        return not self._seats

    def change_game(self, game: GameT) -> None:
        """Between rounds, deal from now on with another game of the same kind."""
        self.game, self._runner = game, Runner(self.info, game, self._ledger)

    def fillers(self) -> list[Entrant]:
        """The computers that would fill free seats in the next round, with their bets."""
        if self.filled_by is None:
            return []
        computer, most = self.filled_by
        names = computer_names(guest.name for guest in self.seated)
        return [
            self._entrant(Guest(Player(name, _A_FILLERS_MONEY), computer=computer), computer.wager)
            for name in islice(names, max(min(most, self.free_seats), 0))
        ]

    def start_round(self) -> list[Step[Any]]:
        """Deal to the bets that are placed, and after them to the fillers."""
        playing = self._bets() if self.info.spots else [(guest, None) for guest in self.seated]
        entrants = [self._entrant(guest, wager) for guest, wager in playing]
        return self.deal([*entrants, *self.fillers()])

    def deal(self, entrants: Sequence[Entrant]) -> list[Step[Any]]:
        """Deal to these, in this order. Any who is not a guest must be a computer."""
        steps = self._runner.deal(entrants)
        self.parting_round = ""
        self._take_results()
        return steps

    def act(self, move: object) -> list[Step[Any]]:
        """Make a move for the person whose turn it is."""
        steps = self._runner.act(move)
        self._take_results()
        return steps

    # The end.

    def standings(self) -> list[tuple[int, Guest]]:
        """Everyone who has played here, best first, with their rank."""
        played = (guest for guest in self._guests.values() if guest.rounds)
        return ranked(played, lambda guest: (guest.net, guest.firsts))

    def summary(self) -> str:
        """How the sitting went: for one player their figures, and for several the winner."""
        standings, info = self.standings(), self.info
        best = [guest for rank, guest in standings if rank == 1]
        if not best:
            return ""
        first, names = best[0], listed([guest.name for guest in best])
        if not info.spots:
            verb = "each won" if len(best) > 1 else "won"
            games = counted(first.rounds, f"{info.id.title()} game")
            return f"{names} {verb} {first.firsts} of {games}." if first.firsts else ""
        if len(standings) > 1:
            verb = "wins" if len(best) == 1 else "share the win"
            how = " with the smallest loss" if first.net < ZERO else ""
            return f"{names} {verb} at {info.title}{how}: {first.net.signed()}."
        change = f"{'won' if first.net > ZERO else 'lost'} {abs(first.net)}"
        return (
            f"{first.name} {change if first.net else 'broke even'} in "
            f"{counted(first.rounds, 'round')} of {info.title}, and has {first.player.balance}."
        )

    def leave(self) -> str:
        """Say how the sitting went. It is safe to call twice.

        An open round is played out, unless it is of a free game, when it is dropped.
        """
        if self.game.actor and self.info.spots:
            self._runner.play_out()
            self._take_results()
            self.parting_round = f"The open round was played out: {in_words(self.results)}. "
        return self.parting_round + self.summary()

    def _check(self, player: Player, wager: Wager) -> None:
        self._runner.check(player, wager)
        if self._extra_hands(wager) > (free := self.free_seats):
            room = "one more" if free else "no more"
            raise Refusal(f"The table holds {self.most_seats} hands, so there is room for {room}.")

    def _bets(self) -> list[tuple[Guest, Wager]]:
        return [(guest, wager) for guest in self.seated if (wager := self.wagers.get(guest.key))]

    def _entrant(self, guest: Guest, wager: Wager | None) -> Entrant:
        policy = guest.computer.choose_move if guest.computer else None
        return Entrant(guest.player, wager.stakes(self.info.spots) if wager else (), policy)

    def _extra_hands(self, wager: Wager | None) -> int:
        hands = {spot.id for spot in self.extra_spots if spot.takes_a_seat}
        return sum(stake.spot in hands for stake in wager.extras) if wager else 0

    def _take_computers_bets(self) -> None:
        if (guest := self.bettor) and guest.computer:
            self.place(None if guest.player.is_broke else guest.computer.wager)

    def _follow_the_ledger(self) -> None:
        """A guest who has been renamed keeps their seat and their bet."""
        guests = list(self._guests.values())
        players = self._ledger.look_up(guests, renamed=True)
        now = {g.key: replace(g, player=p) for g, p in zip(guests, players, strict=True)}
        self._guests = {guest.key: guest for guest in now.values()}
        self._seats = list(dict.fromkeys(now[key].key for key in self._seats))
        self.wagers = {now[key].key: wager for key, wager in self.wagers.items()}

    def _take_results(self) -> None:
        if (finished := self._runner.finished) is None:
            return
        self.rounds_played += 1
        self.results = [r for r in finished.results if name_key(r.outcome.name) in self._seats]
        for result in self.results:
            guest = self._guests[name_key(result.outcome.name)]
            [player] = self._ledger.look_up([guest])
            if name_key(player.name) != guest.key:  # The cards on the felt still have the old name.
                player = replace(player, name=guest.name)
            rulings = finished.rulings.get(guest.key, ())
            self._guests[guest.key] = replace(
                guest,
                player=player,
                net=guest.net + result.outcome.net,
                rounds=guest.rounds + 1,
                accuracy=guest.accuracy + Accuracy(sum(r.is_right for r in rulings), len(rulings)),
                firsts=guest.firsts + result.came_first,
            )


def in_words(results: Iterable[Result]) -> str:
    """What one round came to, for people who have not seen it."""
    return "; ".join(f"{r.outcome.name} {r.outcome.net.signed()} ({r.remark})" for r in results)
