"""Fishing's input: R C M, then a line `r c s d z` for each shark."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ...message import say
from ..geometry import Cell, Ints, Shape
from ..rows import InputError, Rows, require_between, spell

SIZES = range(2, 101)
FASTEST, BIGGEST = 1000, 10_000


@dataclass(frozen=True, eq=False)
class FishingCase:
    shape: Shape
    sharks: Ints
    """A row for each, as in the input: row, column, speed, direction and size."""

    @cached_property
    def text(self) -> str:
        return f"{self.shape.rows} {self.shape.cols} {len(self.sharks)}\n{spell(self.sharks)}"


def read(rows: Rows) -> FishingCase:
    height, width, count = rows.take(3, say("the first line")).tolist()
    require_between(rows, "R", height, SIZES[0], SIZES[-1])
    require_between(rows, "C", width, SIZES[0], SIZES[-1])
    require_between(rows, "M", count, 0, height * width)
    sharks = np.zeros((count, 5), dtype=np.int16)
    cells, sizes = set[tuple[int, int]](), set[int]()
    what = say("a shark's line (r c s d z)")
    for shark in range(count):
        row, col, speed, direction, size = line = rows.take(5, what).tolist()
        require_between(rows, "r", row, 1, height)
        require_between(rows, "c", col, 1, width)
        require_between(rows, "s", speed, 0, FASTEST)
        require_between(rows, "d", direction, 1, 4)
        require_between(rows, "z", size, 1, BIGGEST)
        if (row, col) in cells:
            cell = Cell(row - 1, col - 1)
            reason = say("a second shark is on %(cell)s, expected one at most", cell=cell)
            raise InputError(reason, rows.line)
        if size in sizes:
            reason = say("a second shark has size %(size)s, expected all to differ", size=size)
            raise InputError(reason, rows.line)
        cells.add((row, col))
        sizes.add(size)
        sharks[shark] = line
    return FishingCase(Shape(height, width), sharks)


def resembles(lines: Sequence[Ints]) -> bool:
    """Lines of five follow, where they cannot be the rows of a board."""
    return 5 not in lines[0][:2] and any(len(line) == 5 for line in lines[1:3])
