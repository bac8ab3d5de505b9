"""A past hand of video poker."""

from collections.abc import Iterator
from typing import cast

from casino_tui.games.video_poker import Hold, MachineView, VideoPokerGame
from casino_tui.games.video_poker.screens import HELP
from casino_tui.games.video_poker.screens.art import MachineScene, lay_machine
from casino_tui.games.video_poker.wording import plain_habit
from casino_tui.rounds import Ruling
from casino_tui.ui.kit.text import Span, cut_name
from casino_tui.ui.table.replay import NAME_WIDTH, Frame, ReplayScreen
from casino_tui.words import counted


class VideoPokerReplay(ReplayScreen[MachineScene]):
    """The bet, the deal, the hold and the draw."""

    help_pages = HELP
    lay_out = staticmethod(lay_machine)

    def frames(self) -> Iterator[Frame[MachineScene]]:
        """Five cards come as one step, as the machine has no turns."""
        game, hold = cast(VideoPokerGame, self.finished.game), cast(Hold, self.finished.moves[0])
        paytable, end, name = game.paytable, game.view(), cut_name(self.past.name, NAME_WIDTH)
        status = f"The bet is {end.bet}."
        dealt = MachineView(game.dealt, end.bet, made=paytable.judge(game.dealt))
        face_down = MachineView(bet=end.bet)
        yield Frame(MachineScene(paytable, face_down, status), f"{name} bets {end.bet}.")
        yield Frame(MachineScene(paytable, dealt, status), "The machine deals five cards.")
        kept = f"{name} holds {counted(hold.bit_count(), 'card') if hold else 'nothing'}."
        yield Frame(MachineScene(paytable, dealt._replace(held=hold), status), kept, self.past.name)
        shown = Span(end.verdict.upper(), "chip bold") if end.paid else status
        yield Frame(MachineScene(paytable, end, shown, banner="NO WIN"), f"{end.verdict}.")

    def better_play(self, ruling: Ruling) -> str:
        """The better hold, in plain words."""
        if ruling.chosen == ruling.best:
            return "It was better to hold other cards of the same kind"
        better = plain_habit(ruling.habit, ruling.best)[1]
        return f"It was better to {'take' if better == 'five new cards' else 'hold'} {better}"
