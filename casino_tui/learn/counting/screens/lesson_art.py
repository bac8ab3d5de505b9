"""Each lesson's picture. Its figures are the engine's, for the learner's table."""

from collections.abc import Callable

from casino_tui.cards import Card
from casino_tui.games.blackjack.chart import UP_CARDS
from casino_tui.games.blackjack.counting import indices, yields_to_surrender
from casino_tui.games.blackjack.reasons import dealer_busts
from casino_tui.learn.counting.questions import Setting
from casino_tui.learn.counting.screens.art import draw_counted, draw_discards, draw_figures
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.charts import Bar, draw_bars
from casino_tui.ui.kit.columns import draw_columns
from casino_tui.ui.kit.text import Line, Span
from casino_tui.words import signed

_SURRENDER_FIRST = "* Surrender comes first. This is for when you cannot, as after a hit."


def _busts(canvas: Canvas, setting: Setting) -> None:
    chances = {"A" if up == 1 else str(up): dealer_busts(setting.rules, up) for up in UP_CARDS}
    bars = [Bar(up, p, f"{p:.0%}", "good" if p > 1 / 3 else "bad") for up, p in chances.items()]
    draw_bars(_panel(canvas, "How often the dealer busts, by the card that they show"), bars)


def _tags(canvas: Canvas, setting: Setting) -> None:
    cards = Card.parse_all("2S 3H 4C 5D 6S 7H 8C 9D TS JH QC KD AS")
    draw_counted(canvas, [(card,) for card in cards])


def _tray(canvas: Canvas, setting: Setting) -> None:
    decks = setting.rules.decks
    draw_discards(canvas, decks, 26 * decks, marked=True)


def _division(canvas: Canvas, setting: Setting) -> None:
    draw_figures(canvas, [("Running count", "+9"), ("Decks left", "2.5"), ("True count", "+3")])


def _indices(canvas: Canvas, setting: Setting) -> None:
    known = sorted(indices(setting.rules), key=lambda each: (each.play, each.index))
    starred = [each for each in known if yields_to_surrender(setting.rules, each)]
    rows: list[list[Line]] = [
        [
            f"{each.play.title()} {each.hand}{' *' if each in starred else ''}".strip(),
            Span(signed(each.index), "gold bold"),
        ]
        for each in known
    ]
    height = -(-len(rows) // 3)
    panel = canvas.middle(canvas.width, height + 2 + 2 * bool(starred))
    inside = _panel(panel, "Make the play from this true count up (v means against)")
    if starred:
        inside.write(0, height + 1, _SURRENDER_FIRST, "gold")
    width = (inside.width + 4) // 3
    for column in range(3):
        place = inside.part(column * width, 0, width - 4)
        draw_columns(place, rows[column * height :][:height], "*>")


def _ramp(canvas: Canvas, setting: Setting) -> None:
    bars = [Bar(signed(count), n, str(n), "gold") for count, n in enumerate(setting.ramp)]
    title = "Your ramp: units to bet at each true count"
    draw_bars(_panel(canvas, title), bars)


def _panel(canvas: Canvas, title: str) -> Canvas:
    canvas.fill("text on shade")
    return canvas.frame(title)


PICTURES: dict[str, Callable[[Canvas, Setting], None]] = {
    "strategy": _busts,
    "running-count": _tags,
    "decks": _tray,
    "true-count": _division,
    "indices": _indices,
    "bets": _ramp,
    "test": _ramp,
}
