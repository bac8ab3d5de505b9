"""Blackjack's description: its options, its commands, its stored deals and its medals.

A deal holds the rules, the cards dealt, and what the shoe held before. A recorded split and a
second hand read `8♠ 3♦ | 8♥ 9♣; A♠ K♦, Dealer …`.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import asdict
from fractions import Fraction
from functools import partial
from random import Random
from typing import TYPE_CHECKING, Any

from casino_tui.cards import PACK, Card, Counts, Deck, Rank, codes_of, parse_shoe, points_in, words
from casino_tui.errors import Refusal
from casino_tui.games.blackjack.bets import EXTRA_SPOTS, SPOTS, side_bet_edge
from casino_tui.games.blackjack.game import BlackjackGame
from casino_tui.games.blackjack.hand import TableView
from casino_tui.games.blackjack.house_edges import full_shoe_edge
from casino_tui.games.blackjack.rules import DECK_CHOICES, DOUBLES, PAYOUTS, BlackjackRules, Move
from casino_tui.option import Choices, Option, defaults
from casino_tui.rounds import (
    Argument,
    Feat,
    GameInfo,
    Medal,
    Report,
    RuleSets,
    Ruling,
    Setup,
    Simulation,
    Step,
    Subcommand,
)
from casino_tui.rounds.info import SHOE, SIDE_BETS, Deals, Given, TournamentRules, side_bet_report
from casino_tui.words import counted

if TYPE_CHECKING:
    from casino_tui.rounds.questions import QuestionMaker

COMPUTERS = Option("computers", "Computer players", tuple(range(7)), 0, "computers in free seats")
PENETRATION = Option(
    "penetration", "Percentage dealt", tuple(range(50, 91)), 75, "the percentage dealt"
)
_TABLE_RULES = (
    Option("decks", "Decks", DECK_CHOICES, 6, "decks in the Blackjack shoe"),
    Option("soft17", "Dealer on soft 17", ("stand", "hit"), "stand", "the dealer, on soft 17"),
    Option("payout", "Blackjack pays", tuple(PAYOUTS), "3:2", "what a blackjack pays"),
    Option("das", "Double after split", (True, False), True, "double after split"),
    Option("surrender", "Late surrender", (True, False), True, "late surrender"),
    Option("double", "Double on", tuple(DOUBLES), "any", "the hard totals that may double"),
    Option("split_hands", "Split to hands", (2, 3, 4), 4, "the most hands that splitting makes"),
    Option("resplit_aces", "Resplit aces", (False, True), False, "split aces again"),
    Option("hole_card", "Hole card", ("peek", "none"), "peek", "with none, no surrender either"),
)
OPTIONS = (
    *_TABLE_RULES,
    PENETRATION,
    COMPUTERS,
)
_CHANGES: dict[str, Choices] = {
    "house": {},
    "strip": {"soft17": "hit", "resplit_aces": True},
    "six-five": {"decks": 8, "soft17": "hit", "payout": "6:5", "surrender": False},
    "downtown": {"decks": 2, "soft17": "hit", "surrender": False},
    "single-deck": {
        "decks": 1,
        "soft17": "hit",
        "double": "10-11",
        "das": False,
        "surrender": False,
    },
    "european": {"hole_card": "none", "double": "9-11"},
}


def rules_for(choices: Choices) -> BlackjackRules:
    """The table that the options ask for. One that is left out has its default."""
    chosen = defaults(OPTIONS) | dict(choices)
    return BlackjackRules(
        decks=int(chosen["decks"]),
        hits_soft_17=chosen["soft17"] == "hit",
        payout=PAYOUTS[str(chosen["payout"])],
        double_after_split=bool(chosen["das"]),
        surrender=bool(chosen["surrender"]),
        double=str(chosen["double"]),
        split_hands=int(chosen["split_hands"]),
        resplit_aces=bool(chosen["resplit_aces"]),
        hole_card=chosen["hole_card"] == "peek",
        penetration=int(chosen["penetration"]),
    )


_IN_PLAIN_WORDS = {
    "dealer hits soft 17": "the dealer draws on a 17 that has an ace as 11",
    "pays 6 to 5": "a blackjack wins only $6 for $5",
    "no double after split": "no doubling after a split",
    "no surrender": "no giving up",
    "resplit aces": "aces can be split again",
    "no hole card": "the dealer's second card comes last",
    "double 9-11": "doubling only on 9 to 11",
    "double 10-11": "doubling only on 10 or 11",
}


def _describe(choices: Choices) -> str:
    """The house's rules in brief, and any others by where they differ."""
    house, own = (str(rules_for(each)).split(", ") for each in ({}, choices))
    if changes := [_IN_PLAIN_WORDS.get(clause, clause) for clause in own if clause not in house]:
        return f"like house, but {', '.join(changes)}"
    return f"{house[0]}. A blackjack wins $3 for $2, and you may give a hand up for half your bet"


TABLES = RuleSets(
    {name: defaults(_TABLE_RULES) | dict(changes) for name, changes in _CHANGES.items()},
    _describe,
    lambda choices: full_shoe_edge(rules_for(choices)),
)


def new_game(setup: Setup) -> BlackjackGame:
    """A freshly shuffled shoe."""
    game = BlackjackGame(rules_for(setup.choices), setup.rng)
    game.shoe.move_to_top(setup.stacked)
    return game


def _judge(game: BlackjackGame, move: Move) -> Callable[[], Ruling]:
    from casino_tui.games.blackjack.coach import Decision, ruling

    return partial(ruling, Decision.at(game), Move(move))


def _questions() -> QuestionMaker:
    from casino_tui.games.blackjack.questions import QUESTIONS

    return QUESTIONS


def _odds(choices: Choices, given: Given) -> Report:
    if given.get("side_bets"):
        rules = rules_for(choices)
        spots = (spot for spot in EXTRA_SPOTS if not spot.takes_a_seat)
        edges = {spot: side_bet_edge(spot.id, PACK * rules.decks) for spot in spots}
        return side_bet_report(f"Blackjack: {counted(rules.decks, 'deck')}", edges, given)
    return _values_report(rules_for(choices), given["shoe"], given["hand"], given["up"])


def _values_report(
    rules: BlackjackRules, counts: str | None, hand: str | None, up: str | None
) -> Report:
    """The house edge, or the value of each move for one hand."""
    from casino_tui.games.blackjack.engine import action_values, house_edge

    shoe = None if counts is None else parse_shoe(counts)
    title = f"Blackjack: {rules}" + (f"; {sum(shoe)} cards left" if shoe else "")
    if hand is None and up is None:
        edge = house_edge(rules, shoe)
        return Report({"house_edge": edge}, title, ["", ">"], [("House edge", f"{edge:.4%}")])
    if hand is None or up is None or len(words(up)) != 1:
        raise Refusal('Give a hand and one up card, as in --hand "T 6" --up T.')
    values = action_values(rules, _points(hand), _points(up)[0], shoe)
    ranked = sorted(values, key=values.__getitem__, reverse=True)
    rows = [(m.title(), f"{values[m]:+.6f}", "best" if m is ranked[0] else "") for m in ranked]
    columns = ["Move", ">Value of each $1 bet", ""]
    return Report({"ev": values, "best": ranked[0]}, title, columns, rows)


def _points(text: str) -> list[int]:
    """Ranks, with or without their suits."""
    return [
        Card.parse(word).points
        if len(word) > 1 and not word.isdecimal()
        else Rank.parse(word).points
        for word in words(text)
    ]


def _plan(choices: Choices, given: Given) -> Simulation:
    from casino_tui.games.blackjack.computer import played_by_the_chart

    return played_by_the_chart(rules_for(choices), given["shuffle_every_round"])


def _deal_many(choices: Choices, seats: int, rounds: int, rng: Any, marks_long: bool) -> Any:
    from casino_tui.games.blackjack.chart_rounds import deal_rounds

    return deal_rounds(rules_for(choices), seats, rounds, rng, marks_long_hands=marks_long)


_HAND = Argument("--hand", "the player's cards", '"T 6"')
_UP = Argument("--up", "the dealer's up card", "T")


_USUAL_RULES = asdict(BlackjackRules())


class _StoredShoe(Deck):
    """It deals the stored cards, out of a shoe with as many of each value as there were."""

    def __init__(self, packs: int, held: Counts, to_deal: Sequence[Card]) -> None:
        super().__init__(Random(0), packs)
        self._to_deal = list(to_deal)
        wanted, everything, self._cards = list(held), self._cards, []
        for card in everything:
            wanted[card.points - 1] -= 1
            (self._cards if wanted[card.points - 1] >= 0 else self.discards).append(card)

    def deal(self) -> Card:
        """Deal as any shoe does, and then exchange that card for the stored one."""
        drawn = super().deal()
        if not self._to_deal:  # A round that was left open has gone past the shoe's last card.
            return drawn
        card = self._to_deal.pop(0)
        self._cards.append(drawn)
        self._cards.remove(next(each for each in self._cards if each.points == card.points))
        self.on_table[-1] = card
        return card


def _write_deal(game: BlackjackGame, steps: Sequence[Step[TableView]]) -> object:
    rules = asdict(game.rules).items()
    unusual = {k: str(v) if k == "payout" else v for k, v in rules if v != _USUAL_RULES[k]}
    cards = [*game.shoe.on_table, *(game.shoe if game.actor else ())]
    held = list(steps[0].view.unseen)
    held[cards[0].points - 1] += 1  # The first step had already dealt it.
    return [unusual, codes_of(cards), held]


def _read_deal(setup: Any) -> BlackjackGame:
    unusual, cards, held = setup
    payout = Fraction(unusual.get("payout", _USUAL_RULES["payout"]))
    game = BlackjackGame(BlackjackRules(**unusual | {"payout": payout}), Random(0))
    game.shoe = _StoredShoe(game.rules.decks, held, Card.parse_all(cards))
    return game


def _computers_move(game: BlackjackGame) -> Move:
    from casino_tui.games.blackjack.computer import by_the_chart  # It loads NumPy.

    return by_the_chart(game.rules, game.view(), game.legal_moves())


def _hands(cards: str) -> list[str]:
    return cards.partition(",")[0].replace("; ", " | ").split(" | ")


def _shows_blackjack(cards: str) -> bool:
    if "A" not in cards:
        return False
    return any(sorted(points_in(seat)) == [1, 10] for seat in cards.partition(",")[0].split("; "))


def _shows_five_cards(cards: str) -> bool:
    if cards.partition(",")[0].count(" ") < 4:
        return False
    return any(len(hand) >= 5 and sum(hand) <= 21 for hand in map(points_in, _hands(cards)))


def _shows_three_sevens(cards: str) -> bool:
    return cards.count("7") >= 3 and [7, 7, 7] in map(points_in, _hands(cards))


_FEATS = (
    Feat(Medal("blackjack", "Natural", "Be dealt a blackjack"), _shows_blackjack),
    Feat(Medal("five-cards", "Charlie", "Hold five cards and not bust"), _shows_five_cards),
    Feat(Medal("sevens", "Sevens", "Make 21 with three sevens"), _shows_three_sevens),
)


BLACKJACK = GameInfo(
    id="blackjack",
    title="Blackjack",
    key="b",
    menu_label="Blackjack",
    tagline="Up to seven seats, and a coach",
    about="Blackjack for one to seven, with a coach that knows what every play is worth.",
    seats=range(1, 8),
    new_game=new_game,
    packs=lambda choices: rules_for(choices).decks,
    spots=SPOTS,
    extra_spots=lambda game: EXTRA_SPOTS,
    extra_stake=lambda game, move: game.extra_stake(move),
    options=OPTIONS,
    tables=TABLES,
    price=lambda choices: f"House edge {full_shoe_edge(rules_for(choices)):.2%}",
    odds=Subcommand("the house edge, or a hand's values", _odds, (_HAND, _UP, SHOE, SIDE_BETS)),
    simulation=Subcommand("play by the chart", _plan),
    judge=_judge,
    decision_kinds={
        "hard": "Hard hands",
        "soft": "Soft hands",
        "pairs": "Pairs",
        "insurance": "Insurance",
    },
    questions=_questions,
    feats=_FEATS,
    tournament=TournamentRules(rules_for, deal=_deal_many),
    deals=Deals(_write_deal, _read_deal, Move, _computers_move),
)
