"""A past round of Blackjack."""

from collections.abc import Iterator
from typing import cast

from casino_tui.cards import Card
from casino_tui.games.blackjack import BlackjackGame, Move, TableView
from casino_tui.games.blackjack.screens import HELP
from casino_tui.games.blackjack.screens.art import FULL_TABLE, HALF_MOON, lay_table
from casino_tui.games.blackjack.screens.scene import (
    BlackjackScene,
    before_the_deal,
    playing_seats,
    shoe_of,
)
from casino_tui.games.blackjack.screens.wording import verdict
from casino_tui.play.ledger import FinishedRound
from casino_tui.rounds import Dealt, Moved, Turned
from casino_tui.ui.kit.room import Shape
from casino_tui.ui.kit.text import Line, cut_name
from casino_tui.ui.table.cards import card_spans
from casino_tui.ui.table.replay import NAME_WIDTH, Frame, ReplayScreen, people_in

_DEEDS = {
    Move.HIT: "hits",
    Move.STAND: "stands",
    Move.DOUBLE: "doubles",
    Move.SPLIT: "splits",
    Move.SURRENDER: "surrenders",
    Move.INSURE: "takes the offer of insurance",
    Move.DECLINE: "declines insurance",
}


def past_scene(finished: FinishedRound, view: TableView, *, paid: bool = False) -> BlackjackScene:
    """The felt at one moment of a round that is over."""
    rules = cast(BlackjackGame, finished.game).rules
    shoe = shoe_of(rules, view.cards_left)
    spots = playing_seats(view, people_in(finished, paid=paid))
    return BlackjackScene(rules, view.dealer, view.hole_is_hidden, spots, shoe)


def shape_for(finished: FinishedRound, width: int) -> Shape:
    """A half moon, filled out when the seats need its corners."""
    return HALF_MOON if width >= 30 * len(finished.steps[-1].view.seats) else FULL_TABLE


class BlackjackReplay(ReplayScreen[BlackjackScene]):
    """Each card and each move is a step."""

    help_pages = HELP
    lay_out = staticmethod(lay_table)

    def frames(self) -> Iterator[Frame[BlackjackScene]]:
        """The bets, the cards and the moves, and the result."""
        finished, end = self.finished, self.finished.steps[-1].view
        bets = before_the_deal(finished.steps[0].view)
        yield Frame(past_scene(finished, bets), "The bets are down.")
        for step in finished.steps:
            event, scene = step.event, past_scene(finished, step.view)
            if isinstance(event, Moved):
                name = end.seats[event.seat].name
                yield Frame(scene, f"{cut_name(name, NAME_WIDTH)} {_DEEDS[event.move]}.", name)
            elif isinstance(event, Dealt | Turned):
                yield Frame(scene, self._card_words(event, end))
        lone = self.past.name if len(people_in(finished)) == 1 else None
        yield Frame(past_scene(finished, end, paid=True), f"{verdict(end, lone)}.")

    @property
    def shape(self) -> Shape:
        """As at the table."""
        return shape_for(self.finished, self.app.size.width)

    def _card_words(self, event: Dealt | Turned, end: TableView) -> Line:
        if not isinstance(event.card, Card):
            return "The dealer takes a card face down."
        card = card_spans([event.card], self.app.look())
        if isinstance(event, Turned):
            return ["The dealer turns over ", *card]
        who = cut_name(end.seats[event.to].name, NAME_WIDTH) if isinstance(event.to, int) else None
        return [f"{who or 'The dealer'} gets ", *card]
