"""One run of the casino: its files, its randomness, and the sitting that is open."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import TYPE_CHECKING, Any, Protocol

from casino_tui.cards import Card
from casino_tui.errors import Refusal
from casino_tui.play.cashier import Cashier
from casino_tui.play.lineup import Lineup
from casino_tui.rounds import GameInfo, Setup
from casino_tui.store import OptionsFile

if TYPE_CHECKING:  # The menu has no use for a sitting, so only `open_sitting` loads one.
    from casino_tui.play.review import Mistake
    from casino_tui.play.seats import Fillers
    from casino_tui.play.sitting import Sitting


class Visit(Protocol):
    """A sitting or a tournament."""

    def leave(self) -> str:
        """Settle or save whatever is open, and say how it went."""


@dataclass
class Casino:
    """Opens one sitting at a time. Every way out of it goes through `leave`."""

    cashier: Cashier
    options: OptionsFile
    rng: Random
    own_cards: Sequence[Any] = ()
    """The player's own, for the game that does not use playing cards."""
    stacked_cards: Sequence[Card] = ()
    """To go on top of the first table's deck."""
    stacked_own_cards: Sequence[Any] = ()
    """To go on top of that game's, the first time."""
    rivals: Sequence[str | None] | None = None
    """The styles of the rivals that were asked for at the first table, with None for any."""
    visit: Visit | None = field(default=None, init=False)
    """The sitting or the tournament that is open."""
    mistakes: Sequence[Mistake] = field(default=(), init=False)
    """Those of the sitting that is open. It grows as rounds are decided."""
    news: str = field(default="", init=False)
    """How games ended that nobody saw end. Every screen shows it, until a key is pressed."""
    to_share: dict[str, str] = field(default_factory=dict, init=False)
    """Each player's line from the Daily Ten, to print at exit."""
    noticed: dict[str, Any] = field(default_factory=dict, init=False)
    """What the rivals have noticed of each player since the launch, by name."""
    course_reports: dict[str, list[Any]] = field(default_factory=dict, init=False)
    """Each learner's reports since the launch, for the Trainer to open again."""

    @property
    def lineup(self) -> Lineup:
        """Who the casino knows to be here."""
        return self.cashier.lineup

    @property
    def learner(self) -> str:
        """The name of whoever is at the keyboard. A guest, who has given none, has an empty one."""
        self.cashier.players.refresh()  # Another terminal may have renamed them.
        learner = self.lineup.at_the_keyboard()
        return learner.name if learner else ""

    def has_played(self, name: str, info: GameInfo) -> bool:
        """Whether someone has ever played a round of a game."""
        return self.cashier.history.rounds.has_played(name, info.id)

    def open_sitting(self, info: GameInfo, fillers: Fillers | None = None) -> Sitting[Any]:
        """An empty table with freshly shuffled cards, at which people play from their accounts."""
        from casino_tui.play.account_ledger import AccountLedger
        from casino_tui.play.sitting import Sitting

        ledger = AccountLedger(self.cashier, info)
        self.visit = sitting = Sitting(info, self._new_game(info), ledger, fillers)
        self.mistakes = ledger.mistakes
        self.lineup.before_this_sitting, self.lineup.last_game = self.lineup.names, info.id
        return sitting

    def change_rules(self, table: Sitting[Any]) -> None:
        """Between rounds, give a sitting fresh cards and the rules that the options have now."""
        table.change_game(self._new_game(table.info))

    def leave(self) -> str:
        """End the open sitting, if there is one, and say how it went."""
        visit, self.visit, self.mistakes = self.visit, None, ()
        return visit.leave() if visit else ""

    def catch_up(self, games: Iterable[GameInfo]) -> None:
        """Finish and pay what terminals that are gone have left, and make `news` of it."""
        keeper, infos, notes = self.cashier.keeper, {info.id: info for info in games}, []
        for saved in keeper.take_over():
            from casino_tui.play.account_ledger import finish_left_round

            notes.append(saved.missing_rows)
            try:
                finish_left_round(self.cashier, infos[saved.log.game], saved)
            except (KeyError, Refusal):
                notes.append(f"An unfinished round's {saved.set_aside()}")
        self.news = " ".join(filter(None, [self.news, *keeper.untold, *notes]))

    def _new_game(self, info: GameInfo) -> Any:
        stacked = self.stacked_cards if info.packs else self.stacked_own_cards
        try:
            game = info.new_game(Setup(self.options.choices, self.rng, stacked, self.own_cards))
        except Refusal as refusal:
            raise Refusal(f"--deal does not fit this table. {refusal}") from None
        if info.packs:
            self.stacked_cards = ()
        else:
            self.stacked_own_cards = ()
        return game
