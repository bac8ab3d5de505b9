"""Punto Banco's description: its option, its commands, its stored deals and its medals.

A deal holds the name of the rules, and the cards dealt. A recorded round's cards read `Player K♠ 4♥
3♣, Banker 2♦ A♠ 6♥`.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import cache, partial
from random import Random
from typing import Any

from casino_tui.cards import PACK, Card, Counts, codes_of, parse_shoe, points_in
from casino_tui.games.punto_banco.game import PuntoBancoGame, PuntoBancoView
from casino_tui.games.punto_banco.rules import (
    CASINO,
    RULES_BY_NAME,
    SPOTS,
    PuntoBancoRules,
    Side,
    SideSpot,
    pair_edge,
)
from casino_tui.money import ONE_DOLLAR, Money
from casino_tui.option import Choices, Option
from casino_tui.rounds import (
    Argument,
    Dealt,
    Feat,
    GameInfo,
    Medal,
    Report,
    Setup,
    Simulation,
    Step,
    Subcommand,
)
from casino_tui.rounds.info import (
    SHOE,
    SIDE_BETS,
    Deals,
    Given,
    Payoff,
    TournamentRules,
    side_bet_report,
)

RULES = Option("punto_rules", "Rules", tuple(RULES_BY_NAME), "classic", "Punto Banco's rules")


def rules_for(choices: Choices) -> PuntoBancoRules:
    """The table that the options ask for."""
    return RULES_BY_NAME[str(choices[RULES.name])]


def new_game(setup: Setup) -> PuntoBancoGame:
    """A freshly shuffled deck."""
    game = PuntoBancoGame(rules_for(setup.choices), setup.rng)
    game.deck.move_to_top(setup.stacked)
    return game


def _figures(rules: PuntoBancoRules, shoe: Counts | None) -> dict[str, dict[Side, float]]:
    from casino_tui.games.punto_banco.odds import exact_odds

    odds = exact_odds(rules, shoe)
    return {
        "probability": {side: float(odds.probability(side)) for side in Side},
        "house_edge": {side: float(odds.house_edge(side)) for side in Side},
    }


def _price(choices: Choices) -> str:
    edges = _figures(rules_for(choices), None)["house_edge"]
    return "House edge: " + ", ".join(f"{side.title()} {edges[side]:.2%}" for side in Side)


def _odds(choices: Choices, given: Given) -> Report:
    rules = rules_for(choices)
    if given.get("side_bets"):
        return _side_bets(rules if rules.side_bets else CASINO, given)
    shoe = None if given["shoe"] is None else parse_shoe(given["shoe"])
    figures = _figures(rules, shoe)
    rows = [
        (
            side.title(),
            f"{float(rules.pays(side)):g} to 1"
            + (", half on a 6" if side is Side.BANKER and rules.banker_six_pays else ""),
            f"{figures['probability'][side]:.4%}",
            f"{figures['house_edge'][side]:.4%}",
        )
        for side in Side
    ]
    title = f"Punto Banco: {rules}" + (f"; {sum(shoe)} cards left" if shoe else "")
    return Report(figures, title, ["Bet", ">Pays", ">Chance", ">House edge"], rows)


def _side_bets(rules: PuntoBancoRules, given: Given) -> Report:
    from casino_tui.games.punto_banco.odds import exact_odds

    pair, odds = pair_edge(PACK * rules.decks), exact_odds(rules)
    edges = {bet.spot: pair if bet.is_pair else odds.dragon_edge(bet.side) for bet in SideSpot}
    return side_bet_report(f"Punto Banco: {rules}", edges, given)


def always_betting(rules: PuntoBancoRules, side: Side, shuffles: bool = False) -> Simulation:
    """The same bet on every round, after each of which it `shuffles` or not."""
    title = f"Punto Banco, betting on {side.title()}: {rules}"
    return Simulation(title, partial(_nets, rules, side, shuffles))


def _nets(
    rules: PuntoBancoRules, side: Side, shuffles: bool, rounds: int, rng: Random
) -> Iterator[Money]:
    game = PuntoBancoGame(rules, rng)
    for _ in range(rounds):
        yield ONE_DOLLAR * game.payoff(side, game.deal())
        if shuffles:
            game.deck.return_dealt()


def _plan(choices: Choices, given: Given) -> Simulation:
    return always_betting(rules_for(choices), Side(given["bet"]), given["shuffle_every_round"])


_BET = Argument("--bet", "the side", choices=tuple(side.value for side in Side), required=True)


def _without_classic(choices: Choices) -> Choices:
    return {**choices, RULES.name: "casino"} if choices[RULES.name] == "classic" else choices


_SIDES = Side.BANKER, Side.PLAYER, Side.TIE


@cache
def _payoffs(rules: PuntoBancoRules) -> list[Payoff]:
    from casino_tui.games.punto_banco.odds import exact_odds

    deals = Counter[tuple[Side, tuple[int, ...]]]()
    for end, count in exact_odds(rules).endings.items():
        pays = tuple(int(100 * rules.payoff(side, end.winner, end.banker)) for side in _SIDES)
        deals[end.winner, pays] += count
    return [Payoff(*ending, Fraction(count, deals.total())) for ending, count in deals.items()]


def _write_deal(game: PuntoBancoGame, steps: Sequence[Step[PuntoBancoView]]) -> object:
    cards = (step.event.card for step in steps if isinstance(step.event, Dealt))
    return [game.rules.name, codes_of(card for card in cards if isinstance(card, Card))]


def _read_deal(setup: Any) -> PuntoBancoGame:
    rules, cards = setup
    return new_game(Setup({RULES.name: rules}, Random(0), Card.parse_all(cards)))


def _ends_at(size: int, totals: set[tuple[int, int]], cards: str) -> bool:
    """Whether two hands of this size came to one of these pairs of totals."""
    if cards.count(" ") != 2 * size + 1:
        return False
    player, _, banker = cards.partition(",")
    return (sum(points_in(player)) % 10, sum(points_in(banker)) % 10) in totals


_FEATS = (
    Feat(
        Medal("dead-heat", "Dead Heat", "See two naturals tie"),
        partial(_ends_at, 2, {(8, 8), (9, 9)}),
    ),
    Feat(
        Medal("le-grand", "Le Grand", "Win as a natural 9 beats an 8"),
        partial(_ends_at, 2, {(9, 8), (8, 9)}),
        needs_a_win=True,
    ),
    Feat(Medal("zero-all", "Zero All", "See both hands end on 0"), partial(_ends_at, 3, {(0, 0)})),
)


PUNTO_BANCO = GameInfo(
    id="punto-banco",
    title="Punto Banco",
    key="p",
    menu_label="Play Punto Banco",
    tagline="Bet on one of two hands",
    about="Punto Banco: bet on Player, Banker or a Tie, with the exact odds of the next round on "
    "the felt.",
    seats=range(1, 8),
    new_game=new_game,
    packs=lambda choices: rules_for(choices).decks,
    spots=SPOTS,
    extra_spots=lambda game: game.extra_spots,
    options=(RULES,),
    price=_price,
    odds=Subcommand("each bet's chance and house edge", _odds, (SHOE, SIDE_BETS)),
    simulation=Subcommand("always make the same bet", _plan, (_BET,)),
    feats=_FEATS,
    tournament=TournamentRules(
        rules_for,
        _without_classic,
        sides=_SIDES,
        payoffs=lambda choices: _payoffs(rules_for(choices)),
        payoff=lambda choices, side, winner: rules_for(choices).payoff(Side(side), Side(winner)),
    ),
    deals=Deals(_write_deal, _read_deal, str),
)
