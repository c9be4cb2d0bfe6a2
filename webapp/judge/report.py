"""What the judge found."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from ..compare import Comparison
from ..problems.causes import Causes
from ..problems.contract import Problem
from . import watch
from .program import as_fed
from .results import HEAVY_CELLS, Result
from .running import Ending
from .source import Source

LONGEST_SHOWN = 3000


@dataclass(frozen=True)
class Report:
    problem: Problem
    passed: int
    skipped: int
    slowest: Result
    prints_more: bool
    """It prints other lines than the answer's."""
    has_text_around: bool
    """Words label the answer or follow it."""
    source: Source | None = None
    counts_cases: bool = False
    files_needed: Sequence[str] = ()
    """Of a passing program: the names of the files that it uses for standard input or output."""
    exceeded_limit: int | None = None
    """The seconds that a judge would allow, if a passing program needs more."""
    failure: Result | None = None
    is_constant: bool = False
    causes: Causes = field(default_factory=Causes)
    comparison: Comparison | None = None
    """Of what it printed."""
    watched: watch.Watched | None = None

    @property
    def verdict(self) -> Literal["pass", "wrong", "crash", "timeout"]:
        if not self.failure:
            return "pass"
        return (
            "wrong" if self.failure.finished else "timeout" if self.failure.timed_out else "crash"
        )

    @property
    def failing_input(self) -> str:
        """As the program was given it, so that the person can give it again."""
        return as_fed(self.failure.test.case.text, self.counts_cases) if self.failure else ""

    @property
    def wrong_answer(self) -> int | None:
        """Unless the program crashed, or gives that for any input."""
        is_meant = self.verdict == "wrong" and not self.is_constant
        return self.failure.outcome.number if self.failure and is_meant else None

    @property
    def is_located(self) -> bool:
        """Watching showed where it goes wrong, or that its boards never do."""
        return bool(self.watched and self.watched.verdict in ("wrong", "counting", "stopping"))

    @property
    def is_only_slow(self) -> bool:
        """It timed out on a heavy case, after answering all the smaller ones rightly."""
        failure = self.failure
        if not failure or failure.outcome.ending != Ending.TIMED_OUT:
            return False
        is_suspect = bool(self.causes) or self.step is not None
        return self.passed > 0 and failure.test.cells >= HEAVY_CELLS and not is_suspect

    @property
    def at_the_limit(self) -> bool:
        return any(cause.at_the_limit for cause in self.causes.mistakes)

    @property
    def step(self) -> int | None:
        """The step worth opening first."""
        for found in (self.watched, self.comparison):
            if found and found.step is not None:
                return found.step
        return self.failure.test.steps if self.failure and self.at_the_limit else None

    def as_json(self, saved: str | None) -> dict[str, object]:
        failure = self.failure
        return {
            "verdict": self.verdict,
            "input": failure and failure.test.case.text,
            "expected": failure and failure.test.answer,
            "got": failure and failure.outcome.answer[:LONGEST_SHOWN],
            "causes": [cause.slug for cause in self.causes.mistakes],
            "step": self.step,
            **watch.as_json(self.watched),
            "stderr": failure and failure.outcome.errors,
            "saved": saved,
            "passed": self.passed,
            "skipped": self.skipped,
            "slowest_seconds": round(self.slowest.outcome.seconds, 3),
        }
