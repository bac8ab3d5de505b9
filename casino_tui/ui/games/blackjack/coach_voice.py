"""What the coach says at the table. It thinks off the main thread, so it never delays a key."""

from asyncio import Future
from collections.abc import Callable
from functools import partial

from casino_tui.errors import Refusal
from casino_tui.games.blackjack import Move
from casino_tui.games.blackjack.coach import Advice, Decision, advise
from casino_tui.rounds.info import COACH
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.kit.host import Host
from casino_tui.ui.kit.text import Line, Span, joined

MOVE_KEYS = {
    Move.HIT: "h",
    Move.STAND: "s",
    Move.DOUBLE: "d",
    Move.SPLIT: "p",
    Move.SURRENDER: "r",
    Move.INSURE: "y",
    Move.DECLINE: "n",
}
_SETTINGS = [str(choice) for choice in COACH.choices]
_COACH = Span("Coach", "gold bold")


def move_keys(decision: Decision, play: Callable[[Move], object]) -> list[Command]:
    """Every move's key, so that each can say why not. Only those allowed are listed."""
    labels = {move: decision.label(move) for move in decision.moves}
    return [
        Command(key, labels.get(move, ""), partial(play, move), commits=True)
        for move, key in MOVE_KEYS.items()
    ]


def move_values(advice: Advice) -> Line:
    """What each move is worth, the best first."""
    values = []
    for move in sorted(advice.values, key=lambda m: (m != advice.best, -advice.values[m])):
        is_best = move is advice.best
        value = f"{advice.decision.label(move)} {advice.worth(move).signed()}"
        if is_best:
            value += " (best)"
        values.append(Span(value.replace(" ", "\xa0"), "good bold" if is_best else "text"))
    return joined(values)


def _hint(decision: Decision) -> tuple[Advice, str]:
    from casino_tui.games.blackjack.reasons import index_note

    return advise(decision), index_note(decision)


class CoachVoice:
    """The coach's setting, its hints for the open decision and its review of the last mistake."""

    def __init__(self, app: Host, setting: str) -> None:
        self._app, self.setting = app, setting
        self._round = 0
        self._decision: Decision | None = None
        self._thinking: Future[tuple[Advice, str]] | None = None
        self._hint: Advice | None = None
        self._review = self._index = ""

    def cycle(self) -> None:
        """Go from off to review to hints, and round again."""
        self.setting = _SETTINGS[(_SETTINGS.index(self.setting) + 1) % len(_SETTINGS)]
        self._review = ""
        self.attend(self._decision)

    def attend(self, decision: Decision | None) -> None:
        """Turn to a new decision, or to none."""
        if self._thinking is not None:
            self._thinking.cancel()
        self._decision, self._hint, self._thinking = decision, None, None
        if decision and self.setting == "hints":
            self.ask()

    def ask(self) -> None:
        """Show the values for the open decision."""
        if self._decision is None:
            raise Refusal("The coach can be asked once you have a hand to play.")
        if self._thinking is None:
            self._thinking = self._app.think(partial(_hint, self._decision), self._take_hint)

    def moved(self, decision: Decision, move: Move, *, named: bool) -> None:
        """Review a move if the coach is on. In a group, the review is `named`."""

        def judge() -> str:
            from casino_tui.games.blackjack.reasons import lesson

            advice = advise(decision)
            review = f"{advice.review(move)} {lesson(advice, move)}".strip()
            return (
                f"{decision.name}, on {decision.row or 'the offer'}, {review}"
                if named and review
                else review
            )

        self.attend(None)
        if self.setting != "off":
            self._app.think(judge, partial(self._take_review, self._round))

    def new_round(self) -> None:
        """Forget the last round's review, also one that is still to come."""
        self._review = ""
        self._round += 1

    def lines(self) -> list[Line]:
        """The review and the hints, as far as there are any."""
        advice = self._hint
        words = " ".join(
            filter(None, [self._review, *([advice.remark(), self._index] if advice else [])])
        )
        if advice is None:
            return [[_COACH, f": {words}"]] if words else []
        return [[_COACH, f": {words or 'on average, each move is worth'}"], move_values(advice)]

    def _take_hint(self, hint: tuple[Advice, str]) -> None:
        if hint[0].decision == self._decision and self._thinking is not None:
            self._hint, self._index = hint

    def _take_review(self, of_round: int, review: str) -> None:
        if self.setting != "off" and of_round == self._round:
            self._review = review or self._review
