"""The Punto Banco table."""

from collections.abc import Iterable, Iterator
from functools import partial

from casino_tui.games.punto_banco import PuntoBancoGame, Roads, Round, Side
from casino_tui.games.punto_banco.game import TableView
from casino_tui.games.punto_banco.info import PUNTO_BANCO
from casino_tui.money import Money
from casino_tui.play.betting import Phase
from casino_tui.play.seats import Guest, Wager
from casino_tui.play.sitting import Sitting
from casino_tui.player import name_key
from casino_tui.rounds import BetLine, Dealt, Stake
from casino_tui.ui.games.punto_banco import HELP
from casino_tui.ui.games.punto_banco.art import lay_table
from casino_tui.ui.games.punto_banco.guide import explain
from casino_tui.ui.games.punto_banco.roads import COLOURS
from casino_tui.ui.games.punto_banco.roads_screen import RoadsScreen
from casino_tui.ui.games.punto_banco.scene import Scene, Spot
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.cloth import Shape
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.kit.text import Line, Span
from casino_tui.ui.table.captions import account_line
from casino_tui.ui.table.entrance import entrance
from casino_tui.ui.table.furniture import Shoe
from casino_tui.ui.table.moments import Moment
from casino_tui.ui.table.motion import Layout, Manner
from casino_tui.ui.table.moving import Shot
from casino_tui.ui.table.screen import LONGEST_LONE_ROUND, TableScreen
from casino_tui.words import counted

_KIDNEY = Shape(0.08, 0.2)
_TIE = Moment("A TIE", "quarter", ("quarter", "white", "crown"), letters="ink")


class PuntoBancoScreen(TableScreen[PuntoBancoGame, Scene]):
    """Pick a side and an amount, and watch the deal."""

    help_pages = HELP
    deals_to_nobody = True

    def __init__(self, sitting: Sitting[PuntoBancoGame]) -> None:
        super().__init__(sitting)
        self._hands = TableView()
        self._face_down: Side | None = None
        self._round: Round | None = None
        """The round whose result is on the felt."""
        self._rounds: list[Round] = []
        """The rounds that the roads show."""
        self._nets: dict[str, Money] = {}
        self._paid: list[BetLine] = []
        self._look_at_the_shoe()

    def prepare(self, *, shuffled: bool) -> None:
        """Clear the felt for new bets, and tell of a shuffle."""
        if self.sitting.bettor:
            self._clear()
        if shuffled:
            self.notice = "The shoe is shuffled, and the roads are cleared."
            self._rounds = []
            self._look_at_the_shoe()

    @property
    def _side(self) -> Side | None:
        return Side(self.entry.side) if self.entry.side else None

    def bet_words(self) -> Line:
        """The side, or how to pick one."""
        if self._side is None:
            return [
                "on ",
                Span("P", "gold bold", "p"),
                ", ",
                Span("B", "gold bold", "b"),
                " or ",
                Span("T", "gold bold", "t"),
                "?",
            ]
        return ["on ", Span(self._side.title(), f"{self._side} bold")]

    def deal(self) -> None:
        """The round is decided and saved here; the rest is a replay."""
        steps, played = self.sitting.start_round(), self.game.round
        assert played is not None
        *dealt, (side, deciding) = (
            (s.event.to, s.view) for s in steps if isinstance(s.event, Dealt)
        )
        shots = [Shot(self._clear, 0.75, Manner.MOVE)] if self._round else []
        shots += [Shot(partial(self._show, view)) for _, view in dealt]
        shots += [
            Shot(partial(self._show, dealt[-1][1], Side(str(side)))),
            Shot(partial(self._show, deciding), 3.5, Manner.SQUEEZE),
            self.payout(partial(self._finish, played, steps[-1].view)),
        ]
        self.film(shots, lambda: None, within=LONGEST_LONE_ROUND)

    def special_moment(self) -> Moment | None:
        """A tie that was bet on, or a natural that did not just cost everyone their bet."""
        played = self.game.round
        assert played is not None
        sides = {stake.spot for stake in self._stakes(self.sitting.wagers.values())}
        if played.winner is Side.TIE:
            return _TIE if Side.TIE in sides else None
        if played.is_natural and (played.winner in sides or not sides):
            view = self.game.view()
            title = f"NATURAL {max(view.player.total, view.banker.total)}"
            return Moment(title, COLOURS[played.winner], (played.winner, "white", "crown"))
        return None

    def verdict(self) -> str:
        """Who won, and by what."""
        return self._round.verdict if self._round else ""

    def commands(self) -> list[Command]:
        """The table's keys, with those that pick a side and show the roads."""
        commands = super().commands()
        if self.phase is Phase.BETTING or self.may_bet_again:
            commands += [Command(side[0], "", partial(self._pick, side)) for side in Side]
        if commands:
            place = next(i for i, each in enumerate(commands) if "escape" in (each.key, *each.also))
            commands.insert(place, Command("v", "Roads", self._view_roads))
        return commands

    def accepted(self) -> str:
        """While bets are taken, this also says how to pick a side."""
        return (
            "P, B or T picks the side. " if self.phase is Phase.BETTING else ""
        ) + super().accepted()

    def details(self) -> tuple[Line, Line]:
        """The rules, the cards left and the account."""
        rules = self.game.rules
        about = (
            f"{rules.name.capitalize()} · {counted(rules.decks, 'deck')} · {self._cards_left} left"
        )
        return about, account_line(self.counted_guests(), self.app.size.width - len(about) - 17)

    def spot_edge(self, spot: str) -> float | None:
        """For the cards that are left."""
        if spot not in self._edges:
            self._edges[spot] = self.game.house_edge(spot)
        return self._edges[spot]

    def notices(self) -> list[Line]:
        """The news, and the side bets: first what is on them, and then what they came to."""
        return [*super().notices(), "" if self.phase is Phase.BETTING else self.side_bets()]

    def guide(self) -> list[str]:
        """A first round, step by step."""
        return explain(self.phase, self._hands, self._face_down) if self.is_first_round else []

    def table_shape(self) -> Shape:
        """A long table, with rounded corners."""
        return _KIDNEY

    def scene(self) -> Scene:
        """The round as far as it has been shown, or the bets."""
        is_betting, rules = self.phase is Phase.BETTING, self.game.rules
        spots = [self._spot(guest) for guest in self.counted_guests()]
        return Scene(
            self._hands,
            self._face_down,
            self._round.winner if self._round else None,
            self._odds,
            self._roads,
            spots,
            self._side if is_betting and not self.entry.spot else None,
            Shoe(52 * rules.decks, self._cards_left, rules.shuffle_below),
            self.rack() if is_betting else None,
            self._pots(spot.wager for spot in spots),
            self.moment,
        )

    def lay_out(self, canvas: Canvas, scene: Scene) -> Layout:
        """The hands, the spots, the roads and the seats."""
        return lay_table(canvas, scene)

    def _spot(self, guest: Guest) -> Spot:
        wager, is_turn = self.wager_of(guest), self.is_to_bet(guest)
        return Spot(guest, wager, self.seat_note(guest), self._nets.get(guest.key), is_turn)

    def _pots(self, wagers: Iterable[Wager | None]) -> dict[str, tuple[Money, Money]]:
        stakes = list(self._stakes(wagers))
        return {
            spot: (
                Money.sum(stake.amount for stake in stakes if stake.spot == spot),
                Money.sum(line.net for line in self._paid if line.spot == spot),
            )
            for spot in {stake.spot for stake in stakes}
        }

    @staticmethod
    def _stakes(wagers: Iterable[Wager | None]) -> Iterator[Stake]:
        for wager in filter(None, wagers):
            yield from (Stake(wager.side or "", wager.amount), *wager.extras)

    def _pick(self, side: Side) -> None:
        if self.start_the_next_bet():
            self.entry.side = side
            self.entry.move_to(0)

    def _clear(self) -> None:
        self._hands, self._round, self._nets, self._paid = TableView(), None, {}, []

    def _show(self, hands: TableView, face_down: Side | None = None) -> None:
        self._hands, self._face_down = hands, face_down

    def _finish(self, played: Round, hands: TableView) -> None:
        self._hands, self._round = hands, played
        self._nets = {name_key(outcome.name): outcome.net for outcome in played.outcomes}
        self._paid = [line for result in self.sitting.results for line in result.bets]
        self._rounds.append(played)
        if played.shuffled:
            self.notice = "The deck ran out, so it was restored and shuffled."
        self._look_at_the_shoe()

    def _look_at_the_shoe(self) -> None:
        """This is done only between rounds, so that the odds and the roads give no result away."""
        game = self.game
        self._odds, self._roads = game.odds(), Roads(game.winners, self._rounds)
        self._cards_left = len(game.deck)
        self._edges: dict[str, float] = {}

    def _view_roads(self) -> None:
        self.app.open(RoadsScreen(self._roads))


enter = entrance(PUNTO_BANCO, PuntoBancoScreen, one_will_do=True)
