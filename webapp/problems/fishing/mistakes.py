"""The mistakes people make in fishing. Each replaces a function of the rules."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import numpy as np

from ...message import say
from ..contract import Mistake
from ..geometry import Cell, Ints
from .rules import OPPOSITES, Rules, Sea, swim

_Order = Callable[[Sea, Ints], list[int]]
_Grid = dict[Cell, int]


def _as_listed(sea: Sea, sharks: Ints) -> list[int]:
    return list(sharks.tolist())


def _row_by_row(sea: Sea, sharks: Ints) -> list[int]:
    return sorted(sharks.tolist(), key=sea.cell)


def _land(sea: Sea, grid: _Grid, shark: int) -> None:
    cell = sea.cell(shark)
    if (holder := grid.setdefault(cell, shark)) != shark:
        loser, grid[cell] = sorted([holder, shark], key=sea.size.item)
        sea.gone[loser] = sea.second


def _eat_too_soon(order: _Order, sea: Sea, sharks: Ints) -> None:
    grid = {sea.cell(shark): shark for shark in order(sea, sharks)}
    swim(sea, sharks)
    for start, shark in list(grid.items()):
        if not sea.gone[shark]:
            del grid[start]
            _land(sea, grid, shark)


def _swim_twice(sea: Sea, sharks: Ints) -> None:
    grid = {sea.cell(shark): shark for shark in sharks.tolist()}
    for cell in filter(grid.__contains__, sea.shape.cells()):
        shark = grid.pop(cell)
        swim(sea, shark)
        _land(sea, grid, shark)


def _stay_in_the_list(sea: Sea, sharks: Ints) -> None:
    swim(sea, sharks)
    biggest: dict[Cell, int] = {}
    for shark, size in zip(sharks.tolist(), sea.size[sharks].tolist(), strict=True):
        if biggest.get(cell := sea.cell(shark), 0) > size:
            sea.gone[shark] = sea.second
        else:
            biggest[cell] = size


def _ignore_size(order: _Order, winner: int, sea: Sea, sharks: Ints) -> None:
    queue, arrivals = order(sea, sharks), dict[Cell, list[int]]()
    swim(sea, sharks)
    for shark in queue:
        arrivals.setdefault(sea.cell(shark), []).append(shark)
    sea.gone[sharks] = sea.second
    sea.gone[[each[winner] for each in arrivals.values()]] = 0


def _swap(pair: tuple[int, int], sea: Sea, sharks: Ints) -> None:
    misread = np.isin(sea.direction, pair)
    sea.direction[misread] = OPPOSITES[sea.direction[misread]]
    swim(sea, sharks)
    sea.direction[misread] = OPPOSITES[sea.direction[misread]]


def _forget_turns(sea: Sea, sharks: Ints) -> None:
    swim(replace(sea, direction=sea.direction.copy()), sharks)


def _reducing_by(period: Callable[[Sea], Ints]) -> Rules:
    return Rules(swim=lambda sea, sharks: swim(replace(sea, speed=sea.speed % period(sea)), sharks))


MISTAKES = (
    Mistake(
        "eats_too_soon",
        say("A shark fights one that has yet to swim"),
        say("Put the sharks on a fresh grid as they arrive, so that only arrivals meet."),
        [Rules(swim=partial(_eat_too_soon, order)) for order in (_row_by_row, _as_listed)],
        by_cell=True,
    ),
    Mistake(
        "swims_twice",
        say("A shark swims twice in one second"),
        say("Write into a fresh grid: on the one being scanned, a shark is found again."),
        [Rules(swim=_swim_twice)],
        by_cell=True,
    ),
    Mistake(
        "turn_forgotten",
        say("A turn is forgotten"),
        say("Store the direction in which a shark ends, along with its new cell."),
        [Rules(swim=_forget_turns)],
    ),
    Mistake(
        "up_down_swapped",
        say("Up and down are swapped"),
        say("Direction 1 is up, towards row 1, and 2 is down."),
        [Rules(swim=partial(_swap, (1, 2)))],
    ),
    Mistake(
        "eaten_but_alive",
        say("An eaten shark comes back"),
        say("When a bigger shark arrives, take the one that it replaces out of the list too."),
        [Rules(swim=_stay_in_the_list, eat=lambda sea: [])],
        by_cell=True,
    ),
    Mistake(
        "wrong_period",
        say("Speed is reduced by the wrong period"),
        say("Take s mod 2(R - 1) for up and down, and s mod 2(C - 1) for right and left."),
        [
            _reducing_by(lambda sea: 2 * sea.lengths),
            _reducing_by(lambda sea: sea.lengths - 1),
            _reducing_by(lambda sea: 2 * (sum(sea.shape) - sea.lengths - 1)),
        ],
    ),
    Mistake(
        "size_ignored",
        say("The order of arrival decides who stays"),
        say("Compare sizes when a cell is already taken, and keep only the biggest."),
        [
            Rules(swim=partial(_ignore_size, order, winner))
            for winner in (-1, 0)
            for order in (_as_listed, _row_by_row)
        ],
        by_cell=True,
    ),
    Mistake(
        "left_right_swapped",
        say("Left and right are swapped"),
        say("In this problem direction 3 is right, and 4 is left."),
        [Rules(swim=partial(_swap, (3, 4)))],
    ),
)
