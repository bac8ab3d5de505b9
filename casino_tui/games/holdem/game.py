"""A hand of Hold'em. pokerkit judges the betting, the pots and the showdown, on our own cards."""

import warnings
from collections.abc import Iterable, Sequence
from enum import Enum, auto
from random import Random
from typing import NamedTuple

from pokerkit import Automation, Mode, NoLimitTexasHoldem, State

from casino_tui.cards import Card, Deck, Pile
from casino_tui.cast import Contestant
from casino_tui.errors import Refusal
from casino_tui.games.holdem.equity import equities
from casino_tui.games.holdem.hands import TO_POKERKIT, JudgedOnce, made_hand
from casino_tui.games.holdem.info import SPOTS
from casino_tui.games.holdem.view import (
    MOST_SEATS,
    Action,
    HoldemMove,
    HoldemView,
    Play,
    PokerSeat,
    Position,
    Pot,
    Read,
    Street,
)
from casino_tui.money import ZERO, Money
from casino_tui.player import Outcome, Player
from casino_tui.rounds import (
    BetLine,
    Dealt,
    Entrant,
    Event,
    Judged,
    Moved,
    Paid,
    Result,
    Stake,
    Step,
    Turned,
    TurnPassed,
)
from casino_tui.rounds.game import ALL_IN_LUCK, check_stakes

BOARD, TABLE = "board", "table"


class Happening(Enum):
    """What the rules do between the players' moves."""

    BLINDS_POSTED = auto()
    BETS_GATHERED = auto()
    HAND_THROWN_AWAY = auto()
    POTS_AWARDED = auto()


class Arrangement(NamedTuple):
    """What a hand needs beside its entrants. Each sequence is by seat, and may be left empty."""

    big_blind: int = 2
    rivals: Sequence[Contestant | None] = ()
    reads: Sequence[Read] = ()
    dice: int = 0
    """It seeds the rivals' mixed choices, so that a hand that is played again goes the same way."""


def entrant(name: str, stack: int) -> Entrant:
    """A seat that has no account, only a stack."""
    chips = Money.dollars(stack)
    return Entrant(Player(name, chips), (Stake(SPOTS[0].id, chips),))


class _Rules(NoLimitTexasHoldem):
    hand_types = (JudgedOnce,)


class HoldemGame:
    """The entrants come in order from the seat after the button, and each stakes a whole stack."""

    most_seats = MOST_SEATS

    def __init__(self, rng: Random, stacked: Sequence[Card] = ()) -> None:
        self._rng, self.deck = rng, Deck(rng)
        self.deck.move_to_top(stacked)
        self.arrangement = Arrangement()
        self.results: tuple[Result, ...] | None = None
        self._view = HoldemView()
        self.coaches_friends = False
        """Whether the coach rules on people's choices even if there are several people."""
        self._names: list[str] = []
        """The entrants'. In a hand that was left open, a rival's is not that of its seat."""
        self._holes: list[list[Card]] = []
        self._steps: list[Step[HoldemView]] = []

    @property
    def terms(self) -> str:
        """The rules in a line, for the history."""
        return HoldemView(big_blind=self.arrangement.big_blind).terms

    @property
    def actor(self) -> str | None:
        """The name of whoever must decide."""
        return self._names[self._view.position.seat] if self._view.position else None

    def shuffle_if_due(self) -> bool:
        """Every hand has a fresh deck, so a shuffle is never news."""
        return False

    def house_edge(self, spot: str) -> float:
        """The house takes nothing."""
        return 0.0

    def view(self) -> HoldemView:
        """The table as everybody sees it."""
        return self._view

    def hole(self, seat: int) -> tuple[Card, ...]:
        """A seat's own two cards, which only it may be shown."""
        return tuple(self._holes[seat])

    def every_card(self) -> Iterable[Card]:
        """The deck, in the order in which it is dealt."""
        return [*self.deck.on_table, *self.deck]

    def start(self, entrants: Sequence[Entrant]) -> list[Step[HoldemView]]:
        """Post the blinds, and deal."""
        check_stakes(entrants, SPOTS)
        if not 2 <= len(entrants) <= self.most_seats:
            raise Refusal(f"Hold'em is for 2 to {self.most_seats} players.")
        if self.deck.on_table:
            self.deck = Deck(self._rng)
        big_blind, rivals, reads, _ = self.arrangement
        self._names = [each.player.name for each in entrants]
        stacks = [each.stakes[0].amount.whole_dollars for each in entrants]
        self._holes, self.results, count = [[] for _ in entrants], None, len(entrants)
        rivals, reads = rivals or [None] * count, reads or [Read()] * count
        seats = (
            PokerSeat(*(rival or Contestant(name)), read, stack)
            for name, stack, rival, read in zip(self._names, stacks, rivals, reads, strict=True)
        )
        self._view = HoldemView(tuple(seats), big_blind)
        automated = (
            Automation.ANTE_POSTING,
            Automation.BLIND_OR_STRADDLE_POSTING,
            Automation.RUNOUT_COUNT_SELECTION,
        )
        # A tournament's mode would refuse a fold when a check is free.
        rules = _Rules(automated, *self.forced_bets(), mode=Mode.CASH_GAME)
        self._state: State = rules(stacks, count)
        if self._state.can_collect_bets():  # The antes.
            self._state.collect_bets()
            self._view = self._view._replace(pots=self._pots())
        self._count_the_chips()
        self._tell(Judged(TABLE, Happening.BLINDS_POSTED))
        for seat in 2 * ([1, 0] if count == 2 else list(range(count))):
            self._holes[seat].append(self.deck.deal())
            self._change(seat, cards=(None,) * len(self._holes[seat]))
            self._tell(Dealt(seat, None))
        for seat, hole in enumerate(self._holes):
            self._state.deal_hole([TO_POKERKIT[card] for card in hole], seat)
        self._first_to_act = self._state.actor_index or 0
        return self._play_on()

    def forced_bets(self) -> tuple[bool, Sequence[int], Sequence[int], int]:
        """For pokerkit: whether antes are trimmed, the antes, the blinds and the least bet."""
        big_blind = self.arrangement.big_blind
        return True, (0,), (big_blind // 2, big_blind), big_blind

    def shows(self, seat: int) -> bool | None:
        """A rival always shows, to be learned from. None leaves it to whether the hand can win."""
        return True if self._view.seats[seat].style else None

    def legal_moves(self) -> list[HoldemMove]:
        """With the usual raises, though any amount in the view's `raises_to` is allowed."""
        moves: list[HoldemMove] = [Play.FOLD, Play.CALL, *self._view.usual_raises]
        return [move for move in dict.fromkeys(moves) if not self.refusal(move)]

    def refusal(self, move: HoldemMove) -> str | None:
        """Why a move is not allowed now, or None if it is."""
        view, position = self._view, self._view.position
        if position is None:
            return "No hand is in play."
        can_bet = [at for at in view.still_in if view.seats[at].stack]
        if move is Play.FOLD and not position.owed and len(can_bet) == 1:
            # pokerkit would leave a side pot that nobody could win.
            return "Nobody is left to bet against you, so check."
        if isinstance(move, Play) or move in view.raises_to:
            return None
        if view.raises_to:
            what = "raise to" if position.bet + position.owed else "bet"
            least, most = (Money.dollars(view.raises_to[end]) for end in (0, -1))
            if least == most:
                return f"You can only {what} {most}, which is all that you have."
            return f"You can {what} any whole amount from {least} up to {most}."
        if position.owed == view.seats[position.seat].stack:
            return "A call takes all that you have, so you cannot raise."
        if all(
            view.seats[at].stack + view.seats[at].bet <= position.bet + position.owed
            for at in view.still_in
            if at != position.seat
        ):
            return "Nobody could put in any more, so you cannot raise."
        return "That all-in was less than a full raise, so you cannot raise again."

    def act(self, move: HoldemMove) -> list[Step[HoldemView]]:
        """Make a move, and play on as far as the next decision."""
        if refusal := self.refusal(move):
            raise Refusal(refusal)
        state, position = self._state, self._view.turn
        if move is Play.FOLD:
            with warnings.catch_warnings(action="ignore"):  # It warns if a check was free.
                state.fold()
            self._change(position.seat, is_in=False, cards=())
        elif move is Play.CALL:
            state.check_or_call()
        else:
            state.complete_bet_or_raise_to(move)
        action = Action(position, move, not state.stacks[position.seat], self._view.raises_to)
        self._view = self._view._replace(
            actions=(*self._view.actions, action), position=None, raises_to=range(0)
        )
        self._count_the_chips()
        self._tell(Moved(position.seat, move))
        return self._play_on()

    def parting_move(self) -> HoldemMove:
        """Someone who leaves checks where that is free, and otherwise folds."""
        return Play.FOLD if self._view.position and self._view.position.owed else Play.CALL

    def _play_on(self) -> list[Step[HoldemView]]:
        state = self._state
        while state.status and state.actor_index is None:
            if state.can_collect_bets():
                self._gather_the_bets()
            elif state.can_burn_card():
                self._deal_the_board()
            elif (seat := state.showdown_index) is not None:
                self._show_down(seat)
            elif state.can_kill_hand():
                state.kill_hand()
            else:
                self._award_the_pots()
        if (seat := state.actor_index) is not None:
            least = state.min_completion_betting_or_raising_to_amount
            most = state.stacks[seat] + state.bets[seat]
            self._view = self._view._replace(
                position=self._position_of(seat),
                raises_to=range(0) if least is None else range(least, most + 1),
            )
        self._tell(TurnPassed(state.actor_index))
        steps, self._steps = self._steps, []
        return steps

    def _gather_the_bets(self) -> None:
        """The part of a bet that nobody has matched goes back to its owner."""
        self._state.collect_bets()
        matched = sorted(seat.bet for seat in self._view.seats)[-2]
        for at, seat in enumerate(self._view.seats):
            back = max(seat.bet - matched, 0)
            self._change(at, bet=0, stack=seat.stack + back, put_in=seat.put_in - back)
        self._view = self._view._replace(pots=self._pots())
        self._tell(Judged(TABLE, Happening.BETS_GATHERED))

    def _pots(self) -> tuple[Pot, ...]:
        if len(still_in := self._view.still_in) == 1:
            return (Pot(sum(seat.put_in for seat in self._view.seats), tuple(still_in)),)
        return tuple(Pot(pot.amount, pot.player_indices) for pot in self._state.pots)

    def _deal_the_board(self) -> None:
        self._state.burn_card("??")  # pokerkit insists, but no card leaves our deck.
        cards = [self.deck.deal() for _ in range(1 if self._view.board else Street.FLOP)]
        self._state.deal_board([TO_POKERKIT[card] for card in cards])
        for card in cards:
            self._view = self._view._replace(board=(*self._view.board, card))
            self._tell(Dealt(BOARD, card))

    def _show_down(self, seat: int) -> None:
        if self._state.show_or_muck_hole_cards(self.shows(seat)).hole_cards:
            self._change(seat, cards=self.hole(seat))
            self._tell(Turned(seat, self.hole(seat)))
        else:
            self._change(seat, is_in=False, cards=())
            self._tell(Judged(seat, Happening.HAND_THROWN_AWAY))

    def _award_the_pots(self) -> None:
        state, pots, awarded = self._state, self._view.pots, []
        while state.can_push_chips():
            amounts = state.push_chips().amounts
            awarded.append(Pot(sum(amounts), tuple(at for at, won in enumerate(amounts) if won)))
        while state.can_pull_chips():
            state.pull_chips()
        if len(self._view.still_in) == 1:
            awarded = [Pot(sum(pot.amount for pot in self._view.pots), tuple(self._view.still_in))]
        for at, seat in enumerate(self._view.seats):
            self._change(at, stack=state.stacks[at], won=state.stacks[at] - seat.stack)
        self._view = self._view._replace(pots=(), awarded=tuple(awarded))
        self._tell(Judged(TABLE, Happening.POTS_AWARDED))
        self.results = tuple(self._result_of(at, pots) for at in range(len(self._names)))
        for at, result in enumerate(self.results):
            for bet in result.bets:
                self._tell(Paid(at, bet.spot, bet.net))

    def _result_of(self, at: int, pots: Sequence[Pot]) -> Result:
        view, seat = self._view, self._view.seats[at]
        net, put_in = Money.dollars(seat.won - seat.put_in), Money.dollars(seat.put_in)
        if at in view.folded:
            remark = "folded"
        elif seat.won and None in seat.cards:
            remark = "everyone else folded"
        else:
            remark = f"{'won' if seat.won else 'lost'} with {made_hand(self.hole(at), view.board)}"
        board = f" on {Pile(view.board)}" if view.board else ""
        luck = self._all_in_luck(at, pots)
        lines = BetLine(SPOTS[0].id, put_in, net - luck), BetLine(ALL_IN_LUCK, ZERO, luck)
        return Result(
            Outcome(self._names[at], net, net.cents > 0),
            f"{Pile(self.hole(at))}{board}, {remark}",
            lines if luck else lines[:1],
            remark,
            risked=put_in,
        )

    def _all_in_luck(self, at: int, pots: Sequence[Pot]) -> Money:
        """What a person won beyond their share by the chances, if cards came after the betting."""
        view, seat = self._view, self._view.seats[at]
        board = view.board[: view.actions[-1].position.street] if view.actions else ()
        if seat.style or not (seat.is_in and any(seat.cards)) or len(board) == Street.RIVER:
            return ZERO
        fair = sum(
            pot.amount * equities([*map(self.hole, pot.seats)], board)[pot.seats.index(at)]
            for pot in pots
            if at in pot.seats
        )
        return Money(round(100 * (seat.won - fair)))

    def _position_of(self, seat: int) -> Position:
        view, count = self._view, len(self._view.seats)
        street, seats = Street(len(view.board)), view.seats
        first = 0 if view.board else self._first_to_act
        order = sorted(view.still_in, key=lambda at: (at - first) % count)
        later = order[order.index(seat) + 1 :]
        raises = [each.position for each in view.actions if isinstance(each.move, int)]
        leader = raises[-1].seat if raises else None
        return Position(
            street,
            seat,
            view.big_blind,
            pot=sum(each.put_in for each in seats),
            bet=seats[seat].bet,
            owed=self._state.checking_or_calling_amount or 0,
            raises=sum(each.street is street for each in raises),
            others=len(order) - 1,
            later=len(later),
            lead=(leader == seat) - (leader in later),
            dealt_in=count,
        )

    def _count_the_chips(self) -> None:
        stacks, bets = self._state.stacks, self._state.bets
        for at, seat in enumerate(self._view.seats):
            if paid := seat.stack - stacks[at]:
                self._change(at, stack=seat.stack - paid, bet=bets[at], put_in=seat.put_in + paid)

    def _change(self, at: int, **fields: object) -> None:
        self._view = self._view.with_seat(at, **fields)

    def _tell(self, event: Event) -> None:
        self._steps.append(Step(event, self._view))
