"""The keys and the words of a tournament's table."""

from casino_tui.errors import Refusal
from casino_tui.games.blackjack.screens.coach_voice import move_keys
from casino_tui.games.blackjack.screens.questions import question
from casino_tui.games.punto_banco import Side
from casino_tui.tournament.event import Stage
from casino_tui.tournament.screens import broadcast
from casino_tui.tournament.screens.art import SHAPE, lay_table
from casino_tui.tournament.screens.course import HandsScreen
from casino_tui.tournament.screens.plates import plates_of
from casino_tui.tournament.screens.scene import TournamentScene
from casino_tui.tournament.screens.wording import hand_words, what_is_to_come
from casino_tui.tournament.settings import chips_words
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.kit.room import Shape
from casino_tui.ui.kit.text import Line, Span, fitting
from casino_tui.ui.table.motion import Layout


class TournamentScreen(HandsScreen):
    """What can be pressed, and what is said and drawn, at each point of a hand."""

    def commands(self) -> list[Command]:
        """A bet, a move or the way on, with the coach's keys."""
        commands = []
        if entry := self.entry:
            commands = [Command("enter", "Bet", self.place_bet, commits=True), *entry.commands()]
        elif self.decision:
            commands = move_keys(self.decision, self.make_move)
        elif self.is_between_hands and self.tournament.stage is Stage.OVER:
            return [
                Command(
                    "enter", "The podium", self.show_the_end, ("escape", " ", "y"), commits=True
                )
            ]
        elif self.is_between_hands and self.people_are_out:
            skip = Command("enter", "Skip to the end", self.skip_to_the_end, commits=True)
            commands = [skip, Command(" ", "Watch the next hand", self.begin_the_hand)]
        elif self.is_between_hands:
            commands = [
                Command("enter", "Next hand", self.begin_the_hand, (" ", "y"), commits=True)
            ]
        is_asked = not self.why_no_advice and (self.entry or self.decision)
        commands.append(Command("a", "Ask the coach" if is_asked else "", self._ask_the_coach))
        commands += [self.coach.command()] if self.settings.has_coach else []
        return [*commands, Command("escape", "Pause", self.app.go_home)]

    def take(self, key: str) -> bool:
        """Type the amount. Between hands, a digit or a side starts the next bet."""
        is_a_side = len(self.settings.info.spots) > 1 and key.lower() in (side[0] for side in Side)
        if (
            (key.isdecimal() or is_a_side)
            and self.is_between_hands
            and not (self.people_are_out or self.tournament.stage is Stage.OVER)
        ):
            self.begin_with(key)
            return True
        return self.entry is not None and self.entry.take(key)

    @property
    def takes_a_bet(self) -> bool:
        """While a person is to bet."""
        return self.entry is not None

    def accepted(self) -> str:
        """What a bet takes, or the other keys."""
        return self.entry.accepted if self.entry else super().accepted()

    def help_rows(self) -> list[Line]:
        """The rivals at this table, and how the chances are worked out, with the rest."""
        return broadcast.help_rows(self.settings.game, self.settings.seats)

    def details(self) -> tuple[Line, Line]:
        """The hand, and the knockouts or the secret bet that lie ahead."""
        ahead = what_is_to_come(self.settings, self.shown.standing)
        hand = Span(hand_words(self.shown.view.hand, self.settings), "text bold")
        return hand, fitting(self.app.size.width - 32, *ahead)

    def notices(self) -> list[Line]:
        """The coach's advice, or else its review, or else the broadcast."""
        is_reviewing = self.settings.has_coach and self.coach.level != "off"
        has_headline = self.comment.headline and self.shown.nets is not None
        review = self.voice.review(of_bets=not has_headline) if is_reviewing else []
        return (
            self.voice.advice()
            or ([self.notice] if self.notice else review)
            or broadcast.lines(self.comment, self.settings)
        )

    def prompt(self) -> Line:
        """The bet, the move, or how the hand ended."""
        width, turn = self.app.size.width, self.shown.turn
        if self.entry:
            return self.entry.prompt(width)
        if self.decision:
            return question(self.decision, self.tournament.game.view(), width, chips_words)
        if self.is_skipping:
            return Span("The rivals are playing to the end…", "dim")
        if self.shown.nets is not None:
            return broadcast.result_line(self.cards.verdict, self.shown.nets, self.settings)
        if turn is None:
            return Span("Dealing" if self.cards.shown else self.last_bet, "dim")
        return Span(
            f"{self.settings.seats[turn].name} {'to play' if self.cards.shown else 'to bet'}",
            "dim",
        )

    def table_shape(self) -> Shape:
        """Seven seats need the corners."""
        return SHAPE

    def scene(self) -> TournamentScene:
        """The hand as far as it has been shown, with the bet that is being typed."""
        shown, entry, cards = self.shown, self.entry, self.cards.shown
        if entry:
            seats = list(shown.view.seats)
            seats[entry.seat] = seats[entry.seat]._replace(bet=entry.shown)
            shown = shown._replace(view=shown.view._replace(seats=tuple(seats)))
        plates = plates_of(shown, cards, self.analysis.chances.get(shown.standing.hands_played))
        if entry:
            return TournamentScene(
                plates, None, entry.panels(), entry.add_chip, broadcast.title(shown.view)
            )
        return TournamentScene(plates, cards, title=broadcast.title(shown.view), moment=self.moment)

    def lay_out(self, canvas: Canvas, scene: TournamentScene) -> Layout:
        """The stage and the seats."""
        return lay_table(canvas, scene)

    def _ask_the_coach(self) -> None:
        if self.why_no_advice:
            raise Refusal(self.why_no_advice)
        if not (self.entry or self.decision):
            raise Refusal("You can ask the coach once it is your turn.")
        self.voice.ask()
