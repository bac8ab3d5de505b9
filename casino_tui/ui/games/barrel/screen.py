"""The Gift Card Barrel."""

from collections.abc import Sequence
from functools import partial

from casino_tui.games.barrel import Fate, Move, ParticipantView, TableView
from casino_tui.games.barrel.computer import computer_policy
from casino_tui.games.barrel.game import BarrelGame
from casino_tui.games.barrel.gift_card import FEWEST_PARTICIPANTS, HAND_SIZE
from casino_tui.games.barrel.info import BARREL
from casino_tui.play.match import Match, with_computers
from casino_tui.player import Player
from casino_tui.rounds import Judged, Moved, Step
from casino_tui.ui.games.barrel import HELP
from casino_tui.ui.games.barrel.art import category_hues, draw_participants, row_heights
from casino_tui.ui.games.barrel.seating import HeadcountScreen
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.kit.confirmation import Confirmation
from casino_tui.ui.kit.host import Host
from casino_tui.ui.kit.screen import CasinoScreen
from casino_tui.ui.kit.text import Line, Span, cut, wrapped
from casino_tui.ui.table.panels import PANEL_FROM_WIDTH
from casino_tui.words import listed

_BEATS_TO_READ = 5
_GOAL = "Hold the lowest total, with no category, company or value repeated."


def enter(app: Host, names: Sequence[str]) -> None:
    """Seat the named people, with a computer for one who is alone, or ask who plays."""

    def sit(seats: Sequence[Player | None]) -> None:
        screen = BarrelScreen(app.casino.open_match(BARREL, with_computers(seats, computer_policy)))
        app.open_game(screen)
        screen.deal()

    if names:
        people = [app.casino.cashier.admit(name, to_bet=False) if name else None for name in names]
        sit([*people, *[None] * (FEWEST_PARTICIPANTS - len(people))])
    else:
        app.open(HeadcountScreen(sit))


class BarrelScreen(CasinoScreen):
    """Everyone's cards, turn by turn, and then the winner."""

    heading, help_pages = BARREL.title, HELP

    def __init__(self, match: Match[BarrelGame]) -> None:
        super().__init__()
        self._match = match
        self._hues = category_hues(match.game.cards)
        self._view = match.game.view()
        self._news = [match.welcome]
        self._is_showing = False
        self._games_started = 0

    def deal(self) -> None:
        """Start a game."""
        if self._games_started:
            self._news = []
        self._games_started += 1
        self._play_back(self._match.start_round(), after=None)

    def commands(self) -> list[Command]:
        """A turn's moves, or what follows a game."""
        leave = self.app.go_home
        if self._is_showing:
            return []
        if self._is_over:
            return [
                Command("y", "Play again", self.deal),
                Command("enter", "", self.deal, commits=True),  # To skip ahead is not to replay.
                Command("n", "Main menu", leave, also=("escape",)),
            ]
        return [
            *self._switches(),
            Command("k", "Keep", partial(self._play, Move.KEEP), commits=True),
            Command("escape", "Leave", self._ask_to_leave),
        ]

    def accepted(self) -> str:
        """In one line, so that eight participants keep their room."""
        if self._is_over:
            return "Press Y or N."
        return "Press 1, 2 or 3 to switch that card, or K to keep."

    def details(self) -> tuple[Line, Line]:
        """The barrel, and what the mark means."""
        return f"{self._view.cards_left} left", [
            Span("!", "bad bold"),
            Span(" marks a repeat in a hand", "dim"),
        ]

    def notices(self) -> list[Line]:
        """The latest news: as much as the cards leave room for, unless a panel has it."""
        width, height = self.app.size
        if width >= PANEL_FROM_WIDTH:
            return []
        usual, focused = row_heights(len(self._view.participants), height - 5)
        room = height - 3 - usual * (len(self._view.participants) - 1) - focused
        rows = [row for news in self._news[-6:] if news for row in wrapped(news, width - 2)]
        return list(rows[-min(room, 5) + (1 if self.complaint else 0) :])

    def prompt(self) -> Line:
        """Whose turn it is, or who has won."""
        view = self._view
        if self._is_showing:
            return Span("Any key skips ahead", "dim")
        if view.focus is not None:
            me = view.participants[view.focus]
            left = "two switches" if me.switches_left == 2 else "one switch"
            words = f", you have {left}. Switch a card, or keep?"
            return [Span(cut(me.name, self.app.size.width - len(words)), "gold bold"), words]
        winners = [each for each in view.participants if each.fate is Fate.WON]
        if not winners:
            return [Span("Nobody wins: no hand qualifies.", "bad bold"), " Play again?"]
        words = f" {'wins' if len(winners) == 1 else 'share the win'} with {winners[0].total}."
        names = cut(listed([each.name for each in winners]), self.app.size.width - len(words) - 13)
        return [Span(names + words, "gold bold"), " Play again?"]

    def draw(self, canvas: Canvas) -> None:
        """A row for each participant; at the end, in order of standing."""
        canvas = canvas.part(1, 0, canvas.width - 2)
        if self.app.size.width >= PANEL_FROM_WIDTH:
            width = max(canvas.width // 4, 30)
            self._draw_news(canvas.part(canvas.width - width, 1, width, canvas.height - 1))
            canvas = canvas.part(0, 0, canvas.width - width - 1)
        everyone, focus = list(self._view.participants), self._view.focus
        if self._is_over:
            everyone, focus = sorted(everyone, key=_standing), 0
        is_turn = not (self._is_over or self._is_showing or self.asking)
        draw_participants(canvas, everyone, focus, self._hues, self._switches() if is_turn else ())

    @property
    def _is_over(self) -> bool:
        return self._view.focus is None and all(each.fate for each in self._view.participants)

    def _draw_news(self, canvas: Canvas) -> None:
        goal = wrapped(_GOAL, canvas.width - 4)
        inside = canvas.part(0, 0, canvas.width, len(goal) + 2).frame("To win")
        for y, row in enumerate(goal):
            inside.write(0, y, row, "dim")
        inside = canvas.part(0, len(goal) + 2).frame(f"Game {self._games_started}")
        rows = [row for news in self._news if news for row in [*wrapped(news, inside.width), []]]
        for y, row in enumerate(rows[:-1][-inside.height :]):
            inside.write(0, y, row)

    def _switches(self) -> list[Command]:
        return [
            Command(
                str(index + 1), f"Switch {place}", partial(self._play, Move(index)), commits=True
            )
            for index, place in enumerate(("first", "second", "third")[:HAND_SIZE])
        ]

    def _play(self, move: Move) -> None:
        actor = self._view.focus
        name = self._match.game.actor
        steps = self._match.act(move)
        if self._match.game.actor == name:
            self._show(steps[-1].view)  # A first switch is no animation, so a quick second acts.
        else:
            self._play_back(steps, after=actor)

    def _play_back(self, steps: Sequence[Step[TableView]], after: int | None) -> None:
        """Show each step, and linger on those with news."""
        cues, wait = [], 0.0
        own_keep = None if after is None else Moved(after, Move.KEEP)
        for step in steps:
            if step.view.news or not isinstance(step.event, Judged):
                cues.append((wait, partial(self._show, step.view)))
                lingers = step.view.news and step.event != own_keep
                wait = self.beat * (_BEATS_TO_READ if lingers else 0.5)
        self._is_showing = True
        self.playback.add([*cues, (0, partial(self._rest, after))])

    def _show(self, view: TableView) -> None:
        self._view = view
        if view.news:
            self._news.append(view.news)

    def _rest(self, after: int | None) -> None:
        self._is_showing = False
        if after is not None and not self._is_over:
            self.pass_the_turn()

    def _ask_to_leave(self) -> None:
        question = "Leave this game? It will not be recorded."
        self.confirm(Confirmation(question, "Leave", "Keep playing", self.app.go_home))


def _standing(participant: ParticipantView) -> tuple[int, int]:
    return participant.fate.value if participant.fate else 0, participant.total.cents
