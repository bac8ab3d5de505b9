"""A screen as an image, which needs the DejaVu Sans Mono font, or as a small SVG."""

from collections import defaultdict
from functools import cache
from html import escape
from itertools import groupby

from PIL import Image, ImageDraw, ImageFont
from rich.color import Color
from rich.style import Style
from rich.terminal_theme import TerminalTheme

from casino_tui.ui.app import CasinoApp
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.drawing import Drawing
from casino_tui.ui.kit.text import RIGHT_HALF

WIDTH, HEIGHT = 12, 24
RGB = tuple[int, int, int]

_XTERM = "000000 cd0000 00cd00 cdcd00 0000ee cd00cd 00cdcd e5e5e5 "
_XTERM += "7f7f7f ff0000 00ff00 ffff00 5c5cff ff00ff 00ffff ffffff"
_BASIC = [tuple(bytes.fromhex(colour)) for colour in _XTERM.split()]
_THEME = TerminalTheme(_BASIC[0], _BASIC[7], _BASIC[:8], _BASIC[8:])

# Terminals draw these as exact shares of a cell (left, top, right, bottom), and so does this.
_BLOCKS = {"▀": (0, 0, 1, 0.5), "▄": (0, 0.5, 1, 1), "█": (0, 0, 1, 1), "▎": (0, 0, 0.25, 1)}


@cache
def colours_of(style: Style) -> tuple[RGB, RGB]:
    """A style's colour and ground, as xterm shows them."""
    colour = (style.color or Color.default()).get_truecolor(_THEME)
    ground = (style.bgcolor or Color.default()).get_truecolor(_THEME, foreground=False)
    return (ground, colour) if style.reverse else (colour, ground)


def canvas_of(app: CasinoApp) -> Canvas:
    """What the app shows now."""
    return app.screen.query_one(Drawing).canvas


def picture(canvas: Canvas) -> Image.Image:
    """A canvas as a terminal would show it."""
    image = Image.new("RGB", (canvas.width * WIDTH, canvas.height * HEIGHT))
    for y, row in enumerate(canvas.picture().rows):
        for x, (char, ink) in enumerate(row):
            image.paste(_cell(char, canvas.look.style(ink)), (x * WIDTH, y * HEIGHT))
    return image


def svg(canvas: Canvas) -> str:
    """A canvas with one path for each colour. Rich's own export is ten times the size."""
    paths: dict[RGB, list[str]] = defaultdict(list)
    texts = []
    for y, row in enumerate(canvas.picture().rows):
        cells = [(char, canvas.look.style(ink)) for char, ink in row]
        for half in (0, 1):
            x = 0
            for colour, run in groupby(_fill(*cell, half) for cell in cells):
                width = len(list(run))
                paths[colour].append(f"M{x} {2 * y + half}h{width}v1H{x}")
                x += width
        for style, run in groupby(enumerate(cells), lambda each: each[1][1]):
            chars = {x: char for x, (char, _) in run if char not in (" ", RIGHT_HALF, *"▀▄█")}
            texts += [_text(x, y, char, style) for x, char in _words(chars)]
    size = f'width="{canvas.width * WIDTH}" height="{canvas.height * HEIGHT}"'
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" {size}>',
            f'<g transform="scale({WIDTH})" shape-rendering="crispEdges">',
            *(f'<path fill="{_hex(rgb)}" d="{"".join(d)}"/>' for rgb, d in paths.items()),
            '</g><g font-family="DejaVu Sans Mono,monospace" font-size="19.93">',
            *texts,
            "</g></svg>\n",
        ]
    )


def _fill(char: str, style: Style, half: int) -> RGB:
    colour, ground = colours_of(style)
    return colour if char in ("█", "▀▄"[half]) else ground


def _words(chars: dict[int, str]) -> list[tuple[int, str]]:
    """Narrow characters that stand side by side, joined up."""
    words: list[tuple[int, str]] = []
    for x, char in chars.items():
        if words and words[-1][0] + len(words[-1][1]) == x:
            words[-1] = words[-1][0], words[-1][1] + char
        else:
            words.append((x, char))
    return words


def _text(x: int, y: int, word: str, style: Style) -> str:
    effects = ' font-weight="bold"' if style.bold else ""
    effects += ' text-decoration="underline"' if style.underline else ""
    place = f'x="{x * WIDTH}" y="{y * HEIGHT + 19}"'
    return f'<text {place} fill="{_hex(colours_of(style)[0])}"{effects}>{escape(word)}</text>'


def _hex(colour: RGB) -> str:
    return f"#{bytes(colour).hex()}"


@cache
def _cell(char: str, style: Style) -> Image.Image:
    colour, ground = map(tuple, colours_of(style))
    cell = Image.new("RGB", (WIDTH, HEIGHT), ground)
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
