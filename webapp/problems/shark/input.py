"""The sharks' input: N M k, the board, the facings, then four priority rows a shark."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import permutations

import numpy as np

from ...message import say
from ..geometry import Cell, Direction, Ints, Shape, cells_where, neighbours
from ..rows import Rows, spell

SIZES = range(2, 21)
LONGEST_SCENT = 1000

_WORDS = [way.word for way in Direction]
_ORDERS = {order: order for order in permutations(Direction)}


@dataclass(frozen=True)
class Shark:
    cell: Cell
    facing: Direction
    priorities: tuple[tuple[Direction, ...], ...]
    """A row of directions for each facing."""


@dataclass(frozen=True)
class SharkCase:
    size: int
    k: int
    sharks: tuple[Shark, ...]

    @cached_property
    def shape(self) -> Shape:
        return Shape(self.size, self.size)

    @cached_property
    def text(self) -> str:
        board = np.zeros(self.shape, dtype=np.int32)
        for number, shark in enumerate(self.sharks, 1):
            board[shark.cell] = number
        facings = np.array([[shark.facing for shark in self.sharks]])
        priorities = np.array([row for shark in self.sharks for row in shark.priorities])
        header = f"{self.size} {len(self.sharks)} {self.k}\n"
        return header + spell(board) + spell(facings) + spell(priorities)


def boxed_in(cells: list[Cell], size: int) -> int | None:
    """The number of the first shark with no empty cell beside it."""
    taken = set(cells)
    for number, cell in enumerate(cells, 1):
        if taken.issuperset(neighbours(Shape(size, size))[cell].values()):
            return number
    return None


def read(rows: Rows) -> SharkCase:
    size, count, k = rows.header(N=SIZES, M=lambda n: (2, n * n), k=(1, LONGEST_SCENT))
    board = rows.board(size, size, (0, count))
    facings = rows.take(count, say("the line of facings")).tolist()
    for number, facing in enumerate(facings, 1):
        rows.require(say("the facing of shark %(shark)s", shark=number), facing, (1, 4))
    priorities = [tuple(_read_priorities(rows, number)) for number in range(1, count + 1)]
    rows.settle()
    sharks = map(Shark, _cells(rows, board, count), map(Direction, facings), priorities)
    return SharkCase(size, k, tuple(sharks))


def _read_priorities(rows: Rows, shark: int) -> Iterator[tuple[Direction, ...]]:
    for way in _WORDS:
        what = say("the priority row of shark %(shark)s facing %(facing)s", shark=shark, facing=way)
        if order := _ORDERS.get(row := tuple(rows.take(4, what).tolist())):
            yield order
        else:
            facts = {"what": what, "found": " ".join(map(str, row))}
            rows.fault(say("%(what)s is %(found)s, expected each of 1 to 4 once", **facts))


def _cells(rows: Rows, board: Ints, count: int) -> list[Cell]:
    """Each shark must be on the board once, with room to move."""
    found: dict[int, Cell] = {}
    for cell in cells_where(board):
        if (first := found.setdefault(shark := board.item(cell), cell)) != cell:
            reason = say(
                "shark %(shark)s is at both %(first)s and %(second)s, expected once",
                shark=shark,
                first=first,
                second=cell,
            )
            raise rows.refusal(reason, 1 + cell.row)
    if missing := [shark for shark in range(1, count + 1) if shark not in found]:
        reason = say(
            "shark %(shark)s is not on the board, expected each of 1 to %(count)s",
            shark=missing[0],
            count=count,
        )
        raise rows.refusal(reason, len(board))
    cells = [found[shark] for shark in range(1, count + 1)]
    if stuck := boxed_in(cells, len(board)):
        reason = say(
            "shark %(shark)s at %(cell)s has no empty cell beside it, expected at least one",
            shark=stuck,
            cell=found[stuck],
        )
        raise rows.refusal(reason, 1 + found[stuck].row)
    return cells
