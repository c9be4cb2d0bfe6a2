"""A shark run, simulated once with all sharks moving as one array, and kept as tables."""

from collections.abc import Iterator
from functools import cached_property

import numpy as np

from ..contract import Problem
from ..geometry import Cell, Direction, Values, Window
from ..layers import Layer
from ..replay import Replay
from ..running import Moment, Notes
from .input import SharkCase
from .layers import LEFT, OWNER, PLACES
from .rules import NO_ANSWER, Eviction, Sea

_DIRECTIONS = {int(way): way for way in Direction}


class FastSharks(Replay[SharkCase, Sea]):
    """Equal to the rules, with two shortcuts.

    Scent keeps the second at which it expires, so Fade needs no pass over the board. The board
    has a wall of nobody's everlasting scent, so Move needs no bounds test.
    """

    def __init__(self, problem: Problem[SharkCase, Sea], case: SharkCase) -> None:
        super().__init__(problem, case)
        self._last_second = last = problem.rules.start(case).last_second
        side, count = case.size + 2, len(case.sharks)
        stride = np.array([0, *(way.delta[0] * side + way.delta[1] for way in Direction)])
        # The priority row of shark n facing f is row 4n + f.
        rows = np.array([[0] * 4] * 5 + [row for shark in case.sharks for row in shark.priorities])
        strides = stride[rows]

        owner = np.zeros(side * side, dtype=np.int16)
        expiry = np.pad(np.zeros(case.shape, np.int16), 1, constant_values=2**15 - 1).ravel()
        moved, faced = np.zeros((2, last + 1, count + 1), dtype=np.int16)
        owners, expiries = np.zeros((2, last + 1, side * side), dtype=np.int16)

        numbers = np.arange(1, count + 1)
        cells = np.array([shark.cell for shark in case.sharks]) @ (side, 1) + side + 1
        facings = np.array([shark.facing for shark in case.sharks])
        for second in range(last + 1):
            if second:
                row = 4 * numbers + facings
                options = cells[:, None] + strides[row]
                # 0 for a free cell, 1 for own scent, else 2; argmin takes the first of the best.
                ranks = (expiry[options] >= second) * (1 + (owner[options] != numbers[:, None]))
                facings = rows[row, ranks.argmin(axis=1)]
                cells = cells + stride[facings]
            moved[second, numbers], faced[second, numbers] = cells, facings
            owner[cells], expiry[cells] = numbers, second + case.k
            if (owner[cells] != numbers).any():
                np.minimum.at(owner, cells, numbers)
                stays = owner[cells] == numbers
                numbers, cells, facings = numbers[stays], cells[stays], facings[stays]
            owners[second], expiries[second] = owner, expiry
            if len(numbers) == 1:
                break

        self.steps, self.answer = second, second if len(numbers) == 1 else NO_ANSWER
        self._moved, self._faced = (table[: second + 1, 1:].copy() for table in (moved, faced))
        self._owner, self._expiry = (
            table[: second + 1].reshape(-1, side, side)[:, 1:-1, 1:-1].copy()
            for table in (owners, expiries)
        )
        self._last_move = np.count_nonzero(self._moved, axis=0) - 1
        self._is_evicted = ~np.isin(np.arange(1, count + 1), numbers)
        self.events = {"eviction": np.unique(self._last_move[self._is_evicted])}
        self.nbytes = 2 * (self._moved.nbytes + self._owner.nbytes) + 1200 * count + 100 * side**2

    def state(self, step: int, phase: str | None = None, window: Window | None = None) -> Sea:
        def ended(*unfinished: str) -> int:
            return step - 1 if step and phase in unfinished else step

        evicted, faded, laid = ended("move"), ended("move", "evict"), ended("move", "evict", "fade")
        gone = self._is_evicted & (self._last_move <= evicted)
        cells, here = self._moved[step].tolist(), np.flatnonzero(~gone).tolist()
        facings = self._faced[np.minimum(self._last_move, step), np.arange(len(cells))].tolist()
        return Sea(
            self.case,
            self._last_second,
            at={index + 1: self._cells[cells[index]] for index in here},
            facing={shark: _DIRECTIONS[way] for shark, way in enumerate(facings, 1)},
            owner=self._owner[laid].copy(),
            left=self._expiry[laid] - faded,
            second=faded,
            evictions=self._evictions[: gone.sum()],
        )

    def moments(self, by_phase: bool = False, since: int = 0) -> Iterator[Moment[Sea]]:
        yield Moment(since, None, self.state(since), Notes())
        for step in range(since + 1, self.steps + 1):
            for phase in self.problem.phases if by_phase else [None]:
                yield Moment(step, phase, self.state(step, phase), Notes())

    def history(self, layer: Layer[Sea], at: Cell | int) -> Values:
        seconds = np.arange(self.steps + 1)
        if layer in (LEFT, OWNER) and isinstance(at, Cell):
            left = np.maximum(self._expiry[:, *at] - seconds, 0)
            return np.asarray(left if layer is LEFT else self._owner[:, *at] * (left > 0))
        if layer in PLACES:
            stays = seconds <= self._last_move[at] - self._is_evicted[at]
            places = np.divmod(self._moved[:, at] * stays, self.case.size + 2)
            return np.asarray(places[PLACES.index(layer)])
        return super().history(layer, at)

    @cached_property
    def _cells(self) -> list[Cell]:
        """By their index on the walled board."""
        walled = range(-1, self.case.size + 1)
        return [Cell(row, col) for row in walled for col in walled]

    @cached_property
    def _evictions(self) -> list[Eviction]:
        evictions = []
        for index in np.flatnonzero(self._is_evicted).tolist():
            step = int(self._last_move[index])
            cell = self._cells[self._moved[step, index]]
            evictions.append(Eviction(step, index + 1, int(self._owner[step][cell]), cell))
        return sorted(evictions)
