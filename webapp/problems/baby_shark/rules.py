"""The shark swims to the nearest smaller fish, eats it and may grow, until none is in reach."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ..geometry import Cell, Direction, Ints, neighbours
from ..running import Phases
from .input import WATER, BabyCase


@dataclass
class Tank:
    case: BabyCase
    fish: Ints
    shark: Cell
    size: int = 2
    eaten: int = 0
    """Since it last grew."""
    clock: int = 0


class Nearest(NamedTuple):
    distance: int
    prey: list[Cell]


class Meal(NamedTuple):
    cell: Cell


class Grown(NamedTuple):
    size: int


def can_cross(tank: Tank, cell: Cell) -> bool:
    return tank.fish.item(cell) <= tank.size


def is_prey(tank: Tank, cell: Cell) -> bool:
    return WATER < tank.fish.item(cell) < tank.size


def grow(tank: Tank) -> None:
    tank.eaten += 1
    if tank.eaten == tank.size:
        tank.size, tank.eaten = tank.size + 1, 0


@dataclass(frozen=True)
class Rules:
    starting_cell: int = WATER
    ways: Sequence[Direction] = tuple(Direction)
    can_cross: Callable[[Tank, Cell], bool] = can_cross
    choose: Callable[[list[Cell]], Cell] = min
    """Cells compare by row, then by column."""
    grow: Callable[[Tank], None] = grow
    stops: Callable[[Tank], bool] = lambda tank: False
    """Only a mistake stops with prey in reach."""
    answer: Callable[[Tank], int] = lambda tank: tank.clock

    def start(self, case: BabyCase) -> Tank:
        tank = Tank(case, case.board.copy(), case.home)
        tank.fish[tank.shark] = self.starting_cell
        return tank

    def is_over(self, tank: Tank) -> bool:
        return self.stops(tank) or not self.search(tank).prey

    def step(self, tank: Tank) -> Phases:
        nearest = self.search(tank)
        yield "search", [nearest]
        cell = self.choose(nearest.prey)
        yield "choose", [Meal(cell)]
        tank.shark, tank.fish[cell] = cell, WATER
        tank.clock += nearest.distance
        yield "eat", []
        size = tank.size
        self.grow(tank)
        yield "grow", [Grown(tank.size)] if tank.size > size else []

    def search(self, tank: Tank) -> Nearest:
        for distance, ring in enumerate(self.rings(tank)):
            if prey := [cell for cell in ring if is_prey(tank, cell)]:
                return Nearest(distance, prey)
        return Nearest(0, [])

    def rings(self, tank: Tank) -> Iterator[list[Cell]]:
        """The cells that are 0, 1, 2, ... moves from the shark."""
        sides = neighbours(tank.case.shape)
        ring, seen = [tank.shark], {tank.shark}
        while ring:
            yield ring
            inner, ring = ring, []
            for cell in inner:
                for near in map(sides[cell].get, self.ways):
                    if near and near not in seen and self.can_cross(tank, near):
                        seen.add(near)
                        ring.append(near)

    def distances(self, tank: Tank) -> dict[Cell, int]:
        return {cell: far for far, ring in enumerate(self.rings(tank)) for cell in ring}

    def out_of_reach(self, tank: Tank) -> list[Cell]:
        """Fish small enough to eat that bigger ones cut off."""
        reached = self.distances(tank)
        return [at for at in tank.case.shape.cells() if is_prey(tank, at) and at not in reached]
