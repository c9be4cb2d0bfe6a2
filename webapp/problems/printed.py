"""How solutions print a problem's state, rightly and wrongly.

A *run* is the simulation under the true rules or under a mistake. A *timing* says at which steps
a program prints. A *view* says what it prints: one *layer* of the state, in some *numbering*,
with or without a harmless *habit*.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

import numpy as np
from numpy.typing import NDArray

from ..message import Message, say
from .geometry import Ints

ANYTHING = -(2**15)
"""In a drawing's `also`: whatever stands here is right."""


class OutOfBudget(Exception):
    pass


class Budget:
    """Work that several runs share, counted in moves of one piece."""

    def __init__(self, moves: float = float("inf")) -> None:
        self.moves = moves

    def spend(self, moves: int) -> None:
        if moves > self.moves:
            raise OutOfBudget
        self.moves -= moves


class Shape(Enum):
    GRID = auto()
    ROSTER = auto()
    """One number for each piece."""
    NUMBER = auto()


class Role(Enum):
    """What a layer's agreement is worth."""

    MAIN = auto()
    IMPLIED = auto()
    """Follows from the main layers, so programs often keep it carelessly."""
    HINT = auto()
    """Too easily met by chance to accuse a program on its own."""
    TOTAL = auto()
    """Grows into the answer."""


@dataclass(frozen=True, eq=False)
class Layer:
    slug: str
    name: Message
    shape: Shape
    role: Role = Role.MAIN


class Numbering(NamedTuple):
    slug: str
    note: Message | None = None
    shift: int = 0
    blank: int | None = None
    """What stands for nothing; so does any lower number. None where 0 is just a number."""


class Habit(NamedTuple):
    slug: str
    note: Message


class Drawing(NamedTuple):
    """One row for each frame, with 0 for nothing."""

    values: Ints
    also: Ints | None = None
    """Other values that are just as right."""


@dataclass(frozen=True, eq=False)
class View:
    layer: Layer
    numbering: Numbering
    draw: Callable[[Any], Drawing]
    """Takes what `Run.frames` gives."""
    habit: Habit | None = None
    needs_company: bool = False
    """So forgiving that it is allowed only beside another grid."""

    @property
    def slug(self) -> str:
        habit = self.habit.slug if self.habit else "plain"
        return f"{self.layer.slug}.{self.numbering.slug}.{habit}"


class Run(Protocol):
    def reach(self, step: int) -> int:
        """`step`, or the last step if the run ends before it."""

    def frames(self, steps: Ints, phase: str | None) -> Any:
        """The states at ascending steps that the run reaches, for views to draw."""

    def answer(self) -> int: ...


@dataclass(frozen=True, eq=False)
class Timing:
    slug: str
    note: Message
    steps: Callable[[Any, int], Ints]
    """Given a run and a count: the steps of that many printings, or fewer if the run ends."""
    phase: str | None = None
    most: float = float("inf")
    """The most printings it can have, where that is known without running."""

    def and_with_start(self) -> tuple["Timing", "Timing"]:
        """This timing, and its twin that prints step 0 first."""

        def steps(run: Run, count: int) -> Ints:
            return np.concatenate([[0], self.steps(run, count)])[:count]

        note = say("the start, then %(timing)s", timing=self.note)
        return self, Timing(f"start_and_{self.slug}", note, steps, self.phase, self.most + 1)


@dataclass(frozen=True, eq=False)
class Mistake:
    slug: str
    name: Message
    fix: Message
    variants: Sequence[Callable[..., Run]]
    """Each starts a run of a case, on a budget if given one, under one form of the mistake."""
    at_the_limit: bool = False
    """Shows only in a run of full length, which no shrinking can shorten."""

    def start(self, case: Any) -> Run:
        return self.variants[0](case)


class Rule(NamedTuple):
    """A rule that an input may leave untested, and the example that tests it."""

    name: Message
    example: str


class Sighting(NamedTuple):
    """One layer of a program's output, renumbered as ours."""

    steps: Ints
    theirs: NDArray[Any]
    """A row for each of `steps`."""
    frame: int
    """The row in question."""
    ours: Ints
    wrong: Ints
    """The indexes at which that row differs from ours."""
    phase: str | None


CaseT = TypeVar("CaseT")
ReplayT = TypeVar("ReplayT")


@dataclass(frozen=True)
class Printed(Generic[CaseT, ReplayT]):
    views: Sequence[View]
    """Plainest first, as are the timings: the first of equally good readings wins."""
    timings: Sequence[Timing]
    mistakes: Sequence[Mistake]
    """The most reported first."""
    truth: Callable[[ReplayT], Run]
    roster_size: Callable[[CaseT], int]
    backdrop: Callable[[CaseT], Ints]
    """What a grid holds where nothing has happened yet."""
    resembles: Callable[[ReplayT, str, Sighting], bool]
    """Whether a wrong layer could still come from this input."""
    describe: Callable[[ReplayT, Mapping[str, Sighting]], list[Message]]
    """A difference, in the rule's own terms."""
    untested: Callable[[ReplayT, int], list[Rule]]
    """The rules that never came into play up to a step."""
    sample: Callable[[], tuple[CaseT, str]]
    """An input and what a wrong program prints for it, to show the comparison on."""
    remark: Callable[[ReplayT, int], Message | None] = lambda replay, answer: None
    """Anything to add about a program's final answer."""
