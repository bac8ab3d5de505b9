"""Opening the app, and what is said after it closes."""

from __future__ import annotations

import gc
import io
import os
import signal
import sys
from collections.abc import Callable, MutableMapping
from contextlib import suppress
from datetime import datetime
from random import Random, SystemRandom
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

from casino_tui import catalogue
from casino_tui.cards import Card, Deck, words
from casino_tui.cli.output import has_a_terminal, needs_ascii, warn
from casino_tui.cli.parser import Flags, option_flags
from casino_tui.cli.players import load_players
from casino_tui.errors import Refusal
from casino_tui.play.cashier import Cashier
from casino_tui.play.casino import Casino
from casino_tui.play.tonight import NightResult
from casino_tui.player import printable
from casino_tui.rounds.info import OwnCards
from casino_tui.store import History, OptionsFile
from casino_tui.store.options import default_options_path
from casino_tui.store.player_file import collector_paused
from casino_tui.words import counted

if TYPE_CHECKING:
    from casino_tui.tournament.driving import TournamentRequest
    from casino_tui.ui.app import CasinoApp
    from casino_tui.ui.kit.clock import Clock
    from casino_tui.ui.kit.screen import CasinoScreen


def launch(flags: Flags, screen: Callable[[], CasinoScreen] | None = None) -> int:
    """Run the app until it is closed."""
    with collector_paused():
        casino = open_casino(flags)
        if "TEXTUAL_DRIVER" not in os.environ:  # As `textual serve` sets it.
            _take_the_terminal(flags, casino)
        app = build_app(flags, casino)
        if screen:
            app.opening = lambda _: app.open(screen())
        gc.freeze()  # What is loaded by now lives as long as the app.
    gc.set_threshold(20_000)  # At the usual 700, every frame sets off a collection.
    sys.setswitchinterval(0.001)  # While the coach thinks, a key gets its turn sooner.
    try:
        app.run()
    finally:
        for number in (signal.SIGINT, signal.SIGTERM):  # An impatient second try must not lose it.
            signal.signal(number, signal.SIG_IGN)
        # Also after a crash: an open round is settled, and whatever is unsaved gets a last try.
        farewell, cashier = casino.leave() or app.farewell, casino.cashier
        saved = cashier.players.flush() and not cashier.keeper.has_failed
        if sys.stdout.isatty():  # After a hang-up there is nobody to tell, until the next launch.
            cashier.keeper.told()
        cashier.keeper.close()
        with suppress(OSError):
            _say_goodbye(farewell, cashier)
            for name, line in casino.to_share.items():
                whose = f"{name}: " if len(casino.to_share) > 1 else ""
                print(printable(whose + app.look().glyphs(line)))
    return app.return_code or int(app.crashed or not saved)


def show_only(flags: Flags, screen: Callable[[], CasinoScreen]) -> int:
    """Run one screen, in a casino of its own that is thrown away, so that no record changes."""
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        return launch(Flags(**vars(flags) | {"players": f"{folder}/players.csv"}), screen)


def _take_the_terminal(flags: Flags, casino: Casino) -> None:
    if not has_a_terminal():
        raise Refusal("The casino needs a terminal. For commands that do not, see --help.")
    for name in ("COLUMNS", "LINES"):  # They would outrank the window's real size, for ever.
        os.environ.pop(name, None)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # An escape such as \u674e would shift its row.
    if needs_ascii(flags):
        casino.options.override("ascii", True)


def open_casino(
    flags: Flags, clock: Callable[[], datetime] = lambda: datetime.now().astimezone()
) -> Casino:
    """Read the files and check the flags, so that any refusal comes before the app opens."""
    options = OptionsFile(default_options_path(), option_flags(flags), catalogue.options())
    players = load_players(flags, only_faults=True)
    casino = Casino(
        Cashier(players, History(players.path), clock),
        options,
        Random(flags.seed) if "seed" in flags else SystemRandom(),
    )
    if "barrel" in flags:
        casino.own_cards = _own_cards().read(flags.barrel, warn)
    if flags.is_tournament:
        _plan(flags).check()
    else:
        casino.rivals = _rivals(flags)
    if "deal" in flags:
        _stack(flags, casino)
    _check_names(flags, casino)
    return casino


def build_app(flags: Flags, casino: Casino, clock: Clock | None = None) -> CasinoApp:
    """The app for a casino, with the player file created if it is missing."""
    from casino_tui.lobby.screens.main_menu import NEW_FILE
    from casino_tui.ui.app import CasinoApp

    correct_colour_variables(os.environ)
    notices = []
    casino.cashier.finish_renames()
    if casino.cashier.players.create():
        notices.append(NEW_FILE)
    if casino.options.problem:
        warn(casino.options.problem)
        notices.append(casino.options.problem)
    app = CasinoApp(casino, notices, clock)
    if flags.is_tournament:
        app.opening = lambda menu: menu.open_tournament(_plan(flags))
    elif flags.game:
        names = [name.strip() for name in flags.names]
        app.opening = lambda menu: menu.open_game(flags.game, names)
    return app


def _plan(flags: Flags) -> TournamentRequest:
    from casino_tui.tournament.driving import TournamentRequest
    from casino_tui.tournament.settings import usual_hands

    return TournamentRequest(
        flags.game,
        tuple(name.strip() for name in flags.names),
        usual_hands(flags.game) if flags.hands is None else flags.hands,
        _rivals(flags),
        flags.knockout,
        flags.secret_last_bet,
    )


def _rivals(flags: Flags) -> tuple[str | None, ...] | None:
    if flags.rivals is None:
        return None
    from casino_tui.cast import read_rivals

    info = catalogue.find(flags.game).info
    if not (info.has_rivals or flags.is_tournament):
        raise Refusal(f"{info.title} has no rivals. --rivals is for poker and for tournaments.")
    rivals, people = read_rivals(flags.rivals, info.seats[-1] - 1), max(len(flags.names), 1)
    if not flags.is_tournament and not 2 <= people + len(rivals) <= info.seats[-1]:
        who = f"{counted(people, 'name')} and {counted(len(rivals), 'rival')}"
        raise Refusal(f"{info.title} is for 2 to {info.seats[-1]} players, so not for {who}.")
    return rivals


def _stack(flags: Flags, casino: Casino) -> None:
    if "players" not in flags:
        raise Refusal("--deal needs --players FILE, to keep a rigged round off the leaderboard.")
    items = words(flags.deal)
    if not items:
        raise Refusal('--deal needs cards, as in "AS TH 9D", or numbers of gift cards.')
    games = [catalogue.find(flags.game).info] if flags.game else catalogue.infos()
    choices = casino.options.choices
    if flags.is_tournament:
        from casino_tui.tournament.settings import rules_from

        choices = rules_from(games[0], choices)
    packs = [info.packs(choices) for info in games if info.packs]
    if not packs or (not flags.game and all(item.isdecimal() for item in items)):
        casino.stacked_own_cards = _own_cards().pick(casino.own_cards, items)
        return
    casino.stacked_cards = Card.parse_all(flags.deal)
    Deck(Random(0), max(packs)).move_to_top(casino.stacked_cards)


def _own_cards() -> OwnCards:
    return next(info.own_cards for info in catalogue.infos() if info.own_cards)


def _check_names(flags: Flags, casino: Casino) -> None:
    if not flags.game:
        return
    info = catalogue.find(flags.game).info
    most = info.own_cards.room_for(casino.own_cards) if info.own_cards else info.seats[-1]
    if len(flags.names) > most and not flags.is_tournament:
        raise Refusal(f"At most {most} can play, not {len(flags.names)}.")
    people = [name for name in flags.names if name.strip() or info.spots]  # Else a computer.
    for index, name in enumerate(people):
        casino.cashier.admit(name, people[:index], to_bet=False)


def _say_goodbye(farewell: str, cashier: Cashier) -> None:
    if farewell:
        print(printable(farewell))
    if standings := cashier.tonight.standings():
        print(printable(cashier.tonight.summary()))
    for rank, each in standings:
        print(printable(f"  {rank}. {each.name} {each.net.signed()} ({_parts(each)})"))
    if cashier.players.restored:
        warn(f"{cashier.players.path.name} was gone or empty, so its last good copy was written.")
    if cashier.history.failure:
        warn(cashier.history.failure)
    for is_kept, fate in (
        (True, "These results are kept in the history, and the next launch will add them:"),
        (False, "These results were not saved:"),
    ):
        waiting = cashier.players.unsaved
        if some := [p for p in waiting if bool(p.receipt and p.receipt.is_kept) == is_kept]:
            warn(f"{cashier.players.failure} {fate}")
        for change in (change for payment in some for change in payment.changes):
            name, balance = change.start.name, change.start.balance + change.net
            warn(f"{name}: {change.net.signed()}, wins +{change.wins}, making {balance}")


def _parts(evening: NightResult) -> str:
    nets = (f"{catalogue.title_of(game)} {net.signed()}" for game, net in evening.nets.items())
    wins = (counted(n, f"{catalogue.title_of(game)} win") for game, n in evening.free_wins.items())
    won = f"won {evening.tournaments_won} of {counted(evening.tournaments, 'tournament')}"
    restarts = [counted(evening.restarts, "restart")] if evening.restarts else []
    return ", ".join([*([won] if evening.tournaments else []), *nets, *wins, *restarts])


_TRUE_COLOUR_TERMINALS = {"alacritty", "contour", "foot", "ghostty", "kitty", "rio", "wezterm"}


def correct_colour_variables(environment: MutableMapping[str, str]) -> None:
    """Drop an empty `NO_COLOR`, and restore a `COLORTERM` that ssh or sudo did not pass on."""
    if environment.get("NO_COLOR") == "":  # By its standard, only a value turns colour off.
        del environment["NO_COLOR"]
    words = set(environment.get("TERM", "").split("-"))
    if not environment.get("COLORTERM") and words & {*_TRUE_COLOUR_TERMINALS, "direct"}:
        environment["COLORTERM"] = "truecolor"
