"""The Punto Banco table: the roads, the two hands, the betting spots and the seats."""

from casino_tui.games.punto_banco import Side
from casino_tui.games.punto_banco.game import HandView
from casino_tui.ui.games.punto_banco import roads
from casino_tui.ui.games.punto_banco.scene import Scene
from casino_tui.ui.games.punto_banco.seats import draw_seats, seat_rows
from casino_tui.ui.games.punto_banco.spots import lay_spots
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.room import inside_the_rail
from casino_tui.ui.kit.sprites import lettering
from casino_tui.ui.kit.text import Line, Span, joined, key_hint, wrapped
from casino_tui.ui.table.card_faces import TINY, CardSize
from casino_tui.ui.table.cards import lay_hand, size_within
from casino_tui.ui.table.chips import RACK_ROWS, draw_rack, mark_places
from casino_tui.ui.table.furniture import draw_shoe, draw_tray
from casino_tui.ui.table.moments import Ribbon
from casino_tui.ui.table.motion import Layout
from casino_tui.ui.table.rack import SPOT_ROWS, draw_extra_spots

_HOW_TO_PLAY = (
    "Bet on the hand that ends nearer to 9. Aces count 1, tens and faces 0, "
    "and only a sum's last digit counts."
)
_GOAL = "Nearest to 9 wins"
_KINDER = "Casino rules are kinder: choose them in the main menu's Options"
_ROAD_WIDTH = 21


def lay_table(canvas: Canvas, scene: Scene) -> Layout:
    """Share the rows out: first to the seats, then to the spots, the cards and the roads."""
    layout, felt = Layout(), inside_the_rail(canvas)
    mark_places(layout, felt)
    seats = seat_rows(scene.spots, felt.width)
    draw_seats(felt.part(0, felt.height - seats), scene.spots)
    felt = felt.part(0, 0, felt.width, felt.height - seats)

    has_display = felt.width >= 100 and felt.height >= roads.DISPLAY_ROWS + 20
    if has_display:
        _draw_display(felt.part(0, 0, felt.width, roads.DISPLAY_ROWS), scene)
        felt = felt.part(0, roads.DISPLAY_ROWS + (felt.height > 34))
    spots = max(min(felt.height - 9, 8 if felt.height < 34 or felt.width < 100 else 10), 4)
    if has_display and felt.height < 24:
        spots = 7
    size = size_within(
        felt.width // 7 + 1,
        felt.height - spots - (4 if has_display else 3 if felt.height > 14 else 2),
    )
    gap = max(felt.height - spots - size.height - 2, 0)
    above = max((gap - 3) // 2, int(has_display and gap > 1))
    far = felt.part(0, above, felt.width, min(size.height + 2, felt.height - spots))
    _lay_far_side(layout, far, scene, size)

    between = felt.part(0, above + far.height, felt.width, min(gap - above, 4))
    near = felt.part(0, above + far.height + between.height, felt.width, spots)
    if scene.moment:
        room = between if between.height else far.part(0, far.height - 1)
        layout.ribbon = Ribbon(scene.moment, room, hangs=True)
    elif between.height or scene.rack:
        is_roomy = between.height > 2
        row = far.height + above + (between.height // 2 if is_roomy else -1 if scene.rack else 0)
        fate = "returns" if scene.odds.rules.tie_returns_bets else "loses"
        tie = f"A tie {fate} Player and Banker bets"
        tab = key_hint("tab", "Side bets", "dim") if scene.rack and scene.rack.extras else ""
        words: list[Line] = [
            Span(_GOAL, "text bold" if scene.rack else "dim"),
            tie * bool(is_roomy or scene.rack),
            tab,
        ]
        felt.centre(row, joined(words, " · "), "dim")
    if not has_display and spots >= roads.DISPLAY_ROWS - 1:
        width = max(_ROAD_WIDTH, near.width // 12 * 3)
        _draw_side_board(near.part(near.width - width, 0, width), scene)
        near = near.part(0, 0, near.width - width - 1)
    lay_spots(layout, near.middle(min(near.width, max(14 * spots, 72)), spots), scene)
    return layout


def _draw_display(canvas: Canvas, scene: Scene) -> None:
    if scene.roads.winners:
        canvas.paste(0, 0, roads.display(scene.roads, canvas.width, canvas.look))
    else:
        _print_the_name(canvas)


def _print_the_name(canvas: Canvas) -> None:
    """Until there is a result, the display's place has the game's name and how to play."""
    if canvas.look.outlines:
        canvas.centre(3, " ".join("PUNTO BANCO"), "gold bold")
    else:
        name = lettering("PUNTO BANCO", "logo3")
        canvas.pixels((canvas.width - len(name[0])) // 2, 3, name)
    for y, row in enumerate(wrapped(_HOW_TO_PLAY, 70), 5):
        canvas.centre(y, row, "dim")


def _draw_side_board(canvas: Canvas, scene: Scene) -> None:
    """The Big Road or, until it has a mark, how to play."""
    if scene.roads.winners:
        roads.draw_big_road(canvas.part(0, 0, canvas.width, roads.BOARD_HEIGHT), scene.roads)
        canvas.centre(roads.BOARD_HEIGHT, roads.tally(scene.roads, canvas.width))
        return
    rows = wrapped(_HOW_TO_PLAY, canvas.width - 1)
    for y, row in enumerate(rows, (canvas.height - len(rows)) // 2):
        canvas.write(1, y, row, "dim")


def _lay_far_side(layout: Layout, canvas: Canvas, scene: Scene, size: CardSize) -> None:
    rows = min(max(size.height * 2 // 3 + 1, 4), 8)
    width, top = min(canvas.width // 7, 24), max((canvas.height - rows) // 2 - (size is TINY), 0)
    rack = scene.rack
    if rack:
        canvas = canvas.part(0, 0, canvas.width, canvas.height - 1)  # Clear of the small print.
        if not scene.odds.rules.tie_returns_bets:
            canvas.centre(canvas.height - 1, _KINDER, "dim")
            canvas = canvas.part(0, 0, canvas.width, canvas.height - 1)
        elif rack.is_in_use or canvas.height >= RACK_ROWS + SPOT_ROWS:
            draw_extra_spots(canvas.part(0, canvas.height - SPOT_ROWS), rack.extras)
            canvas = canvas.part(0, 0, canvas.width, canvas.height - SPOT_ROWS)
        rows = min(rows, canvas.height)
        top = (canvas.height - rows) // 2
    if rows > 3:
        draw_tray(layout, canvas.part(0, top, rows + 3, rows), scene.shoe)
        shoe, to_go = (
            canvas.part(canvas.width - width, top, width),
            scene.shoe.left - scene.shoe.cut,
        )
        draw_shoe(layout, shoe.part(0, 0, width, rows - 1), scene.shoe)
        shoe.centre(rows - 1, f"{max(to_go, 0)} to cut" if scene.shoe.cut else "shoe", "dim")
    middle = canvas.middle(canvas.width - 2 * width - 2 * (canvas.width // 50), canvas.height)
    if rack:
        draw_rack(middle, rack.add_chip)
        return
    half = min(middle.width // 2, 3 * size.width + 16)
    words = min(canvas.width // 2, max(half, 37))
    hands = (Side.PLAYER, scene.hands.player), (Side.BANKER, scene.hands.banker)
    for index, (side, hand) in enumerate(hands):
        place = middle.part(middle.width // 2 + (index - 1) * half, 0, half)
        _lay_hand(
            layout,
            place.middle(min(half - 2, 3 * size.width + 3), place.height),
            side,
            hand,
            scene,
            size,
        )
        line = canvas.part(canvas.width // 2 + (index - 1) * words, size.height + 1, words)
        if len(hand.reason) < half:
            line = place.part(0, size.height + 1)
        line.centre(0, hand.reason)


def _lay_hand(
    layout: Layout, canvas: Canvas, side: Side, hand: HandView, scene: Scene, size: CardSize
) -> None:
    total = Span(f" {hand.total} ", "ink bold on paper") if hand.cards else ""
    verdict = {side: " WINS ", Side.TIE: " TIE "}.get(scene.winner, "") if scene.winner else ""
    name = Span(side.upper(), f"{side} bold")
    canvas.centre(0, joined([name, total, Span(verdict, "ink bold on chip")], " "))
    cards = [*hand.cards, *([None] if scene.face_down is side else [])]
    lay_hand(layout, canvas.part(0, 1), cards, size, [(side, n) for n in range(len(cards))])
