"""What keeps a stray key or scroll from becoming a bet, for money or for chips."""

from casino_tui.ui.kit.commands import MOST_HINTS, Command
from casino_tui.ui.table.moving import MovingScreen, SceneT


class BettingScreen(MovingScreen[SceneT]):
    """A screen on which bets are typed."""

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
