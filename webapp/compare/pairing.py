"""Ours beside theirs, at any step that the output shows."""

from collections.abc import Callable
from math import isqrt
from typing import Any, NamedTuple

import numpy as np

from ..problems.contract import AnyProblem
from ..problems.geometry import Ints
from ..problems.printed import Layer, Shape
from .fitting import Fit
from .grids import Values
from .reading import Corrections, Reader, Reading
from .strands import Strand


class Pairing(NamedTuple):
    layer: Layer
    before: Ints
    ours: Ints
    theirs: Values
    wrong: Ints
    first: int
    last: int
    """The lines that theirs came from."""

    @property
    def wrong_lines(self) -> list[int]:
        size = isqrt(len(self.ours))
        if self.layer.shape == Shape.GRID and self.last - self.first + 1 == size:
            return [self.first + row for row in np.unique(self.wrong // size).tolist()]
        return list(range(self.first, self.last + 1)) if len(self.wrong) else []


def pairings(
    problem: AnyProblem, replay: Any, reading: Reading
) -> tuple[list[int], Callable[[int], list[Pairing]]]:
    """The steps shown, and a way to get each one's pairings."""
    reader = Reader(problem, replay, Corrections())
    steps: dict[Strand, list[int]] = {
        strand: fit.timing.steps(reader.truth, len(strand.blocks)).tolist()
        for strand, fit in reading.fits.items()
    }

    def pairing(strand: Strand, fit: Fit, frame: int) -> Pairing:
        earlier = np.array([steps[strand][frame - 1] if frame else 0])
        before = fit.view.draw(reader.truth.frames(earlier, fit.timing.phase if frame else None))
        seen, block = reader.sight(strand, fit, frame), strand.blocks[frame]
        theirs = seen.theirs[frame]
        return Pairing(
            fit.view.layer, before.values[0], seen.ours, theirs, seen.wrong, block.first, block.last
        )

    def at_step(step: int) -> list[Pairing]:
        return [
            pairing(strand, fit, steps[strand].index(step))
            for strand, fit in reading.fits.items()
            if step in steps[strand]
        ]

    return sorted({step for each in steps.values() for step in each}), at_step
