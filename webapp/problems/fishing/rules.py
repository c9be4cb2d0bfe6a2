"""Each second the angler catches a shark in the next column; the rest swim, and eat each other."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..geometry import Cell, Direction, Ints, Shape
from ..running import Phases
from .input import FishingCase

WAYS = {1: Direction.UP, 2: Direction.DOWN, 3: Direction.RIGHT, 4: Direction.LEFT}
"""As this input numbers them: right comes before left."""
DOWNWARD, RIGHTWARD = np.array([(0, 0), *(way.delta for way in WAYS.values())], dtype=np.int16).T
OPPOSITES = np.array([0, 2, 1, 4, 3], dtype=np.int16)


@dataclass
class Sea:
    """A shark is an index into the arrays, which are in the order of the input."""

    shape: Shape
    row: Ints
    col: Ints
    speed: Ints
    direction: Ints
    size: Ints
    smallest_first: Ints
    """All the sharks, in order of size."""
    gone: Ints
    """The second in which each was caught or eaten, or 0 while it remains."""
    second: int = 0
    caught: int = 0

    @property
    def remaining(self) -> Ints:
        return np.flatnonzero(self.gone == 0)

    @property
    def places(self) -> Ints:
        """Each shark's cell, as an index into the flattened board."""
        return self.row * self.shape.cols + self.col

    @property
    def numbers(self) -> Ints:
        return np.arange(1, len(self.size) + 1)

    @property
    def lengths(self) -> Ints:
        """L for each shark: R or C, whichever it swims along."""
        return np.where(DOWNWARD.take(self.direction), *self.shape)

    @property
    def faces_a_wall(self) -> NDArray[np.bool_]:
        row = self.row + DOWNWARD.take(self.direction)
        col = self.col + RIGHTWARD.take(self.direction)
        return np.isin(row, (-1, self.shape.rows)) | np.isin(col, (-1, self.shape.cols))

    def cell(self, shark: int) -> Cell:
        return Cell(self.row.item(shark), self.col.item(shark))

    def board(self, values: Ints) -> Ints:
        """Each remaining shark's value on its cell. Where several meet, the biggest's shows."""
        sharks = self.smallest_first.compress(self.gone.take(self.smallest_first) == 0)
        board = np.zeros(self.shape.area, dtype=values.dtype)
        board.put(self.places.take(sharks), values.take(sharks))
        return board.reshape(self.shape)


class Caught(NamedTuple):
    shark: int


class Swum(NamedTuple):
    sharks: Ints
    starts: Ints
    ends: Ints
    has_turns: bool
    """Whether any faces the other way now."""


class Eaten(NamedTuple):
    sharks: Ints
    by: Ints
    """The size that eats each."""


def catch(sea: Sea) -> list[Caught]:
    """The angler takes the shark nearest the top of this second's column, if there is one."""
    for number in sea.board(sea.numbers)[:, sea.second - 1].tolist():
        if number:
            sea.gone[number - 1] = sea.second
            sea.caught += sea.size.item(number - 1)
            return [Caught(number - 1)]
    return []


def bounce(
    start: Ints | int, ahead: Ints | int, moves: Ints, length: int
) -> tuple[Ints, NDArray[np.bool_]]:
    """Where so many moves along a line end, and whether the last one is made the other way."""
    last = length - 1
    # Wall to wall and back is 2(L - 1) moves, and the second half of them lead back.
    straight_on = (start + ahead * moves) % (2 * last)
    end, before = (abs(last - abs(at - last)) for at in (straight_on, straight_on - ahead))
    return end, (moves > 0) & (end - before != ahead)


def swim(sea: Sea, sharks: Ints | int) -> None:
    """Each makes as many moves as its speed, and then faces the way of the last one."""
    row, col = sea.row[sharks], sea.col[sharks]
    speed, facing = sea.speed[sharks], sea.direction[sharks]
    down, right = DOWNWARD.take(facing), RIGHTWARD.take(facing)
    sea.row[sharks], turns_in_column = bounce(row, down, speed, sea.shape.rows)
    sea.col[sharks], turns_in_row = bounce(col, right, speed, sea.shape.cols)
    sea.direction[sharks] = np.where(turns_in_column | turns_in_row, OPPOSITES.take(facing), facing)


def eat(sea: Sea) -> list[Eaten]:
    """Of those on one cell, only the biggest stays."""
    biggest = sea.board(sea.size).take(sea.places)
    eaten = np.flatnonzero((sea.size < biggest) & (sea.gone == 0))
    sea.gone[eaten] = sea.second
    return [Eaten(eaten, biggest[eaten])] if eaten.size else []


@dataclass(frozen=True)
class Rules:
    swim: Callable[[Sea, Ints], None] = swim
    eat: Callable[[Sea], list[Eaten]] = eat
    is_over: Callable[[Sea], bool] = lambda sea: sea.second == sea.shape.cols
    answer: Callable[[Sea], int] = lambda sea: sea.caught

    def start(self, case: FishingCase) -> Sea:
        row, col, speed, direction, size = case.sharks.T.copy()
        by_size, gone = size.argsort().astype(np.int16), np.zeros_like(size)
        return Sea(case.shape, row - 1, col - 1, speed, direction, size, by_size, gone)

    def step(self, sea: Sea) -> Phases:
        sea.second += 1
        yield "catch", catch(sea)
        sharks, starts, facings = sea.remaining, sea.places, sea.direction.copy()
        self.swim(sea, sharks)
        has_turns = not np.array_equal(sea.direction, facings)
        yield "swim", [Swum(sharks, starts[sharks], sea.places[sharks], has_turns)]
        yield "eat", self.eat(sea)
