"""A tournament's felt: a plate for each seat, and beyond them the bet or the cards."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from humanize import ordinal

from casino_tui.money import ZERO, Money
from casino_tui.tournament.screens.wording import estimate, net_chips
from casino_tui.tournament.settings import chips_words
from casino_tui.tournament.standing import Exit, Standing
from casino_tui.tournament.view import ContestantView, View
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.room import Shape
from casino_tui.ui.kit.text import Line, Span, Target, cut_name, fitting
from casino_tui.ui.table import portraits
from casino_tui.ui.table.chips import RACK_ROWS, draw_rack, lay_piles, mark_places
from casino_tui.ui.table.moments import Moment, Ribbon
from casino_tui.ui.table.motion import Layout
from casino_tui.ui.table.portraits import Mood
from casino_tui.ui.table.tournament import STACK_ROWS, CardRoom, CardsShown, SeatCards


@dataclass(frozen=True)
class Plate:
    """One seat, as it is shown. Each line comes in several wordings, the fullest first."""

    seat: int
    name: str
    is_rival: bool
    place: int
    chips: Money
    has_button: bool
    is_turn: bool
    mood: Mood
    lines: Sequence[Sequence[Line]]
    """Three: the bet, and two about the hand or the seat's chance."""
    stake: Money
    """The chips that it has on the felt."""
    net: Money


class Panel(NamedTuple):
    """One way in which the hand can end, and where that would leave the bettor."""

    title: str
    ink: str
    chips: Money
    places: Sequence[Line]
    target: Target | None = None
    is_lit: bool = False


@dataclass(frozen=True)
class TournamentScene:
    """Everything on the felt."""

    plates: Sequence[Plate]
    cards: CardsShown | None
    panels: Sequence[Panel] = ()
    add_chip: Callable[[int], object] | None = None
    title: str = ""
    """What stands on the felt while rivals bet."""
    moment: Moment | None = None
    goal: str = ""
    """What the game is about. It stands under the panels of a game with sides."""


_Wordings = Sequence[Line]


class Shown(NamedTuple):
    """A tournament as far as the screen has shown it, which may be behind the tournament itself."""

    view: View
    """The hand's bets, and the chips before it."""
    standing: Standing
    """The one before the hand or, once it is paid, the one after it."""
    nets: Mapping[int, Money] | None = None
    turn: int | None = None


def plates_of(
    shown: Shown,
    cards: CardsShown | None,
    chances: Sequence[float] | None,
    titles: Mapping[int, str] | None = None,
) -> list[Plate]:
    """A plate for each seat, in the order in which they sit."""
    view, standing, nets, turn = shown
    plates = []
    for index, seat in enumerate(view.seats):
        hand, net = cards.of_seat(index) if cards else None, (nets or {}).get(index)
        stake = hand.stake if hand else seat.bet.amount if seat.bet else ZERO
        chance = _chance(chances[index] if chances else None, view.aim)
        if view.stop and index != view.stop.seat:
            chance = [Span(seat.style or "", "dim")]
        if net is not None:
            lines = [_bet(seat, stake), _result(net, hand), _gone(standing, index, view) or chance]
        elif not seat.is_in:
            lines = [[""], _gone(standing, index, view), [""]]
        elif hand:
            lines = [_bet(seat, stake), [""], hand.status]
        elif seat.bet:
            won, lost = view.win_and_loss(index, seat.bet)
            lines = [_bet(seat, stake), _outcome(won, "win", "good"), _outcome(lost, "lose", "bad")]
        else:
            title = (titles or {}).get(index, "")
            wordings = title, title.rpartition(" ")[2], "★" * bool(title)
            honours = [Span(words, "gold") for words in wordings]
            lines = [_bet(seat, stake), honours, chance]
        plates.append(
            Plate(
                index,
                seat.name,
                seat.style is not None,
                standing.places[index],
                standing.chips[index],
                has_button=index == view.button,
                is_turn=index == turn,
                mood=_mood(standing, index, net or ZERO),
                lines=lines,
                stake=stake,
                net=net or ZERO,
            )
        )
    return plates


def _mood(standing: Standing, seat: int, net: Money) -> Mood:
    if standing.put_out(seat):
        return Mood.OUT
    if standing.winner is not None:
        return Mood.GLAD if standing.winner == seat else Mood.GLUM
    return Mood.GLAD if net > ZERO else Mood.GLUM if net else Mood.CALM


def _bet(seat: ContestantView, stake: Money) -> _Wordings:
    if not seat.bet and seat.has_bet:
        return [Span("secret bet", "gold"), Span("secret", "gold")]
    if not seat.bet:
        return [Span("to bet", "dim")]
    amount, side = Span(chips_words(stake), "gold bold"), seat.bet.side
    if side is None:
        return [[Span("bet ", "dim"), amount], amount]
    return [
        [amount, Span(f" {words}", side)]
        for words in (f"on {side.title()}", side.title(), f"on {side[0].upper()}")
    ]


def _outcome(chips: Money, words: str, ink: str) -> _Wordings:
    exact, whole = chips_words(chips), f"{chips.whole_dollars:,}"
    leads = (f"{words}:", exact), (words, exact), (words, whole), (words[0].upper(), whole)
    return [[Span(f"{lead} ", "dim"), Span(figure, ink)] for lead, figure in leads]


def _result(net: Money, hand: SeatCards | None) -> _Wordings:
    change = net_chips(net)
    if not net:
        return [Span("even", "dim")]
    if hand is None:
        return [change]
    return [[Span(f"{hand.totals}: ", "dim"), change], change]


def _chance(chance: float | None, aim: str) -> _Wordings:
    figure = Span("…" if chance is None else estimate(chance), "text bold")
    return [[figure, Span(f" {aim}", "dim")], [figure, Span(aim[2:], "dim")], figure]


def _gone(standing: Standing, seat: int, view: View) -> _Wordings:
    if view.stop and seat == view.stop.seat and standing.winner is not None:
        is_met = standing.meets_the_goal(view.stop)
        return [Span("✓ goes on", "good bold") if is_met else Span("x fails", "bad bold")]
    if standing.winner == seat:
        return [Span("" if view.stop else "★ winner", "gold bold")]
    if (out := standing.out[seat]) is None:
        return []
    if out.reason is Exit.BEHIND:
        return [""]
    return [Span(words, "dim") for words in (f"out in hand {out.hand}", "out")]


SHAPE = Shape(0.04, 0.09)
_TEXT_ROWS, _LEAST_TEXT, _WIDEST_SEAT, _WIDEST_GAP = 5, 10, 32, 12
_PANEL_ROWS, _WIDEST_BET = 4, 17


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

    has_stacks = stage.height >= RACK_ROWS + _PANEL_ROWS + STACK_ROWS + 1
    if scene.cards:
        whole = CardRoom(stage, columns, has_stacks, has_ribbon=scene.moment is not None)
        room, has_stacks = scene.cards.lay(layout, whole)
        if felt.height > 40 and room.height > count + 3 and not scene.moment:
            _draw_race(room.middle(room.width * 3 // 4, count + 2), scene, 1)
    else:
        room = _draw_stage(stage.part(0, 0, height=stage.height - STACK_ROWS * has_stacks), scene)
    for plate in scene.plates if has_stacks else ():
        _lay_bet(layout, columns[plate.seat].part(0, stage.height - STACK_ROWS), plate)
    if scene.moment:
        layout.ribbon = Ribbon(scene.moment, room)
    return layout


def _draw_stage(canvas: Canvas, scene: TournamentScene) -> Canvas:
    """A person's bet, or the hand's number. Returns a ribbon's place."""
    spare = canvas.height - RACK_ROWS - _PANEL_ROWS - 2
    if scene.title and spare >= len(scene.plates) + 2:
        step = 1 + (spare >= 2 * len(scene.plates) + 6)
        rows, title = step * (len(scene.plates) - 1) + 3, 5 * (spare > 2 * len(scene.plates) + 8)
        top = title + (spare - title - rows) // 3
        canvas.headline(top - 4, scene.title * bool(title), "logo3")
        board = canvas.part(0, top, height=rows).middle(canvas.width * 3 // 4, rows)
        _draw_race(board, scene, step)
        canvas = canvas.part(0, top + rows)
        if not scene.add_chip:
            return canvas
    if scene.add_chip:
        gap = min(max((canvas.height - RACK_ROWS - _PANEL_ROWS) // 3, 0), 2)
        block = canvas.middle(canvas.width, RACK_ROWS + gap + _PANEL_ROWS)
        draw_rack(block.part(0, 0, height=RACK_ROWS), scene.add_chip, sign="")
        below = block.part(0, RACK_ROWS + gap)
        _draw_panels(below, scene.panels)
        if scene.panels:
            below.centre(_PANEL_ROWS - 1, scene.goal, "dim")
        else:
            below.centre(1, "This bet is secret, so the screen shows nothing of what you type.")
            below.centre(2, "If you lose track, Backspace clears the whole amount.", "dim")
    elif not scene.moment:
        times = 1 + (canvas.height >= 16)
        canvas.headline((canvas.height - 3 * times) // 2, scene.title, "logo3", times=times)
    return canvas


def _draw_race(canvas: Canvas, scene: TournamentScene, step: int) -> None:
    """A bar of chips for each seat, the most first. The part that is bet is paler."""
    inside, most = canvas.board("Chips"), max(plate.chips.cents for plate in scene.plates)
    for row, plate in enumerate(sorted(scene.plates, key=lambda plate: plate.place)):
        line, colour = inside.part(0, row * step, height=1), portraits.seat_colour(plate.seat)
        place = Span(f"{ordinal(plate.place)}  ", "dim")
        line.write(0, 0, [place, Span(cut_name(plate.name, 14), colour)])
        line.part(0, 0, 29).right(0, chips_words(plate.chips), "text bold")
        at_stake = ZERO if any(each.net for each in scene.plates) else plate.stake
        safe, whole = (
            (line.width - 31) * each.cents // max(most, 1)
            for each in (max(plate.chips - at_stake, ZERO), plate.chips)
        )
        line.stamp(31, 0, "█" * safe + "▒" * (whole - safe), colour)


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
    figures: Line = chips
    if is_short:
        under_the_face = canvas.part(0, face.height + 1, face.width)
        under_the_face.centre(0, [place, " ", button] if button.text else place)
    elif is_beside:
        text.part(0, 0, text.width - 1).right(1, place)
        text.part(0, 0, text.width - 1).right(2, button)
    else:
        whole = Span(f"{plate.chips.whole_dollars:,}", "text bold")
        figures = fitting(text.width, [place, " ", chips], [place, " ", whole], chips)
        canvas.right(0, button)
    name_ink = "dim" if plate.mood is Mood.OUT else f"{colour} bold"
    if plate.is_turn:
        text.part(0, 0, height=1).fill("ink on chip")
        name_ink = "ink bold"
    write(0, Span(cut_name(plate.name, text.width), name_ink))
    write(1, figures)
    for y, wordings in enumerate(plate.lines, 2):
        has_button = y == 2 and is_beside and not is_short
        room = text.width - 2 * has_button
        # Narrow seats stand close, so leave a space between them unless only an initial would fit.
        write(y, fitting(room - 2 * (not is_beside), *wordings[:-1], fitting(room, *wordings)))


def _lay_bet(layout: Layout, canvas: Canvas, plate: Plate) -> None:
    if (chips := plate.stake + plate.net) > ZERO:
        lay_piles(layout, canvas.middle(_WIDEST_BET, canvas.height), (plate.seat, "bet"), chips)
