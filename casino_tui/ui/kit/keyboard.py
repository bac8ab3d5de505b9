"""Hands keys and clicks to the screen in front, in order, even across a change of screen."""

from collections import deque
from typing import NamedTuple

from textual import events

from casino_tui.ui.kit import process
from casino_tui.ui.kit.clock import Alarm
from casino_tui.ui.kit.commands import as_latin, key_name, keys_in
from casino_tui.ui.kit.drawing import Drawing
from casino_tui.ui.kit.host import Host
from casino_tui.ui.kit.screen import CasinoScreen
from casino_tui.ui.kit.text import Target, cut
from casino_tui.ui.kit.typed_word import CLICK, STREAM_GAP, WORD_GAP, TypedWord, is_letter

LONGEST_PASTE = 2000
_HELP, _WAYS_OUT = ("?", "f1"), ("escape", "ctrl+c", "ctrl+q", "ctrl+z")


class _Typing(NamedTuple):
    """The keys of one event that have not been taken yet."""

    keys: deque[str]
    time: float
    is_paste: bool


class Keyboard:
    """Takes what Textual would otherwise queue for whichever widget had the focus.

    On the way it applies the rule of `typed_word.py`. While a computer is deciding in another
    thread, keys wait here for the player's turn.
    """

    def __init__(self, app: Host) -> None:
        self._app = app
        self.is_closed = False
        """Whether the app is on its way out, so that no key may start anything."""
        self._word = TypedWord("", 0, 0, is_animated=False)
        self._word_ends: Alarm | None = None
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
        await self._end_word()
        if message.drawing.parent is self._front:
            target, time = message.target, self._app.clock.now()
            self._skip_any_animation()
            is_repeat = message.over is None and self._is_a_repeat(CLICK, target, time)
            if is_repeat and self._word.is_doubled_at(time):
                self._word.last_at, self._has_skipped = time, False
                self._front.say_ignored("A double click counts once.")
            else:
                self._begin_word(CLICK, time)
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

    async def _arrive(self, key: str, time: float) -> bool:
        """Take a key, or say that it must be offered again."""
        latin, word = as_latin(key), self._word
        is_repeat = self._is_a_repeat(latin, latin, time)
        goes_on = not is_repeat and word.goes_on_with(latin, time)
        if goes_on and self._swallows(key, time):
            return True
        if not (is_repeat and word.is_doubled_at(time)):
            await self._end_word(is_meant=latin.isdecimal())
        if latin in ("enter", " ") and await self._only_ends_the_word(latin, time):
            return True
        if self._must_wait(latin):
            return False
        if is_repeat:
            self._take_a_repeat(key, time)
        elif goes_on:
            word.keys, word.last_at = word.keys + latin, time
            await self._take_a_later_letter(key)
        else:
            if key in ("meta+b", "meta+f") and not self._front.takes_text:
                await self._press("escape")
                key = latin = key[-1]
            self._begin_word(latin, time)
            await self._press_or_wait(key)
        return True

    def _begin_word(self, key: str, time: float) -> None:
        self._word = TypedWord(key, time, time, bool(self._front.beat), is_letter(key))
        self._word.is_guarded = self._front.guards_against_repeats

    async def _press_or_wait(self, key: str) -> None:
        """A letter that would cost something at once waits, in case it is in a name."""
        command = self._front.command_for(as_latin(key))
        if command and command.waits:
            self._word.has_pressed(command)
            self._front.waiting_for, self._front.complaint = f"{command.label or 'One moment'}…", ""
            self._wait(key, WORD_GAP)
        else:
            await self._press(key)

    async def _take_a_later_letter(self, key: str) -> None:
        word, command = self._word, self._front.command_for(as_latin(key))
        # Nobody picks a side or the most in order to sit out: that is the `to` of `tom`.
        is_in_a_name = (
            command and command.waits and word.last_command and word.last_command.sets_bet
        )
        if is_in_a_name or (command and command.answers and not word.is_a_script):
            self._ignore_the_rest()
        else:
            await self._press_or_wait(key)

    def _swallows(self, key: str, time: float) -> bool:
        """Take a letter that must not act, and say whether it was one."""
        word = self._word
        spells = word.would_spell(as_latin(key)) and not word.is_over
        word.keys += as_latin(key)
        is_spent = word.has_answered or word.waiting or word.has_unused_letters
        if word.is_a_script:
            spells &= bool(word.last_command and word.last_command.commits)
            is_spent = word.has_unused_letters
        if word.is_a_script and word.waiting:
            word.behind += key
            self._wait(word.waiting, WORD_GAP)
        elif spells and (is_spent or not self._front.takes_text):
            word.has_unused_letters = True
            if word.waiting:
                self._wait(word.waiting, WORD_GAP)
        elif word.is_over or is_spent:
            self._ignore_the_rest()
        else:
            word.keys = word.keys[:-1]
            return False
        word.last_at = time
        return True

    def _ignore_the_rest(self) -> None:
        word, screen = self._word, self._front
        word.is_over = word.has_unused_letters = True
        word.waiting = word.behind = screen.waiting_for = ""
        typed = cut(word.keys.strip(), 20)
        if word.has_answered:
            screen.say_ignored(f"A word gives one answer, so the rest of '{typed}' was ignored.")
        else:
            screen.complaint = f"'{typed}' was taken for a name, and ignored. {screen.accepted()}"

    async def _only_ends_the_word(self, key: str, time: float) -> bool:
        """Take an Enter or a Space that belongs to the letters before it, and say if it did."""
        word, screen = self._word, self._front
        if not word.is_letters:
            return False
        is_close, command = time - word.last_at <= WORD_GAP, screen.command_for(key)
        is_stray = word.is_over and not word.has_answered
        if (
            key == "enter"
            and word.is_spelt_out
            and screen.takes_text
            and not word.has_unused_letters
        ):
            for _ in word.tail[1:]:  # The `oin` of `join` is no name.
                await self._press("backspace")
        elif is_close and (word.has_unused_letters or (is_stray and len(word.keys) > 1)):
            if not word.is_spelt_out:
                self._ignore_the_rest()
            elif not word.has_answered and command and command.commits:
                screen.say_ignored(f"{key_name(key)} only ended the word. Press it again to go on.")
        elif not (command and command.commits):
            return False
        elif is_close and word.has_answered and not word.is_a_script:
            screen.say_ignored(f"{key_name(key)} came straight after an answer, so it was ignored.")
        elif (is_stray or word.reads_as_a_word) and screen.takes_a_bet:
            # However long after, since an M in a name means the most.
            screen.complaint = "That may have been a slip. Check the bet, and press Enter again."
        elif is_close and word.reads_as_a_word and not screen.takes_text:
            self._ignore_the_rest()
        else:
            return False
        word.last_at, word.is_letters = time, key == " " and not word.is_spelt_out
        word.keys += " "  # A surname may follow.
        return True

    def _is_a_repeat(self, key: str, target: Target, time: float) -> bool:
        word, command = self._word, self._front.command_for(target)
        has_answered = word.is_guarded and bool(word.has_answered or word.waiting)
        would_answer = self._front.guards_against_repeats and bool(command and command.answers)
        return (has_answered or would_answer) and word.is_repeated_by(key, time)

    def _take_a_repeat(self, key: str, time: float) -> None:
        """A terminal reports no release, so a second press waits to see if a stream follows."""
        word, screen, has_skipped = self._word, self._front, self._has_skipped
        self._has_skipped = False
        if not (word.is_doubled_at(time) or has_skipped):
            self._begin_word(as_latin(key), time)
            self._word.has_pressed(screen.command_for(as_latin(key)))
            self._wait(key, STREAM_GAP)
            return
        word.last_at, word.repeats = time, word.repeats + 1
        if word.waiting and word.repeats == 1:  # Two may be a doubled press. Three are a stream.
            self._wait(word.waiting, STREAM_GAP)
            return
        word.waiting, word.has_answered, screen.waiting_for = "", True, ""
        if (command := screen.command_for(as_latin(key))) and command.answers:
            name = key_name(as_latin(key))
            screen.say_ignored(
                f"{name} came again too soon, so it was ignored. Press it once more."
            )

    def _wait(self, key: str, seconds: float) -> None:
        async def pause_is_over() -> None:
            if self._word_ends is alarm:  # A cancelled alarm's call may already be on its way.
                await self._end_word()
                self._front.redraw()

        if self._word_ends:
            self._word_ends.cancel()
        alarm = self._app.clock.after(seconds, lambda: self._app.call_later(pause_is_over))
        self._word.waiting, self._word_ends = key, alarm

    async def _end_word(self, *, is_meant: bool = False) -> None:
        """Press the keys that wait. A digit after them shows that they are meant, as in `ob25`."""
        word = self._word
        if word.waiting and word.hides_a_name and not (is_meant and word.behind):
            self._ignore_the_rest()
        keys = [word.waiting, *word.behind] if word.waiting else []
        word.waiting = word.behind = self._front.waiting_for = ""
        for key in keys:
            if not word.is_over:
                await self._press(key, is_noted=True)

    async def _press(self, key: Target, *, is_noted: bool = False) -> None:
        if self.is_closed:
            return
        screen, word = self._front, self._word
        screen.has_just_skipped, self._has_skipped = self._has_skipped, False
        if isinstance(key, str) and not screen.takes_text:
            key = as_latin(key)
        if key in ("ctrl+c", "ctrl+q"):
            self._app.close_up()
        elif key == "ctrl+z":
            self._app.run_visible_clocks(is_hidden=True)
            process.suspend(self._app)
            self._app.run_visible_clocks()
        elif not screen.is_too_small:
            command = screen.command_for(key)
            if word.is_letters and not is_noted:
                word.has_pressed(command)
            word.has_moved |= screen.has_move_keys
            with self._app.batch_update():  # Screens that are only passed through are not painted.
                screen.press(key)
                await self._app.finish_screen_changes()
            word.has_answered |= bool(command and command.answers and not screen.was_refused)
            # A script sends its moves blind, so one that is refused must not stop the next.
            is_forgiven = screen.takes_text or (word.is_a_script and word.has_moved)
            word.is_over |= screen.was_refused and not is_forgiven
