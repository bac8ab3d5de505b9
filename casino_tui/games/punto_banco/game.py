"""Dealing Punto Banco, round after round from one deck."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from casino_tui.cards import Card, Deck, Hand
from casino_tui.cards.card import Counts, count_points, full_shoe
from casino_tui.games.punto_banco.rules import (
    PuntoBancoRules,
    Side,
    banker_draws,
    is_natural,
    player_draws,
    winner_of,
)
from casino_tui.money import ZERO, Money
from casino_tui.player import Outcome, Player, check_bet


class PuntoBancoHand(Hand):
    """Player's or Banker's cards."""

    @property
    def total(self) -> int:
        """The last digit of the sum, so tens and faces count for nothing."""
        return sum([card.points for card in self._cards]) % 10


@dataclass(frozen=True)
class Bet:
    """One person's stake on one side."""

    player: Player
    side: Side
    amount: Money


@dataclass(frozen=True)
class HandView:
    """A hand as it stood at one moment, and why it drew or stood once that was decided."""

    cards: tuple[Card, ...] = ()
    total: int = 0
    reason: str = ""


@dataclass(frozen=True)
class TableView:
    """Both hands at one moment of the deal."""

    player: HandView = HandView()
    banker: HandView = HandView()


@dataclass(frozen=True)
class Round:
    """A decided round."""

    player: tuple[Card, ...]
    banker: tuple[Card, ...]
    winner: Side
    outcomes: tuple[Outcome, ...]
    shuffled: bool
    """Whether the deck ran out, and was shuffled, during the deal."""

    @property
    def verdict(self) -> str:
        """The result in words, such as `Banker wins 9 to 7`."""
        low, high = sorted(PuntoBancoHand(cards).total for cards in (self.player, self.banker))
        if self.winner is Side.TIE:
            return f"A tie at {high}"
        return f"{self.winner.title()} wins {high} to {low}"

    def steps(self) -> list[TableView]:
        """The table after each card, and then with both hands explained."""
        player_reason, banker_reason = self._reasons()
        steps = [
            TableView(_view(self.player[:player]), _view(self.banker[:banker]))
            for player, banker in ((1, 0), (1, 1), (2, 1), (2, 2))
        ]
        player = _view(self.player, player_reason)
        if len(self.player) == len(self.banker) == 3:
            steps.append(TableView(player, _view(self.banker[:2])))
        return [*steps, TableView(player, _view(self.banker, banker_reason))]

    def _reasons(self) -> tuple[str, str]:
        player, banker = _view(self.player[:2]).total, _view(self.banker[:2]).total
        if is_natural(player) or is_natural(banker):
            return _beside_a_natural(player), _beside_a_natural(banker)
        banker_did = f"{'Drew' if len(self.banker) == 3 else 'Stood'} on {banker}"
        if len(self.player) == 2:
            return f"Stood on {player}: draws only on 0 to 5", f"{banker_did}, as Player stood"
        third = self.player[2].points % 10
        return (
            f"Drew on {player}, as always on 0 to 5",
            f"{banker_did} against a third card of {third}",
        )


def _view(cards: tuple[Card, ...], reason: str = "") -> HandView:
    return HandView(cards, PuntoBancoHand(cards).total, reason)


def _beside_a_natural(total: int) -> str:
    return f"A natural {total}: nobody draws" if is_natural(total) else "Stood against a natural"


class PuntoBancoGame:
    """A table's deck, and the results that it has given."""

    def __init__(self, rules: PuntoBancoRules, rng: Random) -> None:
        self.rules = rules
        self.deck = Deck(rng, rules.decks)
        self.winners: list[Side] = []
        """The results that the roads show."""

    @property
    def next_shoe(self) -> Counts:
        """The cards that the next round will be dealt from."""
        if self._shuffle_is_due or not self.deck:
            return full_shoe(self.rules.decks)
        return count_points(self.deck)

    def shuffle_if_due(self) -> bool:
        """Shuffle and clear the roads if the rules call for it, and say whether they did."""
        due = self._shuffle_is_due
        if due:
            self.deck.reset()
            self.winners = []
        return due

    def deal(self, bets: Sequence[Bet] = ()) -> Round:
        """Play a whole round. With no bets it is a free hand."""
        for bet in bets:
            check_bet(bet.player, bet.amount)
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
        outcomes = tuple(self._settle(bet, winner) for bet in bets)
        played = Round(tuple(player), tuple(banker), winner, outcomes, self.deck.ran_out)
        self.deck.end_round()
        return played

    @property
    def _shuffle_is_due(self) -> bool:
        return len(self.deck) < self.rules.shuffle_below

    def _settle(self, bet: Bet, winner: Side) -> Outcome:
        net = bet.amount * self.rules.payoff(bet.side, winner)
        return Outcome(bet.player.name, net, won=net > ZERO)
