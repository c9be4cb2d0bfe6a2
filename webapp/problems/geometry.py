"""Cells and directions. Code counts from 0; whatever a person reads counts from 1."""

from enum import IntEnum
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ..message import Message, say

Ints = NDArray[np.integer[Any]]
Values = NDArray[np.integer[Any] | np.floating[Any]]
"""Whole numbers, unless a wrong program has kept fractions."""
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

    def label(self, origin: int = 1) -> str:
        return f"({self.row + origin},{self.col + origin})"

    def __str__(self) -> str:
        return self.label()


def cells_where(mask: ArrayLike) -> list[Cell]:
    """Row by row."""
    return [Cell(row, col) for row, col in np.argwhere(mask).tolist()]


class Shape(NamedTuple):
    rows: int
    cols: int

    @property
    def area(self) -> int:
        return self.rows * self.cols

    def holds(self, cell: Cell) -> bool:
        return 0 <= cell.row < self.rows and 0 <= cell.col < self.cols

    def cell(self, index: int) -> Cell:
        """From an index into the flattened board."""
        return Cell(*divmod(int(index), self.cols))

    def cells(self) -> list[Cell]:
        return [Cell(row, col) for row in range(self.rows) for col in range(self.cols)]

    def __str__(self) -> str:
        return f"{self.rows}×{self.cols}"


@lru_cache(32)
def neighbours(shape: Shape) -> dict[Cell, dict[Direction, Cell]]:
    """For each cell, the cells beside it that are on the board."""
    return {
        cell: {way: cell.toward(way) for way in Direction if shape.holds(cell.toward(way))}
        for cell in shape.cells()
    }


class Window(NamedTuple):
    """A part of a board."""

    top: int
    left: int
    height: int
    width: int

    @classmethod
    def around(cls, centre: Cell, side: int, board: Shape) -> "Window":
        height, width = min(side, board.rows), min(side, board.cols)
        top = min(max(centre.row - height // 2, 0), board.rows - height)
        left = min(max(centre.col - width // 2, 0), board.cols - width)
        return cls(top, left, height, width)

    @property
    def rows(self) -> range:
        return range(self.top, self.top + self.height)

    @property
    def cols(self) -> range:
        return range(self.left, self.left + self.width)

    @property
    def slices(self) -> tuple[slice, slice]:
        return slice(self.top, self.top + self.height), slice(self.left, self.left + self.width)

    def cells(self) -> list[Cell]:
        return [Cell(row, col) for row in self.rows for col in self.cols]

    def within(self, cell: Cell) -> Cell:
        """As counted from the window's own corner."""
        return Cell(cell.row - self.top, cell.col - self.left)

    def holds(self, cell: Cell) -> bool:
        return 0 <= cell.row - self.top < self.height and 0 <= cell.col - self.left < self.width
