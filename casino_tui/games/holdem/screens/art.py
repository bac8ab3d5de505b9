"""The poker table: the seats round the board, with the near seat's cards large."""

from collections.abc import Hashable, Sequence
from functools import lru_cache
from typing import NamedTuple

from textual.geometry import Offset

from casino_tui.cards import Card
from casino_tui.cast import Contestant
from casino_tui.games.holdem.view import Unit
from casino_tui.money import Money
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.kit.look import Ink, Look
from casino_tui.ui.kit.pixels import Picture, lettering
from casino_tui.ui.kit.room import Shape
from casino_tui.ui.kit.text import Line, Span, cut_name, fitting, joined, width_of
from casino_tui.ui.table import cards, portraits
from casino_tui.ui.table.cards import SHOE, TRAY, Cards, CardSize, lay_hand, size_within
from casino_tui.ui.table.chips import stack_picture
from casino_tui.ui.table.moments import Moment, Ribbon
from casino_tui.ui.table.motion import Layout, Piece
from casino_tui.ui.table.moving import MovingScreen
from casino_tui.ui.table.names import draw_title
from casino_tui.ui.table.portraits import Mood

SHAPE = Shape(0.05, 0.16)
_POT = "pot"


class SeatShown(NamedTuple):
    """One chair."""

    who: Contestant
    colour: str
    stack: int
    note: Line
    mood: Mood = Mood.CALM
    cards: Cards = ()
    bet: int = 0
    won: int = 0
    caption: str = ""
    """Once its cards are up, their chance or what they make."""
    has_button: bool = False
    is_turn: bool = False


class RaiseChoice(NamedTuple):
    """One of the usual amounts."""

    label: str
    amount: int
    is_chosen: bool
    choose: Command


class HoldemScene(NamedTuple):
    """The near seat is first, and the rest follow it clockwise."""

    seats: Sequence[SeatShown]
    unit: Unit
    hand: int
    """It tells this hand's cards from the last one's."""
    board: Sequence[Card]
    pot: int
    pot_words: Sequence[Line]
    """Wordings, with the fullest first."""
    lit: frozenset[Card]
    title: str = ""
    """It is printed on the felt until a hand is dealt."""
    motto: Line = ""
    raises: Sequence[RaiseChoice] = ()
    raise_title: str = ""
    aside: Sequence[Line] = ()
    """It stands beside the near cards, unless the raises do."""
    hint: str = ""
    """It stands under the near seat."""
    moment: Moment | None = None


class _Scale(NamedTuple):
    """The sizes of things, on a felt of at least this width and height."""

    width: int
    height: int
    face: portraits.Size
    plate: int
    far_cards: CardSize
    board: CardSize
    near_cards: CardSize
    chips: tuple[int, int] = (0, 1)


_SCALES = (
    _Scale(194, 47, portraits.LARGE, 34, cards.BIG, cards.HUGE, cards.HUGE, (11, 4)),
    _Scale(160, 41, portraits.LARGE, 31, cards.MEDIUM, cards.LARGE, cards.HUGE, (7, 3)),
    _Scale(118, 31, portraits.MEDIUM, 23, cards.SMALL, cards.BIG, cards.LARGE, (7, 3)),
    _Scale(96, 22, portraits.SMALL, 20, cards.TINY, cards.MEDIUM, cards.BIG),
    _Scale(0, 0, portraits.SMALL, 16, cards.TINY, cards.SMALL, cards.MEDIUM),
)
_LEFT, _RIGHT = "left", "right"
_PLACES: tuple[tuple[str | int, ...], ...] = (
    (),
    (1,),
    (0, 2),
    (_LEFT, 1, _RIGHT),
    (_LEFT, 0, 2, _RIGHT),
    (_LEFT, 0, 1, 2, _RIGHT),
)
"""By the number of far seats: at a side, or in one of the three columns of the far edge."""


def lay_table(canvas: Canvas, scene: HoldemScene) -> Layout:
    """Draw what never moves, and say where the cards and the chips lie."""
    return _TableLayout(canvas, scene).layout


class PokerFelt(MovingScreen[HoldemScene]):
    """Any screen that shows the table."""

    shape = SHAPE  # Six seats need most of the corners.
    lay_out = staticmethod(lay_table)


class _TableLayout:
    """One scene on one felt."""

    def __init__(self, felt: Canvas, scene: HoldemScene) -> None:
        self.layout, self._scene = Layout(), scene
        self._scale = scale = next(
            each for each in _SCALES if felt.width >= each.width and felt.height >= each.height
        )
        margin = min(max(felt.width - (scale.width or 80), 0) // 4 + (scale is not _SCALES[-1]), 8)
        felt = felt.part(margin, 0, felt.width - 2 * margin)
        far = max(scale.face.height + scale.chips[1], scale.far_cards.height)
        used = far + 1 + scale.board.height
        near = size_within(scale.near_cards.width + 1, felt.height - used)
        gap = max(felt.height - used - near.height, 0) // 3
        middle = felt.part(0, far + 1 + gap)
        self._lay_the_middle(felt.part(0, far + 2 * gap, None, 1 + scale.board.height))
        for seat, place in zip(scene.seats[1:], _PLACES[len(scene.seats) - 1], strict=True):
            if isinstance(place, int):
                column = felt.part(place * (felt.width + 1) // 3, gap, (felt.width + 1) // 3 - 1)
                self._lay_a_far_seat(column, seat)
            else:
                side = (felt.width - 5 * (scale.board.width + 1)) // 2 - 1
                x = 0 if place == _LEFT else felt.width - side
                self._lay_a_side_seat(middle.part(x, 0, side), seat, is_left=place == _LEFT)
        self._lay_the_near_seat(felt.part(0, felt.height - near.height), scene.seats[0], near)

    def _lay_the_middle(self, canvas: Canvas) -> None:
        scene, size = self._scene, self._scale.board
        heading, row = canvas.part(0, 0, None, 1), canvas.part(0, 1)
        row = row.middle(5 * (size.width + 1), row.height)
        self.layout.mark(SHOE, row)
        self.layout.mark(TRAY, row)
        self.layout.mark(_POT, heading)
        if scene.title:
            self._print_the_title(row.part(0, int(row.height > 6)))
            return
        for at in range(5):
            place = row.part(at * (size.width + 1), 0, 2 * size.width + 2)  # A hand's room is two.
            if at < len(scene.board):
                self._lay_cards(place, scene.board[at : at + 1], size, at)
            elif canvas.look.outlines:
                place.part(0, 0, size.width).frame()
            else:
                place.block(0, 1, size.width, 2 * size.height - 2, "felt_dark")
        if scene.moment:
            self.layout.ribbon = Ribbon(scene.moment, heading)
        else:
            words = fitting(heading.width - 2, *scene.pot_words)
            heading.plate(0, words)
            width, rows = self._scale.chips
            if scene.pot and width and width_of(words) < 40:
                picture = stack_picture(scene.unit.money(scene.pot), width, rows, canvas.look)
                beside = Offset((heading.width + width_of(words)) // 2 + 2, 1 - rows)
                self.layout.pieces[scene.hand, _POT] = Piece(heading.origin + beside, picture)

    def _print_the_title(self, canvas: Canvas) -> None:
        title = self._scene.title
        draw_title(
            canvas, title.removeprefix("The ").removesuffix(" Club"), 2 if canvas.height > 9 else 1
        )
        canvas.centre(7 if canvas.height > 9 else 4, self._scene.motto)

    def _lay_a_far_seat(self, column: Canvas, seat: SeatShown) -> None:
        scale = self._scale
        hand = min(2 * scale.far_cards.width + 2, column.width - scale.plate - 1)
        column = column.middle(scale.plate + hand, column.height)
        column.part(0, 0, None, scale.face.height).fill("text on shade")
        self._draw_plate(column.part(0, 0, scale.plate, scale.face.height), seat)
        self._lay_cards(column.part(scale.plate, 0, hand), seat.cards, scale.far_cards, seat.who)
        self._lay_chips(column.part(0, scale.face.height, scale.plate, scale.chips[1]), seat)

    def _lay_a_side_seat(self, side: Canvas, seat: SeatShown, *, is_left: bool) -> None:
        scale, size = self._scale, self._scale.far_cards
        plate = side.part(0 if is_left else side.width - scale.plate, 0, scale.plate)
        self._draw_plate(plate.part(0, 0, None, scale.face.height), seat)
        under, hand = side.part(0, scale.face.height), 2 * size.width + 2
        hand = hand if side.width - hand >= 9 else side.width - 9
        x, beside = (0, hand) if is_left else (side.width - hand, 0)
        self._lay_cards(under.part(x, 0, hand), seat.cards, size, seat.who)
        self._lay_chips(
            under.part(beside, 1, side.width - hand, scale.chips[1]), seat, is_narrow=True
        )

    def _lay_the_near_seat(self, canvas: Canvas, seat: SeatShown, size: CardSize) -> None:
        scale, hand = self._scale, 2 * size.width + 2
        side = (canvas.width - hand) // 2
        self._lay_cards(canvas.part(side, 0, hand), seat.cards, size, seat.who)
        width, rows = scale.plate + 4, scale.face.height
        top = max(canvas.height - rows - 1, 0)
        left = canvas.part(side - width - 2, 0, width)
        self._draw_plate(left.part(0, top, None, rows), seat)
        self._lay_chips(left.part(0, top - scale.chips[1], None, scale.chips[1]), seat)
        if self._scene.hint:
            canvas.part(0, top + rows, side - 2).right(0, self._scene.hint, "dim")
        self._draw_the_aside(canvas.part(side + hand + 1, 0, min(side - 3, width + 4)))

    def _draw_the_aside(self, canvas: Canvas) -> None:
        scene = self._scene
        rows = len(scene.raises) + 1 if scene.raises else len(scene.aside)
        is_framed = canvas.height > 9
        rows += is_framed
        panel = canvas.part(0, max(canvas.height - rows - 1, 0), None, rows)
        if not scene.raises:
            for y, line in enumerate(scene.aside):
                panel.write(1, y, line, "dim")
            return
        panel.fill("text on shade")
        if is_framed:
            panel.frame(scene.raise_title)
        else:
            panel.write(1, 0, scene.raise_title, "dim")
        for y, choice in enumerate(scene.raises, 1):
            row = panel.part(is_framed, y, panel.width - 2 * is_framed, 1)
            ink = "ink bold" if choice.is_chosen else "text"
            if choice.is_chosen:
                row.fill("ink on chip")
            row.write(1, 0, choice.label, ink)
            row.right(0, f"{scene.unit.words(choice.amount)} ", ink)
            row.on_click(choice.choose)

    def _draw_plate(self, canvas: Canvas, seat: SeatShown) -> None:
        face, (name, style) = self._scale.face, seat.who
        canvas.fill("text on shade")
        picture = portraits.portrait(name, bool(style), face, canvas.look, seat.mood, seat.colour)
        canvas.paste(0, 0, picture)
        self.layout.mark(f"seat {name}", canvas)
        figures = lettering(str(seat.stack), "gold")
        is_large = (
            face is portraits.LARGE and not canvas.look.outlines and seat.mood is not Mood.OUT
        )
        is_large &= self._scene.unit is not Unit.CENTS
        is_large &= face.width + len(figures[0]) + 3 <= canvas.width
        words = canvas.part(face.width + 1, (face.height - 3) // 2 - is_large)
        is_out = seat.mood is Mood.OUT
        ink = "ink bold" if seat.is_turn else "dim" if is_out else "text bold"
        if seat.is_turn:
            words.part(0, 0, None, 1).fill("ink on chip")
        words.write(0, 0, cut_name(name, words.width), ink)
        if is_large:
            words.pixels(words.write(0, 2, self._scene.unit.sign, "gold"), 3, figures)
        else:
            stack = self._scene.unit.words(seat.stack)
            words.write(0, 1, stack, "dim" if is_out else "gold")
        words.write(0, 5 if is_large else 2, seat.note, "dim")

    def _lay_cards(self, canvas: Canvas, hand: Cards, size: CardSize, owner: Hashable) -> None:
        keys = [(self._scene.hand, owner, at) for at in range(len(hand))]
        lay_hand(self.layout, canvas, hand, size, keys)
        for key, card in zip(keys, hand, strict=True):
            if card and self._scene.lit:
                piece = self.layout.pieces[key]
                picture = _marked(piece.picture, canvas.look, is_lit=card in self._scene.lit)
                self.layout.pieces[key] = piece._replace(picture=picture)

    def _lay_chips(self, canvas: Canvas, seat: SeatShown, *, is_narrow: bool = False) -> None:
        """A bet goes from its seat into the pot, and winnings come back from there."""
        scene, own = self._scene, f"seat {seat.who.name}"
        if seat.has_button:
            at = (
                Offset(canvas.width // 2 - 1, canvas.height)
                if is_narrow
                else Offset(0, canvas.height // 2)
            )
            self.layout.pieces["button"] = Piece(canvas.origin + at, _button(canvas.look))
            canvas = canvas.part(0 if is_narrow else 3, 0)
        if not (amount := seat.won or seat.bet):
            brief = (
                seat.caption.removesuffix(" to win").removeprefix("a ").removesuffix(" of a kind")
            )
            caption = seat.caption if len(seat.caption) <= canvas.width else brief
            canvas.plate(canvas.height // 2, Span(caption, "gold bold"))
            return
        words = ("+" if seat.won else "") + scene.unit.words(amount)
        picture = _chips(
            scene.unit.money(amount), words, self._scale.chips, canvas.width, canvas.look
        )
        at = canvas.origin + Offset((canvas.width - picture.width) // 2, 0)
        way = (_POT, own) if seat.won else (own, _POT)
        self.layout.pieces[scene.hand, own, bool(seat.won)] = Piece(at, picture, None, *way)


@lru_cache(maxsize=8)
def _button(look: Look) -> Picture:
    canvas = Canvas.clear(3, 1, look)
    canvas.write(0, 0, "(D)", "ink bold on paper")
    return canvas.picture()


@lru_cache(maxsize=128)
def _chips(amount: Money, words: str, size: tuple[int, int], room: int, look: Look) -> Picture:
    """A stack beside its amount or, where there is no room for one, a dot."""
    width, rows = size
    width = next((each for each in (width, 5) if width and each + len(words) + 2 <= room), 0)
    ink = f"{'good' if words[0] == '+' else 'gold'} bold on shade"
    dot = Span("●" if not width and len(words) + 2 <= room else "", "bad on shade")
    label = joined([dot, Span(words, ink)], Span(" ", ink))
    if width_of(label) + 2 + width <= room:
        label = [Span(" ", ink), *label, Span(" ", ink)]
    canvas = Canvas.clear(width + width_of(label), rows, look)
    if width:
        canvas.paste(0, 0, stack_picture(amount, width, rows, look))
    canvas.write(width, rows // 2, label)
    return canvas.picture()


_UNLIT = {"paper": "edge", "red": "dark_red", "blue": "dark_blue", "green": "club"}
_HEAVY = dict(zip("─│╭╮╰╯", "━┃┏┓┗┛", strict=True))
_HEAVY_ASCII = {"-": "=", "|": "#", "+": "#"}


@lru_cache(maxsize=64)
def _marked(card: Picture, look: Look, *, is_lit: bool) -> Picture:
    """A card that counts has a golden edge, or a heavy one. One that does not is greyed."""
    roles = {"shadow": "crown"} if is_lit else _UNLIT
    edges = (_HEAVY_ASCII if look.ascii else _HEAVY) if is_lit and look.outlines else {}
    return Picture(
        [
            (edges.get(char, char), Ink(roles.get(a, a), roles.get(b, b), effects))
            for char, (a, b, effects) in row
        ]
        for row in card.rows
    )
