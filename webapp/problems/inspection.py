"""What a problem tells the watcher: its tiny inputs, what to follow, and which rule to blame."""

from collections.abc import Callable, Collection, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from itertools import islice
from typing import Any, Generic, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .geometry import Values
from .layers import Layer, Role
from .running import CaseT, Moment, Notes, Rules, StateT, run


class Trust(Enum):
    """What it proves when a program's layer differs from ours."""

    PROOF = auto()
    """Every right program has it as we do."""
    SUSPICION = auto()
    """Programs keep it in ways of their own, so a difference counts only if harm follows."""
    NONE = auto()
    """It only shows which code does which part."""


@dataclass(frozen=True, eq=False)
class Followed(Generic[StateT]):
    """A layer to look for among a program's variables."""

    layer: Layer[StateT]
    trust: Trust = Trust.PROOF
    matters: Callable[[StateT, Values], ArrayLike] = lambda state, ours: True
    """The entries that can still affect the answer."""
    timings: Sequence[tuple[int, str | None]] = ()
    """Programs start their loop at other phases than we do. When it has turned t times, they may
    also show the layer as it is so many steps after t, at the end of this phase."""
    ignored: Collection[str] = ()
    """Habits under which it shows too little, or passes for another layer."""
    fact: str = ""
    """Of the layers that show one fact, only those that a program keeps best are proof."""
    midway: str | None = None
    """A phase at whose end it is looked at too, because the next phase moves what that one made."""


def is_present(state: object, ours: Values) -> ArrayLike:
    """Programs leave anything at all in the entry of a piece that has gone."""
    return np.not_equal(ours, 0)


Change = Callable[[Values, Values], object]
"""Given a layer before and after some code ran, whether that code did a part's work."""


def any_change(old: Values, new: Values) -> object:
    return True


def a_rise(old: Values, new: Values) -> object:
    return (new > old).any()


def a_fall(old: Values, new: Values) -> object:
    return (new < old).any()


@dataclass(frozen=True, eq=False)
class Part:
    """A phase, or a part of one that programs write apart. A fault is blamed on a part."""

    phase: str
    changes: Sequence[Layer[Any]] = ()
    """Its code is known by changing these."""
    how: Change = any_change
    where: Callable[[Any], NDArray[np.bool_] | bool] = lambda state: True
    """The entries that it changes."""
    is_noted: bool = False
    """It has had work to do if its phase left notes. Otherwise, if its phase changed its layers."""
    within: "Part | None" = None
    """The part in whose code it is done, or just after, if it changes nothing that can be seen."""


INPUT = Part("input")
"""All that comes before the first step."""
ANSWER = Part("answer")
"""Stopping, counting and printing."""


@dataclass(frozen=True)
class WrongState(Generic[StateT]):
    """The first step at whose end a program differs from us."""

    before: StateT
    after: StateT
    notes: Notes
    ours: Mapping[Layer[StateT], Values]
    """The layers that the program was seen to keep, with its habits."""
    theirs: Mapping[Layer[StateT], Values]
    """Numbered as ours, and equal to ours where it does not matter."""
    is_right_midway: bool | None = None

    def amiss(self, *layers: Layer[StateT]) -> NDArray[np.bool_]:
        """Where any of these differs. They have one shape, and those not seen are left out."""
        seen = [self.ours[each] != self.theirs[each] for each in layers if each in self.theirs]
        return np.asarray(np.any(seen, axis=0))


class Breach(NamedTuple):
    part: Part | None
    """None if what was seen cannot tell the parts apart."""
    rule: Hashable = None
    """Tells apart what a part may do in different code, such as the four directions."""
    suspects: Sequence[Part] = ()
    """Other parts whose fault would look the same, because some of what they do is not seen."""


@dataclass(frozen=True, kw_only=True)
class Inspection(Generic[CaseT, StateT]):
    inputs: Callable[[], Iterable[CaseT]]
    """A few dozen, of a few steps. Many rest on few rules, so that no bug hides another."""
    followed: Sequence[Followed[StateT]]
    parts: Sequence[Part]
    """In the order of a step."""
    blame: Callable[[WrongState[StateT]], Breach]
    homes: Mapping[str, Sequence[Part]] = field(default_factory=dict)
    """For each known mistake, the parts in whose code it is made, the likeliest first."""
    ends_in: Part = ANSWER
    """The part that decides whether there is another step."""
    timed_by: Sequence[Part] = ()
    """Other parts whose fault may show only as a run that ends too soon, or goes on."""
    names: Callable[[CaseT], Sequence[int]] = lambda case: ()
    """What programs know each piece of a roster by."""
    endless: Callable[[], CaseT] | None = None
    """An input that runs to the limit of steps however the pieces move."""

    @property
    def counting(self) -> list[Part]:
        """The parts that add to the total."""
        return [it for it in self.parts if any(each.role == Role.TOTAL for each in it.changes)]


def covering(
    rules: Rules[CaseT, StateT],
    pool: Iterable[CaseT],
    needs: Sequence[Callable[[Moment[StateT]], object]],
    each: int,
    max_steps: int,
) -> list[CaseT]:
    """From a pool of inputs, those that soon end, until each need has arisen in so many."""
    wanted, chosen = dict.fromkeys(needs, each), []
    for case in pool:
        met, steps = set(), 0
        for moment in islice(run(rules, case), 1, max_steps + 2):
            met |= {need for need, left in wanted.items() if left > 0 and need(moment)}
            steps = moment.step
        if met and steps <= max_steps:
            chosen.append(case)
            wanted.update({need: wanted[need] - 1 for need in met})
        if max(wanted.values()) <= 0:
            break
    return chosen
