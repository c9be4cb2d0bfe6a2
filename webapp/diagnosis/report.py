"""What the judge found."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from ..problems.contract import Problem
from .crashes import Examination
from .finding import Finding, Found, Standing
from .objections import Objection
from .recognition import Recognition
from .runs import HEAVY_CELLS, Ending, Result, as_fed

LONGEST_SHOWN = 3000
"""Characters of an input or an output."""

Verdict = Literal["pass", "unready", "wrong", "crash", "timeout", "memory"]
_FAILURES: dict[Ending, Verdict] = {
    Ending.FINISHED: "wrong",
    Ending.CRASHED: "crash",
    Ending.TIMED_OUT: "timeout",
    Ending.ENDLESS_OUTPUT: "timeout",
    Ending.OUT_OF_MEMORY: "memory",
}


@dataclass(frozen=True, kw_only=True)
class Report:
    problem: Problem
    source: str | None = None
    """Its text. None for a bare command."""
    passed: int
    unanswered: int = 0
    """The largest cases, if it prints so much that the first of them did not end in time."""
    slowest: Result
    failure: Result | None = None
    findings: Sequence[Finding] = ()
    """One for each fault, each with its own input. A failure is the input of the first."""
    standings: Mapping[str, Standing] = field(default_factory=dict)
    """If it was watched: "input", each phase of a step in order, and "answer"."""
    is_constant: bool = False
    """It gave one answer where several were due."""
    counts_cases: bool = False
    objections: Sequence[Objection] = ()
    cautions: Sequence[Objection] = ()
    """What only some judges object to."""
    examination: Examination = field(default_factory=Examination)
    """Of the failure."""
    recognition: Recognition | None = None
    """If it failed, and nothing shows that it is for this problem."""
    exceeded_limit: int | None = None
    """The seconds that a judge would allow, if a passing program needs more."""
    faster_runtime: str | None = None
    """What most judges offer for its language, and is faster than what ran it here."""

    @property
    def verdict(self) -> Verdict:
        if self.failure:
            return _FAILURES[self.failure.outcome.ending]
        return "unready" if self.objections else "pass"

    @property
    def failing_input(self) -> str:
        """As the program was given it, so that the person can give it again."""
        return as_fed(self.failure.test.case.text, self.counts_cases) if self.failure else ""

    @property
    def first(self) -> Finding | None:
        return self.findings[0] if self.findings else None

    @property
    def step(self) -> int | None:
        """The step worth opening first."""
        if not self.first:
            return None
        if self.first.step is None and self.first.causes.at_the_limit:
            return self.first.replay.steps
        if self.first.kind == Found.EARLY_STOP and self.first.right_steps:
            return min(self.first.right_steps[1] + 1, self.first.replay.steps)
        return self.first.step

    @property
    def is_located(self) -> bool:
        """Its boards or its code show where it goes wrong, or that its boards never do."""
        first = self.first
        return bool(first and first.is_fault and (first.boards or first.code))

    @property
    def ignores_input(self) -> bool:
        """A bug can fix the answer too, but then its boards show that it has read the input."""
        return self.is_constant and not self.is_located

    @property
    def is_only_slow(self) -> bool:
        """It timed out on a heavy case, after answering all the smaller ones rightly."""
        if not self.failure or self.failure.outcome.ending != Ending.TIMED_OUT:
            return False
        is_suspect = any(each.causes or each.step is not None for each in self.findings)
        return self.passed > 0 and self.failure.test.cells >= HEAVY_CELLS and not is_suspect
