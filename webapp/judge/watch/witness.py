"""Asking the program itself. Its watched copy is cut off sooner, and is built unoptimised."""

from collections.abc import Iterable

from ...diagnosis import Ending, Examination, Found, Result
from ...problems.testset import Test
from ..bench import Bench
from .evidence import Evidence
from .faults import Fault

_SECONDS = 1
"""For a tiny input on which the copy was cut off, if the program is known to get stuck."""
_COMPARED_PASSES = 8


class Witness:
    def __init__(self, bench: Bench, evidence: Evidence) -> None:
        self._bench, self._evidence = bench, evidence
        self._results: dict[str, Result] = {}
        self._examined: dict[str, Examination] = {}
        self._patience: float | None = 3 * _SECONDS
        """How long a run that seems endless may take. None is the judge's own time-out."""

    def learn_of(self, failing: Result) -> None:
        """The judge's own run, which need not be made again."""
        self._results[failing.test.case.text] = failing
        if failing.outcome.ending == Ending.OUT_OF_MEMORY:
            # Filling the memory takes a while, and a run stopped sooner would be called a time-out.
            self._patience = None
        elif failing.never_ended:
            self._patience = _SECONDS

    def confirmed(self, faults: Iterable[Fault]) -> list[Fault]:
        return [self._at_its_crash(each) for each in faults if self._is_borne_out(each)]

    def result_of(self, fault: Fault) -> Result:
        replay = fault.example.run.replay
        if (text := replay.case.text) not in self._results:
            is_endless = fault.example.run.ending not in (Ending.FINISHED, Ending.CRASHED)
            outcome = self._bench.run(text, timeout=self._patience if is_endless else None)
            self._results[text] = Result(Test.of(replay.problem, "tiny", replay.case), outcome)
        return self._results[text]

    def examined(self, result: Result) -> Examination:
        """Where it crashed or, in a language that does not stop at one, overran an array."""
        if (text := result.test.case.text) not in self._examined:
            right = [each.replay.case.text for each in self._evidence.runs if each.is_right]
            passing = [each for each in right if each != text][-_COMPARED_PASSES:]
            self._examined[text] = self._bench.examine(text, result.outcome, passing)
        return self._examined[text]

    def _is_borne_out(self, fault: Fault) -> bool:
        kind, run = fault.example.kind, fault.example.run
        if kind == Found.DIFFERENCE or run.is_right:
            return True
        result = self.result_of(fault)
        if kind == Found.NO_ANSWER:
            return not result.finished and result.never_ended == run.is_stuck
        return not result.passed and (result.finished or run.ending != Ending.FINISHED)

    def _at_its_crash(self, fault: Fault) -> Fault:
        if fault.example.kind != Found.NO_ANSWER or fault.example.run.is_stuck:
            return fault
        crash = self.examined(self.result_of(fault)).crash
        statement = self._evidence.outline.near_line(crash.line) if crash and crash.line else None
        return fault if statement is None else fault.crashing_in(statement)
