"""A tornado run that keeps one number a move, and works any part of any step out from those."""

from collections.abc import Iterable, Iterator
from itertools import pairwise
from mmap import mmap

import numpy as np

from ..contract import Problem
from ..geometry import Cell, Direction, Ints, Window
from ..replay import Replay
from ..running import Moment, Notes, advance
from .input import TornadoCase
from .rules import REACH, SHARES, TURNS, Desert, lift, split

# With no more than 1,000 on a cell at the start, no cell ever holds more than 5,042.
_PARTS = np.array([split(amount) for amount in range(5043)], dtype=np.int32)
_FIVE, _ALPHA = _PARTS.T[-2:].tolist()
_TARGETS = np.array(
    [[Cell(0, 0).toward(way, share.ahead, share.aside) for share in SHARES] for way in Direction]
)
_INSIDE = slice(REACH, -REACH), slice(REACH, -REACH)


class FastTornado(Replay[TornadoCase, Desert]):
    """A place is an index into the flattened board, which has a rim for the sand that is lost."""

    def __init__(self, problem: Problem[TornadoCase, Desert], case: TornadoCase) -> None:
        super().__init__(problem, case)
        size, self.steps = case.size, case.shape.area - 1
        self._side = side = size + 2 * REACH
        legs = np.minimum(np.arange(2 * size - 1) // 2 + 1, size - 1)
        leg_starts = np.cumsum([1, *legs])

        # These are indexed by step. Step 0 lifts nothing, so any heading will do for it.
        self._offsets = _TARGETS @ (side, 1)
        self._headings = np.append(0, np.resize(TURNS, len(legs)).repeat(legs) - 1).astype(np.int8)
        ahead = self._offsets[self._headings[1:], -1]
        self._path = np.append(side * side // 2, ahead).cumsum(dtype=np.int32)
        self._lifted = np.zeros(self.steps + 1, dtype=np.int16)

        # Only α and the 5% share land on the tornado's own line, so only they are carried from
        # move to move. It makes no difference that the rest wait for the end of the leg.
        sand = np.pad(case.board, REACH).ravel()
        for first, end in pairwise(leg_starts.tolist()):
            carried = _carried_along(sand.take(self._path[first:end]).data)
            self._lifted[first:end] = np.fromiter(carried, np.intp, end - first)
            np.add.at(sand, *self._landings(slice(first, end)))

        step_onto = np.full(side * side, -1, dtype=np.int32)
        step_onto[self._path] = np.arange(self.steps + 1)
        self._step_onto = step_onto.reshape(side, side)[_INSIDE]
        # Only the outer two rings, which are walked last, are near enough to lose sand.
        self._first_near_edge = max(size - 2 * REACH, 1) ** 2
        places, amounts = self._landings(slice(self._first_near_edge, None))
        self._losses = (amounts * (step_onto[places] < 0)).reshape(-1, len(SHARES)).sum(axis=1)

        self.answer = int(self._losses.sum())
        losing = np.flatnonzero(self._losses) + self._first_near_edge
        self.events = {"turn": leg_starts[1:-1], "loss": losing}
        arrays = (case.board, self._lifted, self._headings, self._path, step_onto)
        self.nbytes = sum(array.nbytes for array in arrays) + 5 * case.shape.area

    def state(self, step: int, phase: str | None = None, window: Window | None = None) -> Desert:
        """A cell holds what it began with and all that has landed on it, less what was lifted."""
        window = window or Window(0, 0, *self.case.shape)
        # These zeros cost only the pages written to, where NumPy would clear megabytes.
        boards = np.frombuffer(mmap(-1, 3 * 4 * self._side**2), np.int32).reshape(-1, 3)
        moves = self._moves_reaching(window)
        np.add.at(boards[:, 0], *self._landings(moves[moves <= step]))

        sand, lifted, order = (board.reshape(self._side, -1)[_INSIDE] for board in boards.T)
        seen, visits = window.slices, self._step_onto[window.slices]
        order[seen] = np.where(visits <= step, visits + 1, 0)
        lifted[seen] = np.where(visits <= step, self._lifted[visits], 0)
        sand[seen] += self.case.board[seen] - lifted[seen]
        out = self._losses[: max(step + 1 - self._first_near_edge, 0)].sum()
        return Desert(sand, lifted, order, self._position(step), step, int(out))

    def notes(self, step: int) -> Notes:
        """A move looks at no cell but y."""
        before = self.state(max(step - 1, 0), window=Window(*self._position(step), 1, 1))
        return advance(self.problem.rules, before) if step else Notes()

    def moments(self, by_phase: bool = False, since: int = 0) -> Iterator[Moment[Desert]]:
        desert = self.state(since) if since else self.problem.rules.start(self.case)
        rimmed = np.pad(desert.sand, REACH)
        desert.sand, places = rimmed[_INSIDE], rimmed.ravel()
        yield Moment(since, None, desert, Notes())
        for step in range(since + 1, self.steps + 1):
            desert.step, desert.y = step, self._position(step)
            desert.order[desert.y] = step + 1
            targets = self._offsets[self._headings[step]] + self._path[step]
            places[targets] += _PARTS[lift(desert)]
            if step >= self._first_near_edge:
                desert.out += self._losses.item(step - self._first_near_edge)
            yield Moment(step, None, desert, Notes())

    def steps_near(self, cell: Cell) -> list[int]:
        return sorted(filter(None, self._moves_reaching(Window(*cell, 1, 1)).tolist()))

    def _position(self, step: int) -> Cell:
        row, col = divmod(self._path.item(step), self._side)
        return Cell(row - REACH, col - REACH)

    def _landings(self, moves: Ints | slice) -> tuple[Ints, Ints]:
        """The place and the amount of each share of each move."""
        places = self._offsets.take(self._headings[moves], axis=0) + self._path[moves, None]
        return places.ravel(), _PARTS.take(self._lifted[moves], axis=0).ravel()

    def _moves_reaching(self, window: Window) -> Ints:
        rows, cols = (slice(max(at.start - REACH, 0), at.stop + REACH) for at in window.slices)
        return self._step_onto[rows, cols].ravel()


def _carried_along(amounts: Iterable[int]) -> Iterator[int]:
    alpha, five = _ALPHA, _FIVE
    last = before = 0
    for amount in amounts:
        before, last = last, amount + alpha[last] + five[before]
        yield last
