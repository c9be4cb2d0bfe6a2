"""Problem 17143: an angler walks the shore, while sharks swim to and fro and eat each other."""

from ...message import say
from ..contract import Problem
from . import cases, input, layers
from .drawing import draw
from .facts import EVENTS, SITUATIONS, Second, describe
from .mistakes import MISTAKES
from .rules import Rules

PROBLEM = Problem(
    slug="fishing",
    number=17143,
    title=say("Fishing"),
    korean_title="낚시왕",
    codetree_title="생명과학부 랩 인턴",
    header=("R", "C", "M"),
    read=input.read,
    resembles=input.resembles,
    rules=Rules(),
    layers=layers.LAYERS,
    examples=cases.EXAMPLES,
    sizes=input.SIZES,
    generate=cases.generate,
    phases={"catch": say("Catch"), "swim": say("Swim"), "eat": say("Eat")},
    events=EVENTS,
    draw=draw,
    explain=Second,
    publish=layers.publish,
    mistakes=MISTAKES,
    habits=layers.HABITS,
    situations=SITUATIONS,
    describe=describe,
    curated=cases.curated,
    simpler=cases.simpler,
)
