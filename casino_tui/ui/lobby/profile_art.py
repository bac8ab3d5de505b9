"""A player's profile page."""

from collections.abc import Sequence

from casino_tui import catalogue
from casino_tui.money import Money
from casino_tui.play import Profile
from casino_tui.store import Entry
from casino_tui.store.history import RESTART
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.columns import draw_columns
from casino_tui.ui.kit.text import Line, Span, joined, net_span, width_of
from casino_tui.words import counted

_EIGHTHS = " ▁▂▃▄▅▆▇█"


def draw_profile(canvas: Canvas, profile: Profile) -> None:
    """The account's figures, the balance over time, each game's totals and the latest rounds."""
    canvas = canvas.part(1, int(canvas.height > 22), canvas.width - 2)
    player = profile.player
    rank = f"Rank {profile.rank:,} of {profile.players:,}"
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
    height, games = max(9, body.height * 2 // 5), max(38, body.width // 3)
    _draw_chart(body.part(0, 0, body.width - games, height).frame("Balance"), profile.balances)
    _draw_games(body.part(body.width - games, 0, games, height).frame("Games"), profile)
    inside = body.part(0, height).frame("Latest rounds")
    rows = [_round_row(entry, inside.width >= 100) for entry in profile.latest[: inside.height]]
    draw_columns(inside, rows, "<<*>>")


def _draw_chart(canvas: Canvas, balances: Sequence[int]) -> None:
    """Bars of eighths of a cell, from the lowest balance to the highest."""
    low, high = min(balances), max(balances)
    labels = str(Money(high)), str(Money(low))
    axis = canvas.part(0, 0, max(map(width_of, labels)))
    axis.right(0, labels[0], "dim")
    axis.right(canvas.height - 1, labels[1], "dim")
    plot = canvas.part(axis.width + 1, 0)
    last, columns = len(balances) - 1, max(plot.width - 1, 1)
    samples = [balances[round(x * last / columns)] for x in range(plot.width)]
    eighths = [1 + (cents - low) * (8 * plot.height - 1) // max(high - low, 1) for cents in samples]
    for y in range(plot.height):
        floor = 8 * (plot.height - 1 - y)
        plot.stamp(0, y, "".join(_EIGHTHS[min(max(e - floor, 0), 8)] for e in eighths), "gold")


def _draw_games(canvas: Canvas, profile: Profile) -> None:
    games = profile.games
    rows: list[list[Line]] = [
        [catalogue.title_of(game), f"{games[game].rounds:,}", net_span(games[game].net)]
        for game in catalogue.in_order(games)
    ]
    draw_columns(canvas, rows, "*>>", ["", "Rounds", "Net"])
    luck: list[list[Line]] = [
        ["Actual net", net_span(profile.net)],
        ["House edge predicts", net_span(profile.expected_net)],
        [Span("Luck", "text bold"), net_span(profile.luck)],
    ]
    draw_columns(canvas.part(0, canvas.height - len(luck)), luck, "*>")


def _round_row(entry: Entry, wide: bool) -> list[Line]:
    time = Span(entry.time.strftime("%Y-%m-%d %H:%M" if wide else "%H:%M"), "dim")
    balance = Span(str(entry.balance), "gold")
    if entry.game == RESTART:
        return [time, "Restart", "", "", balance]
    title = catalogue.title_of(entry.game) if entry.bet else entry.game.title()
    bet = entry.bet_words
    what = f"{title} {bet}" if wide else bet if entry.bet_on else f"{bet} {title}".strip()
    result = net_span(entry.net) if entry.bet else Span("win", "good bold") if entry.won else ""
    return [time, what, entry.cards, result, balance]
