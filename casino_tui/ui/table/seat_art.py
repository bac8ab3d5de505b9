"""The picture over a name field: the title in large letters, and a card for each seat."""

from collections.abc import Sequence

from casino_tui.cards import Card
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.pixels import lettering
from casino_tui.ui.kit.text import cut_name
from casino_tui.ui.table.cards import draw_hand, size_within

_FACES = Card.parse_all("KS QH JC KD QS JH KC QD")
_HAND = Card.parse_all("TH JH QH KH AH")


def draw_title(canvas: Canvas, title: str, times: int) -> None:
    """A title in gold, up to so many `times` the small lettering, on `3 * times` rows."""
    words = "".join(c if c.isascii() and c.isalnum() else " " for c in title.upper())
    if times * len(lettering(words, "gold")[0]) > canvas.width - 4:
        canvas.headline(times - 1, words, "gold")
    else:
        canvas.headline(0, words, "gold", times=times)


def draw_welcome(canvas: Canvas, title: str, places: Sequence[str | None]) -> int:
    """Draw as much as fits, and return the rows that it took.

    A seat that is taken shows a face over its name, and a free one the back of a card. With no
    `places` there is a hand instead.
    """
    times = 2 if canvas.height >= 19 else 1 if canvas.height >= 15 else 0
    top, gap = (3 * times + 2 if times else 0), int(times > 0)
    step = min((canvas.width - 2) // len(places or _HAND), 24)
    size = size_within(step, canvas.height - top - bool(places) - gap)
    gap = int(top + size.height + bool(places) < canvas.height)
    if times:
        draw_title(canvas.part(0, 1), title, times)
    if not places:
        draw_hand(canvas.part(0, top), _HAND, size)
    row = canvas.part((canvas.width - step * len(places)) // 2, top)
    for index, name in enumerate(places):
        seat = row.part(index * step, 0, step)
        draw_hand(seat, [_FACES[index % len(_FACES)] if name else None], size)
        words, ink = (
            (cut_name(name, step - 1), "gold bold") if name else (f"seat {index + 1}", "dim")
        )
        seat.centre(size.height, words, ink)
    return top + size.height + bool(places) + gap
