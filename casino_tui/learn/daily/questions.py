"""A day's ten close decisions, and one player's go at them."""

from datetime import date
from functools import lru_cache

from casino_tui import catalogue
from casino_tui.learn.daily.history import Daily, Score, daily_medals, streak
from casino_tui.money import Money
from casino_tui.play.cashier import Cashier
from casino_tui.play.medals import awards
from casino_tui.player import Player, name_key, ranked
from casino_tui.rounds.accuracy import Mark
from casino_tui.rounds.questions import DailyQuestion
from casino_tui.store.history.schema import DAILY_QUESTIONS


@lru_cache(maxsize=32)
def questions_for(day: date) -> tuple[DailyQuestion, ...]:
    """Each game's share, in the menu's order. This loads NumPy."""
    makers = [info.questions() for info in catalogue.infos() if info.questions]
    return tuple(question for maker in makers for question in maker.daily(str(day)))


class DailyTen:
    """Each answer is kept as it is given, so quitting resets nothing. Practice is not kept.

    Answers to a day that `is_past` make it late, and then it counts for no streak or ranking.
    """

    def __init__(
        self,
        cashier: Cashier,
        player: Player,
        day: date,
        *,
        is_practice: bool = False,
        is_past: bool = False,
    ) -> None:
        self._cashier, self._record = cashier, Daily(cashier.history)
        self.player, self.day, self.is_practice = player, day, is_practice
        self.is_past, self._begun_on = is_past, cashier.today()
        if day == self._begun_on and self.is_late:  # The clock was ahead when it was played.
            self._record.forgive(player.name, day)
        self.marks = [] if is_practice else self._record.marks(player.name, day)

    @property
    def is_over(self) -> bool:
        """Whether all ten are answered."""
        return len(self.marks) == DAILY_QUESTIONS

    @property
    def is_late(self) -> bool:
        """Whether it was, or will be, finished after its day."""
        played = self._record.days_of(self._name()).get(str(self.day))
        return played.is_late if played and played.is_finished else self.is_past

    @property
    def score(self) -> Score:
        """So far."""
        return Score(sum(m.is_right for m in self.marks), Money.sum(m.cost for m in self.marks))

    def answer(self, mark: Mark) -> None:
        """Take the next answer. If another terminal has given it already, that one stands."""
        history, place = self._cashier.history, len(self.marks)
        if not self.is_practice:
            self.is_past |= self._cashier.is_too_late_for(self._begun_on)
            name = self._name()
            before = daily_medals(history, name, self.day)
            self._record.add_mark(name, self.day, place, mark, is_late=self.is_past)
            self._cashier.awards += awards(name, before, daily_medals(history, name, self.day))
            mark = next(iter(self._record.marks(name, self.day)[place:]), mark)
        self.marks.append(mark)

    def streak(self) -> int:
        """Once it is over, the days in a row that end with this one."""
        if self.is_late:
            return 0
        return streak([*self._record.scores_of(self._name()), str(self.day)], self.day)

    def ranking(self) -> list[tuple[int, str, Score]]:
        """The file's players who finished on time: by the number right, and then the money."""
        players, scores = self._cashier.players.by_key(), self._record.scores_on(self.day)
        if self.is_over and not self.is_late:
            scores.setdefault(name_key(self._name()), self.score)  # The history may be out of use.
        merits = {key: (s.right, -s.given_up) for key, s in scores.items() if key in players}
        places = ranked(merits, merits.__getitem__)
        return [(rank, players[key].name, scores[key]) for rank, key in places]

    def line_to_share(self) -> str:
        """It gives no answer away."""
        marks, score = "".join("✓" if each.is_right else "x" for each in self.marks), self.score
        figures = f"{score.right}/{DAILY_QUESTIONS}, {score.given_up} given up"
        ending = "played late" if self.is_late else f"streak {self.streak()}"
        return f"casino-tui Daily Ten {self.day} {marks} {figures}, {ending}"

    def _name(self) -> str:
        """Another terminal may have renamed them."""
        self._cashier.players.refresh()
        return self._cashier.players.account(self.player.name).name
