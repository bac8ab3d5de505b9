"""The Blackjack table, and its lesson."""

from asyncio import Future
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from math import inf
from pathlib import Path

from casino_tui.cards import count_points
from casino_tui.errors import Refusal
from casino_tui.games.blackjack import BlackjackGame, Move, TableView
from casino_tui.games.blackjack.bets import PAYS, side_bet_edge
from casino_tui.games.blackjack.chart import UP_CARDS
from casino_tui.games.blackjack.coach import Decision, chart_column
from casino_tui.games.blackjack.computer import COMPUTERS_BET, by_the_chart
from casino_tui.games.blackjack.counting import running_count, shown_true_count
from casino_tui.games.blackjack.hand import HandView, SeatView, Verdict
from casino_tui.games.blackjack.house_edges import full_shoe_edge, known_edge
from casino_tui.games.blackjack.info import BLACKJACK, COMPUTERS, TABLES, rules_for
from casino_tui.games.blackjack.screens import HELP
from casino_tui.games.blackjack.screens.art import FULL_TABLE, HALF_MOON, lay_table
from casino_tui.games.blackjack.screens.chart import ChartScreen
from casino_tui.games.blackjack.screens.coach_voice import MOVE_KEYS, CoachVoice, move_keys
from casino_tui.games.blackjack.screens.scene import (
    BlackjackPlace,
    BlackjackScene,
    before_the_deal,
    playing_seats,
    shoe_of,
    shots_of,
    waiting_seat,
)
from casino_tui.games.blackjack.screens.wording import question, terms_in_view, verdict
from casino_tui.option import Choices
from casino_tui.play.betting import Phase
from casino_tui.play.seats import Computer, Fillers, Wager
from casino_tui.play.sitting import Sitting
from casino_tui.player import name_key
from casino_tui.rounds import Step
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.kit.host import Host
from casino_tui.ui.kit.room import Shape
from casino_tui.ui.kit.text import Line, width_of
from casino_tui.ui.table import tables
from casino_tui.ui.table.captions import account_line, who
from casino_tui.ui.table.chips import edge_words
from casino_tui.ui.table.first_game import BET, FirstGameScreen, Page
from casino_tui.ui.table.moments import Moment
from casino_tui.ui.table.motion import Manner
from casino_tui.ui.table.moving import Shot
from casino_tui.ui.table.screen import LONGEST_LONE_ROUND, TableScreen, entrance
from casino_tui.words import signed


class Prices:
    """Works a hand's edge out off the main thread, and has none to give until then."""

    def __init__(self, app: Host, game: BlackjackGame, *, is_counting: bool = False) -> None:
        self._app, self._game, self.is_counting = app, game, is_counting
        self._fresh = {spot: game.house_edge(spot) for spot in PAYS}
        self._work: Future[float | None] | None = None
        if known_edge(game.rules) is None:
            app.think(partial(full_shoe_edge, game.rules), id, long=True)
        self.look_at_the_shoe()

    def look_at_the_shoe(self) -> None:
        """Call this only between rounds, so that no card is given away."""
        self._cards = self._game.next_cards
        self._work_it_out()

    def toggle(self) -> None:
        """Show or hide the count."""
        self.is_counting = not self.is_counting
        self._work_it_out()

    def edge(self, spot: str) -> float | None:
        """A spot's edge, if it is known."""
        if self._is_fresh:
            return self._fresh[spot] if spot in PAYS else known_edge(self._game.rules)
        return self._left.get(spot if spot in PAYS else "hand")

    def main_edge(self) -> str:
        """The house edge of a hand, in words."""
        is_unknown = not self._is_fresh and self._left.get("hand", 0) is None
        return f"house edge {'unknown' if is_unknown else edge_words(self.edge('hand'))}"

    @property
    def _is_fresh(self) -> bool:
        return not self.is_counting or len(self._cards) == 52 * self._game.rules.decks

    def _work_it_out(self) -> None:
        if self._work:
            self._work.cancel()
        self._left: dict[str, float | None] = {}
        if self._is_fresh:
            return
        self._left |= {spot: float(side_bet_edge(spot, self._cards)) for spot in PAYS}
        rules, shoe = self._game.rules, count_points(self._cards)

        def hands_edge() -> float | None:
            from casino_tui.games.blackjack.engine import house_edge

            with suppress(Refusal):
                return house_edge(rules, shoe)
            return None

        self._work = self._app.think(hands_edge, partial(self._left.__setitem__, "hand"), long=True)


_BLACKJACK = Moment("BLACKJACK", "ink", ("crown", "logo0", "brass"), letters="crown")
_OPENING_BEATS = 4.75


_MOVES = {key: move for move, key in MOVE_KEYS.items()}


class BlackjackLesson(FirstGameScreen[BlackjackGame, BlackjackScene]):
    """Six hands under the usual rules: stand, hit, an ace, double, split and a blackjack."""

    shape = HALF_MOON
    help_pages = HELP
    lay_out = staticmethod(lay_table)

    def __init__(self) -> None:
        super().__init__(BLACKJACK, {}, Path(__file__).with_name("first_game.txt"))
        self._view: TableView | None = None

    def play(self, page: Page, then: Callable[[], object]) -> None:
        """Deal, or make a move."""
        show = partial(setattr, self, "_view")
        steps = self.deal() if page.cards else self.sitting.act(_MOVES[page.key])
        sweep = [Shot(partial(show, before_the_deal(steps[0].view)), 1, Manner.MOVE)]
        last = Shot(partial(show, steps[-1].view), 0 if self.sitting.game.turn else 2, Manner.PAY)
        self.film([*(sweep if page.cards else ()), *shots_of(steps, show), last], then)

    def scene(self) -> BlackjackScene:
        """The round as far as it has been shown, or the first bet."""
        view, rules = self._view, self.sitting.game.rules
        shoe = shoe_of(rules, 52 * rules.decks)
        if view is None:
            seat = waiting_seat(self.guest, Wager(BET), "", is_turn=True)
            return BlackjackScene(rules, HandView(), False, [seat], shoe, is_bare=True)
        seats = playing_seats(view, [self.guest])
        return BlackjackScene(rules, view.dealer, view.hole_is_hidden, seats, shoe)


class BlackjackScreen(TableScreen[BlackjackGame, BlackjackScene]):
    """Bet, then play each hand in turn."""

    help_pages, lesson = HELP, BlackjackLesson
    lay_out = staticmethod(lay_table)

    def __init__(self, sitting: Sitting[BlackjackGame]) -> None:
        super().__init__(sitting)
        self._view = sitting.game.view()
        self._is_bare = True
        """Whether the felt shows the betting spots, and no round."""
        self._decision: Decision | None = None
        self._yet_to_be_offered: set[int] = set()
        """Under an ace, the people's seats that have not been offered insurance."""
        self._voice = CoachVoice(self.app, self.coach, lambda: self._prices.is_counting)
        self._most_computers = int(self.casino.options.choices[COMPUTERS.name])
        self._prices = Prices(self.app, self.game)
        self._learn_the_chart()

    @staticmethod
    def fillers_for(choices: Choices) -> Fillers:
        """Computers fill as many free seats as the options say."""
        computer = Computer(partial(by_the_chart, rules_for(choices)), Wager(COMPUTERS_BET))
        return Fillers(computer, int(choices[COMPUTERS.name]))

    def prepare(self, *, shuffled: bool) -> None:
        """Clear the felt for new bets, and tell of a shuffle."""
        self._is_bare = self.sitting.bettor is not None
        if shuffled:
            self.notice = "The cards have been shuffled."
            self._view = self.game.view()

    def deal(self) -> None:
        """Deal to the people and the computers."""
        self._voice.new_round()
        steps = self.sitting.start_round()
        view = steps[-1].view
        self._yet_to_be_offered = {
            index
            for index, seat in enumerate(view.seats)
            if view.dealer.cards[0].points == 1 and name_key(seat.name) in self.sitting.wagers
        }
        sweep = Shot(partial(self._show, before_the_deal(steps[0].view)), 0.75, Manner.MOVE)
        self._show_steps(steps, [sweep])

    def special_moment(self) -> Moment | None:
        """A person's blackjack that is paid as one."""
        people, seats = self.sitting.wagers, self.game.view().seats
        hands = (hand for seat in seats if name_key(seat.name) in people for hand in seat.hands)
        return _BLACKJACK if any(hand.verdict is Verdict.BLACKJACK for hand in hands) else None

    def verdict(self) -> str:
        """A lone player's reasons, or the dealer's result."""
        return verdict(self._view, self.guests[0].name if len(self.guests) == 1 else None)

    def spot_edge(self, spot: str) -> float | None:
        """A fresh shoe's, unless the count is shown."""
        return self._prices.edge(spot)

    def coach_changed(self, meaning: str) -> None:
        """Say what the setting means, unless a hint now shows that."""
        self._voice.setting_changed()
        self.notice = "" if self._decision and self.coach.level == "hints" else meaning

    def commands(self) -> list[Command]:
        """The moves or the bets, and the coach's keys."""
        commands, is_deciding = super().commands(), self._decision is not None
        if decision := self._decision:
            commands = move_keys(decision, self._play)
            commands.append(Command("escape", "Leave", self._ask_to_leave))
        count = "Hide the count" if self._prices.is_counting else "Show the count"
        between_rounds = self.phase in (Phase.BETTING, Phase.OVER)
        return [
            *commands,
            Command("a", "Ask the coach" if is_deciding else "", self._ask),
            Command(tables.KEY, "Tables" if between_rounds else "", self._compare_tables),
            self.coach.command(),
            Command("v", "Strategy chart", self._view_chart, in_bar=False),
            Command("k", count, self._toggle_the_count, in_bar=False),
        ]

    def details(self) -> tuple[Line, Line]:
        """The count while it is shown, and the account."""
        about, unseen = "", self._view.unseen
        if self._prices.is_counting:
            running, true = signed(running_count(unseen)), signed(shown_true_count(unseen))
            about = f"Running count {running}, true {true}"
        return about, account_line(self.counted_guests(), self.app.size.width - len(about) - 15)

    def notices(self) -> list[Line]:
        """The news or, with none, the coach or else the side bets."""
        is_on_the_felt = len(self.guests) == sum(len(s.hands) for s in self._view.seats) == 1
        side_bets = self.side_bets() if self.phase is Phase.OVER and not is_on_the_felt else ""
        messages = super().notices(), self._voice.lines(self.message_width), [side_bets]
        return next((lines for lines in messages if any(map(width_of, lines))), [])

    def prompt(self) -> Line:
        """The decision that is open."""
        if self._decision is None or self._view.turn is None:
            return super().prompt()
        return question(self._decision, self._view, self.app.size.width)

    def terms_in_view(self) -> list[str]:
        """The words of the decision, of the result or of the bet."""
        if self.phase is Phase.BETTING:
            return ["House edge", "Pays 3 to 2"]
        is_still = self._decision or self.phase is Phase.OVER
        return terms_in_view(self._view, self._decision) if is_still else []

    @property
    def shape(self) -> Shape:
        """A half moon, filled out when the seats need its corners."""
        seats = len(self.guests) + self._most_computers
        return HALF_MOON if self.app.size.width >= 30 * seats else FULL_TABLE

    def scene(self) -> BlackjackScene:
        """The round as far as it has been shown, or the bets."""
        view, rules = self._view, self.game.rules
        return BlackjackScene(
            rules,
            HandView() if self._is_bare else view.dealer,
            view.hole_is_hidden and not self._is_bare,
            self._waiting_seats() if self._is_bare else playing_seats(view, self.counted_guests()),
            shoe_of(rules, view.cards_left),
            self._shoes_figures(),
            self.rack() if self.sitting.bettor else None,
            self._is_bare,
            self.moment,
            self._prices.main_edge(),
        )

    def _shoes_figures(self) -> tuple[str, str]:
        if not self._prices.is_counting:
            return "", ""
        return f"{self._view.cards_left} cards", self._prices.main_edge().removeprefix("house ")

    def _ask(self) -> None:
        self._voice.ask()
        self.notice = ""

    def _toggle_the_count(self) -> None:
        self._prices.toggle()
        self._voice.attend(self._decision)

    def _waiting_seats(self) -> list[BlackjackPlace]:
        spots = [
            waiting_seat(g, self.wager_of(g), self.seat_note(g), is_turn=self.is_to_bet(g))
            for g in self.guests
        ]
        for each in self.sitting.fillers():
            hand = HandView(stake=each.stakes[0].amount)
            spots.append(BlackjackPlace(SeatView(each.player.name, (hand,)), None))
        return spots

    def _learn_the_chart(self) -> None:
        """Ahead of time, so that neither a ruling nor a computer's turn keeps anyone waiting."""
        for up in UP_CARDS:
            self.app.think(partial(chart_column, self.game.rules, up), id)

    def _play(self, move: Move) -> None:
        decision = self._decision
        assert decision is not None
        if decision.is_insurance and move not in decision.moves:
            raise Refusal("Answer Y or N to the offer first.")
        steps = self.sitting.act(move)
        self.notice = ""
        self.terms.move_on()
        self._voice.moved(decision, move, named=len(self.guests) > 1)
        self._show_steps(steps)

    def _show_steps(self, steps: Sequence[Step[TableView]], opening: Sequence[Shot] = ()) -> None:
        self._decision = None
        shots, end = [*opening, *shots_of(steps, self._show)], partial(self._show, steps[-1].view)
        if self.game.turn is None:
            shots.append(self.payout(end))

        def rest() -> None:
            end()
            self._rest()

        beats = LONGEST_LONE_ROUND - (0 if opening else _OPENING_BEATS)
        self.film(shots, rest, within=beats if len(steps[-1].view.seats) == 1 else inf)

    def _show(self, view: TableView) -> None:
        self._view, self._is_bare = view, False

    def _rest(self) -> None:
        self._decision = Decision.at(self.game) if self.game.turn else None
        self._voice.attend(self._decision)
        self._tell_who_cannot_insure()
        if self._decision is None:
            self._prices.look_at_the_shoe()

    def _tell_who_cannot_insure(self) -> None:
        if self.game.turn and self.game.offering_insurance:
            self._yet_to_be_offered.discard(self.game.turn[0])
        elif seats := sorted(self._yet_to_be_offered):
            names = who(list(dict.fromkeys(self._view.seats[index].name for index in seats)))
            words = f"{names} had too little left for insurance, so it was not offered."
            self.notice, self._yet_to_be_offered = f"{words} {self.notice}".strip(), set()

    def _compare_tables(self) -> None:
        if self._decision:
            raise Refusal("You can change tables once this round is over.")
        self.app.open(tables.TablesScreen(BLACKJACK, self._change_table))

    def _change_table(self, trouble: str) -> None:
        name = TABLES.name_of(self.casino.options.choices)
        self.change_rules(trouble, f"This is the {name} table, with freshly shuffled cards.")
        self._view, self._is_bare = self.game.view(), True
        self._prices = Prices(self.app, self.game, is_counting=self._prices.is_counting)
        self._learn_the_chart()

    def _view_chart(self) -> None:
        decision = self._decision
        place = (decision.row, decision.up) if decision and decision.row else None
        self.app.open(ChartScreen(self.game.rules, place))

    def _ask_to_leave(self) -> None:
        question = "Leave now? Every open hand stands, and the round is settled."
        self.confirm(question, "Stand and leave", "Keep playing", self._stand_and_leave)

    def _stand_and_leave(self) -> None:
        self.sitting.leave()
        self._yet_to_be_offered.clear()
        self._show(self.game.view())
        self._rest()
        self.show_result()
        self.leave()


enter = entrance(BLACKJACK, BlackjackScreen)
