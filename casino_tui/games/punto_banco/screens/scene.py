"""What is on the Punto Banco felt as a decided round is dealt out, and that round in words."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from casino_tui.games.punto_banco import PuntoBancoGame, Round, Side
from casino_tui.games.punto_banco.game import PuntoBancoView, SideView
from casino_tui.games.punto_banco.odds import Odds
from casino_tui.games.punto_banco.roads import Roads
from casino_tui.games.punto_banco.rules import is_natural
from casino_tui.money import Money
from casino_tui.play.seats import Guest, Wager
from casino_tui.player import name_key
from casino_tui.rounds import Dealt, Result, Stake, Step
from casino_tui.ui.kit.room import Shape
from casino_tui.ui.table.chips import Rack
from casino_tui.ui.table.furniture import Shoe
from casino_tui.ui.table.moments import Moment
from casino_tui.ui.table.motion import Manner
from casino_tui.ui.table.moving import Shot
from casino_tui.words import up_card


@dataclass(frozen=True)
class PuntoBancoPlace:
    """One seat, as it is shown."""

    guest: Guest
    wager: Wager | None
    note: str = ""
    net: Money | None = None
    is_turn: bool = False


@dataclass(frozen=True)
class PuntoBancoScene:
    """Everything on the felt."""

    hands: PuntoBancoView
    face_down: Side | None
    """The hand that has one more card, which is still to be squeezed."""
    winner: Side | None
    results: Sequence[Result]
    """There are none until the bets are paid."""
    odds: Odds
    roads: Roads
    shoe: Shoe
    spots: Sequence[PuntoBancoPlace]
    picked: Side | None
    rack: Rack | None
    moment: Moment | None

    def pot(self, side: Side) -> tuple[Money, Money]:
        """All that is staked on a side, and what that has won or lost."""
        stakes = stakes_of(spot.wager for spot in self.spots)
        lines = (line for result in self.results for line in result.bets)
        staked = Money.sum(stake.amount for stake in stakes if stake.spot == side)
        return staked, Money.sum(line.net for line in lines if line.spot == side)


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
        self._results: Sequence[Result] = ()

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
            self.hands, self.round, self._results = steps[-1].view, played, results
            self.nets = {name_key(each.outcome.name): each.outcome.net for each in results}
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
        rules = self._game.rules
        return PuntoBancoScene(
            self.hands,
            self._face_down,
            self.round.winner if self.round else None,
            self._results,
            self._odds,
            self.roads,
            Shoe(52 * rules.decks, self.cards_left, rules.shuffle_below),
            spots,
            picked,
            rack,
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


def verdict(hands: PuntoBancoView) -> str:
    """Which hand won, as in `Player's 9 beats Banker's 1`."""
    totals = {Side.PLAYER: hands.player.total, Side.BANKER: hands.banker.total}
    if len(set(totals.values())) == 1:
        return f"Both hands have {hands.player.total}, a tie"
    winner, loser = sorted(totals, key=totals.__getitem__, reverse=True)
    return f"{winner.title()}'s {totals[winner]} beats {loser.title()}'s {totals[loser]}"


def third_card(side: Side, hands: PuntoBancoView) -> str:
    """Why a hand took a third card or did not, once that has been decided."""
    hand, other = (hands.player, hands.banker)[:: 1 if side is Side.PLAYER else -1]
    opening, name, drew = _opening(hand), side.title(), len(hand.cards) == 3
    if not hand.is_complete or (is_natural(_opening(other)) and not is_natural(opening)):
        return ""
    if is_natural(opening):
        return f"A natural {opening}: no more cards"
    by_own_total_alone = drew == (opening <= 5)
    if side is Side.PLAYER or by_own_total_alone:
        return f"{name} had {opening}, so takes {'a' if drew else 'no'} card"
    players_card = up_card(other.cards[2].points).replace("a ten", "a 0")
    return f"Banker {'draws' if drew else 'stays'} on {opening}: Player drew {players_card}"


def sums(hands: PuntoBancoView) -> str:
    """How both totals came about."""
    return f"Player has {_sum(hands.player)}. Banker has {_sum(hands.banker)}."


def _opening(hand: SideView) -> int:
    return sum(card.points for card in hand.cards[:2]) % 10


def _sum(hand: SideView) -> str:
    values = [card.points % 10 for card in hand.cards]
    only_the_last_digit = f", which counts {hand.total}" if sum(values) > 9 else ""
    return f"{' + '.join(map(str, values))} = {sum(values)}{only_the_last_digit}"
