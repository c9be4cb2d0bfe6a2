"""The registry. A new problem is a package beside these, and an entry here."""

from typing import cast

from . import dust, fishing, shark, tornado
from .contract import Problem

# From here on a problem's own case and state are opaque, so shared code cannot depend on them.
_REGISTERED = cast("list[Problem]", [tornado.PROBLEM, shark.PROBLEM, dust.PROBLEM, fishing.PROBLEM])

PROBLEMS = {problem.slug: problem for problem in _REGISTERED}
SETTINGS = {variant.setting for problem in _REGISTERED for variant in problem.variants}
BY_NAME = PROBLEMS | {str(problem.number): problem for problem in _REGISTERED}
