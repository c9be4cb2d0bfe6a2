"""Problem 20057: a tornado spirals out from the centre and scatters sand."""

from ...message import say
from ..contract import Display, Problem
from ..printed import Printed
from . import findings
from .cases import CASES, sample
from .drawing import draw
from .engine import TornadoReplay
from .facts import explain
from .input import TornadoCase, read
from .mistakes import MISTAKES
from .plain import PlainRun, Rules
from .views import TIMINGS, VIEWS

TORNADO: Problem[TornadoCase, TornadoReplay] = Problem(
    slug="tornado",
    number=20057,
    title=say("Tornado"),
    header=("N",),
    read=read,
    play=TornadoReplay,
    display=Display(draw, explain, reached=lambda replay, step: replay.move_onto <= step),
    cases=CASES,
    printed=Printed(
        views=VIEWS,
        timings=TIMINGS,
        mistakes=MISTAKES,
        truth=lambda replay: PlainRun(Rules(), replay.case),
        roster_size=lambda case: 0,
        backdrop=lambda case: case.sand,
        resembles=findings.resembles,
        describe=findings.describe,
        untested=findings.untested,
        sample=sample,
    ),
)
