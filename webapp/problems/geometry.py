"""Cells and directions. Code counts from 0; whatever a person reads counts from 1."""

from enum import IntEnum
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..message import Message, say

Ints = NDArray[np.integer[Any]]
_DELTAS = {1: (-1, 0), 2: (1, 0), 3: (0, -1), 4: (0, 1)}


class Direction(IntEnum):
    UP = 1
    DOWN = 2
    LEFT = 3
    RIGHT = 4

    @property
    def delta(self) -> tuple[int, int]:
        return _DELTAS[self]

    @property
    def opposite(self) -> "Direction":
        return Direction(self + 1 if self % 2 else self - 1)

    @property
    def arrow(self) -> str:
        return "↑↓←→"[self - 1]

    @property
    def word(self) -> Message:
        return (say("up"), say("down"), say("left"), say("right"))[self - 1]


class Cell(NamedTuple):
    row: int
    col: int

    def toward(self, direction: Direction, ahead: int = 1, aside: int = 0) -> "Cell":
        """The cell `ahead` in front and `aside` to the left of someone facing `direction`."""
        down, right = direction.delta
        return Cell(
            self.row + ahead * down - aside * right, self.col + ahead * right + aside * down
        )

    def inside(self, size: int) -> bool:
        return 0 <= self.row < size and 0 <= self.col < size

    def label(self, origin: int = 1) -> str:
        return f"({self.row + origin},{self.col + origin})"

    def __str__(self) -> str:
        return self.label()


class Window(NamedTuple):
    """A square part of a board."""

    top: int
    left: int
    size: int

    @classmethod
    def around(cls, centre: Cell, size: int, board_size: int) -> "Window":
        size = min(size, board_size)
        top, left = (min(max(at - size // 2, 0), board_size - size) for at in centre)
        return cls(top, left, size)

    @property
    def rows(self) -> range:
        return range(self.top, self.top + self.size)

    @property
    def cols(self) -> range:
        return range(self.left, self.left + self.size)

    @property
    def slices(self) -> tuple[slice, slice]:
        return slice(self.top, self.top + self.size), slice(self.left, self.left + self.size)

    def holds(self, cell: Cell) -> bool:
        return cell.row in self.rows and cell.col in self.cols
