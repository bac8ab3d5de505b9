"""Play every game with an installed program: `python -m scripts.check_install PROGRAM`."""

import os
import sys
from pathlib import Path

from casino_tui import catalogue
from scripts.stage import backstage
from scripts.terminal import Terminal

ROUNDS = {
    "punto-banco": ("KS 2D 4H AS 3C 6H", "b\r?", "Two hands are dealt"),
    "blackjack": ("TS TD 6H 8C", "\ra", "(best)"),
    "video-poker": ("KH QH 7S JH 7D", "\ra", "(best)"),
    "holdem": ("AS KS QS JS TS 9S AH", "\r", "a pair of aces"),
    "barrel": ("1 9 17", "k", "Play again?"),
}
PAGES = [
    ("a tournament", "c\r", "your bet"),
    ("the poker rooms", "h\rr", "The Aquarium"),
    ("the Tour", "u", "Nan's Kitchen"),
    ("My mistakes", "tx", "MY MISTAKES"),
]

if __name__ == "__main__":
    program = str(Path(sys.argv[1]).absolute())
    with backstage():
        for game in (info.id for info in catalogue.infos()):
            cards, keys, expected = ROUNDS[game]
            # Seeded, since the news of an unlucky computer would take the place of the welcome.
            flags = "--players", "players.txt", "--no-animation", "--seed", "1", "--deal", cards
            with Terminal([program, "play", game, "Ivy", *flags], Path(), os.environ) as terminal:
                terminal.wait_for("Help")
                terminal.send(keys)
                terminal.wait_for(expected)
                terminal.send("\x03")
                if terminal.wait_for_exit():
                    sys.exit(f"{game} failed:\n{terminal.text}")
            print(f"{game}: played")
        # These read data files of their own, which a wheel could leave out.
        for page, keys, expected in PAGES:
            flags = "--players", "players.txt", "--no-animation"
            with Terminal([program, *flags], Path(), os.environ) as terminal:
                terminal.wait_for("Help")
                terminal.send(keys)
                terminal.wait_for(expected)
            print(f"{page}: opened")
