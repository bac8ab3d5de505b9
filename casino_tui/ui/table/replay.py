"""A past round on its table, a step at a time. It is dealt for nothing, and reaches no file."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Generic, NamedTuple

from casino_tui.money import ZERO, Money
from casino_tui.play.deals import replay
from casino_tui.play.ledger import FinishedRound
from casino_tui.play.review import PastRound
from casino_tui.play.seats import Guest
from casino_tui.player import name_key
from casino_tui.rounds import Ruling
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.kit.help_page import lay_out, read_help
from casino_tui.ui.kit.text import Line, Span, cut_name
from casino_tui.ui.table.motion import Manner
from casino_tui.ui.table.moving import MovingScreen, SceneT, Shot

NAME_WIDTH = 16
"""A name in a sentence is cut to this, so that the sentence fits on a row."""


class Frame(NamedTuple, Generic[SceneT]):
    """The felt after one step, and what happened in it."""

    scene: SceneT
    words: Line
    mover: str = ""
    """Whose decision the step was, if it was one."""


def people_in(finished: FinishedRound, *, paid: bool = False) -> list[Guest]:
    """The people at the table, with their balances before the round or after it."""
    nets = {name_key(each.outcome.name): each.outcome.net for each in finished.results if paid}
    players = {name_key(e.player.name): e.player for e in finished.entrants if not e.policy}
    return [
        Guest(replace(p, balance=p.balance + nets.get(key, ZERO))) for key, p in players.items()
    ]


def came_to(net: Money) -> str:
    """Such as `won $10`."""
    return f"won {net}" if net > ZERO else f"lost {-net}" if net else "broke even"


class ReplayScreen(MovingScreen[SceneT]):
    """A game gives the `frames` of the round, and says how to `lay_out` a scene."""

    heading = "Replay"

    def __init__(self, past: PastRound) -> None:
        super().__init__()
        self.past, self.finished = past, replay(past.info, past.deal)
        self._frames, self._at = list(self.frames()), 0
        own = (at for at, each in enumerate(self._frames) if self._is_mine(each.mover))
        # Moves that were made for someone who left come last, and have no ruling.
        self._rulings = dict(zip(own, past.rulings, strict=False))

    def frames(self) -> Iterator[Frame[SceneT]]:
        """Each step, from the bets to the result."""
        raise NotImplementedError

    def better_play(self, ruling: Ruling) -> str:
        """What should have been done instead, as a sentence with no full stop."""
        return f"{ruling.best.capitalize()} was better"

    def right_play(self, ruling: Ruling) -> str:
        """What to say of a decision that was no mistake."""
        return "That was the right play."

    def scene(self) -> SceneT:
        """The felt at this step."""
        return self._frames[self._at].scene

    def commands(self) -> list[Command]:
        """Forwards, backwards and out."""
        return [
            Command("right", "Step", partial(self._go_to, self._at + 1), (" ", "enter")),
            Command("left", "", partial(self._go_to, self._at - 1)),
            Command("home", "Start", partial(self._go_to, 0)),
            Command("end", "Result", partial(self._go_to, len(self._frames) - 1)),
            *super().commands(),
        ]

    def help_rows(self) -> list[Line]:
        """A replay's keys, and the game's own help."""
        return list(lay_out(read_help([Path(__file__).with_suffix(".txt"), *self.help_pages])))

    def details(self) -> tuple[Line, Line]:
        """The game, and how far the round has come."""
        return self.past.info.title, f"Step {self._at + 1} of {len(self._frames)}"

    def prompt(self) -> Line:
        """What happened in this step."""
        return self._frames[self._at].words

    def notices(self) -> list[Line]:
        """The ruling on a decision and, at the end, how much of the result was luck."""
        if self._at == len(self._frames) - 1:
            return [self._result()]
        if (ruling := self._rulings.get(self._at)) is None:
            return [] if self._at else [Span("Press Right to step through the round.", "dim")]
        if ruling.is_right:
            return [Span(self.right_play(ruling), "good bold")]
        cost = f"{self.better_play(ruling)}, by {ruling.cost or 'under a cent'} on average."
        return [[Span("A mistake. ", "bad bold"), cost]]

    def _is_mine(self, name: str) -> bool:
        return name_key(name) == name_key(self.past.name)

    def _result(self) -> str:
        own = [each for each in self.finished.results if self._is_mine(each.outcome.name)]
        if not (own and own[0].bets):
            return ""
        words = f"{cut_name(self.past.name, NAME_WIDTH)} {came_to(own[0].outcome.net)}."
        if self.past.info.has_rivals:  # The rivals' play had a part in it, as well as luck.
            return words
        # Side bets are won and lost whatever is decided, so they say nothing of the play.
        idle = {s.id for s in self.past.info.extra_spots(self.finished.game) if not s.takes_a_seat}
        net = Money.sum(bet.net for bet in own[0].bets if bet.spot not in idle)
        if self.past.mistakes and net > ZERO:
            return f"{words} The wrong play won this time, and that was luck."
        if self.past.rulings and not self.past.mistakes and net < ZERO:
            return f"{words} The right play lost this time, and that was bad luck."
        return words

    def _go_to(self, step: int) -> None:
        step = min(max(step, 0), len(self._frames) - 1)
        go = partial(setattr, self, "_at", step)
        if step == self._at + 1:
            manner = Manner.PAY if step == len(self._frames) - 1 else Manner.DEAL
            self.film([Shot(go, 1, manner)], lambda: None)
        else:
            go()
