"""A drill of one person's own mistakes, each in other cards, and when each comes back.

The days are by FSRS, the Free Spaced Repetition Scheduler. The `fsrs` library of the Open Spaced
Repetition project does the sums, with its published weights.
"""

from collections.abc import Sequence
from datetime import UTC, date, datetime, time, timedelta
from random import Random

from fsrs import Card, Rating, Scheduler, State

from casino_tui import catalogue
from casino_tui.errors import Refusal
from casino_tui.learn.daily.questions import questions_for
from casino_tui.learn.mistakes.history import Memory, MistakeRecord, Mistakes
from casino_tui.play.cashier import Cashier
from casino_tui.play.review import Mistake
from casino_tui.rounds import Ruling
from casino_tui.rounds.questions import Question
from casino_tui.store.history.skill import MistakeKind

_LEARNED_AT = 21
"""A mistake is learned once it could be left for this many days."""

# With no steps of minutes, every wait is in whole days. With no fuzz, nothing is random.
_SCHEDULER = Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)


def _after_answer(
    mistake: MistakeRecord, today: date, *, is_right: bool
) -> tuple[Memory, date | None]:
    """How well the play is now known, and the day to ask again: None if it is learned."""
    memory = mistake.memory
    if memory and mistake.has_relapsed:
        memory, _ = _review(memory, Rating.Again, min(mistake.made_on, today))
    memory, due_on = _review(memory, Rating.Good if is_right else Rating.Again, today)
    if not is_right:
        return memory, date.fromordinal(today.toordinal() + 1)
    return memory, None if (due_on - today).days >= _LEARNED_AT else due_on


def _review(memory: Memory | None, rating: Rating, day: date) -> tuple[Memory, date]:
    card = Card(card_id=0, due=_start_of(day))
    if memory:
        # A wait counts for no more than was asked for, since a wrong clock can make it years.
        waited = min(max((day - memory.answered_on).days, 0), max(round(memory.stability), 1))
        card.state, card.step, card.last_review = State.Review, None, card.due - timedelta(waited)
        card.stability, card.difficulty = memory.stability, memory.difficulty
    card, _ = _SCHEDULER.review_card(card, rating, _start_of(day))
    assert card.stability is not None and card.difficulty is not None
    return Memory(card.stability, card.difficulty, day), card.due.date()


def _start_of(day: date) -> datetime:
    return datetime.combine(day, time(), UTC)


def count_a_second_try(cashier: Cashier, made: Mistake, *, is_right: bool) -> None:
    """Take an answer in a review as a drill would, so that My mistakes does not ask again today."""
    record, today = Mistakes(cashier.history), cashier.today()
    name = cashier.players.account(made.round.name).name
    kind = MistakeKind.of(made.round.info.id, "", made.ruling)
    alike = [each for each in record.of(name) if each.kind._replace(rules="") == kind]
    for mistake in alike:
        is_this_one = mistake.made_day == max(each.made_day for each in alike)
        if is_this_one and (mistake.is_due(today) or not is_right):
            record.schedule(name, mistake.kind, *_after_answer(mistake, today, is_right=is_right))


def in_other_cards(mistake: MistakeRecord, rng: Random) -> Question:
    """Deal the choice again, under the rules that it was made under."""
    made = Ruling(mistake.situation, "", mistake.best, habit=mistake.habit)
    try:
        return catalogue.question_maker(mistake.game).again(mistake.rules, made, rng)
    except (LookupError, ValueError):
        raise Refusal("Its cards or its rules cannot be read.") from None


def work_out(daily: MistakeRecord) -> tuple[str, str, Ruling]:
    """A wrong answer to the Daily Ten: its game, its rules and its ruling, priced as a drill's is.

    This deals the day's ten again. The answer itself is not stored, so it is taken to be the wrong
    one that costs as much.
    """
    question = questions_for(date.fromisoformat(daily.rules))[int(daily.topic)]
    marks = {answer: question.mark(answer) for answer in question.answers()}
    wrong = [answer for answer, mark in marks.items() if not mark.is_right]
    given = min(wrong, key=lambda answer: abs(marks[answer].cost.cents - daily.practice_cents))
    return question.game, str(question.rules), question.ruling(given)


class MistakeDrill:
    """Asks each mistake in turn. One that is missed comes again at the end, until it is right.

    Any miss brings a mistake back tomorrow. Right answers move it only if it was due and has not
    been missed: knowing a play a minute after being told it shows nothing.
    """

    def __init__(
        self,
        mistakes: Sequence[MistakeRecord],
        name: str | None,
        record: Mistakes,
        today: date,
        rng: Random,
    ) -> None:
        """An empty `name` is the guest's. With None, nothing is kept."""
        self._name, self._record, self.today, self._rng = name, record, today, rng
        self.waiting = list(mistakes)
        """Those that have no answer yet."""
        self.marks: list[bool] = []
        self.due_on: dict[MistakeKind, date | None] = {}
        """The day to which each answer has moved a mistake, or None if it is now learned."""
        self.mistake, self.hand = self.waiting[0], self._deal()

    def answer(self, *, is_right: bool) -> None:
        """Take the verdict on the hand. It stays on the table until `go_on`."""
        mistake = self.waiting.pop(0)
        self.marks.append(is_right)
        if not is_right:
            self.waiting.append(mistake)
        counts = not is_right or (mistake.is_due(self.today) and mistake.kind not in self.due_on)
        if counts and self._name is not None:
            memory, due_on = _after_answer(mistake, self.today, is_right=is_right)
            self.due_on[mistake.kind] = due_on
            self._record.schedule(self._name, mistake.kind, memory, due_on)

    def go_on(self) -> None:
        """Deal the next hand."""
        self.hand, self.mistake = self._deal(), self.waiting[0]

    def _deal(self) -> Question:
        try:
            return in_other_cards(self.waiting[0], self._rng)
        except Refusal as refusal:
            unreadable = self.waiting.pop(0)
            if self._name is not None:
                self._record.forget(self._name, unreadable.kind)
            words = f"One mistake cannot be dealt again, and is left out. {refusal}"
            raise Refusal(words) from None
