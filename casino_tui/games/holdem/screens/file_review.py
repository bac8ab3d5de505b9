"""The hands of a file on the felt, the costliest first, with the coach. It reaches no file."""

from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from casino_tui.games.holdem.coach import judge
from casino_tui.games.holdem.phh import played_hand
from casino_tui.games.holdem.review import ReviewedHand
from casino_tui.games.holdem.screens import GLOSSARY, wording
from casino_tui.games.holdem.screens.advice import advice, move_words, on_a_choice
from casino_tui.games.holdem.screens.art import SHAPE, HoldemScene, lay_table
from casino_tui.games.holdem.screens.ranges import ranges_key
from casino_tui.games.holdem.screens.replay import frames_of
from casino_tui.games.holdem.view import MOST_SEATS, Unit
from casino_tui.player import printable
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.kit.room import Shape
from casino_tui.ui.kit.text import Line, Span, cut, spans
from casino_tui.ui.table.motion import Layout
from casino_tui.ui.table.moving import MovingScreen, Shot

_UNIT = Unit.CENTS


class FileReviewScreen(MovingScreen[HoldemScene]):
    """Each hand opens just before its costliest decision."""

    heading, help_pages = "Review", (Path(__file__).with_suffix(".txt"), GLOSSARY)

    def __init__(
        self, hands: Sequence[ReviewedHand], tables: Mapping[str, Mapping[str, Any]], name: str
    ) -> None:
        super().__init__()
        self._hands = sorted(hands, key=lambda each: (-each.cost.cents, each.net.cents))
        self._tables, self._name_in_the_file = tables, name
        self._open(0)

    def commands(self) -> list[Command]:
        """Through the hand, and from hand to hand."""
        decision = self._decisions.get(self._at + 1) or self._decisions.get(self._at)
        return [
            Command("right", "Step", partial(self._go_to, self._at + 1), (" ", "enter")),
            Command("left", "", partial(self._go_to, self._at - 1)),
            Command("home", "Start", partial(self._go_to, 0), in_bar=False),
            Command("end", "Result", partial(self._go_to, len(self._frames) - 1), in_bar=False),
            Command("down", "Other hands", partial(self._open, self._number + 1)),
            Command("up", "", partial(self._open, self._number - 1)),
            *([ranges_key(self.app, decision[0], self._hand.hole, _UNIT)] if decision else []),
            Command("escape", "Quit", self.app.close_up),
        ]

    def details(self) -> tuple[Line, Line]:
        """Which hand it is, and what it came to."""
        hand = self._hands[self._number]
        which = (
            f"Hand {cut(printable(hand.hand), 12)}, {self._number + 1:,} of {len(self._hands):,}"
        )
        cost = f"   Mistakes about {hand.cost}" if hand.cost else "   No clear mistake"
        return which, [Span(f"Net {hand.net.signed()}", "text bold"), Span(cost, "dim")]

    def prompt(self) -> Line:
        """What happened in this step."""
        next_up = " What now?" if self._at + 1 in self._decisions else ""
        return [*spans(self._frames[self._at].words or "The hand is over."), Span(next_up, "gold")]

    def notices(self) -> list[Line]:
        """The advice before each of their decisions, and the verdict after it."""
        hand = self._hand
        if made := self._decisions.get(self._at):
            view, verdict = made[0], judge(made[0], hand.hole, made[1])
            if words := on_a_choice(view, verdict, _UNIT):
                return [[Span("A mistake. ", "bad bold"), words]]
            own = f"The coach would {move_words(view, verdict.best, _UNIT)}."
            return [[Span("That was all right. ", "good bold"), own]]
        if coming := self._decisions.get(self._at + 1):
            return [advice(coming[0], hand.hole, _UNIT)]
        if self._at == len(self._frames) - 1 and hand.steps[-1].view.awarded:
            return [wording.verdict(hand.steps[-1].view, {hand.seat: hand.hole}, _UNIT)]
        return []

    def table_shape(self) -> Shape:
        """As at the table."""
        return SHAPE

    def scene(self) -> HoldemScene:
        """With the betting so far."""
        view = self._hand.steps[self._steps[self._at]].view
        hint = f"{MOST_SEATS} of {len(view.seats)} seats shown" * (len(view.seats) > MOST_SEATS)
        scene = self._frames[self._at].scene
        return scene._replace(aside=wording.story(view, _UNIT, 5), hint=hint)

    def lay_out(self, canvas: Canvas, scene: HoldemScene) -> Layout:
        """The table."""
        return lay_table(canvas, scene)

    def _open(self, number: int) -> None:
        self._number = min(max(number, 0), len(self._hands) - 1)
        reviewed = self._hands[self._number]
        self._hand = hand = played_hand(self._tables[reviewed.hand], self._name_in_the_file)
        frames = dict(frames_of(hand.steps, hand.seat, hand.hole, _UNIT))
        self._steps, self._frames = [*frames], [*frames.values()]
        self._decisions = {
            self._steps.index(at): (view, move) for at, view, move in hand.decisions()
        }
        """By the frame that shows the move."""
        costs = dict(zip(self._decisions, (each.cost for each in reviewed.decisions), strict=True))
        self._at = max(costs, key=costs.__getitem__, default=1) - 1

    def _go_to(self, step: int) -> None:
        step = min(max(step, 0), len(self._frames) - 1)
        go = partial(setattr, self, "_at", step)
        if step == self._at + 1:
            self.film([Shot(go)], lambda: None)
        else:
            go()
