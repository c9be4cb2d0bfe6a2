"""Problem 16236: a baby shark eats the nearest smaller fish, again and again, and grows."""

from ...message import say
from ..contract import Event, Problem, Situation
from ..running import Moment
from . import cases, input, layers
from .mistakes import MISTAKES
from .rules import Grown, Nearest, Rules, Tank
from .showing import describe, draw, explain


def _grows(moment: Moment[Tank]) -> object:
    return moment.notes.of(Grown)


def _ties(moment: Moment[Tank]) -> object:
    return moment.notes.of(Nearest)[0].prey[1:]


PROBLEM = Problem(
    slug="baby-shark",
    number=16236,
    title=say("Baby shark"),
    header=("N",),
    read=input.read,
    resembles=input.resembles,
    rules=Rules(),
    layers=layers.LAYERS,
    examples=cases.EXAMPLES,
    sizes=input.SIZES,
    generate=cases.generate,
    korean_title="아기 상어",
    codetree_title="전투 로봇",
    phases={
        "search": say("Search"),
        "choose": say("Choose"),
        "eat": say("Eat"),
        "grow": say("Grow"),
    },
    events=[Event("growth", say("Growth"), _grows), Event("tie", say("Tie"), _ties)],
    draw=draw,
    explain=explain,
    publish=layers.publish,
    mistakes=MISTAKES,
    habits=layers.HABITS,
    situations=[
        Situation(say("a tie between the nearest fish"), "tie", _ties),
        Situation(say("the shark growing"), "growing", _grows),
    ],
    describe=describe,
    curated=cases.curated,
    simpler=cases.simpler,
)
