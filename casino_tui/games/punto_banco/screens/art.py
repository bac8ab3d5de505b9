"""The Punto Banco table: the two hands, the betting boxes, the Big Road and the seats."""

from casino_tui.games.punto_banco import Side
from casino_tui.games.punto_banco.round import SideView
from casino_tui.games.punto_banco.screens import roads
from casino_tui.games.punto_banco.screens.guide import third_card
from casino_tui.games.punto_banco.screens.scene import PuntoBancoScene
from casino_tui.games.punto_banco.screens.seats import draw_seats, seat_rows
from casino_tui.games.punto_banco.screens.spots import lay_spots
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.pixels import lettering
from casino_tui.ui.kit.room import inside_the_rail
from casino_tui.ui.kit.text import Span, joined
from casino_tui.ui.table.cards import TINY, CardSize, lay_hand, size_within
from casino_tui.ui.table.chips import MORE_BETS, draw_rack, draw_whole_rack, mark_places
from casino_tui.ui.table.furniture import draw_shoe, draw_tray
from casino_tui.ui.table.moments import Ribbon
from casino_tui.ui.table.motion import Layout

_GOAL = "Bet on the hand that will end nearer to 9"
_ROAD_WIDTH, _TITLE_ROWS = 21, 6


def lay_table(canvas: Canvas, scene: PuntoBancoScene) -> Layout:
    """Share the rows out: first to the seats, then to the boxes, the cards and the game's name."""
    layout, felt = Layout(), inside_the_rail(canvas)
    mark_places(layout, felt)
    seats = seat_rows(scene.spots, felt.width)
    draw_seats(felt.part(0, felt.height - seats), scene.spots)
    felt = felt.part(0, 0, felt.width, felt.height - seats)

    if felt.width >= 100 and felt.height >= _TITLE_ROWS + 25:
        _print_the_name(felt.part(0, 0, felt.width, _TITLE_ROWS))
        felt = felt.part(0, _TITLE_ROWS)
    boxes = max(min(felt.height - 9, 8 if felt.height < 26 or felt.width < 100 else 10), 4)
    size = size_within(felt.width // 7 + 1, felt.height - boxes - (3 if felt.height > 14 else 2))
    gap = max(felt.height - boxes - size.height - 2, 0)
    above = max((gap - 3) // 2, 0)
    far = felt.part(0, above, felt.width, min(size.height + 2, felt.height - boxes))
    between = felt.part(0, above + far.height, felt.width, min(gap - above, 4))
    near = felt.part(0, above + far.height + between.height, felt.width, boxes)
    if scene.rack or not scene.hands.player.cards:
        _lay_betting(layout, felt.part(0, above, height=far.height + between.height), scene, size)
    else:
        lay_hands(layout, far, scene, size)
    if scene.moment:
        room = between if between.height else far.part(0, far.height - 1)
        layout.ribbon = Ribbon(scene.moment, room, hangs=True)
    if boxes >= roads.BOARD_HEIGHT:
        width = max(_ROAD_WIDTH, near.width // 12 * 3)
        _draw_big_road(near.part(near.width - width, 0, width), scene)
        near = near.part(0, 0, near.width - width - 1)
    lay_spots(layout, near.middle(min(near.width, max(14 * boxes, 72)), boxes), scene)
    return layout


def _print_the_name(canvas: Canvas) -> None:
    if canvas.look.outlines:
        canvas.centre(2, " ".join("PUNTO BANCO"), "gold bold")
    else:
        name = lettering("PUNTO BANCO", "logo3")
        canvas.pixels((canvas.width - len(name[0])) // 2, 3, name)


def _draw_big_road(canvas: Canvas, scene: PuntoBancoScene) -> None:
    roads.draw_big_road(canvas.part(0, 0, canvas.width, roads.BOARD_HEIGHT), scene.roads)
    if scene.roads.winners:
        canvas.centre(roads.BOARD_HEIGHT, roads.tally(scene.roads, canvas.width))
    else:
        canvas.centre(0, "Past winners", "chalk")


def _lay_furniture(
    layout: Layout, canvas: Canvas, scene: PuntoBancoScene, size: CardSize
) -> Canvas:
    """The tray and the shoe, on either side. Returns the room between them."""
    rows, width = min(max(size.height * 2 // 3 + 1, 4), 8), min(canvas.width // 7, 24)
    top = max((size.height + 2 - rows) // 2 - (size is TINY), 0)
    draw_tray(layout, canvas.part(0, top, rows + 3, rows), scene.shoe)
    draw_shoe(layout, canvas.part(canvas.width - width, top, width, rows - 1), scene.shoe)
    return canvas.middle(canvas.width - 2 * width - 2 * (canvas.width // 50), canvas.height)


def _lay_betting(layout: Layout, canvas: Canvas, scene: PuntoBancoScene, size: CardSize) -> None:
    rack = scene.rack
    if rack and rack.is_in_use:
        is_narrow = canvas.width < 100  # Then the side bets need the shoe's and the tray's room.
        draw_whole_rack(canvas if is_narrow else _lay_furniture(layout, canvas, scene, size), rack)
        return
    middle = _lay_furniture(layout, canvas, scene, size)
    if rack:
        chips = middle.part(0, 0, height=max(canvas.height - 3, 1))
        draw_rack(chips, rack.add_chip)
    if rack or not scene.roads.winners:
        more = MORE_BETS if rack and rack.extras else ""
        canvas.centre(canvas.height - 2, joined([Span(_GOAL, "text bold"), more], "    "))


def lay_hands(layout: Layout, canvas: Canvas, scene: PuntoBancoScene, size: CardSize) -> None:
    """Both hands between the tray and the shoe, each over its reason for a third card."""
    middle = _lay_furniture(layout, canvas, scene, size)
    half = min(middle.width // 2, 3 * size.width + 16)
    words = min(canvas.width // 2, max(half, 37))
    hands = (Side.PLAYER, scene.hands.player), (Side.BANKER, scene.hands.banker)
    for index, (side, hand) in enumerate(hands):
        place = middle.part(middle.width // 2 + (index - 1) * half, 0, half)
        cards = place.middle(min(half - 2, 3 * size.width + 3), place.height)
        _lay_hand(layout, cards, side, hand, scene, size)
        reason = third_card(side, scene.hands)
        line = canvas.part(canvas.width // 2 + (index - 1) * words, size.height + 1, words)
        (place.part(0, size.height + 1) if len(reason) < half else line).centre(0, reason, "dim")


def _lay_hand(
    layout: Layout,
    canvas: Canvas,
    side: Side,
    hand: SideView,
    scene: PuntoBancoScene,
    size: CardSize,
) -> None:
    total = Span(f" {hand.total} ", "ink bold on paper") if hand.cards else ""
    verdict = {side: " WINS ", Side.TIE: " TIE "}.get(scene.winner, "") if scene.winner else ""
    name = Span(side.upper(), f"{side} bold")
    canvas.centre(0, joined([name, total, Span(verdict, "ink bold on chip")], " "))
    cards = [*hand.cards, *([None] if scene.face_down is side else [])]
    lay_hand(layout, canvas.part(0, 1), cards, size, [(side, n) for n in range(len(cards))])
