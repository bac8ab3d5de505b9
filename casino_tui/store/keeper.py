"""The one keeper of unfinished games: rounds for money, tournaments and stops of the Tour.

A game stays in the history until it is over, paid and told. Each move is written before anything
that follows from it is shown, so no way of ending the program takes a card back.

A result reaches the player file exactly once. The balances cannot show whether it did, as other
terminals change them too. So the new player file is drafted under a name that only this result
uses, the history notes that the draft is there, and then the draft takes the file's place in one
step. A noted draft that is gone was used.

A locked history must not stop play for money, so a round that it cannot take goes to a spare one.
"""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from casino_tui.errors import FileError, Refusal
from casino_tui.money import ZERO, Money
from casino_tui.player import Player, name_key
from casino_tui.store.files import file_tag
from casino_tui.store.history import History
from casino_tui.store.history.keys import Recording
from casino_tui.store.history.unfinished import ENDED, ROUND, GameLog, Share, StoredGame
from casino_tui.store.lock import Claims
from casino_tui.store.repository import PlayerRepository
from casino_tui.store.signed_in import Followed
from casino_tui.words import listed

Results = Mapping[int, tuple[Money, bool]]
"""By seat, what someone has won or lost, and whether it counts as a win."""
Record = Callable[[Sequence[Player]], Recording]
"""From the accounts as the results leave them, to what the history keeps of the game."""


class Keeper:
    """The unfinished games of one player file, as one terminal sees them."""

    def __init__(self, players: PlayerRepository, history: History) -> None:
        self.players, self.history, self.claims = players, history, Claims(history.path)
        self.spare = History(players.path, name="spare")
        self.has_failed = False
        """Whether the last try at keeping a tournament failed."""
        self.endings: list[Payout] = []
        """Those in this terminal's hands that are yet to be paid, or told."""
        self._open_round = ""
        self._terminal = os.urandom(8).hex()

    def claim_for_endings(self) -> str:
        """Take the one claim that guards all this terminal's rounds and endings."""
        with suppress(OSError):  # Then no other terminal can take them over either.
            self.claims.take(self._terminal)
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
                return self._take_up(stored, self.history)
        self.claims.let_go(id)
        raise Refusal(self.history.failure or "That game has ended in another terminal.")

    def take_over(self) -> Iterator[SavedGame]:
        """Pay what terminals that are gone left unpaid, and give their open rounds to finish."""
        self._clear_unused_drafts()
        if self.history.is_behind:  # It has not heard of all that this terminal has finished.
            return
        claims = set()
        for claim in {stored.claim for stored, _ in self._of_other_terminals()}:
            with suppress(OSError):
                claims |= {claim} if self.claims.take(claim, 0) else set()
        if claims:
            self.players.refresh()
        # They are read again, as only the claims keep others from finishing them first.
        for stored, place in reversed(self._of_other_terminals() if claims else []):
            if stored.claim not in claims:
                continue
            game = self._take_up(stored, place)
            if stored.kind == ROUND or not stored.is_sound:
                yield game
            else:
                results = {at: (each.net, each.won) for at, each in self._owed(stored).items()}
                Payout(game, stored.news, results, None, stored.draft).pay()

    def staked_elsewhere(self) -> dict[str, Money]:
        """What other terminals may yet take from each account, by `name_key`."""
        staked: dict[str, Money] = {}
        for stored, _ in self._of_other_terminals():
            for share in self._owed(stored).values():
                key = name_key(share.player.name)
                staked[key] = staked.get(key, ZERO) + max(-share.net, ZERO)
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
        done = [each for each in self.endings if each.is_paid and not each.news]
        self.endings = [each for each in self.endings if each not in done]
        for place in (self.history, self.spare):
            if ids := [each.game.id for each in done if each.game.place is place]:
                place.unfinished.forget(ids)
        if any(each.game.id == self._open_round for each in done):
            self._open_round = ""
        if not (self.endings or self._open_round or self.history.is_behind):
            self.claims.let_go(self._terminal)  # So that a kill leaves no file behind.

    def close(self) -> None:
        """Write what is waiting, and let go of the history and of every game."""
        self.tidy()
        self.history.close()
        if self.spare.path.exists():
            with suppress(OSError), self.players.locked():  # A round is first kept under this lock.
                is_needed = self.spare.unfinished.all(ROUND, ENDED) or self.spare.failure
                self.spare.close()
                if not is_needed:
                    self.spare.path.unlink()
        self.spare.close()
        self.claims.let_go_of_all()

    def draft_path(self, tag: str) -> Path:
        """Where the draft with this tag is, beside the player file."""
        target = self.players.path.resolve()
        # A tag comes from a file, so it could be any text.
        return target.with_name(f".{target.name}.{re.sub('[^a-z0-9-]', '', tag)[:40]}")

    def _all(self, *kinds: str) -> list[tuple[StoredGame, History]]:
        places = self.history, self.spare
        return [(game, place) for place in places for game in place.unfinished.all(*kinds)]

    def _of_other_terminals(self) -> list[tuple[StoredGame, History]]:
        ours = {self._open_round, *(ending.game.id for ending in self.endings)}
        return [(game, place) for game, place in self._all(ROUND, ENDED) if game.id not in ours]

    def _owed(self, stored: StoredGame) -> dict[int, Share]:
        if stored.draft and not self.draft_path(stored.draft).exists():
            return {}
        return {seat: share for seat, share in stored.shares.items() if share.net or share.won}

    def _take_up(self, stored: StoredGame, place: History) -> SavedGame:
        people = {
            seat: self.players.track(self.players.find(share.player.name) or share.player)
            for seat, share in stored.shares.items()
        }
        game = SavedGame(self, stored.id, stored.kind, people)
        game.log = stored.log if stored.is_sound else GameLog()
        game.place, game.is_resumed = place, True
        return game

    def _clear_unused_drafts(self) -> None:
        """A kill can leave one that the history never heard of."""
        start = self.draft_path("")
        prefix = f"{start.name}draft-"
        drafts = [p for p in start.parent.glob("*draft-*") if p.name.startswith(prefix)]
        if not drafts:
            return
        with suppress(OSError), self.players.locked():
            noted = {f"{start.name}{stored.draft}" for stored, _ in self._all(ENDED)}
            for draft in () if self.history.failure or self.spare.failure else drafts:
                if draft.name not in noted:
                    draft.unlink(missing_ok=True)


class SavedGame:
    """A game in this terminal's hands. Its people are followed through any rename."""

    def __init__(self, keeper: Keeper, id: str, kind: str, people: Mapping[int, Followed]) -> None:
        self.keeper, self.id, self._kind, self.people = keeper, id, kind, people
        self.log = GameLog()
        """As it was last written. It is empty if it never was, or was found damaged."""
        self.place: History | None = None
        """Where it is kept. Once it has a place, it may not get ahead of what is written there."""
        self.is_resumed = False

    @property
    def missing_rows(self) -> str:
        """What to say of its people whose rows have left the player file, if any have."""
        players = self.keeper.players
        gone = listed([name for name in self.names.values() if not players.find(name)] or [""])
        return gone and f"{players.path.name} had no row for {gone}, so the last one is put back."

    @property
    def names(self) -> dict[int, str]:
        """By seat, the present names of those who have not been removed."""
        return {at: each.player.name for at, each in self.people.items() if not each.is_removed}

    def keep(self, log: GameLog, stakes: Mapping[int, Money] = {}, *also: Recording) -> None:
        """Write the game as far as it has got, with what each seat has staked.

        If that fails and the game has a `place`, this raises `FileError`: show nothing new.
        """
        shares = {at: Share(self.people[at].player, -stakes.get(at, ZERO)) for at in self.names}
        claim = self.keeper.claim_for_endings() if self._kind == ROUND else self.id
        if self.write(StoredGame(self.id, self._kind, claim, shares, log), *also):
            self.log = log

    def end(self, news: str, results: Results, record: Record) -> None:
        """Record the game and pay it. Until the keeper is `told`, the next launch tells the news.

        This raises `FileError` as `keep` does, except for a round, whose last move is kept already.
        """
        ending = Payout(self, news, results, record)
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
        assert self.place is not None
        self.place.unfinished.set_aside(self.id)
        self.let_go()
        where = self.place.path.name
        return f"save is damaged, so it cannot go on. It is set aside in {where}."

    def let_go(self) -> None:
        """Let another terminal take it up."""
        self.keeper.claims.let_go(self.id)

    def write(self, stored: StoredGame, *also: Recording) -> bool:
        """Say whether it was kept. This raises `FileError` as `keep` does.

        What goes with it is written only if its place is the history itself.
        """
        keeper = self.keeper
        places = [keeper.history, keeper.spare] if self._kind == ROUND else [keeper.history]
        for place in [self.place] if self.place else places:
            try:
                with_it = also if place is keeper.history else ()
                place.unfinished.keep(stored, keeper.players.directory, *with_it)
            except FileError:
                keeper.has_failed |= self._kind != ROUND
                if self.place:
                    raise
            else:
                self.place = place
                keeper.has_failed &= self._kind == ROUND
                return True
        return False


class Payout:
    """A game's results on their way to the player file. It is the repository's `Receipt`."""

    def __init__(
        self, game: SavedGame, news: str, results: Results, record: Record | None, draft: str = ""
    ) -> None:
        self.game, self.news, self._results = game, news, results
        self.changes = [(game.people[at], net, won) for at, (net, won) in results.items()]
        self.is_paid = False
        self._keeper, self._record = game.keeper, record
        """The record is None once the history has it."""
        self._is_noted, self._noted_draft = record is None, draft
        self._tag = f"draft-{file_tag(game.id)}"

    @property
    def is_kept(self) -> bool:
        """Whether the next launch would pay it."""
        return self.game.place is not None

    def pay(self) -> None:
        """Hand the results to the player file, which keeps trying until it has them."""
        self._keeper.endings.append(self)
        self._keeper.players.pay(self.changes, self)
        if not self.changes:
            self.saved([])

    def note(self, accounts: Sequence[Player], draft: str = "") -> None:
        """Write the ending in place of the game, unless that has been done."""
        if self._is_noted or not self._record:
            return
        game, owed = self.game, self._results
        shares = {
            at: Share(game.people[at].player, *owed.get(at, ())) for at in {*game.names, *owed}
        }
        claim = self._keeper.claim_for_endings()
        stored = StoredGame(game.id, ENDED, claim, shares, news=self.news, draft=draft)
        if game.write(stored, self._record(accounts)):
            self._is_noted, self._noted_draft = True, draft
            self._record = None if game.place is self._keeper.history else self._record

    def be_patient(self) -> None:
        """Wait for a history that another terminal is only busy with."""
        self._keeper.history.database.is_patient = True

    def new_draft(self) -> Path:
        """Where to draft the player file. Nothing is there, and the history expects nothing."""
        if earlier := self._noted_draft:
            self._note_draft("")
            self._keeper.draft_path(earlier).unlink(missing_ok=True)
        (path := self._keeper.draft_path(self._tag)).unlink(missing_ok=True)
        return path

    def drafted(self, accounts: Sequence[Player]) -> None:
        """Note the draft. If this raises `FileError`, it may not take the file's place."""
        if not self._is_noted:
            self.note(accounts, self._tag)
        elif not self._noted_draft:
            self._note_draft(self._tag)

    def saved(self, accounts: Sequence[Player]) -> None:
        """The player file has the results. A history that is out of reach will hear of it later."""
        self.is_paid, self._results = True, {}
        with suppress(FileError):  # A round that changed nothing has had no draft to note.
            self.note(accounts)
        if self._record:
            self._keeper.history.keys.write(self._record(accounts), self._keeper.players.directory)
        self._record = None

    def held(self, accounts: Sequence[Player]) -> None:
        """The player file cannot take the results yet, so they are left for any launch to pay."""
        with suppress(FileError, OSError):
            self.new_draft()
        with suppress(FileError):
            self.note(accounts)

    def _note_draft(self, tag: str) -> None:
        assert self.game.place is not None
        self.game.place.unfinished.note_draft(self.game.id, tag)
        self._noted_draft = tag
