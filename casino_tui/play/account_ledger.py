"""The ledger for play money: the only way from a round to the player file and the history."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, nullcontext
from dataclasses import replace
from datetime import datetime

from casino_tui.errors import FileError, Refusal
from casino_tui.money import ZERO, Money
from casino_tui.play.cashier import Cashier
from casino_tui.play.deals import log_of, play_out, write_deal
from casino_tui.play.ledger import FinishedRound, Ledger, OpenRound
from casino_tui.play.medals import MedalWatch
from casino_tui.play.review import Mistake, PastRound
from casino_tui.play.seats import Guest
from casino_tui.play.sitting import in_words
from casino_tui.player import Player, name_key
from casino_tui.rounds import Entrant, GameInfo, Result, Stake
from casino_tui.store.history.rounds import Entry, Slip
from casino_tui.store.history.unfinished import ROUND
from casino_tui.store.keeper import SavedGame
from casino_tui.words import listed


class AccountLedger(Ledger):
    """People play from their accounts. A computer has none, and its results go nowhere."""

    keeps_records = True

    def __init__(self, cashier: Cashier, info: GameInfo, left: SavedGame | None = None) -> None:
        self._cashier, self._medals = cashier, MedalWatch(cashier.history, info)
        self.mistakes: list[Mistake] = []
        """Everyone's at this sitting, for its review."""
        self._round = left or SavedGame(cashier.keeper, "", ROUND, {})
        self._staked: dict[int, Money] = {}
        """In the round that is open, by seat."""
        self._elsewhere: Mapping[str, Money] = {}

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
        self._elsewhere = self._cashier.keeper.staked_elsewhere()

    def look_up(self, guests: Sequence[Guest], *, renamed: bool = False) -> list[Player]:
        """Each person's account, which is followed through any rename."""
        players, names = self._cashier.players, [g.name for g in guests if not g.computer]
        accounts = iter(
            players.take_present_names(names) if renamed else map(players.account, names)
        )
        return [guest.player if guest.computer else next(accounts) for guest in guests]

    def shortfall(self, player: Player, amount: Money) -> str:
        """What is staked in another terminal cannot be staked here."""
        elsewhere = self._elsewhere.get(name_key(player.name), ZERO)
        if amount <= player.balance - elsewhere:
            return ""
        staked = f", with {elsewhere} of it staked in another terminal" if elsewhere else ""
        return f"{player.name} has {player.balance}{staked}, and so cannot stake {amount} here."

    @contextmanager
    def staking(self, entrants: Sequence[Entrant]) -> Iterator[None]:
        """No other terminal can stake or save until this round is in the history."""
        players = self._cashier.players
        seats = {at: each for at, each in enumerate(entrants) if not each.policy}
        people = {at: players.signed_in(each.player.name) for at, each in seats.items()}
        staked = {at: Money.sum(s.amount for s in each.stakes) for at, each in seats.items()}
        with self._guarding({each.player.name: staked[at] for at, each in seats.items()}):
            self._round, self._staked = self._cashier.keeper.begin(ROUND, people), staked
            yield

    def keep(self, played: OpenRound, move: object | None) -> None:
        """A free game that is cut short counts for nothing, so only a round for money is kept."""
        if not (played.info.spots and played.info.deals and played.steps):
            return
        staked, raised = dict(self._staked), {}
        if move is not None and (extra := played.info.extra_stake(played.game, move)):
            seat = _seat_of(played.entrants, str(played.game.actor))
            staked[seat] += extra
            raised = {played.entrants[seat].player.name: staked[seat]}
        with self._guarding(raised):
            try:
                self._round.keep(log_of(played, *([] if move is None else [move])), staked)
            except FileError:
                raise Refusal("That move cannot be saved, so it is not made. Try again.") from None
        self._staked = staked

    def record(self, finished: FinishedRound) -> None:
        """Have the cashier save the people's results, all together."""
        time, deal, slips, results = self._cashier.now(), write_deal(finished), {}, []
        for result in finished.results:
            name = result.outcome.name
            seat = _seat_of(finished.entrants, name)
            if person := self._round.people.get(seat):
                rulings = tuple(finished.rulings.get(name_key(name), ()))
                medals, awards = self._medals.see(
                    person.player.name, finished.game, result, rulings
                )
                self._cashier.awards += awards
                self.mistakes += PastRound(finished.info, name, deal, rulings).mistakes
                entry = _entry(time, finished, result, finished.entrants[seat].stakes)
                slips[seat] = Slip(replace(entry, decisions=rulings, deal=deal), medals)
                results.append(result)
        winners = [each.outcome.name for each in finished.results if each.came_first]
        told = f"{listed(winners)} won" if winners else in_words(results)
        news = f"Your last round of {finished.info.title} ended while you were away: {told}."
        self._cashier.settle(self._round, slips, news, is_free=not finished.info.spots)

    @contextmanager
    def _guarding(self, stakes: Mapping[str, Money]) -> Iterator[None]:
        """Refuse stakes that these accounts cannot cover. Until the end, that cannot change."""
        players = self._cashier.players
        stakes = {name: amount for name, amount in stakes.items() if amount}
        with players.held_still() if stakes else nullcontext():
            if stakes:
                self._elsewhere = self._cashier.keeper.staked_elsewhere()
            for name, amount in stakes.items():
                if shortfall := self.shortfall(players.account(name), amount):
                    raise Refusal(shortfall)
            yield


class _LeftRound(Ledger):
    """Takes the results of a round that is played again. Its stakes were checked before."""

    keeps_records = True

    def __init__(self, ledger: AccountLedger) -> None:
        self._ledger = ledger

    def record(self, finished: FinishedRound) -> None:
        self._ledger.record(finished)


def finish_left_round(cashier: Cashier, info: GameInfo, saved: SavedGame) -> None:
    """Finish and pay a round whose terminal is gone. This refuses one that does not play again."""
    play_out(info, saved.log, saved.names, _LeftRound(AccountLedger(cashier, info, saved)))


def _seat_of(entrants: Sequence[Entrant], name: str) -> int:
    return [name_key(each.player.name) for each in entrants].index(name_key(name))


def _entry(
    time: datetime, finished: FinishedRound, result: Result, stakes: Sequence[Stake]
) -> Entry:
    """The bet is what was staked before the deal: its edge prices all that is added later."""
    bet, edges = Money.sum(stake.amount for stake in stakes), finished.house_edges
    return Entry(
        time=time,
        player=result.outcome.name,
        game=finished.info.id,
        rules=finished.game.terms,
        bet=bet if result.risked is None else result.risked,
        bet_on=stakes[0].spot if finished.info.sides else "",
        cards=result.cards,
        net=result.outcome.net,
        won=result.outcome.won,
        house_edge=sum((s.amount.cents / bet.cents * edges[s.spot] for s in stakes), 0.0),
        bets=tuple(replace(b, house_edge=edges.get(b.spot, 0.0)) for b in result.bets),
    )
