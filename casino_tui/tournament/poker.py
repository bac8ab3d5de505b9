"""A tournament of Hold'em. It has blinds where the others have a bet before each deal."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from casino_tui.cards import Card
from casino_tui.errors import Refusal
from casino_tui.games.holdem.game import HoldemGame, entrant
from casino_tui.games.holdem.hands import height
from casino_tui.games.holdem.rivals.reads import Notebook
from casino_tui.games.holdem.rivals.strategy import rivals_move
from casino_tui.games.holdem.view import HoldemView
from casino_tui.play.seats import Wager
from casino_tui.rounds import Step
from casino_tui.tournament.event import Decision, Stage, Tournament
from casino_tui.tournament.settings import Settings, tournament_rules
from casino_tui.tournament.standing import Standing


class PokerTournament(Tournament):
    """Where the others wait for bets, it waits for `deal`, which is written down as `[]`."""

    game: HoldemGame

    def __init__(
        self,
        settings: Settings,
        decisions: Iterable[Decision] = (),
        dealt: Sequence[Sequence[Card]] = (),
    ) -> None:
        self._notebook = Notebook()
        self.choices: list[tuple[HoldemView, tuple[Card, ...], Any]] = []
        super().__init__(settings, decisions, dealt)

    def big_blind(self, hand: int) -> int:
        """That of the hand with this number."""
        stop = self.settings.stop
        schedule = stop.least_bets if stop else tournament_rules(self.settings.game).big_blinds
        return schedule[min(hand, len(schedule)) - 1]

    def deal(self) -> list[Step[Any]]:
        """Every seat that is in stakes all its chips, and the cards are dealt."""
        if self.stage is not Stage.BETTING:
            raise Refusal("It is not the time to deal.")
        self.hand.bets = {at: Wager(self.standing.chips[at]) for at in self.standing.order}
        self._dice = self.random_for("rivals").getrandbits(32)
        self.decisions.append([])
        return self._after(self._deal())

    def move(self, move: Any) -> list[Step[Any]]:
        """A person's is noted, for the coach to judge."""
        view = self.game.view()
        if view.position and not view.seats[view.turn.seat].style and not self.game.refusal(move):
            self.choices.append((view, self.game.hole(view.turn.seat), move))
        return super().move(move)

    def played_out(self, is_wanted: Callable[[], bool] = lambda: True) -> list[Decision]:
        """The decisions that finish it, if only rivals are left. It stays as it is."""
        copy = PokerTournament(self.settings, self.decisions, self.dealt)
        while copy.stage is not Stage.OVER and is_wanted():
            if decide := rivals_move(copy.game):
                copy.move(decide())
            else:
                copy.make_again([[]])
        return copy.decisions[len(self.decisions) :]

    def _bet_again(self, decision: list[Any]) -> None:
        self.deal()

    def _deal(self) -> list[Step[Any]]:
        order, chips, seats = self.standing.order, self.standing.chips, self.settings.seats
        at_the_table, big_blind = [seats[at] for at in order], self.big_blind(self.hand.number)
        self.game.arrangement = self._notebook.arrange(big_blind, at_the_table, self._dice)
        return self._runner.deal([entrant(seats[at].name, chips[at].whole_dollars) for at in order])

    def _card_to_swap(self, seat: int) -> int:
        return min(self._cards_of(seat), key=lambda at: height(self._order[at].rank))

    def _has_acted(self, seat: int) -> bool:
        return any(each.position.seat == self._place_of(seat) for each in self.game.view().actions)

    def _after(self, steps: list[Step[Any]]) -> list[Step[Any]]:
        if self.game.results:
            self._notebook.note(self.game.view())
        return super()._after(steps)


def chances_of(standing: Standing) -> tuple[float, ...]:
    """Among equally good players, a seat's chance to win is its share of the chips."""
    chips = [
        0 if out else each.cents for each, out in zip(standing.chips, standing.out, strict=True)
    ]
    return tuple(each / sum(chips) for each in chips)
