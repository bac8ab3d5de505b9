"""Who may come in, and how they are welcomed."""

from collections.abc import Sequence

from casino_tui.errors import Refusal
from casino_tui.player import STARTING_BALANCE, Player, bad_bet, name_key, new_player, visible
from casino_tui.store import PlayerRepository
from casino_tui.words import listed

_LONGEST_WELCOME = 120


class Broke(Refusal):
    """A player who cannot make the smallest bet."""

    def __init__(self, player: Player) -> None:
        super().__init__(str(bad_bet(player)))
        self.player = player


class Door:
    """Admits players by name, and opens their accounts."""

    def __init__(self, players: PlayerRepository) -> None:
        self.players = players

    def admit(self, typed: str, beside: Sequence[str] = (), *, to_bet: bool = True) -> Player:
        """The account for a name, known or new, if it may sit `beside` these. Saves nothing."""
        self.players.refresh()
        player = self.players.find(typed)
        if player is None:
            player = new_player(typed)
            if row := self.players.unreadable_row(player.name):
                raise Refusal(
                    f"{player.name}'s row cannot be read: {self.players.path.name}, {row}. "
                    "Mend it, or use another name."
                )
            if obstacle := self.players.obstacle(player):
                raise Refusal(f"{player.name} cannot have an account: {obstacle}.")
            # Two new names that look the same would become one account.
            beside = [player.name if _look_alike(player.name, name) else name for name in beside]
        if name_key(player.name) in map(name_key, beside):
            raise Refusal(f"{player.name} already has a seat. Each name can sit once.")
        if to_bet and player.is_broke:
            raise Broke(player)
        return player

    def admit_all(self, names: Sequence[str]) -> tuple[list[Player], str]:
        """The named players who can bet, and a word on the others. Raises `Broke` if none can."""
        players, refusals = [], []
        for name in names:
            try:
                players.append(self.admit(name))
            except Broke as broke:
                refusals.append(broke)
        if not players:
            raise refusals[0]
        left_out = listed([broke.player.name for broke in refusals])
        return players, f"Not seated, with under $1: {left_out}." if refusals else ""

    def sit_down(self, players: Sequence[Player]) -> str:
        """Save the accounts that are new, and return a welcome."""
        new = [player for player in players if not self.players.find(player.name)]
        self.players.sign_in(players)
        return welcome(new, back=[player for player in players if player not in new])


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


def _look_alike(one: str, other: str) -> bool:
    return visible(name_key(one)) == visible(name_key(other))
