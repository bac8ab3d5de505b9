"""The games. The menu, the help, the options, the profile and the command line read this."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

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
    from casino_tui.play.review import Mistake, PastRound
    from casino_tui.rounds.questions import QuestionMaker
    from casino_tui.ui.kit.host import Entrance
    from casino_tui.ui.kit.screen import CasinoScreen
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
    """A game's description, and a function that loads its screens on first use."""

    info: GameInfo
    entrance: Callable[[], Entrance]
    replay: Callable[[], Callable[[PastRound], CasinoScreen]] | None = None
    """It loads the screen of a replay. Without this, a past round opens as text."""
    review: Callable[[Sequence[Mistake]], CasinoScreen] | None = None
    """It asks a sitting's mistakes again, for a game that has a `judge`."""
    pose: Callable[[], type[Pose]] | None = None
    """It loads what puts one of the game's `questions` on its table."""
    dealer: Callable[[], type[TournamentDealer[Any]]] | None = None
    """It loads what shows a tournament's hand, for a game that has `tournament` rules."""


def _punto_banco() -> Entrance:
    from casino_tui.games.punto_banco.screens.screen import enter

    return enter


def _blackjack() -> Entrance:
    from casino_tui.games.blackjack.screens.screen import enter

    return enter


def _barrel() -> Entrance:
    from casino_tui.games.barrel.screens.screen import enter

    return enter


def _video_poker() -> Entrance:
    from casino_tui.games.video_poker.screens.screen import enter

    return enter


def _holdem() -> Entrance:
    from casino_tui.games.holdem.screens.cash import enter

    return enter


def _holdem_replay() -> Callable[[PastRound], CasinoScreen]:
    from casino_tui.games.holdem.screens.replay import HoldemReplay

    return HoldemReplay


def _holdem_pose() -> type[Pose]:
    from casino_tui.games.holdem.screens.pose import PokerPose

    return PokerPose


def _holdem_review(mistakes: Sequence[Mistake]) -> CasinoScreen:
    from casino_tui.games.holdem.screens.review import HoldemReview

    return HoldemReview(mistakes)


def _blackjack_pose() -> type[Pose]:
    from casino_tui.games.blackjack.screens.pose import BlackjackPose

    return BlackjackPose


def _video_poker_pose() -> type[Pose]:
    from casino_tui.games.video_poker.screens.pose import HoldPose

    return HoldPose


def _punto_banco_dealer() -> type[TournamentDealer[Any]]:
    from casino_tui.games.punto_banco.screens.tournament import PuntoBancoDealer

    return PuntoBancoDealer


def _blackjack_dealer() -> type[TournamentDealer[Any]]:
    from casino_tui.games.blackjack.screens.tournament import BlackjackDealer

    return BlackjackDealer


def _punto_banco_replay() -> Callable[[PastRound], CasinoScreen]:
    from casino_tui.games.punto_banco.screens.replay import PuntoBancoReplay

    return PuntoBancoReplay


def _blackjack_replay() -> Callable[[PastRound], CasinoScreen]:
    from casino_tui.games.blackjack.screens.replay import BlackjackReplay

    return BlackjackReplay


def _barrel_replay() -> Callable[[PastRound], CasinoScreen]:
    from casino_tui.games.barrel.screens.replay import BarrelReplay

    return BarrelReplay


def _video_poker_replay() -> Callable[[PastRound], CasinoScreen]:
    from casino_tui.games.video_poker.screens.replay import VideoPokerReplay

    return VideoPokerReplay


def _blackjack_review(mistakes: Sequence[Mistake]) -> CasinoScreen:
    from casino_tui.games.blackjack.screens.review import BlackjackReview

    return BlackjackReview(mistakes)


def _video_poker_review(mistakes: Sequence[Mistake]) -> CasinoScreen:
    from casino_tui.games.video_poker.screens.review import VideoPokerReview

    return VideoPokerReview(mistakes)


GAMES = (
    GameRow(PUNTO_BANCO, _punto_banco, replay=_punto_banco_replay, dealer=_punto_banco_dealer),
    GameRow(
        BLACKJACK,
        _blackjack,
        replay=_blackjack_replay,
        review=_blackjack_review,
        pose=_blackjack_pose,
        dealer=_blackjack_dealer,
    ),
    GameRow(BARREL, _barrel, replay=_barrel_replay),
    GameRow(
        VIDEO_POKER,
        _video_poker,
        replay=_video_poker_replay,
        review=_video_poker_review,
        pose=_video_poker_pose,
    ),
    GameRow(HOLDEM, _holdem, replay=_holdem_replay, review=_holdem_review, pose=_holdem_pose),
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
    load = find(game).pose
    assert load is not None
    return load()


def tournament_games() -> dict[str, GameInfo]:
    """The games that have tournaments, by id. The first is the usual one."""
    games = sorted(infos(), key=lambda info: (info.has_rivals, info.id))
    return {info.id: info for info in games if info.tournament}


def dealer(game: str) -> type[TournamentDealer[Any]]:
    """How one of those games shows a tournament's hand."""
    load = find(game).dealer
    assert load is not None
    return load()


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
