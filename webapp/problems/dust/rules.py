"""Each second the dust spreads, and then the purifier blows it one cell along two loops."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from ..geometry import Direction, Ints, Shape
from ..running import Phases
from .input import DustCase


@dataclass
class Room:
    shape: Shape
    dust: Ints
    top: int
    """The row of the purifier's upper cell."""
    purifier: Ints
    """1 on its two cells, and 0 elsewhere."""
    seconds_left: int
    destroyed: int = 0


class Spread(NamedTuple):
    shares: Ints
    after: Ints


class Blown(NamedTuple):
    destroyed: int
    after: Ints


def beside(grid: Ints, way: Direction) -> Ints:
    """For each cell, what its neighbour in that direction holds; 0 beyond the wall."""
    (down, right), (rows, cols) = way.delta, grid.shape
    walled = np.zeros((rows + 2, cols + 2), dtype=grid.dtype)
    walled[1:-1, 1:-1] = grid
    return walled[1 + down : 1 + down + rows, 1 + right : 1 + right + cols]


def around(grid: Ints) -> Ints:
    up, down, left, right = (beside(grid, way) for way in Direction)
    return up + down + left + right


def spread(room: Room) -> Ints:
    """All at once, each cell hands a fifth to every neighbour but the purifier."""
    shares = room.dust // 5
    return room.dust - shares * around(1 - room.purifier) + around(shares)


@lru_cache(64)
def loops(shape: Shape, top: int) -> list[Ints]:
    """The wind's two loops, from outlet to inlet, as indexes into the flattened board."""
    cells = np.arange(shape.area).reshape(shape)
    winds = []
    # Each half is seen with the purifier's row first.
    for half in (cells[top::-1], cells[top + 1 :]):
        out, away, back, home = half[0, 1:], half[1:, -1], half[-1, -2::-1], half[-2:0:-1, 0]
        winds.append(np.concatenate([out, away, back, home]))
    return winds


def blow(room: Room, loop: Ints) -> None:
    """Clean air enters at the outlet, and the dust at the inlet is destroyed."""
    carried = room.dust.flat[loop]
    room.dust.flat[loop[0]], room.dust.flat[loop[1:]] = 0, carried[:-1]
    room.destroyed += int(carried[-1])


@dataclass(frozen=True)
class Rules:
    spread: Callable[[Room], Ints] = spread
    blow: Callable[[Room, Ints], None] = blow
    is_over: Callable[[Room], bool] = lambda room: not room.seconds_left
    answer: Callable[[Room], int] = lambda room: int(room.dust.sum())

    def start(self, case: DustCase) -> Room:
        dust, purifier = case.board.clip(0), (case.board < 0).astype(np.int8)
        return Room(case.shape, dust, int(purifier[:, 0].argmax()), purifier, case.seconds)

    def step(self, room: Room) -> Phases:
        room.seconds_left -= 1
        shares, room.dust = room.dust // 5, self.spread(room) * (1 - room.purifier)
        yield "spread", [Spread(shares, room.dust.copy())]
        earlier = room.destroyed
        for loop in loops(room.shape, room.top):
            self.blow(room, loop)
        yield "blow", [Blown(room.destroyed - earlier, room.dust)]
