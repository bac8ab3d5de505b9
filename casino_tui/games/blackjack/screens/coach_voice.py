"""What the coach says at the table. It thinks off the main thread, so it never delays a key."""

from asyncio import Future
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from casino_tui.errors import Refusal
from casino_tui.games.blackjack import Move
from casino_tui.games.blackjack.coach import Advice, Decision, advise
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.kit.host import Host
from casino_tui.ui.kit.text import Line, Span, cut_name, fitting, joined, wrapped
from casino_tui.ui.table.coach_setting import CoachSetting

MOVE_KEYS = {
    Move.HIT: "h",
    Move.STAND: "s",
    Move.DOUBLE: "d",
    Move.SPLIT: "p",
    Move.SURRENDER: "r",
    Move.INSURE: "y",
    Move.DECLINE: "n",
}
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


class _Remark(NamedTuple):
    """What the coach has worked out about one decision."""

    advice: Advice
    reason: str
    """Why the best move is best."""
    by_the_count: str
    """What the count changes here, if anything. It is only for those who show the count."""


def _think_about(decision: Decision, *, is_counting: bool, is_past: bool = False) -> _Remark:
    from casino_tui.games.blackjack.reasons import index_note, why_best

    advice = advise(decision)
    index = index_note(decision, is_past=is_past) if is_counting else ""
    return _Remark(advice, why_best(advice), index)


class CoachVoice:
    """The coach's hint for the open decision, and its review of the last mistake."""

    def __init__(self, app: Host, setting: CoachSetting, is_counting: Callable[[], bool]) -> None:
        self._app, self._setting, self._is_counting = app, setting, is_counting
        self._round = 0
        self._decision: Decision | None = None
        self._thinking: Future[_Remark] | None = None
        self._hint: _Remark | None = None
        self._review: list[str] = []
        """From the fullest wording to the briefest."""

    def setting_changed(self) -> None:
        """Drop the review, and give or take back the hint."""
        self._review = []
        self.attend(self._decision)

    def attend(self, decision: Decision | None) -> None:
        """Turn to a new decision, or to none."""
        if self._thinking is not None:
            self._thinking.cancel()
        self._decision, self._hint, self._thinking = decision, None, None
        if decision and self._setting.level == "hints":
            self._think(decision)

    def ask(self) -> None:
        """Show the best move and the values for the open decision."""
        if self._decision is None:
            raise Refusal("You can ask the coach once you have a hand to play.")
        self.new_round()  # A review that is still to come must not cover the answer.
        self._think(self._decision)

    def moved(self, decision: Decision, move: Move, *, named: bool) -> None:
        """Review a move if the coach is on. In a group, the review is `named`."""
        is_counting = self._is_counting()

        def judge() -> list[str]:
            if not (is_counting or advise(decision).is_mistake(move)):
                return []
            advice, reason, index = _think_about(decision, is_counting=is_counting, is_past=True)
            if not advice.is_mistake(move):
                return [words] if (words := index or advice.remark()) else []
            verdict = f"{decision.label(advice.best)} was better"
            if named:
                whose = f"{cut_name(decision.name, 12)}, on {decision.row or 'the offer'}"
                verdict = f"{whose}, {verdict}"
            if advice.values:
                verdict += f", by {advice.cost(move) or 'under a cent'} on average"
            return [
                f"{verdict}. {index or reason}",
                f"{verdict}. {reason.split(':')[0]}.",
                f"{verdict}.",
            ]

        self.attend(None)
        if self._setting.level != "off":
            self._app.think(judge, partial(self._take_review, self._round))

    def new_round(self) -> None:
        """Forget the last round's review, also one that is still to come."""
        self._review = []
        self._round += 1

    def lines(self, width: int) -> list[Line]:
        """One message of at most two rows: a hint over its values, or a review."""
        if self._hint is None:
            fits = (w for w in self._review if len(wrapped(f"Coach: {w}", width)) <= 2)
            return [[_COACH, f": {next(fits, self._review[-1])}"]] if self._review else []
        advice, reason, index = self._hint
        best = f"{advice.decision.label(advice.best)} is best."
        if not advice.values:
            return [[_COACH, f": {advice.remark()}"]]
        if self._review:  # Bare figures under it would seem to be about the hand that it reviews.
            review = fitting(width - 7, *self._review)
            return [[_COACH, f": {review}"], f"For the hand in play now, {best} Press A for why."]
        rule = f"{reason.split(':')[0].rstrip('.')}."
        wordings = index or reason, rule, f"{best} On average, each move is worth:"
        return [[_COACH, f": {fitting(width - 7, *wordings)}"], move_values(advice)]

    def _think(self, decision: Decision) -> None:
        if self._thinking is None:
            work = partial(_think_about, decision, is_counting=self._is_counting())
            self._thinking = self._app.think(work, self._take_hint)

    def _take_hint(self, hint: _Remark) -> None:
        if hint.advice.decision == self._decision and self._thinking is not None:
            self._hint = hint

    def _take_review(self, of_round: int, review: list[str]) -> None:
        if self._setting.level != "off" and of_round == self._round:
            self._review = review or self._review
