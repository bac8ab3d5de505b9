"""The choices of the set-up screen, what each means, and the plan that they add up to."""

from collections import Counter
from collections.abc import Sequence
from itertools import zip_longest
from random import Random

from casino_tui.option import Choice, Option
from casino_tui.tournament.driving import MIXED, TournamentRequest, styles_for
from casino_tui.tournament.settings import (
    FINALISTS,
    GAMES,
    HANDS,
    SEATS,
    USUAL_HANDS,
    USUAL_SEATS,
    knockout_hands,
)
from casino_tui.words import counted, listed

_NO_OR_YES = False, True
_GAMES = {info.title: info.id for info in GAMES.values()}
_SECONDS_A_HAND, _SECONDS_A_PERSON = 8, 10


class Form:
    """A choice that nobody has made follows the number of people."""

    def __init__(self, names: Sequence[str], game: str) -> None:
        self.names = list(names)
        self._chosen: dict[str, Choice] = {"game": GAMES[game].title}
        self._styles: Sequence[str | None] = ()
        """The rivals' styles as the command line named them, until their strength is chosen."""

    def take_from(self, plan: TournamentRequest) -> None:
        """Start from what the command line asked for."""
        self["game"], self["hands"] = GAMES[plan.game].title, plan.hands
        self["knockout"], self["secret"] = plan.knockout, plan.secret_last_bet
        if plan.rivals is not None:
            self["rivals"], self._styles = len(plan.rivals), plan.rivals

    def options(self) -> list[Option]:
        """The rows, with the choices that these people have."""
        people = max(len(self.names), 1)
        rivals = range(max(SEATS[0] - people, 0), SEATS[-1] - people + 1)
        return [
            Option("game", "Game", tuple(_GAMES), next(iter(_GAMES))),
            Option("hands", "Hands", tuple(HANDS), USUAL_HANDS),
            Option("rivals", "Computer rivals", tuple(rivals), max(USUAL_SEATS - people, 0)),
            Option("strength", "Their strength", ("easy", "mixed", "medium", "strong"), "mixed"),
            Option("knockout", "Knockouts", _NO_OR_YES, False),
            Option("secret", "Secret last bet", _NO_OR_YES, False),
            Option("coach", "Coach", _NO_OR_YES, people == 1),
        ]

    def __getitem__(self, name: str) -> Choice:
        option = next(each for each in self.options() if each.name == name)
        chosen = self._chosen.get(name)
        return chosen if chosen is not None and chosen in option.choices else option.default

    def __setitem__(self, name: str, choice: Choice) -> None:
        self._chosen[name] = choice

    def plan(self, seed: int) -> TournamentRequest:
        """The tournament that is asked for. The seed picks the rivals' styles."""
        levels = MIXED if self["strength"] == "mixed" else [str(self["strength"])]
        styles = styles_for(levels, int(self["rivals"]), Random(f"{seed} styles"))
        if "strength" not in self._chosen:
            styles = tuple(
                own or any_one for own, any_one in zip_longest(self._styles[: len(styles)], styles)
            )
        game, hands = _GAMES[str(self["game"])], int(self["hands"])
        variations = bool(self["knockout"]), bool(self["secret"])
        return TournamentRequest(game, tuple(self.names), hands, styles, *variations)

    def meaning(self, name: str) -> str:
        """What a row decides, as it now stands."""
        people, hands = max(len(self.names), 1), int(self["hands"])
        minutes = max(round(hands * (_SECONDS_A_HAND + _SECONDS_A_PERSON * people) / 60), 1)
        return {
            "game": "Everyone starts with 1,000 chips. They are not money, and entry is free.",
            "hands": f"That takes about {counted(minutes, 'minute')}. You can pause at any "
            "moment, and go on another day.",
            "rivals": "Rivals see only what you see: the chips, the bets and the open cards.",
            "strength": "Easy rivals have habits that you can use against them. Strong ones work "
            "out their chances before every bet.",
            "knockout": self._knockouts(people + int(self["rivals"]), hands),
            "secret": "With a secret last bet, the last hand's bets are made unseen, and then "
            "turned over together.",
            "coach": "With the coach, A gives the best bets and the chance of winning that each "
            "leaves. It also speaks up after a costly bet.",
        }[name]

    @staticmethod
    def _knockouts(seats: int, hands: int) -> str:
        if seats <= FINALISTS:
            return "Knockouts thin the table down to three, so they need at least four seats."
        out = Counter(knockout_hands(seats, hands))
        after = [f"{hand} ({n} go out)" if n > 1 else str(hand) for hand, n in out.items()]
        when = f"hand{'s' * (len(after) > 1)} {listed(after)}"
        return f"With knockouts, whoever has the fewest chips after {when} is out."
