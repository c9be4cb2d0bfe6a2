"""What one input shows about a program. Facts only: `explain` makes the sentences."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, StrEnum, auto
from functools import cached_property
from math import inf
from typing import NamedTuple

from ..problems.contract import Situation, Variant
from ..problems.replay import Replay
from .causes import Causes
from .crashes import Crash
from .pairs import Lines, Pair
from .printout import Printout
from .runs import Ending
from .views import View


class Found(Enum):
    """The kinds of finding, from the one that tells a person most to the one that tells least."""

    DIFFERENCE = auto()
    """A board, a list or a running total is wrong."""
    EARLY_STOP = auto()
    """The boards are right as far as they go, and the run ends too soon."""
    LATE_STOP = auto()
    """The boards are right to the last step, and the run goes on."""
    NO_ANSWER = auto()
    """The boards are right as far as they go, and then it crashes or never ends."""
    WRONG_ANSWER = auto()
    """The answer is wrong, and no board that was seen is."""
    DOUBT = auto()
    """Something differs, but a right program might show the same."""
    MATCH = auto()
    UNKNOWN = auto()


class Reason(StrEnum):
    """Why a finding is UNKNOWN."""

    NO_BOARDS = auto()
    NO_BOARD_OF_THIS_RUN = auto()
    ONLY_THE_START = auto()
    MAY_BE_CHANCE = auto()
    LATER_BOARDS_UNPLACED = auto()
    DOUBTFUL_ANSWER = auto()
    MALFORMED_LABEL = auto()
    NO_VARIABLE_FOLLOWS = auto()
    NOT_ON_TINY_INPUTS = auto()
    COPY_DOES_NOT_COMPILE = auto()
    OUR_FAULT = auto()


class Standing(StrEnum):
    """What watching has seen of a phase."""

    RIGHT = auto()
    WRONG = auto()
    UNSURE = auto()


@dataclass(frozen=True)
class Code:
    """The part of the source in which a fault lies."""

    variable: str = ""
    """The one that holds the wrong value."""
    line: int | None = None
    """A hint: the last write of the wrong value, the crash, or the loop that never ends."""
    values: Mapping[str, float] = field(default_factory=dict)
    """The numbers that this line names, just before it ran."""
    lines: Sequence[Lines] = ()
    """Empty if the code cannot be told."""


class Excess(NamedTuple):
    """A quantity of an input that is greater than in any of the tiny ones."""

    name: str
    """As the input's first line names it, or "steps", or "number" for the largest in it."""
    amount: int
    usual: int


@dataclass(frozen=True, eq=False, kw_only=True)
class Finding:
    kind: Found
    replay: Replay
    """The true run on the input."""
    reason: str | None = None
    """A `Reason` if it is UNKNOWN. For a DOUBT, the name of the excuse that holds."""
    answer: int | None = None
    """The program's."""
    ending: Ending = Ending.FINISHED
    steps: tuple[int, int] | None = None
    """The first and the last step at which the fault can have begun."""
    phase: str | None = None
    """The phase after which the difference is already there, if that is known."""
    right_after: str | None = None
    """An earlier phase of the wrong step, after which the layer was seen to be right."""
    blamed: str | None = None
    """The phase that is at fault, or "input" or "answer". None if that cannot be told."""
    suspects: Sequence[str] = ()
    """Other phases whose fault would look the same."""
    difference: Pair | None = None
    turns: int | None = None
    """How many steps the program had begun by then, if it was watched."""
    right_steps: tuple[int, int] | None = None
    """The first and the last step that were seen to be right, where there is no difference."""
    boards: Mapping[View, Mapping[int, Pair]] = field(default_factory=dict)
    """All that was compared, by step."""
    code: Code | None = None
    crash: Crash | None = None
    excesses: Sequence[Excess] = ()
    """What is large about the input, if smaller ones show no fault."""
    causes: Causes = field(default_factory=Causes)
    untested: Sequence[Situation] = ()
    """The rules that never came into play in the steps that match."""
    accepted_by: Variant | None = None
    """A judge by whose variant the wrong answer is right."""
    printout: Printout | None = None

    @property
    def is_fault(self) -> bool:
        return self.kind not in (Found.DOUBT, Found.MATCH, Found.UNKNOWN)

    @property
    def step(self) -> int | None:
        """The step by which the fault has shown."""
        return self.steps[1] if self.steps else None

    @property
    def ends_right(self) -> bool:
        return self.ending == Ending.FINISHED and self.answer == self.replay.answer

    @property
    def ends_wrong(self) -> bool:
        return self.ending != Ending.FINISHED or self.answer not in (None, self.replay.answer)

    @cached_property
    def shown_steps(self) -> list[int]:
        return sorted({step for by_step in self.boards.values() for step in by_step})

    def pairs(self, step: int) -> list[Pair]:
        return [by_step[step] for by_step in self.boards.values() if step in by_step]


def strongest(findings: Iterable[Finding]) -> Finding:
    """Of several on one input: the earliest proven difference, or else the one that tells most.

    Between equals, the one that has seen further wins.
    """

    def rank(finding: Finding) -> tuple[float, ...]:
        step = finding.step if finding.kind == Found.DIFFERENCE else None
        seen = finding.right_steps[1] if finding.right_steps else 0
        return finding.kind.value, inf if step is None else step, -seen

    return min(findings, key=rank)
