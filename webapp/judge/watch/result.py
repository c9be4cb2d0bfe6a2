"""What watching found."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple

from ...compare import Comparison
from ...message import Message
from ...problems.geometry import Cell, Ints, Values
from ...problems.layers import Layer

Verdict = Literal["wrong", "counting", "stopping", "right", "unsure", "unwatched"]


class Board(NamedTuple):
    """One of the program's boards at the end of a step. Both boards are numbered as ours are."""

    variable: str
    values: Values
    lines: Ints
    """The line that last changed each cell, or 0."""
    ours: Values | None
    """With the program's harmless habits; None past the end of the true run."""
    phase: str | None = None
    """The one after which the program was seen, if that is not the step's last."""


@dataclass(frozen=True)
class Stop:
    """What a debugger stopped at the first wrong value would show."""

    variable: str
    layer: Layer
    cell: Cell | None
    """None for the running total."""
    ours: float
    theirs: float
    """Both numbered as ours are."""
    line: int | None = None
    """The one that wrote the value. None if the right write never came."""
    values: Mapping[str, int] = field(default_factory=dict)
    """The integers in scope just after it, those that it names first."""
    other_lines: Sequence[int] = ()
    """Where the step's other writes to the variable happened."""


@dataclass(frozen=True)
class Watched:
    verdict: Verdict
    headline: Message
    details: Sequence[Message] = ()
    step: int | None = None
    stop: Stop | None = None
    comparison: Comparison | None = None
    list_boards: Callable[[], Sequence[Mapping[Layer, Board]]] = tuple

    @cached_property
    def boards(self) -> Sequence[Mapping[Layer, Board]]:
        """By step, from 0 to a few past the first wrong one. A terminal never needs them."""
        return self.list_boards()
