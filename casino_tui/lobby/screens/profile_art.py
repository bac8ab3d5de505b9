"""A player's profile page."""

from casino_tui import catalogue
from casino_tui.lobby.profile import Profile
from casino_tui.lobby.screens.line_chart import draw_line
from casino_tui.lobby.screens.past_rounds import PastRounds
from casino_tui.money import Money
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.columns import draw_columns, table_width
from casino_tui.ui.kit.sprites import lettering
from casino_tui.ui.kit.text import Line, Span, joined, net_span, width_of
from casino_tui.words import counted

_GAMES_HEIGHT = 11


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
    height = max(_GAMES_HEIGHT, body.height // 2, body.height - len(profile.latest) - 2)
    if rounds.needs_the_page(body.height - height - 2):
        rounds.draw(body)
        return
    games = max(38, body.width // 4, *(table_width(rows) + 4 for rows in _game_tables(profile)))
    chart = body.part(0, 0, body.width - games, height).frame("Balance")
    draw_line(chart, profile.balances, ("start", profile.balances[0]), lambda c: str(Money(c)))
    side = body.part(body.width - games, 0, games, height)
    figures_large = lettering(player.balance.plain(), "gold", 7)
    if (
        height >= _GAMES_HEIGHT + 5
        and len(figures_large[0]) + 4 <= games
        and not canvas.look.outlines
    ):
        top, left = (height - _GAMES_HEIGHT - 4) // 2, (games - len(figures_large[0])) // 2 + 1
        side.write(left - 2, top, "$", "gold bold")
        side.pixels(left, 2 * top, figures_large)
        side = side.part(0, height - _GAMES_HEIGHT)
    _draw_games(side.frame("Games"), profile)
    rounds.draw(body.part(0, height))


def _draw_games(canvas: Canvas, profile: Profile) -> None:
    (headings, *rows), luck = _game_tables(profile)
    draw_columns(canvas, rows, "*>>", [str(each) for each in headings])
    draw_columns(canvas.part(0, canvas.height - len(luck)), luck, "*>")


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
        ["Mistakes", net_span(-profile.mistakes)],
        [Span("Luck", "text bold"), net_span(profile.luck)],
    ]
    return [["", "Rounds", "Net"], *rows], luck
