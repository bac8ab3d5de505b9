"""The games. The menu, the help, the options, the profile and the command line read this."""

from __future__ import annotations

from collections.abc import Iterable
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any, NamedTuple, cast

from casino_tui.errors import Refusal
from casino_tui.games.barrel.info import BARREL
from casino_tui.games.blackjack.info import BLACKJACK
from casino_tui.games.holdem.info import HOLDEM
from casino_tui.games.punto_banco.info import PUNTO_BANCO
from casino_tui.games.video_poker.info import VIDEO_POKER
from casino_tui.option import Option
from casino_tui.rounds import GameInfo
from casino_tui.rounds.info import COACH

if TYPE_CHECKING:
    from casino_tui.rounds.questions import QuestionMaker
    from casino_tui.ui.table.questions import Pose
    from casino_tui.ui.table.tournament import TournamentDealer

_SPEED, _THEME, _FOUR_COLOUR, _ASCII = (
    Option("speed", "Dealing speed", ("off", "fast", "normal", "slow"), "normal"),
    Option("theme", "Theme", ("emerald", "sapphire", "burgundy", "ivory"), "emerald"),
    Option("four_colour", "Four-colour deck", (False, True), False),
    Option("ascii", "ASCII only", (False, True), False),
)
_VENUES = "kitchen steamer saloon train ball studio mine fair cellar lighthouse"
FELT = Option("felt", "Felt", ("theme", *_VENUES.split()), "theme")
"""The theme's own, or that of a venue of the Tour. They are named here, so as not to load it."""
TABLE_OPTIONS = (COACH, _SPEED, _THEME, FELT, _FOUR_COLOUR, _ASCII)
"""The options that belong to no one game."""
FIRST_GAME = BLACKJACK
"""The one that a newcomer is offered."""


class GameRow(NamedTuple):
    """A game's description, and the names of its screens, which are loaded on first use."""

    info: GameInfo
    folder: str
    """The package of its screens. Each name below is a `module:name` in there."""
    entrance: str = "screen:enter"
    replay: str = ""
    """Without this, a past round opens as text."""
    review: str = ""
    """It asks a sitting's mistakes again, for a game that has a `judge`."""
    pose: str = ""
    """It puts one of the game's `questions` on its table."""
    dealer: str = ""
    """It shows a tournament's hand, for a game whose `tournament` has bets before the deal."""
    tactics: str = ""
    """If moves follow those bets, the whole name of the module that weighs them in a tournament."""

    def load(self, name: str) -> Any:
        """What one of those names stands for."""
        return resolve_name(f"{self.folder}.{name}")


GAMES = (
    GameRow(
        PUNTO_BANCO,
        "casino_tui.games.punto_banco.screens",
        replay="replay:PuntoBancoReplay",
        dealer="tournament:PuntoBancoDealer",
    ),
    GameRow(
        BLACKJACK,
        "casino_tui.games.blackjack.screens",
        replay="replay:BlackjackReplay",
        review="review:BlackjackReview",
        pose="review:BlackjackPose",
        dealer="tournament:BlackjackDealer",
        tactics="casino_tui.tournament.blackjack.moves",
    ),
    GameRow(BARREL, "casino_tui.games.barrel.screens", replay="replay:BarrelReplay"),
    GameRow(
        VIDEO_POKER,
        "casino_tui.games.video_poker.screens",
        replay="replay:VideoPokerReplay",
        review="review:VideoPokerReview",
        pose="review:HoldPose",
    ),
    GameRow(
        HOLDEM,
        "casino_tui.games.holdem.screens",
        entrance="cash:enter",
        replay="replay:HoldemReplay",
        review="review:HoldemReview",
        pose="review:PokerPose",
    ),
)


def infos() -> list[GameInfo]:
    """Every game's description, in the menu's order."""
    return [listing.info for listing in GAMES]


def question_maker(game: str) -> QuestionMaker:
    """How a game's questions are made."""
    if load := find(game).info.questions:
        return load()
    raise Refusal(f"{title_of(game)} has no questions.")


def pose(game: str) -> type[Pose]:
    """How a game that has questions puts one on its table."""
    row = find(game)
    return cast("type[Pose]", row.load(row.pose))


def tournament_games() -> dict[str, GameInfo]:
    """The games that have tournaments, by id. The first is the usual one."""
    games = sorted(infos(), key=lambda info: (info.has_rivals, info.id))
    return {info.id: info for info in games if info.tournament}


def dealer(game: str) -> type[TournamentDealer[Any]]:
    """How one of those games shows a tournament's hand."""
    row = find(game)
    return cast("type[TournamentDealer[Any]]", row.load(row.dealer))


def tactics(game: str) -> Any:
    """How one of those games weighs a move in a tournament. This loads NumPy."""
    return resolve_name(find(game).tactics)


def find(game: str) -> GameRow:
    """The game with this id."""
    for listing in GAMES:
        if listing.info.id == game:
            return listing
    raise Refusal(f"There is no game called '{game}'.")


def options() -> list[Option]:
    """Every option: the games' own, and then the table's."""
    return [*(option for info in infos() for option in info.options), *TABLE_OPTIONS]


def title_of(game: str) -> str:
    """A game's title, also for one that only another version knows."""
    titles = {info.id: info.title for info in infos()}
    return titles.get(game, game.replace("-", " ").title())


def in_order(games: Iterable[str]) -> list[str]:
    """Games in the menu's order, with unknown ones last."""
    places = {info.id: place for place, info in enumerate(infos())}
    return sorted(games, key=lambda game: places.get(game, len(places)))
