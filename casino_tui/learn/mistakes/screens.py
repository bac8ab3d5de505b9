"""My mistakes: the list of them, what learning them has saved, and the drill."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import lru_cache, partial
from itertools import cycle, islice
from typing import Any

from casino_tui import catalogue
from casino_tui.errors import Refusal
from casino_tui.learn.learner import learning_at
from casino_tui.learn.mistakes.drill import MistakeDrill, work_out
from casino_tui.learn.mistakes.history import DAILY, MistakeRecord, Mistakes
from casino_tui.learn.screens import HELP, key_or_w, whose_record
from casino_tui.money import Money
from casino_tui.player import Player
from casino_tui.rounds import Ruling
from casino_tui.rounds.questions import STAKE
from casino_tui.store.history.skill import Habit
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.columns import draw_columns
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.kit.host import Host
from casino_tui.ui.kit.lists import ListCursor, ListKind
from casino_tui.ui.kit.screen import CasinoScreen
from casino_tui.ui.kit.text import Line, Span, Target, joined, wrapped
from casino_tui.ui.table.names import named, who_key
from casino_tui.ui.table.questions import PoseScreen, draw_marks
from casino_tui.words import counted, listed

_HEADING = "My mistakes"


@lru_cache(maxsize=128)
def what_you_do(mistake: MistakeRecord) -> str:
    """Such as `You stand on 16 against a ten`."""
    if mistake.game == DAILY:
        return f"A hand from the Daily Ten of {mistake.made_on}"
    words = catalogue.question_maker(mistake.game).mistake_words
    return f"You {words(mistake.habit, mistake.best)}"


def when(day: date, today: date) -> str:
    """Such as `tomorrow` or `in 11 days`."""
    days = (day - today).days
    return "today" if days <= 0 else "tomorrow" if days == 1 else f"in {days:,} days"


_HANDS_IN_A_DRILL = 10
_HANDS_OF_ONE_MISTAKE = 5
_ABOVE_THE_LIST = 5
_BEING_DEALT = "The Daily Ten's cards are being dealt again. Wait a moment."


class MistakesScreen(CasinoScreen):
    """Those that are due come first and those that are learned last, each the costliest first."""

    heading, help_pages = _HEADING, HELP

    def __init__(self) -> None:
        super().__init__()
        self._record = Mistakes(self.casino.cashier.history)
        self._scroller = ListCursor(lambda: len(self._all), ListKind.LONG)
        self._is_working_out = False
        self._record.gather()
        self._read()
        self.each_new_day(self._read)

    def commands(self) -> list[Command]:
        """Enter drills what is due. The arrows and P drill any one."""
        ask_who = key_or_w(self, self._read, in_bar=not self._all)
        if not self._all:
            return [ask_who, Command("escape", "Back", self.app.back, also=("enter",))]
        enter = ("Practise", self._practise) if self._due else ("Back", self.app.back)
        return [
            Command("enter", *enter, in_bar=bool(self._due)),
            *self._scroller.commands(),
            Command("p", "Practise only this one", self._practise_one),
            ask_who,
            *super().commands(),
        ]

    def details(self) -> tuple[Line, Line]:
        """Whose they are."""
        return named(self, whose_record(self._learning), "")

    def notices(self) -> list[Line]:
        """How the last drill went, or else where the selected mistake's cost comes from."""
        if self.notice or not self._all:
            return [Span(self.notice, "gold")]
        mistake, parts = self._all[self._scroller.index], []
        if mistake.game == DAILY:
            return [Span("Its cards are being dealt again.", "dim")]
        if mistake.times:
            parts.append(f"{Money(mistake.cost_cents)} in play")
        if mistake.practice_times:
            parts.append(f"{mistake.practice_cost} in practice, as if you bet {STAKE}")
        return [Span(f"On average it cost {' and '.join(parts)}. {mistake.rules}.", "dim")]

    def prompt(self) -> Line:
        """What to do now."""
        if self._due:
            many = min(len(self._due), _HANDS_IN_A_DRILL)
            if (ready := sum(each.game != DAILY for each in self._due[:many])) < many:
                some = counted(ready, "mistake")
                words = f" to practise {some} now, or wait for the Daily Ten's."
                return [Span("Press Enter", "gold bold"), words] if ready else _BEING_DEALT
            which = f"the costliest {many}" if many < len(self._due) else "what is due"
            return [Span("Press Enter", "gold bold"), f" to practise {which}, in other cards."]
        if days := [each.due_day for each in self._later if each.due_day]:
            day = date.fromordinal(min(days))
            return f"Nothing is due today. Come back {when(day, self._today)}."
        if self._all:
            return "You have learned them all."
        hint = "If you have played here, press @ and give your name."
        return "" if self._learning.name else hint

    def press(self, key: Target) -> None:
        """News lasts until the next key."""
        self.notice = ""
        super().press(key)

    def draw(self, canvas: Canvas) -> None:
        """The tally and the saving, over the list."""
        if not self._all:
            _draw_no_mistakes(canvas)
            return
        page = canvas.middle(min(canvas.width - 2, 100), _ABOVE_THE_LIST + len(self._all) + 3)
        page.fill("text on shade")
        left = len(self._due) + len(self._later)
        self._draw_progress(page.part(0, 0, height=_ABOVE_THE_LIST).frame(f"{left:,} to learn"))
        self._draw_list(page.part(0, _ABOVE_THE_LIST).frame("Those that are due come first"))

    def _draw_progress(self, canvas: Canvas) -> None:
        """A bar with a share for each group, its legend, and the saving."""
        groups = (
            (self._learned, "learned", "█", "good"),
            (self._later, "for later days", "▒", "gold"),
            (self._due, "due today", "░", "bad"),
        )
        x = done = 0
        for mistakes, _, mark, ink in groups:
            done += len(mistakes)
            end = -(-canvas.width * done // len(self._all))
            canvas.stamp(x, 0, mark * (end - x), ink)
            x = end
        legend = (
            [Span(mark, ink), Span(f" {len(mistakes):,} {words}")]
            for mistakes, words, mark, ink in groups
        )
        canvas.centre(1, joined(legend, "     "))
        canvas.centre(2, self._saving)

    def _draw_list(self, canvas: Canvas) -> None:
        first = self._scroller.first_in_view(canvas.height - 1)
        rows: list[list[Line]] = []
        for index, each in enumerate(self._all[first : first + canvas.height - 1], first):
            is_selected = index == self._scroller.index
            ink = "gold bold" if is_selected else "text" if each.due_on else "dim"
            rows.append(
                [
                    Span(f"{'▸' if is_selected else ' '} {what_you_do(each)}", ink),
                    Span(f"{each.times + each.practice_times:,}", ink),
                    Span("" if each.game == DAILY else str(each.whole_cost), ink),
                    _next_time(each, self._today),
                ]
            )
            select = Command.click(partial(self._scroller.select, index))
            canvas.part(0, len(rows), height=1).on_click(select)
        draw_columns(canvas, rows, "*>><", ["", "Times", "Cost", "Next"])

    def _read(self) -> None:
        self._learning = learning_at(self.casino)
        self._today = today = self.casino.cashier.today()
        mistakes = self._record.of(self._learning.name)
        dailies = [each for each in mistakes if each.game == DAILY]
        known = [each for each in mistakes if each.game != DAILY]
        self._due = [each for each in [*known, *dailies] if each.is_due(today)]
        self._later = [each for each in mistakes if each.due_day and not each.is_due(today)]
        self._learned = [each for each in known if not (each.due_day or each.is_due(today))]
        self._all = [*self._due, *self._later, *self._learned]
        self._scroller.select(self._scroller.index)
        self._saving = _saving(self._learned, known)
        if dailies and not self._is_working_out:
            daily = max(dailies, key=lambda each: each.made_on)  # A day is dealt only once.
            take = partial(self._take_daily, self._learning.name, daily)
            self._is_working_out = True
            self.think(partial(work_out, daily), take, long=True)

    def _take_daily(
        self, name: str, daily: MistakeRecord, worked_out: tuple[str, str, Ruling]
    ) -> None:
        self._record.work_out(name, daily, *worked_out)
        if not self.casino.cashier.history.failure:  # Or the same one would come for ever.
            self._is_working_out = False
        self._read()

    def _practise(self) -> None:
        self._open_drill(self._due[:_HANDS_IN_A_DRILL])

    def _practise_one(self) -> None:
        self._open_drill([self._all[self._scroller.index]] * _HANDS_OF_ONE_MISTAKE)

    def _open_drill(self, mistakes: Sequence[MistakeRecord]) -> None:
        ready = [each for each in mistakes if each.game != DAILY]
        if not ready:
            raise Refusal(_BEING_DEALT)
        try:
            self.app.open(MistakeDrillScreen(ready, self._learning.name, self._tell))
        finally:
            self._read()

    def _tell(self, news: str) -> None:
        is_theirs = self.casino.learner == self._learning.name
        self.notice, self._scroller.index = news if is_theirs else "", 0
        self._read()


def drill_a_habit(app: Host, player: Player, habit: Habit) -> None:
    """A few hands of one habit from a profile. Only the learner's own answers are kept."""
    record, name = Mistakes(app.casino.cashier.history), player.name
    record.gather()
    kinds = record.kinds_of_habit(name, habit.words, habit.better)
    mistakes = [each for each in record.of(name) if each.kind in kinds]
    if not mistakes:
        raise Refusal("That habit's hands cannot be dealt again.")
    hands = list(islice(cycle(mistakes), _HANDS_OF_ONE_MISTAKE))
    app.open(MistakeDrillScreen(hands, name if name == app.casino.learner else None))


def _draw_no_mistakes(canvas: Canvas) -> None:
    games = [info.in_a_sentence or info.title for info in catalogue.infos() if info.questions]
    where = f"{listed(games, 'or')}, at a table, in the Daily Ten or in a drill"
    rows = wrapped(f"When you misplay a hand of {where}, it is listed here.", 62)
    inside = canvas.middle(66, len(rows) + 5).board("No mistakes yet")
    for y, row in enumerate(rows, 1):
        inside.centre(y, row)
    inside.centre(len(rows) + 1, "It then comes back in other cards, until you have learned it.")


def _next_time(mistake: MistakeRecord, today: date) -> Span:
    if mistake.is_due(today):
        return Span("today", "bad")
    if mistake.due_on is None:
        return Span("✓ learned", "good")
    return Span(when(mistake.due_on, today), "gold")


def _saving(learned: Sequence[MistakeRecord], every: Sequence[MistakeRecord]) -> Line:
    saved, whole = (
        Money(sum(each.cost_cents + each.practice_cents for each in group))
        for group in (learned, every)
    )
    if not learned:
        words = "Learn them, and playing the same hands again saves "
        return [words, Span(str(whole), "gold"), "."]
    words = "On the same hands, what you have learned saves "
    return [words, Span(str(saved), "good bold"), f" of {whole}."]


class MistakeDrillScreen(PoseScreen):
    """Each verdict stands beside its cards, and says when the mistake will come back."""

    heading, help_pages = _HEADING, HELP

    def __init__(
        self, hands: Sequence[MistakeRecord], name: str | None, then: Callable[[str], object] = bool
    ) -> None:
        """With None for a `name`, nothing is kept. `then` is told how it went."""
        super().__init__()
        record, today = Mistakes(self.casino.cashier.history), self.casino.cashier.today()
        self._drill = MistakeDrill(hands, name, record, today, self.casino.rng)
        self._player_name, self._then = "Practice only" if name is None else name, then
        games = {each.game for each in hands}
        self.idle_keys = [key for game in sorted(games) for key in catalogue.pose(game).letters]
        self._ask()

    def other_keys(self) -> list[Command]:
        """Another player, and the way out."""
        further = self.pose.further_keys(self.app) if self.is_answered else []
        return [*further, who_key(self, self._finish), Command("escape", "Finish", self._finish)]

    def details(self) -> tuple[Line, Line]:
        """How many are left, and whose they are."""
        left = len(self._drill.waiting)
        return named(self, self._player_name, f"{counted(left, 'hand')} to go" if left else "")

    def instructions(self) -> list[Line]:
        """The rules."""
        return [Span(f"The rules are as they were: {self._drill.hand.rules}.", "dim")]

    def verdict(self) -> Line:
        """With when it comes back."""
        return [*self._verdict(), " Press Enter."]

    def explanation(self) -> list[Line]:
        """The game's reasons."""
        return self.pose.reasons(self._given, self.app.look())

    def room_for_the_table(self, canvas: Canvas) -> Canvas:
        """Under the latest marks."""
        marks = self._drill.marks[-canvas.width // 4 :]
        return draw_marks(canvas, marks, len(marks) + len(self._drill.waiting))

    def answer(self, given: Any) -> None:
        """What would be no mistake at the table is right."""
        drill, self._given = self._drill, given
        drill.today = self.casino.cashier.today()  # The hand may have waited overnight.
        drill.answer(is_right=drill.hand.ruling(given).is_right)
        self.is_answered, self.onward = True, "Next hand" if drill.waiting else "Done"

    def go_on(self) -> None:
        """To the next hand, if any is waiting."""
        if self._drill.waiting:
            self._drill.go_on()
            self._ask()
        else:
            self._finish()

    def _ask(self) -> None:
        hand = self._drill.hand
        self.pose, self.is_answered = catalogue.pose(hand.game)(hand), False

    def _verdict(self) -> list[Span]:
        drill, kind, right = self._drill, self._drill.mistake.kind, Span("Right.", "good bold")
        if not drill.marks[-1]:
            return [Span("Wrong.", "bad bold"), Span(" You will get it again, in other cards.")]
        if kind not in drill.due_on:
            return [right]
        if due_on := drill.due_on[kind]:
            return [right, Span(f" It comes back {when(due_on, drill.today)}.")]
        if any(each.kind == kind for each in drill.waiting):  # It may yet be missed.
            return [right]
        return [right, Span(" You have learned this one!", "gold bold")]

    def _finish(self) -> None:
        marks, learned = self._drill.marks, [*self._drill.due_on.values()].count(None)
        news = f"You had {sum(marks)} of {len(marks)} right." if marks else ""
        self.app.back()
        self._then(news + (f" You have learned {counted(learned, 'mistake')}." if learned else ""))
