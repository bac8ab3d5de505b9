"""The card under the map: what is played at a stop, and against whom."""

from collections import Counter

from casino_tui.tour.progress import TourProgress
from casino_tui.tour.run import Run
from casino_tui.tour.screens import wording
from casino_tui.tour.stops import STOPS
from casino_tui.tournament.rivals.styles import STYLES
from casino_tui.tournament.screens import portraits
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.text import Span, cut, fitting, spans, wrapped
from casino_tui.words import listed

_LOW, _TALL = 8, 13


def card_height(room: int) -> int:
    """How many of so many rows the card takes."""
    return _TALL if room >= 32 else _LOW


def draw_card(canvas: Canvas, run: Run, index: int, name: str, progress: TourProgress) -> None:
    """The format on the first row, and the rivals under it."""
    stop, rivals = STOPS[index], run.rivals(index, name)
    canvas.fill("text on shade")
    inside = canvas.frame(f"{index + 1}. {stop.name}", "gold")
    counts = Counter(each.title.lower() for each in run.favours if each.stop == index)
    if favours := [title + f" ({count})" * (count > 1) for title, count in counts.items()]:
        held = Span(f" You have {listed(favours)} ", "good bold")
        canvas.part(0, 0, canvas.width - 2).right(0, held)
    played, goal = wording.format_of(stop), wording.goal(stop)
    wordings = f"{played} ({stop.rules_words}). {goal}.", f"{played}. {goal}."
    inside.centre(0, fitting(inside.width, *wordings), "text bold")
    is_tall = canvas.height >= _TALL
    face, width = (
        portraits.MEDIUM if is_tall else portraits.SMALL,
        min(inside.width // len(rivals), 44),
    )
    row = inside.part(0, 1 + is_tall)
    row = row.middle(width * len(rivals), row.height)
    for place, (rival, style) in enumerate(rivals):
        assert style is not None
        seat = row.part(place * width, 0, width - 1)
        picture = portraits.portrait(rival, True, face, canvas.look)
        record = _record(*progress.record_against(rival), STYLES[style].level)
        if width < face.width + 22:
            seat.paste((seat.width - face.width) // 2, 0, picture)
            seat.centre(face.height, cut(rival, seat.width), "gold bold")
            seat.centre(face.height + 1, fitting(seat.width, *record))
            continue
        seat.paste(0, 1, picture)
        text = seat.part(face.width + 1, 0)
        text.write(
            0,
            0,
            [
                Span(f"{rival} ", "gold bold"),
                *spans(fitting(text.width - len(rival) - 1, *record, "")),
            ],
        )
        for y, words in enumerate(wrapped(STYLES[style].line, text.width), 1):
            text.write(0, y, words)


def _record(ahead: int, behind: int, level: str) -> list[Span]:
    """How the player has done against a rival or, if they have never met, how strong it is."""
    if not ahead + behind:
        return [Span(level, "dim")]
    ink = "good" if ahead > behind else "bad" if behind > ahead else "text"
    verb = "lead" if ahead > behind else "trail" if behind > ahead else "are level at"
    return [Span(f"{lead}{ahead}-{behind}", ink) for lead in (f"you {verb} ", "")]
