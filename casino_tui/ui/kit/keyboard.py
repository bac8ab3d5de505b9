"""Hands keys and clicks to the screen in front, in order, even across a change of screen.

Keys that come without a pause are one word, and a word gives at most one answer. So `stand` only
stands, a doubled or held key counts once, and a name that is typed where there is no field for one
stakes nothing. With animation off a word may give several, for scripts.
"""

import re
from collections import deque
from dataclasses import dataclass
from typing import NamedTuple

from textual import events

from casino_tui.ui.kit import process
from casino_tui.ui.kit.clock import Alarm
from casino_tui.ui.kit.commands import Command, as_latin, is_letter, key_name, keys_in
from casino_tui.ui.kit.drawing import Drawing
from casino_tui.ui.kit.host import Host
from casino_tui.ui.kit.screen import CasinoScreen
from casino_tui.ui.kit.text import Target, cut

WORD_GAP = 0.5
"""Seconds. A longer pause ends a word."""
STREAM_GAP = 0.22
"""A held key repeats a little faster than this, at the slowest that macOS and Windows offer."""
CLICK = "click"
"""All clicks count as one key, as the second of two lands on whatever has replaced its target."""
_DOUBLE_GAP = 0.4  # A double click's two halves are closer than this.
_LONGEST_DELAY = 1.1  # A held key begins to repeat within this.
_INSIDE_NAMES, _VOWEL = "-'’.", r"(?i)[aeiou]|.y|[^ -~]"
# In a script, `lpIvy` is leave, Punto Banco and a name, and `lle` is two who leave and then exit.
_ONLY_KEYS = r"[a-z]+[A-Z]|y?l+e$"


@dataclass(eq=False)
class TypedWord:
    """A run of letters, or any other one key, and what it has done so far."""

    keys: str
    began_at: float
    last_at: float
    is_animated: bool
    is_letters: bool = False
    has_answered: bool = False
    has_moved: bool = False
    """Whether any of its letters came while a hand was in play."""
    is_guarded: bool = False
    """Whether it began where an answer counts once, if its key is doubled or held down."""
    is_over: bool = False
    """Whether one of its letters was refused or dropped, so that no later one may act."""
    has_unused_letters: bool = False
    waiting: str = ""
    """A key that acts once the word ends, unless the word turns out to be something else."""
    behind: str = ""
    """A script's letters that have come since that key, and wait with it."""
    repeats: int = 0
    last_command: Command | None = None
    _tail: int = 0
    """Where the letter of `last_command` is."""

    def has_pressed(self, command: Command | None) -> None:
        """Note what the latest letter stands for."""
        if command:
            self.last_command, self._tail = command, len(self.keys) - 1

    @property
    def is_a_script(self) -> bool:
        """Whether each letter may answer. One that begins like a name may not."""
        return not self.is_animated and not (self.keys[0].isupper() and self.keys[1:2].islower())

    @property
    def reads_as_a_word(self) -> bool:
        """Keys that are meant to run together are few, or have no vowel: `bm`, `ybm`."""
        return len(self.keys) > 2 and not self.has_moved and bool(re.search(_VOWEL, self.keys))

    @property
    def hides_a_name(self) -> bool:
        """Whether the key that waits has turned out to be part of another word."""
        if self.behind:
            is_one_key = len(set((self.waiting + self.behind).lower())) == 1
            return self.reads_as_a_word and not (is_one_key or re.match(_ONLY_KEYS, self.keys))
        return self.has_unused_letters and not self.is_spelt_out

    @property
    def tail(self) -> str:
        """The letters from that of the last command on."""
        return self.keys[self._tail :]

    @property
    def spellings(self) -> list[str]:
        """The words that someone may type for the last command, as the screen shows them."""
        if not (command := self.last_command) or not self.tail:
            return []
        words = ["yes", "no", *re.findall(r"\w+", command.label.lower())]
        return [word for word in words if word[0] == self.tail[0].lower()]

    def would_spell(self, key: str) -> bool:
        """Whether a letter goes on spelling the last command, as the T of `stand` does."""
        return any(word.startswith((self.tail + key).lower()) for word in self.spellings)

    @property
    def is_spelt_out(self) -> bool:
        """Whether the last command has been typed as a whole word."""
        return len(self.tail) > 1 and self.tail.lower() in self.spellings

    def goes_on_with(self, key: str, time: float) -> bool:
        """Whether a key is its next letter."""
        is_part = is_letter(key) or (len(key) == 1 and key in _INSIDE_NAMES)
        return self.is_letters and is_part and time - self.last_at <= WORD_GAP

    def is_repeated_by(self, key: str, time: float) -> bool:
        """Whether this word is one key, which may now be coming again because it is held down."""
        return key.lower() == self.keys.lower() and time - self.last_at <= _LONGEST_DELAY

    def is_doubled_at(self, time: float) -> bool:
        """Whether a repeat is too soon to be meant."""
        return time - self.last_at <= STREAM_GAP or time - self.began_at < _DOUBLE_GAP


LONGEST_PASTE = 2000
_HELP, _WAYS_OUT = ("?", "f1"), ("escape", "ctrl+c", "ctrl+q", "ctrl+z")


class _Typing(NamedTuple):
    """The keys of one event that have not been taken yet."""

    keys: deque[str]
    time: float
    is_paste: bool


class Keyboard:
    """Takes what Textual would otherwise queue for whichever widget had the focus.

    On the way it applies the rule of typed words. While a computer is deciding in another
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
