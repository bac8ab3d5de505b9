"""The line that shares a run, and finding the code in it."""

from itertools import product

import pytest

from casino_tui.errors import Refusal
from casino_tui.tour.codes import code_of, line_to_share, run_from
from casino_tui.tour.run import Run
from tests.tour.runs import run_of

RUN = Run.new(2, 123_456_789)
CODE = code_of(RUN)


def test_the_line_to_share():
    run = run_of("*x+xx")
    assert line_to_share(run) == f"casino-tui Local Tour: stop 3 of 6 ★x✓xx code {code_of(run)}"


@pytest.mark.parametrize(
    "message",
    [
        CODE.lower().replace("-", " ").replace("0", "o"),
        CODE.replace("-", ""),
        line_to_share(run_of("*x+x", level=2, seed=RUN.seed)),
        f"[21:04] Teo: beat this! `{CODE}` (it took me 20 minutes)",
        f"> **code {CODE.replace('-', chr(0x2011))}**.",
        f"“{CODE.replace('-', chr(0x2013))}”",
        CODE.replace("-", "-\N{ZERO WIDTH SPACE}"),
        "".join(chr(ord(each) + 0xFEE0) for each in CODE),
        f"{CODE} is the code",
    ],
)
def test_the_code_is_found_in_whatever_a_chat_has_made_of_it(message):
    assert run_from(message) == RUN


def test_every_mistyped_character_and_every_swap_is_refused():
    code = CODE.replace("-", "")
    slips = {
        code[:at] + c + code[at + 1 :]
        for at, c in product(range(9), "0123456789ABCDEFGHJKMNPQRSTUVWXYZ")
    }
    slips |= {code[:at] + code[at + 1] + code[at] + code[at + 2 :] for at in range(8)}
    for slip in (slips - {code}) | {"", code[1:], code + "2"}:
        with pytest.raises(Refusal):
            run_from(slip)


@pytest.mark.parametrize(
    "message", ["2JWT-T380", "casino-tui Local Tour: stop 4 of 6 ★✓x★xx code 0KAA-BDGF"]
)
def test_a_code_from_1_2_is_refused_with_the_reason(message):
    with pytest.raises(Refusal, match=r"version 1\.2.*Ask for a new one"):
        run_from(message)
