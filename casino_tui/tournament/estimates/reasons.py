"""Why a bet is worth making, in a few words that the numbers bear out."""

from casino_tui.money import Money
from casino_tui.play.seats import Wager
from casino_tui.rounds.info import Payoff
from casino_tui.tournament.estimates.copies import TIE, payoffs
from casino_tui.tournament.estimates.rollouts import as_numbers
from casino_tui.tournament.settings import LEAST_BET, chips_words
from casino_tui.tournament.view import ContestantView, View


def bet_reason(view: View, seat: int, wager: Wager) -> str:
    """A bet that cannot be seen yet is taken at its worst, so what is promised holds."""
    if view.stop:
        return _either_way(*view.win_and_loss(seat, wager))
    me = view.seats[seat]
    others = [view.seats[other] for other in view.order if other != seat]
    if reason := (_by_sides if view.sides else _by_hands)(view, me, others, wager):
        return reason
    top, lost = max(other.chips for other in others), me.chips - wager.amount
    won = _after_a_win(view, seat, wager)
    if wager.amount == LEAST_BET:
        return "it keeps your chips, and lets the others take the risks"
    enough = "more than anyone has now"
    if lost > top:
        return f"a loss leaves {chips_words(lost)}, {enough}"
    if me.chips <= top < won:
        return f"a win makes {chips_words(won)}, {enough}"
    return _either_way(won, lost)


def _either_way(won: Money, lost: Money) -> str:
    return f"a win makes {chips_words(won)}, and a loss leaves {chips_words(lost)}"


def better_bet_reason(view: View, seat: int, better: Wager, made: Wager) -> str:
    """A reason that would hold for the bet that was made explains nothing."""
    reason, chips = bet_reason(view, seat, better), view.seats[seat].chips
    if view.stop or better.amount == made.amount or reason != bet_reason(view, seat, made):
        return reason
    if better.amount < made.amount:
        kept, own = (chips_words(chips - each.amount) for each in (better, made))
        return f"a loss leaves {kept}, and not {own}"
    won, own = (chips_words(_after_a_win(view, seat, each)) for each in (better, made))
    return f"a win makes {won}, and not {own}"


def _after_a_win(view: View, seat: int, wager: Wager) -> Money:
    side = as_numbers(view, wager)[1]
    pays = min(each.pays[side] for each in _wins(view, wager)) if wager.side else 100
    return view.seats[seat].chips + Money(wager.amount.whole_dollars * pays)


def _by_hands(
    view: View, me: ContestantView, others: list[ContestantView], wager: Wager
) -> str | None:
    """Wins and losses here are ordinary ones, with no double, split or blackjack."""
    won, lost = me.chips + wager.amount, me.chips - wager.amount
    high = max(o.chips + (o.bet.amount if o.bet else o.most_bet) for o in others)
    low = max(o.chips - (o.bet.amount if o.bet else LEAST_BET) for o in others)
    top, everyone = max(each.chips for each in others), "both" if len(others) == 1 else "all"
    ahead = "stay ahead" if me.chips > top else "go ahead"
    is_safe = "an ordinary win cannot catch you"
    if lost > high:
        return f"even if you lose, {is_safe}"
    if won > high:
        return f"if you {everyone} win, you {ahead}"
    if lost > low and lost >= LEAST_BET:
        return f"if you {everyone} lose, you {ahead}"
    if won + wager.amount > high and lost >= wager.amount and won <= top:
        return f"if you double and win, {is_safe}"
    return None


def _by_sides(
    view: View, me: ContestantView, others: list[ContestantView], wager: Wager
) -> str | None:
    def after(seat: ContestantView, bet: Wager | None, ending: Payoff) -> Money:
        if bet is None:  # Tie is too rare a bet to allow for.
            return seat.chips + Money(seat.most_bet.whole_dollars * max(ending.pays[:2]))
        amount, side = as_numbers(view, bet)
        return seat.chips + Money(amount * ending.pays[side])

    fails = {
        ending.winner
        for ending in payoffs(view)
        if after(me, wager, ending) <= max(after(o, o.bet, ending) for o in others)
    }
    sides = [side.title() for side in view.sides[:2] if side not in fails]
    ahead = "you are ahead"
    if len(sides) == 2:
        return f"whether Banker or Player wins, {ahead}"
    if sides:
        return f"if {sides[0]} wins, {ahead}"
    tie = view.sides[TIE]
    if wager.side == tie and tie not in fails and all(each.bet for each in others):
        return f"if it is a tie, {ahead}"
    return None


def _wins(view: View, wager: Wager) -> list[Payoff]:
    return [ending for ending in payoffs(view) if ending.winner == wager.side]
