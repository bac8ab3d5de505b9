"""Tournaments in the keeper's hands: starting one, going on with one, and its result."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from casino_tui import catalogue
from casino_tui.errors import FileError, Refusal
from casino_tui.money import ZERO
from casino_tui.play.cashier import Cashier
from casino_tui.play.casino import Casino
from casino_tui.play.medals import (
    CHAMPION,
    COMEBACK,
    FULL_TABLE,
    HARPOON,
    SURVIVOR,
    Award,
    tournament_medals,
)
from casino_tui.player import Player, name_key
from casino_tui.rounds import Medal
from casino_tui.store.history.unfinished import TOURNAMENT
from casino_tui.store.keeper import Results, SavedGame
from casino_tui.tournament import record
from casino_tui.tournament.event import Stage, Tournament
from casino_tui.tournament.history import FINISHED, GIVEN_UP, Finisher, recording
from casino_tui.tournament.settings import SEATS, Settings, chips_words
from casino_tui.tournament.standing import Exit, Standing
from casino_tui.words import listed


class Suspended(NamedTuple):
    """A tournament that is not over."""

    id: str
    line: str
    """`Blackjack, hand 4 of 10: Ivy and Teo`."""
    game: str
    is_open_elsewhere: bool


class Saves:
    """The tournaments of one player file."""

    def __init__(self, casino: Casino) -> None:
        self._lineup, self._cashier = casino.lineup, casino.cashier
        self._keeper = casino.cashier.keeper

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
        accounts = (self._cashier.players.signed_in(player.name) for player in players)
        saved = self._keeper.begin(TOURNAMENT, dict(zip(settings.people, accounts, strict=True)))
        save = Save(self._cashier, saved, tournament)
        save.refresh()
        save.write()
        return save

    def suspended(self) -> list[Suspended]:
        """Those that can be continued, the last played first."""
        found = []
        for stored in self._keeper.suspended(TOURNAMENT):
            log, names = stored.log, [share.player.name for share in stored.shares.values()]
            title = catalogue.title_of(log.game)
            line = f"{title}, {log.progress}: {listed(names)}"
            is_open_elsewhere = self._keeper.claims.is_taken_elsewhere(stored.claim)
            found.append(Suspended(stored.id, line, log.game, is_open_elsewhere))
        return found

    def resume(self, suspended: Suspended) -> "Save":
        """Go on from the same decision. This refuses if another terminal has it, or for damage.

        As at a table, a row that has been deleted comes back, and a broken one must be mended.
        """
        save = self._open(suspended.id)
        people = [save.saved.people[seat].player for seat in save.saved.names]
        try:
            for player in people:
                self._cashier.admit(player.name, to_bet=False)
        except Refusal:
            save.saved.let_go()
            raise
        save.news = save.saved.missing_rows
        self._cashier.players.sign_in(people)
        self._gather(people)
        return save

    def give_up(self, suspended: Suspended) -> str:
        """End a tournament as `Save.give_up` does. This refuses as `resume` does."""
        return self._open(suspended.id).give_up()

    def _gather(self, players: list[Player]) -> None:
        """Friends keep their order, though the seats are drawn."""
        order = {name_key(name): at for at, name in enumerate(self._lineup.names)}
        in_order = sorted(players, key=lambda each: order.get(name_key(each.name), len(order)))
        self._lineup.gather_for_a_free_game(in_order)

    def _open(self, id: str) -> "Save":
        saved = self._keeper.resume(TOURNAMENT, id)
        try:
            return Save(self._cashier, saved, record.played_again(saved.log, saved.names))
        except record.Damaged:
            raise Refusal(f"That tournament's {saved.set_aside()} It counts for nobody.") from None


class Save:
    """A tournament that this program has open. `Saves` makes one."""

    def __init__(self, cashier: Cashier, saved: SavedGame, tournament: Tournament) -> None:
        self._cashier, self.saved, self.tournament = cashier, saved, tournament
        self.news = ""
        """What going on with it has done to the player file."""
        self._is_open = True
        self._ending = ""

    def write(self) -> None:
        """Save the decisions so far and, if it is over, the result.

        If this raises `FileError`, the last decision must not be shown.
        """
        if not self._is_open:
            return
        self._cashier.players.refresh()
        if self.tournament.stage is Stage.OVER:
            self._ending, self._is_open = self._finish(), False
        else:
            self._keep()

    def refresh(self) -> None:
        """Put people's present names on the seats, and a stand-in where one was removed.

        Cards on the table go by the old names, so this waits for the betting.
        """
        if self.tournament.stage is Stage.BETTING:
            self.tournament.settings = self.present_settings()

    def present_settings(self) -> Settings:
        """The settings with people's present names, and a stand-in for anyone who was removed."""
        self._cashier.players.refresh()
        return record.with_people(self.tournament.settings, self.saved.names)

    def give_up(self) -> str:
        """End it here, and say what that came to.

        Once a card was shown, the people who are still in take the last place of those still in.
        """
        standing, self._is_open = self.tournament.standing, False
        if len(self.tournament.hands[0].bets) < len(standing.chips):
            self.saved.drop()
            return "The tournament is given up. No card was dealt, so it does not count."
        places = [max(place, len(standing.order)) for place in standing.places]
        try:
            self._end(GIVEN_UP, self._finishers(places), "", {})
        except FileError as error:
            raise Refusal(f"{error} The tournament is not given up.") from None
        finally:
            self.saved.let_go()
        return "The tournament is given up. Whoever was still in comes last."

    def close(self) -> None:
        """Suspend it, unless it is over, and let go of it. It is safe to call twice."""
        with suppress(FileError):  # What could not be saved was never shown.
            self.write()
        self._cashier.players.try_again()
        self._is_open = False
        self.saved.let_go()

    def leave(self) -> str:
        """Close it, and say where it stands or how it ended."""
        self.close()
        if self._ending:
            return self._ending
        if not self.saved.names:
            return "The tournament is dropped, as all its people were removed."
        if not self.saved.place:
            return "The tournament could not be saved, so it cannot go on."
        hand = self.saved.log.progress
        return f"The tournament is suspended at {hand}. Press C on the main menu to go on."

    def _keep(self) -> None:
        self.saved.keep(record.log_of(self.tournament))

    def _finish(self) -> str:
        """Record and pay the result, and return it in words."""
        cashier, standing = self._cashier, self.tournament.standing
        [seat], people = standing.order, self._finishers(standing.places)
        is_among_friends, awards = len(people) > 1, []
        if winner := people.get(seat):
            medals = _winners_medals(self.tournament, seat)
            held = [p.medal for p in tournament_medals(cashier.history, winner.name) if p.is_won]
            awards = [Award(winner.name, each) for each in medals if each not in held]
            people[seat] = winner._replace(medals=tuple(each.id for each in medals))
        name = winner.name if winner else self.tournament.settings.seats[seat].name
        ending = f"{name} won the tournament with {chips_words(standing.chips[seat])} chips."
        win = {seat: (ZERO, True)} if winner and is_among_friends else {}
        self._end(FINISHED, people, f"While you were away, {ending}", win)
        cashier.awards += awards
        for at, person in people.items() if is_among_friends else ():
            cashier.tonight.count_tournament(person.name, won=at == seat)
        return ending

    def _finishers(self, places: Sequence[int]) -> dict[int, Finisher]:
        chips = self.tournament.standing.chips
        return {at: Finisher(name, places[at], chips[at]) for at, name in self.saved.names.items()}

    def _end(self, state: str, people: Mapping[int, Finisher], news: str, win: Results) -> None:
        log, seats = record.log_of(self.tournament), len(self.tournament.settings.seats)
        result = recording(self.saved.id, state, self._cashier.now(), log, seats, people)
        self.saved.end(news, win, lambda accounts: result)


def _winners_medals(tournament: Tournament, winner: int) -> list[Medal]:
    """Every medal that this win is good for, also those that the winner has already."""
    settings, outs = tournament.settings, tournament.standing.out
    second_half = tournament.hands[(settings.hands or len(tournament.hands)) // 2 :]
    earned = {
        CHAMPION: True,
        COMEBACK: any(_is_last(winner, hand.before) for hand in second_half),
        SURVIVOR: any(out and out.reason is Exit.KNOCKED_OUT for out in outs),
        FULL_TABLE: len(settings.seats) == SEATS[-1],
        HARPOON: any(seat.style == "shark" for seat in settings.seats),
    }
    return [medal for medal, is_earned in earned.items() if is_earned]


def _is_last(seat: int, standing: Standing) -> bool:
    others = (standing.chips[other] for other in standing.order if other != seat)
    return standing.chips[seat] < min(others)
