"""The Gift Card Barrel: one hand on show beside the barrel, and under it everyone else's."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from casino_tui.games.barrel import Fate, GiftCard, ParticipantView
from casino_tui.games.barrel.gift_card import HAND_SIZE, clashes
from casino_tui.player import name_key
from casino_tui.ui.games.barrel.gift_cards import ART, WHOLE_FROM, Brands, gift_back, gift_picture
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.kit.sprites import sprite
from casino_tui.ui.kit.text import Line, Span, cut_in_the_middle, fitting, joined, width_of
from casino_tui.ui.table.moments import Moment, Ribbon
from casino_tui.ui.table.motion import Layout, Piece
from casino_tui.words import counted

WINNER = Moment("WINNER", "crown", ("hue0", "hue1", "hue3", "crown", "white"), letters="ink")
_BARREL, _AWAY = "barrel", "away"


@dataclass(frozen=True)
class Scene:
    """Everything on the felt."""

    participants: Sequence[ParticipantView]
    """In the order in which they are listed."""
    on_show: int
    brands: Brands
    switches: Sequence[Command]
    """What a click on each card on show does, on a person's turn."""
    score: Mapping[str, int]
    """The games that each has won."""


def lay_table(canvas: Canvas, scene: Scene) -> Layout:
    """The stage gets the rows that the others can spare."""
    layout = Layout()
    others = [each for index, each in enumerate(scene.participants) if index != scene.on_show]
    is_large = canvas.width >= 104 and canvas.height >= 17 + 2 * len(others)
    cards = 11 if is_large else max(min(canvas.height - len(others) - 2, WHOLE_FROM), 4)
    stage = cards + (6 if is_large else 2)
    row = next((h for h in (WHOLE_FROM, 5, 4, 2) if stage + h * len(others) <= canvas.height), 1)
    step = 3 if row == 2 and stage + 3 * len(others) - 1 <= canvas.height else row
    page = canvas.middle(min(canvas.width, 140), stage + step * (len(others) - 1) + row)
    _lay_stage(layout, page.part(0, 0, page.width, stage), scene, cards)
    names = max(width_of(each.name) for each in others) + 4 * bool(scene.score)
    for index, each in enumerate(others):
        _lay_row(layout, page.part(0, stage + index * step, page.width, row), each, scene, names)
    return layout


def draw_sample(canvas: Canvas, cards: Sequence[GiftCard], brands: Brands) -> None:
    """Three cards from across a barrel, side by side."""
    width = canvas.width // HAND_SIZE
    for place in range(HAND_SIZE):
        card = cards[place * (len(cards) - 1) // HAND_SIZE + 1]
        brand = brands[name_key(card.category)]
        picture = gift_picture(card, brand, frozenset(), width - 1, canvas.height, canvas.look)
        canvas.paste(place * width, 0, picture)


def _lay_stage(layout: Layout, canvas: Canvas, scene: Scene, rows: int) -> None:
    shown, top = scene.participants[scene.on_show], int(rows > WHOLE_FROM)
    barrel = 17 if rows > WHOLE_FROM else 9
    width = min((canvas.width - barrel - 1 - top) // HAND_SIZE, 3 * rows + 3 if rows > 7 else 24)
    canvas = canvas.middle(barrel + 2 + top + HAND_SIZE * width, canvas.height)
    _draw_barrel(
        layout, canvas.part(0, top + 1 + (rows == WHOLE_FROM), barrel, rows - (rows == WHOLE_FROM))
    )
    hand = canvas.part(canvas.width - HAND_SIZE * width, top)
    _draw_title(hand.part(0, 0, hand.width - 2), shown, scene)
    layout.mark(_AWAY, canvas.part(canvas.width, 0, 0, rows + 2))
    places = _lay_cards(layout, hand.part(0, 1, None, rows), shown, scene.brands)
    for number, (area, switch) in enumerate(zip(places, scene.switches, strict=False), 1):
        area.on_click(switch)
        tab = Canvas.clear(3, 1, canvas.look)
        tab.stamp(0, 0, f" {number} ", "ink bold on chip")
        at = area.part((width - 4) // 2, rows - 1).origin
        layout.pieces["tab", number] = Piece(at, tab.picture())
    if shown.fate is Fate.WON:
        layout.ribbon = Ribbon(
            WINNER, hand.part(0, rows + 1, None, canvas.height - top - rows - 1), hangs=True
        )
    elif scene.switches and top:
        hand.centre(rows + 2, "Press 1, 2 or 3 to switch that card, or K to keep all three.", "dim")
    elif shown.fate:
        hand.plate(rows + 1, Span(shown.reason[0].upper() + shown.reason[1:], "bad"))


def _draw_barrel(layout: Layout, canvas: Canvas) -> None:
    layout.mark(_BARREL, canvas.part(0, 0, canvas.width, 3))
    if not canvas.look.outlines:
        canvas.pixels(0, 0, sprite(ART, f"barrel-{canvas.width}"))
        return
    inside = canvas.part(0, 0, canvas.width - 1).frame(ink="gold")
    for y in (1, inside.height - 2):
        canvas.stamp(1, y + 1, "━" * (canvas.width - 3), "gold")


def _draw_title(canvas: Canvas, shown: ParticipantView, scene: Scene) -> None:
    figures = joined([_total(shown, "hand total "), "" if shown.fate else _standing(shown)], " · ")
    canvas.right(0, figures)
    marker = "★ " if shown.fate is Fate.WON else "▸ "
    canvas.write(
        0, 0, _name(shown, scene, canvas.width - width_of(figures) - 2, marker, "gold bold")
    )


def _lay_row(
    layout: Layout, canvas: Canvas, each: ParticipantView, scene: Scene, names: int
) -> None:
    marker = "★ " if each.fate is Fate.WON else ""
    is_ending = any(other.fate not in (None, Fate.OVER_THE_LIMIT) for other in scene.participants)
    verdict = "" if not each.fate else _standing(each, 14) if is_ending else Span("Out", "bad")
    if canvas.height == 1:
        after = 9 + (15 if is_ending else 4)
        width = min(max((canvas.width - min(names, 18) - 2 - after) // HAND_SIZE, 14), 26)
        label = canvas.width - HAND_SIZE * width - after
        canvas.write(0, 0, _name(each, scene, label - 1, marker))
        rest = canvas.part(label + HAND_SIZE * width, 0)
        rest.write(0, 0, _total(each, "= "))
        rest.write(9, 0, verdict)
    else:
        least = 28 if is_ending and canvas.height == 2 else 20
        width = min((canvas.width - least) // HAND_SIZE, 28)
        canvas = canvas.middle(min(HAND_SIZE * width + 34, canvas.width), canvas.height)
        label, y = canvas.width - HAND_SIZE * width, max((canvas.height - 3) // 2, 0)
        words = canvas.part(0, y, label - 1)
        words.write(0, 0, _name(each, scene, words.width, marker))
        if canvas.height > 2:
            words.write(0, 1, _total(each, "hand total "))
            words.write(0, 2, _standing(each))
        else:
            words.write(0, 1, joined([_total(each, "total "), verdict], " "))
    _lay_cards(layout, canvas.part(label, 0, HAND_SIZE * width), each, scene.brands)


def _lay_cards(
    layout: Layout, canvas: Canvas, holder: ParticipantView, brands: Brands
) -> list[Canvas]:
    """Lay a hand out across the canvas, and return each card's place."""
    width, look, places = canvas.width // HAND_SIZE, canvas.look, []
    size = width - (width > 24 and canvas.height > 2), canvas.height
    for index, (card, shared) in enumerate(zip(holder.cards, clashes(holder.cards), strict=True)):
        brand = brands[name_key(card.category)]
        if holder.fate and holder.fate.is_elimination:
            brand = brand._replace(hue="iron")
        places.append(canvas.part(index * width, 0, width))
        face, back = gift_picture(card, brand, shared, *size, look), gift_back(*size, look)
        layout.pieces[holder.name, index, card] = Piece(
            places[-1].origin, face, back, _BARREL, _AWAY
        )
    return places


def _name(
    each: ParticipantView, scene: Scene, width: int, marker: str, ink: str = "text bold"
) -> Line:
    """With the games won so far, and if there is room whether it is a computer."""
    wins = scene.score.get(each.name, 0)
    brief = Span(f" ({wins})" if wins else "", "gold")
    name = Span(marker + cut_in_the_middle(each.name, width - len(marker) - len(brief.text)), ink)
    won = Span(f" {counted(wins, 'win')}" if wins else "", "gold")
    robot = Span(" (computer)" if each.is_computer else "", "dim")
    return fitting(width, [name, robot, won], [name, won], [name, brief])


def _total(each: ParticipantView, label: str) -> Line:
    return [Span(label, "dim"), Span(str(each.total), "text bold")] if each.cards else ""


def _standing(each: ParticipantView, width: int = 30) -> Line:
    match each.fate:
        case Fate.WON:
            return Span("Winner", "good bold")
        case Fate.OVER_THE_LIMIT:
            return fitting(width, Span("Out: over limit", "bad"), Span("Out: too high", "bad"))
        case Fate.SAME_COMPANY_OR_VALUE:
            same = f"same {min(each.repeats - {'category'})}"
            return fitting(width, Span(f"Out: {same}", "bad"), Span(same, "bad"))
        case Fate.SAME_CATEGORY:
            return Span("same category", "bad")
        case Fate.OUTDONE:
            return Span("not the lowest", "dim")
    return Span(("switched twice", "switched once", "")[each.switches_left], "dim")
