"""What both betting tables share: the seats, the turn to bet, and the standings."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from casino_tui.errors import Refusal
from casino_tui.games.punto_banco import Side
from casino_tui.money import ONE_DOLLAR, ZERO, Money
from casino_tui.play.cashier import GAME_TITLES, Cashier, Slip
from casino_tui.player import Player, bad_bet, check_bet, name_key
from casino_tui.words import counted, listed

MOST_SEATS = 7
FIRST_BET = Money.dollars(5)

_DOLLARS = re.compile(r"\$?(\d{1,20}|\d{1,3}(,\d{3}){1,6})(\.0*)?")


@dataclass(frozen=True)
class Wager:
    """A bet as it is placed. Only Punto Banco's has a side."""

    amount: Money
    side: Side | None = None


@dataclass(frozen=True)
class Guest:
    """A player's visit to one table."""

    player: Player
    net: Money = ZERO
    rounds: int = 0
    last_wager: Wager = Wager(FIRST_BET)

    @property
    def name(self) -> str:
        """The player's name."""
        return self.player.name

    @property
    def key(self) -> str:
        """What identifies the player, however an edit respells their name."""
        return name_key(self.player.name)

    @property
    def offered(self) -> Money:
        """The bet to suggest: the last one, or as much of it as is left."""
        return min(self.last_wager.amount, self.player.largest_bet)

    def read_bet(self, typed: str) -> Money:
        """The bet in what was typed, such as `25` or `$1,250`."""
        if not (found := _DOLLARS.fullmatch(typed)):
            raise bad_bet(self.player)
        amount = Money.dollars(int(found[1].replace(",", "")))
        check_bet(self.player, amount)
        return amount

    def stepped(self, typed: str, dollars: int) -> Money:
        """The bet that was typed, moved up or down but kept within what can be staked."""
        found = _DOLLARS.fullmatch(typed)
        start = Money.dollars(int(found[1].replace(",", ""))) if found else ZERO
        return min(max(start + Money.dollars(dollars), ONE_DOLLAR), self.player.largest_bet)


class Table:
    """One visit to a betting table. A game's own table adds the dealing."""

    game_name: str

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
        if len(self._seats) == MOST_SEATS:
            raise Refusal(f"All {MOST_SEATS} seats are taken.")

    def seat(self, players: Sequence[Player]) -> str:
        """Seat admitted players after the others, and return their welcome."""
        keys = self._seats + [name_key(player.name) for player in players]
        if len(set(keys)) < len(keys) or len(keys) > MOST_SEATS:
            raise Refusal(f"A table seats up to {MOST_SEATS}, each name once.")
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
        players = self._cashier.players
        players.refresh()
        for key, guest in self._guests.items():
            self._guests[key] = replace(guest, player=players.account(guest.name))

    def return_unaffordable_bets(self) -> list[Player]:
        """Look at the balances again, and take back the bets that they no longer cover."""
        self.refresh()
        short = [player for player, wager in self._bets() if wager.amount > player.largest_bet]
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
            check_bet(guest.player, wager.amount)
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
        played = sorted(self._played, key=lambda guest: -guest.net)
        return [(1 + sum(other.net > guest.net for other in played), guest) for guest in played]

    def summary(self) -> str:
        """How the visit went: for one player their figures, for several the winner."""
        title, standings = GAME_TITLES[self.game_name], self.standings()
        if len(standings) > 1:
            best = [guest for rank, guest in standings if rank == 1]
            verb = "wins" if len(best) == 1 else "share the win"
            how = " with the smallest loss" * (best[0].net < ZERO)
            names = listed([guest.name for guest in best])
            return f"{names} {verb} at {title}{how}: {best[0].net.signed()}."
        for _, guest in standings:
            change = f"{'won' if guest.net > ZERO else 'lost'} {abs(guest.net)}"
            return (
                f"{guest.name} {change if guest.net else 'broke even'} in "
                f"{counted(guest.rounds, 'round')} of {title}, and has {guest.player.balance}."
            )
        return ""

    def leave(self) -> str:
        """Finish whatever is open, and say how the visit went. It is safe to call twice."""
        return self.parting_round + self.summary()

    @property
    def _played(self) -> list[Guest]:
        return [guest for guest in self._guests.values() if guest.rounds]

    def _bets(self) -> list[tuple[Player, Wager]]:
        return [(g.player, wager) for g in self.seated if (wager := self.wagers.get(g.key))]

    def _settle(self, rules: str, slips: Sequence[Slip]) -> None:
        self._cashier.settle(self.game_name, rules, slips)
        for slip in slips:
            guest = self._guests[name_key(slip.outcome.name)]
            self._guests[guest.key] = replace(
                guest,
                player=self._cashier.players.account(guest.name),
                net=guest.net + slip.outcome.net,
                rounds=guest.rounds + 1,
            )
