"""`odds tournament` and `simulate tournament`."""

import re
from decimal import Decimal

from casino_tui.cast import STYLES, Contestant
from casino_tui.cli.games import seed_of, watched
from casino_tui.cli.output import print_json, print_table
from casino_tui.cli.parser import Flags, choices_from
from casino_tui.errors import Refusal
from casino_tui.money import Money
from casino_tui.play.seats import Wager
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


def odds_tournament(flags: Flags) -> int:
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
    if "json" in flags:
        print_json({"chances": chances})
        return 0
    rows = [
        (seat.name, chips_words(seat.chips), chips_words(bet) + on, f"{chance:.1%}")
        for seat, bet, side, chance in zip(seats, bets, sides, chances, strict=True)
        for on in [f" on {side.title()}" if side else ""]
    ]
    columns = ["", ">Chips", ">Bet", ">Chance to win"]
    print_table(flags, f"A last hand of {_table_words(settings)}", columns, rows)
    return 0


def simulate_tournament(flags: Flags) -> int:
    """The share of many tournaments that each style wins."""
    styles = _listed(flags.styles)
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
    if "json" in flags:
        print_json({"events": wins.events, "wins": wins.shares, "standard_error": error})
        return 0
    rows = [
        (style, f"{share:.1%}", STYLES[style].line)
        for style, share in zip(styles, wins.shares, strict=True)
    ]
    print_table(flags, _table_words(settings), ["Style", ">Wins", "How it bets"], rows)
    played = f"{counted(wins.events, 'tournament')} of {counted(settings.hands, 'hand')}"
    print(f"{played}. The standard error is at most {error:.2%}.")
    return 0


def _listed(text: str) -> list[str]:
    return text.lower().replace(",", " ").split()


def _amounts(flag: str, text: str) -> list[Money]:
    if not (words := _listed(text)) or not all(map(_CHIPS.fullmatch, words)):
        raise Refusal(
            f"{flag} takes amounts under a million, with commas only between them: 1000,900."
        )
    return [Money(int(Decimal(word) * 100)) for word in words]


def _sides(flags: Flags) -> list[str | None]:
    info = GAMES[flags.game]
    if not info.sides:
        if flags.sides is not None:
            others = listed([each.title for each in GAMES.values() if each.sides])
            raise Refusal(f"--sides is for {others}. {info.title} has no sides.")
        return []
    if not (sides := _listed(flags.sides or "")) or not set(sides) <= set(info.sides):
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
