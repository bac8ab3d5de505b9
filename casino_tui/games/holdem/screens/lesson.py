"""The lesson at the poker table."""

from collections.abc import Callable
from pathlib import Path
from random import Random

from casino_tui.cast import Contestant
from casino_tui.games.holdem.game import HoldemGame, entrant
from casino_tui.games.holdem.info import HOLDEM
from casino_tui.games.holdem.rivals.reads import Notebook
from casino_tui.games.holdem.rooms import ROOMS
from casino_tui.games.holdem.screens import GLOSSARY
from casino_tui.games.holdem.screens.art import HoldemScene, PokerFelt
from casino_tui.games.holdem.screens.ranking import RankingScreen
from casino_tui.games.holdem.screens.staging import HandShown, all_in_chances
from casino_tui.games.holdem.view import YOU, HoldemMove, Play
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.table.first_game import Page, PagedScreen

_YOU, _FOLD, _CALL = Contestant(YOU), Play.FOLD, Play.CALL
_SEATS = Contestant("Ludo", "timid"), Contestant("Roxy", "wild"), _YOU
_MOVES: tuple[HoldemMove, ...] = (
    *(6, _FOLD, _CALL, _CALL, 8, _CALL, _CALL, _CALL, 10, _CALL),
    *(8, _CALL, _FOLD, _CALL, _CALL, _CALL, _CALL, _CALL, _CALL),
    *(_CALL, _CALL, _CALL, _CALL, _CALL, 4, _CALL, _FOLD, _CALL, 10, 115, _CALL),
)
"""Everybody's, hand after hand. The pages tell the learner theirs."""


class HoldemLesson(PokerFelt, PagedScreen[HoldemScene]):
    """Three hands: a good one that is bet, a poor one that is folded, and a draw that comes in."""

    help_pages, cloth = (GLOSSARY,), ROOMS[0].id

    def __init__(self) -> None:
        super().__init__(HOLDEM.title, Path(__file__).with_suffix(".txt"))
        self._game, self._shown, self._moves = HoldemGame(Random(0)), HandShown(), iter(_MOVES)
        self._stacks = dict.fromkeys(_SEATS, 100)

    def commands(self) -> list[Command]:
        """The ranking of hands is here too."""
        *keys, leave = super().commands()
        ranking = Command("h", "Hands", lambda: self.app.open(RankingScreen(self.help_pages)))
        return [*keys, ranking, leave]

    def play(self, page: Page, then: Callable[[], object]) -> None:
        """Deal or make the learner's move, and play on to their next. Space only turns the page."""
        steps = []
        if page.cards:
            first = self._shown.number
            seats = _SEATS[first:] + _SEATS[:first]
            self._stacks |= {Contestant(s.name, s.style): s.stack for s in self._game.view().seats}
            self._shown.clear()
            self._game = HoldemGame(Random(0), page.cards)
            self._game.arrangement = Notebook().arrange(ROOMS[0].big_blind, seats, 0)
            steps = self._game.start([entrant(each.name, self._stacks[each]) for each in seats])
        elif page.key != " ":
            steps = self._game.act(next(self._moves))
        while self._game.actor not in (_YOU.name, None):
            steps += self._game.act(next(self._moves))
        shots = list(self._shown.shots(steps, all_in_chances(steps)))
        self.film(shots, lambda: self._show_the_turn(then))

    def scene(self) -> HoldemScene:
        """The hand as far as it has been shown."""
        at = self._shown.seat_of(_YOU.name)
        hole = () if at is None else self._game.hole(at)
        return self._shown.scene(list(self._stacks.items()), _YOU.name, hole)

    def _show_the_turn(self, then: Callable[[], object]) -> None:
        self._shown.view = self._game.view()
        then()
