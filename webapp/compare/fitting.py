"""How well a sequence of printed things agrees with a run, under each view and timing."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..problems.geometry import Ints
from ..problems.printed import ANYTHING, Run, Sighting, Timing, View
from .grids import Values

HEAD = 4
"""How many frames are weighed at the start, and again from the first wrong one."""
_QUIRK_COST = 0.2
"""Among wrong frames, a reading with a habit or an odd timing has to be clearly closer to win."""
_MOST_FOLLOWED = 24
_CELLS_AT_ONCE = 1_000_000

Flags = NDArray[np.bool_]


class Expected(NamedTuple):
    """What a right program would print, a row for each frame."""

    values: Ints
    also: Ints
    floor: float


def expect(view: View, frames: Any) -> Expected:
    values, also = view.draw(frames)
    shift, blank = view.numbering.shift, view.numbering.blank
    if not (shift or blank):
        return Expected(values, values if also is None else also, _floor(view))

    def numbered(drawn: Ints) -> Ints:
        shifted = np.where(drawn > 0, drawn + shift, drawn if blank is None else blank)
        return np.where(drawn == ANYTHING, ANYTHING, shifted)

    printed = numbered(values)
    return Expected(printed, printed if also is None else numbered(also), _floor(view))


def agrees(theirs: Values, values: Ints, also: Ints) -> Flags:
    right: Flags = (theirs == values) | (theirs == also) | (also == ANYTHING)
    return right


def likeness(theirs: Values, values: Ints, also: Ints, backdrop: Any) -> NDArray[np.float64]:
    """From 0 to 1, over the cells where anything has happened on either side.

    A wrong number in the right place earns a part, as a first board that is already wrong still
    shows which layer and step it is; the less, the fuller the board, where any place is right.
    """
    ours, changed = values != backdrop, theirs != backdrop
    right = agrees(theirs, values, also)
    telling = ours | changed
    for_place = 0.6 - 0.5 * ours.mean(axis=-1)
    points = (right & telling).sum(axis=-1) + for_place * (~right & ours & changed).sum(axis=-1)
    cells = telling.sum(axis=-1)
    # Filled cells that both left alone agree too, but must not drown out the rest.
    left_alone = np.minimum((~telling & (theirs > 0)).sum(axis=-1), cells)
    return np.where(cells, (points + left_alone) / np.maximum(cells + left_alone, 1), 1.0)


@dataclass(frozen=True)
class Fit:
    view: View
    timing: Timing
    steps: Ints
    """The step of each frame, as far as the run was followed."""
    exact: int
    """How many frames agree before the first that does not."""
    is_wrong: bool
    """False if every frame that the run has agrees."""
    evidence: float


class Fitter:
    """Fits sequences to one run."""

    def __init__(
        self, run: Run, views: Sequence[View], timings: Sequence[Timing], backdrop: Ints | int
    ) -> None:
        self.run, self.views, self.timings = run, views, timings
        self._backdrop = backdrop
        self._heads: dict[Timing, tuple[Any, Any, Any]] = {}
        self._floors = np.array([_floor(view) for view in views], dtype="f4")[:, None]
        self._backdrops = np.array([self.backdrop(view) for view in views], dtype="f4")

    def backdrop(self, view: View) -> Any:
        return np.atleast_1d(self._backdrop) + min(view.numbering.blank or 0, 0)

    def first_look(self, values: Values, frame: int, timings: Sequence[Timing]) -> Values:
        """The likeness of one printed thing to an early frame, by timing and view."""
        theirs = np.maximum(values, self._floors)
        looks = np.zeros((len(timings), len(self.views)), dtype="f4")
        for index, timing in enumerate(timings):
            steps, drawn, also = self._head(timing)
            if frame < len(steps):
                looks[index] = likeness(theirs, drawn[:, frame], also[:, frame], self._backdrops)
            else:
                looks[index] = np.nan
        return looks

    def best(
        self,
        theirs: Values,
        views: Sequence[View],
        timings: Sequence[Timing] = (),
        exact: bool = False,
    ) -> Fit | None:
        """The view and timing that explain most; of equals, the plainest.

        With `exact`, only one that agrees throughout.
        """
        timings = lasting(list(dict.fromkeys(timings or self.timings)), len(theirs))
        if not (timings and views):
            return None
        wanted = [self.views.index(view) for view in views]
        looks = [
            self.first_look(row, at, timings)[:, wanted] for at, row in enumerate(theirs[:HEAD])
        ]
        scores = np.nansum(looks, axis=0)
        promising = (
            ~(np.array(looks) < 1).any(axis=0)
            if exact
            else scores >= scores.max() - 3 * _QUIRK_COST
        )
        best: Fit | None = None
        ranked = sorted(np.argwhere(promising.T).tolist(), key=lambda at: -scores.T[*at].round(1))
        for view, timing in ranked[:_MOST_FOLLOWED]:
            fit = self.fit(theirs, views[view], timings[timing])
            if len(fit.steps) and not (exact and fit.is_wrong):
                if best is None or fit.evidence > best.evidence + 1e-9:
                    best = fit
                if fit.exact == len(theirs):
                    break
        return best

    def starts_at_zero(self, timing: Timing) -> bool:
        return bool(self._head(timing)[0][:1].tolist() == [0])

    def fit(self, theirs: Values, view: View, timing: Timing) -> Fit:
        exact = 0
        steps: Ints = np.zeros(0, dtype=np.intp)
        for start, steps in self._stretches(timing, theirs):
            values, also, floor = expect(view, self.run.frames(steps[start:], timing.phase))
            right = agrees(np.maximum(theirs[start : len(steps)], floor), values, also)
            exact += len(right) if right.all() else int(right.argmin()) // right.shape[1]
            if exact < len(steps):
                steps = timing.steps(self.run, min(exact + HEAD, len(theirs)))
                values, also, floor = expect(view, self.run.frames(steps[exact:], timing.phase))
                after = np.maximum(theirs[exact : len(steps)], floor)
                close = likeness(after, values, also, self.backdrop(view)).sum()
                quirks = bool(view.habit) + 2 * view.needs_company + bool(timing.phase)
                closeness = max(float(close) - _QUIRK_COST * quirks, 0)
                return Fit(view, timing, steps, exact, True, exact + closeness)
        return Fit(view, timing, steps, exact, False, exact)

    def sight(self, theirs: Values, view: View, timing: Timing, frame: int) -> Sighting:
        steps = timing.steps(self.run, len(theirs))
        frames = self.run.frames(steps[frame : frame + 1], timing.phase)
        values, also, floor = expect(view, frames)
        seen = np.maximum(theirs[: len(steps)], floor)
        wrong = np.flatnonzero(~agrees(seen[frame], values[0], also[0]))
        shift = view.numbering.shift
        renumbered = np.where(seen == floor, 0, seen - shift) if shift else seen
        ours = view.draw(frames).values[0]
        # Where they agree, show them as ours: a habit is no difference.
        renumbered[frame] = np.where(
            agrees(seen[frame], values[0], also[0]), ours, renumbered[frame]
        )
        return Sighting(steps, renumbered, frame, ours, wrong, timing.phase)

    def _stretches(self, timing: Timing, theirs: Values) -> Iterator[tuple[int, Ints]]:
        """Ever longer stretches, so that a run is followed little past its first disagreement."""
        start, longest = 0, max(_CELLS_AT_ONCE // theirs.shape[1], 1)
        while start < len(theirs):
            stop = min(start + min(max(start, HEAD), longest), len(theirs))
            steps = timing.steps(self.run, stop)
            if len(steps) <= start:
                return
            yield start, steps
            start = len(steps)

    def _head(self, timing: Timing) -> tuple[Any, Any, Any]:
        if timing not in self._heads:
            steps = timing.steps(self.run, HEAD)
            frames = self.run.frames(steps, timing.phase)
            expected = [expect(view, frames) for view in self.views]
            drawn, also = (np.array([each[part] for each in expected], "f4") for part in (0, 1))
            self._heads[timing] = steps, drawn, also
        return self._heads[timing]


def _floor(view: View) -> float:
    return -np.inf if view.numbering.blank is None else view.numbering.blank


def lasting(timings: Sequence[Timing], frames: int) -> list[Timing]:
    """Spares running to the end for a timing of one or two frames when there are more."""
    return [timing for timing in timings if frames <= timing.most] or list(timings)
