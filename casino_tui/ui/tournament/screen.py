"""A tournament's table. The tournament decides; this asks, waits and shows."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from casino_tui.errors import Refusal
from casino_tui.games.blackjack import BlackjackGame, Move
from casino_tui.games.blackjack.coach import Decision
from casino_tui.play.seats import Wager
from casino_tui.rounds import Step
from casino_tui.tournament.commentary import Comment, Commentary
from casino_tui.tournament.driving import played_out, rivals_choice
from casino_tui.tournament.event import Stage
from casino_tui.tournament.saves import Save
from casino_tui.tournament.settings import Settings, chips_words
from casino_tui.ui.games.blackjack.coach_voice import move_keys
from casino_tui.ui.games.blackjack.questions import question
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.cloth import Shape
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.kit.playback import Cue
from casino_tui.ui.kit.text import Line, Span, fitting
from casino_tui.ui.table.betting_screen import BettingScreen
from casino_tui.ui.table.coach_setting import CoachSetting
from casino_tui.ui.table.motion import Layout, Manner
from casino_tui.ui.table.moving import Shot
from casino_tui.ui.tournament import broadcast
from casino_tui.ui.tournament.analysis import Analysis
from casino_tui.ui.tournament.art import lay_table
from casino_tui.ui.tournament.bet_entry import FIRST_BET, ChipEntry
from casino_tui.ui.tournament.coach_voice import CoachVoice
from casino_tui.ui.tournament.dealing import Dealing
from casino_tui.ui.tournament.plates import Shown, plates_of
from casino_tui.ui.tournament.scene import Scene
from casino_tui.ui.tournament.wording import hand_words, what_is_to_come

_SHAPE = Shape(0.04, 0.09)
# In beats, of which there are five a second at normal speed.
_A_RIVALS_THOUGHT, _A_MOMENT, _LONGEST_DEAL = 1.5, 6, 9


class TournamentScreen(BettingScreen[Scene]):
    """Bets in turn, the cards, the new standings, and on to the next hand."""

    heading = "Tournament"

    def __init__(self, save: Save, at_the_end: Callable[[Analysis], object]) -> None:
        super().__init__()
        self._save, self._at_the_end = save, at_the_end
        self._tournament = tournament = save.tournament
        self.help_pages = broadcast.help_pages(self._settings.game)
        self._analysis = Analysis(self.app, tournament)
        self._commentary, self._comment = Commentary(tournament), Comment()
        self._moment = broadcast.moment_of(self._comment)
        self._coach = CoachSetting(self.casino.options, self._coach_changed)
        self._voice = CoachVoice(self.app, self._analysis)
        self._shown = Shown(tournament.view(), tournament.standing)
        self._cards = Dealing(tournament)
        self._entry: ChipEntry | None = None
        self._decision: Decision | None = None
        self._last_person: int | None = None
        self._is_between_hands = self._is_skipping = False

    def start(self) -> None:
        """Come to the front, and go on from wherever the tournament stands."""
        self.app.open_game(self)
        self.casino.visit = self._save
        if self._tournament.stage is Stage.OVER:
            self._finish()
        else:
            self._begin_the_hand()

    def on_unmount(self) -> None:
        """Drop the work that nobody is waiting for."""
        self._analysis.stop()
        self._voice.hush()

    @property
    def _settings(self) -> Settings:
        return self._tournament.settings

    # The keys and the words.

    def commands(self) -> list[Command]:
        """A bet, a move or the way on, with the coach's keys."""
        commands = []
        if entry := self._entry:
            commands = [Command("enter", "Bet", self._bet, commits=True), *entry.commands()]
        elif self._decision:
            commands = move_keys(self._decision, self._move)
        elif self._is_between_hands and self._tournament.stage is Stage.OVER:
            return [
                Command("enter", "The podium", self._finish, ("escape", " ", "y"), commits=True)
            ]
        elif self._is_between_hands and self._people_are_out:
            skip = Command("enter", "Skip to the end", self._skip, commits=True)
            commands = [skip, Command(" ", "Watch the next hand", self._begin_the_hand)]
        elif self._is_between_hands:
            commands = [
                Command("enter", "Next hand", self._begin_the_hand, (" ", "y"), commits=True)
            ]
        is_asked = self._settings.has_coach and (self._entry or self._decision)
        commands.append(Command("a", "Ask the coach" if is_asked else "", self._ask_the_coach))
        commands += [self._coach.command()] if self._settings.has_coach else []
        return [*commands, Command("escape", "Pause", self.app.go_home)]

    def take(self, key: str) -> bool:
        """Type the amount. Between hands, a digit starts the next bet."""
        if (
            key.isdecimal()
            and self._is_between_hands
            and not (self._people_are_out or self._tournament.stage is Stage.OVER)
        ):
            self._begin_the_hand()
            self.playback.finish()
        return self._entry is not None and self._entry.take(key)

    @property
    def typed_bet(self) -> ChipEntry | None:
        """The bet that is being typed."""
        return self._entry

    def accepted(self) -> str:
        """What a bet takes, or the other keys."""
        return self._entry.accepted if self._entry else super().accepted()

    def help_rows(self) -> list[Line]:
        """The rivals at this table, and how the chances are worked out, with the rest."""
        return broadcast.help_rows(self._settings.game, self._settings.seats)

    def details(self) -> tuple[Line, Line]:
        """The hand, and the knockouts or the secret bet that lie ahead."""
        ahead = what_is_to_come(self._settings, self._shown.standing)
        hand = Span(hand_words(self._shown.view.hand, self._settings), "text bold")
        return hand, fitting(self.app.size.width - 32, *ahead)

    def notices(self) -> list[Line]:
        """The coach's advice, or else its review, or else the broadcast."""
        is_reviewing = self._settings.has_coach and self._coach.level != "off"
        has_headline = self._comment.headline and self._shown.nets is not None
        review = self._voice.review() if is_reviewing and not has_headline else []
        return (
            self._voice.advice()
            or ([self.notice] if self.notice else review)
            or broadcast.lines(self._comment, self._settings)
        )

    def prompt(self) -> Line:
        """The bet, the move, or how the hand ended."""
        width, turn = self.app.size.width, self._shown.turn
        if self._entry:
            return self._entry.prompt(width)
        if self._decision:
            return question(self._decision, self._tournament.game.view(), width, chips_words)
        if self._is_skipping:
            return Span("The rivals are playing to the end…", "dim")
        if self._shown.nets is not None:
            return broadcast.result_line(self._cards.verdict, self._shown.nets, self._settings)
        if turn is None:
            return Span("Dealing" if self._cards.shown else "", "dim")
        return Span(
            f"{self._settings.seats[turn].name} {'to play' if self._cards.shown else 'to bet'}",
            "dim",
        )

    def table_shape(self) -> Shape:
        """Seven seats need the corners."""
        return _SHAPE

    def scene(self) -> Scene:
        """The hand as far as it has been shown, with the bet that is being typed."""
        shown, entry, cards = self._shown, self._entry, self._cards.shown
        if entry:
            seats = list(shown.view.seats)
            seats[entry.seat] = seats[entry.seat]._replace(bet=entry.shown)
            shown = shown._replace(view=shown.view._replace(seats=tuple(seats)))
        plates = plates_of(shown, cards, self._analysis.chances.get(shown.standing.hands_played))
        if entry:
            return Scene(plates, None, entry.panels(), entry.add_chip, broadcast.title(shown.view))
        return Scene(plates, cards, title=broadcast.title(shown.view), moment=self._moment)

    def lay_out(self, canvas: Canvas, scene: Scene) -> Layout:
        """The stage and the seats."""
        return lay_table(canvas, scene)

    # The course of a hand.

    @property
    def _people_are_out(self) -> bool:
        return not set(self._settings.people) & set(self._tournament.standing.order)

    def _begin_the_hand(self) -> None:
        tournament = self._tournament
        if tournament.stage is Stage.BETWEEN_HANDS:
            tournament.next_hand()
        self._save.refresh()
        self._is_between_hands, self.notice = False, ""
        self._voice.new_hand()

        def clear() -> None:
            self._shown, self._cards = (
                Shown(tournament.view(), tournament.standing),
                Dealing(tournament),
            )

        comment = Comment() if tournament.hand.bets else self._commentary.before(tournament.hand)
        self.film([self._announce(comment, clear, 1)], self._take_a_turn)
        self._analysis.catch_up()

    def _take_a_turn(self) -> None:
        tournament = self._tournament
        if (seat := tournament.actor) is None:
            self._is_between_hands = True
            return
        self._shown, self._moment = self._shown._replace(turn=seat), None
        if decide := rivals_choice(tournament):
            # It thinks during the pause. A key that cuts that short gets the same choice at once.
            ready: list[Wager | Move] = []
            if self.beat:
                self.app.think(decide, ready.append)
            self.playback.add(
                [
                    Cue(
                        self.beat * _A_RIVALS_THOUGHT,
                        lambda: self._make(ready[0] if ready else decide()),
                    )
                ]
            )
            return
        if isinstance(tournament.game, BlackjackGame) and tournament.stage is Stage.PLAYING:
            self._decision = Decision.at(tournament.game)
        else:
            bets = (hand.bets[seat] for hand in reversed(tournament.hands) if seat in hand.bets)
            view = tournament.view(seat)
            is_hidden = view.is_secret and len(self._settings.people) > 1
            self._entry = ChipEntry(view, seat, next(bets, FIRST_BET), is_hidden=is_hidden)
        if (
            self._settings.has_coach
            and self._coach.level == "hints"
            and not (self._entry and self._entry.is_hidden)
        ):
            self._voice.ask()
        if self._last_person not in (None, seat):
            self.pass_the_turn()
        self._last_person = seat

    def _bet(self) -> None:
        assert self._entry is not None
        seat = self._entry.seat
        self._make(self._entry.confirmed())
        self._voice.has_bet(seat)

    def _move(self, move: Move) -> None:
        if refusal := self._tournament.game.refusal(move):
            raise Refusal(refusal.replace("$", ""))
        if self._settings.has_coach and self._coach.level != "off":
            self._voice.will_move(move)
        self._make(move)

    def _make(self, choice: Wager | Move) -> None:
        """Make a decision and write it down. Only then is anything shown."""
        tournament, seat = self._tournament, self._tournament.actor
        assert seat is not None
        steps = tournament.make(choice)
        self._save.write()
        self._voice.hush()
        self._entry, self._decision, self.notice = None, None, ""
        self._analysis.catch_up()
        if isinstance(choice, Wager):
            shots = self._shots_of_a_bet(seat, is_last=bool(steps))
            self.film(shots, lambda: self._deal(steps) if steps else self._take_a_turn())
        else:
            self._deal(steps)

    def _shots_of_a_bet(self, seat: int, *, is_last: bool) -> list[Shot]:
        hand = self._tournament.hand
        before = hand.seen[seat]

        def show(*, face_up: bool) -> None:
            seats = (
                each._replace(has_bet=at in hand.bets, bet=hand.bets.get(at) if face_up else None)
                for at, each in enumerate(before.seats)
            )
            self._shown = Shown(before._replace(seats=tuple(seats)), hand.before)

        comment = self._commentary.on_a_bet(hand, seat)
        placing = partial(show, face_up=not before.is_secret)
        shots = [
            self._announce(
                comment if any(comment) else self._comment._replace(headline=""), placing, 1
            )
        ]
        if is_last and before.is_secret:
            turning = self._commentary.on_turning_the_bets(hand)
            shots.append(
                self._announce(turning, partial(show, face_up=True), 1)._replace(rest=_A_MOMENT)
            )
        return shots

    def _deal(self, steps: Sequence[Step[Any]]) -> None:
        hand = self._tournament.hand
        shots, show_the_end = self._cards.shots(steps)
        self._moment = None
        self.film(shots, lambda: None, within=_LONGEST_DEAL)
        if (after := hand.after) is None:
            self.film([Shot(show_the_end, 0)], self._take_a_turn)
            return

        def pay() -> None:
            show_the_end()
            self._shown = Shown(self._shown.view, after, hand.nets)

        self.film([self._announce(self._commentary.after(hand), pay, 2)], self._take_a_turn)

    def _announce(self, comment: Comment, change: Callable[[], object], beats: float) -> Shot:
        """A shot in which something is said. A headline gets a ribbon, and the time to see it."""

        def show() -> None:
            change()
            self._comment, self._moment = comment, broadcast.moment_of(comment)

        return (
            Shot(show, _A_MOMENT, Manner.PAY)
            if comment.headline
            else Shot(show, beats, Manner.MOVE)
        )

    def _skip(self) -> None:
        def finish(decisions: Sequence[Any]) -> None:
            if self.casino.visit is self._save:  # Unless it was suspended meanwhile.
                tournament.make_again(decisions)
                self._save.write()
                self._finish()

        tournament, self._is_between_hands, self._is_skipping = self._tournament, False, True
        self.app.think(partial(played_out, self._settings, list(tournament.decisions)), finish)

    def _finish(self) -> None:
        self._analysis.catch_up()
        self._at_the_end(self._analysis)

    def _ask_the_coach(self) -> None:
        if not self._settings.has_coach:
            raise Refusal("The coach was left out when this tournament was set up.")
        if not (self._entry or self._decision):
            raise Refusal("You can ask the coach once it is your turn.")
        self._voice.ask()

    def _coach_changed(self, meaning: str) -> None:
        self._voice.hush()
        self.notice = meaning
        if self._coach.level == "hints" and (self._entry or self._decision):
            self._voice.ask()
