"""What is on the Blackjack felt."""

from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from functools import partial

from casino_tui.cards import Card
from casino_tui.games.blackjack import BlackjackRules, Move
from casino_tui.games.blackjack.hand import BlackjackHand, HandView, SeatView, TableView
from casino_tui.games.blackjack.rules import cut_card
from casino_tui.money import ZERO, Money
from casino_tui.play.seats import Guest, Wager
from casino_tui.player import name_key
from casino_tui.rounds import Dealt, Moved, Step, Turned
from casino_tui.ui.table.chips import Rack
from casino_tui.ui.table.furniture import Shoe
from casino_tui.ui.table.moments import Moment
from casino_tui.ui.table.moving import Shot


@dataclass(frozen=True)
class BlackjackPlace:
    """One seat, as it is shown."""

    seat: SeatView
    balance: Money | None
    """A computer has none."""
    in_play: int | None = None
    """The hand whose turn it is."""
    extras: Money = ZERO
    """Before the deal, what is on the guest's other spots."""

    @property
    def key(self) -> Hashable:
        """What tells this seat from all others."""
        return self.seat.name, self.seat.spot

    def card_keys(self, hand: int) -> list[Hashable]:
        """What tells a hand's cards from all others, also once a split has moved one."""
        hands, seen, keys = self.seat.hands, Counter[Card](), {}
        places = [(h, c) for h, each in enumerate(hands) for c in range(len(each.cards))]
        for h, c in sorted(places, key=lambda place: place[1] > 0):
            card = hands[h].cards[c]
            keys[h, c] = self.key, card, seen[card]
            seen[card] += 1
        return [keys[hand, c] for c in range(len(hands[hand].cards))]


@dataclass(frozen=True)
class BlackjackScene:
    """Everything on the felt."""

    rules: BlackjackRules
    dealer: HandView
    hole_is_hidden: bool
    spots: Sequence[BlackjackPlace]
    shoe: Shoe
    price: tuple[str, str] = ("", "")
    """The two rows under the shoe, which may be empty."""
    rack: Rack | None = None
    is_bare: bool = False
    """Whether the felt shows the betting spots, and no round."""
    moment: Moment | None = None
    main_edge: str = ""
    """The house edge of the main bet, while that is in focus."""

    @property
    def dealer_cards(self) -> list[Card | None]:
        """The dealer's cards, with None for the hidden one."""
        return [*self.dealer.cards, *([None] if self.hole_is_hidden else [])]

    @property
    def dealer_keys(self) -> list[Hashable]:
        """What tells the dealer's cards from all others."""
        return [("dealer", place) for place in range(len(self.dealer_cards))]


def shoe_of(rules: BlackjackRules, cards_left: int) -> Shoe:
    """A table's shoe, with its cut card."""
    return Shoe(52 * rules.decks, cards_left, cut_card(rules.decks, rules.penetration))


def posed(
    rules: BlackjackRules, hand: Sequence[Card], up: Card, stake: Money, caption: tuple[str, str]
) -> BlackjackScene:
    """A hand that is only asked about, as it would lie at the table."""
    held, dealer = HandView.of(BlackjackHand(hand, stake)), HandView.of(BlackjackHand([up]))
    shoe = shoe_of(rules, 52 * rules.decks - len(hand) - 1 - rules.hole_card)
    spots = [BlackjackPlace(SeatView("", (held,)), None, 0)]
    return BlackjackScene(rules, dealer, rules.hole_card, spots, shoe, caption)


def waiting_seat(guest: Guest, wager: Wager | None, note: str, *, is_turn: bool) -> BlackjackPlace:
    """A guest while bets are taken."""
    hand = HandView(status=note, stake=wager.amount if wager else ZERO)
    extras = wager.total - wager.amount if wager else ZERO
    return BlackjackPlace(
        SeatView(guest.name, (hand,)), guest.player.balance, 0 if is_turn else None, extras
    )


def playing_seats(view: TableView, guests: Sequence[Guest]) -> list[BlackjackPlace]:
    """Each guest's hands, or that they sit out, and after them the computers'."""
    unclaimed, spots = dict(enumerate(view.seats)), []

    def spot(index: int, balance: Money | None) -> BlackjackPlace:
        in_play = view.turn[1] if view.turn and view.turn[0] == index else None
        return BlackjackPlace(unclaimed.pop(index), balance, in_play)

    for guest in guests:
        own = [index for index, seat in unclaimed.items() if name_key(seat.name) == guest.key]
        spots += [spot(index, guest.player.balance) for index in own]
        if not own:
            spots.append(waiting_seat(guest, None, "sits out", is_turn=False))
    return spots + [spot(index, None) for index in list(unclaimed)]


def before_the_deal(first: TableView) -> TableView:
    """A round's first view, without its one card."""
    seats = (seat._replace(hands=(HandView(stake=seat.hands[0].stake),)) for seat in first.seats)
    return first._replace(seats=tuple(seats), cards_left=first.cards_left + 1)


def shots_of(steps: Sequence[Step[TableView]], show: Callable[[TableView], object]) -> list[Shot]:
    """One for each step in which cards or chips move."""
    shots = []
    for step in steps:
        if isinstance(step.event, Dealt | Turned):
            shots.append(Shot(partial(show, step.view)))
        elif isinstance(step.event, Moved) and step.event.move in (Move.SPLIT, Move.DOUBLE):
            shots.append(Shot(partial(show, step.view), 1.25))
    return shots
