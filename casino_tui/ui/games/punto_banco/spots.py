"""The three betting spots, each with its price and the chips that are on it."""

from casino_tui.games.punto_banco import Side
from casino_tui.money import ZERO, Money
from casino_tui.ui.games.punto_banco.scene import Scene
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.text import Line, Span, fitting, net_span, width_of
from casino_tui.ui.table.chips import HOUSE, lay_stack
from casino_tui.ui.table.motion import Layout


def lay_spots(layout: Layout, canvas: Canvas, scene: Scene) -> None:
    """Player, Banker and Tie, side by side."""
    width = (canvas.width + 1) // len(Side)
    gap = 2 if width > 24 else 1
    for index, side in enumerate(Side):
        _lay_spot(layout, canvas.part(index * width, 0, width - gap), side, scene)


def _lay_spot(layout: Layout, canvas: Canvas, side: Side, scene: Scene) -> None:
    on_it = [spot for spot in scene.spots if spot.wager and spot.wager.side == side]
    staked = Money.sum(spot.wager.amount for spot in on_it if spot.wager)
    net = Money.sum(spot.net or ZERO for spot in on_it)
    has_won, is_picked = side is scene.winner, side is scene.picked
    canvas.on_click(side[0])
    canvas.fill(f"text on {side}_spot")
    name = Span(f" {side.title()}", f"{side} bold")
    title: Line = [Span(side[0].upper(), "gold bold"), name]
    if has_won:
        title = Span(f"★ {side.title()} wins" if side is not Side.TIE else "★ Tie", "gold bold")
        title = fitting(canvas.width - 5, title, Span(f"★ {side.title()}", "gold bold"))
    canvas.frame(title, "gold" if has_won or is_picked else side, heavy=has_won or is_picked)

    inside, odds = canvas.part(1, 1, canvas.width - 2, canvas.height - 2), scene.odds
    pays = Span(f"{float(odds.rules.pays(side)):g} to 1", "text bold")
    chance, edge = f"{float(odds.probability(side)):.2%}", f"{float(odds.house_edge(side)):.2%}"
    lines: list[Line] = [
        [Span("pays ", "dim"), pays],
        [Span("chance ", "dim"), chance],
        [Span("edge ", "dim"), edge],
    ]
    together: list[str | Span] = [Span("chance ", "dim"), chance, Span("  edge ", "dim"), edge]
    if inside.height < 5 or inside.width > 26:
        lines[1:] = [fitting(inside.width, together, together[1:], [chance, " ", edge])]
    for y, line in enumerate(lines):
        inside.centre(y, line)

    if not staked:
        return
    if inside.height - len(lines) < 2:
        canvas.centre(canvas.height - 1, f" {staked} ", "ink bold on chip")
    else:
        _lay_chips(layout, inside.part(0, len(lines)), side, staked, net)


def _lay_chips(layout: Layout, canvas: Canvas, side: Side, staked: Money, net: Money) -> None:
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
