"""A tornado run that keeps one number a move and works any part of any step out from those."""

from typing import Any, NamedTuple

import numpy as np

from ..geometry import Cell, Direction, Ints, Window
from .input import TornadoCase
from .rules import REACH, SHARES, spiral
from .sweep import PARTS, lifted_amounts

# Indexed by heading, share, and row or column. Heading 0 belongs to step 0, which lifts nothing.
_OFFSETS = np.array(
    [[(0, 0)] * len(SHARES)]
    + [[Cell(0, 0).toward(way, share.ahead, share.aside) for share in SHARES] for way in Direction],
    dtype=np.int32,
)


class Landings(NamedTuple):
    """Where the shares of some moves land: a row for each move, a column for each share."""

    rows: Ints
    cols: Ints
    amounts: Ints


class TornadoReplay:
    def __init__(self, case: TornadoCase) -> None:
        size = case.size
        self.case = case
        self.steps = size * size - 1
        self.legs = list(spiral(size))
        self.lifted = lifted_amounts(case.sand, self.legs)
        self.total = int(case.sand.sum())
        self.peak = int(max(self.lifted.max(), case.sand.max()))

        lengths = [1, *(leg.length for leg in self.legs)]
        strides = [leg.heading.delta[0] * size + leg.heading.delta[1] for leg in self.legs]
        self.leg_ends = np.cumsum(lengths[1:])
        self.headings = np.array([0, *(leg.heading for leg in self.legs)], np.int8).repeat(lengths)
        self._path = np.repeat([self.steps // 2, *strides], lengths).cumsum(dtype=np.int32)
        self.move_onto = np.empty((size, size), dtype=np.int32)
        self.move_onto.ravel()[self._path] = np.arange(size * size, dtype=np.int32)

        # Only the outer two rings, which are walked last, are near enough to lose sand.
        self.first_near_edge = max(size - 2 * REACH, 1) ** 2
        rows, cols, amounts = self.landings(np.arange(self.first_near_edge, size * size))
        self.lost = amounts * ((rows < 0) | (rows >= size) | (cols < 0) | (cols >= size))
        """By move from `first_near_edge` on, and by share."""
        losses = self.lost.sum(axis=1)
        self._sand_out = losses.cumsum()
        self.answer = int(self._sand_out[-1])
        self.events = {
            "turn": self.leg_ends[:-1] + 1,
            "loss": np.flatnonzero(losses) + self.first_near_edge,
        }

    @property
    def nbytes(self) -> int:
        arrays = (self.case.sand, self.lifted, self.headings, self._path, self.move_onto, self.lost)
        text_at_most = 5 * self.case.sand.size
        return sum(array.nbytes for array in arrays) + text_at_most + 300 * len(self.legs)

    def position(self, step: int) -> Cell:
        return Cell(*divmod(int(self._path[step]), self.case.size))

    def heading(self, step: int) -> Direction:
        """The direction of the move; at step 0, of the move to come."""
        return Direction(int(self.headings[max(step, 1)]))

    def sand_out(self, step: int) -> int:
        since = step - self.first_near_edge
        return int(self._sand_out[since]) if since >= 0 else 0

    def landings(self, moves: Ints) -> Landings:
        rows, cols = np.divmod(self._path[moves], self.case.size)
        offsets = _OFFSETS[self.headings[moves]]
        return Landings(
            rows[:, None] + offsets[..., 0],
            cols[:, None] + offsets[..., 1],
            PARTS[self.lifted[moves]],
        )

    def moves_reaching(self, window: Window) -> Ints:
        """The moves made near enough to put sand into the window."""
        rows, cols = (slice(max(at.start - REACH, 0), at.stop + REACH) for at in window.slices)
        return self.move_onto[rows, cols].ravel()

    def sand(self, step: int, window: Window) -> Ints:
        """A cell holds what it began with and all that has landed on it, less what was lifted."""
        moves = self.moves_reaching(window)
        rows, cols, amounts = self.landings(moves[moves <= step])
        rim = 2 * REACH
        side = window.size + 2 * rim
        targets = (rows - window.top + rim) * side + cols - window.left + rim
        landed = np.bincount(targets.ravel(), amounts.ravel(), side * side).astype(np.int32)
        visits = self.move_onto[window.slices]
        lifted = np.where(visits <= step, self.lifted[visits], 0)
        inner = landed.reshape(side, side)[rim:-rim, rim:-rim]
        sand: Ints = self.case.sand[window.slices] + inner - lifted
        return sand

    def boards(self, step: int, phase: str | None = None) -> list[Ints]:
        return [self.sand(step, Window(0, 0, self.case.size))]

    def state(self, step: int) -> dict[str, Any]:
        row, col = self.position(step)
        return {
            "position": [row + 1, col + 1],
            "sand_out": self.sand_out(step),
            "board": self.boards(step)[0].tolist(),
        }
