"""What shark solutions print, and when."""

from collections.abc import Callable
from functools import partial

import numpy as np

from ...message import say
from ..geometry import Ints
from ..printed import ANYTHING, Drawing, Habit, Layer, Numbering, Role, Run, Shape, Timing, View
from .history import GONE, Frames
from .rules import EVICT, FADE, LAST_SECOND, MOVE

SHARKS = Layer("sharks", say("shark number"), Shape.GRID, Role.IMPLIED)
OWNER = Layer("owner", say("scent owner"), Shape.GRID)
LEFT = Layer("left", say("time left"), Shape.GRID)
FACING = Layer("facing", say("facing"), Shape.GRID, Role.HINT)
ROWS = Layer("rows", say("each shark's row"), Shape.ROSTER)
COLUMNS = Layer("columns", say("each shark's column"), Shape.ROSTER)
FACINGS = Layer("facings", say("each shark's facing"), Shape.ROSTER, Role.HINT)

_FROM_ONE = Numbering("from_one", blank=0)
_COUNTED = (
    _FROM_ONE,
    Numbering("from_zero", say("numbers count from 0 and -1 is empty"), shift=-1, blank=-1),
    Numbering("from_zero_or_empty", say("numbers count from 0"), shift=-1, blank=0),
)
_EXPIRY = Numbering("expiry", say("time is the second at which a scent expires"), blank=0)

_ONE_MORE = Habit("one_more", say("times are one higher than ours"))
_STALE = Habit("stale", say("faded scent stays written in its cell, which is harmless"))
_UNCLEARED = Habit("uncleared", say("the shark grid is never cleared, which is harmless"))
_COUNTS = Habit("counts", say("the shark grid holds counts"))
_GHOSTS = Habit("ghosts", say("evicted sharks stay on show, which is harmless"))
_PACKED = Habit("packed", say("evicted sharks are taken out of the list"))


def _crowds(frames: Frames) -> Ints:
    """Marks the cells that several sharks entered in each frame's second."""
    history, steps = frames.history, frames.steps
    return frames.on_board(np.where(history.cells[steps] == GONE, history.moved[steps], GONE), 1)


def _sharks(frames: Frames) -> Drawing:
    # Before Evict, a grid can show any one of the sharks on a cell.
    lowest = frames.sharks
    highest = frames.on_board(frames.cells[:, ::-1], np.arange(frames.cells.shape[1], 0, -1))
    return Drawing(lowest, np.where(highest != lowest, ANYTHING, lowest))


def _last_cells(frames: Frames, seconds_back: int) -> Ints:
    """Where each evicted shark was at its eviction, or some seconds before."""
    history = frames.history
    seconds = np.minimum(history.evicted_at - seconds_back, len(history.moved) - 1)
    return np.where(frames.cells == GONE, history.moved[seconds, np.arange(len(seconds))], GONE)


def _ghosts(frames: Frames) -> Drawing:
    sharks = frames.sharks
    haunted = sum(frames.on_board(_last_cells(frames, back), 1) for back in (0, 1)) * (sharks == 0)
    return Drawing(sharks, np.where(haunted + _crowds(frames), ANYTHING, sharks))


def _counts(frames: Frames) -> Drawing:
    present = frames.on_board(frames.cells, 1)
    return Drawing(present, np.where(_crowds(frames), ANYTHING, present))


def _uncleared(frames: Frames) -> Drawing:
    sharks = frames.sharks
    visitors = np.where(sharks, sharks, frames.last_owner)
    return Drawing(visitors, np.where(_ghosts(frames).also == ANYTHING, ANYTHING, visitors))


def _expiry(frames: Frames) -> Drawing:
    return Drawing(frames.expiry * (frames.left > 0), frames.expiry)


def _left_one_more(frames: Frames) -> Drawing:
    # Counted one higher, a scent that has just gone may still show as 1.
    higher = np.maximum(frames.expiry - frames.clock + 1, 0) * (frames.expiry > 0)
    return Drawing(higher * (frames.left > 0), higher)


def _listed(layer: Layer, frames: Frames, cells: Ints) -> Ints:
    rows, cols = np.divmod(cells, frames.history.size)
    values = rows + 1 if layer is ROWS else cols + 1 if layer is COLUMNS else frames.facings
    return np.where(cells == GONE, 0, values)


def _roster(layer: Layer, frames: Frames) -> Drawing:
    return Drawing(_listed(layer, frames, frames.cells))


def _roster_with_ghosts(layer: Layer, seconds_back: int, frames: Frames) -> Drawing:
    values = _listed(layer, frames, frames.cells)
    ghosts = (
        ANYTHING if layer is FACINGS else _listed(layer, frames, _last_cells(frames, seconds_back))
    )
    return Drawing(values, np.where(values, values, ghosts))


def _packed_roster(layer: Layer, frames: Frames) -> Drawing:
    values = _listed(layer, frames, frames.cells)
    return Drawing(np.take_along_axis(values, np.argsort(values == 0, kind="stable"), axis=1))


def _counted(
    layer: Layer, draw: Callable[[Frames], Drawing], habit: Habit | None = None
) -> list[View]:
    forgiving = layer is SHARKS and habit is not None
    return [View(layer, numbering, draw, habit, forgiving) for numbering in _COUNTED]


VIEWS = (
    *_counted(SHARKS, _sharks),
    *_counted(OWNER, lambda frames: Drawing(frames.owner)),
    View(LEFT, _FROM_ONE, lambda frames: Drawing(frames.left)),
    View(LEFT, _EXPIRY, _expiry),
    *_counted(OWNER, lambda frames: Drawing(frames.owner, frames.last_owner), _STALE),
    *_counted(SHARKS, _ghosts, _GHOSTS),
    *_counted(SHARKS, _uncleared, _UNCLEARED),
    View(SHARKS, _FROM_ONE, _counts, _COUNTS),
    *_counted(FACING, lambda frames: Drawing(frames.on_board(frames.cells, frames.facings))),
    View(LEFT, _FROM_ONE, _left_one_more, _ONE_MORE),
    *(
        view
        for layer in (ROWS, COLUMNS, FACINGS)
        for view in (
            *_counted(layer, partial(_roster, layer)),
            *_counted(layer, partial(_roster_with_ghosts, layer, 0), _GHOSTS),
            *_counted(
                layer, partial(_roster_with_ghosts, layer, 1), _GHOSTS._replace(slug="unmoved")
            ),
            *_counted(layer, partial(_packed_roster, layer), _PACKED),
        )
    ),
)


def _seconds(run: Run, count: int) -> Ints:
    return np.arange(1, run.reach(count) + 1)


def _end(run: Run, count: int) -> Ints:
    return np.array([run.reach(LAST_SECOND + 1)])[:count]


TIMINGS = (
    *Timing("second", say("one after each second"), _seconds).and_with_start(),
    *Timing(FADE, say("one between each Fade and Lay"), _seconds, FADE).and_with_start(),
    *Timing(EVICT, say("one between each Evict and Fade"), _seconds, EVICT).and_with_start(),
    *Timing(MOVE, say("one between each Move and Evict"), _seconds, MOVE).and_with_start(),
    *Timing("end", say("one at the end"), _end, most=1).and_with_start(),
)
