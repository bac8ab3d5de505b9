"""A tournament's table. The tournament decides; this waits, takes the keys and shows."""

from collections.abc import Callable, Sequence
from enum import Enum
from functools import partial
from typing import Any

from casino_tui import catalogue
from casino_tui.errors import FileError, Refusal
from casino_tui.play.seats import Wager
from casino_tui.rounds import Step
from casino_tui.tournament.commentary import Comment, Commentary
from casino_tui.tournament.driving import played_out, rivals_choice
from casino_tui.tournament.event import Decision, Stage
from casino_tui.tournament.history import Tournaments
from casino_tui.tournament.perks import Perk
from casino_tui.tournament.saves import Save
from casino_tui.tournament.screens import wording
from casino_tui.tournament.screens.art import SHAPE, Shown, TournamentScene, lay_table, plates_of
from casino_tui.tournament.screens.bet_entry import ChipEntry
from casino_tui.tournament.screens.coach import Analysis, TournamentVoice
from casino_tui.tournament.settings import Settings, chips_words
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.kit.playback import Cue
from casino_tui.ui.kit.screen import CasinoScreen
from casino_tui.ui.kit.text import Line, Span, fitting
from casino_tui.ui.table.bet_entry import BettingScreen
from casino_tui.ui.table.captions import Explainer
from casino_tui.ui.table.coach_setting import CoachSetting
from casino_tui.ui.table.moments import Moment
from casino_tui.ui.table.motion import Manner
from casino_tui.ui.table.moving import Shot
from casino_tui.ui.table.tournament import OpenMove, TournamentDealer

# In beats, of which there are five a second at normal speed.
_A_RIVALS_THOUGHT, _A_MOMENT, _LONGEST_DEAL = 1.5, 6, 9
SECONDS_BETWEEN_SAVES = 1
_WAITING_TO_SAVE = "Play waits until it can be saved. Esc leaves it at the last decision that was."


class Director:
    """What a tournament's table does at any game: it saves, and it leads on to the podium."""

    def __init__(
        self, screen: CasinoScreen, save: Save, at_the_end: Callable[[Analysis], object]
    ) -> None:
        self._screen, self._save, self._at_the_end = screen, save, at_the_end
        self.analysis = Analysis(screen.app, save.tournament)
        self.is_skipping = False

    def once_saved(self, show: Callable[[], object]) -> None:
        """Write the tournament down, however long that takes, and only then show what is new."""
        screen = self._screen
        if screen.casino.visit is not self._save:
            return
        try:
            self._save.write()
        except FileError:
            screen.notice, again = _WAITING_TO_SAVE, partial(self.once_saved, show)
            screen.clock.after(SECONDS_BETWEEN_SAVES, partial(screen.app.in_turn, again))
        else:
            screen.notice = ""
            show()

    def ways_on(
        self, next_hand: Command, others: list[Command], clear: Callable[[], object] = lambda: None
    ) -> list[Command]:
        """The keys between hands. `clear` takes a hand off the felt once play has skipped it."""
        if self.is_skipping:
            return others
        if self._save.tournament.stage is Stage.OVER:
            also = "escape", " ", "y"
            return [Command("enter", "The podium", self.show_the_podium, also, commits=True)]
        if self._save.tournament.people_are_out:
            skip = Command("enter", "Skip to the end", partial(self._skip, clear), commits=True)
            return [skip, Command(" ", "Watch the next hand", next_hand.action), *others]
        return [next_hand, *others]

    def show_the_podium(self) -> None:
        """Go on to it."""
        self._screen.app.has_shown_the_ending()
        self.analysis.catch_up()
        self._at_the_end(self.analysis)

    def _skip(self, clear: Callable[[], object]) -> None:
        """The rivals finish off the main thread, unless the tournament is suspended meanwhile."""

        def is_wanted() -> bool:
            return casino.visit is self._save

        def finish(decisions: Sequence[Decision]) -> None:
            if is_wanted():
                self._save.tournament.make_again(decisions)
                clear()
                self.once_saved(self.show_the_podium)

        casino, self.is_skipping = self._screen.casino, True
        self._screen.app.think(partial(played_out, self._save.tournament, is_wanted), finish)


class TournamentScreen(BettingScreen[TournamentScene]):
    """Bets in turn, the cards, the new standings, and on to the next hand."""

    shape = SHAPE  # Seven seats need the corners.
    heading = "Tournament"
    lay_out = staticmethod(lay_table)

    def __init__(
        self,
        save: Save,
        at_the_end: Callable[[Analysis], object],
        commentary: Commentary | None = None,
    ) -> None:
        super().__init__()
        self._save, self._director = save, Director(self, save, at_the_end)
        self.tournament = tournament = save.tournament
        self.help_pages = wording.help_pages(self.settings.game)
        self.terms = Explainer(self.help_pages)
        self.terms.is_on = self.has_a_newcomer()
        self.analysis = self._director.analysis
        self._commentary, self.comment = commentary or Commentary(tournament), Comment()
        self.moment: Moment | None = None
        self.coach = CoachSetting(self.casino.options, self._coach_changed)
        self.voice = TournamentVoice(self, self.analysis)
        self.shown = Shown(tournament.view(), tournament.standing)
        self.dealer = self._new_dealer()
        self.entry: ChipEntry | None = None
        self.decision: OpenMove | None = None
        self.last_bet = ""
        """The bet that has just been made, in words."""
        self._first_key = ""
        self.is_between_hands = False

    def start(self) -> None:
        """Come to the front, and go on from wherever the tournament stands."""
        self.app.open_game(self)
        self.casino.visit = self._save
        if self.tournament.stage is Stage.OVER:
            self._director.show_the_podium()
        else:
            self.begin_the_hand()
        self.notice = self._save.news

    def on_unmount(self) -> None:
        """Drop the work that nobody is waiting for."""
        self.analysis.stop()

    @property
    def settings(self) -> Settings:
        """As they now stand: a person's name may change."""
        return self.tournament.settings

    @property
    def why_no_advice(self) -> str:
        """Empty if the coach may be asked before a choice."""
        return "" if self.settings.has_coach else "The coach was left out of this tournament."

    @property
    def message_width(self) -> int:
        """This table is square, so its rail comes down beside the messages."""
        return min(super().message_width, self.app.size.width - 4)

    def has_a_newcomer(self) -> bool:
        """Whether someone here has never finished one, and so is told what its words mean."""
        past, seats = Tournaments(self.casino.cashier.history), self.settings.seats
        return not all(past.placings(seats[at].name) for at in self.settings.people)

    def begin_the_hand(self) -> None:
        """Clear the felt, and turn to whoever is to act."""
        tournament = self.tournament
        if tournament.stage is Stage.BETWEEN_HANDS:
            tournament.next_hand()
        self._save.refresh()
        self.is_between_hands, self.notice, self.last_bet = False, "", ""
        self.voice.new_hand()
        self.terms.move_on()

        def clear() -> None:
            self.shown = Shown(tournament.view(), tournament.standing)
            self.dealer = self._new_dealer()

        comment = Comment() if tournament.hand.bets else self._commentary.before(tournament.hand)
        self.film([self._announce(comment, clear)], self._take_a_turn)
        self.analysis.catch_up()

    def _new_dealer(self) -> TournamentDealer[Any]:
        tournament, settings = self.tournament, self.settings
        lone_name = settings.seats[settings.people[0]].name if len(settings.people) == 1 else None
        seats = tournament.hand.before.order
        return catalogue.dealer(settings.game)(tournament.game, seats, lone_name, chips_words)

    def _take_a_turn(self) -> None:
        tournament = self.tournament
        if (seat := tournament.actor) is None:
            self.is_between_hands = True
            self.app.has_shown_the_ending()
            return
        self.shown, self.moment = self.shown._replace(turn=seat), None
        if decide := rivals_choice(tournament):
            choice = self.app.think(decide, lambda _: None)  # It thinks during the pause.
            pause = Cue(self.beat * _A_RIVALS_THOUGHT, lambda: None)
            self.playback.add([pause, Cue(0, lambda: self._make(choice.result()), needs=choice)])
            return
        if tournament.stage is Stage.PLAYING:
            self.decision = self.dealer.open_move()
        else:
            # A bet that was made under cover is not offered again without it.
            hands = (each for each in reversed(tournament.hands) if seat in each.bets)
            bets = (None if each.was_covered else each.bets[seat] for each in hands)
            view = tournament.view(seat)
            is_hidden = view.is_secret and len(self.settings.people) > 1
            self.entry = ChipEntry(view, seat, next(bets, None), is_hidden=is_hidden)
        self._give_any_hint()
        if first_key := self._first_key:
            self._first_key = ""
            self.press(first_key)

    def place_bet(self) -> None:
        """Make the bet that a person has typed."""
        assert self.entry is not None
        seat = self.entry.seat
        self._make(self.entry.confirmed())
        self.voice.has_bet(seat)

    def make_move(self, move: Enum) -> None:
        """Make a person's move."""
        if refusal := self.tournament.game.refusal(move):
            raise Refusal(refusal.replace("$", ""))
        if self._is_reviewing:
            self.voice.will_move(move)
        self._make(move)

    def use(self, perk: Perk) -> None:
        """Use a favour. A bet that is being typed stays."""

        def show() -> None:
            self.dealer.game, seat = tournament.game, tournament.actor
            if steps:
                self._deal(steps)
                return
            self._take_a_turn()
            if self.entry and typed and seat is not None:
                self.shown = self.shown._replace(view=tournament.view(seat))
                self.entry.begin(typed)

        tournament, typed = self.tournament, self.entry and self.entry.wager
        steps = tournament.use(perk)
        self.voice.hush()
        self.entry, self.decision = None, None
        self._director.once_saved(show)

    def _make(self, choice: Wager | Enum) -> None:
        """Make a decision and write it down. Only then is anything shown."""
        tournament, seat = self.tournament, self.tournament.actor
        assert seat is not None
        steps = tournament.make(choice)
        self.voice.hush()
        self.entry, self.decision = None, None
        self._director.once_saved(partial(self._show, seat, choice, steps))

    def _show(self, seat: int, choice: Wager | Enum, steps: Sequence[Step[Any]]) -> None:
        self.analysis.catch_up()
        if isinstance(choice, Wager):
            shots = self._shots_of_a_bet(seat, is_last=bool(steps))
            self.film(shots, lambda: self._deal(steps) if steps else self._take_a_turn())
        else:
            self._deal(steps)

    def _shots_of_a_bet(self, seat: int, *, is_last: bool) -> list[Shot]:
        hand = self.tournament.hand
        before = hand.seen[seat]

        def show(*, face_up: bool) -> None:
            seats = (
                each._replace(has_bet=at in hand.bets, bet=hand.bets.get(at) if face_up else None)
                for at, each in enumerate(before.seats)
            )
            self.shown = Shown(before._replace(seats=tuple(seats)), hand.before)

        amount = "in secret" if before.is_secret else wording.bet_words(hand.bets[seat])
        self.last_bet = f"{self.settings.seats[seat].name} bets {amount}"
        comment = self._commentary.on_a_bet(hand, seat)
        placing = partial(show, face_up=not before.is_secret)
        if not comment.news:  # What was said as the hand began must have time to be read.
            said = comment if comment.remark else self.comment
            comment = said._replace(headline="", news=self.comment.news)
        shots = [self._announce(comment, placing)]
        if is_last and before.is_secret:
            turning = self._commentary.on_turning_the_bets(hand)
            shot = self._announce(turning, partial(show, face_up=True))
            shots.append(shot._replace(rest=_A_MOMENT))
        return shots

    def _deal(self, steps: Sequence[Step[Any]]) -> None:
        hand = self.tournament.hand
        shots, show_the_end = self.dealer.shots(steps)
        self.moment = None
        self.film(shots, lambda: None, within=_LONGEST_DEAL)
        if (after := hand.after) is None:
            self.film([Shot(show_the_end, 0)], self._take_a_turn)
            return

        def pay() -> None:
            show_the_end()
            self.shown = Shown(self.shown.view, after, hand.nets)

        self.film([self._announce(self._commentary.after(hand), pay, 2)], self._take_a_turn)

    def _announce(self, comment: Comment, change: Callable[[], object], beats: float = 1) -> Shot:
        """A shot in which something is said. A headline gets a ribbon, and the time to see it."""

        def show() -> None:
            change()
            self.comment = comment
            self.moment = wording.moment_of(comment, self.settings, self.shown.standing.winner)

        if comment.headline:
            return Shot(show, _A_MOMENT, Manner.PAY)
        return Shot(show, beats, Manner.MOVE)

    @property
    def _is_reviewing(self) -> bool:
        return self.settings.has_coach and self.coach.level != "off"

    def _coach_changed(self, meaning: str) -> None:
        self.voice.hush()
        self.notice = meaning
        self._give_any_hint()

    def _give_any_hint(self) -> None:
        is_open = self.decision or (self.entry and not self.entry.is_hidden)
        if is_open and self.coach.level == "hints" and not self.why_no_advice:
            self.voice.ask(self.decision)

    # The keys and the words.

    def commands(self) -> list[Command]:
        """A bet, a move or the way on, with the coach's keys."""
        is_asked = not self.why_no_advice and (self.entry or self.decision)
        others = [
            Command("a", "Ask the coach" if is_asked else "", self._ask_the_coach),
            *([self.coach.command()] if self.settings.has_coach else []),
            Command("escape", "Pause", self.app.go_home),
        ]
        if self.entry:
            bet = Command("enter", "Bet", self.place_bet, commits=True)
            return [bet, *self.entry.commands(), *others]
        if self.decision:
            return [*self.decision.keys(self.make_move), *others]
        if self.is_between_hands:
            on = Command("enter", "Next hand", self.begin_the_hand, (" ", "y"), commits=True)
            return self._director.ways_on(on, others)
        return others

    def take(self, key: str) -> bool:
        """Type the amount. Between hands, a digit or a side starts the next bet."""
        is_a_side = key.lower() in (side[0] for side in self.settings.info.sides)
        is_to_bet = not (self.tournament.people_are_out or self.tournament.stage is Stage.OVER)
        if (key.isdecimal() or is_a_side) and self.is_between_hands and is_to_bet:
            self._first_key = key  # The first person to bet is given it.
            self.begin_the_hand()
            self.playback.finish()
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
        return wording.help_rows(self.settings.game, self.settings.seats)

    def details(self) -> tuple[Line, Line]:
        """The hand, and the knockouts or the secret bet that lie ahead."""
        ahead = wording.what_is_to_come(self.settings, self.shown.standing)
        hand = Span(wording.hand_words(self.shown.view.hand, self.settings), "text bold")
        return hand, fitting(self.app.size.width - 32, *ahead)

    def notices(self) -> list[Line]:
        """The coach's advice, or else its review, or else the broadcast."""
        has_headline = self.comment.headline and self.shown.nets is not None
        review = self.voice.review(of_bets=not has_headline) if self._is_reviewing else []
        return self.voice.advice or ([self.notice] if self.notice else review) or self._broadcast()

    def _broadcast(self) -> list[Line]:
        """For a newcomer, what a word means takes the place of a remark."""
        view, terms = self.shown.view, list(self.decision.terms if self.decision else ())
        if self.entry:
            terms = ["Secret bet"] * view.is_secret + ["Button"] * (view.hand > 1)
        elif self.is_between_hands and self.tournament.stage is not Stage.OVER:
            terms = [] if self._director.is_skipping else ["Chance"]
        news, remark = wording.lines(self.comment, self.settings)
        for meaning in self.terms.explain(terms):
            return [news if len(meaning) <= self.message_width else "", Span(meaning, "gold")]
        return [news, remark]

    def prompt(self) -> Line:
        """The bet, the move, or how the hand ended."""
        width, turn = self.app.size.width, self.shown.turn
        if self.entry:
            return self.entry.prompt(width)
        if self.decision:
            return self.decision.question(width)
        if self._director.is_skipping:
            return Span("The rivals are playing to the end…", "dim")
        if self.shown.nets is not None:
            return wording.result_line(self.dealer.verdict, self.shown.nets, self.settings)
        if turn is None:
            return Span("Dealing" if self.dealer.shown else self.last_bet, "dim")
        name = self.settings.seats[turn].name
        return Span(f"{name} to play" if self.dealer.shown else f"{name} to bet", "dim")

    def scene(self) -> TournamentScene:
        """The hand as far as it has been shown, with the bet that is being typed."""
        shown, entry, cards = self.shown, self.entry, self.dealer.shown
        if entry:
            shown = shown._replace(view=shown.view.with_bet(entry.seat, entry.shown))
        chances = self.analysis.chances.get(shown.standing.hands_played)
        seats, people = self.settings.seats, self.settings.people
        titles = {at: self.app.title_of(seats[at].name) for at in people}
        plates, title = plates_of(shown, cards, chances, titles), wording.title(shown.view)
        if entry:
            goal = self.dealer.goal
            return TournamentScene(plates, None, entry.panels(), entry.add_chip, title, goal=goal)
        return TournamentScene(plates, cards, title=title, moment=self.moment)

    def _ask_the_coach(self) -> None:
        if self.why_no_advice:
            raise Refusal(self.why_no_advice)
        if not (self.entry or self.decision):
            raise Refusal("You can ask the coach once it is your turn.")
        self.voice.ask(self.decision)
