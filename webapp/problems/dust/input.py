"""Dust's input: R C T, then R rows of dust, with -1 on the purifier's two cells."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ...message import say
from ..geometry import Cell, Ints, Shape
from ..rows import InputError, Rows, require_between, spell, take_board_row

SIZES = range(6, 51)
MOST_SECONDS = MOST_DUST = 1000


@dataclass(frozen=True, eq=False)
class DustCase:
    board: Ints
    seconds: int

    @property
    def shape(self) -> Shape:
        return Shape(*self.board.shape)

    @property
    def text(self) -> str:
        return f"{self.shape.rows} {self.shape.cols} {self.seconds}\n{spell(self.board)}"


def read(rows: Rows) -> DustCase:
    height, width, seconds = rows.take(3, say("the first line")).tolist()
    require_between(rows, "R", height, SIZES[0], SIZES[-1])
    require_between(rows, "C", width, SIZES[0], SIZES[-1])
    require_between(rows, "T", seconds, 1, MOST_SECONDS)
    board = np.array([take_board_row(rows, row, width, -1, MOST_DUST) for row in range(height)])
    found = [Cell(*cell) for cell in np.argwhere(board < 0).tolist()]
    if found not in [[Cell(top, 0), Cell(top + 1, 0)] for top in range(2, height - 3)]:
        reason = say(
            "the cells with -1 are [%(found)s], expected two that touch in column 1, "
            "within rows 3 to %(last)s",
            found=found[:4],
            last=height - 2,
        )
        raise InputError(reason, rows.line)
    return DustCase(board.astype(np.int16), seconds)


def resembles(lines: Sequence[Ints]) -> bool:
    """The purifier's -1 opens two rows."""
    return sum(line[0] == -1 for line in lines[1 : max(lines[0][0], 0) + 1]) > 1
