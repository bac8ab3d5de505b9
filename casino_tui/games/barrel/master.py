"""The game master, who runs one game from the deal to the winner."""

from collections.abc import Sequence
from enum import Enum

from casino_tui.errors import Refusal
from casino_tui.games.barrel.gift_card import (
    FEWEST_PARTICIPANTS,
    HAND_SIZE,
    TOTAL_LIMIT,
    Barrel,
    clashes,
)
from casino_tui.games.barrel.participant import Fate, Participant, ParticipantView, TableView
from casino_tui.money import ZERO
from casino_tui.player import Outcome, name_key


class Move(Enum):
    """One decision: keep the hand, or switch the card at this index."""

    SWITCH_FIRST = 0
    SWITCH_SECOND = 1
    SWITCH_THIRD = 2
    KEEP = -1


class GameMaster:
    """Holds the barrel, manages the participants and decides the winner.

    `deal` and `play` return the game as it stood after each step that they took.
    """

    def __init__(self, barrel: Barrel, participants: Sequence[Participant]) -> None:
        if not FEWEST_PARTICIPANTS <= len(participants) <= barrel.room_for:
            raise Refusal(f"This barrel serves {FEWEST_PARTICIPANTS} to {barrel.room_for}.")
        if len({name_key(each.name) for each in participants}) < len(participants):
            raise Refusal("Participants need different names.")
        self.barrel = barrel
        self.participants = list(participants)
        self.turn: int | None = None
        """The participant who must decide, while the game is on."""
        self.result: tuple[Outcome, ...] | None = None
        """One outcome for each person, once the game is decided. Computers have none."""
        self._steps: list[TableView] = []

    @property
    def winners(self) -> list[Participant]:
        """Those who share the win, if anyone has won."""
        return [each for each in self.participants if each.fate is Fate.WON]

    def deal(self) -> list[TableView]:
        """Give everyone three cards, and put out those above the limit."""
        if self.participants[0].hand:
            raise Refusal("The cards are already dealt.")
        self._steps = []
        for index, participant in enumerate(self.participants):
            for _ in range(HAND_SIZE):
                participant.hand.add(self.barrel.draw())
                self._show(index)
        for index, participant in enumerate(self.participants):
            if (total := participant.view().total) > TOTAL_LIMIT:
                self._eliminate(index, Fate.OVER_THE_LIMIT, f"{total} is above {TOTAL_LIMIT}")
        self._pass_turn(0)
        return self._steps

    def legal_moves(self) -> list[Move]:
        """The moves that are allowed now."""
        return [] if self.turn is None else list(Move)

    def play(self, move: Move) -> list[TableView]:
        """Make a move for the participant whose turn it is."""
        if self.turn is None:
            raise Refusal("It is nobody's turn.")
        self._steps = []
        participant = self.participants[self.turn]
        if move is Move.KEEP:
            self._show(self.turn, f"{participant.name} keeps.")
        else:
            drawn = self.barrel.draw()
            given_up = participant.hand.replace(move.value, drawn)
            participant.switches_left -= 1
            swap = f"{given_up.company} {given_up.value} for {drawn.company} {drawn.value}"
            self._show(self.turn, f"{participant.name} switches {swap}.")
        if move is Move.KEEP or not participant.switches_left:
            self._pass_turn(self.turn + 1)
        return self._steps

    def view(self, focus: int | None = None, news: str = "") -> TableView:
        """The game as everyone sees it now."""
        everyone = tuple(each.view() for each in self.participants)
        return TableView(everyone, self.turn if focus is None else focus, news, len(self.barrel))

    def _pass_turn(self, first: int) -> None:
        waiting = (i for i, each in enumerate(self.participants) if i >= first and not each.fate)
        self.turn = next(waiting, None)
        if self.turn is None:
            self._finish()
        self._show(self.turn)

    def _finish(self) -> None:
        for index, participant in enumerate(self.participants):
            view = participant.view()
            if not view.fate and (repeat := _repeat(view, "company") or _repeat(view, "value")):
                self._eliminate(index, Fate.SAME_COMPANY_OR_VALUE, repeat)
        remaining = [(each, each.view()) for each in self.participants if not each.fate]
        lowest = min((view.total for _, view in remaining if not view.repeats), default=ZERO)
        for each, view in remaining:
            if view.repeats:
                each.fate, each.reason = Fate.SAME_CATEGORY, _repeat(view, "category")
            elif view.total == lowest:
                each.fate, each.reason = Fate.WON, "the lowest total"
            else:
                each.fate, each.reason = Fate.OUTDONE, f"{view.total - lowest} above the lowest"
        people = [each for each in self.participants if not each.is_computer]
        self.result = tuple(
            Outcome(each.name, ZERO, won=each.fate is Fate.WON and len(people) > 1)
            for each in people
        )

    def _eliminate(self, index: int, fate: Fate, reason: str) -> None:
        participant = self.participants[index]
        participant.fate, participant.reason = fate, reason
        self._show(index, f"{participant.name} is out: {reason}.")

    def _show(self, focus: int | None, news: str = "") -> None:
        self._steps.append(self.view(focus, news))


def _repeat(view: ParticipantView, feature: str) -> str:
    """Such as `two $250 cards`, or nothing if the feature is not repeated."""
    marked = zip(view.cards, clashes(view.cards), strict=True)
    alike = [getattr(card, feature) for card, shared in marked if feature in shared]
    return f"{'two' if len(alike) == 2 else 'three'} {alike[0]} cards" if alike else ""
