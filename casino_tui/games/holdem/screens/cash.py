"""Hold'em for money: the pauses between hands, the choice of a room, and the way to the table."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from casino_tui.cast import CAST, Contestant
from casino_tui.errors import Refusal
from casino_tui.games.holdem.cash_table import CashTable, Chair
from casino_tui.games.holdem.game import HoldemGame
from casino_tui.games.holdem.info import HOLDEM
from casino_tui.games.holdem.rivals.reads import Notebook
from casino_tui.games.holdem.rooms import ROOMS, Room
from casino_tui.games.holdem.screens import HELP
from casino_tui.games.holdem.screens.art import HoldemScene
from casino_tui.games.holdem.screens.lesson import HoldemLesson
from casino_tui.games.holdem.screens.screen import PokerScreen, Steps
from casino_tui.games.holdem.view import MOST_SEATS, HoldemMove, Play, Unit
from casino_tui.money import Money
from casino_tui.play.seats import Guest, read_dollars
from casino_tui.player import Player
from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.kit.host import Host
from casino_tui.ui.kit.pixels import line_art, sprite
from casino_tui.ui.kit.screen import CasinoScreen
from casino_tui.ui.kit.text import Line, Span, cut_name, fitting, net_span, wrapped
from casino_tui.ui.table.captions import account_line, who
from casino_tui.ui.table.seating import SeatingScreen, ask_who_joins
from casino_tui.ui.table.standings import StandingsScreen
from casino_tui.words import counted, listed

_COACH_FOR_FRIENDS = "The coach is on. A asks it, and everyone's clear mistakes can be reviewed."
_A_RUN_OF_FOLDS = 5
_FEWER_RIVALS = "With fewer rivals, more hands are worth playing. Press R, and then Down."
_ART = Path(__file__).with_name("rooms.txt")


class CashScreen(PokerScreen):
    """A table in one of the rooms."""

    help_pages, why_no_coach = HELP, "The coach is off. Between hands, K turns it on."

    def __init__(self, table: CashTable) -> None:
        super().__init__(Unit.DOLLARS)
        self._table, self._sitting = table, table.sitting
        self._guests: list[Guest] = []
        """As they are shown: balances change only once the result is on the felt."""
        self._asked: list[Chair] = []
        """The people who have yet to say what their stack is to be."""
        self._opened: Room | None = None
        """A room that the last hand has brought within reach."""
        self._folds, self._has_been_told = 0, False
        """How many hands in a row a lone player has given up before the flop."""

    def start(self, players: Sequence[Player], news: str, *, is_stacked: bool) -> None:
        """Come to the front, and seat the first players."""
        self.app.open_game(self)
        self.notice = f"{self._table.open(players, is_stacked=is_stacked)} {news}".strip()
        self._welcome(players)
        self._clear_the_felt()

    @property
    def game(self) -> HoldemGame:
        """The sitting's."""
        return self._sitting.game

    def chairs(self) -> list[tuple[Contestant, int]]:
        """The people, and then the rivals."""
        return [(chair.who, chair.stack) for chair in self._table.chairs]

    def make(self, move: HoldemMove, then: Callable[[Steps], object]) -> None:
        """The ledger keeps the move before it is made."""
        then(self._sitting.act(move))

    @property
    def has_a_coach(self) -> bool:
        """Among friends, only if they have chosen it."""
        return len(self.people) == 1 or self.game.coaches_friends

    def hand_is_over(self) -> None:
        """The balances may now change."""
        closed = self._next_room()
        self._table.settle()
        self._guests, self.notice = self._sitting.seated, ""
        self._opened = closed if closed and self._can_enter(closed) else None
        self._count_the_folds()
        self.app.has_shown_the_ending()

    def leave(self) -> Command:
        """In the middle of a hand it asks first."""
        question = "Leave now? You check where that is free, and otherwise fold."
        ask = partial(self.confirm, question, "Leave", "Stay", self._leave_in_mid_hand)
        return Command("escape", "Leave", ask)

    def commands(self) -> list[Command]:
        """Between hands: the next one, the stacks, the rooms and the seats."""
        if self.is_in_play:
            return super().commands()
        if self._asked:
            leave = Command("l", "Leave seat" if len(self._guests) > 1 else "", self._give_up_seat)
            agree = Command("enter", "Set the stack", self._set_the_stack, commits=True)
            return [agree, leave, Command("escape", "Back", self._asked.clear)]
        where = "Standings" if len(self._sitting.standings()) > 1 else "Main menu"
        if self._all_are_broke:
            return [Command("enter", where, self._go, also=("escape", "n")), self.ranking_key()]
        is_new = self.terms.is_on and not self._sitting.rounds_played
        lesson = Command("f", "Lesson", self._take_the_lesson, in_bar=is_new)
        again = ("y", " ") if len(self._guests) == 1 else ("y",)
        return [
            Command("enter", "Deal", self._deal, again, commits=True),
            lesson._replace(key="l", in_bar=False) if self.shown.is_over else lesson,
            Command("r", "Rooms", self._choose_a_room),
            Command("t", "Top up" if self.shown.is_over else "Stack", self._ask_for_stacks),
            Command("j", "Join", lambda: ask_who_joins(self, self._sitting, self._join)),
            self._coach_key(),
            self.ranking_key(),
            Command("escape", where, self._go, also=("n",)),
        ]

    def take(self, key: str) -> bool:
        """Type a stack, or a raise."""
        return self.field.take(key) if self._asked else super().take(key)

    def details(self) -> tuple[Line, Line]:
        """The room, and the balance."""
        room, width = self._table.room, self.app.size.width
        title = fitting(
            width - 46, f"{room.title}, blinds {room.blinds}", f"{room.title}, {room.blinds}"
        )
        return title, account_line(self._guests, width - 46)

    def prompt(self) -> Line:
        """Between hands, the result and what Enter does."""
        if self.is_in_play:
            return super().prompt()
        if self._asked:
            chair, allowed = self._asked[0], self._table.stacks_for(self._asked[0])
            limits = f", from {Money.dollars(allowed[0])} to {Money.dollars(allowed[-1])}"
            name = f"{cut_name(chair.who.name, 20)}'s stack{limits if len(allowed) > 1 else ''}: $"
            return [name, *self.field.line(10)]
        if self._all_are_broke:
            names = [guest.name for guest in self._guests]
            return [
                *self.result(),
                f"{who(names)} {'has' if len(names) == 1 else 'have'} too little to bet.",
            ]
        is_out = len(self._guests) == 1 and not self._table.chairs[0].stack
        what = " to buy more chips, and play on." if is_out else " to deal."
        enter = Span("Enter", "gold bold", "enter")
        return [*self.result(), Span("Press ", "", "enter"), enter, Span(what, "", "enter")]

    def notices(self) -> list[Line]:
        """A newcomer is offered the lesson."""
        if self.terms.is_on and not self.shown.view.seats and not self._sitting.rounds_played:
            offer = "New to Hold'em? Press F for a three-minute lesson, for no money."
            return [self.notice, Span(offer, "gold", "f")]
        is_between_hands = self.shown.is_over and not (self.is_in_play or self._all_are_broke)
        if is_between_hands and (going := [c.who.name for c in self._table.about_to_leave()]):
            words = f"{who(going)} cannot afford this room, and will leave. Press J to rejoin."
            return [super().notices()[0], Span(words, "gold")]
        return super().notices()

    def scene(self) -> HoldemScene:
        """Between hands, with how the visit has gone and what the next room needs."""
        scene, room = super().scene(), self._table.room
        if self.is_in_play:
            return scene
        if not self.shown.view.seats:
            scene = scene._replace(title=room.title, motto=Span(f"Blinds {room.blinds}", "dim"))
        aside: list[Line] = []
        if len(self._guests) == 1 and (guest := self._guests[0]).rounds:
            aside.append(["At this table: ", net_span(guest.net)])
        if closed := self._opened:
            aside += [
                Span(closed.title, "gold bold"),
                Span("is open to you.", "gold"),
                Span("Press R to move.", "gold", "r"),
            ]
        elif closed := self._next_room():
            aside += [closed.title, f"opens at {closed.needs}{' each' * bool(self._guests[1:])}."]
        elif room is not ROOMS[-1]:
            aside += ["Every room is open."]
        return scene._replace(aside=aside)

    @property
    def _all_are_broke(self) -> bool:
        return all(guest.player.is_broke for guest in self._guests)

    def _count_the_folds(self) -> None:
        """Most hands are best folded at a full table, and that can be dull."""
        view = self.game.view()
        has_folded = any(
            move is Play.FOLD and not (position.street or view.seats[position.seat].style)
            for position, move, *_ in view.actions
        )
        self._folds = self._folds + 1 if has_folded and len(self.people) == 1 else 0
        if self._folds == _A_RUN_OF_FOLDS and len(view.seats) > 3 and not self._has_been_told:
            self.notice, self._has_been_told = _FEWER_RIVALS, True

    def _coach_key(self) -> Command:
        def switch() -> None:
            self.game.coaches_friends = is_on = not self.game.coaches_friends
            self.notice = _COACH_FOR_FRIENDS if is_on else "The coach is off."

        if len(self.people) == 1:
            return self.coach.setting.command()._replace(key="k")
        return Command("k", f"Coach: {'on' if self.has_a_coach else 'off'}", switch, in_bar=False)

    def _can_enter(self, room: Room) -> bool:
        return all(guest.player.balance >= room.needs for guest in self._guests)

    def _next_room(self) -> Room | None:
        """The first above this one that is not yet open."""
        above = ROOMS[ROOMS.index(self._table.room) + 1 :]
        return next((room for room in above if not self._can_enter(room)), None)

    def _clear_the_felt(self) -> None:
        self.shown.clear()
        self.coach.start_a_hand()
        self.heading, self.cloth, self.remark = HOLDEM.title, self._table.room.id, None
        self._guests, self._opened = self._sitting.seated, None
        self.casino.lineup.gather(guest.player for guest in self._guests)

    def _welcome(self, players: Sequence[Player]) -> None:
        self.terms.is_on |= not all(self.casino.has_played(p.name, HOLDEM) for p in players)

    def _deal(self) -> None:
        self.notice = " ".join(self._table.make_ready())
        self._clear_the_felt()
        if self._guests:
            self.begin(self._table.deal())
        else:
            self._go()

    def _take_the_lesson(self) -> None:
        self.notice, self.terms.is_on = "", False
        self.app.open(HoldemLesson())

    def _choose_a_room(self) -> None:
        def go(room: Room, rivals: int) -> None:
            self._table.move_to(room, rivals)
            self.notice = room.about
            self._clear_the_felt()

        self.app.open(RoomsScreen(self._table, go))

    def _ask_for_stacks(self) -> None:
        self._asked = [chair for chair, _ in self._table.people if self._table.stacks_for(chair)]
        if not self._asked:
            room = self._table.room
            raise Refusal(f"{room.title} needs {room.needs}. Press R for another room.")
        self._offer_the_most()

    def _offer_the_most(self) -> None:
        if self._asked:
            self.field.offer(Money.dollars(self._table.stacks_for(self._asked[0])[-1]))

    def _set_the_stack(self) -> None:
        chair = self._asked[0]
        self.field.offer()
        self._table.top_up(chair, read_dollars(self.field.text))
        self.notice = f"{chair.who.name} has {Money.dollars(chair.stack)} on the table."
        self._ask_the_next()

    def _give_up_seat(self) -> None:
        if len(self._guests) == 1:
            raise Refusal("Type the stack, and press Enter.")
        self.notice = f"{self._asked[0].who.name} leaves the table."
        self._table.leave(self._asked[0])
        self._ask_the_next()

    def _ask_the_next(self) -> None:
        table = self._table
        self._asked = [c for c in self._asked[1:] if c in table.chairs and table.stacks_for(c)]
        self._clear_the_felt()
        self._offer_the_most()

    def _join(self, players: Sequence[Player]) -> None:
        self.notice = self._table.join(players)
        self._welcome(players)
        self._clear_the_felt()

    def _leave_in_mid_hand(self) -> None:
        self.playback.cancel()
        self.app.go_home(self._sitting.went_broke)

    def _go(self) -> None:
        if len(self._sitting.standings()) > 1:
            self.app.open(StandingsScreen(self._sitting, HELP))
        else:
            self.app.go_home(self._sitting.went_broke)


class RoomsScreen(CasinoScreen):
    """The felt is that of the room that is selected."""

    heading, help_pages = "The poker rooms", HELP

    def __init__(self, table: CashTable, go: Callable[[Room, int], object]) -> None:
        super().__init__()
        self._table, self._go, self._rivals = table, go, len(table.rivals)
        self._least = min(guest.player.balance for _, guest in table.people)
        self._select(ROOMS.index(table.room))

    def commands(self) -> list[Command]:
        """Left and Right pick a room, and Up and Down the number of rivals."""
        return [
            Command("enter", "Sit here", partial(self._sit, self._at)),
            Command("left", "", partial(self._select, self._at - 1), ("shift+tab",)),
            Command("right", "Room", partial(self._select, self._at + 1), ("tab",)),
            *(Command(str(n + 1), "", partial(self._sit, n)) for n in range(len(ROOMS))),
            Command("up", "", partial(self._count, 1)),
            Command("down", "Rivals", partial(self._count, -1)),
            *super().commands(),
        ]

    def details(self) -> tuple[Line, Line]:
        """Whose balance opens the doors."""
        return "", account_line([guest for _, guest in self._table.people], 40)

    def notices(self) -> list[Line]:
        """What the selected room is like."""
        return [ROOMS[self._at].about]

    def prompt(self) -> Line:
        """The choice, as it stands."""
        rivals = Span(counted(self._rivals, "rival"), "gold bold")
        return ["Play in ", Span(ROOMS[self._at].title, "gold bold"), " against ", rivals]

    def draw(self, canvas: Canvas) -> None:
        """A card for each room."""
        is_large = canvas.width >= 114 and canvas.height >= 24
        width = 28 if is_large else 20
        row = canvas.middle(width * len(ROOMS), 23 if is_large else 17)
        for at, room in enumerate(ROOMS):
            card, is_selected = row.part(at * width, 0, width), at == self._at
            card.fill("text on shade")
            card.on_click(Command.click(partial(self._sit if is_selected else self._select, at)))
            inside = card.frame(str(at + 1), "gold" if is_selected else "line", heavy=is_selected)
            if is_selected:
                inside.point_at(0, 0)
            self._draw_room(inside, room, is_large=is_large)

    def _draw_room(self, canvas: Canvas, room: Room, *, is_large: bool) -> None:
        canvas.centre(0, room.title, "gold bold")
        art = canvas.part(0, 1 + is_large, None, 10 if is_large else 5)
        if canvas.look.outlines:
            for y, line in enumerate(line_art(_ART, room.id)):
                art.middle(16, 5).stamp(0, y, line, "text")
        else:
            art.pixels(0, 0, sprite(_ART, f"{room.id}-{'large' if is_large else 'small'}"))
        words = canvas.part(0, art.height + 2 + is_large)
        words.centre(0, fitting(words.width, f"Blinds {room.blinds}", room.blinds), "text bold")
        if room is self._table.room:
            words.centre(1, "You are here", "good")
        elif self._least >= room.needs:
            words.centre(1, "Open to you", "good")
        else:
            words.centre(1, f"Needs {room.needs}", "bad")
        names = [character.name for character in CAST if character.style in room.regulars]
        for y, row in enumerate(wrapped(listed(names), words.width), 3):
            words.centre(y, row, "dim")

    def _select(self, index: int) -> None:
        self._at = index % len(ROOMS)
        self.cloth = ROOMS[self._at].id

    def _count(self, by: int) -> None:
        people = len(self._table.people)
        self._rivals = min(max(self._rivals + by, 2 - people, 0), MOST_SEATS - people)

    def _sit(self, index: int) -> None:
        self._select(index)
        self._go(ROOMS[index], self._rivals)
        self.app.back()


def enter(app: Host, names: Sequence[str]) -> None:
    """Seat the named players in the first room, or ask for a name."""

    def sit(players: Sequence[Player], news: str = "") -> None:
        casino = app.casino
        is_stacked, styles, casino.rivals = bool(casino.stacked_cards), casino.rivals, None
        notebook = Notebook(casino.noticed)  # Or standing up for a moment would wipe it clean.
        table = CashTable(casino.open_sitting(HOLDEM), casino.rng, notebook, styles)
        CashScreen(table).start(players, news, is_stacked=is_stacked)

    if names:
        sit(*app.casino.cashier.admit_all(names))
    else:
        app.open(SeatingScreen(HOLDEM, HELP, sit, one_will_do=True))
