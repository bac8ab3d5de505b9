"""What both betting tables share: taking bets, seats coming and going, playing again, leaving."""

from collections import deque
from collections.abc import Callable, Sequence
from enum import Enum, auto
from functools import partial
from typing import Generic, TypeVar

from casino_tui.errors import Refusal
from casino_tui.money import ZERO, Money
from casino_tui.play.cashier import GAME_TITLES
from casino_tui.play.table import Guest, Table, Wager
from casino_tui.player import Outcome, Player
from casino_tui.ui.art.text import Line, Span, Target, cut, joined, net_span, width_of
from casino_tui.ui.commands import Command
from casino_tui.ui.screens.base import CasinoScreen
from casino_tui.ui.screens.names import SignInScreen
from casino_tui.ui.screens.standings import StandingsScreen
from casino_tui.ui.widgets.fields import BetField
from casino_tui.words import counted, listed

TableT = TypeVar("TableT", bound=Table)

_CHIPS = {1: "ink on paper", 5: "white on red", 25: "white on blue", 100: "white on ink"}


class Phase(Enum):
    """What the table is showing."""

    BETTING = auto()
    DEALING = auto()
    PLAYING = auto()
    OVER = auto()


def _who(names: Sequence[str]) -> str:
    """Some names, or their number if they would fill more than a line."""
    return (
        listed(names)
        if len(names) == 1 or width_of(listed(names)) < 70
        else f"{len(names)} players"
    )


class TableScreen(CasinoScreen, Generic[TableT]):
    """A betting table. A game adds its drawing, its `deal` and its own keys."""

    def __init__(self, table: TableT) -> None:
        super().__init__()
        self.table = table
        self.heading, self.help_topic = GAME_TITLES[table.game_name], table.game_name
        self.phase = Phase.BETTING
        self.guests: list[Guest] = []
        """The seats as they are shown: balances change only once the result is on the felt."""
        self.outcomes: Sequence[Outcome] = ()
        self.recent: deque[list[Line]] = deque(maxlen=40)
        self._amount = BetField()
        self._is_in_doubt = False
        """Whether a key was refused since the last digit, so that the amount may be an accident."""

    # What a game fills in.

    def deal(self) -> None:
        """Deal to the bets that are placed."""
        raise NotImplementedError

    def prepare(self) -> None:
        """Get the felt ready for a new round."""

    def greet_bettor(self, guest: Guest) -> None:
        """It is now this guest's turn to bet."""

    def wager(self, amount: Money) -> Wager:
        """The bet that this amount makes."""
        return Wager(amount)

    def bet_words(self) -> Line:
        """What follows the amount in the prompt."""
        return ""

    def verdict(self) -> str:
        """The round's result, in words."""
        raise NotImplementedError

    def accuracy(self) -> Callable[[str], str] | None:
        """For the standings: each name's accuracy, if the game measures that."""
        return None

    def parting_remark(self) -> str:
        """What to add to a lone player's summary."""
        return ""

    # The course of a round.

    def start(self, players: Sequence[Player], news: str = "") -> None:
        """Come to the front, seat the first players, and take bets."""
        self.app.open_game(self)
        how = " J lets them restart and join." * bool(news)
        self.notice = f"{self.table.seat(players)} {news}{how}".strip()
        self.next_bettor(passing=False)

    def play_back(self, steps: Sequence[Callable[[], object]], then: Callable[[], object]) -> None:
        """Show steps one by one, the first at once."""
        self.phase = Phase.DEALING
        waits = [0, *[self.beat] * len(steps)]
        self.playback.add(zip(waits, [*steps, then], strict=True))

    def show_result(self, outcomes: Sequence[Outcome]) -> None:
        """The round has been shown in full, so the balances may now change."""
        self.phase, self.outcomes, self.guests = Phase.OVER, outcomes, self.table.seated
        net = net_span(Money.sum(outcome.net for outcome in outcomes)) if outcomes else ""
        self.recent.appendleft([self.verdict(), net])
        if broke := [guest.name for guest in self.guests if guest.player.is_broke]:
            self.notice = f"{_who(broke)} {'has' if len(broke) == 1 else 'have'} no money left."

    def result_line(self) -> list[Span]:
        """The verdict, and for a lone player what it means."""
        line = [Span(f"{self.verdict()}.", "text bold")]
        if len(self.guests) == 1 and self.outcomes:
            net = self.outcomes[0].net
            words = (
                f"You {'win' if net > ZERO else 'lose'} {abs(net)}." if net else "You break even."
            )
            line.append(Span(f" {words}", "good bold" if net > ZERO else "bad bold" if net else ""))
        return line

    def leave(self) -> None:
        """Go to the main menu, by way of the standings if several played."""
        if len(self.table.standings()) > 1:
            self.app.open(StandingsScreen(self.table, self.accuracy()))
        else:
            self.app.go_home(self.table.went_broke, self.parting_remark())

    def commands(self) -> list[Command]:
        """The keys for betting, or for after a round."""
        if self.phase is Phase.OVER and self._all_are_broke:
            return [
                Command("enter", "Main menu", self.leave, also=("escape",)),
                *(Command(key, "", self.leave) for key in "yn "),
            ]
        if self.phase is Phase.OVER:
            return [
                Command("y", "Play again", self._bet_again, also=("enter",)),
                Command(" ", "Same bet" + "s" * (len(self.guests) > 1), self._repeat, commits=True),
                Command("n", "Main menu", self.leave, also=("escape",)),
            ]
        if self.phase is not Phase.BETTING:
            return []
        is_last = len(self.table.wagers) == len(self.guests) - 1
        steps = {"up": 1, "down": -1, "pageup": 10, "pagedown": -10}
        return [
            Command("enter", "Deal" if is_last else "Bet", self._place_bet, commits=True),
            Command("m", "Max", self._bet_most),
            *(Command(key, "", partial(self._step, by)) for key, by in steps.items()),
            Command("j", "Join", self._join),
            Command("o", "Sit out", partial(self._place, None), passes_turn=True),
            Command("l", "Leave seat", self._give_up_seat, passes_turn=True),
            Command("escape", "Menu", self.leave),
        ]

    def take(self, key: str) -> bool:
        """Type the amount."""
        taken = self.phase is Phase.BETTING and self._amount.take(key)
        if taken and key.isdecimal():
            self._is_in_doubt = False
        return taken

    def press(self, key: Target) -> None:
        """A name typed at the bet prompt must not become a bet: its M would be the maximum."""
        was_betting = self.phase is Phase.BETTING
        super().press(key)
        if was_betting and self.complaint and not self.has_committed:
            self._is_in_doubt = True

    def takes_wheel(self, over: str) -> bool:
        """Only over the amount, so that a stray scroll changes no bet."""
        return over in ("amount", "cursor")

    def accepted(self) -> str:
        """What a bet takes, or the other keys."""
        if self.phase is Phase.BETTING and (guest := self.table.bettor):
            return f"Type a bet from $1 to {guest.player.largest_bet}, then press Enter."
        return super().accepted()

    def prompt(self) -> Line:
        """The bet being typed, or the result."""
        if self.phase is Phase.OVER:
            return [
                *self.result_line(),
                Span(" Play again?" * (not self._all_are_broke), "text", "y"),
            ]
        guest = self.table.bettor
        if self.phase is not Phase.BETTING or guest is None:
            return Span("Dealing", "dim")
        typed = self._amount.text.removeprefix("$")[-18:]
        if self._amount.is_offer and typed.isdecimal():
            typed = f"{int(typed):,}"
        amount = [
            Span("↓ ", "gold", "down"),
            Span(f" ${typed}", "ink bold on chip", part="amount"),
            Span(" " if self._amount.is_offer else "_", "ink bold on chip", part="cursor"),
            Span(" ↑", "gold", "up"),
        ]
        bet = joined([amount, self.bet_words()], " ")
        name = cut(guest.name, self.app.size.width - width_of(bet) - 14)
        line = [Span(name, "gold bold"), Span(", your bet: "), *bet]
        chips = joined(
            (
                Span(f" ${n} ", ink, Command.click(partial(self._offer, n)))
                for n, ink in _CHIPS.items()
            ),
            " ",
        )
        fits = width_of([*line, *chips]) + 5 <= self.app.size.width
        return joined([line, chips], "   ") if fits else line

    def account_line(self, room: int) -> Line:
        """For the heading: a lone player's account, or the size of the group."""
        if len(self.guests) != 1:
            return Span(counted(len(self.guests), "player"), "dim")
        player = self.guests[0].player
        figures = joined([Span(str(player.balance), "gold bold"), counted(player.wins, "win")])
        return joined([Span(cut(player.name, room - width_of(figures) - 2), "text bold"), figures])

    def seat_note(self, guest: Guest) -> str:
        """What to say of a seat with no bet."""
        if guest.key in self.table.wagers:
            return "" if self.table.wagers[guest.key] else "sits out"
        return "to bet"

    def next_bettor(self, *, passing: bool) -> None:
        """Turn to whoever has yet to bet, deal if all have, or leave if nobody is left."""
        self._say_who_is_short(self.table.return_unaffordable_bets(), "that bet")
        if broke := self.table.unseat_the_broke():
            who = _who([f"{player.name} ({player.balance})" for player in broke])
            self.notice = f"{who} cannot bet and left the table. J lets them restart and rejoin."
        self.guests = self.table.seated
        if self.guests:
            self.app.last_party = [guest.name for guest in self.guests]
        if guest := self.table.bettor:
            self.phase = Phase.BETTING
            self._amount.offer(guest.offered)
            self.greet_bettor(guest)
            if passing:
                self.pass_the_turn()
        elif self.guests:
            self.deal()
        else:
            self.leave()

    @property
    def _all_are_broke(self) -> bool:
        return all(guest.player.is_broke for guest in self.guests)

    def _bet_again(self) -> None:
        was_group = len(self.guests) > 1
        self.notice = ""
        self.table.open_betting()
        self.prepare()
        self.next_bettor(passing=was_group)

    def _repeat(self) -> None:
        if short := self.table.return_unaffordable_bets():
            self._bet_again()
            self._say_who_is_short(short, "the same bet")
        else:
            self.notice, self.guests = "", self.table.seated
            self.prepare()
            self.deal()

    def _say_who_is_short(self, players: Sequence[Player], bet: str) -> None:
        if names := [player.name for player in players if not player.is_broke]:
            self.complaint = f"{_who(names)} cannot afford {bet}."

    def _place_bet(self) -> None:
        self.table.refresh()  # Another terminal may have spent the money meanwhile.
        guest, self.guests = self.table.bettor, self.table.seated
        if guest is None or guest.player.is_broke:
            self.next_bettor(passing=True)
            return
        try:
            amount = guest.read_bet(self._amount.text)
        except Refusal:
            self._amount.offer()
            raise
        if self._is_in_doubt:
            self._is_in_doubt = False
            self._amount.offer()
            raise Refusal(f"That would stake {amount}. Press Enter again, or type another amount.")
        self._place(self.wager(amount))

    def _place(self, wager: Wager | None) -> None:
        self.table.place(wager)
        if self.table.bettor is None:
            self.notice = ""
        self.next_bettor(passing=True)

    def _bet_most(self) -> None:
        if guest := self.table.bettor:
            self._amount.offer(guest.player.largest_bet)

    def _offer(self, dollars: int) -> None:
        if guest := self.table.bettor:
            self._is_in_doubt = False
            self._amount.offer(guest.stepped("", dollars))

    def _step(self, dollars: int) -> None:
        if guest := self.table.bettor:
            self._is_in_doubt = False
            self._amount.offer(guest.stepped(self._amount.text, dollars))

    def _join(self) -> None:
        def seat(player: Player) -> None:
            self.notice = self.table.seat([player])
            self.guests = self.table.seated
            self.app.last_party = [guest.name for guest in self.guests]
            self.app.back()

        self.table.check_room()
        beside = [guest.name for guest in self.guests]
        self.app.open(SignInScreen(self.table.game_name, seat, beside))

    def _give_up_seat(self) -> None:
        guest = self.table.give_up_seat()
        self.notice = f"{guest.name} leaves with {guest.player.balance}."
        self.next_bettor(passing=True)
