"""How often players raise and fold: what is usual in a position, and what one of them keeps doing.

Only actions are counted, and everybody has seen those.
"""

from collections.abc import Iterable, Sequence
from math import exp, log
from typing import NamedTuple

from casino_tui.cast import Contestant
from casino_tui.games.holdem.game import Arrangement
from casino_tui.games.holdem.view import Action, HoldemView, Play, Position, Read, Street

_OPENS = 0.25, 0.44, 0.44, 0.28, 0.22, 0.18, 0.15, 0.13, 0.12, 0.11
"""The share of hands that a good player raises first, by the seats that are yet to act."""
_OPENS_TWO_HANDED = 0.75
_USUAL_RAISE = 12
"""In big blinds. Fewer hands raise again over a first raise that is larger."""
_USUAL_OVERBETS, _OVERBET = 0.08, 1.5
_FIRST_LEARNING, _LEARNING, _LUCK, _MOST_NOTICED = 80, 22, 60, 600
"""In the hundredths of a `Read`: what a complete surprise adds at first and later on, what the
cards alone may explain, and the most that a figure can be."""


class Rates(NamedTuple):
    """The share of a player's possible hands that raise, and the share of the rest that fold."""

    raises: float
    folds: float


def usual(position: Position) -> Rates:
    """What a sound player does here."""
    street, is_two_handed = position.street, position.dealt_in == 2
    price = position.owed / position.pot
    if street is Street.PREFLOP and not position.raises:
        if not position.owed:
            return Rates(_OPENS[0], 0)
        opens = _OPENS_TWO_HANDED if is_two_handed else _OPENS[position.later]
        has_callers = position.others > position.later
        if position.bet:
            return Rates(0.16 if has_callers else opens, 0.6)
        return Rates(opens * 0.8, 0.8) if has_callers else Rates(opens, 0.93)
    if street is Street.PREFLOP:
        if position.bet > position.big_blind:
            return Rates(0.13, min(price, 0.75))
        if position.raises > 1:
            return Rates(0.03, 0.97)
        room = min(_USUAL_RAISE * position.big_blind / (position.owed or 1), 1)
        if position.later or position.bet < position.big_blind:
            return Rates(0.1 * room, min(0.7 + 0.32 * price, 0.96))
        if is_two_handed:
            return Rates(0.15 * room, min(0.85 * price, 0.9))
        return Rates(0.12 * room, price**0.6 * 0.93)
    if not position.owed:
        return Rates((0.14, 0.4, 0.58)[position.lead + 1] / position.others**0.4, 0)
    folds = (price * (0.85 if position.bet else 1.05)) ** (1 / position.others**0.5)
    return Rates(0.1, min(folds, 0.85))


def expected(position: Position, read: Read, notices: float = 1) -> Rates:
    """What this player does here, for someone who `notices` that share of what has been seen."""
    raises, folds = usual(position)
    raising, folding = _names(position)
    return Rates(
        _shifted(raises, notices * _believed(getattr(read, raising))),
        _shifted(folds, notices * _believed(getattr(read, folding))) if position.owed else 0,
    )


def _believed(figure: int) -> float:
    """A small figure is mostly the luck of the cards."""
    return figure**3 / (figure**2 + _LUCK**2)


def rarity(action: Action, read: Read, notices: float) -> float:
    """The share of a player's raising hands that would raise as much as this."""
    size = _size(action)
    if size <= 1:
        return 1
    sound = float(size**-0.55)
    return sound + (1 - sound) * _shifted(_USUAL_OVERBETS, notices * read.overbets) ** 2


class Notebook:
    """What the table has noticed of each player, by name."""

    def __init__(self, reads: dict[str, Read] | None = None) -> None:
        self.reads = {} if reads is None else reads

    def arrange(self, big_blind: int, seats: Sequence[Contestant], dice: int) -> Arrangement:
        """For a hand among these, in order from the seat after the button."""
        rivals = [seat if seat.style else None for seat in seats]
        return Arrangement(big_blind, rivals, [self.reads.get(s.name, Read()) for s in seats], dice)

    def note(self, view: HoldemView) -> None:
        """Take in a hand that is over."""
        for at, seat in enumerate(view.seats):
            self.reads[seat.name] = _having_seen(seat.read, view.actions_of(at))


def _having_seen(read: Read, actions: Iterable[Action]) -> Read:
    """As in a chess rating, each figure moves by how much of a surprise the action was."""
    learning = max(_FIRST_LEARNING / (1 + read.hands / 25), _LEARNING)
    for action in actions:
        position, is_raise = action.position, isinstance(action.move, int)
        rates, (raising, folding) = expected(position, read), _names(position)
        surprises = {}
        if action.raises_to:
            surprises[raising] = is_raise - rates.raises
        if is_raise:
            overbets = _shifted(_USUAL_OVERBETS, read.overbets)
            surprises["overbets"] = (_size(action) > _OVERBET) - overbets
        elif position.owed:
            surprises[folding] = (action.move is Play.FOLD) - rates.folds
        for name, surprise in surprises.items():
            figure = getattr(read, name) + round(learning * surprise)
            read = read._replace(**{name: min(max(figure, -_MOST_NOTICED), _MOST_NOTICED)})
    return read._replace(hands=read.hands + 1)


def _names(position: Position) -> tuple[str, str]:
    """The figures of a read that apply to raising here, and to folding."""
    if position.street is not Street.PREFLOP:
        return "raises_bets" if position.owed else "bets", "folds_to_bets"
    return ("raises_again", "folds_to_raises") if position.raises else ("opens", "folds_first")


def _size(action: Action) -> float:
    """A raise, in pots. With few chips it is usual to go all in before the flop."""
    position, amount = action.position, action.move
    assert isinstance(amount, int)
    size = (amount - position.bet - position.owed) / (position.pot + position.owed)
    if position.street is Street.PREFLOP:
        size *= min(amount / position.big_blind / 35, 1) ** 1.5
    return size


def _shifted(share: float, hundredths: float) -> float:
    share = min(max(share, 0.001), 0.999)
    return 1 / (1 + exp(log(1 / share - 1) - hundredths / 100))
