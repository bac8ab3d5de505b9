"""Keeping tournaments: each decision as it is made, and the result exactly once."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from secrets import token_hex

from casino_tui.errors import Refusal
from casino_tui.money import ZERO
from casino_tui.play import Cashier, Casino
from casino_tui.play.medals import tournament_medals
from casino_tui.player import Outcome, Player, name_key
from casino_tui.rounds.medal import Award
from casino_tui.store.history.tournaments import (
    FINISHED,
    GIVEN_UP,
    PLAYING,
    Person,
    Suspended,
    hand_words,
)
from casino_tui.tournament import record
from casino_tui.tournament.event import Stage, Tournament
from casino_tui.tournament.feats import winners_medals
from casino_tui.tournament.settings import Settings, chips_words

_NOBODY_LEFT = "The tournament is dropped, as all its people were removed."


class Saves:
    """The tournaments of one player file."""

    def __init__(self, casino: Casino) -> None:
        self._lineup, self._cashier = casino.lineup, casino.cashier
        self._history = casino.cashier.history

    def start(self, tournament: Tournament) -> "Save":
        """Sign a new tournament's people in, as the lineup, and save it."""
        settings, players = tournament.settings, list[Player]()
        if not settings.people:
            raise Refusal("A tournament needs at least one person.")
        for seat in settings.people:
            beside = [player.name for player in players]
            players.append(self._cashier.admit(settings.seats[seat].name, beside, to_bet=False))
        self._cashier.sit_down(players)
        self._gather(players)
        directory, id = self._history.accounts.directory(), token_hex(8)
        key_of = directory.key_of if directory else name_key
        people = {
            seat: Person(key_of(player.name), player.name)
            for seat, player in zip(settings.people, players, strict=True)
        }
        with suppress(OSError):  # Then nothing can be written there either, as the screen says.
            self._history.claims.take(id)
        save = Save(self._cashier, id, tournament, people, is_new=True)
        save.refresh()
        save.write()
        return save

    def suspended(self) -> list[Suspended]:
        """Those that can be continued, the last played first."""
        self._cashier.players.refresh()
        is_taken = self._history.claims.is_taken_elsewhere
        found = self._history.tournaments.suspended()
        return [each._replace(is_open_elsewhere=is_taken(each.id)) for each in found]

    def resume(self, suspended: Suspended) -> "Save":
        """Go on from the same decision. This refuses if another terminal has it, or for damage."""
        save = self._open(suspended.id)
        settings, find = save.tournament.settings, self._cashier.players.find
        players = [player for at in settings.people if (player := find(settings.seats[at].name))]
        self._cashier.sit_down(players)
        self._gather(players)
        return save

    def give_up(self, suspended: Suspended) -> str:
        """End a tournament as `Save.give_up` does. This refuses as `resume` does."""
        return self._open(suspended.id).give_up()

    def score(self, names: Sequence[str]) -> dict[str, int]:
        """How many each has ever won of the tournaments in which exactly these people played."""
        return self._history.tournaments.score(names)

    def _gather(self, players: list[Player]) -> None:
        """Friends keep their order, though the seats are drawn."""
        order = {name_key(name): at for at, name in enumerate(self._lineup.names)}
        in_order = sorted(players, key=lambda each: order.get(name_key(each.name), len(order)))
        self._lineup.gather_for_a_free_game(in_order)

    def _open(self, id: str) -> "Save":
        history = self._history
        self._cashier.players.refresh()
        history.tournaments.find(id)  # A read first writes what is waiting, which frees a claim.
        try:
            is_ours = history.claims.take(id)
        except OSError as error:
            raise Refusal(f"The tournament cannot be opened: {error.strerror or error}.") from None
        if not is_ours:
            elsewhere = "That tournament is open in another terminal. Leave it there first."
            raise Refusal(history.failure or elsewhere)
        row, people = history.tournaments.find(id) or (None, {})
        if row is None or row.state != PLAYING or not people:
            history.claims.let_go(id, for_good=not history.failure)
            raise Refusal(history.failure or "That tournament has ended in another terminal.")
        try:
            tournament = record.played_again(row, {at: each.name for at, each in people.items()})
        except record.Damaged:
            history.tournaments.set_aside(id)
            history.claims.let_go(id, for_good=True)
            raise Refusal(
                "That tournament's save is damaged, so it cannot go on. "
                f"It is set aside in {history.path.name}, and counts for nobody."
            ) from None
        return Save(self._cashier, id, tournament, people, is_new=False)


class Save:
    """A tournament that this program has open. `Saves` makes one."""

    def __init__(
        self,
        cashier: Cashier,
        id: str,
        tournament: Tournament,
        people: Mapping[int, Person],
        *,
        is_new: bool,
    ) -> None:
        self.id, self.tournament = id, tournament
        self._cashier, self._history = cashier, cashier.history
        self._people, self._is_new = dict(people), is_new
        self._is_open = True
        self._ending = ""

    def write(self) -> None:
        """Save the decisions so far and, if it is over, the result.

        What cannot be written is tried again, and meanwhile the history's `failure` says why.
        """
        if not self._is_open:
            self._cashier.pay_wins()
        elif self.tournament.stage is Stage.OVER:
            self._finish()
        else:
            self._keep(PLAYING, self._people)

    def refresh(self) -> bool:
        """Put people's present names on the seats, and a stand-in where one was removed.

        Cards on the table go by the old names, so this waits for the betting. It says whether
        `tournament.settings` has changed.
        """
        if self.tournament.stage is not Stage.BETTING:
            return False
        before, self.tournament.settings = self.tournament.settings, self.present_settings()
        return self.tournament.settings != before

    def present_settings(self) -> Settings:
        """The settings with people's present names, and a stand-in for anyone who was removed."""
        self._follow_accounts()
        names = {at: person.name for at, person in self._people.items()}
        return record.with_people(self.tournament.settings, names)

    def give_up(self) -> str:
        """End it here, and say what that came to.

        Once a card was shown, the people who are still in take the last place of those still in.
        """
        if self._is_open and self.tournament.stage is not Stage.OVER:
            standing = self.tournament.standing
            if len(self.tournament.hands[0].bets) < len(standing.chips):
                self._history.tournaments.drop(self.id)
                self._end("The tournament is given up. No card was dealt, so it does not count.")
            else:
                places = [max(place, len(standing.order)) for place in standing.places]
                self._keep(GIVEN_UP, self._placed(places))
                self._end("The tournament is given up. Whoever was still in comes last.")
        return self.leave()

    def close(self) -> None:
        """Suspend it, unless it is over, and let go of it. It is safe to call twice."""
        self.write()
        if self._is_open:
            self._follow_accounts()
            self._is_open = False
            self._history.claims.let_go(self.id, for_good=not self._people)

    def leave(self) -> str:
        """Close it, and say where it stands or how it ended."""
        self.close()
        if self._ending or not self._people:
            return self._ending or _NOBODY_LEFT
        hand = hand_words(self.tournament.standing.hands_played + 1, self.tournament.settings.hands)
        return f"The tournament is suspended at {hand}. Press C on the main menu to go on."

    def _finish(self) -> None:
        self._follow_accounts()
        cashier, standing = self._cashier, self.tournament.standing
        [seat], people = standing.order, self._placed(standing.places)
        is_among_friends = len(people) > 1
        if winner := people.get(seat):
            medals = winners_medals(self.tournament, seat)
            held = [p.medal for p in tournament_medals(self._history, winner.name) if p.is_won]
            cashier.awards += [Award(winner.name, each) for each in medals if each not in held]
            # A tournament that never reached the history cannot be finished twice, so its win
            # need not wait for that.
            waits = not self._is_new or self._history.tournaments.may_be_in_the_file(self.id)
            people[seat] = winner._replace(
                medals=tuple(each.id for each in medals), is_owed_a_win=is_among_friends and waits
            )
            if is_among_friends and not waits:
                cashier.players.save_round([Outcome(winner.name, ZERO, won=True)])
        self._keep(FINISHED, people)
        for at, person in people.items() if is_among_friends else ():
            cashier.tonight.count_tournament(person.name, won=at == seat)
        name = winner.name if winner else self.tournament.settings.seats[seat].name
        self._end(f"{name} won the tournament with {chips_words(standing.chips[seat])} chips.")
        cashier.pay_wins()

    def _placed(self, places: Sequence[int]) -> dict[int, Person]:
        chips = self.tournament.standing.chips
        return {
            at: person._replace(place=places[at], chips_cents=chips[at].cents)
            for at, person in self._people.items()
        }

    def _keep(self, state: str, people: Mapping[int, Person]) -> None:
        row = record.stored(self.id, state, self._cashier.now(), self.tournament)
        self._history.tournaments.keep(row, people)

    def _end(self, ending: str) -> None:
        self._is_open, self._ending = False, ending
        self._history.claims.let_go(self.id, for_good=True)

    def _follow_accounts(self) -> None:
        self._cashier.players.refresh()
        if directory := self._history.accounts.directory():
            self._people = {
                at: person._replace(name=directory.name_of(person.key) or person.name)
                for at, person in self._people.items()
                if directory.name_key_of(person.key)
            }
