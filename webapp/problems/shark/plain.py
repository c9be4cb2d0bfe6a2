"""The sharks one at a time, under rules that a mistake can bend."""

from array import array
from dataclasses import dataclass
from functools import cache

import numpy as np

from ..geometry import Cell, Direction, Ints
from ..printed import Budget
from .history import GONE, Frames, History
from .input import LONGEST_SCENT, SharkCase
from .rules import NO_ANSWER

_WALL = -1


@dataclass(frozen=True)
class Rules:
    """The true rules, until a field is replaced."""

    extra_seconds: int = 0
    lays_before_fade: bool = False
    fades_before_move: bool = False
    scent_never_goes: bool = False
    lays_at_start: bool = True
    lays_one_by_one: bool = False
    lays_during_move: bool = False
    looking_collides: bool = False
    turns_to_free: bool = True
    turns_to_own: bool = True
    tries_facing_first: bool = False
    refreshes_up_to: int = LONGEST_SCENT
    """Own scent with more than this left keeps its old timer when the shark returns to it."""
    erases_evicted: bool = False
    own_is_free: bool = False
    always_reverses: bool = False


@cache
def _neighbours(size: int) -> list[list[int]]:
    """For each cell, its neighbour in each direction, indexed by the direction's number."""
    cells = [Cell(*divmod(index, size)) for index in range(size * size)]
    index_of = {cell: index for index, cell in enumerate(cells)}
    return [[_WALL, *(index_of.get(at.toward(way), _WALL) for way in Direction)] for at in cells]


class PlainRun:
    def __init__(self, rules: Rules, case: SharkCase, budget: Budget | None = None) -> None:
        self._rules, self._case, self._budget = rules, case, budget or Budget()
        self._neighbours = _neighbours(case.size)
        self._second, self._last = 0, case.last_second + rules.extra_seconds
        self._cells = {
            number: shark.cell.row * case.size + shark.cell.col
            for number, shark in enumerate(case.sharks, 1)
        }
        self._facings = [shark.facing for shark in case.sharks]
        self._owner, self._expiry = [0] * case.size**2, [0] * case.size**2
        self._tables = [array("h") for _ in range(5)]
        self._history: History | None = None
        if rules.lays_at_start:
            for shark, cell in self._cells.items():
                self._owner[cell], self._expiry[cell] = shark, case.k
        self._record(self._cells)

    def reach(self, step: int) -> int:
        while self._second < min(step, self._last) and len(self._cells) > 1:
            self._budget.spend(len(self._cells))
            self._tick()
        return min(step, self._second)

    def answer(self) -> int:
        last = self.reach(self._last)
        return last if len(self._cells) == 1 else NO_ANSWER

    def frames(self, steps: Ints, phase: str | None) -> Frames:
        self.reach(int(steps.max(initial=0)))
        if self._history is None:
            tables = (np.array(table).reshape(self._second + 1, -1) for table in self._tables)
            self._history = History(self._case.size, self._case.k, *tables)
        return self._history.frames(steps, phase)

    def _tick(self) -> None:
        rules = self._rules
        self._second += 1
        moved: dict[int, int] = {}
        holders: dict[int, int] = {}
        # Cells whose sharks, not having had their turn, have yet to mark them.
        unmarked = set(self._cells.values()) if rules.lays_one_by_one else set()
        for shark, cell in self._cells.items():
            unmarked.discard(cell)
            moved[shark] = self._move(shark, cell, holders, unmarked)
            holders.setdefault(moved[shark], shark)

        self._cells = {shark: cell for cell, shark in holders.items()}
        if rules.erases_evicted and len(self._cells) < len(moved):
            for cell, owner in enumerate(self._owner):
                if owner not in self._cells:
                    self._owner[cell] = self._expiry[cell] = 0
        for shark, cell in self._cells.items():
            left = self._expiry[cell] - self._second + 1
            if self._owner[cell] != shark or left <= rules.refreshes_up_to:
                self._owner[cell] = shark
                self._expiry[cell] = self._second + self._case.k - rules.lays_before_fade
        self._record(moved)

    def _move(self, shark: int, cell: int, entered: dict[int, int], unmarked: set[int]) -> int:
        rules, facing = self._rules, self._facings[shark - 1]
        row = self._case.sharks[shark - 1].priorities[facing - 1]
        blocks_from = 1 if rules.scent_never_goes else self._second + rules.fades_before_move
        way_back = None
        for way in (facing, *row) if rules.tries_facing_first else row:
            near = self._neighbours[cell][way]
            if near == _WALL or (rules.lays_during_move and near in entered):
                continue
            if rules.looking_collides and near in entered:
                return near
            scented = self._expiry[near] >= blocks_from and near not in unmarked
            own = scented and self._owner[near] == shark
            if not scented or (own and rules.own_is_free):
                self._facings[shark - 1] = way if rules.turns_to_free else facing
                return near
            if own and way_back is None:
                way_back = way
        if rules.always_reverses:
            way_back = int(Direction(facing).opposite)
        if way_back is None or self._neighbours[cell][way_back] == _WALL:
            return cell
        self._facings[shark - 1] = way_back if rules.turns_to_own else facing
        return self._neighbours[cell][way_back]

    def _record(self, moved: dict[int, int]) -> None:
        sharks = range(1, len(self._facings) + 1)
        places = [[cells.get(shark, GONE) for shark in sharks] for cells in (moved, self._cells)]
        rows = (*places, self._facings, self._owner, self._expiry)
        for table, row in zip(self._tables, rows, strict=True):
            table.fromlist(row)
        self._history = None
