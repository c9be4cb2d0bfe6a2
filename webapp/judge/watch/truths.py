"""The true run, as a program might keep it at the top of each turn."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...problems.contract import Problem
from ...problems.geometry import Values
from ...problems.inspection import Followed
from ...problems.layers import Habit
from ...problems.replay import Replay
from .defaults import inspection_of
from .readings import Extent

Row = NDArray[np.float64]
"""A layer's entries, one after another. NaN is an entry that does not matter."""


class Manner(NamedTuple):
    """How a program keeps a layer, and how far it has got with it when a turn begins."""

    habit: Habit | None = None
    ahead: int = 0
    """After so many turns, it shows this many steps more."""
    phase: str | None = None
    """The phase of that step after which it shows it, if not the last."""


class Truth:
    def __init__(self, replay: Replay) -> None:
        self.replay, problem = replay, replay.problem
        self.extent = Extent(replay.case.shape, inspection_of(problem).names(replay.case))
        self._states: dict[tuple[int, str | None], object] = {}
        self._rows: dict[object, Row] = {}

    def state(self, step: int, phase: str | None = None) -> object:
        """It is shared, and must not be changed."""
        if (step, phase) not in self._states:
            self._states[step, phase] = self.replay.state(step, phase)
        return self._states[step, phase]

    def around(self, step: int, phase: str) -> tuple[object, object]:
        """The states before and after a phase."""
        phases = list(self.replay.problem.phases)
        if phase not in phases[1:]:
            return self.state(step - 1), self.state(step, phase if phases else None)
        return self.state(step, phases[phases.index(phase) - 1]), self.state(step, phase)

    def notes_of(self, step: int, phase: str) -> Sequence[object]:
        return dict(self.replay.problem.rules.step(self.replay.state(step - 1)))[phase]

    def after(self, turns: int, followed: Followed, manner: Manner) -> Row | None:
        """None where the true run has no such moment."""
        step = turns + manner.ahead
        if not (1 if manner.phase else 0) <= step <= self.replay.steps:
            return None
        key = followed, manner.habit, step, manner.phase
        if key not in self._rows:
            self._rows[key] = row_of(self.state(step, manner.phase), followed, manner.habit)
        return self._rows[key]


def row_of(state: object, followed: Followed, habit: Habit | None) -> Row:
    ours = np.asarray((habit or followed.layer).read(state))
    return np.where(followed.matters(state, ours), ours, np.nan).astype(np.float64).ravel()


def amiss(one: Values, other: Values | int) -> NDArray[np.bool_]:
    """Where they differ. Unlike `!=`, it passes over the entries that do not matter."""
    return np.asarray(np.abs(one - other) > 0)


def manners_of(problem: Problem, followed: Followed) -> Iterator[Manner]:
    """The plainest first."""
    habits = [each for each in problem.habits if each.layer is followed.layer]
    for ahead, phase in [(0, None), *followed.timings]:
        for habit in [None, *(each for each in habits if each.slug not in followed.ignored)]:
            yield Manner(habit, ahead, phase)
