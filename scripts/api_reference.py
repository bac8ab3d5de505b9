"""Build the API reference into `build/api`: `python -m scripts.api_reference`."""

import warnings
from pathlib import Path

import pdoc

PUBLIC = [
    "casino_tui.cards",
    "casino_tui.cli",
    "casino_tui.errors",
    "casino_tui.games.barrel",
    "casino_tui.games.blackjack",
    "casino_tui.games.blackjack.engine",
    "casino_tui.games.punto_banco",
    "casino_tui.games.punto_banco.odds",
    "casino_tui.games.video_poker",
    "casino_tui.games.video_poker.holds",
    "casino_tui.games.video_poker.returns",
    "casino_tui.money",
    "casino_tui.play.cashier",
    "casino_tui.play.casino",
    "casino_tui.play.simulation",
    "casino_tui.player",
    "casino_tui.rounds",
    "casino_tui.store",
    "casino_tui.ui.app",
]

if __name__ == "__main__":
    warnings.filterwarnings("error", ".*does not resolve")
    # pdoc cannot resolve the private types that the app inherits from Textual.
    warnings.filterwarnings("ignore", r"(?s).*type annotation")
    pdoc.pdoc(*PUBLIC, output_directory=Path("build/api"))
