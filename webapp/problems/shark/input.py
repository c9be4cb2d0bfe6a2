"""The sharks' input: N M k, the board, the facings, then four priority rows a shark."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import permutations

import numpy as np

from ...message import Message, say
from ..geometry import Cell, Direction, Ints, Shape, neighbours
from ..rows import InputError, Rows, require_between, spell, take_board_row

SIZES = range(2, 21)
LONGEST_SCENT = 1000

Priorities = tuple[tuple[Direction, ...], ...]


@dataclass(frozen=True)
class Shark:
    cell: Cell
    facing: Direction
    priorities: Priorities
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
    size, count, k = rows.take(3, say("the first line")).tolist()
    require_between(rows, "N", size, SIZES[0], SIZES[-1])
    require_between(rows, "M", count, 2, size * size)
    require_between(rows, "k", k, 1, LONGEST_SCENT)
    cells = _read_board(rows, size, count)
    facings = rows.take(count, say("the line of facings")).tolist()
    for number, facing in enumerate(facings, 1):
        require_between(rows, say("the facing of shark %(shark)s", shark=number), facing, 1, 4)
    sharks = [
        Shark(
            cell, Direction(facing), tuple(_read_priorities(rows, number, way) for way in _FACINGS)
        )
        for number, (cell, facing) in enumerate(zip(cells, facings, strict=True), 1)
    ]
    return SharkCase(size, k, tuple(sharks))


_FACINGS = [way.word for way in Direction]
_ORDERS = {order: order for order in permutations(Direction)}


def _read_board(rows: Rows, size: int, count: int) -> list[Cell]:
    found: dict[int, Cell] = {}
    lines = []
    for row in range(size):
        for col, number in enumerate(take_board_row(rows, row, size, 0, count).tolist()):
            if number in found:
                reason = say(
                    "shark %(shark)s is at both %(first)s and %(second)s, expected once",
                    shark=number,
                    first=found[number],
                    second=Cell(row, col),
                )
                raise InputError(reason, rows.line)
            if number:
                found[number] = Cell(row, col)
        lines.append(rows.line)
    if missing := [number for number in range(1, count + 1) if number not in found]:
        reason = say(
            "shark %(shark)s is not on the board, expected each of 1 to %(count)s",
            shark=missing[0],
            count=count,
        )
        raise InputError(reason, rows.line)
    cells = [found[number] for number in range(1, count + 1)]
    if stuck := boxed_in(cells, size):
        reason = say(
            "shark %(shark)s at %(cell)s has no empty cell beside it, expected at least one",
            shark=stuck,
            cell=found[stuck],
        )
        raise InputError(reason, lines[found[stuck].row])
    return cells


def _read_priorities(rows: Rows, number: int, facing: Message) -> tuple[Direction, ...]:
    what = say("the priority row of shark %(shark)s facing %(facing)s", shark=number, facing=facing)
    row = tuple(rows.take(4, what).tolist())
    if row not in _ORDERS:
        reason = say(
            "%(what)s is %(found)s, expected each of 1 to 4 once",
            what=what,
            found=" ".join(map(str, row)),
        )
        raise InputError(reason, rows.line)
    return _ORDERS[row]


def resembles(lines: Sequence[Ints]) -> bool:
    """There are priority rows."""
    return sum(len(line) == 4 and set(line.tolist()) == set(Direction) for line in lines) > 1
