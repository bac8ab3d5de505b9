"""A player at a betting table, and their bets."""

import re
from dataclasses import dataclass, field

from casino_tui.money import ONE_DOLLAR, ZERO, Money
from casino_tui.player import Player, bad_bet, check_bet, name_key
from casino_tui.rounds import Stake
from casino_tui.rounds.accuracy import Accuracy

FIRST_BET = Money.dollars(5)

_DOLLARS = re.compile(r"\$?(\d{1,20}|\d{1,3}(,\d{3}){1,6})(\.0*)?")


@dataclass(frozen=True)
class Wager:
    """All that one guest stakes on a round."""

    amount: Money
    side: str | None = None
    """The spot of the main bet, where there is a choice."""
    extras: tuple[Stake, ...] = ()

    @property
    def total(self) -> Money:
        """The main bet and the extras together."""
        return self.amount + Money.sum(stake.amount for stake in self.extras)


@dataclass(frozen=True)
class Guest:
    """A player's visit to one table."""

    player: Player
    net: Money = ZERO
    rounds: int = 0
    last_wager: Wager = Wager(FIRST_BET)
    accuracy: Accuracy = field(default_factory=Accuracy)

    @property
    def name(self) -> str:
        """The player's name."""
        return self.player.name

    @property
    def key(self) -> str:
        """What identifies the player, however an edit respells their name."""
        return name_key(self.player.name)

    @property
    def offered(self) -> Money:
        """The bet to suggest: the last one, or as much of it as is left."""
        return min(self.last_wager.amount, self.player.largest_bet)

    @property
    def offered_extras(self) -> tuple[Stake, ...]:
        """The last round's other bets, if all of them can be made again."""
        wager = self.last_wager
        return wager.extras if wager.total <= self.player.largest_bet else ()

    def read_extra(self, typed: str) -> Money:
        """As `read_bet`, for a spot on which nothing or 0 is no bet."""
        found = _DOLLARS.fullmatch(typed.removeprefix("$") or "0")
        return ZERO if found and not int(found[1].replace(",", "")) else self.read_bet(typed)

    def read_bet(self, typed: str) -> Money:
        """The bet in what was typed, such as `25` or `$1,250`."""
        if not (found := _DOLLARS.fullmatch(typed)):
            raise bad_bet(self.player)
        amount = Money.dollars(int(found[1].replace(",", "")))
        check_bet(self.player, amount)
        return amount

    def stepped(self, typed: str, dollars: int) -> Money:
        """The bet that was typed, moved up or down but kept within what can be staked."""
        found = _DOLLARS.fullmatch(typed)
        start = Money.dollars(int(found[1].replace(",", ""))) if found else ZERO
        return min(max(start + Money.dollars(dollars), ONE_DOLLAR), self.player.largest_bet)
