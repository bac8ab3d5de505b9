"""A player's profile."""

from casino_tui.play import Profile
from casino_tui.player import Player
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.kit.host import Host
from casino_tui.ui.kit.screen import CasinoScreen
from casino_tui.ui.lobby import SEARCH_HELP
from casino_tui.ui.lobby.profile_art import draw_profile


class ResultPage(CasinoScreen):
    """Any answer of Search: Enter returns to the main menu."""

    heading, help_pages = "Search", SEARCH_HELP
    has_prompt = False

    def commands(self) -> list[Command]:
        """On to the main menu, or one step back."""
        return [Command("enter", "Main menu", self.app.go_home), *super().commands()]


class ProfileScreen(ResultPage):
    """One player's story."""

    heading = "Profile"

    def __init__(self, player: Player) -> None:
        super().__init__()
        cashier = self.casino.cashier
        cashier.players.refresh()
        player = cashier.players.find(player.name) or player
        self._profile = Profile.of(player, cashier.players, cashier.history)

    def draw(self, canvas: Canvas) -> None:
        """The profile."""
        draw_profile(canvas, self._profile)


def open_profile(app: Host, player: Player) -> None:
    """Show a player's profile."""
    app.open(ProfileScreen(player))
