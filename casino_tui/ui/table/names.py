"""Asking for a name, for one seat or to look someone up, under a picture of the seats."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from heapq import nlargest
from pathlib import Path

from casino_tui.cards import Card
from casino_tui.errors import Refusal
from casino_tui.player import STARTING_BALANCE, Player, new_player
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.columns import draw_columns
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.kit.fields import NameField
from casino_tui.ui.kit.host import Host
from casino_tui.ui.kit.pixels import lettering
from casino_tui.ui.kit.screen import CasinoScreen
from casino_tui.ui.kit.text import Line, Span, cut_name, fitting, joined, key_hint, width_of
from casino_tui.ui.table.cards import draw_hand, size_within
from casino_tui.words import counted, listed

_FACES = Card.parse_all("KS QH JC KD QS JH KC QD")
_HAND = Card.parse_all("TH JH QH KH AH")


def draw_title(canvas: Canvas, title: str, times: int) -> None:
    """A title in gold, up to so many `times` the small lettering, on `3 * times` rows."""
    words = "".join(c if c.isascii() and c.isalnum() else " " for c in title.upper())
    if times * len(lettering(words, "gold")[0]) > canvas.width - 4:
        canvas.headline(times - 1, words, "gold")
    else:
        canvas.headline(0, words, "gold", times=times)


def draw_welcome(canvas: Canvas, title: str, places: Sequence[str | None]) -> int:
    """Draw as much as fits, and return the rows that it took.

    A seat that is taken shows a face over its name, and a free one the back of a card. With no
    `places` there is a hand instead.
    """
    times = 2 if canvas.height >= 19 else 1 if canvas.height >= 15 else 0
    top, gap = (3 * times + 2 if times else 0), int(times > 0)
    step = min((canvas.width - 2) // len(places or _HAND), 24)
    size = size_within(step, canvas.height - top - bool(places) - gap)
    gap = int(top + size.height + bool(places) < canvas.height)
    if times:
        draw_title(canvas.part(0, 1), title, times)
    if not places:
        draw_hand(canvas.part(0, top), _HAND, size)
    row = canvas.part((canvas.width - step * len(places)) // 2, top)
    for index, name in enumerate(places):
        seat = row.part(index * step, 0, step)
        draw_hand(seat, [_FACES[index % len(_FACES)] if name else None], size)
        words, ink = (
            (cut_name(name, step - 1), "gold bold") if name else (f"seat {index + 1}", "dim")
        )
        seat.centre(size.height, words, ink)
    return top + size.height + bool(places) + gap


_PANEL_WIDTH, _WIDE_PANEL, _QUESTION_HEIGHT, _LISTED, _REGULARS = 68, 88, 5, 8, 5
_TALLEST_PICTURE = 25
WHO_KEY = "@"
"""Every letter that would suit already means something on one of the screens that need it."""


class NameScreen(CasinoScreen):
    """A name field, and below it some players to click on."""

    takes_text = True
    question = "What is your name?"
    go_on = "Sit down"
    offer = "Press Enter to go on as {}, or type another name"
    if_nobody_is_known = f"Type any name. A new player starts with {STARTING_BALANCE} of play money"
    if_unknown = f"This would be a new account, with {STARTING_BALANCE}"

    def __init__(self) -> None:
        super().__init__()
        players = self.casino.cashier.players
        players.refresh()
        self.field = NameField(players)
        self.beside: list[str] = []
        """The names of the people who already have a seat."""
        self.known = self.casino.lineup.people()
        """Those whom the casino takes to be here."""
        self._best = nlargest(_REGULARS + _LISTED, players.by_key().values(), key=lambda p: p.wins)
        self._near: tuple[str, list[Player]] = "", []

    def submit(self, typed: str) -> None:
        """Act on a name."""
        raise NotImplementedError

    def enter_label(self) -> str:
        """What the key bar says that Enter does."""
        return self.go_on

    def offered(self) -> list[Player]:
        """Those for whom Enter on the empty field stands: here, someone who is alone."""
        return self.known if len(self.known) == 1 else []

    def hint(self) -> Line:
        """What stands under the empty field."""
        if offered := self.offered():
            return name_the_offer(self.offer, offered)
        return Span("" if self._best else self.if_nobody_is_known, "dim")

    def take_the_offer(self) -> None:
        """Go on with those who are offered."""
        self.submit(self.offered()[0].name)

    def places(self) -> list[str | None]:
        """For the picture: who has each seat, or None if it is free. Without any, it is a hand."""
        return []

    def seated(self) -> list[list[Line]]:
        """A row for each seat that has been filled here."""
        return []

    def bring_back(self) -> None:
        """Up, when no regular is picked."""
        self._pick(-1)

    def commands(self) -> list[Command]:
        """Enter takes exactly what was typed or, if that is nothing, what is offered."""
        is_picking = self.field.text in (player.name for player in self._regulars[1:])
        return [
            Command("enter", self.enter_label(), self._enter),
            Command("tab", "Complete the name", self._complete, in_bar=bool(self.field.text)),
            Command("down", "Pick a regular", partial(self._pick, 1), in_bar=False),
            Command(
                "up", self.up_label(), partial(self._pick, -1) if is_picking else self.bring_back
            ),
            Command("escape", "Back", self.app.back),
        ]

    def up_label(self) -> str:
        """What the key bar says of Up."""
        return ""

    def take(self, key: str) -> bool:
        """Type in the field."""
        return self.field.take(key)

    def accepted(self) -> str:
        """What a name field takes."""
        return "Type a name and press Enter, or press Esc to go back."

    def draw(self, canvas: Canvas) -> None:
        """The title and the seats, the question, and the lists."""
        seated, regulars = self.seated(), self._regular_rows()
        # The lists keep their room as they change, so that the field stays still.
        lists_height = max(len(seated), _REGULARS) + 2 if seated or self._best else 0
        lower = _QUESTION_HEIGHT + lists_height
        room = canvas.part(0, 0, height=min(canvas.height - lower, _TALLEST_PICTURE))
        top = draw_welcome(room.stand_in(), self.heading, self.places())
        whole = canvas.middle(canvas.width, top + lower)
        draw_welcome(whole.part(0, 0, height=room.height), self.heading, self.places())
        width = _WIDE_PANEL if canvas.width >= 110 else _PANEL_WIDTH
        page = whole.part((whole.width - width) // 2, top, width)
        inside = page.part(0, 0, height=_QUESTION_HEIGHT).board(self.question, "gold")
        inside.centre(
            1, self.field.line(inside.width, self.field.suggestion[len(self.field.text) :])
        )
        inside.centre(2, self._mark())
        lists = page.part(0, _QUESTION_HEIGHT, height=max(len(seated), len(regulars)) + 2)
        if seated or regulars:
            lists.fill("text on shade")
        if seated:
            width = lists.width - (lists.width // 3 if regulars else 0)
            draw_columns(lists.part(0, 0, width).frame("Seated"), seated, "@>>")
            lists, regulars = lists.part(width, 0), [row[:1] for row in regulars]
        if regulars:
            draw_columns(lists.frame("↓ Regulars"), regulars, "@>>")

    def _enter(self) -> None:
        if not self.field.text.strip():
            self.casino.cashier.players.refresh()  # Another terminal may have removed someone.
            self.known = self.casino.lineup.people()
            if self.offered():
                self.take_the_offer()
                return
        self.submit(self.field.text)

    @property
    def _regulars(self) -> list[Player]:
        return [player for player in self._best if player.name not in self.beside][:_REGULARS]

    def _regular_rows(self) -> list[list[Line]]:
        rows: list[list[Line]] = []
        for player in self._regulars:
            choose = Command.click(partial(self.submit, player.name))
            is_picked = player.name == self.field.text
            name = Span(
                ("▸ " if is_picked else "") + player.name,
                "gold bold" if is_picked else "text",
                choose,
            )
            rows.append([name, *account_cells(player)])
        return rows

    def _pick(self, step: int) -> None:
        names = [player.name for player in self._regulars]
        if not names:
            raise Refusal("Down picks a player who has been here before, and there is none.")
        at = names.index(self.field.text) if self.field.text in names else min(-step, 0)
        self.field.set(names[(at + step) % len(names)])

    def _slip_for(self) -> Player | None:
        """The known name that a new one is close to. Finding it is slow, so it is kept."""
        players, typed = self.casino.cashier.players, self.field.text
        if len(typed.strip()) < 3 or players.find(typed) or self.field.suggestion:
            return None
        if self._near[0] != typed:
            self._near = typed, players.near(typed)
        return next((player for player in self._near[1] if player.name not in self.beside), None)

    def _complete(self) -> None:
        if meant := self._slip_for():
            self.field.set(meant.name)
        else:
            self.field.take("tab")

    def _mark(self) -> Line:
        players, typed = self.casino.cashier.players, self.field.text
        if not typed.strip():
            return self.hint()
        if player := players.find(typed):
            return Span(f"Known here: {player.balance}, {counted(player.wins, 'win')}", "good")
        with suppress(Refusal):
            new_player(typed)
            if players.file.unreadable_row(typed):
                return ""
            if meant := self._slip_for():
                hint = key_hint("tab", f"takes {meant.name}")
                return fitting(
                    _PANEL_WIDTH - 4,
                    [Span("This would be a new account. ", "gold"), *hint],
                    [Span("A new account. ", "gold"), *hint],
                )
            return Span(self.if_unknown, "gold")
        return ""


def name_the_offer(offer: str, people: Sequence[Player], key: str = "enter") -> Line:
    """An offer with the people's names in it, as fully as fits. A click presses the `key`."""
    names, brief = [each.name for each in people], offer.partition(", or ")[0]
    few = f"{cut_name(names[0], 20)} and {counted(len(names) - 1, 'other')}"
    wordings = [each.format(listed(names)) for each in (offer, brief)]
    wordings += [brief.format(few)] if len(names) > 1 else []
    return fitting(_PANEL_WIDTH - 4, *(Span(words, "gold bold", key) for words in wordings))


def account_cells(player: Player) -> list[Line]:
    """A balance and a number of wins, as two columns."""
    return [Span(str(player.balance), "gold"), Span(counted(player.wins, "win"), "dim")]


class WhoScreen(NameScreen):
    """Asks for one account, known or new, where no money is needed."""

    go_on = "Go on"

    def __init__(
        self,
        heading: str,
        help_pages: Sequence[Path],
        question: str,
        then: Callable[[Player], object],
        *,
        is_for_another: bool = False,
    ) -> None:
        """If it `is_for_another` than the person who is known, no name is offered."""
        super().__init__()
        self.heading, self.help_pages, self.question = heading, help_pages, question
        self._then, self._is_for_another = then, is_for_another

    def offered(self) -> list[Player]:
        """Whoever is at the keyboard, unless they have just passed it on."""
        player = self.casino.lineup.at_the_keyboard()
        return [player] if player and not self._is_for_another else []

    def submit(self, typed: str) -> None:
        """Save the account if it is new."""
        player = self.casino.cashier.admit(typed, to_bet=False)
        self.casino.cashier.sit_down([player])
        self.casino.lineup.introduce(player)
        self.app.back()
        try:
            self._then(player)
        except Refusal as refusal:  # This screen has gone, so it cannot show it.
            assert isinstance(self.app.screen, CasinoScreen)
            self.app.screen.complaint = str(refusal)


def who_key(screen: CasinoScreen, then: Callable[[], object], *, in_bar: bool = False) -> Command:
    """The key that asks who is here. A guest who gives a name keeps what they have done so far."""

    def ask() -> None:
        def welcome(_: Player) -> None:
            screen.app.welcome_the_learner(was_the_guest=was_the_guest)
            then()

        was_the_guest = not screen.casino.learner
        screen.app.open(WhoScreen(screen.heading, screen.help_pages, "Who is here?", welcome))

    return Command(WHO_KEY, "Change player", ask, in_bar=in_bar)


def named(screen: CasinoScreen, name: str, after: Line, right: Line = "") -> tuple[Line, Line]:
    """A heading's details, which end with whose record is written and any key to change that."""
    name = cut_name(name, 24) or "Guest"
    whose: Line = key_hint(WHO_KEY, name) if screen.command_for(WHO_KEY) else name
    room = screen.app.size.width - len(screen.heading) - 4
    right = fitting(room, joined([right, whose], "   "), whose)
    return fitting(room - width_of(right) - 2, after, ""), right


def close_down_to(app: Host, screens: int) -> None:
    """Close the screens that belong to the last player, and leave so many, the menu included."""
    while len(app.screen_stack) > screens:
        app.back()
