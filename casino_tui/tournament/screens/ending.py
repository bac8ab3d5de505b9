"""The end of a tournament: the podium, the story of the chances, and the review of its bets."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise
from typing import TYPE_CHECKING

from humanize import ordinal

from casino_tui.errors import Refusal
from casino_tui.money import ZERO
from casino_tui.play.seats import Wager
from casino_tui.tournament.screens import wording
from casino_tui.tournament.screens.art import SHAPE, Shown, TournamentScene, lay_table, plates_of
from casino_tui.tournament.screens.bet_entry import ChipEntry
from casino_tui.tournament.screens.coach import Analysis, rating_of
from casino_tui.tournament.screens.wording import bet_words, hand_words, net_chips, verdict
from casino_tui.tournament.settings import chips_words
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.columns import draw_columns
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.kit.pixels import CLEAR
from casino_tui.ui.kit.screen import CasinoScreen
from casino_tui.ui.kit.text import Line, Span, cut_name, fitting, joined
from casino_tui.ui.table import portraits
from casino_tui.ui.table.offer import offer, review_key
from casino_tui.ui.table.portraits import seat_colour
from casino_tui.ui.table.questions import marked
from casino_tui.ui.table.review import THINKING, ReviewScreen
from casino_tui.ui.table.standings import draw_step
from casino_tui.words import counted, percent, points

if TYPE_CHECKING:  # It loads NumPy, which the first bet must not wait for.
    from casino_tui.tournament.estimates.coach import Rating

Chances = Sequence[Sequence[float]]
"""Each seat's, at the start and after each hand."""


def _turning_point(chances: Chances, winner: int) -> int:
    """The hand in which a seat's chance went furthest the way that it ended."""
    sign = 1 if chances[-1][winner] else -1
    rises = [sign * (after[winner] - before[winner]) for before, after in pairwise(chances)]
    return 1 + rises.index(max(rises))


def _draw_chances(
    canvas: Canvas, chances: Chances, names: Sequence[str], on_top: Sequence[int]
) -> None:
    """Fill the canvas. The seats are drawn in the order of `on_top`, whose last is the winner."""
    plot = canvas.part(5, 0, canvas.width - 6, canvas.height - 1)
    for y, label in ((0, "100%"), ((plot.height - 1) // 2, "50%"), (plot.height - 1, "0%")):
        canvas.part(0, y, 4).right(0, label, "dim")
    hands, turn = len(chances) - 1, _turning_point(chances, on_top[-1])
    columns = [round(hand * (plot.width - 1) / hands) for hand in range(hands + 1)]
    mark = (columns[turn - 1] + columns[turn] + 1) // 2
    for y in range(plot.height):
        plot.stamp(mark, y, "│", "line")
    rows = plot.height if canvas.look.outlines else 2 * plot.height
    pixels = [[CLEAR] * plot.width for _ in range(rows)]
    for seat in on_top:
        initial = names[seat][0] if names[seat][0].isascii() else "*"
        heights = [
            round((1 - _at(chances, seat, x * hands / (plot.width - 1))) * (rows - 1))
            for x in range(plot.width)
        ]
        for x, (before, now) in enumerate(pairwise([heights[0], *heights])):
            for y in range(now, before, 1 if before > now else -1) or [now]:
                pixels[y][x] = seat_colour(seat)
                if canvas.look.outlines:
                    plot.stamp(x, y, initial, seat_colour(seat))
    if not canvas.look.outlines:
        plot.pixels(0, 0, pixels)
    axis = canvas.part(5, plot.height)
    words = f"↑ hand {turn}" if mark + 10 < axis.width else f"hand {turn} ↑"
    x = mark if words[0] == "↑" else mark + 1 - len(words)
    axis.write(0, 0, "start" if x > 6 else "", "dim")
    axis.write(plot.width - 3, 0, "end" if x + len(words) < plot.width - 4 else "", "dim")
    axis.write(x, 0, words, "gold bold")


def _at(chances: Chances, seat: int, hand: float) -> float:
    before = min(int(hand), len(chances) - 2)
    start, end = chances[before][seat], chances[before + 1][seat]
    return start + (end - start) * (hand - before)


_STEPS = 3


class EndingScreen(CasinoScreen):
    """`score` is how many tournaments each person has won with just these friends."""

    heading = "Tournament"

    def __init__(
        self, analysis: Analysis, score: dict[str, int], rematch: Callable[[], object]
    ) -> None:
        super().__init__()
        self._analysis, self._score, self._rematch = analysis, score, rematch
        tournament = analysis.tournament
        self._settings, self._standing = tournament.settings, tournament.standing
        self._names = [seat.name for seat in self._settings.seats]
        self._ranking = sorted(range(len(self._names)), key=self._standing.places.__getitem__)

    def commands(self) -> list[Command]:
        """Again, or out."""
        return [
            Command("r", "Rematch", self._rematch, also=("y",)),
            Command("enter", "Main menu", self.app.go_home, also=("escape", "n")),
            *([review_key(self._review)] if worst_bets(self._analysis) else []),
        ]

    def help_rows(self) -> list[Line]:
        """The tournament's."""
        return wording.help_rows(self._settings.game, self._settings.seats)

    def details(self) -> tuple[Line, Line]:
        """The game, and the winner."""
        winner = cut_name(self._names[self._ranking[0]], 30)
        return self._settings.info.title, Span(f"★ {winner} wins", "gold bold")

    def notices(self) -> list[Line]:
        """The turning point and, among friends, the running score."""
        wins = sorted(self._score.items(), key=lambda each: -each[1])
        room = (self.message_width - 18) // max(len(wins), 1) - 5
        whole = ", ".join(f"{name} {count}" for name, count in wins)
        brief = ", ".join(f"{cut_name(name, room)} {count}" for name, count in wins)
        wordings = (Span(f"Tournaments won: {score}.", "gold") for score in (whole, brief))
        lines: list[Line] = [fitting(self.message_width, *wordings) if len(wins) > 1 else ""]
        if chances := self._chances:
            winner = self._ranking[0]
            hand, name = _turning_point(chances, winner), cut_name(self._names[winner], 16)
            rise = f"from {percent(chances[hand - 1][winner])} to {percent(chances[hand][winner])}"
            lines.insert(0, f"The turning point was hand {hand}, when {name}'s chance went {rise}.")
        return [*lines, _offer_of(self._analysis)]

    def draw(self, canvas: Canvas) -> None:
        """The podium beside the chart, over a row for each seat."""
        page = canvas.middle(min(canvas.width - 2, 130), 34)
        rows = len(self._ranking) + 1
        top = page.part(0, 0, height=page.height - rows - (page.height > rows + 12))
        self._draw_podium(top.part(0, 0, top.width * 3 // 7))
        stop = self._settings.stop
        title = "Your chance to go on" if stop else "The chance to win"
        inside = top.part(top.width * 3 // 7 + 1, int(top.height > 12)).board(title)
        if chances := self._chances:
            on_top = [stop.seat] if stop else self._ranking[::-1]
            _draw_chances(inside, chances, self._names, on_top)
        else:
            inside.centre(inside.height // 2, "Working it out…", "dim")
        table = page.part(0, page.height - rows)
        table.fill("text on shade")
        kind = "hand" if self._settings.has_blinds else "bet"
        headings = ["", "Player", "Chips", f"Best {kind}", f"Worst {kind}"]
        seats = [self._row(seat) for seat in self._ranking]
        draw_columns(table.part(1, 0, table.width - 2), seats, "<@><*", headings)

    def _review(self) -> None:
        self.app.open(BetReviewScreen(self._analysis))

    @property
    def _chances(self) -> Chances:
        known, hands = self._analysis.chances, self._standing.hands_played
        return [known[hand] for hand in range(hands + 1)] if len(known) > hands else []

    def _draw_podium(self, canvas: Canvas) -> None:
        """The first three. The rows below have any others who share third place."""
        best, places = self._ranking[:_STEPS], self._standing.places
        width = min(canvas.width // _STEPS, 18)
        canvas = canvas.middle(width * len(best), canvas.height)
        sizes = portraits.LARGE, portraits.MEDIUM, portraits.SMALL
        fitting_faces = (s for s in sizes if s.width <= width and s.height + 8 <= canvas.height)
        face = next(fitting_faces, portraits.SMALL)
        scale = 2 if canvas.height >= 22 else 1
        for column, seat in enumerate([*best[1:2], best[0], *best[2:]]):
            step, rank = canvas.part(column * width, 0, width), min(places[seat], _STEPS)
            top = canvas.height - 3 * scale - 1 - (_STEPS - rank) * scale
            draw_step(step.part(0, top), rank, scale)
            mood = portraits.Mood.GLAD if rank == 1 else portraits.Mood.CALM
            name, style = self._settings.seats[seat]
            colour = seat_colour(seat)
            picture = portraits.portrait(name, style is not None, face, canvas.look, mood, colour)
            step.paste((width - face.width) // 2, top - face.height, picture)
            ink = "gold bold" if rank == 1 else "text"
            step.centre(top - face.height - 1, cut_name(name, width - 1), ink)

    def _row(self, seat: int) -> list[Line]:
        place, out = self._standing.places[seat], self._standing.put_out(seat)
        chips = chips_words(self._standing.chips[seat])
        best_and_worst = self._largest_hands if self._settings.has_blinds else self._best_and_worst
        return [
            Span(ordinal(place), "gold bold" if place == 1 else "text"),
            Span(self._names[seat], f"{seat_colour(seat)} bold"),
            Span(f"out in {out.hand}", "dim") if out else chips,
            *best_and_worst(seat),
        ]

    def _largest_hands(self, seat: int) -> tuple[Line, Line]:
        hands = self._analysis.tournament.hands
        nets = [(hand.nets[seat], hand.number) for hand in hands if seat in hand.nets]
        (best, when), (worst, then) = max(nets), min(nets)
        return (
            [net_chips(best), f" in hand {when}"] if best.cents > 0 else "",
            [net_chips(worst), f" in hand {then}"] if worst.cents < 0 else "",
        )

    def _best_and_worst(self, seat: int) -> tuple[Line, Line]:
        """A person's best bet and their worst, by the coach."""
        if seat not in self._settings.people:
            return "", ""
        if not self._analysis.is_complete:
            return Span("…", "dim"), Span("…", "dim")
        rated, hands = self._analysis.ratings, self._analysis.tournament.hands
        ratings = {hand: rated[hand, at] for hand, at in rated if at == seat}

        def bet(hand: int) -> str:
            return f"{chips_words(hands[hand - 1].bets[seat].amount)} in hand {hand}"

        mistakes = [hand for hand, rating in ratings.items() if rating.is_mistake]
        worst = max(mistakes, key=lambda hand: ratings[hand].given_away, default=None)
        others = [hand for hand in ratings if hand != worst]
        best = max(others, key=lambda h: (h not in mistakes, ratings[h].gain), default=None)
        praise = Span(bet(best) if best else "", "good")
        if worst is None:
            return praise, Span("None was a clear mistake", "dim")
        cost = f": {percent(ratings[worst].best.chance)} fell to {percent(ratings[worst].chance)}"
        return praise, [Span(bet(worst), "bad"), Span(cost, "dim")]


_MOST_FOR_EACH = 3


def worst_bets(analysis: Analysis) -> list[tuple[int, int]]:
    """Each person's few worst, as the hand's number and the seat, once all have been rated."""
    if not analysis.is_complete:
        return []
    ratings, worst = analysis.ratings, list[tuple[int, int]]()
    for hand, seat in sorted(ratings, key=lambda bet: -ratings[bet].given_away):
        if ratings[hand, seat].is_mistake and sum(at == seat for _, at in worst) < _MOST_FOR_EACH:
            worst.append((hand, seat))
    return worst


def _offer_of(analysis: Analysis) -> Line:
    """The podium's line, if any bet was a clear mistake."""
    if not (worst := worst_bets(analysis)):
        return ""
    count = sum(rating.is_mistake for rating in analysis.ratings.values())
    what = f"{len(worst)} of them" if count > len(worst) else "them" if count > 1 else "it"
    aim = min(analysis.ratings[bet].aim for bet in worst)
    return offer(f"{counted(count, 'bet')} gave away some chance {aim}", what)


class BetReviewScreen(ReviewScreen[TournamentScene]):
    """The table as that seat saw it, with its bet still to make."""

    shape = SHAPE
    lay_out = staticmethod(lay_table)

    def __init__(self, analysis: Analysis) -> None:
        self._analysis, self._bets = analysis, worst_bets(analysis)
        self._settings = settings = analysis.tournament.settings
        whose = [settings.seats[seat].name for _, seat in self._bets]
        super().__init__("", whose, is_group=len(settings.people) > 1)
        self.help_pages, self.cloth = wording.help_pages(settings.game), self.app.look().cloth

    def pose(self) -> None:
        """The bet that is offered is the usual first one, so that it gives nothing away."""
        number, self._seat = self._bets[self.at]
        self._hand = self._analysis.tournament.hands[number - 1]
        self._view = self._hand.seen[self._seat]
        self._entry = ChipEntry(self._view, self._seat)
        self._ratings: list[Rating[Wager]] = []
        """Of the second try, once it is worked out."""

    def answer_keys(self) -> list[Command]:
        """The table's."""
        return [Command("enter", "Bet", self._answer, commits=True), *self._entry.commands()]

    def take(self, key: str) -> bool:
        """Type the amount."""
        return not self.is_answered and self._entry.take(key)

    def how_to_answer(self) -> str:
        """What a bet takes."""
        return self._entry.accepted

    def help_rows(self) -> list[Line]:
        """A review's keys, and the tournament's help."""
        return [
            *self.review_help(),
            *wording.help_rows(self._settings.game, self._settings.seats),
        ]

    def details(self) -> tuple[Line, Line]:
        """The hand, and which mistake this is."""
        return hand_words(self._hand.number, self._settings), super().details()[1]

    def question(self) -> Line:
        """As at the table."""
        return self._entry.prompt(self.app.size.width)

    def verdict(self) -> Line:
        """On the second try."""
        if not self._ratings:
            return THINKING
        tried = self._ratings[0]
        return marked(is_right=not tried.is_mistake, words=verdict(self._entry.wager, tried))

    def explanation(self) -> list[Line]:
        """The best bet beside the one that was made, the reason, and what happened."""
        rating = self._analysis.ratings[self._hand.number, self._seat]
        best, made, net = rating.best, self._hand.bets[self._seat], self._hand.nets[self._seat]
        for tried in self._ratings:  # A second try can beat every bet that the coach thought of.
            if points(tried.chance) > points(best.chance):
                best = tried.best
        chances: list[Line] = [
            Span(f"The chance {rating.aim} with", "dim"),
            Span(f"{bet_words(best.choice)}: {percent(best.chance)} (best)", "good bold"),
            f"{bet_words(made)}: {percent(rating.chance)}",
        ]
        result = "broke even."
        if net > ZERO:
            result = f"won {chips_words(net)}. The wrong bet won this time, by luck."
        elif net:
            too = " The right bet would have lost too." if best.choice.side == made.side else ""
            result = f"lost {chips_words(-net)}.{too}"
        return [
            joined(chances, "   "),
            f"{bet_words(best.choice)} is best: {best.reason}.",
            f"{self.who} bet {bet_words(made)}, and {result}",
        ]

    def scene(self) -> TournamentScene:
        """The seats, with the bet that is being typed."""
        entry, before = self._entry, self._hand.before
        shown = Shown(self._view.with_bet(self._seat, entry.shown), before, turn=self._seat)
        plates = plates_of(shown, None, self._analysis.chances.get(before.hands_played))
        title = wording.title(self._view)
        if self.is_answered:
            return TournamentScene(plates, None, title=title)
        return TournamentScene(plates, None, entry.panels(), entry.add_chip, title)

    def _answer(self) -> None:
        bet = self._entry.confirmed()
        if self._entry.shown is None:
            raise Refusal(self._entry.accepted)
        self.is_answered = True
        self.app.think(partial(rating_of, self._view, self._seat, bet), self._ratings.append)
