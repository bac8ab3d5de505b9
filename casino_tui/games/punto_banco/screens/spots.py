"""The three betting spots, each with its price and the chips that are on it."""

from functools import lru_cache

from casino_tui.games.punto_banco import Side
from casino_tui.games.punto_banco.screens.scene import PuntoBancoScene
from casino_tui.money import ZERO, Money
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.pixels import CLEAR, Picture, lettering
from casino_tui.ui.kit.text import Line, Span, fitting, net_span, width_of
from casino_tui.ui.table.chips import HOUSE, lay_stack
from casino_tui.ui.table.motion import Layout


def lay_spots(layout: Layout, canvas: Canvas, scene: PuntoBancoScene) -> None:
    """Player, Banker and Tie, side by side."""
    width = (canvas.width + 1) // len(Side)
    gap = 2 if width > 24 else 1
    for index, side in enumerate(Side):
        _lay_spot(layout, canvas.part(index * width, 0, width - gap), side, scene)


def _lay_spot(layout: Layout, canvas: Canvas, side: Side, scene: PuntoBancoScene) -> None:
    staked, net = scene.pots.get(side, (ZERO, ZERO))
    canvas.on_click(side[0])
    title: Line = [Span(side[0].upper(), "gold bold"), Span(f" {side.title()}", f"{side} bold")]
    if side is scene.winner:
        title = fitting(
            canvas.width - (5 if canvas.look.outlines else 2),
            f"★ {side.title()} wins",
            f"★ {side.title()}",
        )
    elif side is scene.picked:
        title = f"▸ {side.title()}"
    inside = _draw_pad(canvas, side, title, is_lit=side in (scene.winner, scene.picked))

    odds = scene.odds
    pays = Span(f"{float(odds.rules.pays(side)):g} to 1", "text bold")
    chance, edge = f"{float(odds.probability(side)):.2%}", f"{float(odds.house_edge(side)):.2%}"
    lines: list[Line] = [
        [Span("pays ", "dim"), pays],
        [Span("chance ", "dim"), chance],
        [Span("edge ", "dim"), edge],
    ]
    if side is Side.BANKER and odds.rules.banker_six_pays:
        full = [Span("pays ", "dim"), pays, Span(", half on a 6")]
        lines[0] = fitting(inside.width, full, Span("1:1, half on 6", "text bold"))
    together: list[str | Span] = [Span("chance ", "dim"), chance, Span("  edge ", "dim"), edge]
    if inside.height < 5 or inside.width > 27:
        lines[1:] = [
            fitting(
                inside.width,
                together,
                [Span("wins ", "dim"), chance, Span(" edge ", "dim"), edge],
                lines[2],
            )
        ]
    for y, line in enumerate(lines):
        inside.centre(y, line)

    rest, name = inside.part(0, len(lines)), lettering(side.upper(), f"{side}_print")
    if staked and rest.height < 2:
        canvas.centre(canvas.height - 1, f" {staked} ", "ink bold on chip")
    elif staked:
        _lay_chips(layout, rest, side, staked, net)
    elif rest.height > 3 and rest.width > 27 and not canvas.look.outlines:
        rest.pixels((rest.width - len(name[0])) // 2, rest.height - 3, name)


def _draw_pad(canvas: Canvas, side: Side, title: Line, *, is_lit: bool) -> Canvas:
    """A patch of the side's colour with its title along the top. Returns the room under that."""
    if canvas.look.outlines:
        canvas.frame(title, "gold" if is_lit else side, heavy=is_lit)
        return canvas.part(1, 1, canvas.width - 2, canvas.height - 2)
    canvas.paste(0, 0, _pad(side, canvas.width, canvas.height))
    bar = canvas.part(0, 0, canvas.width, 1)
    bar.fill("ink on chip" if is_lit else "text on shade")
    bar.centre(0, title, "ink bold")
    return canvas.part(0, 1)


@lru_cache(maxsize=16)
def _pad(side: Side, width: int, height: int) -> Picture:
    row = [f"{side}_spot"] * width
    return Picture.of([*[row] * (2 * height - 1), [CLEAR, *row[2:], CLEAR]])


def _lay_chips(layout: Layout, canvas: Canvas, side: Side, staked: Money, net: Money) -> None:
    if canvas.height > 3:
        canvas = canvas.part(0, 0, canvas.width, canvas.height - 1)
    canvas = canvas.middle(canvas.width - 2 * (canvas.width > 14), canvas.height)
    stack = 11 if canvas.height > 5 else 7 if canvas.height > 2 else 5
    lines: list[Line] = [Span(str(staked), "gold bold"), net_span(net) if net else ""]
    words = max(map(width_of, lines))
    stack = stack if stack + 1 + words <= canvas.width else 5
    has_two = canvas.width >= 2 * stack + 14
    left = max(min((canvas.width - stack - 6) // 2, canvas.width - stack - 1 - words), 0)
    if stack + 1 + words > canvas.width:
        stack = left = 0
    elif net >= ZERO:
        lay_stack(layout, canvas.part(left, 0, stack), (side, "bet"), staked)
    if stack and net > ZERO:
        beside = has_two and left > stack
        place = canvas.part(left - (stack + 1) * beside, 0, stack)
        lay_stack(layout, place, (side, "won"), net if beside else staked + net, HOUSE)
    for y, line in enumerate(lines, max(canvas.height - 2 - (canvas.height > 4), 0)):
        canvas.write(left + stack + bool(stack), y, line)
