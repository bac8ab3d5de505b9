"""Game after game, each from a full barrel and with a game master of its own."""

from collections.abc import Sequence
from itertools import count
from random import Random

from casino_tui.errors import Refusal
from casino_tui.games.barrel.gift_card import Barrel, GiftCard
from casino_tui.games.barrel.master import BarrelMove, GameMaster
from casino_tui.games.barrel.participant import BarrelView, Fate, Participant
from casino_tui.money import ZERO
from casino_tui.player import Outcome
from casino_tui.rounds import Entrant, Result, Step
from casino_tui.rounds.stakes import check_stakes

_NOT_STARTED = "The cards are not dealt yet."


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

    def prepare(self, entrants: Sequence[Entrant]) -> GameMaster:
        """Shuffle a full barrel for these people, unless one is waiting for them."""
        everyone = [Participant(each.player.name, each.policy is not None) for each in entrants]
        waiting = self.master and [each.view() for each in self.master.participants]
        if self.master is None or waiting != [each.view() for each in everyone]:
            self.master = GameMaster(
                Barrel(self.cards), everyone, next(self._firsts) % max(len(everyone), 1)
            )
            self.master.barrel.shuffle(self._rng)
            self.master.barrel.move_to_top(self._stacked)
            self._stacked = ()
        return self.master

    def start(self, entrants: Sequence[Entrant]) -> list[Step[BarrelView]]:
        """Start a game. One that is still on is dropped, which costs nobody anything."""
        check_stakes(entrants, spots=())
        return self.prepare(entrants).deal()

    def legal_moves(self) -> list[BarrelMove]:
        """The moves that are allowed now."""
        return self.master.legal_moves() if self.master else []

    def refusal(self, move: BarrelMove) -> str | None:
        """Why a move is not allowed now, or None if it is."""
        return self.master.refusal(move) if self.master else _NOT_STARTED

    def act(self, move: BarrelMove) -> list[Step[BarrelView]]:
        """Make a move for the participant whose turn it is."""
        if self.master is None:
            raise Refusal(_NOT_STARTED)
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
