"""The judge: run the test set, then shrink and explain the first failure."""

import os
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import dataclass, field, replace
from threading import Event
from typing import Any, Literal

from ..compare import OUTPUT_BYTES, Comparison, compare
from ..message import Message
from ..problems.contract import AnyProblem
from ..problems.printed import Mistake
from ..problems.testset import RANDOM_CASES, Test, full_set, mistakes_giving, quiz
from .running import Ending, Outcome
from .shrinking import shrink

MOST_PRINTED_CELLS = 500_000
"""A program that prints its boards is spared the cases in which they would add up to more."""
_VERDICTS: dict[Ending, Literal["wrong", "crash", "timeout"]] = {
    Ending.FINISHED: "wrong",
    Ending.CRASHED: "crash",
    Ending.TIMED_OUT: "timeout",
    Ending.ENDLESS_OUTPUT: "timeout",
}

Runner = Callable[[str, Event], Outcome]
"""Runs the program on a text, giving up when the event is set."""


@dataclass(frozen=True)
class Options:
    seed: int = 0
    cases: int = RANDOM_CASES
    last_second: int | None = None
    shrink_seconds: float = 5


@dataclass(frozen=True)
class Result:
    test: Test
    outcome: Outcome

    @property
    def number(self) -> int | None:
        try:
            return int(self.outcome.answer)
        except ValueError:
            return None

    @property
    def passed(self) -> bool:
        return self.outcome.ending == Ending.FINISHED and self.number == self.test.answer


@dataclass(frozen=True)
class Report:
    passed: int
    skipped: int
    slowest: Result
    prints_boards: bool
    failure: Result | None = None
    causes: list[Mistake] = field(default_factory=list)
    comparison: Comparison | None = None
    remark: Message | None = None

    @property
    def verdict(self) -> str:
        return _VERDICTS[self.failure.outcome.ending] if self.failure else "pass"

    @property
    def step(self) -> int | None:
        """The step worth opening first."""
        if self.comparison and self.comparison.step is not None:
            return self.comparison.step
        at_the_limit = self.failure and any(cause.at_the_limit for cause in self.causes)
        return self.failure.test.steps if self.failure and at_the_limit else None


def check(
    problem: AnyProblem,
    runner: Runner,
    options: Options,
    progress: Callable[[int, int], None] = lambda done, total: None,
) -> Report:
    tests = full_set(problem, options.seed, options.cases, options.last_second)
    # The smallest case comes first and alone: it shows whether the program prints its boards.
    results = [Result(tests[0], runner(tests[0].case.text, Event()))]
    prints_boards = results[0].outcome.prints_more
    kept = [test for test in tests if not prints_boards or test.cells <= MOST_PRINTED_CELLS]
    if results[0].passed:
        with closing(_in_order(runner, kept[1:])) as rest:
            for result in rest:
                results.append(result if not result.passed else _without_output(result))
                progress(len(results), len(kept))
                if not result.passed:
                    break
    slowest = max(results, key=lambda result: result.outcome.seconds)
    passed = sum(result.passed for result in results)
    report = Report(passed, len(tests) - len(kept), slowest, prints_boards)
    return report if results[-1].passed else _explained(problem, runner, options, report, results)


def _in_order(runner: Runner, tests: list[Test]) -> Generator[Result, None, None]:
    abandoned = Event()
    with ThreadPoolExecutor(min(os.cpu_count() or 1, 8)) as pool:
        try:
            yield from pool.map(lambda test: Result(test, runner(test.case.text, abandoned)), tests)
        finally:
            abandoned.set()


def _without_output(result: Result) -> Result:
    return replace(result, outcome=replace(result.outcome, output=result.outcome.answer))


def _explained(
    problem: AnyProblem, runner: Runner, options: Options, report: Report, results: list[Result]
) -> Report:
    first = results[-1]
    if _VERDICTS[first.outcome.ending] == "timeout":
        return replace(report, failure=first)
    if first.outcome.ending == Ending.FINISHED:
        # Many mistakes agree on a tiny input; these cases were chosen to tell them apart.
        results = [*results, *_in_order(runner, quiz(problem, options.last_second))]
    failure = first

    def fails(case: Any) -> bool:
        nonlocal failure
        result = Result(Test.of(problem, first.test.name, case), runner(case.text, Event()))
        results.append(_without_output(result))
        if still := not result.passed and result.outcome.ending == first.outcome.ending:
            failure = result
        return still

    causes = _causes(problem.printed.mistakes, results)
    if not any(cause.at_the_limit for cause in causes):
        shrink(problem, first.test.case, fails, options.shrink_seconds)
        causes = _causes(causes, results)

    replay, output = problem.play(failure.test.case), failure.outcome.output
    prints_boards = failure.outcome.prints_more and len(output) <= OUTPUT_BYTES
    comparison = compare(problem, replay, output) if prints_boards else None
    remark = None if failure.number is None else problem.printed.remark(replay, failure.number)
    prints_boards = prints_boards or report.prints_boards
    return replace(
        report,
        failure=failure,
        causes=causes,
        comparison=comparison,
        remark=remark,
        prints_boards=prints_boards,
    )


def _causes(among: Sequence[Mistake], results: list[Result]) -> list[Mistake]:
    """The mistakes that give every answer seen."""
    finished = [result for result in results if result.outcome.ending == Ending.FINISHED]
    finished.sort(key=lambda result: (result.passed, result.test.cells))
    if not finished or finished[0].passed:
        return []
    return mistakes_giving(among, [(result.test.case, result.number) for result in finished])
