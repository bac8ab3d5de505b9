"""What the Trainer's screens share: their help, and saying and asking whose record is kept."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from casino_tui.learn.history import Learning
from casino_tui.ui.kit.commands import Command
from casino_tui.ui.kit.screen import CasinoScreen
from casino_tui.ui.kit.text import cut_name
from casino_tui.ui.table.names import close_down_to, who_key

HELP = (Path(__file__).with_name("help.txt"),)
COURSE_HELP = (Path(__file__).with_name("course.txt"),)


def whose_record(learning: Learning) -> str:
    """Such as `Ann's record`, short enough for a heading."""
    return f"{cut_name(learning.name, 15) or 'A guest'}'s record"


def key_or_w(screen: CasinoScreen, then: Callable[[], object], *, in_bar: bool = False) -> Command:
    """For the screens on which W has always asked."""
    return who_key(screen, then, in_bar=in_bar)._replace(also=("w",))


def key_to_the_menu(screen: CasinoScreen) -> Command:
    """For a page of one learner's own. The next learner starts from the Trainer's menu."""
    return who_key(screen, partial(close_down_to, screen.app, 2))
