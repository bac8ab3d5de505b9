"""A Blackjack table's shoe, seats and turns."""

from collections.abc import Sequence
from random import Random

from casino_tui.cards import Deck
from casino_tui.cards.card import count_points
from casino_tui.errors import Refusal
from casino_tui.games.blackjack.hand import HALF, BlackjackHand, Seat
from casino_tui.games.blackjack.rules import MOST_HANDS, BlackjackRules, Move, cut_card
from casino_tui.games.blackjack.views import HandView, SeatView, TableView
from casino_tui.money import Money
from casino_tui.player import Outcome, Player, check_bet

# Looking a member up on its enum is slow enough to show in a simulation.
STAND, HIT, DOUBLE, SPLIT, SURRENDER, INSURE, DECLINE = Move


class BlackjackGame:
    """Rounds of Blackjack from one shoe.

    `deal`, `play` and `stand_all` return the table as it stood after each step that they took.
    A game that is not `watched` saves that work and returns nothing.
    """

    def __init__(self, rules: BlackjackRules, rng: Random, *, watched: bool = True) -> None:
        self.rules = rules
        self.shoe = Deck(rng, rules.decks)
        self.seats: list[Seat] = []
        self.dealer = BlackjackHand()
        self.turn: tuple[int, int] | None = None
        """The seat and the hand that must decide, while a round is open."""
        self.offering_insurance = False
        self.result: tuple[Outcome, ...] | None = None
        """One outcome for each seat, once the round is decided."""
        self._watched = watched
        self._hole_is_hidden = False
        self._steps: list[TableView] = []

    @property
    def seat(self) -> Seat:
        """The seat whose turn it is."""
        assert self.turn is not None
        return self.seats[self.turn[0]]

    @property
    def hand(self) -> BlackjackHand:
        """The hand in play."""
        assert self.turn is not None
        seat, hand = self.turn
        return self.seats[seat].hands[hand]

    def shuffle_if_due(self) -> bool:
        """Between rounds, shuffle once three quarters are dealt, and say whether that happened."""
        shoe = self.shoe
        due = self.turn is None and (shoe.ran_out or len(shoe) <= cut_card(shoe.packs))
        if due:
            shoe.reset()
        return due

    def deal(self, bets: Sequence[tuple[Player, Money]]) -> list[TableView]:
        """Open a round, and play it as far as the first decision."""
        if self.turn is not None:
            raise Refusal("The last round is not finished.")
        if not bets:
            raise Refusal("A round needs a bet.")
        for player, bet in bets:
            check_bet(player, bet)
        self.shuffle_if_due()
        self.shoe.end_round()
        self.seats = [Seat(player, bet, [BlackjackHand((), bet)]) for player, bet in bets]
        self.dealer = BlackjackHand()
        self.result = None
        self._steps = []
        self._hole_is_hidden = True
        for _ in range(2):
            for seat in self.seats:
                self._draw(seat.hands[0])
            self._draw(self.dealer)
        if self.dealer[0].points == 1:
            self._offer_insurance(0)
        else:
            self._peek()
        return self._steps_taken()

    def refusal(self, move: Move) -> str | None:
        """Why a move is not allowed now, or None if it is."""
        if self.turn is None:
            return "No hand is in play."
        if self.offering_insurance:
            return None if move is INSURE or move is DECLINE else "Answer the offer first."
        if move is STAND or move is HIT:
            return None
        seat, hand = self.seat, self.hand
        if move is DOUBLE:
            if len(hand) > 2:
                return "Only a hand's first two cards can be doubled."
            if hand.from_split and not self.rules.double_after_split:
                return "This table allows no double after a split."
            return _shortfall("Doubling", seat)
        if move is SPLIT:
            if not hand.is_pair:
                return "Only two cards of equal value can be split."
            if len(seat.hands) == MOST_HANDS:
                return "Four hands is the most."
            return _shortfall("Splitting", seat)
        if move is SURRENDER:
            if not self.rules.surrender:
                return "This table has no surrender."
            if hand.from_split:
                return "A split hand cannot be surrendered."
            return "Surrender is only the first decision." if len(hand) > 2 else None
        return "Insurance is not on offer."

    def legal_moves(self) -> list[Move]:
        """The moves that are allowed now."""
        return [move for move in Move if self.refusal(move) is None]

    def play(self, move: Move) -> list[TableView]:
        """Make a move, and play on as far as the next decision."""
        move = move if type(move) is Move else Move(move)  # A program may pass "hit".
        if reason := self.refusal(move):
            raise Refusal(reason)
        assert self.turn is not None
        seat_index, hand_index = self.turn
        seat = self.seats[seat_index]
        hand = seat.hands[hand_index]
        self._steps = []
        if self.offering_insurance:
            if move is INSURE and self._gets_even_money(seat):
                hand.took_even_money = True
            elif move is INSURE:
                seat.insurance = seat.bet * HALF
            self._offer_insurance(seat_index + 1)
            return self._steps_taken()

        if move is HIT:
            self._draw(hand)
        elif move is DOUBLE:
            hand.stake += seat.bet
            self._draw(hand)
        elif move is SURRENDER:
            hand.surrendered = True
        elif move is SPLIT:
            sibling = BlackjackHand([hand[1]], seat.bet)
            hand.remove(hand[1])
            hand.from_split = sibling.from_split = True
            seat.hands.insert(hand_index + 1, sibling)
            self._show()
        goes_on = move is HIT or move is SPLIT
        self._find_turn(seat_index, hand_index if goes_on else hand_index + 1)
        return self._steps_taken()

    def stand_all(self) -> list[TableView]:
        """Finish the round for people who are leaving: decline insurance and stand every hand."""
        steps = []
        while self.turn is not None:
            steps += self.play(DECLINE if self.offering_insurance else STAND)
        return steps

    def view(self) -> TableView:
        """The table as the players see it now."""
        dealer = list(self.dealer)
        hidden = dealer[1:] if self._hole_is_hidden else []
        if self.result is None:
            seats = tuple(map(SeatView.of, self.seats))
        else:
            seats = tuple(SeatView.paid(seat, self.dealer, self.rules) for seat in self.seats)
        return TableView(
            dealer=HandView.of(BlackjackHand(dealer[:1] if hidden else dealer)),
            hole_is_hidden=bool(hidden),
            seats=seats,
            turn=self.turn,
            unseen=count_points([*self.shoe, *hidden]),
            cards_left=len(self.shoe),
        )

    def _gets_even_money(self, seat: Seat) -> bool:
        return seat.hands[0].is_blackjack and self.rules.offers_even_money

    def _offer_insurance(self, first_seat: int) -> None:
        for index in range(first_seat, len(self.seats)):
            seat = self.seats[index]
            if self._gets_even_money(seat) or seat.spare >= seat.bet * HALF:
                self.turn, self.offering_insurance = (index, 0), True
                return
        self.offering_insurance = False
        self._peek()

    def _peek(self) -> None:
        if self.dealer.is_blackjack:
            self._finish()
        else:
            self._find_turn(0, 0)

    def _find_turn(self, first_seat: int, first_hand: int) -> None:
        """Stop at the first hand from here on that has a decision to make."""
        for seat_index in range(first_seat, len(self.seats)):
            hands = self.seats[seat_index].hands
            for hand_index in range(first_hand, len(hands)):
                hand = hands[hand_index]
                self.turn = seat_index, hand_index
                if hand.from_split and len(hand) == 1:
                    self._draw(hand)
                if hand.total < 21 and not (hand.from_split and hand[0].points == 1):
                    return
            first_hand = 0
        self._finish()

    def _finish(self) -> None:
        self.turn = None
        self._hole_is_hidden = False
        self._show()
        dealer, rules = self.dealer, self.rules
        if any(hand.awaits_dealer for seat in self.seats for hand in seat.hands):
            # Softness matters only at 17, and working it out shows in a simulation.
            while rules.dealer_draws(total := dealer.total, total == 17 and dealer.is_soft):
                self._draw(dealer)
        outcomes = []
        for seat in self.seats:
            net = seat.net(dealer, rules)
            outcomes.append(Outcome(seat.player.name, net, net.cents > 0))
        self.result = tuple(outcomes)

    def _draw(self, hand: BlackjackHand) -> None:
        hand.add(self.shoe.deal())
        if self._watched:
            self._show()

    def _show(self) -> None:
        if self._watched and (view := self.view()) not in self._steps[-1:]:
            self._steps.append(view)

    def _steps_taken(self) -> list[TableView]:
        self._show()
        return self._steps


def _shortfall(action: str, seat: Seat) -> str | None:
    missing = seat.staked.cents + seat.bet.cents - seat.player.balance.cents
    return f"{action} needs {Money(missing)} more." if missing > 0 else None
