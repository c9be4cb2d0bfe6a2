"""The registry. A new problem is a package beside these, its templates, and an entry here."""

from .contract import AnyProblem
from .shark import SHARK
from .tornado import TORNADO

_REGISTERED: list[AnyProblem] = [TORNADO, SHARK]

PROBLEMS = {problem.slug: problem for problem in _REGISTERED}
BY_NAME = PROBLEMS | {str(problem.number): problem for problem in _REGISTERED}
