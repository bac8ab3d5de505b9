"""What every screen shares: its bands, one way of taking keys, notices, and its help."""

from asyncio import Future
from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import date
from pathlib import Path
from typing import Any, ClassVar, TypeVar

from textual.app import ComposeResult
from textual.screen import Screen

from casino_tui.errors import Refusal
from casino_tui.play.casino import Casino
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.clock import Alarm, PausableClock
from casino_tui.ui.kit.commands import Command, is_letter, key_name
from casino_tui.ui.kit.drawing import Drawing
from casino_tui.ui.kit.help_page import COLUMN_WIDTH, keys_now, lay_out, read_help
from casino_tui.ui.kit.host import Host
from casino_tui.ui.kit.lists import ListCursor, ListKind
from casino_tui.ui.kit.playback import SECONDS_PER_CARD, Playback
from casino_tui.ui.kit.room import Shape, furnish
from casino_tui.ui.kit.text import (
    Line,
    Span,
    Target,
    joined,
    key_hint,
    spans,
    width_of,
    wrapped,
)

_T = TypeVar("_T")
_SMALLEST = 80, 24
_MOST_NOTICE_ROWS = 6
_SECONDS_TO_READ, _SECONDS_BETWEEN_DATES = 2.5, 10


class CasinoScreen(Screen[None], inherit_css=False):
    """A heading, the felt, notices, a prompt and a key bar.

    A subclass says which `commands` apply and what to `draw`. Its state is plain attributes,
    changed as each key arrives, and the app redraws it afterwards.
    """

    app: Host
    heading = ""
    cloth: str = ""
    """The stop of the Tour whose felt and card back this screen has, whatever the options say."""
    help_pages: Sequence[Path] = ()
    is_a_table: ClassVar[bool] = False
    """Whether the cursor belongs at the prompt, whatever is marked on the felt."""
    takes_text: ClassVar[bool] = False
    """Whether letters and `?` are typed here, and so are no commands."""

    def __init__(self) -> None:
        super().__init__()
        self.notice = ""
        """News, which stays until it is replaced."""
        self.complaint = ""
        """What was wrong with the last key."""
        self.asking = ""
        """The question that waits for a yes or a no."""
        self._yes_and_no: list[Command] = []
        self.has_just_skipped = False
        """Whether the key that is about to be pressed has already finished an animation."""
        self.was_refused = False
        """Whether the last key meant nothing here, or could not be done."""
        self.ignored = ""
        """Why a key has just done nothing. It is shown for a moment, beside any news."""
        self.waiting_for = ""
        """What to show of a key that waits to see whether it is part of a name."""
        self.clock = PausableClock(self.app.clock)
        """It runs only while the player can see this screen."""
        self.playback = Playback(self.clock, self.app.in_turn)
        self._ignored_until: Alarm | None = None
        self._thoughts: set[Future[Any]] = set()
        self._drawing = Drawing(self._draw_everything)

    # What a screen fills in.

    def draw(self, canvas: Canvas) -> None:
        """Draw the felt."""
        raise NotImplementedError

    @property
    def shape(self) -> Shape | None:
        """A game's table has a rail round its felt."""
        return None

    def commands(self) -> list[Command]:
        """What can be done now."""
        return [Command("escape", "Back", self.app.back)]

    def take(self, key: str) -> bool:
        """Offer a key that is no command to a field, and say whether it was taken."""
        return False

    def accepted(self) -> str:
        """What to say of a key that means nothing here."""
        keys = [f"{key_name(c.key)} ({c.label.lower()})" for c in self.hinted_commands()]
        return f"The keys here are {', '.join(keys)}."

    def takes_wheel(self, over: str) -> bool:
        """Whether the wheel is the arrow keys, when the pointer is over this part of the screen."""
        return True

    def details(self) -> tuple[Line, Line]:
        """What stands after the heading, and what stands at the right."""
        return "", ""

    def notices(self) -> list[Line]:
        """The news to show under the felt."""
        return [self.notice]

    def on_the_rail(self) -> Line:
        """What stays in view on the near edge of a table."""
        return ""

    def guide(self) -> list[str]:
        """What to explain to a newcomer now, which is shown while there is no news."""
        return []

    def prompt(self) -> Line | None:
        """The question that the screen is asking. One that never asks has no row for it."""
        return None

    @property
    def takes_a_bet(self) -> bool:
        """Whether Enter would place a bet that letters can change."""
        return False

    @property
    def guards_against_repeats(self) -> bool:
        """Whether an answer counts once here, if its key is doubled or held down."""
        return True

    def help_rows(self) -> list[Line]:
        """This screen's help."""
        return list(lay_out(read_help(self.help_pages)))

    # What the app and the screens use.

    @property
    def casino(self) -> Casino:
        """The casino behind the app."""
        return self.app.casino

    @property
    def is_too_small(self) -> bool:
        """Whether the window is under the size that the screens need."""
        return self.app.size.width < _SMALLEST[0] or self.app.size.height < _SMALLEST[1]

    @property
    def message_width(self) -> int:
        """How wide a row of a message may be. On a large table it stays inside the corners."""
        width = self.app.size.width - 2
        return max(width * 3 // 4, _SMALLEST[0] - 2) if self.shape else width

    @property
    def beat(self) -> float:
        """The seconds between two cards; 0 with animation off."""
        is_off = self.app.animation_level == "none"
        return 0 if is_off else SECONDS_PER_CARD[str(self.casino.options.choices["speed"])]

    @property
    def has_move_keys(self) -> bool:
        """Whether any letter would play a hand now."""
        return any(each.commits and is_letter(each.key) for each in self._live_commands())

    def command_for(self, key: Target) -> Command | None:
        """What a key or a click would do now."""
        if isinstance(key, Command):
            return key
        return next((c for c in self._live_commands() if key.lower() in (c.key, *c.also)), None)

    def say_ignored(self, words: str) -> None:
        """Say for a moment why a key did nothing."""

        def clear() -> None:
            self.ignored = "" if self._ignored_until is alarm else self.ignored

        alarm = self.app.clock.after(_SECONDS_TO_READ, lambda: self.app.in_turn(clear))
        self.ignored, self._ignored_until = words, alarm

    def press(self, key: Target) -> None:
        """Take one key or click."""
        skipped, self.has_just_skipped = self.playback.finish() or self.has_just_skipped, False
        self.complaint, self.ignored, self.was_refused = "", "", False
        self.casino.news = ""
        if key == "shift+tab" and not self.command_for("shift+tab"):
            key = "tab"
        if key == "f1" or (key == "?" and not self.takes_text):
            self.open_help()
        elif command := self.command_for(key):
            if skipped and command.commits:
                self.say_ignored("That only skipped ahead. Press the key again to go on.")
            else:
                self.attempt(command.action)
        else:
            self.attempt(lambda: self._type(str(key)))
            if skipped and self.was_refused:  # Any key may skip an animation.
                self.complaint = ""

    def attempt(self, action: Callable[[], object]) -> None:
        """Do something, and show its refusal if there is one."""
        try:
            action()
        except Refusal as refusal:
            self.complaint, self.was_refused = str(refusal), True

    def open_help(self) -> None:
        """Show this screen's help."""
        listed = [each for each in self._live_commands() if each.label]
        self.app.open(HelpScreen([*keys_now(listed, self._press_from_the_help), *self.help_rows()]))

    def hinted_commands(self) -> list[Command]:
        """The commands that the key bar shows."""
        return [each for each in self._live_commands() if each.label and each.in_bar]

    def each_new_day(self, action: Callable[[], object], day: date | None = None) -> None:
        """Keep looking at the date: an alarm for midnight would miss a sleep or a reset clock."""

        def look() -> None:
            if (today := self.casino.cashier.today()) != day:
                self.app.in_turn(action)
            self.each_new_day(action, today)

        self.clock.after(_SECONDS_BETWEEN_DATES, look)

    def think(
        self, work: Callable[[], _T], then: Callable[[_T], object] = id, *, long: bool = False
    ) -> None:
        """As the app's `think`, for an answer that is of no use once this screen has closed."""

        def take(answer: _T) -> None:
            if thought in self._thoughts:
                self._thoughts.remove(thought)
                then(answer)

        thought = self.app.think(work, take, long=long)
        self._thoughts.add(thought)

    def stop_thinking(self) -> None:
        """Drop all that `think` has yet to answer."""
        while self._thoughts:
            self._thoughts.pop().cancel()

    def on_unmount(self) -> None:
        """Nobody is waiting any more."""
        self.stop_thinking()

    def confirm(self, question: str, yes: str, no: str, action: Callable[[], object]) -> None:
        """Ask before doing something. `yes` and `no` are the labels of the two keys."""

        def stop_asking() -> None:
            self.asking = ""

        def agree() -> None:
            stop_asking()
            action()

        self.asking = question
        self._yes_and_no = [
            Command("y", yes, agree, commits=True),
            Command("n", no, stop_asking, also=("escape",)),
        ]

    def redraw(self) -> None:
        """Bring the screen up to date."""
        if not self.playback.is_running:  # A medal must not give the result away.
            self.app.ceremony.begin(self.casino.cashier.awards, moves=bool(self.beat))
        self._drawing.redraw()

    def compose(self) -> ComposeResult:
        """The one widget."""
        yield self._drawing

    def on_resize(self) -> None:
        """A window that is too small hides the screen."""
        self.app.run_visible_clocks()

    def _press_from_the_help(self, command: Command) -> None:
        self.app.back()
        self.press(command)

    def _lay_out_prompt(self) -> Line | None:
        """Its first span has a name, so that the cursor can find it."""
        if (prompt := self.prompt()) is None:
            return None
        if self.waiting_for or self.asking:
            prompt = Span(self.waiting_for or self.asking, "gold bold")
        first, *rest = [span for span in spans(prompt) if span.text] or [Span("")]
        part = "question" if self.asking or self.is_a_table else "prompt"
        return [replace(first, part=first.part or part), *rest]

    def _lay_out_notices(self) -> list[list[Span]]:
        players, history = self.casino.cashier.players, self.casino.cashier.history
        unsaved = " The results are kept, and will be tried again." if players.unsaved else ""
        faults: list[Line] = [
            Span(f"{players.failure}{unsaved}" if players.failure else "", "bad bold"),
            Span(history.failure or history.notice or "", "bad"),
            Span(self.casino.news, "gold bold"),
        ]
        lines = (
            line
            for line in (*faults, *self._message(), Span(self.ignored, "gold"))
            if width_of(line)
        )
        rows = [row for line in lines for row in wrapped(line, self.message_width)]
        return rows[:_MOST_NOTICE_ROWS]

    def _message(self) -> Sequence[Line]:
        """Only the most urgent thing that there is to say."""
        if self.asking and self.prompt() is None:
            return [Span(f"{self.asking} Y or N", "gold bold", part="question")]
        if self.complaint:
            return [Span(self.complaint, "bad bold")]
        notices = self.notices()
        return notices if any(map(width_of, notices)) else [Span(w, "gold") for w in self.guide()]

    def _live_commands(self) -> list[Command]:
        return self._yes_and_no if self.asking else self.commands()

    def _type(self, key: str) -> None:
        if self.asking:
            raise Refusal("Press Y or N.")
        if not self.take(key):
            raise Refusal(self.accepted())

    def _draw_everything(self, canvas: Canvas) -> None:
        # While a window is being resized, the canvas may not yet have its size.
        if self.is_too_small or canvas.width < _SMALLEST[0] or canvas.height < _SMALLEST[1]:
            self._draw_too_small(canvas)
            return
        heading, keys = (canvas.part(0, y, canvas.width, 1) for y in (0, canvas.height - 1))
        for band, draw in ((heading, self._draw_heading), (keys, self._draw_keys)):
            band.fill("text on rail")
            draw(band)
        room = canvas.part(0, 1, canvas.width, canvas.height - 2)
        prompt, notices = self._lay_out_prompt(), self._lay_out_notices()
        self.draw(furnish(room, self.shape, notices, prompt, self.on_the_rail()))
        spared = width_of(self.details()[1]) + 2  # The balance, where that is brief.
        self.app.ceremony.draw(canvas.part(0, 0, canvas.width - (spared if spared <= 30 else 0), 1))

    def _draw_heading(self, canvas: Canvas) -> None:
        after, right = self.details()
        end = canvas.write(
            1, 0, joined([Span(self.heading.upper(), "gold bold", part="heading"), after]), "dim"
        )
        canvas.part(end + 2, 0, canvas.width - end - 3).right(0, right)

    def _draw_keys(self, canvas: Canvas) -> None:
        hints = [key_hint(c.key, c.label) for c in self.hinted_commands()]
        help_hint = key_hint("f1" if self.takes_text else "?", "Help")
        while width_of(joined([*hints, help_hint], "  ")) > canvas.width - 2:
            del hints[-2]  # The last is the way out. The help lists them all.
        roomy = width_of(joined([*hints, help_hint], "   ")) <= canvas.width - 2
        canvas.write(1, 0, joined(hints, "   " if roomy else "  "))
        canvas.right(0, [*spans(help_hint), " "])

    def _draw_too_small(self, canvas: Canvas) -> None:
        width, height = self.app.size
        words = (
            f"This window is too small: {width}x{height}. "
            f"Enlarge it to {_SMALLEST[0]}x{_SMALLEST[1]}, or quit with Ctrl+C."
        )
        rows = wrapped(words, min(canvas.width, 36))
        for y, row in enumerate(rows, max((canvas.height - len(rows)) // 2, 0)):
            canvas.centre(y, row, "gold bold")


class HelpScreen(CasinoScreen):
    """Rows of help, which scroll."""

    heading = "Help"

    def __init__(self, rows: Sequence[Line]) -> None:
        super().__init__()
        self.cloth = self.app.look().cloth
        self._rows = rows
        self._scroller = ListCursor(lambda: len(rows), ListKind.TEXT)

    def open_help(self) -> None:
        """The help key closes the help again."""
        self.app.back()

    def commands(self) -> list[Command]:
        """Scrolling and closing."""
        close = Command("escape", "Back", self.app.back, also=("enter",))
        return [*self._scroller.commands(), close]

    def draw(self, canvas: Canvas) -> None:
        """One column of text, or two in a wide window."""
        is_wide = canvas.width >= 2 * COLUMN_WIDTH + 12
        columns = 2 if is_wide and len(self._rows) + 2 > canvas.height else 1
        page = canvas.middle(columns * (COLUMN_WIDTH + 4), len(self._rows) + 2)
        inside = page.frame()
        in_view = inside.height * columns
        first = self._scroller.first_in_view(in_view)
        for index, row in enumerate(self._rows[first : first + in_view]):
            column, y = divmod(index, inside.height)
            inside.write(column * (COLUMN_WIDTH + 4), y, row)
        if first + in_view < len(self._rows):
            page.centre(page.height - 1, Span(" ↓ more ", "gold bold", "pagedown"))
