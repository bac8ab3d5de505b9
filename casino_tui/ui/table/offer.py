"""The offer of a review: one line, and a spare key on the screen that follows a game."""

from collections.abc import Callable, Sequence

from casino_tui.play.review import Mistake, total_cost
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.kit.text import Line, Span

KEY = "i"


def review_key(review: Callable[[], object]) -> Command:
    """The line names it, so the key bar need not."""
    return Command(KEY, "Review", review, in_bar=False)


def offer(news: str, what: str) -> Line:
    """Some news, and the key that reviews it."""
    return Span(f"{news}. Press {KEY.upper()} to review {what}.", "gold", KEY)


def offer_of(mistakes: Sequence[Mistake]) -> Line:
    """Nothing, if there were no mistakes."""
    return offer(total_cost(mistakes), "them" if len(mistakes) > 1 else "it") if mistakes else ""
