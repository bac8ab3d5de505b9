"""A stop's table: a tournament's or poker's, before its scenery and with the favours in view."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from casino_tui.money import Money
from casino_tui.tour.favours import FAVOURS, title_of
from casino_tui.tour.run import stop_of, venue_of
from casino_tui.tour.saves import PracticeStop
from casino_tui.tour.screens import wording
from casino_tui.tour.screens.art import SCENERY_ROWS, draw_scenery
from casino_tui.tour.venues import VENUES
from casino_tui.tournament.commentary import Commentary
from casino_tui.tournament.perks import RIDE_ON_A_BET, Perk
from casino_tui.tournament.saves import Save
from casino_tui.tournament.screens.coach import Analysis
from casino_tui.tournament.screens.screen import TournamentScreen
from casino_tui.tournament.screens.wording import net_chips
from casino_tui.tournament.settings import style_words
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.kit.help_page import lay_out, read_help
from casino_tui.ui.kit.look import Look
from casino_tui.ui.kit.text import Line, Span, cut, fitting, joined
from casino_tui.ui.table.captions import rivals_help
from casino_tui.ui.table.cards import paper_spans

_HELP = Path(__file__).with_suffix(".txt")
NO_ADVICE = "In a run the coach gives no advice. P on the map practises with it."


class Dressing:
    """What any game's table has at a stop."""

    def __init__(self, save: Save) -> None:
        self._save, self._tournament, settings = save, save.tournament, save.tournament.settings
        self.is_practice = isinstance(save, PracticeStop)
        self.venue, self.rules = VENUES[venue_of(settings)], stop_of(settings)
        self.heading = f"Practice: {self.venue.sign}" if self.is_practice else self.venue.name
        twists = [perk for perk in self.venue.you_have if perk is Perk.DOUBLES]
        own = Counter(self.rules.advantages[self.rules.seat].perks)
        self._perks = [*own - Counter([*self.venue.everyone_has, *twists])]

    @property
    def opening(self) -> str:
        """The twist, which a stop that 1.2 dealt does not have."""
        return "It is played as it was dealt." if self.rules.is_from_1_2 else self.venue.twist

    def goal(self, room: int) -> Line:
        """For the heading."""
        words = wording.goal(self._tournament.settings)
        brief = words.removeprefix("end in the ").removeprefix("end with ").removeprefix("be ")
        wordings = f"Goal: {words}", f"Goal: {brief}", brief.replace(" chips", "")
        return fitting(room, *(Span(each, "gold bold") for each in wordings))

    def commands(self, usual: list[Command], use: Callable[[Perk], object]) -> list[Command]:
        """With the favours' keys, which the rail shows. Esc leaves practice for the map."""
        *others, way_out = usual
        if way_out.key == "escape" and isinstance(self._save, PracticeStop):
            way_out = Command("escape", "The map", self._save.back)
        keys = [
            Command(favour.key, favour.title, partial(use, perk), commits=True, in_bar=False)
            for perk in self._perks
            if (favour := FAVOURS.get(perk)) and favour.key
        ]
        return [*others, *keys, way_out]

    def rail(self, room: int, *, is_paid: bool) -> Line:
        """Each favour. It is lit when it rides on this hand or has just paid, and dim once used."""
        tournament, hand = self._tournament, self._tournament.hand
        riding = {*hand.used} - {Perk.PEEK, Perk.SWAP}
        riding |= {*RIDE_ON_A_BET} if hand.number == tournament.settings.hands else set()
        lit = self.acted().keys() if is_paid else riding - hand.before.used
        spent = {*hand.before.used, *hand.used}
        if self.rules.seat in hand.before.have_lost:
            spent.add(Perk.FORGIVEN)

        def chip(perk: Perk, letters: int) -> list[Span]:
            title, key = cut(title_of(perk), letters), FAVOURS[perk].key if perk in FAVOURS else ""
            if perk in lit:
                return [Span(f"★{title}", "ink bold on chip")]
            if perk in spent:
                return [Span(title, "dim strike")]
            return [
                Span(f"{key.upper()} " * bool(key), "gold bold", key or None),
                Span(title, "text", key or None),
            ]

        wordings = (
            joined((chip(p, n) for p in self._perks), gap)
            for n, gap in ((12, "   "), (12, "  "), (8, " "), (6, " "))
        )
        return fitting(room - 4, *wordings)

    def news(self, look: Look, *, is_paid: bool) -> Line:
        """What the favours have just done, or the cards that one has shown."""
        if is_paid:
            gains = self.acted().items()
            lines = ([Span(f"{title_of(perk)} ", "gold bold"), net_chips(n)] for perk, n in gains)
            return joined(lines, "   ")
        if not (cards := self._tournament.to_come):
            return ""
        has_sides = bool(self._tournament.settings.info.sides)
        order = " They go to Player, Banker and Player." * has_sides
        lead = "The next cards are " if cards[1:] else "The next card is "
        return [Span(lead, "gold bold"), *paper_spans(cards, look), order]

    def draw_scenery(self, canvas: Canvas, least_rows: int) -> Canvas:
        """As large as leaves the table so many rows. Returns the room for the table."""
        rows = SCENERY_ROWS * min(max(canvas.height - least_rows, 0) // SCENERY_ROWS, 2)
        if rows:
            draw_scenery(canvas.part(0, 0, height=rows), self.venue.id)
        return canvas.part(0, rows)

    def help_rows(self, pages: Sequence[Path]) -> list[Line]:
        """This stop's own section and that of any stop, and then the game's pages."""
        rows = [
            f"{title_of(perk)} | {favour.words} {favour.price}"
            + f"Press {favour.key.upper()}, once at each stop." * bool(favour.key)
            for perk in self._perks
            if (favour := FAVOURS.get(perk))
        ]
        settings = self._tournament.settings
        goal = f"To go on, {wording.goal(settings)}. {self.opening}"
        rivals = rivals_help(settings.seats, partial(style_words, settings.game))
        rest = read_help([_HELP, *pages]).replace("{rivals}", rivals)
        return list(lay_out("\n".join([f"# {self.venue.name}", goal, *rows, "", rest])))

    def acted(self) -> dict[Perk, Money]:
        """What each has added to the player's net in this hand."""
        acted: dict[Perk, Money] = {}
        for seat, perk, change in self._tournament.hand.changes:
            if seat == self.rules.seat:
                acted[perk] = acted.get(perk, Money(0)) + change
        return acted


class StopScreen(TournamentScreen):
    """`met` is how the rivals last did against the player."""

    def __init__(
        self, met: dict[str, bool], save: Save, at_the_end: Callable[[Analysis], object]
    ) -> None:
        self._dressing = dressing = Dressing(save)
        self._is_a_first_stop = not met
        goal = f"To go on, {wording.goal(save.tournament.settings)}."
        super().__init__(save, at_the_end, Commentary(save.tournament, dressing.opening, met, goal))
        self.heading, self.cloth = dressing.heading, dressing.venue.id

    def has_a_newcomer(self) -> bool:
        """A run's stops are not listed as tournaments."""
        return self._is_a_first_stop and super().has_a_newcomer()

    @property
    def why_no_advice(self) -> str:
        """A run is a test."""
        return "" if self._dressing.is_practice else NO_ADVICE

    def commands(self) -> list[Command]:
        """With the favours' keys."""
        return self._dressing.commands(super().commands(), self.use)

    def details(self) -> tuple[Line, Line]:
        """The hand, and what it takes to go on."""
        room = self.app.size.width - len(self.heading) - 19
        return super().details()[0], self._dressing.goal(room)

    def on_the_rail(self) -> Line:
        """The favours."""
        return self._dressing.rail(self.app.size.width, is_paid=self.shown.nets is not None)

    def notices(self) -> list[Line]:
        """What the favours have done comes first. At the first bet, there is the venue's tip."""
        lines, is_paid = super().notices(), self.shown.nets is not None
        if self.notice or self.voice.advice:
            return lines
        if news := self._dressing.news(self.app.look(), is_paid=is_paid):
            return [news, lines[0] if is_paid else ""]
        if self.entry and self.shown.view.hand == 1 and not self._dressing.rules.is_from_1_2:
            return [self._dressing.opening, Span(self._dressing.venue.tip, "gold")]
        return lines

    def help_rows(self) -> list[Line]:
        """The stop, its rivals, and the game's words."""
        return self._dressing.help_rows([_HELP.with_name("bets.txt"), *self.help_pages[1:]])

    def draw(self, canvas: Canvas) -> None:
        """The table, before the scenery."""
        super().draw(self._dressing.draw_scenery(canvas, 24))
