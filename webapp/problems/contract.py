"""What a problem offers to the rest of the app."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from random import Random
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

import numpy as np
from numpy.typing import NDArray

from ..message import Message
from .geometry import Cell, Ints
from .grid import Grid
from .printed import Printed
from .rows import FlatRows, Rows, numbers_of


class Case(Protocol):
    """A valid input."""

    @property
    def size(self) -> int: ...

    @property
    def text(self) -> str:
        """The canonical spelling. Replay ids are made from it, so it can never change."""


class Replay(Protocol):
    """A whole run, in which any step is as quick to reach as any other."""

    @property
    def case(self) -> Case: ...

    @property
    def steps(self) -> int: ...

    @property
    def answer(self) -> int: ...

    @property
    def nbytes(self) -> int: ...

    @property
    def events(self) -> Mapping[str, Ints]:
        """For each kind of event, the steps at which it happens, ascending."""

    def state(self, step: int) -> dict[str, Any]:
        """The public JSON of a step."""

    def boards(self, step: int, phase: str | None = None) -> list[Ints]:
        """The step as the N×N grids that a solution would keep."""


@dataclass(frozen=True)
class Look:
    """What a person is looking at."""

    step: int = 0
    phase: str | None = None
    piece: int | None = None
    cell: Cell | None = None
    centre: Cell | None = None
    """Where the window on a large board stands; None follows the action."""


CaseT = TypeVar("CaseT", bound=Case)
ReplayT = TypeVar("ReplayT", bound=Replay)


@dataclass(frozen=True)
class Display(Generic[ReplayT]):
    """A step as a picture, and as facts for the problem's own templates."""

    draw: Callable[[ReplayT, Look], Grid]
    explain: Callable[[ReplayT, Look], object]
    phases: Mapping[str, Message] = field(default_factory=dict)
    """The parts of a step, in order: each one's slug and name."""
    reached: Callable[[ReplayT, int], NDArray[np.bool_]] | None = None
    """The cells that the run has got to by a step, for the overview of a large board."""


class Example(NamedTuple):
    title: Message
    text: str


@dataclass(frozen=True)
class Cases(Generic[CaseT]):
    """Inputs of our own making."""

    examples: Mapping[str, Example]
    sizes: range
    generate: Callable[[Random, int], CaseT]
    curated: Callable[[], Iterator[tuple[str, CaseT]]]
    quiz: Callable[[int | None], list[CaseT]]
    """For a last second: a few small inputs whose answers tell the known mistakes apart."""
    simpler: Callable[[CaseT], Iterator[CaseT]]
    """Valid inputs a little simpler than the given one, the boldest cuts first."""
    last_seconds: tuple[int, ...] = ()
    """Where judges disagree on the last second that counts: ours first, then the others."""
    ending_at: Callable[[CaseT, int], CaseT] = lambda case, second: case


@dataclass(frozen=True, eq=False)
class Problem(Generic[CaseT, ReplayT]):
    slug: str
    number: int
    title: Message
    header: tuple[str, ...]
    """The names of the numbers on the input's first line."""
    read: Callable[[Rows], CaseT]
    play: Callable[[CaseT], ReplayT]
    display: Display[ReplayT]
    cases: Cases[CaseT]
    printed: Printed[CaseT, ReplayT]

    def parse(self, text: str) -> CaseT:
        """Read text that we wrote ourselves. People's text goes through `webapp.paste`."""
        return self.read(FlatRows(numbers_of(text)))

    def judged(self, case: CaseT, last_second: int | None) -> CaseT:
        """The case as it runs under another judge's last second."""
        return self.cases.ending_at(case, last_second) if last_second else case


AnyProblem = Problem[Any, Any]
