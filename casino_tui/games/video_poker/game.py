"""A video poker machine: a deal, a hold and a draw."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from casino_tui.cards import Card, Deck, Pile
from casino_tui.errors import Refusal
from casino_tui.games.video_poker.rules import HAND_SIZE, HOLDS, SPOTS, HandRank, Hold, PayTable
from casino_tui.money import ZERO, Money
from casino_tui.rounds import BetLine, Dealt, Entrant, Moved, Paid, Result, Step, TurnPassed
from casino_tui.rounds.game import by_account, check_stakes


class MachineView(NamedTuple):
    """The machine at one moment."""

    cards: tuple[Card | None, ...] = (None,) * HAND_SIZE
    """None is a place whose card is still to come."""
    bet: Money = ZERO
    held: Hold = HOLDS[0]
    made: HandRank | None = None
    """What the cards make, while there are five."""
    paid: Money | None = None
    """With the stake included, once the hand is over."""

    @property
    def verdict(self) -> str:
        """How the hand ended, in words."""
        return f"{self.made} pays {self.paid}" if self.paid else "These cards do not pay"


class VideoPokerGame:
    """Hand after hand for one player, each from a freshly shuffled deck."""

    def __init__(self, paytable: PayTable, rng: Random) -> None:
        self.paytable = paytable
        self.deck = Deck(rng)
        self.dealt: tuple[Card, ...] = ()
        """The first five cards of this hand, or of the last."""
        self.actor: str | None = None
        self.results: tuple[Result, ...] | None = None
        self._entrant: Entrant | None = None
        self._view = MachineView()

    @property
    def terms(self) -> str:
        """The pay table's name."""
        return str(self.paytable)

    def house_edge(self, spot: str) -> float:
        """What a bet loses on average, played perfectly."""
        return 1 - self.paytable.perfect_return

    def shuffle_if_due(self) -> bool:
        """Between hands, put the cards back."""
        if due := bool(self.deck.on_table) and self.actor is None:
            self.deck.return_dealt()
        return due

    def start(self, entrants: Sequence[Entrant]) -> list[Step[MachineView]]:
        """Deal five cards."""
        check_stakes(entrants, SPOTS)
        if self.actor:
            raise Refusal("The last hand is not finished.")
        if len(entrants) != 1 or not entrants[0].stakes:
            raise Refusal("A machine takes one player's bet.")
        self.shuffle_if_due()
        self._entrant, self.actor, self.results = entrants[0], entrants[0].player.name, None
        bet = Money.sum(stake.amount for stake in self._entrant.stakes)
        steps = self._fill([None] * HAND_SIZE, bet, HOLDS[0])
        self.dealt = tuple(self.deck.on_table)
        return [*steps, Step(TurnPassed(0), self._view)]

    def legal_moves(self) -> list[Hold]:
        """Any of the 32 holds, once the cards are dealt."""
        return list(HOLDS) if self.actor else []

    def refusal(self, move: Hold) -> str | None:
        """Why a hold cannot be made now, or None if it can."""
        if self.actor is None:
            return "No hand is in play."
        return None if 0 <= move < len(HOLDS) else "A hand has five cards."

    def act(self, move: Hold) -> list[Step[MachineView]]:
        """Keep some cards, replace the others from left to right, and pay."""
        if reason := self.refusal(move):
            raise Refusal(reason)
        assert self._entrant is not None
        hold, bet = Hold(move), self._view.bet
        kept = [card if card in hold.of(self.dealt) else None for card in self.dealt]
        steps = [Step(Moved(0, hold), MachineView(tuple(kept), bet, hold))]
        steps += self._fill(kept, bet, hold)
        cards = list(filter(None, kept))
        made = self.paytable.judge(cards)
        pay = self.paytable.pays.get(made, 0)
        self._view = MachineView(tuple(cards), bet, hold, made, bet * pay)

        lines = tuple(BetLine(s.spot, s.amount, s.amount * (pay - 1)) for s in self._entrant.stakes)
        [outcome] = by_account([(self._entrant.player, line.net) for line in lines])
        told = f"{Pile(cards)}, from {Pile(self.dealt)}"
        self.actor, self.results = None, (Result(outcome, told, lines, made.value),)
        return steps + [Step(Paid(0, line.spot, line.net), self._view) for line in lines]

    def parting_move(self) -> Hold:
        """Someone who leaves makes the best hold. This loads NumPy."""
        from casino_tui.games.video_poker.holds import hold_values

        return hold_values(self.paytable, self.dealt)[0].hold

    def view(self) -> MachineView:
        """The machine as it is now."""
        return self._view

    def every_card(self) -> list[Card]:
        """The deck, and those that this hand has taken from it."""
        return [*self.deck, *self.deck.on_table]

    def _fill(self, places: list[Card | None], bet: Money, held: Hold) -> list[Step[MachineView]]:
        steps = []
        for place in (place for place, card in enumerate(places) if card is None):
            places[place] = card = self.deck.deal()
            made = None if None in places else self.paytable.judge(list(filter(None, places)))
            self._view = MachineView(tuple(places), bet, held, made)
            steps.append(Step(Dealt(0, card), self._view))
        return steps
