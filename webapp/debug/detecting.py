"""Which language a text is in, and which problem a program solves."""

import re
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from threading import Event

from ..judge import SUFFIXES, BuildError, Language, Source
from ..judge.building import build
from ..judge.crashes import reason_for
from ..judge.feeding import adapt
from ..judge.program import Program
from ..judge.results import Result
from ..judge.running import Ending, Unjudged
from ..message import say
from ..problems import PROBLEMS
from ..problems.contract import Problem
from ..problems.testset import Test

_INCLUDE = re.compile(r'^[ \t]*#\s*include\s*[<"]', re.MULTILINE)
_ONLY_CPP = re.compile(r"\busing\s+namespace\b|\bstd::|#\s*include\s*<\w+>")
_JAVA = re.compile(r"\bimport\s+java\.|\bSystem\.(?:in|out)\b|\bvoid\s+main\s*\(")
_C_MAIN = re.compile(r"\bint\s+main\s*\(")
_PYTHON = re.compile(r"\b(?:print|input)\s*\(|^[ \t]*(?:import|from)\s|:[ \t\r]*$", re.MULTILINE)

_TRIALS, _TRIAL_SECONDS = 5, 3
_CONVINCING = 3
"""This many different answers, each near the true one, do not come by chance."""


class Undetected(Unjudged):
    """The program runs, but does not show which problem it is for."""


def languages_of(text: str, path: Path | None = None) -> list[Language]:
    """The likeliest first. Only a compiler can tell C from C++ that keeps to C's headers."""
    if path:
        return [SUFFIXES[path.suffix.lower()]]
    # Without strings, and without the comments of either family.
    code = Source(Source(text, Language.PYTHON).code, Language.CPP).code
    if _INCLUDE.search(text) or _C_MAIN.search(code):
        return [Language.CPP] if _ONLY_CPP.search(text) else [Language.CPP, Language.C]
    if _JAVA.search(code):
        return [Language.JAVA]
    if _PYTHON.search(code):
        return [Language.PYTHON]
    raise BuildError(say("This does not look like Python, Java, C or C++. Choose its language."))


@dataclass
class _Trial:
    """A program's runs on a few of one problem's inputs."""

    problem: Problem
    program: Program
    results: list[Result]

    @property
    def near(self) -> int:
        """How many different answers were right, or as near to it as a slip would leave them."""
        pairs = [(each.outcome.number, each.test.answer) for each in self.results if each.finished]
        return len({got for got, due in pairs if got and abs(got - due) < (due - 1) / 4})


def problem_of(source: Source, cancel: Event) -> Problem:
    """The one whose inputs it answers, or else that it names, or else whose inputs it can read."""
    with TemporaryDirectory(prefix="sharkstep-", ignore_cleanup_errors=True) as scratch:
        program = build(source, Path(scratch), cancel, optimised=False)
        with ThreadPoolExecutor(len(PROBLEMS)) as pool:
            trials = list(pool.map(lambda each: _begin(each, program, cancel), PROBLEMS.values()))
        for trial in sorted(trials, key=lambda each: -each.near):
            _go_on(trial, cancel)
            if trial.near >= _CONVINCING:
                return trial.problem
        clues: list[Callable[[_Trial], bool]] = [
            lambda trial: _is_named(trial.problem, source),
            lambda trial: trial.near > 1,
            lambda trial: _reads_it_all(trial, cancel),
        ]
        for clue in clues:
            if len(fitting := list(filter(clue, trials))) == 1:
                return fitting[0].problem
            trials = fitting or trials
    raise _undetected([trial.results[0] for trial in trials])


def _begin(problem: Problem, program: Program, cancel: Event) -> _Trial:
    program, result = adapt(problem, program, _TRIAL_SECONDS, cancel)
    return _Trial(problem, program, [result])


def _go_on(trial: _Trial, cancel: Event) -> None:
    for test in _tests(trial.problem):
        if trial.near >= _CONVINCING or trial.results[-1].timed_out:
            return
        outcome = trial.program.run(test.case.text, _TRIAL_SECONDS, cancel)
        trial.results.append(Result(test, outcome))


@cache
def _tests(problem: Problem) -> list[Test]:
    """Small ones whose answers differ, and are neither 0, 1 nor -1."""
    random, tests = Random(0), dict[int, Test]()
    for size in [*problem.sizes[:4]] * 10:
        if len(tests) < _TRIALS:
            test = Test.of(problem, "trial", problem.generate(random, size))
            tests |= {test.answer: test} if test.answer > 1 else {}
    return list(tests.values())


def _is_named(problem: Problem, source: Source) -> bool:
    return bool(re.search(rf"(?<!\d){problem.number}(?!\d)", f"{source.path} {source.text}"))


def _reads_it_all(trial: _Trial, cancel: Event) -> bool:
    """It notices when the input's last line is spoilt, and not when more follows that line."""
    first = trial.results[0]
    if first.timed_out:
        return False
    *lines, last = first.test.case.text.splitlines()

    def notices(*ending: str) -> bool:
        text = "\n".join([*lines, *ending, ""])
        outcome = trial.program.run(text, _TRIAL_SECONDS, cancel)
        return (outcome.output, outcome.errors) != (first.outcome.output, first.outcome.errors)

    return notices(last.rpartition(" ")[0] + " x") and not notices(last, "x")


def _undetected(results: Sequence[Result]) -> Undetected:
    outcome = results[0].outcome
    if all(each.timed_out for each in results):
        return Undetected(say("Your program never ends. Which problem is it for?"))
    if all(each.outcome.ending == Ending.CRASHED for each in results):
        if len({each.outcome.errors for each in results}) > 1:
            return Undetected(
                say("Your program crashes before it answers. Which problem is it for?")
            )
        reason = reason_for(outcome.status, outcome.errors)
        return Undetected(say("Your program crashed: %(reason)s.", reason=reason), outcome.errors)
    return Undetected(say("Its answers do not tell which problem your program is for."))
