"""The video poker machine."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from casino_tui.errors import Refusal
from casino_tui.games.video_poker import HandRank, Hold, MachineView, VideoPokerGame
from casino_tui.games.video_poker.coach import judge
from casino_tui.games.video_poker.holds import pays_by_ranks
from casino_tui.games.video_poker.info import VIDEO_POKER
from casino_tui.money import Money
from casino_tui.play.betting import Phase
from casino_tui.play.sitting import Sitting
from casino_tui.rounds import Dealt, Moved, Step
from casino_tui.rounds.info import COACH
from casino_tui.ui.games.video_poker import HELP, voice
from casino_tui.ui.games.video_poker.art import Scene, clear_of_the_coach, lay_machine
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.kit.confirmation import Confirmation
from casino_tui.ui.kit.text import Line, Span, joined, key_hint
from casino_tui.ui.table.captions import account_line
from casino_tui.ui.table.entrance import entrance
from casino_tui.ui.table.moments import Moment
from casino_tui.ui.table.motion import Layout, Manner, eased
from casino_tui.ui.table.moving import Shot
from casino_tui.ui.table.screen import TableScreen

_ROYAL = Moment("ROYAL FLUSH", "crown", ("crown", "logo0", "five", "white", "purple"), "ink")
_RARE_FROM = 15
"""The pay from which a hand gets a moment."""
_SETTINGS = [str(choice) for choice in COACH.choices]


class VideoPokerScreen(TableScreen[VideoPokerGame, Scene]):
    """Bet, hold and draw."""

    help_pages = HELP

    def __init__(self, sitting: Sitting[VideoPokerGame]) -> None:
        super().__init__(sitting)
        self._paytable, self._view = sitting.game.paytable, MachineView()
        self._is_holding = self._was_asked = False
        self._setting = str(self.casino.options.choices.get(COACH.name, COACH.default))
        self._review: list[Span] = []
        self.app.think(partial(pays_by_ranks, self._paytable), id)  # Ready for the first hand.

    def prepare(self, *, shuffled: bool) -> None:
        """Turn the cards over."""
        self._view, self._review, self._was_asked = MachineView(), [], False

    def deal(self) -> None:
        """Turn five cards up, and wait for the hold."""
        steps = self.sitting.start_round()
        self._view = MachineView(bet=steps[0].view.bet)
        self.film(self._shots(steps), partial(setattr, self, "_is_holding", True))

    def verdict(self) -> str:
        """What the hand makes, and its pay."""
        view = self._view
        return f"{view.made} pays {view.paid}" if view.paid else "No paying hand"

    def special_moment(self) -> Moment | None:
        """A royal, or another rare hand."""
        made = self.game.view().made
        if made is HandRank.ROYAL_FLUSH:
            return _ROYAL
        if made is None or self._paytable.pays.get(made, 0) < _RARE_FROM:
            return None
        title = made if made.replace(" ", "").isalpha() else HandRank.FOUR_OF_A_KIND
        return Moment(title.upper(), "red", ("crown", "white"))

    def commands(self) -> list[Command]:
        """The holds or the bet, and the coach's keys."""
        commands = super().commands()
        if self._is_holding:
            commands = [
                *voice.hold_keys(self._toggle),
                Command("enter", "Draw", self._draw, commits=True),
                Command("escape", "Leave", self._ask_to_leave),
            ]
        return [*commands, Command("c", "", self._cycle), Command("a", "", self._ask)]

    def accepted(self) -> str:
        """While a hand is in play, say how to hold cards."""
        holding = "Press 1 to 5 to hold or release a card, and Enter to draw."
        return holding if self._is_holding else super().accepted()

    def details(self) -> tuple[Line, Line]:
        """The machine and the account."""
        about = self._paytable.title
        return about, account_line(self.counted_guests(), self.app.size.width - len(about) - 17)

    def notices(self) -> list[Line]:
        """The news, and what the coach has to say."""
        if self._is_holding and (self._was_asked or self._setting == "hints"):
            return voice.best_holds(
                self._paytable, self.game.dealt, self._view.bet, self.app.look()
            )
        coach = [Span("Coach", "gold bold"), Span(": "), *self._review]
        return [self.notice, coach if self._review and self.phase is Phase.OVER else ""]

    def guide(self) -> list[str]:
        """A first hand, step by step."""
        lines = {
            Phase.BETTING: "Type a bet, then Enter. The return is how much comes back on average.",
            Phase.DEALING: "Keep the cards that you like. The others are replaced, once.",
            Phase.OVER: "The five that you end with are paid. Each pay includes your bet.",
        }
        return [lines[self.phase]] if self.is_first_round and self.phase in lines else []

    def prompt(self) -> Line:
        """The hold, or else the table's own."""
        if not self._is_holding:
            return super().prompt()
        drawn = 5 - self._view.held.bit_count()
        keys = Span("1", "gold bold"), Span(" to "), Span("5", "gold bold")
        enter = key_hint("enter", f"draws {drawn}" if drawn else "keeps all five")
        return [*keys, " hold or release a card. ", *enter, "."]

    def scene(self) -> Scene:
        """The hand as far as it has been shown, or the pays for the bet that is being typed."""
        if self.sitting.bettor:
            goal = "Make the best five-card poker hand, with one draw"
            view = MachineView(bet=self.entry.wager.amount)
            return Scene(self._paytable, view, goal, add_chip=self.entry.add_chip)
        status: Line = f"bet {self._view.bet}"
        if paid := self._view.paid:
            share = eased(self.playback.progress) if self.manner is Manner.PAY else 1
            counted = Money.dollars(round(paid.cents // 100 * share)) if share < 1 else paid
            status = Span(f"{str(self._view.made).upper()} PAYS {counted}", "chip bold")
        return Scene(self._paytable, self._view, status, self._is_holding, moment=self.moment)

    def lay_out(self, canvas: Canvas, scene: Scene) -> Layout:
        """The coach's keys and the return, and under them the machine."""
        top = canvas.part(0, 0, canvas.width, 1)
        top.fill("text on floor")
        hints = key_hint("c", f"Coach: {self._setting}", "dim"), key_hint("a", "Ask", "dim")
        top.write(1, 0, joined(hints, "   "))
        top.right(0, f"Returns {self._paytable.perfect_return:.2%} with perfect play ", "dim")
        return lay_machine(clear_of_the_coach(canvas.part(0, 1), self.app.size.height), scene)

    def _shots(self, steps: Sequence[Step[MachineView]]) -> list[Shot]:
        shown = (step.view for step in steps if isinstance(step.event, Dealt | Moved))
        return [Shot(partial(self._show, view), 0.55) for view in shown]

    def _show(self, view: MachineView) -> None:
        self._view = view

    def _toggle(self, card: Hold) -> None:
        self._view = replace(self._view, held=self._view.held ^ card)

    def _draw(self) -> None:
        hold, look = self._view.held, self.app.look()
        judgement = judge(self._paytable, self.game.dealt, hold)
        steps, self._is_holding = self.sitting.act(hold), False
        if self._setting != "off" and not judgement.is_right:
            self._review = voice.review(self._paytable, judgement, self._view.bet, look)
        payout = self.payout(partial(self._show, steps[-1].view))
        if steps[-1].view.made is HandRank.ROYAL_FLUSH:
            payout = payout._replace(beats=6.2)
        self.film([*self._shots(steps), payout], lambda: None)

    def _cycle(self) -> None:
        self._setting = _SETTINGS[(_SETTINGS.index(self._setting) + 1) % len(_SETTINGS)]
        self._review = []

    def _ask(self) -> None:
        if not self._is_holding:
            raise Refusal("The coach can be asked once you have a hand to play.")
        self._was_asked = True

    def _ask_to_leave(self) -> None:
        question = "Leave now? The best hold is played, and the hand is settled."
        self.confirm(Confirmation(question, "Draw and leave", "Keep playing", self._settle))

    def _settle(self) -> None:
        self.sitting.leave()
        self.leave()


enter = entrance(VIDEO_POKER, VideoPokerScreen, one_will_do=True)
