"""A review: mistakes come back one at a time, to be chosen again."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from casino_tui.money import ZERO, Money
from casino_tui.play.deals import game_at, replay
from casino_tui.play.review import Mistake, PastRound
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.kit.help_page import lay_out
from casino_tui.ui.kit.screen import CasinoScreen
from casino_tui.ui.kit.text import Line, Span, cut_name
from casino_tui.ui.table.moving import MovingScreen, SceneT
from casino_tui.ui.table.questions import QuestionScreen
from casino_tui.ui.table.replay import NAME_WIDTH, came_to, people_in

THINKING = Span("The coach is working it out…", "dim")


def luck_words(net: Money, with_the_best: Money | None) -> str:
    """What a mistake came to beside the right play, whose result may not be known."""
    if net > ZERO and (with_the_best is None or with_the_best < net):
        return "The wrong play won this time, by luck."
    if with_the_best is None:
        return ""
    if with_the_best < ZERO:
        return f"The right play would have lost {-with_the_best} this time."
    result = came_to(with_the_best).replace("broke", "broken")
    return f"The right play would have {result}{' too' if with_the_best == net else ''}."


class ReviewScreen(QuestionScreen, MovingScreen[SceneT]):
    """The way from one mistake to the next. A subclass poses each, and takes the answer."""

    heading = "Review"
    at: int

    def __init__(self, title: str, whose: Sequence[str], *, is_group: bool) -> None:
        """`whose` has a name for each mistake."""
        super().__init__()
        self._title, self._whose, self.is_group = title, whose, is_group
        self._go_to(0)

    def pose(self) -> None:
        """Set the felt as it was for the mistake that the review is `at`."""
        raise NotImplementedError

    def further_keys(self) -> list[Command]:
        """What else can be looked at once it is answered."""
        return []

    @property
    def who(self) -> str:
        """Whose mistake it is, to begin a sentence with."""
        return cut_name(self._whose[self.at], NAME_WIDTH) if self.is_group else "You"

    def other_keys(self) -> list[Command]:
        """The arrows pass a mistake over, or go back to one."""
        return [
            *(self.further_keys() if self.is_answered else []),
            Command("right", "Other mistakes", self.go_on, in_bar=False),
            Command("left", "", partial(self._go_to, max(self.at - 1, 0))),
            *super().other_keys(),
        ]

    def go_on(self) -> None:
        """To the next mistake, or back after the last."""
        self._go_to(self.at + 1)

    def help_rows(self) -> list[Line]:
        """A review's keys, and the game's own help."""
        return [*self.review_help(), *super().help_rows()]

    def review_help(self) -> list[Line]:
        """What a review is."""
        return list(lay_out(Path(__file__).with_suffix(".txt").read_text(encoding="utf-8")))

    def details(self) -> tuple[Line, Line]:
        """The game, and which mistake this is."""
        return self._title, f"Mistake {self.at + 1} of {len(self._whose)}"

    def instructions(self) -> list[Line]:
        """Whose mistake it is."""
        return [Span(f"{self.who} made a mistake here. What is the best choice?", "gold")]

    def _go_to(self, at: int) -> None:
        if at == len(self._whose):
            self.app.back()
        else:
            self.at, self.is_answered = at, False
            self.onward = "Next mistake" if at + 1 < len(self._whose) else "Finish"
            self.pose()


class TableReviewScreen(ReviewScreen[SceneT]):
    """The mistakes of one sitting, the costliest first. Each is rebuilt from its round's deal."""

    replay_screen: Callable[[PastRound], CasinoScreen]

    def __init__(self, mistakes: Sequence[Mistake]) -> None:
        self._mistakes = sorted(mistakes, key=lambda each: -each.ruling.cost.cents)
        whose = [each.round.name for each in self._mistakes]
        super().__init__(mistakes[0].round.info.title, whose, is_group=len(set(whose)) > 1)

    def pose(self) -> None:
        """Play the round again, to see how it ended."""
        self.mistake = self._mistakes[self.at]
        self.finished = replay(self.mistake.round.info, self.mistake.round.deal)
        self.is_group |= len(people_in(self.finished)) > 1

    def take_the_answer(self, is_right: Callable[[], bool]) -> None:
        """It counts once it has been judged, even if the review is closed by then."""
        self.is_answered = True
        self.app.think(is_right, partial(self.app.count_a_second_try, self.mistake))

    def game_as_it_was(self) -> Any:
        """A new game that waits for the decision."""
        return game_at(self.mistake)

    def further_keys(self) -> list[Command]:
        """The whole round."""

        def watch() -> None:
            self.app.open(self.replay_screen(self.mistake.round))

        return [Command("w", "Watch the round", watch)]
