"""A program in a real pseudo-terminal, for the benchmark and the tests. Not for Windows."""

import fcntl
import os
import pty
import re
import select
import signal
import struct
import subprocess
import termios
import time
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Self

import pyte


class Terminal:
    """Starts a program, types at it, and reads its screen as a terminal would show it."""

    def __init__(
        self,
        command: Sequence[str],
        folder: Path,
        environment: Mapping[str, str],
        size: tuple[int, int] = (80, 24),
        controlling: bool = True,
        **variables: str,
    ) -> None:
        self._fd, self._their_fd = pty.openpty()
        self._screen = pyte.Screen(*size)
        self._parser, self._parsed = pyte.ByteStream(self._screen), 0
        self.output = bytearray()
        self.resize(*size)
        self.modes_at_start = self.modes()
        terminal = {"TERM": "xterm-256color", "COLORTERM": "truecolor", "LANG": "C.UTF-8"}
        inherited = {k: v for k, v in environment.items() if k not in ("COLUMNS", "LINES")}

        def prepare() -> None:
            signal.signal(signal.SIGINT, signal.SIG_DFL)  # A background job passes it on ignored.
            if controlling:
                fcntl.ioctl(0, termios.TIOCSCTTY, 0)

        self.process = subprocess.Popen(
            command,
            cwd=folder,
            env=inherited | terminal | variables,
            stdin=self._their_fd,
            stdout=self._their_fd,
            stderr=self._their_fd,
            start_new_session=True,
            preexec_fn=prepare,
        )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.process.kill()
        self.process.wait()
        self.hang_up()

    def send(self, keys: str | bytes) -> None:
        """Type, all in one burst."""
        os.write(self._fd, keys if isinstance(keys, bytes) else keys.encode())

    def resize(self, width: int, height: int) -> None:
        """Change the window's size."""
        self._screen.resize(height, width)
        fcntl.ioctl(self._fd, termios.TIOCSWINSZ, struct.pack("HHHH", height, width, 0, 0))

    def modes(self) -> list[object]:
        """The terminal's settings, such as echo."""
        return termios.tcgetattr(self._fd)

    def hang_up(self) -> None:
        """Close the terminal, as closing its window does."""
        if self._fd >= 0:
            os.close(self._fd)
            os.close(self._their_fd)
            self._fd = -1

    def read(self, wait: float) -> bool:
        """Take whatever comes within some seconds, and say whether anything did."""
        if self._fd < 0 or not select.select([self._fd], [], [], wait)[0]:
            return False
        self.output += os.read(self._fd, 1 << 16)
        return True

    @property
    def text(self) -> str:
        """What is on the screen."""
        # pyte would print the code that ends the kitty keyboard protocol.
        fresh = self.output[self._parsed :].replace(b"\x1b[<u", b"")
        self._parser.feed(bytes(fresh))
        self._parsed = len(self.output)
        rows = (self._screen.buffer[y] for y in range(self._screen.lines))
        return "\n".join("".join(r[x].data for x in range(self._screen.columns)) for r in rows)

    def has_sent(self, words: str) -> bool:
        """Whether these words have come, in whatever colours. This is far quicker than `text`."""
        return words.encode() in re.sub(rb"\x1b\[[\d;]*m", b"", self.output)

    @property
    def cursor(self) -> tuple[int, int]:
        """The column and row of the terminal's cursor."""
        assert self.text
        return self._screen.cursor.x, self._screen.cursor.y

    def wait_until(self, done: Callable[[], object], patience: float = 60) -> None:
        """Read until something holds."""
        deadline = time.monotonic() + patience
        while not done():
            if time.monotonic() > deadline:
                raise TimeoutError(f"Gave up waiting. The screen:\n{self.text}")
            self.read(0.02)

    def wait_for(self, words: str) -> None:
        """Read until these words are on the screen."""
        self.wait_until(lambda: words in self.text)

    def wait_for_exit(self) -> int:
        """Read until the program ends, and return its status."""
        self.wait_until(lambda: self.process.poll() is not None)
        while self.read(0):
            pass
        return self.process.returncode
