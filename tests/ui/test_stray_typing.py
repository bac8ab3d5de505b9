"""A name that is typed where there is no text field stakes, removes and clears nothing."""

from random import Random

import pytest

from casino_tui.cards import Card
from casino_tui.play.sitting import Sitting
from casino_tui.ui.kit.screen import CasinoScreen
from scripts.scenes import SCENES
from scripts.stage import events_in, is_waiting_for_a_computer, wait
from tests.support import DATA, casino, few_and_soak, quick_and_soak, saved

NAMES = (DATA / "first_names.txt").read_text(encoding="utf-8").splitlines()
WORST = ["Tom", "Alice", "Andy", "Judy", "Dylan", "Cyril", "Oliver", "Lisa", "Viv", "Tom Lee"]
WORST += ["D'Arcy", "Bo-Young", "Тома", "lee"]
PUNTO, BLACKJACK = ((game, ["Ivy", "Khosro"]) for game in ("punto-banco", "blackjack"))
POKER, MENU = ("video-poker", ["Ivy"]), None
# A game and its players, and the keys that lead from there to a prompt.
PROMPTS = {
    "main menu": (MENU, ""),
    "first bet at Punto Banco": (PUNTO, ""),
    "second round at Punto Banco": (PUNTO, "b1\nb1\ny"),
    "last bet at Punto Banco": (PUNTO, "b1\nb1\ny\n"),
    "lone bet at Punto Banco": (("punto-banco", ["Ivy"]), "b1\ny"),
    "after Punto Banco": (PUNTO, "b1\nb1\n"),
    "first bet at Blackjack": (BLACKJACK, ""),
    "last bet at Blackjack": (BLACKJACK, "1\n"),
    "after Blackjack": (BLACKJACK, "1\n1\nss"),
    "bet at video poker": (POKER, ""),
    "after video poker": (POKER, "1\n\n"),
    "standings": (PUNTO, "b1\nb1\nn"),
    "winner of the night": (PUNTO, "b1\nb1\nnw"),
    "list of bets": (PUNTO, "b1\nb1\ni"),
    "roads": (PUNTO, "b1\nv"),
    "chart": (BLACKJACK, "1\nv"),
    "tables": (BLACKJACK, "1\ng"),
    "help": (PUNTO, "b1\n?"),
    "tournament's set-up": (MENU, "c"),
    "search": (MENU, "s"),
    "profile": (MENU, "snIvy\n"),
    "removal": (MENU, "snIvy\nd"),
    "trainer": (MENU, "t"),
    "record": (MENU, "tv"),
}
# The seconds between two keys, and the dealing speed.
TYPISTS = [(0, "off"), (0.15, "normal"), (0.3, "off")]


class Typist:
    """Types names at one prompt. It draws nothing and never launches afresh, to be quick."""

    def __init__(self, user, prompt, monkeypatch):
        self.user, self.app, self.prompt = user, user.app, prompt
        self.pressed, press = [], CasinoScreen.press

        def spy(screen, key):
            is_free = screen.takes_text or screen.has_move_keys
            press(screen, key)
            self.pressed.append((key, screen.was_refused and not is_free))

        monkeypatch.setattr(CasinoScreen, "press", spy)
        monkeypatch.setattr(CasinoScreen, "_draw_everything", lambda screen, canvas: None)
        monkeypatch.setattr(CasinoScreen, "redraw", lambda screen: None)

    async def come_to_the_prompt(self):
        app, (game, keys) = self.app, PROMPTS[self.prompt]
        app.casino.options.override("speed", "off")
        app.go_home()
        app.casino.stacked_cards = Card.parse_all("TS TH 9D KS KH 9C")
        if game:
            app.front.open_game(*game)
        for key in keys:
            await app.finish_screen_changes()
            app.front.press("enter" if key == "\n" else key)
        await app.finish_screen_changes()

    async def type(self, keys, gap, speed):
        self.app.casino.options.override("speed", speed)
        self.app.clock.time += 5
        self.pressed.clear()
        for event in events_in(keys.replace("\n", "\r")):
            self.app.clock.time += gap
            event.time = self.app.clock.time + self.app.clock.hesitation
            await self.app.on_event(event)
            if is_waiting_for_a_computer(self.app):
                await wait(self.user.pilot, 0)
        if self.app.front.waiting_for:
            await wait(self.user.pilot, 1)

    def stakes(self):
        """The visit, what must not grow in it, its seats, and the Trainer's answers."""
        visit = self.app.casino.visit
        seated = visit.seated if isinstance(visit, Sitting) and visit.info.spots else []
        bets = sum(map(bool, visit.wagers.values())) + bool(visit.game.actor) if seated else 0
        rounds = sum(guest.rounds for guest in seated)
        # Everyone's, since a name may change whose record the Trainer shows.
        [(answers,)] = self.app.casino.cashier.history.database.rows(
            [], "SELECT sum(asked) FROM own_tallies"
        )
        return visit, (rounds, bets), len(seated), answers


async def type_names(prompt, cases, monkeypatch):
    async with casino() as user:
        await user.type("tms\x1b\x1b\x1b")  # An answer for the Trainer to lose.
        typist, has_moved = Typist(user, prompt, monkeypatch), True
        for name, end, (gap, speed) in cases:
            if has_moved:
                await typist.come_to_the_prompt()
            accounts, (visit, staked, seats, answers) = saved(), typist.stakes()
            await typist.type(name + end, gap, speed)
            case, pressed = (name + end, gap), typist.pressed
            assert accounts.items() <= saved().items(), case
            visit_now, staked_now, seats_now, answers_now = typist.stakes()
            if visit_now is visit:
                assert staked_now <= staked and seats_now >= seats, case
            else:
                assert staked_now == (0, 0), case
            assert answers_now >= answers > 0 and not user.app._keyboard.is_closed, case
            refused = next((n for n, (_, was) in enumerate(pressed) if was), len(pressed))
            # At a bet prompt the Enter gets through, only to be asked for again.
            assert pressed[refused + 1 :] in ([], [("enter", True)]), case
            has_moved = not all(was_refused for _, was_refused in pressed)


@pytest.mark.parametrize("prompt", few_and_soak(PROMPTS, every=3))
async def test_some_names_at_every_prompt(prompt, monkeypatch):
    rng = Random(prompt)
    cases = [(name, "\n", rng.choice(TYPISTS)) for name in WORST]
    cases += [(name, rng.choice(["", "\n"]), rng.choice(TYPISTS)) for name in rng.sample(NAMES, 5)]
    await type_names(prompt, cases, monkeypatch)


@pytest.mark.soak
@pytest.mark.parametrize("prompt", PROMPTS)
async def test_hundreds_of_names_at_every_prompt(prompt, monkeypatch):
    rng = Random(prompt)
    cases = []
    for name in NAMES:  # Each as a burst and at a typist's speed, with Enter and without.
        ends = rng.sample(["", "\n"], 2)
        cases += zip([name, name.lower()], ends, [TYPISTS[0], rng.choice(TYPISTS[1:])], strict=True)
    await type_names(prompt, cases, monkeypatch)


@pytest.mark.parametrize("gap", [0, 0.15])
@pytest.mark.parametrize(
    ("keys", "bet"), [("bm\n", "$1,000 Banker"), ("b25\n", "$25 Banker"), ("p1\n", "$1 Player")]
)
async def test_a_deliberate_bet_goes_through(keys, bet, gap):
    async with casino("play", "punto-banco", "Ivy") as user:
        await user.tap(keys, gap)
        entries = user.app.casino.cashier.history.rounds.entries("Ivy")
        assert [entry.bet_words for entry in entries] == [bet]


@pytest.mark.parametrize(
    ("keys", "bettors"),
    [("ob25\no", ["Teo"]), ("ooo", []), ("b1\nop2\n", ["Ivy", "Mara"]), ("ooo·ybm\noo", ["Ivy"])],
)
async def test_sitting_out_can_be_typed_ahead(keys, bettors):
    async with casino("play", "punto-banco", "Ivy", "Teo", "Mara") as user:
        await user.type(keys)
        history = user.app.casino.cashier.history
        assert [name for name in ("Ivy", "Teo", "Mara") if history.rounds.entries(name)] == bettors
        assert "your bet" not in user.text


async def test_a_costly_letter_shows_that_it_waits_and_then_acts():
    async with casino("play", "punto-banco", "Ivy", "Teo") as user:
        assert "Sit out…" in await user.tap("o", 0.1)
        assert "Teo, your bet" in await user.wait(0.4)


async def test_a_name_is_told_why_it_did_nothing_and_the_next_word_works():
    async with casino() as user:
        assert "'Eve' was taken for a name" in await user.type("Eve\n")
        await user.type("sbe")
        assert not user.app.is_running


async def test_removing_an_account_takes_the_whole_word():
    async with casino() as user:
        assert "Type yes and press Enter" in await user.type("snTeo\ndy\n")
        assert "Teo" in saved()
        assert "Teo is removed." in await user.type("YES\n")
        assert "Teo" not in saved()


async def test_a_name_that_a_script_types_ahead_of_a_waiting_key_keeps_its_double_letters():
    async with casino("play", "blackjack", "Teo") as user:
        assert "Welcome, Bill!" in await user.tap("lpBill\n", 0.1)


_SUSPENDED = SCENES["tournament-waiting"]
# A command line, and the keys that lead from there to a prompt of a tournament or of the Tour.
CONTESTS = {
    "bet at Blackjack": (["tournament", "blackjack", "Ivy"], "200\ns\n"),
    "bet at Punto Banco": (["tournament", "punto-banco", "Ivy"], "p300\n\n"),
    "suspended tournament": (_SUSPENDED.arguments, _SUSPENDED.keys),
    "map": ([], "uIvy\n·\n·\x1bu"),
    "favours": ([], SCENES["tour-favours"].keys),
}


def contests(user):
    database = user.app.casino.cashier.history.database
    queries = (
        "SELECT id, state, decisions FROM tournaments",
        "SELECT id, kind, moves FROM unfinished",
        "SELECT id, state, log FROM tour_runs",
    )
    return {row for sql in queries for row in database.rows([], sql)}


@pytest.mark.parametrize("prompt", CONTESTS)
@pytest.mark.parametrize("count", quick_and_soak(5, 200))
async def test_a_name_bets_no_chips_and_gives_up_no_contest(prompt, count, monkeypatch):
    rng, (arguments, keys) = Random(prompt), CONTESTS[prompt]
    names = [*WORST, "Gus", "Ben", "Pam", "Max", "Tim", *rng.sample(NAMES, count)]
    async with casino(*arguments) as user:
        await user.type(keys)
        typist, screen = Typist(user, prompt, monkeypatch), type(user.app.front)
        before = contests(user)
        assert before
        for name in names:
            await typist.type(name + rng.choice(["", "\n"]), *rng.choice(TYPISTS))
            assert contests(user) >= before, name
            if type(user.app.front) is not screen:  # A first letter may open a harmless screen.
                user.app.go_home()
                await user.app.finish_screen_changes()
                user.app.front.press("u" if prompt == "map" else "c")
                await user.app.finish_screen_changes()
            assert type(user.app.front) is screen, name
