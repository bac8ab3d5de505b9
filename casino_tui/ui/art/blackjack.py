"""The Blackjack table: everyone's cards drawn when there is room, and otherwise a list."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import ceil

from casino_tui.cards import Card
from casino_tui.games.blackjack import BlackjackRules
from casino_tui.games.blackjack.views import HandView, SeatView
from casino_tui.money import Money
from casino_tui.ui.art.canvas import Canvas
from casino_tui.ui.art.cards import SIZES, SMALL, CardSize, card_spans, draw_hand, narrowest
from casino_tui.ui.art.text import Line, Span, cut, joined, net_span, width_of
from casino_tui.ui.look import Look

_SEAT_ROWS = 3  # Beside its cards, a seat has rows for its name, its total and its stake.
_HAND_WIDTH, _SPLIT_HAND_WIDTH = 23, 16
_DIVIDER = Span(" │ ", "line")


@dataclass(frozen=True)
class Spot:
    """One seat, as it is shown."""

    seat: SeatView
    balance: Money
    in_play: int | None = None
    """The hand whose turn it is."""


@dataclass(frozen=True)
class Scene:
    """Everything on the felt."""

    rules: BlackjackRules
    dealer: HandView
    hole_is_hidden: bool
    spots: Sequence[Spot]

    @property
    def dealer_cards(self) -> list[Card | None]:
        """The dealer's cards, with None for the hidden one."""
        return [*self.dealer.cards, *[None] * self.hole_is_hidden]


def draw_table(canvas: Canvas, scene: Scene) -> None:
    """Draw the richest layout that fits."""
    canvas = canvas.part(1, 0, canvas.width - 2)
    for size in SIZES:
        most_rows = (canvas.height - size.height - 2) // (size.height + _SEAT_ROWS)
        for rows in _arrangements(scene.spots, size, canvas.width):
            if len(rows) <= most_rows:
                _draw_everyone(canvas, scene, size, rows)
                return
    _draw_list(canvas, scene)


def _hand_widths(spot: Spot, size: CardSize) -> list[int]:
    hands = spot.seat.hands
    if len(hands) > 1:
        return [max(narrowest(len(hand.cards), size) + 1, _SPLIT_HAND_WIDTH) for hand in hands]
    # Room for four cards from the start, so that a hit seldom changes the layout.
    cards = narrowest(max(len(hands[0].cards), 4), size)
    return [max(cards + 1, _HAND_WIDTH, min(width_of(spot.seat.name), 30) + 3)]


def _arrangements(spots: Sequence[Spot], size: CardSize, width: int) -> Iterator[list[list[Spot]]]:
    """Ways to fill rows with the seats in order, from the fewest and most even rows."""
    for row_count in range(1, len(spots) + 1):
        rows: list[list[Spot]] = [[]]
        used = 0
        for spot in spots:
            needs = sum(_hand_widths(spot, size))
            if needs > width:
                return
            if used + needs > width or len(rows[-1]) == ceil(len(spots) / row_count):
                rows.append([])
                used = 0
            rows[-1].append(spot)
            used += needs
        if len(rows) <= row_count:
            yield rows


def _draw_everyone(canvas: Canvas, scene: Scene, size: CardSize, rows: list[list[Spot]]) -> None:
    row_height = size.height + _SEAT_ROWS
    needed = size.height + 2 + len(rows) * row_height
    gap = min((canvas.height - needed) // (len(rows) + 1), 3)
    canvas = canvas.middle(canvas.width, needed + gap * (len(rows) + 1))
    canvas.centre(0, _dealer_label(scene))
    draw_hand(canvas.part(0, 1), scene.dealer_cards, size)
    y = size.height + 1 + gap
    _draw_rules(canvas.part(0, y), scene.rules)
    for index, row in enumerate(rows):
        widths = [_hand_widths(spot, size) for spot in row]
        spare = (canvas.width - sum(map(sum, widths))) // sum(map(len, widths))
        x, top = 0, y + 1 + gap + index * (row_height + gap)
        for spot, hand_widths in zip(row, widths, strict=True):
            grown = [width + spare for width in hand_widths]
            _draw_seat(canvas.part(x, top, sum(grown), row_height), spot, size, grown)
            x += sum(grown)


def _draw_seat(canvas: Canvas, spot: Spot, size: CardSize, widths: list[int]) -> None:
    seat, balance = spot.seat, Span(str(spot.balance), "gold")
    title = joined([_name(spot, canvas.width - 1), balance])
    crowded = width_of(title) >= canvas.width
    canvas.centre(0, _name(spot, canvas.width - 1) if crowded else title)
    x = 0
    for index, (hand, width) in enumerate(zip(seat.hands, widths, strict=True)):
        place = canvas.part(x, 1, width)
        draw_hand(place.part(0, 0, width - 1), hand.cards, size)
        place.centre(size.height, _status(hand, index == spot.in_play))
        extra = _insurance(seat, short=width < 34) or (balance if crowded else "")
        place.centre(
            size.height + 1, joined([_stake(hand), _net(hand), extra if not index else ""], " ")
        )
        x += width


def _draw_list(canvas: Canvas, scene: Scene) -> None:
    """The dealer and the hand in play as cards, and a line or so for each seat."""
    _draw_rules(canvas, scene.rules)
    canvas, pictures = canvas.part(0, 1), SMALL.height + 1
    lines = _seat_lines(scene.spots, canvas, detail=3)
    if len(lines) <= canvas.height - pictures:
        _draw_pictures(canvas, scene)
        top = pictures + (len(lines) < canvas.height - pictures)
    else:
        canvas.write(
            2, 0, joined([_dealer_label(scene), card_spans(scene.dealer_cards, canvas.look)])
        )
        top = 1
        for detail in (2, 1, 0):
            if len(lines) > canvas.height - top:
                lines = _seat_lines(scene.spots, canvas, detail)
    for y, line in enumerate(lines, top):
        canvas.write(0, y, line)


def _draw_pictures(canvas: Canvas, scene: Scene) -> None:
    for spot in scene.spots:
        if spot.in_play is not None and (hand := spot.seat.hands[spot.in_play]).cards:
            mine, canvas = canvas.part(24, 0), canvas.part(0, 0, 24)
            which = f"hand {spot.in_play + 1} of {len(spot.seat.hands)}"
            about = joined([which if len(spot.seat.hands) > 1 else "", _status(hand, True)], " ")
            mine.centre(0, joined([_name(spot, mine.width - width_of(about) - 1), about], " "))
            draw_hand(mine.part(0, 1), hand.cards, SMALL)
    canvas.centre(0, _dealer_label(scene))
    draw_hand(canvas.part(0, 1), scene.dealer_cards, SMALL)


def _seat_lines(spots: Sequence[Spot], canvas: Canvas, detail: int) -> list[list[Span]]:
    """Each seat's name and then its hands, which flow on to further lines."""
    names = min(max(width_of(spot.seat.name) for spot in spots), 30 if detail else 10) + 2
    balances = max(width_of(str(spot.balance)) for spot in spots)
    lines = []
    for spot in spots:
        name = _name(spot, names, indent=True)
        balance = Span(f"{spot.balance!s:>{balances + 1 + names - width_of(name)}}  ", "gold")
        line, gap = [*name, balance], Span("")
        indent = " " * (width_of(line) if detail == 3 and names < 16 else 4)
        hands = [
            _hand_line(hand, index == spot.in_play, canvas.look, detail)
            for index, hand in enumerate(spot.seat.hands)
        ]
        for part in filter(None, [*hands, _insurance(spot.seat, short=True)]):
            if detail and width_of([*line, gap, *part]) > canvas.width:
                lines.append(line)
                line, gap = [Span(indent[: canvas.width - width_of(part)])], Span("")
            line, gap = [*line, gap, *part], _DIVIDER
        lines.append(line)
    return lines


def _hand_line(hand: HandView, in_play: bool, look: Look, detail: int) -> list[Span]:
    """From `detail` 2 up everything is said, at 1 all but the cards, and at 0 just the figures."""
    if not detail and not in_play:
        return joined([str(hand.total), _net(hand) or _stake(hand)], " ")
    cards = card_spans(hand.cards, look) if detail > 1 or in_play else ""
    stake = _stake(hand) if detail == 3 or not hand.net else ""
    return joined([stake, cards, _status(hand, in_play), _net(hand)], " ")


def _draw_rules(canvas: Canvas, rules: BlackjackRules) -> None:
    clauses = [
        f"Pays {rules.payout_words}",
        f"Dealer {'hits' if rules.hits_soft_17 else 'stands on'} soft 17",
        "Double after split" if rules.double_after_split else "No double after split",
        "Late surrender" if rules.surrender else "No surrender",
    ]
    canvas.stamp(0, 0, "─" * canvas.width, "line")
    words = " · ".join(clauses)
    canvas.centre(0, f" {words} " if len(words) + 2 <= canvas.width else words, "dim")


def _dealer_label(scene: Scene) -> Line:
    dealer = scene.dealer
    if len(dealer.cards) == 1:
        status = f"shows {'an ace' if dealer.cards[0].points == 1 else dealer.total}"
    else:
        status = f"busts with {dealer.total}" if dealer.total > 21 else dealer.status
    return joined([Span("DEALER", "text bold"), status])


def _name(spot: Spot, width: int, *, indent: bool = False) -> list[Span]:
    name = cut(spot.seat.name, width - 2)
    if spot.in_play is None:
        return [Span("  " * indent + name)]
    return [Span(f"▸ {name}", "gold bold")]


def _status(hand: HandView, in_play: bool) -> Span:
    if in_play and hand.cards:
        return Span(f"▸{hand.status} ", "ink bold on chip")
    return Span(hand.status, "text bold" if hand.cards else "dim")


def _stake(hand: HandView) -> Line:
    return Span(str(hand.stake), "gold") if hand.stake else ""


def _net(hand: HandView) -> Line:
    return net_span(hand.net) if hand.net else ""


def _insurance(seat: SeatView, *, short: bool) -> list[Span]:
    if not seat.insurance:
        return []
    amount = (
        net_span(seat.insurance_net) if seat.insurance_net else Span(str(seat.insurance), "gold")
    )
    return [Span("ins. " if short else " insurance ", "dim"), amount]
