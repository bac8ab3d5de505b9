"""What to send a terminal that shows one canvas, so that it shows another.

Textual resends a changed row whole, with every colour spelled out twice. A moving card changes a
few cells of many rows, so sending only those is what keeps an animation small enough for ssh.
"""

from functools import cache
from itertools import groupby

from rich.color import ColorSystem

from casino_tui.ui.kit.canvas import RIGHT_HALF, Canvas
from casino_tui.ui.kit.look import Ink, Look

_EFFECTS = {"bold": "1", "underline": "4", "reverse": "7"}


def changes(old: Canvas, new: Canvas, system: ColorSystem) -> str:
    """The codes and text for every run of one ink that differs."""
    out, effects, colour, ground = [], None, "", ""
    for y, (chars, inks) in enumerate(zip(new.chars, new.inks, strict=True)):
        old_chars, old_inks = old.chars[y], old.inks[y]
        if chars == old_chars and inks == old_inks:
            continue
        # Terminals disagree about the width of some characters, so their rows are sent whole.
        whole = RIGHT_HALF in chars or RIGHT_HALF in old_chars
        end, cursor = 0, None
        for ink, run in groupby(inks):
            x, end = end, end + len(same := list(run))
            if not whole and same == old_inks[x:end] and chars[x:end] == old_chars[x:end]:
                continue
            its_effects, its_colour, its_ground = _codes(new.look, ink, system)
            text, switch = "".join(chars[x:end]), []
            if its_effects != effects:
                effects, colour, ground = its_effects, "", ""
                switch.append(effects)
            if its_colour != colour and (effects != "0" or not text.isspace()):
                switch.append(colour := its_colour)
            if its_ground != ground:
                switch.append(ground := its_ground)
            out.append("" if x == cursor else f"\x1b[{y + 1};{x + 1}H")
            out.append(f"\x1b[{';'.join(switch)}m{text}" if switch else text)
            cursor = end
    return "".join(out) + "\x1b[0m" if out else ""


@cache
def _codes(look: Look, ink: Ink, system: ColorSystem) -> tuple[str, str, str]:
    """An ink's effects, after a reset, its colour and its ground."""
    style = look.style(ink)
    effects = ["0", *(code for name, code in _EFFECTS.items() if getattr(style, name))]
    colour = style.color.downgrade(system).get_ansi_codes() if style.color else ()
    ground = style.bgcolor.downgrade(system).get_ansi_codes(False) if style.bgcolor else ()
    return ";".join(effects), ";".join(colour), ";".join(ground)
