"""`simulate holdem`, `odds holdem`, `history --phh` and `review`.

Each loads NumPy and pokerkit only once its arguments have passed the checks that need neither.
"""

from __future__ import annotations

import io
import sys
from collections import Counter
from functools import partial
from typing import TYPE_CHECKING

from casino_tui.cli.games import seed_of, watched
from casino_tui.cli.history import recorded_rounds
from casino_tui.cli.output import has_a_terminal, print_json, print_table, warn
from casino_tui.cli.parser import Flags, named_file
from casino_tui.errors import FileError, Refusal
from casino_tui.games.holdem.info import HOLDEM
from casino_tui.games.holdem.rivals.manners import MANNERS, YARDSTICKS
from casino_tui.games.holdem.view import MOST_SEATS
from casino_tui.money import Money
from casino_tui.play.deals import replay
from casino_tui.player import printable
from casino_tui.rounds import Report
from casino_tui.store.files import decode, read_bytes
from casino_tui.words import counted, listed

if TYPE_CHECKING:
    from casino_tui.games.holdem.phh import ReviewedHand

_MOST_BIG_BLINDS, _AT_A_TIME, _MOST_NAMES = 20, 500, 8
_FIELDS = "street", "chosen", "best"


def simulate_holdem(flags: Flags) -> Report:
    """What each style wins or loses against the others."""
    lines = {style: manner.line for style, manner in MANNERS.items()} | YARDSTICKS
    styles = flags.styles.lower().replace(",", " ").split()
    for style in styles:
        if style not in lines:
            raise Refusal(f"There is no style '{style}'. Choose {listed([*lines], 'or')}.")
    if not 2 <= len(styles) <= MOST_SEATS:
        raise Refusal(f"--styles takes 2 to {MOST_SEATS} styles, not {len(styles)}.")

    from casino_tui.games.holdem.simulation import in_batches

    won = watched(
        flags,
        in_batches(styles, flags.hands, seed_of(flags)).add_up,
        lambda won: listed([f"{rate:+.0f}" for rate in won.big_blinds_per_100]) + " in 100 hands",
        unit="hands",
    )
    fields = "hands", "big_blinds_per_100", "standard_error"
    figures = zip(styles, won.big_blinds_per_100, won.standard_error, strict=True)
    rows = [(style, f"{rate:+.1f}", f"{error:.1f}", lines[style]) for style, rate, error in figures]
    columns = ["Style", ">Big blinds in 100 hands", ">Standard error", "How it plays"]
    title = f"Hold'em: {counted(won.hands, 'hand')}, each with 100 big blinds afresh"
    return Report({name: getattr(won, name) for name in fields}, title, columns, rows)


def odds_holdem(flags: Flags) -> Report | int:
    """The equities of some hands, or the equilibrium of all in or fold."""
    if flags.push_fold is not None:
        if flags.hand or flags.board is not None:
            raise Refusal("--push-fold does not go with --hand or --board.")
        return _push_or_fold(flags)
    if not 2 <= len(flags.hand) <= MOST_SEATS:
        raise Refusal(f"Give --hand 2 to {MOST_SEATS} times, as in --hand AsKs --hand QQ+.")

    from casino_tui.games.holdem.equity import range_equities
    from casino_tui.games.holdem.notation import read_cards, read_range

    board = read_cards(flags.board or "")
    if len(board) not in (0, 3, 4, 5):
        raise Refusal(f"A board has 3, 4 or 5 cards, not {len(board)}.")
    ranges = [read_range(text) for text in flags.hand]
    shares, is_exact = range_equities(ranges, board, abs(vars(flags).get("seed", 0)))
    on = f"on {' '.join(map(str, board))}" if board else "before the flop"
    title = f"Hold'em {on}: {'exact' if is_exact else 'sampled, to within 0.2 points'}"
    rows = [
        (text, f"{share:.4%}" if is_exact else f"{share:.1%}")
        for text, share in zip(flags.hand, shares, strict=True)
    ]
    return Report({"equity": shares, "exact": is_exact}, title, ["Hand", ">Share of the pot"], rows)


def _push_or_fold(flags: Flags) -> int:
    if not 1 <= (big_blinds := flags.push_fold) <= _MOST_BIG_BLINDS:
        raise Refusal(f"--push-fold takes a stack of 1 to {_MOST_BIG_BLINDS} big blinds.")

    from casino_tui.games.holdem.notation import kind_name
    from casino_tui.games.holdem.starting_hands import KIND_OF, push_or_fold

    pushes, calls, value, *_ = push_or_fold(big_blinds)
    push, call = (float(each[KIND_OF].mean()) for each in (pushes, calls))
    if "json" in flags:
        print_json({"push": round(push, 3), "call": round(call, 3), "value": round(value, 3)})
        return 0
    print(f"Two players with {big_blinds:g} big blinds each. The small blind goes all in or folds.")
    for words, often in (
        (f"The small blind goes all in with {push:.1%} of hands:", pushes),
        (f"The big blind calls that with {call:.1%}:", calls),
    ):
        cells = [
            kind_name(kind) + "?" * (each < 0.95) if each > 0.05 else " ."
            for kind, each in enumerate(often.tolist())
        ]
        rows = ("".join(f"{cell:5}" for cell in cells[at : at + 13]) for at in range(0, 169, 13))
        print("", words, *(row.rstrip() for row in rows), sep="\n")
    print("\nAKs is of one suit, and AKo of two. A dot folds, and a ? plays only some of the time.")
    print(f"The small blind averages {value:+.3f} big blinds a hand.")
    return 0


def history_as_phh(flags: Flags) -> int:
    """One player's hands of Hold'em for money, oldest first."""
    if flags.csv or "json" in flags:
        raise Refusal("Choose one of --json, --csv and --phh.")

    from casino_tui.games.holdem.phh import as_phh

    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    with recorded_rounds(flags) as (rounds, name):
        hands, number = rounds.listed(name, game=HOLDEM.id), 0
        for end in range(len(hands), 0, -_AT_A_TIME):
            for entry in hands.rows(max(end - _AT_A_TIME, 0), min(end, _AT_A_TIME))[::-1]:
                number += 1
                try:
                    print(as_phh(number, replay(HOLDEM, entry.deal), entry.player, name))
                except (Refusal, ValueError):
                    warn(f"Hand {number} is left out, as its deal is damaged.")
    if not number:
        warn(f"{name} has played no hand of Hold'em for money yet.")
    return 0


def review_a_file(flags: Flags) -> int:
    """The coach's verdicts on one player's hands in a file."""
    file, name = named_file(flags.file), flags.player.strip()
    if (data := read_bytes(file)) is None:
        raise FileError(f"There is no file at {file}.")

    from casino_tui.games.holdem.phh import names_in, review, sat_in, tables_in

    try:
        tables = tables_in(decode(file, data))
    except Refusal as refusal:
        raise FileError(f"{file.name} {refusal}") from None
    theirs = [(at, each) for at, each in tables.items() if sat_in(each, name) or not names_in(each)]
    if not theirs:
        names = Counter(name for each in tables.values() for name in names_in(each))
        known = listed([each for each, _ in names.most_common(_MOST_NAMES)])
        raise FileError(f"No hand in {file.name} has {name}. Its players include {known}.")
    flags.hands = len(theirs)
    done = watched(
        flags,
        partial(review, theirs, name),
        lambda done: f"{len(done.reviewed):,} reviewed",
        unit="hands",
    )
    status = 0
    if done.reviewed and "json" not in flags and has_a_terminal():
        from casino_tui.cli.launch import show_only
        from casino_tui.games.holdem.screens.replay import FileReviewScreen

        status = show_only(flags, partial(FileReviewScreen, done.reviewed, tables, name))
    elif done.reviewed or "json" in flags:
        _print_the_review(flags, done.reviewed)
    for hand, cause in done.skipped.items():
        warn(f"Hand {hand} is skipped, as {cause}.")
    return status or int(not done.reviewed)


def _print_the_review(flags: Flags, hands: list[ReviewedHand]) -> None:
    if "json" in flags:
        print_json(
            [
                {
                    "hand": hand,
                    "net": net,
                    "decisions": [dict(zip(_FIELDS, each, strict=False)) for each in decisions],
                }
                for hand, net, decisions in hands
            ]
        )
        return
    rows = [
        (hand.hand, hand.net.signed(), each.street, each.chosen, each.best, each.cost)
        for hand in sorted(hands, key=lambda hand: -hand.cost.cents)
        for each in hand.decisions
        if each.cost
    ]
    net = Money.sum(hand.net for hand in hands).signed()
    title = f"{printable(flags.player)}: {net} in {counted(len(hands), 'hand')}"
    title += f", with {counted(len(rows), 'clear mistake')}"
    if rows:
        print_table(flags, title, ["Hand", ">Net", "Round", "Chosen", "Best", ">Costs about"], rows)
    else:
        print(f"{title}.")
