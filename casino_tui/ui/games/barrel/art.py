"""The Gift Card Barrel: a row of gift cards for each participant."""

from collections.abc import Mapping, Sequence

from casino_tui.games.barrel import Fate, GiftCard, ParticipantView
from casino_tui.games.barrel.gift_card import HAND_SIZE, clashes
from casino_tui.player import name_key
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.kit.text import Line, Span, cut_in_the_middle, joined, width_of
from casino_tui.ui.table.cards import draw_blank

_HUES = 8
_FULL_HEIGHT = 5


def category_hues(cards: Sequence[GiftCard]) -> dict[str, str]:
    """A colour for each category, in the order in which a barrel lists them."""
    categories = dict.fromkeys(name_key(card.category) for card in cards)
    return {category: f"hue{index % _HUES}" for index, category in enumerate(categories)}


def row_heights(participants: int, height: int) -> tuple[int, int]:
    """The height of a row, and of the one row in focus, so that all fit."""
    for usual in (9 if height >= 45 else 7, 7, _FULL_HEIGHT, 4, 3):
        focused = max(usual, _FULL_HEIGHT)
        if usual * (participants - 1) + focused <= height:
            return usual, focused
    return 2, _FULL_HEIGHT if 2 * (participants - 1) + _FULL_HEIGHT <= height else 2


def draw_participants(
    canvas: Canvas,
    participants: Sequence[ParticipantView],
    focus: int | None,
    hues: Mapping[str, str],
    switches: Sequence[Command] = (),
) -> None:
    """Draw everyone. The cards in focus are larger, and are numbered if there are `switches`."""
    usual, focused = row_heights(len(participants), canvas.height)
    label_width = min(max(width_of(each.name) for each in participants) + 3, 33)
    card_width = min(max((canvas.width - max(label_width, 26)) // HAND_SIZE, 18), 36)
    label_width = min(canvas.width - HAND_SIZE * card_width, 36)
    canvas = canvas.middle(
        label_width + HAND_SIZE * card_width, usual * (len(participants) - 1) + focused
    )
    y = 0
    for index, participant in enumerate(participants):
        row = canvas.part(0, y, canvas.width, focused if index == focus else usual)
        _draw_label(row.part(0, 0, label_width), participant, index == focus)
        marks = clashes(participant.cards)
        for place, card in enumerate(participant.cards):
            area = row.part(label_width + place * card_width, 0, card_width)
            is_out = participant.fate is not None and participant.fate.is_elimination
            _draw_gift_card(area, card, hues[name_key(card.category)], marks[place], is_out)
            if index == focus and switches:
                area.centre(area.height - 1, f" {place + 1} ", "ink bold on chip")
                area.on_click(switches[place])
        y += row.height


def draw_sample(canvas: Canvas, cards: Sequence[GiftCard], hues: Mapping[str, str]) -> None:
    """Three cards from across a barrel, side by side."""
    width = canvas.width // HAND_SIZE
    for place in range(HAND_SIZE):
        card = cards[place * (len(cards) - 1) // HAND_SIZE + 1]
        area = canvas.part(place * width, 0, width)
        _draw_gift_card(area, card, hues[name_key(card.category)], frozenset(), is_out=False)


def _draw_label(canvas: Canvas, participant: ParticipantView, in_focus: bool) -> None:
    won = participant.fate is Fate.WON
    marker = "★ " if won else "▸ " if in_focus and not participant.fate else "  "
    robot = Span(" (computer)" if participant.is_computer else "", "dim")
    name = Span(
        marker + cut_in_the_middle(participant.name, canvas.width - 3),
        "gold bold" if in_focus or won else "text bold",
    )
    total = Span(str(participant.total), "gold") if participant.cards else ""
    y = max((canvas.height - 3) // 2, 0)
    canvas.write(0, y, [name, robot])
    if canvas.height < _FULL_HEIGHT - 1:
        line = joined([total, _standing(participant)], " ")
        canvas.write(min(2, max(canvas.width - width_of(line), 0)), y + 1, line)
    else:
        canvas.write(2, y + 1, total)
        canvas.write(2, y + 2, _standing(participant))


def _standing(participant: ParticipantView) -> Line:
    match participant.fate:
        case Fate.WON:
            return Span("Winner", "good bold")
        case Fate.OVER_THE_LIMIT:
            return Span("Out: over limit", "bad")
        case Fate.SAME_COMPANY_OR_VALUE:
            return Span(f"Out: same {min(participant.repeats - {'category'})}", "bad")
        case Fate.SAME_CATEGORY:
            return Span("same category", "bad")
        case Fate.OUTDONE:
            return Span("not the lowest", "dim")
    return Span(("switched twice", "switched once", "")[participant.switches_left], "dim")


def _draw_gift_card(
    canvas: Canvas, card: GiftCard, hue: str, shared: frozenset[str], is_out: bool
) -> None:
    def marked(feature: str, text: str, colour: str) -> Span:
        if feature in shared:
            return Span(f"!{text}", f"{'red' if colour == 'ink' else colour} bold underline")
        return Span(text, colour)

    paper = "edge" if is_out else "paper"
    category = marked("category", card.category, "white")
    company = marked("company", card.company, "ink")
    if canvas.height >= _FULL_HEIGHT:
        face = draw_blank(canvas, paper)
    else:
        face = canvas.part(1, 0, canvas.width - 1, max(canvas.height - 1, 2))
        face.fill(f"ink on {paper}")
    band = face.part(0, 0, face.width, 1)
    band.fill(f"white on {hue}")
    margin = int(face.width > 18)
    face = face.part(margin, 0, face.width - 2 * margin)
    if face.height == 2:
        value = marked("value", str(card.value), "white")
        face.part(0, 0, face.width - width_of(value) - 1).write(0, 0, category)
        face.right(0, value)
    else:
        face.write(0, 0, category)
        value = marked("value", str(card.value), "ink")
        face.right(face.height - 1, Span(value.text, f"{value.ink} bold"))
    face.write(0, face.height // 2, company)
