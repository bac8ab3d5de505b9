"""A hand in words: each action, the pots, and why the winner won."""

from collections.abc import Sequence

from casino_tui.cards import Card
from casino_tui.games.holdem.hands import Category, MadeHand, made_hand, why_it_beats
from casino_tui.games.holdem.view import YOU, Action, HoldemView, Play, Pot, Street, Unit
from casino_tui.ui.kit.text import Line, Span, cut_name, joined
from casino_tui.words import listed


def verb(action: Action) -> str:
    """Such as `raises`."""
    if action.move is Play.FOLD:
        return "folds"
    if action.move is Play.CALL:
        return "calls" if action.position.owed else "checks"
    return "raises" if action.position.bet + action.position.owed else "bets"


def name_of(view: HoldemView, seat: int) -> str:
    """Short enough for a sentence."""
    return cut_name(view.seats[seat].name, 16)


def deed(action: Action, unit: Unit) -> str:
    """Such as `raises to $6`."""
    words = verb(action)
    if words in ("folds", "checks"):
        return words
    amount = action.move if isinstance(action.move, int) else action.position.owed
    return f"{words}{' to' * (words == 'raises')} {unit.words(amount)}"


def action_words(view: HoldemView, action: Action, unit: Unit) -> str:
    """Such as `Cog raises to $6.`"""
    name = name_of(view, action.position.seat)
    words = deed(action, unit) + ", and is all in" * action.is_all_in
    if name == YOU:
        words = words.replace(verb(action), verb(action)[:-1]).replace(" is ", " are ")
    return f"{name} {words}."


def story(view: HoldemView, unit: Unit) -> list[Line]:
    """The last five actions that were no folds. A new round begins with its name."""
    lines: list[Line] = []
    street = 0
    for action in (each for each in view.actions if each.move is not Play.FOLD):
        words = action_words(view, action._replace(is_all_in=False), unit)
        is_new, street = action.position.street > street, action.position.street
        lines.append([Span(f"{Street(street).name.title()}: " * is_new, "gold"), words[:-1]])
    return lines[-5:]


def blinds_words(view: HoldemView, unit: Unit) -> str:
    """Who has had to bet before the deal."""
    small, big = (1, 0) if len(view.seats) == 2 else (0, 1)
    bets = (f"{name_of(view, at)} {unit.words(view.seats[at].bet)}" for at in (small, big))
    return f"The blinds are in: {listed([*bets])}."


def holding(hole: Sequence[Card], board: Sequence[Card]) -> str:
    """What someone holds. A newcomer may take a pair that everyone shares for their own."""
    hand = made_hand(hole, board)
    if not board and not hand.category:
        high, low = (card.rank.name.lower() for card in hand.cards)
        return f"{high} and {low}{' of one suit' * (hole[0].suit is hole[1].suit)}"
    makers = {Category.ONE_PAIR: 2, Category.TWO_PAIR: 4, Category.THREE_OF_A_KIND: 3}
    is_shared = hand.category and not set(hole) & set(hand.cards[: makers.get(hand.category, 5)])
    return f"{hand}{', on the board' * bool(is_shared)}"


def pot_wordings(view: HoldemView, unit: Unit) -> list[Line]:
    """The pots and, if there are several, who can win each. The fullest wording is first."""
    pots, bets = view.pots, sum(seat.bet for seat in view.seats)
    amounts = [Span(unit.words(pot.amount), "gold bold") for pot in pots]
    if len(pots) < 2:
        total = unit.words(sum(pot.amount for pot in pots) + bets)
        with_bets = Span(f", or {total} with the bets" if bets else "", "dim")
        return [["Pot ", amounts[0], with_bets] if pots else ""]

    def wording(main: str, side: str, letters: int, gap: str) -> Line:
        lines: list[Line] = [[main, amounts[0], Span(" for all", "dim")]]
        for amount, pot in zip(amounts[1:], pots[1:], strict=True):
            names = [view.seats[at].name for at in pot.seats if view.seats[at].is_in]
            who = f"for {listed([cut_name(name, letters) for name in names])}"
            who = who if letters > 3 else ",".join(name[:letters] for name in names)
            lines.append([side, amount, Span(f" {who}", "dim")])
        return joined(lines, gap)

    return [
        wording("Main pot ", "Side pot ", 12, "   "),
        wording("Pot ", "Side ", 3, "  "),
        wording("", "", 2, " "),
    ]


def verdict(view: HoldemView, reader: int | None, hole: Sequence[Card], unit: Unit) -> str:
    """Who won each pot, and why. The `reader`'s seat knows its own `hole`, shown or not."""
    shown = {at: seat.cards for at, seat in enumerate(view.seats) if seat.cards and all(seat.cards)}
    if not shown:
        [pot] = view.awarded
        winner = name_of(view, pot.seats[0])
        return f"{winner} takes the pot of {unit.words(pot.amount)}, as all the others folded."
    own = {reader: hole} if hole and reader not in view.folded else {}
    hands = {at: made_hand([*filter(None, two)], view.board) for at, two in (own | shown).items()}
    sentences = []
    for number, pot in enumerate(_by_winner(view.awarded)):
        names, hand = listed([name_of(view, at) for at in pot.seats]), hands[pot.seats[0]]
        prize = ("the side pot of " if number else "") + unit.words(pot.amount)
        beaten = [each for at, each in hands.items() if at not in pot.seats]
        if len(pot.seats) > 1:
            sentences.append(f"{names} share {prize}, each with {hand}.")
        elif beaten and not number:
            why = why_it_beats(hand, max(beaten, key=MadeHand.order))
            sentences.append(f"{names} wins {prize}: {why}.")
        else:
            sentences.append(f"{names} wins {prize} with {hand}.")
    return " ".join(sentences)


def _by_winner(awarded: Sequence[Pot]) -> list[Pot]:
    """Pots that have the same winners are told as one."""
    amounts: dict[tuple[int, ...], int] = {}
    for pot in awarded:
        amounts[pot.seats] = amounts.get(pot.seats, 0) + pot.amount
    return [Pot(amount, seats) for seats, amount in amounts.items()]
