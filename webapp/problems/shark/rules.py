"""Each second the sharks move, evict each other, and lay fresh scent over the scent that fades."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from ..geometry import Cell, Direction, Ints, neighbours
from ..running import Phases
from .input import SharkCase

LAST_SECOND = 1000
NO_ANSWER = -1


class Option(NamedTuple):
    """What a shark finds in one direction."""

    direction: Direction
    cell: Cell | None = None
    """None at the wall."""
    owner: int = 0
    """0 where there is no scent."""
    left: int = 0


class Decision(NamedTuple):
    shark: int
    start: Cell
    facing: Direction
    options: list[Option]
    """In the order of the priority row."""
    taken: Option


class Eviction(NamedTuple):
    step: int
    shark: int
    by: int
    cell: Cell


class Faded(NamedTuple):
    cells: int


@dataclass
class Sea:
    case: SharkCase
    last_second: int
    at: dict[int, Cell]
    """The remaining sharks, in order."""
    facing: dict[int, Direction]
    owner: Ints
    """Who last laid scent on each cell. The scent is there only while `left` is above 0."""
    left: Ints
    second: int = 0
    """How many Fades there have been."""
    evictions: list[Eviction] = field(default_factory=list)


def smell(sea: Sea, shark: int, cell: Cell) -> int:
    return sea.owner.item(cell) if sea.left.item(cell) > 0 else 0


def choose(shark: int, facing: Direction, options: list[Option]) -> Option:
    """The first free cell, or else the first own scent. Only a mistake can leave it neither."""
    for wanted in (0, shark):
        for option in options:
            if option.cell and option.owner == wanted:
                return option
    return Option(facing)


def evict(sea: Sea, rank: Callable[[int], int] | None = None) -> list[Eviction]:
    """Where several share a cell, the lowest number stays."""
    holders: dict[Cell, int] = {}
    evictions = []
    for shark in sorted(sea.at, key=rank):
        if holders.setdefault(cell := sea.at[shark], shark) != shark:
            evictions.append(Eviction(sea.second + 1, shark, holders[cell], cell))
            del sea.at[shark]
    sea.evictions += evictions
    return evictions


def fade(sea: Sea) -> Faded:
    sea.second += 1
    sea.left -= 1
    return Faded(int(np.count_nonzero(sea.left == 0)))


@dataclass(frozen=True)
class Rules:
    last_second: int = LAST_SECOND
    lays_at_the_start: bool = True
    movers: Callable[[Sea], Iterable[int]] = lambda sea: sea.at
    smell: Callable[[Sea, int, Cell], int] = smell
    choose: Callable[[int, Direction, list[Option]], Option] = choose
    turn: Callable[[Direction, Option], Direction] = lambda facing, taken: taken.direction
    evict: Callable[[Sea], list[Eviction]] = evict
    laying: Callable[[Sea], Iterable[tuple[int, Cell]]] = lambda sea: sea.at.items()
    lasting: Callable[[Sea, int, Cell], int] = lambda sea, shark, cell: sea.case.k
    is_over: Callable[[Sea], bool] = lambda sea: len(sea.at) == 1 or sea.second == sea.last_second

    def start(self, case: SharkCase) -> Sea:
        at = {number: shark.cell for number, shark in enumerate(case.sharks, 1)}
        facing = {number: shark.facing for number, shark in enumerate(case.sharks, 1)}
        sea = Sea(case, self.last_second, at, facing, *np.zeros((2, *case.shape), dtype=np.int16))
        if self.lays_at_the_start:
            self.lay(sea)
        return sea

    def step(self, sea: Sea) -> Phases:
        # A move changes no scent, so one at a time is the same as all at once.
        yield "move", [self.move(sea, shark) for shark in self.movers(sea)]
        yield "evict", self.evict(sea)
        yield "fade", [fade(sea)]
        self.lay(sea)
        yield "lay", []

    def move(self, sea: Sea, shark: int) -> Decision:
        start, facing = sea.at[shark], sea.facing[shark]
        beside = neighbours(sea.case.shape)[start]
        options = [
            Option(way, cell, self.smell(sea, shark, cell), sea.left.item(cell))
            if (cell := beside.get(way))
            else Option(way)
            for way in sea.case.sharks[shark - 1].priorities[facing - 1]
        ]
        taken = self.choose(shark, facing, options)
        sea.at[shark], sea.facing[shark] = taken.cell or start, self.turn(facing, taken)
        return Decision(shark, start, facing, options, taken)

    def lay(self, sea: Sea) -> None:
        for shark, cell in self.laying(sea):
            sea.owner[cell], sea.left[cell] = shark, self.lasting(sea, shark, cell)

    def answer(self, sea: Sea) -> int:
        return sea.second if len(sea.at) == 1 else NO_ANSWER
