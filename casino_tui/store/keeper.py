"""The one keeper of unfinished games: rounds for money, tournaments and stops of the Tour.

A game stays in the history until it is over, paid and told. Each move is written before anything
that follows from it is shown, so no way of ending the program takes a card back.

A result reaches the player file exactly once. The balances cannot show whether it did, as other
terminals change them too. So the new player file is drafted under a name that only this result
uses, the history notes that the draft is there, and then the draft takes the file's place in one
step. A noted draft that is gone was used.
"""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from glob import escape
from itertools import count
from pathlib import Path

from casino_tui.errors import FileError, Refusal
from casino_tui.money import ZERO, Money
from casino_tui.player import Player, name_key
from casino_tui.store.claims import Claims
from casino_tui.store.files import file_tag
from casino_tui.store.history import History
from casino_tui.store.history.keys import Recording
from casino_tui.store.history.unfinished import ENDED, ROUND, GameLog, Share, StoredGame
from casino_tui.store.repository import PlayerRepository
from casino_tui.store.signed_in import Followed

Results = Mapping[int, tuple[Money, bool]]
"""By seat, what someone has won or lost, and whether it counts as a win."""
Record = Callable[[Sequence[Player]], Recording]
"""From the accounts as the results leave them, to what the history keeps of the game."""


class Keeper:
    """The unfinished games of one player file, as one terminal sees them."""

    def __init__(self, players: PlayerRepository, history: History) -> None:
        self.players, self.history, self.claims = players, history, Claims(history.path)
        self.has_failed = False
        """Whether the last try at keeping a tournament failed."""
        self.endings: list[Ending] = []
        """Those in this terminal's hands that are yet to be paid, or told."""
        self._open_round = ""
        self._terminal = ""

    @property
    def terminal(self) -> str:
        """The claim that guards this terminal's rounds and endings."""
        with suppress(OSError):  # Then no other terminal can take them over either.
            names = (f"terminal {number}" for number in count(1))
            self._terminal = self._terminal or next(n for n in names if self.claims.take(n, 0))
        return self._terminal

    def begin(self, kind: str, people: Mapping[int, Followed], id: str = "") -> SavedGame:
        """A new game, with these people by seat. Nothing is written yet."""
        game = SavedGame(self, id or os.urandom(8).hex(), kind, people)
        if kind == ROUND:
            self._open_round = game.id
        else:
            with suppress(OSError):  # Then nothing can be written there either.
                self.claims.take(game.id)
        return game

    def suspended(self, kind: str) -> list[StoredGame]:
        """The games of one kind that still have a person, the last played first."""
        self.players.refresh()
        return [game for game in self.history.unfinished.all(kind) if game.shares]

    def resume(self, kind: str, id: str) -> SavedGame:
        """Take up a suspended game. This refuses if another terminal has it, or has ended it."""
        try:
            if not self.claims.take(id):
                raise Refusal("That game is open in another terminal. Leave it there first.")
        except OSError as error:
            raise Refusal(f"The game cannot be opened: {error.strerror or error}.") from None
        for stored in self.suspended(kind):
            if stored.id == id:
                return self._take_up(stored)
        self.claims.let_go(id)
        raise Refusal(self.history.failure or "That game has ended in another terminal.")

    def take_over(self) -> Iterator[SavedGame]:
        """Pay what terminals that are gone left unpaid, and give their open rounds to finish."""
        self._clear_unused_drafts()
        if self.history.failure:  # It may not have heard of all that this terminal has finished.
            return
        claims = set()
        for claim in {stored.claim for stored in self._of_other_terminals()}:
            with suppress(OSError):
                claims |= {claim} if self.claims.take(claim, 0) else set()
        if claims:
            self.players.refresh()
        # They are read again, as only the claims keep others from finishing them first.
        for stored in reversed(self._of_other_terminals() if claims else []):
            if stored.claim in claims and stored.kind == ROUND:
                yield self._take_up(stored)
            elif stored.claim in claims:
                results = {at: (each.net, each.won) for at, each in self._owed(stored).items()}
                ending = Ending(self._take_up(stored), stored.news, results, None, stored.draft)
                ending.pay()

    def staked_elsewhere(self) -> dict[str, Money]:
        """What other terminals may yet take from each account, by `name_key`."""
        staked: dict[str, Money] = {}
        for stored in self._of_other_terminals():
            for player, net, _ in self._owed(stored).values():
                key = name_key(player.name)
                staked[key] = staked.get(key, ZERO) + max(-net, ZERO)
        return staked

    @property
    def untold(self) -> list[str]:
        """How each game ended whose ending nobody has seen."""
        return [ending.news for ending in self.endings if ending.news]

    def told(self) -> None:
        """Note that every ending so far has been seen. `tidy` writes that down."""
        for ending in self.endings:
            ending.news = ""

    def tidy(self) -> None:
        """Forget the games that are paid and told."""
        if done := [each for each in self.endings if each.is_paid and not each.news]:
            self.history.unfinished.forget([each.game.id for each in done])
            self.endings = [each for each in self.endings if each not in done]

    def close(self) -> None:
        """Write what is waiting, and let go of the history and of every game."""
        self.tidy()
        self.history.close()
        self.claims.let_go_of_all()
        self._terminal = ""

    def draft_path(self, tag: str) -> Path:
        """Where the draft with this tag is, beside the player file."""
        target = self.players.path.resolve()
        # A tag comes from a file, so it could be any text.
        return target.with_name(f".{target.name}.{re.sub('[^a-z0-9-]', '', tag)[:40]}")

    def _of_other_terminals(self) -> list[StoredGame]:
        ours = {self._open_round, *(ending.game.id for ending in self.endings)}
        return [g for g in self.history.unfinished.all(ROUND, ENDED) if g.id not in ours]

    def _owed(self, stored: StoredGame) -> dict[int, Share]:
        if stored.draft and not self.draft_path(stored.draft).exists():
            return {}
        return {seat: share for seat, share in stored.shares.items() if share.net or share.won}

    def _take_up(self, stored: StoredGame) -> SavedGame:
        people = {
            seat: self.players.track(self.players.find(share.player.name) or share.player)
            for seat, share in stored.shares.items()
        }
        return SavedGame(self, stored.id, stored.kind, people, stored)

    def _clear_unused_drafts(self) -> None:
        """A kill can leave one that the history never heard of."""
        start = self.draft_path("")
        drafts = list(start.parent.glob(f"{escape(start.name)}draft-*"))
        if not drafts:
            return
        with suppress(OSError), self.players.locked():
            ended = self.history.unfinished.all(ENDED)
            noted = {f"{start.name}{stored.draft}" for stored in ended}
            for draft in () if self.history.failure else drafts:
                if draft.name not in noted:
                    draft.unlink(missing_ok=True)


class SavedGame:
    """A game in this terminal's hands. Its people are followed through any rename."""

    def __init__(
        self,
        keeper: Keeper,
        id: str,
        kind: str,
        people: Mapping[int, Followed],
        stored: StoredGame | None = None,
    ) -> None:
        self.keeper, self.id, self._kind, self.people = keeper, id, kind, people
        self.log = stored.log if stored and stored.is_sound else GameLog()
        """As it was last written. It is empty if it never was, or was found damaged."""
        self.is_resumed = self.must_be_kept = stored is not None
        """Once a game is in the history, it may not get ahead of what is written there."""

    @property
    def names(self) -> dict[int, str]:
        """By seat, the present names of those who have not been removed."""
        return {at: each.player.name for at, each in self.people.items() if not each.is_removed}

    def keep(self, log: GameLog, stakes: Mapping[int, Money] = {}, *also: Recording) -> None:
        """Write the game as far as it has got, with what each seat has staked.

        If that fails and the game `must_be_kept`, this raises `FileError`: show nothing new.
        """
        shares = {at: Share(self.people[at].player, -stakes.get(at, ZERO)) for at in self.names}
        claim = self.keeper.terminal if self._kind == ROUND else self.id
        if self.write(StoredGame(self.id, self._kind, claim, shares, log), *also):
            self.log = log

    def end(self, news: str, results: Results, record: Record) -> None:
        """Record the game and pay it. Until the keeper is `told`, the next launch tells the news.

        This raises `FileError` as `keep` does, except for a round, whose last move is kept already.
        """
        ending = Ending(self, news, results, record)
        if self._kind != ROUND:
            ending.note(self.keeper.players.as_left_by(ending.changes))
        ending.pay()
        self.let_go()

    def drop(self) -> None:
        """Forget the game, as if it had never begun."""
        self.keeper.history.unfinished.forget([self.id])
        self.let_go()

    def set_aside(self) -> str:
        """Stop offering a game that does not play again, and say so."""
        self.keeper.history.unfinished.set_aside(self.id)
        self.let_go()
        where = self.keeper.history.path.name
        return f"save is damaged, so it cannot go on. It is set aside in {where}."

    def let_go(self) -> None:
        """Let another terminal take it up."""
        self.keeper.claims.let_go(self.id)

    def write(self, stored: StoredGame, *also: Recording) -> bool:
        """Say whether the history took it. This raises `FileError` as `keep` does."""
        keeper, is_kept = self.keeper, False
        try:
            keeper.history.unfinished.keep(stored, keeper.players.directory, *also)
            is_kept = self.must_be_kept = True
        except FileError:
            if self.must_be_kept:
                raise
        finally:
            keeper.has_failed = keeper.has_failed if self._kind == ROUND else not is_kept
        return is_kept


class Ending:
    """A game's results on their way to the player file. It is the repository's `Receipt`."""

    def __init__(
        self, game: SavedGame, news: str, results: Results, record: Record | None, draft: str = ""
    ) -> None:
        self.game, self.news, self._results = game, news, results
        self.changes = [(game.people[at], net, won) for at, (net, won) in results.items()]
        self.is_paid = False
        self._keeper, self._record = game.keeper, record
        """The record is None once the history has the ending."""
        self._noted_draft = draft
        self._tag = f"draft-{file_tag(game.id)}"

    @property
    def is_kept(self) -> bool:
        """Whether the next launch would pay it."""
        return self.game.must_be_kept

    def pay(self) -> None:
        """Hand the results to the player file, which keeps trying until it has them."""
        self._keeper.endings.append(self)
        self._keeper.players.pay(self.changes, self)
        if not self.changes:
            self.saved([])

    def note(self, accounts: Sequence[Player], draft: str = "") -> None:
        """Put the ending in the history, in place of the game."""
        stored = self._stored(self._results)._replace(draft=draft)
        if self._record and self.game.write(stored, self._record(accounts)):
            self._record, self._noted_draft = None, draft

    def new_draft(self) -> Path:
        """Where to draft the player file. Nothing is there, and the history expects nothing."""
        if earlier := self._noted_draft:
            self._keeper.history.unfinished.note_draft(self.game.id, "")
            self._noted_draft = ""
            self._keeper.draft_path(earlier).unlink(missing_ok=True)
        (path := self._keeper.draft_path(self._tag)).unlink(missing_ok=True)
        return path

    def drafted(self, accounts: Sequence[Player]) -> None:
        """Note the draft. If this raises `FileError`, it may not take the file's place."""
        if self._record:
            self.note(accounts, self._tag)
        elif not self._noted_draft:
            self._keeper.history.unfinished.note_draft(self.game.id, self._tag)
            self._noted_draft = self._tag

    def saved(self, accounts: Sequence[Player]) -> None:
        """The player file has the results. A history that is out of reach will hear of it later."""
        self.is_paid = True
        if record := self._record:
            keeper, self._record = self._keeper, None
            keeper.history.unfinished.keep(
                self._stored({}), keeper.players.directory, record(accounts), may_wait=True
            )

    def held(self, accounts: Sequence[Player]) -> bool:
        """The player file cannot take the results yet. Say whether the history now has them."""
        with suppress(FileError, OSError):
            self.new_draft()
        with suppress(FileError):
            self.note(accounts)
        return self._record is None

    def _stored(self, owed: Results) -> StoredGame:
        people, seats = self.game.people, {*self.game.names, *owed}
        shares = {at: Share(people[at].player, *owed.get(at, ())) for at in seats}
        return StoredGame(self.game.id, ENDED, self._keeper.terminal, shares, news=self.news)
