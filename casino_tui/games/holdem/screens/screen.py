"""A hand of Hold'em at the keyboard, for money or in a tournament."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from math import inf
from random import Random

from casino_tui.cards import Card
from casino_tui.cast import Contestant
from casino_tui.errors import Refusal
from casino_tui.games.holdem.game import HoldemGame
from casino_tui.games.holdem.hands import draw_to
from casino_tui.games.holdem.remarks import Remark, TableTalk
from casino_tui.games.holdem.rivals.manners import MANNERS
from casino_tui.games.holdem.rivals.strategy import rivals_move
from casino_tui.games.holdem.screens import wording
from casino_tui.games.holdem.screens.art import (
    HoldemScene,
    PokerFelt,
    RaiseChoice,
    SeatShown,
)
from casino_tui.games.holdem.screens.coach import PokerCoach
from casino_tui.games.holdem.screens.ranking import RankingScreen
from casino_tui.games.holdem.screens.staging import Chances, HandShown, all_in_chances
from casino_tui.games.holdem.view import HoldemMove, HoldemView, Play, Unit
from casino_tui.play.seats import read_dollars
from casino_tui.rounds import Moved, Step, Turned
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.kit.fields import BetField
from casino_tui.ui.kit.help_page import lay_out, read_help
from casino_tui.ui.kit.playback import Cue
from casino_tui.ui.kit.text import Line, Span, cut_name, fitting, spans
from casino_tui.ui.table.bet_entry import BettingScreen
from casino_tui.ui.table.captions import Explainer, rivals_help
from casino_tui.ui.table.moments import BIG_WIN

Steps = Sequence[Step[HoldemView]]
# In beats, of which there are five a second at normal speed.
_A_RIVALS_THOUGHT, _WITHOUT_PEOPLE = 1.2, 9
_BIG_WIN = 40
"""In big blinds."""
_RAISE_LABELS = "Half the pot", "Three quarters", "The pot", "All in (M)"


class PokerScreen(PokerFelt, BettingScreen[HoldemScene]):
    """It takes each turn of a hand. A subclass deals, saves the moves and fills the pauses."""

    why_no_coach = "The coach is off."

    def __init__(self, unit: Unit) -> None:
        super().__init__()
        self.shown, self.terms = HandShown(unit), Explainer(self.help_pages)
        self.is_in_play = False
        self.field, self.coach = BetField(), PokerCoach(self, unit)
        self.remark: Remark | None = None
        self._talk = TableTalk(Random(self.casino.rng.getrandbits(32)))
        self._is_asking = False
        """Whether the turn that is shown is a person's, and waits for their move."""
        self._near, self._is_looking = "", False
        self._unshown: list[Step[HoldemView]] = []

    # What a subclass fills in.

    @property
    def game(self) -> HoldemGame:
        """The hand as far as it has been played, which may be further than it is shown."""
        raise NotImplementedError

    def chairs(self) -> list[tuple[Contestant, int]]:
        """Everyone in the table's order, with the stack that they have between hands."""
        raise NotImplementedError

    def make(self, move: HoldemMove, then: Callable[[Steps], object]) -> None:
        """Make a move or refuse it, and pass its steps on once it is saved."""
        raise NotImplementedError

    @property
    def has_a_coach(self) -> bool:
        """Whether the people may ask it."""
        raise NotImplementedError

    def hand_is_over(self) -> None:
        """The hand has been shown to its end."""

    def leave(self) -> Command:
        """The way out, in the middle of a hand."""
        raise NotImplementedError

    # The course of a hand.

    @property
    def people(self) -> list[str]:
        """The names of those at the table who are no rivals."""
        return [who.name for who, _ in self.chairs() if not who.style]

    def begin(self, steps: Steps) -> None:
        """Show a hand that has just been dealt."""
        self.is_in_play, self.remark = True, None
        self.shown.clear()
        self.coach.start_a_hand()
        self.terms.move_on()
        self.show(steps)

    def go_on(self) -> None:
        """Take up a hand from where it was left."""
        self.is_in_play = True
        self._take_a_turn()

    def end_the_turn(self) -> None:
        """Take no move until the hand goes on."""
        self._is_asking = False

    def show(self, steps: Steps) -> None:
        """Once no person is in the hand, the rest of it is worked out first and then hurried."""
        self._unshown += steps
        is_unwatched = all(seat.style for seat in self._unshown[0].view.seats if seat.is_in)
        if is_unwatched and self.game.actor:
            self._ask_a_rival(0)
            return
        steps, self._unshown = self._unshown, []
        film = partial(self._film, steps, _WITHOUT_PEOPLE if is_unwatched else inf)
        if any(isinstance(step.event, Turned) for step in steps):
            work = self.app.think(partial(all_in_chances, steps), lambda _: None)
            self.playback.add([Cue(0, lambda: film(work.result()), needs=work)])
        else:
            film({})

    def _film(self, steps: Steps, within: float, chances: Chances) -> None:
        if isinstance(steps[0].event, Moved) and within == inf:
            self.remark = self._talk.on_an_action(steps[0].view) or self.remark
        shots = list(self.shown.shots(steps, chances))
        if self._is_a_big_win(steps[-1].view):
            shots[-1] = shots[-1]._replace(beats=5)
        self.film(shots, self._take_a_turn, within)

    def _take_a_turn(self) -> None:
        self.shown.view = view = self.game.view()
        if view.position is None:
            self.is_in_play = False
            self.remark = self._talk.after(view, next(iter(self.shown.chances.values()), {}))
            self.terms.move_on()
            self.hand_is_over()
        elif view.seats[view.position.seat].style:
            self._ask_a_rival(_A_RIVALS_THOUGHT)
        else:
            self._is_asking, self._near = True, view.seats[view.position.seat].name
            self.field.set("")
            if self.has_a_coach:
                self.coach.take_a_turn(view, self.game.hole(view.position.seat))

    def _ask_a_rival(self, beats: float) -> None:
        decide = rivals_move(self.game)
        assert decide is not None
        choice = self.app.think(decide, lambda _: None)  # It thinks during the pause.
        made = Cue(0, lambda: self._make_for_a_rival(choice.result()), needs=choice)
        self.playback.add([Cue(self.beat * beats, lambda: None), made])

    def _make_for_a_rival(self, move: HoldemMove) -> None:
        if self.casino.visit is None:  # The program is ending, and has played the hand out.
            return
        try:
            self.make(move, self.show)
        except Refusal:
            self.notice = "Play waits until it can be saved."
            self.clock.after(1, partial(self.app.in_turn, partial(self._make_for_a_rival, move)))

    def _move(self, move: HoldemMove) -> None:
        if refusal := self.game.refusal(move):
            self.field.offer()
            raise Refusal(refusal.replace("$", self.shown.unit.sign))
        self._is_asking, self._is_looking, self.notice = False, False, ""
        self.terms.move_on()

        def show(steps: Steps) -> None:
            self.coach.see(move)
            self.show(steps)

        try:
            self.make(move, show)
        except Refusal:
            self._is_asking = True
            raise

    def _fold(self) -> None:
        if self.shown.view.turn.owed or self.game.refusal(Play.FOLD):
            self._move(Play.FOLD)
        else:
            question = "You can check for nothing, and stay in. Fold all the same?"
            self.confirm(question, "Fold", "Stay in", partial(self._move, Play.FOLD))

    def _raise(self) -> None:
        view, amount = self.shown.view, read_dollars(self.field.text)
        if not view.raises_to and amount and amount.whole_dollars == self._sizes()[-1]:
            self._move(Play.CALL)
        elif view.raises_to and not self.field.text:
            raise Refusal(f"To raise, first type an amount or press Up. {self._other_keys()}")
        else:
            self._move(amount.whole_dollars if amount else 0)

    def _sizes(self) -> list[int]:
        """The usual raises, and last all in. Where nobody may raise, the most is a call."""
        view = self.shown.view
        return view.usual_raises or [view.turn.bet + view.turn.owed]

    def _offer(self, amount: int) -> None:
        self.field.set(str(amount))
        self.field.offer()

    def _step(self, by: int) -> None:
        typed, sizes = read_dollars(self.field.text), self._sizes()
        now = typed.whole_dollars if typed else 0
        beyond = [size for size in sizes[::by] if (size - now) * by > 0]
        self._offer(beyond[0] if beyond else sizes[::by][-1])

    def _own_cards(self) -> tuple[str, Sequence[Card]]:
        """Who has the near seat, and their cards if they may be seen now."""
        people = self.people
        near = self._near if self._near in people else next(iter(people), "")
        seat = self.shown.seat_of(near)
        is_private = len(people) == 1 or (self._is_asking and self._is_looking)
        return near, self.game.hole(seat) if seat is not None and is_private else ()

    def _with_any_title(self, seat: SeatShown) -> SeatShown:
        has_one = not (seat.who.style or seat.note) and self.app.title_of(seat.who.name)
        return seat._replace(note=Span("champion", "gold")) if has_one else seat

    def _is_a_big_win(self, view: HoldemView) -> bool:
        gains = (seat.won - seat.put_in for seat in view.seats if not seat.style)
        return max(gains, default=0) >= _BIG_WIN * view.big_blind

    # The keys and the words.

    def ranking_key(self) -> Command:
        """The ranking of hands is always one key away."""

        def show() -> None:
            hole = self._own_cards()[1] if self.is_in_play else ()
            self.app.open(RankingScreen(self.help_pages, hole, self.shown.view.board))

        return Command("h", "Hands", show)

    def commands(self) -> list[Command]:
        """A person's moves."""
        if not self._is_asking:
            return [self.ranking_key(), self.leave()]
        turn, can_raise = self.shown.view.turn, bool(self.shown.view.raises_to)
        call = f"Call {self.shown.unit.words(turn.owed)}" if turn.owed else "Check"
        what = "Raise" if turn.bet + turn.owed else "Bet"
        all_in, is_alone = partial(self._offer, self._sizes()[-1]), len(self.people) == 1
        # It commits, so that a Space that was meant to skip ahead shows nobody's cards.
        look = Command(" ", "Look", self._look, commits=True, in_bar=not self._is_looking)
        keys = [
            *([] if is_alone else [look._replace(label="Cover") if self._is_looking else look]),
            Command("f", "Fold", self._fold, commits=True),
            Command("c", call, partial(self._move, Play.CALL), commits=True),
            Command("enter", what * can_raise, self._raise, commits=True),
            Command("m", "All in" * can_raise, all_in, sets_bet=True, in_bar=not self.has_a_coach),
            Command("up", "", partial(self._step, 1), ("right",)),
            Command("down", "Amount" * can_raise, partial(self._step, -1), ("left",), in_bar=False),
            *self.coach.commands(may_be_seen=is_alone or self._is_looking),
            self.ranking_key()._replace(in_bar=not self.coach.advice),
        ]
        if is_alone and self.has_a_coach:
            keys.append(self.coach.setting.command()._replace(key="k"))
        return [*keys, self.leave()]

    def _look(self) -> None:
        self._is_looking = not self._is_looking
        self.coach.hush()

    def take(self, key: str) -> bool:
        """Type an amount."""
        return self._is_asking and self.field.take(key)

    @property
    def takes_a_bet(self) -> bool:
        """While a person is asked."""
        return self._is_asking

    def accepted(self) -> str:
        """The moves, or else the other keys."""
        if not self._is_asking:
            return super().accepted()
        if not self.has_a_coach:
            return f"{self._other_keys()} To raise, type an amount. {self.why_no_coach}"
        return f"{self._other_keys()} To raise, type an amount and press Enter."

    def _other_keys(self) -> str:
        return f"F folds, and C {'calls' if self.shown.view.turn.owed else 'checks'}."

    def help_rows(self) -> list[Line]:
        """With the rivals at this table."""
        rivals = rivals_help([who for who, _ in self.chairs()], lambda style: MANNERS[style].line)
        return list(lay_out(read_help(self.help_pages).replace("{rivals}", rivals)))

    def prompt(self) -> Line:
        """What a person holds and what a call costs, or else what has just happened."""
        if not self._is_asking:
            return self.shown.words
        (near, hole), view, unit = self._own_cards(), self.shown.view, self.shown.unit
        turn, cost = view.turn, Span(unit.words(view.turn.owed), "gold bold")
        is_all = ", all you have" if turn.owed == view.seats[turn.seat].stack else ""
        price = spans(["A call costs ", cost, f"{is_all}."] if turn.owed else "A check is free.")
        name = Span(cut_name(near, 16), "text bold")
        if not hole:
            return [name, ", press ", Span("Space", "gold bold", " "), " to look. ", *price]
        held = Span(wording.holding(hole, view.board), "text bold")
        what = " Raise to " if turn.bet + turn.owed else " Bet "
        field = spans([what + unit.sign, *self.field.line(max(len(self.field.text) + 4, 7))])
        field = field if view.raises_to or self.field.text else []
        start = spans([name, " has "] if len(self.people) > 1 else "You have ")
        brief = spans(["Call ", cost, "."] if turn.owed else "Free.")
        return fitting(
            self.app.size.width - 4,
            [*start, held, ". ", *price, *field],
            [Span(held.text.capitalize(), held.ink), ". ", *price, *field],
            [Span(held.text.capitalize(), held.ink), ". ", *brief, *field],
        )

    def result(self, extra: int = 0) -> list[Span]:
        """What the hand came to for a person who is alone. The `extra` did not come by the pot."""
        people = self.people
        if len(people) > 1 or (at := self.shown.seat_of(people[0])) is None:
            return []
        seat = self.shown.view.seats[at]
        net = seat.won - seat.put_in + extra
        words = f"You {'win' if net > 0 else 'lose'} {self.shown.unit.words(abs(net))}. "
        return [Span(words, "good bold" if net > 0 else "bad bold")] if net else []

    def notices(self) -> list[Line]:
        """Why the hand was won, any news, and what the coach or else a rival says."""
        if self._is_asking and self.coach.advice:
            return [self.coach.advice]
        remark = self.coach.comment
        if self.remark and not remark:
            remark = [Span(f"{self.remark.name}: ", "gold bold"), Span(self.remark.words, "gold")]
        if self.shown.is_over and not self.notice:
            near, hole = self._own_cards()
            seat = self.shown.seat_of(near)
            return [wording.verdict(self.shown.view, seat, hole, self.shown.unit), remark]
        return [self.notice, remark]

    def guide(self) -> list[str]:
        """A newcomer is told what a word means, as it first matters."""
        if not self._is_asking:
            return []
        turn = self.shown.view.turn
        street = turn.street.name.title() if turn.street else "Blinds"
        return self.terms.explain(["Call" if turn.owed else "Check", street, "Raise", "Button"])

    def scene(self) -> HoldemScene:
        """The hand as far as it has been shown, with the raises that are on offer."""
        (near, hole), view = self._own_cards(), self.shown.view
        scene = self.shown.scene(self.chairs(), near, hole)
        scene = scene._replace(seats=[*map(self._with_any_title, scene.seats)])
        if self.shown.is_over and self._is_a_big_win(view):
            scene = scene._replace(moment=BIG_WIN)
        if self._is_asking and hole and (short := draw_to(hole, view.board)):
            scene = scene._replace(hint=f"One card from {short}")
        if not (self._is_asking and view.raises_to):
            return scene
        typed = read_dollars(self.field.text)
        raises = [
            RaiseChoice(
                label,
                size,
                typed is not None and typed.whole_dollars == size,
                Command.click(partial(self._offer, size)),
            )
            for size, label in dict(zip(self._sizes(), _RAISE_LABELS, strict=True)).items()
        ]
        title = "Raise to" if view.turn.bet + view.turn.owed else "Bet"
        return scene._replace(raises=raises, raise_title=f"{title}: ↑ and ↓ pick")
