"""The tournament that the command line asks for."""

from collections.abc import Sequence
from typing import NamedTuple

from casino_tui.errors import Refusal
from casino_tui.tournament.rivals.styles import STYLES
from casino_tui.tournament.settings import SEATS, USUAL_SEATS, Contestant, Settings
from casino_tui.words import counted, listed


class TournamentRequest(NamedTuple):
    """Without `names`, it is only what the set-up screen starts from."""

    game: str
    names: tuple[str, ...]
    hands: int
    rivals: tuple[str | None, ...] | None
    """Each is a style, or None for any. None as a whole fills the table to four."""
    knockout: bool
    secret_last_bet: bool

    def check(self) -> None:
        """Refuse what could not be played. The names themselves are the cashier's to judge."""
        people = max(len(self.names), 1)
        rivals = max(USUAL_SEATS - people, 0) if self.rivals is None else len(self.rivals)
        if people + rivals < SEATS[0]:
            raise Refusal("With no rivals, a tournament needs the names of at least two people.")
        if people + rivals > SEATS[-1]:
            who = [f"{people} people" if people > 1 else "a person"]
            who += [counted(rivals, "rival")] if rivals else []
            raise Refusal(f"A tournament has at most {SEATS[-1]} seats, too few for {listed(who)}.")
        seats = tuple(Contestant(str(seat)) for seat in range(people + rivals))
        Settings(self.game, seats, seed=0, hands=self.hands, knockout=self.knockout)


def read_rivals(typed: str) -> Sequence[str | None]:
    """A number of rivals, or their styles, parted by commas or spaces."""
    words = typed.lower().replace(",", " ").split()
    if len(words) == 1 and words[0] in map(str, range(SEATS[-1])):
        return [None] * int(words[0])
    if not words or not words[0][0].isalpha():
        raise Refusal(f"--rivals takes 0 to {SEATS[-1] - 1}, or styles such as shark,wild.")
    for word in words:
        if word not in STYLES:
            raise Refusal(f"No rival has the style '{word}'. Choose {listed([*STYLES], 'or')}.")
    return words
