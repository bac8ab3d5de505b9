"""The people round the Punto Banco table: on plates along the rail, or else in a list."""

from collections.abc import Sequence

from casino_tui.games.punto_banco.screens.scene import PuntoBancoPlace
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.columns import draw_columns, table_width
from casino_tui.ui.kit.text import Line, Span, fitting, net_span, width_of

_PLATE_ROWS = 3


def seat_rows(spots: Sequence[PuntoBancoPlace], width: int) -> int:
    """The rows that the seats need. A lone player is in the heading."""
    if len(spots) < 2:
        return 0
    return _PLATE_ROWS if _have_plates(spots, width) else len(spots)


def draw_seats(canvas: Canvas, spots: Sequence[PuntoBancoPlace]) -> None:
    """Each seat's name, balance, bet and result."""
    if len(spots) < 2:
        return
    if not _have_plates(spots, canvas.width):
        rows: list[list[Line]] = [
            [_name(spot, indent=True), _balance(spot, 30), _bet(spot, 30), _net(spot)]
            for spot in spots
        ]
        board = canvas.middle(max(table_width(rows) + 2, 70), canvas.height)
        board.fill("text on shade")
        draw_columns(board.part(0, 0, board.width - 1), rows, "@<<>")
        return
    width = min((canvas.width + 1) // len(spots), 26)
    row = canvas.middle(width * len(spots) - 1, canvas.height)
    for index, spot in enumerate(spots):
        plate = row.part(index * width, 0, width - 1)
        plate.fill("text on shade")
        plate.centre(0, _name(spot))
        plate.centre(1, _balance(spot, plate.width))
        plate.centre(2, _bet(spot, plate.width) if spot.net is None else _result(spot, plate.width))


def _have_plates(spots: Sequence[PuntoBancoPlace], width: int) -> bool:
    room = min((width + 1) // len(spots), 26) - 1
    widest = max(
        max(width_of(s.guest.name) + 2, len(str(s.guest.player.balance)) + 2) for s in spots
    )
    return widest <= room


def _name(spot: PuntoBancoPlace, *, indent: bool = False) -> Span:
    if spot.is_turn:
        return Span(f"▸ {spot.guest.name}", "gold bold")
    return Span("  " * indent + spot.guest.name, "text bold")


def _balance(spot: PuntoBancoPlace, width: int) -> Line:
    balance = Span(str(spot.guest.player.balance), "gold")
    return fitting(width, [Span("has ", "dim"), balance], balance)


def _bet(spot: PuntoBancoPlace, width: int) -> Line:
    wager = spot.wager
    if spot.is_turn or not wager or not wager.side:
        return Span(spot.note, "dim")
    side, more = wager.side.title(), f" +{wager.total - wager.amount}" if wager.extras else ""
    return fitting(
        width,
        *(
            [Span(f"{wager.amount} {on}"), Span(name, wager.side), Span(more)]
            for on, name in (("on ", side), ("", side), ("on ", side[0]), ("", side[0]))
        ),
        f"bets {wager.total}",
    )


def _result(spot: PuntoBancoPlace, width: int) -> Line:
    side = spot.wager.side if spot.wager and not spot.wager.extras else None
    names = (side.title(), side[0].upper()) if side else ()
    return fitting(
        width - 1, *([Span(f"{name} ", side or ""), _net(spot)] for name in names), _net(spot)
    )


def _net(spot: PuntoBancoPlace) -> Span | str:
    return "" if spot.net is None else net_span(spot.net)
