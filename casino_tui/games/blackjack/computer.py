"""The computer player, which plays by the chart and never insures."""

from collections.abc import Sequence

from casino_tui.games.blackjack.chart import row_of
from casino_tui.games.blackjack.coach import chart_column
from casino_tui.games.blackjack.rules import BlackjackRules, Move
from casino_tui.games.blackjack.spots import HAND
from casino_tui.games.blackjack.views import TableView
from casino_tui.money import Money
from casino_tui.rounds import Stake

COMPUTERS_STAKE = Stake(HAND, Money.dollars(10))


def by_the_chart(rules: BlackjackRules, table: TableView, moves: Sequence[Move]) -> Move:
    """With the rules filled in, a seat's policy."""
    if Move.DECLINE in moves:
        return Move.DECLINE
    assert table.turn is not None
    seat, hand = table.turn
    points = tuple(card.points for card in table.seats[seat].hands[hand].cards)
    cell = chart_column(rules, table.dealer.cards[0].points)[row_of(points, Move.SPLIT in moves)]
    return next(move for move in cell.ranking if move in moves)
