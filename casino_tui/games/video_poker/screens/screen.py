"""The video poker machine, and its lesson."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from casino_tui.errors import Refusal
from casino_tui.games.video_poker import HandRank, Hold, MachineView, VideoPokerGame
from casino_tui.games.video_poker.coach import judge
from casino_tui.games.video_poker.holds import pays_by_ranks
from casino_tui.games.video_poker.info import PAYTABLE, VIDEO_POKER
from casino_tui.games.video_poker.screens import HELP, voice
from casino_tui.games.video_poker.screens.art import MachineScene, banner_for, lay_machine
from casino_tui.games.video_poker.wording import MEANINGS
from casino_tui.money import Money
from casino_tui.play.betting import Phase
from casino_tui.play.sitting import Sitting
from casino_tui.rounds import Dealt, Moved, Step
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.kit.text import Line, Span, key_hint
from casino_tui.ui.table.captions import account_line
from casino_tui.ui.table.first_game import BET, FirstGameScreen, Page
from casino_tui.ui.table.moments import Moment
from casino_tui.ui.table.motion import Manner, eased
from casino_tui.ui.table.moving import Shot
from casino_tui.ui.table.screen import TableScreen, entrance
from casino_tui.words import counted

_ROYAL = Moment("ROYAL FLUSH", "crown", ("crown", "logo0", "five", "white", "purple"), "ink")
_RARE_FROM = 15
"""The pay from which a hand gets a moment."""
_BEATS_TO_TURN = 0.55


def _shots(steps: Sequence[Step[MachineView]], show: Callable[[MachineView], object]) -> list[Shot]:
    """One for each step in which cards turn."""
    views = (step.view for step in steps if isinstance(step.event, Dealt | Moved))
    return [Shot(partial(show, view), _BEATS_TO_TURN) for view in views]


class VideoPokerLesson(FirstGameScreen[VideoPokerGame, MachineScene]):
    """Three hands on the usual machine: a high pair, a draw to a flush, and a low pair."""

    help_pages = HELP
    lay_out = staticmethod(lay_machine)

    def __init__(self) -> None:
        lesson = Path(__file__).with_name("first_game.txt")
        super().__init__(VIDEO_POKER, {PAYTABLE.name: PAYTABLE.default}, lesson)
        self._view = MachineView(bet=BET)

    def play(self, page: Page, then: Callable[[], object]) -> None:
        """Deal, hold a card, or draw."""
        if page.key.isdecimal():
            self._view = self._view._replace(held=self._view.held | [*Hold][int(page.key) - 1])
            then()
            return
        if page.cards:  # The last hand's cards go back anywhere, so this one's are put on top.
            self.sitting.game.shuffle_if_due()
            self.sitting.game.deck.move_to_top(page.cards)
        steps = self.deal() if page.cards else self.sitting.act(self._view.held)
        show = partial(setattr, self, "_view")
        self.film([*_shots(steps, show), Shot(partial(show, steps[-1].view), _BEATS_TO_TURN)], then)

    def scene(self) -> MachineScene:
        """The hand as far as it has been shown."""
        game, view = self.sitting.game, self._view
        status = Span(view.verdict.upper(), "chip bold") if view.paid else f"Your bet is {BET}."
        return MachineScene(game.paytable, view, status, can_hold=game.actor is not None)


class VideoPokerScreen(TableScreen[VideoPokerGame, MachineScene]):
    """Bet, hold and draw."""

    help_pages, lesson = HELP, VideoPokerLesson
    lay_out = staticmethod(lay_machine)

    def __init__(self, sitting: Sitting[VideoPokerGame]) -> None:
        super().__init__(sitting)
        self._paytable, self._view = sitting.game.paytable, MachineView()
        self._is_holding = self._was_asked = False
        self._review: list[Span] = []
        self.app.think(partial(pays_by_ranks, self._paytable), id)  # Ready for the first hand.

    def prepare(self, *, shuffled: bool) -> None:
        """Turn the cards over."""
        self._view, self._review, self._was_asked = MachineView(), [], False

    def deal(self) -> None:
        """Turn five cards up, and wait for the hold."""
        steps = self.sitting.start_round()
        self._view = MachineView(bet=steps[0].view.bet)
        self.film(_shots(steps, self._show), partial(setattr, self, "_is_holding", True))

    def verdict(self) -> str:
        """What the hand makes, and its pay."""
        return self._view.verdict

    def special_moment(self) -> Moment | None:
        """A royal, or another rare hand."""
        made = self.game.view().made
        if made is HandRank.ROYAL_FLUSH:
            return _ROYAL
        if made is None or self._paytable.pays.get(made, 0) < _RARE_FROM:
            return None
        return Moment(banner_for(made), "red", ("crown", "white"))

    def coach_changed(self, meaning: str) -> None:
        """What the new setting means takes the place of the last review."""
        super().coach_changed(meaning)
        self._review = []

    def commands(self) -> list[Command]:
        """The holds or the bet, and the coach's keys."""
        ask = Command("a", "Ask the coach", self._ask, in_bar=self._is_holding)
        if not self._is_holding:
            return [*super().commands(), ask, self.coach.command()]
        return [
            *voice.hold_keys(self._toggle),
            Command("enter", "Draw", self._draw, commits=True),
            ask,
            self.coach.command(),
            Command("escape", "Leave", self._ask_to_leave),
        ]

    def accepted(self) -> str:
        """While a hand is in play, say how to hold cards."""
        holding = "Press 1 to 5 to hold or release a card, and Enter to draw."
        return holding if self._is_holding else super().accepted()

    def details(self) -> tuple[Line, Line]:
        """The machine and the account."""
        about = self._paytable.title
        return about, account_line(self.counted_guests(), self.app.size.width - len(about) - 17)

    def notices(self) -> list[Line]:
        """The news, or else what the coach has to say of a mistake."""
        if self.notice or not self._review or self.phase is not Phase.OVER:
            return super().notices()
        return [[Span("Coach", "gold bold"), Span(": "), *self._review]]

    def guide(self) -> list[str]:
        """A first hand, step by step."""
        if not self.is_first_round:
            return []
        if self._is_advising:
            return ["These are the best cards to hold, and what each choice pays on average."]
        lines = {
            Phase.BETTING: ["Type a bet, and press Enter to be dealt five cards."],
            Phase.DEALING: [
                "To hold a card is to keep it. The draw replaces all the others, once.",
                "Try to end with one of the hands at the top. The help (?) explains them.",
            ],
            Phase.OVER: [
                "Only your final five cards count. The prizes at the top include your bet."
            ],
        }
        return lines.get(self.phase, [])

    def prompt(self) -> Line:
        """The hold, or else the table's own."""
        if not self._is_holding:
            return super().prompt()
        drawn = 5 - self._view.held.bit_count()
        keys = Span("1", "gold bold"), Span(" to "), Span("5", "gold bold")
        words = f"draws {counted(drawn, 'new card')}" if drawn else "keeps all five"
        return ["Press ", *keys, " to hold or release a card. ", *key_hint("enter", words), "."]

    def scene(self) -> MachineScene:
        """The hand as far as it has been shown, or the pays for the bet that is being typed."""
        paytable, view = self._paytable, self._view
        if self.sitting.bettor:
            share = f"{paytable.perfect_return:.2%}"
            return MachineScene(
                paytable,
                MachineView(bet=self.entry.wager.amount),
                "Click on the chips, or type your bet.",
                add_chip=self.entry.add_chip,
                footnote=f"Aim for a hand listed above. Perfect play gets back {share} on average.",
            )
        advice: list[Line] = []
        if self._is_advising:
            advice = voice.best_holds(paytable, self.game.dealt, view.bet, self.app.look())
        return MachineScene(
            paytable,
            view,
            self._status(),
            self._is_holding,
            moment=self.moment,
            advice=advice,
            banner="NO WIN" if self.phase is Phase.OVER else "",
        )

    @property
    def _is_advising(self) -> bool:
        return self._is_holding and (self._was_asked or self.coach.level == "hints")

    def _status(self) -> Line:
        """The pay as it counts up, or what the cards make so far, or else the bet."""
        made, paid = self._view.made, self._view.paid
        if paid:
            share = eased(self.playback.progress) if self.manner is Manner.PAY else 1
            so_far = Money.dollars(round(paid.cents // 100 * share)) if share < 1 else paid
            return Span(f"{str(made).upper()} PAYS {so_far}", "chip bold")
        if made and made in self._paytable.pays:
            return [Span(str(made), "chip bold"), f": {MEANINGS[made]}"]
        return f"Your bet is {self._view.bet}."

    def _show(self, view: MachineView) -> None:
        self._view = view

    def _toggle(self, card: Hold) -> None:
        self._view = self._view._replace(held=self._view.held ^ card)

    def _draw(self) -> None:
        hold, look = self._view.held, self.app.look()
        judgement = judge(self._paytable, self.game.dealt, hold)
        steps, self._is_holding = self.sitting.act(hold), False
        self.notice = ""
        if self.coach.level != "off" and not judgement.is_right:
            self._review = voice.review(self._paytable, judgement, self._view.bet, look)
        payout = self.payout(partial(self._show, steps[-1].view))
        if steps[-1].view.made is HandRank.ROYAL_FLUSH:
            payout = payout._replace(beats=6.2)
        self.film([*_shots(steps, self._show), payout], lambda: None)

    def _ask(self) -> None:
        if not self._is_holding:
            raise Refusal("The coach can be asked once you have a hand to play.")
        self._was_asked = True

    def _ask_to_leave(self) -> None:
        question = "Leave now? The coach will finish this hand for you, and you keep any win."
        self.confirm(question, "Draw and leave", "Keep playing", self._settle)

    def _settle(self) -> None:
        self.sitting.leave()
        self.leave()


enter = entrance(VIDEO_POKER, VideoPokerScreen, one_will_do=True)
