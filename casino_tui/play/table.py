"""The seats at a betting table, and the turn to bet."""

from collections.abc import Sequence
from dataclasses import replace

from casino_tui.errors import Refusal
from casino_tui.play.cashier import Cashier
from casino_tui.play.guest import Guest, Wager
from casino_tui.play.ranking import ranked
from casino_tui.play.standings import summed_up
from casino_tui.player import Outcome, Player, name_key
from casino_tui.rounds import Ruling
from casino_tui.rounds.accuracy import Accuracy
from casino_tui.rounds.stakes import check_bets

__all__ = ["MOST_SEATS", "Guest", "Table", "Wager"]

MOST_SEATS = 7


class Table:
    """One visit to a betting table. `GameTable` adds the dealing."""

    title = "the table"
    most_seats = MOST_SEATS

    def __init__(self, cashier: Cashier) -> None:
        self._cashier = cashier
        self._guests: dict[str, Guest] = {}
        self._seats: list[str] = []
        self.parting_round = ""
        """How a round ended that was left in the middle."""
        self.wagers: dict[str, Wager | None] = {}
        """This round's bets so far, by `Guest.key`. None is sitting out."""

    @property
    def seated(self) -> list[Guest]:
        """Those at the table now, in the order in which they bet."""
        return [self._guests[key] for key in self._seats]

    @property
    def bettor(self) -> Guest | None:
        """The guest whose turn it is to bet, until all have."""
        return next((self._guests[key] for key in self._seats if key not in self.wagers), None)

    @property
    def went_broke(self) -> list[Player]:
        """Everyone who has sat here and has too little left to bet."""
        return [guest.player for guest in self._guests.values() if guest.player.is_broke]

    def check_room(self) -> None:
        """Refuse if every seat is taken."""
        if len(self._seats) == self.most_seats:
            raise Refusal(f"All {self.most_seats} seats are taken.")

    def seat(self, players: Sequence[Player]) -> str:
        """Seat admitted players after the others, and return their welcome."""
        self._follow_accounts()
        keys = self._seats + [name_key(player.name) for player in players]
        if len(set(keys)) < len(keys) or len(keys) > self.most_seats:
            raise Refusal(f"A table seats up to {self.most_seats}, each name once.")
        for player in players:
            guest = Guest(player)
            self._guests[guest.key] = replace(self._guests.get(guest.key, guest), player=player)
        self._seats = keys
        return self._cashier.sit_down(players)

    def open_betting(self) -> None:
        """Clear the bets."""
        self.wagers = {}

    def refresh(self) -> None:
        """Take in what other terminals and edits have done to the balances."""
        self._cashier.players.refresh()
        self._follow_accounts()

    def return_unaffordable_bets(self) -> list[Player]:
        """Look at the balances again, and take back the bets that they no longer cover."""
        self.refresh()
        short = [player for player, wager in self._bets() if wager.total > player.largest_bet]
        for player in short:
            del self.wagers[name_key(player.name)]
        return short

    def unseat_the_broke(self) -> list[Player]:
        """Return those yet to bet who have to leave."""
        broke = [g for g in self.seated if g.player.is_broke and g.key not in self.wagers]
        for guest in broke:
            self._seats.remove(guest.key)
        return [guest.player for guest in broke]

    def place(self, wager: Wager | None) -> None:
        """Take the bet of the guest whose turn it is, or None to sit out."""
        guest = self.bettor
        if guest is None:
            raise Refusal("Everyone has bet.")
        if wager:
            amounts = wager.amount, *(stake.amount for stake in wager.extras)
            check_bets([(guest.player, amount) for amount in amounts])
            self._guests[guest.key] = replace(guest, last_wager=wager)
        self.wagers[guest.key] = wager

    def give_up_seat(self) -> Guest:
        """Let the guest whose turn it is leave. They keep their place in the standings."""
        guest = self.bettor
        if guest is None:
            raise Refusal("Seats are given up between rounds.")
        self._seats.remove(guest.key)
        return guest

    def standings(self) -> list[tuple[int, Guest]]:
        """Everyone who has played here with their rank, by what they won or lost."""
        return ranked(
            (each for each in self._guests.values() if each.rounds), lambda each: each.net
        )

    def summary(self) -> str:
        """How the visit went: for one player their figures, for several the winner."""
        return summed_up(self.standings(), self.title)

    def leave(self) -> str:
        """Finish whatever is open, and say how the visit went. It is safe to call twice."""
        return self.parting_round + self.summary()

    def _follow_accounts(self) -> None:
        """A guest who has been renamed keeps their seat and their bet."""
        guests = self._guests.items()
        accounts = self._cashier.players.take_present_names(guest.name for _, guest in guests)
        now = {key: replace(g, player=p) for (key, g), p in zip(guests, accounts, strict=True)}
        self._guests = {guest.key: guest for guest in now.values()}
        self._seats = list(dict.fromkeys(now[key].key for key in self._seats))
        self.wagers = {now[key].key: wager for key, wager in self.wagers.items()}

    def _bets(self) -> list[tuple[Player, Wager]]:
        return [(g.player, wager) for g in self.seated if (wager := self.wagers.get(g.key))]

    def _count_in(self, outcome: Outcome, rulings: Sequence[Ruling] = ()) -> None:
        guest = self._guests[name_key(outcome.name)]
        account = self._cashier.players.account(guest.name)
        if name_key(account.name) != guest.key:  # The cards on the felt still have the old name.
            account = replace(account, name=guest.name)
        self._guests[guest.key] = replace(
            guest,
            player=account,
            net=guest.net + outcome.net,
            rounds=guest.rounds + 1,
            accuracy=guest.accuracy
            + Accuracy(sum(each.is_right for each in rulings), len(rulings)),
        )
