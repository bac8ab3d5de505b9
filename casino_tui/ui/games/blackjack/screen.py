"""The Blackjack table."""

from collections.abc import Callable, Sequence
from functools import partial

from casino_tui.errors import Refusal
from casino_tui.games.blackjack import BlackjackGame, Move, TableView
from casino_tui.games.blackjack.coach import Decision
from casino_tui.games.blackjack.counting import running_count, true_count
from casino_tui.games.blackjack.game import views_after
from casino_tui.games.blackjack.info import BLACKJACK, COACH
from casino_tui.games.blackjack.rules import Holding
from casino_tui.games.blackjack.views import HandView, SeatView
from casino_tui.money import ZERO
from casino_tui.play.betting import Phase
from casino_tui.play.game_table import GameTable
from casino_tui.play.table import Guest
from casino_tui.player import Player, name_key
from casino_tui.ui.games.blackjack import HELP
from casino_tui.ui.games.blackjack.art import draw_table
from casino_tui.ui.games.blackjack.chart import ChartScreen
from casino_tui.ui.games.blackjack.coach_voice import MOVE_KEYS, CoachVoice
from casino_tui.ui.games.blackjack.labels import Scene, Spot
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.kit.confirmation import Confirmation
from casino_tui.ui.kit.host import Host
from casino_tui.ui.kit.text import Line, Span, cut, joined, key_hint, signed
from casino_tui.ui.table.captions import account_line
from casino_tui.ui.table.screen import TableScreen
from casino_tui.ui.table.seating import SeatingScreen
from casino_tui.words import counted


def enter(app: Host, names: Sequence[str]) -> None:
    """Seat the named players, or ask for names."""

    def sit(players: Sequence[Player], news: str = "") -> None:
        BlackjackScreen(app.casino.open_table(BLACKJACK)).start(players, news)

    if names:
        sit(*app.casino.cashier.admit_all(names))
    else:
        app.open(SeatingScreen(BLACKJACK, HELP, sit))


class BlackjackScreen(TableScreen[BlackjackGame]):
    """Bet, then play each hand in turn."""

    help_pages = HELP

    def __init__(self, table: GameTable[BlackjackGame]) -> None:
        super().__init__(table)
        self._view = table.game.view()
        self._decision: Decision | None = None
        self._voice = CoachVoice(self.app, str(self.casino.options.choices[COACH.name]))
        self._shows_count = False

    def prepare(self, *, shuffled: bool) -> None:
        """Keep the last result in view, and tell of a shuffle."""
        if self.table.bettor:
            self.notice = "Last round: " + "".join(span.text for span in self.result_line())
        if shuffled:
            self.notice = f"{self.notice} The shoe is shuffled.".strip()
            self._view = self.game.view()

    def deal(self) -> None:
        """Deal, unless everyone sits out."""
        if not any(self.table.wagers.values()):
            self.betting.end_round()
            self.notice = "Nobody has bet, so no cards are dealt."
            self.follow(self.betting.again(), passing=len(self.guests) > 1)
            return
        self._voice.new_round()
        self._show_steps(views_after(self.table.start_round()), last_actor=self.guests[-1].name)

    def verdict(self) -> str:
        """A lone player's reasons, or the dealer's result."""
        seats, dealer = self._view.seats, self._view.dealer
        if len(self.guests) == 1 and len(seats[0].hands) == 1:
            net = seats[0].insurance_net
            insurance = f". Insurance {'wins' if net > ZERO else 'loses'} {abs(net)}" if net else ""
            return seats[0].hands[0].status + insurance
        if dealer.holding is Holding.BLACKJACK:
            return "Dealer has blackjack"
        return "Dealer busts" if dealer.total > 21 else f"Dealer has {dealer.total}"

    def accuracy(self) -> Callable[[str], str]:
        """Each seat's accuracy, as soon as the coach has caught up."""
        coach = self._voice.coach
        self.app.think(coach.catch_up, lambda _: None)
        return lambda name: "…" if coach.is_behind else str(coach.accuracy(name))

    def parting_remark(self) -> str:
        """A lone player's accuracy, if the coach has been watching."""
        coach = self._voice.coach
        standings = self.table.standings()
        if not standings or coach.is_behind:
            return ""
        accuracy = coach.accuracy(standings[0][1].name)
        return f"Accuracy: {accuracy}." if accuracy.made else ""

    def commands(self) -> list[Command]:
        """The moves or the bets, and the coach's keys."""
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
            commands.append(Command("escape", "Leave", self._ask_to_leave))
        return [
            *commands,
            Command("a", "", self._voice.ask),
            Command("c", "", self._voice.cycle),
            Command("k", "", self._toggle_count),
            Command("v", "", self._view_chart),
        ]

    def details(self) -> tuple[Line, Line]:
        """The shoe and the account."""
        about = f"{counted(self.game.rules.decks, 'deck')} · {self._view.cards_left} left"
        return about, account_line(self.guests, self.app.size.width - len(about) - 15)

    def notices(self) -> list[Line]:
        """The news, and what the coach has to say."""
        return [self.notice, *self._voice.lines()]

    def prompt(self) -> Line:
        """The decision that is open."""
        decision, turn = self._decision, self._view.turn
        if decision is None or turn is None:
            return super().prompt()
        hands = self._view.seats[turn[0]].hands
        if decision.is_even_money:
            question = f", take even money, {decision.stake}, for your blackjack?"
        elif decision.is_insurance:
            question = f", insurance for {decision.insurance_price}? It pays 2 to 1."
        else:
            which = f", hand {turn[1] + 1} of {len(hands)}" if len(hands) > 1 else ""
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
                self.game.rules,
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
        steps = views_after(self.table.act(move))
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
        self._decision = Decision.at(self.game) if self.game.turn else None
        self._voice.attend(self._decision)
        if self._decision is None:
            self.show_result()
            return
        if name_key(self._decision.name) != name_key(last_actor):
            self.pass_the_turn()

    def _toggle_count(self) -> None:
        self._shows_count = not self._shows_count

    def _view_chart(self) -> None:
        decision = self._decision
        place = (decision.row, decision.up) if decision and decision.row else None
        self.app.open(ChartScreen(self.game.rules, place))

    def _ask_to_leave(self) -> None:
        question = "Leave now? Every open hand stands, and the round is settled."
        self.confirm(
            Confirmation(question, "Stand and leave", "Keep playing", self._stand_and_leave)
        )

    def _stand_and_leave(self) -> None:
        self.table.leave()
        self._show(self.game.view())
        self._rest("")
        self.leave()
