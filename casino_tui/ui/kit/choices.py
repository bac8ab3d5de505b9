"""A row of a form: a label, and the choices beside it."""

from collections.abc import Callable, Sequence
from functools import partial

from casino_tui.option import Choice, Option, choice_words
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.kit.text import Span, joined

CHOICES_AT = 24


def draw_label(canvas: Canvas, label: str, is_selected: bool, select: Callable[[], object]) -> None:
    """A row's label. A click anywhere on the row selects it."""
    canvas.write(0, 0, Span(f"▸ {label}", "gold bold") if is_selected else f"  {label}")
    canvas.on_click(Command.click(select))


def draw_choices(
    canvas: Canvas,
    option: Option,
    current: Choice,
    is_selected: bool,
    choose: Callable[[Choice], object],
) -> None:
    """As many choices as fit beside the label, each of which can be clicked."""
    choices, shown = [], _nearest(option.choices, current, canvas.width - CHOICES_AT - 2)
    for choice in shown:
        words, click = choice_words(choice), Command.click(partial(choose, choice))
        if choice == current:
            ink = "ink bold on chip" if is_selected else "gold bold"
            choices.append(Span(f"[{words}]", ink, click))
        else:
            choices.append(Span(f" {words} ", "dim", click))
    canvas.write(CHOICES_AT - 1, 0, "…" if shown[0] != option.choices[0] else "", "dim")
    more = Span("…" if shown[-1] != option.choices[-1] else "", "dim")
    canvas.write(CHOICES_AT, 0, joined([*choices, more], " "))


def _nearest(choices: Sequence[Choice], current: Choice, width: int) -> Sequence[Choice]:
    """As many as fit, round the current one."""
    at = choices.index(current)
    shown = list(range(len(choices)))
    while sum(len(choice_words(choices[n])) + 3 for n in shown) > width + 1:
        shown.remove(max(shown, key=lambda n: abs(n - at)))
    return [choices[n] for n in shown]
