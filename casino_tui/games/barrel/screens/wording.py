"""What the Barrel's table says."""

from casino_tui.games.barrel import BarrelView, Fate
from casino_tui.games.barrel.odds import SwitchOdds, unbeatable
from casino_tui.games.barrel.rules import SWITCHES, TOTAL_LIMIT
from casino_tui.ui.kit.text import Line, Span, cut_name, width_of
from casino_tui.words import listed

GOAL = "Lowest total wins. No matching company, value or category."
ODDS_EXPLAINED = "Each swap's chance to leave you with no match, and with the best hand so far."
_TWO_ROWS = 140


def explain(view: BarrelView, *, is_showing: bool) -> str:
    """For a newcomer: a line about the step that is showing."""
    if any(each.fate not in (None, Fate.OVER_THE_LIMIT) for each in view.participants):
        return "A hand with a matching company, value or category cannot win."
    if is_showing and all(each.switches_left == SWITCHES for each in view.participants):
        return f"Everyone draws three cards. A total above {TOTAL_LIMIT} is out at once."
    return "Swap a costly card, or a match (marked !), for a random one from the barrel."


def news(view: BarrelView, earlier: str) -> str:
    """The latest news, given the one before. The rules' own words are terser than the table's."""
    if view.focus is None or not view.news:
        return view.news or earlier
    player = view.participants[view.focus]
    deed = view.news.removeprefix(player.name)
    if deed == " keeps.":  # After a swap, that swap is still the news.
        has_swapped = player.switches_left < SWITCHES
        return earlier if has_swapped else f"{player.name} keeps all three cards."
    if player.fate is Fate.OVER_THE_LIMIT:
        limit = f"the first three cards may total {TOTAL_LIMIT} at most"
        return f"{player.name} is out with {player.total}: {limit}."
    if not deed.startswith(" switches "):
        return view.news
    cards = deed.removeprefix(" switches ")
    both = f"{earlier} Then it swaps {cards}"
    # A computer's two swaps can pass too quickly to be read apart.
    is_second = player.is_computer and not player.switches_left
    return both if is_second and len(both) <= _TWO_ROWS else f"{player.name} swaps {cards}"


def turn_prompt(view: BarrelView, width: int) -> Line:
    """Whose turn it is, and if keeping cannot win, why."""
    assert view.focus is not None
    me, rival = view.participants[view.focus], unbeatable(view)
    left = Span(f", you have {'two swaps' if me.switches_left == SWITCHES else 'one swap'}. ")
    why = f"{rival.name} has {rival.total}" if rival else ""
    if me.repeats:
        why = f"cards share a {min(me.repeats)}"
    words: list[Span] = [left, Span("Swap a card, or keep all three?")]
    if why:
        words[1] = Span(f"Keeping cannot win: {why}.", "bad bold")
    if width_of([me.name, *words]) > width:
        words[1] = Span("Keeping cannot win.", "bad bold") if why else Span("Swap, or keep?")
    return [Span(cut_name(me.name, width - width_of(words)), "gold bold"), *words]


def result_prompt(view: BarrelView, width: int) -> Line:
    """Who has won."""
    winners = [each for each in view.participants if each.fate is Fate.WON]
    if not winners:
        return [Span("Nobody wins: every hand has a match or is out.", "bad bold"), " Play again?"]
    words = f" {'wins' if len(winners) == 1 else 'share the win'} with {winners[0].total}."
    names = cut_name(listed([each.name for each in winners]), width - len(words) - 13)
    return [Span(names + words, "gold bold"), " Play again?"]


def odds_words(odds: SwitchOdds) -> tuple[str, str]:
    """One swap's chances, in two rows for under its card."""
    no_match, lead = (_chance(count, odds.out_of) for count in (odds.qualifies, odds.leads))
    return f"Swap: {no_match} no match,", f"{lead} to lead"


def _chance(count: int, out_of: int) -> str:
    """Only what cannot happen is 0%, and only what must happen is 100%."""
    percent = round(100 * count / out_of)
    return f"{min(max(percent, 1), 99) if 0 < count < out_of else percent}%"
