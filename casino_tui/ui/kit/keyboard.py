"""Hands keys and clicks to the screen in front, in order, even across a change of screen."""

from collections import deque
from typing import NamedTuple

from textual import events

from casino_tui.ui.kit import process
from casino_tui.ui.kit.clock import Alarm
from casino_tui.ui.kit.commands import as_latin, keys_in
from casino_tui.ui.kit.drawing import Drawing
from casino_tui.ui.kit.host import Host
from casino_tui.ui.kit.repeats import CLICK, STREAM_GAP, Arrival, Repeats
from casino_tui.ui.kit.screen import CasinoScreen
from casino_tui.ui.kit.text import Target
from casino_tui.ui.kit.typed_word import WORD_GAP, TypedWord

LONGEST_PASTE = 2000
_HELP, _WAYS_OUT = ("?", "f1"), ("escape", "ctrl+c", "ctrl+q", "ctrl+z")


class _Typing(NamedTuple):
    """The keys of one event that have not been taken yet."""

    keys: deque[str]
    time: float
    is_paste: bool


class _UnsureKey(NamedTuple):
    """A second press, which waits to see whether the key is only being held down."""

    key: str
    time: float
    alarm: Alarm
    is_doubled: bool


class Keyboard:
    """Takes what Textual would otherwise queue for whichever widget had the focus.

    A key passes two guards on its way to the screen: `Repeats`, and then `TypedWord`. While a
    computer is deciding in another thread, keys wait here for the player's turn.
    """

    def __init__(self, app: Host) -> None:
        self._app = app
        self.is_closed = False
        """Whether the app is on its way out, so that no key may start anything."""
        self._repeats, self._word = Repeats(), TypedWord()
        self._unsure: _UnsureKey | None = None
        self._word_ends: Alarm | None = None
        self._moves: set[str] = set()
        self._moved_at = self._last_acted_at = 0.0
        self._typed_ahead: deque[_Typing] = deque()
        self._has_skipped = False

    async def take(self, event: events.Key | events.Paste) -> None:
        """Take a key, or a paste as far as its first refused key."""
        is_paste = isinstance(event, events.Paste)
        if isinstance(event, events.Paste) and len(event.text) > LONGEST_PASTE:
            self._front.complaint = f"Nothing was pasted: the most is {LONGEST_PASTE:,} characters."
        else:
            self._typed_ahead.append(_Typing(deque(keys_in(event)), event.time, is_paste))
        await self._take_in_order()

    @property
    def has_keys_waiting(self) -> bool:
        """Whether any are held until a computer has decided."""
        return bool(self._typed_ahead)

    async def take_click(self, message: Drawing.Pressed) -> None:
        """Take a click or the wheel, unless its screen has gone meanwhile."""
        if message.over is not None and not self._front.takes_wheel(message.over):
            return
        await self._settle_unsure()
        await self._end_word()
        if message.drawing.parent is self._front:
            target, time = message.target, self._app.clock.now()
            if message.over is not None:
                await self._press(target)
            elif self._judge(CLICK, target, time) is Arrival.PRESS:
                self._repeats.pressed(CLICK, time, has_answered=self._front.is_answer(target))
                await self._press(target)
        self._front.redraw()

    @property
    def _front(self) -> CasinoScreen:
        assert isinstance(self._app.screen, CasinoScreen)
        return self._app.screen

    async def _take_in_order(self) -> None:
        while self._typed_ahead:
            keys, time, is_paste = self._typed_ahead[0]
            while keys:
                if not await self._arrive(keys[0], time):
                    self._front.redraw()
                    return
                keys.popleft()
                if is_paste and self._front.complaint:
                    keys.clear()
            self._typed_ahead.popleft()
        self._front.redraw()

    def _must_wait(self, key: str) -> bool:
        """Skip any animation, and say whether a computer has yet to decide after that.

        With animation off even the way out waits, so that a script always gets the same result.
        """
        self._skip_any_animation()
        work = self._front.playback.awaited
        if not work or key in _HELP or (key in _WAYS_OUT and self._front.beat):
            return False
        work.add_done_callback(lambda _: self._app.call_later(self._take_in_order))
        return True

    def _skip_any_animation(self) -> None:
        self._has_skipped |= not self._front.is_too_small and self._front.playback.finish()

    # The first guard: doubled and held keys.

    async def _arrive(self, key: str, time: float) -> bool:
        """Take a key, or say that it must be offered again."""
        latin, unsure = as_latin(key), self._unsure
        if unsure and not self._repeats.is_in_a_stream(latin, time):
            await self._settle_unsure()
        if self._word.is_typing_ahead and self._word.takes(latin):
            await self._type(key, time)  # It is for a later screen, as the Ls of `lpBill` are.
            return True
        if self._word.swallows(latin, time):
            await self._type(key, time)  # The second E of a refused `lee` keeps the word going.
            return True
        if self._must_wait(latin):
            return False
        arrival = self._judge(latin, latin, time)
        if arrival is Arrival.PRESS:
            await self._type(key, time)
        elif arrival is Arrival.UNSURE:
            self._wait_for_a_stream(key, time)
        elif unsure := self._unsure:
            unsure.alarm.cancel()
            self._unsure = None
            if not unsure.is_doubled:  # Two in a row may be a doubled press; three are a stream.
                self._wait_for_a_stream(key, time, is_doubled=True)
        return True

    def _wait_for_a_stream(self, key: str, time: float, *, is_doubled: bool = False) -> None:
        alarm = self._app.clock.after(
            STREAM_GAP, lambda: self._app.call_later(self._no_stream_followed, time)
        )
        self._unsure = _UnsureKey(key, time, alarm, is_doubled)

    def _judge(self, key: str, target: Target, time: float) -> Arrival:
        screen = self._front
        self._skip_any_animation()
        screen.has_just_skipped, self._has_skipped = self._has_skipped, False
        seen = min(self._app.clock.now() - self._last_acted_at, screen.playback.seconds_still)
        return self._repeats.judge(
            key,
            time,
            would_answer=screen.is_answer(target),
            seconds_seen=0 if screen.has_just_skipped else seen,
        )

    async def _no_stream_followed(self, arrived: float) -> None:
        if self._unsure and self._unsure.time == arrived:
            await self._settle_unsure()
            self._front.redraw()

    async def _settle_unsure(self) -> None:
        if unsure := self._unsure:
            self._unsure = None
            unsure.alarm.cancel()
            await self._type(unsure.key, unsure.time)

    # The second guard: a name typed where there is no text field.

    async def _type(self, key: str, time: float) -> None:
        if key in ("meta+b", "meta+f") and not self._front.takes_text:
            await self._type("escape", time)
            key = key[-1]
        latin = as_latin(key)
        if time - self._word.last_at > WORD_GAP or latin.isdecimal():
            await self._end_word(is_meant=latin.isdecimal())
        self._repeats.pressed(latin, time, has_answered=self._front.is_answer(latin))
        moves = self._front.move_keys
        # One move too many, as in `kkkn` after the game has ended, does not begin a name.
        is_a_move = latin in self._moves and time - self._moved_at <= WORD_GAP
        self._moves, self._moved_at = moves or (self._moves if is_a_move else set()), time
        is_free = self._front.takes_text or bool(moves) or is_a_move
        if self._word.takes(latin) and (self._word.was_refused or not is_free):
            await self._take_letter(key, time)
            return
        word = self._word
        was_stray = await self._end_word()
        if latin in ("enter", " ") and word.looks_like_a_name:
            is_asked_again = latin == "enter" and self._front.doubts_the_next_enter
            if (was_stray or self._front.commits(latin)) and not is_asked_again:
                self._front.ignore_name(word.letters)
                if latin == " ":  # A surname may follow.
                    self._word = TypedWord(f"{word.letters} ", time, was_refused=True)
                return
        await self._press(key)

    async def _take_letter(self, key: str, time: float) -> None:
        word, screen = self._word, self._front
        word.letters, word.last_at = word.letters + as_latin(key), time
        if word.was_refused:
            if word.looks_like_a_name:
                screen.ignore_name(word.letters)
        elif word.waiting or screen.make_wait(as_latin(key)):
            word.waiting.append(key)
            if self._word_ends:
                self._word_ends.cancel()
            self._word_ends = self._app.clock.after(
                WORD_GAP, lambda: self._app.call_later(self._typist_paused, word, word.letters)
            )
        else:
            await self._press(key)
            word.was_refused = screen.was_refused
            if screen.was_typed:  # A number's field shows letters, and refuses them at Enter.
                self._word = TypedWord()

    async def _typist_paused(self, word: TypedWord, letters: str) -> None:
        if word is self._word and word.letters == letters:
            await self._end_word()
            self._front.redraw()

    async def _end_word(self, *, is_meant: bool = False) -> bool:
        """Press the letters that wait, unless they are part of a name. Say whether it was stray.

        A digit after letters shows that they were meant, as in `ob25`.
        """
        word, self._word = self._word, TypedWord()
        if self._word_ends:
            self._word_ends.cancel()
        self._front.waiting_for = ""
        if word.buries_a_costly_key and not is_meant:
            self._front.ignore_name(word.letters)
            word.was_refused = True
        for key in word.waiting:
            if not word.was_refused:
                screen = self._front
                await self._press(key)
                word.was_refused = screen.was_refused
        if word.looks_like_a_name:
            self._front.suspect_a_slip()
        return word.was_refused

    async def _press(self, key: Target) -> None:
        if self.is_closed:
            return
        if isinstance(key, str) and not self._front.takes_text:
            key = as_latin(key)
        if key in ("ctrl+c", "ctrl+q"):
            self._app.close_up()
        elif key == "ctrl+z":
            self._app.run_visible_clocks(is_hidden=True)
            process.suspend(self._app)
            self._app.run_visible_clocks()
        elif not self._front.is_too_small:
            with self._app.batch_update():  # Screens that are only passed through are not painted.
                self._front.press(key)
                await self._app.finish_screen_changes()
        self._last_acted_at = self._app.clock.now()
