"""A past round of Punto Banco."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random
from typing import cast

from casino_tui.cards import Card
from casino_tui.games.punto_banco import PuntoBancoGame, Side
from casino_tui.games.punto_banco.screens import HELP
from casino_tui.games.punto_banco.screens.art import lay_table
from casino_tui.games.punto_banco.screens.scene import (
    KIDNEY,
    Felt,
    PuntoBancoPlace,
    PuntoBancoScene,
    verdict,
)
from casino_tui.play.seats import Wager
from casino_tui.player import name_key
from casino_tui.rounds import Dealt
from casino_tui.ui.table.cards import card_spans
from casino_tui.ui.table.replay import Frame, ReplayScreen, people_in


class PuntoBancoReplay(ReplayScreen[PuntoBancoScene]):
    """Each card is a step."""

    shape = KIDNEY
    help_pages = HELP
    lay_out = staticmethod(lay_table)

    def frames(self) -> Iterator[Frame[PuntoBancoScene]]:
        """The rest of the shoe was not kept, so the odds and the roads are those of a fresh one."""
        game, results = cast(PuntoBancoGame, self.finished.game), self.finished.results
        bets = Felt(PuntoBancoGame(game.rules, Random(0))).scene(self._spots(paid=False))
        yield Frame(bets, "The bets are down.")
        for step in self.finished.steps:
            if isinstance(event := step.event, Dealt) and isinstance(event.card, Card):
                hand, card = str(event.to).title(), card_spans([event.card], self.app.look())
                yield Frame(replace(bets, hands=step.view), [f"{hand} gets ", *card])
        hands, spots = game.view(), self._spots(paid=True)
        end = replace(bets, hands=hands, winner=game.winners[-1], spots=spots, results=results)
        yield Frame(end, f"{verdict(hands)}.")

    def _spots(self, *, paid: bool) -> list[PuntoBancoPlace]:
        stakes = {name_key(each.player.name): each.stakes for each in self.finished.entrants}
        nets = {name_key(r.outcome.name): r.outcome.net for r in self.finished.results if paid}
        spots = []
        for guest in people_in(self.finished, paid=paid):
            main, *extras = stakes[guest.key]
            wager = Wager(main.amount, Side(main.spot), tuple(extras))
            spots.append(PuntoBancoPlace(guest, wager, net=nets.get(guest.key)))
        return spots
