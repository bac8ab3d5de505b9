"""The Blackjack table."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from casino_tui.errors import Refusal
from casino_tui.games.blackjack import Move, TableView
from casino_tui.games.blackjack.counting import running_count, true_count
from casino_tui.games.blackjack.hand import HALF
from casino_tui.games.blackjack.views import HandView, SeatView
from casino_tui.money import ZERO
from casino_tui.play.blackjack_table import BlackjackTable
from casino_tui.play.coach import Decision
from casino_tui.play.table import Guest
from casino_tui.player import Player, name_key
from casino_tui.ui.art.blackjack import draw_table
from casino_tui.ui.art.blackjack_labels import Scene, Spot
from casino_tui.ui.art.canvas import Canvas
from casino_tui.ui.art.text import Line, Span, cut, joined, key_hint, signed
from casino_tui.ui.commands import Command
from casino_tui.ui.screens.chart import ChartScreen
from casino_tui.ui.screens.seating import SeatingScreen
from casino_tui.ui.screens.table import Phase, TableScreen
from casino_tui.ui.widgets.coach_voice import MOVE_KEYS, CoachVoice
from casino_tui.words import counted

if TYPE_CHECKING:
    from casino_tui.ui.app import CasinoApp


def enter(app: CasinoApp, names: Sequence[str]) -> None:
    """Seat the named players, or ask for names."""

    def sit(players: Sequence[Player], news: str = "") -> None:
        BlackjackScreen(app.casino.open_blackjack()).start(players, news)

    if names:
        sit(*app.casino.cashier.admit_all(names))
    else:
        app.open(SeatingScreen("blackjack", sit))


class BlackjackScreen(TableScreen[BlackjackTable]):
    """Bet, then play each hand in turn."""

    def __init__(self, table: BlackjackTable) -> None:
        super().__init__(table)
        self._view = table.game.view()
        self._decision: Decision | None = None
        self._voice = CoachVoice(self.app, table.coach, self.casino.options.current.coach)
        self._shows_count = False
        self._asks_to_leave = False

    def prepare(self) -> None:
        """Keep the last result in view, and shuffle if it is time to."""
        if self.table.bettor:
            self.notice = "Last round: " + "".join(span.text for span in self.result_line())
        if self.table.game.shuffle_if_due():
            self.notice = f"{self.notice} The shoe is shuffled.".strip()
            self._view = self.table.game.view()

    def deal(self) -> None:
        """Deal, unless everyone sits out."""
        if not any(self.table.wagers.values()):
            self.table.open_betting()
            self.notice = "Nobody has bet, so no cards are dealt."
            self.next_bettor(passing=len(self.guests) > 1)
            return
        self._voice.new_round()
        self._show_steps(self.table.deal(), last_actor=self.guests[-1].name)

    def verdict(self) -> str:
        """A lone player's reasons, or the dealer's result."""
        seats, dealer = self._view.seats, self._view.dealer
        if len(self.guests) == 1 and len(seats[0].hands) == 1:
            net = seats[0].insurance_net
            insurance = f". Insurance {'wins' if net > ZERO else 'loses'} {abs(net)}" if net else ""
            return seats[0].hands[0].status + insurance
        if dealer.status == "Blackjack":
            return "Dealer has blackjack"
        return "Dealer busts" if dealer.total > 21 else f"Dealer has {dealer.total}"

    def accuracy(self) -> Callable[[str], str]:
        """Each seat's accuracy, as soon as the coach has caught up."""
        coach = self.table.coach
        self.app.think(coach.catch_up, lambda _: None)
        return lambda name: "…" if coach.is_behind else str(coach.accuracy(name))

    def parting_remark(self) -> str:
        """A lone player's accuracy, if the coach has been watching."""
        coach = self.table.coach
        for _, guest in self.table.standings():
            if not coach.is_behind and coach.accuracy(guest.name).made:
                return f"Accuracy: {coach.accuracy(guest.name)}."
        return ""

    def commands(self) -> list[Command]:
        """The moves or the bets, and the coach's keys."""
        if self._asks_to_leave:
            stay = Command(
                "n", "Keep playing", partial(self._ask_to_leave, False), also=("escape",)
            )
            return [Command("y", "Stand and leave", self._stand_and_leave), stay]
        commands = super().commands()
        if decision := self._decision:
            commands = [
                Command(
                    MOVE_KEYS[move],
                    decision.label(move) if move in decision.moves else "",
                    partial(self._play, move),
                    commits=True,
                )
                for move in MOVE_KEYS
            ]
            commands.append(Command("escape", "Leave", partial(self._ask_to_leave, True)))
        return [
            *commands,
            Command("a", "", self._voice.ask),
            Command("c", "", self._voice.cycle),
            Command("k", "", self._toggle_count),
            Command("v", "", self._view_chart),
        ]

    def details(self) -> tuple[Line, Line]:
        """The shoe and the account."""
        about = f"{counted(self.table.game.rules.decks, 'deck')} · {self._view.cards_left} left"
        return about, self.account_line(self.app.size.width - len(about) - 15)

    def notices(self) -> list[Line]:
        """The news, and what the coach has to say."""
        return [self.notice, *self._voice.lines()]

    def prompt(self) -> Line:
        """The decision that is open."""
        if self._asks_to_leave:
            return Span("Leave now? Every open hand stands, and the round is settled.", "gold bold")
        decision, turn = self._decision, self._view.turn
        if decision is None or turn is None:
            return super().prompt()
        hands = self._view.seats[turn[0]].hands
        if decision.is_even_money:
            question = f", take even money, {decision.stake}, for your blackjack?"
        elif decision.is_insurance:
            question = f", insurance for {decision.stake * HALF}? It pays 2 to 1."
        else:
            which = f", hand {turn[1] + 1} of {len(hands)}" * (len(hands) > 1)
            up = "an ace" if decision.up == 1 else decision.up
            question = f"{which}: {hands[turn[1]].status} against {up}. Your move?"
        name = cut(decision.name, self.app.size.width - len(question) - 1)
        return [Span(name, "gold bold"), question]

    def draw(self, canvas: Canvas) -> None:
        """The coach's keys, and under them the table."""
        view, is_betting = self._view, self.phase is Phase.BETTING
        self._draw_coach_keys(canvas.part(1, 0, canvas.width - 2, 1))
        dealer = HandView() if is_betting else view.dealer
        spots = [self._spot(guest) for guest in self.guests]
        if spots:
            scene = Scene(
                self.table.game.rules,
                dealer,
                view.hole_is_hidden,
                spots,
                view.cards_left,
                [*self.recent],
            )
            draw_table(canvas.part(0, 1), scene)

    def _draw_coach_keys(self, canvas: Canvas) -> None:
        hints = {"c": f"Coach: {self._voice.setting}", "a": "Ask", "v": "Chart"}
        canvas.write(0, 0, joined((key_hint(*hint, "dim") for hint in hints.items()), "   "))
        running = running_count(self._view.unseen)
        true = true_count(running, sum(self._view.unseen))
        count = f"Running count {signed(running)}, true {signed(true)}"
        canvas.right(
            0, key_hint("k", *((count, "text") if self._shows_count else ("Count", "dim")))
        )

    def _spot(self, guest: Guest) -> Spot:
        balance, view = guest.player.balance, self._view
        if self.phase is not Phase.BETTING:
            for index, seat in enumerate(view.seats):
                if name_key(seat.name) == guest.key:
                    is_turn = view.turn is not None and view.turn[0] == index
                    return Spot(seat, balance, view.turn[1] if view.turn and is_turn else None)
        wager, bettor = self.table.wagers.get(guest.key), self.table.bettor
        hand = HandView(status=self.seat_note(guest), stake=wager.amount if wager else ZERO)
        is_turn = bettor is not None and bettor.key == guest.key
        return Spot(SeatView(guest.name, (hand,)), balance, 0 if is_turn else None)

    def _play(self, move: Move) -> None:
        decision = self._decision
        assert decision is not None
        if decision.is_insurance and move not in decision.moves:
            raise Refusal("Answer Y or N to the offer first.")
        steps = self.table.play(move)
        self.notice = ""
        self._voice.moved(decision, move, named=len(self.guests) > 1)
        self._show_steps(steps, decision.name)

    def _show_steps(self, views: Sequence[TableView], last_actor: str) -> None:
        self._decision = None
        *steps, last = (partial(self._show, view) for view in views)

        def rest() -> None:
            last()
            self._rest(last_actor)

        # A single step is no animation: it must not swallow a quick second hit.
        self.play_back(steps, rest)

    def _show(self, view: TableView) -> None:
        self._view = view

    def _rest(self, last_actor: str) -> None:
        self._decision = self.table.decision()
        self._voice.attend(self._decision)
        if self._decision is None:
            self.show_result(self.table.game.result or ())
            return
        self.phase = Phase.PLAYING
        if name_key(self._decision.name) != name_key(last_actor):
            self.pass_the_turn()

    def _toggle_count(self) -> None:
        self._shows_count = not self._shows_count

    def _view_chart(self) -> None:
        decision = self._decision
        place = (decision.row, decision.up) if decision and decision.row else None
        self.app.open(ChartScreen(self.table.game.rules, place))

    def _ask_to_leave(self, asking: bool) -> None:
        self._asks_to_leave = asking

    def _stand_and_leave(self) -> None:
        self._asks_to_leave = False
        self.table.leave()
        self._show(self.table.game.view())
        self._rest("")
        self.leave()
