"""What a winner has done in a hand that is worth a medal."""

from casino_tui.games.holdem.game import HoldemGame
from casino_tui.games.holdem.hands import Category, made_hand
from casino_tui.games.holdem.rooms import ROOMS
from casino_tui.games.holdem.view import Play, Street


def feats_of(game: HoldemGame, name: str) -> set[str]:
    """For the person of this name, in the hand that they have just won."""
    view = game.view()
    at = [seat.name for seat in view.seats].index(name)
    made, is_shown = made_hand(game.hole(at), view.board).category, None not in view.seats[at].cards
    own = [each for each in view.actions if each.position.seat == at]
    last = own[-1] if own and own[-1].position.street is Street.RIVER else None
    beaten = [seat for seat in view.seats if seat.style and not seat.stack]
    done = {
        "bluff": last and isinstance(last.move, int) and not is_shown and not made,
        "stack": any(at in pot.seats for pot in view.awarded[:1]) and beaten,
        "boat": is_shown and made >= Category.FULL_HOUSE,
        "hero": last
        and last.move is Play.CALL
        and last.position.owed
        and made <= Category.ONE_PAIR,
        "aquarium": is_shown and view.big_blind == ROOMS[-1].big_blind,
    }
    return {feat for feat, is_done in done.items() if is_done}
