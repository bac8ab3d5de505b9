"""`odds tournament` and `simulate tournament`."""

import re
from decimal import Decimal

from casino_tui.cards import words
from casino_tui.cast import STYLES, Contestant
from casino_tui.cli.games import seed_of, watched
from casino_tui.cli.parser import Flags, choices_from
from casino_tui.errors import Refusal
from casino_tui.money import Money
from casino_tui.play.seats import Wager
from casino_tui.rounds import Report
from casino_tui.tournament.settings import (
    GAMES,
    LEAST_BET,
    MOST_BET,
    Settings,
    chips_words,
    tournament_rules,
)
from casino_tui.tournament.standing import view_of
from casino_tui.tournament.view import ContestantView
from casino_tui.words import counted, listed

_CHIPS = re.compile(r"(0|[1-9][0-9]{0,5})(\.[0-9]{1,2})?")


def odds_tournament(flags: Flags) -> Report:
    """Each seat's chance on a last hand."""
    chips, bets = _amounts("--chips", flags.chips), _amounts("--bets", flags.bets)
    sides = _sides(flags) or [None] * len(chips)
    for flag, given in (("--bets", bets), ("--sides", sides)):
        if len(given) != len(chips):
            lengths = f"--chips lists {len(chips)} and {flag} lists {len(given)}"
            raise Refusal(f"{lengths}. Give one of each for every seat.")
    contestants = tuple(Contestant(f"Seat {n}") for n in range(1, len(chips) + 1))
    settings = Settings(flags.game, contestants, seed=0, hands=1, rules=choices_from(flags))
    seats = tuple(
        ContestantView(each.name, None, own, has_bet=True, bet=Wager(bet, side))
        for each, own, bet, side in zip(contestants, chips, bets, sides, strict=True)
    )
    for seat, bet in zip(seats, bets, strict=True):
        _check_bet(seat, bet)
    from casino_tui.tournament.estimates.chances import showdown_chances

    view = view_of(settings)._replace(seats=seats)
    chances = showdown_chances(view, vars(flags).get("seed", 0))
    rows = [
        (seat.name, chips_words(seat.chips), chips_words(bet) + on, f"{chance:.1%}")
        for seat, bet, side, chance in zip(seats, bets, sides, chances, strict=True)
        for on in [f" on {side.title()}" if side else ""]
    ]
    columns = ["", ">Chips", ">Bet", ">Chance to win"]
    return Report({"chances": chances}, f"A last hand of {_table_words(settings)}", columns, rows)


def simulate_tournament(flags: Flags) -> Report:
    """The share of many tournaments that each style wins."""
    styles = words(flags.styles.lower())
    for style in styles:
        if style not in STYLES:
            raise Refusal(f"There is no style '{style}'. Choose from {', '.join(STYLES)}.")
    settings = Settings(
        flags.game,
        tuple(Contestant(f"Seat {n}", style) for n, style in enumerate(styles, 1)),
        seed_of(flags),
        flags.hands,
        flags.knockout,
        flags.secret_last_bet,
        choices_from(flags),
    )
    from casino_tui.tournament.simulation import in_batches

    wins = watched(
        flags,
        in_batches(settings, flags.events).add_up,
        lambda wins: "wins of " + ", ".join(f"{share:.1%}" for share in wins.shares),
        unit="events",
    )
    error = wins.standard_error
    figures = {"events": wins.events, "wins": wins.shares, "standard_error": error}
    rows = [
        (style, f"{share:.1%}", STYLES[style].line)
        for style, share in zip(styles, wins.shares, strict=True)
    ]
    played = f"{counted(wins.events, 'tournament')} of {counted(settings.hands, 'hand')}"
    note = f"{played}. The standard error is at most {error:.2%}."
    return Report(figures, _table_words(settings), ["Style", ">Wins", "How it bets"], rows, [note])


def _amounts(flag: str, text: str) -> list[Money]:
    if not (amounts := words(text)) or not all(map(_CHIPS.fullmatch, amounts)):
        raise Refusal(
            f"{flag} takes amounts under a million, with commas only between them: 1000,900."
        )
    return [Money(int(Decimal(amount) * 100)) for amount in amounts]


def _sides(flags: Flags) -> list[str | None]:
    info = GAMES[flags.game]
    if not info.sides:
        if flags.sides is not None:
            others = listed([each.title for each in GAMES.values() if each.sides])
            raise Refusal(f"--sides is for {others}. {info.title} has no sides.")
        return []
    if not (sides := words((flags.sides or "").lower())) or not set(sides) <= set(info.sides):
        choices = listed(sorted(info.sides), "or")
        raise Refusal(f"{info.title} needs --sides, with {choices} for each seat.")
    return [*sides]


def _check_bet(seat: ContestantView, bet: Money) -> None:
    bets = f"{seat.name} bets {chips_words(bet)}"
    if bet > seat.chips:
        raise Refusal(f"{bets}, but has only {chips_words(seat.chips)} chips.")
    if bet.cents % 100 or not LEAST_BET <= bet <= MOST_BET:
        limits = f"{chips_words(LEAST_BET)} to {chips_words(MOST_BET)}"
        raise Refusal(f"{bets}, but a bet is a whole number of chips, from {limits}.")


def _table_words(settings: Settings) -> str:
    return f"{settings.info.title}: {tournament_rules(settings.game).table(settings.rules)}"
