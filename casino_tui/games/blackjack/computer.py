"""Playing by the chart and never insuring, as the computer players and the simulator do."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from random import Random

from casino_tui.games.blackjack.bets import HAND
from casino_tui.games.blackjack.chart import UP_CARDS, Row, row_of
from casino_tui.games.blackjack.coach import chart_column
from casino_tui.games.blackjack.game import BlackjackGame
from casino_tui.games.blackjack.hand import TableView
from casino_tui.games.blackjack.rules import BlackjackRules, Move
from casino_tui.money import ONE_DOLLAR, Money
from casino_tui.player import Player
from casino_tui.rounds import Entrant, Stake

COMPUTERS_BET = Money.dollars(10)


def by_the_chart(rules: BlackjackRules, table: TableView, moves: Sequence[Move]) -> Move:
    """With the rules filled in, a seat's policy."""
    if Move.DECLINE in moves:
        return Move.DECLINE
    assert table.turn is not None
    seat, hand = table.turn
    points = tuple(card.points for card in table.seats[seat].hands[hand].cards)
    cell = chart_column(rules, table.dealer.cards[0].points)[row_of(points, Move.SPLIT in moves)]
    return next(move for move in cell.ranking if move in moves)


@dataclass(frozen=True)
class BlackjackPlan:
    """One seat that plays by the chart and never insures."""

    rules: BlackjackRules
    rankings: Mapping[tuple[Row, int], list[Move]]
    shuffle_every_round: bool = False

    @classmethod
    def by_the_chart(cls, rules: BlackjackRules, shuffle_every_round: bool) -> BlackjackPlan:
        """Work the chart out once, so that no worker has to."""
        cells = ((row, up, c) for up in UP_CARDS for row, c in chart_column(rules, up).items())
        return cls(rules, {(row, up): c.ranking for row, up, c in cells}, shuffle_every_round)

    @property
    def title(self) -> str:
        """The way and the rules."""
        return f"Blackjack by the chart: {self.rules}"

    def nets(self, rounds: int, rng: Random) -> Iterator[Money]:
        """What each round wins or loses."""
        game = BlackjackGame(self.rules, rng, watched=False)
        entrants = [Entrant(Player("Simulator"), (Stake(HAND, ONE_DOLLAR),))]
        known: dict[tuple[int, ...], Move] = {}  # By all that a move depends on.
        for _ in range(rounds):
            game.start(entrants)
            while game.result is None:
                hands = 0 if game.offering_insurance else len(game.seats[0].hands)
                seen = (hands, game.dealer[0].points, *[card.points for card in game.hand])
                game.act(known.get(seen) or known.setdefault(seen, self._move(game)))
            yield game.result[0].net
            if self.shuffle_every_round:
                game.shoe.return_dealt()

    def _move(self, game: BlackjackGame) -> Move:
        if game.offering_insurance:
            return Move.DECLINE
        points = tuple([card.points for card in game.hand])
        row = row_of(points, points[0] == points[1] and not game.refusal(Move.SPLIT))
        for move in self.rankings[row, game.dealer[0].points]:
            if not game.refusal(move):
                break
        return move
