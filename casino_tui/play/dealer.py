"""Running the rounds of any game: the computers' turns, and the settlement."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from casino_tui.money import Money
from casino_tui.play.cashier import Cashier, Slip
from casino_tui.play.medals import MedalWatch
from casino_tui.player import name_key
from casino_tui.rounds import Entrant, Game, GameInfo, Result, Ruling, Step


class Dealer:
    """Plays on to a person's decision, and has a decided round saved before anyone sees it.

    `on_settled` then hears of everyone's results, the computers' too.
    """

    def __init__(
        self,
        cashier: Cashier,
        info: GameInfo,
        game: Game[Any, Any],
        on_settled: Callable[[Sequence[Result]], object],
    ) -> None:
        self._cashier, self._info, self._game, self._on_settled = cashier, info, game, on_settled
        self._entrants: dict[str, Entrant] = {}
        self._edges: dict[str, float] = {}
        self._to_judge: list[tuple[str, Callable[[], Ruling]]] = []
        self.watch = MedalWatch(cashier.history, info)
        self.rulings: dict[str, list[Ruling]] = {}
        """On the decisions of the last round that was settled, by the key of each name."""

    def deal(self, entrants: Sequence[Entrant]) -> list[Step[Any]]:
        """Open a round."""
        spots = {stake.spot for entrant in entrants for stake in entrant.stakes}
        offered = *self._info.spots, *self._info.extra_spots(self._game)
        known = (spot.id for spot in offered if spot.id in spots)
        edges = {spot: self._game.house_edge(spot) for spot in known}  # The deal changes them.
        steps = self._game.start(entrants)
        self._entrants = {name_key(entrant.player.name): entrant for entrant in entrants}
        self._edges, self._to_judge = edges, []
        return self._play_on(steps)

    def act(self, move: object) -> list[Step[Any]]:
        """Make a person's move, which is judged when the round is settled."""
        game, judge = self._game, self._info.judge
        if judge and game.actor and not game.refusal(move):
            self._to_judge.append((name_key(game.actor), judge(game, move)))
        return self._play_on(game.act(move))

    def play_out(self) -> None:
        """Finish an open round for people who are leaving. They decide none of that."""
        while self._game.actor:
            self._play_on(self._game.act(self._game.parting_move()))

    def _play_on(self, steps: list[Step[Any]]) -> list[Step[Any]]:
        game = self._game
        while game.actor and (policy := self._entrants[name_key(game.actor)].policy):
            steps = steps + game.act(policy(game.view(), game.legal_moves()))
        if (results := game.results) is not None:
            self._settle(
                [r for r in results if not self._entrants[name_key(r.outcome.name)].policy]
            )
            self._on_settled(results)
        return steps

    def _settle(self, results: Sequence[Result]) -> None:
        self.rulings = {name_key(each.outcome.name): [] for each in results}
        for key, rule in self._to_judge:
            self.rulings[key].append(rule())
        slips = []
        for result, rulings in zip(results, self.rulings.values(), strict=True):
            name = self._cashier.players.account(result.outcome.name).name
            medals, awards = self.watch.see(name, self._game, result, rulings)
            self._cashier.awards += awards
            slips.append(replace(self._slip(result), decisions=tuple(rulings), medals=medals))
        self._cashier.settle(self._info.id, self._game.terms, slips)

    def _slip(self, result: Result) -> Slip:
        """The bet is what was staked before the deal: its edge prices all that is added later."""
        stakes = self._entrants[name_key(result.outcome.name)].stakes
        if not stakes:
            return Slip(result.outcome, result.cards)
        bet = Money.sum(stake.amount for stake in stakes)
        return Slip(
            result.outcome,
            result.cards,
            bet,
            bet_on=stakes[0].spot if len(self._info.spots) > 1 else "",
            house_edge=sum(s.amount.cents / bet.cents * self._edges[s.spot] for s in stakes),
            bets=tuple(replace(b, house_edge=self._edges.get(b.spot, 0.0)) for b in result.bets),
        )
