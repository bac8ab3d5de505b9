"""The course's test: a whole shoe at a busy table, with practice chips."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from enum import StrEnum
from functools import partial
from itertools import islice
from math import ceil, floor

from casino_tui.cards import Counts
from casino_tui.errors import Refusal
from casino_tui.games.blackjack import BlackjackGame, Move, TableView
from casino_tui.games.blackjack.coach import Decision, advise
from casino_tui.games.blackjack.computer import COMPUTERS_BET, by_the_chart
from casino_tui.games.blackjack.counting import counted_move, running_count, true_count
from casino_tui.games.blackjack.engine import house_edge
from casino_tui.games.blackjack.info import BLACKJACK
from casino_tui.games.blackjack.rules import cut_card
from casino_tui.learn.counting.stages import TEST, Setting
from casino_tui.learn.planner.figures import MOST_UNITS, units_at
from casino_tui.money import ZERO, Money
from casino_tui.play.ledger import NoLedger
from casino_tui.play.seats import Computer, Guest, Wager, computer_names
from casino_tui.play.sitting import Sitting
from casino_tui.player import Player
from casino_tui.rounds import Step
from casino_tui.rounds.accuracy import Accuracy
from casino_tui.words import signed

UNIT, LEARNER = Money.dollars(10), "You"
LEAST_ROUNDS = 8
"""Shoes follow one another until so many are played, since a short one proves little."""
_SEATS_AT_ONE_DECK = 3
"""A full table would use the deck up in one round, and the count would always be 0."""
_CHANCE_OF_A_CHECK = 0.35
_CHIPS = UNIT * (100 * MOST_UNITS)


class ExamPart(StrEnum):
    """What is graded."""

    COUNT = "Count"
    BETS = "Bets"
    PLAYS = "Plays"


@dataclass(frozen=True)
class ExamError:
    """One wrong answer."""

    skill: ExamPart
    round: int
    words: str
    price: Callable[[], Money] | None = None
    """What it loses on average, which takes time to say. A count costs only by what follows it."""


class Exam:
    """The learner sits last. A true count may go by the exact decks left, or by half decks."""

    drill = TEST

    def __init__(self, setting: Setting, bankroll: int) -> None:
        self._setting, self.game = setting, BlackjackGame(setting.rules, setting.rng)
        decks = setting.rules.decks
        seats = _SEATS_AT_ONE_DECK if decks == 1 else BLACKJACK.seats[-1]
        self.cut = max(cut_card(decks, setting.rules.penetration), 4 * (seats + 2))
        """The cards left at which a shoe ends. So many are nearly always enough for a round."""
        names = islice(computer_names([LEARNER]), seats - 1)
        computer = Computer(partial(by_the_chart, setting.rules), Wager(COMPUTERS_BET))
        self.rounds, self.net = 0, ZERO
        self.chips = UNIT * bankroll
        """As the round began. The house lends whatever more is needed."""
        self._bankroll = self.chips
        self.grades = dict.fromkeys(ExamPart, Accuracy())
        self.slips: list[ExamError] = []
        self.seconds = 0.0
        """That the answers took."""
        self.wants_the_count = False
        """Whether it is asked for before the next bet."""
        self._in_the_shoe = len(self.game.shoe)
        """As the round began, which is what the tray showed."""
        self._sitting = Sitting(BLACKJACK, self.game, NoLedger())
        others = (Guest(Player(name, _CHIPS), computer=computer) for name in names)
        self._sitting.seat([*others, Player(LEARNER, _CHIPS)])

    @property
    def is_over(self) -> bool:
        """Whether the last shoe has ended, and its count is given."""
        return self._shoe_is_done and self._sitting.rounds_played >= LEAST_ROUNDS

    @property
    def has_run_out(self) -> bool:
        """Whether the discards were shuffled to finish this round. The rest of it is not graded."""
        return self.game.shoe.ran_out

    @property
    def accuracy(self) -> Accuracy:
        """Over all three skills."""
        return sum(self.grades.values(), Accuracy())

    @property
    def pace(self) -> float:
        """The average seconds for an answer."""
        return self.seconds / self.accuracy.made

    def shuffle_if_due(self) -> bool:
        """Between rounds, start the next shoe if this one has ended, and say whether it has."""
        if is_due := self._shoe_is_done and not self.is_over:
            self.game.shoe.reset()
        return is_due

    def bet(self, units: int) -> list[Step[TableView]]:
        """Grade a bet, and play on to the learner's turn. With 0 they watch the round."""
        if not 0 <= units <= MOST_UNITS:
            raise Refusal(f"Bet from 0 to {MOST_UNITS:,} units.")
        self.shuffle_if_due()
        unseen, rules = self.game.view().unseen, self._setting.rules
        self._in_the_shoe = sum(unseen)
        counts = self._true_counts(unseen)
        right = [units_at(self._setting.ramp, count) for count in counts]

        def price() -> Money:
            with suppress(Refusal):  # Too few cards are left for an edge.
                return UNIT.estimate(max((units - right[0]) * house_edge(rules, unseen), 0))
            return ZERO

        self.rounds, self.chips = self.rounds + 1, self._bankroll + self.net
        words = f"Bet {units} at {signed(counts[0])}, where your ramp has {right[0]}"
        self._grade(ExamPart.BETS, units in right, words, price)
        self._sitting.open_betting()
        self._sitting.place(Wager(UNIT * units) if units else None)
        return self._after(self._sitting.start_round())

    def play(self, move: Move) -> list[Step[TableView]]:
        """Grade a move, and play on."""
        decision = Decision.at(self.game)
        if self.has_run_out:
            return self._after(self._sitting.act(move))
        steps, counts = self._sitting.act(move), self._true_counts(decision.unseen)
        right_at = partial(counted_move, decision.rules, decision.row, decision.up, decision.moves)
        right = [right_at(count) for count in counts]

        def price() -> Money:
            values = advise(decision).values
            return decision.stake.estimate(max(values[right[0]] - values[move], 0) if values else 0)

        up = "ace" if decision.up == 1 else decision.up
        hand = f"{decision.row} against {up}" if decision.row else "insurance"
        words = f"{hand.capitalize()} at {signed(counts[0])}: {right[0]}, not {move}"
        self._grade(ExamPart.PLAYS, move in right, words, price)
        return self._after(steps)

    def check_the_count(self, given: int) -> int:
        """Grade a running count, and return the right one."""
        count, self.wants_the_count = running_count(self.game.view().unseen), False
        words = f"The count was {signed(count)}, not {signed(given)}"
        self._grade(ExamPart.COUNT, given == count, words)
        return count

    @property
    def _is_at_the_cut(self) -> bool:
        return self.game.turn is None and (self.has_run_out or len(self.game.shoe) <= self.cut)

    @property
    def _shoe_is_done(self) -> bool:
        return self._is_at_the_cut and not self.wants_the_count

    def _true_counts(self, unseen: Counts) -> list[int]:
        """The exact one first, and then all that a fair reading of the tray can give."""
        cards, running = sum(unseen), running_count(unseen)
        estimates = cards, 26 * max(cards // 26, 1), 26 * ceil(self._in_the_shoe / 26)
        counts = [floor(true_count(running, each)) for each in estimates]
        return [counts[0], *range(min(counts), max(counts) + 1)]

    def _grade(
        self, skill: ExamPart, is_right: bool, words: str, price: Callable[[], Money] | None = None
    ) -> None:
        self.grades[skill] = self.grades[skill].after(is_right)
        if not is_right:
            self.slips.append(ExamError(skill, self.rounds, words, price))

    def _after(self, steps: list[Step[TableView]]) -> list[Step[TableView]]:
        """Once a round is decided, add up the chips, and perhaps ask for the count."""
        if self.game.result:
            self.net = self._sitting.seated[-1].net
            is_checked = self._setting.rng.random() < _CHANCE_OF_A_CHECK
            self.wants_the_count = (is_checked or self._is_at_the_cut) and not self.has_run_out
        return steps
