"""The Blackjack table."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from math import inf

from casino_tui.errors import Refusal
from casino_tui.games.blackjack import BlackjackGame, Move, TableView
from casino_tui.games.blackjack.coach import Decision
from casino_tui.games.blackjack.counting import running_count, true_count
from casino_tui.games.blackjack.info import BLACKJACK, COACH
from casino_tui.games.blackjack.rules import Holding, Verdict, cut_card
from casino_tui.games.blackjack.views import HandView, SeatView
from casino_tui.money import ZERO
from casino_tui.play.game_table import GameTable
from casino_tui.play.table import Guest
from casino_tui.player import Player, name_key
from casino_tui.rounds import Dealt, Moved, Step, Turned
from casino_tui.ui.games.blackjack import HELP
from casino_tui.ui.games.blackjack.art import lay_table
from casino_tui.ui.games.blackjack.chart import ChartScreen
from casino_tui.ui.games.blackjack.coach_voice import MOVE_KEYS, CoachVoice
from casino_tui.ui.games.blackjack.labels import Scene, Spot, pair_words
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.cloth import Shape
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.kit.confirmation import Confirmation
from casino_tui.ui.kit.host import Host
from casino_tui.ui.kit.text import Line, Span, cut, joined, key_hint, net_span, signed, width_of
from casino_tui.ui.table.captions import account_line
from casino_tui.ui.table.furniture import Shoe
from casino_tui.ui.table.moments import Moment
from casino_tui.ui.table.motion import Layout, Manner
from casino_tui.ui.table.moving import Shot
from casino_tui.ui.table.screen import LONGEST_LONE_ROUND, TableScreen
from casino_tui.ui.table.seating import SeatingScreen
from casino_tui.words import counted

_HALF_MOON, _FULL_TABLE = Shape(0.2, 0.44), Shape(0.07, 0.16)
_BLACKJACK = Moment("BLACKJACK", "ink", ("crown", "logo0", "brass"), letters="crown")
_OPENING_BEATS = 4.75


def enter(app: Host, names: Sequence[str]) -> None:
    """Seat the named players, or ask for names."""

    def sit(players: Sequence[Player], news: str = "") -> None:
        BlackjackScreen(app.casino.open_table(BLACKJACK)).start(players, news)

    if names:
        sit(*app.casino.cashier.admit_all(names))
    else:
        app.open(SeatingScreen(BLACKJACK, HELP, sit))


class BlackjackScreen(TableScreen[BlackjackGame, Scene]):
    """Bet, then play each hand in turn."""

    help_pages = HELP

    def __init__(self, table: GameTable[BlackjackGame]) -> None:
        super().__init__(table)
        self._view = table.game.view()
        self._is_bare = True
        """Whether the felt shows the betting spots, and no round."""
        self._decision: Decision | None = None
        self._voice = CoachVoice(self.app, str(self.casino.options.choices[COACH.name]))
        self._shows_count = False

    def prepare(self, *, shuffled: bool) -> None:
        """Clear the felt for new bets, and tell of a shuffle."""
        self._is_bare = self.table.bettor is not None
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
        steps = self.table.start_round()
        sweep = Shot(partial(self._show, _before_the_deal(steps[0].view)), 0.75, Manner.MOVE)
        self._show_steps(steps, self.guests[-1].name, [sweep])

    def special_moment(self) -> Moment | None:
        """A blackjack that is paid as one."""
        hands = (hand for seat in self.game.view().seats for hand in seat.hands)
        return _BLACKJACK if any(hand.verdict is Verdict.BLACKJACK for hand in hands) else None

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
        return about, account_line(self.counted_guests(), self.app.size.width - len(about) - 15)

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
            pair = pair_words(hands[turn[1]])
            holding = f"a {pair}" if pair else hands[turn[1]].status
            question = f"{which}: {holding} against {up}. Your move?"
        name = cut(decision.name, self.app.size.width - len(question) - 1)
        return [Span(name, "gold bold"), question]

    def table_shape(self) -> Shape:
        """A half moon, filled out when the seats need its corners."""
        return _HALF_MOON if self.app.size.width >= 30 * len(self.guests) else _FULL_TABLE

    def scene(self) -> Scene:
        """The round as far as it has been shown, or the bets."""
        view, decks = self._view, self.game.rules.decks
        return Scene(
            self.game.rules,
            HandView() if self._is_bare else view.dealer,
            view.hole_is_hidden and not self._is_bare,
            [self._spot(guest) for guest in self.counted_guests()],
            Shoe(52 * decks, view.cards_left, cut_card(decks)),
            self.entry.add_chip if self._is_bare else None,
            self.moment,
        )

    def lay_out(self, canvas: Canvas, scene: Scene) -> Layout:
        """The coach's keys along the dealer's edge, and under them the table."""
        self._draw_edge(canvas.part(0, 0, canvas.width, 1))
        return lay_table(canvas.part(0, 1), scene) if scene.spots else Layout()

    def _draw_edge(self, canvas: Canvas) -> None:
        canvas.fill("text on floor")
        hints = {"c": f"Coach: {self._voice.setting}", "a": "Ask", "v": "Chart"}
        end = canvas.write(1, 0, joined((key_hint(*hint, "dim") for hint in hints.items()), "   "))
        running = running_count(self._view.unseen)
        true = true_count(running, sum(self._view.unseen))
        words = f"Running count {signed(running)}, true {signed(true)}"
        count = key_hint("k", *((words, "text") if self._shows_count else ("Count", "dim")))
        canvas.right(0, [*count, " "])
        room, latest = canvas.width - end - width_of(count) - 8, [Span("Latest rounds", "dim")]
        for net in self.recent:
            if width_of(longer := [*latest, Span("  "), net_span(net)]) > room:
                break
            latest = longer
        if len(latest) > 1 and canvas.width >= 100:
            canvas.write(end + 4, 0, latest)

    def _spot(self, guest: Guest) -> Spot:
        balance, view = guest.player.balance, self._view
        for index, seat in enumerate(() if self._is_bare else view.seats):
            if name_key(seat.name) == guest.key:
                is_turn = view.turn is not None and view.turn[0] == index
                return Spot(seat, balance, view.turn[1] if view.turn and is_turn else None)
        wager, bettor = self.table.wagers.get(guest.key), self.table.bettor
        is_turn = bettor is not None and bettor.key == guest.key
        stake = self.entry.amount if is_turn else wager.amount if wager else ZERO
        hand = HandView(status=self.seat_note(guest), stake=stake)
        return Spot(SeatView(guest.name, (hand,)), balance, 0 if is_turn else None)

    def _play(self, move: Move) -> None:
        decision = self._decision
        assert decision is not None
        if decision.is_insurance and move not in decision.moves:
            raise Refusal("Answer Y or N to the offer first.")
        steps = self.table.act(move)
        self.notice = ""
        self._voice.moved(decision, move, named=len(self.guests) > 1)
        self._show_steps(steps, decision.name)

    def _show_steps(
        self, steps: Sequence[Step[TableView]], last_actor: str, opening: Sequence[Shot] = ()
    ) -> None:
        self._decision = None
        shots, end = list(opening), partial(self._show, steps[-1].view)
        for step in steps:
            if isinstance(step.event, Dealt | Turned):
                shots.append(Shot(partial(self._show, step.view)))
            elif isinstance(step.event, Moved) and step.event.move in (Move.SPLIT, Move.DOUBLE):
                shots.append(Shot(partial(self._show, step.view), 1.25))
        if self.game.turn is None:
            shots.append(self.payout(end))

        def rest() -> None:
            end()
            self._rest(last_actor)

        beats = LONGEST_LONE_ROUND - (0 if opening else _OPENING_BEATS)
        self.film(shots, rest, within=beats if len(self.guests) == 1 else inf)

    def _show(self, view: TableView) -> None:
        self._view, self._is_bare = view, False

    def _rest(self, last_actor: str) -> None:
        self._decision = Decision.at(self.game) if self.game.turn else None
        self._voice.attend(self._decision)
        if self._decision and name_key(self._decision.name) != name_key(last_actor):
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
        self.show_result()
        self.leave()


def _before_the_deal(first: TableView) -> TableView:
    """A round's first view, without its one card."""
    seats = (SeatView(seat.name, (HandView(stake=seat.hands[0].stake),)) for seat in first.seats)
    return replace(first, seats=tuple(seats), cards_left=first.cards_left + 1)
