"""The coach at the poker table: its keys, and what it has to say just now."""

from functools import partial

from casino_tui.cards import Card
from casino_tui.errors import Refusal
from casino_tui.games.holdem.coach import Appraisal, judge
from casino_tui.games.holdem.screens.advice import advice, on_a_choice
from casino_tui.games.holdem.screens.ranges import ranges_key
from casino_tui.games.holdem.view import HoldemMove, HoldemView, Unit
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.kit.screen import CasinoScreen
from casino_tui.ui.kit.text import Line, Span
from casino_tui.ui.table.coach_setting import CoachSetting
from casino_tui.ui.table.review import THINKING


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
            self._screen.think(partial(judge, *turn, move), partial(self._comment_on, turn[0]))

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

    def _comment_on(self, view: HoldemView, verdict: Appraisal) -> None:
        if words := on_a_choice(view, verdict, self._unit):
            self.comment = [Span("Coach: ", "bad bold"), Span(words)]
