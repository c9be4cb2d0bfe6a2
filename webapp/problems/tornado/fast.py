"""A tornado run that keeps one number a move, and works any part of any step out from those."""

from mmap import mmap

import numpy as np

from ..contract import Problem
from ..geometry import Cell, Direction, Ints, Shape, Values, Window
from ..layers import Layer
from ..replay import Replay
from ..running import Notes, advance
from .input import TornadoCase
from .layers import SAND
from .rules import REACH, SHARES, Desert
from .sweep import PARTS, lifted_amounts, spiral

# Indexed by heading, share, and row or column. Heading 0 belongs to step 0, which lifts nothing.
_OFFSETS = np.array(
    [[(0, 0)] * len(SHARES)]
    + [[Cell(0, 0).toward(way, share.ahead, share.aside) for share in SHARES] for way in Direction],
    dtype=np.int32,
)


def _blank_boards(count: int, shape: Shape) -> Ints:
    """Zeros that cost only the pages written to, where NumPy would clear megabytes."""
    return np.frombuffer(mmap(-1, 4 * count * shape.area), dtype=np.int32).reshape(count, *shape)


class FastTornado(Replay[TornadoCase, Desert]):
    def __init__(self, problem: Problem[TornadoCase, Desert], case: TornadoCase) -> None:
        super().__init__(problem, case)
        size, legs = case.size, list(spiral(case.size))
        self.steps = size * size - 1
        self._lifted = lifted_amounts(case.sand, legs)

        lengths = [1, *(leg.length for leg in legs)]
        strides = [leg.heading.delta[0] * size + leg.heading.delta[1] for leg in legs]
        self._headings = np.array([0, *(leg.heading for leg in legs)], np.int8).repeat(lengths)
        self._path = np.repeat([self.steps // 2, *strides], lengths).cumsum(dtype=np.int32)
        self._move_onto = np.empty((size, size), dtype=np.int32)
        self._move_onto.ravel()[self._path] = np.arange(size * size, dtype=np.int32)

        # Only the outer two rings, which are walked last, are near enough to lose sand.
        self._first_near_edge = max(size - 2 * REACH, 1) ** 2
        rows, cols, amounts = self._landings(np.arange(self._first_near_edge, size * size))
        lost = (rows < 0) | (rows >= size) | (cols < 0) | (cols >= size)
        self._losses = (amounts * lost).sum(axis=1)
        self.answer = int(self._losses.sum())
        self.events = {
            "turn": np.cumsum(lengths[:-1])[1:],
            "loss": np.flatnonzero(self._losses) + self._first_near_edge,
        }
        arrays = (case.sand, self._lifted, self._headings, self._path, self._move_onto)
        self.nbytes = sum(array.nbytes for array in arrays) + 5 * case.sand.size

    def state(self, step: int, phase: str | None = None, window: Window | None = None) -> Desert:
        """A cell holds what it began with and all that has landed on it, less what was lifted."""
        window = window or Window(0, 0, *self.case.shape)
        moves = self._moves_reaching(window)
        rows, cols, amounts = self._landings(moves[moves <= step])
        rim = 2 * REACH
        height, width = window.height + 2 * rim, window.width + 2 * rim
        targets = (rows - window.top + rim) * width + cols - window.left + rim
        landed = np.bincount(targets.ravel(), amounts.ravel(), height * width)

        seen, visits = window.slices, self._move_onto[window.slices]
        sand, lifted, order = _blank_boards(3, self.case.shape)
        order[seen] = np.where(visits <= step, visits + 1, 0)
        lifted[seen] = np.where(visits <= step, self._lifted[visits], 0)
        sand[seen] = self.case.sand[seen] - lifted[seen]
        sand[seen] += landed.reshape(height, width)[rim:-rim, rim:-rim].astype(np.int32)
        out = self._losses[: max(step + 1 - self._first_near_edge, 0)].sum()
        return Desert(sand, lifted, order, self._position(step), step, int(out))

    def notes(self, step: int) -> Notes:
        """A move looks at no cell but y."""
        before = self.state(max(step - 1, 0), window=Window(*self._position(step), 1, 1))
        return advance(self.problem.rules, before) if step else Notes()

    def history(self, layer: Layer[Desert], at: Cell | int) -> Values:
        if layer is not SAND or not isinstance(at, Cell):
            return super().history(layer, at)
        changes, moves = np.zeros(self.steps + 1, np.int32), self._moves_reaching(Window(*at, 1, 1))
        rows, cols, amounts = self._landings(moves)
        changes[moves] = (amounts * ((rows == at.row) & (cols == at.col))).sum(axis=1)
        changes[self._move_onto[at]] -= self._lifted[self._move_onto[at]]
        changes[0] = self.case.sand[at]
        return changes.cumsum(dtype=np.int32)

    def _position(self, step: int) -> Cell:
        return Cell(*divmod(int(self._path[step]), self.case.size))

    def _landings(self, moves: Ints) -> tuple[Ints, Ints, Ints]:
        """Rows, columns and amounts, each with a row for a move and a column for a share."""
        rows, cols = np.divmod(self._path[moves], self.case.size)
        offsets, amounts = _OFFSETS[self._headings[moves]], PARTS[self._lifted[moves]]
        return rows[:, None] + offsets[..., 0], cols[:, None] + offsets[..., 1], amounts

    def _moves_reaching(self, window: Window) -> Ints:
        rows, cols = (slice(max(at.start - REACH, 0), at.stop + REACH) for at in window.slices)
        return self._move_onto[rows, cols].ravel()
