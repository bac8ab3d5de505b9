"""What a trip's figures mean, in plain words."""

from dataclasses import replace

from casino_tui.games.blackjack.bets import EXTRA_SPOTS, HAND
from casino_tui.games.blackjack.house_edges import full_shoe_edge
from casino_tui.games.blackjack.info import BLACKJACK, TABLES, rules_for
from casino_tui.games.blackjack.rules import BlackjackRules
from casino_tui.learn.planner.trip_odds import TripEndings
from casino_tui.money import ZERO, Money
from casino_tui.store import History
from casino_tui.store.history.mistake_rates import MistakeRate

FEWEST_ROUNDS = 30
BEST_TABLE, WORST_TABLE = "house", "six-five"
_HUNDRED = Money.dollars(100)
_HANDS = HAND, *(spot.id for spot in EXTRA_SPOTS if spot.takes_a_seat)


def mistake_rate(history: History, name: str) -> MistakeRate:
    """At Blackjack. Side bets are left out, since no decision is made on them."""
    return history.mistake_rates.of(name, BLACKJACK.id, _HANDS)


def on_the_average(endings: TripEndings, rules: BlackjackRules) -> str:
    """Whether the average is a loss. A few one-deck games favour perfect play."""
    if (edge := full_shoe_edge(rules)) > 0:
        return "Without counting cards the average is a loss, however well you play."
    favour = f"These rules favour perfect play by {-edge:.2%}"
    if endings.cost > ZERO:
        return f"{favour}, but too little money to double and split makes this trip a loss."
    return f"{favour}, so casinos hardly ever offer them."


def on_mistakes(endings: TripEndings, name: str | None, rate: MistakeRate) -> str:
    """What someone's own mistakes add, at the rate that their record shows."""
    if name is None:
        return "Mistakes add to the cost. Play Blackjack here to see what yours would add."
    if rate.rounds < FEWEST_ROUNDS:
        return (
            f"Too few Blackjack rounds to price {name}'s mistakes: "
            f"{rate.rounds} of the {FEWEST_ROUNDS} needed."
        )
    if not rate.cost:
        return f"{name}'s last {rate.rounds:,} Blackjack rounds had no costly mistake to add."
    added = endings.staked.estimate(rate.per_dollar)
    return (
        f"{name}'s mistakes add {_about(added)}: they cost {_HUNDRED.estimate(rate.per_dollar)} "
        f"for each $100 bet in {rate.rounds:,} rounds."
    )


def on_other_tables(endings: TripEndings, rules: BlackjackRules) -> str:
    """What a better table would save on the same bets or, at a good one, a bad one adds."""
    edge = full_shoe_edge(rules)
    best, worst = (rules_for(TABLES.by_name[name]) for name in (BEST_TABLE, WORST_TABLE))

    def apart(other: BlackjackRules) -> str:
        return _about(endings.staked.estimate(abs(full_shoe_edge(other) - edge)))

    if full_shoe_edge(best) < edge:
        return f"A better table, with the {BEST_TABLE} rules, would save {apart(best)}."
    warning = f"a {WORST_TABLE} one adds {apart(worst)}."
    if full_shoe_edge(rare := replace(best, decks=2)) < edge:
        return f"A rare 2-deck table saves {apart(rare)}; {warning}"
    return f"No usual table is better; {warning}"


def _about(amount: Money) -> str:
    """Cents would be false precision, unless they are all that there is."""
    return f"about {Money(round(amount.cents, -2)) if amount.cents >= 100 else amount}"
