"""How the simulator plays."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

from casino_tui.games.punto_banco.game import Bet, PuntoBancoGame
from casino_tui.games.punto_banco.rules import PuntoBancoRules, Side
from casino_tui.money import ONE_DOLLAR, Money
from casino_tui.player import Player


@dataclass(frozen=True)
class PuntoBancoPlan:
    """Always the same bet."""

    rules: PuntoBancoRules
    side: Side
    shuffle_every_round: bool = False

    @property
    def title(self) -> str:
        """The side and the rules."""
        return f"Punto Banco, betting on {self.side.title()}: {self.rules}"

    def nets(self, rounds: int, rng: Random) -> Iterator[Money]:
        """What each round wins or loses."""
        game, bets = (
            PuntoBancoGame(self.rules, rng),
            [Bet(Player("Simulator"), self.side, ONE_DOLLAR)],
        )
        for _ in range(rounds):
            yield game.deal(bets).outcomes[0].net
            if self.shuffle_every_round:
                game.deck.return_dealt()
