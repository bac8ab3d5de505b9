"""The Trainer's counting drill."""

import re
from functools import partial

from casino_tui.cards import Card
from casino_tui.errors import Refusal
from casino_tui.games.blackjack.counting import hi_lo
from casino_tui.games.blackjack.info import rules_for
from casino_tui.training.counting_drill import CARDS_IN_A_RUN, CountCheck, CountingDrill
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.kit.fields import Field
from casino_tui.ui.kit.screen import CasinoScreen
from casino_tui.ui.kit.text import Line, Span
from casino_tui.ui.table.cards import draw_hand, size_within
from casino_tui.ui.trainer import HELP
from casino_tui.words import counted, signed

_PACES = 3.0, 2.0, 1.5, 1.0, 0.75, 0.5, 0.3
_TAG_INKS = {1: "good bold", 0: "dim", -1: "bad bold"}


class CountingScreen(CasinoScreen):
    """Cards one at a time, at the learner's own pace, and then the question."""

    heading, help_pages = "Counting drill", HELP

    def __init__(self, asks_true_count: bool) -> None:
        super().__init__()
        rules = rules_for(self.casino.options.choices)
        self._drill = CountingDrill(
            rules.decks, asks_true_count, self.casino.rng, rules.penetration
        )
        self._pace = _PACES.index(1.0)
        self._run: list[Card] = []
        self._showing = 0
        self._check: CountCheck | None = None
        self._field = Field("0123456789+-.")

    def commands(self) -> list[Command]:
        """Dealing or answering, and the pace."""
        if self._is_dealing:
            step = Command(" ", "Next card", self._next_card)
        elif self._is_asking:
            step = Command("enter", "Answer", self._answer)
        else:
            step = Command("enter", "Deal", self._deal, also=(" ",))
        return [
            step,
            Command("up", "", partial(self._change_pace, 1)),
            Command("down", "Faster, slower", partial(self._change_pace, -1)),
            *super().commands(),
        ]

    def take(self, key: str) -> bool:
        """Type the count."""
        return self._is_asking and self._field.take(key)

    def accepted(self) -> str:
        """What an answer looks like, or the other keys."""
        return "Type a whole number, such as 3 or -2." if self._is_asking else super().accepted()

    def details(self) -> tuple[Line, Line]:
        """The shoe, the pace and the score."""
        drill = self._drill
        about = f"{counted(drill.shoe.packs, 'deck')} · {_PACES[self._pace]:g} s a card"
        return about, f"Accuracy {drill.accuracy}" if drill.accuracy.made else ""

    def notices(self) -> list[Line]:
        """The verdict, or where the count stands."""
        drill, check = self._drill, self._check
        if check:
            verdict = (
                Span("Right. ", "good bold") if check.is_right else Span("Wrong. ", "bad bold")
            )
            words = f"The running count is {signed(check.running)}."
            if drill.asks_true_count:
                words += f" Over {self._decks_left} that is a true count of {signed(check.true)}."
            return [[verdict, words]]
        if not self._run or drill.is_fresh:
            return ["The shoe is new, so these cards are counted from 0."]
        return [f"These cards are counted on from {signed(drill.count_before)}."]

    def prompt(self) -> Line:
        """The question."""
        if self._is_dealing:
            return Span(f"Card {self._showing + 1} of {CARDS_IN_A_RUN}", "dim")
        if not self._is_asking:
            return f"Press Enter for {CARDS_IN_A_RUN} cards."
        if self._drill.asks_true_count:
            return [f"{self._decks_left} are left. What is the true count? ", *self._field.line(9)]
        return ["What is the running count? ", *self._field.line(9)]

    def draw(self, canvas: Canvas) -> None:
        """One card; after an answer, the whole run with what each card counts."""
        canvas.centre(1, "2 to 6 count +1   ·   7 to 9 count 0   ·   tens and aces count -1", "dim")
        canvas = canvas.part(0, 2)
        if self._check is None:
            size = size_within(canvas.width, canvas.height - 2)
            card = self._run[self._showing] if self._is_dealing else None
            # A sideways step shows that a card is new, even when it is the same as the last.
            place = canvas.part(4 * (self._showing % 2), 0).middle(canvas.width, size.height)
            draw_hand(place, [card], size)
            return
        size = size_within(canvas.width // CARDS_IN_A_RUN, canvas.height - 2)
        step = size.width + 1
        row = canvas.middle(step * CARDS_IN_A_RUN, size.height + 1)
        for index, card in enumerate(self._run):
            place = row.part(index * step, 0, step)
            draw_hand(place, [card], size)
            tag = hi_lo(card.points)
            place.centre(size.height, signed(tag), _TAG_INKS[tag])

    @property
    def _is_dealing(self) -> bool:
        return self._showing < len(self._run)

    @property
    def _is_asking(self) -> bool:
        return bool(self._run) and not self._is_dealing and self._check is None

    @property
    def _decks_left(self) -> str:
        return f"{len(self._drill.shoe) / 52:.1f} decks"

    def _deal(self) -> None:
        self._run, self._showing, self._check = self._drill.deal(), -1, None
        self._next_card()

    def _next_card(self) -> None:
        self._showing += 1
        self._wait_for_the_next()

    def _wait_for_the_next(self) -> None:
        # The pace is the drill itself, so it holds with animation off too.
        if self._is_dealing:
            tick = partial(self._tick, self._run, self._showing)
            self.app.clock.after(_PACES[self._pace], lambda: self.app.call_later(tick))

    def _tick(self, run: list[Card], showing: int) -> None:
        if run is not self._run or showing != self._showing:  # Space got there first.
            return
        if self not in self.app.screen_stack:
            return
        if self.is_current and not self.is_too_small:
            self._next_card()
            self.redraw()
        else:
            self._wait_for_the_next()

    def _answer(self) -> None:
        typed = self._field.text
        self._field.set("")
        if not re.fullmatch(r"[-+]?\d{1,3}", typed):
            raise Refusal(self.accepted())
        self._check = self._drill.check(int(typed))

    def _change_pace(self, by: int) -> None:
        self._pace = min(max(self._pace + by, 0), len(_PACES) - 1)
