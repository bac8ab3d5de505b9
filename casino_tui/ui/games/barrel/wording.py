"""What the Barrel's table says."""

from collections.abc import Sequence

from casino_tui.games.barrel import Fate, TableView
from casino_tui.games.barrel.gift_card import TOTAL_LIMIT
from casino_tui.games.barrel.odds import SwitchOdds, unbeatable
from casino_tui.ui.kit.text import Line, Span, cut, fitting, joined, width_of
from casino_tui.words import listed


def goal(width: int) -> Line:
    """For the heading."""
    mark = Span("!", "ink bold on chip")
    return fitting(
        width,
        [
            "The lowest total wins, with no ",
            mark,
            f" repeat. Over {TOTAL_LIMIT} on the deal is out",
        ],
        ["Lowest wins · no ", mark, f"repeat · {TOTAL_LIMIT} limit"],
    )


def explain(view: TableView, *, is_showing: bool) -> str:
    """For a newcomer: a line about the step that is showing."""
    if any(each.fate not in (None, Fate.OVER_THE_LIMIT) for each in view.participants):
        return "A repeated company or value is out, and a repeated category cannot win."
    if is_showing and all(each.switches_left == 2 for each in view.participants):
        return f"Everyone draws three cards. A total above {TOTAL_LIMIT} is out at once."
    return "Give up a dear card, or a repeat, for a blind draw. A asks the odds."


def turn_prompt(view: TableView, width: int) -> Line:
    """Whose turn it is, and if keeping cannot win, why."""
    assert view.focus is not None
    me, rival = view.participants[view.focus], unbeatable(view)
    left = Span(f", you have {'two switches' if me.switches_left == 2 else 'one switch'}. ")
    why = (
        f"a {min(me.repeats)} repeats"
        if me.repeats
        else rival and f"{rival.name} has {rival.total}"
    )
    words: list[Span] = [left, Span("Switch a card, or keep?")]
    if why:
        words[1] = Span(f"Keeping cannot win: {why}.", "bad bold")
        if width_of([me.name, *words]) > width:
            words[1] = Span("Keeping cannot win.", "bad bold")
    return [Span(cut(me.name, width - width_of(words)), "gold bold"), *words]


def result_prompt(view: TableView, width: int) -> Line:
    """Who has won."""
    winners = [each for each in view.participants if each.fate is Fate.WON]
    if not winners:
        return [Span("Nobody wins: no hand qualifies.", "bad bold"), " Play again?"]
    words = f" {'wins' if len(winners) == 1 else 'share the win'} with {winners[0].total}."
    names = cut(listed([each.name for each in winners]), width - len(words) - 13)
    return [Span(names + words, "gold bold"), " Play again?"]


def odds_rows(odds: Sequence[SwitchOdds]) -> list[Line]:
    """For each card's switch, the chance of no repeat and that of the lead."""

    def row(title: str, counts: Sequence[int]) -> Line:
        cells = (
            [
                Span(f"{n}:", "gold bold"),
                Span(
                    f"{count:>3} of {odds[0].out_of} {count / odds[0].out_of:>4.0%}".replace(
                        " ", "\xa0"
                    )
                ),
            ]
            for n, count in enumerate(counts, 1)
        )
        return joined([Span(title.ljust(9, "\xa0"), "text bold"), *cells], "   ")

    return [
        row("Qualifies", [each.qualifies for each in odds]),
        row("Leads", [each.leads for each in odds]),
    ]
