"""A run, true or mistaken, boiled down to a key for each state that each view goes through."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from math import inf

import numpy as np

from ..problems.geometry import Ints, Values
from ..problems.replay import Replay
from ..problems.running import Moment
from .shown import Series, keys_of
from .tuning import CELLS_PER_WORK, NUMBERS_PER_WORK, WORK
from .views import AS_IS, View

_FIRST_STRETCH = 8
_MOST_CELLS_HELD = 2**19


@dataclass
class States:
    """One view's states in order, the start first. A step that changes nothing adds none."""

    keys: list[int] = field(default_factory=list)
    steps: list[int] = field(default_factory=list)
    """The step at which each begins."""
    last_step: int = 0

    def end(self, state: int) -> int:
        """The last step that it lasts."""
        return self.steps[state + 1] - 1 if state + 1 < len(self.steps) else self.last_step

    def key_at(self, step: int) -> int:
        return self.keys[bisect_right(self.steps, step) - 1]


class Allowance:
    """Work left, which grows with what the program showed."""

    def __init__(self, replay: Replay, series: Sequence[Series]) -> None:
        most = max((each.rows.size for each in series), default=0)
        self._left = WORK + most / NUMBERS_PER_WORK
        self._per_board = 1 + replay.case.shape.area / CELLS_PER_WORK

    @property
    def is_spent(self) -> bool:
        return self._left < 0

    def limit(self, moments: Iterator[Moment], boards: int = 0) -> Iterator[Moment]:
        """As many of the moments as it can pay for, if so many boards are read at each step."""
        step = -1
        while not self.is_spent and (moment := next(moments, None)):
            if moment.step > step:
                self._left -= 2 + len(moment.notes) + boards * self._per_board
                step = moment.step
            yield moment


def record(
    replay: Replay,
    moments: Iterator[Moment],
    views: Sequence[View],
    shown: Ints | None = None,
    patience: int = _FIRST_STRETCH,
    most: float = inf,
) -> dict[View, States]:
    """Reads the run in stretches that double in length, starting with `patience` steps.

    Given the sorted keys that were `shown`, a view is given up after a stretch in which it changed
    but met none of them, or once it has `most` states.
    """
    found = {view: States() for view in views}
    readers = _readers(list(found))
    last_phase = [None, *replay.problem.phases][-1]
    most_held = max(_MOST_CELLS_HELD // replay.case.shape.area, 2)
    steps: list[int] = []
    judged, due = 0, patience
    for moment in moments if views else ():
        phase = None if moment.phase == last_phase else moment.phase
        for reader in readers:
            if reader.view.phase == phase or not moment.step:
                reader.boards.append(reader.view.read(moment.state))
        if phase:
            continue
        steps.append(moment.step)
        if moment.step >= due or len(steps) >= most_held:
            for reader in readers:
                reader.flush(steps, found)
            steps = []
        if moment.step >= due:
            if shown is not None:
                alive = [
                    view for each in readers for view in each.views if len(found[view].keys) < most
                ]
                kept = _still_wanted(alive, found, judged, shown)
                readers = [reader for reader in readers if reader.keep(kept)]
            if not readers:
                break
            judged, due = due, 2 * due
    for reader in readers if steps else ():
        reader.flush(steps, found)
    return found


def _still_wanted(
    views: list[View], found: dict[View, States], since: int, shown: Ints
) -> set[View]:
    """Those that met a shown key lately. Idle ones wait, unless all others have lost the way."""
    new = {view: found[view].keys[bisect_right(found[view].steps, since) :] for view in views}
    met = {
        view
        for view, keys in new.items()
        if keys and (shown.take(shown.searchsorted(keys), mode="clip") == keys).any()
    }
    idle = {view for view in views if not new[view]}
    return met | idle if met or len(idle) == len(views) else set()


@dataclass
class _Reader:
    """Views that differ only in numbering share one reading of each state."""

    view: View
    views: list[View]
    boards: list[Values] = field(default_factory=list)
    before: Values | None = None

    def keep(self, views: set[View]) -> bool:
        self.views = [view for view in self.views if view in views]
        return bool(self.views)

    def flush(self, steps: list[int], found: dict[View, States]) -> None:
        is_start = self.before is None
        stack = np.array([self.boards[0] if is_start else self.before, *self.boards[: len(steps)]])
        is_new = (stack[1:] != stack[:-1]).any(axis=(1, 2))
        is_new[0] |= is_start
        boards, begins = stack[1:][is_new], np.array(steps)[is_new].tolist()
        for view in self.views:
            states = found[view]
            states.keys += keys_of(view.numbering.apply(boards)).tolist()
            states.steps += begins
            states.last_step = steps[-1]
        self.before, self.boards = stack[-1], []


def _readers(views: Sequence[View]) -> list[_Reader]:
    alike: dict[View, list[View]] = {}
    for view in views:
        alike.setdefault(view._replace(numbering=AS_IS), []).append(view)
    return [_Reader(*each) for each in alike.items()]
