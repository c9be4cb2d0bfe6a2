"""Problem 20057: a tornado spirals out from the centre and scatters sand."""

from ...message import say
from ..contract import Problem
from . import cases, input, layers
from .describing import describe
from .drawing import draw
from .facts import EVENTS, SITUATIONS, explain
from .fast import FastTornado
from .mistakes import MISTAKES
from .rules import Desert, Rules

PROBLEM = Problem[input.TornadoCase, Desert](
    slug="tornado",
    number=20057,
    title=say("Tornado"),
    korean_title="마법사 상어와 토네이도",
    codetree_title="청소는 즐거워",
    header=("N",),
    read=input.read,
    resembles=input.resembles,
    rules=Rules(),
    layers=layers.LAYERS,
    examples=cases.EXAMPLES,
    sizes=input.SIZES,
    generate=cases.generate,
    events=EVENTS,
    draw=draw,
    explain=explain,
    reached=lambda desert: desert.order,
    publish=layers.publish,
    fast=FastTornado,
    mistakes=MISTAKES,
    habits=layers.HABITS,
    situations=SITUATIONS,
    describe=describe,
    curated=cases.curated,
    quiz=cases.quiz,
    simpler=cases.simpler,
)
