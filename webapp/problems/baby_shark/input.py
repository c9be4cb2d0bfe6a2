"""The baby shark's input: N, then N rows of water (0), fish (1 to 6) and one shark (9)."""

import numpy as np

from ...message import say
from ..geometry import Cell, cells_where
from ..rows import BoardCase, Rows

SIZES = range(2, 21)
WATER, BIGGEST_FISH, SHARK = 0, 6, 9


class BabyCase(BoardCase):
    @property
    def home(self) -> Cell:
        return self.shape.cell(int(self.board.argmax()))


def read(rows: Rows) -> BabyCase:
    [size] = rows.header(N=SIZES)
    board = []
    for row in range(1, size + 1):
        board.append(line := rows.take(size, say("row %(row)s", row=row)).tolist())
        for col, found in enumerate(line, 1):
            if found != SHARK and not WATER <= found <= BIGGEST_FISH:
                reason = say(
                    "row %(row)s, column %(col)s is %(found)s, expected 0 to 6, or 9 for the shark",
                    row=row,
                    col=col,
                    found=found,
                )
                rows.fault(reason)
    match cells_where(np.equal(board, SHARK)):
        case []:
            raise rows.refusal(say("the shark (9) is not on the board"))
        case [one, other, *_]:
            reason = say("the shark (9) is at both %(one)s and %(other)s", one=one, other=other)
            raise rows.refusal(reason, 1 + other.row)
    rows.settle()
    return BabyCase(np.array(board, dtype=np.int8))
