"""A shark run, simulated once with all sharks moving as one array."""

from typing import Any

import numpy as np

from ..geometry import Cell, Direction, Ints
from .history import GONE, Frames, History
from .input import SharkCase
from .rules import NO_ANSWER


def _simulate(case: SharkCase) -> History:
    """Equal to the plain rules, with two shortcuts.

    Scent keeps the second at which it expires, so Fade needs no pass over the board. The board
    has a wall of nobody's everlasting scent, so Move needs no bounds test.
    """
    size, side, count = case.size, case.size + 2, len(case.sharks)
    inner = np.arange(side * side).reshape(side, side)[1:-1, 1:-1].ravel()
    stride = np.array([0, *(down * side + right for down, right in (w.delta for w in Direction))])
    # The priority row of shark n facing f is row 4n + f.
    rows = np.array([[0] * 4] * 5 + [row for shark in case.sharks for row in shark.priorities])
    strides = stride[rows]

    owner = np.zeros(side * side, dtype=np.int16)
    expiry = np.full(side * side, np.iinfo(np.int16).max, dtype=np.int16)
    expiry[inner] = 0
    moved, stayed, faced = np.zeros((3, case.last_second + 1, count + 1), dtype=np.int16)
    owners, expiries = np.zeros((2, case.last_second + 1, side * side), dtype=np.int16)

    numbers = np.arange(1, count + 1)
    cells = inner[[shark.cell.row * size + shark.cell.col for shark in case.sharks]]
    facings = np.array([shark.facing for shark in case.sharks])
    for second in range(case.last_second + 1):
        if second:
            row = 4 * numbers + facings
            options = cells[:, None] + strides[row]
            # 0 for a free cell, 1 for own scent, 2 otherwise; argmin takes the first of the best.
            verdicts = (expiry[options] >= second) * (1 + (owner[options] != numbers[:, None]))
            facings = rows[row, verdicts.argmin(axis=1)]
            cells = cells + stride[facings]
        moved[second, numbers], faced[second, numbers] = cells, facings
        owner[cells], expiry[cells] = numbers, second + case.k
        if (owner[cells] != numbers).any():
            np.minimum.at(owner, cells, numbers)
            stays = owner[cells] == numbers
            numbers, cells, facings = numbers[stays], cells[stays], facings[stays]
        stayed[second, numbers] = cells
        owners[second], expiries[second] = owner, expiry
        if len(numbers) == 1:
            break

    unwalled = np.full(side * side, GONE, dtype=np.int16)
    unwalled[inner] = np.arange(size * size)
    seconds = slice(second + 1)
    return History(
        size,
        case.k,
        moved=unwalled[moved[seconds, 1:]],
        cells=unwalled[stayed[seconds, 1:]],
        facings=faced[seconds, 1:].copy(),
        last_owner=owners[seconds].take(inner, axis=1),
        expiry=expiries[seconds].take(inner, axis=1),
    )


class SharkReplay:
    def __init__(self, case: SharkCase) -> None:
        self.case = case
        self.history = _simulate(case)
        self.steps = len(self.history.cells) - 1
        evicted_at = self.history.evicted_at
        self.answer = self.steps if (evicted_at > self.steps).sum() == 1 else NO_ANSWER
        self.events = {"eviction": np.unique(evicted_at[evicted_at <= self.steps])}

    @property
    def nbytes(self) -> int:
        tables = 3 * self.history.cells.nbytes + 2 * self.history.expiry.nbytes
        return tables + 1000 * len(self.case.sharks)

    def cell(self, index: int) -> Cell:
        return Cell(*divmod(int(index), self.case.size))

    def moment(self, step: int, phase: str | None = None) -> Frames:
        return self.history.frames(np.array([step]), phase if step else None)

    def boards(self, step: int, phase: str | None = None) -> list[Ints]:
        now = self.moment(step, phase)
        return [layer.reshape(-1, self.case.size) for layer in (now.sharks, now.owner, now.left)]

    def state(self, step: int) -> dict[str, Any]:
        _, owner, left = self.boards(step)
        cells, facings = self.history.cells[step].tolist(), self.history.facings[step].tolist()
        sharks = [
            {"id": number, "row": row + 1, "col": col + 1, "facing": facing}
            for number, (index, facing) in enumerate(zip(cells, facings, strict=True), 1)
            if index != GONE
            for row, col in [self.cell(index)]
        ]
        return {"sharks": sharks, "scent_owner": owner.tolist(), "scent_left": left.tolist()}


class TrueRun:
    """A replay as a `Run`, to compare people's output with."""

    def __init__(self, replay: SharkReplay) -> None:
        self._replay = replay

    def reach(self, step: int) -> int:
        return min(step, self._replay.steps)

    def frames(self, steps: Ints, phase: str | None) -> Frames:
        return self._replay.history.frames(steps, phase)

    def answer(self) -> int:
        return self._replay.answer
