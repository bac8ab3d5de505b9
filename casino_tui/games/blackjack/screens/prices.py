"""The house edges on the felt: a fresh shoe's or, while the count is shown, the cards left's."""

from asyncio import Future
from contextlib import suppress
from functools import partial

from casino_tui.cards.card import count_points
from casino_tui.errors import Refusal
from casino_tui.games.blackjack import BlackjackGame
from casino_tui.games.blackjack.bets import PAYS, side_bet_edge
from casino_tui.games.blackjack.house_edges import full_shoe_edge, known_edge
from casino_tui.ui.kit.host import Host
from casino_tui.ui.table.chips import edge_words


class Prices:
    """Works a hand's edge out off the main thread, and has none to give until then."""

    def __init__(self, app: Host, game: BlackjackGame, *, is_counting: bool = False) -> None:
        self._app, self._game, self.is_counting = app, game, is_counting
        self._fresh = {spot: game.house_edge(spot) for spot in PAYS}
        self._work: Future[float | None] | None = None
        if known_edge(game.rules) is None:
            app.think(partial(full_shoe_edge, game.rules), id, long=True)
        self.look_at_the_shoe()

    def look_at_the_shoe(self) -> None:
        """Call this only between rounds, so that no card is given away."""
        self._cards = self._game.next_cards
        self._work_it_out()

    def toggle(self) -> None:
        """Show or hide the count."""
        self.is_counting = not self.is_counting
        self._work_it_out()

    def edge(self, spot: str) -> float | None:
        """A spot's edge, if it is known."""
        if self._is_fresh:
            return self._fresh[spot] if spot in PAYS else known_edge(self._game.rules)
        return self._left.get(spot if spot in PAYS else "hand")

    def main_edge(self) -> str:
        """The house edge of a hand, in words."""
        is_unknown = not self._is_fresh and self._left.get("hand", 0) is None
        return f"house edge {'unknown' if is_unknown else edge_words(self.edge('hand'))}"

    @property
    def _is_fresh(self) -> bool:
        return not self.is_counting or len(self._cards) == 52 * self._game.rules.decks

    def _work_it_out(self) -> None:
        if self._work:
            self._work.cancel()
        self._left: dict[str, float | None] = {}
        if self._is_fresh:
            return
        self._left |= {spot: float(side_bet_edge(spot, self._cards)) for spot in PAYS}
        rules, shoe = self._game.rules, count_points(self._cards)

        def hands_edge() -> float | None:
            from casino_tui.games.blackjack.engine import house_edge

            with suppress(Refusal):
                return house_edge(rules, shoe)
            return None

        self._work = self._app.think(hands_edge, partial(self._left.__setitem__, "hand"), long=True)
