"""The Daily Ten's questions, each on its own game's table."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from casino_tui.games.blackjack.screens.art import HALF_MOON, lay_table
from casino_tui.games.blackjack.screens.coach_voice import MOVE_KEYS, move_values
from casino_tui.games.blackjack.screens.scene import posed
from casino_tui.games.video_poker import Hold, MachineView
from casino_tui.games.video_poker.coach import judge
from casino_tui.games.video_poker.screens import art, voice
from casino_tui.learn.daily.attempt import DailyTen
from casino_tui.learn.daily.questions import (
    PAYTABLE,
    RULES,
    STAKE,
    BlackjackQuestion,
    Question,
    questions_for,
)
from casino_tui.learn.daily.screens import HEADING, HELP
from casino_tui.store.history.daily import DAILY_QUESTIONS, Mark
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.commands import MOST_HINTS, Command
from casino_tui.ui.kit.room import Shape
from casino_tui.ui.kit.screen import CasinoScreen
from casino_tui.ui.kit.text import Line, Span
from casino_tui.ui.table.marks import draw_marks
from casino_tui.ui.table.names import named, who_key
from casino_tui.words import up_card

_WHERE_TO_LEARN = "If Blackjack is new to you, press ? for its goal and its moves."


class QuestionScreen(CasinoScreen):
    """An answer, its exact values, and on to the next."""

    heading, help_pages = HEADING, HELP

    def __init__(
        self,
        daily: DailyTen,
        then: Callable[[DailyTen], object],
        open_calendar: Callable[[], object],
        hand_over: Callable[[], object],
    ) -> None:
        super().__init__()
        self._open_calendar, self._hand_over = open_calendar, hand_over
        self._daily, self._then, self._questions = daily, then, questions_for(daily.day)
        self._ask()
        if daily.is_practice:
            self.notice = "This is practice, and does not count."
        elif daily.is_past:
            self.notice = "This is an earlier day's ten, so it counts for no streak or ranking."
        elif daily.marks:
            self.notice = "You go on from where you left."
        else:
            self.notice = "Find the best play in ten hands, for no money. Your first answers count."

    def commands(self) -> list[Command]:
        """The moves or the holds, and then Enter."""
        question = self._question
        if self._mark:
            label = "Result" if self._daily.is_over else "Next hand"
            keys = [Command("enter", label, self._go_on, also=(" ",), commits=True)]
        elif isinstance(question, BlackjackQuestion):
            keys = [
                Command(
                    MOVE_KEYS[m],
                    m.title(),
                    partial(self._answer, partial(question.mark, m), m.title()),
                    commits=True,
                )
                for m in MOVE_KEYS
                if m in question.advice.values
            ]
        else:
            answer = partial(self._answer, partial(question.mark, self._held), "Your hold")
            keys = [
                *voice.hold_keys(self._toggle),
                Command("enter", "Answer", answer, commits=True),
            ]
        has_room = sum(each.in_bar for each in keys) + 2 <= MOST_HINTS
        return [
            *keys,
            Command("e", "Earlier days", self._leave_for_the_calendar, in_bar=has_room),
            who_key(self, self._hand_over),
            Command("escape", "Leave", self._leave),
        ]

    def accepted(self) -> str:
        """At a video poker question, say how to hold cards."""
        is_holding = not (self._mark or isinstance(self._question, BlackjackQuestion))
        return voice.HOW_TO_ANSWER if is_holding else super().accepted()

    def details(self) -> tuple[Line, Line]:
        """The day and the number, and whose go it is."""
        place = f"{self._daily.day} · {self._place + 1} of {DAILY_QUESTIONS}"
        return named(self, self._daily.player.name, place)

    def notices(self) -> list[Line]:
        """After an answer, the exact values."""
        question = self._question
        if not self._mark:
            is_first = self._place == 0 and isinstance(question, BlackjackQuestion)
            return [Span(self.notice, "dim"), Span(_WHERE_TO_LEARN if is_first else "", "dim")]
        if isinstance(question, BlackjackQuestion):
            return [
                f"What each play wins or loses on average, on a {STAKE} bet:",
                move_values(question.advice),
            ]
        return []  # The machine shows them on its display.

    def prompt(self) -> Line:
        """The question, or the verdict."""
        question, mark = self._question, self._mark
        if mark and mark.is_right:
            return [Span("Right.", "good bold"), " Press Enter."]
        if mark:
            words = f" {self._answered} gives up {mark.cost} on average. Press Enter."
            return [Span("Not the best.", "bad bold"), words]
        if not isinstance(question, BlackjackQuestion):
            return voice.which_do_you_hold(self._held)
        hand = f"{question.advice.decision.row} against {up_card(question.up.points)}."
        return [Span(hand.capitalize(), "gold bold"), " Your move?"]

    def table_shape(self) -> Shape | None:
        """The machine stands on none."""
        return HALF_MOON if isinstance(self._question, BlackjackQuestion) else None

    def draw(self, canvas: Canvas) -> None:
        """The marks so far, over the table or the machine."""
        question = self._question
        felt = draw_marks(canvas, [mark.is_right for mark in self._daily.marks], DAILY_QUESTIONS)
        if isinstance(question, BlackjackQuestion):
            scene = posed(
                RULES, question.hand, question.up, STAKE, (f"{RULES.decks} decks,", "shuffled")
            )
            lay_table(felt, scene).draw(felt)
            return
        view = MachineView(question.hand, STAKE, self._held, PAYTABLE.judge(question.hand))
        machine = art.MachineScene(
            PAYTABLE, view, f"as if you bet {STAKE}", can_hold=not self._mark
        )
        if self._mark:
            mine = judge(PAYTABLE, question.hand, self._held).chosen
            best = voice.best_holds(PAYTABLE, question.hand, STAKE, canvas.look, mine)
            machine = replace(machine, advice=best)
        art.lay_machine(felt, machine).draw(felt)

    @property
    def _question(self) -> Question:
        return self._questions[self._place]

    def _ask(self) -> None:
        self._place, self._held, self.notice = len(self._daily.marks), Hold(0), ""
        self._mark: Mark | None = None

    def _toggle(self, card: Hold) -> None:
        self._held ^= card

    def _answer(self, mark: Callable[[], Mark], words: str) -> None:
        self._mark, self._answered = mark(), words
        self._daily.answer(self._mark)
        if self._daily.marks[-1] != self._mark:
            self.complaint = "You answered this in another terminal, and that answer stands."
        is_todays = not (self._daily.is_practice or self._daily.is_past)
        if self._daily.is_over and is_todays:  # Also for a Ctrl+C from here.
            self.casino.to_share[self._daily.player.name] = self._daily.line_to_share()

    def _leave(self) -> None:
        if self._daily.is_over:
            self._go_on()
        elif self._daily.is_past:
            self._leave_for_the_calendar()
        else:
            self.app.back()

    def _leave_for_the_calendar(self) -> None:
        self.app.back()
        self._open_calendar()

    def _go_on(self) -> None:
        if self._daily.is_over:
            self.app.back()
            self._then(self._daily)
        else:
            self._ask()
