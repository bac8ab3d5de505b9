"""A profile's pages of rounds, of medals, of tournaments, and of skill apart from luck."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import partial
from math import ceil
from pathlib import Path

from casino_tui import catalogue
from casino_tui.lobby.profile import KindRecord, Profile, by_kind, in_reach
from casino_tui.lobby.screens.past_rounds import PastRounds
from casino_tui.money import Money
from casino_tui.play.medals import MedalProgress
from casino_tui.tournament.history import Placing
from casino_tui.tournament.settings import chips_words
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.ceremony import LARGE_MEDAL, SMALL_MEDAL, draw_medal
from casino_tui.ui.kit.charts import Bar, draw_bars, draw_line
from casino_tui.ui.kit.columns import draw_columns, table_width
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.kit.lists import ListCursor
from casino_tui.ui.kit.pixels import lettering, sprite
from casino_tui.ui.kit.text import Line, Span, fitting, joined, net_span, width_of
from casino_tui.words import counted, listed

_GAMES_HEIGHT, _GAME_HEADINGS = 11, ("", "Rounds", "Net")


def draw_profile(canvas: Canvas, profile: Profile, rounds: PastRounds) -> None:
    """The account's figures, the balance over time, each game's totals and the latest rounds."""
    canvas = canvas.part(1, int(canvas.height > 22), canvas.width - 2)
    player = profile.player
    rank = f"Rank {profile.rank:,} of {profile.players:,}"
    if profile.daily_streak:
        rank = f"Daily Ten streak {counted(profile.daily_streak, 'day')}   {rank}"
    canvas.part(0, 0, canvas.width - len(rank) - 2).write(1, 0, player.name, "gold bold")
    canvas.part(0, 0, canvas.width - 1).right(0, rank)
    figures = {"Balance": str(player.balance), "Wins": f"{player.wins:,}"}
    if profile.rounds:
        figures["Biggest win"] = str(profile.biggest_win)
        figures["Longest streak"] = counted(profile.longest_streak, "win")
    pairs = ([Span(f"{name} ", "dim"), Span(value, "text bold")] for name, value in figures.items())
    line = joined(pairs, "   ")
    canvas.write(1, 1, line if width_of(line) < canvas.width else line[:-3])

    body = canvas.part(0, 2)
    if not profile.latest:
        inside = body.middle(56, 6).frame("No rounds recorded yet")
        inside.centre(1, "Play a round at any table, and the balance chart,")
        inside.centre(2, "the luck and the latest cards appear here.")
        return
    totals, luck = _game_tables(profile)
    games_height = max(_GAMES_HEIGHT, 2 + len(totals) + len(luck))
    height = max(games_height, body.height // 2, body.height - len(profile.latest) - 2)
    if rounds.needs_the_page(body.height - height - 2):
        rounds.draw(body)
        return
    games = max(38, body.width // 4, table_width(totals) + 4, table_width(luck) + 4)
    chart = body.part(0, 0, body.width - games, height).frame("Balance")
    draw_line(chart, profile.balances, ("start", profile.balances[0]), lambda c: str(Money(c)))
    side = body.part(body.width - games, 0, games, height)
    figures_large = lettering(player.balance.plain(), "gold", 7)
    has_room = height >= games_height + 5 and len(figures_large[0]) + 4 <= games
    if has_room and not canvas.look.outlines:
        top, left = (height - games_height - 4) // 2, (games - len(figures_large[0])) // 2 + 1
        side.write(left - 2, top, "$", "gold bold")
        side.pixels(left, 2 * top, figures_large)
        side = side.part(0, height - games_height)
    inside = side.frame("Games")
    draw_columns(inside, totals[1:], "*>>", _GAME_HEADINGS)
    draw_columns(inside.part(0, inside.height - len(luck)), luck, "*>")
    rounds.draw(body.part(0, height))


def _game_tables(profile: Profile) -> tuple[list[list[Line]], list[list[Line]]]:
    """Each game's totals under their headings, and the net in its parts."""
    games = profile.games
    rows: list[list[Line]] = [
        [catalogue.title_of(game), f"{games[game].rounds:,}", net_span(games[game].net)]
        for game in catalogue.in_order(games)
    ]
    luck: list[list[Line]] = [
        ["Won or lost in all", net_span(profile.net)],
        ["The casino's edge", net_span(profile.expected_net)],
        ["Mistakes", net_span(-profile.house_mistakes)],
        [Span("Luck", "text bold"), net_span(profile.luck)],
    ]
    if profile.against_rivals is not None:
        luck.append(["Poker: skill, luck", net_span(profile.against_rivals)])
    return [[*_GAME_HEADINGS], *rows], luck


MEDALS_IN_A_ROW = 7
_IN_REACH = 3
_RIBBONS = "five", "road_blue", "purple", "quarter", "hue0", "hue3", "hue4", "hue1"


def draw_medals(
    canvas: Canvas, medals: Sequence[MedalProgress], chosen: int, choose: Callable[[int], object]
) -> None:
    """The case, with a ribbon for each group, and under it the next in reach."""
    is_large = canvas.height >= 34 and canvas.width >= 110
    width, height = LARGE_MEDAL if is_large else SMALL_MEDAL
    across, down = 15 if is_large else 11, height + 1
    below = _IN_REACH + 2 if is_large else 1
    rows = min((canvas.height - below - 1) // down, ceil(len(medals) / MEDALS_IN_A_ROW))
    page = canvas.middle(across * MEDALS_IN_A_ROW + 1, rows * down + 1 + below)
    page.fill("text on shade")
    # The lining is dark in every theme, so that pale emblems show.
    page.part(0, 0, page.width, rows * down + 1).fill("chalk on board")
    groups = [*dict.fromkeys(each.group for each in medals)]
    first = max(chosen // MEDALS_IN_A_ROW - rows + 1, 0) * MEDALS_IN_A_ROW
    in_view = range(first, min(first + rows * MEDALS_IN_A_ROW, len(medals)))
    for index in in_view:
        each, (row, column) = medals[index], divmod(index - first, MEDALS_IN_A_ROW)
        cell = page.part(column * across + 1, row * down, across, down)
        ribbon = _RIBBONS[groups.index(each.group) % len(_RIBBONS)]
        place = cell.part((across - width) // 2, 0, width, height)
        draw_medal(place, each.medal.id, ribbon, is_won=each.is_won)
        ink = "ink bold on chip" if index == chosen else "chip bold" if each.is_won else "chalk"
        cell.centre(height, each.medal.title, ink)
        cell.on_click(Command.click(partial(choose, index)))

    page.centre(rows * down, _out_of_view(in_view, len(medals), choose))
    _draw_in_reach(page.part(0, page.height - below), in_reach(medals)[:_IN_REACH])


def _out_of_view(in_view: range, count: int, choose: Callable[[int], object]) -> Line:
    """How many medals are above and below the case. A click goes to the nearest of them."""
    ends = (
        ("↑ {} more above", in_view.start, in_view.start - 1),
        ("↓ {} more below", count - in_view.stop, in_view.stop),
    )
    return joined(
        Span(words.format(more), "chip", Command.click(partial(choose, nearest)))
        for words, more, nearest in ends
        if more
    )


def _draw_in_reach(canvas: Canvas, nearest: Sequence[MedalProgress]) -> None:
    """A list, or in a single row only the first."""
    if not nearest:
        canvas.centre(canvas.height // 2, "You have them all.", "gold bold")
    elif canvas.height == 1:
        medal = nearest[0].medal
        title = [Span("Next in reach: ", "dim"), Span(f"{medal.title}.", "text bold")]
        canvas.centre(0, joined([title, f"{medal.task}.", _meter(nearest[0])], " "))
    else:
        rows: list[list[Line]] = []
        for each in nearest:
            name = Span(each.medal.title, "text bold")
            rows.append([name, Span(each.group, "dim"), each.medal.task, _meter(each)])
        draw_columns(canvas.frame("Next in reach"), rows, "<<*>")


def medal_words(progress: MedalProgress) -> Line:
    """What a medal is for, and whether it is won."""
    medal = progress.medal
    state = Span("✓ Won.", "good bold") if progress.is_won else Span("Not yet.", "dim")
    return [Span(medal.title, "gold bold"), f" ({progress.group}): {medal.task}. ", state]


def medals_won(medals: Sequence[MedalProgress]) -> str:
    """Such as `3 of 28`."""
    return f"{sum(each.is_won for each in medals)} of {len(medals)}"


def next_medal(progress: MedalProgress) -> Line:
    """What it takes, and how near it is."""
    title = Span(f"{progress.medal.title} medal:", "text bold")
    return joined([title, f"{progress.medal.task}.", _meter(progress)], " ")


def _meter(progress: MedalProgress) -> Line:
    have, need = progress.have, progress.medal.need
    return Span(f"{have} of {need}", "gold") if need > 1 else ""


_ART = Path(__file__).with_name("cup.txt")
_HEADINGS = "When", "Game", "Hands", "Place", "Chips"
_WIDTH, _SHELF_HEIGHT, _CUP_WIDTH = 76, 7, 10


def draw_tournaments(canvas: Canvas, placings: Sequence[Placing], scroller: ListCursor) -> None:
    """A shelf with a cup for each win, over a list with the latest first."""
    if not placings:
        inside = canvas.middle(60, 7).frame("No tournaments yet")
        inside.centre(1, "In a tournament everyone starts with the same chips,")
        inside.centre(2, "and the most chips wins. Press C on the main menu.")
        inside.centre(3, "The Tour has its own page, the Cabinet.", "dim")
        return
    page = canvas.middle(_WIDTH, min(canvas.height, _SHELF_HEIGHT + len(placings) + 3))
    page.fill("text on shade")
    _draw_shelf(page.part(0, 0, page.width, _SHELF_HEIGHT), placings)
    inside = page.part(0, _SHELF_HEIGHT).frame("Tournaments")
    room = inside.height - 1
    first = scroller.first_in_view(room)
    rows = [_row(each) for each in placings[::-1][first : first + room]]
    draw_columns(inside, rows, "<*><>", _HEADINGS)
    if first + room < len(placings):
        page.right(page.height - 1, Span(" ↓ more ", "gold bold", "down"))


def _draw_shelf(canvas: Canvas, placings: Sequence[Placing]) -> None:
    canvas.fill("chalk on board")
    wins = sum(each.place == 1 for each in placings)
    cups = min(wins, canvas.width // _CUP_WIDTH)
    shelf = canvas.middle(cups * _CUP_WIDTH - 1, canvas.height)
    for left in range(0, cups * _CUP_WIDTH, _CUP_WIDTH):
        if canvas.look.outlines:
            for y, row in enumerate(("(\\___/)", " \\ 1 /", "  | |", " [___]"), 1):
                shelf.write(left + 1, y, row, "chip bold")
        else:
            shelf.pixels(left, 2, sprite(_ART, "cup"))
    if not wins:
        canvas.centre(2, "Each win puts a cup on this shelf.", "chalk")
    canvas.centre(5, f"Won {wins:,} of {counted(len(placings), 'tournament')}", "chip bold")


def _row(placing: Placing) -> list[Line]:
    has_won = placing.place == 1
    return [
        Span(placing.time.strftime("%Y-%m-%d %H:%M"), "dim"),
        catalogue.title_of(placing.game),
        str(placing.hands),
        Span(f"{placing.place_words} ★", "gold bold") if has_won else placing.place_words,
        chips_words(placing.chips),
    ]


NUMBERED_HABITS = 9
"""So many have a digit, which drills them."""
_LOWEST_BARS = 6


def draw_skill(
    canvas: Canvas, profile: Profile, chosen: int, choose: Callable[[int], object], today: date
) -> None:
    """The net in its parts, the accuracy by kind and by date, and the costliest habits.

    `chosen` counts the kinds, round and round, to the one whose dates are shown.
    """
    page = canvas.middle(min(canvas.width - 2, 140), 40)
    kinds = by_kind(profile.days)
    if not kinds:
        inside = page.middle(60, 7).frame("No decisions at the tables yet")
        judged = listed([info.title for info in catalogue.infos() if info.judge], "or")
        inside.centre(1, f"Play {judged}, and your accuracy")
        inside.centre(2, "and your costliest habits appear here.")
        inside.centre(3, "Hands in tournaments do not count.", "dim")
        return
    page.fill("text on shade")
    below = min(max(len(profile.habits), 2) + 3, page.height * 2 // 5)
    top, half = page.height - below, page.width // 2
    net, chosen = profile.net.signed(), chosen % len(kinds)
    split = max(top - len(kinds) - 2, len(profile.parts) + 2)
    title = fitting(half - 5, f"Your net of {net}", f"Net {net}")
    _draw_split(page.part(0, 0, half, split).frame(title), profile)
    title = "Accuracy (Left/Right picks)" if len(kinds) > 1 else "Accuracy"
    _draw_kinds(page.part(0, split, half, top - split).frame(title), kinds, chosen, choose)
    chart = page.part(half, 0, height=top).frame(f"{kinds[chosen].title} by date")
    # A day that has not come is from a wrong clock, and would always stand as the latest.
    if days := {day: own for day, own in kinds[chosen].days.items() if day <= today}:
        _draw_dates(chart, kinds[chosen]._replace(days=days))

    hint = " (press a number to practise one)" if profile.habits else ""
    inside = page.part(0, top).frame(f"Costliest habits{hint}")
    rows: list[list[Line]] = []
    for habit, best, times, cost, _ in profile.habits[: inside.height - 1]:
        for reword in filter(None, (info.habit_words for info in catalogue.infos())):
            habit, best = reword(habit, best)
        key = str(len(rows) + 1) if len(rows) < NUMBERED_HABITS else ""
        words = [Span(f"{key:2}", "gold bold", key or None), Span(f"You {habit}", "", key or None)]
        rows.append([words, best, f"{times:,}", Span(str(cost), "bad")])
    if rows:
        draw_columns(inside, rows, "<*>>", ["", "Better", "Times", "Cost"])
    else:
        inside.centre(inside.height // 2, "None: you have made no mistake.", "good")


def _draw_split(canvas: Canvas, profile: Profile) -> None:
    parts = profile.parts
    step = min(canvas.width // len(parts), 15)
    is_too_wide = any(max(len(net.signed()), len(name)) >= step for name, net in parts.items())
    if is_too_wide or canvas.height < _LOWEST_BARS:
        rows: list[list[Line]] = [[name, net_span(net)] for name, net in parts.items()]
        draw_columns(canvas.middle(min(canvas.width, 40), len(rows)), rows, "*>")
        return
    bars = [
        Bar(name, net.cents, net.signed(), "good" if net.cents > 0 else "bad")
        for name, net in parts.items()
    ]
    draw_bars(canvas, bars, step)


_BAR_WIDTH = 7


def _draw_kinds(
    canvas: Canvas, kinds: Sequence[KindRecord], chosen: int, choose: Callable[[int], object]
) -> None:
    """A click on a row chooses it."""
    rows: list[list[Line]] = []
    for index, kind in enumerate(kinds):
        title, own = ("▸ " if index == chosen else "  ") + kind.title, kind.accuracy
        rows.append([title, Span(own.percent(), "gold"), Span(f"of {own.made:,}", "dim")])
    first = max(chosen + 1 - canvas.height, 0)
    draw_columns(
        canvas, rows[first:], "*>>", selected=chosen - first, choose=lambda at: choose(first + at)
    )


def _draw_dates(canvas: Canvas, kind: KindRecord) -> None:
    """A bar for each day of play or, once there are too many for that, a line through them."""
    days = list(kind.days)
    shares = [each.right / each.made for each in kind.days.values()]
    if len(days) * _BAR_WIDTH > canvas.width:
        chart, own = canvas.part(0, 0, height=canvas.height - 1), kind.accuracy
        draw_line(chart, shares, ("overall", own.right / own.made), _percent)
        canvas.write(0, canvas.height - 1, str(days[0]), "dim")
        canvas.right(canvas.height - 1, str(days[-1]), "dim")
        return
    bars = [
        Bar(f"{day:%b} {day.day}", share, own.percent(), "good")
        for share, (day, own) in zip(shares, kind.days.items(), strict=True)
    ]
    # The tallest bar fills what it is drawn on, and only 100% should reach the top.
    height = 2 + max(round(max(shares) * (canvas.height - 2)), 1)
    draw_bars(canvas.part(0, canvas.height - height), bars)


def _percent(share: float) -> str:
    """Rounded down, as an accuracy is."""
    return f"{int(round(100 * share, 6))}%"
