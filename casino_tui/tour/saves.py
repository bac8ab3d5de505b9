"""One person's place on the Tour, kept after every decision."""

from contextlib import suppress
from dataclasses import replace
from secrets import token_hex

from casino_tui.errors import Refusal
from casino_tui.play import Cashier
from casino_tui.player import name_key
from casino_tui.store.history.tours import PLAYING
from casino_tui.tour import record
from casino_tui.tour.favours import Favour
from casino_tui.tour.progress import Progress
from casino_tui.tour.run import Run
from casino_tui.tour.stops import STOPS
from casino_tui.tournament.event import Decision, Stage, Tournament
from casino_tui.tournament.record import Damaged


class Traveller:
    """Opens someone's Tour, which then no other terminal can until `leave`."""

    def __init__(self, cashier: Cashier, name: str) -> None:
        self._cashier, self._history, self._name = cashier, cashier.history, name
        directory = self._history.accounts.directory()
        self._key = directory.key_of(name) if directory else name_key(name)
        self._claim = f"tour {self._key}"
        with suppress(OSError):  # Then nothing can be written there either, as the screen says.
            if not self._history.claims.take(self._claim):
                raise Refusal(f"{name}'s Tour is open in another terminal. Leave it there first.")
        self._runs: dict[str, Run] = {}
        self._id, self._is_open = "", True
        self._under_way: Tournament | None = None
        self.news = ""
        """That a damaged run was set aside."""
        self._read()

    @property
    def name(self) -> str:
        """The player's, as it is now."""
        directory = self._history.accounts.directory()
        self._name = (directory and directory.name_of(self._key)) or self._name
        return self._name

    @property
    def progress(self) -> Progress:
        """With the run that is under way."""
        return Progress(list(self._runs.values()))

    @property
    def run(self) -> Run | None:
        """The run that is under way, or that has ended since the Tour was opened."""
        return self._runs.get(self._id)

    @property
    def hand_under_way(self) -> int | None:
        """The hand at which a tournament was paused, if one was."""
        return self._under_way.standing.hands_played + 1 if self._under_way else None

    def check_the_account(self) -> None:
        """Refuse if it was removed, as nothing more would be saved."""
        self._cashier.players.refresh()
        directory = self._history.accounts.directory()
        if directory and not directory.name_key_of(self._key):
            raise Refusal(f"{self._name} was removed in another terminal. Press Esc to leave.")

    def set_out(self, run: Run) -> None:
        """Begin a run."""
        self.check_the_account()
        if self.run and not self.run.is_over:
            raise Refusal("Finish this run, or give it up, before you start another.")
        self._id = token_hex(8)
        self._keep(run)

    def play(self) -> "Leg":
        """The present stop's tournament, from where it was left."""
        self.check_the_account()
        run = self._present_run()
        if run.offers:
            raise Refusal("Pick a favour first.")
        decisions = self._under_way.decisions if self._under_way else ()
        self._under_way = Tournament(run.settings(self.name), decisions)
        return Leg(self, self._under_way)

    def keep_the_tournament(self) -> None:
        """Save its decisions or, once it is over, its result in their place."""
        if (tournament := self._under_way) is None or not self._is_open:
            return
        if tournament.stage is Stage.OVER:
            self._under_way = None
            self._keep(self._present_run().after(tournament))
        else:
            self._keep(self._present_run(), is_precious=False)

    def pick(self, favour: Favour) -> None:
        """Take a favour that is on offer."""
        self._keep(self._present_run().picking(favour))

    def give_up(self) -> None:
        """End the run here. Its stars are kept."""
        run, self._under_way = self._present_run(), None
        self._keep(replace(run, was_given_up=True))

    def unjudged(self) -> dict[tuple[str, int], Tournament]:
        """The tries whose third star is still open, by what `judge` calls them."""
        return {
            (id, number): run.played_again(number, self.name)
            for id, run in self._runs.items()
            for number, each in enumerate(run.tries)
            if each.given_away is None
        }

    def judge(self, which: tuple[str, int], given_away: float) -> None:
        """Keep what a try's bets gave away."""
        id, number = which
        if self._is_open:  # Otherwise another terminal may have gone on. It is judged next time.
            self._keep(self._runs[id].judged(number, given_away), id)

    def leave(self) -> str:
        """Let go of the Tour, and say where it stands. It is safe to call twice."""
        if self._is_open:
            self.keep_the_tournament()
            self._history.claims.let_go(self._claim)
        self._is_open = False
        if not self.run or self.run.is_over:
            return ""
        return f"The Tour waits at {STOPS[self.run.stop].name}. Press U to go on."

    def _present_run(self) -> Run:
        if not self.run or self.run.is_over:
            raise Refusal("No run is under way.")
        return self.run

    def _keep(self, run: Run, id: str = "", *, is_precious: bool = True) -> None:
        id = id or self._id
        self._runs[id] = run
        decisions: list[Decision] | None = None
        if self._under_way and id == self._id:
            decisions = self._under_way.decisions
        row = record.stored(id, self._cashier.now(), run, decisions)
        self._history.tours.keep(self._key, row, is_precious=is_precious)

    def _read(self) -> None:
        for row in self._history.tours.runs(self._name):
            try:
                run, decisions = record.read(row)
                if decisions is not None:
                    self._under_way = Tournament(run.settings(self._name), decisions)
            except (Damaged, Refusal):
                self._history.tours.set_aside(row.id)
                self.news = (
                    f"A run's save is damaged. It is set aside in {self._history.path.name}."
                )
                continue
            self._runs[row.id] = run
            self._id = row.id if row.state == PLAYING else self._id


class Leg:
    """One tournament of a run, as a tournament's table takes it."""

    def __init__(self, traveller: Traveller, tournament: Tournament) -> None:
        self._traveller, self.tournament = traveller, tournament

    def write(self) -> None:
        """Save the decisions so far and, if it is over, the result."""
        self._traveller.keep_the_tournament()

    def refresh(self) -> bool:
        """A new name shows from the next tournament on."""
        return False

    def leave(self) -> str:
        """Leave the Tour."""
        return self._traveller.leave()
