"""The machine: a cabinet, the pay table, a display, and five cards."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import ceil

from textual.geometry import Offset

from casino_tui.games.video_poker import HandRank, MachineView, PayTable
from casino_tui.games.video_poker.rules import HAND_SIZE
from casino_tui.games.video_poker.wording import MEANINGS
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.pixels import enlarged, lettering
from casino_tui.ui.kit.text import Line, Span, fitting, width_of, wrapped
from casino_tui.ui.table.cards import CardSize, card_picture, size_within
from casino_tui.ui.table.chips import RACK_ROWS, draw_rack
from casino_tui.ui.table.moments import Moment, Ribbon
from casino_tui.ui.table.motion import Layout, Piece

_SIGN_ROWS = 4
_FULL_HEIGHT = 18
"""A lower machine has no room for the coach's holds on its display."""
_EXPLAINED_FROM = 54
"""The width from which a line of the pay table also says what its hand is."""


@dataclass(frozen=True)
class MachineScene:
    """Everything on the machine."""

    paytable: PayTable
    view: MachineView
    status: Line
    """On the display, between the pay table and the cards."""
    can_hold: bool = False
    add_chip: Callable[[int], object] | None = None
    moment: Moment | None = None
    advice: Sequence[Line] = ()
    """The coach's best holds, which take the display over."""
    banner: str = ""
    """In large letters, where there is room and the hand does not pay."""
    footnote: str = ""
    """Under the cards, while they have no keys there."""


def banner_for(made: HandRank) -> str:
    """A hand's name for the large letters, which have no figures or signs for a bonus hand."""
    return (made if made.replace(" ", "").isalpha() else HandRank.FOUR_OF_A_KIND).upper()


def lay_machine(canvas: Canvas, scene: MachineScene) -> Layout:
    """The machine fills the canvas. Nothing that it shows changes the size of its cards."""
    layout, is_large = Layout(), canvas.height >= 28 and canvas.width >= 100
    is_grand = canvas.height >= 50 and canvas.width >= 140
    screen = _draw_cabinet(canvas.middle(160, 53), is_large)
    columns = 1 if is_grand else 2 if is_large or len(scene.paytable.pays) <= 10 else 3
    table = ceil(len(scene.paytable.pays) / columns)
    sign = _SIGN_ROWS * (is_large + is_grand)
    room = screen.height - sign - table - 1
    least_display = 5 if is_large else 3 if canvas.height >= _FULL_HEIGHT else 2
    size = size_within((screen.width - 4) // HAND_SIZE, room - least_display)
    # Rows to spare go to the display, then round the pay table, and then under the cards.
    spare = room - size.height
    margin = min(max(spare - 6, 0) // 2, 1)
    display = min(spare - 2 * margin, 11)
    if is_large:
        _draw_sign(screen.part(0, 0, screen.width, sign), scene.paytable.title.upper())
    pays = screen.part(0, sign, screen.width, table + 2 * margin)
    _draw_pays(pays, scene, columns)
    _lay_display(layout, screen.part(0, sign + pays.height, screen.width, display), scene)
    cards = screen.part(0, sign + pays.height + display)
    _lay_cards(layout, cards, scene, size)
    cards.centre(size.height, scene.footnote, "chalk")
    return layout


def _lay_display(layout: Layout, canvas: Canvas, scene: MachineScene) -> None:
    """One thing at a time: a celebration, the chips, the coach's holds, or the hand so far."""
    made, last = scene.view.made, canvas.height - 1
    if scene.moment:
        layout.ribbon = Ribbon(scene.moment, canvas.part(0, 0, canvas.width, last))
        canvas.centre(last, scene.status, "white")
    elif scene.add_chip:
        canvas = canvas.middle(canvas.width, 7)
        has_room = canvas.height > RACK_ROWS + 1
        top = int(canvas.height > 3)
        draw_rack(canvas.part(0, top, None, canvas.height - top - has_room), scene.add_chip)
        if has_room:
            canvas.centre(canvas.height - 1, scene.status, "white")
    elif scene.advice:
        width, rows = max(map(width_of, scene.advice)) + 2, len(scene.advice)
        panel = canvas.part(0, (canvas.height - rows + 1) // 2, None, rows).middle(width, rows)
        panel.fill("text on shade")
        for y, line in enumerate(scene.advice):
            panel.write(1, y, wrapped(line, canvas.width)[0])
    elif canvas.height >= 6:
        canvas = canvas.middle(canvas.width, 6)
        if made and made in scene.paytable.pays:
            canvas.headline(1, banner_for(made), "chip")
        elif scene.can_hold or scene.banner:
            canvas.headline(1, scene.banner or "PICK YOUR CARDS", "chalk")
        canvas.centre(4, scene.status, "white")
    else:
        canvas.centre(canvas.height // 2, scene.status, "white")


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
    letters = enlarged(lettering(title, "chip"), canvas.height // _SIGN_ROWS)
    if canvas.look.outlines or len(letters[0]) > canvas.width:
        canvas.centre(canvas.height // 2 - 1, " ".join(title), "white bold")
    else:
        left = (canvas.width - len(letters[0])) // 2
        canvas.pixels(left, canvas.height - len(letters) // 2, letters)


def _draw_pays(canvas: Canvas, scene: MachineScene, columns: int) -> None:
    """In dollars for this bet, with the hand that is on the screen lit."""
    canvas.fill("chalk on board")
    pays, bet = scene.paytable.pays, scene.view.bet
    rows = ceil(len(pays) / columns)
    width = min(canvas.width // columns, 64)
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
        if width >= _EXPLAINED_FROM:
            end = row.write(19, 0, MEANINGS[made], "ink" if is_lit else "edge")
            room = row.width - end - 1
        amount = fitting(room, str(bet * pay), f"x{pay}") if bet else f"x{pay}"
        row.right(0, amount, "ink bold" if is_lit else "chip")


def _lay_cards(layout: Layout, canvas: Canvas, scene: MachineScene, size: CardSize) -> None:
    step = min(canvas.width // HAND_SIZE, size.width + 3 + canvas.width // 50)
    left = (canvas.width - step * (HAND_SIZE - 1) - size.width) // 2
    back = card_picture(None, size, canvas.look)
    for place, card in enumerate(scene.view.cards):
        spot = canvas.part(left + place * step, 0, size.width, size.height + 1)
        face = card_picture(card, size, canvas.look) if card else back
        layout.pieces[place] = Piece(spot.origin, face, back)
        tags = []
        if scene.view.held >> place & 1:
            tags.append(("HELD", "ink bold on chip", size.height - 1))
        if card and scene.paytable.is_wild(card.rank):
            tags.append(("WILD", "white bold on red", 0))
        for words, ink, y in tags:
            tag = Canvas.clear(size.width - 2 * (size.width > 7), 1, canvas.look)
            tag.stamp(0, 0, words.center(tag.width), ink)
            at = spot.origin + Offset((size.width - tag.width) // 2, y)
            layout.pieces[place, words] = Piece(at, tag.picture())
        if scene.can_hold:
            spot.on_click(str(place + 1))
            spot.centre(size.height, Span(str(place + 1), "chip bold"))
