"""The runner takes a round of any game from its bets to its results."""

from collections.abc import Callable, Sequence
from typing import Any

from casino_tui.errors import Refusal
from casino_tui.play.ledger import FinishedRound, Ledger, OpenRound
from casino_tui.play.seats import Wager
from casino_tui.player import Player, check_bet, name_key
from casino_tui.rounds import Entrant, Game, GameInfo, Ruling, Spot, Step
from casino_tui.rounds.game import Policy, check_stakes
from casino_tui.words import listed


class Runner:
    """It checks bets, plays the computers' turns, and hands a decided round to the ledger.

    `deal` and `act` each play on as far as a person's next decision, and return the steps to show.
    By then the ledger has the round, open or decided, so nothing is shown that could be undone.
    """

    def __init__(self, info: GameInfo, game: Game[Any, Any], ledger: Ledger) -> None:
        self._info, self._game, self._ledger = info, game, ledger
        self.finished: FinishedRound | None = None
        """The round that has been decided, until the next is dealt."""
        self._round = OpenRound(info, game, (), [], [])
        self._policies: dict[str, Policy | None] = {}
        self._edges: dict[str, float] = {}
        self._to_judge: list[tuple[str, Callable[[], Ruling]]] = []

    def check(self, player: Player, wager: Wager) -> None:
        """Refuse a bet, with the reason, unless the player can make it at this game."""
        check_bet(player, wager.amount)
        titles = {spot.id: spot.title for spot in self._spots}
        for stake in wager.extras:
            try:
                check_bet(player, stake.amount)
            except Refusal as refusal:
                if stake.spot in titles:  # An unknown spot is refused below.
                    raise Refusal(f"{titles[stake.spot]}: {refusal} 0 is no bet.") from None
        if wager.side is None and self._info.sides:
            keys = [f"{side[0].upper()} for {side.title()}" for side in self._info.sides]
            raise Refusal(f"Pick a side first: {listed(keys, 'or')}.")
        check_stakes([Entrant(player, wager.stakes(self._info.spots))], self._spots)
        if shortfall := self._ledger.shortfall(player, wager.total):
            raise Refusal(shortfall)

    def deal(self, entrants: Sequence[Entrant]) -> list[Step[Any]]:
        """Open a round."""
        edges = self._house_edges(entrants)  # The deal would change them.
        with self._ledger.staking(entrants):
            steps = self._game.start(entrants)
            self._policies = {name_key(each.player.name): each.policy for each in entrants}
            self._round = OpenRound(self._info, self._game, entrants, [], list(steps))
            self.finished, self._edges, self._to_judge = None, edges, []
            shown = self._play_on(0)
            if self._game.actor:
                self._ledger.keep(self._round, None)
        return shown

    def act(self, move: object) -> list[Step[Any]]:
        """Make a person's move. It is judged once the round is decided."""
        game, judge, shown = self._game, self._info.judge, len(self._round.steps)
        if self._ledger.keeps_records and game.actor and not game.refusal(move):
            self._ledger.keep(self._round, move)
            if judge and (rule := judge(game, move)):
                self._to_judge.append((name_key(game.actor), rule))
        self._make(move)
        return self._play_on(shown)

    def play_out(self) -> None:
        """Finish an open round for people who are leaving. None of those moves is judged."""
        while self._game.actor:
            move = self._computers_move()
            self._make(self._game.parting_move() if move is None else move)
            self._play_on(0)

    @property
    def _spots(self) -> tuple[Spot, ...]:
        return *self._info.spots, *self._info.extra_spots(self._game)

    def _house_edges(self, entrants: Sequence[Entrant]) -> dict[str, float]:
        staked = {stake.spot for entrant in entrants for stake in entrant.stakes}
        spots = (spot.id for spot in self._spots if self._ledger.keeps_records)
        return {spot: self._game.house_edge(spot) for spot in spots if spot in staked}

    def _make(self, move: object) -> None:
        self._round.steps.extend(self._game.act(move))
        self._round.moves.append(move)

    def _computers_move(self) -> object | None:
        game = self._game
        policy = self._policies[name_key(game.actor)] if game.actor else None
        return policy(game.view(), game.legal_moves()) if policy else None

    def _play_on(self, shown: int) -> list[Step[Any]]:
        game = self._game
        while not self._info.has_rivals and (move := self._computers_move()) is not None:
            self._make(move)
        if (results := game.results) is not None:
            rulings: dict[str, list[Ruling]] = {}
            for key, rule in self._to_judge:
                rulings.setdefault(key, []).append(rule())
            self.finished = FinishedRound(*self._round, results, rulings, self._edges)
            self._ledger.record(self.finished)
        return self._round.steps[shown:]
