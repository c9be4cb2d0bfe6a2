"""Which problem a program is for.

Most programs that fail a problem's cases are right solutions to another one, so failing proves
nothing. These are the signs, and `_Trial.is_proof` says which are enough together:

answers     on a few small inputs it answers rightly, or nearly, more often than chance allows
name        its text or its file's name has the problem's number or title
constants   its code has the numbers that the problem's rules need
reading     it reads the problem's input to the last line, and no further
"""

import re
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from itertools import cycle, islice
from math import log2
from random import Random
from threading import Event

from ..diagnosis import Ending, Outcome, Recognition, Result
from ..problems import PROBLEMS
from ..problems.contract import Problem
from ..problems.running import Case, run
from ..problems.testset import Test
from .bench import Bench
from .source import Source
from .warm_compilers import WarmCompilers

_TRIAL_SECONDS = 2
_TRIALS, _MAX_CANDIDATES = 8, 30
_MAX_CRASHES, _MAX_STEPS = 2, 50
_PROOF_BITS, _SIGN_BITS = 14, 10
"""Alone, and beside a sign in the text. Solutions to other problems reach 7 by chance."""
_MAX_BITS, _MAX_NEAR_BITS = 5, 3
"""Of one answer. Proof takes at least three right ones, or five near ones."""
_MORE_INPUT = "1 2 3 4 1\n" * 30


def recognise(
    source: Source, cancel: Event | None = None, compilers: WarmCompilers | None = None
) -> Recognition:
    """Raises BuildError and Cancelled, as `judge` does."""
    with Bench(source, cancel=cancel, optimised=False, compilers=compilers) as bench:
        return recognise_on(bench)


def recognise_on(bench: Bench, first: Problem | None = None) -> Recognition:
    """It starts with `first`, or with what the text points to. Usually that settles it."""
    trials = [_Trial(problem, bench) for problem in PROBLEMS.values()]
    slug = first.slug if first else ""
    favourite = max(trials, key=lambda it: (it.problem.slug == slug, it.is_named, it.has_constants))
    has_a_rival = any(each.has_a_sign for each in trials if each is not favourite)
    if favourite.is_proof() and (not has_a_rival or favourite.bits >= _SIGN_BITS):
        return Recognition(favourite.problem)
    with ThreadPoolExecutor(len(trials)) as pool:
        proofs = list(pool.map(_Trial.is_proof, trials))
    proven = [trial for trial, is_proof in zip(trials, proofs, strict=True) if is_proof]
    answered = [each for each in proven if each.bits >= _PROOF_BITS]
    if len(best := answered or proven) == 1:
        return Recognition(best[0].problem)
    return _unsure(trials)


class _Trial:
    """A program's runs on one problem's inputs. Each sign is looked for only when asked about."""

    def __init__(self, problem: Problem, bench: Bench) -> None:
        self.problem, self._bench = problem, bench.twin()
        self._bench.timeout = min(bench.timeout, _TRIAL_SECONDS)
        self.results: list[Result] = []
        self._bits: float | None = None
        source = bench.source
        self.is_named = bool(source and _is_named(problem, source))
        self.has_constants = bool(source and _has_constants(problem, source))

    @property
    def has_a_sign(self) -> bool:
        """In its text."""
        return self.is_named or self.has_constants

    def is_proof(self) -> bool:
        if self.bits >= _PROOF_BITS:
            return True
        if not self.has_a_sign:
            return False
        # Another problem's input may have the same lines, and its solution then crashes on ours.
        may_read = self.is_named or not all(each.outcome.crash for each in self.results)
        return self.bits >= _SIGN_BITS or (may_read and self._reads_it_all())

    @property
    def is_likely(self) -> bool:
        return self.has_a_sign or self.bits >= _SIGN_BITS

    @property
    def bits(self) -> float:
        """How unlikely its answers are by chance."""
        # Not a cached_property, which on Python 3.11 would let one trial run at a time.
        if self._bits is None:
            self._bits = self._try_answers()
        return self._bits

    def _try_answers(self) -> float:
        enough = _SIGN_BITS if self.has_a_sign else _PROOF_BITS
        self.results.append(self._bench.try_out(self.problem))
        bits: dict[int | None, float] = {}
        for test in _tests(self.problem):
            crashes = sum(not each.finished for each in self.results)
            is_hopeless = self.results[-1].never_ended or crashes == _MAX_CRASHES
            if is_hopeless or sum(bits.values()) >= enough:
                break
            result = Result(test, self._bench.test(test))
            self.results.append(result)
            bits[result.outcome.answer.number] = _bits_of(result)
        return sum(bits.values())

    def _reads_it_all(self) -> bool:
        """It misses the last line if that is left out, and takes no notice of any more."""
        last = self.results[-1]

        def changes(text: str) -> bool:
            return _how_it_ended(self._bench.run(text)) != _how_it_ended(last.outcome)

        lines = last.test.case.text.splitlines(keepends=True)
        return changes("".join(lines[:-1])) and not changes("".join([*lines, _MORE_INPUT]))


def _bits_of(result: Result) -> float:
    got, due = result.outcome.answer.number, result.test.answer
    if not result.finished or got is None:
        return 0
    if got == due:
        return min(log2(due), _MAX_BITS)
    # Any answer that grows with the input may come within a quarter, so only nearer counts.
    return min(max(log2(due / 4 / abs(got - due)), 0), _MAX_NEAR_BITS)


def _is_named(problem: Problem, source: Source) -> bool:
    path = "/".join(source.path.parts[-2:]) if source.path else ""
    words = re.sub(r"[\s_]", "", f"{path} {source.text}")
    titles = (each.replace(" ", "") for each in (problem.korean_title, problem.codetree_title))
    # A title with a number after it is a sequel's.
    has_title = any(re.search(rf"{re.escape(each)}(?!\d(?!\d))", words) for each in titles if each)
    return has_title or bool(re.search(rf"(?<!\d){problem.number}(?!\d)", f"{path} {source.text}"))


def _has_constants(problem: Problem, source: Source) -> bool:
    code = source.code
    return bool(problem.constants) and all(re.search(each, code) for each in problem.constants)


@cache
def _tests(problem: Problem) -> list[Test]:
    """Small inputs with different answers. The first half are so simple that few bugs show."""
    random, tests = Random(0), dict[int, Test]()

    def first_useful(cases: Iterable[Case]) -> Test | None:
        for case in islice(cases, _MAX_CANDIDATES):
            if not any(islice(run(problem.rules, case), _MAX_STEPS, _MAX_STEPS + 1)):
                test = Test.of(problem, "trial", case)
                if test.answer > 3 and test.answer not in tests and not _has_a_plain_answer(test):
                    return test
        return None

    generated = (problem.generate(random, size) for size in cycle(problem.sizes[:4]))
    while len(tests) < _TRIALS and (test := first_useful(generated)):
        while len(tests) < _TRIALS // 2 and (simpler := first_useful(problem.simpler(test.case))):
            test = simpler
        tests[test.answer] = test
    return list(tests.values())


def _has_a_plain_answer(test: Test) -> bool:
    """Many programs print about the sum of their input or of a column, or its largest number."""
    rows = [list(map(int, line.split())) for line in test.case.text.splitlines()[1:]]
    numbers = [each for row in rows for each in row if each > 0]
    plain = [max(numbers, default=0), *map(sum, zip(*rows, strict=False))]
    return test.answer in plain or abs(test.answer - sum(numbers)) < sum(numbers) / 5


def _unsure(trials: list[_Trial]) -> Recognition:
    likely = [each for each in trials if each.is_likely]
    problems = [each.problem for each in likely]
    results = [result for each in likely or trials for result in each.results]
    if any(each.finished for each in results):
        return Recognition(likely=problems)
    ways = {_how_it_ended(each.results[0].outcome) for each in trials}
    return Recognition(None, problems, results[0].outcome, breaks_always=len(ways) == 1)


def _how_it_ended(outcome: Outcome) -> tuple[Ending, str]:
    return outcome.ending, outcome.output if outcome.ending == Ending.FINISHED else outcome.errors
