"""One person's place on the Tour. Nothing in a run happens until it is saved."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from datetime import date
from secrets import token_hex

from humanize import ordinal

from casino_tui.errors import FileError, Refusal
from casino_tui.play.cashier import Cashier
from casino_tui.player import Player, name_key
from casino_tui.store.history.keys import Recording
from casino_tui.store.history.unfinished import STOP
from casino_tui.store.keeper import SavedGame
from casino_tui.tour import record
from casino_tui.tour.history import PLAYING, Tours, recording
from casino_tui.tour.record import TourProgress
from casino_tui.tour.run import Run, stop_of
from casino_tui.tour.venues import VENUES
from casino_tui.tournament.driving import tournament_of
from casino_tui.tournament.event import Tournament
from casino_tui.tournament.perks import Perk
from casino_tui.tournament.record import Damaged, log_of, played_again
from casino_tui.tournament.saves import Save
from casino_tui.words import counted


class SavedTour:
    """Opens someone's Tour, which then no other terminal can until `leave`."""

    def __init__(self, cashier: Cashier, name: str) -> None:
        self._cashier, self._history, self._keeper = cashier, cashier.history, cashier.keeper
        self._tours = Tours(cashier.history)
        cashier.players.refresh()
        self._account = cashier.players.track(cashier.players.find(name) or Player(name))
        directory = cashier.players.directory
        self._claim = f"tour {directory.key_of(name) if directory else name_key(name)}"
        with suppress(OSError):  # Then nothing can be saved there either, and so nothing is played.
            if not self._keeper.claims.take(self._claim):
                raise Refusal(f"{name}'s Tour is open in another terminal. Leave it there first.")
        self._runs: dict[str, Run] = {}
        self._id, self._is_open = "", True
        self._stop: SavedStop | None = None
        self.news = ""
        """That a damaged save was set aside."""
        try:
            self._read()
        except (FileError, Refusal) as error:
            self.leave()
            raise Refusal(str(error)) from None

    @property
    def name(self) -> str:
        """The player's, as it is now."""
        return self._account.player.name

    @property
    def progress(self) -> TourProgress:
        """With the run that is under way."""
        return TourProgress(list(self._runs.values()))

    @property
    def run(self) -> Run | None:
        """The run that is under way, or that has ended since the Tour was opened."""
        return self._runs.get(self._id)

    @property
    def run_under_way(self) -> Run | None:
        """The same, unless it has ended."""
        return self.run if self.run and not self.run.is_over else None

    @property
    def stop_under_way(self) -> Tournament | None:
        """The one that was paused, if one was."""
        return self._stop.tournament if self._stop else None

    def check_the_account(self) -> None:
        """Refuse if it was removed, as nothing more would be saved."""
        self._cashier.players.refresh()
        if self._account.is_removed:
            raise Refusal(f"{self.name} was removed in another terminal. Press Esc to leave.")

    def set_out(self, run: Run) -> None:
        """Begin a run."""
        self.check_the_account()
        if self.run_under_way:
            raise Refusal("Finish this run, or give it up, before you start another.")
        if any((each.level, each.seed) == (run.level, run.seed) for each in self._runs.values()):
            run = replace(run, day="")  # Its cards are known, so it is not ranked.
        self._keep(id := token_hex(8), run)
        self._id = id

    def play(self, venue: int) -> "SavedStop":
        """The present stop, at one of its venues or else from where it was left."""
        self.check_the_account()
        run = self._present_run()
        if run.offers:
            raise Refusal("Pick a favour first.")
        if not self._stop and venue not in run.route[run.stop]:
            raise Refusal(f"That is not one of the venues for stop {run.stop + 1}.")
        stop = self._stop or self._new_stop(tournament_of(run.settings(self.name, venue)))
        try:
            stop.write()
        except FileError as error:
            raise _cannot_go_on(error) from None
        self._stop = stop
        return stop

    def recording(self, run: Run) -> Recording:
        """The present run as it will be, for the keeper to write with its tournament."""
        if self._account.is_removed:
            return lambda database, directory: None
        return recording(self.name, record.stored(self._id, self._cashier.now(), run))

    def finish(self, stop: "SavedStop") -> str:
        """Put a tournament's result in its place, and return that in words."""
        run = self._present_run().after(stop.tournament)
        played = run.tries[-1]
        if run.day and self._cashier.is_too_late_for(date.fromisoformat(run.day)):
            run = replace(run, day="")
        if played.went_on:
            outcome = "won the Tour" if run.is_won else "goes on"
        else:
            outcome = f"has {counted(run.tickets, 'ticket')} left"
        venue = VENUES[played.venue].name
        ending = f"{self.name} came {ordinal(played.place)} at {venue}, and {outcome}."
        stop.saved.end(f"While you were away, {ending}", {}, lambda accounts: self.recording(run))
        self._runs[self._id], self._stop = run, None
        return ending

    def pick(self, favour: Perk) -> None:
        """Take a favour that is on offer."""
        self._keep(self._id, self._present_run().picking(favour))

    def give_up(self) -> None:
        """End the run here. Its stars are kept."""
        self._keep(self._id, replace(self._present_run(), was_given_up=True))
        if self._stop:
            self._stop.saved.drop()
        self._stop = None

    def unjudged(self) -> dict[tuple[str, int], Tournament]:
        """The tries whose third star is still open, by what `judge` calls them."""
        return {
            (id, number): run.played_again(number, self.name)
            for id, run in self._runs.items()
            for number, each in enumerate(run.tries)
            if each.given_away is None
        }

    def judge(self, which: tuple[str, int], given_away: float) -> None:
        """Keep what a try's bets gave away. If that cannot be done, it is judged next time."""
        id, number = which
        if self._is_open:  # Otherwise another terminal may have gone on.
            with suppress(Refusal):
                self._keep(id, self._runs[id].judged(number, given_away))

    def leave(self) -> str:
        """Let go of the Tour, and say where it stands. It is safe to call twice."""
        if self._stop:
            self._stop.close()
        if self._is_open:
            self._keeper.claims.let_go(self._claim)
        self._is_open = False
        run = self.run_under_way
        return f"The Tour waits at stop {run.stop + 1}. Press U to go on." if run else ""

    def _present_run(self) -> Run:
        if not (run := self.run_under_way):
            raise Refusal("No run is under way.")
        return run

    def _new_stop(self, tournament: Tournament) -> "SavedStop":
        people = {stop_of(tournament.settings).seat: self._account}
        saved = self._keeper.begin(STOP, people, self._stop_id)
        saved.place = self._history  # Played unsaved, a ticket that was lost would come back.
        return SavedStop(self, self._cashier, saved, tournament)

    @property
    def _stop_id(self) -> str:
        return f"{self._id} try {len(self._present_run().tries)}"

    def _keep(self, id: str, run: Run) -> None:
        self._cashier.players.refresh()
        try:
            if not self._account.is_removed:
                self._tours.keep(self.name, record.stored(id, self._cashier.now(), run))
        except FileError as error:
            raise _cannot_go_on(error) from None
        self._runs[id] = run

    def _read(self) -> None:
        from_schema_3 = None
        for row in self._tours.runs(self.name):
            try:
                self._runs[row.id], under_way = record.read(row, self.name)
            except Damaged:
                self._tours.set_aside(row.id)
                where = self._history.path.name
                self.news = f"A run's save is damaged. It is set aside in {where}."
                continue
            if row.state == PLAYING:
                self._id, from_schema_3 = row.id, under_way
        if from_schema_3:
            self._stop = self._new_stop(from_schema_3)
            self._stop.write()
        elif self.run_under_way:
            self._take_up_the_stop()

    def _take_up_the_stop(self) -> None:
        if all(stored.id != self._stop_id for stored in self._keeper.suspended(STOP)):
            return
        saved = self._keeper.resume(STOP, self._stop_id)
        try:
            self._stop = SavedStop(self, self._cashier, saved, played_again(saved.log, saved.names))
        except Damaged:
            self.news = f"This stop's {saved.set_aside()} The stop begins again."


class SavedStop(Save):
    """One tournament of a run. Its result goes to the run, and to no other record."""

    def __init__(
        self, tour: SavedTour, cashier: Cashier, saved: SavedGame, tournament: Tournament
    ) -> None:
        super().__init__(cashier, saved, tournament)
        self._tour = tour

    def refresh(self) -> None:
        """Follow a new name. Someone who is removed plays the tournament to its end."""
        if self.saved.names:
            super().refresh()

    def leave(self) -> str:
        """Leave the Tour."""
        self.close()
        is_unseen = self._cashier.keeper.untold
        return f"{self._ending if is_unseen else ''} {self._tour.leave()}".strip()

    def _keep(self) -> None:
        """The run goes with it, in case the history has been lost since."""
        if (run := self._tour.run) and self.saved.names:
            self.saved.keep(log_of(self.tournament), {}, self._tour.recording(run))

    def _finish(self) -> str:
        return self._tour.finish(self)


class PracticeStop(Save):
    """It is saved nowhere, and counts for nothing."""

    def __init__(self, tour: SavedTour, tournament: Tournament, back: Callable[[], object]) -> None:
        self._tour, self.tournament, self.back, self.news = tour, tournament, back, ""

    def write(self) -> None:
        """There is nothing to keep."""

    def refresh(self) -> None:
        """The seats stay as they are."""

    def leave(self) -> str:
        """Leave the Tour."""
        return self._tour.leave()


def _cannot_go_on(error: FileError) -> Refusal:
    return Refusal(f"The Tour cannot go on until it can be saved. {error}")
