"""The cases that a solution is judged on, in the terminal and in the browser alike."""

from collections.abc import Sequence
from random import Random
from typing import Any, NamedTuple

from .contract import AnyProblem
from .printed import Mistake

RANDOM_CASES = 120


class Test(NamedTuple):
    name: str
    case: Any
    answer: int
    steps: int

    @classmethod
    def of(cls, problem: AnyProblem, name: str, case: Any) -> "Test":
        replay = problem.play(case)
        return cls(name, case, replay.answer, replay.steps)

    @property
    def cells(self) -> int:
        """How much there would be to print."""
        cells: int = self.steps * self.case.size**2
        return cells


def full_set(
    problem: AnyProblem, seed: int = 0, count: int = RANDOM_CASES, last_second: int | None = None
) -> list[Test]:
    """The curated cases and `count` random ones, smallest first."""
    random, sizes = Random(seed), problem.cases.sizes
    named = list(problem.cases.curated())
    for index in range(1, count + 1):
        # Small boards tell programs apart as well as large ones do, and shrink further.
        size = random.choice(sizes[:4] if index % 5 else sizes[:19])
        named.append((f"random-{index}", problem.cases.generate(random, size)))
    tests = [Test.of(problem, name, problem.judged(case, last_second)) for name, case in named]
    return sorted(tests, key=lambda test: (test.case.size, test.steps, len(test.case.text)))


def quiz(problem: AnyProblem, last_second: int | None = None) -> list[Test]:
    return [
        Test.of(problem, f"quiz-{index}", problem.judged(case, last_second))
        for index, case in enumerate(problem.cases.quiz(last_second), 1)
    ]


def mistakes_giving(
    mistakes: Sequence[Mistake], answers: Sequence[tuple[Any, int | None]]
) -> list[Mistake]:
    """Those with a form that gives each case's answer. Each stops at its first disagreement."""
    return [
        mistake
        for mistake in mistakes
        if any(
            all(start(case).answer() == answer for case, answer in answers)
            for start in mistake.variants
        )
    ]
