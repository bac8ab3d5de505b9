"""The ten venues: what is played at each, against whom, with what twist and for what goal."""

from types import MappingProxyType
from typing import NamedTuple

from casino_tui.games.blackjack.info import BLACKJACK, TABLES
from casino_tui.games.holdem.info import HOLDEM
from casino_tui.games.punto_banco.info import PUNTO_BANCO
from casino_tui.option import Choices
from casino_tui.tournament.perks import TAKINGS, Perk

STOPS = 6


class Level(NamedTuple):
    """One of the three Tours. Finishing one opens the next."""

    name: str
    harder: str = ""
    tickets: int = 3
    secret_last_bet: bool = False
    rivals_have: tuple[Perk, ...] = ()


LEVELS = (
    Level("Local Tour"),
    Level(
        "National Tour",
        "every last bet is secret, and a rival who wins picks everyone's pocket",
        secret_last_bet=True,
        rivals_have=(Perk.PICKPOCKET,),
    ),
    Level(
        "Grand Tour",
        "last bets are secret, rivals pick pockets and win their ties, and you have two tickets",
        tickets=2,
        secret_last_bet=True,
        rivals_have=(Perk.PUSH, Perk.PICKPOCKET),
    ),
)


class Venue(NamedTuple):
    """A place at which a stop is played. Its id is also that of its felt and its pictures."""

    id: str
    name: str
    sign: str
    """Its name on the map."""
    game: str
    hands: int
    regulars: str
    """A word for each rival's seat. `a/b` is one of those two, by the run."""
    twist: str
    tip: str
    places: int = 1
    chips: tuple[int, ...] = (0,)
    """What the player must end with. Of four, they are for the second stop to the fifth."""
    lead: tuple[int, ...] = (0,)
    """How far ahead the rivals start, in the same way."""
    rules: Choices = MappingProxyType({})
    everyone_has: tuple[Perk, ...] = ()
    you_have: tuple[Perk, ...] = ()
    big_blinds: tuple[int, ...] = ()
    is_race: bool = False
    knockout: bool = False
    all_secret: bool = False


VENUES = (
    Venue(
        "kitchen",
        "Nan's Kitchen",
        "Kitchen",
        BLACKJACK.id,
        4,
        "Ludo/Barnaby Gus/Polly",
        "Nan gives you back your first loss.",
        "Until you have lost once, a big bet risks nothing.",
        places=2,
        chips=(1100,),
        rules=TABLES.by_name["house"],
        you_have=(Perk.FORGIVEN,),
    ),
    Venue(
        "steamer",
        "The Paddle Steamer",
        "Steamer",
        PUNTO_BANCO.id,
        5,
        "Cog/Osgood Juno/Barnaby Quill",
        "Whoever is the only one to win a hand is paid double.",
        "Look for the side that nobody else is on.",
        lead=(500, 700, 900, 1100),
        rules={"punto_rules": "casino"},
        everyone_has=(Perk.LONE,),
    ),
    Venue(
        "saloon",
        "Two Chairs Saloon",
        "Saloon",
        BLACKJACK.id,
        4,
        "Wren/Imani",
        f"If one of you wins and the other loses, the loser pays {TAKINGS[Perk.BOUNTY]} more.",
        "The gap between your bets counts. Here you can double only on 10 or 11.",
        lead=(300, 450, 600, 750),
        rules=TABLES.by_name["single-deck"],
        everyone_has=(Perk.BOUNTY,),
    ),
    Venue(
        "train",
        "The Night Train",
        "Night Train",
        BLACKJACK.id,
        6,
        "Ludo Cog/Osgood Polly/Vesper Juno/Roxy",
        "After hands 2 and 4, whoever has the fewest chips is put off the train.",
        "Stay off the bottom. Here you can double only on 9, 10 or 11.",
        places=2,
        chips=(1300, 1500, 1700, 1900),
        rules=TABLES.by_name["european"],
        knockout=True,
    ),
    Venue(
        "ball",
        "The Masked Ball",
        "Masked Ball",
        PUNTO_BANCO.id,
        5,
        "Vesper Barnaby/Polly Roxy/Agnes",
        "Every bet is secret until all are made.",
        "Most rivals bet on Banker, which here pays only half if it wins with a 6.",
        places=2,
        lead=(400, 600, 800, 1000),
        rules={"punto_rules": "no-commission"},
        all_secret=True,
    ),
    Venue(
        "studio",
        "Studio Nine",
        "Studio Nine",
        BLACKJACK.id,
        6,
        "Finn",
        "A duel with your closest rival. For both, the last hand's win pays double.",
        "When an ordinary win is not enough, double, whatever your cards are.",
        lead=(1400,),
        rules=TABLES.by_name["strip"],
        everyone_has=(Perk.FINALE,),
    ),
    Venue(
        "mine",
        "The Gold Mine",
        "Gold Mine",
        BLACKJACK.id,
        5,
        "Roxy/Gus Juno/Cog",
        "It is a race, and your blackjacks, doubles and splits pay triple.",
        "Keep enough behind your bet to double it.",
        chips=(2100, 2400, 2700, 3000),
        lead=(0, 300, 600, 900),
        rules=TABLES.by_name["house"],
        you_have=(Perk.DOUBLES,),
        is_race=True,
    ),
    Venue(
        "fair",
        "The Fun Fair",
        "Fun Fair",
        PUNTO_BANCO.id,
        5,
        "Barnaby Polly/Gus Wren/Ludo",
        "For everyone, a win straight after a win pays double.",
        "Bet little until you win, and then bet big.",
        places=2,
        chips=(1500, 1700, 1900, 2100),
        rules={"punto_rules": "casino"},
        everyone_has=(Perk.STREAK,),
    ),
    Venue(
        "cellar",
        "The Back Room",
        "Back Room",
        HOLDEM.id,
        6,
        "Finn/Quill Gus/Polly",
        "The blinds climb fast, and you have an ace up your sleeve.",
        "With so few chips, go all in or fold. Do not let the blinds eat them.",
        places=2,
        chips=(1300, 1450, 1600, 1750),
        you_have=(Perk.SWAP,),
        big_blinds=(60, 80, 120, 160, 220, 300),
    ),
    Venue(
        "lighthouse",
        "The Lighthouse",
        "Lighthouse",
        HOLDEM.id,
        6,
        "Osgood/Quill",
        "It is just the two of you. Once, the beam shows you the next three cards.",
        "Raise often. Most hands miss, and the blinds add up.",
        lead=(300, 500, 700, 900),
        you_have=(Perk.PEEK,),
        big_blinds=(60, 80, 100, 120, 160, 200),
    ),
)
"""A venue is stored as its place here, so a new one goes last."""
FINAL = 5
