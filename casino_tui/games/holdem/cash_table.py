"""A table in one of the rooms: who sits there, and with how much."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from casino_tui.cast import CAST, Contestant, pick_rivals
from casino_tui.errors import Refusal
from casino_tui.games.holdem.game import HoldemGame, entrant
from casino_tui.games.holdem.info import DEALS
from casino_tui.games.holdem.rivals.reads import Notebook
from casino_tui.games.holdem.rooms import MOST_BLINDS, ROOMS, Room
from casino_tui.games.holdem.view import MOST_SEATS, HoldemView
from casino_tui.money import Money
from casino_tui.play.seats import Guest
from casino_tui.play.sitting import Sitting
from casino_tui.player import Player, name_key
from casino_tui.rounds import Step
from casino_tui.words import listed


@dataclass(eq=False)
class Chair:
    """A place at the table. A person's stack is a part of their balance, and is kept only here."""

    who: Contestant
    stack: int = 0
    has_played: bool = False


class CashTable:
    """The people of a sitting, and after them the rivals. Its methods are for between hands."""

    def __init__(
        self,
        sitting: Sitting[HoldemGame],
        rng: Random,
        notebook: Notebook,
        styles: Sequence[str | None] | None = None,
    ) -> None:
        """Each of the `styles` is a rival, and None is a regular. Without any, they fill up."""
        self.sitting, self._rng = sitting, rng
        self.styles = [None] * MOST_SEATS if styles is None else list(styles)
        self.room, self.chairs, self._notebook = ROOMS[0], list[Chair](), notebook
        self._first = 0
        """The chair that comes after the button in the next hand."""

    @property
    def people(self) -> list[tuple[Chair, Guest]]:
        """Each person's chair, with their account."""
        return list(zip(self.chairs, self.sitting.seated, strict=False))

    @property
    def rivals(self) -> list[Chair]:
        """The rivals' chairs."""
        return [chair for chair in self.chairs if chair.who.style]

    def open(self, players: Sequence[Player], *, is_stacked: bool = False) -> str:
        """Seat the first people. Unless the cards are stacked, the first pays the big blind."""
        welcome = self.join(players)
        self._first = 0 if is_stacked or len(self.chairs) == 2 else -1
        return welcome

    def join(self, players: Sequence[Player]) -> str:
        """Seat more people, for whom rivals make room, and return their welcome."""
        for player in players:
            self._check_the_door(self.room, player)
        count, welcome = len(self.sitting.seated), self.sitting.seat(players)
        guests = self.sitting.seated[count:]
        self.chairs[count:count] = [Chair(Contestant(guest.name)) for guest in guests]
        self._seat_the_rivals()
        for chair, guest in self.people[count:]:
            chair.stack = self.room.buy_ins(guest.player)[-1]
        return welcome

    def leave(self, chair: Chair) -> None:
        """A person gives up their seat."""
        self.sitting.unseat(dict(self.people)[chair])
        self.chairs.remove(chair)
        self._seat_the_rivals()

    def move_to(self, room: Room, rivals: int | None = None) -> None:
        """Everyone goes to a room, if all may. It can be this one, with more rivals or fewer."""
        self._catch_up()
        for _, guest in self.people if room is not self.room else ():
            self._check_the_door(room, guest.player)
        if rivals is not None and rivals != len(self.rivals):
            self.styles = [*self.styles, *[None] * rivals][:rivals]
        if room is not self.room:
            self.room, self._first = room, -1
            self.styles = [None] * len(self.styles)
            self.chairs = [Chair(c.who, room.buy_ins(g.player)[-1]) for c, g in self.people]
        self._seat_the_rivals()

    def stacks_for(self, chair: Chair) -> range:
        """What a person's stack may be made. Chips that have been played stay on the table."""
        player = dict(self.people)[chair].player
        allowed = self.room.buy_ins(player)
        if not (chair.has_played and chair.stack):
            return allowed
        most = min(player.largest_bet.whole_dollars, MOST_BLINDS * self.room.big_blind)
        return range(chair.stack, max(most, chair.stack) + 1)

    def top_up(self, chair: Chair, amount: Money | None) -> None:
        """Make a person's stack this much. None is what could not be read as an amount."""
        self._catch_up()
        if not chair.stack:
            self._check_the_door(self.room, dict(self.people)[chair].player)
        allowed = self.stacks_for(chair)
        if amount is None or amount.whole_dollars not in allowed:
            least, most = (Money.dollars(allowed[end]) for end in (0, -1))
            limits = f"from {least} to {most}" if least < most else f"only {most}"
            raise Refusal(f"{chair.who.name}'s stack can be {limits}.")
        chair.stack = amount.whole_dollars

    def about_to_leave(self) -> list[Chair]:
        """The people who have no chips, and cannot buy any for the next hand."""
        room = self._room_for_the_next_hand()
        return [c for c, guest in self.people if not (c.stack or room.buy_ins(guest.player))]

    def make_ready(self) -> list[str]:
        """See to everyone who has no chips left, and say what was done.

        A rival leaves, and another sits down. A person buys in again if they can. If nobody can
        afford this room, the table moves to one that somebody can.
        """
        self._catch_up()
        news = []
        room, short = self._room_for_the_next_hand(), self.about_to_leave()
        if room is not self.room:
            news.append(f"{self.room.title} needs {self.room.needs}, so you move down.")
        for chair in short:
            self.leave(chair)
        if names := listed([chair.who.name for chair in short]):
            news.append(f"{names} cannot afford {room.title}, and left the table.")
        if room is not self.room:
            self.move_to(room)
        for chair, guest in self.people:
            if not chair.stack:
                chair.stack, chair.has_played = self.room.buy_ins(guest.player)[-1], False
                news.append(f"{guest.name} sits down again with {Money.dollars(chair.stack)}.")
        for place, chair in enumerate(self.rivals):
            if not chair.stack:
                gone, chair.who = chair.who.name, self._newcomer(place)
                chair.stack = MOST_BLINDS * self.room.big_blind
                news.append(f"{gone} is out of chips, and {chair.who.name} sits down.")
        return news

    def deal(self) -> list[Step[HoldemView]]:
        """Open a hand, once the table has been made ready."""
        self._first %= len(self.chairs)
        order, people = self.chairs[self._first :] + self.chairs[: self._first], dict(self.people)
        game, entrants = self.sitting.game, []
        for chair in order:
            seat = entrant(chair.who.name, chair.stack)
            if chair in people:
                entrants.append(seat._replace(player=people[chair].player))
            else:
                entrants.append(seat._replace(policy=lambda *_: DEALS.computers_move(game)))
        seats, dice = [chair.who for chair in order], self._rng.getrandbits(32)
        game.arrangement = self._notebook.arrange(self.room.big_blind, seats, dice)
        return self.sitting.deal(entrants)

    def settle(self) -> None:
        """Take in a hand that is over, and move the button."""
        view = self.sitting.game.view()
        stacks = {seat.name: seat.stack for seat in view.seats}
        for chair in self.chairs:
            chair.stack, chair.has_played = stacks[chair.who.name], True
        self._notebook.note(view)
        self._first += 1

    def _catch_up(self) -> None:
        """Another terminal may have renamed someone, or spent some of their stack."""
        rivals = self.rivals
        self.sitting.refresh()
        for chair, guest in self.people:
            chair.who = Contestant(guest.name)
            chair.stack = min(chair.stack, guest.player.largest_bet.whole_dollars)
        self.chairs = [*(chair for chair, _ in self.people), *rivals]
        self._seat_the_rivals()

    def _room_for_the_next_hand(self) -> Room:
        if any(chair.stack or self.room.buy_ins(g.player) for chair, g in self.people):
            return self.room
        rooms = [room for room in ROOMS if any(room.buy_ins(g.player) for _, g in self.people)]
        return rooms[-1] if rooms else self.room

    def _seat_the_rivals(self) -> None:
        people = [chair for chair in self.chairs if not chair.who.style]
        count = min(max(len(self.styles), 2 - len(people)), MOST_SEATS - len(people))
        names = {name_key(chair.who.name) for chair in people}
        self.chairs = people + [c for c in self.rivals if name_key(c.who.name) not in names][:count]
        while len(self.rivals) < count:
            rival = self._newcomer(len(self.rivals))
            self.chairs.append(Chair(rival, MOST_BLINDS * self.room.big_blind))

    def _newcomer(self, place: int) -> Contestant:
        """For this place among the rivals: one of the style that was asked for, or a regular."""
        here = [str(chair.who.style) for chair in self.rivals if chair.stack]
        names = [name_key(chair.who.name) for chair in self.chairs]
        wanted = [*(Counter(self.room.regulars) - Counter(here)).elements()]
        free = {character.style for character in CAST if character.id not in names}
        styles = [style for style in wanted if style in free] or wanted
        first = self.room.regulars[0]
        regular = first if first in styles and first not in here else self._rng.choice(styles)
        return pick_rivals([[*self.styles, None][place] or regular], names, self._rng)[0]

    @staticmethod
    def _check_the_door(room: Room, player: Player) -> None:
        if not room.buy_ins(player):
            raise Refusal(
                f"{room.title} needs {room.needs}, and {player.name} has {player.balance}."
            )
