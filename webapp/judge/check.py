"""Run the tests until one fails, then look for its faults and for a small input that shows them."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import lru_cache, partial
from threading import Event
from typing import NamedTuple

from ..diagnosis import Ending, Outcome, Report, Result
from ..diagnosis.causes import Answered, causes_of, never_changes
from ..diagnosis.runs import HEAVY_CELLS
from ..problems.contract import Problem
from ..problems.running import ENDLESS, Case
from ..problems.testset import RANDOM_CASES, Test, named_cases, quiz, smallest_first
from .case_cache import played
from .clarity import clarity
from .locating import locate, needs_shrinking
from .parallel import in_order
from .shrinking import shrink
from .watch import Watcher

_MUCH_OUTPUT = 2**20
"""A run that has printed this much may well have spent its time on printing."""
_named_cases = lru_cache(maxsize=4)(named_cases)
"""The debug page judges one problem again at each save."""

Runner = Callable[[Test, Event], Outcome]
"""Runs the program on a test. Raises Cancelled when the event is set."""


@dataclass(frozen=True)
class Options:
    seed: int = 0
    cases: int = RANDOM_CASES
    timeout: float = 10
    shrink_seconds: float = 5
    first: Sequence[Case] = ()
    """Tried before all others. One that fails is reported as it is, without shrinking."""
    expects_a_failure: bool = False
    """Build the watched copy beside the program, without waiting for a case to fail."""
    doubts_problem: bool = True
    """After a failure, see whether the program is for another problem."""
    python_allowance: float = 15
    """Times the time-out, for a Python source on a heavy case. People submit those to PyPy,
    which can be thirty times faster."""


class Stage(Enum):
    BUILDING = auto()
    TESTING = auto()
    SHRINKING = auto()
    WATCHING = auto()


class Progress(NamedTuple):
    stage: Stage
    done: int = 0
    total: int = 0
    """Of cases, while testing."""


class Check:
    """One program's runs on one problem."""

    def __init__(
        self,
        problem: Problem,
        runner: Runner,
        options: Options,
        progress: Callable[[Progress], None] = lambda progress: None,
        heavy_runner: Runner | None = None,
        watcher: Watcher | None = None,
    ) -> None:
        """`heavy_runner` allows a heavy case more time."""
        self._problem, self._runner, self._options = problem, runner, options
        self._progress, self._heavy_runner = progress, heavy_runner or runner
        self._named = partial(_named_cases, problem, options.seed, options.cases)
        self._watcher = watcher
        self._results: dict[str, Result] = {}
        self._stuck: Result | None = None
        self._passed = 0
        self._prints_much = False

    def report(self, trial: Result | None = None) -> Report:
        """`trial` is a run that has been made already."""
        if trial:
            self._keep(trial)
        first = [Test.of(self._problem, "first", case) for case in self._options.first]
        if trial and trial.never_ended:
            return self._failed(trial, may_shrink=False)
        if failure := self._test(first, len(first)):
            return self._failed(failure, may_shrink=False)
        total = len(first) + len(self._named())
        if not (failure := self._test(smallest_first(self._problem, self._named(), played), total)):
            if not trial or trial.passed:
                return self._report(None)
            # A program that fails only now and then has still failed.
            self._keep(trial)
            return self._failed(trial, may_shrink=False)
        if self._was_only_printing(failure):
            return replace(self._report(None), unanswered=total - self._passed)
        return self._failed(failure, may_shrink=True)

    @property
    def passes(self) -> list[Result]:
        return [each for each in self._results.values() if each.passed]

    def _was_only_printing(self, failure: Result) -> bool:
        """A large board printed at every step takes hours, in a program that is right."""
        outcome = failure.outcome
        is_slow = outcome.ending == Ending.TIMED_OUT and failure.test.cells >= HEAVY_CELLS
        prints_always = any(each.outcome.says_more for each in self.passes)
        return is_slow and prints_always and len(outcome.output) > _MUCH_OUTPUT

    def _failures(self, like: Result) -> list[Result]:
        """Those seen so far that ended in the same way."""
        return [each for each in self._results.values() if _fails_like(like, each)]

    def _answers(self, failure: Result) -> list[Answered]:
        """To the quiz, and to every other case that it has finished or been stuck on."""
        self._quiz(failure)
        return [
            (each.test, ENDLESS if each.never_ended else each.outcome.answer.number)
            for each in self._results.values()
            if each.finished or each is self._stuck
        ]

    def _quiz(self, failure: Result) -> None:
        """Many mistakes give the same wrong answer on a tiny input. These cases tell them apart."""
        if failure.finished:
            for result in in_order(self._run, self._untried(quiz(self._problem))):
                self._keep(result)

    def _is_constant(self, failure: Result) -> bool:
        def lines() -> list[tuple[Test, str]]:
            return [
                (it.test, it.outcome.answer.text) for it in self._results.values() if it.finished
            ]

        if len({line for _, line in lines()}) == 1:
            self._quiz(failure)
        return never_changes(lines())

    def _run(self, test: Test, abandoned: Event) -> Result:
        needs_longer = test.cells >= HEAVY_CELLS and not self._prints_much
        runner = self._heavy_runner if needs_longer else self._runner
        return Result(test, runner(test, abandoned))

    def _test(self, tests: Iterable[Test], total: int) -> Result | None:
        with closing(in_order(self._run, tests)) as results:
            for result in results:
                self._keep(result)
                if not result.passed:
                    return result
                self._passed += 1
                self._progress(Progress(Stage.TESTING, self._passed, total))
        return None

    def _first_failure(self, like: Result, tests: Iterable[Test]) -> Result | None:
        with closing(in_order(self._run, self._untried(tests))) as results:
            for result in results:
                self._keep(result)
                if _fails_like(like, result):
                    return result
        return None

    def _untried(self, tests: Iterable[Test]) -> Iterator[Test]:
        return (test for test in tests if test.case.text not in self._results)

    def _keep(self, result: Result) -> None:
        test, outcome = result.test, result.outcome
        self._prints_much |= len(outcome.output) > _MUCH_OUTPUT
        if result.passed and outcome.says_more:
            # All that matters of the rest is that there is some.
            result = replace(result, outcome=replace(outcome, output=f"...\n{outcome.answer.text}"))
        self._results[test.case.text] = result

    def _failed(self, failure: Result, may_shrink: bool) -> Report:
        problem, watcher = self._problem, self._watcher
        self._begin_watching()
        if failure.never_ended:
            self._stuck = failure
        elif may_shrink and needs_shrinking(watcher, failure):
            failure = self._shrunk(failure)
            self._begin_watching()
        is_chosen = failure.test.name == "first"
        shown, findings, standings = locate(
            problem, watcher, failure, partial(self._answers, failure), is_chosen
        )
        is_constant = shown.finished and self._is_constant(failure)
        return replace(
            self._report(shown), findings=findings, standings=standings, is_constant=is_constant
        )

    def _begin_watching(self) -> None:
        if self._watcher:
            self._progress(Progress(Stage.WATCHING))

    def _shrunk(self, failure: Result) -> Result:
        problem = self._problem
        self._progress(Progress(Stage.SHRINKING))
        causes = causes_of(problem, self._answers(failure))
        if causes.at_the_limit:
            return failure
        return shrink(
            problem,
            [failure, *self._failures(failure)],
            smallest_first(problem, self._named(), played),
            lambda tests: self._first_failure(failure, tests),
            lambda test: clarity(problem, test, causes.mistakes),
            self._options.shrink_seconds,
        )

    def _report(self, failure: Result | None) -> Report:
        runs = [each for each in self._results.values() if not each.never_ended]
        runs += [failure] if failure else []
        return Report(
            problem=self._problem,
            passed=self._passed,
            slowest=max(runs, key=lambda each: each.outcome.seconds),
            failure=failure,
        )


def _fails_like(model: Result, result: Result) -> bool:
    return not result.passed and result.outcome.ending == model.outcome.ending
