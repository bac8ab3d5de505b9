"""Motion: any frame without waiting, how long a round takes, and which rounds get a moment."""

from itertools import pairwise

import pytest
from textual.geometry import Offset

from casino_tui.cards import Card
from casino_tui.ui.kit.look import Look
from casino_tui.ui.table.cards import MEDIUM, card_picture
from casino_tui.ui.table.motion import Layout, Manner, Piece, frame
from tests.support import casino

FACE, BACK = (card_picture(card, MEDIUM, Look()) for card in (*Card.parse_all("KS"), None))


def layout(**pieces):
    made = Layout()
    made.pieces, made.places = pieces, {"shoe": Offset(65, 3), "tray": Offset(5, 3)}
    return made


def text_of(picture):
    return "".join(char for row in picture.rows for char, _ in row)


def test_a_card_leaves_the_shoe_face_down_eases_to_its_place_and_turns_over():
    dealt = layout(card=Piece(Offset(20, 10), FACE, BACK, "shoe"))
    frames = [frame(layout(), dealt, step / 10, Manner.DEAL)[0] for step in range(11)]
    assert (frames[0], frames[-1]) == ((Offset(60, 0), BACK), (Offset(20, 10), FACE))
    strides = [a.x - b.x for (a, _), (b, _) in pairwise(frames)]
    assert min(strides) >= 0 and strides[0] < max(strides) > strides[7]
    assert not any("K" in text_of(picture) for _, picture in frames[:8])


def test_a_squeeze_shows_the_suit_before_the_rank():
    down, up = (layout(card=Piece(Offset(0, 0), side, BACK)) for side in (BACK, FACE))
    texts = [text_of(frame(down, up, step / 20, Manner.SQUEEZE)[0][1]) for step in range(21)]
    suit, rank = (next(n for n, text in enumerate(texts) if char in text) for char in "♠K")
    assert 10 < suit < rank


def test_a_card_that_is_gone_goes_to_the_tray_face_down():
    before = layout(card=Piece(Offset(40, 10), FACE, BACK, sink="tray"))
    assert frame(before, layout(), 0.99, Manner.MOVE) == [(Offset(0, 0), BACK)]
    assert frame(before, layout(), 1, Manner.MOVE) == []


async def seconds_until_still(user, keys):
    clock = user.app.clock
    start = clock.time
    await user.type(keys)
    end = clock.time
    while alarms := [alarm.due for alarm in clock.alarms if alarm.action]:
        is_the_round = user.app.front.playback.is_running  # A medal's moment holds up no key.
        await user.wait(min(alarms) - clock.time + 1e-9)
        end = clock.time if is_the_round else end
    return end - start


@pytest.mark.parametrize(
    ("game", "cards", "keys"),
    [
        ("punto-banco", "9S 2D KH 3C  KS 2H 4H AS 3D 6H", ["p\n", " "]),
        ("blackjack", "AS 9D KH 7C", ["\n"]),
        ("blackjack", "TS 2D TH 2C 2S 2H 3S 3H 2D TD", ["m\n", "s"]),
    ],
)
async def test_a_lone_round_takes_at_most_two_and_a_half_seconds_and_then_nothing_ticks(
    game, cards, keys
):
    async with casino("play", game, "Teo", "--deal", cards, animated=True) as user:
        times = [await seconds_until_still(user, each) for each in keys]
        assert 1 < (max(times) if game == "punto-banco" else sum(times)) <= 2.5
        assert "Play again?" in user.text


async def test_the_balance_counts_up_only_once_the_cards_have_decided():
    async with casino("play", "blackjack", "Ivy", "--deal", "AS 9D KH 7C", animated=True) as user:
        await user.type("m\n")
        headings = [(await user.wait(0.1)).splitlines()[0] for _ in range(25)]
    balances = [int(row.split("$")[1].split()[0].replace(",", "")) for row in headings]
    assert balances == sorted(balances) and len(set(balances)) > 4
    assert (balances[8], balances[-1]) == (1000, 2500)


@pytest.mark.parametrize(
    ("game", "cards", "keys", "title"),
    [
        ("blackjack", "AS 9D KH 7C", "\n", "BLACKJACK"),
        ("blackjack", "TS 9D KH TC", "m\ns", "BIG WIN"),
        ("blackjack", "TS 9D KH TC", "\ns", None),
        ("blackjack", "AS TD KH AC", "\n", None),
        ("punto-banco", "9S 2D KH 3C", "p\n", "NATURAL 9"),
        ("punto-banco", "9S 2D KH 3C", "b\n", None),
        ("punto-banco", "7S 4D KH 3C", "t\n", "A TIE"),
        ("punto-banco", "7S 4D KH 3C", "p\n", None),
    ],
)
async def test_which_rounds_get_a_moment(game, cards, keys, title):
    async with casino("play", game, "Teo", "--deal", cards) as user:
        await user.type(keys)
        assert (f"★  {' '.join(title or '')}" in user.text) is bool(title)
        assert "★  " not in await user.type("y")


async def test_the_barrel_gives_its_verdicts_one_by_one_and_the_winner_last():
    async with casino("play", "barrel", "Teo", "Ivy", "Oz", "Al", seed=3, animated=True) as user:
        while user.app.casino.visit.game.actor:
            await user.wait(9)
            await user.type("k")
        judged = []
        for _ in range(40):
            await user.wait(0.2)
            fates = [each.fate for each in user.app.front.scene().participants if each.fate]
            judged.append((len(fates), "★" in user.text))
    assert {count for count, _ in judged} >= {2, 3, 4}
    assert all(has_winner == (count == 4) for count, has_winner in judged)
