"""Ways to make an input simpler, the boldest first. The problem's reader says which are valid."""

from collections.abc import Iterator
from itertools import product

import numpy as np

from .geometry import Ints, Shape, Window


def smaller(number: int, allowed: range) -> list[int]:
    """The least two, one about half way, and the next one down."""
    below = allowed[: allowed.index(number)]
    return sorted({*below[:2], below[len(below) // 2], below[-1]}) if below else []


def portions(count: int) -> Iterator[Ints]:
    """Indexes of things to take away: halves, then ever smaller parts, down to single ones."""
    parts = 2
    while parts < 4 * count:
        yield from np.array_split(np.arange(count), min(parts, count))
        parts *= 4


def crops(board: Shape, sizes: range, *, square: bool) -> Iterator[Window]:
    """Smaller boards, cut from the middle and from each corner."""
    shapes = [Shape(rows, rows if square else board.cols) for rows in smaller(board.rows, sizes)]
    shapes += [Shape(board.rows, cols) for cols in smaller(board.cols, sizes) if not square]
    for rows, cols in sorted(shapes, key=lambda shape: shape.area):
        down, right = board.rows - rows, board.cols - cols
        for top, left in dict.fromkeys([(down // 2, right // 2), *product((0, down), (0, right))]):
            yield Window(top, left, rows, cols)


def simpler_boards(board: Ints, sizes: range, *, square: bool) -> Iterator[Ints]:
    """A board of amounts cut down, then with cells emptied, then with rounder numbers."""
    for window in crops(Shape(*board.shape), sizes, square=square):
        yield board[window.slices]
    filled = np.flatnonzero(board > 0)
    for portion in portions(len(filled)):
        yield _with(board, filled[portion], 0)
    for cell in filled.tolist():
        amount = board.item(cell)
        for less in sorted({1, 10, 100, amount // 2, amount // 100 * 100, amount // 10 * 10}):
            if 0 < less < amount:
                yield _with(board, cell, less)


def _with(board: Ints, cells: Ints | int, amount: int) -> Ints:
    changed = board.copy()
    changed.flat[cells] = amount
    return changed
