"""The coach at the poker table: its keys, and what it says of a hand."""

from collections.abc import Sequence
from functools import lru_cache, partial

from casino_tui.cards import Card
from casino_tui.errors import Refusal
from casino_tui.games.holdem import coach
from casino_tui.games.holdem.insight import outlook
from casino_tui.games.holdem.ranking import hole_index
from casino_tui.games.holdem.rivals.ranges import ANY_HAND, board_of
from casino_tui.games.holdem.screens.ranges import ranges_key
from casino_tui.games.holdem.screens.wording import name_of
from casino_tui.games.holdem.starting_hands import KIND_OF, push_or_fold
from casino_tui.games.holdem.view import HoldemMove, HoldemView, Play, Unit
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.kit.screen import CasinoScreen
from casino_tui.ui.kit.text import Line, Span
from casino_tui.ui.table.coach_setting import CoachSetting
from casino_tui.ui.table.review import THINKING
from casino_tui.words import counted, listed

_NUMBERS = "no one two three four five six seven eight nine ten".split()  # noqa: SIM905
_ODDS = (
    *((1, out_of) for out_of in range(2, 11)),
    *((3, 10), (2, 5), (3, 5), (2, 3), (3, 4), (4, 5), (9, 10)),
)


class PokerCoach:
    """It thinks about each of a person's turns ahead, off the main thread.

    Among friends it speaks only when it is asked, since its words give the cards away.
    """

    def __init__(self, screen: CasinoScreen, unit: Unit) -> None:
        self._screen, self._unit = screen, unit
        self.setting = CoachSetting(screen.casino.options, partial(setattr, screen, "notice"))
        self.comment: Line = ""
        """On the last move, if it was a mistake."""
        self._turn: tuple[HoldemView, tuple[Card, ...]] | None = None
        self._advice: Line = THINKING
        self._is_asked = self._is_alone = False

    @property
    def advice(self) -> Line:
        """For the turn, once it is wanted."""
        hints = self._is_alone and self.setting.level == "hints"
        return self._advice if self._turn and (self._is_asked or hints) else ""

    def take_a_turn(self, view: HoldemView, hole: tuple[Card, ...]) -> None:
        """A person is to decide."""
        self.hush()
        self._turn, self._advice = (view, hole), THINKING
        self._is_alone = sum(not seat.style for seat in view.seats) == 1
        self._screen.think(partial(advice, view, hole, self._unit), partial(self._take, view))

    def see(self, move: HoldemMove) -> None:
        """They have decided."""
        turn, self._turn, self.comment = self._turn, None, ""
        if turn and self._is_alone and self.setting.level != "off":
            judge = partial(coach.judge, *turn, move)
            self._screen.think(judge, partial(self._comment_on, turn[0]))

    def hush(self) -> None:
        """Take the advice off the screen."""
        self._is_asked = False

    def start_a_hand(self) -> None:
        """What was said of the last one goes."""
        self._screen.stop_thinking()
        self._turn, self.comment = None, ""

    def commands(self, *, may_be_seen: bool) -> list[Command]:
        """A and V, during a turn for which it has been called."""

        def refuse() -> None:
            raise Refusal("The coach's words give your cards away. Press Space to look first.")

        if self._turn is None:
            return []
        ask = Command("a", "Coach", partial(setattr, self, "_is_asked", not self._is_asked))
        ranges = ranges_key(self._screen.app, *self._turn, self._unit)
        keys = [ask, ranges._replace(in_bar=bool(self.advice))]
        return keys if may_be_seen else [key._replace(action=refuse, in_bar=False) for key in keys]

    def _take(self, view: HoldemView, words: Line) -> None:
        if self._turn and self._turn[0] is view:
            self._advice = words

    def _comment_on(self, view: HoldemView, verdict: coach.Appraisal) -> None:
        if words := on_a_choice(view, verdict, self._unit):
            self.comment = [Span("Coach: ", "bad bold"), Span(words)]


def how_often(chance: float, word: str = " time") -> str:
    """Such as `one time in five`, to the nearest odds that a person would say."""
    if chance > 0.95:
        return "every time" if chance > 0.9999 else "nearly always"
    if chance < 0.09:
        return f"one{word} in {round(1 / chance)}" if chance > 0.02 else "hardly ever"
    times, out_of = min(_ODDS, key=lambda odds: abs(odds[0] / odds[1] - chance))
    return f"{_NUMBERS[times]}{word}{'s' * (times > 1 and bool(word))} in {_NUMBERS[out_of]}"


def move_words(view: HoldemView, move: HoldemMove, unit: Unit) -> str:
    """Such as `raise to $36`."""
    turn = view.turn
    if isinstance(move, Play):
        return coach.move_name(turn, move)
    if move == view.raises_to[-1]:
        return "go all in"
    return f"{'raise to' if turn.bet + turn.owed else 'bet'} {unit.words(move)}"


@lru_cache(maxsize=16)
def advice(view: HoldemView, hole: tuple[Card, ...], unit: Unit) -> Line:
    """Why, and then what to do."""
    best = coach.best_move(view, hole)
    if big_blinds := coach.solved_stack(view):
        why, do = _all_in_or_fold(view, best, big_blinds), "{}."
    elif coach.is_first_in(view):
        why, do = _first_in(view, hole, best), "{}."
    else:
        why, do = _by_the_odds(view, hole, best, unit)
    before, _, after = do.partition("{}")
    words = move_words(view, best, unit)
    return [f"{why} {before}", Span(words if before else words.capitalize(), "gold bold"), after]


def on_a_choice(view: HoldemView, verdict: coach.Appraisal, unit: Unit) -> str:
    """What a mistake cost. Of anything else it says nothing."""
    if not verdict.cost:
        return ""
    cost = unit.words(coach.roughly(verdict.cost))
    return f"It was better to {move_words(view, verdict.best, unit)}, by about {cost}."


def _all_in_or_fold(view: HoldemView, best: HoldemMove, big_blinds: float) -> str:
    solved, is_a_call = push_or_fold(big_blinds), view.turn.raises
    share = (solved.calls if is_a_call else solved.pushes)[KIND_OF].mean()
    what = "call an all-in" if is_a_call else "go all in"
    return (
        f"With only {big_blinds:g} big blinds at stake, {share:.0%} of hands {what}, and the rest "
        f"fold. Yours is {'not ' * (best is Play.FOLD)}one of them."
    )


def _first_in(view: HoldemView, hole: Sequence[Card], best: HoldemMove) -> str:
    turn, share = view.turn, coach.reckoning_of(view).opening_share
    place = max(board_of(()).places(ANY_HAND)[hole_index(hole)], 0.01)
    callers = turn.others - turn.later
    who = [f"{counted(turn.later, 'player')} to act"] * bool(turn.later)
    who += [f"{callers} already in"] * bool(callers)
    where = f"is among the best {place:.0%}" if isinstance(best, int) else "is just short of that"
    if place > share + 0.05:
        where = f"is not one, as {min(place, 0.99):.0%} of all hands are better"
    cheap = ", but a call is cheap" if best is Play.CALL and turn.owed else ""
    return f"With {listed(who)}, raise with the best {share:.0%} of hands. Yours {where}{cheap}."


def _by_the_odds(
    view: HoldemView, hole: tuple[Card, ...], best: HoldemMove, unit: Unit
) -> tuple[str, str]:
    turn, others = view.turn, coach.in_the_pot(view)
    equity, pot = outlook(view, hole, others).equity, view.pot_for(turn.seat, turn.owed)
    who = "they" if others[1:] else name_of(view, others[0])
    what = "bets here" if turn.owed and not others[1:] else "can hold"
    often = how_often(equity, "" if turn.owed else " time")
    wins = f"{often} win" if often in ("hardly ever", "nearly always") else f"win {often}"
    chance = f"Against what {who} {what}, you {wins}."
    is_ahead = equity * (len(others) + 1) > 1
    if not turn.owed:
        if isinstance(best, int):
            value = "That is more than your share" if others[1:] else "Worse hands will pay"
            return chance, f"{value}, so {{}}." if is_ahead else "{} as a bluff."
        if turn.lead < 0 and is_ahead:
            return chance, "{}, as whoever bet last will often bet again."
        return chance, "A bet would gain too little, so {}."
    need = turn.owed / pot
    price = f"A call costs {unit.words(turn.owed)} to win {unit.words(pot - turn.owed)}"
    why = f"{price}, so you need to win {how_often(need)}. {chance}"
    if isinstance(best, int):
        return why, "{}." if is_ahead else "{} as a bluff."
    if how_often(equity) == how_often(need):
        return why, "It is close, but {}."
    if (equity > need) == (best is Play.CALL) or coach.ends_the_betting(view):
        return why, "{}."
    if equity < need:
        return why, "It can win more later, so {}."
    is_open = len(others) < turn.others
    return why, f"But {'others may stay' if is_open else 'bets may follow'}, so {{}}."
