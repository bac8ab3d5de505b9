"""Dealing Punto Banco: the two hands, a decided round, and round after round from one deck."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from random import Random
from typing import TYPE_CHECKING, NamedTuple, NoReturn

from casino_tui.cards import PACK, Card, Counts, Deck, Hand, Pile, count_points, full_shoe
from casino_tui.errors import Refusal
from casino_tui.games.punto_banco.rules import (
    PAIR_PAYS,
    SPOTS,
    Ending,
    PuntoBancoRules,
    Side,
    SideSpot,
    banker_draws,
    dragon_payoff,
    is_natural,
    pair_edge,
    player_draws,
)
from casino_tui.player import name_key
from casino_tui.rounds import BetLine, Dealt, Entrant, Paid, Result, Spot, Step, TurnPassed
from casino_tui.rounds.game import by_account, check_stakes

if TYPE_CHECKING:
    from casino_tui.games.punto_banco.odds import Odds

_BETS: dict[str, Side | SideSpot] = {each.value: each for kind in (Side, SideSpot) for each in kind}
_NO_MOVES = "Punto Banco has no decisions."


class PuntoBancoHand(Hand):
    """Player's or Banker's cards."""

    @property
    def total(self) -> int:
        """The last digit of the sum, so tens and faces count for nothing."""
        return sum([card.points for card in self._cards]) % 10


class SideView(NamedTuple):
    """A hand as it stood at one moment."""

    cards: tuple[Card, ...] = ()
    total: int = 0
    is_complete: bool = False
    """Whether it has had its turn to draw."""


class PuntoBancoView(NamedTuple):
    """Both hands at one moment of the deal."""

    player: SideView = SideView()
    banker: SideView = SideView()


@dataclass(frozen=True)
class Round:
    """A decided round."""

    player: tuple[Card, ...]
    banker: tuple[Card, ...]
    shuffled: bool
    """Whether the deck ran out, and was shuffled, during the deal."""

    @cached_property
    def ending(self) -> Ending:
        """Both totals, and whether a natural made them."""
        has_natural = is_natural(_total(self.player[:2])) or is_natural(_total(self.banker[:2]))
        return Ending(_total(self.player), _total(self.banker), has_natural)

    @property
    def winner(self) -> Side:
        """The result."""
        return self.ending.winner

    @property
    def verdict(self) -> str:
        """The result in words, such as `Banker wins 9 to 7`."""
        low, high = sorted((self.ending.player, self.ending.banker))
        return f"A tie at {high}" if low == high else f"{self.winner.title()} wins {high} to {low}"

    @cached_property
    def pairs(self) -> frozenset[Side]:
        """The hands whose first two cards are of one rank."""
        hands = (Side.PLAYER, self.player), (Side.BANKER, self.banker)
        return frozenset(side for side, cards in hands if cards[0].rank is cards[1].rank)

    def replay(self) -> list[Step[PuntoBancoView]]:
        """Each card, and then the end of the round."""
        steps, view = [], PuntoBancoView()
        hands = (Side.PLAYER, self.player), (Side.BANKER, self.banker)
        for dealt in (1, 2, 3):
            for side, cards in hands:
                so_far = SideView(cards[:dealt], _total(cards[:dealt]), is_complete=dealt == 3)
                view = view._replace(**{side: so_far})
                if dealt <= len(cards):
                    steps.append(Step(Dealt(side, cards[dealt - 1]), view))
        return [*steps, Step(TurnPassed(None), view)]


def _total(cards: Iterable[Card]) -> int:
    return PuntoBancoHand(cards).total


class PuntoBancoGame:
    """A table's deck, and the results that it has given. A round is decided as it is dealt."""

    actor = None

    def __init__(self, rules: PuntoBancoRules, rng: Random) -> None:
        self.rules = rules
        self.deck = Deck(rng, rules.decks)
        self.winners: list[Side] = []
        """The results that the roads show."""
        self.round: Round | None = None
        """The last one."""
        self.results: tuple[Result, ...] | None = None

    @property
    def terms(self) -> str:
        """The rules in a line."""
        return str(self.rules)

    @property
    def next_shoe(self) -> Counts:
        """The cards that the next round will be dealt from."""
        if self._shuffle_is_due or not self.deck:
            return full_shoe(self.rules.decks)
        return count_points(self.deck)

    @property
    def extra_spots(self) -> tuple[Spot, ...]:
        """What these rules offer beside the main bet."""
        if not self.rules.side_bets:
            return ()
        pays = f"pays {self.rules.tie_pays} to 1, beside your bet on Player or Banker."
        return Spot(Side.TIE.value, title="Tie", pays=pays), *(bet.spot for bet in SideSpot)

    def odds(self) -> "Odds":
        """The exact odds of the next round. This loads NumPy."""
        from casino_tui.games.punto_banco.odds import exact_odds

        return exact_odds(self.rules, self.next_shoe)

    def house_edge(self, spot: str) -> float:
        """What a bet on this spot of the next round loses on average."""
        bet = _BETS[spot]
        if isinstance(bet, Side):
            return float(self.odds().house_edge(bet))
        if bet.is_pair:
            return float(pair_edge(PACK * self.rules.decks if self._shuffle_is_due else self.deck))
        return float(self.odds().dragon_edge(bet.side))

    def shuffle_if_due(self) -> bool:
        """Shuffle and clear the roads if the rules call for it, and say whether they did."""
        due = self._shuffle_is_due
        if due:
            self.deck.reset()
            self.winners = []
        return due

    def start(self, entrants: Sequence[Entrant]) -> list[Step[PuntoBancoView]]:
        """Play a whole round, and give its steps. With no bets it is a free hand."""
        check_stakes(entrants, (*SPOTS, *self.extra_spots))
        played = self.deal()
        steps, nets, lines = played.replay(), [], defaultdict(list)
        for seat, (player, stakes, _) in enumerate(entrants):
            for stake in stakes:
                bet = _BETS[stake.spot]
                net = stake.amount * self.payoff(bet, played)
                steps.append(Step(Paid(seat, bet.value, net), steps[-1].view))
                nets.append((player, net))
                lines[name_key(player.name)].append(BetLine(bet.value, stake.amount, net))
        cards = f"Player {Pile(played.player)}, Banker {Pile(played.banker)}"
        self.results = tuple(
            Result(outcome, cards, tuple(lines[name_key(outcome.name)]), played.verdict)
            for outcome in by_account(nets)
        )
        return steps

    def deal(self) -> Round:
        """Deal both hands to their end."""
        self.shuffle_if_due()
        player, banker = PuntoBancoHand(), PuntoBancoHand()
        for hand in (player, banker, player, banker):
            hand.add(self.deck.deal())
        totals = player.total, banker.total
        third = None
        if player_draws(*totals):
            player.add(self.deck.deal())
            third = player[2].points % 10
        if banker_draws(*totals, third):
            banker.add(self.deck.deal())

        self.round = Round(tuple(player), tuple(banker), self.deck.ran_out)
        self.winners.append(self.round.winner)
        self.deck.end_round()
        return self.round

    def payoff(self, bet: Side | SideSpot, played: Round) -> Fraction | int:
        """What each dollar of a bet gained or lost in a round."""
        if isinstance(bet, Side):
            return self.rules.payoff(bet, played.winner, played.ending.banker)
        if bet.is_pair:
            return PAIR_PAYS if bet.side in played.pairs else -1
        return dragon_payoff(bet.side, played.ending)

    def legal_moves(self) -> list[None]:
        """There are none."""
        return []

    def refusal(self, move: object) -> str:
        """Every move is refused."""
        return _NO_MOVES

    def act(self, move: object) -> NoReturn:
        """Every move is refused."""
        raise Refusal(_NO_MOVES)

    def parting_move(self) -> None:
        """No round is ever left open."""

    def view(self) -> PuntoBancoView:
        """The last round's hands."""
        return self.round.replay()[-1].view if self.round else PuntoBancoView()

    def every_card(self) -> list[Card]:
        """The deck and the discards."""
        return [*self.deck, *self.deck.discards]

    @property
    def _shuffle_is_due(self) -> bool:
        return len(self.deck) < self.rules.shuffle_below
