"""Problem 19237: sharks follow their priorities, lay scent and evict each other."""

import numpy as np

from ...message import say
from ..contract import Display, Problem
from ..printed import Printed
from . import findings
from .cases import CASES, sample
from .drawing import PHASE_NAMES, draw
from .engine import SharkReplay, TrueRun
from .facts import explain
from .input import SharkCase, read
from .mistakes import MISTAKES
from .views import TIMINGS, VIEWS

SHARK: Problem[SharkCase, SharkReplay] = Problem(
    slug="shark",
    number=19237,
    title=say("Sharks"),
    header=("N", "M", "k"),
    read=read,
    play=SharkReplay,
    display=Display(draw, explain, PHASE_NAMES),
    cases=CASES,
    printed=Printed(
        views=VIEWS,
        timings=TIMINGS,
        mistakes=MISTAKES,
        truth=TrueRun,
        roster_size=lambda case: len(case.sharks),
        backdrop=lambda case: np.zeros((case.size, case.size), dtype=np.int16),
        resembles=findings.resembles,
        describe=findings.describe,
        untested=findings.untested,
        sample=sample,
        remark=findings.remark,
    ),
)
