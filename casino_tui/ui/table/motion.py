"""Motion, as a pure function from two layouts and a time to the pieces of one frame."""

from collections.abc import Hashable, Iterator
from enum import Enum, auto
from math import cos, pi
from typing import NamedTuple

from textual.geometry import Offset

from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.pixels import CLEAR, Picture, pair
from casino_tui.ui.table.moments import Ribbon

_LANDS = 0.6
"""The share of a deal in which the card travels. It turns over in the rest."""


class Manner(Enum):
    """How one layout becomes the next."""

    DEAL = auto()
    """Cards move, and the words follow once they have landed."""
    SQUEEZE = auto()
    """As a deal, but a card is peeled open."""
    MOVE = auto()
    """The words change at once."""
    PAY = auto()
    """As a move, with the round's moment if it has one."""


class Piece(NamedTuple):
    """Something that can move."""

    at: Offset
    picture: Picture
    back: Picture | None = None
    """A card's other side. For one that lies face down, it is the picture."""
    source: str = ""
    """The place that it comes from, when it is new."""
    sink: str = ""
    """The place that it goes to, when it is gone."""


class Layout:
    """The pieces on a table from the lowest up, and the places that they come from and go to."""

    def __init__(self) -> None:
        self.pieces: dict[Hashable, Piece] = {}
        self.places: dict[str, Offset] = {}
        self.ribbon: Ribbon | None = None

    def mark(self, place: str, canvas: Canvas) -> None:
        """Name the middle of a canvas."""
        self.places[place] = canvas.origin + Offset(canvas.width // 2, canvas.height // 2)

    def draw(self, canvas: Canvas) -> None:
        """Every piece, at rest."""
        for piece in self.pieces.values():
            canvas.paste(*(piece.at - canvas.origin), piece.picture)


def eased(time: float) -> float:
    """Gathering speed, and slowing to a stop."""
    time = min(max(time, 0), 1)
    return time * time * (3 - 2 * time)


def frame(
    before: Layout, after: Layout, time: float, manner: Manner
) -> list[tuple[Offset, Picture]]:
    """Where each picture is, from the lowest up, at a time from 0 to 1."""
    if time >= 1:
        return [(piece.at, piece.picture) for piece in after.pieces.values()]
    return [*_staying(before, after, time, manner), *_coming_and_going(before, after, time)]


def _staying(
    before: Layout, after: Layout, time: float, manner: Manner
) -> Iterator[tuple[Offset, Picture]]:
    for key, new in after.pieces.items():
        if old := before.pieces.get(key):
            picture = new.picture if time >= _LANDS / 2 else old.picture
            if old.picture is old.back and new.picture is not new.back:
                show = _peeled if manner is Manner.SQUEEZE else _turned
                picture = show(old.picture, new.picture, time)
            yield _between(old.at, new.at, time), picture


def _coming_and_going(
    before: Layout, after: Layout, time: float
) -> Iterator[tuple[Offset, Picture]]:
    for key, old in before.pieces.items():
        if key not in after.pieces and old.sink in after.places:
            sink = _centred(old.picture, after.places[old.sink])
            yield _between(old.at, sink, time), old.back or old.picture
    for key, new in after.pieces.items():
        if key in before.pieces:
            continue
        if new.source not in after.places:
            yield new.at, new.picture
            continue
        source = _centred(new.picture, after.places[new.source])
        if new.back is None or new.back is new.picture:
            yield _between(source, new.at, time), new.picture
        else:
            turn = max(time - _LANDS, 0) / (1 - _LANDS)
            yield _between(source, new.at, time / 0.8), _turned(new.back, new.picture, turn)


def _centred(picture: Picture, place: Offset) -> Offset:
    return place - Offset(picture.width // 2, picture.height // 2)


def _between(start: Offset, end: Offset, time: float) -> Offset:
    share = eased(time)
    return Offset(*(round(a + (b - a) * share) for a, b in zip(start, end, strict=True)))


def _turned(back: Picture, face: Picture, time: float) -> Picture:
    """A card that narrows to its edge, and widens again face up."""
    side = back if time < 0.5 else face
    width = max(round(side.width * abs(cos(pi * time))), 2)
    if width >= side.width:
        return side
    columns = [round(x * (side.width - 1) / (width - 1)) for x in range(width)]
    margin = [pair(CLEAR, CLEAR)] * ((side.width - width) // 2)
    # Half of a wide character would shift its row, so those wait until the card is flat.
    return Picture(
        [*margin, *(row[x] if "" not in (c for c, _ in row) else (" ", row[x][1]) for x in columns)]
        for row in side.rows
    )


def _peeled(back: Picture, face: Picture, time: float) -> Picture:
    """A card whose back is drawn off from its far corner, so that the rank shows last."""
    reach = (face.width + 2 * face.height) * (1 - (0.55 * time + 0.45 * time**4))
    return Picture(
        [*hidden[:covered], *shown[covered:]]
        for y, (hidden, shown) in enumerate(zip(back.rows, face.rows, strict=True))
        for covered in [max(round(reach) - 2 * y, 0)]
    )
