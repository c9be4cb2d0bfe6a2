"""What tornado solutions print, and when."""

from collections.abc import Callable
from itertools import accumulate

import numpy as np

from ...message import Message, say
from ..geometry import Ints
from ..printed import Drawing, Habit, Layer, Numbering, Role, Shape, Timing, View
from .plain import Frames, PlainRun
from .rules import spiral

SAND = Layer("sand", say("sand"), Shape.GRID)
TOTAL = Layer("total", say("sand out so far"), Shape.NUMBER, Role.TOTAL)
ROW = Layer("row", say("the tornado's row"), Shape.NUMBER, Role.HINT)
COLUMN = Layer("column", say("the tornado's column"), Shape.NUMBER, Role.HINT)

_AS_IS = Numbering("as_is")
_FROM_ZERO = Numbering("from_zero", say("rows and columns count from 0"), shift=-1)


def _dropping(frames: Frames) -> Drawing:
    kept = frames.sand * (1 - frames.visited)
    # Programs differ on whether the centre counts as visited.
    without_centre = kept.copy()
    without_centre[:, kept.shape[1] // 2] = 0
    return Drawing(kept, without_centre)


def _habit(slug: str, note: Message, draw: Callable[[Frames], Drawing]) -> View:
    return View(SAND, _AS_IS, draw, Habit(slug, note))


VIEWS = (
    View(SAND, _AS_IS, lambda frames: Drawing(frames.sand)),
    _habit(
        "never_clears",
        say("your program does not clear the cell it leaves, which is harmless"),
        lambda frames: Drawing(frames.sand + frames.taken),
    ),
    _habit(
        "keeps_when_alpha_leaves",
        say("your program clears y only when α lands on the board, which is harmless"),
        lambda frames: Drawing(frames.sand + frames.taken_as_alpha_left),
    ),
    _habit(
        "drops_on_visited",
        say("your program drops sand that lands on visited cells, which is harmless"),
        _dropping,
    ),
    View(TOTAL, _AS_IS, lambda frames: Drawing(frames.sand_out)),
    *(
        view
        for numbering in (_AS_IS, _FROM_ZERO)
        for view in (
            View(ROW, numbering, lambda frames: Drawing(frames.position[:, :1] + 1)),
            View(COLUMN, numbering, lambda frames: Drawing(frames.position[:, 1:] + 1)),
        )
    ),
)

Steps = Callable[[PlainRun, int], Ints]


def _moves(run: PlainRun, count: int) -> Ints:
    return np.arange(1, run.reach(count) + 1)


def _moves_with_sand(run: PlainRun, count: int) -> Ints:
    return np.array(run.moves_with_sand(count), dtype=np.int64)


def _legs(every: int) -> Steps:
    def steps(run: PlainRun, count: int) -> Ints:
        ends = list(accumulate(leg.length for leg in spiral(run.case.size)))
        return np.unique([run.reach(end) for end in [*ends[every - 1 :: every], ends[-1]]])[:count]

    return steps


def _end(run: PlainRun, count: int) -> Ints:
    return np.array([run.reach(run.case.size**2)])[:count]


TIMINGS = (
    *Timing("move", say("one after each move"), _moves).and_with_start(),
    *Timing("leg", say("one after each leg of the spiral"), _legs(1)).and_with_start(),
    *Timing("sand", say("one after each move that lifts sand"), _moves_with_sand).and_with_start(),
    *Timing("two_legs", say("one after every second leg"), _legs(2)).and_with_start(),
    *Timing("four_legs", say("one after each lap"), _legs(4)).and_with_start(),
    *Timing("end", say("one at the end"), _end, most=1).and_with_start(),
)
