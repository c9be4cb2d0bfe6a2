"""The tornado spirals out from the centre. A move from x onto y scatters all of y's sand."""

from collections.abc import Callable
from dataclasses import dataclass
from math import isqrt
from typing import Any, NamedTuple

import numpy as np

from ..geometry import Cell, Direction, Ints, Values
from ..running import Phases
from .input import TornadoCase


class Share(NamedTuple):
    """Where a part of y's sand lands, as seen from y by the moving tornado."""

    ahead: int
    aside: int
    percent: int | None

    @property
    def label(self) -> str:
        return "α" if self.percent is None else f"{self.percent}%"


SHARES = (
    *(Share(-1, side, 1) for side in (-1, 1)),
    *(Share(0, side, 2) for side in (-2, 2)),
    *(Share(0, side, 7) for side in (-1, 1)),
    *(Share(1, side, 10) for side in (-1, 1)),
    Share(2, 0, 5),
    Share(1, 0, None),
)
REACH = 2
"""No share lands further than this from y."""
TURNS = (Direction.LEFT, Direction.DOWN, Direction.RIGHT, Direction.UP)


@dataclass
class Desert:
    sand: Values
    lifted: Values
    """What was taken from each cell."""
    order: Ints
    """Each visited cell's place in the spiral, from 1."""
    y: Cell
    step: int = 0
    out: int = 0


class Delivery(NamedTuple):
    share: Share
    amount: int
    target: Cell
    lost: bool


class Move(NamedTuple):
    x: Cell
    y: Cell
    heading: Direction
    turned: bool
    lifted: int
    deliveries: list[Delivery]

    @property
    def lost(self) -> int:
        return sum(delivery.amount for delivery in self.deliveries if delivery.lost)


def heading(step: int) -> Direction:
    """Legs are 1, 1, 2, 2, 3, 3, ... cells long, so the nth begins with move n²//4 + 1."""
    return TURNS[(isqrt(4 * step - 3) - 1) % 4]


def start(case: TornadoCase) -> Desert:
    lifted, order = np.zeros_like(case.board), np.zeros_like(case.board)
    order[case.centre] = 1
    return Desert(case.board.copy(), lifted, order, case.centre)


def lift(desert: Desert) -> int:
    amount: int = desert.sand[desert.y].item()
    desert.lifted[desert.y], desert.sand[desert.y] = amount, 0
    return amount


def floored(amount: int, percent: int) -> int:
    return amount * percent // 100


def split(amount: int, part: Callable[[int, int], Any] = floored) -> list[int]:
    """What each of SHARES gets. α takes what the nine leave, wherever those land."""
    parts = [part(amount, share.percent) for share in SHARES if share.percent]
    return [*parts, amount - sum(parts)]


def aim(desert: Desert, share: Share, way: Direction) -> Cell:
    return desert.y.toward(way, share.ahead, share.aside)


def drop(desert: Desert, deliveries: list[Delivery]) -> None:
    for _, amount, target, lost in deliveries:
        if lost:
            desert.out += amount
        else:
            desert.sand[target] += amount


@dataclass(frozen=True)
class Rules:
    start: Callable[[TornadoCase], Desert] = start
    lift: Callable[[Desert], int] = lift
    split: Callable[[int], list[int]] = split
    aim: Callable[[Desert, Share, Direction], Cell] = aim
    drop: Callable[[Desert, list[Delivery]], None] = drop
    is_over: Callable[[Desert], bool] = lambda desert: desert.y == (0, 0)
    answer: Callable[[Desert], int] = lambda desert: desert.out

    def step(self, desert: Desert) -> Phases:
        desert.step += 1
        x, way, size = desert.y, heading(desert.step), len(desert.sand)
        desert.y = x.toward(way)
        desert.order[desert.y] = desert.step + 1
        lifted, deliveries = self.lift(desert), []
        for share, amount in zip(SHARES, self.split(lifted), strict=True):
            row, col = target = self.aim(desert, share, way)
            lands = 0 <= row < size and 0 <= col < size
            deliveries.append(Delivery(share, amount, target, lost=not lands))
        self.drop(desert, deliveries)
        turned = way != heading(max(desert.step - 1, 1))
        yield None, [Move(x, desert.y, way, turned, lifted, deliveries)]
