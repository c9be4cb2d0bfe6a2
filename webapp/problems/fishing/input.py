"""Fishing's input: R C M, then a line `r c s d z` for each shark."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ...message import say
from ..geometry import Cell, Ints, Shape
from ..rows import Rows, spell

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
    height, width, count = rows.header(R=SIZES, C=SIZES, M=lambda r, c: (0, r * c))
    bounds = (1, height), (1, width), (0, FASTEST), (1, 4), (1, BIGGEST)
    what = say("a shark's line (r c s d z)")
    sharks, cells, sizes = [], set[Cell](), set[int]()
    for _ in range(count):
        sharks.append(line := rows.take(5, what).tolist())
        for name, found, allowed in zip("rcsdz", line, bounds, strict=True):
            rows.require(name, found, allowed)
        if (cell := Cell(line[0] - 1, line[1] - 1)) in cells:
            rows.fault(say("a second shark is on %(cell)s, expected one at most", cell=cell))
        if (size := line[4]) in sizes:
            rows.fault(say("a second shark has size %(size)s, expected all to differ", size=size))
        cells.add(cell)
        sizes.add(size)
    rows.settle()
    return FishingCase(Shape(height, width), np.array(sharks, dtype=np.int16).reshape(-1, 5))
