"""Storing a round of Punto Banco: the name of the rules, and the cards dealt."""

from collections.abc import Sequence
from random import Random
from typing import Any

from casino_tui.cards import Card
from casino_tui.games.punto_banco.game import PuntoBancoGame
from casino_tui.games.punto_banco.round import PuntoBancoView
from casino_tui.games.punto_banco.rules import RULES_BY_NAME
from casino_tui.rounds import Dealt, Step
from casino_tui.rounds.info import Deals


def _describe(game: PuntoBancoGame, steps: Sequence[Step[PuntoBancoView]]) -> object:
    cards = (step.event.card for step in steps if isinstance(step.event, Dealt))
    return [game.rules.name, " ".join(card.code for card in cards if isinstance(card, Card))]


def _rebuild(setup: Any) -> PuntoBancoGame:
    rules, cards = setup
    game = PuntoBancoGame(RULES_BY_NAME[rules], Random(0))
    game.deck.move_to_top(Card.parse_all(cards))
    return game


DEALS = Deals(_describe, _rebuild, str)
