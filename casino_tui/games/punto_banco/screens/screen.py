"""The Punto Banco table, and its lesson."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from casino_tui.games.punto_banco import PuntoBancoGame, Side
from casino_tui.games.punto_banco.info import PUNTO_BANCO, RULES, rules_for
from casino_tui.games.punto_banco.odds import exact_odds
from casino_tui.games.punto_banco.screens import HELP
from casino_tui.games.punto_banco.screens.art import lay_table
from casino_tui.games.punto_banco.screens.roads import COLOURS, RoadsScreen
from casino_tui.games.punto_banco.screens.scene import (
    KIDNEY,
    Felt,
    PuntoBancoPlace,
    PuntoBancoScene,
    stakes_of,
    sums,
    verdict,
)
from casino_tui.play.betting import Phase
from casino_tui.play.seats import Guest, Wager
from casino_tui.play.sitting import Sitting
from casino_tui.rounds import RuleSets
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.kit.text import Line, Span, width_of
from casino_tui.ui.table import tables
from casino_tui.ui.table.captions import account_line
from casino_tui.ui.table.first_game import BET, FirstGameScreen, Page
from casino_tui.ui.table.moments import Moment
from casino_tui.ui.table.motion import Manner
from casino_tui.ui.table.moving import Shot
from casino_tui.ui.table.screen import LONGEST_LONE_ROUND, TableScreen, entrance

_TIE = Moment("A TIE", "quarter", ("quarter", "white", "crown"), letters="ink")
_DESCRIPTIONS = {
    "classic": "one deck. A tie loses the bets on Player and Banker",
    "casino": "eight decks, with side bets. A tie returns the bets on Player and Banker, and the "
    "casino keeps 5% of a win on Banker",
    "no-commission": "as casino, but a win on Banker is paid in full, or only half with a 6",
}
_RULES = RuleSets(
    {name: {RULES.name: name} for name in _DESCRIPTIONS},
    lambda choices: _DESCRIPTIONS[str(choices[RULES.name])],
    lambda choices: float(min(map(exact_odds(rules_for(choices)).house_edge, Side))),
)


_COMMISSION = (
    "so Banker wins, and so do you.",
    "so you win: $9.50, as the casino keeps 5% of a Banker win, called commission.",
)
"""The lesson's words for a win on Banker, and what replaces them where commission is taken."""


class PuntoBancoLesson(FirstGameScreen[PuntoBancoGame, PuntoBancoScene]):
    """Five rounds under the table's own rules: the two hands, the values, a third card, a tie."""

    shape = KIDNEY
    help_pages = HELP
    lay_out = staticmethod(lay_table)

    def __init__(self) -> None:
        lesson = Path(__file__).with_name("first_game.txt")
        super().__init__(PUNTO_BANCO, self.casino.options.choices, lesson)
        self._felt = Felt(self.sitting.game)
        self._side: Side | None = None
        if self.sitting.game.rules.banker_pays < 1:
            self.pages = [p._replace(words=p.words.replace(*_COMMISSION)) for p in self.pages]

    def play(self, page: Page, then: Callable[[], object]) -> None:
        """Deal, or pick a side."""
        if page.cards:
            steps = self.deal(self._side)
            result = Shot(self._felt.result(steps), 2, Manner.PAY)
            self.film([*self._felt.shots(steps), result], then)
        else:
            self._felt.clear()
            self._side = next(side for side in Side if side[0] == page.key)
            then()

    def scene(self) -> PuntoBancoScene:
        """The round as far as it has been shown, or the bet."""
        seat = PuntoBancoPlace(self.guest, Wager(BET, self._side))
        return self._felt.scene([seat], None if self._felt.hands.player.cards else self._side)


class PuntoBancoScreen(TableScreen[PuntoBancoGame, PuntoBancoScene]):
    """Pick a side and an amount, and watch the deal."""

    shape = KIDNEY
    help_pages, lesson = HELP, PuntoBancoLesson
    lay_out = staticmethod(lay_table)
    deals_to_nobody = True

    def __init__(self, sitting: Sitting[PuntoBancoGame]) -> None:
        super().__init__(sitting)
        self._felt = Felt(self.game)

    def prepare(self, *, shuffled: bool) -> None:
        """Clear the felt for new bets, and tell of a shuffle."""
        if self.sitting.bettor:
            self._felt.clear()
        if shuffled:
            self.notice = "The cards have been shuffled, so the score board starts again."
            self._felt.clear_the_roads()

    def deal(self) -> None:
        """The round is decided and saved here; the rest is a replay."""
        steps = self.sitting.start_round()
        show_result, played = self._felt.result(steps), self.game.round

        def finish() -> None:
            show_result()
            if played and played.shuffled:
                self.notice = "The deck ran out, so all its cards were shuffled again."

        shots = [*self._felt.shots(steps), self.payout(finish)]
        self.film(shots, lambda: None, within=LONGEST_LONE_ROUND)

    def special_moment(self) -> Moment | None:
        """A tie that was bet on, or a natural that did not just cost everyone their bet."""
        played = self.game.round
        assert played is not None
        sides = {stake.spot for stake in stakes_of(self.sitting.wagers.values())}
        if played.winner is Side.TIE:
            return _TIE if Side.TIE in sides else None
        if played.ending.is_natural and (played.winner in sides or not sides):
            title = f"NATURAL {max(played.ending.player, played.ending.banker)}"
            return Moment(title, COLOURS[played.winner], (played.winner, "white", "crown"))
        return None

    def verdict(self) -> str:
        """Which hand won, and with what."""
        return verdict(self._felt.hands) if self._felt.round else ""

    def commands(self) -> list[Command]:
        """The table's keys, with those for the sides, the rules and the roads."""
        commands = super().commands()
        if self.phase is Phase.BETTING or self.may_bet_again:
            commands += [
                Command(
                    side[0], side.title(), partial(self._pick, side), in_bar=False, sets_bet=True
                )
                for side in Side
            ]
            commands.append(Command(tables.KEY, "Rules", self._compare_rules))
        if commands:
            commands.append(
                Command("v", "Score boards", self._view_roads, in_bar=self.phase is Phase.OVER)
            )
        return commands

    def details(self) -> tuple[Line, Line]:
        """The rules and the account."""
        about = f"{self.game.rules.name.capitalize()} rules"
        return about, account_line(self.counted_guests(), self.app.size.width - len(about) - 17)

    def spot_edge(self, spot: str) -> float | None:
        """For the cards that are left."""
        return self._felt.edge(spot)

    def notices(self) -> list[Line]:
        """The news or else the side bets: first what is on them, and then what they came to."""
        news = super().notices()
        if self.phase is Phase.BETTING or any(map(width_of, news)):
            return news
        return [self.side_bets()]

    def on_the_rail(self) -> Line:
        """Why the classic edges are so high."""
        if self.game.rules.tie_returns_bets or self.phase is not Phase.BETTING:
            return ""
        words = "Here a tie loses a bet on Player or Banker. "
        return [words, Span("G", "gold bold", tables.KEY), " has kinder rules."]

    def guide(self) -> list[str]:
        """After a newcomer's first round, how the totals came about."""
        if self.is_first_round and self.phase is Phase.OVER:
            return [sums(self._felt.hands)]
        return super().guide()

    def terms_in_view(self) -> list[str]:
        """The words of the bet, or of the result."""
        if self.phase is Phase.BETTING:
            return ["Player, Banker", "House edge"]
        played = self._felt.round
        return [*(["Natural"] if played.ending.is_natural else []), "Big Road"] if played else []

    def scene(self) -> PuntoBancoScene:
        """The round as far as it has been shown, or the bets."""
        spots = [self._spot(guest) for guest in self.counted_guests()]
        if self.phase is not Phase.BETTING:
            return self._felt.scene(spots, moment=self.moment)
        return self._felt.scene(spots, None if self.entry.spot else self._side, self.rack())

    @property
    def _side(self) -> Side | None:
        return Side(self.entry.side) if self.entry.side else None

    def _spot(self, guest: Guest) -> PuntoBancoPlace:
        wager, is_turn = self.wager_of(guest), self.is_to_bet(guest)
        return PuntoBancoPlace(
            guest, wager, self.seat_note(guest), self._felt.nets.get(guest.key), is_turn
        )

    def _pick(self, side: Side) -> None:
        if self.start_the_next_bet():
            self.entry.side = side
            self.entry.move_to(0)

    def _compare_rules(self) -> None:
        info = PUNTO_BANCO._replace(tables=_RULES)
        whose = "These are for the best of the three bets"
        self.app.open(tables.TablesScreen(info, self._change_rules, whose))

    def _change_rules(self, trouble: str) -> None:
        name = rules_for(self.casino.options.choices).name.capitalize()
        self.change_rules(trouble, f"This table now has {name} rules, and freshly shuffled cards.")
        self._felt = Felt(self.game)

    def _view_roads(self) -> None:
        self.app.open(RoadsScreen(self._felt.roads, self._felt.cards_left))


enter = entrance(PUNTO_BANCO, PuntoBancoScreen, one_will_do=True)
