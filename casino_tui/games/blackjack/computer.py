"""Playing by the chart and never insuring, as the computer players and the simulator do."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from random import Random

from casino_tui.games.blackjack.bets import HAND
from casino_tui.games.blackjack.chart import UP_CARDS, Column, row_of
from casino_tui.games.blackjack.coach import chart_column
from casino_tui.games.blackjack.game import BlackjackGame
from casino_tui.games.blackjack.hand import TableView
from casino_tui.games.blackjack.rules import BlackjackRules, Move
from casino_tui.money import ONE_DOLLAR, Money
from casino_tui.player import Player
from casino_tui.rounds import Entrant, Simulation, Stake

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


def played_by_the_chart(rules: BlackjackRules, shuffle_every_round: bool) -> Simulation:
    """One seat. The chart is worked out here, so that no worker has to."""
    chart = {up: chart_column(rules, up) for up in UP_CARDS}
    title = f"Blackjack by the chart: {rules}"
    return Simulation(title, partial(_nets, rules, chart, shuffle_every_round))


def _nets(
    rules: BlackjackRules, chart: Mapping[int, Column], shuffles: bool, rounds: int, rng: Random
) -> Iterator[Money]:
    game = BlackjackGame(rules, rng, watched=False)
    entrants = [Entrant(Player("Simulator"), (Stake(HAND, ONE_DOLLAR),))]
    known: dict[tuple[int, ...], Move] = {}  # By all that a move depends on.
    for _ in range(rounds):
        game.start(entrants)
        while game.result is None:
            hands = 0 if game.offering_insurance else len(game.seats[0].hands)
            seen = (hands, game.dealer[0].points, *[card.points for card in game.hand])
            game.act(known.get(seen) or known.setdefault(seen, _move(chart, game)))
        yield game.result[0].net
        if shuffles:
            game.shoe.return_dealt()


def _move(chart: Mapping[int, Column], game: BlackjackGame) -> Move:
    if game.offering_insurance:
        return Move.DECLINE
    points = tuple([card.points for card in game.hand])
    row = row_of(points, points[0] == points[1] and not game.refusal(Move.SPLIT))
    ranking = chart[game.dealer[0].points][row].ranking
    return next(move for move in ranking if not game.refusal(move))
