"""The keys and the words of any betting table. `Betting` decides what they lead to."""

from collections.abc import Sequence

from casino_tui.errors import Refusal
from casino_tui.play.betting import Phase, SideEffects
from casino_tui.play.sitting import GameT
from casino_tui.player import Player
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.kit.text import Line, Span
from casino_tui.ui.table import bet_sheet, first_game
from casino_tui.ui.table.moving import SceneT
from casino_tui.ui.table.rounds import RoundsScreen
from casino_tui.ui.table.seating import SeatingScreen

LONGEST_LONE_ROUND = 12
"""In beats: 2.4 seconds at normal speed."""


class TableScreen(RoundsScreen[GameT, SceneT]):
    """A betting table. A game adds its drawing, its `deal` and its own keys."""

    def bet_words(self) -> Line:
        """What follows the amount in the prompt."""
        return ""

    def terms_in_view(self) -> list[str]:
        """The glossary's words that matter now, the most pressing first."""
        return []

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
                Command("y", "Play again", self._bet_again, also=("enter",)),
                Command(" ", "Same bets" if is_group else "Same bet", self._repeat, commits=True),
                sheet,
                *self._lesson_key(),
                Command("n", where, self.leave, also=("escape",)),
            ]
        if self.phase is not Phase.BETTING:
            return []
        is_last = len(self.sitting.wagers) == len(self.guests) - 1
        seating = [
            Command("j", "Join", self._join),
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
        if self.phase is Phase.BETTING and (guest := self.sitting.bettor):
            return f"Type a bet from $1 to {guest.player.largest_bet}, then press Enter."
        return super().accepted()

    def prompt(self) -> Line:
        """The bet being typed, or the result."""
        if self.phase is Phase.BETTING:
            return self.entry.prompt(self.bet_words(), self.app.size.width)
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

    def _bet_again(self) -> None:
        self._next_round(self.betting.again())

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
        try:
            news = self.entry.place()
        except Refusal:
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

    def _join(self) -> None:
        def seat(players: Sequence[Player]) -> None:
            self.notice, self.guests = self.betting.join(*players), self.sitting.seated
            self._welcome(players)
            self.app.back()

        self.sitting.check_room()
        sitting, here = self.sitting, [guest.name for guest in self.guests]
        self.app.open(
            SeatingScreen(
                sitting.info,
                self.help_pages,
                seat,
                one_will_do=True,
                joining=here,
                room=sitting.free_seats,
            )
        )

    def _give_up_seat(self) -> None:
        guest, news = self.betting.give_up_seat()
        self.notice = f"{guest.name} leaves with {guest.player.balance}."
        self.follow(news)
