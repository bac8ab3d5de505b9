"""The first release's options, as attributes. `OptionsFile.choices` has every option."""

from dataclasses import asdict, dataclass, fields
from typing import Any

from casino_tui.games.blackjack import BlackjackRules
from casino_tui.games.blackjack import info as blackjack
from casino_tui.games.punto_banco import PuntoBancoRules
from casino_tui.games.punto_banco import info as punto_banco


@dataclass(frozen=True)
class Options:
    """Options, under the names that the file and the flags use for them."""

    punto_rules: str = "classic"
    decks: int = 6
    soft17: str = "stand"
    payout: str = "3:2"
    das: bool = True
    surrender: bool = True
    coach: str = "off"
    speed: str = "normal"
    theme: str = "emerald"
    four_colour: bool = False
    ascii: bool = False

    @property
    def punto_banco(self) -> PuntoBancoRules:
        """The rules of the Punto Banco table."""
        return punto_banco.rules_for(asdict(self))

    @property
    def blackjack(self) -> BlackjackRules:
        """The rules of the Blackjack table."""
        return blackjack.rules_for(asdict(self))


def _read(file: Any) -> Options:
    return Options(**{each.name: file.choices[each.name] for each in fields(Options)})


current = property(_read, lambda file, options: file.choices.update(asdict(options)))
"""`OptionsFile.current`: the first release's options among its `choices`."""
