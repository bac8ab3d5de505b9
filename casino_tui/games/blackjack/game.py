"""A Blackjack table's shoe, seats and turns."""

from collections.abc import Sequence
from random import Random

from casino_tui.cards import PACK, Card, Deck, count_points
from casino_tui.errors import Refusal
from casino_tui.games.blackjack.bets import EXTRA_SPOTS, PAYS, SPOTS, side_bet_edge
from casino_tui.games.blackjack.hand import (
    HALF,
    BlackjackHand,
    HandView,
    Seat,
    SeatView,
    TableView,
    seats_for,
)
from casino_tui.games.blackjack.house_edges import full_shoe_edge
from casino_tui.games.blackjack.rules import (
    DECLINE,
    DOUBLE,
    HIT,
    INSURE,
    SPLIT,
    STAND,
    SURRENDER,
    BlackjackRules,
    Move,
    cut_card,
)
from casino_tui.money import ZERO, Money
from casino_tui.player import Outcome, name_key
from casino_tui.rounds import Dealt, Entrant, Event, Moved, Paid, Result, Step, Turned, TurnPassed
from casino_tui.rounds.game import Holder, by_account, check_stakes

DEALER = "dealer"


class BlackjackGame:
    """Rounds of Blackjack from one shoe.

    A game that is not `watched` is a simulator's: to save time, it trusts the stakes that it is
    given, and `start` and `act` return no steps.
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
        """One outcome for each account, once the round is decided."""
        self._watched = watched
        self._hole_is_hidden = False
        self._steps: list[Step[TableView]] = []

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

    @property
    def actor(self) -> str | None:
        """The name of the player whose turn it is."""
        return self.seat.player.name if self.turn else None

    @property
    def terms(self) -> str:
        """The rules in a line."""
        return str(self.rules)

    @property
    def results(self) -> tuple[Result, ...] | None:
        """Each account's part in the round, once it is decided."""
        return None if self.result is None else tuple(map(self._result_of, self.result))

    @property
    def next_cards(self) -> Sequence[Card]:
        """Between rounds, the cards that the next one will be dealt from."""
        return PACK * self.rules.decks if self.shuffle_is_due else tuple(self.shoe)

    @property
    def shuffle_is_due(self) -> bool:
        """Whether the round is over, and the cut card reached."""
        shoe = self.shoe
        return self.turn is None and (
            shoe.ran_out or len(shoe) <= cut_card(shoe.packs, self.rules.penetration)
        )

    def house_edge(self, spot: str) -> float:
        """What a bet on a fresh shoe loses on average, played perfectly."""
        if spot in PAYS:
            return float(side_bet_edge(spot, PACK * self.rules.decks))
        return full_shoe_edge(self.rules)

    def shuffle_if_due(self) -> bool:
        """Between rounds, shuffle once the cut card is reached, and say whether that happened."""
        if due := self.shuffle_is_due:
            self.shoe.reset()
        return due

    def start(self, entrants: Sequence[Entrant]) -> list[Step[TableView]]:
        """Open a round with a seat for each hand, and play it as far as the first decision."""
        if self._watched:
            check_stakes(entrants, (*SPOTS, *EXTRA_SPOTS))
        seats = seats_for(entrants)
        if self.turn is not None:
            raise Refusal("The last round is not finished.")
        if not seats:
            raise Refusal("A round needs a bet.")
        self.shuffle_if_due()
        self.shoe.end_round()
        self.seats = seats
        self.dealer = BlackjackHand()
        self.result = None
        self._steps = []
        self._hole_is_hidden = self.rules.hole_card
        for is_first in (True, False):
            for index, seat in enumerate(seats):
                self._draw(seat.hands[0], index)
            if is_first or self.rules.hole_card:
                self._draw(self.dealer, DEALER)
        for seat in seats:
            if seat.side_bets:
                seat.side_bets = [
                    bet.on(list(seat.hands[0]), self.dealer[0]) for bet in seat.side_bets
                ]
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
        seat = self.seats[self.turn[0]]
        points = [card.points for card in seat.hands[self.turn[1]]]
        reason = self.rules.refusal(move, points, len(seat.hands))
        if not reason and (move is DOUBLE or move is SPLIT) and seat.bet > (spare := seat.spare):
            return f"{'Doubling' if move is DOUBLE else 'Splitting'} needs {seat.bet - spare} more."
        return reason

    def legal_moves(self) -> list[Move]:
        """The moves that are allowed now."""
        return [move for move in Move if self.refusal(move) is None]

    def extra_stake(self, move: Move) -> Money:
        """What a legal move puts on the table."""
        if move == INSURE and not self._gets_even_money(self.seat):
            return self.seat.bet * HALF
        return self.seat.bet if move in (DOUBLE, SPLIT) else ZERO

    def act(self, move: Move) -> list[Step[TableView]]:
        """Make a move, and play on as far as the next decision."""
        move = move if type(move) is Move else Move(move)  # A program may pass "hit".
        if reason := self.refusal(move):
            raise Refusal(reason)
        assert self.turn is not None
        self._steps = []
        if self.offering_insurance:
            self._answer_the_offer(move, self.turn[0])
        else:
            self._play_the_hand(move, *self.turn)
        return self._steps_taken()

    def parting_move(self) -> Move:
        """Someone who leaves declines insurance and stands."""
        return DECLINE if self.offering_insurance else STAND

    def every_card(self) -> list[Card]:
        """The shoe, the discards and the hands, unless a shuffle has taken those back."""
        hands = [self.dealer, *(hand for seat in self.seats for hand in seat.hands)]
        held = [card for hand in hands for card in hand] if self.shoe.on_table else []
        return [*self.shoe, *self.shoe.discards, *held]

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

    def _answer_the_offer(self, move: Move, index: int) -> None:
        seat = self.seats[index]
        if move is INSURE and self._gets_even_money(seat):
            seat.hands[0].took_even_money = True
        elif move is INSURE:
            seat.insurance = seat.bet * HALF
        self._tell_of(move, index)
        self._offer_insurance(index + 1)

    def _play_the_hand(self, move: Move, seat_index: int, hand_index: int) -> None:
        seat = self.seats[seat_index]
        hand = seat.hands[hand_index]
        if move is DOUBLE:
            hand.stake += seat.bet
        elif move is SURRENDER:
            hand.surrendered = True
        elif move is SPLIT:
            sibling = BlackjackHand([hand[1]], seat.bet)
            hand.remove(hand[1])
            hand.from_split = sibling.from_split = True
            seat.hands.insert(hand_index + 1, sibling)
        self._tell_of(move, seat_index)
        if move is HIT or move is DOUBLE:
            self._draw(hand, seat_index)
        goes_on = move is HIT or move is SPLIT
        self._find_turn(seat_index, hand_index if goes_on else hand_index + 1)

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
                    self._draw(hand, seat_index)
                is_split_ace = hand.from_split and hand[0].points == 1
                if hand.total < 21 and (not is_split_ace or self.refusal(SPLIT) is None):
                    return
            first_hand = 0
        self._finish()

    def _finish(self) -> None:
        self.turn = None
        self._hole_is_hidden = False
        dealer, rules = self.dealer, self.rules
        if not rules.hole_card:
            self._draw(dealer, DEALER)
        elif self._watched:
            self._tell(Turned(DEALER, dealer[1]))
        if any(hand.awaits_dealer for seat in self.seats for hand in seat.hands):
            # Softness matters only at 17, and working it out shows in a simulation.
            while rules.dealer_draws(total := dealer.total, total == 17 and dealer.is_soft):
                self._draw(dealer, DEALER)
        self.result = by_account([(seat.player, seat.net(dealer, rules)) for seat in self.seats])

    def _result_of(self, outcome: Outcome) -> Result:
        """One account's part in the round, at however many seats."""
        dealer, rules, key = self.dealer, self.rules, name_key(outcome.name)
        own = [seat for seat in self.seats if name_key(seat.player.name) == key]
        hands = [HandView.paid(hand, dealer, rules) for seat in own for hand in seat.hands]
        cards = "; ".join(" | ".join(map(str, seat.hands)) for seat in own)
        return Result(
            outcome,
            cards=f"{cards}, Dealer {dealer}",
            bets=tuple(line for seat in own for line in seat.bet_lines(dealer, rules)),
            remark=", ".join(hand.status for hand in hands),
        )

    def _draw(self, hand: BlackjackHand, holder: Holder) -> None:
        card = self.shoe.deal()
        hand.add(card)
        if self._watched:
            is_hole = hand is self.dealer and len(hand) == 2 and self._hole_is_hidden
            self._tell(Dealt(holder, None if is_hole else card))

    def _tell_of(self, move: Move, seat: int) -> None:
        if self._watched:
            self._tell(Moved(seat, move))

    def _tell(self, event: Event) -> None:
        self._steps.append(Step(event, self.view()))

    def _steps_taken(self) -> list[Step[TableView]]:
        if self._watched and self.turn:
            self._tell(TurnPassed(self.turn[0]))
        elif self._watched:
            for index, seat in enumerate(self.seats):
                for line in seat.bet_lines(self.dealer, self.rules):
                    self._tell(Paid(index, line.spot, line.net))
        return self._steps
