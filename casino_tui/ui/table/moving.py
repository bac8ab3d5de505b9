"""A screen whose pieces move. It replays what is already decided, a shot at a time."""

from collections.abc import Callable, Sequence
from functools import partial
from math import inf
from typing import Generic, NamedTuple, TypeVar

from casino_tui.ui.kit.canvas import Canvas
from casino_tui.ui.kit.playback import Cue
from casino_tui.ui.kit.screen import CasinoScreen
from casino_tui.ui.table.moments import draw_moment
from casino_tui.ui.table.motion import Layout, Manner, frame

SceneT = TypeVar("SceneT")


class Shot(NamedTuple):
    """A change to the scene, and how it is shown."""

    change: Callable[[], object]
    beats: float = 1
    manner: Manner = Manner.DEAL
    rest: float = 0
    """The beats for which all is then still."""


class MovingScreen(CasinoScreen, Generic[SceneT]):
    """A subclass says what its `scene` is now, and how to `lay_out` any scene."""

    is_a_table = True

    def __init__(self) -> None:
        super().__init__()
        self._motion: tuple[SceneT, Manner] | None = None
        self._unseen: dict[tuple[int, int], Layout] = {}

    def scene(self) -> SceneT:
        """All that is on the felt, frozen."""
        raise NotImplementedError

    def lay_out(self, canvas: Canvas, scene: SceneT) -> Layout:
        """Draw what never moves, and say where the rest lies."""
        raise NotImplementedError

    @property
    def manner(self) -> Manner | None:
        """How things are moving, if they are."""
        return self._motion[1] if self._motion else None

    def film(self, shots: Sequence[Shot], then: Callable[[], object], within: float = inf) -> None:
        """Show the shots in turn, hurried if need be to end `within` so many beats."""
        beat = self.beat * min(within / (sum(s.beats + s.rest for s in shots) or 1), 1)
        cues = []
        for shot in shots:
            cues += [
                Cue(0, partial(self._begin, shot) if beat else shot.change),
                Cue(beat * shot.beats, self._end, moves=True),
                Cue(beat * shot.rest, self._end),
            ]
        self.playback.add([*cues, Cue(0, then)])

    def draw(self, canvas: Canvas) -> None:
        """One frame."""
        earlier, manner = self._motion or (None, Manner.MOVE)
        if earlier is None:
            before = after = self.lay_out(canvas, self.scene())
        else:
            words_wait = manner in (Manner.DEAL, Manner.SQUEEZE)
            drawn = self.lay_out(canvas, earlier if words_wait else self.scene())
            other = self._other_end(canvas, self.scene if words_wait else lambda: earlier)
            before, after = (drawn, other) if words_wait else (other, drawn)
        time = 1 if earlier is None else self.playback.progress
        is_celebrating = manner is Manner.PAY and after.ribbon is not None
        for at, picture in frame(before, after, 2 * time if is_celebrating else time, manner):
            canvas.paste(*(at - canvas.origin), picture)
        if after.ribbon and (earlier is None or manner is Manner.PAY):
            draw_moment(canvas, after.ribbon, time)

    def _other_end(self, canvas: Canvas, scene: Callable[[], SceneT]) -> Layout:
        """The layout whose words are not shown. It holds for the whole shot."""
        room = canvas.width, canvas.height
        if room not in self._unseen:
            self._unseen[room] = self.lay_out(canvas.stand_in(), scene())
        return self._unseen[room]

    def _begin(self, shot: Shot) -> None:
        self._unseen.clear()
        self._motion = self.scene(), shot.manner
        shot.change()

    def _end(self) -> None:
        self._motion = None
