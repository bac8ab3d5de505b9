"""Past hands of Hold'em, a step at a time: one from the history, or those of a PHH file."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any, cast

from casino_tui.cards import Card
from casino_tui.cast import Contestant
from casino_tui.games.holdem.coach import judge
from casino_tui.games.holdem.game import HoldemGame
from casino_tui.games.holdem.phh import ReviewedHand, played_hand
from casino_tui.games.holdem.rooms import cloth_for
from casino_tui.games.holdem.screens import GLOSSARY, wording
from casino_tui.games.holdem.screens.art import HoldemScene, PokerFelt
from casino_tui.games.holdem.screens.coach import advice, move_words, on_a_choice
from casino_tui.games.holdem.screens.ranges import ranges_key
from casino_tui.games.holdem.screens.staging import HandShown, all_in_chances
from casino_tui.games.holdem.view import MOST_SEATS, HoldemView, Unit
from casino_tui.player import name_key, printable
from casino_tui.rounds import Moved, Ruling, Step
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.kit.text import Line, Span, cut, spans
from casino_tui.ui.table.moving import Shot
from casino_tui.ui.table.replay import Frame, ReplayScreen


def frames_of(
    steps: Sequence[Step[HoldemView]], seat: int | None, hole: Sequence[Card], unit: Unit
) -> Iterator[tuple[int, Frame[HoldemScene]]]:
    """A whole hand from one seat, each frame with its step. The deal and the flop are one each.

    Of more than six seats, it shows this one and those that put in the most.
    """
    shown, chances, seats = HandShown(unit), all_in_chances(steps), steps[-1].view.seats
    involved = sorted(range(len(seats)), key=lambda at: (at != seat, -seats[at].put_in))
    chairs = [(Contestant(*seats[at][:2]), 0) for at in sorted(involved[:MOST_SEATS])]
    for number, step in enumerate(steps):
        for shot in shown.shots([step], chances):
            shot.change()
            is_dealing = any(each.is_in and len(each.cards) < 2 for each in step.view.seats)
            if not is_dealing and len(step.view.board) not in (1, 2):
                scene = shown.scene(chairs, "" if seat is None else seats[seat].name, hole)
                mover = seats[step.event.seat].name if isinstance(step.event, Moved) else ""
                yield number, Frame(scene, shown.words, mover)


class HoldemReplay(PokerFelt, ReplayScreen[HoldemScene]):
    """From the seat of the person whose hand it was. It shows no card that they did not see."""

    help_pages = (GLOSSARY,)

    def frames(self) -> Iterator[Frame[HoldemScene]]:
        """From their own seat."""
        game, key = cast(HoldemGame, self.finished.game), name_key(self.past.name)
        view = game.view()
        seat = next((at for at, each in enumerate(view.seats) if name_key(each.name) == key), None)
        hole = () if seat is None else game.hole(seat)
        self.cloth = cloth_for(view.big_blind)
        self._verdict = wording.verdict(view, seat, hole, Unit.DOLLARS)
        return (frame for _, frame in frames_of(self.finished.steps, seat, hole, Unit.DOLLARS))

    def better_play(self, ruling: Ruling) -> str:
        """Such as `It was better to fold`."""
        return f"It was better to {ruling.best}"

    def right_play(self, ruling: Ruling) -> str:
        """A close choice is all right."""
        if ruling.chosen == ruling.best:
            return "The coach would have done the same."
        return f"That was all right. The coach would {ruling.best}, but it is close."

    def prompt(self) -> Line:
        """What happened in this step."""
        return super().prompt() or "The hand is over."

    def notices(self) -> list[Line]:
        """At the end, why the hand was won."""
        return super().notices() if super().prompt() else [self._verdict, *super().notices()]


class FileReviewScreen(PokerFelt):
    """A file's hands, the costliest first. Each opens just before its costliest decision."""

    heading, help_pages = "Review", (Path(__file__).with_name("file_review.txt"), GLOSSARY)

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
            *([ranges_key(self.app, decision[0], self._hand.hole, Unit.CENTS)] if decision else []),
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
            if words := on_a_choice(view, verdict, Unit.CENTS):
                return [[Span("A mistake. ", "bad bold"), words]]
            own = f"The coach would {move_words(view, verdict.best, Unit.CENTS)}."
            return [[Span("That was all right. ", "good bold"), own]]
        if coming := self._decisions.get(self._at + 1):
            return [advice(coming[0], hand.hole, Unit.CENTS)]
        if self._at == len(self._frames) - 1 and hand.steps[-1].view.awarded:
            return [wording.verdict(hand.steps[-1].view, hand.seat, hand.hole, Unit.CENTS)]
        return []

    def scene(self) -> HoldemScene:
        """With the betting so far."""
        view = self._hand.steps[self._steps[self._at]].view
        hint = f"{MOST_SEATS} of {len(view.seats)} seats shown" * (len(view.seats) > MOST_SEATS)
        scene = self._frames[self._at].scene
        return scene._replace(aside=wording.story(view, Unit.CENTS), hint=hint)

    def _open(self, number: int) -> None:
        self._number = min(max(number, 0), len(self._hands) - 1)
        reviewed = self._hands[self._number]
        self._hand = hand = played_hand(self._tables[reviewed.hand], self._name_in_the_file)
        frames = dict(frames_of(hand.steps, hand.seat, hand.hole, Unit.CENTS))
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
