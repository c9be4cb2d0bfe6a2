"""Sentences on a person's code. The line that wrote a value is seldom the one at fault."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ...message import Message, say
from ..finding import Code, Finding, Found
from ..runs import Ending
from .phases import name_of


class Excerpt(NamedTuple):
    """The lines of the source to show, and what to say of them."""

    caption: Message
    lines: Sequence[int]
    marked: int | None
    """The one of them to look at first."""
    values: Mapping[str, float]
    """What the names in the marked line stood for."""
    hint: Message | None = None
    """On the marked line."""


def excerpt(finding: Finding) -> Excerpt | None:
    if not (code := finding.code) or not code.lines:
        return None
    lines = [line for first, last in code.lines for line in range(first, last + 1)]
    return Excerpt(_caption(finding), lines, code.line, code.values, _hint(finding, code))


def _caption(finding: Finding) -> Message:
    if finding.crash:
        return say("The code that leads there:")
    if finding.kind == Found.NO_ANSWER and finding.code and finding.code.line:
        return say("The code that was still running:")
    match finding.blamed:
        case None:
            return say("The code that ran in this step:")
        case "input":
            return say("The code that reads the input and sets things up:")
        case "answer":
            return say("The code that stops, counts and prints:")
    phase = name_of(finding.replay.problem, finding.blamed)
    return say("The code that does “%(phase)s”, with what it rests on:", phase=phase)


def _hint(finding: Finding, code: Code) -> Message | None:
    if not code.line:
        return None
    if finding.difference:
        return say(
            "Line %(line)s last wrote the wrong value, into `%(variable)s`. The slip may well "
            "be in what leads there.",
            line=code.line,
            variable=code.variable,
        )
    if finding.crash or finding.ending == Ending.CRASHED:
        return say("Line %(line)s is where it breaks.", line=code.line)
    return say("Line %(line)s is the loop that was turning.", line=code.line)
