"""What keeps a stray key or scroll from becoming a bet, for money or for chips."""

from typing import Protocol

from casino_tui.ui.kit.commands import MOST_HINTS, Command
from casino_tui.ui.kit.text import Target
from casino_tui.ui.table.moving import MovingScreen, SceneT


class TypedBet(Protocol):
    """A bet that is not yet placed."""

    is_in_doubt: bool


class BettingScreen(MovingScreen[SceneT]):
    """A screen on which bets are typed."""

    @property
    def typed_bet(self) -> TypedBet | None:
        """The bet that is being typed, if there is one."""
        raise NotImplementedError

    def press(self, key: Target) -> None:
        """A refused character may be the start of a name."""
        super().press(key)
        if self.was_refused and isinstance(key, str) and len(key) == 1 and key != " ":
            self.suspect_a_slip()

    def suspect_a_slip(self) -> None:
        """A name typed at the bet prompt must not become a bet: its M would be the maximum."""
        if bet := self.typed_bet:
            bet.is_in_doubt = True

    @property
    def doubts_the_next_enter(self) -> bool:
        """After a slip, Enter first shows what it would stake."""
        return self.typed_bet is not None and self.typed_bet.is_in_doubt

    @property
    def guards_against_repeats(self) -> bool:
        """With animation off every key acts at a table, so that a script can play."""
        return bool(self.beat)

    def takes_wheel(self, over: str) -> bool:
        """The wheel works only over the amount, so that a stray scroll changes no bet."""
        return over in ("amount", "cursor")

    def hinted_commands(self) -> list[Command]:
        """The first few that fit, and always the way out, last."""
        hinted = super().hinted_commands()
        ways_out = [each for each in hinted if "escape" in (each.key, *each.also)]
        others = [each for each in hinted if each not in ways_out]
        return [*others[: MOST_HINTS - len(ways_out)], *ways_out]
