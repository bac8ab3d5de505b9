"""Blackjack's description, its options and its commands."""

from casino_tui.games.blackjack.game import BlackjackGame
from casino_tui.games.blackjack.house_edges import full_shoe_edge
from casino_tui.games.blackjack.rules import DECK_CHOICES, PAYOUTS, BlackjackRules
from casino_tui.games.blackjack.settlement import SPOTS
from casino_tui.option import Choices, Option
from casino_tui.rounds import Argument, GameInfo, Plan, Report, Setup, Subcommand
from casino_tui.rounds.info import SHOE, Given

COACH = Option("coach", "Coach", ("off", "review", "hints"), "off")
OPTIONS = (
    Option("decks", "Decks", DECK_CHOICES, 6, "decks in the Blackjack shoe"),
    Option("soft17", "Dealer on soft 17", ("stand", "hit"), "stand", "the dealer, on soft 17"),
    Option("payout", "Blackjack pays", tuple(PAYOUTS), "3:2", "what a blackjack pays"),
    Option("das", "Double after split", (True, False), True, "double after split"),
    Option("surrender", "Late surrender", (True, False), True, "late surrender"),
    COACH,
)


def rules_for(choices: Choices) -> BlackjackRules:
    """The table that the options ask for."""
    return BlackjackRules(
        decks=int(choices["decks"]),
        hits_soft_17=choices["soft17"] == "hit",
        payout=PAYOUTS[str(choices["payout"])],
        double_after_split=bool(choices["das"]),
        surrender=bool(choices["surrender"]),
    )


def new_game(setup: Setup) -> BlackjackGame:
    """A freshly shuffled shoe."""
    game = BlackjackGame(rules_for(setup.choices), setup.rng)
    game.shoe.move_to_top(setup.stacked)
    return game


def _odds(choices: Choices, given: Given) -> Report:
    from casino_tui.games.blackjack.report import odds_report

    return odds_report(rules_for(choices), given["shoe"], given["hand"], given["up"])


def _plan(choices: Choices, given: Given) -> Plan:
    from casino_tui.games.blackjack.plan import BlackjackPlan

    return BlackjackPlan.by_the_chart(rules_for(choices), given["shuffle_every_round"])


_HAND = Argument("--hand", "the player's cards", '"T 6"')
_UP = Argument("--up", "the dealer's up card", "T")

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
    options=OPTIONS,
    price=lambda choices: f"House edge {full_shoe_edge(rules_for(choices)):.2%}",
    odds=Subcommand("the house edge, or a hand's values", _odds, (_HAND, _UP, SHOE)),
    simulation=Subcommand("play by the chart", _plan),
)
