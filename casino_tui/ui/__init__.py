"""The Textual app: screens that take keys, and the art that they draw."""

from casino_tui.ui.app import CasinoApp

__all__ = ["CasinoApp"]
