"""Video poker's deals that are only asked about: a question, and the review of a sitting."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import cast

from casino_tui.games.video_poker import Hold, MachineView, VideoPokerGame
from casino_tui.games.video_poker.coach import Judgement, judge
from casino_tui.games.video_poker.questions import HoldQuestion
from casino_tui.games.video_poker.rules import HOLDS
from casino_tui.games.video_poker.screens import HELP, art, voice
from casino_tui.games.video_poker.screens.art import MachineScene, lay_machine
from casino_tui.games.video_poker.screens.replay import VideoPokerReplay
from casino_tui.games.video_poker.wording import why_hold
from casino_tui.money import Money
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.kit.lists import ListCursor, ListKind
from casino_tui.ui.kit.look import Look
from casino_tui.ui.kit.screen import CasinoScreen
from casino_tui.ui.kit.text import Line, Span, width_of, wrapped
from casino_tui.ui.table.cards import card_spans
from casino_tui.ui.table.questions import Pose, marked
from casino_tui.ui.table.replay import came_to
from casino_tui.ui.table.review import TableReviewScreen, luck_words


class HoldPose(Pose):
    """The machine, at a bet that is only for show."""

    how_to_answer = "Press 1 to 5 to hold or release a card, and Enter to answer."
    welcome = "This is video poker. Pick the cards to keep, to make a hand listed above."

    def __init__(self, question: HoldQuestion, *, shows_values: bool = True) -> None:
        self._paytable, self._cards, self._stake = question.rules, question.hand, question.stake
        self.held, self._shows_values = Hold(0), shows_values

    def keys(self, answer: Callable[[Hold], object]) -> list[Command]:
        """The holds, and Enter."""
        enter = Command("enter", "Answer", lambda: answer(self.held), commits=True)
        return [*voice.hold_keys(self._toggle), enter]

    def prompt(self) -> Line:
        """With what Enter would keep."""
        answer = f"keeps {self.held.bit_count()}" if self.held else "throws all five away"
        return [Span("Which do you hold?", "gold bold"), f" Press 1 to 5. Enter {answer}."]

    def draw(self, canvas: Canvas, *, is_answered: bool) -> None:
        """Once it is answered, the display has the best holds beside the one that was made."""
        paytable, cards, stake = self._paytable, self._cards, self._stake
        view = MachineView(cards, stake, self.held, paytable.judge(cards))
        scene = art.MachineScene(paytable, view, f"as if you bet {stake}", can_hold=not is_answered)
        if is_answered and self._shows_values:
            own = judge(paytable, cards, self.held).chosen
            best = voice.best_holds(paytable, cards, stake, canvas.look, own)
            scene = replace(scene, advice=best)
        art.lay_machine(canvas, scene).draw(canvas)

    def name_of(self, answer: Hold) -> str:
        """The machine shows which."""
        return "Your hold"

    def reasons(self, answer: Hold, look: Look) -> list[Line]:
        """After a mistake, the better hold."""
        judgement = judge(self._paytable, self._cards, answer)
        if judgement.is_right:
            return []
        return [voice.review(self._paytable, judgement, self._stake, look)]

    def _toggle(self, card: Hold) -> None:
        self.held ^= card


class VideoPokerReview(TableReviewScreen[MachineScene]):
    """Each deal again, with nothing held."""

    help_pages, replay_screen = HELP, VideoPokerReplay
    lay_out = staticmethod(lay_machine)

    def pose(self) -> None:
        """The five cards."""
        super().pose()
        self._game: VideoPokerGame = self.game_as_it_was()
        self._bet = self._game.view().bet
        self._pose = HoldPose(HoldQuestion(self._game.dealt, self._game.paytable, self._bet))

    def answer_keys(self) -> list[Command]:
        """The holds, and Enter."""
        return self._pose.keys(self._answer)

    def further_keys(self) -> list[Command]:
        """The display has room for only three holds."""
        return [Command("a", "All 32 holds", self._list_every_hold), *super().further_keys()]

    def how_to_answer(self) -> str:
        """The holds."""
        return self._pose.how_to_answer

    def question(self) -> Line:
        """As at the table."""
        return self._pose.prompt()

    def verdict(self) -> Line:
        """On the second try."""
        tried = self._judge(self._pose.held)
        less = f"That hold pays {tried.cost(self._bet) or 'under a cent'} less on average."
        words = "No hold pays more." if tried.is_right else less
        return marked(is_right=tried.is_right, words=words)

    def explanation(self) -> list[Line]:
        """The reason, and what happened."""
        (chosen, best), net = self._at_the_machine, self.finished.results[0].outcome.net
        held = card_spans(chosen.cards, self.app.look()) if chosen.cards else [Span("nothing")]
        luck = luck_words(net, self._net_with(best.hold, chosen.hold))
        happened = [Span(f"{self.who} held "), *held, Span(f" and {came_to(net)}. {luck}".rstrip())]
        return [why_hold(self._game.paytable, best.cards), happened]

    def scene(self) -> MachineScene:
        """The deal and, once it is answered, the best holds beside the one that was made."""
        game, advice = self._game, []
        view = game.view()._replace(held=self._pose.held)
        if self.is_answered:
            own = self._at_the_machine.chosen
            advice = voice.best_holds(game.paytable, game.dealt, view.bet, self.app.look(), own)
        status = f"The bet was {view.bet}."
        return MachineScene(
            game.paytable, view, status, can_hold=not self.is_answered, advice=advice
        )

    @property
    def _at_the_machine(self) -> Judgement:
        return self._judge(cast(Hold, self.finished.moves[0]))

    def _judge(self, hold: Hold) -> Judgement:
        return judge(self._game.paytable, self._game.dealt, hold)

    def _net_with(self, best: Hold, chosen: Hold) -> Money | None:
        """Only the cards that were drawn are kept, so a hold that draws more is not tried."""
        if best.bit_count() < chosen.bit_count():
            return None
        game = self.game_as_it_was()
        game.act(best)
        return cast(Money, game.results[0].outcome.net)

    def _answer(self, hold: Hold) -> None:
        tried = self._judge(hold)
        self.take_the_answer(lambda: tried.is_right)

    def _list_every_hold(self) -> None:
        game, look, own = self._game, self.app.look(), self._at_the_machine.chosen
        rows = voice.best_holds(game.paytable, game.dealt, self._bet, look, own, len(HOLDS))
        self.app.open(HoldsScreen(rows))


class HoldsScreen(CasinoScreen):
    """What every hold of one deal pays on average, the best first."""

    heading, help_pages = "All 32 holds", HELP

    def __init__(self, rows: Sequence[Line]) -> None:
        super().__init__()
        self._rows, self._scroller = rows, ListCursor(lambda: len(rows), ListKind.TEXT)

    def commands(self) -> list[Command]:
        """Up and down, and back."""
        back = Command("escape", "Back", self.app.back, also=("enter", "a"))
        return [*self._scroller.commands(), back]

    def draw(self, canvas: Canvas) -> None:
        """The rows that are in view."""
        page = canvas.middle(max(map(width_of, self._rows)) + 2, len(self._rows))
        page.fill("text on shade")
        first = self._scroller.first_in_view(page.height)
        for y, row in enumerate(self._rows[first:][: page.height]):
            page.write(1, y, wrapped(row, canvas.width)[0])
