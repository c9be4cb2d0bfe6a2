"""Making a failing input small enough to do by hand."""

import time
from collections.abc import Callable
from typing import Any

from ..problems.contract import AnyProblem


def shrink(problem: AnyProblem, case: Any, fails: Callable[[Any], bool], seconds: float) -> Any:
    """Keep taking the first simpler input that still fails, until none does or time is up."""
    deadline = time.monotonic() + seconds
    tried = {case.text}
    steps = problem.play(case).steps
    while True:
        for smaller in problem.cases.simpler(case):
            if time.monotonic() > deadline:
                return case
            if smaller.text in tried:
                continue
            tried.add(smaller.text)
            smaller_steps = problem.play(smaller).steps
            # On the same board, a tidier input with a longer run is no easier to follow.
            if (smaller.size < case.size or smaller_steps <= steps) and fails(smaller):
                case, steps = smaller, smaller_steps
                break
        else:
            return case
