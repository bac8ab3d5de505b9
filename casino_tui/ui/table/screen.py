"""Any betting table, and the way to it. `Betting` decides what its keys lead to."""

from collections.abc import Callable, Sequence
from typing import Any, Generic

from casino_tui.errors import Refusal
from casino_tui.money import ZERO
from casino_tui.option import Choices
from casino_tui.play.betting import Betting, Phase, SideEffects
from casino_tui.play.seats import Fillers, Guest, Wager
from casino_tui.play.sitting import GameT, Sitting
from casino_tui.player import Outcome, Player, bad_bet, name_key
from casino_tui.rounds import GameInfo
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.kit.host import Entrance, Host
from casino_tui.ui.kit.screen import CasinoScreen
from casino_tui.ui.kit.text import Line, Span, width_of
from casino_tui.ui.table import bet_sheet, first_game
from casino_tui.ui.table.bet_entry import BetEntry, BettingScreen, Bettor
from casino_tui.ui.table.captions import Explainer, on_the_way, who, who_left, your_result
from casino_tui.ui.table.chips import Rack, rack_of
from casino_tui.ui.table.coach_setting import CoachSetting
from casino_tui.ui.table.moments import BIG_WIN, Moment, is_big_win
from casino_tui.ui.table.motion import Manner, eased
from casino_tui.ui.table.moving import SceneT, Shot
from casino_tui.ui.table.seating import SeatingScreen, ask_who_joins
from casino_tui.ui.table.standings import StandingsScreen

LONGEST_LONE_ROUND = 12
"""In beats: 2.4 seconds at normal speed."""


class TableScreen(BettingScreen[SceneT], Generic[GameT, SceneT]):
    """A betting table. A game adds its drawing, its `deal` and its own keys."""

    deals_to_nobody = False
    """Whether a round is dealt when everyone sits out."""
    lesson: type[CasinoScreen] | None = None
    """The screen of the game's lesson for newcomers, if it has one."""

    def __init__(self, sitting: Sitting[GameT]) -> None:
        super().__init__()
        self.sitting, self.game, self.heading = sitting, sitting.game, sitting.title
        self.betting = Betting(sitting, self.casino.lineup)
        self.guests: list[Guest] = []
        """The seats as they are shown: balances change only once the result is on the felt."""
        self.outcomes: Sequence[Outcome] = ()
        self.last_round = ""
        """How the last round ended, while the next bets are taken."""
        self.moment: Moment | None = None
        self.entry = BetEntry(self._limits, sitting.info.sides)
        self.coach = CoachSetting(self.casino.options, self.coach_changed)
        self.is_first_round = False
        """Whether someone here has never played this game, so that each step is explained."""
        self.terms = Explainer(self.help_pages)
        self._unpaid: list[Guest] = []

    # What a game fills in.

    @staticmethod
    def fillers_for(choices: Choices) -> Fillers | None:
        """The computers that fill free seats at this table, by the options."""
        return None

    def deal(self) -> None:
        """Deal to the bets that are placed."""
        raise NotImplementedError

    def prepare(self, *, shuffled: bool) -> None:
        """Get the felt ready for a new round."""

    def verdict(self) -> str:
        """The round's result, in words."""
        raise NotImplementedError

    def spot_edge(self, spot: str) -> float | None:
        """The house edge to print on an extra spot, once it is known."""
        return self.game.house_edge(spot)

    def coach_changed(self, meaning: str) -> None:
        """Hear that C has changed the coach's setting."""
        self.notice = meaning

    def special_moment(self) -> Moment | None:
        """What this game celebrates in the round that has just been decided."""
        return None

    def terms_in_view(self) -> list[str]:
        """The glossary's words that matter now, the most pressing first."""
        return []

    # The course of a round.

    @property
    def phase(self) -> Phase:
        """What the table waits for."""
        return self.betting.phase

    @property
    def takes_a_bet(self) -> bool:
        """While the table is betting."""
        return self.phase is Phase.BETTING

    def start(self, players: Sequence[Player], news: str = "") -> None:
        """Come to the front, seat the first players, and take bets."""
        self.app.open_game(self)
        self.notice = self.sitting.seat(players)
        self._welcome(players)
        if news:
            self.notice += f" {news} Press J to let them restart and join."
        elif self.is_first_round and self.lesson and width_of(self.notice) <= self.message_width:
            self.notice += (
                f"\nNew to {self.heading}? Press F for a two-minute lesson, for no money."
            )
        self.follow(self.betting.open())

    def follow(self, news: SideEffects, bet: str = "that bet") -> None:
        """Tell the news, and turn to the next bettor, the deal or the way out."""
        if news.bets_returned:
            self.complaint = (
                f"{who([player.name for player in news.bets_returned])} cannot afford {bet}."
            )
        if news.unseated:
            self.notice = who_left(news.unseated)
        self.guests = self.sitting.seated
        has_bets = any(self.sitting.wagers.values())
        if self.phase is Phase.DEALING and (has_bets or self.deals_to_nobody):
            self._deal_or_hand_back()
        elif self.phase is Phase.DEALING:
            self.betting.end_round()
            self.notice = "Nobody has bet, so no cards are dealt."
            self.follow(self.betting.again())
        elif self.phase is Phase.BETTING:
            guest = self._bettor
            self.entry.begin(Wager(guest.offered, guest.last_wager.side, guest.offered_extras))
        else:
            self.leave()

    def payout(self, change: Callable[[], object]) -> Shot:
        """The last shot of a round: the result is shown, and the chips change hands."""

        def pay() -> None:
            change()
            self.show_result()

        has_moment = self._moment_of_the_round() is not None
        has_winner = any(result.outcome.won for result in self.sitting.results)
        return Shot(pay, 4.5 if has_moment else 2 if has_winner else 1.25, Manner.PAY)

    def counted_guests(self) -> list[Guest]:
        """The guests, with their balances on the way while the chips are."""
        if self.manner is not Manner.PAY:
            return self.guests
        return on_the_way(self._unpaid, self.guests, eased(self.playback.progress))

    def show_result(self) -> None:
        """The round has been shown in full, so the balances may now change."""
        self.betting.end_round()
        self.app.has_shown_the_ending()
        self.outcomes = [result.outcome for result in self.sitting.results]
        self._unpaid, self.guests = self.guests, self.sitting.seated
        self.moment = self._moment_of_the_round()
        self.terms.move_on()
        if broke := [guest.name for guest in self.guests if guest.player.is_broke]:
            self.notice = f"{who(broke)} {'has' if len(broke) == 1 else 'have'} too little to bet."

    def result_line(self) -> list[Span]:
        """The verdict, and for a lone player what it means."""
        line = [Span(f"{self.verdict()}.", "text bold")]
        if len(self.guests) == 1 and self.outcomes:
            line.append(your_result(self.outcomes[0].net))
        return line

    def change_rules(self, trouble: str, words: str) -> None:
        """Deal from now on by the rules that the options have, and take new bets."""
        self.casino.change_rules(self.sitting)
        self.sitting.filled_by = self.fillers_for(self.casino.options.choices)
        self.game, self.moment = self.sitting.game, None
        self.notice, self.complaint = words, trouble
        self.follow(self.betting.start_over())

    def leave(self) -> None:
        """Go to the main menu, by way of the standings if several played."""
        standings = self.sitting.standings()
        if len(standings) > 1:
            self.app.open(StandingsScreen(self.sitting, self.help_pages))
        else:
            marks = (
                f"Accuracy: {guest.accuracy}." for _, guest in standings if guest.accuracy.made
            )
            self.app.go_home(self.sitting.went_broke, "".join(marks))

    def side_bets(self) -> Line:
        """A decided round's side bets, with what they came to once the result is shown."""
        bets = bet_sheet.bets_of(self.sitting.results, self.sitting.extra_spots)
        if self.phase is not Phase.OVER:
            bets = [bet._replace(net=None) for bet in bets]
        return bet_sheet.side_bets_line(bets, self.message_width, named=len(self.guests) > 1)

    def rack(self) -> Rack:
        """The bettor's chips and extra spots."""
        return rack_of(self.entry, self.spot_edge)

    def wager_of(self, guest: Guest) -> Wager | None:
        """What a guest has bet, or is typing."""
        return self.entry.wager if self.is_to_bet(guest) else self.sitting.wagers.get(guest.key)

    def is_to_bet(self, guest: Guest) -> bool:
        """Whether it is this guest's turn to bet."""
        return self.sitting.bettor is not None and self.sitting.bettor.key == guest.key

    def seat_note(self, guest: Guest) -> str:
        """What to say of a seat with no bet."""
        if guest.key in self.sitting.wagers:
            return "" if self.sitting.wagers[guest.key] else "sits out"
        return "to bet"

    @property
    def _bettor(self) -> Guest:
        assert self.sitting.bettor is not None
        return self.sitting.bettor

    def _limits(self) -> Bettor:
        return Bettor(self._bettor.name, self._bettor.player.largest_bet, self.sitting.extra_spots)

    def _deal_or_hand_back(self) -> None:
        try:
            self.deal()
        except Refusal as refusal:  # Another terminal has staked the same money this instant.
            self.betting.end_round()
            self.follow(self.betting.again())
            self.complaint = str(refusal)

    def _moment_of_the_round(self) -> Moment | None:
        balances = {guest.key: guest.player.balance for guest in self.sitting.seated}
        outcomes = (result.outcome for result in self.sitting.results)
        is_big = any(
            is_big_win(each.net, balances.get(name_key(each.name), ZERO)) for each in outcomes
        )
        return self.special_moment() or (BIG_WIN if is_big else None)

    def _welcome(self, players: Sequence[Player]) -> None:
        info = self.sitting.info
        self.is_first_round |= not all(self.casino.has_played(p.name, info) for p in players)
        self.terms.is_on |= self.is_first_round

    # The keys and the words.

    def commands(self) -> list[Command]:
        """The keys for betting, or for after a round."""
        is_group = len(self.guests) > 1
        where = "Standings" if len(self.sitting.standings()) > 1 else "Main menu"
        has_extras = any(wager and wager.extras for wager in self.sitting.wagers.values())
        sheet = Command(bet_sheet.KEY, "All bets", self._list_the_bets, in_bar=has_extras)
        if self.phase is Phase.OVER and self.betting.all_are_broke:
            others = (Command(key, "", self.leave) for key in "yn ")
            return [Command("enter", where, self.leave, also=("escape",)), *others, sheet]
        if self.phase is Phase.OVER:
            return [
                Command("y", "Play again", self.start_the_next_bet, also=("enter",)),
                Command(" ", "Same bets" if is_group else "Same bet", self._repeat, commits=True),
                sheet,
                *self._lesson_key(),
                Command("n", where, self.leave, also=("escape",)),
            ]
        if self.phase is not Phase.BETTING:
            return []
        is_last = len(self.sitting.wagers) == len(self.guests) - 1
        seating = [
            Command("j", "Join", lambda: ask_who_joins(self, self.sitting, self._join)),
            Command("o", "Sit out" if is_group else "", self._sit_out, waits=True),
            Command("l", "Leave seat" if is_group else "", self._give_up_seat, waits=True),
        ]
        return [
            Command("enter", "Deal" if is_last else "Bet", self._place_bet, commits=True),
            *self.entry.commands(),
            *(seating if self.sitting.most_seats > 1 else ()),
            *self._lesson_key(),
            Command("escape", where, self.leave),
        ]

    def take(self, key: str) -> bool:
        """Type the amount. After a round, a digit starts the next bet."""
        if key.isdecimal() and self.may_bet_again:
            return not self.start_the_next_bet() or self.entry.take(key)
        return self.phase is Phase.BETTING and self.entry.take(key)

    @property
    def may_bet_again(self) -> bool:
        """Whether a round is over, and someone can make another bet."""
        return self.phase is Phase.OVER and not self.betting.all_are_broke

    def start_the_next_bet(self) -> bool:
        """Go back to betting if a round is over, and say whether anyone is to bet now."""
        if self.phase is Phase.OVER:
            self._next_round(self.betting.again())
        return self.phase is Phase.BETTING

    def accepted(self) -> str:
        """What a bet takes, or the other keys."""
        return self.entry.accepted if self.phase is Phase.BETTING else super().accepted()

    def prompt(self) -> Line:
        """The bet being typed, or the result."""
        if self.phase is Phase.BETTING:
            return self.entry.prompt(self.app.size.width)
        if self.phase is not Phase.OVER:
            return Span("Dealing", "dim")
        if self.betting.all_are_broke:
            return self.result_line()
        question = " Play again?"
        # It waits for the chips, as until then a key would only skip them.
        return [
            *self.result_line(),
            Span(" " * len(question) if self.manner else question, "", "y"),
        ]

    def notices(self) -> list[Line]:
        """What the chosen extra spot pays, or else the news."""
        if self.phase is Phase.BETTING and (spot := self.entry.spot):
            return [[Span(spot.title, "gold bold"), f" {spot.pays}"]]
        news, _, offer = self.notice.partition("\n")
        return [news, Span(offer, "gold", first_game.KEY)]

    def guide(self) -> list[str]:
        """A newcomer is told what a new word means. Anyone else, how the last round ended."""
        recap = [self.last_round] if self.phase is Phase.BETTING and self.last_round else []
        return self.terms.explain(self.terms_in_view()) or recap

    def _lesson_key(self) -> list[Command]:
        if (lesson := self.lesson) is None:
            return []
        is_offered = self.is_first_round and self.phase is Phase.BETTING

        def take_the_lesson() -> None:
            self.notice = ""  # Or the offer would greet someone who has just finished.
            self.app.open(lesson())

        return [Command(first_game.KEY, "Lesson", take_the_lesson, in_bar=is_offered)]

    def _list_the_bets(self) -> None:
        bets = bet_sheet.bets_of(self.sitting.results, self.sitting.extra_spots)
        if not bets:
            raise Refusal("Nobody bet on this round.")
        self.app.open(bet_sheet.BetSheetScreen(bets, self.help_pages))

    def _repeat(self) -> None:
        self._next_round(self.betting.repeat(), "the same bet")

    def _next_round(self, news: SideEffects, bet: str = "that bet") -> None:
        self.is_first_round = False
        last = "".join(span.text for span in self.result_line())
        self.notice, self.moment, self.last_round = "", None, f"Last round: {last}"
        self.terms.move_on()
        self.prepare(shuffled=news.shuffled)
        self.follow(news, bet)

    def _place_bet(self) -> None:
        entry = self.entry
        if entry.at and not entry.wager.amount:
            entry.move_to(0)
            self.guests = self.sitting.seated
            raise Refusal(f"The main bet is required. {bad_bet(self._bettor.player)}")
        try:
            news = self.betting.place(entry.as_typed)
        except Refusal:
            entry.offer_again()
            self.guests = self.sitting.seated
            raise
        self._after_a_bet(news)

    def _sit_out(self) -> None:
        self._after_a_bet(self.betting.sit_out())

    def _after_a_bet(self, news: SideEffects) -> None:
        if self.phase is Phase.DEALING:
            self.notice = ""
            self.terms.move_on()
        self.follow(news)

    def _join(self, players: Sequence[Player]) -> None:
        self.notice, self.guests = self.betting.join(*players), self.sitting.seated
        self._welcome(players)

    def _give_up_seat(self) -> None:
        guest, news = self.betting.give_up_seat()
        self.notice = f"{guest.name} leaves with {guest.player.balance}."
        self.follow(news)


def entrance(
    info: GameInfo, screen: type[TableScreen[Any, Any]], *, one_will_do: bool = False
) -> Entrance:
    """Seats the named players or asks for names, and for only one if `one_will_do`."""

    def enter(app: Host, names: Sequence[str]) -> None:
        def sit(players: Sequence[Player], news: str = "") -> None:
            fillers = screen.fillers_for(app.casino.options.choices)
            screen(app.casino.open_sitting(info, fillers)).start(players, news)

        if names:
            sit(*app.casino.cashier.admit_all(names))
        else:
            app.open(SeatingScreen(info, screen.help_pages, sit, one_will_do=one_will_do))

    return enter
