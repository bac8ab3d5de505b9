"""What each seat's plate says, at each point of a hand."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from casino_tui.games.blackjack.rules import Holding
from casino_tui.games.blackjack.screens.wording import status_words
from casino_tui.games.blackjack.views import SeatView as BlackjackSeat
from casino_tui.money import ZERO, Money
from casino_tui.play.seats import Wager
from casino_tui.tournament.event import Exit, Standing
from casino_tui.tournament.outlook import after_a_win_and_a_loss
from casino_tui.tournament.screens.portraits import Mood
from casino_tui.tournament.screens.scene import BlackjackCards, Plate
from casino_tui.tournament.screens.wording import estimate, net_chips
from casino_tui.tournament.settings import chips_words
from casino_tui.tournament.view import ContestantView, View
from casino_tui.ui.kit.text import Line, Span

Wordings = Sequence[Line]


class Shown(NamedTuple):
    """A tournament as far as the screen has shown it, which may be behind the tournament itself."""

    view: View
    """The hand's bets, and the chips before it."""
    standing: Standing
    """The one before the hand or, once it is paid, the one after it."""
    nets: Mapping[int, Money] | None = None
    turn: int | None = None


def plates_of(shown: Shown, cards: object, chances: Sequence[float] | None) -> list[Plate]:
    """A plate for each seat, in the order in which they sit."""
    view, standing, nets, turn = shown
    hands = (
        dict(zip(cards.seats, cards.table.seats, strict=True))
        if isinstance(cards, BlackjackCards)
        else {}
    )
    plates = []
    for index, seat in enumerate(view.seats):
        hand, net = hands.get(index), (nets or {}).get(index)
        stake = _stake(seat, hand)
        chance = _chance(chances[index] if chances else None)
        if net is not None:
            lines = [_bet(seat, stake), _result(net, hand), _gone(standing, index) or chance]
        elif not seat.is_in:
            lines = [[""], _gone(standing, index), [""]]
        elif hand:
            lines = [_bet(seat, stake), [""], _totals(hand)]
        elif seat.bet:
            lines = [_bet(seat, stake), *_win_and_loss(view, seat, seat.bet)]
        else:
            lines = [_bet(seat, stake), [""], chance]
        plates.append(
            Plate(
                index,
                seat.name,
                seat.style is not None,
                standing.places[index],
                standing.chips[index],
                has_button=index == view.button,
                is_turn=index == turn,
                mood=_mood(standing, index, net or ZERO),
                lines=lines,
                stake=stake,
                net=net or ZERO,
                ranks=_cards(hand) if hand and net is None else (),
            )
        )
    return plates


def _stake(seat: ContestantView, hand: BlackjackSeat | None) -> Money:
    if hand:
        return Money.sum(each.stake for each in hand.hands) + hand.insurance
    return seat.bet.amount if seat.bet else ZERO


def _mood(standing: Standing, seat: int, net: Money) -> Mood:
    if (out := standing.out[seat]) and out.reason is not Exit.BEHIND:
        return Mood.OUT
    if standing.winner is not None:
        return Mood.GLAD if standing.winner == seat else Mood.GLUM
    return Mood.GLAD if net > ZERO else Mood.GLUM if net else Mood.CALM


def _bet(seat: ContestantView, stake: Money) -> Wordings:
    if not seat.bet:
        return (
            [Span("secret bet", "gold"), Span("secret", "gold")]
            if seat.has_bet
            else [Span("to bet", "dim")]
        )
    amount, side = Span(chips_words(stake), "gold bold"), seat.bet.side
    if side is None:
        return [[Span("bet ", "dim"), amount], amount]
    return [
        [amount, Span(f" {words}", side)]
        for words in (f"on {side.title()}", side.title(), f"on {side[0].upper()}")
    ]


def _win_and_loss(view: View, seat: ContestantView, bet: Wager) -> list[Wordings]:
    lines: list[Wordings] = []
    for chips, words, ink in zip(
        after_a_win_and_a_loss(view, seat, bet), ("win", "lose"), ("good", "bad"), strict=True
    ):
        exact, whole = chips_words(chips), f"{chips.whole_dollars:,}"
        leads = (
            (f"{words}: ", exact),
            (f"{words} ", exact),
            (f"{words} ", whole),
            (f"{words[0].upper()} ", whole),
        )
        lines.append([[Span(lead, "dim"), Span(figure, ink)] for lead, figure in leads])
    return lines


def _cards(seat: BlackjackSeat) -> Wordings:
    ranks = " | ".join(" ".join(card.rank.symbol for card in hand.cards) for hand in seat.hands)
    return [Span(ranks, "dim"), Span(ranks.replace(" | ", "|"), "dim"), ""]


def _totals(seat: BlackjackSeat) -> Wordings:
    first, *others = seat.hands
    if others:
        return [
            " | ".join(str(hand.total) for hand in seat.hands),
            " ".join(str(hand.total) for hand in seat.hands),
        ]
    brief = "gave up" if first.holding is Holding.SURRENDERED else str(first.total)
    return [status_words(first, 14), status_words(first, 9), brief] if first.cards else [""]


def _result(net: Money, hand: BlackjackSeat | None) -> Wordings:
    change = net_chips(net)
    if hand is None or not net:
        return [change]
    totals = " ".join(str(each.total) for each in hand.hands)
    return [[Span(f"{totals}: ", "dim"), change], [Span(f"{totals} ", "dim"), change], change]


def _chance(chance: float | None) -> Wordings:
    figure = Span("…" if chance is None else estimate(chance), "text bold")
    return [[figure, Span(" to win", "dim")], [figure, Span(" win", "dim")], figure]


def _gone(standing: Standing, seat: int) -> Wordings:
    if standing.winner == seat:
        return [Span("★ winner", "gold bold")]
    if (out := standing.out[seat]) is None:
        return []
    if out.reason is Exit.BEHIND:
        return [""]
    return [Span(words, "dim") for words in (f"out in hand {out.hand}", "out")]
