"""How the simulator plays."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

from casino_tui.games.video_poker.game import VideoPokerGame
from casino_tui.games.video_poker.returns import best_hold
from casino_tui.games.video_poker.rules import SPOTS, PayTable
from casino_tui.money import ONE_DOLLAR, Money
from casino_tui.player import Player
from casino_tui.rounds import Entrant, Stake


@dataclass(frozen=True)
class VideoPokerPlan:
    """Always the best hold."""

    paytable: PayTable

    @property
    def title(self) -> str:
        """The way and the machine."""
        return f"Video poker, played perfectly: {self.paytable}"

    def nets(self, rounds: int, rng: Random) -> Iterator[Money]:
        """What each hand wins or loses."""
        game = VideoPokerGame(self.paytable, rng)
        entrants = [Entrant(Player("Simulator"), (Stake(SPOTS[0].id, ONE_DOLLAR),))]
        for _ in range(rounds):
            game.start(entrants)
            game.act(best_hold(self.paytable, game.dealt))
            assert game.results is not None
            yield game.results[0].outcome.net
