"""The four rooms. The main menu loads them, so they need nothing of the game."""

from typing import NamedTuple

from casino_tui.money import Money
from casino_tui.player import Player
from casino_tui.rounds.info import Milestone

_LEAST_BLINDS, MOST_BLINDS = 20, 100


class Room(NamedTuple):
    """Its id is also that of its cloth."""

    id: str
    title: str
    big_blind: int
    about: str
    regulars: tuple[str, ...]
    """Their styles. The first takes a seat first, and the rest in any order."""

    @property
    def blinds(self) -> str:
        """Such as `$1 and $2`."""
        return f"{Money.dollars(self.big_blind // 2)} and {Money.dollars(self.big_blind)}"

    @property
    def needs(self) -> Money:
        """The balance that lets someone in. The first room turns nobody away who has $1."""
        return Money.dollars(1 if self is ROOMS[0] else _LEAST_BLINDS * self.big_blind)

    def buy_ins(self, player: Player) -> range:
        """The dollars with which someone may sit down. It is empty if they have too little."""
        dollars = player.largest_bet.whole_dollars
        least = max(min(dollars, _LEAST_BLINDS * self.big_blind), self.needs.whole_dollars)
        return range(least, min(dollars, MOST_BLINDS * self.big_blind) + 1)


ROOMS = (
    Room(
        "snug",
        "The Snug",
        2,
        "The regulars call too much. Play good hands, bet them, and seldom bluff.",
        ("copycat", "timid", "steady", "steady", "doubler", "wild"),
    ),
    Room(
        "harbour",
        "The Harbour Club",
        10,
        "Here they bluff, chase and set traps. Learn who does which.",
        ("chaser", "wild", "wild", "lurker", "steady", "tactician"),
    ),
    Room(
        "library",
        "The Library",
        50,
        "Careful players, who notice what you keep doing. One is a shark.",
        ("shark", "tactician", "tactician", "lurker", "chaser"),
    ),
    Room(
        "aquarium",
        "The Aquarium",
        200,
        "Nothing in the casino is harder. The sharks give nothing away.",
        ("shark", "shark", "shark", "tactician", "tactician"),
    ),
)


def cloth_for(big_blind: int) -> str:
    """That of the room with this big blind, if there is one."""
    return next((room.id for room in ROOMS if room.big_blind == big_blind), "")


def next_room(balance: Money) -> Milestone | None:
    """The first that a balance cannot yet get into."""
    shut = (room for room in ROOMS[1:] if balance < room.needs)
    return next((Milestone(f"Poker at {room.title}", room.needs) for room in shut), None)
