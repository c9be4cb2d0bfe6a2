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
OPPOSITES = np.array([0, 2, 1, 4, 3])


@dataclass
class Sea:
    """A shark is an index into the arrays, which are in the order of the input."""

    shape: Shape
    row: Ints
    col: Ints
    speed: Ints
    direction: Ints
    size: Ints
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
        return np.ravel_multi_index((self.row, self.col), self.shape)

    @property
    def biggest_met(self) -> Ints:
        """For each shark, the greatest size on its cell."""
        return self.board(self.size).take(self.places)

    @property
    def faces_a_wall(self) -> NDArray[np.bool_]:
        row, col = self.row + DOWNWARD[self.direction], self.col + RIGHTWARD[self.direction]
        return np.isin(row, (-1, self.shape.rows)) | np.isin(col, (-1, self.shape.cols))

    def cell(self, shark: int) -> Cell:
        return Cell(self.row.item(shark), self.col.item(shark))

    def board(self, values: Ints) -> Ints:
        """Each remaining shark's value on its cell. Where several meet, the greatest shows."""
        board, sharks = np.zeros(self.shape.area, dtype=values.dtype), self.remaining
        np.maximum.at(board, self.places[sharks], values[sharks])
        return board.reshape(self.shape)


class Caught(NamedTuple):
    shark: int


class Swum(NamedTuple):
    sharks: Ints
    starts: Ints
    directions: Ints
    """As they set out."""


class Eaten(NamedTuple):
    sharks: Ints
    by: Ints
    """The size that eats each."""


def catch(sea: Sea, sharks: Ints) -> list[Caught]:
    """The angler takes the shark nearest the top of this second's column, if there is one."""
    below = sharks[sea.col[sharks] == sea.second - 1]
    if not below.size:
        return []
    nearest = int(below[sea.row[below].argmin()])
    sea.gone[nearest] = sea.second
    sea.caught += int(sea.size[nearest])
    return [Caught(nearest)]


def reflect(straight_on: Ints, length: int) -> Ints:
    """Where a swim ends if the walls turn it back. Wall to wall and back is 2(L - 1) moves."""
    last = length - 1
    return last - abs(straight_on % (2 * last) - last)


def swim(sea: Sea, sharks: Ints) -> None:
    """Each makes as many moves as its speed, and then faces the way of the last one."""
    lines = (sea.row, sea.shape.rows, DOWNWARD), (sea.col, sea.shape.cols, RIGHTWARD)
    for place, length, deltas in lines:
        moving = sharks[deltas.take(sea.direction[sharks]) * sea.speed[sharks] != 0]
        ahead = deltas.take(sea.direction[moving])
        straight_on = place[moving] + sea.speed[moving] * ahead
        place[moving] = end = reflect(straight_on, length)
        turned = moving[end - reflect(straight_on - ahead, length) != ahead]
        sea.direction[turned] = OPPOSITES.take(sea.direction[turned])


def eat(sea: Sea, sharks: Ints) -> list[Eaten]:
    """Of those on one cell, only the biggest stays."""
    biggest = sea.biggest_met
    eaten = sharks[(sea.size < biggest)[sharks]]
    sea.gone[eaten] = sea.second
    return [Eaten(eaten, biggest[eaten])] if eaten.size else []


@dataclass(frozen=True)
class Rules:
    catch: Callable[[Sea, Ints], list[Caught]] = catch
    swim: Callable[[Sea, Ints], None] = swim
    eat: Callable[[Sea, Ints], list[Eaten]] = eat
    is_over: Callable[[Sea], bool] = lambda sea: sea.second == sea.shape.cols
    answer: Callable[[Sea], int] = lambda sea: sea.caught

    def start(self, case: FishingCase) -> Sea:
        row, col, speed, direction, size = case.sharks.T.copy()
        return Sea(case.shape, row - 1, col - 1, speed, direction, size, gone=np.zeros_like(size))

    def step(self, sea: Sea) -> Phases:
        sea.second += 1
        yield "catch", self.catch(sea, sea.remaining)
        sharks = sea.remaining
        swum = Swum(sharks, sea.places[sharks], sea.direction[sharks])
        self.swim(sea, sharks)
        yield "swim", [swum]
        yield "eat", self.eat(sea, sea.remaining)
