"""The Gift Card Barrel's table, and the standings of a sitting there."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise

from casino_tui.errors import Refusal
from casino_tui.games.barrel import BarrelMove, BarrelView, Fate, ParticipantView
from casino_tui.games.barrel.barrel_file import room_for
from casino_tui.games.barrel.game import BarrelGame
from casino_tui.games.barrel.info import BARREL
from casino_tui.games.barrel.odds import SwitchOdds, computer_move, switch_odds
from casino_tui.games.barrel.rules import FEWEST_PARTICIPANTS
from casino_tui.games.barrel.screens import HELP, wording
from casino_tui.games.barrel.screens.art import COUNTER, BarrelScene, brands_of, lay_table
from casino_tui.games.barrel.screens.seating import HeadcountScreen
from casino_tui.play.seats import Computer, with_computers
from casino_tui.play.sitting import Sitting
from casino_tui.player import Player
from casino_tui.rounds import Dealt, Judged, Moved, Step
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.kit.host import Host
from casino_tui.ui.kit.text import Line, Span, fitting
from casino_tui.ui.table.motion import Manner
from casino_tui.ui.table.moving import MovingScreen, Shot
from casino_tui.ui.table.standings import Board, PartingScreen, Place
from casino_tui.words import counted

_BEATS_TO_READ, _BEATS_FOR_A_RULE = 4, 14


def enter(app: Host, names: Sequence[str]) -> None:
    """Seat the named people, with a computer for one who is alone, or ask who plays."""

    def sit(seats: Sequence[Player | None]) -> None:
        sitting = app.casino.open_sitting(BARREL)
        welcome = sitting.seat(with_computers(seats, Computer(computer_move)))
        app.casino.lineup.gather_for_a_free_game(seats)
        screen = BarrelScreen(sitting, welcome)
        app.open_game(screen)
        screen.deal()

    if len(names) > (most := room_for(app.casino.own_cards)):
        raise Refusal(f"This barrel serves {most}, and you are {len(names)}.")
    if names:
        people = [app.casino.cashier.admit(name, to_bet=False) if name else None for name in names]
        sit([*people, *[None] * (FEWEST_PARTICIPANTS - len(people))])
    else:
        app.open(HeadcountScreen(sit))


class BarrelScreen(MovingScreen[BarrelScene]):
    """Everyone's cards, turn by turn, and then the winner."""

    shape = COUNTER
    heading, help_pages = BARREL.title, HELP
    lay_out = staticmethod(lay_table)

    def __init__(self, sitting: Sitting[BarrelGame], welcome: str) -> None:
        super().__init__()
        self._sitting = sitting
        self._brands = brands_of(sitting.game.cards)
        self._view = sitting.game.view()
        self._staged = 0
        self._welcome, self._news = welcome, ""
        self._is_showing = False
        self._games_started = 0
        self._score: dict[str, int] = {}
        """The games won, as far as they have been shown."""
        self._odds: list[SwitchOdds] = []
        self._has_a_newcomer = not all(self.casino.has_played(n, BARREL) for n in sitting.people)

    def deal(self) -> None:
        """Start a game."""
        if self._games_started:
            self._welcome = self._news = ""
        self._games_started += 1
        steps = self._sitting.start_round()
        empty = (each._replace(cards=()) for each in steps[0].view.participants)
        self._view, self._staged = steps[0].view._replace(participants=tuple(empty)), 0
        self._play_back(steps, after=None)

    def commands(self) -> list[Command]:
        """A turn's moves, or what follows a game."""
        if self._is_showing:
            return []
        if self._is_over:
            way_out = "Standings" if self._has_standings else "Main menu"
            return [
                Command("y", "Play again", self.deal),
                # It commits, so that an Enter that skips ahead does not also replay.
                Command("enter", "Play again", self.deal, commits=True, in_bar=False),
                Command("n", way_out, self._leave, also=("escape",)),
            ]
        return [
            *self._switches(),
            Command("k", "Keep", partial(self._play, BarrelMove.KEEP), commits=True),
            Command("a", "Odds", self._ask_the_odds),
            Command("escape", "Leave", self._ask_to_leave),
        ]

    @property
    def guards_against_repeats(self) -> bool:
        """With animation off every key acts at a table, so that a script can play."""
        return bool(self.beat)

    def accepted(self) -> str:
        """The keys of a turn, or those that follow a game."""
        if self._is_over:
            return "Press Y to play again, or N to stop."
        return "Press 1, 2 or 3 to swap that card, K to keep all three, or A for the odds."

    def details(self) -> tuple[Line, Line]:
        """The goal, and if there is room which game this is."""
        room = self.app.size.width - len(self.heading) - len(wording.GOAL) - 6
        return fitting(room, f"Game {self._games_started}", ""), wording.GOAL

    def notices(self) -> list[Line]:
        """What the odds mean if they were asked for, or else the latest news."""
        if self._odds:
            return [wording.ODDS_EXPLAINED]
        if self._news:
            return [self._news]
        return [Span(line, "gold") for line in self.guide()] or [self._welcome]

    def guide(self) -> list[str]:
        """A first game, step by step."""
        is_first = self._has_a_newcomer and self._games_started == 1
        return [wording.explain(self._view, is_showing=self._is_showing)] if is_first else []

    def prompt(self) -> Line:
        """Whose turn it is, or who has won."""
        if self._is_showing:
            return Span("Any key skips ahead", "dim")
        words = wording.result_prompt if self._view.focus is None else wording.turn_prompt
        return words(self._view, self.app.size.width - 2)

    def scene(self) -> BarrelScene:
        """Everyone in their seats' order; at the end, in order of standing."""
        everyone, on_show = list(self._view.participants), self._staged
        if self._is_over:
            everyone, on_show = sorted(everyone, key=_standing), 0
        is_turn = not (self._is_over or self._is_showing or self.asking)
        switches, odds = (self._switches(), self._odds) if is_turn else ([], [])
        left = self._view.cards_left
        return BarrelScene(everyone, on_show, self._brands, switches, self._score, left, odds)

    @property
    def _is_over(self) -> bool:
        return self._view.focus is None and all(each.fate for each in self._view.participants)

    @property
    def _has_standings(self) -> bool:
        return len(self._sitting.people) > 1 and self._sitting.rounds_played > 0

    def _switches(self) -> list[Command]:
        labels = "Swap left", "Swap middle", "Swap right"
        return [
            Command(str(index + 1), label, partial(self._play, BarrelMove(index)), commits=True)
            for index, label in enumerate(labels)
        ]

    def _ask_the_odds(self) -> None:
        assert self._sitting.game.master is not None
        self._odds = switch_odds(self._view, list(self._sitting.game.master.barrel))

    def _play(self, move: BarrelMove) -> None:
        actor, name = self._view.focus, self._sitting.game.actor
        steps, self._odds = self._sitting.act(move), []
        self._play_back(steps, after=actor, same_turn=self._sitting.game.actor == name)

    def _play_back(
        self, steps: Sequence[Step[BarrelView]], after: int | None, *, same_turn: bool = False
    ) -> None:
        """Show each step. What a computer does and each verdict stay long enough to be read."""
        shots: list[Shot] = []
        for before, step in pairwise([steps[0], *steps]):
            event, show = step.event, partial(self._show, step.view, step.view.focus)
            if isinstance(before.event, Dealt) and not isinstance(event, Dealt) and self.guide():
                # A newcomer must be able to read the limit before it puts anyone out.
                shots[-1] = shots[-1]._replace(rest=_BEATS_FOR_A_RULE)
            if isinstance(event, Dealt):
                beats = 1.5 if event.to == 0 else 0.6
                shots.append(Shot(partial(self._show, step.view, None), beats))
            elif isinstance(event, Moved):
                keeps = event.move is BarrelMove.KEEP
                rest = 0 if same_turn or (keeps and event.seat == after) else _BEATS_TO_READ
                shots.append(Shot(show, 0 if keeps else 2, rest=rest))
            elif isinstance(event, Judged) and event.reason is Fate.WON:
                turn_to_it = partial(self._show, before.view._replace(news=""), step.view.focus)
                shots += [Shot(turn_to_it, 0, rest=_BEATS_TO_READ), Shot(show, 7, Manner.PAY)]
            else:
                shots.append(Shot(show, 0, rest=(_BEATS_TO_READ + 1) * isinstance(event, Judged)))
        self._is_showing = True
        self.film(shots, self._rest)

    def _show(self, view: BarrelView, on_show: int | None) -> None:
        self._view, self._staged = view, self._staged if on_show is None else on_show
        self._news = wording.news(view, self._news)

    def _rest(self) -> None:
        self._is_showing = False
        self._score = {guest.name: guest.firsts for guest in self._sitting.seated}
        if self._is_over:
            self.app.has_shown_the_ending()

    def _ask_to_leave(self) -> None:
        question = "Leave this game? Nobody will win it."
        self.confirm(question, "Leave", "Keep playing", self._leave)

    def _leave(self) -> None:
        """As at a table, by way of the standings if several people have played."""
        if self._has_standings:
            self.app.open(BarrelStandingsScreen(self._sitting))
        else:
            self.app.go_home()


def _standing(participant: ParticipantView) -> tuple[int, int]:
    return participant.fate.value if participant.fate else 0, participant.total.cents


class BarrelStandingsScreen(PartingScreen):
    """Everyone, ranked by the games that they won."""

    help_pages = HELP

    def __init__(self, sitting: Sitting[BarrelGame]) -> None:
        super().__init__()
        self.heading, self._sitting = sitting.title, sitting

    def people(self) -> Sequence[str]:
        """The computers stay behind."""
        return self._sitting.people

    def board(self) -> Board:
        """This sitting's wins, and beside them tonight's net."""

        def tonight(name: str) -> Line:
            return self.tonight(name) if name in self.people() else Span("computer", "dim")

        places = [
            Place(rank, guest.name, counted(guest.firsts, "win"), [tonight(guest.name)])
            for rank, guest in self._sitting.standings()
        ]
        headline = self._sitting.summary() or "Nobody has won a game."
        return Board(headline, ["Won", "Tonight"], places)
