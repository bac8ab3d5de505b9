"""Hands in PHH, the open format that pokerkit reads: writing one's own, and reviewing anybody's."""

import tomllib
import warnings
from collections.abc import Callable, Iterator, Mapping, Sequence
from decimal import Decimal
from functools import partial
from random import Random
from typing import Any, NamedTuple, cast

import pokerkit
import tomli_w

from casino_tui.cards import PACK, Card
from casino_tui.errors import Refusal
from casino_tui.games.holdem.coach import judge, move_name, roughly
from casino_tui.games.holdem.game import BOARD, Arrangement, Happening, HoldemGame, entrant
from casino_tui.games.holdem.hands import FROM_POKERKIT, TO_POKERKIT
from casino_tui.games.holdem.view import HoldemMove, HoldemView, Play, Unit
from casino_tui.money import Money
from casino_tui.play.ledger import FinishedRound
from casino_tui.play.simulation import run_batches
from casino_tui.player import name_key, printable
from casino_tui.rounds import Dealt, Judged, Moved, Step, Turned

MOST_SEATS = 10
_SITES = "pokerstars", "full tilt", "poker hand #", "*** hole cards ***", "hand history", "winamax"
_UNKNOWN_STACK = 1000
"""In big blinds."""
_BROKEN = ValueError, TypeError, LookupError, ArithmeticError, AttributeError, AssertionError
_BATCH = 100
Table = tuple[str, Mapping[str, Any]]
"""A hand's name in its file, and its fields."""


def as_phh(number: int, finished: FinishedRound, played_as: str, name: str) -> str:
    """One table of a `.phhs` file, with a player under their `name` of today.

    Cards that they never saw are left unknown.
    """
    steps, first, last = finished.steps, finished.steps[0].view, finished.steps[-1].view
    seat = [name_key(each.name) for each in last.seats].index(name_key(played_as))
    hole = cast(HoldemGame, finished.game).hole(seat)
    players = [
        f"{each.name} (another)" if name_key(each.name) == name_key(name) else each.name
        for each in last.seats
    ]
    players[seat] = name
    known = {at: each.cards for at, each in enumerate(last.seats) if any(each.cards)} | {seat: hole}
    actions = [
        f"d dh p{at + 1} {_codes(known.get(at, ())) or '????'}" for at in range(len(last.seats))
    ]
    for step in steps:
        match step.event:
            case Moved(at, int(amount)):
                actions.append(f"p{at + 1} cbr {amount}")
            case Moved(at, move):
                actions.append(f"p{at + 1} {'f' if move is Play.FOLD else 'cc'}")
            case Dealt(to) if to == BOARD and len(board := step.view.board) >= 3:
                actions.append(f"d db {_codes(board if len(board) == 3 else board[-1:])}")
            case Turned(int(at)):
                actions.append(f"p{at + 1} sm {_codes(known[at])}")
            case Judged(int(at), Happening.HAND_THROWN_AWAY):
                actions.append(f"p{at + 1} sm")
    others = [0] * (len(last.seats) - 2)
    fields = {
        "variant": "NT",
        "antes": [0, 0, *others],
        "blinds_or_straddles": [last.big_blind // 2, last.big_blind, *others],
        "min_bet": last.big_blind,
        "starting_stacks": [each.stack + each.bet for each in first.seats],
        "actions": actions,
        "hand": number,
        "players": players,
        "finishing_stacks": [each.stack for each in last.seats],
    }
    return tomli_w.dumps({str(number): fields})


def _codes(cards: Sequence[Card | None]) -> str:
    return "".join(repr(TO_POKERKIT[card]) for card in cards if card)


def tables_in(text: str) -> dict[str, dict[str, Any]]:
    """Each hand's fields by its name, from a file of one hand or of several."""
    try:
        fields = tomllib.loads(text, parse_float=Decimal)
    except (ValueError, RecursionError) as error:
        if any(mark in text[:5000].lower() for mark in _SITES):
            raise Refusal(
                "is in a poker site's own format, which is not read here. Convert it to PHH first."
            ) from None
        raise Refusal(f"is not a PHH file. {error}.") from None
    if "variant" in fields or "actions" in fields:
        return {str(fields.get("hand", 1)): fields}
    if not (tables := {name: each for name, each in fields.items() if isinstance(each, dict)}):
        raise Refusal("has no hand in it.")
    return tables


def names_in(fields: Mapping[str, Any]) -> list[str]:
    """A hand that names nobody has `p1`, `p2` and so on."""
    names, stacks = fields.get("players"), fields.get("starting_stacks")
    if isinstance(names, list):
        return [printable(str(name)) for name in names]
    return [f"p{at + 1}" for at in range(len(stacks) if isinstance(stacks, list) else 0)]


class PlayedHand(NamedTuple):
    """A hand from a file, as one of its players saw it. Its amounts are in cents."""

    steps: list[Step[HoldemView]]
    seat: int
    hole: tuple[Card, ...]
    net: Money

    def decisions(self) -> Iterator[tuple[int, HoldemView, HoldemMove]]:
        """Each of their moves, with the number of its step and the table as they found it."""
        for at, step in enumerate(self.steps):
            if isinstance(step.event, Moved) and step.event.seat == self.seat:
                yield at, self.steps[at - 1].view, step.event.move


def played_hand(fields: Mapping[str, Any], name: str) -> PlayedHand:
    """This refuses a hand that cannot be reviewed, with the cause."""
    if (variant := fields.get("variant")) != "NT":
        kind = f"another kind of poker ({printable(str(variant))[:10]})"
        raise Refusal(f"it is {kind}" if variant else "it does not say what kind of poker it is")
    if not (names := names_in(fields)):
        raise Refusal("it has no starting_stacks")
    if len({*map(name_key, names)}) < len(names):
        raise Refusal("two of its players have the same name")
    if len(names) > MOST_SEATS:
        raise Refusal(f"it has more than {MOST_SEATS} seats")
    try:
        with warnings.catch_warnings(action="ignore"):
            return _Recorded(fields, names).play([*map(name_key, names)].index(name_key(name)))
    except _Unreviewable:
        raise
    except _BROKEN:
        raise Refusal("its fields are broken, or its actions do not follow the rules") from None


class _Unreviewable(Refusal):
    """It has its own words for the cause, where pokerkit's would be no help."""


class _NotShown(Exception):
    """A showdown has a hand that is neither known nor thrown away."""


def _cents(amount: Any) -> int:
    if amount * 100 % 1:
        raise _Unreviewable("it has an amount that is finer than a cent")
    return int(amount * 100)


class _Recorded(HoldemGame):
    """pokerkit reads the hand, and our own game then plays it again, for the steps."""

    most_seats = MOST_SEATS

    def __init__(self, fields: Mapping[str, Any], names: Sequence[str]) -> None:
        wanted = *pokerkit.HandHistory.required_field_names["NT"], "ante_trimming_status"
        if missing := [name for name in wanted[:-1] if name not in fields]:
            raise _Unreviewable(f"it has no {missing[0]}")
        self._fields, self._players = fields, names
        self._history = pokerkit.HandHistory(**{n: fields[n] for n in wanted if n in fields})
        self._known: list[list[Card]] = [[] for _ in names]
        self._board: list[Card] = []
        self._moves: list[HoldemMove] = []
        self._thrown_away: set[int] = set()
        self._read_the_actions()
        seen = [*self._board, *(card for hole in self._known for card in hole)]
        if len(set(seen)) < len(seen):
            raise _Unreviewable("it has the same card twice")
        # Unknown cards are made up. They are never shown, and never win.
        spare = (card for card in PACK if card not in seen)
        holes = [[*hole, *(next(spare) for _ in range(2 - len(hole)))] for hole in self._known]
        order = holes[::-1] if len(holes) == 2 else holes
        super().__init__(Random(0), [*(hole[n] for n in (0, 1) for hole in order), *self._board])

    def play(self, seat: int) -> PlayedHand:
        """The hand from one seat."""
        if len(self._known[seat]) < 2:
            raise _Unreviewable(f"it does not have {self._players[seat]}'s cards")
        history = self._history
        blinds = [_cents(each) for each in history.blinds_or_straddles or ()]
        big_blind = max(*blinds, _cents(history.min_bet))
        stacks = [
            _cents(each) if Decimal(each).is_finite() else _UNKNOWN_STACK * big_blind
            for each in history.starting_stacks
        ]
        self.arrangement = Arrangement(big_blind)
        steps = self.start([entrant(*each) for each in zip(self._players, stacks, strict=True)])
        try:
            for move in self._moves:
                steps += self.act(move)
        except _NotShown:
            steps += self._steps
        is_whole = bool(self.results) and len(self.view().board) <= len(self._board)
        if not is_whole:  # What follows the last move would be made up.
            moves = (at for at, step in enumerate(steps) if isinstance(step.event, Moved))
            steps = steps[: max(moves, default=len(steps)) + 1]
        own, ends = self.view().seats[seat], self._fields.get("finishing_stacks")
        # A file's own result allows for a rake, and for hands that it does not show.
        if ends and Decimal(ends[seat]).is_finite():
            net = _cents(ends[seat]) - stacks[seat]
        elif winnings := self._fields.get("winnings"):
            net = _cents(winnings[seat]) - own.put_in
        elif is_whole or not own.is_in:
            net = own.won - own.put_in
        else:
            cause = "stops before the hand is over" if self.actor else "does not show who won"
            raise _Unreviewable(f"it {cause}")
        return PlayedHand(steps, seat, self.hole(seat), Money(net))

    def forced_bets(self) -> tuple[bool, Sequence[int], Sequence[int], int]:
        """The file's."""
        history = self._history
        antes, blinds = (
            [*map(_cents, each or ())] for each in (history.antes, history.blinds_or_straddles)
        )
        return history.ante_trimming_status, antes, blinds, _cents(history.min_bet)

    def shows(self, seat: int) -> bool:
        """Whoever's cards are known shows them, unless the file says otherwise."""
        able = [at for at in self.view().still_in if at not in self._thrown_away]
        if not able or any(len(self._known[at]) < 2 for at in able):
            raise _NotShown
        return seat in able

    def _read_the_actions(self) -> None:
        done = 0
        for state, action in self._history.state_actions:
            for each in state.operations[done:]:
                match each:
                    case pokerkit.HoleDealing(at, cards) | pokerkit.HoleCardsShowingOrMucking(
                        at, cards
                    ):
                        new = [FROM_POKERKIT[card] for card in cards if card]
                        is_shown = isinstance(each, pokerkit.HoleCardsShowingOrMucking)
                        self._known[at] += [
                            c for c in new if not (is_shown and c in self._known[at])
                        ]
                        self._thrown_away |= {at} if action and not cards else set()
                    case pokerkit.BoardDealing(cards):
                        self._board += [FROM_POKERKIT[card] for card in cards]
                    case pokerkit.Folding() if action is None:
                        raise ValueError("pokerkit folds a seat to get past an impossible action.")
                    case pokerkit.Folding():
                        self._moves.append(Play.FOLD)
                    case pokerkit.CheckingOrCalling():
                        self._moves.append(Play.CALL)
                    case pokerkit.CompletionBettingOrRaisingTo(_, amount):
                        self._moves.append(_cents(amount))
            done = len(state.operations)


class Choice(NamedTuple):
    """One decision, in the words of the JSON."""

    street: str
    chosen: str
    best: str
    cost: Money


class ReviewedHand(NamedTuple):
    """One player's part in a hand."""

    hand: str
    net: Money
    decisions: list[Choice]

    @property
    def cost(self) -> Money:
        """Of its clear mistakes, on average."""
        return Money.sum(each.cost for each in self.decisions)


class FileReview(NamedTuple):
    """As far as it has come, in the file's order."""

    reviewed: list[ReviewedHand]
    skipped: dict[str, str]
    """The cause, by the hand's name."""

    @property
    def hands(self) -> int:
        """How many have been looked at."""
        return len(self.reviewed) + len(self.skipped)


def sat_in(fields: Mapping[str, Any], name: str) -> bool:
    """Whether a hand has this player."""
    return name_key(name) in map(name_key, names_in(fields))


def review(
    tables: Sequence[Table],
    name: str,
    jobs: int = 1,
    progress: Callable[[FileReview], object] = lambda so_far: None,
) -> FileReview:
    """On up to `jobs` cores."""
    whole = FileReview([], {})
    batches = [tables[start : start + _BATCH] for start in range(0, len(tables), _BATCH)]
    for batch in run_batches(partial(_review_batch, name), batches, jobs):
        whole.reviewed.extend(batch.reviewed)
        whole.skipped.update(batch.skipped)
        progress(whole)
    return whole


def _review_batch(name: str, tables: Sequence[Table]) -> FileReview:
    batch = FileReview([], {})
    for title, fields in tables:
        try:
            hand = played_hand(fields, name)
        except Refusal as cause:
            batch.skipped[title] = str(cause)
            continue
        choices = []
        for _, view, move in hand.decisions():
            best, cost = judge(view, hand.hole, move)
            moves = move_name(view.turn, move), move_name(view.turn, best)
            about = Unit.CENTS.money(cost and roughly(cost))
            choices.append(Choice(view.turn.street.name.lower(), *moves, about))
        batch.reviewed.append(ReviewedHand(title, hand.net, choices))
    return batch
