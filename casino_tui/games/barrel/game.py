"""The game master, who runs one game from the deal to the winner, and game after game of those."""

from collections.abc import Iterable, Sequence
from enum import Enum
from itertools import count
from random import Random

from casino_tui.errors import Refusal
from casino_tui.games.barrel.rules import (
    FEWEST_PARTICIPANTS,
    HAND_SIZE,
    TOTAL_LIMIT,
    Barrel,
    BarrelView,
    Fate,
    GiftCard,
    Participant,
    fate_words,
)
from casino_tui.money import ZERO, Money
from casino_tui.player import Outcome, name_key
from casino_tui.rounds import Dealt, Entrant, Event, Judged, Moved, Result, Step, TurnPassed
from casino_tui.rounds.game import check_stakes

_NOBODYS_TURN = "It is nobody's turn."


class BarrelMove(Enum):
    """One decision: keep the hand, or switch the card at this index."""

    SWITCH_FIRST = 0
    SWITCH_SECOND = 1
    SWITCH_THIRD = 2
    KEEP = -1


class GameMaster:
    """Holds the barrel, manages the participants and decides the winner."""

    def __init__(self, barrel: Barrel, participants: Sequence[Participant], first: int = 0) -> None:
        """The cards are dealt in the order of the seats, and the turns begin at the `first`."""
        if not FEWEST_PARTICIPANTS <= len(participants) <= barrel.room_for:
            raise Refusal(f"This barrel serves {FEWEST_PARTICIPANTS} to {barrel.room_for}.")
        if len({name_key(each.name) for each in participants}) < len(participants):
            raise Refusal("Participants need different names.")
        self.barrel = barrel
        self.participants = list(participants)
        self._first = first
        self.turn: int | None = None
        """The participant who must decide, while the game is on."""
        self.result: tuple[Outcome, ...] | None = None
        """One outcome for each person, once the game is decided. Computers have none."""
        self.given_up: list[GiftCard] = []
        self._steps: list[Step[BarrelView]] = []

    @property
    def winners(self) -> list[Participant]:
        """Those who share the win, if anyone has won."""
        return [each for each in self.participants if each.fate is Fate.WON]

    def deal(self) -> list[Step[BarrelView]]:
        """Give everyone three cards, and put out those above the limit."""
        if self.participants[0].hand:
            raise Refusal("The cards are already dealt.")
        self._steps = []
        for index, participant in enumerate(self.participants):
            for _ in range(HAND_SIZE):
                participant.hand.add(card := self.barrel.draw())
                self._tell(Dealt(index, card), index)
        for index, participant in enumerate(self.participants):
            if participant.view().total > TOTAL_LIMIT:
                self._judge(index, Fate.OVER_THE_LIMIT)
        self._pass_turn(range(self._first, self._first + len(self.participants)))
        return self._steps

    def legal_moves(self) -> list[BarrelMove]:
        """The moves that are allowed now."""
        return [] if self.turn is None else list(BarrelMove)

    def play(self, move: BarrelMove) -> list[Step[BarrelView]]:
        """Make a move for the participant whose turn it is."""
        if self.turn is None:
            raise Refusal(_NOBODYS_TURN)
        self._steps = []
        participant = self.participants[self.turn]
        if move is BarrelMove.KEEP:
            self._tell(Moved(self.turn, move), self.turn, f"{participant.name} keeps.")
        else:
            new = self.barrel.draw()
            self.given_up.append(old := participant.hand.replace(move.value, new))
            participant.switches_left -= 1
            cards = f"{old.company} {old.value} for {new.company} {new.value}"
            self._tell(Moved(self.turn, move), self.turn, f"{participant.name} switches {cards}.")
        if move is BarrelMove.KEEP or not participant.switches_left:
            self._pass_turn(self.view().still_to_play)
        return self._steps

    def view(self, focus: int | None = None, news: str = "") -> BarrelView:
        """The game as everyone sees it now."""
        everyone = tuple(each.view() for each in self.participants)
        focus = self.turn if focus is None else focus
        return BarrelView(everyone, focus, news, len(self.barrel), self._first)

    def _pass_turn(self, seats: Iterable[int]) -> None:
        in_order = (seat % len(self.participants) for seat in seats)
        self.turn = next((seat for seat in in_order if not self.participants[seat].fate), None)
        if self.turn is None:
            self._finish()
        self._tell(TurnPassed(self.turn), self.turn)

    def _finish(self) -> None:
        """Give the verdicts from the worst hand to the best, so that the winner comes last."""
        hands = {i: each.view() for i, each in enumerate(self.participants) if not each.fate}
        for index, hand in list(hands.items()):
            if hand.repeats - {"category"}:
                self._judge(index, Fate.SAME_COMPANY_OR_VALUE)
                del hands[index]
        lowest = min((hand.total for hand in hands.values() if not hand.repeats), default=ZERO)
        for index in sorted(hands, key=lambda i: (not hands[i].repeats, -hands[i].total)):
            if hands[index].repeats:
                self._judge(index, Fate.SAME_CATEGORY)
            else:
                fate = Fate.WON if hands[index].total == lowest else Fate.OUTDONE
                self._judge(index, fate, lowest)
        people = [each for each in self.participants if not each.is_computer]
        self.result = tuple(
            Outcome(each.name, ZERO, won=each.fate is Fate.WON and len(people) > 1)
            for each in people
        )

    def _judge(self, index: int, fate: Fate, lowest: Money = ZERO) -> None:
        participant = self.participants[index]
        participant.fate, participant.reason = fate, fate_words(fate, participant.view(), lowest)
        news = f"{participant.name} is out: {participant.reason}." if fate.is_elimination else ""
        self._tell(Judged(index, fate), index, news)

    def _tell(self, event: Event, focus: int | None, news: str = "") -> None:
        self._steps.append(Step(event, self.view(focus, news)))


class BarrelGame:
    """The Barrel, as every game is played. The first barrel has the `stacked` cards on top."""

    def __init__(
        self,
        cards: Sequence[GiftCard],
        rng: Random,
        stacked: Sequence[GiftCard] = (),
        *,
        first: int = 0,
    ) -> None:
        self._firsts = count(first)  # The last to play knows the total to beat.
        self.cards, self._rng, self._stacked = cards, rng, stacked
        self.master: GameMaster | None = None
        """The game that is on, or the last one."""

    @property
    def terms(self) -> str:
        """How many take part."""
        return f"{len(self.view().participants)} participants"

    @property
    def actor(self) -> str | None:
        """The name of the participant whose turn it is."""
        if self.master is None or self.master.turn is None:
            return None
        return self.master.participants[self.master.turn].name

    @property
    def results(self) -> tuple[Result, ...] | None:
        """Each participant's cards and fate, once the game is decided."""
        if self.master is None or self.master.result is None:
            return None
        outcomes = {outcome.name: outcome for outcome in self.master.result}
        return tuple(
            Result(
                outcomes.get(each.name, Outcome(each.name, ZERO, won=False)),
                cards=", ".join(map(str, each.hand)),
                remark=each.reason,
                came_first=each.fate is Fate.WON,
            )
            for each in self.master.participants
        )

    def shuffle_if_due(self) -> bool:
        """Each game shuffles its own barrel."""
        return False

    def house_edge(self, spot: str) -> float:
        """No money changes hands."""
        return 0.0

    def start(self, entrants: Sequence[Entrant]) -> list[Step[BarrelView]]:
        """Deal from a full barrel. A game that is still on is dropped, which costs nothing."""
        check_stakes(entrants, spots=())
        everyone = [Participant(each.player.name, each.policy is not None) for each in entrants]
        first = next(self._firsts) % max(len(everyone), 1)
        self.master = GameMaster(Barrel(self.cards), everyone, first)
        self.master.barrel.shuffle(self._rng)
        self.master.barrel.move_to_top(self._stacked)
        self._stacked = ()
        return self.master.deal()

    def legal_moves(self) -> list[BarrelMove]:
        """The moves that are allowed now."""
        return self.master.legal_moves() if self.master else []

    def refusal(self, move: BarrelMove) -> str | None:
        """Why a move is not allowed now, or None if it is."""
        return None if self.legal_moves() else _NOBODYS_TURN

    def act(self, move: BarrelMove) -> list[Step[BarrelView]]:
        """Make a move for the participant whose turn it is."""
        if self.master is None:
            raise Refusal(_NOBODYS_TURN)
        return self.master.play(move)

    def parting_move(self) -> BarrelMove:
        """Someone who has left keeps their hand."""
        return BarrelMove.KEEP

    def view(self) -> BarrelView:
        """The game as everyone sees it now."""
        return self.master.view() if self.master else BarrelView((), None, "", len(self.cards))

    def every_card(self) -> list[GiftCard]:
        """The barrel, the hands and what was given up."""
        if self.master is None:
            return list(self.cards)
        held = [card for each in self.master.participants for card in each.hand]
        return [*self.master.barrel, *held, *self.master.given_up]
