"""What is on the Punto Banco felt, as a round that is already decided is dealt out."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from casino_tui.games.punto_banco import PuntoBancoGame, Round, Side
from casino_tui.games.punto_banco.odds import Odds
from casino_tui.games.punto_banco.roads import Roads
from casino_tui.games.punto_banco.round import PuntoBancoView
from casino_tui.money import Money
from casino_tui.play.seats import Guest, Wager
from casino_tui.player import name_key
from casino_tui.rounds import BetLine, Dealt, Stake, Step
from casino_tui.ui.kit.room import Shape
from casino_tui.ui.table.chips import Rack
from casino_tui.ui.table.furniture import Shoe
from casino_tui.ui.table.moments import Moment
from casino_tui.ui.table.motion import Manner
from casino_tui.ui.table.moving import Shot


@dataclass(frozen=True)
class PuntoBancoPlace:
    """One seat, as it is shown."""

    guest: Guest
    wager: Wager | None
    note: str
    net: Money | None
    is_turn: bool


@dataclass(frozen=True)
class PuntoBancoScene:
    """Everything on the felt."""

    hands: PuntoBancoView
    face_down: Side | None
    """The hand that has one more card, which is still to be squeezed."""
    winner: Side | None
    odds: Odds
    roads: Roads
    spots: Sequence[PuntoBancoPlace]
    picked: Side | None
    shoe: Shoe
    rack: Rack | None
    pots: Mapping[str, tuple[Money, Money]]
    """By spot, all that is staked on it and what that has won or lost."""
    moment: Moment | None


KIDNEY = Shape(0.08, 0.2)


class Felt:
    """The hands, the odds and the roads, as far as they have been shown."""

    def __init__(self, game: PuntoBancoGame) -> None:
        self._game = game
        self.clear()
        self.clear_the_roads()

    def clear(self) -> None:
        """Take the cards and the payments away."""
        self.hands, self.nets = PuntoBancoView(), dict[str, Money]()
        self.round: Round | None = None
        """The round whose result is showing."""
        self._face_down: Side | None = None
        self._paid: list[BetLine] = []

    def clear_the_roads(self) -> None:
        """Start again, after a shuffle."""
        self._rounds: list[Round] = []
        self._look_at_the_shoe()

    def shots(self, steps: Sequence[Step[PuntoBancoView]]) -> list[Shot]:
        """The deal, up to its deciding card, which is squeezed open."""
        *dealt, (side, deciding) = (
            (step.event.to, step.view) for step in steps if isinstance(step.event, Dealt)
        )
        return [
            *([Shot(self.clear, 0.75, Manner.MOVE)] if self.round else []),
            *(Shot(partial(self._show, view)) for _, view in dealt),
            Shot(partial(self._show, dealt[-1][1], Side(str(side)))),
            Shot(partial(self._show, deciding), 3.5, Manner.SQUEEZE),
        ]

    def result(self, steps: Sequence[Step[PuntoBancoView]]) -> Callable[[], None]:
        """What shows the result of the round that the game has just dealt."""
        played, results = self._game.round, self._game.results
        assert played is not None and results is not None

        def show() -> None:
            self.hands, self.round = steps[-1].view, played
            self.nets = {name_key(outcome.name): outcome.net for outcome in played.outcomes}
            self._paid = [line for result in results for line in result.bets]
            self._rounds.append(played)
            self._look_at_the_shoe()

        return show

    def edge(self, spot: str) -> float:
        """A spot's house edge, for the cards that are left."""
        if spot not in self._edges:
            self._edges[spot] = self._game.house_edge(spot)
        return self._edges[spot]

    def scene(
        self,
        spots: Sequence[PuntoBancoPlace],
        picked: Side | None = None,
        rack: Rack | None = None,
        moment: Moment | None = None,
    ) -> PuntoBancoScene:
        """All of it, with these seats."""
        rules, stakes = self._game.rules, list(stakes_of(spot.wager for spot in spots))
        pots = {
            spot: (
                Money.sum(stake.amount for stake in stakes if stake.spot == spot),
                Money.sum(line.net for line in self._paid if line.spot == spot),
            )
            for spot in {stake.spot for stake in stakes}
        }
        winner = self.round.winner if self.round else None
        shoe = Shoe(52 * rules.decks, self.cards_left, rules.shuffle_below)
        return PuntoBancoScene(
            self.hands,
            self._face_down,
            winner,
            self._odds,
            self.roads,
            spots,
            picked,
            shoe,
            rack,
            pots,
            moment,
        )

    def _show(self, hands: PuntoBancoView, face_down: Side | None = None) -> None:
        self.hands, self._face_down = hands, face_down

    def _look_at_the_shoe(self) -> None:
        """This is done only between rounds, so that the odds and the roads give no result away."""
        game = self._game
        self._odds, self.roads = game.odds(), Roads(game.winners, self._rounds)
        self.cards_left = len(game.deck)
        self._edges: dict[str, float] = {}


def stakes_of(wagers: Iterable[Wager | None]) -> Iterator[Stake]:
    """Each amount on its spot. A main bet with no side yet is on none."""
    for wager in filter(None, wagers):
        yield from (Stake(wager.side or "", wager.amount), *wager.extras)
