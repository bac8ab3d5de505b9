"""The favours: what each is called, what it does in words, and what some of them come to."""

from collections.abc import Sequence
from typing import NamedTuple

from casino_tui.games.blackjack.info import BLACKJACK
from casino_tui.games.holdem.info import HOLDEM
from casino_tui.games.punto_banco.info import PUNTO_BANCO
from casino_tui.money import Money
from casino_tui.tournament.perks import BIG_BET, SECOND_LOOK_PAYS, TAKINGS, Perk
from casino_tui.tournament.settings import MOST_BET, Advantage

_HEAD_START, _LOAN, _HIGHER_LIMIT = 150, 350, 500
ROPE_LIMIT = 220
"""It is the highest that the least bet ever comes to."""
_ALL = BLACKJACK.id, PUNTO_BANCO.id, HOLDEM.id
_BETTING, _OWN_CARDS, _BLACKJACK = _ALL[:2], _ALL[::2], _ALL[:1]


class Favour(NamedTuple):
    """It lasts for the rest of the run."""

    title: str
    words: str
    games: tuple[str, ...] = _ALL
    key: str = ""
    """One that has a key is used once at each stop."""
    price: str = ""
    goes_with: tuple[Perk, ...] = ()


FAVOURS = {
    Perk.PUSH: Favour(
        "Photo Finish",
        "A tie counts as a win for you.",
        _BETTING,
        goes_with=(Perk.STREAK, Perk.BARGAIN),
    ),
    Perk.LONG: Favour(
        "Long Haul",
        "A win with four cards or more pays four times over.",
        _BLACKJACK,
        goes_with=(Perk.PEEK,),
    ),
    Perk.DOUBLES: Favour(
        "Double Act",
        "A blackjack, a double or a split that wins pays triple.",
        _BLACKJACK,
        goes_with=(Perk.PEEK, Perk.UMBRELLA),
    ),
    Perk.STREAK: Favour(
        "Hot Streak",
        "A win straight after a win pays double.",
        goes_with=(Perk.HIGHER_LIMIT,),
    ),
    Perk.BOUNCE: Favour(
        "Bounce Back",
        "A win straight after a loss pays 75% more.",
        goes_with=(Perk.UMBRELLA, Perk.UNDERDOG),
    ),
    Perk.EARLY: Favour(
        "Early Bird",
        "A win on the first hand pays double.",
        goes_with=(Perk.COIN, Perk.UMBRELLA, Perk.UNDERDOG),
    ),
    Perk.FINALE: Favour(
        "Big Finish",
        "A win on the last hand pays double.",
        goes_with=(Perk.COIN, Perk.LAST_WORD),
    ),
    Perk.LONE: Favour(
        "Lone Wolf",
        "A win pays double if no rival wins that hand.",
        _BETTING,
        goes_with=(Perk.LAST_WORD,),
    ),
    Perk.UNDERDOG: Favour("Underdog", "While you have the fewest chips, a win pays 50% more."),
    Perk.ROLLER: Favour(
        "High Roller",
        f"A win on a bet of {BIG_BET} or more pays 25% more.",
        goes_with=(Perk.HIGHER_LIMIT, Perk.LOAN),
    ),
    Perk.BARGAIN: Favour(
        "Devil's Deal", "Every win pays 50% more.", price="It costs you a ticket."
    ),
    Perk.LOAN: Favour(
        "Loan Shark",
        f"Start every stop with {_LOAN} more chips.",
        price="Every loss costs 25% more.",
        goes_with=(Perk.UMBRELLA,),
    ),
    Perk.HEAD_START: Favour("Head Start", f"Start every stop with {_HEAD_START} more chips."),
    Perk.LAST_WORD: Favour(
        "Last Word", "You bet last on every hand, and a win on the largest bet pays 25% more."
    ),
    Perk.HIGHER_LIMIT: Favour(
        "High Limit",
        f"Your highest bet goes up by {_HIGHER_LIMIT}.",
        _BETTING,
        goes_with=(Perk.UMBRELLA, Perk.COIN),
    ),
    Perk.ROPE: Favour(
        "Velvet Rope",
        f"Your rivals can bet no more than {ROPE_LIMIT}.",
        _BETTING,
        goes_with=(Perk.HEAD_START, Perk.LOAN),
    ),
    Perk.PICKPOCKET: Favour(
        "Pickpocket",
        f"Each time you win, take {TAKINGS[Perk.PICKPOCKET]} chips from every rival.",
        goes_with=(Perk.PUSH,),
    ),
    Perk.COIN: Favour(
        "Lucky Coin", "Use it before a bet. If that bet wins, it pays double.", key="l"
    ),
    Perk.UMBRELLA: Favour(
        "Umbrella", "Use it before a bet. If that bet loses, you lose nothing.", key="u"
    ),
    Perk.PEEK: Favour(
        "Keyhole", "See the next three cards.", key="e", goes_with=(Perk.SECOND_LOOK,)
    ),
    Perk.SWAP: Favour(
        "Spare Ace",
        "Swap your newest card for an ace. At Hold'em it swaps your lower card.",
        _OWN_CARDS,
        key="w",
        goes_with=(Perk.SECOND_LOOK, Perk.COIN, Perk.EARLY, Perk.FINALE),
    ),
    Perk.SECOND_LOOK: Favour(
        "Second Look",
        f"Use it when you like your first two cards. If they win, you get {SECOND_LOOK_PAYS} more.",
        _BLACKJACK,
        key="x",
        goes_with=(Perk.PUSH, Perk.EARLY, Perk.STREAK),
    ),
}
_TWISTS = {Perk.FORGIVEN: "Nan's Treat", Perk.BOUNTY: "Bounty"}


def title_of(perk: Perk) -> str:
    """A favour's, or that of a twist that is no favour."""
    return FAVOURS[perk].title if perk in FAVOURS else _TWISTS[perk]


def partners(perk: Perk, held: Sequence[Perk]) -> list[Perk]:
    """Those of some favours that it goes well with."""
    own = FAVOURS[perk].goes_with
    return [each for each in held if each in own or perk in FAVOURS[each].goes_with]


def advantage_from(perks: Sequence[Perk], game: str) -> Advantage:
    """Those that do nothing at this game are left out. Two of a kind add up."""
    own = [perk for perk in perks if perk not in FAVOURS or game in FAVOURS[perk].games]
    return Advantage(
        Money.dollars(_HEAD_START * own.count(Perk.HEAD_START) + _LOAN * own.count(Perk.LOAN)),
        MOST_BET + Money.dollars(_HIGHER_LIMIT * own.count(Perk.HIGHER_LIMIT)),
        tuple(sorted(own, key=list(Perk).index)),
    )
