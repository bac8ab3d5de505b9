"""A tournament of Hold'em on the screen: the pauses between its hands, and its podium."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from humanize import ordinal

from casino_tui.cast import Contestant
from casino_tui.games.holdem.game import HoldemGame
from casino_tui.games.holdem.info import HANDS_AT_A_LEVEL, LEVELS
from casino_tui.games.holdem.screens import COACH_HELP, GLOSSARY, PLAYING_HELP
from casino_tui.games.holdem.screens.art import HoldemScene
from casino_tui.games.holdem.screens.screen import PokerScreen, Steps
from casino_tui.games.holdem.view import HoldemMove, Unit
from casino_tui.tournament.event import Stage
from casino_tui.tournament.perks import Perk
from casino_tui.tournament.poker import PokerTournament
from casino_tui.tournament.saves import Save
from casino_tui.tournament.screens import wording
from casino_tui.tournament.screens.coach import Analysis
from casino_tui.tournament.screens.screen import Director
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.kit.help_page import lay_out, read_help
from casino_tui.ui.kit.text import Line, Span, cut_name
from casino_tui.ui.table.portraits import Mood
from casino_tui.words import counted, listed, percent

_HERE = Path(__file__).parent
HELP = _HERE / "poker_in_brief.txt", _HERE / "poker.txt", PLAYING_HELP, COACH_HELP, GLOSSARY


def help_rows(rivals: str) -> list[Line]:
    """The tournament's page and the game's, with this section on the rivals."""
    levels = listed([f"{blind:,}" for blind in LEVELS], "and then")
    words = read_help(HELP).format(hands=HANDS_AT_A_LEVEL, levels=levels, rivals=rivals)
    return list(lay_out(words))


class PokerTournamentScreen(PokerScreen):
    """Hand after hand, until one seat is left."""

    heading, help_pages = "Tournament", HELP

    def __init__(self, save: Save, at_the_end: Callable[[Analysis], object]) -> None:
        super().__init__(Unit.CHIPS)
        assert isinstance(save.tournament, PokerTournament)
        self._save, self.tournament = save, save.tournament
        self._director = Director(self, save, at_the_end)
        self.analysis = self._director.analysis

    def start(self) -> None:
        """Come to the front, and go on from wherever the tournament stands."""
        self.app.open_game(self)
        self.casino.visit = self._save
        if self.tournament.stage is Stage.BETTING:
            self._deal()
        else:
            self.go_on()
        self.notice = self.notice or self._save.news

    @property
    def game(self) -> HoldemGame:
        """This hand's."""
        return self.tournament.game

    def chairs(self) -> list[tuple[Contestant, int]]:
        """Those who are out keep their chairs."""
        seats, chips = self.tournament.settings.seats, self.tournament.hand.before.chips
        return [(who, own.whole_dollars) for who, own in zip(seats, chips, strict=True)]

    @property
    def people(self) -> list[str]:
        """Those who were dealt in, so that the last of some friends need not cover their cards."""
        dealt_in = [who.name for who, chips in self.chairs() if chips and not who.style]
        return dealt_in or super().people

    def make(self, move: HoldemMove, then: Callable[[Steps], object]) -> None:
        """Nothing is shown until the move is written down."""
        self._director.once_saved(partial(then, self.tournament.move(move)))

    @property
    def has_a_coach(self) -> bool:
        """As it was set up."""
        return self.tournament.settings.has_coach

    def use(self, perk: Perk) -> None:
        """Use a favour, at a stop of the Tour."""
        steps = self.tournament.use(perk)
        self.end_the_turn()
        self._director.once_saved(partial(self.show, steps) if steps else self.go_on)

    def hand_is_over(self) -> None:
        """An ending that has been seen is no news at the next launch."""
        self.app.has_shown_the_ending()

    def leave(self) -> Command:
        """The hand waits as it is."""
        return Command("escape", "Pause", self.app.go_home)

    def commands(self) -> list[Command]:
        """Between hands, the way on."""
        others = super().commands()
        if self.is_in_play:
            return others
        also = ("y", " ") if len(self.people) == 1 else ("y",)
        on = Command("enter", "Next hand", self._deal, also, commits=True)
        return self._director.ways_on(on, others, self.shown.clear)

    def help_rows(self) -> list[Line]:
        """With the schedule of the blinds."""
        return wording.help_rows(self.tournament.settings.game, self.tournament.settings.seats)

    def details(self) -> tuple[Line, Line]:
        """The hand and its blinds, and when those rise."""
        number, big_blind = self.tournament.hand.number, self.tournament.big_blind
        hands, wait = self.tournament.settings.hands, -number % HANDS_AT_A_LEVEL + 1
        hand = Span(f"Hand {number}" + f" of {hands}" * (number <= hands), "text bold")
        when = "next hand" if wait == 1 else f"in {counted(wait, 'hand')}"
        now, later = big_blind(number), big_blind(number + wait)
        rise = f"{_blinds(later)} {when}"
        return [hand, f", blinds {_blinds(now)}"], Span("" if later == now else rise, "gold")

    def prompt(self) -> Line:
        """Between hands, the result and who is out."""
        if self._director.is_skipping:
            return Span("The rivals are playing to the end…", "dim")
        if self.is_in_play:
            return super().prompt()
        standing, seats = self.tournament.standing, self.tournament.settings.seats
        if standing.winner is not None:
            name = cut_name(seats[standing.winner].name, 30)
            return Span(f"{name} wins the tournament!", "gold bold")
        gone = [at for at in sorted(self.tournament.hand.bets) if standing.out[at]]
        if not gone:
            return [*self.result(), "Press ", Span("Enter", "gold bold", "enter"), " to deal."]
        names = listed([cut_name(seats[at].name, 32 // len(gone)) for at in gone])
        place = f"is out, in {ordinal(standing.places[gone[0]])} place"
        return [*self.result(), Span(f"{names} {'are out' if gone[1:] else place}.", "gold bold")]

    def scene(self) -> HoldemScene:
        """The hand, and after it the chances."""
        is_between = self.shown.is_over and not (self.is_in_play or self._director.is_skipping)
        return self.between_hands(super().scene()) if is_between else super().scene()

    def between_hands(self, scene: HoldemScene) -> HoldemScene:
        """Each seat has its chance."""
        standing = self.tournament.standing
        chances = dict(zip(self.tournament.settings.seats, standing.shares, strict=True))
        seats = [
            seat._replace(
                note=Span(percent(chance), "text bold") if chance else "out",
                mood=Mood.CALM if chance and seat.mood is Mood.OUT else seat.mood,
            )
            for seat in scene.seats
            for chance in [chances[seat.who]]
        ]
        aside: list[Line] = ["Under each stack is", "its chance to win."]
        return scene._replace(seats=seats, aside=aside if standing.winner is None else ())

    def _deal(self) -> None:
        if self.tournament.stage is Stage.BETWEEN_HANDS:
            self.tournament.next_hand()
        self._save.refresh()
        self.shown.clear()
        self.is_in_play = True
        self._director.once_saved(partial(self.begin, self.tournament.deal()))


def _blinds(big_blind: int) -> str:
    return f"{big_blind // 2:,} and {big_blind:,}"
