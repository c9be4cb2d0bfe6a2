"""The tornado's input: N, then N rows of sand."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ...message import say
from ..geometry import Cell, Ints, Shape
from ..rows import InputError, Rows, require_between, spell, take_board_row

SIZES = range(3, 500, 2)
MOST_SAND = 1000


@dataclass(frozen=True, eq=False)
class TornadoCase:
    sand: Ints

    @property
    def size(self) -> int:
        return len(self.sand)

    @property
    def shape(self) -> Shape:
        return Shape(self.size, self.size)

    @property
    def centre(self) -> Cell:
        return Cell(self.size // 2, self.size // 2)

    @cached_property
    def peak(self) -> int:
        return int(self.sand.max())

    @cached_property
    def total(self) -> int:
        return int(self.sand.sum())

    @cached_property
    def text(self) -> str:
        return f"{self.size}\n{spell(self.sand)}"


def read(rows: Rows) -> TornadoCase:
    size = int(rows.take(1, say("the first line"))[0])
    require_between(rows, "N", size, SIZES[0], SIZES[-1])
    if size not in SIZES:
        raise InputError(say("N is %(found)s, expected an odd number", found=size), rows.line)
    sand = np.empty((size, size), dtype=np.int32)
    for row in range(size):
        sand[row] = take_board_row(rows, row, size, 0, MOST_SAND)
        if row == size // 2 and (centre := sand[row, row]):
            raise InputError(say("the centre is %(found)s, expected 0", found=centre), rows.line)
    return TornadoCase(sand)


def resembles(lines: Sequence[Ints]) -> bool:
    """A good part of the board is heaps of more than one digit."""
    cells = np.concatenate(lines[: max(lines[0][0], 0) + 1])[1:]
    return bool(5 * np.count_nonzero(cells > 9) > len(cells))
