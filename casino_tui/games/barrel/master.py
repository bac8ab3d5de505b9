"""The game master, who runs one game from the deal to the winner."""

from collections.abc import Iterable, Sequence
from enum import Enum

from casino_tui.errors import Refusal
from casino_tui.games.barrel.gift_card import (
    FEWEST_PARTICIPANTS,
    HAND_SIZE,
    TOTAL_LIMIT,
    Barrel,
    GiftCard,
)
from casino_tui.games.barrel.participant import BarrelView, Fate, Participant
from casino_tui.games.barrel.wording import fate_words, switch_words
from casino_tui.money import ZERO, Money
from casino_tui.player import Outcome, name_key
from casino_tui.rounds import Dealt, Event, Judged, Moved, Step, TurnPassed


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

    def refusal(self, move: BarrelMove) -> str | None:
        """Why a move is not allowed now, or None if it is."""
        return "It is nobody's turn." if self.turn is None else None

    def play(self, move: BarrelMove) -> list[Step[BarrelView]]:
        """Make a move for the participant whose turn it is."""
        if self.turn is None:
            raise Refusal(self.refusal(move))
        self._steps = []
        participant = self.participants[self.turn]
        if move is BarrelMove.KEEP:
            self._tell(Moved(self.turn, move), self.turn, f"{participant.name} keeps.")
        else:
            drawn = self.barrel.draw()
            self.given_up.append(participant.hand.replace(move.value, drawn))
            participant.switches_left -= 1
            news = switch_words(participant.name, self.given_up[-1], drawn)
            self._tell(Moved(self.turn, move), self.turn, news)
        if move is BarrelMove.KEEP or not participant.switches_left:
            self._pass_turn(self.view().still_to_play)
        return self._steps

    def view(self, focus: int | None = None, news: str = "") -> BarrelView:
        """The game as everyone sees it now."""
        everyone = tuple(each.view() for each in self.participants)
        return BarrelView(
            everyone, self.turn if focus is None else focus, news, len(self.barrel), self._first
        )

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
                self._judge(
                    index, Fate.WON if hands[index].total == lowest else Fate.OUTDONE, lowest
                )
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
