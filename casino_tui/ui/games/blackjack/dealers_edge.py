"""The strip along the dealer's side: the keys that the key bar has no room for, and the count."""

from collections.abc import Iterable, Mapping

from casino_tui.cards.card import Counts
from casino_tui.games.blackjack.counting import running_count, shown_true_count
from casino_tui.money import Money
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.text import Span, fitting, joined, key_hint, net_span, width_of
from casino_tui.words import signed


def draw_edge(
    canvas: Canvas, keys: Mapping[str, str], unseen: Counts | None, recent: Iterable[Money]
) -> None:
    """Without the `unseen` cards the count is hidden. The latest rounds get any room to spare."""
    canvas.fill("text on floor")
    count = key_hint("k", "Count", "dim")
    if unseen:
        running, true = running_count(unseen), shown_true_count(unseen)
        count = key_hint("k", f"Running count {signed(running)}, true {signed(true)}")
    canvas.right(0, [*count, " "])
    hints = [key_hint(*hint, "dim") for hint in keys.items()]
    wordings = joined(hints, "   "), joined(hints, "  "), joined(hints[:-1], "  ")
    end = canvas.write(1, 0, fitting(canvas.width - width_of(count) - 3, *wordings))
    room, latest = canvas.width - end - width_of(count) - 8, [Span("Latest rounds", "dim")]
    for net in recent:
        if width_of(longer := [*latest, Span("  "), net_span(net)]) > room:
            break
        latest = longer
    if len(latest) > 1 and canvas.width >= 100:
        canvas.write(end + 4, 0, latest)
