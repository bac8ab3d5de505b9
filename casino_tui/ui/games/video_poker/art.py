"""The machine: a cabinet, the pay table, a line for the result, and five cards."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import ceil

from textual.geometry import Offset

from casino_tui.games.video_poker import MachineView, PayTable
from casino_tui.games.video_poker.rules import HAND_SIZE, WILD
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.sprites import lettering
from casino_tui.ui.kit.text import Line, Span, fitting
from casino_tui.ui.table.card_faces import CardSize, card_picture
from casino_tui.ui.table.cards import size_within
from casino_tui.ui.table.chips import draw_rack
from casino_tui.ui.table.moments import Moment, Ribbon
from casino_tui.ui.table.motion import Layout, Piece

_SIGN_ROWS = 4


@dataclass(frozen=True)
class Scene:
    """Everything on the machine."""

    paytable: PayTable
    view: MachineView
    status: Line
    """Between the pay table and the cards."""
    can_hold: bool = False
    add_chip: Callable[[int], object] | None = None
    moment: Moment | None = None


def clear_of_the_coach(canvas: Canvas, window_height: int) -> Canvas:
    """The room that is left when three holds are listed, so that the machine does not jump."""
    return canvas.part(0, 0, canvas.width, min(canvas.height, window_height - 7))


def lay_machine(canvas: Canvas, scene: Scene) -> Layout:
    """The cards are as large as the pay table leaves room for."""
    layout, is_large = Layout(), canvas.height >= 28 and canvas.width >= 100
    columns = 2 if is_large or len(scene.paytable.pays) <= 10 else 3
    table = ceil(len(scene.paytable.pays) / columns)
    above, status = (_SIGN_ROWS + 1, 5) if is_large else (0, 2)
    room = canvas.height - above - table - status - 1 - 2 * is_large
    size = size_within((canvas.width - 8) // HAND_SIZE, room)
    status += min(max(room - size.height, 0), 2)
    width = max(HAND_SIZE * (size.width + 3) + 5, 78)
    cabinet = canvas.middle(width, above + table + status + size.height + 1 + 2 * is_large)
    screen = _draw_cabinet(cabinet, is_large)
    if is_large:
        _draw_sign(screen.part(0, 0, screen.width, _SIGN_ROWS), scene.paytable.title.upper())
    _draw_pays(screen.part(0, above - is_large, screen.width, table), scene, columns)

    between = screen.part(0, above - is_large + table, screen.width, status + is_large)
    if scene.moment:
        layout.ribbon = Ribbon(scene.moment, between.part(0, 0, between.width, between.height - 1))
        between.centre(between.height - 1, scene.status, "white")
    elif scene.add_chip:
        draw_rack(between.part(0, 0, between.width, between.height - 1), scene.add_chip)
        between.centre(between.height - 1, scene.status, "white")
    else:
        between.centre(between.height // 2, scene.status, "white")
    _lay_cards(layout, screen.part(0, above + table + status), scene, size)
    return layout


def _draw_cabinet(canvas: Canvas, is_large: bool) -> Canvas:
    """Returns its screen."""
    screen = canvas.part(2, int(is_large), canvas.width - 4, canvas.height - 2 * is_large)
    if canvas.look.outlines and is_large:
        canvas.frame(ink="gold", heavy=True)
    elif not canvas.look.outlines:
        canvas.fill("crown on dark_red")
        for y in range(0, canvas.height, 2):
            for x in (0, canvas.width - 2):
                canvas.stamp(x + (x > 0), y, "●", "emblem")
        for y in (0, canvas.height - 1) if is_large else ():
            canvas.stamp(4, y, "   ".join("●" * ((canvas.width - 3) // 4)), "emblem")
    screen.fill("white on dark_blue")
    return screen


def _draw_sign(canvas: Canvas, title: str) -> None:
    letters = lettering(title, "chip")
    if canvas.look.outlines or len(letters[0]) > canvas.width:
        canvas.centre(1, " ".join(title), "white bold")
    else:
        canvas.pixels((canvas.width - len(letters[0])) // 2, 2, letters)


def _draw_pays(canvas: Canvas, scene: Scene, columns: int) -> None:
    """In dollars for this bet, with the hand that is on the screen lit."""
    canvas.fill("chalk on board")
    pays, bet = scene.paytable.pays, scene.view.bet
    rows = ceil(len(pays) / columns)
    width = min(canvas.width // columns, 44)
    table = canvas.middle(width * columns, rows)
    for index, (made, pay) in enumerate(pays.items()):
        row = table.part(index // rows * width, index % rows, width, 1)
        is_lit = made is scene.view.made
        if is_lit:
            row.fill("ink on chip")
        name = f"{'▸' if is_lit else ' '}{made}"
        row = row.part(0, 0, width - 1 - (columns == 2))
        row.write(int(columns == 2), 0, name, "ink bold" if is_lit else "chalk")
        room = row.width - len(name) - 1 - (columns == 2)
        amount = fitting(room, str(bet * pay), f"x{pay}") if bet else f"x{pay}"
        row.right(0, amount, "ink bold" if is_lit else "chip")


def _lay_cards(layout: Layout, canvas: Canvas, scene: Scene, size: CardSize) -> None:
    step = min(canvas.width // HAND_SIZE, size.width + 3)
    left = (canvas.width - step * (HAND_SIZE - 1) - size.width) // 2
    back = card_picture(None, size, canvas.look)
    for place, card in enumerate(scene.view.cards):
        spot = canvas.part(left + place * step, 0, size.width, size.height + 1)
        face = card_picture(card, size, canvas.look) if card else back
        layout.pieces[place] = Piece(spot.origin, face, back)
        is_held = scene.view.held >> place & 1
        tags: Sequence[tuple[bool, str, str, int]] = (
            (bool(is_held), "HELD", "ink bold on chip", size.height - 1),
            (
                bool(card and card.rank is WILD and scene.paytable.has_wilds),
                "WILD",
                "white bold on red",
                0,
            ),
        )
        for _, words, ink, y in (tag for tag in tags if tag[0]):
            tag = Canvas.clear(size.width - 2 * (size.width > 7), 1, canvas.look)
            tag.stamp(0, 0, words.center(tag.width), ink)
            at = spot.origin + Offset((size.width - tag.width) // 2, y)
            layout.pieces[place, words] = Piece(at, tag.picture())
        if scene.can_hold:
            spot.on_click(str(place + 1))
            spot.centre(size.height, Span(str(place + 1), "chip bold"))
