"""The cashier admits people to their accounts, and saves their rounds."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date, datetime, timedelta
from functools import partial

from casino_tui.errors import FileError, Refusal
from casino_tui.play.lineup import Lineup
from casino_tui.play.medals import Award
from casino_tui.play.tonight import NightStandings
from casino_tui.player import STARTING_BALANCE, Player, bad_bet, name_key, new_player, visible
from casino_tui.store import Entry, History, PlayerRepository
from casino_tui.store.history import RESTART
from casino_tui.store.history.keys import Recording
from casino_tui.store.history.rounds import Slip, recording
from casino_tui.store.history.unfinished import ROUND
from casino_tui.store.keeper import Keeper, SavedGame
from casino_tui.store.player_file import PlayerFile
from casino_tui.words import listed

__all__ = ["Broke", "Cashier"]

_SECONDS_TO_DELETE = 0.1
_LONGEST_WELCOME = 120
_GRACE = timedelta(hours=1)


class Broke(Refusal):
    """A player who cannot make the smallest bet."""

    def __init__(self, player: Player) -> None:
        super().__init__(str(bad_bet(player)))
        self.player = player


class Cashier:
    """Keeps the player file and the history in step."""

    def __init__(
        self, players: PlayerRepository, history: History, clock: Callable[[], datetime]
    ) -> None:
        self.players, self.history = players, history
        self.lineup, self.tonight = Lineup(history, players), NightStandings()
        self.awards: list[Award] = []
        """Medals that are won, until someone has told the player."""
        self.keeper, self._clock = Keeper(players, history), clock
        players.renames = history.accounts.former_names
        players.follow(history.keys.directory, self.tonight.follow)

    def now(self) -> datetime:
        """The time where the player is."""
        return self._clock()

    def today(self) -> date:
        """The date where the player is."""
        return self._clock().date()

    def is_too_late_for(self, day: date) -> bool:
        """A Daily Ten or a day's Tour that is under way has a little time past midnight."""
        return (self._clock() - _GRACE).date() > day

    def admit(self, typed: str, beside: Sequence[str] = (), *, to_bet: bool = True) -> Player:
        """The account for a name, known or new, if it may sit `beside` these. Saves nothing."""
        self.players.refresh()
        player = self.players.find(typed)
        if player is None:
            player = new_player(typed)
            if row := self.players.file.unreadable_row(player.name):
                raise Refusal(
                    f"{player.name}'s row cannot be read: {self.players.path.name}, {row}. "
                    "Mend it, or use another name."
                )
            if obstacle := self.players.file.obstacle(player):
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
        return players, f"Not seated, with under $1: {left_out}." if refusals else ""

    def admit_returning(
        self, beside: Sequence[str], *, to_bet: bool, joining: bool = False
    ) -> list[Player]:
        """The lineup's people who may sit `beside` these. If `joining`, the lineup before this."""
        names = self.lineup.before_this_sitting if joining else self.lineup.names
        if not names:
            raise Refusal("Up brings back the last game's people, but nobody has played yet.")
        players = []
        for name in names:
            with suppress(Refusal):
                player = self.admit(name, beside, to_bet=to_bet)
                if self.players.find(name):  # An account that is gone does not come back as new.
                    players.append(player)
        if not players:
            raise Refusal("The last game's people are already seated, or cannot play.")
        self.lineup.is_here = True
        return players

    def sit_down(self, players: Sequence[Player]) -> str:
        """Save the accounts that are new, each with an empty history, and return a welcome."""
        if new := [player for player in players if not self.players.find(player.name)]:
            self.players.sign_in(player for player in players if player not in new)
            self.finish_renames()
            self.players.refresh()  # Another terminal may just have opened the same account.
            for player in new:
                if not self.players.find(player.name):
                    self.history.accounts.make_way_for(player.name)
            self.players.sign_in(new)
        else:
            self.players.sign_in(players)
        return _welcome(new, back=[player for player in players if player not in new])

    def finish_renames(self) -> None:
        """Finish any rename or removal that was cut short, as by a kill or a locked history."""
        accounts, find = self.history.accounts, self.players.find

        def finish(file: PlayerFile) -> PlayerFile:
            accounts.finish(file)
            return file

        if accounts.is_unfinished():
            with suppress(FileError):  # It is safe to leave for later.
                self.players.rewrite(finish)
        for old, new in accounts.former_names().items():  # An earlier release may have left one.
            if find(new) and not find(old) and accounts.has_record(old):
                accounts.hand_over(old, new)
        accounts.delete_removed(_SECONDS_TO_DELETE)

    def settle(
        self, saved: SavedGame, slips: Mapping[int, Slip], news: str = "", *, is_free: bool = False
    ) -> None:
        """Pay and record a decided round, for all its people together. The slips are by seat."""
        entries = {seat: slip.entry for seat, slip in slips.items()}
        for seat, entry in entries.items() if not saved.is_resumed else ():
            self.tonight.count_in(saved.people[seat].player.name, entry, is_free=is_free)
        results = {seat: (entry.net, entry.won) for seat, entry in entries.items()}
        saved.end(news, results, partial(_as_paid, list(slips.values())))

    def restart(self, name: str) -> Player:
        """Give a broke player the starting balance again. Their wins and history stay."""
        self.players.refresh()
        found = self.players.find(name)
        player = found if found and found.is_broke else self.players.account(name)
        if not player.is_broke:
            return player
        slip = Slip(Entry(self.now(), player.name, RESTART), medals=())
        self.tonight.count_restart(player.name)
        account = self.players.track(player)
        top_up = {0: (STARTING_BALANCE - player.balance, False)}
        self.keeper.begin(ROUND, {0: account}).end("", top_up, partial(_as_paid, [slip]))
        self.keeper.tidy()
        return self.players.by_key()[account.key]


def _as_paid(slips: Sequence[Slip], accounts: Sequence[Player]) -> Recording:
    """Each entry gets the name and the balance that its account has once it is paid."""
    return recording(
        [
            Slip(replace(entry, player=account.name, balance=account.balance), medals)
            for (entry, medals), account in zip(slips, accounts, strict=True)
        ]
    )


def _look_alike(one: str, other: str) -> bool:
    return visible(name_key(one)) == visible(name_key(other))


def _welcome(new: Sequence[Player], back: Sequence[Player]) -> str:
    """A greeting for those with new accounts and those who are back."""
    if len(new) == 1 and not back:
        return f"Welcome, {new[0].name}! Your new account has {new[0].balance}."
    if len(back) == 1 and not new:
        return f"Welcome back, {back[0].name}! Your balance is {back[0].balance}."
    opened = f"A new account has {STARTING_BALANCE}."
    sentences = []
    if back:
        sentences.append(f"Welcome back, {listed([f'{p.name} ({p.balance})' for p in back])}.")
    if new:
        sentences.append(f"Welcome, {listed([player.name for player in new])}! {opened}")
    if len(" ".join(sentences)) <= _LONGEST_WELCOME:
        return " ".join(sentences)
    # The seats show the names and balances anyway.
    everyone = f"all {len(new) + len(back)} of you!"
    return f"Welcome, {everyone} {opened}" if new else f"Welcome back, {everyone}"
