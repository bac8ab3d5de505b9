"""The sign over the door."""

from casino_tui.ui.kit.canvas import Canvas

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
    for y in (0, canvas.height - 1):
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
