"""A tournament's table: the seats along the near side, and beyond them the bets or the cards."""

from collections.abc import Sequence

from casino_tui.games.blackjack.screens.art import print_rules
from casino_tui.games.punto_banco.screens.art import lay_hands
from casino_tui.money import ZERO
from casino_tui.tournament.screens import portraits
from casino_tui.tournament.screens.blackjack_art import lay_blackjack
from casino_tui.tournament.screens.scene import BlackjackCards, Panel, Plate, TournamentScene
from casino_tui.tournament.settings import chips_words
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.room import Shape
from casino_tui.ui.kit.text import Span, cut_name, fitting
from casino_tui.ui.table.cards import size_within
from casino_tui.ui.table.chips import HOUSE, RACK_ROWS, draw_rack, lay_stack, mark_places
from casino_tui.ui.table.moments import Ribbon
from casino_tui.ui.table.motion import Layout
from casino_tui.words import ordinal

SHAPE = Shape(0.04, 0.09)
_TEXT_ROWS, _LEAST_TEXT, _WIDEST_SEAT, _WIDEST_GAP = 5, 10, 32, 12
_PANEL_ROWS, _STACK_ROWS = 4, 3


def lay_table(canvas: Canvas, scene: TournamentScene) -> Layout:
    """The plates take what they need, and the stage the rest."""
    layout, margin = Layout(), 5 if canvas.width >= 100 else 2
    felt = canvas.part(margin, 0, canvas.width - 2 * margin, canvas.height - (canvas.height > 26))
    mark_places(layout, felt)
    count = len(scene.plates)
    width = min((felt.width + 1) // count, _WIDEST_SEAT)
    face = portraits.MEDIUM if felt.height >= 28 or width > 21 else portraits.SMALL
    if felt.height >= 28 and width == _WIDEST_SEAT:
        face = portraits.LARGE
    is_beside = width > face.width + _LEAST_TEXT
    rows = max(_TEXT_ROWS, face.height) if is_beside else _TEXT_ROWS + face.height
    # Seats that have room stand apart, so that their cards do not read as one hand.
    gap = min((felt.width + 1 - width * count) // count, _WIDEST_GAP)
    pitch = width + gap
    left = (felt.width - pitch * count + gap + 1) // 2
    stage = felt.part(0, 0, height=felt.height - rows)
    columns = [stage.part(left + seat * pitch, 0, width - 1) for seat in range(count)]
    for plate in scene.plates:
        place = felt.part(left + plate.seat * pitch, stage.height, width - 1)
        _draw_plate(place, plate, face, is_beside=is_beside)

    if isinstance(scene.cards, BlackjackCards):
        room, has_stacks = lay_blackjack(layout, stage, columns, scene.cards, _STACK_ROWS)
        if room.height > 2 and not scene.moment:
            print_rules(room, scene.cards.rules)
    else:
        has_stacks = stage.height >= RACK_ROWS + _PANEL_ROWS + _STACK_ROWS + 1
        room = _lay_stage(
            layout, stage.part(0, 0, height=stage.height - _STACK_ROWS * has_stacks), scene
        )
    for plate in scene.plates if has_stacks else ():
        _lay_bet(layout, columns[plate.seat].part(0, stage.height - _STACK_ROWS), plate)
    if scene.moment:
        layout.ribbon = Ribbon(scene.moment, room)
    return layout


def _lay_stage(layout: Layout, canvas: Canvas, scene: TournamentScene) -> Canvas:
    """Punto Banco's hands, a person's bet or the hand's number. Returns a ribbon's place."""
    if scene.cards and not isinstance(scene.cards, BlackjackCards):
        size = size_within(canvas.width // 7 + 1, canvas.height - 3)
        top = max((canvas.height - size.height - 6) // 2, 0)
        lay_hands(layout, canvas.part(1, top, canvas.width - 2, size.height + 2), scene.cards, size)
        return canvas.part(0, top + size.height + 2)
    if scene.add_chip and canvas.height >= 20:
        canvas.headline(canvas.height // 6, scene.title, "logo3")
        canvas = canvas.part(0, canvas.height // 6 + 3)
    if scene.add_chip:
        gap = min(max((canvas.height - RACK_ROWS - _PANEL_ROWS) // 3, 0), 2)
        block = canvas.middle(canvas.width, RACK_ROWS + gap + _PANEL_ROWS)
        draw_rack(block.part(0, 0, height=RACK_ROWS), scene.add_chip, sign="")
        below = block.part(0, RACK_ROWS + gap)
        _draw_panels(below, scene.panels)
        if not scene.panels:
            below.centre(1, "This bet is secret, so the screen shows nothing of what you type.")
            below.centre(2, "If you lose track, Backspace clears the whole amount.", "dim")
    elif not scene.moment:
        times = 1 + (canvas.height >= 16)
        canvas.headline((canvas.height - 3 * times) // 2, scene.title, "logo3", times=times)
    return canvas


def _draw_panels(canvas: Canvas, panels: Sequence[Panel]) -> None:
    width = min((canvas.width + 2) // max(len(panels), 1), 34)
    row = canvas.middle(width * len(panels) - 2, canvas.height)
    for index, panel in enumerate(panels):
        box = row.part(index * width, 0, width - 2, 2 + len(panel.places))
        box.fill("text on shade")
        if panel.target:
            box.on_click(panel.target)
        if panel.is_lit:
            box.part(0, 0, height=1).fill("ink on chip")
        box.centre(0, panel.title, "ink bold" if panel.is_lit else f"{panel.ink} bold")
        box.centre(1, [Span(chips_words(panel.chips), "gold bold"), Span(" chips", "dim")])
        for y, line in enumerate(panel.places, 2):
            box.centre(y, line)


def _draw_plate(canvas: Canvas, plate: Plate, face: portraits.Size, *, is_beside: bool) -> None:
    canvas.fill("text on shade")
    colour = portraits.seat_colour(plate.seat)
    picture = portraits.portrait(plate.name, plate.is_rival, face, canvas.look, plate.mood, colour)
    place = Span(ordinal(plate.place), "gold bold" if plate.place == 1 else "text")
    button = Span("●" if plate.has_button else "", "text bold")
    is_short = is_beside and face.height < _TEXT_ROWS
    if is_beside:
        canvas.paste(0, 0, picture)
        text = canvas.part(face.width + 1, (canvas.height - _TEXT_ROWS) // 2)
    else:
        canvas.paste((canvas.width - face.width) // 2, 0, picture)
        text = canvas.part(0, face.height)
    write = (lambda y, line: text.write(0, y, line)) if is_beside else text.centre
    chips = Span(chips_words(plate.chips), "text bold")
    if is_short:
        canvas.part(0, face.height + 1, face.width).centre(
            0, [place, " ", button] if button.text else place
        )
    elif is_beside:
        text.part(0, 0, text.width - 1).right(1, place)
        text.part(0, 0, text.width - 1).right(2, button)
    else:
        is_tight = canvas.width < face.width + 6
        canvas.write(0, 0, Span(str(plate.place), place.ink) if is_tight else place)
        canvas.right(0, button)
    if plate.is_turn:
        text.part(0, 0, height=1).fill("ink on chip")
    name_ink = (
        "ink bold"
        if plate.is_turn
        else "dim"
        if plate.mood is portraits.Mood.OUT
        else f"{colour} bold"
    )
    write(0, Span(cut_name(plate.name, text.width), name_ink))
    write(1, chips)
    for y, wordings in enumerate(plate.lines, 2):
        has_button = y == 2 and is_beside and not is_short
        room = text.width - 2 * has_button
        # Narrow seats stand close, so leave a space between them unless only an initial would fit.
        write(y, fitting(room - (not is_beside), *wordings[:-1], fitting(room, *wordings)))
    if plate.ranks and not is_beside:  # So narrow a seat may have no room for its cards.
        write(3, fitting(text.width, *plate.ranks))


def _lay_bet(layout: Layout, canvas: Canvas, plate: Plate) -> None:
    place, kept = canvas.middle(7, canvas.height), plate.stake + min(plate.net, ZERO)
    if kept > ZERO:
        lay_stack(layout, place, (plate.seat, "bet"), kept)
    if plate.net > ZERO:
        lay_stack(layout, place, (plate.seat, "won"), plate.stake + plate.net, HOUSE)
