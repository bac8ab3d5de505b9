"""The app's screen as an image, cell by cell. It needs the DejaVu Sans Mono font."""

from functools import cache

from PIL import Image, ImageDraw, ImageFont
from rich.style import Style

from casino_tui.ui import CasinoApp
from casino_tui.ui.kit.drawing import Drawing

WIDTH, HEIGHT = 12, 24

# Terminals draw these as exact shares of a cell (left, top, right, bottom), and so does this.
_BLOCKS = {
    "▀": (0, 0, 1, 0.5),
    "▌": (0, 0, 0.5, 1),
    "▐": (0.5, 0, 1, 1),
    "▗": (0.5, 0.5, 1, 1),
    "▖": (0, 0.5, 0.5, 1),
    "▝": (0.5, 0, 1, 0.5),
    "▘": (0, 0, 0.5, 0.5),
} | {char: (0, 1 - eighths / 8, 1, 1) for eighths, char in enumerate("▁▂▃▄▅▆▇█", 1)}


def picture(app: CasinoApp) -> Image.Image:
    """What the app shows now."""
    image = Image.new("RGB", (app.size.width * WIDTH, app.size.height * HEIGHT))
    for band in app.screen.query(Drawing):
        canvas = band.canvas
        for y in range(canvas.height if band.display else 0):
            for x, (char, ink) in enumerate(zip(canvas.chars[y], canvas.inks[y], strict=True)):
                corner = x * WIDTH, (band.region.y + y) * HEIGHT
                image.paste(_cell(char, canvas.look.style(ink)), corner)
    return image


@cache
def _cell(char: str, style: Style) -> Image.Image:
    assert style.color and style.bgcolor
    colour = tuple(style.color.get_truecolor())
    cell = Image.new("RGB", (WIDTH, HEIGHT), tuple(style.bgcolor.get_truecolor()))
    pen = ImageDraw.Draw(cell)
    if char in _BLOCKS:
        left, top, right, bottom = _BLOCKS[char]
        pen.rectangle((left * WIDTH, top * HEIGHT, right * WIDTH - 1, bottom * HEIGHT - 1), colour)
    else:
        bold = style.bold and char.isascii()
        font = ImageFont.truetype(f"DejaVuSansMono{'-Bold' if bold else ''}.ttf", 20)
        pen.text((0, 19), char, colour, font, anchor="ls")
    if style.underline:
        pen.line((0, 22, WIDTH, 22), colour)
    return cell
