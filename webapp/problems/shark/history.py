"""A shark run as tables with a row for each second, and any phase read out of them."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from ..geometry import Ints
from .rules import FADE, LAY, MOVE

GONE = -1


class Frames(NamedTuple):
    """Moments, one to a row. Cells are indexes into the flattened board."""

    history: "History"
    steps: Ints
    cells: Ints
    """Where each shark is, or GONE."""
    facings: Ints
    last_owner: Ints
    """Who last laid scent on each cell, even if it has faded since."""
    expiry: Ints
    """The second whose Fade removes that scent."""
    clock: Ints
    """How many Fades there have been."""

    @property
    def left(self) -> Ints:
        left: Ints = np.maximum(self.expiry - self.clock, 0)
        return left

    @property
    def owner(self) -> Ints:
        return np.where(self.expiry > self.clock, self.last_owner, 0)

    @property
    def sharks(self) -> Ints:
        return self.on_board(self.cells, np.arange(1, self.cells.shape[1] + 1))

    def on_board(self, cells: Ints, values: Ints | int) -> Ints:
        """Boards with each shark's value on its cell; the lowest number wins a shared one."""
        frames, sharks = cells.shape
        rows = np.arange(frames)[:, None]
        # GONE lands in a spare column, and an empty cell picks a spare value.
        lowest = np.full((frames, self.expiry.shape[1] + 1), sharks)
        np.minimum.at(lowest, (rows, cells), np.arange(sharks))
        padded = np.zeros((frames, sharks + 1), dtype=np.int16)
        padded[:, :-1] = values
        return padded[rows, lowest[:, :-1]]


@dataclass(frozen=True)
class History:
    size: int
    k: int
    moved: Ints
    """Each shark's cell after Move."""
    cells: Ints
    """Each shark's cell after Evict."""
    facings: Ints
    last_owner: Ints
    expiry: Ints

    @cached_property
    def evicted_at(self) -> Ints:
        """For each shark, the second it left, or one past the last."""
        seconds: Ints = (self.cells != GONE).sum(axis=0)
        return seconds

    def frames(self, steps: Ints, phase: str | None) -> Frames:
        phase = phase or LAY
        before = np.maximum(steps - 1, 0)
        laid = steps if phase == LAY else before
        # Second 0 has no scent until its Lay.
        scented = ((steps > 0) | (phase == LAY))[:, None]
        return Frames(
            self,
            steps,
            cells=(self.moved if phase == MOVE else self.cells)[steps],
            facings=self.facings[steps],
            last_owner=self.last_owner[laid] * scented,
            expiry=self.expiry[laid] * scented,
            clock=(steps if phase in (FADE, LAY) else before)[:, None].astype(np.int16),
        )
