"""The ledger for play money: the only way from a round to the player file and the history."""

from collections.abc import Sequence
from dataclasses import replace

from casino_tui.money import Money
from casino_tui.play.cashier import Cashier, Slip
from casino_tui.play.deals import write_deal
from casino_tui.play.ledger import FinishedRound
from casino_tui.play.medals import MedalWatch
from casino_tui.play.review import Mistake, PastRound
from casino_tui.play.seats import Guest
from casino_tui.player import Player, name_key
from casino_tui.rounds import GameInfo, Result, Stake


class AccountLedger:
    """People play from their accounts. A computer has none, and its results go nowhere."""

    keeps_records = True

    def __init__(self, cashier: Cashier, info: GameInfo) -> None:
        self._cashier, self._medals = cashier, MedalWatch(cashier.history, info)
        self.mistakes: list[Mistake] = []
        """Everyone's at this sitting, for its review."""

    def sit_down(self, guests: Sequence[Guest]) -> str:
        """Save the accounts that are new, and return a welcome."""
        people = [guest.player for guest in guests if not guest.computer]
        welcome = self._cashier.sit_down(people)
        for player in people:
            self._medals.meet(player.name)
        return welcome

    def refresh(self) -> None:
        """Read the player file again, as another terminal or an editor may have changed it."""
        self._cashier.players.refresh()

    def look_up(self, guests: Sequence[Guest], *, renamed: bool = False) -> list[Player]:
        """Each person's account, which is followed through any rename."""
        players, names = self._cashier.players, [g.name for g in guests if not g.computer]
        accounts = iter(
            players.take_present_names(names) if renamed else map(players.account, names)
        )
        return [guest.player if guest.computer else next(accounts) for guest in guests]

    def record(self, finished: FinishedRound) -> None:
        """Have the cashier save the people's results, all together."""
        people = {name_key(e.player.name): e.stakes for e in finished.entrants if not e.policy}
        deal, slips = write_deal(finished), []
        for result in finished.results:
            if (key := name_key(result.outcome.name)) in people:
                rulings = tuple(finished.rulings.get(key, ()))
                name = self._cashier.players.account(result.outcome.name).name
                medals, awards = self._medals.see(name, finished.game, result, rulings)
                self._cashier.awards += awards
                self.mistakes += PastRound(
                    finished.info, result.outcome.name, deal, rulings
                ).mistakes
                slip = _slip(finished, result, people[key])
                slips.append(replace(slip, decisions=rulings, medals=medals, deal=deal))
        self._cashier.settle(finished.info.id, finished.game.terms, slips)


def _slip(finished: FinishedRound, result: Result, stakes: Sequence[Stake]) -> Slip:
    """The bet is what was staked before the deal: its edge prices all that is added later."""
    if not stakes:
        return Slip(result.outcome, result.cards)
    bet, edges = Money.sum(stake.amount for stake in stakes), finished.house_edges
    return Slip(
        result.outcome,
        result.cards,
        bet,
        bet_on=stakes[0].spot if len(finished.info.spots) > 1 else "",
        house_edge=sum(s.amount.cents / bet.cents * edges[s.spot] for s in stakes),
        bets=tuple(replace(b, house_edge=edges.get(b.spot, 0.0)) for b in result.bets),
    )
