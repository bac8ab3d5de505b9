"""The greeting for those who sit down."""

from collections.abc import Sequence

from casino_tui.player import STARTING_BALANCE, Player
from casino_tui.words import listed

_LONGEST_WELCOME = 120


def welcome(new: Sequence[Player], back: Sequence[Player]) -> str:
    """A greeting for those with new accounts and those who are back."""
    if len(new) == 1 and not back:
        return f"Welcome, {new[0].name}! Your new account has {new[0].balance}."
    if len(back) == 1 and not new:
        return f"Welcome back, {back[0].name}! Your balance is {back[0].balance}."
    opened = f"A new account has {STARTING_BALANCE}."
    sentences = []
    if back:
        sentences.append(f"Welcome back, {listed([f'{p.name} ({p.balance})' for p in back])}.")
    if new:
        sentences.append(f"Welcome, {listed([player.name for player in new])}! {opened}")
    if len(" ".join(sentences)) <= _LONGEST_WELCOME:
        return " ".join(sentences)
    # The seats show the names and balances anyway.
    everyone = f"all {len(new) + len(back)} of you!"
    return f"Welcome, {everyone} {opened}" if new else f"Welcome back, {everyone}"
