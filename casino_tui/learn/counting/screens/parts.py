"""What the counting screens share: their pictures, cards that flash, and a number's field."""

import re
from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import partial
from math import inf

from casino_tui.errors import Refusal
from casino_tui.games.blackjack.counting import count_of
from casino_tui.rounds.questions import Cards
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.kit.fields import Field
from casino_tui.ui.kit.screen import CasinoScreen
from casino_tui.ui.table.cards import SIZES, TINY, draw_hand, narrowest, size_within
from casino_tui.words import signed

TAGS = "2 to 6 count +1   ·   7 to 9 count 0   ·   tens and aces count -1"


def draw_flash(canvas: Canvas, cards: Cards, number: int) -> None:
    """Cards to count or, with none, a back."""
    size = size_within(canvas.width // 5, canvas.height - 2)
    # A sideways step shows that a card is new, even when it is the same as the last.
    place = canvas.part(4 * (number % 2) * bool(cards), 0).middle(canvas.width, size.height)
    draw_hand(place, cards or [None], size)


def draw_counted(canvas: Canvas, groups: Sequence[Cards]) -> None:
    """Groups of cards side by side, each over what it counts."""
    fits = (size for size in SIZES if size.height < canvas.height)
    size = next(
        (s for s in fits if sum(narrowest(each, s) for each in groups) < canvas.width - 1), TINY
    )
    widths = [narrowest(group, size) for group in groups]
    gap = min((canvas.width - sum(widths)) // len(groups), 4)
    row, x = canvas.middle(sum(widths) + gap * (len(groups) - 1), size.height + 1), 0
    for group, width in zip(groups, widths, strict=True):
        place, count = row.part(x, 0, width), count_of(group)
        draw_hand(place, group, size)
        ink = "good" if count > 0 else "bad" if count else "dim"
        place.centre(size.height, signed(count), f"{ink} bold")
        x += width + gap


def draw_discards(canvas: Canvas, decks: int, cards_left: int, *, marked: bool) -> None:
    """The tray, to scale, beside one deck. If it is `marked`, the decks left are at its side."""
    step = 2 if canvas.look.outlines else 1
    per_deck = min((2 * canvas.height - 4) // decks, 16) // (2 * step) * 2 * step or 2
    width, rows = min(max(canvas.height + 4, 16), 30), per_deck * decks // 2 + 2
    page = canvas.middle(2 * width + 14, rows)
    tray, one = page.part(0, 0, width, rows), page.part(width + 16, 0, width - 4, rows)
    if canvas.look.outlines:
        tray.frame()
    else:
        tray.block(1, 2, width, 2 * rows - 2, "shadow")
        tray.block(0, 1, width - 1, 2 * rows - 2, "wood")
        tray.block(1, 1, width - 3, 2 * rows - 3, "shade")
    _draw_pile(tray.part(2, 0, width - 5, rows - 1), per_deck * (decks - cards_left / 52))
    _draw_pile(one.part(0, 0, width - 5, rows - 1), per_deck)
    one.part(0, 0, width - 5).centre(rows - 1, "one deck", "dim")
    if cards_left == 52 * decks:
        tray.part(0, 0, width - 1).centre(rows // 2, "no discards", "dim")
    for used in range(1, decks + 1) if marked else ():
        page.write(width, rows - 1 - used * per_deck // 2, f"◂ {decks - used} left", "gold")


def draw_figures(canvas: Canvas, figures: Sequence[tuple[str, str]]) -> None:
    """Numbers in large print, each on a board with its name."""
    times = 2 if canvas.height >= 16 and canvas.width >= 110 else 1
    width, rows = min(22 * times + 6, (canvas.width + 4) // len(figures) - 4), 4 * times + 3
    page = canvas.middle((width + 4) * len(figures) - 4, rows)
    for index, (name, figure) in enumerate(figures):
        place = page.part(index * (width + 4), 0, width, rows)
        place.board(name).headline(1, figure, "text", 7, times)


def _draw_pile(canvas: Canvas, pixels: float) -> None:
    """It stands on the canvas's lower edge."""
    if canvas.look.outlines:
        rows, half_a_row = divmod(round(pixels), 2)
        for row, mark in enumerate("━" * rows + "_" * half_a_row):
            canvas.stamp(0, canvas.height - 1 - row, mark * canvas.width, "text")
        return
    layers = round(pixels)
    for layer in range(layers):
        colour = "pattern" if layer == layers - 1 else ("paper", "edge")[layer % 2]
        canvas.block(0, 2 * canvas.height - 1 - layer, canvas.width, 1, colour)


def pace_keys(change: Callable[[int], object]) -> list[Command]:
    """Up and Down, each of which changes the pace by a step."""
    return [
        Command("up", "", partial(change, 1)),
        Command("down", "Faster, slower", partial(change, -1)),
    ]


class Flashes:
    """One run, from its first cards on. With no `pace`, only a key moves it on."""

    def __init__(
        self, screen: CasinoScreen, groups: Sequence[Cards], pace: Callable[[], float] | None
    ) -> None:
        self._screen, self._clock, self._pace = screen, screen.clock, pace
        self.groups, self.at = groups, 0
        self.seconds = 0.0
        """For which cards have been shown, up to the latest step."""
        self._wait()

    @property
    def showing(self) -> Cards:
        """No cards, once the run is over."""
        return self.groups[self.at] if self.at < len(self.groups) else ()

    def make_way_for(self, key: str) -> None:
        """An answer may be begun over the last cards, so that its minus sign is not lost."""
        if self.at == len(self.groups) - 1 and (key in ("+", "-") or key.isdecimal()):
            self.step()

    def step(self) -> None:
        """Show the next cards now."""
        # A timer that comes late is the machine's slowness, and not the learner's.
        self.seconds += min(self._clock.now() - self._shown_at, self._allowed)
        self.at += 1
        self._wait()

    def _wait(self) -> None:
        self._shown_at, self._allowed = self._clock.now(), inf
        # The pace is the drill itself, so it holds with animation off too.
        if self._pace and self.showing:
            self._allowed = self._pace() * len(self.showing)
            tick = partial(self._screen.app.in_turn, partial(self._tick, self.at))
            self._clock.after(self._allowed, tick)

    def _tick(self, at: int) -> None:
        if at == self.at:  # A key may have got there first.
            self.step()


_WHOLE = r"[-+]? ?(\d{1,4}|\d,\d{3})"
_HALVES = r"\d{1,2}(\.[05]0?)?|\.50?"
_A_HALF = r" ?½$|(^| )1/2$"


class NumberField(Field):
    """A whole number or, with `halves`, a number of half decks."""

    def __init__(self, *, halves: bool = False) -> None:
        super().__init__()
        self._has_halves = halves
        self.accepted = (
            "Type decks to the half, such as 3 or 2.5."
            if halves
            else "Type a whole number, such as 3 or -2."
        )

    def take(self, key: str) -> bool:
        """Type or edit. Space turns the cards, and one too many is no part of the answer."""
        return (key == " " and not self.text) or super().take(key)

    def read(self) -> Fraction:
        """Take what is typed out of the field."""
        typed = self.text.strip().replace("\N{MINUS SIGN}", "-")
        self.set("")
        if self._has_halves:
            typed = re.sub(_A_HALF, ".5", typed.replace(",", "."))
        if not re.fullmatch(_HALVES if self._has_halves else _WHOLE, typed):
            raise Refusal(self.accepted)
        return Fraction(re.sub("[, ]", "", typed))
