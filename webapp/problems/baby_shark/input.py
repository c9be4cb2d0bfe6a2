"""The baby shark's input: N, then N rows of water (0), fish (1 to 6) and one shark (9)."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ...message import say
from ..geometry import Cell, Ints, Shape
from ..rows import InputError, Rows, require_between, spell

SIZES = range(2, 21)
WATER, BIGGEST_FISH, SHARK = 0, 6, 9


@dataclass(frozen=True, eq=False)
class BabyCase:
    board: Ints

    @property
    def shape(self) -> Shape:
        return Shape(*self.board.shape)

    @property
    def home(self) -> Cell:
        return Cell(*divmod(int(self.board.argmax()), len(self.board)))

    @property
    def text(self) -> str:
        return f"{len(self.board)}\n{spell(self.board)}"


def read(rows: Rows) -> BabyCase:
    size = int(rows.take(1, say("the first line"))[0])
    require_between(rows, "N", size, SIZES[0], SIZES[-1])
    board, home = np.zeros((size, size), dtype=np.int8), None
    for row in range(size):
        for col, found in enumerate(rows.take(size, say("row %(row)s", row=row + 1)).tolist()):
            if found != SHARK and not WATER <= found <= BIGGEST_FISH:
                reason = say(
                    "row %(row)s, column %(col)s is %(found)s, expected 0 to 6, or 9 for the shark",
                    row=row + 1,
                    col=col + 1,
                    found=found,
                )
                raise InputError(reason, rows.line)
            if found == SHARK and home:
                places = {"one": home, "other": Cell(row, col)}
                reason = say("the shark (9) is at both %(one)s and %(other)s", **places)
                raise InputError(reason, rows.line)
            board[row, col], home = found, Cell(row, col) if found == SHARK else home
    if not home:
        raise InputError(say("the shark (9) is not on the board"), rows.line)
    return BabyCase(board)


def resembles(lines: Sequence[Ints]) -> bool:
    """A 9 or two stand among numbers that are nearly all water or fish."""
    cells = np.concatenate(lines[: max(lines[0][0], 0) + 1])[1:]
    strays = np.count_nonzero((cells > BIGGEST_FISH) & (cells != SHARK))
    return bool(0 < np.count_nonzero(cells == SHARK) <= 2 and strays <= 1 + len(cells) // 20)
