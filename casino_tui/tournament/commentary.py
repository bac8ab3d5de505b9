"""The broadcast: what is announced as a tournament goes, and what the rivals say."""

from collections.abc import Iterable, Mapping
from functools import cache
from random import Random
from typing import NamedTuple

from casino_tui.cast import Banter, Occasion
from casino_tui.money import Money
from casino_tui.tournament.event import Tournament, TournamentHand
from casino_tui.tournament.settings import STARTING_CHIPS, Settings, chips_words
from casino_tui.tournament.standing import Exit, Standing
from casino_tui.words import counted, listed

_BIG, _A_SWING = Money.dollars(250), Money.dollars(100)
_TALKATIVE = 0.6
"""The share of ordinary occasions on which a rival says something."""
_WAYS_OUT = {Exit.BROKE: "out of chips", Exit.KNOCKED_OUT: "knocked out"}
_ALWAYS_WORTH_A_WORD = (
    Occasion.GREETING,
    Occasion.BEAT_YOU_BEFORE,
    Occasion.LOST_TO_YOU_BEFORE,
    Occasion.OUT,
    Occasion.WON,
    Occasion.LAST_HAND,
)
_OF_A_FRIEND = {
    Occasion.BIG_BET: (
        "{} did not come here to watch.",
        "That is a lot of chips, {}.",
        "Either {} knows something, or is about to find out.",
    ),
    Occasion.WON_BIG: (
        "{} will say that it was the plan all along.",
        "{} needs both hands for those chips.",
        "The friends of {} are being very quiet.",
    ),
    Occasion.LOST_BIG: (
        "{} would like to talk about something else.",
        "That one will be mentioned to {} again.",
        "{} has been generous to the house.",
    ),
    Occasion.TOOK_THE_LEAD: (
        "Now everyone is counting the chips of {}.",
        "{} is trying not to look pleased.",
        "It is lonely at the top, {}.",
    ),
    Occasion.LOST_THE_LEAD: ("{} was only keeping that seat warm.", "{} will want that back."),
    Occasion.OUT: ("{} is now in charge of the snacks.", "A hand, please, for {}."),
    Occasion.WON: ("Nobody will hear the end of this from {}.",),
}
"""What the announcer says of a person, when several are playing."""


class Comment(NamedTuple):
    """What is said at one point. Any part may be empty."""

    headline: str = ""
    """For a ribbon across the felt, in capitals."""
    news: str = ""
    speaker: str = ""
    remark: str = ""


class Commentary:
    """It follows from the seed and the hands, so that no remark repeats after a suspension."""

    def __init__(
        self,
        tournament: Tournament,
        opening: str = "",
        met: Mapping[str, bool] | None = None,
        goal: str = "",
    ) -> None:
        """`met` says, of rivals whom a lone player has met, whether the player came ahead.

        A stop of the Tour has its own `opening`, and its `goal` in a sentence.
        """
        self._tournament, self._met, self._goal = tournament, met or {}, goal
        chips, hands = chips_words(STARTING_CHIPS), counted(tournament.settings.hands, "hand")
        usual = f"All start with {chips} chips, and the most after {hands} wins. ● bets first."
        self._opening = opening or usual
        self._rng = Random(f"{tournament.settings.seed} commentary")
        self._banter = Banter(self._rng)
        # Each is worked out once, as it draws on the randomness.
        self.before, self.on_a_bet = cache(self._before), cache(self._on_a_bet)
        self.after = cache(self._after)
        for hand in tournament.hands:
            self.before(hand)
            for seat in hand.bets:
                self.on_a_bet(hand, seat)
            if hand.after:
                self.after(hand)

    def on_turning_the_bets(self, hand: TournamentHand) -> Comment:
        """When secret bets are turned over."""
        all_in = [self._name(seat) for seat in hand.bets if _is_all_in(hand, seat)]
        words = f" {listed(all_in)} {'is' if len(all_in) == 1 else 'are'} all in!" if all_in else ""
        return Comment("THE BETS", f"The secret bets are turned over.{words}")

    @property
    def _settings(self) -> Settings:
        return self._tournament.settings  # A person's name may change.

    def _before(self, hand: TournamentHand) -> Comment:
        """As a hand begins."""
        settings, order = self._settings, hand.before.order
        if hand.number > settings.hands:
            names = listed([self._name(seat) for seat in order])
            return Comment("PLAY OFF", f"{names} share the lead, and play on until one is ahead.")
        if hand.number == settings.hands:
            secret = "The bets are secret, and the" if settings.secret_last_bet else "The"
            news = f"{secret} most chips after this hand wins."
            if self._goal:
                news = self._goal + " The bets are secret." * settings.secret_last_bet
            anyone = [(seat, Occasion.LAST_HAND) for seat in self._rng.sample(order, len(order))]
            return self._with_remark("LAST HAND", news, anyone)
        if going := settings.knockouts_ahead(hand.number, len(order)).count(hand.number):
            who, verb = (f"The {going} seats with", "are") if going > 1 else ("Whoever has", "is")
            return Comment("", f"{who} the fewest chips after this hand {verb} knocked out.")
        if hand.number > len(order):
            return Comment()
        # Each rival says hello on first having the button, and one of them opens the show.
        seats = self._rng.sample(order, len(order)) if hand.number == 1 else order[:1]
        greetings = [(seat, self._greeting(seat)) for seat in seats]
        return self._with_remark("", self._opening if hand.number == 1 else "", greetings)

    def _greeting(self, seat: int) -> Occasion:
        came_ahead = self._met.get(self._settings.seats[seat].name)
        if came_ahead is None:
            return Occasion.GREETING
        return Occasion.LOST_TO_YOU_BEFORE if came_ahead else Occasion.BEAT_YOU_BEFORE

    def _on_a_bet(self, hand: TournamentHand, seat: int) -> Comment:
        """When a seat has bet. A secret bet draws no word."""
        if hand.seen[seat].is_secret:
            return Comment()
        occasions = [(seat, Occasion.BIG_BET)] if hand.bets[seat].amount > _BIG else []
        if not _is_all_in(hand, seat):
            return self._with_remark("", "", occasions if self._rng.random() < 0.5 else [])
        chips = chips_words(hand.bets[seat].amount)
        news = f"{self._name(seat)} is all in, and bets the last {chips} chips."
        return self._with_remark("ALL IN", news, [(seat, Occasion.BIG_BET)])

    def _after(self, hand: TournamentHand) -> Comment:
        """Once a hand is paid."""
        after = hand.after
        assert after is not None
        if (winner := after.winner) is not None and (stop := self._settings.stop):
            is_met, is_early = after.meets_the_goal(stop), hand.number < self._settings.hands
            news = "You have met the goal." if is_met else "You have missed the goal."
            if is_early and not stop.goal.is_race:
                news = "You are far enough ahead to stop here."
                news = news if is_met else "The goal is out of reach."
            if out := after.put_out(stop.seat):
                news = f"You are {_WAYS_OUT[out.reason]}."
            who = [] if is_met else [(winner, Occasion.WON)]
            return self._with_remark("YOU GO ON" if is_met else "STOP LOST", news, who)
        if winner is not None:
            chips = chips_words(after.chips[winner])
            news = f"{self._name(winner)} wins the tournament, with {chips} chips!"
            return self._with_remark("CHAMPION", news, [(winner, Occasion.WON)])
        if gone := {seat: out.reason for seat in hand.bets if (out := after.put_out(seat))}:
            news = self._who_went(gone) + _tie_break(hand.before, after, gone)
            return self._with_remark("KNOCKOUT", news, [(s, Occasion.OUT) for s in gone])
        was, now = _leader(hand.before), _leader(after)
        if now is not None and now != was:
            news = f"{self._name(now)} takes the lead, with {chips_words(after.chips[now])} chips."
            lost = [] if was is None else [(was, Occasion.LOST_THE_LEAD)]
            headline = "NEW LEADER" if hand.number > 1 else ""
            return self._with_remark(headline, news, [(now, Occasion.TOOK_THE_LEAD), *lost])
        swings = sorted(hand.nets.items(), key=lambda each: -abs(each[1]).cents)
        big = [(seat, net.cents) for seat, net in swings if abs(net) >= _A_SWING]
        who = [(seat, Occasion.WON_BIG if net > 0 else Occasion.LOST_BIG) for seat, net in big]
        return self._with_remark("", self._state_of_play(after), who)

    def _state_of_play(self, after: Standing) -> str:
        leader, left = _leader(after), self._settings.hands - after.hands_played
        if leader is None or left < 1:
            return ""
        stop, to_go = self._settings.stop, f"with {counted(left, 'hand')} to go"
        if stop and (short := stop.goal.chips - after.chips[stop.seat]).cents > 0:
            return f"You need {chips_words(short)} more chips, {to_go}."
        first, second, *_ = sorted((after.chips[seat] for seat in after.order), reverse=True)
        return f"{self._name(leader)} leads by {chips_words(first - second)}, {to_go}."

    def _who_went(self, gone: Mapping[int, Exit]) -> str:
        sentences = []
        for reason, words in _WAYS_OUT.items():
            if names := [self._name(seat) for seat in gone if gone[seat] is reason]:
                sentences.append(f"{listed(names)} {'is' if len(names) == 1 else 'are'} {words}.")
        return " ".join(sentences)

    def _with_remark(
        self, headline: str, news: str, occasions: Iterable[tuple[int, Occasion]]
    ) -> Comment:
        """The first rival who has something to say says it, or the announcer speaks of a friend."""
        for seat, occasion in occasions:
            name, style = self._settings.seats[seat]
            is_a_friend = not style and len(self._settings.people) > 1
            if is_a_friend and (words := self._banter.any_unsaid(_OF_A_FRIEND.get(occasion, ()))):
                return Comment(headline, news, "", words.format(self._name(seat)))
            speaks = style and (occasion in _ALWAYS_WORTH_A_WORD or self._rng.random() < _TALKATIVE)
            if speaks and (remark := self._banter.remark(name, occasion)):
                return Comment(headline, news, name, remark)
        return Comment(headline, news)

    def _name(self, seat: int) -> str:
        name = self._settings.seats[seat].name
        return name if len(name) <= 14 else f"{name[:7]}…{name[-6:]}"


def _is_all_in(hand: TournamentHand, seat: int) -> bool:
    return hand.bets[seat].amount.whole_dollars == hand.before.chips[seat].whole_dollars


def _tie_break(before: Standing, after: Standing, gone: Mapping[int, Exit]) -> str:
    """Why a seat was knocked out, if another with the same chips stays in."""
    began_level = [
        before.chips[seat] == before.chips[other]
        for seat in gone
        for other in after.order
        if gone[seat] is Exit.KNOCKED_OUT and after.chips[seat] == after.chips[other]
    ]
    if not began_level:
        return ""
    return f" In a tie, whoever {'bet later' if any(began_level) else 'had fewer before'} goes."


def _leader(standing: Standing) -> int | None:
    leaders = [seat for seat, place in enumerate(standing.places) if place == 1]
    return leaders[0] if len(leaders) == 1 else None
