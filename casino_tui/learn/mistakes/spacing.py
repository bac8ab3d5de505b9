"""When a mistake comes back, by FSRS, the Free Spaced Repetition Scheduler.

The `fsrs` library of the Open Spaced Repetition project does the sums, with its published weights.
"""

from datetime import UTC, date, datetime, time, timedelta

from fsrs import Card, Rating, Scheduler, State

from casino_tui.store.history.mistakes import Memory, MistakeRecord

LEARNED_AT = 21
"""A mistake is learned once it could be left for this many days."""

# With no steps of minutes, every wait is in whole days. With no fuzz, nothing is random.
_SCHEDULER = Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)


def after_answer(
    mistake: MistakeRecord, today: date, *, is_right: bool
) -> tuple[Memory, date | None]:
    """How well the play is now known, and the day to ask again: None if it is learned."""
    memory = mistake.memory
    if memory and mistake.has_relapsed:
        memory, _ = _review(memory, Rating.Again, min(mistake.made_on, today))
    memory, due_on = _review(memory, Rating.Good if is_right else Rating.Again, today)
    if not is_right:
        return memory, date.fromordinal(today.toordinal() + 1)
    return memory, None if (due_on - today).days >= LEARNED_AT else due_on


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
