"""A round of Punto Banco in plain words."""

from casino_tui.games.punto_banco import Side
from casino_tui.games.punto_banco.game import PuntoBancoView, SideView
from casino_tui.games.punto_banco.rules import is_natural
from casino_tui.words import up_card


def verdict(hands: PuntoBancoView) -> str:
    """Which hand won, as in `Player's 9 beats Banker's 1`."""
    totals = {Side.PLAYER: hands.player.total, Side.BANKER: hands.banker.total}
    if len(set(totals.values())) == 1:
        return f"Both hands have {hands.player.total}, a tie"
    winner, loser = sorted(totals, key=totals.__getitem__, reverse=True)
    return f"{winner.title()}'s {totals[winner]} beats {loser.title()}'s {totals[loser]}"


def third_card(side: Side, hands: PuntoBancoView) -> str:
    """Why a hand took a third card or did not, once that has been decided."""
    hand, other = (hands.player, hands.banker)[:: 1 if side is Side.PLAYER else -1]
    opening, name, drew = _opening(hand), side.title(), len(hand.cards) == 3
    if not hand.is_complete or (is_natural(_opening(other)) and not is_natural(opening)):
        return ""
    if is_natural(opening):
        return f"A natural {opening}: no more cards"
    by_own_total_alone = drew == (opening <= 5)
    if side is Side.PLAYER or by_own_total_alone:
        return f"{name} had {opening}, so takes {'a' if drew else 'no'} card"
    players_card = up_card(other.cards[2].points).replace("a ten", "a 0")
    return f"Banker {'draws' if drew else 'stays'} on {opening}: Player drew {players_card}"


def sums(hands: PuntoBancoView) -> str:
    """How both totals came about."""
    return f"Player has {_sum(hands.player)}. Banker has {_sum(hands.banker)}."


def _opening(hand: SideView) -> int:
    return sum(card.points for card in hand.cards[:2]) % 10


def _sum(hand: SideView) -> str:
    values = [card.points % 10 for card in hand.cards]
    only_the_last_digit = f", which counts {hand.total}" if sum(values) > 9 else ""
    return f"{' + '.join(map(str, values))} = {sum(values)}{only_the_last_digit}"
