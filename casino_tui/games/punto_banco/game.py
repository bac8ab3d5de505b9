"""Dealing Punto Banco, round after round from one deck."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import TYPE_CHECKING, NoReturn

from casino_tui.cards import PACK, Card, Counts, Deck, Pile, count_points, full_shoe
from casino_tui.errors import Refusal
from casino_tui.games.punto_banco.round import PuntoBancoHand, PuntoBancoView, Round
from casino_tui.games.punto_banco.rules import (
    PAIR_PAYS,
    SPOTS,
    PuntoBancoRules,
    Side,
    SideSpot,
    banker_draws,
    dragon_payoff,
    pair_edge,
    player_draws,
    winner_of,
)
from casino_tui.money import Money
from casino_tui.player import Player, name_key
from casino_tui.rounds import BetLine, Entrant, Paid, Result, Spot, Step
from casino_tui.rounds.game import by_account, check_bets, check_stakes

if TYPE_CHECKING:
    from casino_tui.games.punto_banco.odds import Odds

_BETS: dict[str, Side | SideSpot] = {each.value: each for kind in (Side, SideSpot) for each in kind}
_NO_MOVES = "Punto Banco has no decisions."


@dataclass(frozen=True)
class Bet:
    """One person's stake on one side, or on a side bet."""

    player: Player
    side: Side | SideSpot
    amount: Money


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
        self._bets: Sequence[Bet] = ()

    @property
    def terms(self) -> str:
        """The rules in a line."""
        return str(self.rules)

    @property
    def results(self) -> tuple[Result, ...] | None:
        """Each account's part in the last round."""
        if self.round is None:
            return None
        lines: dict[str, list[BetLine]] = {}
        for bet in self._bets:
            line = BetLine(bet.side.value, bet.amount, self._net(bet, self.round))
            lines.setdefault(name_key(bet.player.name), []).append(line)
        cards = f"Player {Pile(self.round.player)}, Banker {Pile(self.round.banker)}"
        return tuple(
            Result(outcome, cards, tuple(lines[name_key(outcome.name)]), self.round.verdict)
            for outcome in self.round.outcomes
        )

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
        """Play a whole round, and give its steps."""
        check_stakes(entrants, (*SPOTS, *self.extra_spots))
        bets = [
            (seat, Bet(entrant.player, _BETS[stake.spot], stake.amount))
            for seat, entrant in enumerate(entrants)
            for stake in entrant.stakes
        ]
        played = self.deal([bet for _, bet in bets])
        steps = played.replay()
        payments = (Paid(seat, bet.side.value, self._net(bet, played)) for seat, bet in bets)
        return steps + [Step(paid, steps[-1].view) for paid in payments]

    def deal(self, bets: Sequence[Bet] = ()) -> Round:
        """Play a whole round. With no bets it is a free hand."""
        check_bets([(bet.player, bet.amount) for bet in bets])
        if not self.rules.side_bets and any(isinstance(bet.side, SideSpot) for bet in bets):
            raise Refusal("These rules have no side bets.")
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

        winner = winner_of(player.total, banker.total)
        self.winners.append(winner)
        played = Round(tuple(player), tuple(banker), winner, (), self.deck.ran_out)
        outcomes = by_account([(bet.player, self._net(bet, played)) for bet in bets])
        self.round = replace(played, outcomes=outcomes)
        self._bets = tuple(bets)
        self.deck.end_round()
        return self.round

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

    def _net(self, bet: Bet, played: Round) -> Money:
        if not isinstance(bet.side, SideSpot):
            total = played.ending.banker if self.rules.banker_six_pays else None
            return bet.amount * self.rules.payoff(bet.side, played.winner, total)
        if bet.side.is_pair:
            return bet.amount * (PAIR_PAYS if bet.side.side in played.pairs else -1)
        return bet.amount * dragon_payoff(bet.side.side, played.ending)
