"""The Gift Card Barrel: one hand on show beside the barrel, and under it everyone else's."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from casino_tui.games.barrel import Fate, GiftCard, ParticipantView
from casino_tui.games.barrel.odds import SwitchOdds
from casino_tui.games.barrel.rules import HAND_SIZE, TOTAL_LIMIT, clashes
from casino_tui.games.barrel.screens.wording import odds_words
from casino_tui.player import name_key
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.kit.look import Look
from casino_tui.ui.kit.pixels import Picture, lettering, sprite
from casino_tui.ui.kit.room import Shape, inside_the_rail
from casino_tui.ui.kit.text import Line, Span, cut_name, fitting, joined, width_of
from casino_tui.ui.table.cards import draw_blank
from casino_tui.ui.table.moments import Moment, Ribbon
from casino_tui.ui.table.motion import Layout, Piece
from casino_tui.words import counted

ART = Path(__file__).with_name("sprites.txt")
WHOLE_FROM = 9
"""The rows in which a card has room for its emblem and its large value."""
_HUES = 8
_OWN_EMBLEMS = ("dining", "travel", "tech", "fashion", "home", "books", "sport", "music")
_ALIKE = {"food": "dining", "restaurants": "dining", "electronics": "tech", "clothing": "fashion"}
_OTHER_EMBLEMS = ("star", "heart", "gem", "gift")


class Brand(NamedTuple):
    """How a category's cards look."""

    hue: str
    emblem: str


Brands = dict[str, Brand]


def brands_of(cards: Sequence[GiftCard]) -> Brands:
    """A colour and an emblem for each category, in the order in which a barrel lists them."""
    brands = {}
    for index, category in enumerate(dict.fromkeys(name_key(card.category) for card in cards)):
        emblem = _ALIKE.get(category, category)
        if emblem not in _OWN_EMBLEMS:
            emblem = _OTHER_EMBLEMS[(index + index // _HUES) % len(_OTHER_EMBLEMS)]
        brands[category] = Brand(f"hue{index % _HUES}", emblem)
    return brands


@lru_cache(maxsize=256)
def gift_picture(
    card: GiftCard, brand: Brand, shared: frozenset[str], width: int, rows: int, look: Look
) -> Picture:
    """A card that fills so many cells. What it has `shared` with another is marked."""
    canvas = Canvas.clear(width, rows, look)

    if rows <= 2:
        _draw_slip(canvas, card, brand, shared)
        return canvas.picture()

    def marked(feature: str, text: str, ink: str) -> Span:
        return Span(f"!{text}", "ink bold on chip") if feature in shared else Span(text, ink)

    category = marked("category", card.category, "white")
    company = marked("company", card.company, "white")
    value = marked("value", str(card.value), "white bold")
    face = _draw_blank(canvas, brand.hue)
    if rows >= WHOLE_FROM and not look.ascii and _draw_large(canvas, card, brand, shared):
        face.part(0, 0, face.width - 8).write(0, 0, category)
        if look.outlines:  # Figures in one ink are hard to read, so the value is in text too.
            face.write(0, 1, value)
    else:
        beside = width_of(value) + 1 if face.height < 3 else 0
        face.part(0, 0, face.width - beside).write(0, 0, category)
        face.right((face.height - 1) // 2, value)
    face.write(0, face.height - 1, company)
    return canvas.picture()


@lru_cache(maxsize=16)
def _gift_back(width: int, rows: int, look: Look) -> Picture:
    """A card as it comes out of the barrel, in its wrapping."""
    canvas = Canvas.clear(width, rows, look)
    if rows <= 2:
        canvas.part(0, 0, width - 1).fill("text on back")
        return canvas.picture()
    _draw_blank(canvas, "back")
    if not look.outlines:
        canvas.block(width // 3, 1, 2, 2 * rows - 2, "crown")
        canvas.block(0, rows - 1, width - 1, 2, "crown")
    return canvas.picture()


def _draw_slip(canvas: Canvas, card: GiftCard, brand: Brand, shared: frozenset[str]) -> None:
    """A card in one or two rows of text. A match has its mark in place of the coloured edge."""

    def ink(feature: str, plain: str) -> str:
        return "gold bold" if feature in shared else plain

    for y in range(canvas.height):
        canvas.stamp(0, y, "▌", brand.hue)
    if shared:
        canvas.stamp(0, 0, "!", "ink bold on chip")
    face = canvas.part(1, 0, canvas.width - 2 - (canvas.width > 18))
    company = Span(card.company, ink("company", "dim"))
    category = Span(card.category, ink("category", "text"))
    value = Span(str(card.value), ink("value", "text"))
    first = company if face.height == 1 and "company" in shared else category
    face.part(0, 0, face.width - width_of(value) - 1).write(0, 0, first)
    face.right(0, value)
    face.write(0, 1, company)


def _draw_blank(canvas: Canvas, hue: str) -> Canvas:
    """Returns the room for text, which keeps clear of the edges."""
    width, rows = canvas.width - 1, canvas.height
    if canvas.look.outlines:
        canvas.part(0, 0, width).fill(f"white on {hue}")
        return canvas.part(0, 0, width).frame(ink="white")
    draw_blank(canvas, hue)
    return canvas.part(2, 1, width - 4, rows - 2)


def _draw_large(canvas: Canvas, card: GiftCard, brand: Brand, shared: frozenset[str]) -> bool:
    """The emblem and the value in pixels, unless the value is too long for that."""
    rows, is_repeat = canvas.height, "value" in shared
    size = 7 if rows >= 11 else 5
    figures = lettering(card.value.plain(), "chip" if is_repeat else "white", size)
    if len(figures[0]) + 6 > canvas.width:
        return False
    emblem, top = sprite(ART, f"{brand.emblem}-{size}", "emblem"), size + 3
    for x, y, pixels in ((canvas.width - len(emblem[0]) - 3, 2, emblem), (4, top, figures)):
        if canvas.look.outlines:
            canvas.silhouette(x, y // 2, pixels, "white")
        else:
            canvas.pixels(x, y, pixels)
    sign = Span("!$", "ink bold on chip") if is_repeat else Span("$", "white bold")
    canvas.write(3 - len(sign.text), (top + 1) // 2, sign)
    return True


WINNER = Moment("WINNER", "crown", ("hue0", "hue1", "hue3", "crown", "white"), letters="ink")
COUNTER = Shape(0.04, 0.09)
_BARREL, _AWAY = "barrel", "away"
_NAME_AND_TOTAL, _VERDICT = 19, 7
"""In a row of one line: the fewest columns before the cards, and the columns after them."""


@dataclass(frozen=True)
class BarrelScene:
    """Everything on the felt."""

    participants: Sequence[ParticipantView]
    """In the order in which they are listed."""
    on_show: int
    brands: Brands
    switches: Sequence[Command]
    """What a click on each card on show does, on a person's turn."""
    score: Mapping[str, int]
    """The games that each has won."""
    cards_left: int
    odds: Sequence[SwitchOdds] = ()
    """For each card on show, if they were asked for."""


def lay_table(canvas: Canvas, scene: BarrelScene) -> Layout:
    """The stage gets the rows that the others can spare."""
    layout, canvas = Layout(), inside_the_rail(canvas)
    if not scene.participants:
        return layout
    others = [each for index, each in enumerate(scene.participants) if index != scene.on_show]
    is_large = canvas.width >= 104 and canvas.height >= 17 + 2 * len(others)
    cards = 11 if is_large else max(min(canvas.height - len(others) - 2, WHOLE_FROM), 4)
    stage = cards + (6 if is_large else 2)
    room = canvas.height - stage
    row = next((h for h in (WHOLE_FROM, 5, 4, 2) if h * len(others) <= room), 1)
    if row == 2 and not is_large and 3 * len(others) - 1 > room:
        row = 1  # In a small window, one line with a gap reads better than two with none.
    has_gaps = row <= 2 and (row + 1) * len(others) - 1 <= room
    step = row + has_gaps
    spare = room - step * (len(others) - 1) - row
    stage += 0 if is_large else min(max(spare, 0), 2)
    page = canvas.middle(140, stage + step * (len(others) - 1) + row)
    _lay_stage(layout, page.part(0, 0, page.width, stage), scene, cards)
    for index, each in enumerate(others):
        band = page.part(0, stage + index * step, page.width, row)
        if row <= 2 and (has_gaps or index % 2 == 0):  # Stripes keep close rows apart.
            band.fill("text on shade")
        _lay_row(layout, band, each, scene)
    return layout


def draw_sample(canvas: Canvas, cards: Sequence[GiftCard], brands: Brands) -> None:
    """Three cards from across a barrel, side by side."""
    width = canvas.width // HAND_SIZE
    for place in range(HAND_SIZE):
        card = cards[place * (len(cards) - 1) // HAND_SIZE + 1]
        brand = brands[name_key(card.category)]
        picture = gift_picture(card, brand, frozenset(), width - 1, canvas.height, canvas.look)
        canvas.paste(place * width, 0, picture)


def _lay_stage(layout: Layout, canvas: Canvas, scene: BarrelScene, rows: int) -> None:
    shown, top = scene.participants[scene.on_show], int(rows > WHOLE_FROM)
    barrel = 17 if rows > WHOLE_FROM else 9
    width = min((canvas.width - barrel - 1 - top) // HAND_SIZE, 3 * rows + 3 if rows > 7 else 24)
    canvas = canvas.middle(barrel + 2 + top + HAND_SIZE * width, canvas.height)
    lowered = rows == WHOLE_FROM
    _draw_barrel(layout, canvas.part(0, top + 1 + lowered, barrel, rows - lowered))
    left = f"{scene.cards_left} left"
    left_in_full = f"{counted(scene.cards_left, 'card')} left"
    canvas.part(0, 0, barrel).centre(top + rows + 1, fitting(barrel, left_in_full, left), "dim")
    hand = canvas.part(canvas.width - HAND_SIZE * width, top)
    _draw_title(hand.part(0, 0, hand.width - 2), shown, scene)
    layout.mark(_AWAY, canvas.part(canvas.width, 0, 0, rows + 2))
    places = _lay_cards(layout, hand.part(0, 1, None, rows), shown, scene.brands)
    for index, (area, switch) in enumerate(zip(places, scene.switches, strict=False)):
        area.on_click(switch)
        foot = hand.part(index * width, rows, width, min(hand.height - rows, 3))
        _lay_tab(layout, foot, index + 1, scene.odds[index] if scene.odds else None)
    if shown.fate is Fate.WON:
        layout.ribbon = Ribbon(WINNER, hand.part(0, rows + 1), hangs=True)
    elif shown.fate:
        hand.plate(rows + 1, Span(shown.reason[0].upper() + shown.reason[1:], "bad"))


def _lay_tab(layout: Layout, canvas: Canvas, number: int, odds: SwitchOdds | None) -> None:
    """At the foot of a card: its key, and the odds of swapping it."""
    tab = Canvas.clear(canvas.width - 1, canvas.height, canvas.look)
    key = Span(f" {number} ", "ink bold on chip")
    tab.centre(0, key)
    if odds:
        (no_match, lead), plate = odds_words(odds), tab.part(0, tab.height - 2)
        plate.fill("chalk on board")
        plate.centre(0, fitting(plate.width, no_match, no_match.removesuffix(",")), "chalk")
        plate.centre(1, lead, "chalk")
        if tab.height == 2:  # The odds have covered the key.
            plate.write(0, 1, key)
    layout.pieces["tab", number] = Piece(canvas.origin, tab.picture())


def _draw_barrel(layout: Layout, canvas: Canvas) -> None:
    layout.mark(_BARREL, canvas.part(0, 0, canvas.width, 3))
    if not canvas.look.outlines:
        canvas.pixels(0, 0, sprite(ART, f"barrel-{canvas.width}"))
        return
    inside = canvas.part(0, 0, canvas.width - 1).frame(ink="gold")
    for y in (1, inside.height - 2):
        canvas.stamp(1, y + 1, "━" * (canvas.width - 3), "gold")


def _draw_title(canvas: Canvas, shown: ParticipantView, scene: BarrelScene) -> None:
    figures = joined([_total(shown, "total "), "" if shown.fate else _standing(shown)], " · ")
    canvas.right(0, figures)
    marker = "★ " if shown.fate is Fate.WON else "▸ "
    room = canvas.width - width_of(figures) - 2
    canvas.write(0, 0, _name(shown, scene, room, marker, "gold bold"))


def _lay_row(layout: Layout, canvas: Canvas, each: ParticipantView, scene: BarrelScene) -> None:
    """Its columns depend only on the canvas, so the cards keep their size for a whole game."""
    marker = "★ " if each.fate is Fate.WON else ""
    if canvas.height == 1:
        width = min((canvas.width - _NAME_AND_TOTAL - _VERDICT) // HAND_SIZE, 22)
        label, total = canvas.width - HAND_SIZE * width - _VERDICT, _total(each, "")
        canvas.write(0, 0, _name(each, scene, label - width_of(total) - 2, marker))
        canvas.part(0, 0, label - 1).right(0, total)
        canvas.write(canvas.width - _VERDICT, 0, _standing(each, _VERDICT) if each.fate else "")
    else:
        width = min((canvas.width - 20) // HAND_SIZE, 28)
        canvas = canvas.middle(HAND_SIZE * width + 34, canvas.height)
        label, y = canvas.width - HAND_SIZE * width, max((canvas.height - 3) // 2, 0)
        words = canvas.part(1, y, label - 2)
        words.write(0, 0, _name(each, scene, words.width, marker))
        if canvas.height > 2:
            words.write(0, 1, _total(each, "total "))
            words.write(0, 2, _standing(each, words.width))
        else:
            verdict = _standing(each, words.width - 7) if each.fate else ""
            words.write(0, 1, joined([_total(each, "" if verdict else "total "), verdict], " "))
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
        face, back = gift_picture(card, brand, shared, *size, look), _gift_back(*size, look)
        layout.pieces[holder.name, index, card] = Piece(
            places[-1].origin, face, back, _BARREL, _AWAY
        )
    return places


def _name(
    each: ParticipantView, scene: BarrelScene, width: int, marker: str, ink: str = "text bold"
) -> Line:
    """With the games won so far, and if there is room whether it is a computer."""
    wins = scene.score.get(each.name, 0)
    brief = Span(f" ({wins})" if wins else "", "gold")
    name = Span(marker + cut_name(each.name, width - len(marker) - len(brief.text)), ink)
    won = Span(f" {counted(wins, 'win')}" if wins else "", "gold")
    robot = Span(" (computer)" if each.is_computer else "", "dim")
    return fitting(width, [name, robot, won], [name, won], [name, brief])


def _total(each: ParticipantView, label: str) -> Line:
    return [Span(label, "dim"), Span(str(each.total), "text bold")] if each.cards else ""


def _standing(each: ParticipantView, width: int = 30) -> Line:
    """How a game ended for someone, or their swaps so far, as fully as there is room for."""
    match each.fate:
        case None:
            return Span(("swapped twice", "swapped once", "")[each.switches_left], "dim")
        case Fate.WON:
            return Span("Winner", "good bold")
        case Fate.OUTDONE:
            wordings = ["not the lowest", "beaten"]
        case Fate.OVER_THE_LIMIT:
            wordings = [f"Out: over {TOTAL_LIMIT}", "out"]
        case Fate.SAME_COMPANY_OR_VALUE:
            wordings = [f"Out: same {min(each.repeats - {'category'})}", "out: match", "a match"]
        case Fate.SAME_CATEGORY:
            wordings = ["same category", "a match"]
    ink = "dim" if each.fate is Fate.OUTDONE else "bad"
    return fitting(width, *(Span(words, ink) for words in wordings))
