"""The screens of a tournament. All that differs from game to game is its dealer's."""

from typing import Any

from casino_tui.games.blackjack.info import BLACKJACK
from casino_tui.games.blackjack.screens.tournament import BlackjackDealer
from casino_tui.games.punto_banco.info import PUNTO_BANCO
from casino_tui.games.punto_banco.screens.tournament import PuntoBancoDealer
from casino_tui.ui.table.tournament import TournamentDealer

DEALERS: dict[str, type[TournamentDealer[Any]]] = {
    BLACKJACK.id: BlackjackDealer,
    PUNTO_BANCO.id: PuntoBancoDealer,
}
