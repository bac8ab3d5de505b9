"""The drill of one's own mistakes, each on its own game's table."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from casino_tui.games.blackjack import Move
from casino_tui.games.blackjack.reasons import why_best
from casino_tui.games.blackjack.screens.art import HALF_MOON, lay_table
from casino_tui.games.blackjack.screens.coach_voice import MOVE_KEYS, move_values
from casino_tui.games.blackjack.screens.scene import posed
from casino_tui.games.video_poker import Hold, MachineView
from casino_tui.games.video_poker.coach import judge
from casino_tui.games.video_poker.screens import art, voice
from casino_tui.learn.mistakes.drill import MistakeDrill
from casino_tui.learn.mistakes.other_cards import MistakeAtBlackjack, PokerHand
from casino_tui.learn.mistakes.screens.wording import HEADING, when
from casino_tui.learn.screens import HELP
from casino_tui.learn.strategy.drill import STAKE
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.kit.room import Shape
from casino_tui.ui.kit.screen import CasinoScreen
from casino_tui.ui.kit.text import Line, Span, spans
from casino_tui.ui.table.marks import draw_marks
from casino_tui.ui.table.names import named, who_key
from casino_tui.words import counted, up_card


class MistakeDrillScreen(CasinoScreen):
    """Each verdict stands beside its cards, and says when the mistake will come back."""

    heading, help_pages = HEADING, HELP

    def __init__(self, drill: MistakeDrill, name: str, then: Callable[[], object] = bool) -> None:
        super().__init__()
        self._drill, self._player_name, self._then = drill, name, then
        self._held, self._is_answered = Hold(0), False

    def commands(self) -> list[Command]:
        """The moves or the holds, and then Enter."""
        hand = self._drill.hand
        if self._is_answered:
            label = "Next hand" if self._drill.waiting else "Done"
            # A move that was meant for the next hand does nothing, since that hand is unseen.
            keys = [Command(key, "", lambda: None, commits=True) for key in MOVE_KEYS.values()]
            keys.append(Command("enter", label, self._go_on, also=(" ",), commits=True))
        elif isinstance(hand, MistakeAtBlackjack):
            decision = hand.advice.decision
            keys = [
                Command(key, decision.label(move), partial(self._play, hand, move), commits=True)
                for move, key in MOVE_KEYS.items()
                if move in decision.moves
            ]
        else:
            answer = Command("enter", "Answer", partial(self._hold, hand), commits=True)
            keys = [*voice.hold_keys(self._toggle), answer]
        return [*keys, who_key(self, self._finish), Command("escape", "Finish", self._finish)]

    def accepted(self) -> str:
        """At video poker, say how to hold cards."""
        is_holding = isinstance(self._drill.hand, PokerHand) and not self._is_answered
        return voice.HOW_TO_ANSWER if is_holding else super().accepted()

    def details(self) -> tuple[Line, Line]:
        """How many are left, and whose they are."""
        left = len(self._drill.waiting)
        return named(self, self._player_name, f"{counted(left, 'hand')} to go" if left else "")

    def notices(self) -> list[Line]:
        """The rules and, after an answer, the reason and the values."""
        hand = self._drill.hand
        if not self._is_answered:
            rules = hand.paytable if isinstance(hand, PokerHand) else hand.advice.decision.rules
            return [Span(f"The rules are as they were: {rules}.", "dim")]
        if isinstance(hand, MistakeAtBlackjack):
            return [
                why_best(hand.advice),
                [f"On a {STAKE} bet: ", *spans(move_values(hand.advice))],
            ]
        judgement = judge(hand.paytable, hand.cards, self._held)
        if judgement.is_right:
            return []  # The machine shows the values on its display.
        return [[*voice.review(hand.paytable, judgement, STAKE, self.app.look())]]

    def prompt(self) -> Line:
        """The question, or the verdict."""
        hand = self._drill.hand
        if self._is_answered:
            return [*self._verdict(), " Press Enter."]
        if isinstance(hand, PokerHand):
            return voice.which_do_you_hold(self._held)
        decision = hand.advice.decision
        if decision.row is None:
            offer = "even money" if decision.is_even_money else "insurance"
            return [Span("The dealer shows an ace.", "gold bold"), f" Do you take {offer}?"]
        words = f"{decision.row} against {up_card(decision.up)}."
        return [Span(words.capitalize(), "gold bold"), " Your move?"]

    def table_shape(self) -> Shape | None:
        """The machine stands on none."""
        return HALF_MOON if isinstance(self._drill.hand, MistakeAtBlackjack) else None

    def draw(self, canvas: Canvas) -> None:
        """The latest marks, over the table or the machine."""
        drill, hand = self._drill, self._drill.hand
        marks = drill.marks[-canvas.width // 4 :]
        felt = draw_marks(canvas, marks, len(marks) + len(drill.waiting))
        if isinstance(hand, MistakeAtBlackjack):
            scene = posed(hand.advice.decision.rules, hand.cards, hand.up, STAKE, ("", ""))
            lay_table(felt, scene).draw(felt)
            return
        paytable, cards = hand.paytable, hand.cards
        view = MachineView(cards, STAKE, self._held, paytable.judge(cards))
        machine = art.MachineScene(
            paytable, view, f"as if you bet {STAKE}", can_hold=not self._is_answered
        )
        if self._is_answered:
            mine = judge(paytable, cards, self._held).chosen
            best = voice.best_holds(paytable, cards, STAKE, canvas.look, mine)
            machine = replace(machine, advice=best)
        art.lay_machine(felt, machine).draw(felt)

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

    def _toggle(self, card: Hold) -> None:
        self._held ^= card

    def _play(self, hand: MistakeAtBlackjack, move: Move) -> None:
        self._answer(is_right=not hand.advice.is_mistake(move))

    def _hold(self, hand: PokerHand) -> None:
        self._answer(is_right=judge(hand.paytable, hand.cards, self._held).is_right)

    def _answer(self, *, is_right: bool) -> None:
        self._drill.today = self.casino.cashier.today()  # The hand may have waited overnight.
        self._drill.answer(is_right=is_right)
        self._is_answered = True

    def _go_on(self) -> None:
        if self._drill.waiting:
            self._drill.go_on()
            self._held, self._is_answered = Hold(0), False
        else:
            self._finish()

    def _finish(self) -> None:
        self.app.back()
        self._then()
