"""The sign over the door, and the cards on each side of the main menu."""

from casino_tui.cards import Card
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.table.cards import card_picture, draw_hand, size_within

_FANS = Card.parse_all("QH KC"), Card.parse_all("JD AS")
_LETTERS = (
    " ▄█████▄   ▄████▄    ▄█████▄  ████  ███   ██   ▄█████▄ ",
    "██▀   ▀▀  ██▀  ▀██  ██▄▄  ▀▀   ██   ████  ██  ██▀   ▀██",
    "██        ██▄▄▄▄██   ▀▀███▄▄   ██   ██ ██ ██  ██     ██",
    "██▄   ▄▄  ██▀▀▀▀██  ▄▄   ▀██   ██   ██  ████  ██▄   ▄██",
    " ▀█████▀  ██    ██  ▀█████▀   ████  ██   ███   ▀█████▀ ",
)
_WHOLE_BLOCK_LETTERS = (  # ASCII has no half blocks.
    " ███████   ██████    ███████  ████  ███   ██   ███████ ",
    "██        ██    ██  ██         ██   ████  ██  ██     ██",
    "██        ████████   ██████    ██   ██ ██ ██  ██     ██",
    "██        ██    ██        ██   ██   ██  ████  ██     ██",
    " ███████  ██    ██  ███████   ████  ██   ███   ███████ ",
)
_DOUBLED = {" ": "  ", "█": "██", "▄": " █", "▀": "█ "}  # A cell's upper and lower half.


def logo_size(scale: int) -> tuple[int, int]:
    """The width and height of the sign, at scale 1 or 2."""
    return len(_LETTERS[0]) * scale + 14, len(_LETTERS) * scale + 4


def draw_logo(canvas: Canvas, scale: int) -> None:
    """Fill the canvas with the name in gold, inside a ring of bulbs."""
    canvas.fill("text on shade")
    margin = 2 if canvas.width >= logo_size(scale)[0] else 1
    bulbs = ("● · " * canvas.width)[: canvas.width - 2 * margin]
    for y in (0, canvas.height - 1) if canvas.height > len(_LETTERS) * scale else ():
        canvas.stamp(margin, y, bulbs, "gold")
    for y in range(1, canvas.height - 1):
        for x in (margin, canvas.width - 1 - margin):
            canvas.stamp(x, y, "●·"[y % 2], "gold")
    letters = canvas.middle(len(_LETTERS[0]) * scale, len(_LETTERS) * scale)
    rows = _WHOLE_BLOCK_LETTERS if canvas.look.ascii else _LETTERS
    for y in range(letters.height):
        colour = f"logo{y // scale}"
        for x, char in enumerate(rows[y // scale]):
            block = char if scale == 1 else _DOUBLED[char][y % 2]
            # A full block on its own colour hides the hairlines that some fonts leave.
            letters.stamp(
                x * scale, y, block * scale, colour + (f" on {colour}" if block == "█" else "")
            )


def draw_fans(canvas: Canvas, side: int) -> None:
    """Two cards in so many columns at each edge, or one if that is narrow."""
    is_narrow = side < 18
    size = size_within(side - 1 if is_narrow else side * 2 // 3 - 1, canvas.height - 1)
    step = min(side - size.width - 4, size.width + 1)
    for x, fan in zip((0, canvas.width - side), _FANS, strict=True):
        if is_narrow:
            draw_hand(canvas.part(x, 0, side).middle(side, size.height), fan[-1:], size)
            continue
        hand = canvas.part(x, 0, side).middle(step + size.width + 1, size.height + 2)
        for index, card in enumerate(fan):
            is_tight = step < size.width
            showing, overlaps = (0, is_tight) if index else (step * is_tight, False)
            picture = card_picture(card, size, canvas.look, showing, overlaps=overlaps)
            hand.paste(index * step, 2 if index == bool(x) else 0, picture)
