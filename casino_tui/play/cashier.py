"""The one place where accounts are opened and rounds are settled."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime

from casino_tui.errors import Refusal
from casino_tui.money import ZERO, Money
from casino_tui.player import (
    STARTING_BALANCE,
    Outcome,
    Player,
    bad_bet,
    name_key,
    new_player,
    visible,
)
from casino_tui.store import Entry, History, PlayerRepository
from casino_tui.store.history import RESTART
from casino_tui.words import listed

GAME_TITLES = {"punto-banco": "Punto Banco", "blackjack": "Blackjack", "barrel": "Gift Card Barrel"}
_LONGEST_WELCOME = 120


class Broke(Refusal):
    """A player who cannot make the smallest bet."""

    def __init__(self, player: Player) -> None:
        super().__init__(str(bad_bet(player)))
        self.player = player


@dataclass(frozen=True)
class Slip:
    """One player's outcome, with what the history keeps about it."""

    outcome: Outcome
    cards: str
    bet: Money = ZERO
    bet_on: str = ""
    house_edge: float = 0.0


class Cashier:
    """Keeps the player file and the history in step."""

    def __init__(
        self, players: PlayerRepository, history: History, clock: Callable[[], datetime]
    ) -> None:
        self.players = players
        self.history = history
        self._clock = clock

    def admit(self, typed: str, beside: Sequence[str] = (), *, to_bet: bool = True) -> Player:
        """The account for a name, known or new, if it may sit `beside` these. Saves nothing."""
        self.players.refresh()
        player = self.players.find(typed)
        if player is None:
            player = new_player(typed)
            if row := self.players.unreadable_row(player.name):
                raise Refusal(
                    f"{player.name}'s row cannot be read: {self.players.path.name}, {row}. "
                    "Mend it, or use another name."
                )
            if obstacle := self.players.obstacle(player):
                raise Refusal(f"{player.name} cannot have an account: {obstacle}.")
            # Two new names that look the same would become one account.
            beside = [player.name if _look_alike(player.name, name) else name for name in beside]
        if name_key(player.name) in map(name_key, beside):
            raise Refusal(f"{player.name} already has a seat. Each name can sit once.")
        if to_bet and player.is_broke:
            raise Broke(player)
        return player

    def admit_all(self, names: Sequence[str]) -> tuple[list[Player], str]:
        """The named players who can bet, and a word on the others. Raises `Broke` if none can."""
        players, refusals = [], []
        for name in names:
            try:
                players.append(self.admit(name))
            except Broke as broke:
                refusals.append(broke)
        if not players:
            raise refusals[0]
        left_out = listed([broke.player.name for broke in refusals])
        return players, f"Not seated, with under $1: {left_out}." * bool(refusals)

    def sit_down(self, players: Sequence[Player]) -> str:
        """Save the accounts that are new, and return a welcome."""
        new = [player for player in players if not self.players.find(player.name)]
        self.players.sign_in(players)
        back = [player for player in players if player not in new]
        if len(players) == 1:
            name, balance = players[0].name, players[0].balance
            if new:
                return f"Welcome, {name}! Your new account has {balance}."
            return f"Welcome back, {name}! Your balance is {balance}."
        returning = listed([f"{player.name} ({player.balance})" for player in back])
        welcome = f"Welcome back, {returning}. " * bool(back)
        opened = f" A new account has {STARTING_BALANCE}." * bool(new)
        if new:
            welcome += f"Welcome, {listed([player.name for player in new])}!{opened}"
        if len(welcome) > _LONGEST_WELCOME:  # The seats show the names and balances anyway.
            return f"Welcome{' back' * (not new)}, all {len(players)} of you!{opened}"
        return welcome.strip()

    def settle(self, game: str, rules: str, slips: Sequence[Slip]) -> None:
        """Save a decided round for all its players together, and record it once it is saved."""
        time = self._clock()

        def record(accounts: Sequence[Player]) -> None:
            self.history.record(
                Entry(
                    time=time,
                    player=account.name,
                    game=game,
                    rules=rules,
                    bet=slip.bet,
                    bet_on=slip.bet_on,
                    cards=slip.cards,
                    net=slip.outcome.net,
                    balance=account.balance,
                    won=slip.outcome.won,
                    house_edge=slip.house_edge,
                )
                for slip, account in zip(slips, accounts, strict=True)
            )

        self.players.save_round([slip.outcome for slip in slips], record)

    def restart(self, name: str) -> Player:
        """Give a broke player the starting balance again. Their wins and history stay."""
        self.players.refresh()
        player = self.players.account(name)
        if player.is_broke:
            time = self._clock()

            def record(accounts: Sequence[Player]) -> None:
                self.history.record(
                    Entry(time, a.name, RESTART, balance=a.balance) for a in accounts
                )

            top_up = Outcome(name, STARTING_BALANCE - player.balance, won=False)
            self.players.save_round([top_up], record)
        return self.players.account(name)


def _look_alike(one: str, other: str) -> bool:
    return visible(name_key(one)) == visible(name_key(other))
