"""What the templates need to show one step of a replay."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ...problems.contract import Problem
from ...problems.grid import Grid
from ...problems.replay import Replay
from ...problems.scene import Scene
from ..links import Link

TIMELINE_MARKS = 80


def event_steps(replay: Replay) -> list[int]:
    """Every step at which something happens, ascending."""
    return sorted({step for steps in replay.events.values() for step in steps.tolist()})


def template_of(problem: Problem, name: str) -> list[str]:
    """Where to look for a problem's template: its own, or else the one that any problem gets."""
    return [f"{problem.slug}/{name}", f"problem/{name}"]


@dataclass(frozen=True)
class Stage:
    link: Link

    @cached_property
    def scene(self) -> Scene:
        """What the problem's own explanation reads."""
        return self.link.opened.problem.scene(self.link.opened.replay, self.link.look)

    @cached_property
    def grid(self) -> Grid:
        grid = self.scene.draw()
        if cell := self.link.look.cell:
            grid.at(cell).marks.append("chosen")
        return grid

    @property
    def is_windowed(self) -> bool:
        window = self.grid.window
        return (window.height, window.width) != self.link.opened.replay.case.shape

    @property
    def events(self) -> list[int]:
        return event_steps(self.link.opened.replay)

    @property
    def timeline(self) -> dict[str, list[float]]:
        """Where each kind of event falls, in percent, with at most one mark to a stretch."""
        replay, marks = self.link.opened.replay, {}
        for kind, steps in replay.events.items():
            _, firsts = np.unique(steps * TIMELINE_MARKS // replay.steps, return_index=True)
            marks[kind] = (steps[firsts] * 100 / replay.steps).round(2).tolist()
        return marks
