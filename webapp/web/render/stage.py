"""What the templates need to show one step of a replay."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ...problems.grid import Grid
from ..links import Link

TIMELINE_MARKS = 80


@dataclass(frozen=True)
class Stage:
    link: Link

    @cached_property
    def grid(self) -> Grid:
        opened, look = self.link.opened, self.link.look
        grid = opened.problem.display.draw(opened.replay, look)
        if look.cell and grid.window.holds(look.cell):
            grid.at(look.cell).marks.append("chosen")
        return grid

    @cached_property
    def facts(self) -> object:
        opened = self.link.opened
        return opened.problem.display.explain(opened.replay, self.link.look)

    @property
    def is_windowed(self) -> bool:
        return self.grid.window.size < self.link.opened.replay.case.size

    @property
    def events(self) -> list[int]:
        """Every step at which something happens, ascending."""
        kinds = self.link.opened.replay.events.values()
        return sorted({step for steps in kinds for step in steps.tolist()})

    @property
    def timeline(self) -> dict[str, list[float]]:
        """Where each kind of event falls, in percent, with at most one mark to a stretch."""
        replay, marks = self.link.opened.replay, {}
        for kind, steps in replay.events.items():
            _, firsts = np.unique(steps * TIMELINE_MARKS // replay.steps, return_index=True)
            marks[kind] = (steps[firsts] * 100 / replay.steps).round(2).tolist()
        return marks
