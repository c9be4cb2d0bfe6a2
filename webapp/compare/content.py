"""Telling rows from labels that look just like them, by likeness to the true run."""

from collections.abc import Sequence

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from ..problems.geometry import Ints
from ..problems.printed import Run, View
from .fitting import expect
from .grids import Values, widen

LARGEST_SIZE = 11
"""Labels are short, so on larger boards they do not pass for rows."""
_ROWS_AT_ONCE = 48
_LEAST_LIKENESS = 0.5
_MOST_ROWS = 40_000


class ContentChooser:
    """Follows the run through the text, and picks the windows of N rows most like its boards.

    A strict one lets fewer labels through, and loses more of the boards that are very wrong.
    """

    def __init__(
        self,
        run: Run,
        views: Sequence[View],
        phases: Sequence[str | None],
        backdrop: Ints,
        strict: bool,
    ) -> None:
        self._run, self._views, self._phases = run, views, phases
        self._size, self._backdrop = len(backdrop), backdrop.ravel()
        # Even a wrong board keeps this much: more where most cells are empty to begin with.
        self._least_same = 0.25 if backdrop.any() else 0.75 if strict else 0.55
        self._strict = strict
        self._step = self._rows_seen = 0
        self._pools: dict[int, tuple[Values, Ints]] = {}

    def __call__(self, rows: list[Values]) -> list[int]:
        size = self._size
        self._rows_seen += len(rows)
        # Exactly N rows are a grid by their shape, and only a plain misfit is passed over.
        if self._rows_seen > _MOST_ROWS or (self._strict and len(rows) == size):
            return list(range(0, len(rows) - size + 1, size))
        width = max(row.shape[1] for row in rows)
        table = np.array([widen(row, width, 0) for row in rows])
        windows = sliding_window_view(table, size, axis=0).transpose(0, 2, 3, 1)
        likeness = np.concatenate(
            [
                self._likeness(windows[start : start + _ROWS_AT_ONCE].reshape(-1, width, size**2))
                for start in range(0, len(windows), _ROWS_AT_ONCE)
            ]
        )
        # The power makes one exact window worth more than two near misses that overlap it.
        return _best_apart(np.where(likeness > _LEAST_LIKENESS, likeness**8, 0).tolist(), size)

    def _likeness(self, windows: Values) -> Values:
        pool, steps = self._pool()
        theirs = windows[:, :, None]
        same = self._sameness(theirs, pool)
        alike = (self._changed(theirs) == self._changed(pool)).mean(axis=-1, dtype="f4")
        scores = np.where(same > self._least_same, (same + alike) / 2, 0)
        telling = (scores == 1) & self._changed(theirs).any(axis=-1)
        if telling.any():
            # The earliest step that each window could be; some match later ones by chance.
            reached = np.where(telling, steps, np.inf).min(axis=-1)
            self._step = max(self._step, int(np.median(reached[np.isfinite(reached)])))
        likeness: Values = scores.max(axis=-1).mean(axis=-1)
        return likeness

    def _sameness(self, theirs: Values, pool: Values) -> Values:
        same: Values = (theirs == pool).mean(axis=-1, dtype="f4")
        if self._backdrop.any():
            # Where boards start full, a label shares mere zeros, and a wrong board is merely near.
            filled = (theirs > 0) | (pool > 0)
            near = filled & (np.abs(theirs - pool) <= pool / 8)
            nearness = near.sum(axis=-1, dtype="f4") / np.maximum(filled.sum(axis=-1), 1)
            same = np.where(
                same == 1, same, nearness * 0.9 if self._strict else (same + nearness) / 2
            )
        return same

    def _changed(self, boards: Values) -> np.ndarray:
        changed: np.ndarray = np.maximum(boards, 0) != self._backdrop
        return changed

    def _pool(self) -> tuple[Values, Ints]:
        """The distinct boards of the steps just ahead, each with its earliest step."""
        first = self._step // 8 * 8
        if first not in self._pools:
            steps = np.arange(max(first - 8, 0), self._run.reach(first + 40) + 1)
            frames = [self._run.frames(steps, phase) for phase in self._phases]
            drawn = [expect(view, each) for view in self._views for each in frames]
            boards = np.stack([part for each in drawn for part in (each.values, each.also)], axis=1)
            flat = boards.reshape(-1, self._size**2).astype("f4")
            earliest = {board.tobytes(): at for at, board in reversed(list(enumerate(flat)))}
            kept = np.array(list(earliest.values()))
            self._pools = {first: (flat[kept], steps[kept // boards.shape[1]])}
        return self._pools[first]


def _best_apart(gains: list[float], size: int) -> list[int]:
    """The starts, at least `size` apart, whose gains add up to most."""
    best = [0.0] * (len(gains) + size)
    for start in reversed(range(len(gains))):
        best[start] = max(best[start + 1], gains[start] + best[start + size])
    starts, start = [], 0
    while start < len(gains):
        if gains[start] and best[start] == gains[start] + best[start + size]:
            starts.append(start)
            start += size
        else:
            start += 1
    return starts
